//! From settings to a scene: its objects, their named matrices, and the calls that draw them.

mod calls;
mod control;
mod factor;
pub mod globe;
pub mod letter;
pub mod live;
mod mesh;
mod setting;
mod settings;

use serde::{Deserialize, Serialize};

pub use calls::{COLOR_SLOT, POSITION_SLOT};
pub use control::Control;
pub use factor::{Factor, Recipe};
pub use mesh::Mesh;
pub use setting::{Hue, Kind, Setting, SettingError, Slider, Value};
pub use settings::{
    Camera, ColorBinding, Compare, CullMode, DataType, DepthFunc, FrontFace, GivenFor, NormalType,
    ObjectOrder, Projection, QuadOrder, SETTINGS, Settings, TransformOrder, UvType, ViewMode,
};

use crate::math::camera::LookAt;
use crate::math::projection::Lens;
use crate::math::transform::Axis;
use crate::math::{Vec2, Vec3};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    P,
    Ball,
    Ground,
    /// A coloured square, small enough for all its bytes to be seen.
    Quad,
    /// The ball with normals and texture coordinates. It has its own shaders, so it stands alone.
    Globe,
}

impl Shape {
    pub fn name(self) -> &'static str {
        ["p", "ball", "ground", "quad", "globe"][self as usize]
    }
}

#[derive(Clone, Debug)]
pub struct Object {
    pub shape: Shape,
    pub mesh: &'static Mesh,
    /// How many of the mesh's vertices are drawn.
    pub vertices: usize,
    pub u_color: [f32; 3],
    pub u_matrix: Factor,
}

#[derive(Clone, Debug)]
pub struct Scene {
    pub settings: Settings,
    /// In logical points, so that a lesson looks the same on any screen.
    pub size: Vec2,
    /// In drawing order.
    pub objects: Vec<Object>,
}

impl Scene {
    pub fn new(shapes: &[Shape], settings: &Settings, size: Vec2) -> Self {
        let mut objects: Vec<_> =
            shapes.iter().map(|shape| object(*shape, settings, size)).collect();
        if settings.object_order == ObjectOrder::Reversed {
            objects.reverse();
        }
        Scene { settings: settings.clone(), size, objects }
    }

    pub fn object(&self, shape: Shape) -> Option<&Object> {
        self.objects.iter().find(|object| object.shape == shape)
    }

    pub fn object_of(&self, draw: &crate::gl::Draw) -> Option<&Object> {
        self.objects.iter().find(|object| Some(object.shape.name()) == draw.origin.object)
    }

    /// The matrix that a shape has, or would have, in this scene.
    pub fn u_matrix(&self, shape: Shape) -> Factor {
        u_matrix(shape, &self.settings, self.size)
    }
}

fn object(shape: Shape, settings: &Settings, size: Vec2) -> Object {
    let blue = [67.0, 123.0, 208.0].map(|channel| channel / 255.0);
    let ball_vertices = settings.strips * mesh::VERTICES_A_STRIP;
    let (mesh, vertices, u_color): (&Mesh, _, _) = match shape {
        Shape::P => {
            let sorted = settings.quad_order == QuadOrder::Sorted;
            let mesh = if sorted { &mesh::SORTED_LETTER } else { &mesh::LETTER };
            (mesh, settings.quads * mesh::VERTICES_A_QUAD, [0.0; 3])
        }
        Shape::Ball => (&mesh::BALL, ball_vertices, blue),
        Shape::Globe => {
            (&globe::Globe::with(settings.normal_type, settings.uv_type).mesh, ball_vertices, blue)
        }
        Shape::Quad => (&mesh::QUAD, mesh::VERTICES_A_QUAD, [0.0; 3]),
        Shape::Ground => (&mesh::GROUND, mesh::VERTICES_A_QUAD, [0.5; 3]),
    };
    Object { shape, mesh, vertices, u_color, u_matrix: u_matrix(shape, settings, size) }
}

/// projection · view · world. A scene with no camera has no view.
pub fn u_matrix(shape: Shape, settings: &Settings, size: Vec2) -> Factor {
    let factors = [Some(projection(settings, size)), view(settings), Some(world(shape, settings))];
    let whole = Factor::new("u_matrix", Recipe::Product(factors.into_iter().flatten().collect()));
    // The ball and the ground keep their places, as they do when a slider moves the letter.
    let is_fixed = matches!(shape, Shape::Ball | Shape::Ground);
    match settings.given_for {
        GivenFor::None => whole,
        GivenFor::Projection | GivenFor::View | GivenFor::Camera => {
            whole.replacing(settings.given_for.factor(), &settings.given)
        }
        _ if is_fixed => whole,
        place => whole.replacing(place.factor(), &settings.given),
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

fn world(shape: Shape, settings: &Settings) -> Factor {
    let t = |offset, hue| vec![Factor::new("T", Recipe::Translation(offset, hue))];
    let s = |factors, hue| vec![Factor::new("S", Recipe::Scaling(factors, hue))];
    let fixed = |offset, factors| [t(offset, Hue::Ink), s(factors, Hue::Ink)].concat();
    let parts = match shape {
        Shape::P | Shape::Quad | Shape::Globe => {
            let t = t(settings.translate, Hue::Green);
            let r = rotations(settings.rotate, Hue::Orange);
            let s = s(settings.scale, Hue::Lime);
            match settings.transform_order {
                TransformOrder::Trs => [t, r, s].concat(),
                TransformOrder::Rts => [r, t, s].concat(),
                TransformOrder::Tsr => [t, s, r].concat(),
            }
        }
        Shape::Ball => fixed(Vec3::new(300.0, -80.0, 0.0), Vec3::repeat(3.0)),
        Shape::Ground => fixed(Vec3::new(250.0, -100.0, -50.0), Vec3::new(500.0, 1.0, 500.0)),
    };
    Factor::new("world", Recipe::Product(parts))
}

fn rotations(degrees: Vec3, hue: Hue) -> Vec<Factor> {
    let named = ["Rx", "Ry", "Rz"].into_iter().zip(Axis::ALL);
    named
        .map(|(name, axis)| Factor::new(name, Recipe::Rotation(axis, degrees[axis as usize], hue)))
        .collect()
}

impl Settings {
    pub fn look_at(&self) -> LookAt {
        LookAt::new(self.camera_position, self.camera_target, self.camera_up)
    }
}
