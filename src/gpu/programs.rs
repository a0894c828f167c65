//! Compiling and linking, done once for each source.

use std::collections::BTreeMap;
use std::sync::Arc;

use glow::HasContext;

use crate::gl::{Input, Name, ProgramSource, Reflection, State};

pub(super) struct Program {
    pub handle: glow::Program,
    pub reflection: Arc<Reflection>,
    pub uniforms: BTreeMap<Name, glow::UniformLocation>,
}

#[derive(Default)]
pub(super) struct Programs(Vec<(ProgramSource, Result<Program, String>)>);

impl Programs {
    pub fn link(
        &mut self,
        gl: &glow::Context,
        source: &ProgramSource,
    ) -> Result<Arc<Reflection>, String> {
        let position = self.0.iter().position(|(known, _)| known == source).unwrap_or_else(|| {
            self.0.push((source.clone(), build(gl, source)));
            self.0.len() - 1
        });
        self.0[position].1.as_ref().map(|program| program.reflection.clone()).map_err(String::clone)
    }

    pub fn in_use(&self, state: &State) -> Option<&Program> {
        let (source, _) = state.program()?.linked.as_ref()?;
        self.0.iter().find(|(known, _)| known == source)?.1.as_ref().ok()
    }
}

pub(super) fn build(gl: &glow::Context, source: &ProgramSource) -> Result<Program, String> {
    unsafe {
        let handle = gl.create_program()?;
        let mut log = String::new();
        let stages =
            [(glow::VERTEX_SHADER, &source.vertex), (glow::FRAGMENT_SHADER, &source.fragment)];
        for (stage, text) in stages {
            let shader = gl.create_shader(stage)?;
            gl.shader_source(shader, &for_this_driver(gl, text));
            gl.compile_shader(shader);
            if !gl.get_shader_compile_status(shader) {
                log += &gl.get_shader_info_log(shader);
            }
            gl.attach_shader(handle, shader);
            gl.delete_shader(shader); // it lives on for as long as the program does
        }
        for (input, slot) in &source.bound_slots {
            gl.bind_attrib_location(handle, *slot, input);
        }
        gl.link_program(handle);
        if !gl.get_program_link_status(handle) {
            log += &gl.get_program_info_log(handle);
            gl.delete_program(handle);
            return Err(log);
        }
        let inputs = (0..gl.get_active_attributes(handle)).filter_map(|n| {
            let name = gl.get_active_attribute(handle, n)?.name;
            Some(Input { slot: gl.get_attrib_location(handle, &name)?, name: name.into() })
        });
        let uniforms = (0..gl.get_active_uniforms(handle)).filter_map(|n| {
            let name = gl.get_active_uniform(handle, n)?.name;
            Some((name.as_str().into(), gl.get_uniform_location(handle, &name)?))
        });
        let reflection = Arc::new(Reflection { inputs: inputs.collect() });
        Ok(Program { handle, reflection, uniforms: uniforms.collect() })
    }
}

/// GLSL ES compiles as it is wherever the driver knows it. macOS does not, but takes the same
/// text as desktop GLSL.
fn for_this_driver(gl: &glow::Context, source: &str) -> String {
    if gl.version().is_embedded || gl.supported_extensions().contains("GL_ARB_ES3_compatibility") {
        source.to_owned()
    } else {
        source.replacen("#version 300 es", "#version 330 core", 1)
    }
}
