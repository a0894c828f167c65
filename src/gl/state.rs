//! What a WebGL2 context remembers. An object is known by its position in its list.
//!
//! The fields that end in `_by` are the positions of the calls that last tried to set something.
//! GL has no such thing; they are what lets a panel edit a value, or blame a call for it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{
    Bytes, Element, Enum, LinkError, Linked, Name, ObjectKind, Pointer, Scalar, Switches,
    UniformValue,
};

/// The fewest slots that WebGL2 guarantees.
pub const MAX_VERTEX_ATTRIBS: usize = 16;

#[derive(Clone, Debug)]
pub struct Buffer {
    pub name: Name,
    pub bytes: Bytes,
    pub element: Element,
    /// WebGL2 keeps index buffers apart from all others. The first bind decides which this is.
    pub holds_indices: Option<bool>,
    pub deleted: bool,
    /// The last call that wrote any of it.
    pub filled_by: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Slot {
    pub enabled: bool,
    pub pointer: Pointer,
    /// The one that was bound when the pointer was set.
    pub buffer: Option<usize>,
    pub pointed_by: Option<usize>,
    pub switched_by: Option<usize>,
}

#[derive(Clone, Debug, Default)]
pub struct VertexArray {
    /// `None` for the context's own.
    pub name: Option<Name>,
    pub slots: Arc<[Slot; MAX_VERTEX_ATTRIBS]>,
    pub element_buffer: Option<usize>,
    pub deleted: bool,
}

/// What a disabled slot supplies. It belongs to the context, not to a vertex array.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Constant {
    pub value: [f64; 4],
    pub scalar: Scalar,
    pub set_by: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Shader {
    pub stage: Enum,
    pub source: Arc<str>,
    /// Its source when it was last compiled.
    pub compiled: Option<Arc<str>>,
    pub deleted: bool,
}

#[derive(Clone, Debug)]
pub struct Program {
    pub name: Name,
    pub shaders: Vec<usize>,
    pub bound_slots: BTreeMap<Name, u32>,
    /// What the last link gave.
    pub linked: Option<Result<Arc<Linked>, LinkError>>,
    pub uniforms: Arc<[UniformValue]>,
    pub deleted: bool,
}

#[derive(Clone, Debug)]
pub struct State {
    /// Creating an object with a name in use takes the name over, as assigning to a variable does.
    pub(super) names: Arc<BTreeMap<(ObjectKind, Name), usize>>,
    pub buffers: Vec<Buffer>,
    pub vertex_arrays: Vec<VertexArray>,
    pub shaders: Vec<Shader>,
    pub programs: Vec<Program>,
    /// Every target but `ELEMENT_ARRAY_BUFFER`, which belongs to the vertex array.
    pub bound_buffers: BTreeMap<Enum, usize>,
    pub bound_vertex_array: usize,
    pub current_program: Option<usize>,
    pub constants: [Constant; MAX_VERTEX_ATTRIBS],
    pub switches: Switches,
    /// The viewport that the context starts with.
    pub whole_canvas: [i32; 4],
    pub clear_color: [f32; 4],
    pub clear_depth: f32,
    /// What has been spent against `limits::BUFFER_BYTES`.
    pub(super) buffer_bytes: usize,
}

impl State {
    pub fn new([width, height]: [u32; 2]) -> Self {
        let whole_canvas = [0, 0, width as i32, height as i32];
        State {
            names: Arc::default(),
            buffers: Vec::new(),
            vertex_arrays: vec![VertexArray::default()],
            shaders: Vec::new(),
            programs: Vec::new(),
            bound_buffers: BTreeMap::new(),
            bound_vertex_array: 0,
            current_program: None,
            constants: [Constant {
                value: [0.0, 0.0, 0.0, 1.0],
                scalar: Scalar::Float,
                set_by: None,
            }; _],
            switches: Switches::new(whole_canvas),
            whole_canvas,
            clear_color: [0.0; 4],
            clear_depth: 1.0,
            buffer_bytes: 0,
        }
    }

    pub fn vertex_array(&self) -> &VertexArray {
        &self.vertex_arrays[self.bound_vertex_array]
    }

    pub fn program(&self) -> Option<&Program> {
        self.current_program.map(|program| &self.programs[program])
    }

    pub fn bound(&self, target: Enum) -> Option<usize> {
        match target {
            Enum::ELEMENT_ARRAY_BUFFER => self.vertex_array().element_buffer,
            _ => self.bound_buffers.get(&target).copied(),
        }
    }

    /// The names in use for one kind of object, in alphabetical order.
    pub fn names(&self, kind: ObjectKind) -> impl Iterator<Item = &Name> {
        self.names.keys().filter(move |(other, _)| *other == kind).map(|(_, name)| name)
    }
}

impl Program {
    pub fn executable(&self) -> Option<&Arc<Linked>> {
        self.linked.as_ref()?.as_ref().ok()
    }
}
