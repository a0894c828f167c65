//! The outside view: the scene, the camera and its frustum, seen from a place that can be orbited.

use egui::emath::GuiRounding;
use egui::{
    Align2, Rect, Response, Role, Sense, Shape, Slider, Stroke, Ui, UiBuilder, WidgetInfo, pos2,
    vec2,
};

use super::WHOLE;
use super::arrangement::{Frame, TOOLBAR};
use super::pen::Pen;
use super::projector::Projector;
use crate::explain::findings::Diagnosis;
use crate::explain::outside::{Framing, SPACES, Shapes, Stage};
use crate::explain::run::PerRun;
use crate::gl::View;
use crate::math::projection::{Lens, clip_from_view};
use crate::math::transform::{Axis, rotation, translation};
use crate::math::{Mat4, Vec3};
use crate::message;
use crate::scene::Camera;
use crate::session::Action;
use crate::text::fonts;
use crate::ui::fields;
use crate::ui::{Shared, widgets};

/// The names of the spaces, which stand over their slider.
const NAMES: f32 = 17.0;
/// From the centre of the sphere that holds the scene, in radii.
const DISTANCE: f64 = 7.0;

#[derive(Clone, Copy, PartialEq)]
struct Orbit {
    /// In degrees.
    yaw: f64,
    pitch: f64,
    zoom: f64,
}

impl Default for Orbit {
    fn default() -> Self {
        Orbit { yaw: -58.0, pitch: 22.0, zoom: 1.0 }
    }
}

#[derive(Default)]
pub struct Outside {
    orbit: Orbit,
    framing: Option<Framing>,
    shapes: Shapes,
    stage: PerRun<usize, Stage>,
    drawn: PerRun<(Orbit, f64, crate::gl::Canvas, usize), ()>,
}

impl Outside {
    pub fn refit(&mut self) {
        (self.orbit, self.framing, self.drawn) = Default::default();
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        shared: &mut Shared,
        diagnosis: Option<&Diagnosis>,
    ) {
        let (run, selected) = (shared.inspector().run(), shared.session.selection.draw);
        let view = rect.with_max_y(
            (rect.bottom() - (NAMES + ui.spacing().interact_size.y)).max(rect.top() + 1.0),
        );
        let response = ui.interact(
            view.with_min_y(view.top() + TOOLBAR),
            ui.scope_id().with("outside"),
            Sense::click_and_drag(),
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, message!("outside-view")));
        self.orbit.follow(ui, &response);
        if response.double_clicked() || (response.clicked() && response.has_focus()) {
            self.refit();
        }

        // Edited calls and a pasted matrix may do anything, so only their positions are known.
        let scene = shared.session.scene().filter(|_| shared.inspector().follows_the_sliders());
        let (of, surveyed) = match &scene {
            Some(_) => (run.clone(), None),
            None => match shared.inspector().diagnosis(true) {
                Some((of, Ok(diagnosis))) => (of, Some(diagnosis)),
                _ => return,
            },
        };
        let route = shared.inspector().route();
        let stage = &*self.stage.get(&of, selected, || match (&scene, &surveyed) {
            (Some(scene), _) => Stage::of_scene(scene, &run.trace, &mut self.shapes),
            (_, surveyed) => Stage::of_survey(
                surveyed.as_ref().map(|diagnosis| &diagnosis.survey),
                route.as_deref(),
            ),
        });
        // The view holds still through a drag, so that it is plain what moves.
        let is_outgrown =
            |framing: &Framing| crate::ui::is_at_rest(ui) && framing.is_outgrown(&stage.framing());
        if self.framing.take_if(|framing| !framing.suits(stage) || is_outgrown(framing)).is_some() {
            self.drawn = PerRun::default();
        }
        let moment = stage.at(
            shared.session.settings().space,
            self.framing.get_or_insert_with(|| stage.framing()),
        );
        let frame = Frame {
            rect: view,
            size: [view.width(), view.height()].map(|side| side.max(1.0) as u32),
            exact: false,
        };
        // lookAt's arrows stand out beyond the camera.
        let has_arrows = scene.is_some() && shared.session.settings().camera == Camera::LookAt;
        let margin = if has_arrows { 1.22 } else { 1.02 };
        let (canvas, clip_from_sphere) =
            (frame.canvas(ui.pixels_per_point()), self.orbit.matrix(&frame, margin));
        self.drawn.get(&of, (self.orbit, moment.space, canvas, selected), || {
            let commands =
                moment.commands(&clip_from_sphere, frame.size, shared.screen).unwrap_or_default();
            _ = shared.screen.render(View::Outside, canvas, &commands); // the main picture reports a driver's failure
        });

        let projector =
            Projector { pen: Pen::within(ui, view), frame, clip_from_sphere, moment: &moment };
        ui.painter().vline(
            rect.left() + 0.5,
            rect.y_range(),
            Stroke::new(1.0, projector.pen.palette.rule),
        );
        projector.axes();
        ui.painter().extend(
            shared
                .screen
                .show(View::Outside, WHOLE, view.round_to_pixels(ui.pixels_per_point()))
                .map(Shape::from),
        );
        projector.frustum(stage, !has_arrows);
        if scene.is_some() {
            projector.camera(ui, shared);
        }
        projector.picks(&response, stage, &run, diagnosis, shared);
        let mut space = shared.session.settings().space;
        spaces(ui, rect.with_min_y(view.bottom()), stage, scene.is_none(), &mut space);
        if space != shared.session.settings().space {
            fields::adjust(ui, shared.session, Action::Set(format!("space={space}")));
        }
    }
}

impl Orbit {
    fn follow(&mut self, ui: &Ui, response: &Response) {
        let [right, down] = crate::ui::focus::arrows(ui, response);
        let drag = response.drag_delta() * 0.5 + vec2(right as f32, down as f32) * 10.0;
        (self.yaw, self.pitch) =
            (self.yaw + f64::from(drag.x), (self.pitch + f64::from(drag.y)).clamp(-89.0, 89.0));
        if response.hovered() {
            self.zoom =
                (self.zoom * f64::from(ui.input(|input| input.zoom_delta()))).clamp(0.1, 20.0);
        }
    }

    fn matrix(&self, frame: &Frame, margin: f64) -> Mat4 {
        let aspect = frame.size().x / frame.size().y;
        let half_height = margin / self.zoom / aspect.min(1.0);
        let lens = Lens {
            fov_y: 2.0 * (half_height / DISTANCE).atan().to_degrees(),
            near: 0.5,
            far: 60.0,
        };
        let turn = rotation(Axis::X, self.pitch) * rotation(Axis::Y, self.yaw);
        clip_from_view(lens, aspect) * translation(Vec3::new(0.0, -0.06, -DISTANCE)) * turn
    }
}

/// A slider through the spaces, with the name of each over its place. Clicking a name goes there.
fn spaces(ui: &mut Ui, rect: Rect, stage: &Stage, is_sketch: bool, space: &mut f64) {
    let (palette, track) = (crate::text::Palette::of(ui), rect.shrink2(vec2(14.0, 0.0)));
    if !track.with_min_y(rect.top() + NAMES).is_positive() {
        return;
    }
    let (first, last) = (*stage.spaces.start(), *stage.spaces.end());
    let mut shown = space.clamp(first, last);
    for stop in first as usize..=last as usize {
        let along = if first == last { 0.5 } else { (stop as f64 - first) / (last - first) };
        let at = pos2(egui::lerp(track.x_range().shrink(10.0), along as f32), rect.top() + 10.0);
        // All that a sketch's one matrix can tell is where the vertices were before it.
        let name =
            message!(format!("space-{}", SPACES[if is_sketch && stop == 2 { 0 } else { stop }]));
        let color = if shown.round() as usize == stop { palette.strong } else { palette.faint };
        let label = ui.painter().text(
            at,
            Align2::CENTER_CENTER,
            &name,
            fonts::text(if rect.width() < 220.0 { 10.0 } else { 11.5 }),
            color,
        );
        let response = ui.interact(label.expand(3.0), ui.scope_id().with(stop), Sense::click());
        response
            .widget_info(|| WidgetInfo::labeled(Role::Button, true, message!("go-to-space", name)));
        crate::ui::focus::ring(ui, &response);
        if response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
            *space = stop as f64;
        }
    }
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(track.with_min_y(rect.top() + NAMES)));
    if first < last
        && widgets::slider(
            ui,
            Slider::new(&mut shown, first..=last).step_by(0.02),
            track.width(),
            palette.link,
        )
        .accessible_name(message!("outside-space"))
        .changed()
    {
        *space = (shown * 100.0).round() / 100.0;
    }
}
