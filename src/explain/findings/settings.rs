//! The values of a lesson's settings at which one of its formulas has no answer.

use super::{Cause, shown};
use crate::math::Vec3;
use crate::message;
use crate::scene::{Camera, DepthFunc, GivenFor, Projection, Settings};

/// Why the picture is blank, if these settings alone are enough to make it so.
pub(super) fn degenerate(settings: &Settings) -> Option<(Cause, String)> {
    // A pasted matrix takes the place of a formula, and so of its troubles.
    let uses = |factors: &[GivenFor]| {
        settings.given_for != GivenFor::Whole && !factors.contains(&settings.given_for)
    };
    let lens = projection(settings).filter(|_| uses(&[GivenFor::Projection]));
    let aim = look_at(settings).filter(|_| uses(&[GivenFor::View, GivenFor::Camera]));
    let is_a_line = settings.scale.iter().filter(|factor| **factor == 0.0).count() > 1;
    let size = (is_a_line && uses(&[GivenFor::World, GivenFor::S]))
        .then(|| (Cause::Degenerate, message!("blank-scale-zero")));
    [lens, aim, size].into_iter().flatten().min_by_key(|(cause, _)| *cause)
}

fn projection(settings: &Settings) -> Option<(Cause, String)> {
    let Settings { fov, near, far, .. } = *settings;
    let needs_nearer =
        settings.depth_test && matches!(settings.depth_func, DepthFunc::Less | DepthFunc::Notequal);
    Some(match settings.projection {
        Projection::Pixels if settings.ortho_depth == 0.0 => {
            (Cause::NotFinite, message!("blank-depth-zero"))
        }
        Projection::Pixels => return None,
        _ if near == far => (Cause::NotFinite, message!("blank-near-is-far", near = shown(near))),
        Projection::Box => return None,
        _ if fov % 360.0 == 0.0 => (Cause::NotFinite, message!("blank-fov-zero", fov = shown(fov))),
        _ if fov % 180.0 == 0.0 => {
            (Cause::Degenerate, message!("blank-fov-flat", fov = shown(fov)))
        }
        _ if near == 0.0 && needs_nearer => (Cause::DepthRejected, message!("blank-near-zero")),
        Projection::Perspective => return None,
    })
}

fn look_at(settings: &Settings) -> Option<(Cause, String)> {
    let axes = settings.look_at();
    let id = if settings.camera != Camera::LookAt {
        return None;
    } else if axes.back == Vec3::zeros() {
        "blank-on-target"
    } else if settings.camera_up == Vec3::zeros() {
        "blank-up-zero"
    } else if axes.side == Vec3::zeros() {
        "blank-up-along-view"
    } else {
        return None;
    };
    Some((Cause::NotFinite, message!(id)))
}
