//! A named matrix that remembers how it was made.

use std::borrow::Cow;

use nalgebra::{Rotation3, UnitQuaternion};

use super::Hue;
use crate::math::camera::{LookAt, view_from_world};
use crate::math::projection::{Lens, clip_from_box, clip_from_pixels, clip_from_view};
use crate::math::transform::{Axis, rotation, scaling, translation};
use crate::math::{Mat4, Vec2, Vec3};

#[derive(Clone, Debug, PartialEq)]
pub struct Factor {
    /// The name that learners will meet elsewhere: `projection`, `view`, `world`, `T`, `Rx`.
    pub name: Cow<'static, str>,
    pub matrix: Mat4,
    pub recipe: Recipe,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Recipe {
    Product(Vec<Factor>),
    /// The inverse of a matrix that only turns and moves.
    Inverse(Box<Factor>),
    Translation(Vec3, Hue),
    Rotation(Axis, f64, Hue),
    Scaling(Vec3, Hue),
    Pixels {
        size: Vec2,
        depth: f64,
    },
    Box {
        size: Vec2,
        near: f64,
        far: f64,
    },
    Perspective {
        lens: Lens,
        aspect: f64,
    },
    LookAt(LookAt),
    /// Sixteen numbers with no history, as a sketch uploads them.
    Given(Box<Mat4>),
}

impl Factor {
    pub fn new(name: impl Into<Cow<'static, str>>, recipe: Recipe) -> Self {
        let matrix = match &recipe {
            Recipe::Product(parts) => parts
                .iter()
                .map(|part| part.matrix)
                .reduce(|a, b| a * b)
                .unwrap_or(Mat4::identity()),
            Recipe::Inverse(camera) => view_from_world(&camera.matrix),
            Recipe::Translation(offset, _) => translation(*offset),
            Recipe::Rotation(axis, degrees, _) => rotation(*axis, *degrees),
            Recipe::Scaling(factors, _) => scaling(*factors),
            Recipe::Pixels { size, depth } => clip_from_pixels(*size, *depth),
            Recipe::Box { size, near, far } => clip_from_box(*size, *near, *far),
            Recipe::Perspective { lens, aspect } => clip_from_view(*lens, *aspect),
            Recipe::LookAt(axes) => axes.world_from_camera(),
            Recipe::Given(matrix) => **matrix,
        };
        Factor { name: name.into(), matrix, recipe }
    }

    /// The factors that it opens into.
    pub fn parts(&self) -> &[Factor] {
        match &self.recipe {
            Recipe::Product(parts) => parts,
            Recipe::Inverse(camera) => std::slice::from_ref(camera),
            _ => &[],
        }
    }

    /// The factors from this one down to the first that has this name.
    pub fn path_to(&self, name: &str) -> Option<Vec<&Factor>> {
        let mut path = if self.name == name {
            Vec::new()
        } else {
            self.parts().iter().find_map(|part| part.path_to(name))?
        };
        path.insert(0, self);
        Some(path)
    }

    pub fn find(&self, name: &str) -> Option<&Factor> {
        self.path_to(name)?.pop()
    }

    /// The same product, with the rightmost factor of this name replaced.
    pub fn replacing(self, name: &str, matrix: &Mat4) -> Factor {
        let recipe = match self.recipe {
            _ if self.name == name => Recipe::Given(Box::new(*matrix)),
            // The short way to invert holds only for a turn and a move, which this may not be.
            Recipe::Inverse(camera) if camera.name == name => {
                Recipe::Given(Box::new(matrix.try_inverse().unwrap_or(Mat4::repeat(f64::NAN))))
            }
            Recipe::Product(mut parts) => {
                if let Some(n) = parts.iter().rposition(|part| part.find(name).is_some()) {
                    parts[n] = parts[n].clone().replacing(name, matrix);
                }
                Recipe::Product(parts)
            }
            other => other,
        };
        Factor::new(self.name, recipe)
    }

    /// The matrix as it would be with only a fraction of each move, turn and stretch made.
    pub fn partway(&self, t: f64) -> Mat4 {
        match &self.recipe {
            Recipe::Product(parts) => parts.iter().map(|part| part.partway(t)).product(),
            Recipe::Inverse(camera) => view_from_world(&camera.partway(t)),
            Recipe::Rotation(axis, degrees, _) => {
                rotation(*axis, t * ((degrees + 180.0).rem_euclid(360.0) - 180.0))
            }
            Recipe::LookAt(axes) => {
                let turn = Rotation3::from_basis_unchecked(&[axes.i, axes.j, axes.k]);
                let part = UnitQuaternion::from_rotation_matrix(&turn).powf(t);
                translation(t * axes.position) * part.to_homogeneous()
            }
            _ => Mat4::identity() * (1.0 - t) + self.matrix * t,
        }
    }

    /// The 16 numbers that go to the GPU, a column at a time.
    pub fn as_uploaded(&self) -> [f32; 16] {
        std::array::from_fn(|n| self.matrix[n] as f32 + 0.0) // adding 0 turns −0 into 0
    }
}
