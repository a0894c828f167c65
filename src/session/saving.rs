//! Keeping the work in storage, and in step with other windows that share it.
//!
//! Each piece is a text of its own, named `COURSE.PIECE.json`. Before a piece is written it is read
//! again, so a change from another window is always met, and never written over.

use std::io;

use super::history::Snapshot;
use super::store::{News, fingerprint, wrap};
use super::work::{Piece, Progress, Reason, SetAside, SketchWork, StepWork};
use super::{Session, Spot};
use crate::lesson::Course;
use crate::message;

/// Storing more bytes than this takes long enough to be felt, so it waits for a pause.
const QUICK_TO_STORE: usize = 200_000;

/// What a course's work is stored under. One with no id of its own goes by where it is.
pub(super) fn key_of(course: &Course) -> String {
    course.id.clone().unwrap_or_else(|| key_of_location(&course.location))
}

pub(super) fn key_of_location(location: &str) -> String {
    format!("@{}", fingerprint(location))
}

impl Piece {
    pub(super) fn name(&self, course: &str) -> String {
        match self {
            Piece::SetAside(fingerprint) => format!("{course}.aside.{fingerprint}.json"),
            Piece::Step(path) => format!("{course}.step.{}.json", path.replace('/', ".")),
            Piece::Sketch(number) => format!("{course}.sketch.{number}.json"),
            Piece::Progress => format!("{course}.progress.json"),
        }
    }

    /// With the course that it is of.
    pub(super) fn named(name: &str) -> Option<(&str, Piece)> {
        let parts: Vec<&str> = name.strip_suffix(".json")?.split('.').collect();
        let piece = match parts[1..] {
            ["aside", fingerprint] => Piece::SetAside(fingerprint.to_owned()),
            ["step", lesson, step] => Piece::Step(format!("{lesson}/{step}")),
            ["sketch", number] => Piece::Sketch(number.parse().ok()?),
            ["progress"] => Piece::Progress,
            _ => return None,
        };
        Some((parts[0], piece))
    }
}

impl Session {
    /// Notes the open step as seen, and stores whatever is new.
    pub fn save(&mut self) {
        self.note_progress();
        if let Some(storage) = self.store.storage.clone()
            && (!self.unstored.is_empty() || self.preferences.has_changed())
        {
            let outcome = storage.exclusively(&mut || self.write_everything());
            self.store.report(outcome);
        } else {
            self.unstored.clear();
        }
        self.pass_on_notices();
    }

    /// Whether storing what has been edited would take long enough to be felt.
    pub fn is_slow_to_save(&self) -> bool {
        self.unstored.contains(&self.piece()) && self.snapshot().bytes_beside(None) > QUICK_TO_STORE
    }

    /// Takes up whatever other windows have stored since this one last looked.
    pub fn read_other_windows(&mut self) {
        let mut pieces = self.stored_pieces();
        pieces.extend(self.store.known_names().filter_map(|name| self.own_piece(name)));
        for piece in pieces {
            self.read(piece);
        }
        self.after_reading();
    }

    pub(super) fn read_step(&mut self, path: String) {
        self.read(Piece::Step(path));
        self.read(Piece::Progress);
        self.after_reading();
    }

    fn after_reading(&mut self) {
        self.set_aside_misfits();
        self.leave_a_closed_sketch();
        self.catch_up();
        self.pass_on_notices();
    }

    pub(super) fn stored_pieces(&self) -> Vec<Piece> {
        self.store.names().iter().filter_map(|name| self.own_piece(name)).collect()
    }

    fn own_piece(&self, name: &str) -> Option<Piece> {
        Piece::named(name).filter(|(course, _)| *course == self.key).map(|(_, piece)| piece)
    }

    fn pass_on_notices(&mut self) {
        for notice in std::mem::take(&mut self.store.notices) {
            self.notify(notice);
        }
    }

    pub(super) fn note_progress(&mut self) {
        let (link, path) = (self.link(), self.place().map(|_| self.path()));
        let progress = &mut self.work.progress;
        let is_newly_seen = path.is_some_and(|path| progress.seen.insert(path));
        if is_newly_seen || progress.place != link {
            progress.place = link;
            self.unstored.insert(Piece::Progress);
        }
    }

    /// A piece that cannot be stored stays to be tried again, and does not hold up the others.
    fn write_everything(&mut self) -> io::Result<()> {
        for piece in self.unstored.clone() {
            self.read(piece);
        }
        self.catch_up();
        let mut outcome = self.preferences.write(&mut self.store);
        let mut is_shelf_stored = true;
        for piece in self.unstored.clone() {
            let name = piece.name(&self.key);
            let text = self.text_of(&piece);
            // What is stored may be the only copy of a version until its other place is stored too.
            let is_safe = match &piece {
                Piece::SetAside(_) => text.is_some(),
                Piece::Step(_) => is_shelf_stored,
                Piece::Sketch(_) | Piece::Progress => true,
            };
            if is_safe {
                match self.store.write(&name, text) {
                    Ok(()) => _ = self.unstored.remove(&piece),
                    Err(cause) => {
                        is_shelf_stored &= !matches!(piece, Piece::SetAside(_));
                        outcome = Err(cause);
                    }
                }
            }
        }
        outcome?;
        // All that is left is what has come off the shelf, and that is stored in its step by now.
        for piece in self.unstored.clone() {
            self.store.write(&piece.name(&self.key), None)?;
            self.unstored.remove(&piece);
        }
        self.settle()
    }

    /// Work that was taken in is marked so only once it is all stored.
    fn settle(&mut self) -> io::Result<()> {
        if !self.to_settle.is_empty() {
            self.work.progress.settled.extend(std::mem::take(&mut self.to_settle));
            self.unstored.insert(Piece::Progress);
            return self.write_everything();
        }
        Ok(())
    }

    /// `None` if there is nothing to keep.
    fn text_of(&self, piece: &Piece) -> Option<String> {
        match piece {
            Piece::SetAside(fingerprint) => self
                .work
                .set_aside
                .iter()
                .find(|known| known.fingerprint() == *fingerprint)
                .map(wrap),
            Piece::Step(path) => self.work.steps.get(path)?.lasting().as_ref().map(wrap),
            Piece::Sketch(number) => self.work.sketches.get(number).map(wrap),
            Piece::Progress => Some(wrap(&self.work.progress)),
        }
    }

    fn read(&mut self, piece: Piece) {
        let (name, is_changed_here) = (piece.name(&self.key), self.unstored.contains(&piece));
        match piece {
            Piece::Progress => {
                if let News::Written(theirs) = self.store.read::<Progress>(&name) {
                    if self.work.progress.place.is_empty() {
                        self.work.progress.place = theirs.place.clone();
                    }
                    self.work.progress.add(theirs);
                }
            }
            Piece::Step(path) => match self.store.read(&name) {
                News::Nothing => {}
                News::Removed if is_changed_here => {}
                News::Removed => self.adopt_step(path, StepWork::default()),
                News::Written(theirs) if is_changed_here => self.keep_both_steps(path, theirs),
                News::Written(theirs) => self.adopt_step(path, theirs),
            },
            Piece::Sketch(number) => match self.store.read(&name) {
                News::Nothing => {}
                News::Removed if is_changed_here => {}
                News::Removed => _ = self.work.sketches.remove(&number),
                News::Written(theirs) => self.adopt_sketch(number, theirs, is_changed_here),
            },
            Piece::SetAside(fingerprint) => {
                let shelf = &mut self.work.set_aside;
                match self.store.read::<SetAside>(&name) {
                    _ if is_changed_here => {}
                    News::Nothing => {}
                    News::Removed => shelf.retain(|known| known.fingerprint() != fingerprint),
                    News::Written(theirs) => {
                        shelf.retain(|known| known.fingerprint() != fingerprint);
                        shelf.push(theirs);
                    }
                }
            }
        }
    }

    /// Another window has changed a step that this one has not. Undo can take that back.
    fn adopt_step(&mut self, path: String, theirs: StepWork) {
        let ours = self.work.steps.insert(path.clone(), theirs.clone()).unwrap_or_default();
        if ours.now.lasts && ours.now != theirs.now {
            self.notify(message!("changed-elsewhere", name = self.title_of(&path)));
            let [before, after] = [ours, theirs].map(|work| Snapshot::Step(work.now, work.pace));
            self.histories.entry(Piece::Step(path)).or_default().record(before, &after);
        }
    }

    /// Both windows have changed the step. The one that the learner is using keeps its version.
    fn keep_both_steps(&mut self, path: String, theirs: StepWork) {
        let ours = self.work.steps.entry(path.clone()).or_default();
        if !ours.now.lasts && ours.solved.is_none() {
            *ours = theirs;
            return;
        }
        ours.solved = ours.solved.take().or(theirs.solved);
        if theirs.now.lasts && theirs.now != ours.now {
            self.set_aside(path, theirs.now, Reason::Window);
        }
    }

    /// If both windows have changed a sketch, this one's version moves to a new number.
    fn adopt_sketch(&mut self, number: u32, theirs: SketchWork, is_changed_here: bool) {
        let ours = self.work.sketches.insert(number, theirs.clone());
        self.unstored.remove(&Piece::Sketch(number));
        let Some(ours) = ours.filter(|ours| !ours.sketch.is_same_as(&theirs.sketch)) else {
            return;
        };
        if is_changed_here {
            self.notify(message!("sketch-forked", name = ours.name));
            let spare = self.keep_sketch(ours);
            if let Some(history) = self.histories.remove(&Piece::Sketch(number)) {
                self.histories.insert(Piece::Sketch(spare), history);
            }
            if self.spot == Spot::Sandbox(number) {
                self.spot = Spot::Sandbox(spare);
            }
        } else {
            self.notify(message!("changed-elsewhere", name = ours.name));
            let [before, after] =
                [ours, theirs].map(|work| Snapshot::Sketch(work.sketch, work.pace));
            self.histories.entry(Piece::Sketch(number)).or_default().record(before, &after);
        }
    }
}
