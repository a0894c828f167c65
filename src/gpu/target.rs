//! The framebuffer that a picture is drawn into: colour and 24-bit depth.

use glow::HasContext;

use crate::gl::{Canvas, DeviceError, Picture};

/// OpenGL ES 3.0 guarantees this many.
const SAMPLES: i32 = 4;

pub(super) struct Target {
    pub canvas: Canvas,
    /// Holds the finished picture.
    pub texture: glow::Texture,
    drawn: glow::Framebuffer,
    resolved: glow::Framebuffer,
    renderbuffers: Vec<glow::Renderbuffer>,
}

impl Target {
    pub fn new(gl: &glow::Context, canvas: Canvas) -> Result<Self, DeviceError> {
        let [width, height] = canvas.pixels;
        let limits = [glow::MAX_TEXTURE_SIZE, glow::MAX_RENDERBUFFER_SIZE];
        let [a, b] = limits.map(|limit| unsafe { gl.get_parameter_i32(limit) } as u32);
        if width.max(height) > a.min(b) {
            return Err(DeviceError::TooLarge { width, height, most: a.min(b) });
        }
        Target::allocate(gl, canvas).map_err(DeviceError::Driver)
    }

    fn allocate(gl: &glow::Context, canvas: Canvas) -> Result<Self, String> {
        let [width, height] = canvas.pixels.map(|side| side as i32);
        let samples = if canvas.antialias { SAMPLES } else { 0 };
        unsafe {
            let texture = gl.create_texture()?;
            gl.bind_texture(glow::TEXTURE_2D, Some(texture));
            let (format, nothing) = (glow::RGBA8 as i32, glow::PixelUnpackData::Slice(None));
            #[rustfmt::skip]
            gl.tex_image_2d(glow::TEXTURE_2D, 0, format, width, height, 0, glow::RGBA, glow::UNSIGNED_BYTE, nothing);
            // An enlarged picture shows its pixels.
            for (parameter, value) in [
                (glow::TEXTURE_MIN_FILTER, glow::LINEAR),
                (glow::TEXTURE_MAG_FILTER, glow::NEAREST),
                (glow::TEXTURE_WRAP_S, glow::CLAMP_TO_EDGE),
                (glow::TEXTURE_WRAP_T, glow::CLAMP_TO_EDGE),
            ] {
                gl.tex_parameter_i32(glow::TEXTURE_2D, parameter, value as i32);
            }
            let resolved = gl.create_framebuffer()?;
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(resolved));
            let color = glow::COLOR_ATTACHMENT0;
            gl.framebuffer_texture_2d(glow::FRAMEBUFFER, color, glow::TEXTURE_2D, Some(texture), 0);

            // With one sample a pixel there is nothing to average, so it is drawn in place.
            let drawn = if canvas.antialias { gl.create_framebuffer()? } else { resolved };
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(drawn));
            let attach = |attachment, format| -> Result<_, String> {
                let buffer = gl.create_renderbuffer()?;
                gl.bind_renderbuffer(glow::RENDERBUFFER, Some(buffer));
                gl.renderbuffer_storage_multisample(
                    glow::RENDERBUFFER,
                    samples,
                    format,
                    width,
                    height,
                );
                gl.framebuffer_renderbuffer(
                    glow::FRAMEBUFFER,
                    attachment,
                    glow::RENDERBUFFER,
                    Some(buffer),
                );
                Ok(buffer)
            };
            let mut renderbuffers = vec![attach(glow::DEPTH_ATTACHMENT, glow::DEPTH_COMPONENT24)?];
            if canvas.antialias {
                renderbuffers.push(attach(color, glow::RGBA8)?);
            }
            let status = gl.check_framebuffer_status(glow::FRAMEBUFFER);
            gl.bind_framebuffer(glow::FRAMEBUFFER, None);

            let target = Target { canvas, texture, drawn, resolved, renderbuffers };
            if status != glow::FRAMEBUFFER_COMPLETE {
                target.delete(gl);
                return Err(format!("no framebuffer of {width}x{height} (status {status:#x})"));
            }
            Ok(target)
        }
    }

    pub fn bind(&self, gl: &glow::Context) {
        unsafe {
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(self.drawn));
        }
    }

    /// Averages each pixel's samples into the texture.
    pub fn resolve(&self, gl: &glow::Context) {
        if !self.canvas.antialias {
            return;
        }
        let [w, h] = self.canvas.pixels.map(|side| side as i32);
        unsafe {
            gl.bind_framebuffer(glow::READ_FRAMEBUFFER, Some(self.drawn));
            gl.bind_framebuffer(glow::DRAW_FRAMEBUFFER, Some(self.resolved));
            gl.blit_framebuffer(0, 0, w, h, 0, 0, w, h, glow::COLOR_BUFFER_BIT, glow::NEAREST);
        }
    }

    pub fn read_pixels(&self, gl: &glow::Context) -> Picture {
        let [width, height] = self.canvas.pixels;
        let row_bytes = 4 * width as usize;
        let mut rgba = vec![0; row_bytes * height as usize];
        unsafe {
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(self.resolved));
            let into = glow::PixelPackData::Slice(Some(&mut rgba));
            gl.read_pixels(
                0,
                0,
                width as i32,
                height as i32,
                glow::RGBA,
                glow::UNSIGNED_BYTE,
                into,
            );
            gl.bind_framebuffer(glow::FRAMEBUFFER, None);
        }
        // GL gives the bottom row first.
        let (top, bottom) = rgba.split_at_mut(row_bytes * (height as usize / 2));
        top.chunks_mut(row_bytes)
            .zip(bottom.rchunks_mut(row_bytes))
            .for_each(|(a, b)| a.swap_with_slice(b));
        Picture { width, height, rgba }
    }

    pub fn delete(self, gl: &glow::Context) {
        unsafe {
            if self.canvas.antialias {
                gl.delete_framebuffer(self.drawn);
            }
            gl.delete_framebuffer(self.resolved);
            gl.delete_texture(self.texture);
            self.renderbuffers.into_iter().for_each(|buffer| gl.delete_renderbuffer(buffer));
        }
    }
}
