//! The live values that a lesson can quote: `@fov`, `@clip.w`, `@projection.33`.
//!
//! A matrix, or a cell of one, is read from the scene's own factors, so there is no second copy of it.

use super::globe::Globe;
use super::{Factor, Hue, Kind, Object, SETTINGS, Scene, Shape, Value, letter};
use crate::gl::{Bytes, Call, Data, Pointer};
use crate::math::screen::{
    DEPTH_LEVELS, ndc_from_clip, pixel_from_window, signed_area, window_from_clip,
};
use crate::math::{Mat4, Vec3, Vec4};
use crate::words::Unknown;

#[derive(Clone, Debug, PartialEq)]
pub enum Amount {
    Number(f64),
    Vector(Vec<f64>),
    Matrix(Mat4),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Live {
    pub amount: Amount,
    pub hue: Hue,
    pub degrees: bool,
    /// A setting, shown as it was typed and not rounded.
    pub typed: bool,
}

/// A scene, ready to be quoted.
pub struct Values<'a> {
    scene: &'a Scene,
    /// Points and triangles are the P's, whichever object is selected. With no P, they are the
    /// vertices and triangles of this one of the lesson's own.
    own: Option<&'a Object>,
    followed: Factor,
    selected: Factor,
    /// The followed vertex, of the first object.
    vertex: usize,
}

const MATRICES: [&str; 5] = ["u_matrix", "projection", "view", "camera", "world"];

/// A value that is worked out from the scene.
pub struct Derived {
    pub name: &'static str,
    hue: Hue,
    amount: fn(&Values) -> Amount,
}

const fn derived(name: &'static str, hue: Hue, amount: fn(&Values) -> Amount) -> Derived {
    Derived { name, hue, amount }
}

pub static DERIVED: &[Derived] = &[
    derived("width", Hue::SIZE, |v| Amount::Number(v.scene.size.x)),
    derived("height", Hue::SIZE, |v| Amount::Number(v.scene.size.y)),
    derived("aspect", Hue::SIZE, |v| Amount::Number(v.scene.size.x / v.scene.size.y)),
    derived("determinant", Hue::Lime, |v| Amount::Number(v.scene.settings.scale.product())),
    // The followed point, on its way to the screen.
    derived("model", Hue::Ink, |v| vector(&v.model())),
    derived("in_world", Hue::Ink, |v| vector(&v.in_world())),
    derived("in_view", Hue::Ink, |v| vector(&v.in_view())),
    derived("distance", Hue::Ink, |v| Amount::Number(-v.in_view().z)),
    derived("clip", Hue::Ink, |v| vector(&v.clip(v.point()))),
    derived("ndc", Hue::Ink, |v| vector(&ndc_from_clip(&v.clip(v.point())))),
    derived("pixel", Hue::Ink, |v| vector(&pixel_from_window(&v.window(v.point()), v.scene.size))),
    derived("depth", Hue::Ink, |v| Amount::Number(v.window(v.point()).z)),
    derived("depth_bits", Hue::Ink, |v| {
        Amount::Number((v.window(v.point()).z * DEPTH_LEVELS).round())
    }),
    derived("depth_step", Hue::Ink, |v| {
        // How far the point must move for its stored depth to change by 1.
        let (near, far, distance) = (v.scene.settings.near, v.scene.settings.far, -v.in_view().z);
        Amount::Number(distance * distance * (far - near) / (near * far * DEPTH_LEVELS))
    }),
    derived("clear_gap", Hue::Ink, |v| Amount::Number(v.window(v.point()).z - 1.0)),
    derived("twin", Hue::Ink, |v| Amount::Number(letter::twin(v.point()) as f64)),
    derived("twin_depth", Hue::Ink, |v| Amount::Number(v.window(letter::twin(v.point())).z)),
    derived("twin_gap", Hue::Ink, |v| {
        Amount::Number(v.window(letter::twin(v.point())).z - v.window(v.point()).z)
    }),
    // The followed triangle, in window coordinates.
    derived("a", Hue::Ink, |v| vector(&v.corners()[0].xy())),
    derived("b", Hue::Ink, |v| vector(&v.corners()[1].xy())),
    derived("c", Hue::Ink, |v| vector(&v.corners()[2].xy())),
    derived("ab", Hue::Ink, |v| vector(&(v.corners()[1] - v.corners()[0]).xy())),
    derived("ac", Hue::Ink, |v| vector(&(v.corners()[2] - v.corners()[0]).xy())),
    derived("area", Hue::Ink, |v| Amount::Number(signed_area(&v.corners()))),
    // lookAt
    derived("back", Hue::Ink, |v| vector(&v.scene.settings.look_at().back)),
    derived("side", Hue::Ink, |v| vector(&v.scene.settings.look_at().side)),
    derived("i", Hue::Ink, |v| vector(&v.scene.settings.look_at().i)),
    derived("j", Hue::Ink, |v| vector(&v.scene.settings.look_at().j)),
    derived("k", Hue::Ink, |v| vector(&v.scene.settings.look_at().k)),
    // The followed vertex's second attribute: its colour, or its normal.
    derived("vertex", Hue::Ink, |v| count(v.vertex)),
    derived("offset", Hue::OFFSET, |v| Amount::Number(v.pointer(1).offset as f64)),
    derived("stride", Hue::STRIDE, |v| v.if_legal(|pointer, _| Some(pointer.step() as f64))),
    derived("start", Hue::Ink, |v| {
        v.if_legal(|pointer, _| Some(pointer.bytes_of(v.vertex).start as f64))
    }),
    derived("value_bytes", Hue::Ink, |v| {
        v.if_legal(|pointer, _| Some(pointer.value_bytes() as f64))
    }),
    derived("buffer_bytes", Hue::Ink, |v| v.if_legal(|_, bytes| Some(bytes.len() as f64))),
    derived("spare_bytes", Hue::Ink, |v| {
        v.if_legal(|pointer, bytes| {
            Some(bytes.len() as f64 - pointer.bytes_of(v.vertices().checked_sub(1)?).end as f64)
        })
    }),
    derived("stored", Hue::Ink, |v| {
        v.if_legal(|pointer, bytes| Some(pointer.component(bytes, v.vertex, 0)?.stored))
    }),
    derived("divisor", Hue::Ink, |v| {
        v.if_legal(|pointer, bytes| {
            let bits = pointer.component(bytes, v.vertex, 0)?.bits.len() as u32;
            Some(if pointer.normalizes() { pointer.divisor(bits) } else { 1.0 })
        })
    }),
    derived("received", Hue::Ink, |v| {
        let read = v.legal().and_then(|(pointer, bytes)| pointer.read(&bytes, v.vertex));
        let constant = v.scene.settings.color_constant.push(1.0).into();
        Amount::Vector(
            if v.scene.settings.color_array { read.unwrap_or([f64::NAN; 4]) } else { constant }
                .into(),
        )
    }),
    derived("uv_offset", Hue::OFFSET, |v| Amount::Number(v.pointer(2).offset as f64)),
    derived("normal_bytes", Hue::Ink, |v| count(v.globe().pointers[1].value_bytes())),
    derived("uv_bytes", Hue::Ink, |v| {
        count(v.globe().pointers[2].value_bytes().next_multiple_of(4))
    }),
    derived("normal_error", Hue::Ink, |v| Amount::Number(v.globe().errors[0])),
    derived("uv_error", Hue::Ink, |v| Amount::Number(v.globe().errors[1])),
    // The calls
    derived("vertices", Hue::Ink, |v| count(v.vertices())),
    derived("ball_vertices", Hue::Ink, |v| {
        count(v.scene.settings.strips * super::mesh::VERTICES_A_STRIP)
    }),
    derived("objects", Hue::Ink, |v| count(v.scene.objects.len())),
    derived("frame_calls", Hue::Ink, |v| count(v.frame_calls().count())),
    derived("choosing_calls", Hue::Ink, |v| {
        let draws = |call: &Call| {
            matches!(call, Call::Clear { .. } | Call::Uniform { .. } | Call::DrawArrays { .. })
        };
        count(v.frame_calls().filter(|call| !draws(call)).count())
    }),
];

impl<'a> Values<'a> {
    pub fn new(scene: &'a Scene, selected: Shape) -> Self {
        let own = scene
            .object(selected)
            .filter(|_| matches!(selected, Shape::Own(_)) && scene.object(Shape::P).is_none());
        let followed = scene.u_matrix(own.map_or(Shape::P, |object| object.shape));
        Values { scene, own, followed, selected: scene.u_matrix(selected), vertex: 1 }
    }

    pub fn following(self, vertex: u32) -> Self {
        Values { vertex: vertex as usize, ..self }
    }

    /// Looks up `name`, or `name.part`: a component (`x`, `y`, `z`, `w`), a vector's `length`,
    /// or a matrix's cell (row, then column, counting from 1).
    pub fn get(&self, path: &str) -> Result<Live, Unknown> {
        let (name, part) = path.split_once('.').map_or((path, None), |(n, p)| (n, Some(p)));
        let whole = self.whole(name).ok_or_else(|| Unknown::among("value", name, names()))?;
        let Some(part) = part else { return Ok(whole) };
        let index = |digit: u8| usize::from(digit.wrapping_sub(b'1'));
        let number = match (&whole.amount, part.as_bytes()) {
            (Amount::Vector(v), b"length") => Some(v.iter().map(|x| x * x).sum::<f64>().sqrt()),
            (Amount::Vector(v), [axis]) => {
                b"xyzw".iter().position(|a| a == axis).and_then(|n| v.get(n).copied())
            }
            (Amount::Matrix(m), [row, column]) => m.get((index(*row), index(*column))).copied(),
            _ => None,
        };
        let number = number.ok_or_else(|| {
            let example = if let Amount::Matrix(_) = whole.amount {
                format!("{name}.11")
            } else {
                name.to_owned()
            };
            Unknown::among("value", path, [&*example].into_iter())
        })?;
        Ok(Live { amount: Amount::Number(number), ..whole })
    }

    /// Whether it exists. A name alone is not worked out, since some take a while.
    pub fn check(&self, path: &str) -> Result<(), Unknown> {
        if names().any(|name| name == path) { Ok(()) } else { self.get(path).map(drop) }
    }

    fn whole(&self, name: &str) -> Option<Live> {
        if MATRICES.contains(&name) {
            let amount = Amount::Matrix(matrix(&self.selected, name));
            return Some(Live { amount, hue: Hue::Ink, degrees: false, typed: false });
        }
        if let Some(row) = DERIVED.iter().find(|row| row.name == name) {
            return Some(Live {
                amount: (row.amount)(self),
                hue: row.hue,
                degrees: false,
                typed: false,
            });
        }
        let setting = SETTINGS.iter().find(|setting| setting.key == name)?;
        let amount = match (setting.read)(&self.scene.settings) {
            Value::Number(x) => Amount::Number(x),
            Value::Count(n) => count(n),
            Value::Vector(v) => vector(&v),
            Value::Switch(_) | Value::Choice(_) | Value::Matrix(_) => return None,
        };
        let degrees = matches!(setting.kind, Kind::Number(s) | Kind::Vector(s) if s.degrees);
        Some(Live { amount, hue: setting.hue, degrees, typed: true })
    }

    fn vertices(&self) -> usize {
        self.scene.objects.iter().map(|object| object.vertices).sum()
    }

    fn globe(&self) -> &'static Globe {
        Globe::with(self.scene.settings.normal_type, self.scene.settings.uv_type)
    }

    /// The first object's `n`th pointer, or its last.
    fn pointer(&self, n: usize) -> Pointer {
        let attributes = self.scene.objects[0].attributes(&self.scene.settings);
        attributes[n.min(attributes.len() - 1)].pointer
    }

    /// The second attribute's pointer and bytes, unless the pointer makes no sense.
    fn legal(&self) -> Option<(Pointer, Bytes)> {
        let mesh = &self.scene.objects[0].mesh;
        let (pointer, (_, data)) = (self.pointer(1), mesh.get(1).or(mesh.first())?);
        let Data::Array(_, bytes) = data else { return None };
        ((1..=4).contains(&pointer.size) && pointer.stride >= 0 && pointer.offset >= 0)
            .then(|| (pointer, bytes.clone()))
    }

    fn if_legal(&self, number: impl Fn(Pointer, &[u8]) -> Option<f64>) -> Amount {
        Amount::Number(
            self.legal().and_then(|(pointer, bytes)| number(pointer, &bytes)).unwrap_or(f64::NAN),
        )
    }

    fn frame_calls(&self) -> impl Iterator<Item = Call> {
        self.scene
            .sketch()
            .calls
            .into_iter()
            .filter(|tagged| tagged.origin.every_frame)
            .map(|tagged| tagged.call)
    }

    fn point(&self) -> usize {
        self.own.map_or(self.scene.settings.point, |_| self.vertex)
    }

    fn position(&self, point: usize) -> Vec4 {
        let Some((_, Data::Array(_, bytes))) = self.own.map(|object| &object.mesh[0]) else {
            return letter::point(point).push(1.0);
        };
        Pointer { size: 3, ..Pointer::default() }.read(bytes, point).unwrap_or([f64::NAN; 4]).into()
    }

    fn model(&self) -> Vec4 {
        self.position(self.point())
    }

    fn in_world(&self) -> Vec4 {
        matrix(&self.followed, "world") * self.model()
    }

    fn in_view(&self) -> Vec4 {
        matrix(&self.followed, "view") * self.in_world()
    }

    fn clip(&self, point: usize) -> Vec4 {
        self.followed.matrix * self.position(point)
    }

    fn window(&self, point: usize) -> Vec3 {
        window_from_clip(&self.clip(point), self.scene.size)
    }

    fn corners(&self) -> [Vec3; 3] {
        let settings = &self.scene.settings;
        let points = match self.own {
            Some(_) => [0, 1, 2].map(|corner| 3 * settings.triangle + corner),
            None => letter::triangle(settings.triangle, settings.quad_order),
        };
        points.map(|point| self.window(point))
    }
}

/// Every name that can be quoted.
pub fn names() -> impl Iterator<Item = &'static str> {
    let numeric = SETTINGS
        .iter()
        .filter(|s| !matches!(s.kind, Kind::Switch | Kind::Choice(_) | Kind::Matrix));
    MATRICES.into_iter().chain(DERIVED.iter().map(|row| row.name)).chain(numeric.map(|s| s.key))
}

/// With no camera, the view and the camera are the identity.
fn matrix(u_matrix: &Factor, name: &str) -> Mat4 {
    u_matrix.find(name).map_or(Mat4::identity(), |factor| factor.matrix)
}

fn vector<const N: usize>(v: &nalgebra::SVector<f64, N>) -> Amount {
    Amount::Vector(v.as_slice().to_vec())
}

fn count(n: usize) -> Amount {
    Amount::Number(n as f64)
}
