//! The calls, with WebGL2's names and order of arguments.
//!
//! The rules match on [`Call`]. Whatever treats every call alike, such as a file, a listing or an
//! editor, goes through its [`Signature`] and its [`Arg`]s.

use std::borrow::Cow;
use std::sync::Arc;

use super::signature::{Argument, Build, Family, SIGNATURES};
use super::{Arg, Data, Enum, Form, ObjectKind, Param, Scalar, Signature};

/// What a buffer, vertex array, shader, program, input or uniform is called.
pub type Name = Arc<str>;

/// Declares [`Call`] and its signatures together. A row is `Variant "name" (field: type = Param)`.
macro_rules! calls {
    ($($variant:ident $name:literal ($($field:ident: $type:ty = $param:expr),+);)+) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum Call {
            $($variant { $($field: $type),+ },)+
            /// `uniform3f`, `uniformMatrix4fv` and their kin. `listed` is the `v`.
            Uniform { form: Form, listed: bool, location: Option<Name>, transpose: bool, values: Arc<[f64]> },
            /// `vertexAttrib3f`, `vertexAttribI4iv` and their kin.
            VertexAttrib { form: Form, listed: bool, index: u32, values: Arc<[f64]> },
        }

        impl Call {
            pub fn function(&self) -> Cow<'static, str> {
                match self {
                    $(Call::$variant { .. } => $name.into(),)+
                    Call::Uniform { form, listed, .. } => Family::Uniform.function(*form, *listed).into(),
                    Call::VertexAttrib { form, listed, .. } => Family::VertexAttrib.function(*form, *listed).into(),
                }
            }

            pub fn args(&self) -> Vec<Arg> {
                match self {
                    $(Call::$variant { $($field),+ } => vec![$($field.to_arg()),+],)+
                    Call::Uniform { form, listed, location, transpose, values } => {
                        let flag = form.is_matrix().then(|| transpose.to_arg());
                        [location.to_arg()].into_iter().chain(flag).chain(spread(values, *listed)).collect()
                    }
                    Call::VertexAttrib { listed, index, values, .. } => {
                        [index.to_arg()].into_iter().chain(spread(values, *listed)).collect()
                    }
                }
            }
        }

        pub(super) fn fixed_signatures() -> Vec<Signature> {
            use ObjectKind::*;
            use Param::{Constant, Float, Input, Mask, New, Object, ObjectOrNull, Source, Switch, Whole};
            vec![$(Signature {
                function: $name.to_owned(),
                params: vec![$((stringify!($field), $param)),+],
                build: Build::Fixed(|args| {
                    let mut args = args.iter();
                    Some(Call::$variant { $($field: Argument::from_arg(args.next()?)?),+ })
                }),
            }),+]
        }
    };
}

calls! {
    CreateBuffer "createBuffer" (name: Name = New(Buffer));
    BindBuffer "bindBuffer" (target: Enum = Constant(Enum::TARGETS), buffer: Option<Name> = ObjectOrNull(Buffer));
    BufferData "bufferData"
        (target: Enum = Constant(Enum::TARGETS), data: Data = Param::Data, usage: Enum = Constant(Enum::USAGES));
    BufferSubData "bufferSubData"
        (target: Enum = Constant(Enum::TARGETS), offset: i64 = Whole, data: Data = Param::Data);
    DeleteBuffer "deleteBuffer" (buffer: Option<Name> = ObjectOrNull(Buffer));

    CreateVertexArray "createVertexArray" (name: Name = New(VertexArray));
    BindVertexArray "bindVertexArray" (array: Option<Name> = ObjectOrNull(VertexArray));
    DeleteVertexArray "deleteVertexArray" (array: Option<Name> = ObjectOrNull(VertexArray));
    VertexAttribPointer "vertexAttribPointer" (
        index: u32 = Whole, size: i32 = Whole, kind: Enum = Constant(Enum::TYPES),
        normalized: bool = Switch, stride: i32 = Whole, offset: i64 = Whole
    );
    VertexAttribIPointer "vertexAttribIPointer" (
        index: u32 = Whole, size: i32 = Whole, kind: Enum = Constant(Enum::INTEGER_TYPES),
        stride: i32 = Whole, offset: i64 = Whole
    );
    EnableVertexAttribArray "enableVertexAttribArray" (index: u32 = Whole);
    DisableVertexAttribArray "disableVertexAttribArray" (index: u32 = Whole);

    CreateShader "createShader" (name: Name = New(Shader), kind: Enum = Constant(Enum::STAGES));
    ShaderSource "shaderSource" (shader: Name = Object(Shader), source: Arc<str> = Source);
    CompileShader "compileShader" (shader: Name = Object(Shader));
    DeleteShader "deleteShader" (shader: Option<Name> = ObjectOrNull(Shader));
    CreateProgram "createProgram" (name: Name = New(Program));
    AttachShader "attachShader" (program: Name = Object(Program), shader: Name = Object(Shader));
    DetachShader "detachShader" (program: Name = Object(Program), shader: Name = Object(Shader));
    BindAttribLocation "bindAttribLocation" (program: Name = Object(Program), index: u32 = Whole, name: Name = Input);
    LinkProgram "linkProgram" (program: Name = Object(Program));
    UseProgram "useProgram" (program: Option<Name> = ObjectOrNull(Program));
    DeleteProgram "deleteProgram" (program: Option<Name> = ObjectOrNull(Program));

    Enable "enable" (capability: Enum = Constant(Enum::CAPABILITIES));
    Disable "disable" (capability: Enum = Constant(Enum::CAPABILITIES));
    CullFace "cullFace" (mode: Enum = Constant(Enum::SIDES));
    FrontFace "frontFace" (mode: Enum = Constant(Enum::WINDINGS));
    DepthFunc "depthFunc" (func: Enum = Constant(Enum::COMPARISONS));
    DepthMask "depthMask" (flag: bool = Switch);
    Viewport "viewport" (x: i32 = Whole, y: i32 = Whole, width: i32 = Whole, height: i32 = Whole);
    ClearColor "clearColor" (red: f32 = Float, green: f32 = Float, blue: f32 = Float, alpha: f32 = Float);
    ClearDepth "clearDepth" (depth: f32 = Float);
    Clear "clear" (mask: Enum = Mask);
    DrawArrays "drawArrays" (mode: Enum = Constant(Enum::MODES), first: i32 = Whole, count: i32 = Whole);
    DrawElements "drawElements" (
        mode: Enum = Constant(Enum::MODES), count: i32 = Whole,
        kind: Enum = Constant(Enum::INDEX_TYPES), offset: i64 = Whole
    );
}

impl Call {
    pub fn signature(&self) -> &'static Signature {
        &SIGNATURES[&*self.function()]
    }

    /// A call that sets a uniform from a list, as `uniformMatrix4fv` and `uniform3fv` do.
    pub fn uniform(name: &str, form: Form, values: impl IntoIterator<Item = f32>) -> Call {
        let values = values.into_iter().map(f64::from).collect();
        Call::Uniform { form, listed: true, location: Some(name.into()), transpose: false, values }
    }

    /// `vertexAttrib4f`, or its integer twin.
    pub fn constant(index: u32, scalar: Scalar, value: [f64; 4]) -> Call {
        Call::VertexAttrib {
            form: Form::vector(scalar, 4),
            listed: false,
            index,
            values: value.map(|x| scalar.hold(x)).into(),
        }
    }

    /// The calls that link a program called `program`. Its inputs get slots from 0 up.
    pub fn program(vertex: Arc<str>, fragment: Arc<str>, inputs: &[&str]) -> Vec<Call> {
        let program = || Name::from("program");
        let mut calls = vec![Call::CreateProgram { name: program() }];
        for (name, kind, source) in
            [("vs", Enum::VERTEX_SHADER, vertex), ("fs", Enum::FRAGMENT_SHADER, fragment)]
        {
            calls.extend([
                Call::CreateShader { name: name.into(), kind },
                Call::ShaderSource { shader: name.into(), source },
                Call::CompileShader { shader: name.into() },
                Call::AttachShader { program: program(), shader: name.into() },
            ]);
        }
        let bind = |(index, name): (u32, &&str)| Call::BindAttribLocation {
            program: program(),
            index,
            name: (*name).into(),
        };
        calls.extend((0..).zip(inputs).map(bind));
        calls.push(Call::LinkProgram { program: program() });
        calls
    }

    pub fn switch(capability: Enum, on: bool) -> Call {
        if on { Call::Enable { capability } } else { Call::Disable { capability } }
    }

    pub fn switch_array(index: u32, on: bool) -> Call {
        if on {
            Call::EnableVertexAttribArray { index }
        } else {
            Call::DisableVertexAttribArray { index }
        }
    }

    /// Like `==`, except that a NaN equals itself and bytes are compared whatever their type.
    pub fn is_same_as(&self, other: &Call) -> bool {
        self == other || self.arguments_unlike(other).is_empty()
    }

    /// The positions of its arguments that are not as the other's are. Of another function, all are.
    pub fn arguments_unlike(&self, other: &Call) -> Vec<usize> {
        let (ours, theirs) = (self.args(), other.args());
        let is_same_function = self.function() == other.function();
        (0..ours.len()).filter(|n| !is_same_function || !ours[*n].is_same_as(&theirs[*n])).collect()
    }

    pub fn is_draw(&self) -> bool {
        matches!(self, Call::DrawArrays { .. } | Call::DrawElements { .. })
    }

    pub fn data(&self) -> Option<&Data> {
        match self {
            Call::BufferData { data, .. } | Call::BufferSubData { data, .. } => Some(data),
            _ => None,
        }
    }

    pub fn created(&self) -> Option<(ObjectKind, &Name)> {
        match self {
            Call::CreateBuffer { name } => Some((ObjectKind::Buffer, name)),
            Call::CreateVertexArray { name } => Some((ObjectKind::VertexArray, name)),
            Call::CreateShader { name, .. } => Some((ObjectKind::Shader, name)),
            Call::CreateProgram { name } => Some((ObjectKind::Program, name)),
            _ => None,
        }
    }

    /// The objects that it names, and that some other call must create.
    pub fn objects(&self) -> impl Iterator<Item = (ObjectKind, Name)> {
        self.signature().params.iter().zip(self.args()).filter_map(|pair| match pair {
            ((_, Param::Object(kind) | Param::ObjectOrNull(kind)), Arg::Text(name)) => {
                Some((*kind, name))
            }
            _ => None,
        })
    }
}

fn spread(values: &Arc<[f64]>, listed: bool) -> Vec<Arg> {
    if listed {
        vec![Arg::List(values.clone())]
    } else {
        values.iter().copied().map(Arg::Number).collect()
    }
}
