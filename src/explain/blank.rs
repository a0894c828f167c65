//! The sentence that stands in for a missing picture.

use super::triangles::{Fate, clip_positions, fates};
use crate::gl::Trace;
use crate::math::screen::{Plane, signed_area};
use crate::math::{Vec2, Vec3, Vec4, digits};
use crate::message;
use crate::scene::{Camera, DepthFunc, Projection, Scene, Settings};

/// A shape with less area than this, or narrower, may fall between the centres of the pixels.
const SMALLEST_SEEN: f64 = 2.0;

/// Why there is nothing to see, if there is nothing to see.
pub fn why_blank(scene: &Scene, trace: &Trace) -> Option<String> {
    if scene.size.min() < 1.0 {
        return Some(message!("blank-no-room"));
    }
    let mut all = Vec::new();
    let mut coverage = Coverage::default();
    for fate in trace.draws.iter().flat_map(|draw| fates(draw, scene.size)) {
        if let Fate::Rasterised(outline) = &fate
            && coverage.is_enough_with(outline)
        {
            return None;
        }
        all.push(fate);
    }
    Some(degenerate_setting(&scene.settings).unwrap_or_else(|| last_loss(scene, trace, &all)))
}

/// The area and the bounds of what has been drawn.
#[derive(Default)]
struct Coverage {
    area: f64,
    bounds: Option<(Vec2, Vec2)>,
}

impl Coverage {
    fn is_enough_with(&mut self, outline: &[Vec3]) -> bool {
        self.area += signed_area(outline).abs();
        let (low, high) = self.bounds.get_or_insert((outline[0].xy(), outline[0].xy()));
        for corner in outline {
            (*low, *high) = (low.inf(&corner.xy()), high.sup(&corner.xy()));
        }
        let extent = *high - *low;
        // A long thin shape needs more area than a compact one.
        extent.min() >= SMALLEST_SEEN && self.area >= SMALLEST_SEEN.max(extent.max() / 4.0)
    }
}

/// A value at which one of the formulas has no answer.
fn degenerate_setting(settings: &Settings) -> Option<String> {
    let Settings { fov, near, far, projection, .. } = *settings;
    let perspective = projection == Projection::Perspective;
    let look_at = Some(settings.look_at()).filter(|_| settings.camera == Camera::LookAt);
    let fov_text = shown(fov);
    Some(match look_at {
        _ if projection == Projection::Pixels && settings.ortho_depth == 0.0 => {
            message!("blank-depth-zero")
        }
        _ if perspective && fov % 360.0 == 0.0 => message!("blank-fov-zero", fov = fov_text),
        _ if perspective && fov % 180.0 == 0.0 => message!("blank-fov-flat", fov = fov_text),
        _ if projection != Projection::Pixels && near == far => {
            message!("blank-near-is-far", near = shown(near))
        }
        Some(axes) if axes.back == Vec3::zeros() => message!("blank-on-target"),
        Some(_) if settings.camera_up == Vec3::zeros() => message!("blank-up-zero"),
        Some(axes) if axes.side == Vec3::zeros() => message!("blank-up-along-view"),
        _ if perspective && near == 0.0 && settings.depth_test && needs_nearer(settings) => {
            message!("blank-near-zero")
        }
        _ => return None,
    })
}

fn needs_nearer(settings: &Settings) -> bool {
    matches!(settings.depth_func, DepthFunc::Less | DepthFunc::Notequal)
}

/// Blames the latest stage that any triangle reached.
fn last_loss(scene: &Scene, trace: &Trace, all: &[Fate]) -> String {
    let settings = &scene.settings;
    let any = |wanted: Fate| all.contains(&wanted);
    let zero_scales = settings.scale.iter().filter(|factor| **factor == 0.0).count();
    if all.iter().any(|fate| matches!(fate, Fate::Rasterised(_))) {
        message!("blank-too-small")
    } else if any(Fate::BehindClearedDepth) && needs_nearer(settings) {
        message!("blank-depth-is-one")
    } else if any(Fate::BehindClearedDepth) {
        let comparison = format!("{:?}", settings.depth_func).to_uppercase();
        message!("blank-depth-func", comparison)
    } else if any(Fate::Culled) {
        message!("blank-culled")
    } else if any(Fate::NoArea) && zero_scales > 0 {
        message!("blank-scale-zero")
    } else if any(Fate::NoArea) {
        message!("blank-no-area")
    } else if any(Fate::NotFinite) {
        message!("blank-not-finite")
    } else if any(Fate::Clipped) {
        outside(settings, &trace.draws.iter().flat_map(clip_positions).collect::<Vec<_>>())
    } else if trace.rejections.is_empty() {
        message!("blank-no-vertices")
    } else {
        message!("blank-rejected")
    }
}

fn outside(settings: &Settings, vertices: &[Vec4]) -> String {
    let (in_front, behind): (Vec<&Vec4>, Vec<&Vec4>) = vertices.iter().partition(|v| v.w > 0.0);
    if in_front.is_empty() {
        let z = -behind.iter().map(|v| v.w).fold(f64::MIN, f64::max);
        return message!("blank-behind", z = digits::typographic(&digits::rounded(z)));
    }
    let hides_all = |plane: &Plane| in_front.iter().all(|v| plane.margin(v) < 0.0);
    let place = match Plane::ALL.into_iter().find(hides_all) {
        Some(Plane::Near | Plane::Far) if settings.projection == Projection::Pixels => {
            message!("outside-depth", half = shown(settings.ortho_depth.abs() / 2.0))
        }
        Some(Plane::Near) => message!("outside-near", near = shown(settings.near)),
        Some(Plane::Far) => message!("outside-far", far = shown(settings.far)),
        Some(Plane::Left) => message!("outside-left"),
        Some(Plane::Right) => message!("outside-right"),
        Some(Plane::Bottom) => message!("outside-bottom"),
        Some(Plane::Top) => message!("outside-top"),
        None => message!("outside-around"),
    };
    if behind.is_empty() {
        message!("blank-outside", place)
    } else {
        message!("blank-partly-behind", place)
    }
}

fn shown(x: f64) -> String {
    digits::typographic(&digits::as_typed(x))
}
