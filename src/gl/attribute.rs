//! How a slot turns a buffer's bytes into the four numbers that a vertex shader receives.

use std::ops::Range;

use half::f16;

use super::{Call, Enum, Scalar};

/// The arguments of `vertexAttribPointer`, or of `vertexAttribIPointer` if it is `integer`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pointer {
    pub size: i32,
    pub kind: Enum,
    pub normalized: bool,
    pub integer: bool,
    pub stride: i32,
    pub offset: i64,
}

impl Default for Pointer {
    fn default() -> Self {
        Pointer {
            size: 4,
            kind: Enum::FLOAT,
            normalized: false,
            integer: false,
            stride: 0,
            offset: 0,
        }
    }
}

/// One component of one vertex, at each stage from bytes to a number.
#[derive(Clone, Debug, PartialEq)]
pub struct Component {
    pub bytes: Range<usize>,
    /// Which bits of those bytes, counting from the lowest of the first byte.
    pub bits: Range<u32>,
    /// Those bits.
    pub raw: u32,
    /// What they mean in the pointer's type.
    pub stored: f64,
    /// After any normalising.
    pub received: f64,
}

impl Pointer {
    /// The slot and the pointer of either pointer call.
    pub fn of(call: &Call) -> Option<(u32, Pointer)> {
        match *call {
            Call::VertexAttribPointer { index, size, kind, normalized, stride, offset } => {
                Some((index, Pointer { size, kind, normalized, integer: false, stride, offset }))
            }
            Call::VertexAttribIPointer { index, size, kind, stride, offset } => Some((
                index,
                Pointer { size, kind, normalized: false, integer: true, stride, offset },
            )),
            _ => None,
        }
    }

    pub fn call(self, index: u32) -> Call {
        let Pointer { size, kind, normalized, stride, offset, .. } = self;
        match self.integer {
            true => Call::VertexAttribIPointer { index, size, kind, stride, offset },
            false => Call::VertexAttribPointer { index, size, kind, normalized, stride, offset },
        }
    }

    pub fn is_packed(&self) -> bool {
        matches!(self.kind, Enum::INT_2_10_10_10_REV | Enum::UNSIGNED_INT_2_10_10_10_REV)
    }

    pub fn is_float(&self) -> bool {
        matches!(self.kind, Enum::FLOAT | Enum::HALF_FLOAT)
    }

    pub fn is_signed(&self) -> bool {
        matches!(self.kind, Enum::BYTE | Enum::SHORT | Enum::INT | Enum::INT_2_10_10_10_REV)
    }

    /// Floats ignore the flag.
    pub fn normalizes(&self) -> bool {
        self.normalized && !self.is_float()
    }

    /// The kind of shader input that it can feed.
    pub fn scalar(&self) -> Scalar {
        match (self.integer, self.is_signed()) {
            (false, _) => Scalar::Float,
            (true, true) => Scalar::Int,
            (true, false) => Scalar::Uint,
        }
    }

    /// What one vertex's value takes up.
    pub fn value_bytes(&self) -> usize {
        self.kind.type_bytes() * if self.is_packed() { 1 } else { self.size as usize }
    }

    /// A stride of 0 means that the values follow one another with no gap.
    pub fn step(&self) -> usize {
        if self.stride == 0 { self.value_bytes() } else { self.stride as usize }
    }

    pub fn bytes_of(&self, vertex: usize) -> Range<usize> {
        let offset = usize::try_from(self.offset).unwrap_or(usize::MAX);
        let start = offset.saturating_add(vertex.saturating_mul(self.step()));
        start..start.saturating_add(self.value_bytes())
    }

    /// How many whole vertices a buffer of this length holds. The last needs no padding after it.
    pub fn vertices_in(&self, length: usize) -> usize {
        length.checked_sub(self.bytes_of(0).end).map_or(0, |spare| 1 + spare / self.step())
    }

    /// The largest number that so many bits hold, which normalising maps to 1.
    pub fn divisor(&self, bits: u32) -> f64 {
        ((1u64 << (bits - u32::from(self.is_signed()))) - 1) as f64
    }

    fn place(&self, vertex: usize, component: usize) -> (Range<usize>, Range<u32>) {
        let (value, width) = (self.bytes_of(vertex), self.kind.type_bytes());
        if self.is_packed() {
            let low = 10 * component as u32;
            return (value, low..(low + 10).min(32));
        }
        let start = value.start.saturating_add(component * width);
        (start..start.saturating_add(width), 0..8 * width as u32)
    }

    /// `None` past the pointer's size, or past the buffer's end.
    pub fn component(&self, buffer: &[u8], vertex: usize, component: usize) -> Option<Component> {
        let (bytes, bits) = self.place(vertex, component);
        let word =
            little_endian(buffer.get(bytes.clone()).filter(|_| component < self.size as usize)?);
        let width = bits.len() as u32;
        let raw = (word << (32 - bits.end)) >> (32 - width);
        let stored = match self.kind {
            Enum::FLOAT => f64::from(f32::from_bits(raw)),
            Enum::HALF_FLOAT => f16::from_bits(raw as u16).to_f64(),
            _ if self.is_signed() => f64::from(((raw << (32 - width)) as i32) >> (32 - width)),
            _ => f64::from(raw),
        };
        let value =
            if self.normalizes() { (stored / self.divisor(width)).max(-1.0) } else { stored };
        let received = if self.integer { value } else { f64::from(value as f32) };
        Some(Component { bytes, bits, raw, stored, received })
    }

    /// Components past the pointer's size are y = 0, z = 0 and w = 1.
    pub fn read(&self, buffer: &[u8], vertex: usize) -> Option<[f64; 4]> {
        let mut value = [0.0, 0.0, 0.0, 1.0];
        for (n, component) in value.iter_mut().enumerate().take(self.size as usize) {
            *component = self.component(buffer, vertex, n)?.received;
        }
        Some(value)
    }

    /// Stores the nearest number that the type has, if that component is inside the buffer.
    pub fn write(&self, buffer: &mut [u8], vertex: usize, component: usize, value: f64) {
        let (bytes, bits) = self.place(vertex, component);
        let Some(bytes) = buffer.get_mut(bytes) else { return };
        let (width, most) = (bits.len() as u32, self.divisor(bits.len() as u32));
        let whole = if self.normalizes() { value * most } else { value };
        let raw = match self.kind {
            Enum::FLOAT => (value as f32).to_bits(),
            Enum::HALF_FLOAT => f16::from_f64(value).to_bits().into(),
            _ => whole.round().clamp(if self.is_signed() { -most - 1.0 } else { 0.0 }, most) as i64
                as u32,
        };
        let mask = (u32::MAX >> (32 - width)) << bits.start;
        let word = (little_endian(bytes) & !mask) | ((raw << bits.start) & mask);
        bytes.copy_from_slice(&word.to_le_bytes()[..bytes.len()]);
    }
}

pub(super) fn little_endian(bytes: &[u8]) -> u32 {
    bytes.iter().rev().fold(0, |word, byte| word << 8 | u32::from(*byte))
}
