//! The one way from the core to a GPU.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Call, Name, State};

pub trait Device {
    /// Compiles and links, or gives the driver's log.
    fn link(&mut self, source: &ProgramSource) -> Result<Arc<Reflection>, String>;

    /// Starts from the state of a new WebGL2 context, with a blank picture.
    fn begin(&mut self, canvas: Canvas) -> Result<(), DeviceError>;

    /// Performs a call that the rules have passed. `state` already includes its effect.
    fn execute(&mut self, call: &Call, state: &State);

    /// Finishes the picture, and hands the context back to whoever shares it.
    fn end(&mut self);

    fn read_pixels(&mut self) -> Picture;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Canvas {
    pub width: u32,
    pub height: u32,
    pub antialias: bool,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum DeviceError {
    #[error("a picture of {width}x{height} is past this GPU's limit of {most} pixels a side")]
    TooLarge { width: u32, height: u32, most: u32 },
    #[error("the graphics driver failed: {0}")]
    Driver(String),
}

/// Everything that decides what a link gives.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ProgramSource {
    pub vertex: Arc<str>,
    pub fragment: Arc<str>,
    pub bound_slots: BTreeMap<Name, u32>,
}

/// What a linked program reads.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reflection {
    pub inputs: Vec<Input>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    pub name: Name,
    pub slot: u32,
}

/// RGBA bytes, from the top left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}
