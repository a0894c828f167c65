//! The built-in shapes, as the data that goes into their buffers.

use std::f64::consts::{PI, TAU};
use std::sync::LazyLock;

use super::{QuadOrder, Shape, letter};
use crate::gl::{Data, Element};
use crate::math::{Vec2, Vec3};

/// Unindexed triangles, wound counter-clockwise as seen from outside. Each buffer has the end of
/// its name; the first holds the positions, and the last the colours if there are any.
pub type Mesh = Vec<(&'static str, Data)>;

pub const BALL_RADIUS: f64 = 10.0;
const BALL_SEGMENTS: usize = 32;
pub const VERTICES_A_STRIP: usize = 6 * BALL_SEGMENTS;
pub const VERTICES_A_QUAD: usize = 6;

const QUAD_ORDER: [usize; VERTICES_A_QUAD] = [0, 1, 2, 0, 2, 3];

/// A corner of a triangle, with whatever is known of it.
#[derive(Clone, Copy)]
pub struct Corner {
    pub position: Vec3,
    pub color: Option<[u8; 3]>,
    pub normal: Option<Vec3>,
    pub uv: Option<Vec2>,
}

impl Corner {
    pub fn at(position: Vec3) -> Corner {
        Corner { position, color: None, normal: None, uv: None }
    }
}

// Made once, so that the GPU can tell by address that it already holds them.
pub static LETTER: LazyLock<Mesh> = LazyLock::new(|| colored(&letter(QuadOrder::Listed)));
pub static SORTED_LETTER: LazyLock<Mesh> = LazyLock::new(|| colored(&letter(QuadOrder::Sorted)));
pub static BALL: LazyLock<Mesh> = LazyLock::new(|| vec![positions(&corners_of(Shape::Ball))]);
pub static GROUND: LazyLock<Mesh> = LazyLock::new(|| vec![positions(&corners_of(Shape::Ground))]);
pub static QUAD: LazyLock<Mesh> = LazyLock::new(|| interleaved(&corners_of(Shape::Quad)));

/// The triangles of a built-in shape.
pub fn corners_of(shape: Shape) -> Vec<Corner> {
    match shape {
        Shape::P => letter(QuadOrder::Listed),
        Shape::Ball | Shape::Globe => {
            let corner = |(normal, uv)| Corner {
                normal: Some(normal),
                uv: Some(uv),
                ..Corner::at(BALL_RADIUS * normal)
            };
            sphere().map(corner).collect()
        }
        Shape::Ground => ground(),
        Shape::Quad => quad(),
        Shape::Own(_) => Vec::new(),
    }
}

fn letter(order: QuadOrder) -> Vec<Corner> {
    let quads = letter::drawing_order(order).map(|number| letter::QUADS[number]);
    let corners = |quad: letter::Quad| {
        QUAD_ORDER.map(|n| Corner {
            color: Some(quad.color),
            ..Corner::at(letter::point(quad.points[n]))
        })
    };
    quads.into_iter().flat_map(corners).collect()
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
fn ground() -> Vec<Corner> {
    let corners = [(0.0, 0.0), (0.0, 1.0), (1.0, 1.0), (1.0, 0.0)];
    let corner = |(u, v)| Corner {
        uv: Some(Vec2::new(u, v)),
        ..Corner::at(Vec3::new(u - 0.5, 0.0, v - 0.5))
    };
    QUAD_ORDER.map(|n| corner(corners[n])).into()
}

fn quad() -> Vec<Corner> {
    let corners = [
        (0.0, 0.0, [240, 80, 70]),
        (0.0, 1.0, [90, 220, 130]),
        (1.0, 1.0, [60, 120, 250]),
        (1.0, 0.0, [250, 210, 60]),
    ];
    let corner = |(u, v, color)| Corner {
        color: Some(color),
        uv: Some(Vec2::new(u, v)),
        ..Corner::at(200.0 * Vec3::new(u, v, 0.0))
    };
    QUAD_ORDER.map(|n| corner(corners[n])).into()
}

fn positions(corners: &[Corner]) -> (&'static str, Data) {
    ("positions", Data::floats(corners.iter().flat_map(|c| c.position.data.0[0]).map(|x| x as f32)))
}

fn colored(corners: &[Corner]) -> Mesh {
    let colors = corners.iter().flat_map(|corner| corner.color.unwrap_or_default());
    vec![positions(corners), ("colors", Data::Array(Element::U8, colors.collect()))]
}

/// One buffer, 12 bytes a vertex: x and y as floats, then red, green, blue and alpha as bytes.
fn interleaved(corners: &[Corner]) -> Mesh {
    let vertex = |Corner { position, color, .. }: &Corner| {
        let [r, g, b] = color.unwrap_or_default();
        [(position.x as f32).to_le_bytes(), (position.y as f32).to_le_bytes(), [r, g, b, 255]]
    };
    vec![(
        "vertices",
        Data::Array(Element::HEX, corners.iter().flat_map(vertex).flatten().collect()),
    )]
}
