//! clipspace teaches how 3D graphics works, from a vertex to a pixel.
//!
//! ```text
//! lesson step + settings ─▶ scene ─▶ GL calls ─▶ WebGL2 model ─▶ glow ─▶ picture
//! ```
//!
//! Each module depends only on those above it. The core knows nothing of egui or of any GPU.

#![deny(unsafe_code)]

// The core.
pub mod words;

pub mod math;

pub mod gl;

pub mod scene;

pub mod lesson;

pub mod explain;

pub mod export;

pub mod session;

// The shell.
#[allow(unsafe_code)]
pub mod gpu;

pub mod text;

pub mod ui;

pub mod app;

#[cfg(not(target_arch = "wasm32"))]
pub mod check;

#[cfg(not(target_arch = "wasm32"))]
pub mod site;

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
