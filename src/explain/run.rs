//! A sketch that has been through the model, and how things stood after any one of its calls.

use std::borrow::Cow;
use std::cell::RefCell;
use std::rc::Rc;

use crate::gl::limits::Limit;
use crate::gl::{self, Command, Linker, Sketch, State, Trace};

/// The state is kept at this many places, so that reaching any call replays only a few.
const CHECKPOINTS: usize = 32;

pub struct Run {
    pub sketch: Rc<Sketch>,
    /// Empty if the sketch was refused.
    pub trace: Trace,
    pub refused: Option<Limit>,
    checkpoints: RefCell<Vec<State>>,
}

/// A moment in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    /// The last call that has been made.
    pub call: usize,
    /// If that call is a draw, how many of its triangles, lines or points are done.
    pub primitives: Option<usize>,
}

impl Run {
    pub fn new(sketch: Rc<Sketch>, linker: &mut dyn Linker) -> Run {
        let (trace, refused) = gl::run(&sketch, linker)
            .map_or_else(|limit| (Trace::default(), Some(limit)), |trace| (trace, None));
        Run { sketch, trace, refused, checkpoints: RefCell::default() }
    }

    /// The state once the first `calls` calls have been made.
    pub fn state_after(&self, calls: usize) -> State {
        let calls = if self.refused.is_some() { 0 } else { calls.min(self.sketch.calls.len()) };
        let interval = self.sketch.calls.len().div_ceil(CHECKPOINTS).max(256);
        let mut kept = self.checkpoints.borrow_mut();
        while kept.len() <= calls / interval {
            let mut state = kept.last().cloned().unwrap_or_else(|| State::new(self.sketch.size));
            let end = kept.len() * interval;
            self.trace.replay(&self.sketch, end.saturating_sub(interval)..end, &mut state);
            kept.push(state);
        }
        let mut state = kept[calls / interval].clone();
        self.trace.replay(&self.sketch, calls - calls % interval..calls, &mut state);
        state
    }

    /// The clears and draws up to a moment, or all of them.
    pub fn commands(&self, stop: Option<Stop>) -> Cow<'_, [Command]> {
        let all = &self.trace.commands;
        let Some(Stop { call, primitives }) = stop else { return all.into() };
        let done = &all[..all.partition_point(|command| command.call() <= call)];
        match (done.split_last(), primitives) {
            (Some((Command::Draw(draw), before)), Some(primitives)) if draw.call == call => {
                [before, &[Command::Draw(draw.up_to(primitives))]].concat().into()
            }
            _ => done.into(),
        }
    }
}
