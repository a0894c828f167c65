//! One triangle: where it lands in the window, and the first stage that loses it.

use nalgebra::Matrix3;

use crate::gl::{Draw, Switches};
use crate::math::screen::{Plane, clipped, signed_area};
use crate::math::{Vec2, Vec3, Vec4};

/// The first stage that loses a triangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    NotFinite,
    /// Wholly outside the view volume.
    Clipped,
    Degenerate,
    Culled,
    /// It reached the rasteriser, and owns no pixel of the final picture.
    Hidden,
    Visible,
}

impl Fate {
    pub const ALL: [Fate; 6] = [
        Fate::NotFinite,
        Fate::Clipped,
        Fate::Degenerate,
        Fate::Culled,
        Fate::Hidden,
        Fate::Visible,
    ];

    pub fn name(self) -> &'static str {
        ["not_finite", "clipped", "degenerate", "culled", "hidden", "visible"][self as usize]
    }
}

/// Also a line or a point, which repeats its last corner.
#[derive(Clone, Copy, Debug)]
pub struct Triangle {
    pub vertices: [u32; 3],
    pub corners: [[f32; 4]; 3],
    pub fate: Fate,
    /// In pixels, of the part that is inside the view volume. Positive if counter-clockwise.
    pub area: f64,
    /// How many pixels of the final picture it owns.
    pub pixels: u32,
}

/// A triangle's plane at one point of the window.
pub struct Sample {
    pub depth: f64,
    /// Its w, which in perspective is its distance in front of the eye.
    pub distance: f64,
    /// How far the point is inside the nearest edge, in pixels. Negative outside.
    pub inside_by: f64,
    /// Positive if the triangle runs counter-clockwise.
    pub winding: f64,
}

pub fn window_from_clip(clip: &Vec4, switches: &Switches) -> Vec3 {
    let [x, y, width, height] = switches.viewport.map(f64::from);
    crate::math::screen::window_from_clip(clip, Vec2::new(width, height)) + Vec3::new(x, y, 0.0)
}

impl Triangle {
    pub fn clip(&self) -> [Vec4; 3] {
        self.corners.map(|corner| Vec4::from(corner.map(f64::from)))
    }

    /// The part that is inside the view volume, in window coordinates.
    pub fn outline(&self, switches: &Switches) -> Vec<Vec3> {
        clipped(&self.clip()).iter().map(|corner| window_from_clip(corner, switches)).collect()
    }

    /// As far as the CPU can tell: a triangle that gets through is hidden until it owns a pixel.
    pub(super) fn judge(&self, draw: &Draw) -> (Fate, f64) {
        if !self.corners.as_flattened().iter().all(|x| x.is_finite()) {
            return (Fate::NotFinite, 0.0);
        }
        let clip = self.clip();
        let is_inside = |corner: &Vec4| {
            corner.w > 0.0 && Plane::ALL.iter().all(|plane| plane.margin(corner) >= 0.0)
        };
        let area = if clip.iter().all(is_inside) {
            signed_area(&clip.map(|corner| window_from_clip(&corner, &draw.switches)))
        } else if Plane::ALL
            .iter()
            .any(|plane| clip.iter().all(|corner| plane.margin(corner) < 0.0))
        {
            return (Fate::Clipped, 0.0);
        } else {
            match self.outline(&draw.switches) {
                outline if outline.is_empty() => return (Fate::Clipped, 0.0),
                outline => signed_area(&outline),
            }
        };
        let fate = match draw.corners() {
            3 if area.abs() < 1e-9 => Fate::Degenerate,
            3 if draw.switches.culls(area) => Fate::Culled,
            2 if clip[0] == clip[1] => Fate::Degenerate,
            _ => Fate::Hidden,
        };
        (fate, area)
    }

    /// Whether it lies wholly more than a pixel to one side of this point of the window.
    pub fn is_far_from(&self, window: Vec2, switches: &Switches) -> bool {
        let corners = self.clip().map(|clip| window_from_clip(&clip, switches).xy() - window);
        let is_past =
            |axis: usize, sign: f64| corners.iter().all(|corner| corner[axis] * sign > 1.0);
        self.corners.iter().all(|corner| corner[3] > 0.0)
            && (0..2).any(|axis| is_past(axis, 1.0) || is_past(axis, -1.0))
    }

    /// Works in homogeneous coordinates, so a triangle that reaches behind the eye needs no clipping.
    pub fn sample(&self, window: Vec2, switches: &Switches) -> Option<Sample> {
        let [x, y, width, height] = switches.viewport.map(f64::from);
        let half = Vec2::new(width, height) / 2.0;
        let ndc = (window - Vec2::new(x, y)).component_div(&half).add_scalar(-1.0);
        let clip = self.clip();
        let corners = Matrix3::from_columns(&clip.map(|c| Vec3::new(c.x, c.y, c.w)));
        // Each row of the inverse is one edge's equation, and gives one corner's share of the point.
        let edges = corners.try_inverse()?;
        let shares = edges * ndc.push(1.0);
        let distance =
            |n: usize| shares[n] / edges.row(n).transpose().xy().component_div(&half).norm();
        let z = Vec3::from(clip.map(|corner| corner.z)).dot(&shares);
        let inside_by = (0..3).map(distance).fold(f64::INFINITY, f64::min);
        Some(Sample {
            depth: (z + 1.0) / 2.0,
            distance: 1.0 / shares.sum(),
            inside_by,
            winding: corners.determinant(),
        })
        .filter(|_| z.is_finite())
    }
}
