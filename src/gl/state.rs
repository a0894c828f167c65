//! What a WebGL2 context remembers, and how each call changes it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Call, Capability, Device, Name, Pointer, ProgramSource, Reflection, Stage, Uniform};

/// The fewest slots that WebGL2 guarantees.
pub const MAX_VERTEX_ATTRIBS: usize = 16;

#[derive(Clone, Debug, Default)]
pub struct Slot {
    pub enabled: bool,
    /// The pointer, with the buffer that was bound when it was set.
    pub source: Option<(Name, Pointer)>,
}

#[derive(Clone, Debug)]
pub struct Shader {
    stage: Stage,
    source: Arc<str>,
    compiled_source: Arc<str>,
}

#[derive(Clone, Debug, Default)]
pub struct Program {
    shaders: Vec<Name>,
    bound_slots: BTreeMap<Name, u32>,
    /// What the last link was given, and what it gave.
    pub linked: Option<(ProgramSource, Result<Arc<Reflection>, String>)>,
    pub uniforms: BTreeMap<Name, Uniform>,
}

#[derive(Clone, Debug)]
pub struct State {
    pub shaders: BTreeMap<Name, Shader>,
    pub programs: BTreeMap<Name, Program>,
    pub buffers: BTreeMap<Name, Arc<[u8]>>,
    /// The key `None` is the context's own vertex array.
    pub vertex_arrays: BTreeMap<Option<Name>, Arc<[Slot; MAX_VERTEX_ATTRIBS]>>,
    pub current_program: Option<Name>,
    pub array_buffer: Option<Name>,
    pub vertex_array: Option<Name>,
    pub cull_face: bool,
    pub depth_test: bool,
    pub front_face: u32,
    pub cull_mode: u32,
    pub depth_func: u32,
}

impl Default for State {
    fn default() -> Self {
        State {
            shaders: BTreeMap::new(),
            programs: BTreeMap::new(),
            buffers: BTreeMap::new(),
            vertex_arrays: BTreeMap::from([(None, Arc::default())]),
            current_program: None,
            array_buffer: None,
            vertex_array: None,
            cull_face: false,
            depth_test: false,
            front_face: glow::CCW,
            cull_mode: glow::BACK,
            depth_func: glow::LESS,
        }
    }
}

impl State {
    /// The slots of the bound vertex array.
    pub fn slots(&self) -> &[Slot; MAX_VERTEX_ATTRIBS] {
        &self.vertex_arrays[&self.vertex_array]
    }

    pub fn program(&self) -> Option<&Program> {
        self.programs.get(self.current_program.as_ref()?)
    }

    /// Whether culling drops a triangle with this signed area in window coordinates.
    pub fn culls(&self, signed_area: f64) -> bool {
        self.cull_face && self.faces_front(signed_area) == (self.cull_mode == glow::FRONT)
    }

    pub fn faces_front(&self, signed_area: f64) -> bool {
        if self.front_face == glow::CCW { signed_area > 0.0 } else { signed_area < 0.0 }
    }

    /// What the vertex shader's input in `slot` receives for one vertex.
    pub fn fetch(&self, slot: u32, vertex: usize) -> Option<[f32; 4]> {
        let mut value = [0.0, 0.0, 0.0, 1.0];
        let slot = &self.slots()[slot as usize];
        if slot.enabled {
            let (buffer, pointer) = slot.source.as_ref()?;
            let bytes =
                self.buffers[buffer].chunks_exact(pointer.bytes_per_vertex()).nth(vertex)?;
            for (n, component) in value[..3].iter_mut().enumerate() {
                *component = match pointer {
                    Pointer::ThreeFloats => f32::from_le_bytes(bytes.as_chunks().0[n]),
                    Pointer::ThreeNormalizedBytes => f32::from(bytes[n]) / 255.0,
                };
            }
        }
        Some(value)
    }

    /// Applies a call that the rules have passed.
    pub(super) fn apply(&mut self, call: &Call, device: &mut dyn Device) {
        match call.clone() {
            Call::CreateShader(name, stage) => {
                let (source, compiled_source) = Default::default();
                self.shaders.insert(name, Shader { stage, source, compiled_source });
            }
            Call::ShaderSource(name, source) => {
                self.shaders.entry(name).and_modify(|shader| shader.source = source);
            }
            Call::CompileShader(name) => {
                self.shaders.entry(name).and_modify(|s| s.compiled_source = s.source.clone());
            }
            Call::CreateProgram(name) => _ = self.programs.insert(name, Program::default()),
            Call::AttachShader { program, shader } => self.edit(program).shaders.push(shader),
            Call::BindAttribLocation { program, slot, input } => {
                self.edit(program).bound_slots.insert(input, slot);
            }
            Call::LinkProgram(name) => self.link(name, device),
            Call::UseProgram(name) => self.current_program = Some(name),
            Call::Uniform(name, value) => {
                if let Some(program) = self.current_program.clone() {
                    self.edit(program).uniforms.insert(name, value);
                }
            }
            Call::CreateBuffer(name) => _ = self.buffers.insert(name, Arc::default()),
            Call::BindArrayBuffer(name) => self.array_buffer = Some(name),
            Call::BufferData(bytes) => {
                self.buffers.extend(self.array_buffer.clone().zip(Some(bytes)))
            }
            Call::CreateVertexArray(name) => {
                self.vertex_arrays.insert(Some(name), Arc::default());
            }
            Call::BindVertexArray(name) => self.vertex_array = Some(name),
            Call::VertexAttribPointer(slot, pointer) => {
                self.slot_mut(slot).source = self.array_buffer.clone().zip(Some(pointer));
            }
            Call::EnableVertexAttribArray(slot) => self.slot_mut(slot).enabled = true,
            Call::DisableVertexAttribArray(slot) => self.slot_mut(slot).enabled = false,
            Call::Enable(capability) => *self.switch(capability) = true,
            Call::Disable(capability) => *self.switch(capability) = false,
            Call::FrontFace(winding) => self.front_face = winding,
            Call::CullFace(side) => self.cull_mode = side,
            Call::DepthFunc(comparison) => self.depth_func = comparison,
            Call::Clear | Call::DrawTriangles { .. } => {}
        }
    }

    fn edit(&mut self, program: Name) -> &mut Program {
        self.programs.entry(program).or_default()
    }

    fn slot_mut(&mut self, slot: u32) -> &mut Slot {
        let slots = self.vertex_arrays.entry(self.vertex_array.clone()).or_default();
        &mut Arc::make_mut(slots)[slot as usize]
    }

    fn switch(&mut self, capability: Capability) -> &mut bool {
        match capability {
            Capability::CullFace => &mut self.cull_face,
            Capability::DepthTest => &mut self.depth_test,
        }
    }

    fn link(&mut self, name: Name, device: &mut dyn Device) {
        let program = &self.programs[&name];
        let compiled = |stage| {
            let mut shaders = program.shaders.iter().map(|shader| &self.shaders[shader]);
            shaders
                .find(|s| s.stage == stage)
                .map(|s| s.compiled_source.clone())
                .unwrap_or_default()
        };
        let source = ProgramSource {
            vertex: compiled(Stage::Vertex),
            fragment: compiled(Stage::Fragment),
            bound_slots: program.bound_slots.clone(),
        };
        let outcome = device.link(&source);
        let program = self.edit(name);
        program.linked = Some((source, outcome));
        program.uniforms.clear();
    }
}
