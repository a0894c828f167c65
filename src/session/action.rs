//! The one way to change a session.

use super::{Session, Spot};
use crate::gl::{Edit, Enum, Sketch};

/// Something that the learner does.
#[derive(Clone, Debug)]
pub enum Action {
    /// A step opens as it was left if it holds an answer or an edit, and otherwise as it starts.
    Go(Spot),
    Next,
    Back,
    /// Opens the nearest place to a link, and says what had to be ignored.
    Follow(String),
    /// Opens a link, a sketch or progress. Other text is far likelier to be a slip.
    Paste(String),
    /// Opens a sketch or a progress file. One that cannot be used changes nothing.
    OpenFile {
        name: String,
        bytes: Vec<u8>,
    },

    /// Changes settings, by a query such as `fov=60&near=1`.
    Set(String),
    /// Turns `CULL_FACE` or `DEPTH_TEST` on or off.
    Toggle(Enum),
    Edit(Vec<Edit>),
    /// Gives a step its own settings and calls again.
    Reset,
    Undo,
    Redo,
    /// Draws calls that are waiting because they might be slow.
    DrawAnyway,

    /// Chooses the answer at this position in a prediction.
    Choose(usize),
    ApplySolution,
    /// Goes back to the answer that was last judged right.
    RestoreSolved,

    AddSketch {
        name: String,
        sketch: Sketch,
    },
    NewSketch,
    /// Opens the calls on screen as a sketch of their own.
    CopyToSandbox,
    /// Removes the open sketch from the sandbox, for good.
    CloseSketch,
    /// The file that was offered under one name has been written under another, or the same.
    Saved {
        offered: String,
        written: String,
    },

    /// Puts the version at this position among those set aside back in its step or, if that has
    /// gone, in the step that is open.
    PutBack(usize),
    Discard(usize),
    /// Takes in the work that the offer at this position holds.
    Accept(usize),
    Decline(usize),
}

/// Names a drag, a held key or a burst of typing. Any number will do that differs between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gesture(pub u64);

impl Session {
    /// One press of Undo takes back the whole of it.
    pub fn apply(&mut self, action: Action) {
        self.rest();
        self.perform(action);
    }

    /// Until the next [`Session::rest`], a run of actions in one gesture is undone as one.
    pub fn apply_during(&mut self, gesture: Gesture, action: Action) {
        if self.gesture != Some(gesture) {
            self.rest();
            self.gesture = Some(gesture);
        }
        self.perform(action);
    }

    /// Ends any gesture.
    pub fn rest(&mut self) {
        (self.gesture, self.is_gesture_recorded) = (None, false);
    }

    fn perform(&mut self, action: Action) {
        match action {
            Action::Go(spot) => self.go(spot),
            Action::Next => self.next(),
            Action::Back => self.back(),
            Action::Follow(link) => self.follow(&link),
            Action::Paste(text) => self.paste(&text),
            Action::OpenFile { name, bytes } => self.open_file(&name, &bytes),

            Action::Set(query) => self.set(&query),
            Action::Toggle(capability) => self.toggle(capability),
            Action::Edit(edits) => self.edit(&edits),
            Action::Reset => self.reset(),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::DrawAnyway => self.draw_anyway(),

            Action::Choose(position) => self.choose(position),
            Action::ApplySolution => self.apply_solution(),
            Action::RestoreSolved => self.restore_solved(),

            Action::AddSketch { name, sketch } => self.add_sketch(&name, sketch),
            Action::NewSketch => self.new_sketch(),
            Action::CopyToSandbox => self.copy_to_sandbox(),
            Action::CloseSketch => self.close_sketch(),
            Action::Saved { offered, written } => self.saved(&offered, &written),

            Action::PutBack(position) => self.put_back(position),
            Action::Discard(position) => _ = self.discard(position),
            Action::Accept(position) => self.accept(position),
            Action::Decline(position) => self.decline(position),
        }
    }
}
