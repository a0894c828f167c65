//! A sketch that has been through the model, and how things stood after any one of its calls.

use std::borrow::Cow;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use crate::gl::limits::Limit;
use crate::gl::{self, Command, LinkError, Linked, Linker, ProgramSource, Sketch, State, Trace};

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

    /// The same with nothing put to a GPU, not even a shader to compile. It draws nothing.
    pub fn undrawn(sketch: Rc<Sketch>) -> Run {
        struct NoLinker;
        impl Linker for NoLinker {
            fn link(&mut self, _: &ProgramSource) -> Result<Arc<Linked>, LinkError> {
                Err(LinkError { stage: None, line: None, log: String::new() })
            }
        }
        let run = Run::new(sketch, &mut NoLinker);
        Run { trace: run.trace.only_links(), ..run }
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

/// A value that is worked out again when the run or its key changes.
pub struct PerRun<K, V>(Option<(Rc<Run>, K, V)>);

impl<K, V> Default for PerRun<K, V> {
    fn default() -> Self {
        PerRun(None)
    }
}

impl<K: PartialEq, V> PerRun<K, V> {
    pub fn is_for(&self, run: &Rc<Run>) -> bool {
        self.0.as_ref().is_some_and(|(old_run, ..)| Rc::ptr_eq(old_run, run))
    }

    pub fn get(&mut self, run: &Rc<Run>, key: K, work_out: impl FnOnce() -> V) -> &mut V {
        self.0.take_if(|(old_run, old_key, _)| !Rc::ptr_eq(old_run, run) || *old_key != key);
        &mut self.0.get_or_insert_with(|| (run.clone(), key, work_out())).2
    }
}
