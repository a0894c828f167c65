//! Buffers, and the targets that they are bound to.

use std::sync::Arc;

use super::{Outcome, Violation, not_negative, one_of};
use crate::gl::{Buffer, Data, Element, Enum, Name, ObjectKind, State};

impl State {
    pub(super) fn create_buffer(&mut self, name: &Name) {
        self.name(ObjectKind::Buffer, name, self.buffers.len());
        let (name, bytes, element) = (name.clone(), Arc::default(), Element::HEX);
        self.buffers.push(Buffer {
            name,
            bytes,
            element,
            holds_indices: None,
            deleted: false,
            filled_by: None,
        });
    }

    pub(super) fn bind_buffer(&mut self, target: Enum, name: &Option<Name>) -> Outcome {
        let chosen = self.find_or_null(ObjectKind::Buffer, name)?;
        let for_indices = target == Enum::ELEMENT_ARRAY_BUFFER;
        if let Some(buffer) = chosen.map(|n| &self.buffers[n]) {
            require!(!buffer.deleted, InvalidOperation, "deleted", name = buffer.name);
        }
        one_of(target, Enum::TARGETS)?;
        if let Some(buffer) = chosen.map(|n| &mut self.buffers[n]) {
            let is_copy = [Enum::COPY_READ_BUFFER, Enum::COPY_WRITE_BUFFER].contains(&target);
            let holds_indices = *buffer.holds_indices.get_or_insert(for_indices);
            require!(
                is_copy || holds_indices == for_indices,
                InvalidOperation,
                "buffer-changes-kind",
                name = buffer.name
            );
        }
        match chosen {
            _ if for_indices => self.vertex_arrays[self.bound_vertex_array].element_buffer = chosen,
            Some(buffer) => _ = self.bound_buffers.insert(target, buffer),
            None => _ = self.bound_buffers.remove(&target),
        }
        Ok(())
    }

    fn buffer_at(&self, target: Enum) -> Outcome<usize> {
        self.bound(one_of(target, Enum::TARGETS)?)
            .ok_or_else(|| violation!(InvalidOperation, "nothing-bound", target))
    }

    pub(super) fn buffer_data(
        &mut self,
        target: Enum,
        data: &Data,
        usage: Enum,
        at: usize,
    ) -> Outcome {
        let buffer = self.buffer_at(target)?;
        one_of(usage, Enum::USAGES)?;
        let (element, bytes) = match data {
            Data::Array(element, bytes) => (*element, bytes.clone()),
            Data::Size(size) => (
                Element::HEX,
                std::iter::repeat_n(0, not_negative("size", *size)? as usize).collect(),
            ),
        };
        self.buffer_bytes += bytes.len();
        self.buffers[buffer] =
            Buffer { element, bytes, filled_by: Some(at), ..self.buffers[buffer].clone() };
        Ok(())
    }

    pub(super) fn buffer_sub_data(
        &mut self,
        target: Enum,
        offset: i64,
        data: &Data,
        at: usize,
    ) -> Outcome {
        let buffer = self.buffer_at(target)?;
        let buffer = &mut self.buffers[buffer];
        let start = not_negative("offset", offset)?;
        let (end, has) =
            (start.saturating_add(data.byte_count() as u64), buffer.bytes.len() as u64);
        require!(end <= has, InvalidValue, "writes-past-end", name = buffer.name, end, has);
        if Arc::strong_count(&buffer.bytes) > 1 {
            self.buffer_bytes += buffer.bytes.len(); // an earlier draw keeps the old bytes
        }
        let written = &mut Arc::make_mut(&mut buffer.bytes)[start as usize..end as usize];
        match data {
            Data::Array(_, bytes) => written.copy_from_slice(bytes),
            Data::Size(_) => written.fill(0),
        }
        buffer.filled_by = Some(at);
        Ok(())
    }

    /// It is unbound from the context and the bound vertex array. Others keep it alive.
    pub(super) fn delete_buffer(&mut self, name: &Option<Name>) -> Outcome {
        let Some(buffer) = self.find_or_null(ObjectKind::Buffer, name)? else { return Ok(()) };
        if std::mem::replace(&mut self.buffers[buffer].deleted, true) {
            return Ok(());
        }
        self.bound_buffers.retain(|_, bound| *bound != buffer);
        let array = &mut self.vertex_arrays[self.bound_vertex_array];
        let slots = Arc::make_mut(&mut array.slots).iter_mut().map(|slot| &mut slot.buffer);
        slots
            .chain([&mut array.element_buffer])
            .for_each(|held| _ = held.take_if(|held| *held == buffer));
        Ok(())
    }
}
