//! Judging an exercise by the pictures that an attempt draws, however it came by them.
//!
//! Each sentence of a reply is something that was measured or tried on that very attempt.

mod difference;
mod foreseen;
mod placement;

pub use difference::{Difference, Mismatch};

use super::findings::{Cause, Diagnosis, Finding};
use super::run::Run;
use crate::gl::{Device, DeviceError, Enum, Picture, Sketch};
use crate::lesson::{Exercise, Step, Task};
use crate::math::Vec2;
use crate::message;
use crate::scene::{Control, SETTINGS, Settings};

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Right,
    /// It is what the exercise's answer at this position is.
    Foreseen(usize),
    /// With what is wrong, a sentence at a time.
    Wrong(Vec<String>),
}

pub struct Judgement {
    pub verdict: Verdict,
    /// In the first view in which the attempt is not like the target.
    pub difference: Option<Difference>,
}

impl From<Verdict> for Judgement {
    fn from(verdict: Verdict) -> Self {
        Judgement { verdict, difference: None }
    }
}

pub struct Attempt<'a> {
    pub settings: Settings,
    /// Its calls under any settings, since it may have edits of its own.
    pub calls: &'a dyn Fn(&Settings) -> Sketch,
}

pub struct Judge<'a> {
    pub step: &'a Step,
    pub exercise: &'a Exercise,
    pub size: Vec2,
    pub device: &'a mut dyn Device,
}

/// The solution, as an attempt is compared with it.
struct Target {
    settings: Settings,
    /// One as it is, and one for each of the exercise's views.
    pictures: Vec<Picture>,
    diagnosis: Diagnosis,
}

impl Judge<'_> {
    /// A prediction's right choice is the one that draws what the solution does.
    pub fn choice(&mut self, position: usize) -> Result<Judgement, DeviceError> {
        let (step, size, target) = (self.step, self.size, self.target()?);
        let chosen = step.with(&self.exercise.answers[position].query);
        Ok(
            match self.first_difference(
                &chosen,
                &|settings| step.setup.sketch(settings, size),
                &target,
            )? {
                None => Verdict::Right.into(),
                Some(_) => Verdict::Foreseen(position).into(),
            },
        )
    }

    /// The step as this query changes it, with no edits.
    pub fn query(&mut self, query: &str) -> Result<Judgement, DeviceError> {
        let (step, size) = (self.step, self.size);
        self.attempt(&Attempt {
            settings: step.with(query),
            calls: &|settings| step.setup.sketch(settings, size),
        })
    }

    pub fn attempt(&mut self, attempt: &Attempt) -> Result<Judgement, DeviceError> {
        let target = self.target()?;
        if target.diagnosis.survey.is_blank() {
            return Ok(Verdict::Wrong(vec![message!("judged-no-room")]).into());
        }
        let (run, first) = (
            self.run(attempt, &attempt.settings),
            self.first_difference(&attempt.settings, attempt.calls, &target)?,
        );
        let is_unedited =
            run.sketch.is_same_as(&self.step.setup.sketch(&attempt.settings, self.size));
        let diagnosis =
            Diagnosis::of(&run, Some(&attempt.settings).filter(|_| is_unedited), self.device)?;
        let (view, difference) = match first {
            Some(first) => first,
            // A few speckles are within any tolerance, and still not a cure.
            None if new_findings(&diagnosis, &target).any(spoils_pixels) => {
                (0, Difference::between(&diagnosis.survey.colors, &target.pictures[0]))
            }
            None if self.has_lost_a_draw(attempt, &run, &target) => {
                return Ok(Verdict::Wrong(vec![message!("judged-draw-lost")]).into());
            }
            None => return Ok(Verdict::Right.into()),
        };
        let verdict = match foreseen::find(self, attempt, &run, &diagnosis)? {
            Some(position) => Verdict::Foreseen(position),
            None if view > 0 => {
                Verdict::Wrong(vec![message!("judged-lucky", view = self.view_in_words(view))])
            }
            None => Verdict::Wrong(self.reply(attempt, &run, &diagnosis, &target)?),
        };
        Ok(Judgement { verdict, difference: Some(difference) })
    }

    fn reply(
        &mut self,
        attempt: &Attempt,
        run: &Run,
        diagnosis: &Diagnosis,
        target: &Target,
    ) -> Result<Vec<String>, DeviceError> {
        let is_untouched = self.is_untouched(attempt, run);
        let mut sentences = Vec::new();
        if is_untouched {
            sentences.push(message!("judged-untouched"));
        }
        if diagnosis.survey.is_blank() {
            sentences.push(message!("judged-blank"));
        } else {
            sentences.extend(placement::compare(&diagnosis.survey, &target.diagnosis.survey));
            if diagnosis.survey.is_sliced() && !target.diagnosis.survey.is_sliced() {
                sentences.push(message!("why-sliced"));
            }
        }
        // Before the learner has tried anything, a cause would only give the answer away.
        if !is_untouched {
            sentences.extend(
                new_findings(diagnosis, target).next().map(|finding| finding.message.clone()),
            );
            match self.sole_culprit(attempt, target)? {
                Some(control) => {
                    sentences.push(message!("judged-one-left", name = control.label()))
                }
                None => sentences.extend(self.stray_switches(&run.sketch, target)),
            }
        }
        Ok(sentences)
    }

    /// Whether an edit has taken away a draw. In a teacher's sketch, that may be the solution.
    fn has_lost_a_draw(&self, attempt: &Attempt, run: &Run, target: &Target) -> bool {
        let draws = |sketch: &Sketch| sketch.made().filter(|(_, call)| call.is_draw()).count();
        let has_fewer_than =
            |settings| draws(&run.sketch) < draws(&self.step.setup.sketch(settings, self.size));
        has_fewer_than(&attempt.settings)
            && (!self.step.setup.is_a_sketch() || has_fewer_than(&target.settings))
    }

    /// A setting can change and leave the calls as they were.
    fn is_untouched(&self, attempt: &Attempt, run: &Run) -> bool {
        attempt.settings.draws_as(&self.step.settings)
            && run.sketch.is_same_as(&self.step.setup.sketch(&self.step.settings, self.size))
    }

    /// The control that would make the attempt right if it alone were as the solution has it. In a
    /// repair, finding that control is the task, so only one that the learner has moved is named.
    fn sole_culprit(
        &mut self,
        attempt: &Attempt,
        target: &Target,
    ) -> Result<Option<Control>, DeviceError> {
        let rows = SETTINGS.iter().filter(|row| !row.only_looks() && row.key != "sketch");
        for control in rows.flat_map(Control::all_of) {
            let is_moved = !control.agrees(&attempt.settings, &self.step.settings);
            if !control.agrees(&attempt.settings, &target.settings)
                && (is_moved || self.exercise.task == Task::Match)
            {
                let mut cured = attempt.settings.clone();
                control.copy(&target.settings, &mut cured);
                if !control.is_matrix()
                    && self.first_difference(&cured, attempt.calls, target)?.is_none()
                {
                    return Ok(Some(control));
                }
            }
        }
        Ok(None)
    }

    /// Of the two switches, those that the learner has turned away from how the target has them.
    fn stray_switches(&self, attempt: &Sketch, target: &Target) -> Vec<String> {
        let [start, solution] = [&self.step.settings, &target.settings]
            .map(|settings| self.step.setup.sketch(settings, self.size));
        let is_stray = |name: &Enum| {
            attempt.has_on(*name) != solution.has_on(*name)
                && start.has_on(*name) == solution.has_on(*name)
        };
        let stray = [Enum::CULL_FACE, Enum::DEPTH_TEST].into_iter().filter(is_stray);
        stray.map(|name| message!("judged-switch", name, on = attempt.has_on(name))).collect()
    }

    fn view_in_words(&self, view: usize) -> String {
        self.step.with(&self.exercise.views[view - 1]).changes_in_words(&self.step.settings)
    }

    fn target(&mut self) -> Result<Target, DeviceError> {
        let (step, size, settings) =
            (self.step, self.size, self.step.with(&self.exercise.solution));
        let mut pictures = Vec::new();
        for view in self.views(&settings) {
            pictures.push(self.picture(step.setup.sketch(&view, size))?);
        }
        let run = Run::new(step.setup.sketch(&settings, size).into(), self.device);
        let diagnosis = Diagnosis::of(&run, Some(&settings), self.device)?;
        Ok(Target { settings, pictures, diagnosis })
    }

    /// With the number of the view, of which the first is the picture as it is.
    fn first_difference(
        &mut self,
        settings: &Settings,
        calls: &dyn Fn(&Settings) -> Sketch,
        target: &Target,
    ) -> Result<Option<(usize, Difference)>, DeviceError> {
        for (number, view) in self.views(settings).iter().enumerate() {
            let difference =
                Difference::between(&self.picture(calls(view))?, &target.pictures[number]);
            if difference.share() > self.exercise.within {
                return Ok(Some((number, difference)));
            }
        }
        Ok(None)
    }

    fn views(&self, settings: &Settings) -> Vec<Settings> {
        let mut views = vec![settings.clone(); 1 + self.exercise.views.len()];
        for (view, query) in views[1..].iter_mut().zip(&self.exercise.views) {
            view.apply_query(query);
        }
        views
    }

    fn run(&mut self, attempt: &Attempt, settings: &Settings) -> Run {
        Run::new((attempt.calls)(settings).into(), self.device)
    }

    fn picture(&mut self, sketch: Sketch) -> Result<Picture, DeviceError> {
        let run = Run::new(sketch.into(), self.device);
        self.device.picture(run.sketch.size, &run.trace.commands)
    }
}

/// What the target shares is no fault of the attempt.
fn new_findings<'a>(
    attempt: &'a Diagnosis,
    target: &'a Target,
) -> impl Iterator<Item = &'a Finding> {
    let is_shared = |cause| target.diagnosis.findings.iter().any(|finding| finding.cause == cause);
    attempt.findings.iter().filter(move |finding| !is_shared(finding.cause))
}

fn spoils_pixels(finding: &Finding) -> bool {
    matches!(finding.cause, Cause::ZFighting | Cause::DepthRejected | Cause::DrawOrder)
}
