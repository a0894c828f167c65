//! The letter P, in pixels with y pointing down.

use super::QuadOrder;
use crate::math::Vec3;

const STROKE: f64 = 40.0;
const HEIGHT: f64 = 200.0;
const HOLE: f64 = 60.0;
const THICKNESS: f64 = 45.0;
const WIDTH: f64 = 2.0 * STROKE + HOLE;

/// Points 0 to 12 outline the front. Points 13 to 25 repeat them on the back.
pub const POINTS_A_SIDE: usize = 13;
pub const VERTICES: u32 = 108;

const OUTLINE: [[f64; 2]; POINTS_A_SIDE] = [
    [0.0, 0.0],
    [0.0, HEIGHT],
    [STROKE, HEIGHT],
    [STROKE, 0.0],
    [WIDTH, 0.0],
    [STROKE, STROKE],
    [WIDTH, STROKE],
    [STROKE, 2.0 * STROKE],
    [WIDTH, 2.0 * STROKE],
    [STROKE, 3.0 * STROKE],
    [WIDTH, 3.0 * STROKE],
    [STROKE + HOLE, STROKE],
    [STROKE + HOLE, 2.0 * STROKE],
];

pub fn point(number: usize) -> Vec3 {
    let [x, y] = OUTLINE[number % POINTS_A_SIDE];
    Vec3::new(x, y, if number < POINTS_A_SIDE { 0.0 } else { THICKNESS })
}

/// The same point on the letter's other side.
pub fn twin(number: usize) -> usize {
    (number + POINTS_A_SIDE) % (2 * POINTS_A_SIDE)
}

#[derive(Clone, Copy, Debug)]
pub struct Quad {
    /// Counter-clockwise, seen from outside the letter.
    pub points: [usize; 4],
    pub color: [u8; 3],
    /// The end of the id of the message that names it.
    pub face: &'static str,
}

impl Quad {
    pub fn triangles(&self) -> [[usize; 3]; 2] {
        let [p, q, r, s] = self.points;
        [[p, q, r], [p, r, s]]
    }
}

const FRONT: [u8; 3] = [108, 225, 153];
const BACK: [u8; 3] = [238, 102, 119];

pub const QUADS: [Quad; 18] = [
    Quad { points: [0, 1, 2, 3], color: FRONT, face: "front" },
    Quad { points: [3, 5, 6, 4], color: FRONT, face: "front" },
    Quad { points: [7, 9, 10, 8], color: FRONT, face: "front" },
    Quad { points: [11, 12, 8, 6], color: FRONT, face: "front" },
    Quad { points: [13, 16, 15, 14], color: BACK, face: "back" },
    Quad { points: [16, 17, 19, 18], color: BACK, face: "back" },
    Quad { points: [20, 21, 23, 22], color: BACK, face: "back" },
    Quad { points: [24, 19, 21, 25], color: BACK, face: "back" },
    Quad { points: [0, 13, 14, 1], color: [255, 190, 60], face: "left" },
    Quad { points: [0, 4, 17, 13], color: [170, 110, 220], face: "top" },
    Quad { points: [4, 10, 23, 17], color: [60, 190, 220], face: "right" },
    Quad { points: [9, 22, 23, 10], color: [250, 140, 60], face: "loop-underside" },
    Quad { points: [9, 2, 15, 22], color: [230, 120, 200], face: "stem-side" },
    Quad { points: [2, 1, 14, 15], color: [40, 140, 130], face: "foot" },
    Quad { points: [5, 7, 20, 18], color: [240, 225, 110], face: "hole-left" },
    Quad { points: [5, 18, 24, 11], color: [120, 100, 200], face: "hole-top" },
    Quad { points: [11, 24, 25, 12], color: [170, 120, 80], face: "hole-right" },
    Quad { points: [7, 12, 25, 20], color: [160, 200, 240], face: "hole-bottom" },
];

/// The numbers of the quads, in the order in which they are drawn.
pub fn drawing_order(order: QuadOrder) -> [usize; 18] {
    match order {
        QuadOrder::Listed => std::array::from_fn(|n| n),
        // The walls that other walls can hide come first.
        QuadOrder::Sorted => [12, 14, 15, 16, 17, 11, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 13],
    }
}

/// The point that a vertex of the mesh is a copy of.
pub fn point_of(vertex: usize, order: QuadOrder) -> Option<usize> {
    (vertex < 6 * QUADS.len()).then(|| triangle(vertex / 3, order)[vertex % 3])
}

/// The three points of a triangle, counting triangles in drawing order.
pub fn triangle(number: usize, order: QuadOrder) -> [usize; 3] {
    QUADS[drawing_order(order)[number / 2]].triangles()[number % 2]
}
