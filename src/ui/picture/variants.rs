//! Several pictures side by side.

use egui::{Align2, Stroke, StrokeKind, Ui, vec2};

use super::arrangement::Frame;
use super::overlay::mark_pixel;
use super::pen::Pen;
use crate::gl::Sketch;
use crate::message;
use crate::scene::{Compare, Projection, Settings};
use crate::session::Session;

/// One of several pictures side by side.
pub struct Variant {
    caption: String,
    /// The learner's calls under these. `None` for an exercise's target.
    pub settings: Option<Settings>,
}

/// Empty for a single picture.
pub fn variants(session: &mut Session, count: usize) -> Vec<Variant> {
    let (sketch, variant) =
        (session.sketch(), |caption, settings| Variant { caption, settings: Some(settings) });
    let now = session.settings().with_switches_of(&sketch);
    let switched = |(cull_face, depth_test): (bool, bool)| {
        variant(
            message!("variant-switches", cull_face, depth_test),
            Settings { cull_face, depth_test, ..now.clone() },
        )
    };
    let projected = |(id, projection): (&str, Projection)| {
        variant(message!(id), Settings { projection, ..now.clone() })
    };
    let flat =
        if now.projection == Projection::Pixels { Projection::Pixels } else { Projection::Box };
    match count {
        4 => [(false, false), (true, false), (false, true), (true, true)].map(switched).into(),
        2 if now.compare == Compare::Target => {
            vec![
                variant(message!("variant-yours"), now),
                Variant { caption: message!("variant-target"), settings: None },
            ]
        }
        2 => [("variant-orthographic", flat), ("variant-perspective", Projection::Perspective)]
            .map(projected)
            .into(),
        _ => Vec::new(),
    }
}

impl Variant {
    pub fn sketch(&self, session: &mut Session) -> Option<Sketch> {
        if let Some(settings) = &self.settings {
            return Some(session.sketch_with(settings));
        }
        let step = session.step()?;
        Some(step.setup.sketch(&step.with(&step.exercise.as_ref()?.solution), session.size))
    }
}

pub fn label(ui: &Ui, frames: &[Frame], session: &mut Session) {
    let sketch = session.sketch();
    let now = Some(session.settings().with_switches_of(&sketch));
    for (frame, Variant { caption, settings }) in frames.iter().zip(variants(session, frames.len()))
    {
        let pen = Pen::within(ui, frame.rect);
        if settings == now {
            mark_pixel(&pen, frame, session.selection.pixel);
        }
        let (color, edge) = if settings == now {
            (pen.palette.link, pen.palette.link)
        } else {
            (pen.palette.dim, pen.palette.rule)
        };
        pen.painter.rect_stroke(
            frame.rect.shrink(2.0),
            6.0,
            Stroke::new(1.0, edge),
            StrokeKind::Inside,
        );
        pen.tag(frame.rect.center_bottom() - vec2(0.0, 8.0), Align2::CENTER_BOTTOM, caption, color);
    }
}
