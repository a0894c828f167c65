//! What the learner is looking into: a panel, a draw, a vertex, a call, a pixel.

use super::{Action, Session};
use crate::explain::run::Stop;
use crate::export::code::Language;
use crate::gl::Sketch;
use crate::lesson::Panel;
use crate::math::Vec3;
use crate::math::screen::{pixel_from_window, window_from_clip};
use crate::scene::{Shape, letter};

/// Several panels show these, and any of them may change them. A new step starts afresh.
#[derive(Clone, Copy, PartialEq)]
pub struct Selection {
    pub panel: Panel,
    /// The number of the draw that the panels are about.
    pub draw: usize,
    /// The vertex of that draw that they follow.
    pub vertex: u32,
    pub vertex_is_picked: bool,
    pub call: Option<usize>,
    /// Whether the picture is held at that call, and how far into it.
    pub stopped: bool,
    pub primitives: Option<usize>,
    /// From the top left.
    pub pixel: Option<[u32; 2]>,
    /// The draw and the triangle that the pointer is over in a list. It lasts for one frame.
    pub outlined: Option<(usize, usize)>,
    /// Whether the learner has asked for the answer to the step's puzzle.
    pub answer_shown: bool,
    /// How many of an exercise's hints are out. One more than there are is the solution.
    pub hints_shown: usize,
}

impl Default for Selection {
    fn default() -> Self {
        Selection {
            panel: Panel::Bytes,
            draw: 0,
            vertex: 1,
            vertex_is_picked: false,
            call: None,
            stopped: false,
            primitives: None,
            pixel: None,
            outlined: None,
            answer_shown: false,
            hints_shown: 0,
        }
    }
}

impl Selection {
    pub fn stop(&self) -> Option<Stop> {
        self.call.filter(|_| self.stopped).map(|call| Stop { call, primitives: self.primitives })
    }

    pub fn show_call(&mut self, call: usize) {
        (self.call, self.stopped, self.panel) = (Some(call), false, Panel::Calls);
    }
}

impl Session {
    /// Makes the selections that the step asks for. Its pixel depends on the picture's size.
    pub fn select_as_the_step_asks(&mut self) {
        self.selection = Selection::default();
        self.follow_point();
        let (sketch, scene) = (self.sketch(), self.scene());
        let Some(step) = self.step() else { return };
        let call =
            step.call.as_ref().and_then(|start| Language::last_starting_with(start, &sketch));
        let pixel = step.probe.zip(scene).map(|(point, scene)| {
            let clip = scene.objects[0].u_matrix.matrix * Vec3::from(point).push(1.0);
            let pixel = pixel_from_window(&window_from_clip(&clip, scene.size), scene.size);
            [pixel.x as u32, pixel.y as u32]
        });
        self.selection = Selection { panel: step.panel, call, pixel, ..self.selection };
    }

    /// A setting can add or drop calls above the selected one, which must stay selected.
    pub(super) fn keep_the_selected_call(&mut self, before: &Sketch) {
        let (old, new) = (&before.calls, &self.sketch().calls);
        if let Some(call) = self.selection.call.filter(|_| old.len() != new.len()) {
            let same = (0..new.len()).filter(|n| old.get(call) == Some(&new[*n]));
            self.selection.call = same.min_by_key(|n| n.abs_diff(call)).or(Some(call));
        }
    }

    /// The object that the selected draw is of or, for a draw that the learner added, the first.
    pub fn shape(&mut self) -> Option<Shape> {
        let (sketch, step) = (self.sketch(), self.step()?);
        let mut draws = sketch.calls.iter().filter(|tagged| tagged.on && tagged.call.is_draw());
        let name = draws.nth(self.selection.draw).and_then(|tagged| tagged.origin.object.clone());
        let shapes = &step.setup.shapes;
        shapes
            .iter()
            .find(|shape| Some(step.setup.name(**shape)) == name)
            .or(shapes.first())
            .copied()
    }

    /// Follows a vertex, and in the lesson's text the point that it is a copy of.
    pub fn follow_vertex(&mut self, draw: usize, vertex: u32) {
        (self.selection.draw, self.selection.vertex) = (draw, vertex);
        if self.is_about_the_letter()
            && let Some(point) = letter::point_of(vertex as usize, self.settings.quad_order)
        {
            self.apply(Action::Set(format!("point={point}")));
        }
    }

    /// Follows a vertex that is a copy of the point in the settings, if the P is selected.
    pub(super) fn follow_point(&mut self) {
        let (point, order) = (self.settings.point, self.settings.quad_order);
        let is_it = |vertex: &u32| letter::point_of(*vertex as usize, order) == Some(point);
        if !is_it(&self.selection.vertex) && self.is_about_the_letter() {
            self.selection.vertex = (0..letter::VERTICES).find(is_it).unwrap_or(0);
        }
    }

    fn is_about_the_letter(&mut self) -> bool {
        self.subject().has_scene() && self.shape() == Some(Shape::P)
    }

    /// Whether the step poses a puzzle that an explanation would give away.
    pub fn holds_back(&self) -> bool {
        let is_a_puzzle =
            self.step().is_some_and(|step| step.answer.is_some() || step.exercise.is_some());
        is_a_puzzle && self.is_untouched() && !self.selection.answer_shown
    }
}
