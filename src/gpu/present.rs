//! Showing the finished picture inside egui's own drawing.

use std::sync::Arc;

use glow::HasContext;

use super::{Gpu, programs};
use crate::gl::{Device, ProgramSource};

/// A device whose last picture can be put on screen.
pub trait Screen: Device {
    fn show(&mut self, rect: egui::Rect) -> Option<egui::PaintCallback>;
}

/// A program that copies a texture to the viewport. Blitting would be simpler, but a browser's
/// canvas is multisampled and refuses it.
#[derive(Clone, Copy)]
pub(super) struct Presenter {
    program: glow::Program,
    no_vertices: glow::VertexArray,
}

impl Presenter {
    fn new(gl: &glow::Context) -> Option<Self> {
        let source = ProgramSource {
            vertex: include_str!("../../shaders/present.vert").into(),
            fragment: include_str!("../../shaders/present.frag").into(),
            ..ProgramSource::default()
        };
        let program = programs::build(gl, &source).ok()?.handle;
        Some(Presenter { program, no_vertices: unsafe { gl.create_vertex_array() }.ok()? })
    }
}

impl Screen for Gpu {
    fn show(&mut self, rect: egui::Rect) -> Option<egui::PaintCallback> {
        self.presenter = self.presenter.or_else(|| Presenter::new(&self.gl));
        let (presenter, texture) = (self.presenter?, self.target.as_ref()?.texture);
        // egui has set the viewport to `rect` and left blending on, which suits a clear background.
        let callback = egui_glow::CallbackFn::new(move |_, painter| unsafe {
            let gl = painter.gl();
            gl.use_program(Some(presenter.program));
            gl.bind_vertex_array(Some(presenter.no_vertices));
            gl.bind_texture(glow::TEXTURE_2D, Some(texture));
            gl.draw_arrays(glow::TRIANGLES, 0, 3);
        });
        Some(egui::PaintCallback { rect, callback: Arc::new(callback) })
    }
}
