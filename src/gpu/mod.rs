//! The real GPU, through glow. This is the only unsafe code.
//!
//! Every `unsafe` block here is a GL call, and is sound for the same two reasons: the context is
//! current on this thread for as long as a [`Gpu`] lives, and `gl::rules` has already rejected any
//! draw that could make a driver read outside a buffer.

mod arrays;
mod capture;
#[cfg(not(target_arch = "wasm32"))]
pub mod headless;
#[cfg(not(target_arch = "wasm32"))]
mod offscreen;
mod present;
mod programs;
mod target;
mod uniforms;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use glow::HasContext;

#[cfg(not(target_arch = "wasm32"))]
pub use offscreen::Offscreen;
pub use present::Screen;

use crate::gl::{Canvas, Clear, Command, Device, DeviceError, Draw, LinkError, Linked, Linker};
use crate::gl::{Picture, ProgramSource, Switches, Vertices, View};
use arrays::Arrays;
use programs::{Programs, Purpose};
use target::Target;

#[derive(Debug, thiserror::Error)]
#[error("clipspace needs OpenGL 3.3 or OpenGL ES 3.0, and this driver offers {0}")]
pub struct TooOld(String);

/// Sets up each draw from the state that the model gives it. Programs, buffers and vertex arrays
/// are kept from one picture to the next, so an unchanged one costs a single bind.
pub struct Gpu {
    gl: Arc<glow::Context>,
    programs: Programs,
    arrays: Arrays,
    targets: BTreeMap<View, Target>,
    presenter: Option<present::Presenter>,
}

impl Gpu {
    pub fn new(gl: Arc<glow::Context>) -> Result<Self, TooOld> {
        let version = gl.version();
        let least = if version.is_embedded { (3, 0) } else { (3, 3) };
        if (version.major, version.minor) < least {
            return Err(TooOld(format!("{}.{}", version.major, version.minor)));
        }
        if !version.is_embedded {
            unsafe { gl.enable(glow::PROGRAM_POINT_SIZE) }; // always on in WebGL
        }
        let (programs, arrays, targets, presenter) = Default::default();
        Ok(Gpu { gl, programs, arrays, targets, presenter })
    }

    fn switch(&self, capability: u32, on: bool) {
        unsafe { if on { self.gl.enable(capability) } else { self.gl.disable(capability) } }
    }

    fn clear(&self, Clear { color, depth, .. }: Clear) {
        unsafe {
            self.gl.depth_mask(true);
            color.into_iter().for_each(|[r, g, b, a]| self.gl.clear_color(r, g, b, a));
            depth.into_iter().for_each(|depth| self.gl.clear_depth(depth.into()));
            self.gl.clear(
                color.map_or(0, |_| glow::COLOR_BUFFER_BIT)
                    | depth.map_or(0, |_| glow::DEPTH_BUFFER_BIT),
            );
        }
    }

    fn set_switches(&self, switches: &Switches, canvas: Canvas) {
        self.switch(glow::CULL_FACE, switches.cull_face);
        self.switch(glow::DEPTH_TEST, switches.depth_test);
        self.switch(glow::BLEND, switches.accumulate);
        let scale =
            |n: usize| f64::from(canvas.pixels[n % 2]) / f64::from(canvas.size[n % 2].max(1));
        let [x, y, width, height] =
            [0, 1, 2, 3].map(|n| (f64::from(switches.viewport[n]) * scale(n)).round() as i32);
        unsafe {
            self.gl.viewport(x, y, width, height);
            self.gl.front_face(switches.front_face.0);
            self.gl.cull_face(switches.cull_mode.0);
            self.gl.depth_func(switches.depth_func.0);
            self.gl.depth_mask(switches.depth_mask);
            if switches.accumulate {
                self.gl.blend_func(glow::ONE, glow::ONE);
            }
        }
    }

    /// Makes the draw's program, uniforms and vertex array current.
    fn prepare(&mut self, draw: &Draw, purpose: Purpose) -> Result<(), DeviceError> {
        let linked =
            draw.program.as_ref().ok_or_else(|| DeviceError::Driver("no program".to_owned()))?;
        let program = self
            .programs
            .get(&self.gl, linked, purpose)
            .map_err(|error| DeviceError::Driver(error.log))?;
        program.use_with(&self.gl, &draw.uniforms);
        self.arrays.bind(&self.gl, draw).map_err(DeviceError::Driver)
    }

    fn draw(&mut self, draw: &Draw) -> Result<(), DeviceError> {
        self.prepare(draw, Purpose::Drawing)?;
        // Not every desktop driver restarts a strip as WebGL2 does, so each run is its own draw.
        for run in draw.vertices.runs() {
            let (mode, count) = (draw.mode.0, run.len() as i32);
            match &draw.vertices {
                Vertices::Range(range) => unsafe {
                    self.gl.draw_arrays(mode, range.start as i32, count)
                },
                Vertices::Indexed { kind, bytes, .. } => {
                    let offset = bytes.start + run.start * kind.type_bytes();
                    unsafe { self.gl.draw_elements(mode, count, kind.0, offset as i32) };
                }
            }
        }
        Ok(())
    }

    fn perform(&mut self, canvas: Canvas, commands: &[Command]) -> Result<(), DeviceError> {
        self.switch(glow::SCISSOR_TEST, false);
        unsafe { self.gl.bind_texture(glow::TEXTURE_2D, None) }; // a sampler must not see egui's
        self.clear(Clear { call: 0, color: Some([0.0; 4]), depth: Some(1.0) });
        let mut current = None;
        for command in commands {
            match command {
                Command::Clear(clear) => {
                    self.clear(*clear);
                    current = current.filter(|switches: &Switches| switches.depth_mask);
                }
                Command::Draw(draw) if draw.rejected || draw.switches.rasterizer_discard => {}
                Command::Draw(draw) => {
                    if current.replace(draw.switches) != current {
                        self.set_switches(&draw.switches, canvas);
                    }
                    self.draw(draw)?;
                }
            }
        }
        Ok(())
    }

    /// egui sets everything else that it needs before it paints.
    fn hand_back(&mut self) {
        unsafe {
            self.gl.bind_framebuffer(glow::FRAMEBUFFER, None);
            self.gl.bind_vertex_array(None);
        }
        self.arrays.forget_unused(&self.gl);
    }
}

impl Linker for Gpu {
    fn link(&mut self, source: &ProgramSource) -> Result<Arc<Linked>, LinkError> {
        self.programs.link(&self.gl, source)
    }
}

impl Device for Gpu {
    fn render(
        &mut self,
        view: View,
        canvas: Canvas,
        commands: &[Command],
    ) -> Result<(), DeviceError> {
        let target = match self.targets.remove(&view) {
            Some(target) if target.canvas == canvas => target,
            old => {
                old.into_iter().for_each(|old| old.delete(&self.gl));
                Target::new(&self.gl, canvas)?
            }
        };
        target.bind(&self.gl);
        let outcome = self.perform(canvas, commands);
        target.resolve(&self.gl);
        self.targets.insert(view, target);
        self.hand_back();
        outcome
    }

    fn read_pixels(&mut self, view: View) -> Picture {
        self.targets.get(&view).map(|target| target.read_pixels(&self.gl)).unwrap_or_default()
    }

    fn capture(
        &mut self,
        draw: &Draw,
        vertices: RangeInclusive<u32>,
    ) -> Result<Vec<[f32; 4]>, DeviceError> {
        let readable = draw.vertices.span().filter(|_| !draw.rejected);
        if !readable
            .is_some_and(|span| span.start() <= vertices.start() && vertices.end() <= span.end())
        {
            return Err(DeviceError::Driver("the draw does not read those vertices".to_owned()));
        }
        // Even a draw that is discarded needs a framebuffer, and with no window there is none.
        if !self.targets.contains_key(&View::Unseen) {
            self.render(View::Unseen, Canvas::exact([1, 1]), &[])?;
        }
        self.targets[&View::Unseen].bind(&self.gl);
        let positions = self
            .prepare(draw, Purpose::Capturing)
            .and_then(|()| capture::positions(&self.gl, vertices).map_err(DeviceError::Driver));
        self.hand_back();
        positions
    }
}
