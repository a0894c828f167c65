//! The values of a lesson's settings at which one of its formulas has no answer.

use super::shown;
use crate::math::Vec3;
use crate::message;
use crate::scene::{Camera, DepthFunc, Projection, Settings};

pub(super) fn degenerate(settings: &Settings) -> Option<String> {
    let Settings { fov, near, far, projection, .. } = *settings;
    let perspective = projection == Projection::Perspective;
    let look_at = Some(settings.look_at()).filter(|_| settings.camera == Camera::LookAt);
    let needs_nearer =
        settings.depth_test && matches!(settings.depth_func, DepthFunc::Less | DepthFunc::Notequal);
    Some(match look_at {
        _ if projection == Projection::Pixels && settings.ortho_depth == 0.0 => {
            message!("blank-depth-zero")
        }
        _ if perspective && fov % 360.0 == 0.0 => message!("blank-fov-zero", fov = shown(fov)),
        _ if perspective && fov % 180.0 == 0.0 => message!("blank-fov-flat", fov = shown(fov)),
        _ if projection != Projection::Pixels && near == far => {
            message!("blank-near-is-far", near = shown(near))
        }
        Some(axes) if axes.back == Vec3::zeros() => message!("blank-on-target"),
        Some(_) if settings.camera_up == Vec3::zeros() => message!("blank-up-zero"),
        Some(axes) if axes.side == Vec3::zeros() => message!("blank-up-along-view"),
        _ if perspective && near == 0.0 && needs_nearer => message!("blank-near-zero"),
        _ if settings.scale.iter().filter(|factor| **factor == 0.0).count() > 1 => {
            message!("blank-scale-zero")
        }
        _ => return None,
    })
}
