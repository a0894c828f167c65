//! The real buffers and vertex arrays, kept for as long as anything holds their bytes.

use std::sync::{Arc, Weak};

use ahash::HashMap;
use glow::HasContext;

use crate::gl::{Bytes, Draw, Feed, Pointer, Scalar, Vertices};

#[derive(Default)]
pub(super) struct Arrays {
    buffers: HashMap<Upload, (Weak<[u8]>, glow::Buffer)>,
    vertex_arrays: HashMap<Layout, glow::VertexArray>,
}

/// A buffer's content, known by the address of its bytes. The `Weak` kept beside it stops that
/// address from being used again, and the bytes from being changed in place.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Upload {
    address: usize,
    /// WebGL2 needs a separate buffer for indices.
    target: u32,
    /// The pointer by which the bytes were turned into floats first, if they were.
    decoded: Option<Pointer>,
}

/// Everything that a vertex array holds.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Layout {
    slots: Vec<(u32, Upload, Pointer)>,
    indices: Option<Upload>,
}

impl Arrays {
    pub fn bind(&mut self, gl: &glow::Context, draw: &Draw) -> Result<(), String> {
        let mut layout = Layout { slots: Vec::new(), indices: None };
        for feed in &draw.feeds {
            match feed.buffer.as_ref().filter(|_| feed.slot.enabled) {
                Some(buffer) => {
                    let decoded =
                        Some(feed.slot.pointer).filter(|pointer| driver_would_differ(gl, pointer));
                    let upload = self.upload(gl, &buffer.bytes, glow::ARRAY_BUFFER, decoded)?;
                    layout.slots.push((
                        feed.index,
                        upload,
                        decoded.map_or(feed.slot.pointer, |_| Pointer::default()),
                    ));
                }
                None => set_constant(gl, feed),
            }
        }
        if let Vertices::Indexed { buffer, .. } = &draw.vertices {
            layout.indices = Some(self.upload(gl, buffer, glow::ELEMENT_ARRAY_BUFFER, None)?);
        }
        match self.vertex_arrays.get(&layout) {
            Some(array) => unsafe { gl.bind_vertex_array(Some(*array)) },
            None => _ = self.vertex_arrays.insert(layout.clone(), self.build(gl, &layout)?),
        }
        Ok(())
    }

    fn upload(
        &mut self,
        gl: &glow::Context,
        bytes: &Bytes,
        target: u32,
        decoded: Option<Pointer>,
    ) -> Result<Upload, String> {
        let upload = Upload { address: bytes.as_ptr().addr(), target, decoded };
        if let std::collections::hash_map::Entry::Vacant(entry) = self.buffers.entry(upload) {
            let floats = decoded.map(|pointer| {
                let values = (0..).map_while(|vertex| pointer.read(bytes, vertex)).flatten();
                values.flat_map(|x| (x as f32).to_ne_bytes()).collect::<Vec<u8>>()
            });
            unsafe {
                let buffer = gl.create_buffer()?;
                if target == glow::ELEMENT_ARRAY_BUFFER {
                    // That binding belongs to a vertex array, so lend it one.
                    let lent = gl.create_vertex_array()?;
                    gl.bind_vertex_array(Some(lent));
                    gl.bind_buffer(target, Some(buffer));
                    gl.buffer_data_u8_slice(target, bytes, glow::STATIC_DRAW);
                    gl.delete_vertex_array(lent);
                } else {
                    gl.bind_buffer(target, Some(buffer));
                    gl.buffer_data_u8_slice(
                        target,
                        floats.as_deref().unwrap_or(bytes),
                        glow::STATIC_DRAW,
                    );
                }
                entry.insert((Arc::downgrade(bytes), buffer));
            }
        }
        Ok(upload)
    }

    /// Leaves it bound.
    fn build(&self, gl: &glow::Context, layout: &Layout) -> Result<glow::VertexArray, String> {
        unsafe {
            let array = gl.create_vertex_array()?;
            gl.bind_vertex_array(Some(array));
            for (index, upload, Pointer { size, kind, normalized, integer, stride, offset }) in
                layout.slots.iter().copied()
            {
                gl.bind_buffer(glow::ARRAY_BUFFER, Some(self.buffers[&upload].1));
                match integer {
                    true => {
                        gl.vertex_attrib_pointer_i32(index, size, kind.0, stride, offset as i32)
                    }
                    false => gl.vertex_attrib_pointer_f32(
                        index,
                        size,
                        kind.0,
                        normalized,
                        stride,
                        offset as i32,
                    ),
                }
                gl.enable_vertex_attrib_array(index);
            }
            gl.bind_buffer(
                glow::ELEMENT_ARRAY_BUFFER,
                layout.indices.map(|upload| self.buffers[&upload].1),
            );
            Ok(array)
        }
    }

    pub fn forget_unused(&mut self, gl: &glow::Context) {
        let before = self.buffers.len();
        for (_, (_, buffer)) in self.buffers.extract_if(|_, (bytes, _)| bytes.strong_count() == 0) {
            unsafe { gl.delete_buffer(buffer) };
        }
        // Dragging a stride makes a layout for each value, all on buffers that stay.
        let crowded = self.vertex_arrays.len() > 64 + 4 * before;
        if crowded || self.buffers.len() < before {
            let is_whole = |layout: &Layout| {
                let mut uploads =
                    layout.slots.iter().map(|(_, upload, _)| upload).chain(&layout.indices);
                uploads.all(|upload| self.buffers.contains_key(upload))
            };
            for (_, array) in
                self.vertex_arrays.extract_if(|layout, _| crowded || !is_whole(layout))
            {
                unsafe { gl.delete_vertex_array(array) };
            }
        }
    }
}

/// Before OpenGL 4.2, as on macOS, signed values are normalised by another formula.
fn driver_would_differ(gl: &glow::Context, pointer: &Pointer) -> bool {
    let version = gl.version();
    pointer.normalizes()
        && pointer.is_signed()
        && !version.is_embedded
        && (version.major, version.minor) < (4, 2)
}

/// Before every draw, since desktop GL may lose a constant in any draw that reads the slot's array.
fn set_constant(gl: &glow::Context, feed: &Feed) {
    let (index, [x, y, z, w]) = (feed.index, feed.constant.value);
    unsafe {
        match feed.constant.scalar {
            Scalar::Int => gl.vertex_attrib_4_i32(index, x as i32, y as i32, z as i32, w as i32),
            Scalar::Uint => gl.vertex_attrib_4_u32(index, x as u32, y as u32, z as u32, w as u32),
            _ => gl.vertex_attrib_4_f32(index, x as f32, y as f32, z as f32, w as f32),
        }
    }
}
