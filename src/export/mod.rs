//! What leaves the app: matrices as code, reports as JSON, pictures as PNG.

pub mod inspect;
pub mod matrix;
#[cfg(not(target_arch = "wasm32"))]
pub mod picture;
