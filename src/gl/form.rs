//! The shape of a value in a shader: `vec3`, `ivec2`, `mat4x3`.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    Float,
    Int,
    Uint,
    Bool,
    /// Set as an integer. Sketches have no textures, so it reads black.
    Sampler,
}

impl Scalar {
    /// What is left of a number once it is stored as this type.
    pub fn hold(self, x: f64) -> f64 {
        match self {
            Scalar::Float => f64::from(x as f32),
            Scalar::Int | Scalar::Sampler => f64::from(x as i64 as i32),
            Scalar::Uint => f64::from(x as i64 as u32),
            Scalar::Bool => f64::from(x != 0.0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Form {
    pub scalar: Scalar,
    /// 1 unless it is a matrix.
    pub columns: usize,
    pub rows: usize,
}

impl Form {
    pub const VEC3: Form = Form::vector(Scalar::Float, 3);
    pub const VEC4: Form = Form::vector(Scalar::Float, 4);
    pub const MAT4: Form = Form::matrix(4, 4);

    pub const fn vector(scalar: Scalar, rows: usize) -> Form {
        Form { scalar, columns: 1, rows }
    }

    pub const fn matrix(columns: usize, rows: usize) -> Form {
        Form { scalar: Scalar::Float, columns, rows }
    }

    pub fn numbers(self) -> usize {
        self.columns * self.rows
    }

    pub fn is_matrix(self) -> bool {
        self.columns > 1
    }

    /// The `3f` of `uniform3f`, or the `Matrix4x3f` of `uniformMatrix4x3fv`.
    pub fn suffix(self) -> String {
        match self.scalar {
            _ if self.is_matrix() => format!("Matrix{}f", self.matrix_size()),
            Scalar::Float => format!("{}f", self.rows),
            Scalar::Uint => format!("{}ui", self.rows),
            Scalar::Int | Scalar::Bool | Scalar::Sampler => format!("{}i", self.rows),
        }
    }

    pub fn matrix_size(self) -> String {
        let Form { columns, rows, .. } = self;
        if columns == rows { rows.to_string() } else { format!("{columns}x{rows}") }
    }
}

/// As GLSL spells it.
impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (single, prefix) =
            [("float", ""), ("int", "i"), ("uint", "u"), ("bool", "b"), ("sampler", "")]
                [self.scalar as usize];
        match self.rows {
            _ if self.is_matrix() => write!(f, "mat{}", self.matrix_size()),
            1 => f.write_str(single),
            rows => write!(f, "{prefix}vec{rows}"),
        }
    }
}
