//! A call seen as a function's name and a list of arguments.

use std::collections::BTreeMap;
use std::convert::identity;
use std::sync::{Arc, LazyLock};

use super::call::fixed_signatures;
use super::{Call, Data, Enum, Form, Scalar};
use crate::words::Unknown;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ObjectKind {
    Buffer,
    VertexArray,
    Shader,
    Program,
}

/// What an argument may be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Param {
    Whole,
    Float,
    Switch,
    /// With the constants that are legal there.
    Constant(&'static [Enum]),
    Mask,
    /// The name of the object that the call creates.
    New(ObjectKind),
    Object(ObjectKind),
    ObjectOrNull(ObjectKind),
    /// The name of a uniform of the current program.
    Location,
    Input,
    Source,
    Data,
    List(Scalar),
}

impl Param {
    /// A parameter's name as WebGL2 has it. Rust keeps the word `type` for itself.
    pub fn label(name: &str) -> &str {
        if name == "kind" { "type" } else { name }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    Number(f64),
    Switch(bool),
    Constant(Enum),
    Text(Arc<str>),
    Null,
    Data(Data),
    List(Arc<[f64]>),
}

impl Arg {
    pub(super) fn is_same_as(&self, other: &Arg) -> bool {
        let is_same = |a: &f64, b: &f64| a == b || (a.is_nan() && b.is_nan());
        match (self, other) {
            (Arg::Number(a), Arg::Number(b)) => is_same(a, b),
            (Arg::List(a), Arg::List(b)) => {
                a.len() == b.len() && a.iter().zip(b.iter()).all(|(a, b)| is_same(a, b))
            }
            (Arg::Data(Data::Array(_, a)), Arg::Data(Data::Array(_, b))) => a == b,
            _ => self == other,
        }
    }
}

pub struct Signature {
    pub function: String,
    pub params: Vec<(&'static str, Param)>,
    pub(super) build: Build,
}

pub(super) enum Build {
    Fixed(fn(&[Arg]) -> Option<Call>),
    Member { family: Family, form: Form, listed: bool },
}

/// Functions that differ only in the shape of the value that they take.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Family {
    Uniform,
    VertexAttrib,
}

pub(super) static SIGNATURES: LazyLock<BTreeMap<String, Signature>> = LazyLock::new(|| {
    let mut all = fixed_signatures();
    for scalar in [Scalar::Float, Scalar::Int, Scalar::Uint] {
        for (rows, listed) in (1..=4).flat_map(|rows| [(rows, false), (rows, true)]) {
            all.push(Family::Uniform.signature(Form::vector(scalar, rows), listed));
            if scalar == Scalar::Float || rows == 4 {
                all.push(Family::VertexAttrib.signature(Form::vector(scalar, rows), listed));
            }
        }
    }
    let matrices = (2..=4).flat_map(|columns| (2..=4).map(move |rows| Form::matrix(columns, rows)));
    all.extend(matrices.map(|form| Family::Uniform.signature(form, true)));
    let mut by_name = BTreeMap::new(); // collecting would add a sort to the download
    by_name.extend(all.into_iter().map(|signature| (signature.function.clone(), signature)));
    by_name
});

impl Family {
    pub fn function(self, form: Form, listed: bool) -> String {
        let stem = match (self, form.scalar) {
            (Family::Uniform, _) => "uniform",
            (Family::VertexAttrib, Scalar::Float) => "vertexAttrib",
            (Family::VertexAttrib, _) => "vertexAttribI",
        };
        format!("{stem}{}{}", form.suffix(), if listed { "v" } else { "" })
    }

    fn signature(self, form: Form, listed: bool) -> Signature {
        let mut params = vec![if self == Family::Uniform {
            ("location", Param::Location)
        } else {
            ("index", Param::Whole)
        }];
        params.extend(form.is_matrix().then_some(("transpose", Param::Switch)));
        if listed {
            params.push(("values", Param::List(form.scalar)));
        } else {
            let number = if form.scalar == Scalar::Float { Param::Float } else { Param::Whole };
            params.extend(["x", "y", "z", "w"][..form.rows].iter().map(|name| (*name, number)));
        }
        Signature {
            function: self.function(form, listed),
            params,
            build: Build::Member { family: self, form, listed },
        }
    }
}

impl Signature {
    /// In alphabetical order.
    pub fn all() -> impl Iterator<Item = &'static Signature> + Clone {
        SIGNATURES.values()
    }

    pub fn named(function: &str) -> Result<&'static Signature, Unknown> {
        let function = function.trim().trim_start_matches("gl.");
        SIGNATURES.get(function).map_or_else(
            || {
                Unknown::find("call", function, SIGNATURES.keys().map(String::as_str))
                    .map(|n| Signature::all().collect::<Vec<_>>()[n])
            },
            Ok,
        )
    }

    /// The shape of the value, for a member of a family.
    pub fn form(&self) -> Option<Form> {
        if let Build::Member { form, .. } = self.build { Some(form) } else { None }
    }

    /// `None` unless each argument is of its parameter's kind.
    pub fn call(&self, args: &[Arg]) -> Option<Call> {
        let (family, form, listed) = match self.build {
            Build::Fixed(build) => return build(args),
            Build::Member { family, form, listed } => (family, form, listed),
        };
        let values: Option<Arc<[f64]>> = match args.last()? {
            Arg::List(list) if listed => list.iter().map(|x| Some(form.scalar.hold(*x))).collect(),
            _ => args[1..]
                .iter()
                .map(|arg| f64::from_arg(arg).map(|x| form.scalar.hold(x)))
                .collect(),
        };
        let (values, transpose) = (values?, args.get(1) == Some(&Arg::Switch(true)));
        Some(match family {
            Family::Uniform => Call::Uniform {
                form,
                listed,
                location: Argument::from_arg(&args[0])?,
                transpose,
                values,
            },
            Family::VertexAttrib => {
                Call::VertexAttrib { form, listed, index: Argument::from_arg(&args[0])?, values }
            }
        })
    }
}

/// A field of a [`Call`], seen as an [`Arg`].
pub(super) trait Argument: Sized {
    fn to_arg(&self) -> Arg;
    fn from_arg(arg: &Arg) -> Option<Self>;
}

macro_rules! arguments {
    ($($type:ty: $variant:ident, $to:expr, $from:expr;)+) => {$(
        impl Argument for $type {
            fn to_arg(&self) -> Arg {
                Arg::$variant($to(self.clone()))
            }
            fn from_arg(arg: &Arg) -> Option<Self> {
                if let Arg::$variant(inner) = arg { Some($from(inner.clone())) } else { None }
            }
        }
    )+};
}

// Whole numbers wrap round as they do in JavaScript: the location −1 becomes slot 4294967295.
arguments! {
    u32: Number, f64::from, |x| x as i64 as u32;
    i32: Number, f64::from, |x| x as i64 as i32;
    i64: Number, |n| n as f64, |x| x as i64;
    f32: Number, f64::from, |x| x as f32;
    f64: Number, identity, identity;
    bool: Switch, identity, identity;
    Enum: Constant, identity, identity;
    Arc<str>: Text, identity, identity;
    Data: Data, identity, identity;
}

impl Argument for Option<Arc<str>> {
    fn to_arg(&self) -> Arg {
        self.clone().map_or(Arg::Null, Arg::Text)
    }

    fn from_arg(arg: &Arg) -> Option<Self> {
        if *arg == Arg::Null { Some(None) } else { Argument::from_arg(arg).map(Some) }
    }
}
