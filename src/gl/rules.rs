//! What WebGL2 forbids. Desktop OpenGL accepts much of it and may crash on the rest, so the
//! rules are applied here and no driver ever sees a call that breaks one.

use super::{Call, MAX_VERTEX_ATTRIBS, Name, State};
use crate::message;

/// A broken rule.
#[derive(Clone, Debug, PartialEq)]
pub enum Violation {
    NoSuchObject(Name),
    SlotPastLimit(u32),
    NoBufferBound,
    NoProgram,
    NotLinked { log: String },
    EnabledWithoutBuffer { slot: usize },
    ReadsPastEnd { input: Name, buffer: Name, needs: usize, has: usize },
}

impl Violation {
    /// What `getError` would return.
    pub fn error(&self) -> &'static str {
        match self {
            Violation::SlotPastLimit(_) => "INVALID_VALUE",
            _ => "INVALID_OPERATION",
        }
    }

    /// The rule as a sentence for the learner.
    pub fn message(&self) -> String {
        match self {
            Violation::NoSuchObject(name) => message!("rule-no-such-object", name),
            Violation::SlotPastLimit(slot) => message!("rule-slot-past-limit", slot),
            Violation::NoBufferBound => message!("rule-no-buffer-bound"),
            Violation::NoProgram => message!("rule-no-program"),
            Violation::NotLinked { log } => message!("rule-not-linked", log),
            Violation::EnabledWithoutBuffer { slot } => {
                message!("rule-enabled-without-buffer", slot)
            }
            Violation::ReadsPastEnd { input, buffer, needs, has } => {
                message!("rule-reads-past-end", input, buffer, needs, has)
            }
        }
    }
}

pub(super) fn check(call: &Call, state: &State) -> Result<(), Violation> {
    let exists = |name: &Name, found| require(found, || Violation::NoSuchObject(name.clone()));
    let shader = |name| exists(name, state.shaders.contains_key(name));
    let program = |name| exists(name, state.programs.contains_key(name));
    let slot = |n: u32| require((n as usize) < MAX_VERTEX_ATTRIBS, || Violation::SlotPastLimit(n));
    let buffer_is_bound = || require(state.array_buffer.is_some(), || Violation::NoBufferBound);
    match call {
        Call::ShaderSource(name, _) | Call::CompileShader(name) => shader(name),
        Call::AttachShader { program: p, shader: s } => program(p).and(shader(s)),
        Call::BindAttribLocation { program: p, slot: n, .. } => program(p).and(slot(*n)),
        Call::LinkProgram(name) => program(name),
        Call::UseProgram(name) => {
            program(name)?;
            match &state.programs[name].linked {
                Some((_, Ok(_))) => Ok(()),
                Some((_, Err(log))) => Err(Violation::NotLinked { log: log.clone() }),
                None => Err(Violation::NotLinked { log: String::new() }),
            }
        }
        Call::BindArrayBuffer(name) => exists(name, state.buffers.contains_key(name)),
        Call::BufferData(_) => buffer_is_bound(),
        Call::BindVertexArray(name) => {
            exists(name, state.vertex_arrays.contains_key(&Some(name.clone())))
        }
        Call::VertexAttribPointer(n, _) => slot(*n).and(buffer_is_bound()),
        Call::EnableVertexAttribArray(n) | Call::DisableVertexAttribArray(n) => slot(*n),
        Call::DrawTriangles { first, count } => check_draw(*first, *count, state),
        _ => Ok(()),
    }
}

fn check_draw(first: usize, count: usize, state: &State) -> Result<(), Violation> {
    let Some((_, Ok(reflection))) = state.program().and_then(|program| program.linked.as_ref())
    else {
        return Err(Violation::NoProgram);
    };
    if let Some(slot) = state.slots().iter().position(|slot| slot.enabled && slot.source.is_none())
    {
        return Err(Violation::EnabledWithoutBuffer { slot });
    }
    // WebGL2 lets a browser reject a read past the end, or read zeros. Rejecting shows the bug.
    for input in &reflection.inputs {
        let slot = &state.slots()[input.slot as usize];
        if let Some((buffer, pointer)) = slot.source.as_ref().filter(|_| slot.enabled && count > 0)
        {
            let has = state.buffers[buffer].len() / pointer.bytes_per_vertex();
            let needs = first.saturating_add(count);
            let (input, buffer) = (input.name.clone(), buffer.clone());
            require(needs <= has, || Violation::ReadsPastEnd { input, buffer, needs, has })?;
        }
    }
    Ok(())
}

fn require(holds: bool, otherwise: impl FnOnce() -> Violation) -> Result<(), Violation> {
    if holds { Ok(()) } else { Err(otherwise()) }
}
