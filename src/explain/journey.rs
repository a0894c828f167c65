//! One vertex's journey: from its bytes, through each matrix, to a pixel.

use super::triangle::window_from_clip;
use crate::gl::{Device, Draw, Feed};
use crate::math::screen::ndc_from_clip;
use crate::math::{Mat4, Vec3, Vec4};
use crate::scene::{Factor, Recipe};

pub struct Journey {
    /// What each of the draw's feeds gives the vertex. `None` past the end of a buffer.
    pub attributes: Vec<Option<[f64; 4]>>,
    /// From the real vertex shader. `None` if the draw was rejected or does not use the vertex.
    pub clip: Option<Vec4>,
}

/// A feed, and the matrices that take it to `gl_Position`.
pub struct Route {
    pub feed: usize,
    pub matrix: Factor,
}

impl Journey {
    pub fn of(vertex: u32, draw: &Draw, device: &mut dyn Device) -> Journey {
        let clip = device
            .capture(draw, vertex..=vertex)
            .ok()
            .map(|captured| Vec4::from(captured[0].map(f64::from)));
        Journey { attributes: draw.feeds.iter().map(|feed| feed.read(vertex)).collect(), clip }
    }

    pub fn ndc(&self) -> Option<Vec3> {
        self.clip.as_ref().map(ndc_from_clip)
    }

    pub fn window(&self, draw: &Draw) -> Option<Vec3> {
        self.clip.map(|clip| window_from_clip(&clip, &draw.switches))
    }
}

/// What an input holds once a shader has widened it to a position.
pub fn as_position(feed: &Feed, vertex: u32) -> Option<Vec4> {
    let value = feed.read(vertex)?;
    Some(Vec4::from_fn(|n, _| if n < feed.form.rows { value[n] } else { f64::from(n == 3) }))
}

/// Each uniform that is a 4 × 4 matrix.
pub fn uploaded_matrices(draw: &Draw) -> Vec<Factor> {
    let given = |numbers: &[f64]| Recipe::Given(Box::new(Mat4::from_column_slice(numbers)));
    draw.matrices()
        .map(|(name, value)| Factor::new(name.to_string(), given(&value.numbers)))
        .collect()
}

impl Route {
    /// Finds a product of the draw's matrices, and an input, that give what the shader really
    /// wrote for some of its vertices. A shader that does anything more has no route.
    /// `known` is a lesson's own account of the matrix, used if it is what was uploaded.
    pub fn find(draw: &Draw, known: Option<&Factor>, device: &mut dyn Device) -> Option<Route> {
        let span = draw.vertices.span()?;
        let samples = *span.start()..=(*span.end()).min(span.start() + 47);
        let clip = device.capture(draw, samples.clone()).ok()?;
        let explains = |feed: &Feed, matrix: &Mat4| {
            samples.clone().zip(&clip).all(|(vertex, clip)| {
                let Some(position) = as_position(feed, vertex) else { return false };
                let (ours, theirs) = (matrix * position, Vec4::from(clip.map(f64::from)));
                let both_broken = !ours.sum().is_finite() && !theirs.sum().is_finite();
                both_broken
                    || (ours - theirs).amax() <= 1e-4 * (matrix.abs() * position.abs()).amax()
            })
        };
        let uploaded = uploaded_matrices(draw);
        let same_bits = |a: &Factor, b: &Factor| {
            a.as_uploaded()
                .iter()
                .zip(b.as_uploaded())
                .all(|(a, b)| *a == b || (a.is_nan() && b.is_nan()))
        };
        let known =
            known.filter(|known| uploaded.iter().any(|given| same_bits(given, known))).cloned();
        let products = orders(&uploaded[..uploaded.len().min(4)]).into_iter().map(|mut parts| {
            match parts.len() {
                1 => parts.remove(0),
                _ => Factor::new("product", Recipe::Product(parts)),
            }
        });
        known.into_iter().chain(products).find_map(|matrix| {
            let feed = draw.feeds.iter().position(|feed| explains(feed, &matrix.matrix))?;
            Some(Route { feed, matrix })
        })
    }

    /// The matrices in the order in which they act.
    pub fn steps(&self) -> Vec<&Factor> {
        match &self.matrix.recipe {
            Recipe::Product(parts) => parts.iter().rev().collect(),
            _ => vec![&self.matrix],
        }
    }
}

/// Every ordered choice among the matrices, the longest first.
fn orders(matrices: &[Factor]) -> Vec<Vec<Factor>> {
    (0..=matrices.len()).rev().flat_map(|count| choices(matrices, count)).collect()
}

fn choices(matrices: &[Factor], count: usize) -> Vec<Vec<Factor>> {
    let starting_with = |n: usize| {
        let others = [&matrices[..n], &matrices[n + 1..]].concat();
        choices(&others, count - 1)
            .into_iter()
            .map(move |rest| [vec![matrices[n].clone()], rest].concat())
    };
    if count == 0 {
        vec![Vec::new()]
    } else {
        (0..matrices.len()).flat_map(starting_with).collect()
    }
}
