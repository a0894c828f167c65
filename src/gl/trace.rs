//! Running a sketch through the model.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::limits::{self, Limit};
use super::{
    Call, Command, Draw, LinkError, Linked, Linker, ProgramSource, Sketch, State, Vertices,
    Violation,
};

/// A call that broke a rule. As in WebGL2, it had no effect.
#[derive(Clone, Debug, PartialEq)]
pub struct Rejection {
    /// Its position in the list.
    pub call: usize,
    pub violation: Violation,
}

/// What came of a list of calls. Each list here is in the order of the calls.
#[derive(Clone, Debug, Default)]
pub struct Trace {
    pub commands: Vec<Command>,
    pub rejections: Vec<Rejection>,
    /// By the position of the `linkProgram`.
    pub links: BTreeMap<usize, Result<Arc<Linked>, LinkError>>,
    /// Where each draw is in `commands`.
    draws: Vec<usize>,
}

/// Runs the calls as a new WebGL2 context would. Gives up as soon as they pass a limit.
pub fn run(sketch: &Sketch, linker: &mut dyn Linker) -> Result<Trace, Limit> {
    check_in_advance(sketch)?;
    let mut state = State::new(sketch.size);
    let mut trace = Trace::default();
    let mut vertices = 0;
    for (position, tagged) in sketch.calls.iter().enumerate().filter(|(_, tagged)| tagged.on) {
        let outcome = state.apply(&tagged.call, position, &mut |source| linker.link(source));
        limits::BUFFER_BYTES.check(state.buffer_bytes)?;
        if let (Call::LinkProgram { program }, Ok(())) = (&tagged.call, &outcome) {
            trace.links.extend(state.link_of(program).map(|link| (position, link)));
        }
        if let Some(command) = state.command(tagged, position, outcome.is_err()) {
            if let Command::Draw(draw) = &command {
                // A rejected count costs nothing, unless it has indices to look through.
                let is_free = draw.rejected && matches!(draw.vertices, Vertices::Range(_));
                vertices += if is_free { 0 } else { draw.vertices.count() };
                limits::VERTICES.check(vertices)?;
                trace.draws.push(trace.commands.len());
            }
            trace.commands.push(command);
        }
        trace
            .rejections
            .extend(outcome.err().map(|violation| Rejection { call: position, violation }));
    }
    Ok(trace)
}

fn check_in_advance(sketch: &Sketch) -> Result<(), Limit> {
    limits::CALLS.check(sketch.calls.len())?;
    limits::PICTURE_SIDE.check(sketch.size[0].max(sketch.size[1]) as usize)?;
    let (mut links, mut bytes) = (0, 0usize);
    for tagged in sketch.calls.iter().filter(|tagged| tagged.on) {
        match &tagged.call {
            Call::LinkProgram { .. } => links += 1,
            Call::BufferData { data, .. } => bytes = bytes.saturating_add(data.byte_count()),
            Call::ShaderSource { source, .. } => limits::SHADER_BYTES.check(source.len())?,
            _ => {}
        }
    }
    limits::LINKS.check(links).and(limits::BUFFER_BYTES.check(bytes))
}

impl Trace {
    /// Where the links are, and nothing else.
    pub fn only_links(self) -> Trace {
        Trace { links: self.links, ..Trace::default() }
    }

    /// Rejected ones included.
    pub fn draws(&self) -> impl DoubleEndedIterator<Item = &Draw> {
        self.draws.iter().filter_map(|position| self.commands[*position].draw())
    }

    pub fn draw(&self, number: usize) -> Option<&Draw> {
        self.commands[*self.draws.get(number)?].draw()
    }

    pub fn draw_count(&self) -> usize {
        self.draws.len()
    }

    /// The number of the draw that this call makes.
    pub fn draw_of(&self, call: usize) -> Option<usize> {
        self.draws.binary_search_by_key(&call, |position| self.commands[*position].call()).ok()
    }

    pub fn rejection(&self, call: usize) -> Option<&Violation> {
        let found = self.rejections.binary_search_by_key(&call, |rejection| rejection.call);
        found.ok().map(|position| &self.rejections[position].violation)
    }

    /// Takes `state` through some more of the calls that this is the trace of, with no GPU.
    pub fn replay(&self, sketch: &Sketch, calls: std::ops::Range<usize>, state: &mut State) {
        for position in calls.filter(|position| sketch.calls[*position].on) {
            let mut link = |_: &ProgramSource| self.links[&position].clone();
            _ = state.apply(&sketch.calls[position].call, position, &mut link);
        }
    }
}
