//! Drawing prose and maths with egui: the fonts, the colours and the typesetter.

pub mod fonts;
mod glyphs;
mod maths;
mod outline;
#[cfg(not(target_arch = "wasm32"))]
pub mod packs;
mod palette;
pub mod prose;

pub use glyphs::Glyphs;
pub use maths::{Typeset, Typesetter, glyphs_of};
pub use palette::Palette;
