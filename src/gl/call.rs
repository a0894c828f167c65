//! The calls, named as WebGL2 names them.

use std::sync::Arc;

/// What a buffer, vertex array, shader, program or uniform is called.
pub type Name = Arc<str>;

#[derive(Clone, Debug, PartialEq)]
pub enum Call {
    CreateShader(Name, Stage),
    ShaderSource(Name, Arc<str>),
    CompileShader(Name),
    CreateProgram(Name),
    AttachShader {
        program: Name,
        shader: Name,
    },
    BindAttribLocation {
        program: Name,
        slot: u32,
        input: Name,
    },
    LinkProgram(Name),
    UseProgram(Name),
    Uniform(Name, Uniform),

    CreateBuffer(Name),
    BindArrayBuffer(Name),
    BufferData(Arc<[u8]>),

    CreateVertexArray(Name),
    BindVertexArray(Name),
    VertexAttribPointer(u32, Pointer),
    EnableVertexAttribArray(u32),
    DisableVertexAttribArray(u32),

    Enable(Capability),
    Disable(Capability),
    FrontFace(u32),
    CullFace(u32),
    DepthFunc(u32),

    /// Clears both the colour and the depth.
    Clear,
    DrawTriangles {
        first: usize,
        count: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Vertex,
    Fragment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Capability {
    CullFace,
    DepthTest,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Uniform {
    Vec3([f32; 3]),
    /// Column-major.
    Mat4([f32; 16]),
}

/// How a slot reads its buffer: tightly packed, from the first byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    ThreeFloats,
    ThreeNormalizedBytes,
}

impl Pointer {
    pub fn bytes_per_vertex(self) -> usize {
        match self {
            Pointer::ThreeFloats => 12,
            Pointer::ThreeNormalizedBytes => 3,
        }
    }
}

/// Where a call came from.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Origin {
    /// The object that it serves, unless it serves them all.
    pub object: Option<Name>,
    /// Whether a program would repeat it in every frame, or make it once.
    pub every_frame: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tagged {
    pub call: Call,
    pub origin: Origin,
}
