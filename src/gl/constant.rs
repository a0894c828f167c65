//! GL's named numbers.

use std::fmt;

use crate::words::Unknown;

/// Any number that a call can be given where it wants a constant. The rules say which are legal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Enum(pub u32);

/// Declares each constant, and lists of those that belong together.
macro_rules! constants {
    ($($(#[$doc:meta])* $group:ident: $($name:ident)+;)+) => {
        impl Enum {
            $($(pub const $name: Enum = Enum(glow::$name);)+)+
            $($(#[$doc])* pub const $group: &[Enum] = &[$(Enum::$name),+];)+
        }

        const NAMES: &[(&str, Enum)] = &[$($((stringify!($name), Enum::$name),)+)+];
    };
}

constants! {
    MODES: TRIANGLES TRIANGLE_STRIP TRIANGLE_FAN POINTS LINES LINE_STRIP LINE_LOOP;
    TARGETS: ARRAY_BUFFER ELEMENT_ARRAY_BUFFER COPY_READ_BUFFER COPY_WRITE_BUFFER UNIFORM_BUFFER
        TRANSFORM_FEEDBACK_BUFFER PIXEL_PACK_BUFFER PIXEL_UNPACK_BUFFER;
    USAGES: STATIC_DRAW DYNAMIC_DRAW STREAM_DRAW STATIC_READ DYNAMIC_READ STREAM_READ STATIC_COPY
        DYNAMIC_COPY STREAM_COPY;
    /// The first six are the integer types.
    TYPES: BYTE UNSIGNED_BYTE SHORT UNSIGNED_SHORT INT UNSIGNED_INT FLOAT HALF_FLOAT
        INT_2_10_10_10_REV UNSIGNED_INT_2_10_10_10_REV;
    STAGES: VERTEX_SHADER FRAGMENT_SHADER;
    /// With no other call to set them up, only the first three can change a picture.
    CAPABILITIES: CULL_FACE DEPTH_TEST RASTERIZER_DISCARD BLEND DITHER POLYGON_OFFSET_FILL
        SAMPLE_ALPHA_TO_COVERAGE SAMPLE_COVERAGE SCISSOR_TEST STENCIL_TEST;
    SIDES: BACK FRONT FRONT_AND_BACK;
    WINDINGS: CCW CW;
    COMPARISONS: NEVER LESS EQUAL LEQUAL GREATER NOTEQUAL GEQUAL ALWAYS;
    CLEAR_BITS: COLOR_BUFFER_BIT DEPTH_BUFFER_BIT STENCIL_BUFFER_BIT;
    /// Real names that none of our calls takes, and that people try.
    MISPLACED: DOUBLE FIXED BOOL QUADS TEXTURE_2D TEXTURE_CUBE_MAP FRAMEBUFFER RENDERBUFFER RGB RGBA
        FLOAT_VEC2 FLOAT_VEC3 FLOAT_VEC4 FLOAT_MAT4 UNSIGNED_SHORT_5_6_5 DEPTH COLOR DEPTH_FUNC
        CULL_FACE_MODE FRONT_FACE GEOMETRY_SHADER COMPUTE_SHADER MULTISAMPLE PROGRAM_POINT_SIZE;
}

impl Enum {
    pub const INTEGER_TYPES: &[Enum] = Enum::TYPES.split_at(6).0;
    pub const INDEX_TYPES: &[Enum] =
        &[Enum::UNSIGNED_SHORT, Enum::UNSIGNED_BYTE, Enum::UNSIGNED_INT];

    /// Also takes the name as it is written in code: `gl.FLOAT` or `GL_FLOAT`.
    pub fn named(name: &str) -> Result<Enum, Unknown> {
        let name = name.trim().trim_start_matches("gl.").trim_start_matches("GL_");
        Unknown::find("constant", name, NAMES.iter().map(|(name, _)| *name)).map(|n| NAMES[n].1)
    }

    pub fn name(self) -> Option<&'static str> {
        NAMES.iter().find(|(_, known)| *known == self).map(|(name, _)| *name)
    }

    /// A mask as its named bits, and then whatever is left over.
    pub fn bits(self) -> Vec<Enum> {
        let named = Enum::CLEAR_BITS.iter().copied().filter(|bit| self.has(*bit));
        let rest = Enum::CLEAR_BITS.iter().fold(self.0, |rest, bit| rest & !bit.0);
        named.chain((rest != 0).then_some(Enum(rest))).collect()
    }

    pub fn has(self, bit: Enum) -> bool {
        self.0 & bit.0 != 0
    }

    /// Of one component, or of all four if the type is packed.
    pub fn type_bytes(self) -> usize {
        match self {
            Enum::BYTE | Enum::UNSIGNED_BYTE => 1,
            Enum::SHORT | Enum::UNSIGNED_SHORT | Enum::HALF_FLOAT => 2,
            _ => 4,
        }
    }
}

impl fmt::Display for Enum {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.name() {
            Some(name) => f.write_str(name),
            None => write!(f, "{:#06x}", self.0),
        }
    }
}

impl fmt::Debug for Enum {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
