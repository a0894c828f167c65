//! The ball with a position, a normal and texture coordinates, interleaved in one buffer.

use std::sync::OnceLock;

use super::mesh::{BALL_RADIUS, Mesh, sphere};
use super::{NormalType, UvType};
use crate::gl::{Data, Element, Enum, Pointer};
use crate::math::{Vec2, Vec3};

pub struct Globe {
    pub mesh: Mesh,
    /// For the position, the normal and the texture coordinates.
    pub pointers: [Pointer; 3],
    /// The most that any component of a normal, and of a texture coordinate, lost in packing.
    pub errors: [f64; 2],
}

impl Globe {
    pub fn with(normal: NormalType, uv: UvType) -> &'static Globe {
        static MADE: [[OnceLock<Globe>; 4]; 5] = [const { [const { OnceLock::new() }; _] }; _];
        MADE[normal as usize][uv as usize].get_or_init(|| Globe::new(layout(normal, uv)))
    }

    fn new(pointers: [Pointer; 3]) -> Globe {
        let (mut bytes, mut errors) = (Vec::new(), [0.0f64; 2]);
        for (normal, uv) in sphere() {
            let vertex = pack(&pointers, BALL_RADIUS * normal, normal, uv);
            for (n, wanted) in [normal.as_slice(), uv.as_slice()].into_iter().enumerate() {
                let stored = pointers[n + 1].read(&vertex, 0).unwrap_or_default();
                errors[n] = wanted
                    .iter()
                    .zip(stored)
                    .fold(errors[n], |most, (a, b)| most.max((a - b).abs()));
            }
            bytes.extend(vertex);
        }
        Globe {
            mesh: vec![("vertices", Data::Array(Element::HEX, bytes.into()))],
            pointers,
            errors,
        }
    }
}

/// Each attribute starts at the next multiple of 4 bytes.
pub fn layout(normal: NormalType, uv: UvType) -> [Pointer; 3] {
    let normal = match normal {
        NormalType::Byte => (4, Enum::BYTE),
        NormalType::Packed => (4, Enum::INT_2_10_10_10_REV),
        NormalType::Short => (4, Enum::SHORT),
        NormalType::Half => (4, Enum::HALF_FLOAT),
        NormalType::Float => (3, Enum::FLOAT),
    };
    let uv =
        [Enum::UNSIGNED_BYTE, Enum::UNSIGNED_SHORT, Enum::HALF_FLOAT, Enum::FLOAT][uv as usize];
    let mut end = 0;
    let pointers = [(3, Enum::FLOAT), normal, (2, uv)].map(|(size, kind)| {
        let pointer = Pointer { size, kind, offset: end as i64, ..Pointer::default() };
        end += pointer.value_bytes().next_multiple_of(4);
        Pointer { normalized: !pointer.is_float(), ..pointer }
    });
    pointers.map(|pointer| Pointer { stride: end as i32, ..pointer })
}

/// One vertex. Fractions are cut off and not rounded, as `DataView` and Rust's `as` do it.
pub fn pack(pointers: &[Pointer; 3], position: Vec3, normal: Vec3, uv: Vec2) -> Vec<u8> {
    let mut bytes = vec![0; pointers[0].step()];
    for (pointer, value) in
        pointers.iter().zip([position.as_slice(), normal.as_slice(), uv.as_slice()])
    {
        let most = pointer.divisor(if pointer.is_packed() {
            10
        } else {
            8 * pointer.kind.type_bytes() as u32
        });
        for (component, x) in value.iter().enumerate() {
            pointer.write(
                &mut bytes,
                0,
                component,
                if pointer.normalized { (x * most).trunc() / most } else { *x },
            );
        }
    }
    bytes
}
