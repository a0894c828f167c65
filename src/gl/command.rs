//! The calls that touch the picture, each with everything that it needs from the state.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use super::attribute::little_endian;
use super::{
    Buffer, Bytes, Constant, Enum, Form, Linked, Name, Origin, Scalar, Slot, UniformValue,
};

#[derive(Clone, Debug)]
pub enum Command {
    Clear(Clear),
    Draw(Draw),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clear {
    pub call: usize,
    pub color: Option<[f32; 4]>,
    pub depth: Option<f32>,
}

#[derive(Clone, Debug)]
pub struct Draw {
    pub call: usize,
    pub origin: Origin,
    /// A rejected draw is kept, so that it can be shown what it would have read.
    pub rejected: bool,
    pub mode: Enum,
    pub vertices: Vertices,
    pub program: Option<Arc<Linked>>,
    pub uniforms: Arc<[UniformValue]>,
    pub vertex_array: usize,
    /// One for each slot that the program reads.
    pub feeds: Vec<Feed>,
    pub switches: Switches,
}

/// Where one of the vertex shader's inputs, or one column of it, gets its numbers.
#[derive(Clone, Debug)]
pub struct Feed {
    pub input: Name,
    pub form: Form,
    pub index: u32,
    pub slot: Slot,
    pub buffer: Option<Buffer>,
    pub constant: Constant,
}

#[derive(Clone, Debug)]
pub enum Vertices {
    Range(Range<u32>),
    /// The indices are in these bytes of the buffer.
    Indexed {
        buffer: Bytes,
        kind: Enum,
        bytes: Range<usize>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Switches {
    pub cull_face: bool,
    pub depth_test: bool,
    pub rasterizer_discard: bool,
    pub front_face: Enum,
    pub cull_mode: Enum,
    pub depth_func: Enum,
    pub depth_mask: bool,
    pub viewport: [i32; 4],
    /// Adds each fragment to what is there. No call sets it; it is for counting overdraw.
    pub accumulate: bool,
}

impl Command {
    pub fn call(&self) -> usize {
        match self {
            Command::Clear(clear) => clear.call,
            Command::Draw(draw) => draw.call,
        }
    }

    pub fn draw(&self) -> Option<&Draw> {
        if let Command::Draw(draw) = self { Some(draw) } else { None }
    }
}

impl Switches {
    pub fn new(viewport: [i32; 4]) -> Self {
        Switches {
            cull_face: false,
            depth_test: false,
            rasterizer_discard: false,
            front_face: Enum::CCW,
            cull_mode: Enum::BACK,
            depth_func: Enum::LESS,
            depth_mask: true,
            viewport,
            accumulate: false,
        }
    }

    /// The area is in window coordinates, where y points up.
    pub fn faces_front(&self, signed_area: f64) -> bool {
        if self.front_face == Enum::CCW { signed_area > 0.0 } else { signed_area < 0.0 }
    }

    pub fn culls(&self, signed_area: f64) -> bool {
        let side = if self.faces_front(signed_area) { Enum::FRONT } else { Enum::BACK };
        self.cull_face && [side, Enum::FRONT_AND_BACK].contains(&self.cull_mode)
    }
}

impl Feed {
    /// What the input receives. `None` where the array has no buffer, or the buffer has ended.
    pub fn read(&self, vertex: u32) -> Option<[f64; 4]> {
        match self.slot.enabled {
            true => self.slot.pointer.read(&self.buffer.as_ref()?.bytes, vertex as usize),
            false => Some(self.constant.value),
        }
    }

    pub fn scalar(&self) -> Scalar {
        if self.slot.enabled { self.slot.pointer.scalar() } else { self.constant.scalar }
    }
}

impl Vertices {
    pub fn count(&self) -> usize {
        match self {
            Vertices::Range(range) => range.len(),
            Vertices::Indexed { kind, bytes, .. } => bytes.len() / kind.type_bytes(),
        }
    }

    /// The `n`th vertex of the draw. `None` for the highest index of its type, which in WebGL2
    /// always means "start a new strip".
    pub fn get(&self, n: usize) -> Option<u32> {
        match self {
            Vertices::Range(range) => Some(range.start + n as u32),
            Vertices::Indexed { buffer, kind, bytes } => {
                let index = &buffer[bytes.start + n * kind.type_bytes()..][..kind.type_bytes()];
                index.iter().any(|byte| *byte != 0xff).then(|| little_endian(index))
            }
        }
    }

    /// The stretches between restarts, as positions in the draw.
    pub fn runs(&self) -> Vec<Range<usize>> {
        let searched = if matches!(self, Vertices::Range(_)) { 0 } else { self.count() };
        let ends = (0..searched).filter(|n| self.get(*n).is_none()).chain([self.count()]);
        let mut next = 0;
        ends.map(|end| std::mem::replace(&mut next, end + 1)..end)
            .filter(|run| !run.is_empty())
            .collect()
    }

    /// From the lowest vertex that is drawn to the highest.
    pub fn span(&self) -> Option<RangeInclusive<u32>> {
        match self {
            Vertices::Range(range) => (!range.is_empty()).then(|| range.start..=range.end - 1),
            Vertices::Indexed { .. } => {
                let indices = || (0..self.count()).filter_map(|n| self.get(n));
                Some(indices().min()?..=indices().max()?)
            }
        }
    }

    fn truncate(&mut self, count: usize) {
        match self {
            Vertices::Range(range) => range.end = range.end.min(range.start + count as u32),
            Vertices::Indexed { kind, bytes, .. } => {
                bytes.end = bytes.end.min(bytes.start + count * kind.type_bytes())
            }
        }
    }
}

impl Draw {
    /// 3 for triangles, 2 for lines, 1 for points.
    pub fn corners(&self) -> usize {
        match self.mode {
            Enum::POINTS => 1,
            Enum::LINES | Enum::LINE_STRIP | Enum::LINE_LOOP => 2,
            _ => 3,
        }
    }

    /// Each triangle, line or point, as the positions in the draw of its corners. A line or a
    /// point repeats its last corner.
    pub fn primitives(&self) -> impl Iterator<Item = [usize; 3]> {
        let mode = self.mode;
        self.vertices.runs().into_iter().flat_map(move |run| {
            (0..count_in(mode, run.len())).map(move |n| {
                let corners = match mode {
                    Enum::POINTS => [n, n, n],
                    Enum::LINES => [2 * n, 2 * n + 1, 2 * n + 1],
                    Enum::LINE_STRIP | Enum::LINE_LOOP => {
                        [n, (n + 1) % run.len(), (n + 1) % run.len()]
                    }
                    Enum::TRIANGLE_FAN => [0, n + 1, n + 2],
                    // Every other triangle of a strip is turned round, so that they all wind one way.
                    Enum::TRIANGLE_STRIP => [n + n % 2, n + 1 - n % 2, n + 2],
                    _ => [3 * n, 3 * n + 1, 3 * n + 2],
                };
                corners.map(|corner| run.start + corner)
            })
        })
    }

    pub fn primitive_count(&self) -> usize {
        self.vertices.runs().iter().map(|run| count_in(self.mode, run.len())).sum()
    }

    /// The same draw, stopped after so many primitives.
    pub fn up_to(&self, primitives: usize) -> Draw {
        let mut draw = self.clone();
        if primitives < self.primitive_count() {
            let last = primitives.checked_sub(1).and_then(|n| self.primitives().nth(n));
            draw.vertices
                .truncate(last.and_then(|corners| corners.into_iter().max()).map_or(0, |n| n + 1));
            draw.mode = if self.mode == Enum::LINE_LOOP { Enum::LINE_STRIP } else { self.mode };
        }
        draw
    }

    /// Its object in a lesson. In a sketch, the first buffer that it reads.
    pub fn name(&self) -> String {
        let buffer = || {
            self.feeds
                .iter()
                .filter(|feed| feed.slot.enabled)
                .find_map(|feed| Some(&*feed.buffer.as_ref()?.name))
        };
        self.origin.object.as_deref().or_else(buffer).unwrap_or("draw").to_owned()
    }

    /// Does nothing unless the program has such a uniform, of that length.
    pub fn set_uniform(&mut self, name: &str, numbers: &[f64]) {
        let found = self.program.as_ref().and_then(|program| program.locate(name));
        if let Some((position, _)) =
            found.filter(|(position, _)| self.uniforms[*position].numbers.len() == numbers.len())
        {
            Arc::make_mut(&mut self.uniforms)[position].numbers = numbers.into();
        }
    }

    /// Each uniform that is one 4 × 4 matrix.
    pub fn matrices(&self) -> impl Iterator<Item = (&Name, &UniformValue)> {
        let uniforms =
            self.program.iter().flat_map(|program| &program.uniforms).zip(self.uniforms.iter());
        uniforms
            .filter(|(u, _)| u.form == Form::MAT4 && u.array_length.is_none())
            .map(|(u, value)| (&u.name, value))
    }
}

fn count_in(mode: Enum, vertices: usize) -> usize {
    match mode {
        Enum::POINTS => vertices,
        Enum::LINES => vertices / 2,
        Enum::LINE_LOOP if vertices > 1 => vertices,
        Enum::LINE_STRIP | Enum::LINE_LOOP => vertices.saturating_sub(1),
        Enum::TRIANGLE_STRIP | Enum::TRIANGLE_FAN => vertices.saturating_sub(2),
        _ => vertices / 3,
    }
}
