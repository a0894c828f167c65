//! A draw's triangles, followed through the pipeline: fetch, transform, clip, cull, depth.

use nalgebra::{Matrix4, Vector4};

use crate::gl::{Draw, Trace, Uniform};
use crate::math::screen::{clipped, edges, signed_area, window_from_clip};
use crate::math::{Vec2, Vec3, Vec4};
use crate::scene::POSITION_SLOT;
use crate::scene::live::DEPTH_LEVELS;

/// The first stage that loses a triangle, in pipeline order.
#[derive(Clone, Debug, PartialEq)]
pub enum Fate {
    NotFinite,
    Clipped,
    NoArea,
    Culled,
    /// It fails the depth test even where nothing has been drawn.
    BehindClearedDepth,
    /// Its outline in window coordinates, after clipping.
    Rasterised(Vec<Vec3>),
}

/// What the lessons' vertex shader makes of the bytes that the draw really read.
pub fn clip_positions(draw: &Draw) -> impl Iterator<Item = Vec4> {
    let u_matrix = match draw.state.program().and_then(|program| program.uniforms.get("u_matrix")) {
        Some(Uniform::Mat4(cells)) => Matrix4::from_column_slice(cells),
        _ => Matrix4::zeros(),
    };
    let positions = draw.vertices.clone().filter_map(|n| draw.state.fetch(POSITION_SLOT, n));
    positions.map(move |position| (u_matrix * Vector4::from(position)).cast())
}

pub fn fates(draw: &Draw, size: Vec2) -> impl Iterator<Item = Fate> {
    let mut corners = clip_positions(draw);
    std::iter::from_fn(move || {
        let triangle = [corners.next()?, corners.next()?, corners.next()?];
        Some(fate(&triangle, draw, size))
    })
}

fn fate(triangle: &[Vec4; 3], draw: &Draw, size: Vec2) -> Fate {
    if !triangle.iter().flatten().all(|x| x.is_finite()) {
        return Fate::NotFinite;
    }
    let outline: Vec<Vec3> = clipped(triangle).iter().map(|c| window_from_clip(c, size)).collect();
    let area = signed_area(&outline);
    let passes = |corner: &Vec3| passes_against_cleared(draw.state.depth_func, corner.z);
    if outline.is_empty() {
        Fate::Clipped
    } else if area.abs() < 1e-9 {
        Fate::NoArea
    } else if draw.state.culls(area) {
        Fate::Culled
    } else if draw.state.depth_test && !outline.iter().any(passes) {
        Fate::BehindClearedDepth
    } else {
        Fate::Rasterised(outline)
    }
}

/// The depth buffer is cleared to 1, and a comparison that needs a depth of exactly 1 is taken to
/// fail: only the edge of a triangle can have it.
fn passes_against_cleared(depth_func: u32, depth: f64) -> bool {
    let is_nearer = (depth * DEPTH_LEVELS).round() < DEPTH_LEVELS;
    match depth_func {
        glow::LESS | glow::NOTEQUAL => is_nearer,
        glow::LEQUAL | glow::ALWAYS => true,
        _ => false,
    }
}

/// The draw that shows at a point in window coordinates.
pub fn draw_at(trace: &Trace, size: Vec2, point: Vec2) -> Option<&Draw> {
    let mut shown: Option<(&Draw, f64)> = None;
    for draw in &trace.draws {
        for fate in fates(draw, size) {
            if let Fate::Rasterised(outline) = fate
                && let Some(depth) = depth_at(&outline, point)
                && (!draw.state.depth_test || shown.is_none_or(|(_, nearest)| depth < nearest))
            {
                shown = Some((draw, depth));
            }
        }
    }
    shown.map(|(draw, _)| draw)
}

/// The depth of a flat convex outline at a point, if the point is inside it.
fn depth_at(outline: &[Vec3], point: Vec2) -> Option<f64> {
    let area = signed_area(outline);
    let inside = |(a, b): (&Vec3, &Vec3)| signed_area(&[*a, *b, point.push(0.0)]) * area >= 0.0;
    let origin = outline[0];
    let normal: Vec3 = edges(outline).map(|(a, b)| (a - origin).cross(&(b - origin))).sum();
    let depth = origin.z - normal.xy().dot(&(point - origin.xy())) / normal.z;
    edges(outline).all(inside).then_some(depth)
}
