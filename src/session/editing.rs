//! Changing the open step or sketch. Every change goes through `commit`, so each can be undone.

use std::rc::Rc;

use super::history::{History, Moment, Snapshot};
use super::listing::Listing;
use super::work::{Piece, Reason, SetAside, StepWork, Version};
use super::{Pace, Session, Spot, patch};
use crate::gl::{Call, Edit, Enum, Sketch, glsl};
use crate::lesson::{Step, Task};
use crate::math::Vec2;
use crate::message;
use crate::scene::Settings;

/// What a change of settings did to the edits.
#[derive(Default)]
pub(super) struct Upshot {
    /// The setting changed the very thing that one of them had replaced.
    pub edit_gave_way: bool,
    /// It would have changed lines of a shader that the learner has changed too.
    pub shader_stayed: bool,
}

impl Version {
    /// The same work under other settings.
    pub(super) fn with_settings(
        &self,
        step: &Step,
        settings: &Settings,
        size: Vec2,
    ) -> (Version, Upshot) {
        let before = step.with(&self.query);
        let mut version = Version { query: settings.query_from(&step.settings), ..self.clone() };
        let mut upshot = Upshot::default();
        if settings.draws_as(&before) {
            return (version, upshot);
        }
        let takes_an_answer =
            step.exercise.as_ref().is_some_and(|exercise| exercise.task != Task::Predict);
        version.lasts |= takes_an_answer || settings.given != before.given;
        if !version.patches.is_empty() {
            let (old, new) = (Listing::of(step, &before, size), Listing::of(step, settings, size));
            let patches = &mut version.patches;
            patch::keep_places(patches, &old, &new);
            upshot.shader_stayed = !patch::merge_shaders(patches, &old, &new);
            upshot.edit_gave_way = patch::drop_superseded(patches, &old, &new);
            upshot.edit_gave_way |= patch::drop_misfits(patches, &new);
        }
        (version, upshot)
    }

    /// The same work after one more edit. What a setting can say becomes that setting, so that its
    /// slider follows and a link holds it.
    pub(super) fn with_edit(&self, step: &Step, edit: &Edit, size: Vec2) -> Version {
        let settings = step.with(&self.query);
        let base = Listing::of(step, &settings, size);
        let mut edited = patch::apply(&self.patches, &base);
        edited.apply(edit);
        if let Edit::Replace(_, call) | Edit::Insert(_, call) = edit {
            let mut guess = settings.clone();
            guess.adopt(call);
            if guess != settings {
                let (version, _) = self.with_settings(step, &guess, size);
                if version.sketch(step, size).is_same_as(&edited.sketch) {
                    return Version { lasts: true, ..version };
                }
            }
        }
        Version { patches: patch::between(&base, &edited), lasts: true, ..self.clone() }
    }

    /// The calls that it makes.
    pub fn sketch(&self, step: &Step, size: Vec2) -> Sketch {
        let settings = step.with(&self.query);
        if self.patches.is_empty() {
            return step.setup.sketch(&settings, size);
        }
        patch::apply(&self.patches, &Listing::of(step, &settings, size)).sketch
    }

    /// The calls that it would make under other settings, with no edit giving way to them.
    pub fn sketch_under(&self, step: &Step, settings: &Settings, size: Vec2) -> Sketch {
        let old = Listing::of(step, &step.with(&self.query), size);
        let (new, mut patches) = (Listing::of(step, settings, size), self.patches.clone());
        patch::keep_places(&mut patches, &old, &new);
        patch::apply(&patches, &new).sketch
    }
}

impl Session {
    pub(super) fn set(&mut self, query: &str) {
        let mut settings = self.settings.clone();
        settings.apply_query(query);
        let Some(step) = self.step() else {
            self.settings = settings; // they are only ways of looking at a sketch
            return;
        };
        let before = self.version();
        let (version, upshot) = before.with_settings(step, &settings, self.size);
        if upshot.edit_gave_way {
            self.set_aside(self.path(), before, Reason::Setting);
        }
        if upshot.shader_stayed {
            self.notify(message!("shader-stayed"));
        }
        let calls_before = self.selection.call.map(|_| self.sketch());
        // A shader's time grows with the pixels that it covers, and any slider may change those.
        let is_timed_again = version.has_own_shader() && !settings.draws_as(&self.settings);
        let pace = if is_timed_again { self.pace().after_an_edit() } else { self.pace() };
        self.commit_version(version, pace);
        if let Some(calls_before) = calls_before {
            self.keep_the_selected_call(&calls_before);
        }
    }

    pub(super) fn toggle(&mut self, capability: Enum) {
        let on = !self.sketch().has_on(capability);
        let is_edited = self.version().patches.iter().any(|patch| {
            let function = patch.call().map(Call::function);
            let function = function.as_deref().or(patch.id().map(|id| id.function.as_str()));
            matches!(function, Some("enable" | "disable"))
        });
        if self.step().is_none() || is_edited {
            let edits = self.sketch().edits_to_switch(capability, on);
            self.edit(&edits);
        } else if capability == Enum::CULL_FACE {
            self.set(&format!("cull_face={on}"));
        } else {
            self.set(&format!("depth_test={on}"));
        }
    }

    pub(super) fn edit(&mut self, edits: &[Edit]) {
        let is_resized = edits.iter().any(|edit| matches!(edit, Edit::Resize(_)));
        let pace = match self.pace() {
            Pace::Unproven => Pace::Unproven,
            _ if is_resized => Pace::New,
            pace => pace.after_an_edit(),
        };
        match self.step() {
            Some(step) => {
                let edited = |version: Version, edit| version.with_edit(step, edit, self.size);
                self.commit_version(edits.iter().fold(self.version(), edited), pace);
            }
            None => {
                let sketch = self.sketch().edited(edits);
                self.commit(Snapshot::Sketch(Rc::new(sketch), pace));
            }
        }
        // A shader that never ends would leave no later chance to keep its text.
        let may_run_a_shader = |edit: &Edit| {
            matches!(edit, Edit::Replace(_, Call::ShaderSource { .. }) | Edit::Switch(..))
        };
        if edits.iter().any(may_run_a_shader) && has_a_loop(&self.sketch()) {
            self.save();
        }
    }

    pub(super) fn reset(&mut self) {
        self.start_again_from(Version::default(), Pace::InTime);
    }

    /// Undo lasts only until the app closes, so anything that the learner typed is kept on the shelf.
    pub(super) fn start_again_from(&mut self, version: Version, pace: Pace) {
        let Some((step, work)) = self.step().zip(self.step_work()) else {
            return self.commit_version(version, pace);
        };
        let holds_typing = self.has_edits() || self.settings.given != step.settings.given;
        if holds_typing && work.now != version && Some(&work.now) != work.solved.as_ref() {
            let (step, version) = (self.path(), self.version());
            self.shelve(SetAside { step, version, reason: Reason::Reset });
        }
        self.commit_version(version, pace);
    }

    pub(super) fn undo(&mut self) {
        let mut history = self.histories.remove(&self.piece()).unwrap_or_default();
        let before = history.undo(|before| self.leave_for(before));
        self.return_to(before, history);
    }

    pub(super) fn redo(&mut self) {
        let mut history = self.histories.remove(&self.piece()).unwrap_or_default();
        let after = history.redo(|after| self.leave_for(after));
        self.return_to(after, history);
    }

    fn leave_for(&mut self, next: &Snapshot) -> Moment {
        Moment { snapshot: self.snapshot(), shelved: self.take_off_the_shelf(next) }
    }

    fn return_to(&mut self, moment: Option<Moment>, history: History) {
        self.histories.insert(self.piece(), history);
        let Some(Moment { snapshot, shelved }) = moment else { return };
        if let Some(version) = shelved {
            self.shelve(version);
        }
        self.install(snapshot);
        self.set_aside_misfits(); // the course may have changed since
    }

    /// Commits a version that has come off the shelf. Undo puts it on again.
    pub(super) fn commit_from_the_shelf(&mut self, kept: SetAside, pace: Pace) {
        let after = Snapshot::Step(kept.version.clone(), pace);
        let before = Moment { snapshot: self.snapshot(), shelved: Some(kept) };
        self.histories.entry(self.piece()).or_default().record(before, &after);
        self.install(after);
    }

    pub(super) fn commit_version(&mut self, version: Version, pace: Pace) {
        if self.step().is_some() && version != self.version() {
            self.commit(Snapshot::Step(version, pace));
        }
    }

    fn commit(&mut self, after: Snapshot) {
        if !self.is_gesture_recorded {
            let before = self.snapshot();
            self.histories.entry(self.piece()).or_default().record(before, &after);
            self.is_gesture_recorded = self.gesture.is_some();
        }
        self.install(after);
    }

    pub(super) fn snapshot(&self) -> Snapshot {
        match self.sketch_work() {
            Some(work) => Snapshot::Sketch(work.sketch.clone(), work.pace),
            None => Snapshot::Step(self.version(), self.pace()),
        }
    }

    fn install(&mut self, snapshot: Snapshot) {
        match (snapshot, self.spot) {
            (Snapshot::Step(now, pace), Spot::Step(place)) => {
                let work: &mut StepWork =
                    self.work.steps.entry(self.course.path(place)).or_default();
                if work.now.lasts || now.lasts {
                    self.unstored.insert(Piece::Step(self.course.path(place)));
                }
                (work.now, work.pace) = (now, pace);
            }
            (Snapshot::Sketch(sketch, pace), Spot::Sandbox(number)) => {
                if let Some(work) = self.work.sketches.get_mut(&number) {
                    (work.sketch, work.pace, work.unsaved) = (sketch, pace, true);
                    self.unstored.insert(Piece::Sketch(number));
                }
            }
            _ => {}
        }
        self.catch_up();
    }

    /// Brings the settings into line with the work, after anything has changed that.
    pub(super) fn catch_up(&mut self) {
        let Some(step) = self.step() else { return };
        let settings = step.with(&self.version().query);
        let point = std::mem::replace(&mut self.settings, settings).point;
        if point != self.settings.point {
            self.follow_point();
        }
    }
}

pub(super) fn has_a_loop(sketch: &Sketch) -> bool {
    sketch.made().any(|(_, call)| is_a_shader_with_a_loop(call))
}

pub(super) fn is_a_shader_with_a_loop(call: &Call) -> bool {
    matches!(call, Call::ShaderSource { source, .. } if glsl::mentions(source, &["for", "while"]))
}
