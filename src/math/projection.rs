//! The matrices that map what the eye sees to clip space.

use super::transform::sin_cos;
use super::{Mat4, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    /// The vertical field of view, in degrees.
    pub fov_y: f64,
    pub near: f64,
    pub far: f64,
}

/// Maps x from 0..width, y from height..0 and z from −depth/2..depth/2 to −1..1.
/// As on a page, y points down; the viewer looks along +z.
#[rustfmt::skip]
pub fn clip_from_pixels(size: Vec2, depth: f64) -> Mat4 {
    let (width, height) = (size.x, size.y);
    Mat4::new(
        2.0 / width, 0.0,           0.0,         -1.0,
        0.0,         -2.0 / height, 0.0,         1.0,
        0.0,         0.0,           2.0 / depth, 0.0,
        0.0,         0.0,           0.0,         1.0,
    )
}

/// Maps a box in front of the eye to clip space, as `glOrtho` does. The eye looks down −z.
#[rustfmt::skip]
pub fn clip_from_box(size: Vec2, near: f64, far: f64) -> Mat4 {
    let (width, height) = (size.x, size.y);
    let a = 2.0 / (near - far);
    let b = (near + far) / (near - far);
    Mat4::new(
        2.0 / width, 0.0,          0.0, 0.0,
        0.0,         2.0 / height, 0.0, 0.0,
        0.0,         0.0,          a,   b,
        0.0,         0.0,          0.0, 1.0,
    )
}

/// Maps the frustum to clip space. The eye looks down −z, so w = −z.
#[rustfmt::skip]
pub fn clip_from_view(lens: Lens, aspect: f64) -> Mat4 {
    let Lens { fov_y, near, far } = lens;
    let (sin, cos) = sin_cos(fov_y / 2.0);
    let f = cos / sin; // 1 / tan(fov_y / 2), and exactly 0 at 180°
    let a = (near + far) / (near - far);
    let b = 2.0 * near * far / (near - far);
    Mat4::new(
        f / aspect, 0.0,  0.0, 0.0,
        0.0,        f,    0.0, 0.0,
        0.0,        0.0,  a,   b,
        0.0,        0.0, -1.0, 0.0,
    )
}
