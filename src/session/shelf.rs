//! Versions of a step that had to make way. They are shown, and never dropped unasked.

use ahash::HashSet;

use super::history::Snapshot;
use super::listing::Listing;
use super::work::{Piece, Reason, SetAside, Version};
use super::{Pace, Session, Spot, editing, patch};
use crate::gl::Call;
use crate::lesson::word;
use crate::message;

impl Session {
    pub fn shelf(&self) -> &[SetAside] {
        &self.work.set_aside
    }

    /// A step's title or, if the course no longer has it, its name in links.
    pub fn title_of(&self, path: &str) -> String {
        self.course.find(path).map_or(path, |place| &self.course.step(place).text.title).to_owned()
    }

    /// The lines of a shader that are in none of that step's own.
    pub fn lines_of_ones_own<'a>(&self, path: &str, source: &'a str) -> Vec<&'a str> {
        let step = self.course.step(self.course.find(path).unwrap_or(self.last_step));
        let calls = step.setup.sketch(&step.settings, self.size).calls;
        let mut given = HashSet::default();
        for tagged in &calls {
            if let Call::ShaderSource { source, .. } = &tagged.call {
                given.extend(source.lines().map(str::trim));
            }
        }
        source.lines().map(str::trim).filter(|line| !given.contains(line)).collect()
    }

    /// Keeps the version, and tells the learner.
    pub(super) fn set_aside(&mut self, step: String, version: Version, reason: Reason) {
        let why = message!(format!("aside-{}", word(reason)));
        self.notify(message!("aside-notice", step = self.title_of(&step), why));
        self.shelf_has_news = true;
        self.shelve(SetAside { step, version, reason });
    }

    pub(super) fn shelve(&mut self, new: SetAside) {
        let fingerprint = new.fingerprint();
        if !self.work.set_aside.iter().any(|known| known.fingerprint() == fingerprint) {
            self.work.set_aside.push(new);
        }
        // Even if it is known here, since another window may have taken it off.
        self.unstored.insert(Piece::SetAside(fingerprint));
    }

    /// A version that Undo or Redo brings back is no longer set aside.
    pub(super) fn take_off_the_shelf(&mut self, snapshot: &Snapshot) -> Option<SetAside> {
        let (Snapshot::Step(version, _), path) = (snapshot, self.path()) else { return None };
        let is_it = |known: &SetAside| known.step == path && known.version == *version;
        self.discard(self.work.set_aside.iter().position(is_it)?)
    }

    /// Sets aside whatever the course, as it now is, has no place for.
    pub(super) fn set_aside_misfits(&mut self) {
        let course = self.course.clone();
        for (path, mut work) in std::mem::take(&mut self.work.steps) {
            let Some(place) = course.find(&path) else {
                for version in
                    [work.now].into_iter().chain(work.solved).filter(|version| version.lasts)
                {
                    self.set_aside(path.clone(), version, Reason::Gone);
                }
                self.unstored.insert(Piece::Step(path));
                continue;
            };
            if !work.now.patches.is_empty() {
                let (step, whole) = (course.step(place), work.now.clone());
                let base = Listing::of(step, &step.with(&whole.query), self.size);
                if patch::drop_misfits(&mut work.now.patches, &base) {
                    self.set_aside(path.clone(), whole, Reason::Misfit);
                    self.unstored.insert(Piece::Step(path.clone()));
                }
            }
            self.work.steps.insert(path, work);
        }
    }

    pub(super) fn put_back(&mut self, position: usize) {
        let Some(kept) = self.discard(position) else { return };
        self.go(Spot::Step(self.course.find(&kept.step).unwrap_or(self.last_step)));
        let before = self.version();
        if before.lasts && before != kept.version {
            self.set_aside(self.path(), before, Reason::Swapped);
        }
        // Even the small trial might not end.
        let may_not_end = kept.version.calls().any(editing::is_a_shader_with_a_loop);
        self.commit_from_the_shelf(kept, if may_not_end { Pace::Unproven } else { Pace::New });
        self.set_aside_misfits();
    }

    pub(super) fn discard(&mut self, position: usize) -> Option<SetAside> {
        let fingerprint = self.work.set_aside.get(position)?.fingerprint();
        self.unstored.insert(Piece::SetAside(fingerprint));
        Some(self.work.set_aside.remove(position))
    }
}
