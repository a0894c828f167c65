//! The built-in shapes, as the data that goes into their buffers.

use std::f64::consts::{PI, TAU};
use std::sync::LazyLock;

use super::{QuadOrder, letter};
use crate::gl::{Data, Element};
use crate::math::{Vec2, Vec3};

/// Unindexed triangles, wound counter-clockwise as seen from outside. Each buffer has the end of
/// its name; the first holds the positions, and the last the colours if there are any.
pub type Mesh = Vec<(&'static str, Data)>;

pub const BALL_RADIUS: f64 = 10.0;
const BALL_SEGMENTS: usize = 32;
pub const VERTICES_A_STRIP: usize = 6 * BALL_SEGMENTS;
pub const VERTICES_A_QUAD: usize = 6;

// Made once, so that the GPU can tell by address that it already holds them.
pub static LETTER: LazyLock<Mesh> = LazyLock::new(|| letter(QuadOrder::Listed));
pub static SORTED_LETTER: LazyLock<Mesh> = LazyLock::new(|| letter(QuadOrder::Sorted));
pub static BALL: LazyLock<Mesh> =
    LazyLock::new(|| vec![positions(sphere().map(|(direction, _)| BALL_RADIUS * direction))]);
pub static GROUND: LazyLock<Mesh> = LazyLock::new(ground);
pub static QUAD: LazyLock<Mesh> = LazyLock::new(quad);

fn letter(order: QuadOrder) -> Mesh {
    let quads = letter::drawing_order(order).map(|number| letter::QUADS[number]);
    let points = quads.iter().flat_map(|quad| quad.triangles()).flatten();
    let colors = quads.iter().flat_map(|quad| [quad.color; VERTICES_A_QUAD]).flatten();
    vec![
        positions(points.map(letter::point)),
        ("colors", Data::Array(Element::U8, colors.collect())),
    ]
}

/// The vertices of a unit sphere, each with its place on the grid from (0, 0) to (1, 1).
/// They come one strip from pole to pole at a time, two triangles a cell.
pub fn sphere() -> impl Iterator<Item = (Vec3, Vec2)> {
    let grid_point = |(i, j): (usize, usize)| {
        let uv = Vec2::new(i as f64, j as f64) / BALL_SEGMENTS as f64;
        let (theta, phi) = (TAU * uv.x, PI * uv.y);
        (Vec3::new(theta.cos() * phi.sin(), phi.cos(), theta.sin() * phi.sin()), uv)
    };
    let cell = |i, j| [(i, j), (i + 1, j), (i + 1, j + 1), (i, j), (i + 1, j + 1), (i, j + 1)];
    let strip = move |i| (0..BALL_SEGMENTS).flat_map(move |j| cell(i, j));
    (0..BALL_SEGMENTS).flat_map(strip).map(grid_point)
}

/// A unit square in the xz plane, facing +y.
fn ground() -> Mesh {
    let corners = [(-0.5, -0.5), (-0.5, 0.5), (0.5, 0.5), (0.5, -0.5)];
    vec![positions(
        [0, 1, 2, 0, 2, 3].map(|n| Vec3::new(corners[n].0, 0.0, corners[n].1)).into_iter(),
    )]
}

/// One buffer, 12 bytes a vertex: x and y as floats, then red, green, blue and alpha as bytes.
fn quad() -> Mesh {
    let corners: [(f32, f32, [u8; 4]); 4] = [
        (0.0, 0.0, [240, 80, 70, 255]),
        (0.0, 200.0, [90, 220, 130, 255]),
        (200.0, 200.0, [60, 120, 250, 255]),
        (200.0, 0.0, [250, 210, 60, 255]),
    ];
    let vertices = [0, 1, 2, 0, 2, 3]
        .map(|n| corners[n])
        .map(|(x, y, color)| [x.to_le_bytes(), y.to_le_bytes(), color]);
    vec![("vertices", Data::Array(Element::HEX, vertices.as_flattened().as_flattened().into()))]
}

fn positions(positions: impl Iterator<Item = Vec3>) -> (&'static str, Data) {
    ("positions", Data::floats(positions.flat_map(|p| [p.x, p.y, p.z]).map(|x| x as f32)))
}
