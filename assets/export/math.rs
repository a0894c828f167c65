//! A matrix is 16 numbers, a column at a time. So each line below is one column.
#![allow(dead_code)]

pub type Matrix = [f64; 16];
type Vector = [f64; 3];

/// The rightmost factor acts on a vertex first.
pub fn multiply(factors: &[Matrix]) -> Matrix {
    factors.iter().fold(scaling(1.0, 1.0, 1.0), |a, b| {
        std::array::from_fn(|n| (0..4).map(|k| a[4 * k + n % 4] * b[n - n % 4 + k]).sum())
    })
}

#[rustfmt::skip]
pub fn translation(x: f64, y: f64, z: f64) -> Matrix {
    [
        1.0, 0.0, 0.0, 0.0,
        0.0, 1.0, 0.0, 0.0,
        0.0, 0.0, 1.0, 0.0,
        x,   y,   z,   1.0,
    ]
}

#[rustfmt::skip]
pub fn scaling(x: f64, y: f64, z: f64) -> Matrix {
    [
        x,   0.0, 0.0, 0.0,
        0.0, y,   0.0, 0.0,
        0.0, 0.0, z,   0.0,
        0.0, 0.0, 0.0, 1.0,
    ]
}

/// A turn about x (0), y (1) or z (2) mixes the other two.
pub fn rotation(axis: usize, degrees: f64) -> Matrix {
    let (s, c) = degrees.to_radians().sin_cos();
    let (from, to, mut m) = ((axis + 1) % 3, (axis + 2) % 3, scaling(1.0, 1.0, 1.0));
    (m[4 * from + from], m[4 * from + to]) = (c, s);
    (m[4 * to + from], m[4 * to + to]) = (-s, c);
    m
}

/// From pixels, with y down, to clip space.
pub fn pixels(width: f64, height: f64, depth: f64) -> Matrix {
    multiply(&[translation(-1.0, 1.0, 0.0), scaling(2.0 / width, -2.0 / height, 2.0 / depth)])
}

pub fn orthographic(width: f64, height: f64, near: f64, far: f64) -> Matrix {
    let squeeze = scaling(2.0 / width, 2.0 / height, 2.0 / (near - far));
    multiply(&[translation(0.0, 0.0, (near + far) / (near - far)), squeeze])
}

/// The −1 copies −z into w.
#[rustfmt::skip]
pub fn perspective(degrees: f64, aspect: f64, near: f64, far: f64) -> Matrix {
    let f = 1.0 / (degrees / 2.0).to_radians().tan();
    [
        f / aspect, 0.0, 0.0,                             0.0,
        0.0,        f,   0.0,                             0.0,
        0.0,        0.0, (near + far) / (near - far),    -1.0,
        0.0,        0.0, 2.0 * near * far / (near - far), 0.0,
    ]
}

/// The camera's own matrix, not yet inverted.
pub fn aim(p: Vector, target: Vector, up: Vector) -> Matrix {
    let unit = |v: Vector| v.map(|x| x / v[0].hypot(v[1]).hypot(v[2]));
    let cross = |a: Vector, b: Vector| {
        [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
    };
    let k = unit([0, 1, 2].map(|n| p[n] - target[n]));
    let i = unit(cross(up, k));
    let j = cross(k, i);
    [i[0], i[1], i[2], 0.0, j[0], j[1], j[2], 0.0, k[0], k[1], k[2], 0.0, p[0], p[1], p[2], 1.0]
}

/// Undoes a turn and a move: move back, and then turn back, which is the transpose.
pub fn undo(m: Matrix) -> Matrix {
    let turn_back =
        [m[0], m[4], m[8], 0.0, m[1], m[5], m[9], 0.0, m[2], m[6], m[10], 0.0, 0.0, 0.0, 0.0, 1.0];
    multiply(&[turn_back, translation(-m[12], -m[13], -m[14])])
}
