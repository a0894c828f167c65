//! Where the learner is, which steps they have seen, and how their exercises stand.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Session;
use super::store::{FORMAT, Store};
use crate::lesson::{Place, Task};
use crate::message;
use crate::words::Locale;

pub const FILE: &str = "progress.json";

/// Steps are named `LESSON/STEP`, for this course and any other.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Progress {
    format: u64,
    /// The part of a link after `#`.
    pub place: String,
    seen: BTreeSet<String>,
    #[serde(default)]
    solved: BTreeSet<String>,
    /// How each exercise was left, as a query.
    #[serde(default)]
    pub answers: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<Locale>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub zoom: Option<f32>,
}

impl Progress {
    pub fn load(store: &mut Store) -> Self {
        let stored =
            store.load(FILE, |text| serde_json::from_str(text).map_err(|error| error.to_string()));
        Progress { format: FORMAT, ..stored.unwrap_or_default() }
    }

    /// Adds what is in `other`. Its answers win, except over those changed here since `base`.
    fn merge(&mut self, mut other: Progress, base: &Progress) {
        other.answers.retain(|step, _| self.answers.get(step) == base.answers.get(step));
        self.answers.extend(other.answers);
        self.language = self.language.or(other.language);
        self.seen.extend(other.seen);
        self.solved.extend(other.solved);
    }
}

impl Session {
    /// A step is done once it has been seen or, if it is an exercise, solved.
    pub fn is_done(&self, place: Place) -> bool {
        let is_exercise = self.course.step(place).exercise.is_some();
        if is_exercise { &self.progress.solved } else { &self.progress.seen }
            .contains(&self.course.path(place))
    }

    pub fn mark_solved(&mut self) {
        self.progress.solved.extend(self.place().map(|place| self.course.path(place)));
    }

    /// Notes where the learner is, and what they have made of it.
    pub(super) fn note_progress(&mut self) {
        self.progress.place = self.link();
        let Some(place) = self.place() else { return };
        let (path, step) = (self.course.path(place), self.course.step(place));
        let query = self.settings.query_from(&step.settings);
        let takes_an_answer =
            step.exercise.as_ref().is_some_and(|exercise| exercise.task != Task::Predict);
        if takes_an_answer
            && self.answer_noted.replace(query.clone()).is_some_and(|before| before != query)
        {
            self.progress.answers.insert(path.clone(), query);
        }
        self.progress.seen.insert(path);
    }

    pub(super) fn store_progress(&mut self) {
        self.note_progress();
        if self.progress == self.stored_progress {
            return;
        }
        let is_done = self.store.save(FILE, |theirs, storage| {
            match theirs.map(serde_json::from_str::<Progress>) {
                Some(Ok(theirs)) => self.progress.merge(theirs, &self.stored_progress),
                Some(_) => _ = storage.set_aside(FILE)?,
                None => {}
            }
            Ok(Some(serde_json::to_string_pretty(&self.progress)?))
        });
        if is_done {
            self.stored_progress = self.progress.clone();
        }
    }

    /// To carry to another machine or browser.
    pub fn progress_file(&mut self) -> Vec<u8> {
        self.note_progress();
        serde_json::to_vec_pretty(&self.progress).unwrap_or_default()
    }

    /// Adds a carried file to what is here, and says whether it was one.
    pub(super) fn take_in_progress(&mut self, name: &str, bytes: &[u8]) -> bool {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let Ok(carried) = serde_json::from_slice::<Progress>(bytes) else { return false };
        if carried.format > FORMAT {
            self.notices.push(message!("stored-newer", name));
        } else {
            self.notices.push(message!(
                "progress-taken-in",
                seen = carried.seen.len(),
                solved = carried.solved.len()
            ));
            self.progress.merge(carried, &Progress::default());
        }
        true
    }
}
