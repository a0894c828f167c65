//! The picture, with the two switches on it and a sentence in its place when it is blank.

use egui::emath::GuiRounding;
use egui::{
    Align, Align2, Frame, Layout, Rect, RichText, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2,
};

use super::steering::Steering;
use super::{Shared, marks, widgets};
use crate::explain::blank::why_blank;
use crate::explain::triangles::draw_at;
use crate::gl::{self, Canvas, Trace};
use crate::gpu::Screen;
use crate::lesson::Mark;
use crate::math::{Vec2, digits};
use crate::message;
use crate::scene::{Hue, Scene};
use crate::session::Session;
use crate::text::{Palette, fonts};

#[derive(Default)]
pub struct Viewport {
    drawn: Option<Drawn>,
    steering: Steering,
}

/// What the GPU last drew. It is drawn again only when the scene or the canvas changes.
struct Drawn {
    scene: Scene,
    canvas: Canvas,
    trace: Trace,
    why_blank: Option<String>,
}

impl Drawn {
    fn new(scene: Scene, canvas: Canvas, screen: &mut dyn Screen) -> Self {
        let (trace, why_blank) = match gl::run(&scene.calls(), canvas, screen) {
            Ok(trace) => {
                let why_blank = why_blank(&scene, &trace);
                (trace, why_blank)
            }
            Err(error) => (Trace::default(), Some(error.to_string())),
        };
        Drawn { scene, canvas, trace, why_blank }
    }
}

impl Viewport {
    /// Takes the picture's input, before any panel has shown the camera's position.
    pub(super) fn steer(&mut self, ui: &Ui, rect: Rect, shared: &mut Shared) {
        let response = ui.interact(rect, ui.scope_id().with("picture"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, message!("picture")));
        if self.steering.update(ui, &response, shared.session)
            && let (Some(at), Some(drawn)) = (response.interact_pointer_pos(), &self.drawn)
        {
            let pixel = Vec2::new((at.x - rect.left()).into(), (at.y - rect.top()).into());
            pick(drawn, pixel, shared.session);
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let rect = ui.max_rect().round_to_pixels(ui.pixels_per_point());
        let pixels = (rect.size() * ui.pixels_per_point()).round();
        let canvas = Canvas {
            width: pixels.x.max(1.0) as u32,
            height: pixels.y.max(1.0) as u32,
            antialias: true,
        };
        let scene = shared.session.scene(shared.size);
        let current =
            self.drawn.take().filter(|drawn| drawn.canvas == canvas && drawn.scene.is_same(&scene));
        let drawn =
            self.drawn.insert(current.unwrap_or_else(|| Drawn::new(scene, canvas, shared.screen)));

        ui.painter().rect_filled(rect, 0.0, Palette::of(ui).stage);
        if let Some(callback) = shared.screen.show(rect) {
            ui.painter().add(callback);
        }
        match &drawn.why_blank {
            Some(sentence) => explain_blank(
                ui,
                rect,
                sentence,
                shared.session.step().answer.is_some()
                    && !shared.answer_shown
                    && !shared.session.is_changed(),
            ),
            None => {
                marks::paint(ui, rect, &shared.session.step().marks, &drawn.scene, &drawn.trace)
            }
        }
        switches(ui, rect, shared.session);
        footer(ui, rect, drawn, shared.session);
    }
}

/// A short press follows the point under it, or selects the object under it.
fn pick(drawn: &Drawn, pixel: Vec2, session: &mut Session) {
    let Drawn { scene, trace, .. } = drawn;
    session.settings.point = marks::point_near(scene, pixel).unwrap_or(session.settings.point);
    let draw = draw_at(trace, scene.size, Vec2::new(pixel.x, scene.size.y - pixel.y));
    let name = draw.and_then(|draw| draw.origin.object.as_deref());
    if let Some(object) = scene.objects.iter().find(|object| Some(object.shape.name()) == name) {
        session.selected = object.shape;
    }
}

fn switches(ui: &mut Ui, picture: Rect, session: &mut Session) {
    let row =
        Rect::from_min_size(picture.min, vec2(picture.width(), 44.0)).shrink2(vec2(10.0, 0.0));
    let ui = &mut ui
        .new_child(UiBuilder::new().max_rect(row).layout(Layout::left_to_right(Align::Center)));
    ui.spacing_mut().item_spacing.x = 6.0;
    let settings = &mut session.settings;
    for (on, name) in
        [(&mut settings.cull_face, "CULL_FACE"), (&mut settings.depth_test, "DEPTH_TEST")]
    {
        widgets::switch(ui, on, RichText::new(name).font(fonts::code(12.5)), true);
    }
    if session.is_changed() {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.button(message!("reset")).clicked() {
                session.reset();
            }
        });
    }
}

/// A step that poses a puzzle keeps the reason back until its answer is shown.
fn explain_blank(ui: &mut Ui, picture: Rect, sentence: &str, is_puzzle: bool) {
    let palette = Palette::of(ui);
    let width = (picture.width() - 40.0).clamp(1.0, 440.0);
    let column = Rect::from_center_size(picture.center(), vec2(width, 96.0));
    ui.scope_builder(
        UiBuilder::new().max_rect(column).layout(Layout::top_down(Align::Center)),
        |ui| {
            ui.label(
                RichText::new(message!("blank")).font(fonts::bold(15.0)).color(palette.strong),
            );
            ui.label(
                RichText::new(if is_puzzle {
                    message!("blank-puzzle")
                } else {
                    sentence.to_owned()
                })
                .color(palette.dim),
            );
        },
    );
}

/// The first GL error, or else where the camera is.
fn footer(ui: &mut Ui, picture: Rect, drawn: &Drawn, session: &Session) {
    let palette = Palette::of(ui);
    let inside = picture.shrink(8.0);
    let text = if let Some(rejection) = drawn.trace.rejections.first() {
        let violation = &rejection.violation;
        RichText::new(format!("{}: {}", violation.error(), violation.message()))
            .color(palette.hue(Hue::Red))
    } else if session.has_camera() {
        let [x, y, z] = session.settings.camera_position.data.0[0]
            .map(|x| digits::typographic(&digits::with_decimals(x, 0)));
        RichText::new(message!("camera-at", x, y, z)).color(palette.dim)
    } else if session.step().marks.contains(&Mark::Point) {
        RichText::new(message!("pick-a-point")).color(palette.dim)
    } else {
        return;
    };
    let wrap = (inside.width() - 12.0).max(1.0);
    let galley =
        egui::WidgetText::from(text.small()).into_galley(ui, None, wrap, egui::TextStyle::Small);
    let rect = Align2::LEFT_BOTTOM.align_size_within_rect(galley.size() + vec2(12.0, 6.0), inside);
    ui.scope_builder(UiBuilder::new().max_rect(rect), |ui| {
        let frame = Frame::new()
            .fill(palette.stage)
            .corner_radius(5)
            .inner_margin(egui::Margin::symmetric(6, 3));
        frame.show(ui, |ui| ui.label(galley));
    });
}
