//! Several pictures side by side.

use egui::{Align2, Stroke, StrokeKind, Ui, vec2};

use super::arrangement::Frame;
use super::pen::Pen;
use crate::gl::Sketch;
use crate::message;
use crate::scene::{Compare, Projection, Scene, Settings};
use crate::session::Session;

/// Empty for a single picture.
pub fn sketches(session: &mut Session, count: usize) -> Vec<Sketch> {
    let target =
        session.step().filter(|_| session.settings.compare == Compare::Target).and_then(|step| {
            Some(Scene::new(
                &step.objects,
                &step.with(&step.exercise.as_ref()?.solution),
                session.size,
            ))
        });
    match target {
        Some(target) => vec![Sketch::clone(&session.sketch()), target.sketch()],
        None => variants(&session.settings, count)
            .iter()
            .map(|(_, settings)| session.sketch_with(settings))
            .collect(),
    }
}

/// The settings of each of several pictures side by side, with its caption.
pub fn variants(now: &Settings, count: usize) -> Vec<(String, Settings)> {
    let switched = |(cull_face, depth_test): (bool, bool)| {
        (
            message!("variant-switches", cull_face, depth_test),
            Settings { cull_face, depth_test, ..now.clone() },
        )
    };
    let flat =
        if now.projection == Projection::Pixels { Projection::Pixels } else { Projection::Box };
    match count {
        4 => [(false, false), (true, false), (false, true), (true, true)].map(switched).into(),
        2 if now.compare == Compare::Target => vec![
            (message!("variant-yours"), now.clone()),
            (message!("variant-target"), Settings::default()),
        ],
        2 => [("variant-orthographic", flat), ("variant-perspective", Projection::Perspective)]
            .map(|(id, projection): (&str, Projection)| {
                (message!(id), Settings { projection, ..now.clone() })
            })
            .into(),
        _ => Vec::new(),
    }
}

pub fn label(ui: &Ui, frames: &[Frame], now: &Settings) {
    for (frame, (caption, settings)) in frames.iter().zip(variants(now, frames.len())) {
        let pen = Pen::within(ui, frame.rect);
        let color = if settings == *now { pen.palette.link } else { pen.palette.dim };
        pen.painter.rect_stroke(
            frame.rect.shrink(2.0),
            6.0,
            Stroke::new(1.0, if settings == *now { color } else { pen.palette.rule }),
            StrokeKind::Inside,
        );
        pen.tag(frame.rect.center_bottom() - vec2(0.0, 8.0), Align2::CENTER_BOTTOM, caption, color);
    }
}
