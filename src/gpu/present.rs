//! Showing the finished picture inside egui's own drawing.

use std::sync::Arc;

use glow::HasContext;

use super::Gpu;
use super::programs::{Purpose, build};
use crate::gl::{Device, ProgramSource, View};

/// A device whose pictures can be put on screen.
pub trait Screen: Device {
    /// Fills `rect` with `part` of a view's last picture, measured from 0 to 1 from its top left.
    fn show(
        &mut self,
        view: View,
        part: egui::Rect,
        rect: egui::Rect,
    ) -> Option<egui::PaintCallback>;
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
        let program = build(gl, &source, Purpose::Drawing).ok()?;
        Some(Presenter { program, no_vertices: unsafe { gl.create_vertex_array() }.ok()? })
    }
}

impl Screen for Gpu {
    fn show(
        &mut self,
        view: View,
        part: egui::Rect,
        rect: egui::Rect,
    ) -> Option<egui::PaintCallback> {
        self.presenter = self.presenter.or_else(|| Presenter::new(&self.gl));
        let (presenter, texture) = (self.presenter?, self.targets.get(&view)?.texture);
        // egui has set the viewport to `rect` and left blending on, which suits a clear background.
        let callback = egui_glow::CallbackFn::new(move |_, painter| unsafe {
            let gl = painter.gl();
            gl.use_program(Some(presenter.program));
            let location = gl.get_uniform_location(presenter.program, "u_part");
            gl.uniform_4_f32(
                location.as_ref(),
                part.left(),
                1.0 - part.bottom(),
                part.width(),
                part.height(),
            );
            gl.bind_vertex_array(Some(presenter.no_vertices));
            gl.bind_texture(glow::TEXTURE_2D, Some(texture));
            gl.draw_arrays(glow::TRIANGLES, 0, 3);
        });
        Some(egui::PaintCallback { rect, callback: Arc::new(callback) })
    }
}
