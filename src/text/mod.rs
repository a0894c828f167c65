//! Drawing prose and maths with egui: the fonts, the colours and the typesetter.

pub mod fonts;
mod glyphs;
mod maths;
mod outline;
mod palette;
pub mod prose;

pub use glyphs::Glyphs;
pub use maths::{Typeset, Typesetter};
pub use palette::Palette;
