//! Answering an exercise, and what came of the last answer.

use std::rc::Rc;

use super::work::{Piece, Version};
use super::{Inspector, Pace, Session};
use crate::explain::judge::{Attempt, Judge, Judgement, Verdict};
use crate::gl::Sketch;
use crate::lesson::{Place, Task};

/// A judgement, and the calls and the choice that it is of.
pub(super) type Judged = (Rc<Sketch>, Option<usize>, Rc<Judgement>);

impl Session {
    /// A step is done once it has been seen or, if it is an exercise, solved.
    pub fn is_done(&self, place: Place) -> bool {
        let (progress, path) = (&self.work.progress, self.course.path(place));
        match self.course.step(place).exercise {
            Some(_) => progress.solved.contains(&path),
            None => progress.seen.contains(&path),
        }
    }

    pub fn is_finished(&self, lesson: usize) -> bool {
        let mut steps = 0..self.course.lessons()[lesson].steps.len();
        steps.all(|step| self.is_done(Place { lesson, step }))
    }

    /// The position of the answer that is chosen in a prediction.
    pub fn chosen(&self) -> Option<usize> {
        let choice = self.step_work()?.now.choice.as_ref()?;
        self.step()?.exercise.as_ref()?.answers.iter().position(|answer| answer.query == *choice)
    }

    /// Whether the learner has changed an answer that was right, and so can go back to it.
    pub fn has_left_a_right_answer(&self) -> bool {
        self.step_work()
            .is_some_and(|work| work.solved.as_ref().is_some_and(|solved| *solved != work.now))
    }

    /// What Check last said, for as long as the calls stay as they were.
    pub fn judgement(&mut self) -> Option<Rc<Judgement>> {
        let (sketch, chosen) = (self.sketch(), self.chosen());
        // A reply to a choice holds whatever the sliders do afterwards.
        self.judged.take_if(|(of, choice, _)| {
            *choice != chosen || (chosen.is_none() && !Rc::ptr_eq(of, &sketch))
        });
        self.judged.as_ref().map(|(.., judgement)| judgement.clone())
    }

    /// The picture then moves on to what was to be predicted.
    pub(super) fn choose(&mut self, position: usize) {
        let Some(step) = self.step() else { return };
        let Some(exercise) = &step.exercise else { return };
        let choice = exercise.answers.get(position).map(|answer| answer.query.clone());
        let (shown, _) =
            self.version().with_settings(step, &step.with(&exercise.solution), self.size);
        self.commit_version(Version { choice, lasts: true, ..shown }, self.pace());
    }

    pub(super) fn apply_solution(&mut self) {
        let Some(step) = self.step() else { return };
        let Some(exercise) = &step.exercise else { return };
        let query = step.with(&exercise.solution).query_from(&step.settings);
        self.start_again_from(Version { query, lasts: true, ..Version::default() }, Pace::InTime);
    }

    pub(super) fn restore_solved(&mut self) {
        if let Some(solved) = self.step_work().and_then(|work| work.solved.clone()) {
            self.start_again_from(solved, Pace::Allowed);
            self.set_aside_misfits();
        }
    }

    fn mark_solved(&mut self, is_a_prediction: bool) {
        let path = self.path();
        if let Some(work) =
            self.work.steps.get_mut(&path).filter(|work| work.now.lasts && !is_a_prediction)
        {
            work.solved = Some(work.now.clone());
            self.unstored.insert(Piece::Step(path.clone()));
        }
        self.work.progress.solved.insert(path);
        self.unstored.insert(Piece::Progress);
    }
}

impl Inspector<'_> {
    /// Judges the open exercise as it stands, and ticks it off if it is right.
    pub fn check(&mut self) {
        let session = &mut *self.session;
        let (course, version, sketch) =
            (session.course.clone(), session.version(), session.sketch());
        let Some(step) = session.place().map(|place| course.step(place)) else { return };
        let Some(exercise) = &step.exercise else { return };
        let size = session.size;
        let mut judge = Judge { step, exercise, size, device: self.device };
        let judgement = match (exercise.task, session.chosen()) {
            (Task::Predict, Some(position)) => judge.choice(position),
            (Task::Predict, None) => return,
            _ if session.is_waiting() => return,
            _ => judge.attempt(&Attempt {
                settings: session.settings.clone(),
                calls: &|settings| version.sketch_under(step, settings, size),
            }),
        };
        let judgement = judgement
            .unwrap_or_else(|error| Judgement::from(Verdict::Wrong(vec![error.to_string()])));
        if judgement.verdict == Verdict::Right {
            session.mark_solved(exercise.task == Task::Predict);
        }
        session.judged = Some((sketch, session.chosen(), Rc::new(judgement)));
    }
}
