//! The matrices that the course derives, written out as the lessons write them.
//!
//! A transform is named for both of its spaces, so a product reads from right to left:
//! `clip_from_view * view_from_world * world_from_model`. The work is done in `f64` and rounded
//! to `f32` once, at the upload. Nothing here panics: a degenerate input gives the infinity or
//! NaN that the formula gives, and `explain` says why.

pub mod camera;
pub mod digits;
pub mod projection;
pub mod screen;
pub mod transform;

pub type Mat4 = nalgebra::Matrix4<f64>;
pub type Vec2 = nalgebra::Vector2<f64>;
pub type Vec3 = nalgebra::Vector3<f64>;
pub type Vec4 = nalgebra::Vector4<f64>;

/// Sorts by a number, keeping the order of equals. Each use of `sort_by_key` would put a sort of
/// its own into the download, and all these share one.
pub fn sorted_by<T>(items: Vec<T>, key: impl Fn(&T) -> usize) -> Vec<T> {
    let mut order: Vec<(usize, usize)> = items.iter().map(key).zip(0..).collect();
    order.sort_unstable();
    let mut items: Vec<Option<T>> = items.into_iter().map(Some).collect();
    order.into_iter().filter_map(|(_, position)| items[position].take()).collect()
}
