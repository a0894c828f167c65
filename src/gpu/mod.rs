//! The real GPU, through glow. This is the only unsafe code.
//!
//! Every `unsafe` block here is a GL call, and is sound for the same two reasons: the context is
//! current on this thread for as long as a [`Gpu`] lives, and `gl::rules` has already refused any
//! call that could make a driver read outside a buffer.

#[cfg(not(target_arch = "wasm32"))]
pub mod headless;
#[cfg(not(target_arch = "wasm32"))]
mod offscreen;
mod present;
mod programs;
mod target;

use std::collections::BTreeMap;
use std::sync::Arc;

use glow::HasContext;

#[cfg(not(target_arch = "wasm32"))]
pub use offscreen::Offscreen;
pub use present::Screen;

use crate::gl::{Call, Canvas, Capability, Device, DeviceError, Name, Picture, Pointer};
use crate::gl::{ProgramSource, Reflection, State, Uniform};
use programs::Programs;
use target::Target;

#[derive(Debug, thiserror::Error)]
#[error("clipspace needs OpenGL 3.3 or OpenGL ES 3.0, and this driver offers {0}")]
pub struct TooOld(String);

/// Replays a whole list of calls for each picture. What is costly to make is kept from one
/// replay to the next: linked programs, and buffers that already hold the right bytes.
pub struct Gpu {
    gl: Arc<glow::Context>,
    programs: Programs,
    buffers: BTreeMap<Name, Buffer>,
    /// The key `None` stands in for WebGL's default vertex array, which a core profile lacks.
    vertex_arrays: BTreeMap<Option<Name>, VertexArray>,
    target: Option<Target>,
    presenter: Option<present::Presenter>,
}

struct Buffer {
    handle: glow::Buffer,
    holds: Option<Arc<[u8]>>,
}

struct VertexArray {
    handle: glow::VertexArray,
    enabled_slots: Vec<u32>,
}

impl Gpu {
    pub fn new(gl: Arc<glow::Context>) -> Result<Self, TooOld> {
        let version = gl.version();
        let least = if version.is_embedded { (3, 0) } else { (3, 3) };
        if (version.major, version.minor) < least {
            return Err(TooOld(format!("{}.{}", version.major, version.minor)));
        }
        let (programs, buffers, vertex_arrays, target, presenter) = Default::default();
        Ok(Gpu { gl, programs, buffers, vertex_arrays, target, presenter })
    }

    /// Makes the named vertex array as good as new. The pointers of disabled slots do not matter.
    fn renew_vertex_array(&mut self, name: Option<Name>) {
        let gl = &self.gl;
        if let Some(array) = self.vertex_arrays.get_mut(&name) {
            unsafe { gl.bind_vertex_array(Some(array.handle)) };
            array
                .enabled_slots
                .drain(..)
                .for_each(|n| unsafe { gl.disable_vertex_attrib_array(n) });
        } else if let Ok(handle) = unsafe { gl.create_vertex_array() } {
            self.vertex_arrays.insert(name, VertexArray { handle, enabled_slots: Vec::new() });
        }
    }

    fn bind_vertex_array(&self, name: &Option<Name>) {
        unsafe {
            self.gl.bind_vertex_array(self.vertex_arrays.get(name).map(|array| array.handle))
        };
    }

    fn draw(&self, first: usize, count: usize, state: &State) {
        let Some(program) = self.programs.in_use(state) else { return };
        for input in &program.reflection.inputs {
            if !state.slots()[input.slot as usize].enabled {
                // Desktop GL may lose a slot's constant in any draw that reads the slot's array.
                unsafe { self.gl.vertex_attrib_4_f32(input.slot, 0.0, 0.0, 0.0, 1.0) };
            }
        }
        unsafe { self.gl.draw_arrays(glow::TRIANGLES, first as i32, count as i32) };
    }
}

impl Device for Gpu {
    fn link(&mut self, source: &ProgramSource) -> Result<Arc<Reflection>, String> {
        self.programs.link(&self.gl, source)
    }

    fn begin(&mut self, canvas: Canvas) -> Result<(), DeviceError> {
        if let Some(old) = self.target.take_if(|target| target.canvas != canvas) {
            old.delete(&self.gl);
        }
        if self.target.is_none() {
            self.target = Some(Target::new(&self.gl, canvas)?);
        }
        self.target.iter().for_each(|target| target.bind(&self.gl));
        self.renew_vertex_array(None);
        self.bind_vertex_array(&None);
        for capability in [glow::BLEND, glow::SCISSOR_TEST, glow::CULL_FACE, glow::DEPTH_TEST] {
            unsafe { self.gl.disable(capability) };
        }
        unsafe {
            self.gl.front_face(glow::CCW);
            self.gl.cull_face(glow::BACK);
            self.gl.depth_func(glow::LESS);
            self.gl.clear_color(0.0, 0.0, 0.0, 0.0);
            self.gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
        }
        Ok(())
    }

    fn execute(&mut self, call: &Call, state: &State) {
        let gl = Arc::clone(&self.gl);
        let switch = |capability| match capability {
            Capability::CullFace => glow::CULL_FACE,
            Capability::DepthTest => glow::DEPTH_TEST,
        };
        unsafe {
            match call {
                // These reach the driver all together, through `link`.
                Call::CreateShader(..)
                | Call::ShaderSource(..)
                | Call::CompileShader(_)
                | Call::CreateProgram(_)
                | Call::AttachShader { .. }
                | Call::BindAttribLocation { .. }
                | Call::LinkProgram(_) => {}
                Call::UseProgram(_) => {
                    gl.use_program(self.programs.in_use(state).map(|p| p.handle))
                }
                Call::Uniform(name, value) => {
                    let location = self.programs.in_use(state).and_then(|p| p.uniforms.get(name));
                    match value {
                        Uniform::Vec3(v) => gl.uniform_3_f32_slice(location, v),
                        Uniform::Mat4(m) => gl.uniform_matrix_4_f32_slice(location, false, m),
                    }
                }
                Call::CreateBuffer(name) => {
                    if !self.buffers.contains_key(name)
                        && let Ok(handle) = gl.create_buffer()
                    {
                        self.buffers.insert(name.clone(), Buffer { handle, holds: None });
                    }
                }
                Call::BindArrayBuffer(name) => {
                    gl.bind_buffer(glow::ARRAY_BUFFER, self.buffers.get(name).map(|b| b.handle));
                }
                Call::BufferData(bytes) => {
                    let bound =
                        state.array_buffer.as_ref().and_then(|name| self.buffers.get_mut(name));
                    if let Some(buffer) = bound
                        && !buffer.holds.as_ref().is_some_and(|held| Arc::ptr_eq(held, bytes))
                    {
                        gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, bytes, glow::STATIC_DRAW);
                        buffer.holds = Some(bytes.clone());
                    }
                }
                Call::CreateVertexArray(name) => {
                    self.renew_vertex_array(Some(name.clone()));
                    self.bind_vertex_array(&state.vertex_array);
                }
                Call::BindVertexArray(_) => self.bind_vertex_array(&state.vertex_array),
                Call::VertexAttribPointer(slot, Pointer::ThreeFloats) => {
                    gl.vertex_attrib_pointer_f32(*slot, 3, glow::FLOAT, false, 0, 0);
                }
                Call::VertexAttribPointer(slot, Pointer::ThreeNormalizedBytes) => {
                    gl.vertex_attrib_pointer_f32(*slot, 3, glow::UNSIGNED_BYTE, true, 0, 0);
                }
                Call::EnableVertexAttribArray(slot) => {
                    gl.enable_vertex_attrib_array(*slot);
                    let array = self.vertex_arrays.get_mut(&state.vertex_array);
                    array.into_iter().for_each(|array| array.enabled_slots.push(*slot));
                }
                Call::DisableVertexAttribArray(slot) => gl.disable_vertex_attrib_array(*slot),
                Call::Enable(capability) => gl.enable(switch(*capability)),
                Call::Disable(capability) => gl.disable(switch(*capability)),
                Call::FrontFace(winding) => gl.front_face(*winding),
                Call::CullFace(side) => gl.cull_face(*side),
                Call::DepthFunc(comparison) => gl.depth_func(*comparison),
                Call::Clear => gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT),
                Call::DrawTriangles { first, count } => self.draw(*first, *count, state),
            }
        }
    }

    fn end(&mut self) {
        self.target.iter().for_each(|target| target.resolve(&self.gl));
        // egui sets everything else that it needs before it paints.
        unsafe {
            self.gl.bind_framebuffer(glow::FRAMEBUFFER, None);
            self.gl.bind_vertex_array(None);
        }
    }

    fn read_pixels(&mut self) -> Picture {
        let empty = Picture { width: 0, height: 0, rgba: Vec::new() };
        self.target.as_ref().map_or(empty, |target| target.read_pixels(&self.gl))
    }
}
