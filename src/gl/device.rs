//! The one way from the core to a GPU.

use std::ops::RangeInclusive;

use super::{Command, Draw, Linker};

pub trait Device: Linker {
    /// Draws a view's picture afresh: transparent, with a depth of 1, and then the commands.
    fn render(
        &mut self,
        view: View,
        canvas: Canvas,
        commands: &[Command],
    ) -> Result<(), DeviceError>;

    fn read_pixels(&mut self, view: View) -> Picture;

    /// Draws the commands out of sight, with one sample a pixel, and reads the picture back.
    fn picture(&mut self, size: [u32; 2], commands: &[Command]) -> Result<Picture, DeviceError> {
        self.render(View::Unseen, Canvas::exact(size), commands)?;
        Ok(self.read_pixels(View::Unseen))
    }

    /// What the draw's vertex shader writes to `gl_Position` for each of these vertices.
    fn capture(
        &mut self,
        draw: &Draw,
        vertices: RangeInclusive<u32>,
    ) -> Result<Vec<[f32; 4]>, DeviceError>;
}

/// Each view has a framebuffer of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum View {
    /// The picture, or one of several side by side.
    Picture(usize),
    Outside,
    /// For pictures that are read back and never shown.
    Unseen,
    /// The same, for a single pixel.
    Probe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Canvas {
    /// What the calls take the size to be.
    pub size: [u32; 2],
    /// The real size, which is larger on a dense screen.
    pub pixels: [u32; 2],
    pub antialias: bool,
}

impl Canvas {
    /// One sample for each pixel that the calls know of.
    pub fn exact(size: [u32; 2]) -> Canvas {
        Canvas { size, pixels: size, antialias: false }
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum DeviceError {
    #[error("{}", crate::message!("device-too-large", width = .width, height = .height, most = .most))]
    TooLarge { width: u32, height: u32, most: u32 },
    #[error("{}", crate::message!("device-failed", cause = .0))]
    Driver(String),
}

/// RGBA bytes, from the top left.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

impl Picture {
    pub fn pixels(&self) -> &[[u8; 4]] {
        self.rgba.as_chunks().0
    }
}
