//! What the learner is looking into, and the explanations that have been worked out for it.

use std::rc::Rc;

use super::{Chrome, Shared};
use crate::explain::findings::Diagnosis;
use crate::explain::journey::{Journey, Route};
use crate::explain::run::{Run, Stop};
use crate::explain::survey::window_from_clip;
use crate::export::code::Language;
use crate::lesson::Panel;
use crate::math::Vec3;
use crate::scene::Settings;
use crate::scene::live::Values;
use crate::session::Session;

/// The picture is diagnosed once it has held still for this many seconds.
const PAUSE: f64 = 0.12;
/// Up to this many vertices, a panel that shows the diagnosis can have it in every frame of a drag.
const QUICK_TO_DIAGNOSE: usize = 30_000;

type Diagnosed = (Rc<Run>, Result<Rc<Diagnosis>, String>);

#[derive(Default)]
pub struct Inspector {
    pub panel: Panel,
    /// The selected call.
    pub call: Option<usize>,
    /// Whether the picture is held at that call, and how far into it.
    pub stopped: bool,
    pub primitives: Option<usize>,
    /// From the top left.
    pub pixel: Option<[u32; 2]>,
    /// The draw and the triangle that the pointer is over in a list. It lasts for one frame.
    pub outlined: Option<(usize, usize)>,
    pub vertex_is_picked: bool,
    /// Whether the learner has asked for the answer to the step's puzzle.
    pub answer_shown: bool,
    pub attempt: super::exercise::Attempt,
    pub language: Language,
    run: Option<Rc<Run>>,
    changed_at: f64,
    was_paused: bool,
    /// The latest, and the run that it is of.
    diagnosis: Option<Diagnosed>,
    route: Kept<usize, Option<Rc<Route>>>,
    journey: Kept<(usize, u32), Option<Rc<Journey>>>,
}

/// A value that is worked out again when the run or its key changes.
pub struct Kept<K, V>(Option<(Rc<Run>, K, V)>);

impl<K, V> Default for Kept<K, V> {
    fn default() -> Self {
        Kept(None)
    }
}

impl<K: PartialEq, V> Kept<K, V> {
    pub fn is_for(&self, run: &Rc<Run>) -> bool {
        self.0.as_ref().is_some_and(|(old_run, ..)| Rc::ptr_eq(old_run, run))
    }

    pub fn get(&mut self, run: &Rc<Run>, key: K, work_out: impl FnOnce() -> V) -> &mut V {
        self.0.take_if(|(old_run, old_key, _)| !Rc::ptr_eq(old_run, run) || *old_key != key);
        &mut self.0.get_or_insert_with(|| (run.clone(), key, work_out())).2
    }
}

impl Inspector {
    /// Drops all that was worked out, since its words may be in another language now.
    pub fn forget(&mut self) {
        (self.run, self.diagnosis) = (None, None);
        self.attempt.forget_words();
    }

    pub fn stop(&self) -> Option<Stop> {
        self.call.filter(|_| self.stopped).map(|call| Stop { call, primitives: self.primitives })
    }

    /// Everything that several panels show, and that any of them may change.
    pub fn focus(&self, session: &Session) -> impl PartialEq + use<> {
        (
            self.panel,
            self.call,
            self.stop(),
            self.pixel,
            self.answer_shown,
            session.selected,
            session.vertex,
        )
    }
}

impl Shared<'_> {
    /// Forgets the last place's selections, and makes those that the step asks for.
    pub fn enter(&mut self) {
        let step = self.session.step().cloned();
        let panel = step.as_ref().map_or(Panel::Bytes, |step| step.panel);
        *self.inspector =
            Inspector { panel, language: self.inspector.language, ..Inspector::default() };
        let (Some(step), run) = (step, self.run()) else { return };
        self.inspector.call =
            step.call.and_then(|start| Language::last_starting_with(&start, &run.sketch));
        if let Some(((point, scene), draw)) =
            step.probe.zip(self.session.scene()).zip(run.trace.draw(0))
        {
            let window = window_from_clip(
                &(scene.objects[0].u_matrix.matrix * Vec3::from(point).push(1.0)),
                &draw.switches,
            );
            self.inspector.pixel = Some([window.x as u32, (scene.size.y - window.y) as u32]);
        }
    }

    /// The current calls, put through the model.
    pub fn run(&mut self) -> Rc<Run> {
        let sketch = self.session.sketch();
        let inspector = &mut *self.inspector;
        let is_paused = self.session.is_paused();
        let was_paused = std::mem::replace(&mut inspector.was_paused, is_paused);
        let old = inspector
            .run
            .take_if(|run| !Rc::ptr_eq(&run.sketch, &sketch) || is_paused != was_paused);
        // A setting can add or drop calls above the selected one, which must stay selected.
        if let Some((old, call)) = old.zip(inspector.call).filter(|_| !self.session.is_edited())
            && old.sketch.calls.len() != sketch.calls.len()
        {
            let same = (0..sketch.calls.len())
                .filter(|n| old.sketch.calls.get(call) == Some(&sketch.calls[*n]));
            inspector.call = same.min_by_key(|n| n.abs_diff(call)).or(inspector.call);
        }
        let run = inspector.run.get_or_insert_with(|| {
            inspector.changed_at = self.now;
            let mut run = Run::new(sketch, self.screen);
            if is_paused {
                run.trace = run.trace.without_commands();
            }
            Rc::new(run)
        });
        inspector.call = inspector
            .call
            .zip(run.sketch.calls.len().checked_sub(1))
            .map(|(call, last)| call.min(last));
        self.session.selected = self.session.selected.min(run.trace.draw_count().saturating_sub(1));
        run.clone()
    }

    pub fn is_up_to_date(&mut self) -> bool {
        let sketch = self.session.sketch();
        self.inspector.was_paused == self.session.is_paused()
            && self.inspector.run.as_ref().is_some_and(|run| Rc::ptr_eq(&run.sketch, &sketch))
    }

    /// A step's settings, if the calls are exactly what they make.
    pub fn plain_settings(&self) -> Option<Settings> {
        (!self.session.is_edited()).then(|| self.session.settings.clone())
    }

    /// Whether the vertices go where the sliders' matrices send them. A lesson's own vertex shader
    /// has to show that it does.
    pub fn follows_the_sliders(&mut self) -> bool {
        let has_own_shader =
            self.session.step().is_some_and(|step| step.setup.vertex_shader.is_some());
        let is_the_product = |route: Rc<Route>| {
            route.matrix.find("world").is_some_and(|world| !world.parts().is_empty())
        };
        self.session.is_plain() && (!has_own_shader || self.route().is_some_and(is_the_product))
    }

    /// The latest diagnosis and the run that it is of, which during a drag may be an earlier one.
    /// Reading pixels back stalls a GPU, so it waits for a pause unless it is `wanted` now.
    pub fn diagnosis(&mut self, ui: &egui::Ui, wanted: bool) -> Option<Diagnosed> {
        let run = self.run();
        let latest = self.inspector.diagnosis.as_ref();
        if !latest.is_some_and(|(of, _)| Rc::ptr_eq(of, &run)) {
            // A sentence in place of the picture must go the moment that the picture is back.
            let was_blank = latest.is_some_and(|(_, latest)| {
                latest.as_ref().map_or(true, |latest| latest.survey.is_blank())
            });
            let is_quick = run.trace.draws().map(|draw| 100 + draw.vertices.count()).sum::<usize>()
                <= QUICK_TO_DIAGNOSE;
            let wait = self.inspector.changed_at + PAUSE - self.now;
            if wait <= 0.0 || self.chrome == Chrome::Figure || (is_quick && (wanted || was_blank)) {
                let diagnosis = match run.refused {
                    Some(limit) => Err(limit.to_string()),
                    None if self.session.is_paused() => Err(crate::message!("paused")),
                    None => Diagnosis::of(&run, self.plain_settings().as_ref(), self.screen)
                        .map_err(|error| error.to_string()),
                };
                self.inspector.diagnosis = Some((run, diagnosis.map(Rc::new)));
            } else {
                ui.request_repaint_after_secs(wait as f32);
            }
        }
        self.inspector.diagnosis.clone()
    }

    /// The matrices that take the selected draw's positions to clip space.
    pub fn route(&mut self) -> Option<Rc<Route>> {
        let (run, selected) = (self.run(), self.session.selected);
        let mut find = || {
            let (draw, scene) = (run.trace.draw(selected)?, self.session.scene());
            let known = scene
                .as_ref()
                .and_then(|scene| scene.object_of(draw))
                .map(|object| &object.u_matrix);
            match known.filter(|_| {
                !self.session.is_edited()
                    && scene.as_ref().is_some_and(|scene| scene.setup.vertex_shader.is_none())
                    && draw.matrices().all(|(_, value)| value.set_by.is_some())
            }) {
                Some(matrix) => Some(Route { feed: 0, matrix: matrix.clone() }),
                None => Route::find(draw, known, self.screen),
            }
        };
        self.inspector.route.get(&run, selected, || find().map(Rc::new)).clone()
    }

    pub fn journey(&mut self) -> Option<Rc<Journey>> {
        let (run, key) = (self.run(), (self.session.selected, self.session.vertex));
        let follow =
            || run.trace.draw(key.0).map(|draw| Rc::new(Journey::of(key.1, draw, self.screen)));
        self.inspector.journey.get(&run, key, follow).clone()
    }

    /// Gives `work` the step's live values. There are none in the sandbox.
    pub fn with_values(&mut self, work: impl FnOnce(&mut Self, &Values)) {
        // The text works out the sliders' matrices, so its sums would be false of a pasted one.
        let settings =
            Settings { given_for: crate::scene::GivenFor::None, ..self.session.settings.clone() };
        if let Some(scene) = self
            .session
            .step()
            .map(|step| crate::scene::Scene::new(&step.setup, &settings, self.session.size))
        {
            work(
                self,
                &Values::new(&scene, self.session.shape(&scene)).following(self.session.vertex),
            );
        }
    }

    /// Whether the step poses a puzzle that an explanation would give away.
    pub fn holds_back(&self) -> bool {
        let is_untouched = |step: &&crate::lesson::Step| {
            step.settings.draws_as(&self.session.settings) && !self.session.is_edited()
        };
        !self.inspector.answer_shown
            && self
                .session
                .step()
                .filter(is_untouched)
                .is_some_and(|step| step.answer.is_some() || step.exercise.is_some())
    }

    pub fn show_call(&mut self, call: usize) {
        (self.inspector.call, self.inspector.stopped) = (Some(call), false);
        self.inspector.panel = Panel::Calls;
    }
}
