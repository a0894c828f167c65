//! An object that a lesson defines for itself.

use serde::{Deserialize, Serialize};

use super::Mesh;
use crate::gl::{Data, Name};

/// The inputs that a model can feed, in the order of their slots, each with its buffer's name.
pub const MODEL_INPUTS: [(&str, &str); 4] =
    [("a_position", "positions"), ("a_color", "colors"), ("a_normal", "normals"), ("a_uv", "uvs")];

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Model {
    pub name: Name,
    /// Unindexed triangles, a buffer for each of [`MODEL_INPUTS`] up to the last that is needed.
    pub buffers: Vec<Data>,
    /// Without one it follows the sliders, as the P does.
    pub place: Option<Placement>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placement {
    pub translate: [f64; 3],
    pub rotate: [f64; 3],
    pub scale: [f64; 3],
}

impl Model {
    pub fn mesh(&self) -> Mesh {
        MODEL_INPUTS
            .iter()
            .zip(&self.buffers)
            .map(|((_, name), data)| (*name, data.clone()))
            .collect()
    }

    pub fn vertices(&self) -> usize {
        self.buffers[0].byte_count() / size_of::<[f32; 3]>()
    }
}
