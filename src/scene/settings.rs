//! The table of settings. It drives the sliders, `--set`, lesson files, links and the manual.

use super::setting::{Hue, Kind, Setting, Slider, Value};
use crate::math::{Mat4, Vec3};

/// Declares an enum whose variants are written as words.
macro_rules! choice {
    ($(#[$doc:meta])* $name:ident { $($(#[$each:meta])* $variant:ident = $word:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($(#[$each])* $variant),+ }

        impl $name {
            pub const ALL: &[$name] = &[$($name::$variant),+];
            const KIND: Kind = Kind::Choice(&[$($word),+]);
        }

        impl Stored for $name {
            fn value(&self) -> Value {
                Value::Choice(*self as usize)
            }
            fn store(&mut self, value: Value) {
                if let Value::Choice(n) = value {
                    *self = Self::ALL.get(n).copied().unwrap_or(*self);
                }
            }
        }
    };
}

choice!(FrontFace { Ccw = "ccw", Cw = "cw" });
choice!(CullMode { Back = "back", Front = "front" });
choice!(DepthFunc {
    Never = "never",
    Less = "less",
    Equal = "equal",
    Lequal = "lequal",
    Greater = "greater",
    Notequal = "notequal",
    Gequal = "gequal",
    Always = "always",
});
choice!(Projection {
    /// A box measured in pixels from the top left, seen along +z.
    Pixels = "pixels",
    /// A box in front of the eye, seen along −z.
    Box = "box",
    Perspective = "perspective",
});
choice!(Camera { None = "none", Placed = "placed", LookAt = "look-at" });
choice!(
    /// The order of the world matrix's factors, from left to right.
    TransformOrder { Trs = "trs", Rts = "rts", Tsr = "tsr" }
);
choice!(QuadOrder { Listed = "listed", Sorted = "sorted" });
choice!(ObjectOrder { Listed = "listed", Reversed = "reversed" });

choice!(
    /// In the order of `Enum::TYPES`.
    DataType {
        Byte = "byte",
        UnsignedByte = "unsigned_byte",
        Short = "short",
        UnsignedShort = "unsigned_short",
        Int = "int",
        UnsignedInt = "unsigned_int",
        Float = "float",
        HalfFloat = "half_float",
        Packed = "int_2_10_10_10_rev",
        UnsignedPacked = "unsigned_int_2_10_10_10_rev",
    }
);
choice!(
    /// How `a_color` comes by its slot.
    ColorBinding {
        /// Bound to slot 1 before the link.
        Bound = "bound",
        /// Put in slot 5 by the shader.
        Layout = "layout",
        /// Bound to slot 5 after the link.
        Unlinked = "unlinked",
        Relinked = "relinked",
        /// Linked again after the uniforms were set.
        Late = "late",
    }
);
choice!(NormalType { Byte = "byte", Packed = "packed", Short = "short", Half = "half", Float = "float" });
choice!(UvType { Byte = "byte", Short = "short", Half = "half", Float = "float" });
choice!(ViewMode { Color = "color", Depth = "depth", Wireframe = "wireframe", Facing = "facing", Overdraw = "overdraw" });
choice!(Compare { None = "none", Switches = "switches", Projections = "projections", Target = "target" });
choice!(
    /// The factor that the learner's own matrix stands in for.
    GivenFor {
        None = "none", Whole = "u_matrix", Projection = "projection", View = "view", Camera = "camera",
        World = "world", T = "t", Rx = "rx", Ry = "ry", Rz = "rz", S = "s",
    }
);

impl GivenFor {
    pub fn factor(self) -> &'static str {
        ["", "u_matrix", "projection", "view", "camera", "world", "T", "Rx", "Ry", "Rz", "S"]
            [self as usize]
    }
}

/// Declares [`Settings`] and [`SETTINGS`] together, so that neither can lack what the other has.
/// A row is `key: type = default, kind, colour, when it has an effect`.
macro_rules! settings {
    ($($key:ident: $type:ty = $default:expr, $kind:expr, $hue:expr, $applies:expr;)+) => {
        #[derive(Clone, Debug, PartialEq)]
        pub struct Settings { $(pub $key: $type),+ }

        impl Default for Settings {
            fn default() -> Self {
                Settings { $($key: $default),+ }
            }
        }

        pub static SETTINGS: &[Setting] = &[$(Setting {
            key: stringify!($key),
            kind: $kind,
            hue: $hue,
            applies: $applies,
            read: |settings| settings.$key.value(),
            write: |settings, value| settings.$key.store(value),
        }),+];
    };
}

const ANGLE: Slider = Slider::linear(0.0, 360.0).in_degrees();
const SIZE: Slider = Slider::whole(1.0, 4.0);
const BYTES: Slider = Slider::whole(0.0, 24.0);
const SLIP: Slider = Slider::whole(-16.0, 0.0);
const PLACE: Slider = Slider::linear(-800.0, 800.0);

settings! {
    cull_face: bool = true, Kind::Switch, Hue::Ink, always;
    depth_test: bool = true, Kind::Switch, Hue::Ink, always;
    translate: Vec3 = Vec3::new(150.0, 100.0, 0.0),
        Kind::Vector(Slider::linear(-300.0, 300.0)), Hue::Green, always;
    rotate: Vec3 = Vec3::zeros(), Kind::Vector(ANGLE), Hue::Orange, always;
    scale: Vec3 = Vec3::repeat(1.0),
        Kind::Vector(Slider::logarithmic(-10.0, 10.0, 0.1)), Hue::Lime, always;
    transform_order: TransformOrder = TransformOrder::Trs, TransformOrder::KIND, Hue::Ink, always;
    projection: Projection = Projection::Perspective, Projection::KIND, Hue::Ink, always;
    ortho_depth: f64 = 400.0, Kind::Number(Slider::linear(0.0, 1000.0)), Hue::Amber,
        |s| s.projection == Projection::Pixels;
    fov: f64 = 45.0, Kind::Number(Slider::linear(0.0, 180.0).in_degrees()), Hue::Amber,
        |s| s.projection == Projection::Perspective;
    near: f64 = 0.1, Kind::Number(Slider::logarithmic(0.0, 1000.0, 0.0001)), Hue::Pink,
        |s| s.projection != Projection::Pixels;
    far: f64 = 2000.0, Kind::Number(Slider::logarithmic(0.0, 100_000.0, 1.0)), Hue::Violet,
        |s| s.projection != Projection::Pixels;
    camera: Camera = Camera::None, Camera::KIND, Hue::Ink, always;
    invert_camera: bool = true, Kind::Switch, Hue::Ink, |s| s.camera != Camera::None;
    camera_position: Vec3 = Vec3::new(250.0, 0.0, 400.0), Kind::Vector(PLACE), Hue::Blue,
        |s| s.camera != Camera::None;
    camera_rotate: Vec3 = Vec3::zeros(),
        Kind::Vector(Slider::linear(-180.0, 180.0).in_degrees()), Hue::Red,
        |s| s.camera == Camera::Placed;
    camera_target: Vec3 = Vec3::new(250.0, 0.0, 0.0), Kind::Vector(PLACE), Hue::Red,
        |s| s.camera == Camera::LookAt;
    camera_up: Vec3 = Vec3::y(), Kind::Vector(Slider::linear(-1.0, 1.0)), Hue::Teal,
        |s| s.camera == Camera::LookAt;
    front_face: FrontFace = FrontFace::Ccw, FrontFace::KIND, Hue::Ink, always;
    cull_mode: CullMode = CullMode::Back, CullMode::KIND, Hue::Ink, always;
    depth_func: DepthFunc = DepthFunc::Less, DepthFunc::KIND, Hue::Ink, always;
    quads: usize = 18, Kind::Count(18), Hue::Ink, always;
    quad_order: QuadOrder = QuadOrder::Listed, QuadOrder::KIND, Hue::Ink, always;
    strips: usize = 32, Kind::Count(32), Hue::Ink, always;
    object_order: ObjectOrder = ObjectOrder::Listed, ObjectOrder::KIND, Hue::Ink, always;
    vao: bool = true, Kind::Switch, Hue::Ink, always;
    repoint: bool = false, Kind::Switch, Hue::Ink, |s| !s.vao;
    disable_color: bool = true, Kind::Switch, Hue::Ink, |s| !s.vao;
    point: usize = 4, Kind::Count(25), Hue::Ink, always;
    triangle: usize = 0, Kind::Count(35), Hue::Ink, always;

    color_array: bool = true, Kind::Switch, Hue::Ink, always;
    color_constant: Vec3 = Vec3::zeros(), Kind::Vector(Slider::linear(0.0, 1.0)), Hue::Teal, always;
    color_slot: f64 = 1.0, Kind::Number(Slider::whole(1.0, 18.0)), Hue::Ink, always;
    color_binding: ColorBinding = ColorBinding::Bound, ColorBinding::KIND, Hue::Ink, always;
    enable_first: bool = false, Kind::Switch, Hue::Ink, always;
    unbind: bool = false, Kind::Switch, Hue::Ink, always;
    position_size: f64 = 3.0, Kind::Number(SIZE), Hue::Ink, always;
    position_type: DataType = DataType::Float, DataType::KIND, Hue::Ink, always;
    position_stride: f64 = 0.0, Kind::Number(BYTES), Hue::STRIDE, always;
    position_offset: f64 = 0.0, Kind::Number(BYTES), Hue::OFFSET, always;
    color_size: f64 = 3.0, Kind::Number(SIZE), Hue::Ink, always;
    color_type: DataType = DataType::UnsignedByte, DataType::KIND, Hue::Ink, always;
    color_normalized: bool = true, Kind::Switch, Hue::Ink, |s| !s.integer_pointer;
    color_stride: f64 = 0.0, Kind::Number(BYTES), Hue::STRIDE, always;
    color_offset: f64 = 0.0, Kind::Number(BYTES), Hue::OFFSET, always;
    integer_pointer: bool = false, Kind::Switch, Hue::Ink, always;
    integer_input: bool = false, Kind::Switch, Hue::Ink, always;
    normal_type: NormalType = NormalType::Byte, NormalType::KIND, Hue::Ink, always;
    uv_type: UvType = UvType::Short, UvType::KIND, Hue::Ink, always;
    normal_slip: f64 = 0.0, Kind::Number(SLIP), Hue::OFFSET, always;
    uv_slip: f64 = 0.0, Kind::Number(SLIP), Hue::OFFSET, always;
    bind_vao: bool = true, Kind::Switch, Hue::Ink, |s| s.vao;
    clear_depth: bool = true, Kind::Switch, Hue::Ink, always;
    sketch: usize = 0, Kind::Count(15), Hue::Ink, always;
    given_for: GivenFor = GivenFor::None, GivenFor::KIND, Hue::Ink, always;
    given: Mat4 = Mat4::identity(), Kind::Matrix, Hue::Ink, |s| s.given_for != GivenFor::None;

    // These change how the picture is looked at, and none of the calls.
    view_mode: ViewMode = ViewMode::Color, ViewMode::KIND, Hue::Ink, always;
    compare: Compare = Compare::None, Compare::KIND, Hue::Ink, always;
    magnifier: bool = false, Kind::Switch, Hue::Ink, always;
    outside: bool = false, Kind::Switch, Hue::Ink, always;
    space: f64 = 1.0, Kind::Number(Slider::linear(0.0, 4.0)), Hue::Ink, |s| s.outside;
}

fn always(_: &Settings) -> bool {
    true
}

/// A field of [`Settings`], seen as a [`Value`].
trait Stored {
    fn value(&self) -> Value;
    fn store(&mut self, value: Value);
}

macro_rules! stored {
    ($($type:ty as $variant:ident),+) => {$(
        impl Stored for $type {
            fn value(&self) -> Value {
                Value::$variant(*self)
            }
            fn store(&mut self, value: Value) {
                if let Value::$variant(inner) = value {
                    *self = inner;
                }
            }
        }
    )+};
}

stored!(bool as Switch, usize as Count, f64 as Number, Vec3 as Vector, Mat4 as Matrix);
