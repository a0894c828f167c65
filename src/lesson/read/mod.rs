//! Reading a course from its folder of TOML and Markdown. A browser is given it already read.

mod chunks;
mod course;
mod exercise;
mod files;
mod identity;
pub mod keys;
mod latex;
mod manifest;
mod markdown;
mod obj;
mod objects;
mod source;
mod supplies;
mod table;

pub use course::{Notes, Reading, Whereabouts};
pub use files::Files;
pub use source::{Fault, Faults, Position};

/// Each value beside the word for it.
fn named<T: std::fmt::Debug + Copy, const N: usize>(values: [T; N]) -> [(String, T); N] {
    values.map(|value| (super::word(value), value))
}
