//! The state as cards of rows, with arrows for what points at what.

use crate::gl::{Enum, Form, MAX_VERTEX_ATTRIBS, Slot, State};
use crate::math::digits;
use crate::message;

/// With more objects than this, only those in use and the newest get a card.
const MOST_ARRAYS: usize = 4;
const MOST_BUFFERS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Context,
    Program(usize),
    VertexArray(usize),
    Buffer(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub subject: Subject,
    pub title: String,
    pub rows: Vec<Row>,
    /// Whether the last call created it.
    pub new: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub label: String,
    pub value: String,
    pub points_at: Option<Subject>,
    /// Whether it plays no part at present, as a disabled slot's pointer does not.
    pub idle: bool,
    /// Whether the last call changed it.
    pub changed: bool,
    /// Tells apart values that read the same once they are shortened.
    version: Option<usize>,
}

fn row(label: impl ToString, value: impl ToString) -> Row {
    Row {
        label: label.to_string(),
        value: value.to_string(),
        points_at: None,
        idle: false,
        changed: false,
        version: None,
    }
}

/// `before` is the state one call earlier.
pub fn cards(state: &State, before: &State) -> Vec<Card> {
    let arrays = (0..state.vertex_arrays.len()).rev().filter(|n| !state.vertex_arrays[*n].deleted);
    // The context's own vertex array is left out while it is empty and another is bound.
    let arrays = arrays.filter(|n| *n != 0 || state.vertex_arrays[0].slots.iter().any(is_touched));
    let arrays = first_few([state.bound_vertex_array].into_iter().chain(arrays), MOST_ARRAYS);
    let held = [state.bound_vertex_array]
        .into_iter()
        .chain(arrays.clone())
        .map(|n| &state.vertex_arrays[n]);
    let held = held.flat_map(|array| {
        array.slots.iter().filter_map(|slot| slot.buffer).chain(array.element_buffer)
    });
    let others = (0..state.buffers.len()).rev().filter(|n| !state.buffers[*n].deleted);
    let buffers =
        first_few(state.bound_buffers.values().copied().chain(held).chain(others), MOST_BUFFERS);
    let program = state.current_program.or(state.programs.len().checked_sub(1));

    let subjects = [Subject::Context].into_iter().chain(program.map(Subject::Program));
    let subjects = subjects
        .chain(arrays.into_iter().map(Subject::VertexArray))
        .chain(buffers.into_iter().map(Subject::Buffer));
    let marked = |subject| {
        let (mut now, then) = (card(subject, state)?, card(subject, before));
        now.new = then.is_none();
        for row in &mut now.rows {
            row.changed = then.as_ref().is_some_and(|then| !then.rows.contains(row));
        }
        Some(now)
    };
    subjects.filter_map(marked).collect()
}

fn first_few(numbers: impl Iterator<Item = usize>, most: usize) -> Vec<usize> {
    let mut chosen = Vec::new();
    for number in numbers {
        if chosen.len() == most {
            break;
        }
        chosen.extend((!chosen.contains(&number)).then_some(number));
    }
    crate::math::sorted_by(chosen, |number| *number)
}

fn is_touched(slot: &Slot) -> bool {
    slot.enabled || slot.buffer.is_some() || slot.switched_by.is_some()
}

fn numbers(numbers: &[f64]) -> String {
    let shown = numbers
        .iter()
        .take(if numbers.len() > 4 { 2 } else { 4 })
        .map(|x| digits::typographic(&digits::fitted(*x, 5)));
    shown.chain((numbers.len() > 4).then(|| "…".to_owned())).collect::<Vec<_>>().join(" ")
}

fn to_buffer(label: impl ToString, buffer: Option<usize>, state: &State) -> Row {
    Row {
        points_at: buffer.map(Subject::Buffer),
        ..row(label, buffer.map_or("null", |n| &state.buffers[n].name))
    }
}

fn card(subject: Subject, state: &State) -> Option<Card> {
    let (title, rows) = match subject {
        Subject::Context => (message!("state-context"), context(state)),
        Subject::Program(n) => {
            let program = state.programs.get(n)?;
            let status = match &program.linked {
                Some(Ok(_)) => None,
                Some(Err(_)) => Some(message!("state-link-failed")),
                None => Some(message!("state-not-linked", shaders = program.shaders.len())),
            };
            let linked = program.executable();
            let inputs = linked.into_iter().flat_map(|linked| &linked.inputs);
            let inputs = inputs.map(|input| {
                row(format!("in {}", input.name), message!("state-slot", index = input.slot))
            });
            let is_pending = |(name, slot): &(&crate::gl::Name, &u32)| {
                linked.is_none_or(|linked| linked.source.bound_slots.get(*name) != Some(*slot))
            };
            let pending = program.bound_slots.iter().filter(is_pending);
            let pending = pending.map(|(name, index)| Row {
                idle: true,
                ..row(name, message!("state-slot-at-next-link", index))
            });
            let uniforms = linked
                .into_iter()
                .flat_map(|linked| &linked.uniforms)
                .zip(program.uniforms.iter())
                .take(12);
            let uniforms = uniforms.map(|(uniform, value)| Row {
                version: value.set_by,
                ..row(&uniform.name, numbers(&value.numbers))
            });
            let rows = status
                .map(|status| row(status, ""))
                .into_iter()
                .chain(inputs)
                .chain(pending)
                .chain(uniforms);
            (message!("state-program", name = program.name), rows.collect())
        }
        Subject::VertexArray(n) => {
            let array = state.vertex_arrays.get(n)?;
            let slots = array.slots.iter().enumerate().filter(|(_, slot)| is_touched(slot)).map(
                |(index, slot)| {
                    let p = slot.pointer;
                    let kind = p
                        .kind
                        .to_string()
                        .replace("UNSIGNED_", "U_")
                        .replace("_10_10_10_REV", "_10…");
                    let how = if p.integer {
                        " int"
                    } else if p.normalized {
                        " norm"
                    } else {
                        ""
                    };
                    let pointer = slot.buffer.map_or(message!("state-no-pointer"), |_| {
                        format!("{}×{kind}{how} {}/{}", p.size, p.stride, p.offset)
                    });
                    let label = message!(
                        if slot.enabled { "state-slot-on" } else { "state-slot-off" },
                        index
                    );
                    Row {
                        points_at: slot.buffer.map(Subject::Buffer),
                        idle: !slot.enabled,
                        ..row(label, pointer)
                    }
                },
            );
            let rows = slots.chain(
                array
                    .element_buffer
                    .map(|buffer| to_buffer("ELEMENT_ARRAY_BUFFER", Some(buffer), state)),
            );
            (
                array
                    .name
                    .as_ref()
                    .map_or(message!("state-default-vao"), |name| message!("state-vao", name)),
                rows.collect(),
            )
        }
        Subject::Buffer(n) => {
            let buffer = state.buffers.get(n)?;
            let size = message!(
                if buffer.deleted { "state-deleted" } else { "state-bytes" },
                bytes = buffer.bytes.len()
            );
            (buffer.name.to_string(), vec![Row { version: buffer.filled_by, ..row(size, "") }])
        }
    };
    Some(Card { subject, title, rows, new: false })
}

/// The rows after the first five appear once they differ from a new context's.
fn context(state: &State) -> Vec<Row> {
    let switches = state.switches;
    let on = |on: bool| message!(if on { "state-on" } else { "state-off" });
    let array = Row {
        points_at: Some(Subject::VertexArray(state.bound_vertex_array)),
        ..row("VAO", state.vertex_array().name.as_deref().unwrap_or("null"))
    };
    let program = Row {
        points_at: state.current_program.map(Subject::Program),
        ..row(message!("state-in-use"), state.program().map_or("null", |p| &p.name))
    };
    let mut rows = vec![
        to_buffer("ARRAY_BUFFER", state.bound(Enum::ARRAY_BUFFER), state),
        array,
        row(
            "CULL_FACE",
            format!("{} {} {}", on(switches.cull_face), switches.cull_mode, switches.front_face),
        ),
        row("DEPTH_TEST", format!("{} {}", on(switches.depth_test), switches.depth_func)),
    ];
    let targets = state.bound_buffers.iter().filter(|(target, _)| **target != Enum::ARRAY_BUFFER);
    rows.extend(targets.map(|(target, buffer)| row(target, &state.buffers[*buffer].name)));
    let set = (0..MAX_VERTEX_ATTRIBS).filter(|n| state.constants[*n].set_by.is_some());
    rows.extend(set.map(|index| {
        row(message!("state-constant", index), numbers(&state.constants[index].value))
    }));
    rows.extend((!switches.depth_mask).then(|| row("depthMask", false)));
    rows.extend(switches.rasterizer_discard.then(|| row("RASTERIZER_DISCARD", on(true))));
    rows.extend(
        (switches.viewport != state.whole_canvas)
            .then(|| row("viewport", numbers(&switches.viewport.map(f64::from)))),
    );
    rows.extend(
        (state.clear_color != [0.0; 4])
            .then(|| row("clearColor", numbers(&state.clear_color.map(f64::from)))),
    );
    rows.extend((state.clear_depth != 1.0).then(|| row("clearDepth", state.clear_depth)));
    rows.push(program);
    rows
}

/// What `getVertexAttrib` and `getVertexAttribOffset` say of one slot.
pub fn query(state: &State, index: usize) -> Vec<(&'static str, String)> {
    let (slot, constant) = (state.vertex_array().slots[index], state.constants[index]);
    let pointer = slot.pointer;
    vec![
        ("…ARRAY_ENABLED", slot.enabled.to_string()),
        (
            "…ARRAY_BUFFER_BINDING",
            slot.buffer.map_or("null", |n| &state.buffers[n].name).to_owned(),
        ),
        ("…ARRAY_SIZE", pointer.size.to_string()),
        ("…ARRAY_TYPE", pointer.kind.to_string()),
        ("…ARRAY_NORMALIZED", pointer.normalized.to_string()),
        ("…ARRAY_INTEGER", pointer.integer.to_string()),
        ("…ARRAY_STRIDE", pointer.stride.to_string()),
        ("…ARRAY_POINTER", pointer.offset.to_string()),
        (
            "CURRENT_VERTEX_ATTRIB",
            format!("{} {}", Form::vector(constant.scalar, 4), numbers(&constant.value)),
        ),
    ]
}
