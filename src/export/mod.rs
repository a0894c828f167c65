//! What leaves the app: calls and matrices as code, reports as JSON, pictures as PNG.

pub mod code;
pub mod fix;
pub mod inspect;
pub mod matrix;
pub mod picture;
mod program;
pub mod project;
pub mod step;
