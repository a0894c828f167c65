//! How large a sketch may be. Each limit is far above what a frame of a real page needs.

use crate::message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", message!(format!("limit-{}", self.name), most = self.most, mebibytes = self.most >> 20))]
pub struct Limit {
    name: &'static str,
    pub most: usize,
}

pub const FILE_BYTES: Limit = Limit { name: "file", most: 64 << 20 };
pub const CALLS: Limit = Limit { name: "calls", most: 250_000 };
/// A buffer that is changed between draws counts again for each version that a draw reads.
pub const BUFFER_BYTES: Limit = Limit { name: "buffers", most: 256 << 20 };
pub const VERTICES: Limit = Limit { name: "vertices", most: 10_000_000 };
pub const PICTURE_SIDE: Limit = Limit { name: "picture", most: 8192 };
pub const LINKS: Limit = Limit { name: "links", most: 200 };
pub const SHADER_BYTES: Limit = Limit { name: "shader", most: 256 << 10 };

impl Limit {
    pub fn check(self, amount: usize) -> Result<(), Limit> {
        if amount <= self.most { Ok(()) } else { Err(self) }
    }
}
