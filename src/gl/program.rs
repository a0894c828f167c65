//! What goes into a link and what comes out. Only a real driver can do the step between.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Enum, Form, Name};

pub trait Linker {
    /// Gives the same answer, at once, to the same source again.
    fn link(&mut self, source: &ProgramSource) -> Result<Arc<Linked>, LinkError>;
}

/// Everything that decides what a link gives.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ProgramSource {
    pub vertex: Arc<str>,
    pub fragment: Arc<str>,
    pub bound_slots: BTreeMap<Name, u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LinkError {
    /// The shader that did not compile, or `None` if both did.
    pub stage: Option<Enum>,
    /// Counting from 1.
    pub line: Option<usize>,
    pub log: String,
}

/// A program, and what it really uses: a compiler drops the inputs and uniforms that it does not.
#[derive(Debug, PartialEq)]
pub struct Linked {
    pub source: ProgramSource,
    /// In the order of their slots.
    pub inputs: Vec<Input>,
    pub uniforms: Vec<Uniform>,
    pub has_uniform_blocks: bool,
    pub writes_color: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    pub name: Name,
    /// A matrix takes this slot and the ones after it, one for each column.
    pub slot: u32,
    pub form: Form,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Uniform {
    /// Without the `[0]` of an array.
    pub name: Name,
    pub form: Form,
    pub array_length: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct UniformValue {
    /// Column-major, one element after another.
    pub numbers: Arc<[f64]>,
    /// The position of the call that last set it.
    pub set_by: Option<usize>,
}

impl Linked {
    /// Bindings that would put each input where it is now.
    pub fn slots(&self) -> BTreeMap<Name, u32> {
        let mut slots = BTreeMap::new();
        slots.extend(self.inputs.iter().map(|input| (input.name.clone(), input.slot)));
        slots
    }

    /// Every uniform at 0, as a link leaves them.
    pub fn zeroed_uniforms(&self) -> Arc<[UniformValue]> {
        let zeros = |u: &Uniform| vec![0.0; u.form.numbers() * u.array_length.unwrap_or(1)].into();
        self.uniforms
            .iter()
            .map(|uniform| UniformValue { numbers: zeros(uniform), set_by: None })
            .collect()
    }

    /// Which uniform `name` or `name[3]` is, and which element of it.
    pub fn locate(&self, name: &str) -> Option<(usize, usize)> {
        let (stem, element) = match name.strip_suffix(']').and_then(|name| name.rsplit_once('[')) {
            Some((stem, digits)) => (stem, Some(digits.parse::<usize>().ok()?)),
            None => (name, None),
        };
        let position = self.uniforms.iter().position(|uniform| &*uniform.name == stem)?;
        let exists = element.is_none_or(|n| n < self.uniforms[position].array_length.unwrap_or(0));
        exists.then_some((position, element.unwrap_or(0)))
    }
}
