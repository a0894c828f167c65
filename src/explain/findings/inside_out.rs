//! A closed mesh that has lost its near walls to culling.

use super::depth::{NOTICEABLE, ignores_depth};
use super::geometry::other_side;
use super::{Case, Cause, Finding, name_of};
use crate::explain::survey::Surveyed;
use crate::explain::triangle::Fate;
use crate::gl::{Enum, Switches};
use crate::math::Vec3;
use crate::math::screen::{Plane, signed_area};
use crate::message;
use nalgebra::Matrix4;

pub(super) fn inside_out(case: &Case, surveyed: &Surveyed) -> Option<Finding> {
    let (draw, triangles) = (&surveyed.draw, &surveyed.triangles);
    // From inside a room or a sky, the far walls are the right ones to see. There the near walls
    // are lost to the near plane, and not to culling.
    let culled = triangles.iter().filter(|triangle| triangle.fate == Fate::Culled);
    let has_near_walls = surveyed.corners().all(|corner| Plane::Near.margin(&corner) >= 0.0)
        || 2.0 * culled.map(|t| t.area.abs()).sum::<f64>() > f64::from(surveyed.pixels());
    let is_in_front = has_near_walls && surveyed.corners().all(|corner| corner.w > 0.0);
    if draw.corners() != 3
        || !is_in_front
        || !draw.switches.cull_face && ignores_depth(&draw.switches)
        || !is_closed(surveyed)
    {
        return None;
    }
    // A closed surface covers its outline once with each winding. One of the two is the nearer.
    let in_perspective =
        surveyed.corners().any(|corner| corner.w != f64::from(triangles[0].corners[0][3]));
    let reversed = matches!(draw.switches.depth_func, Enum::GREATER | Enum::GEQUAL)
        && draw.switches.depth_test;
    let (mut volume, mut extent) = (0.0, 0.0);
    for triangle in triangles {
        let away = |c: crate::math::Vec4| {
            if in_perspective {
                -1.0 / c.w
            } else if reversed {
                -c.z / c.w
            } else {
                c.z / c.w
            }
        };
        let corners = triangle.clip().map(|c| Vec3::new(c.x / c.w, c.y / c.w, away(c)));
        let part = signed_area(&corners) * corners.iter().map(|corner| corner.z).sum::<f64>();
        (volume, extent) = (volume + part, extent + part.abs());
    }
    let far_walls = triangles
        .iter()
        .filter(|triangle| triangle.area * volume > 0.0)
        .map(|triangle| triangle.pixels)
        .sum::<u32>();
    if volume.abs() < 1e-5 * extent
        || (far_walls as usize) < NOTICEABLE
        || f64::from(far_walls) < 0.97 * f64::from(surveyed.pixels())
    {
        return None;
    }
    let mirrors = |numbers: &[f64]| Matrix4::from_column_slice(numbers).determinant() > 0.0;
    let is_mirrored = case.settings.map_or_else(
        || {
            draw.matrices().count() == 1
                && draw.matrices().all(|(_, m)| mirrors(&m.numbers))
                && in_perspective
        },
        |s| s.scale.product() < 0.0,
    );
    let why = match draw.switches {
        Switches { cull_face: false, .. } => "depth",
        Switches { cull_mode: Enum::FRONT, .. } => "side",
        _ if is_mirrored => "mirror",
        _ => "winding",
    };
    let message =
        message!("finding-inside-out", draw = name_of(draw), why, front = draw.switches.front_face);
    let blamed = draw.matrices().find_map(|(_, value)| value.set_by).filter(|_| why == "mirror");
    Some(
        Finding::new(Cause::InsideOut, message, blamed.unwrap_or(draw.call))
            .trying(other_side(case, draw)),
    )
}

/// The areas of a closed surface's triangles, seen along any axis, cancel out. Unlike counting
/// shared edges, that also holds where an edge meets the middle of another.
fn is_closed(surveyed: &Surveyed) -> bool {
    let (mut sum, mut total) = (Matrix4::zeros(), Matrix4::zeros());
    for [a, b, c] in surveyed.triangles.iter().map(|triangle| triangle.clip()) {
        let product = (b - a) * (c - a).transpose();
        let areas = product - product.transpose();
        (sum, total) = (sum + areas, total + areas.abs());
    }
    surveyed.triangles.len() >= 4 && sum.amax() <= 1e-4 * total.amax()
}
