//! Each step's picture, drawn by the app itself, and a description of it.

use std::collections::HashMap;

use std::sync::Arc;

use crate::app::App;
use crate::export::picture::{Compression, png};
use crate::gl::Picture;
use crate::gpu::{Gpu, Offscreen};
use crate::lesson::{Course, Place, Step};
use crate::math::Vec2;
use crate::message;
use crate::scene::{Projection, Shape, letter};
use crate::session::{Action, Session, Spot};
use crate::text::fonts::Font;
use crate::ui::Chrome;
use anyhow::Result;

/// The picture's size in a window of 1280 × 720.
pub const SIZE: [f32; 2] = [729.0, 336.0];

pub struct Figure {
    /// For the page that waits for the app.
    pub small: Vec<u8>,
    /// For the book, at twice the size.
    pub sharp: Vec<u8>,
    pub description: String,
    /// Of the scene itself, which the outside view or a second picture leaves less room for.
    pub scene_size: Vec2,
}

pub type Figures = HashMap<Place, Figure>;

pub fn render(course: &Course, fonts: &[Font], gl: &Arc<glow::Context>) -> Result<Figures> {
    let (ctx, mut offscreen) = (egui::Context::default(), Offscreen::new(gl.clone())?);
    let mut app = App::new(
        &ctx,
        Session::resume(course.clone(), None),
        Box::new(Gpu::new(gl.clone())?),
        fonts,
    );
    app.workspace.chrome = Chrome::Figure;
    let mut draw = |place, density| {
        app.session.apply(Action::Go(Spot::Step(place)));
        let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, SIZE.into()));
        let mut input = egui::RawInput { screen_rect, ..Default::default() };
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point =
            Some(density);
        offscreen
            .paint(&ctx, ctx.run_ui(input, |ui| app.show(ui)))
            .map(|picture| (picture, app.session.size))
    };
    let figure = |place| {
        let ((small, scene_size), (sharp, _)) = (draw(place, 1.0)?, draw(place, 2.0)?);
        let description = describe(course.step(place), &small);
        let (small, sharp) =
            (png(&small, Compression::Balanced)?, png(&sharp, Compression::Balanced)?);
        Ok((place, Figure { small, sharp, description, scene_size }))
    };
    course.places().map(figure).collect()
}

/// What is in the scene, and which of the letter's faces really show in the picture.
fn describe(step: &Step, picture: &Picture) -> String {
    if step.setup.is_a_sketch() {
        return message!("figure-sketch", title = step.text.title);
    }
    let mut areas = HashMap::new();
    for run in picture.pixels()[44 * picture.width as usize..].chunk_by(|a, b| a == b) {
        *areas.entry(&run[0][..3]).or_insert(0) += run.len(); // from below the switches
    }
    let shows = |quad: &&letter::Quad| {
        step.setup.shapes.contains(&Shape::P) && areas.get(&quad.color[..]) > Some(&30)
    };
    let mut seen = Vec::from_iter(letter::QUADS.iter().filter(shows).map(|quad| quad.face));
    seen.dedup();
    let list = |items: Vec<String>| items.join(&message!("comma"));
    let object = |shape: &Shape| match (shape, step.setup.name(*shape)) {
        (Shape::Own(_), name) => name.to_string(),
        (_, name) => message!(format!("figure-{name}")),
    };
    message!(
        "figure",
        objects = list(step.setup.shapes.iter().map(object).collect()),
        perspective = step.settings.projection == Projection::Perspective,
        cull_face = step.settings.cull_face,
        depth_test = step.settings.depth_test,
        any = !seen.is_empty(),
        faces = list(seen.iter().map(|face| message!(format!("face-{face}"))).collect()),
    )
}
