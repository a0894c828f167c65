//! Who reads each byte of a buffer in one draw, and the edits that change a byte.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use crate::gl::{Buffer, Call, Component, Data, Draw, Edit, Element, Enum, Feed, Pointer, Sketch};
use crate::math::digits;
use crate::message;

/// One reading of a byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The position of the feed in the draw.
    pub feed: usize,
    pub vertex: u32,
}

pub struct Readers<'a> {
    feeds: Vec<(usize, &'a Feed)>,
    vertices: Option<RangeInclusive<u32>>,
}

impl<'a> Readers<'a> {
    /// `vertices` is the draw's span, which is slow to find for a long list of indices.
    pub fn of(buffer: usize, draw: &'a Draw, vertices: Option<RangeInclusive<u32>>) -> Self {
        let reads_it =
            |(_, feed): &(usize, &Feed)| feed.slot.enabled && feed.slot.buffer == Some(buffer);
        Readers { feeds: draw.feeds.iter().enumerate().filter(reads_it).collect(), vertices }
    }

    /// None for padding, and more than one where values overlap.
    pub fn at(&self, byte: usize) -> impl Iterator<Item = Reading> {
        self.feeds.iter().flat_map(move |(position, feed)| {
            let pointer = feed.slot.pointer;
            let latest =
                byte.checked_sub(pointer.bytes_of(0).start).map(|along| along / pointer.step());
            let covering = latest.into_iter().flat_map(|latest| (0..=latest).rev());
            covering
                .take_while(move |vertex| pointer.bytes_of(*vertex).contains(&byte))
                .filter_map(|vertex| u32::try_from(vertex).ok())
                .filter(|vertex| self.vertices.as_ref().is_some_and(|drawn| drawn.contains(vertex)))
                .map(|vertex| Reading { feed: *position, vertex })
        })
    }

    /// One past the last byte that the draw reads.
    pub fn end(&self) -> usize {
        let ends = self.vertices.iter().flat_map(|drawn| {
            self.feeds.iter().map(|(_, feed)| feed.slot.pointer.bytes_of(*drawn.end() as usize).end)
        });
        ends.max().unwrap_or(0)
    }
}

/// The edits after which `draw` finds `buffer` as `change` leaves the bytes in `range`.
pub fn edits_to_write(
    sketch: &Sketch,
    draw: &Draw,
    buffer: &Buffer,
    range: Range<usize>,
    change: impl FnOnce(&mut [u8]),
) -> Vec<Edit> {
    let mut bytes = Arc::<[u8]>::from(&*buffer.bytes);
    change(Arc::make_mut(&mut bytes));
    let last_write = buffer.filled_by.map(|position| (position, &sketch.calls[position].call));
    let part = |range: Range<usize>, element| Data::Array(element, bytes[range].into());
    match last_write {
        Some((position, Call::BufferData { target, usage, .. })) => {
            vec![Edit::Replace(
                position,
                Call::BufferData {
                    target: *target,
                    usage: *usage,
                    data: Data::Array(buffer.element, bytes),
                },
            )]
        }
        Some((
            position,
            Call::BufferSubData { target, offset, data: Data::Array(element, old) },
        )) if *offset as usize <= range.start && range.end <= *offset as usize + old.len() => {
            let data = part(*offset as usize..*offset as usize + old.len(), *element);
            vec![Edit::Replace(
                position,
                Call::BufferSubData { target: *target, offset: *offset, data },
            )]
        }
        // Straight after the last write, the buffer is still bound where that write found it.
        Some((position, Call::BufferSubData { target, .. })) => {
            let (target, offset): (Enum, _) = (*target, range.start as i64);
            vec![Edit::Insert(
                draw.call.min(position + 1),
                Call::BufferSubData { target, offset, data: part(range, Element::HEX) },
            )]
        }
        _ => Vec::new(),
    }
}

/// A component's bits, and the sum that turns them into the number that the shader receives.
pub fn arithmetic(pointer: &Pointer, component: &Component) -> String {
    let Component { raw, stored, received, .. } = *component;
    let width = component.bits.len();
    let (bits, result) = (
        format!("{raw:0width$b}"),
        digits::exact(format!("{received:.7e}").parse().unwrap_or(received)),
    );
    let text = if pointer.is_float() {
        // A sign, a biased exponent, and the fraction that follows a leading 1.
        let (exponent_bits, bias) = if width == 32 { (8, 127) } else { (5, 15) };
        let (exponent_text, fraction_text) = bits[1..].split_at(exponent_bits);
        let exponent = i32::from_str_radix(exponent_text, 2).unwrap_or(0);
        let fraction = f64::from(u32::from_str_radix(fraction_text, 2).unwrap_or(0))
            / 2f64.powi(fraction_text.len() as i32);
        let (sign, fields) = (
            if bits.starts_with('1') { "-" } else { "+" },
            format!("{} {exponent_text} {fraction_text}", &bits[..1]),
        );
        match exponent {
            0 => format!(
                "{fields} → {sign}{} × 2^(1 - {bias}) = {result}",
                digits::precise(fraction)
            ),
            _ if exponent == 2 * bias + 1 => format!("{fields} → {result}"),
            _ => format!(
                "{fields} → {sign}{} × 2^({exponent} - {bias}) = {result}",
                digits::precise(1.0 + fraction)
            ),
        }
    } else {
        let place = if pointer.is_packed() {
            message!("bytes-bits", low = component.bits.start, high = component.bits.end - 1) + " "
        } else {
            String::new()
        };
        let wrapped =
            if stored < 0.0 { format!("{raw} - {} = ", 1u64 << width) } else { String::new() };
        let most = pointer.divisor(width as u32);
        let scaled = match pointer.normalizes() {
            true if stored < -most => format!(" → max({stored} / {most}, -1) = {result}"),
            true => format!(" → {stored} / {most} = {result}"),
            false if received != stored => format!(" → {result}"),
            false => String::new(),
        };
        format!("{place}{bits} = {wrapped}{stored}{scaled}")
    };
    digits::typographic(&text)
}
