//! What the GPU does between the vertex shader and the rasteriser: clip, divide, map to the window.

use super::{Vec2, Vec3, Vec4};

/// The highest value in a 24-bit depth buffer.
pub const DEPTH_LEVELS: f64 = 16_777_215.0;

/// The six walls of the view volume, −w ≤ x, y, z ≤ w.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plane {
    Left,
    Right,
    Bottom,
    Top,
    Near,
    Far,
}

impl Plane {
    pub const ALL: [Plane; 6] =
        [Plane::Near, Plane::Far, Plane::Left, Plane::Right, Plane::Bottom, Plane::Top];

    /// Negative where the point is outside.
    pub fn margin(self, clip: &Vec4) -> f64 {
        match self {
            Plane::Left => clip.w + clip.x,
            Plane::Right => clip.w - clip.x,
            Plane::Bottom => clip.w + clip.y,
            Plane::Top => clip.w - clip.y,
            Plane::Near => clip.w + clip.z,
            Plane::Far => clip.w - clip.z,
        }
    }

    /// Cuts away the part of a convex polygon that is outside.
    fn cut(self, polygon: Vec<Vec4>) -> Vec<Vec4> {
        if polygon.iter().all(|corner| self.margin(corner) >= 0.0) {
            return polygon;
        }
        let mut kept = Vec::new();
        for (from, to) in edges(&polygon) {
            let (from_margin, to_margin) = (self.margin(from), self.margin(to));
            if from_margin >= 0.0 {
                kept.push(*from);
            }
            if (from_margin >= 0.0) != (to_margin >= 0.0) {
                kept.push(from.lerp(to, from_margin / (from_margin - to_margin)));
            }
        }
        kept
    }
}

/// The part of a triangle or a line that is inside the view volume; empty if there is none.
pub fn clipped(corners: &[Vec4]) -> Vec<Vec4> {
    let mut polygon = Plane::ALL.iter().fold(corners.to_vec(), |rest, plane| plane.cut(rest));
    polygon.retain(|corner| corner.w > 0.0);
    polygon
}

/// Normalised device coordinates: clip space after the divide by w.
pub fn ndc_from_clip(clip: &Vec4) -> Vec3 {
    clip.xyz() / clip.w
}

/// Window coordinates: pixels from the bottom left, and a depth from 0 to 1.
pub fn window_from_clip(clip: &Vec4, size: Vec2) -> Vec3 {
    (ndc_from_clip(clip).add_scalar(1.0) / 2.0).component_mul(&size.push(1.0))
}

/// Pixels from the top left, as pictures and pointers count them.
pub fn pixel_from_window(window: &Vec3, size: Vec2) -> Vec2 {
    Vec2::new(window.x, size.y - window.y)
}

/// Positive where the corners run counter-clockwise with y up.
pub fn signed_area(window: &[Vec3]) -> f64 {
    let Some(origin) = window.first() else { return 0.0 };
    edges(window).map(|(a, b)| (a - origin).xy().perp(&(b - origin).xy())).sum::<f64>() / 2.0
}

/// Each corner with the next, and the last with the first.
pub fn edges<T>(polygon: &[T]) -> impl Iterator<Item = (&T, &T)> {
    polygon.iter().zip(polygon.iter().cycle().skip(1))
}
