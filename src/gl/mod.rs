//! WebGL2 as data: the calls, the state that they change, and the rules that decide what is legal.
//!
//! [`run`] turns a list of calls into the clears and draws that they come to, each with all the
//! state that it needs. A [`Device`] performs only those, so it never sees a rejected call.

mod attribute;
mod call;
mod command;
mod constant;
mod data;
mod device;
mod edit;
mod form;
pub mod glsl;
pub mod json;
pub mod limits;
mod program;
mod rules;
mod signature;
mod state;
mod trace;

pub use attribute::{Component, Pointer};
pub use call::{Call, Name};
pub use command::{Clear, Command, Draw, Feed, Switches, Vertices};
pub use constant::Enum;
pub use data::{Bytes, Data, Element};
pub use device::{Canvas, Device, DeviceError, Picture, View};
pub use edit::Edit;
pub use form::{Form, Scalar};
pub use program::{Input, LinkError, Linked, Linker, ProgramSource, Uniform, UniformValue};
pub use rules::{GlError, Violation};
pub use signature::{Arg, ObjectKind, Param, Signature};
pub use state::{Buffer, Constant, MAX_VERTEX_ATTRIBS, Program, Slot, State, VertexArray};
pub use trace::{Rejection, Trace, run};

/// A list of calls, made on a new WebGL2 context of this size with a 24-bit depth buffer.
#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    pub size: [u32; 2],
    pub calls: Vec<Tagged>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tagged {
    pub call: Call,
    pub origin: Origin,
    /// A call that is switched off keeps its place in the list and does nothing.
    pub on: bool,
}

impl From<Call> for Tagged {
    fn from(call: Call) -> Self {
        Tagged { call, origin: Origin::default(), on: true }
    }
}

/// Where in a lesson's scene a call came from.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Origin {
    /// The object that it serves, unless it serves them all.
    pub object: Option<Name>,
    /// Whether a program would repeat it in every frame, or make it once.
    pub every_frame: bool,
}
