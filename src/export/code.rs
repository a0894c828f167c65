//! One call as a line of WebGL2 JavaScript, or of Rust with glow.

use crate::gl::{Arg, Call, Data, Enum, Form, ObjectKind, Param, Scalar};
use crate::math::digits;

use super::matrix::Notation;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    JavaScript,
    Rust,
}

/// How the long and the learner-chosen parts of a call are written.
pub trait Spelling {
    /// The variable that holds an object.
    fn object(&self, kind: ObjectKind, name: &str) -> String;
    /// An expression for a uniform's location.
    fn location(&self, name: &str) -> String;
    fn source(&self, source: &str) -> String;
    fn data(&self, data: &Data) -> String;
    /// An array of numbers.
    fn list(&self, numbers: &[f64], form: Form) -> String;
}

/// For reading in a panel: one short line, whatever the call holds.
pub struct Brief(pub Language);

impl Spelling for Brief {
    fn object(&self, _: ObjectKind, name: &str) -> String {
        name.chars().take(40).collect()
    }

    fn location(&self, name: &str) -> String {
        name.chars().take(40).collect()
    }

    fn source(&self, source: &str) -> String {
        format!("/* {} lines */", source.lines().count())
    }

    fn data(&self, data: &Data) -> String {
        match (data, self.0) {
            (Data::Size(size), _) => size.to_string(),
            (Data::Array(element, bytes), Language::JavaScript) => {
                format!(
                    "new {}([…{}])",
                    element.javascript,
                    bytes.len() / element.kind.type_bytes()
                )
            }
            (Data::Array(_, bytes), Language::Rust) => format!("&[…{} bytes]", bytes.len()),
        }
    }

    fn list(&self, numbers: &[f64], _: Form) -> String {
        let shown: Vec<String> = numbers
            .iter()
            .take(if numbers.len() > 4 { 2 } else { 4 })
            .map(|x| digits::rounded(*x))
            .collect();
        format!("[{}{}]", shown.join(", "), if numbers.len() > 4 { ", …" } else { "" })
    }
}

impl Language {
    /// The position of the last call whose JavaScript starts with this text.
    pub fn last_starting_with(start: &str, sketch: &crate::gl::Sketch) -> Option<usize> {
        sketch
            .calls
            .iter()
            .rposition(|tagged| Language::JavaScript.brief(&tagged.call).starts_with(start))
    }

    pub fn name(self) -> &'static str {
        self.notation().name()
    }

    pub fn notation(self) -> Notation {
        if self == Language::Rust { Notation::Rust } else { Notation::JavaScript }
    }

    pub fn brief(self, call: &Call) -> String {
        self.write(call, &Brief(self))
    }

    pub fn write(self, call: &Call, spelling: &dyn Spelling) -> String {
        let form = call.signature().form().unwrap_or(Form::VEC4);
        let pairs = call
            .signature()
            .params
            .iter()
            .zip(call.args())
            .filter(|((_, param), _)| !matches!(param, Param::New(_)));
        let args: Vec<String> =
            pairs.map(|((_, param), arg)| self.arg(*param, &arg, form, spelling)).collect();
        let (function, args) = match self {
            Language::JavaScript => (call.function().into_owned(), args),
            Language::Rust => in_glow(call, args),
        };
        let expression = format!("gl.{function}({})", args.join(", "));
        match (call.created(), self) {
            (None, _) => format!("{expression};"),
            (Some((kind, name)), Language::JavaScript) => {
                format!("const {} = {expression};", spelling.object(kind, name))
            }
            (Some((kind, name)), Language::Rust) => {
                format!("let {} = {expression}?;", spelling.object(kind, name))
            }
        }
    }

    fn arg(self, param: Param, arg: &Arg, form: Form, spelling: &dyn Spelling) -> String {
        let is_rust = self == Language::Rust;
        let constant = |constant: Enum| match constant.name() {
            Some(name) if is_rust => format!("glow::{name}"),
            Some(name) if !Enum::MISPLACED.contains(&constant) => format!("gl.{name}"),
            _ => format!("{:#06x}", constant.0),
        };
        match (arg, param) {
            (Arg::Number(x), Param::Float) => self.notation().number(*x as f32),
            (Arg::Number(x), _) => x.to_string(),
            (Arg::Switch(on), _) => on.to_string(),
            (Arg::Constant(Enum(0)), Param::Mask) => "0".to_owned(),
            (Arg::Constant(mask), Param::Mask) => {
                mask.bits().into_iter().map(constant).collect::<Vec<_>>().join(" | ")
            }
            (Arg::Constant(one), _) => constant(*one),
            (Arg::Null, _) => if is_rust { "None" } else { "null" }.to_owned(),
            (Arg::Text(name), Param::ObjectOrNull(kind)) if is_rust => {
                format!("Some({})", spelling.object(kind, name))
            }
            (Arg::Text(name), Param::ObjectOrNull(kind) | Param::Object(kind)) => {
                spelling.object(kind, name)
            }
            (Arg::Text(name), Param::Location) => {
                spelling.location(name) + if is_rust { ".as_ref()" } else { "" }
            }
            (Arg::Text(source), Param::Source) => spelling.source(source),
            (Arg::Text(text), _) => self.string(text),
            (Arg::Data(data), _) => spelling.data(data),
            (Arg::List(numbers), _) => {
                format!("{}{}", if is_rust { "&" } else { "" }, spelling.list(numbers, form))
            }
        }
    }

    /// A string literal that stays one whatever is in it, inside a `<script>` too.
    pub fn string(self, text: &str) -> String {
        match self {
            Language::JavaScript => {
                serde_json::Value::from(text).to_string().replace('<', "\\u003c")
            }
            Language::Rust => format!("{text:?}"),
        }
    }
}

/// glow's name for a call, and its arguments as glow takes them.
fn in_glow(call: &Call, mut args: Vec<String>) -> (String, Vec<String>) {
    let kind = |scalar| ["f32", "i32", "u32", "i32", "i32"][scalar as usize];
    let function = match call {
        Call::BufferData { data: Data::Size(_), .. } => "buffer_data_size".to_owned(),
        Call::BufferData { .. } => "buffer_data_u8_slice".to_owned(),
        Call::BufferSubData { .. } => "buffer_sub_data_u8_slice".to_owned(),
        Call::VertexAttribPointer { .. } => "vertex_attrib_pointer_f32".to_owned(),
        Call::VertexAttribIPointer { .. } => "vertex_attrib_pointer_i32".to_owned(),
        Call::ClearDepth { .. } => "clear_depth_f32".to_owned(),
        Call::Uniform { form, .. } if form.is_matrix() => {
            format!("uniform_matrix_{}_f32_slice", form.matrix_size())
        }
        Call::Uniform { form, listed, .. } => format!(
            "uniform_{}_{}{}",
            form.rows,
            kind(form.scalar),
            if *listed { "_slice" } else { "" }
        ),
        Call::VertexAttrib { form, listed, values, .. }
            if *listed && form.scalar != Scalar::Float =>
        {
            args.splice(1.., values.iter().take(4).map(f64::to_string));
            format!("vertex_attrib_4_{}", kind(form.scalar))
        }
        Call::VertexAttrib { form, listed, .. } => format!(
            "vertex_attrib_{}_{}{}",
            form.rows,
            kind(form.scalar),
            if *listed { "_slice" } else { "" }
        ),
        _ => call
            .function()
            .chars()
            .flat_map(|c| {
                c.is_uppercase().then_some('_').into_iter().chain([c.to_ascii_lowercase()])
            })
            .collect(),
    };
    if function.starts_with("delete_") {
        args[0] = args[0]
            .strip_prefix("Some(")
            .and_then(|rest| rest.strip_suffix(')'))
            .unwrap_or(&args[0])
            .to_owned();
    }
    (function, args)
}
