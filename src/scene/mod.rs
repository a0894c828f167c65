//! From settings to a scene: its objects, their named matrices, and the calls that draw them.

mod calls;
mod control;
mod factor;
pub mod globe;
pub mod letter;
pub mod live;
mod mesh;
mod model;
mod setting;
mod settings;
mod setup;

pub use calls::{COLOR_SLOT, POSITION_SLOT};
pub use control::Control;
pub use factor::{Factor, Recipe};
pub use mesh::{Corner, Mesh, corners_of};
pub use model::{MODEL_INPUTS, Model, Placement};
pub use setting::{Hue, Kind, Setting, SettingError, Slider, Value};
pub use settings::{
    Camera, ColorBinding, Compare, CullMode, DataType, DepthFunc, FrontFace, GivenFor, NormalType,
    ObjectOrder, Projection, QuadOrder, SETTINGS, Settings, TransformOrder, UvType, ViewMode,
};
pub use setup::{OwnShader, Setup, Shape, Stock};

use crate::gl::{Draw, Name};
use crate::math::camera::LookAt;
use crate::math::projection::Lens;
use crate::math::transform::Axis;
use crate::math::{Vec2, Vec3};

#[derive(Clone, Debug)]
pub struct Object {
    pub shape: Shape,
    pub name: Name,
    pub mesh: Mesh,
    /// How many of the mesh's vertices are drawn.
    pub vertices: usize,
    pub u_color: [f32; 3],
    pub u_matrix: Factor,
}

#[derive(Clone, Debug)]
pub struct Scene {
    pub setup: Setup,
    pub settings: Settings,
    /// In logical points, so that a lesson looks the same on any screen.
    pub size: Vec2,
    /// In drawing order.
    pub objects: Vec<Object>,
}

impl Scene {
    pub fn new(setup: &Setup, settings: &Settings, size: Vec2) -> Self {
        let mut objects: Vec<_> =
            setup.shapes.iter().map(|shape| setup.object(*shape, settings, size)).collect();
        if settings.object_order == ObjectOrder::Reversed {
            objects.reverse();
        }
        Scene { setup: setup.clone(), settings: settings.clone(), size, objects }
    }

    /// One in which every live value can be worked out.
    pub fn sample() -> Self {
        Scene::new(&Setup::of(&[Shape::P]), &Settings::default(), Vec2::new(800.0, 600.0))
    }

    pub fn object(&self, shape: Shape) -> Option<&Object> {
        self.objects.iter().find(|object| object.shape == shape)
    }

    pub fn object_of(&self, draw: &Draw) -> Option<&Object> {
        self.objects.iter().find(|object| Some(&object.name) == draw.origin.object.as_ref())
    }

    /// The matrix that a shape has, or would have, in this scene.
    pub fn u_matrix(&self, shape: Shape) -> Factor {
        self.setup.u_matrix(shape, &self.settings, self.size)
    }
}

impl Setup {
    fn object(&self, shape: Shape, settings: &Settings, size: Vec2) -> Object {
        let blue = [67.0, 123.0, 208.0].map(|channel| channel / 255.0);
        let ball_vertices = settings.strips * mesh::VERTICES_A_STRIP;
        let (mesh, vertices, u_color): (&Mesh, _, _) = match shape {
            Shape::Own(position) => {
                let model = &self.stock.models[position];
                (&model.mesh(), model.vertices(), [0.0; 3])
            }
            Shape::P => {
                let sorted = settings.quad_order == QuadOrder::Sorted;
                let mesh = if sorted { &mesh::SORTED_LETTER } else { &mesh::LETTER };
                (mesh, settings.quads * mesh::VERTICES_A_QUAD, [0.0; 3])
            }
            Shape::Ball => (&mesh::BALL, ball_vertices, blue),
            Shape::Globe => (
                &globe::Globe::with(settings.normal_type, settings.uv_type).mesh,
                ball_vertices,
                blue,
            ),
            Shape::Quad => (&mesh::QUAD, mesh::VERTICES_A_QUAD, [0.0; 3]),
            Shape::Ground => (&mesh::GROUND, mesh::VERTICES_A_QUAD, [0.5; 3]),
        };
        let u_matrix = self.u_matrix(shape, settings, size);
        Object { shape, name: self.name(shape), mesh: mesh.clone(), vertices, u_color, u_matrix }
    }

    /// projection · view · world. A scene with no camera has no view.
    pub fn u_matrix(&self, shape: Shape, settings: &Settings, size: Vec2) -> Factor {
        let fixed = self.fixed_world(shape);
        // What is fixed keeps its place under a pasted matrix, as it does when a slider moves the letter.
        let is_fixed = fixed.is_some();
        let world =
            Factor::new("world", Recipe::Product(fixed.unwrap_or_else(|| moving_world(settings))));
        let factors = [Some(projection(settings, size)), view(settings), Some(world)];
        let whole =
            Factor::new("u_matrix", Recipe::Product(factors.into_iter().flatten().collect()));
        match settings.given_for {
            GivenFor::None => whole,
            GivenFor::Projection | GivenFor::View | GivenFor::Camera => {
                whole.replacing(settings.given_for.factor(), &settings.given)
            }
            _ if is_fixed => whole,
            place => whole.replacing(place.factor(), &settings.given),
        }
    }

    /// The factors of the world matrix of an object that the sliders do not move.
    fn fixed_world(&self, shape: Shape) -> Option<Vec<Factor>> {
        let (translate, rotate, scale) = match shape {
            Shape::P | Shape::Quad | Shape::Globe => return None,
            Shape::Ball => ([300.0, -80.0, 0.0], None, [3.0; 3]),
            Shape::Ground => ([250.0, -100.0, -50.0], None, [500.0, 1.0, 500.0]),
            Shape::Own(position) => {
                let Placement { translate, rotate, scale } = self.stock.models[position].place?;
                (translate, Some(rotate).filter(|degrees| *degrees != [0.0; 3]), scale)
            }
        };
        let t = Factor::new("T", Recipe::Translation(translate.into(), Hue::Ink));
        let r = rotate.map(|degrees| rotations(degrees.into(), Hue::Ink)).unwrap_or_default();
        let s = Factor::new("S", Recipe::Scaling(scale.into(), Hue::Ink));
        Some([vec![t], r, vec![s]].concat())
    }
}

fn projection(settings: &Settings, size: Vec2) -> Factor {
    let Settings { fov, near, far, ortho_depth, .. } = *settings;
    let recipe = match settings.projection {
        Projection::Pixels => Recipe::Pixels { size, depth: ortho_depth },
        Projection::Box => Recipe::Box { size, near, far },
        Projection::Perspective => {
            Recipe::Perspective { lens: Lens { fov_y: fov, near, far }, aspect: size.x / size.y }
        }
    };
    Factor::new("projection", recipe)
}

fn view(settings: &Settings) -> Option<Factor> {
    let recipe = match settings.camera {
        Camera::None => return None,
        Camera::Placed => {
            let t = Factor::new("T", Recipe::Translation(settings.camera_position, Hue::Blue));
            Recipe::Product([vec![t], rotations(settings.camera_rotate, Hue::Red)].concat())
        }
        Camera::LookAt => Recipe::LookAt(settings.look_at()),
    };
    let camera = Factor::new("camera", recipe);
    let recipe = match settings.invert_camera {
        true => Recipe::Inverse(Box::new(camera)),
        false => Recipe::Product(vec![camera]),
    };
    Some(Factor::new("view", recipe))
}

fn moving_world(settings: &Settings) -> Vec<Factor> {
    let t = vec![Factor::new("T", Recipe::Translation(settings.translate, Hue::Green))];
    let r = rotations(settings.rotate, Hue::Orange);
    let s = vec![Factor::new("S", Recipe::Scaling(settings.scale, Hue::Lime))];
    match settings.transform_order {
        TransformOrder::Trs => [t, r, s].concat(),
        TransformOrder::Rts => [r, t, s].concat(),
        TransformOrder::Tsr => [t, s, r].concat(),
    }
}

fn rotations(degrees: Vec3, hue: Hue) -> Vec<Factor> {
    let named = ["Rx", "Ry", "Rz"].into_iter().zip(Axis::ALL);
    named
        .map(|(name, axis)| Factor::new(name, Recipe::Rotation(axis, degrees[axis as usize], hue)))
        .collect()
}

impl Settings {
    /// Whether a pasted matrix stands in for one of the factors.
    pub fn has_given(&self) -> bool {
        self.given_for != GivenFor::None
    }

    pub fn look_at(&self) -> LookAt {
        LookAt::new(self.camera_position, self.camera_target, self.camera_up)
    }
}
