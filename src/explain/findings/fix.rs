//! One-step fixes. Each is tried out of sight, and offered only if it works.

use std::rc::Rc;

use super::{Cause, Diagnosis, Finding};
use crate::explain::run::Run;
use crate::gl::{Call, Device, Edit, Sketch, Tagged};
use crate::lesson::Step;
use crate::math::Vec2;
use crate::scene::{SETTINGS, Setting, Settings};

/// Of the calls that are switched off, this many are tried on again, one at a time.
const MOST_SWITCHED_ON: usize = 8;

/// A change after which the finding is gone, there is a picture, and nothing new is wrong.
#[derive(Clone, Debug)]
pub enum Fix {
    Settings(Box<Settings>),
    Edits(Vec<Edit>),
}

impl Diagnosis {
    /// `lesson` is the step and its settings, if the calls are exactly what those make.
    pub fn fix(
        &self,
        finding: &Finding,
        run: &Run,
        lesson: Option<(&Step, &Settings)>,
        device: &mut dyn Device,
    ) -> Option<Fix> {
        let size = Vec2::from(run.sketch.size.map(f64::from));
        let by_settings = lesson.into_iter().flat_map(|(step, now)| {
            let candidates = candidates(finding.cause, step, now).into_iter();
            candidates.map(move |settings| {
                (step.setup.sketch(&settings, size), Fix::Settings(Box::new(settings)))
            })
        });
        // A shader that is switched off may be one that never ends.
        let switched_off = (0..run.sketch.calls.len()).filter(|position| {
            let Tagged { call, on, .. } = &run.sketch.calls[*position];
            !on && !matches!(call, Call::ShaderSource { .. })
        });
        let by_edits = switched_off
            .take(MOST_SWITCHED_ON)
            .map(|call| vec![Edit::Switch(call, true)])
            .chain(finding.remedies.iter().cloned())
            .map(|edits| (run.sketch.edited(&edits), Fix::Edits(edits)));
        let mut works = |sketch: Sketch, change: &Fix| {
            let run = Run::new(Rc::new(sketch), device);
            let settings =
                if let Fix::Settings(settings) = change { Some(&**settings) } else { None };
            Diagnosis::of(&run, settings, device).is_ok_and(|after| {
                let was_there = |cause: Cause| {
                    cause != finding.cause
                        && self.findings.iter().any(|before| before.cause == cause)
                };
                // With no picture, or no near walls, nothing could be said of which is in front.
                let was_unknowable = |cause: Cause| {
                    let had_no_order = self.survey.is_blank() || finding.cause == Cause::InsideOut;
                    had_no_order && cause == Cause::DrawOrder && cause != finding.cause
                };
                !after.survey.is_blank()
                    && after
                        .findings
                        .iter()
                        .all(|left| was_there(left.cause) || was_unknowable(left.cause))
            })
        };
        by_settings
            .chain(by_edits)
            .find_map(|(sketch, change)| works(sketch, &change).then_some(change))
    }
}

/// First the lesson's own cure, and then each changed setting put back as the step had it.
fn candidates(cause: Cause, step: &Step, now: &Settings) -> Vec<Settings> {
    let swapped = format!("near={}&far={}", now.near.min(now.far), now.near.max(now.far));
    let cures: &[&str] = match cause {
        Cause::StalePointer => &["vao=true"],
        Cause::AttributeDisabled => &["color_array=true", "color_binding=relinked"],
        Cause::DrawOrder => &["depth_test=true", "depth_func=less", &swapped],
        Cause::ZFighting => &["near=1", "near=10", "cull_face=true"],
        Cause::DepthRejected => &["near=1"],
        Cause::InsideOut => &["cull_mode=back", "front_face=ccw", "front_face=cw"],
        Cause::BehindCamera | Cause::OutsideFrustum => &["invert_camera=true"],
        _ => &[],
    };
    let cured = |query: &&str| {
        let mut settings = now.clone();
        settings.apply_query(query);
        settings
    };
    // The learner typed `given`, so putting it back would only throw their work away.
    let may_go_back = |row: &&Setting| !row.only_looks() && !matches!(row.key, "sketch" | "given");
    let put_back = SETTINGS.iter().filter(may_go_back).map(|row| {
        let mut settings = now.clone();
        (row.write)(&mut settings, (row.read)(&step.settings));
        settings
    });
    let last_resort: &[&str] = if matches!(cause, Cause::BehindCamera | Cause::OutsideFrustum) {
        &["translate=-60,-80,-400"]
    } else {
        &[]
    };
    let transposed = Settings { given: now.given.transpose(), ..now.clone() };
    cures
        .iter()
        .map(cured)
        .chain((cause == Cause::TransposedMatrix).then_some(transposed))
        .chain(put_back)
        .chain(last_resort.iter().map(cured))
        .filter(|settings| settings != now)
        .collect()
}
