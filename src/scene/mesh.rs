//! The built-in shapes, as the bytes that go into their buffers.

use std::f64::consts::{PI, TAU};
use std::sync::{Arc, LazyLock};

use super::{QuadOrder, letter};
use crate::math::Vec3;

/// Unindexed triangles, wound counter-clockwise as seen from outside.
#[derive(Debug, PartialEq)]
pub struct Mesh {
    /// Three `f32`s a vertex.
    pub positions: Arc<[u8]>,
    /// Three bytes a vertex.
    pub colors: Option<Arc<[u8]>>,
}

const BALL_RADIUS: f64 = 10.0;
const BALL_SEGMENTS: usize = 32;
pub const VERTICES_A_STRIP: usize = 6 * BALL_SEGMENTS;
pub const VERTICES_A_QUAD: usize = 6;

// Made once, so that the GPU can tell by address that it already holds them.
pub static LETTER: LazyLock<Mesh> = LazyLock::new(|| letter(QuadOrder::Listed));
pub static SORTED_LETTER: LazyLock<Mesh> = LazyLock::new(|| letter(QuadOrder::Sorted));
pub static BALL: LazyLock<Mesh> = LazyLock::new(ball);
pub static GROUND: LazyLock<Mesh> = LazyLock::new(ground);

fn letter(order: QuadOrder) -> Mesh {
    let quads = letter::drawing_order(order).map(|number| letter::QUADS[number]);
    let points = quads.iter().flat_map(|quad| quad.triangles()).flatten();
    let colors = quads.iter().flat_map(|quad| [quad.color; VERTICES_A_QUAD]).flatten();
    Mesh { positions: pack(points.map(letter::point)), colors: Some(colors.collect()) }
}

/// One strip from pole to pole at a time, two triangles a cell.
fn ball() -> Mesh {
    let grid_point = |(i, j): (usize, usize)| {
        let theta = TAU * i as f64 / BALL_SEGMENTS as f64;
        let phi = PI * j as f64 / BALL_SEGMENTS as f64;
        BALL_RADIUS * Vec3::new(theta.cos() * phi.sin(), phi.cos(), theta.sin() * phi.sin())
    };
    let cell = |i, j| [(i, j), (i + 1, j), (i + 1, j + 1), (i, j), (i + 1, j + 1), (i, j + 1)];
    let strip = |i| (0..BALL_SEGMENTS).flat_map(move |j| cell(i, j));
    Mesh { positions: pack((0..BALL_SEGMENTS).flat_map(strip).map(grid_point)), colors: None }
}

/// A unit square in the xz plane, facing +y.
fn ground() -> Mesh {
    let corners = [(-0.5, -0.5), (-0.5, 0.5), (0.5, 0.5), (0.5, -0.5)];
    let vertices = [0, 1, 2, 0, 2, 3].map(|n| Vec3::new(corners[n].0, 0.0, corners[n].1));
    Mesh { positions: pack(vertices.into_iter()), colors: None }
}

fn pack(positions: impl Iterator<Item = Vec3>) -> Arc<[u8]> {
    positions.flat_map(|p| [p.x, p.y, p.z]).flat_map(|x| (x as f32).to_le_bytes()).collect()
}
