//! The report that `clipspace inspect` prints.

use serde_json::{Value as Json, json};

use super::fix::describe;
use crate::explain::findings::{Diagnosis, Finding};
use crate::explain::history::{self, Fragment};
use crate::explain::journey::{Journey, Route, uploaded_matrices};
use crate::explain::run::Run;
use crate::explain::survey::Surveyed;
use crate::explain::triangle::Fate;
use crate::gl::json::write_number;
use crate::gl::{Device, DeviceError, Draw, Rejection, Scalar};
use crate::lesson::Step;
use crate::math::Vec2;
use crate::message;
use crate::scene::{Factor, SETTINGS, Scene, Setting, Settings, Value};

/// What to report on, beyond the whole picture.
#[derive(Clone, Copy, Default)]
pub struct Focus {
    /// A draw, and one of its vertices.
    pub vertex: Option<(usize, u32)>,
    pub pixel: Option<[u32; 2]>,
}

#[derive(Debug, thiserror::Error)]
pub enum InspectError {
    #[error(transparent)]
    Device(#[from] DeviceError),
    #[error("{0}")]
    NoSuchThing(String),
}

/// `lesson` is the step and the settings that made the run, unless it is a sketch.
pub fn report(
    run: &Run,
    lesson: Option<(&Step, &Settings)>,
    focus: Focus,
    device: &mut dyn Device,
) -> Result<Json, InspectError> {
    let settings = lesson.map(|(_, settings)| settings);
    let diagnosis = Diagnosis::of(run, settings, device)?;
    let scene = lesson.and_then(|(step, settings)| {
        step.setup.scene(settings, Vec2::from(run.sketch.size.map(f64::from)))
    });
    let draws: Json = diagnosis
        .survey
        .draws
        .iter()
        .map(|surveyed| draw(surveyed, scene.as_ref(), device))
        .collect();
    let finding = |finding: &Finding| {
        let fix = diagnosis
            .fix(finding, run, lesson, device)
            .map(|fix| describe(&fix, settings.unwrap_or(&Settings::default())));
        let Finding { cause, message, certain, call, .. } = finding;
        json!({"cause": cause.name(), "message": message, "fix": fix, "certain": certain, "call": call, "lesson": finding.lesson})
    };
    let findings: Json = diagnosis.findings.iter().map(finding).collect();
    let all_settings = settings.into_iter().flat_map(|settings| {
        SETTINGS.iter().map(|row| (row.key.to_owned(), setting(row, settings)))
    });
    let mut report = json!({
        "format": 1,
        "size": run.sketch.size,
        "settings": Json::Object(all_settings.collect()),
        "draws": draws,
        "errors": run.trace.rejections.iter().map(error).collect::<Json>(),
        "findings": findings,
    });
    if let Some((number, vertex)) = focus.vertex {
        let missing = || {
            InspectError::NoSuchThing(message!(
                "no-such-draw",
                number,
                count = run.trace.draw_count()
            ))
        };
        report["vertex"] = journey(run.trace.draw(number).ok_or_else(missing)?, vertex, device)?;
    }
    if let Some([x, y]) = focus.pixel {
        let [width, height] = run.sketch.size;
        if x >= width || y >= height {
            return Err(InspectError::NoSuchThing(message!("no-such-pixel", x, y, width, height)));
        }
        let history = history::of([x, y], &diagnosis.survey, device)?;
        let fragments: Json = history.iter().map(fragment).collect();
        let color = device.picture(run.sketch.size, &run.trace.commands)?.pixels()
            [(y * width + x) as usize];
        let approximate = diagnosis.survey.draws.iter().any(|surveyed| surveyed.approximate)
            || history.iter().any(|fragment| fragment.is_by_rounding);
        report["pixel"] =
            json!({"color": color, "fragments": fragments, "approximate": approximate});
    }
    Ok(report)
}

fn setting(row: &Setting, settings: &Settings) -> Json {
    match (row.read)(settings) {
        Value::Switch(on) => on.into(),
        Value::Choice(_) => row.text(settings).into(),
        Value::Count(n) => n.into(),
        Value::Number(x) => number(x, false),
        Value::Matrix(m) => m.iter().map(|x| number(*x, false)).collect(),
        Value::Vector(v) => v.iter().map(|x| number(*x, false)).collect(),
    }
}

fn draw(surveyed: &Surveyed, scene: Option<&Scene>, device: &mut dyn Device) -> Json {
    let draw = &surveyed.draw;
    let own = scene.and_then(|scene| scene.object_of(draw)).map(|object| object.u_matrix.clone());
    let mut uploaded = uploaded_matrices(draw);
    let matrix = match uploaded.iter().position(|matrix| matrix.name == "u_matrix") {
        Some(position) if uploaded.len() == 1 => Some(uploaded.remove(position)),
        _ => Route::find(draw, None, device)
            .map(|route| route.matrix)
            .filter(|_| !uploaded.is_empty())
            .or(uploaded.pop()),
    };
    let cells = |factor: &Factor| floats(&factor.as_uploaded().map(f64::from));
    let factors = own.as_ref().or(matrix.as_ref()).map_or(&[][..], Factor::parts);
    let counts = Fate::ALL.map(|fate| (fate.name(), surveyed.count(fate)));
    let triangles: Json =
        [("submitted", surveyed.triangles.len())].into_iter().chain(counts).collect();
    json!({
        "name": draw.name(),
        "call": draw.call,
        "u_matrix": matrix.as_ref().map(cells),
        "factors": factors.iter().map(|factor| json!({"name": factor.name, "matrix": cells(factor)})).collect::<Json>(),
        "triangles": triangles,
    })
}

fn error(Rejection { call, violation }: &Rejection) -> Json {
    json!({"call": call, "error": violation.error.name(), "message": violation.message(), "rule": violation.rule, "remedy": violation.remedy()})
}

fn journey(draw: &Draw, vertex: u32, device: &mut dyn Device) -> Result<Json, InspectError> {
    let journey = Journey::of(vertex, draw, device);
    let is_drawn = draw.vertices.span().is_some_and(|span| span.contains(&vertex));
    if !is_drawn && journey.attributes.contains(&None) {
        return Err(InspectError::NoSuchThing(message!("no-such-vertex", vertex)));
    }
    let attributes = draw.feeds.iter().zip(&journey.attributes).map(|(feed, value)| {
        let numbers = value.map(|value| {
            value.iter().map(|x| number(*x, feed.scalar() == Scalar::Float)).collect::<Json>()
        });
        (feed.input.to_string(), numbers.into())
    });
    Ok(json!({
        "attributes": Json::Object(attributes.collect()),
        "clip": journey.clip.map(|clip| floats(clip.as_slice())),
        "ndc": journey.ndc().map(|ndc| floats(ndc.as_slice())),
        "window": journey.window(draw).map(|window| floats(window.as_slice())),
    }))
}

fn fragment(fragment: &Fragment) -> Json {
    json!({
        "draw": fragment.draw,
        "triangle": fragment.triangle,
        "winding": if fragment.counter_clockwise { "ccw" } else { "cw" },
        "depth": number(fragment.depth, true),
        "compared_with": fragment.compared_with.map(|depth| number(depth, true)),
        "verdict": fragment.verdict.name(),
    })
}

fn floats(numbers: &[f64]) -> Json {
    numbers.iter().map(|x| number(*x + 0.0, true)).collect()
}

fn number(x: f64, is_f32: bool) -> Json {
    serde_json::from_str(&write_number(x, is_f32)).unwrap_or_default()
}
