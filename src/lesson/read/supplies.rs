//! What a lesson brings of its own, gathered as its steps ask for it: objects, shaders, sketches.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::files::Files;
use super::objects::{self, Object};
use super::source::{Position, Source};
use super::table::{Entry, Table};
use crate::gl::{Sketch, glsl, json, limits};
use crate::scene::{MODEL_INPUTS, OwnShader, Settings, Setup, Shape, Stock};

const MOST_OBJECTS: usize = 64;
/// Of all of a lesson's sketches together.
const MOST_SKETCH_BYTES: usize = limits::FILE_BYTES.most;

#[derive(Clone)]
pub(super) struct Shader {
    pub file: Position,
    pub own: OwnShader,
}

pub(super) struct Supplies<'a> {
    files: &'a Files,
    folder: &'a Path,
    objects: Vec<Object>,
    /// For each object that nothing has listed yet, the byte at which it is defined.
    unused: Vec<Option<usize>>,
    shaders: BTreeMap<PathBuf, Shader>,
    sketches: Vec<(PathBuf, Sketch)>,
    sketch_bytes: usize,
}

impl<'a> Supplies<'a> {
    pub fn new(files: &'a Files, folder: &'a Path, lesson: &Table) -> Self {
        let (mut entries, mut room) = (lesson.named("object"), objects::MOST_TRIANGLES);
        if let Some((_, entry)) = entries.get(MOST_OBJECTS) {
            entry.fault(format!("A lesson may define at most {MOST_OBJECTS} objects. Split it."));
        }
        entries.truncate(MOST_OBJECTS);
        let read = |(name, entry)| objects::read(name, entry, files, folder, &mut room);
        let objects = entries.iter().copied().map(read).collect();
        let unused = entries.iter().map(|(_, entry)| Some(entry.at())).collect();
        Supplies {
            files,
            folder,
            objects,
            unused,
            shaders: BTreeMap::new(),
            sketches: Vec::new(),
            sketch_bytes: 0,
        }
    }

    /// The table's `objects`, if it has any.
    pub fn shapes(&mut self, table: &Table) -> Option<Vec<Shape>> {
        let own = self.objects.iter().enumerate().map(|(n, object)| (&*object.name, Shape::Own(n)));
        let (known, list) = (Vec::from_iter(own.chain(Shape::BUILT_IN)), table.get("objects")?);
        let shapes = Vec::from_iter(list.items().into_iter().map(|name| name.one_of(&known)));
        for shape in shapes.iter().flatten() {
            if let Shape::Own(n) = shape {
                self.unused[*n] = None;
            }
        }
        let shapes: Vec<Shape> = shapes.into_iter().collect::<Option<_>>()?;
        list.ok(match shapes.len() {
            0 => Err("List at least one object."),
            count if (1..count).any(|n| shapes[..n].contains(&shapes[n])) => {
                Err("List each object once. For a second, define a copy under `[object.NAME]`.")
            }
            2.. if shapes.contains(&Shape::Globe) => {
                Err("The globe has its own shaders. List it alone.")
            }
            _ => Ok(shapes),
        })
    }

    /// The table's vertex and fragment shaders, or else those that it inherits.
    pub fn shaders(
        &mut self,
        table: &Table,
        inherited: &[Option<Shader>; 2],
    ) -> [Option<Shader>; 2] {
        [0, 1].map(|n| match table.get(["vertex_shader", "fragment_shader"][n]) {
            Some(entry) => self.shader(entry),
            None => inherited[n].clone(),
        })
    }

    fn shader(&mut self, entry: Entry) -> Option<Shader> {
        let name =
            entry.read::<String>().filter(|name| !name.trim().eq_ignore_ascii_case("built-in"))?;
        let path = entry.ok(self.files.find(self.folder, &name))?;
        if !self.shaders.contains_key(&path) {
            let source = self.files.source(&path, limits::SHADER_BYTES.most);
            let source = source.map_err(|fault| entry.source.pass_on(fault)).ok()?;
            self.shaders.insert(
                path.clone(),
                Shader {
                    own: OwnShader { file: name, text: source.text.as_str().into() },
                    file: source.file,
                },
            );
        }
        self.shaders.get(&path).cloned()
    }

    /// Adds the file to the step's sketches, and gives the query that draws it as it is.
    pub fn sketch(&mut self, entry: Entry, setup: &mut Setup) -> Option<String> {
        let path = entry.parse(|name: String| self.files.find(self.folder, &name))?;
        let position = self.sketches.iter().position(|(known, _)| *known == path);
        let position = position.unwrap_or(self.sketches.len());
        if position == self.sketches.len() {
            let read =
                self.files.bytes(&path, MOST_SKETCH_BYTES - self.sketch_bytes).and_then(|bytes| {
                    self.sketch_bytes += bytes.len();
                    json::read(&bytes).map_err(|error| error.to_string())
                });
            let sketch =
                read.map_err(|cause| entry.source.pass_on(self.files.position(&path).fault(cause)));
            self.sketches.push((path, sketch.ok()?));
        }
        let Settings { cull_face, depth_test, .. } =
            Settings::default().with_switches_of(&self.sketches[position].1);
        let query = format!(
            "sketch={}&cull_face={cull_face}&depth_test={depth_test}",
            setup.sketches.len()
        );
        let [[width, height], own] = [*setup.sketches.first().unwrap_or(&position), position]
            .map(|n| self.sketches[n].1.size);
        if own != [width, height] {
            entry.fault(format!("It is not the size of the step's sketch. Make it by editing that one, or export it with `--size {width}x{height}`."));
        }
        setup.sketches.push(position);
        let is_in_range = Settings::default().apply_query(&query).is_empty();
        entry.ok(is_in_range
            .then_some(query)
            .ok_or("The step has too many sketches. Leave some out."))
    }

    /// Normals and texture coordinates are kept only if a shader asks for them.
    pub fn into_stock(self, toml: &Source) -> Stock {
        for (at, object) in
            self.unused.iter().zip(&self.objects).filter_map(|(at, object)| at.zip(Some(object)))
        {
            toml.fault(
                at,
                format!("No step draws this object. Add \"{}\" to `objects`.", object.name),
            );
        }
        let is_read = |input: &str| {
            self.shaders.values().any(|shader| glsl::mentions(&shader.own.text, &[input]))
        };
        let inputs = MODEL_INPUTS
            .iter()
            .rposition(|(input, _)| is_read(input))
            .map_or(2, |last| (last + 1).max(2));
        Stock {
            models: self.objects.into_iter().map(|object| object.into_model(inputs)).collect(),
            sketches: self.sketches.into_iter().map(|(_, sketch)| sketch).collect(),
        }
    }
}
