//! Whether an attempt is one of the mistakes that the exercise has a reply for.
//!
//! Such a reply says what the learner did, so it is matched by the calls. Many different mistakes
//! draw one picture, above all a blank one.

use super::{Attempt, Difference, Judge};
use crate::explain::findings::Diagnosis;
use crate::explain::run::Run;
use crate::gl::{Call, DeviceError, Sketch};
use crate::math::digits;
use crate::scene::{Control, SETTINGS, Settings};

/// How far two ways of working out one matrix may differ, as a share of a row's largest number.
const ROUNDING: f64 = 1e-5;
/// A whole number in an answer stands for no more than this to either side.
const WHOLE_SLACK: f64 = 0.005;

pub(super) fn find(
    judge: &mut Judge,
    attempt: &Attempt,
    run: &Run,
    diagnosis: &Diagnosis,
) -> Result<Option<usize>, DeviceError> {
    let (step, exercise) = (judge.step, judge.exercise);
    for (position, answer) in exercise.answers.iter().enumerate() {
        let settings = step.with(&answer.query);
        let ours = judge.views(&rounded_to(&settings, &attempt.settings));
        let mut is_it = ours.iter().zip(judge.views(&settings)).all(|(ours, theirs)| {
            makes_the_same_calls(&(attempt.calls)(ours), &step.setup.sketch(&theirs, judge.size))
        });
        // A teacher's file is one of many ways to edit a sketch to the same end.
        if !is_it && step.setup.is_a_sketch() && !diagnosis.survey.is_blank() {
            let foreseen = judge.picture(step.setup.sketch(&settings, judge.size))?;
            let difference = Difference::between(&diagnosis.survey.colors, &foreseen);
            is_it = !judge.is_untouched(attempt, run) && difference.share() == 0.0;
        }
        if is_it {
            return Ok(Some(position));
        }
    }
    Ok(None)
}

/// The attempt, with each number that rounds to the answer's made exactly that.
fn rounded_to(answer: &Settings, attempt: &Settings) -> Settings {
    let rounds_to = |written: f64, x: f64| {
        let decimals = digits::exact(written).split_once('.').map(|(_, decimals)| decimals.len());
        let slack = decimals.map_or(WHOLE_SLACK, |decimals| 0.5 / 10f64.powi(decimals as i32));
        (x - written).abs() <= slack
    };
    let mut rounded = attempt.clone();
    for control in SETTINGS.iter().flat_map(Control::all_of) {
        if let Some((written, x)) = control.number(answer).zip(control.number(attempt))
            && rounds_to(written, x)
        {
            control.set_number(&mut rounded, written);
        }
    }
    rounded.given = attempt
        .given
        .zip_map(&answer.given, |x, written| if rounds_to(written, x) { written } else { x });
    rounded
}

fn makes_the_same_calls(one: &Sketch, other: &Sketch) -> bool {
    let is_same = |((_, a), (_, b)): ((usize, &Call), (usize, &Call))| match (a, b) {
        (Call::Uniform { form, values: ours, .. }, Call::Uniform { values: theirs, .. })
            if ours.len() == theirs.len() =>
        {
            let largest = |n: usize| {
                theirs
                    .iter()
                    .skip(n % form.rows)
                    .step_by(form.rows)
                    .fold(0.0, |most, x| x.abs().max(most))
            };
            let is_close =
                (0..ours.len()).all(|n| (ours[n] - theirs[n]).abs() <= ROUNDING * largest(n));
            let unlike = a.arguments_unlike(b);
            unlike.is_empty() || (is_close && unlike == [a.args().len() - 1])
        }
        _ => a.is_same_as(b),
    };
    one.made().count() == other.made().count() && one.made().zip(other.made()).all(is_same)
}
