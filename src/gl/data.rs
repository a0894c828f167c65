//! What is put into a buffer.

use std::sync::Arc;

use super::{Enum, Pointer};

/// Shared, so that the GPU can tell by address that it already holds them.
pub type Bytes = Arc<[u8]>;

#[derive(Clone, Debug, PartialEq)]
pub enum Data {
    Array(Element, Bytes),
    /// This many bytes of zero.
    Size(i64),
}

/// The kind of typed array that the bytes were written as. GL forgets it; a reader is glad of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Element {
    /// Its name in a sketch file, and in Rust.
    pub key: &'static str,
    pub javascript: &'static str,
    pub kind: Enum,
}

impl Element {
    pub const F32: Element = Element::new("f32", "Float32Array", Enum::FLOAT);
    pub const U8: Element = Element::new("u8", "Uint8Array", Enum::UNSIGNED_BYTE);
    pub const U32: Element = Element::new("u32", "Uint32Array", Enum::UNSIGNED_INT);
    /// Bytes of no one type.
    pub const HEX: Element = Element::new("hex", "Uint8Array", Enum::UNSIGNED_BYTE);
    pub const ALL: [Element; 8] = [
        Element::F32,
        Element::new("i8", "Int8Array", Enum::BYTE),
        Element::U8,
        Element::new("i16", "Int16Array", Enum::SHORT),
        Element::new("u16", "Uint16Array", Enum::UNSIGNED_SHORT),
        Element::new("i32", "Int32Array", Enum::INT),
        Element::U32,
        Element::HEX,
    ];

    const fn new(key: &'static str, javascript: &'static str, kind: Enum) -> Self {
        Element { key, javascript, kind }
    }

    pub fn numbers(self, bytes: &[u8]) -> impl ExactSizeIterator<Item = f64> {
        let one = self.as_pointer();
        let number = move |bytes: &[u8]| match bytes.try_into() {
            Ok(word) if one.kind == Enum::FLOAT => f32::from_le_bytes(word).into(), // most data, and far quicker
            _ if one.kind == Enum::UNSIGNED_BYTE => bytes[0].into(),
            _ => one.read(bytes, 0).map_or(0.0, |value| value[0]),
        };
        bytes.chunks_exact(self.kind.type_bytes()).map(number)
    }

    /// `None` if this type cannot hold the number.
    pub fn encode(self, x: f64) -> Option<impl Iterator<Item = u8>> {
        let (one, mut bytes) = (self.as_pointer(), [0; 4]);
        one.write(&mut bytes, 0, 0, x);
        let holds = self.kind == Enum::FLOAT || one.read(&bytes, 0)?[0] == x;
        holds.then(|| bytes.into_iter().take(self.kind.type_bytes()))
    }

    fn as_pointer(self) -> Pointer {
        Pointer {
            size: 1,
            kind: self.kind,
            integer: self.kind != Enum::FLOAT,
            ..Pointer::default()
        }
    }
}

impl Data {
    pub fn floats(numbers: impl IntoIterator<Item = f32>) -> Data {
        let words: Vec<[u8; 4]> = numbers.into_iter().map(f32::to_le_bytes).collect();
        Data::Array(Element::F32, words.as_flattened().into())
    }

    pub fn byte_count(&self) -> usize {
        match self {
            Data::Array(_, bytes) => bytes.len(),
            Data::Size(size) => usize::try_from((*size).max(0)).unwrap_or(usize::MAX),
        }
    }
}
