//! Why the picture and the numbers are what they are.
//!
//! Nothing here imitates the GPU. Positions come from the real vertex shader, and which triangle
//! owns a pixel from the real rasteriser. Each explanation is worked out only when it is asked for.

pub mod bytes;
pub mod cell;
pub mod diagram;
pub mod findings;
pub mod history;
mod ids;
pub mod influence;
pub mod journey;
pub mod judge;
pub mod modes;
pub mod outside;
pub mod pasted;
pub mod run;
pub mod survey;
pub mod trial;
pub mod triangle;
