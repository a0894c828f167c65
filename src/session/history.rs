//! Undo and redo, for one step or one sketch.

use std::collections::VecDeque;
use std::rc::Rc;

use ahash::HashSet;

use super::pace::Pace;
use super::work::{SetAside, Version};
use crate::gl::{Call, Data, Sketch};

const MOST_STEPS: usize = 1000;
const MOST_BYTES: usize = 128 << 20;

/// How a step or a sketch stood at some moment.
#[derive(Clone)]
pub enum Snapshot {
    Step(Version, Pace),
    Sketch(Rc<Sketch>, Pace),
}

/// Something to go back or forward to.
pub struct Moment {
    pub snapshot: Snapshot,
    /// What was on the shelf then, and came off it in the move away.
    pub shelved: Option<SetAside>,
}

#[derive(Default)]
pub struct History {
    /// Each with the bytes that only it holds.
    undo: VecDeque<(Moment, usize)>,
    redo: Vec<Moment>,
}

impl From<Snapshot> for Moment {
    fn from(snapshot: Snapshot) -> Moment {
        Moment { snapshot, shelved: None }
    }
}

impl History {
    /// Notes that an action has turned `before` into `after`.
    pub fn record(&mut self, before: impl Into<Moment>, after: &Snapshot) {
        self.redo.clear();
        self.push(before.into(), after);
    }

    fn push(&mut self, before: Moment, after: &Snapshot) {
        let bytes = before.snapshot.bytes_beside(Some(after));
        self.undo.push_back((before, bytes));
        // The last action can always be undone, however large it is.
        let earlier_bytes = |undo: &VecDeque<(Moment, usize)>| -> usize {
            undo.iter().rev().skip(1).map(|(_, bytes)| bytes).sum()
        };
        while self.undo.len() > MOST_STEPS || earlier_bytes(&self.undo) > MOST_BYTES {
            self.undo.pop_front();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Gives what to go back to. `leave` is told of that, and gives what is left for it.
    pub fn undo(&mut self, leave: impl FnOnce(&Snapshot) -> Moment) -> Option<Moment> {
        let (before, _) = self.undo.pop_back()?;
        self.redo.push(leave(&before.snapshot));
        Some(before)
    }

    pub fn redo(&mut self, leave: impl FnOnce(&Snapshot) -> Moment) -> Option<Moment> {
        let after = self.redo.pop()?;
        self.push(leave(&after.snapshot), &after.snapshot);
        Some(after)
    }
}

impl Snapshot {
    fn calls(&self) -> Vec<&Call> {
        match self {
            Snapshot::Step(version, _) => version.calls().collect(),
            Snapshot::Sketch(sketch, _) => sketch.calls.iter().map(|tagged| &tagged.call).collect(),
        }
    }

    /// Roughly the memory that it holds and does not share with `other`.
    pub fn bytes_beside(&self, other: Option<&Snapshot>) -> usize {
        let payload = |call: &&Call| match call {
            Call::ShaderSource { source, .. } => Some((source.as_ptr().addr(), source.len())),
            _ => match call.data()? {
                Data::Array(_, bytes) => Some((bytes.as_ptr().addr(), bytes.len())),
                Data::Size(_) => None,
            },
        };
        let (ours, theirs) = (self.calls(), other.map(Snapshot::calls).unwrap_or_default());
        let shared: HashSet<usize> =
            theirs.iter().filter_map(payload).map(|(address, _)| address).collect();
        let own = ours.iter().filter_map(payload).filter(|(address, _)| !shared.contains(address));
        ours.len() * size_of::<Call>() + own.map(|(_, length)| length).sum::<usize>()
    }
}
