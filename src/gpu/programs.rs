//! Compiling and linking, done once for each source.

use std::sync::Arc;

use glow::HasContext;

use super::uniforms::{form_of, upload};
use crate::gl::{Enum, Input, LinkError, Linked, ProgramSource, Uniform, UniformValue, glsl};
use crate::math::sorted_by;

/// Typing in a shader makes a program for each key press. Those that nothing uses go past this.
const MOST_UNUSED: usize = 16;
const DESKTOP: &str = "#version 330 core";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Drawing,
    /// A twin of the program, linked to feed back `gl_Position`.
    Capturing,
}

pub(super) struct Program {
    pub handle: glow::Program,
    /// For each of the uniforms: where it is, and what it holds now.
    uniforms: Vec<(Option<glow::UniformLocation>, Arc<[f64]>)>,
    linked: Arc<Linked>,
}

struct Entry {
    source: ProgramSource,
    drawing: Result<Program, LinkError>,
    capturing: Option<Program>,
}

#[derive(Default)]
pub(super) struct Programs(Vec<Entry>);

impl Programs {
    pub fn link(
        &mut self,
        gl: &glow::Context,
        source: &ProgramSource,
    ) -> Result<Arc<Linked>, LinkError> {
        // The one asked for last goes to the end, which is the last to be forgotten.
        let entry = match self.0.iter().position(|entry| entry.source == *source) {
            Some(position) => self.0.remove(position),
            None => {
                self.forget_unused(gl);
                let drawing = build(gl, source, Purpose::Drawing)
                    .map(|handle| Program::new(gl, handle, reflect(gl, handle, source)));
                Entry { source: source.clone(), drawing, capturing: None }
            }
        };
        let linked =
            entry.drawing.as_ref().map(|program| program.linked.clone()).map_err(LinkError::clone);
        self.0.push(entry);
        linked
    }

    pub fn get(
        &mut self,
        gl: &glow::Context,
        linked: &Arc<Linked>,
        purpose: Purpose,
    ) -> Result<&mut Program, LinkError> {
        let is_it = |entry: &&mut Entry| {
            entry.drawing.as_ref().is_ok_and(|program| Arc::ptr_eq(&program.linked, linked))
        };
        let entry = self
            .0
            .iter_mut()
            .rev()
            .find(is_it)
            .ok_or_else(|| driver_error("the program was linked elsewhere".to_owned()))?;
        match (purpose, &mut entry.capturing) {
            (Purpose::Drawing, _) => entry.drawing.as_mut().map_err(|error| error.clone()),
            (Purpose::Capturing, Some(twin)) => Ok(twin),
            (Purpose::Capturing, empty) => {
                let bound_slots = linked.slots();
                let handle =
                    build(gl, &ProgramSource { bound_slots, ..linked.source.clone() }, purpose)?;
                Ok(empty.insert(Program::new(gl, handle, linked.clone())))
            }
        }
    }

    fn forget_unused(&mut self, gl: &glow::Context) {
        let is_unused = |entry: &Entry| {
            let ours = 1 + usize::from(entry.capturing.is_some());
            entry
                .drawing
                .as_ref()
                .map_or(true, |program| Arc::strong_count(&program.linked) == ours)
        };
        let excess =
            self.0.iter().filter(|entry| is_unused(entry)).count().saturating_sub(MOST_UNUSED);
        for entry in self.0.extract_if(.., |entry| is_unused(entry)).take(excess) {
            entry
                .drawing
                .into_iter()
                .chain(entry.capturing)
                .for_each(|program| unsafe { gl.delete_program(program.handle) });
        }
    }
}

impl Program {
    fn new(gl: &glow::Context, handle: glow::Program, linked: Arc<Linked>) -> Self {
        let locate = |uniform: &Uniform| {
            (unsafe { gl.get_uniform_location(handle, &uniform.name) }, Arc::default())
        };
        Program { handle, uniforms: linked.uniforms.iter().map(locate).collect(), linked }
    }

    pub fn use_with(&mut self, gl: &glow::Context, values: &[UniformValue]) {
        unsafe { gl.use_program(Some(self.handle)) };
        for (((location, held), uniform), value) in
            self.uniforms.iter_mut().zip(&self.linked.uniforms).zip(values)
        {
            if let Some(location) = location.as_ref().filter(|_| *held != value.numbers) {
                upload(gl, location, uniform.form, &value.numbers);
                *held = value.numbers.clone();
            }
        }
    }
}

fn driver_error(log: String) -> LinkError {
    LinkError { stage: None, line: None, log: log.trim_matches(['\0', '\n', ' ']).to_owned() }
}

pub(super) fn build(
    gl: &glow::Context,
    source: &ProgramSource,
    purpose: Purpose,
) -> Result<glow::Program, LinkError> {
    unsafe {
        let handle = gl.create_program().map_err(driver_error)?;
        let link = || {
            attach(gl, handle, Enum::VERTEX_SHADER, &source.vertex)?;
            attach(gl, handle, Enum::FRAGMENT_SHADER, &source.fragment)?;
            for (input, slot) in &source.bound_slots {
                gl.bind_attrib_location(handle, *slot, input);
            }
            if purpose == Purpose::Capturing {
                gl.transform_feedback_varyings(handle, &["gl_Position"], glow::INTERLEAVED_ATTRIBS);
            }
            gl.link_program(handle);
            if gl.get_program_link_status(handle) {
                Ok(handle)
            } else {
                Err(driver_error(gl.get_program_info_log(handle)))
            }
        };
        link().inspect_err(|_| gl.delete_program(handle))
    }
}

fn attach(
    gl: &glow::Context,
    program: glow::Program,
    stage: Enum,
    source: &str,
) -> Result<(), LinkError> {
    let text = for_this_driver(gl, source);
    // Desktop GLSL has a default precision, and would let pass what no browser does.
    if stage == Enum::FRAGMENT_SHADER
        && text.starts_with(DESKTOP)
        && !glsl::mentions(source, &["lowp", "mediump", "highp"])
    {
        return Err(LinkError {
            stage: Some(stage),
            line: None,
            log: crate::message!("link-no-precision"),
        });
    }
    unsafe {
        let shader = gl.create_shader(stage.0).map_err(driver_error)?;
        gl.shader_source(shader, &text);
        gl.compile_shader(shader);
        let log = (!gl.get_shader_compile_status(shader)).then(|| gl.get_shader_info_log(shader));
        gl.attach_shader(program, shader);
        gl.delete_shader(shader); // it lives on for as long as the program does
        log.map_or(Ok(()), |log| {
            Err(LinkError { stage: Some(stage), line: first_line_named(&log), ..driver_error(log) })
        })
    }
}

/// A browser allows anything in a comment, and takes no `#version` to mean GLSL ES 1.00. macOS
/// has no GLSL ES 3.00, but takes the same text as desktop GLSL.
fn for_this_driver(gl: &glow::Context, source: &str) -> String {
    let code = glsl::without_comments(source).replace('\0', "\u{1}");
    let knows_es_3 =
        gl.version().is_embedded || gl.supported_extensions().contains("GL_ARB_ES3_compatibility");
    match glsl::version(&code) {
        None => format!("#version 100\n#line 1\n{code}"),
        Some((_, version)) if version == "300 es" && !knows_es_3 => {
            // `GL_ES` cannot be defined, but `__VERSION__` is, and is not 0.
            let rest = code.split_once('\n').map_or("", |(_, rest)| rest);
            format!("{DESKTOP}\n{}", rest.replace("GL_ES", "__VERSION__"))
        }
        Some(_) => code,
    }
}

/// Drivers write line 7 as `0:7`, or as `0(7)`.
fn first_line_named(log: &str) -> Option<usize> {
    let after =
        log.lines().filter(|line| !line.to_lowercase().contains("warning")).find_map(|line| {
            let start = line.find("0:").into_iter().chain(line.find("0(")).min()?;
            Some(&line[start + 2..])
        })?;
    after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

fn reflect(gl: &glow::Context, handle: glow::Program, source: &ProgramSource) -> Arc<Linked> {
    unsafe {
        // Built-in inputs have no slot, and the members of a uniform block no location.
        let input = |n| {
            let input = gl
                .get_active_attribute(handle, n)
                .filter(|input| !input.name.starts_with("gl_"))?;
            Some(Input {
                slot: gl.get_attrib_location(handle, &input.name)?,
                form: form_of(input.atype),
                name: input.name.into(),
            })
        };
        let uniform = |n| {
            let uniform = gl.get_active_uniform(handle, n)?;
            gl.get_uniform_location(handle, &uniform.name)?;
            let stem = uniform.name.strip_suffix("[0]");
            let array_length = stem.map(|_| uniform.size as usize);
            Some(Uniform {
                name: stem.unwrap_or(&uniform.name).into(),
                form: form_of(uniform.utype),
                array_length,
            })
        };
        let inputs: Vec<Input> = (0..gl.get_active_attributes(handle)).filter_map(input).collect();
        let uniforms: Vec<Uniform> =
            (0..gl.get_active_uniforms(handle)).filter_map(uniform).collect();
        // Each driver has its own order.
        let inputs = sorted_by(inputs, |input| input.slot as usize);
        let uniforms =
            sorted_by(uniforms, |uniform| source.vertex.find(&*uniform.name).unwrap_or(usize::MAX));
        Arc::new(Linked {
            source: source.clone(),
            inputs,
            uniforms,
            has_uniform_blocks: gl.get_program_parameter_i32(handle, glow::ACTIVE_UNIFORM_BLOCKS)
                > 0,
            writes_color: glsl::mentions(&source.fragment, &["out", "gl_FragColor", "gl_FragData"]),
        })
    }
}
