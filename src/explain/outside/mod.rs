//! The scene from outside, in any of the spaces that a vertex passes through or between two.
//!
//! It has its own shaders and its own calls, so it can be drawn when the learner's scene is broken.

mod moment;

pub use moment::Moment;

use std::collections::HashMap;

use nalgebra::Matrix3;

use super::journey::{Route, as_position};
use super::survey::Survey;
use crate::gl::{Data, Draw, Element, Switches, Trace};
use crate::math::{Mat4, Vec3, Vec4};
use crate::scene::{Factor, Projection, Recipe, Scene};

pub const SPACES: [&str; 5] = ["model", "world", "view", "clip", "ndc"];
const VERTEX_BYTES: usize = 36;
const COLORS: [[u8; 3]; 4] = [[110, 170, 250], [250, 180, 90], [130, 220, 160], [220, 140, 220]];

/// One draw's triangles, each corner with its triangle's plane and a colour.
#[derive(Clone)]
pub struct Shape {
    data: Data,
    /// The corners of the box around it.
    bounds: Vec<Vec4>,
}

pub struct Body {
    /// The number of its draw.
    pub draw: usize,
    shape: Shape,
    world: Factor,
    switches: Switches,
}

/// What there is to look at. A sketch has no world or view that we know of, only one matrix at most.
pub struct Stage {
    pub bodies: Vec<Body>,
    pub view: Option<Factor>,
    pub projection: Mat4,
    /// The spaces that can be shown, as positions in [`SPACES`].
    pub spaces: std::ops::RangeInclusive<f64>,
    /// Pixels have y down and z away. They are turned over, so that the letter stands upright.
    upside_down: bool,
    /// For a stage made from captured positions, what takes those to its bodies' own space.
    pub undo: Option<Mat4>,
}

/// The sphere that each space shows. It stays put during a drag, so that movement can be seen.
#[derive(Clone, Debug)]
pub struct Framing {
    centres: [Vec3; 4],
    radii: [f64; 4],
    /// A typical w, which paces the divide.
    w: f64,
    /// How far from the eye the frustum is drawn.
    reach: f64,
    /// The kind of stage that it was made for.
    kind: (bool, bool, usize, std::ops::RangeInclusive<f64>),
}

impl Framing {
    /// Whether the scene, framed afresh as `now`, no longer fits in this.
    pub fn is_outgrown(&self, now: &Framing) -> bool {
        let reaches = |n: usize| {
            (now.centres[n] - self.centres[n]).norm() + now.radii[n] > 1.2 * self.radii[n]
        };
        now.reach > 1.15 * self.reach || reaches(1) || reaches(2)
    }

    pub fn suits(&self, stage: &Stage) -> bool {
        self.kind == stage.kind()
    }
}

/// Shapes, by the address of their bytes and how those are read.
pub type Shapes = HashMap<String, Shape>;

impl Stage {
    /// A lesson's scene, from the bytes that each draw really read.
    pub fn of_scene(scene: &Scene, trace: &Trace, kept: &mut Shapes) -> Stage {
        let mut old = std::mem::take(kept);
        let body = |(number, draw): (usize, &Draw)| {
            let object = scene.object_of(draw)?;
            let feeds = draw.feeds.iter().map(|f| {
                (
                    f.buffer.as_ref().map(|b| b.bytes.as_ptr()),
                    f.slot.pointer,
                    f.slot.enabled,
                    f.constant.value,
                )
            });
            let key = format!("{:?} {}", feeds.collect::<Vec<_>>(), draw.vertices.count());
            let shape = old.remove(&key).unwrap_or_else(|| {
                let colors = draw.feeds.iter().find(|feed| &*feed.input == "a_color");
                let corner = |n: usize| {
                    let vertex = draw.vertices.get(n)?;
                    let color = colors.and_then(|feed| feed.read(vertex)).unwrap_or_default();
                    let color = [0, 1, 2]
                        .map(|c| ((color[c] + f64::from(object.u_color[c])) * 255.0) as u8);
                    Some((as_position(draw.feeds.first()?, vertex)?, color))
                };
                Shape::new(
                    draw.primitives()
                        .map_while(|[a, b, c]| Some([corner(a)?, corner(b)?, corner(c)?])),
                )
            });
            kept.insert(key, shape.clone());
            Some(Body {
                draw: number,
                shape,
                world: object.u_matrix.find("world")?.clone(),
                switches: draw.switches,
            })
        };
        let bodies = trace.draws().enumerate().filter_map(body).collect();
        let root = &scene.objects[0].u_matrix;
        let (view, projection) = (root.find("view").cloned(), root.parts()[0].matrix);
        let last = match () {
            _ if view.as_ref().is_some_and(|view| !is_finite(&view.matrix)) => 1.0,
            _ if !is_finite(&projection) => 2.0,
            _ => 4.0,
        };
        Stage {
            bodies,
            view,
            projection,
            spaces: 0.0..=last,
            upside_down: scene.settings.projection == Projection::Pixels,
            undo: None,
        }
    }

    /// Any draws, from their captured positions. Undoing one draw's matrix gives its model space.
    pub fn of_survey(survey: Option<&Survey>, route: Option<&Route>) -> Stage {
        let inverse = route
            .and_then(|route| route.matrix.matrix.try_inverse())
            .filter(|inverse| is_finite(inverse) && *inverse != Mat4::identity());
        let undo = inverse.unwrap_or(Mat4::identity());
        let body = |(number, surveyed): (usize, &super::survey::Surveyed)| {
            let triangles = surveyed.triangles.iter().map(|triangle| {
                triangle.clip().map(|clip| (undo * clip, COLORS[number % COLORS.len()]))
            });
            Body {
                draw: number,
                shape: Shape::new(triangles),
                world: Factor::new("world", Recipe::Product(Vec::new())),
                switches: surveyed.draw.switches,
            }
        };
        let (projection, first) = route
            .zip(inverse)
            .map_or((Mat4::identity(), 4.0), |(route, _)| (route.matrix.matrix, 2.0));
        Stage {
            bodies: survey.into_iter().flat_map(Survey::last_frame).take(256).map(body).collect(),
            view: None,
            projection,
            spaces: first..=4.0,
            upside_down: false,
            undo: Some(undo),
        }
    }

    fn kind(&self) -> (bool, bool, usize, std::ops::RangeInclusive<f64>) {
        (self.upside_down, self.undo.is_some(), self.bodies.len(), self.spaces.clone())
    }

    fn view(&self) -> Mat4 {
        self.view.as_ref().map(|view| view.matrix).filter(is_finite).unwrap_or(Mat4::identity())
    }

    /// The apex of the frustum in view space. A box has none.
    pub fn eye(&self) -> Option<Vec3> {
        let eye = eye_of(&self.projection);
        Some(eye.xyz() / eye.w).filter(|eye| eye.iter().all(|x| x.abs() < 1e9))
    }

    pub fn framing(&self) -> Framing {
        let corners = |matrix: &dyn Fn(&Body) -> Mat4| -> Vec<Vec4> {
            self.bodies
                .iter()
                .flat_map(|body| body.shape.bounds.iter().map(move |corner| matrix(body) * corner))
                .collect()
        };
        let mut in_view = corners(&|body| self.view() * body.world.matrix);
        let farthest = self
            .eye()
            .map_or(0.0, |eye| in_view.iter().map(|c| (c.xyz() - eye).norm()).fold(0.0, f64::max));
        let w =
            in_view.iter().map(|corner| (self.projection * corner).w.abs()).fold(1e-6, f64::max);
        let reach = (in_view.iter().map(|corner| (self.projection * corner).w).fold(0.0, f64::max)
            * 1.15)
            .max(farthest * 0.5);
        in_view.extend(
            self.frustum(reach, 0.0)
                .into_iter()
                .flatten()
                .chain(self.eye().map(|eye| eye.push(1.0))),
        );
        let camera = self.view().try_inverse().unwrap_or(Mat4::identity());
        let moved = |matrix: Mat4| in_view.iter().map(|corner| matrix * corner).collect::<Vec<_>>();
        let spheres = [
            corners(&|_| Mat4::identity()),
            moved(camera),
            in_view.clone(),
            moved(self.projection),
        ]
        .map(|corners| sphere(&corners));
        let mut radii = spheres.map(|(_, radius)| radius);
        radii[2] = radii[1];
        Framing { centres: spheres.map(|(centre, _)| centre), radii, w, reach, kind: self.kind() }
    }

    /// The near corners and then the far ones, in view space. The far end is drawn no farther than
    /// `reach`, until the divide brings the real one in.
    fn frustum(&self, reach: f64, divided: f64) -> Option<[Vec4; 8]> {
        let undo = self.projection.try_inverse().filter(is_finite)?;
        let at = |x, y, z| undo * Vec4::new(x, y, z, 1.0);
        // Undoing the projection leaves 1 / w in the last place, and that is linear in depth.
        let (near, far) = (at(0.0, 0.0, -1.0).w, at(0.0, 0.0, 1.0).w);
        let short = if self.eye().is_some() {
            (2.0 * (1.0 / reach - near) / (far - near) - 1.0).clamp(-1.0, 1.0)
        } else {
            1.0
        };
        let short = if short.is_finite() && short > -1.0 { short } else { 1.0 };
        let corners = [-1.0, short + (1.0 - short) * divided]
            .map(|z| [at(-1.0, -1.0, z), at(1.0, -1.0, z), at(1.0, 1.0, z), at(-1.0, 1.0, z)]);
        Some(std::array::from_fn(|n| corners[n / 4][n % 4] / corners[n / 4][n % 4].w))
    }

    pub fn at<'a>(&'a self, space: f64, framing: &'a Framing) -> Moment<'a> {
        Moment {
            stage: self,
            framing,
            space: space.clamp(*self.spaces.start(), *self.spaces.end()),
        }
    }
}

impl Shape {
    fn new(triangles: impl Iterator<Item = [(Vec4, [u8; 3]); 3]>) -> Shape {
        let (mut bytes, mut places) = (Vec::new(), Vec::new());
        for triangle in
            triangles.filter(|triangle| triangle.iter().all(|(corner, _)| corner.sum().is_finite()))
        {
            let plane =
                cross(triangle.map(|(corner, _)| corner)).try_normalize(0.0).unwrap_or_default();
            for (corner, [r, g, b]) in triangle {
                bytes.extend(
                    corner
                        .iter()
                        .chain(&plane)
                        .flat_map(|x| (*x as f32).to_le_bytes())
                        .chain([r, g, b, 0]),
                );
                places.extend((corner.w > 1e-9).then(|| corner.xyz() / corner.w));
            }
        }
        let extremes = places
            .into_iter()
            .map(|place| [place; 2])
            .reduce(|a, b| [a[0].inf(&b[0]), a[1].sup(&b[1])]);
        let corner = |ends: [Vec3; 2], n: usize| {
            Vec4::new(ends[n & 1].x, ends[n >> 1 & 1].y, ends[n >> 2].z, 1.0)
        };
        let bounds =
            extremes.into_iter().flat_map(|ends| (0..8).map(move |n| corner(ends, n))).collect();
        Shape { data: Data::Array(Element::HEX, bytes.into()), bounds }
    }
}

/// At right angles to all three. For three points, it is the plane through them.
fn cross(vectors: [Vec4; 3]) -> Vec4 {
    let minor =
        |skip: usize| Matrix3::from_columns(&vectors.map(|v| v.remove_row(skip))).determinant();
    Vec4::new(minor(0), -minor(1), minor(2), -minor(3))
}

/// The point that a matrix sends to x = y = w = 0. Its dot product with a triangle's plane has the
/// sign of the triangle's area on screen.
fn eye_of(matrix: &Mat4) -> Vec4 {
    cross([0, 1, 3].map(|row| matrix.row(row).transpose()))
}

fn is_finite(matrix: &Mat4) -> bool {
    matrix.iter().all(|x| x.is_finite())
}

/// A centre and a radius that take in the finite points.
fn sphere(points: &[Vec4]) -> (Vec3, f64) {
    let finite = || points.iter().map(|point| point.xyz()).filter(|point| point.sum().is_finite());
    let ends = finite().map(|point| [point; 2]).reduce(|a, b| [a[0].inf(&b[0]), a[1].sup(&b[1])]);
    let centre = ends.map_or(Vec3::zeros(), |[low, high]| (low + high) / 2.0);
    (centre, finite().map(|point| (point - centre).norm()).fold(1e-6, f64::max))
}
