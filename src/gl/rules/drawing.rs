//! The switches, clears and draws.

use super::{Outcome, Violation, not_negative, one_of};
use crate::gl::{Call, Clear, Command, Draw, Enum, Feed, Form, State, Tagged, Vertices};

pub(super) fn check_clear(mask: Enum) -> Outcome {
    require!(
        mask.bits().iter().all(|bit| Enum::CLEAR_BITS.contains(bit)),
        InvalidValue,
        "wrong-mask"
    );
    Ok(())
}

impl State {
    pub(super) fn switch(&mut self, capability: Enum, on: bool) -> Outcome {
        match one_of(capability, Enum::CAPABILITIES)? {
            Enum::CULL_FACE => self.switches.cull_face = on,
            Enum::DEPTH_TEST => self.switches.depth_test = on,
            Enum::RASTERIZER_DISCARD => self.switches.rasterizer_discard = on,
            _ => {}
        }
        Ok(())
    }

    pub(super) fn set_viewport(&mut self, viewport: [i32; 4]) -> Outcome {
        not_negative("width", viewport[2]).and(not_negative("height", viewport[3]))?;
        self.switches.viewport = viewport;
        Ok(())
    }

    fn vertices(&self, call: &Call) -> Outcome<Vertices> {
        match *call {
            Call::DrawArrays { first, count, .. } => {
                let (first, count) = (not_negative("first", first)?, not_negative("count", count)?);
                require!(first + count <= i32::MAX as u64, InvalidOperation, "too-many-vertices");
                Ok(Vertices::Range(first as u32..(first + count) as u32))
            }
            Call::DrawElements { count, kind, offset, .. } => {
                let width = one_of(kind, Enum::INDEX_TYPES)?.type_bytes() as u64;
                let (count, offset) =
                    (not_negative("count", count)?, not_negative("offset", offset)?);
                require!(
                    offset % width == 0,
                    InvalidOperation,
                    "misaligned",
                    what = "offset",
                    given = offset,
                    kind,
                    bytes = width
                );
                if count == 0 {
                    return Ok(Vertices::Range(0..0));
                }
                let buffer = self.vertex_array().element_buffer.map(|n| &self.buffers[n]);
                let buffer = buffer.ok_or_else(|| violation!(InvalidOperation, "no-indices"))?;
                let (end, has) = (offset + count * width, buffer.bytes.len() as u64);
                require!(
                    end <= has,
                    InvalidOperation,
                    "indices-past-end",
                    name = buffer.name,
                    count,
                    kind,
                    end,
                    has
                );
                Ok(Vertices::Indexed {
                    buffer: buffer.bytes.clone(),
                    kind,
                    bytes: offset as usize..end as usize,
                })
            }
            _ => Ok(Vertices::Range(0..0)),
        }
    }

    fn feeds(&self) -> Vec<Feed> {
        let inputs = self
            .program()
            .and_then(|program| program.executable())
            .into_iter()
            .flat_map(|linked| &linked.inputs);
        let columns = inputs
            .flat_map(|input| (0..input.form.columns as u32).map(move |column| (input, column)));
        let feed = |(input, column): (&crate::gl::Input, u32)| {
            let index = input.slot + column;
            let slot = self.vertex_array().slots[index as usize];
            Feed {
                input: if input.form.is_matrix() {
                    format!("{}[{column}]", input.name).into()
                } else {
                    input.name.clone()
                },
                form: Form { columns: 1, ..input.form },
                index,
                slot,
                buffer: slot.buffer.map(|n| self.buffers[n].clone()),
                constant: self.constants[index as usize],
            }
        };
        columns.map(feed).collect()
    }

    pub(super) fn check_draw(&self, mode: Enum, call: &Call) -> Outcome {
        one_of(mode, Enum::MODES)?;
        let vertices = self.vertices(call)?;
        let linked = self
            .program()
            .ok_or_else(|| violation!(InvalidOperation, "no-program"))?
            .check_linked()?;
        for (index, slot) in self.vertex_array().slots.iter().enumerate() {
            require!(
                !slot.enabled || slot.buffer.is_some(),
                InvalidOperation,
                "enabled-without-buffer",
                index
            );
        }
        require!(!linked.has_uniform_blocks, InvalidOperation, "uniform-block");
        require!(
            linked.writes_color || self.switches.rasterizer_discard,
            InvalidOperation,
            "no-color"
        );
        let needs = vertices.span().map_or(0, |span| *span.end() as usize + 1);
        for feed in self.feeds() {
            let (input, form, given) = (&feed.input, feed.form, Form::vector(feed.scalar(), 4));
            let array = feed.slot.enabled;
            require!(
                given.scalar == form.scalar,
                InvalidOperation,
                "input-type",
                input,
                form,
                given,
                array
            );
            // WebGL2 lets a browser reject a read past the end, or read zeros. Rejecting shows the bug.
            if let Some(buffer) = feed.buffer.as_ref().filter(|_| array) {
                let has = feed.slot.pointer.vertices_in(buffer.bytes.len());
                require!(
                    needs <= has,
                    InvalidOperation,
                    "reads-past-end",
                    input,
                    buffer = buffer.name,
                    needs,
                    has
                );
            }
        }
        Ok(())
    }

    /// What the call, once made, asks of the GPU.
    pub(in crate::gl) fn command(
        &self,
        tagged: &Tagged,
        at: usize,
        rejected: bool,
    ) -> Option<Command> {
        match tagged.call {
            Call::Clear { mask } if !rejected && !self.switches.rasterizer_discard => {
                Some(Command::Clear(Clear {
                    call: at,
                    color: mask.has(Enum::COLOR_BUFFER_BIT).then_some(self.clear_color),
                    depth: (mask.has(Enum::DEPTH_BUFFER_BIT) && self.switches.depth_mask)
                        .then_some(self.clear_depth.clamp(0.0, 1.0)),
                }))
            }
            Call::DrawArrays { mode, .. } | Call::DrawElements { mode, .. } => {
                Some(Command::Draw(Draw {
                    call: at,
                    origin: tagged.origin.clone(),
                    rejected,
                    mode,
                    vertices: self.vertices(&tagged.call).unwrap_or(Vertices::Range(0..0)),
                    program: self.program().and_then(|program| program.executable().cloned()),
                    uniforms: self
                        .program()
                        .map(|program| program.uniforms.clone())
                        .unwrap_or_default(),
                    vertex_array: self.bound_vertex_array,
                    feeds: self.feeds(),
                    switches: self.switches,
                }))
            }
            _ => None,
        }
    }
}
