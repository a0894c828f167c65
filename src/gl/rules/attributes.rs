//! Vertex arrays, their slots, and the constants that stand in for disabled ones.

use std::sync::Arc;

use super::{Outcome, Violation, not_negative, one_of};
use crate::gl::{
    Constant, Enum, Form, MAX_VERTEX_ATTRIBS, Name, ObjectKind, Pointer, Slot, State, VertexArray,
};

const LONGEST_STRIDE: i32 = 255;

pub(super) fn slot_number(index: u32) -> Outcome<usize> {
    require!(index != u32::MAX, InvalidValue, "slot-minus-one");
    require!((index as usize) < MAX_VERTEX_ATTRIBS, InvalidValue, "slot-past-limit", index);
    Ok(index as usize)
}

impl State {
    pub(super) fn create_vertex_array(&mut self, name: &Name) {
        self.name(ObjectKind::VertexArray, name, self.vertex_arrays.len());
        self.vertex_arrays.push(VertexArray { name: Some(name.clone()), ..VertexArray::default() });
    }

    pub(super) fn bind_vertex_array(&mut self, name: &Option<Name>) -> Outcome {
        let array = self.find_or_null(ObjectKind::VertexArray, name)?.unwrap_or(0);
        require!(
            !self.vertex_arrays[array].deleted,
            InvalidOperation,
            "deleted",
            name = name.as_deref().unwrap_or_default()
        );
        self.bound_vertex_array = array;
        Ok(())
    }

    pub(super) fn delete_vertex_array(&mut self, name: &Option<Name>) -> Outcome {
        if let Some(array) = self.find_or_null(ObjectKind::VertexArray, name)? {
            self.vertex_arrays[array].deleted = true;
            if self.bound_vertex_array == array {
                self.bound_vertex_array = 0;
            }
        }
        Ok(())
    }

    fn slot_mut(&mut self, index: u32) -> Outcome<&mut Slot> {
        Ok(&mut Arc::make_mut(&mut self.vertex_arrays[self.bound_vertex_array].slots)
            [slot_number(index)?])
    }

    pub(super) fn point(&mut self, index: u32, pointer: Pointer, at: usize) -> Outcome {
        let Pointer { size, kind, stride, offset, .. } = pointer;
        let buffer = self.bound(Enum::ARRAY_BUFFER);
        let slot = self.slot_mut(index)?;
        slot.pointed_by = Some(at);
        require!((1..=4).contains(&size), InvalidValue, "size-out-of-range", size);
        one_of(kind, if pointer.integer { Enum::INTEGER_TYPES } else { Enum::TYPES })?;
        require!(stride <= LONGEST_STRIDE, InvalidValue, "stride-too-long", stride);
        require!(offset <= i32::MAX.into(), InvalidValue, "offset-too-large", offset);
        let amounts = [
            ("stride", not_negative("stride", stride)?),
            ("offset", not_negative("offset", offset)?),
        ];
        for (what, given) in amounts {
            let bytes = kind.type_bytes() as u64;
            require!(given % bytes == 0, InvalidOperation, "misaligned", what, given, kind, bytes);
        }
        require!(
            size == 4 || !pointer.is_packed(),
            InvalidOperation,
            "packed-needs-four",
            kind,
            size
        );
        require!(
            buffer.is_some() || offset == 0,
            InvalidOperation,
            "offset-without-buffer",
            offset
        );
        (slot.pointer, slot.buffer) = (pointer, buffer);
        Ok(())
    }

    pub(super) fn switch_array(&mut self, index: u32, enabled: bool, at: usize) -> Outcome {
        let slot = self.slot_mut(index)?;
        (slot.enabled, slot.switched_by) = (enabled, Some(at));
        Ok(())
    }

    pub(super) fn set_constant(
        &mut self,
        index: u32,
        form: Form,
        values: &[f64],
        at: usize,
    ) -> Outcome {
        require!(
            values.len() >= form.rows,
            InvalidValue,
            "too-few-numbers",
            given = values.len(),
            needs = form.rows
        );
        let mut value = [0.0, 0.0, 0.0, 1.0];
        value[..form.rows].copy_from_slice(&values[..form.rows]);
        self.constants[slot_number(index)?] =
            Constant { value, scalar: form.scalar, set_by: Some(at) };
        Ok(())
    }
}
