//! Uniforms, which belong to the program that is in use.

use std::sync::Arc;

use super::{Outcome, Violation};
use crate::gl::{Form, Name, Scalar, State};

/// The fewest that WebGL2 guarantees.
const TEXTURE_UNITS: f64 = 32.0;

impl State {
    pub(super) fn set_uniform(
        &mut self,
        location: &Option<Name>,
        given: Form,
        transpose: bool,
        values: &[f64],
        at: usize,
    ) -> Outcome {
        let program = self.current_program.map(|n| &mut self.programs[n]);
        let found = program.zip(location.as_ref()).and_then(|(program, name)| {
            let linked = program.executable()?;
            let (position, element) = linked.locate(name)?;
            Some((
                linked.uniforms[position].clone(),
                element,
                &mut Arc::make_mut(&mut program.uniforms)[position],
            ))
        });
        // A name that the program lacks has a null location, and setting that does nothing.
        let Some((uniform, element, value)) = found else { return Ok(()) };
        let (name, form, each) = (&uniform.name, uniform.form, given.numbers());
        let is_whole = !values.is_empty() && values.len().is_multiple_of(each);
        require!(is_whole, InvalidValue, "uniform-length", given = values.len(), each);
        let scalar_fits = match form.scalar {
            Scalar::Bool => true,
            Scalar::Sampler => given.scalar == Scalar::Int,
            scalar => scalar == given.scalar,
        };
        let function =
            format!("uniform{}{}", form.suffix(), if form.is_matrix() { "v" } else { "" });
        let fits = scalar_fits && (form.columns, form.rows) == (given.columns, given.rows);
        require!(fits, InvalidOperation, "uniform-type", name, form, given, function);
        require!(
            uniform.array_length.is_some() || values.len() == each,
            InvalidOperation,
            "uniform-not-array",
            name,
            each
        );
        let is_unit = |x: &f64| (0.0..TEXTURE_UNITS).contains(x);
        require!(
            form.scalar != Scalar::Sampler || values.iter().all(is_unit),
            InvalidValue,
            "no-such-unit"
        );

        // Elements past the array's end are ignored.
        let stored =
            Arc::make_mut(&mut value.numbers)[element * each..].iter_mut().take(values.len());
        for (n, number) in stored.enumerate() {
            let (column, row) = (n % each / form.rows, n % form.rows);
            let from = if transpose { n - n % each + row * form.columns + column } else { n };
            *number = form.scalar.hold(values[from]);
        }
        value.set_by = Some(at);
        Ok(())
    }
}
