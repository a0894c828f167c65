//! Translation, rotation and scale.

use super::{Mat4, Vec3};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    X,
    Y,
    Z,
}

impl Axis {
    pub const ALL: [Axis; 3] = [Axis::X, Axis::Y, Axis::Z];

    pub fn name(self) -> &'static str {
        ["x", "y", "z"][self as usize]
    }
}

/// The last column is multiplied by w, so a point with w = 1 has it added.
#[rustfmt::skip]
pub fn translation(t: Vec3) -> Mat4 {
    Mat4::new(
        1.0, 0.0, 0.0, t.x,
        0.0, 1.0, 0.0, t.y,
        0.0, 0.0, 1.0, t.z,
        0.0, 0.0, 0.0, 1.0,
    )
}

#[rustfmt::skip]
pub fn scaling(s: Vec3) -> Mat4 {
    Mat4::new(
        s.x, 0.0, 0.0, 0.0,
        0.0, s.y, 0.0, 0.0,
        0.0, 0.0, s.z, 0.0,
        0.0, 0.0, 0.0, 1.0,
    )
}

/// A right-handed turn: about z, it carries +x toward +y.
#[rustfmt::skip]
pub fn rotation(axis: Axis, degrees: f64) -> Mat4 {
    let (s, c) = sin_cos(degrees);
    match axis {
        Axis::X => Mat4::new(
            1.0, 0.0, 0.0, 0.0,
            0.0, c,   -s,  0.0,
            0.0, s,   c,   0.0,
            0.0, 0.0, 0.0, 1.0,
        ),
        Axis::Y => Mat4::new(
            c,   0.0, s,   0.0,
            0.0, 1.0, 0.0, 0.0,
            -s,  0.0, c,   0.0,
            0.0, 0.0, 0.0, 1.0,
        ),
        Axis::Z => Mat4::new(
            c,   -s,  0.0, 0.0,
            s,   c,   0.0, 0.0,
            0.0, 0.0, 1.0, 0.0,
            0.0, 0.0, 0.0, 1.0,
        ),
    }
}

/// Exact at right angles, so that sin 180° reads 0 on screen and not 1.2e-16.
pub fn sin_cos(degrees: f64) -> (f64, f64) {
    let (sin, cos) = (degrees % 360.0).to_radians().sin_cos();
    if degrees % 90.0 == 0.0 { (sin.round() + 0.0, cos.round() + 0.0) } else { (sin, cos) }
}
