//! A run as the statements of a program: its calls, with a lesson's matrices built by name.

use std::fmt::Write;

use ahash::HashMap;

use super::code::{Language, Spelling};
use crate::explain::run::Run;
use crate::gl::{Call, Data, Element, Form, Name, ObjectKind, Scalar};
use crate::math::{Vec3, digits};
use crate::scene::{Factor, Recipe, Scene};

const NUMBERS_A_LINE: usize = 12;

struct Writer {
    language: Language,
    variables: HashMap<(ObjectKind, Name), String>,
    /// How often each variable's name has been given out.
    taken: HashMap<String, usize>,
    program: Option<String>,
    /// The variable that holds the matrix about to be uploaded.
    matrix: Option<String>,
    lines: Vec<String>,
}

/// `scene` is the lesson's, if the calls came from one.
pub fn statements(run: &Run, scene: Option<&Scene>, language: Language) -> String {
    let (variables, taken, lines) = Default::default();
    let mut writer = Writer { language, variables, taken, program: None, matrix: None, lines };
    let mut last_origin = None;
    for (position, call) in run.sketch.made() {
        let origin = &run.sketch.calls[position].origin;
        if scene.is_some() && last_origin.replace(origin) != Some(origin) {
            writer.lines.push(match (&origin.object, origin.every_frame) {
                (None, false) => "\n// Once: the program and the switches.".to_owned(),
                (Some(object), false) => format!("\n// Once: the vertices of the {object}."),
                (None, true) => "\n// In every frame: clear, and then draw.".to_owned(),
                (Some(object), true) => format!("\n// Draw the {object}."),
            });
        }
        if let Some(violation) = run.trace.rejection(position) {
            let (function, error) = (call.function(), violation.error.name());
            writer
                .lines
                .push(format!("// A call to {function} is left out here: it raises {error}."));
            continue;
        }
        match call {
            Call::UseProgram { program } => {
                writer.program =
                    program.as_ref().map(|name| writer.object(ObjectKind::Program, name));
            }
            // Drivers number unbound inputs as they like, and the pointers rely on these numbers.
            Call::LinkProgram { program } => {
                let linked = run.trace.links.get(&position).and_then(|link| link.as_ref().ok());
                for (linked, input) in
                    linked.iter().flat_map(|l| l.inputs.iter().map(move |input| (l, input)))
                {
                    if !linked.source.bound_slots.contains_key(&input.name) {
                        writer.write(&Call::BindAttribLocation {
                            program: program.clone(),
                            index: input.slot,
                            name: input.name.clone(),
                        });
                    }
                }
            }
            Call::Uniform { location: None, .. } => continue,
            Call::Uniform { .. } if writer.program.is_none() => continue,
            Call::Uniform { values, transpose: false, .. } => {
                let objects = scene.iter().flat_map(|scene| &scene.objects);
                let mut own = objects.filter(|object| Some(&object.name) == origin.object.as_ref());
                let object =
                    own.find(|object| object.u_matrix.as_uploaded().map(f64::from) == **values);
                writer.matrix =
                    object.map(|object| writer.define(&object.u_matrix, &object.name, scene));
            }
            _ => {}
        }
        writer.write(call);
        writer.matrix = None;
    }
    writer.lines.join("\n").trim_start().to_owned()
}

impl Writer {
    fn write(&mut self, call: &Call) {
        if let Some((kind, name)) = call.created() {
            let variable = self.variable(name, &format!("{kind:?}"));
            self.variables.insert((kind, name.clone()), variable);
        }
        self.lines.push(self.language.write(call, self));
    }

    /// A new identifier like `name`. No keyword or helper has an underscore, so with one it is safe.
    fn variable(&mut self, name: &str, kind: &str) -> String {
        let words =
            name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let mut stem = Vec::from_iter(words.take(6)).join("_");
        if !stem.starts_with(|c: char| c.is_ascii_alphabetic())
            || !(stem.contains('_') || ["program", "vs", "fs"].contains(&name))
        {
            stem = format!("{kind}_{stem}");
        }
        let stem = stem.to_lowercase();
        let count = self.taken.entry(stem.clone()).and_modify(|count| *count += 1).or_insert(1);
        if *count == 1 { stem } else { format!("{stem}__{count}") }
    }

    /// Gives the matrix a variable of its own.
    fn define(&mut self, factor: &Factor, object: &str, scene: Option<&Scene>) -> String {
        let (value, variable) = (
            self.expression(factor, object, scene),
            self.variable(&format!("{object}_{}", factor.name), ""),
        );
        let keyword = if self.language == Language::Rust { "let" } else { "const" };
        self.lines.push(format!("{keyword} {variable} = {value};"));
        variable
    }

    fn expression(&mut self, factor: &Factor, object: &str, scene: Option<&Scene>) -> String {
        let is_rust = self.language == Language::Rust;
        let all = |numbers: &[f64]| {
            let number = |x: &f64| {
                if is_rust && x.is_finite() {
                    format!("{x:?}")
                } else if x.is_finite() {
                    digits::exact(*x)
                } else {
                    "0.0 / 0.0".to_owned()
                }
            };
            Vec::from_iter(numbers.iter().map(number)).join(", ")
        };
        let mut part = |part: &Factor| match &*part.name {
            "projection" | "view" | "camera" | "world" => self.define(part, object, scene),
            _ => self.expression(part, object, scene),
        };
        match &factor.recipe {
            Recipe::Product(parts) => {
                let parts = Vec::from_iter(parts.iter().map(&mut part)).join(", ");
                if is_rust { format!("multiply(&[{parts}])") } else { format!("multiply({parts})") }
            }
            Recipe::Inverse(camera) => format!("undo({})", part(camera)),
            Recipe::Translation(offset, _) => format!("translation({})", all(offset.as_slice())),
            Recipe::Rotation(axis, degrees, _) => {
                format!("rotation({}, {})", *axis as usize, all(&[*degrees]))
            }
            Recipe::Scaling(factors, _) => format!("scaling({})", all(factors.as_slice())),
            Recipe::Pixels { size, depth } => format!("pixels({})", all(&[size.x, size.y, *depth])),
            Recipe::Box { size, near, far } => {
                format!("orthographic({})", all(&[size.x, size.y, *near, *far]))
            }
            Recipe::Perspective { lens, aspect } => {
                format!("perspective({})", all(&[lens.fov_y, *aspect, lens.near, lens.far]))
            }
            Recipe::LookAt(axes) => {
                let up = scene.map_or(axes.j, |scene| scene.settings.camera_up);
                let vectors = [axes.position, axes.position - axes.back, up];
                format!(
                    "aim({})",
                    vectors.map(|v: Vec3| format!("[{}]", all(v.as_slice()))).join(", ")
                )
            }
            Recipe::Given(matrix) => format!("[{}]", all(matrix.as_slice())),
        }
    }

    fn array(&self, numbers: impl Iterator<Item = f64>, are_floats: bool) -> String {
        let (mut text, mut count) = (String::new(), 0);
        for x in numbers {
            text += if count == 0 {
                ""
            } else if count % NUMBERS_A_LINE == 0 {
                ",\n  "
            } else {
                ", "
            };
            match are_floats {
                true => text += &self.language.notation().number(x as f32),
                false => _ = write!(text, "{}", x as i64),
            }
            count += 1;
        }
        if count > NUMBERS_A_LINE { format!("[\n  {text},\n]") } else { format!("[{text}]") }
    }
}

impl Spelling for Writer {
    fn object(&self, kind: ObjectKind, name: &str) -> String {
        self.variables.get(&(kind, name.into())).cloned().unwrap_or_else(|| "null".to_owned())
    }

    fn location(&self, name: &str) -> String {
        let function = ["getUniformLocation", "get_uniform_location"][self.language as usize];
        format!(
            "gl.{function}({}, {})",
            self.program.as_deref().unwrap_or_default(),
            self.language.string(name)
        )
    }

    fn source(&self, source: &str) -> String {
        let lines =
            Vec::from_iter(source.split_inclusive('\n').map(|line| self.language.string(line)));
        format!(
            "{}[\n  {}\n]{}",
            ["", "&"][self.language as usize],
            lines.join(",\n  "),
            [".join(\"\")", ".concat()"][self.language as usize]
        )
    }

    fn data(&self, data: &Data) -> String {
        let Data::Array(element, bytes) = data else { return data.byte_count().to_string() };
        // Floats go as bytes if writing them as numbers would change their bits.
        let is_lossy = element.numbers(bytes).any(f64::is_nan) || bytes.is_empty();
        let element = if is_lossy { Element::HEX } else { *element };
        let array = self.array(element.numbers(bytes), element == Element::F32);
        match (self.language, element.key) {
            (Language::JavaScript, _) => format!("new {}({array})", element.javascript),
            (Language::Rust, "hex" | "u8") => format!("&{array}"),
            (Language::Rust, kind) => format!("{array}.map({kind}::to_ne_bytes).as_flattened()"),
        }
    }

    fn list(&self, numbers: &[f64], form: Form) -> String {
        match (&self.matrix, self.language) {
            (Some(variable), Language::JavaScript) => variable.clone(),
            (Some(variable), Language::Rust) => format!("{variable}.map(|x| x as f32)"),
            (None, _) => self.array(numbers.iter().copied(), form.scalar == Scalar::Float),
        }
    }
}
