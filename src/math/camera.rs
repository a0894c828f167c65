//! Aiming a camera, and undoing its placement.

use super::{Mat4, Vec3};

/// Below this sine of the angle between `up` and `k`, their cross product is only rounding error.
const PARALLEL: f64 = 1e-12;

/// A camera's own axes, measured in the world, and the vectors that they are normalised from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LookAt {
    pub position: Vec3,
    /// position − target
    pub back: Vec3,
    /// up × k
    pub side: Vec3,
    pub i: Vec3,
    pub j: Vec3,
    pub k: Vec3,
}

impl LookAt {
    /// The axes are NaN where there is no answer: on the target, or with `up` along the view.
    pub fn new(position: Vec3, target: Vec3, up: Vec3) -> Self {
        let back = position - target; // away from the target, since the eye looks down −z
        let k = back.normalize();
        let side = up.cross(&k);
        let side = if side.norm() <= PARALLEL * up.norm() { Vec3::zeros() } else { side };
        let i = side.normalize();
        let j = k.cross(&i);
        LookAt { position, back, side, i, j, k }
    }

    #[rustfmt::skip]
    pub fn world_from_camera(&self) -> Mat4 {
        let LookAt { i, j, k, position: p, .. } = self;
        Mat4::new(
            i.x, j.x, k.x, p.x,
            i.y, j.y, k.y, p.y,
            i.z, j.z, k.z, p.z,
            0.0, 0.0, 0.0, 1.0,
        )
    }
}

/// Inverts a matrix that only turns and moves: (T(p) · R)⁻¹ = Rᵀ · T(−p).
#[rustfmt::skip]
pub fn view_from_world(world_from_camera: &Mat4) -> Mat4 {
    let [i, j, k, p] = [0, 1, 2, 3].map(|column| world_from_camera.column(column).xyz());
    Mat4::new(
        i.x, i.y, i.z, -i.dot(&p),
        j.x, j.y, j.z, -j.dot(&p),
        k.x, k.y, k.z, -k.dot(&p),
        0.0, 0.0, 0.0, 1.0,
    )
}
