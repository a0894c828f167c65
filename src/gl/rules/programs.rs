//! Shaders and programs. Deleting one only marks it, for as long as something still uses it.

use std::sync::Arc;

use super::attributes::slot_number;
use super::{Link, Outcome, Violation, one_of};
use crate::gl::glsl;
use crate::gl::state::Shader;
use crate::gl::{
    Enum, LinkError, Linked, MAX_VERTEX_ATTRIBS, Name, ObjectKind, Program, ProgramSource, State,
};
use crate::message;

const LONGEST_NAME: usize = 1024;

impl State {
    pub(super) fn create_shader(&mut self, name: &Name, stage: Enum) -> Outcome {
        let stage = one_of(stage, Enum::STAGES)?;
        self.name(ObjectKind::Shader, name, self.shaders.len());
        self.shaders.push(Shader { stage, source: Arc::default(), compiled: None, deleted: false });
        Ok(())
    }

    pub(super) fn create_program(&mut self, name: &Name) {
        self.name(ObjectKind::Program, name, self.programs.len());
        let (shaders, bound_slots, uniforms) = Default::default();
        self.programs.push(Program {
            name: name.clone(),
            shaders,
            bound_slots,
            linked: None,
            uniforms,
            deleted: false,
        });
    }

    fn program_lives(&self, program: usize) -> bool {
        !self.programs[program].deleted || self.current_program == Some(program)
    }

    fn living_program(&self, name: &Name) -> Outcome<usize> {
        let program = self.find(ObjectKind::Program, name)?;
        require!(self.program_lives(program), InvalidValue, "deleted", name);
        Ok(program)
    }

    fn living_shader(&self, name: &Name) -> Outcome<usize> {
        let shader = self.find(ObjectKind::Shader, name)?;
        let holds_it = |program: usize| {
            self.program_lives(program) && self.programs[program].shaders.contains(&shader)
        };
        require!(
            !self.shaders[shader].deleted || (0..self.programs.len()).any(holds_it),
            InvalidValue,
            "deleted",
            name
        );
        Ok(shader)
    }

    pub(super) fn shader_mut(&mut self, name: &Name) -> Outcome<&mut Shader> {
        self.living_shader(name).map(|shader| &mut self.shaders[shader])
    }

    pub(super) fn compile_shader(&mut self, name: &Name) -> Outcome {
        self.shader_mut(name).map(|shader| shader.compiled = Some(shader.source.clone()))
    }

    pub(super) fn delete_shader(&mut self, name: &Option<Name>) -> Outcome {
        self.find_or_null(ObjectKind::Shader, name)?
            .into_iter()
            .for_each(|n| self.shaders[n].deleted = true);
        Ok(())
    }

    pub(super) fn delete_program(&mut self, name: &Option<Name>) -> Outcome {
        self.find_or_null(ObjectKind::Program, name)?
            .into_iter()
            .for_each(|n| self.programs[n].deleted = true);
        Ok(())
    }

    fn attached(&self, program: usize, stage: Enum) -> Option<&Shader> {
        self.programs[program]
            .shaders
            .iter()
            .map(|n| &self.shaders[*n])
            .find(|shader| shader.stage == stage)
    }

    pub(super) fn attach_shader(&mut self, program: &Name, shader: &Name) -> Outcome {
        let (program, shader) = (self.living_program(program)?, self.living_shader(shader)?);
        let stage = self.shaders[shader].stage;
        require!(self.attached(program, stage).is_none(), InvalidOperation, "stage-taken", stage);
        self.programs[program].shaders.push(shader);
        Ok(())
    }

    pub(super) fn detach_shader(&mut self, program: &Name, name: &Name) -> Outcome {
        let (program, shader) = (self.living_program(program)?, self.living_shader(name)?);
        let shaders = &mut self.programs[program].shaders;
        require!(shaders.contains(&shader), InvalidOperation, "not-attached", name);
        shaders.retain(|attached| *attached != shader);
        Ok(())
    }

    pub(super) fn bind_attrib_location(
        &mut self,
        program: &Name,
        index: u32,
        name: &Name,
    ) -> Outcome {
        let program = self.living_program(program)?;
        let is_glsl = |c: char| {
            ((' '..='~').contains(&c) && !"\"$'@\\`".contains(c)) || ('\t'..='\r').contains(&c)
        };
        require!(
            name.len() <= LONGEST_NAME && name.chars().all(is_glsl),
            InvalidValue,
            "not-a-name"
        );
        let is_reserved =
            ["gl_", "webgl_", "_webgl_"].iter().any(|prefix| name.starts_with(prefix));
        require!(!is_reserved, InvalidOperation, "reserved-name", name);
        slot_number(index)?;
        self.programs[program].bound_slots.insert(name.clone(), index);
        Ok(())
    }

    /// A link that fails is not an error. It shows when the program is used.
    pub(super) fn link_program(&mut self, name: &Name, link: Link) -> Outcome {
        let program = self.living_program(name)?;
        let linked = self.source_of(program).and_then(|source| link(&source)).and_then(check_slots);
        let program = &mut self.programs[program];
        program.uniforms =
            linked.as_ref().map_or(Arc::default(), |linked| linked.zeroed_uniforms());
        program.linked = Some(linked);
        Ok(())
    }

    pub(in crate::gl) fn link_of(&self, program: &Name) -> Option<Result<Arc<Linked>, LinkError>> {
        self.programs[self.find(ObjectKind::Program, program).ok()?].linked.clone()
    }

    fn source_of(&self, program: usize) -> Result<ProgramSource, LinkError> {
        let compiled = |stage| {
            let shader = self
                .attached(program, stage)
                .ok_or_else(|| link_error(message!("link-no-shader", stage)))?;
            let source = shader
                .compiled
                .clone()
                .ok_or_else(|| link_error(message!("link-not-compiled", stage)))?;
            check_version(&source, stage).map(|()| source)
        };
        let bound_slots = self.programs[program].bound_slots.clone();
        Ok(ProgramSource {
            vertex: compiled(Enum::VERTEX_SHADER)?,
            fragment: compiled(Enum::FRAGMENT_SHADER)?,
            bound_slots,
        })
    }

    pub(super) fn use_program(&mut self, name: &Option<Name>) -> Outcome {
        let chosen = self.find_or_null(ObjectKind::Program, name)?;
        if let Some(program) = chosen.map(|n| &self.programs[n]) {
            require!(!program.deleted, InvalidOperation, "deleted", name = program.name);
            program.check_linked()?;
        }
        self.current_program = chosen;
        Ok(())
    }
}

impl Program {
    pub(super) fn check_linked(&self) -> Outcome<&Arc<Linked>> {
        match &self.linked {
            Some(Ok(linked)) => Ok(linked),
            Some(Err(error)) => {
                Err(violation!(InvalidOperation, "link-failed", name = self.name, log = error.log))
            }
            None => Err(violation!(InvalidOperation, "not-linked", name = self.name)),
        }
    }
}

fn link_error(log: String) -> LinkError {
    LinkError { stage: None, line: None, log }
}

/// A desktop driver would take other versions, and blank lines before the version.
fn check_version(source: &str, stage: Enum) -> Result<(), LinkError> {
    let Some((line, version)) = glsl::version(source) else { return Ok(()) };
    let log = match version.as_str() {
        "100" => return Ok(()),
        "300 es" if line == 1 => return Ok(()),
        "300 es" => message!("link-version-late"),
        _ => message!("link-version-unknown", version),
    };
    Err(LinkError { stage: Some(stage), line: Some(line), log })
}

/// A desktop driver may have more slots, and may let two inputs share one.
fn check_slots(linked: Arc<Linked>) -> Result<Arc<Linked>, LinkError> {
    let mut next_free = 0;
    for input in &linked.inputs {
        let (slot, name) = (input.slot as usize, &input.name);
        if slot < next_free || slot + input.form.columns > MAX_VERTEX_ATTRIBS {
            return Err(link_error(message!("link-slot-taken", name, slot)));
        }
        next_free = slot + input.form.columns;
    }
    Ok(linked)
}
