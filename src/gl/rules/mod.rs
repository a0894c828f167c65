//! What each call does to the state, and when WebGL2 refuses it.
//!
//! Desktop OpenGL accepts much of what WebGL2 forbids and may crash on the rest, so the rules are
//! applied here. Each has a name, and under it in `locales/` a sentence and a remedy.

/// `require!(holds, InvalidValue, "rule-name", values…)` rejects the call unless it holds.
macro_rules! require {
    ($holds:expr, $($violation:tt)+) => {
        if !$holds {
            return Err(violation!($($violation)+));
        }
    };
}

macro_rules! violation {
    ($error:ident, $rule:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        Violation {
            error: $crate::gl::GlError::$error,
            rule: $rule,
            values: vec![$((stringify!($name), $crate::message!(@value $name $($value)?).to_string())),*],
        }
    };
}

mod attributes;
mod buffers;
mod drawing;
mod programs;
mod uniforms;

use std::sync::Arc;

use super::{Call, Enum, LinkError, Linked, Name, ObjectKind, Pointer, ProgramSource, State};
use crate::words::lookup;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GlError {
    InvalidEnum,
    InvalidValue,
    InvalidOperation,
}

impl GlError {
    /// What `getError` would return.
    pub fn name(self) -> &'static str {
        ["INVALID_ENUM", "INVALID_VALUE", "INVALID_OPERATION"][self as usize]
    }
}

/// A broken rule.
#[derive(Clone, Debug, PartialEq)]
pub struct Violation {
    pub error: GlError,
    pub rule: &'static str,
    values: Vec<(&'static str, String)>,
}

impl Violation {
    pub fn message(&self) -> String {
        lookup(&format!("rule-{}", self.rule), &self.values)
    }

    pub fn remedy(&self) -> String {
        lookup(&format!("remedy-{}", self.rule), &self.values)
    }
}

type Outcome<T = ()> = Result<T, Violation>;
type Link<'a> = &'a mut dyn FnMut(&ProgramSource) -> Result<Arc<Linked>, LinkError>;

impl State {
    /// Makes the call, which is at position `at` in its list.
    pub(super) fn apply(&mut self, call: &Call, at: usize, link: Link) -> Outcome {
        match call {
            Call::CreateBuffer { name } => self.create_buffer(name),
            Call::BindBuffer { target, buffer } => self.bind_buffer(*target, buffer)?,
            Call::BufferData { target, data, usage } => {
                self.buffer_data(*target, data, *usage, at)?
            }
            Call::BufferSubData { target, offset, data } => {
                self.buffer_sub_data(*target, *offset, data, at)?
            }
            Call::DeleteBuffer { buffer } => self.delete_buffer(buffer)?,

            Call::CreateVertexArray { name } => self.create_vertex_array(name),
            Call::BindVertexArray { array } => self.bind_vertex_array(array)?,
            Call::DeleteVertexArray { array } => self.delete_vertex_array(array)?,
            Call::VertexAttribPointer { .. } | Call::VertexAttribIPointer { .. } => {
                Pointer::of(call)
                    .map_or(Ok(()), |(index, pointer)| self.point(index, pointer, at))?;
            }
            Call::EnableVertexAttribArray { index } => self.switch_array(*index, true, at)?,
            Call::DisableVertexAttribArray { index } => self.switch_array(*index, false, at)?,
            Call::VertexAttrib { form, index, values, .. } => {
                self.set_constant(*index, *form, values, at)?
            }

            Call::CreateShader { name, kind } => self.create_shader(name, *kind)?,
            Call::ShaderSource { shader, source } => {
                self.shader_mut(shader)?.source = source.clone()
            }
            Call::CompileShader { shader } => self.compile_shader(shader)?,
            Call::DeleteShader { shader } => self.delete_shader(shader)?,
            Call::CreateProgram { name } => self.create_program(name),
            Call::AttachShader { program, shader } => self.attach_shader(program, shader)?,
            Call::DetachShader { program, shader } => self.detach_shader(program, shader)?,
            Call::BindAttribLocation { program, index, name } => {
                self.bind_attrib_location(program, *index, name)?
            }
            Call::LinkProgram { program } => self.link_program(program, link)?,
            Call::UseProgram { program } => self.use_program(program)?,
            Call::DeleteProgram { program } => self.delete_program(program)?,
            Call::Uniform { form, location, transpose, values, .. } => {
                self.set_uniform(location, *form, *transpose, values, at)?;
            }

            Call::Enable { capability } => self.switch(*capability, true)?,
            Call::Disable { capability } => self.switch(*capability, false)?,
            Call::CullFace { mode } => self.switches.cull_mode = one_of(*mode, Enum::SIDES)?,
            Call::FrontFace { mode } => self.switches.front_face = one_of(*mode, Enum::WINDINGS)?,
            Call::DepthFunc { func } => {
                self.switches.depth_func = one_of(*func, Enum::COMPARISONS)?
            }
            Call::DepthMask { flag } => self.switches.depth_mask = *flag,
            Call::Viewport { x, y, width, height } => {
                self.set_viewport([*x, *y, *width, *height])?
            }
            Call::ClearColor { red, green, blue, alpha } => {
                self.clear_color = [*red, *green, *blue, *alpha]
            }
            Call::ClearDepth { depth } => self.clear_depth = *depth,
            Call::Clear { mask } => drawing::check_clear(*mask)?,
            Call::DrawArrays { mode, .. } | Call::DrawElements { mode, .. } => {
                self.check_draw(*mode, call)?
            }
        }
        Ok(())
    }

    fn name(&mut self, kind: ObjectKind, name: &Name, object: usize) {
        Arc::make_mut(&mut self.names).insert((kind, name.clone()), object);
    }

    fn find(&self, kind: ObjectKind, name: &Name) -> Outcome<usize> {
        self.names
            .get(&(kind, name.clone()))
            .copied()
            .ok_or_else(|| violation!(InvalidOperation, "not-created", name))
    }

    fn find_or_null(&self, kind: ObjectKind, name: &Option<Name>) -> Outcome<Option<usize>> {
        name.as_ref().map(|name| self.find(kind, name)).transpose()
    }
}

fn one_of(given: Enum, legal: &[Enum]) -> Outcome<Enum> {
    let list = || legal.iter().map(Enum::to_string).collect::<Vec<_>>().join(", ");
    require!(legal.contains(&given), InvalidEnum, "wrong-constant", given, legal = list());
    Ok(given)
}

fn not_negative(what: &str, given: impl Into<i64>) -> Outcome<u64> {
    let given: i64 = given.into();
    require!(given >= 0, InvalidValue, "negative", what, given);
    Ok(given as u64)
}
