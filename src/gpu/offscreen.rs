//! egui's own drawing, into a picture instead of a window.

use std::sync::Arc;

use super::Target;
use crate::gl::{Canvas, DeviceError, Picture};

pub struct Offscreen(egui_glow::Painter);

impl Offscreen {
    pub fn new(gl: Arc<glow::Context>) -> Result<Self, DeviceError> {
        let painter = egui_glow::Painter::new(gl, "", None, false);
        painter.map(Offscreen).map_err(|error| DeviceError::Driver(error.to_string()))
    }

    /// Every pass of `ctx` must come through here, since each may bring new textures.
    pub fn paint(
        &mut self,
        ctx: &egui::Context,
        mut output: egui::FullOutput,
    ) -> Result<Picture, DeviceError> {
        let size = (ctx.viewport_rect().size() * output.pixels_per_point).round();
        let (gl, width, height) = (Arc::clone(self.0.gl()), size.x as u32, size.y as u32);
        let target = Target::new(&gl, Canvas::exact([width, height]))?;
        target.bind(&gl);
        self.0.clear(
            [width, height],
            ctx.global_style().visuals.panel_fill.to_normalized_gamma_f32(),
        );
        let meshes = ctx.tessellate(output.shapes, output.pixels_per_point);
        self.0.paint_and_update_textures(
            [width, height],
            output.pixels_per_point,
            &meshes,
            &mut output.textures_delta,
        );
        target.resolve(&gl);
        let picture = target.read_pixels(&gl);
        target.delete(&gl);
        Ok(picture)
    }
}

impl Drop for Offscreen {
    fn drop(&mut self) {
        self.0.destroy();
    }
}
