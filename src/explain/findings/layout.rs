//! Pointers that do not fit their data. GL cannot know what the bytes mean, and neither can we;
//! but a wrong stride, offset, size or type leaves traces.

use std::collections::HashSet;

use super::{Case, Cause, Finding, name_of, shown};
use crate::explain::bytes::Readers;
use crate::gl::{Buffer, Canvas, Device, Draw, Edit, Element, Enum, Feed, Pointer, View};
use crate::message;

/// How many vertices are looked at. A wrong layout is wrong from the start.
const SAMPLE: usize = 192;
const MOST_LAYOUTS: usize = 64;

pub(super) fn find(case: &Case, device: &mut dyn Device) -> Vec<Finding> {
    let mut seen = HashSet::new();
    let mut findings = Vec::new();
    for (_, surveyed) in case.survey.last_frame() {
        let draw = &surveyed.draw;
        for feed in draw.feeds.iter().filter(|feed| feed.slot.enabled) {
            let is_new = seen.len() < MOST_LAYOUTS
                && seen.insert((feed.slot.pointed_by, feed.buffer.as_ref().map(|b| b.filled_by)));
            let Some((buffer, span)) =
                feed.buffer.as_ref().filter(|_| is_new).zip(draw.vertices.span())
            else {
                continue;
            };
            let reading = Reading {
                draw,
                feed,
                buffer,
                pointer: feed.slot.pointer,
                count: *span.end() as usize + 1,
            };
            findings.extend(reading.fault().or_else(|| reading.unnormalised(case, device)));
        }
    }
    findings
}

/// One input's way of reading one buffer.
struct Reading<'a> {
    draw: &'a Draw,
    feed: &'a Feed,
    buffer: &'a Buffer,
    pointer: Pointer,
    /// How many vertices the draw needs the buffer to hold.
    count: usize,
}

impl Reading<'_> {
    fn finding(&self, evidence: String) -> Finding {
        let message = message!(
            "finding-layout",
            draw = name_of(self.draw),
            input = self.feed.input,
            buffer = self.buffer.name,
            evidence
        );
        Finding::new(Cause::AttributeLayout, message, self.feed.slot.pointed_by)
            .trying(self.remedies())
    }

    /// The inputs that read this buffer, this one included.
    fn neighbours(&self) -> impl Iterator<Item = &Feed> + Clone {
        self.draw
            .feeds
            .iter()
            .filter(|other| other.slot.enabled && other.slot.buffer == self.feed.slot.buffer)
    }

    fn fault(&self) -> Option<Finding> {
        let Reading { pointer, buffer, count, .. } = *self;
        let (stride, takes, length) = (pointer.step(), pointer.value_bytes(), buffer.bytes.len());
        if stride < takes {
            return Some(self.finding(message!("layout-short-stride", stride, takes)));
        }
        let is_typed = ![Element::HEX, Element::U8].contains(&buffer.element);
        let is_half = pointer.kind == Enum::HALF_FLOAT && buffer.element.kind.type_bytes() == 2;
        let is_packed = (pointer.is_packed() || takes == 4)
            && buffer.element.kind.type_bytes() == 4
            && buffer.element != Element::F32
            && !pointer.is_float();
        if is_typed
            && !is_half
            && !is_packed
            && self.neighbours().all(|other| other.slot.pointer.kind != buffer.element.kind)
        {
            return Some(self.finding(message!(
                "layout-wrong-type",
                kind = pointer.kind,
                array = buffer.element.javascript
            )));
        }
        if let Some((other, byte)) = self.overlap() {
            return Some(self.finding(message!("layout-overlap", other = other.input, byte)));
        }
        if let Some(x) = self.nonsense(pointer) {
            return Some(self.finding(message!("layout-nonsense", value = shown(x))));
        }
        // The buffer divides evenly among the vertices, but not as the pointer divides it.
        let share = length / count;
        let fitted = self.fitted().filter(|_| share != stride && length.is_multiple_of(count))?;
        let is_ragged = !length.is_multiple_of(stride) && self.neighbours().count() == 1;
        let runs_out = pointer.vertices_in(length) < count && pointer.stride != 0;
        let is_tidier = self.repeats(fitted) > self.repeats(pointer) + count.min(SAMPLE) / 10;
        let finding = || self.finding(message!("layout-uneven", length, count, share, stride));
        (is_tidier || is_ragged || runs_out)
            .then(|| if is_tidier { finding() } else { finding().suspected() })
    }

    /// Another input that reads some of the same bytes. Reading the very same values is a way to
    /// feed two inputs from one, and is left alone.
    fn overlap(&self) -> Option<(&Feed, usize)> {
        let readers =
            Readers::of(self.feed.slot.buffer?, self.draw, Some(0..=self.count.min(8) as u32 - 1));
        let ours = self.pointer;
        let is_a_clash = |other: &&Feed| {
            let theirs = other.slot.pointer;
            other.index < self.feed.index
                && (theirs.offset, theirs.step(), theirs.kind)
                    != (ours.offset, ours.step(), ours.kind)
        };
        let bytes = (0..self.count.min(4)).flat_map(|vertex| ours.bytes_of(vertex).take(4 * 4));
        // Lines are often drawn by reading one array twice, a whole vertex apart.
        let is_shifted_copy = |other: &Feed| {
            Pointer { offset: ours.offset, ..other.slot.pointer } == ours
                && ours.stride != 0
                && (ours.offset - other.slot.pointer.offset) % ours.step() as i64 == 0
        };
        bytes.into_iter().find_map(|byte| {
            let other = readers
                .at(byte)
                .map(|reading| &self.draw.feeds[reading.feed])
                .find(|other| is_a_clash(other) && !is_shifted_copy(other))?;
            Some((other, byte))
        })
    }

    /// A float so large or so small that it is surely other data's bytes.
    fn nonsense(&self, pointer: Pointer) -> Option<f64> {
        let is_raw = self.buffer.element != Element::F32 && pointer.kind == Enum::FLOAT;
        let values = (0..self.count.min(SAMPLE))
            .filter(|_| is_raw)
            .map_while(|vertex| pointer.read(&self.buffer.bytes, vertex));
        values
            .flat_map(|value| value.into_iter().take(self.feed.form.rows))
            .find(|x| *x != 0.0 && !(1e-36..1e25).contains(&x.abs()))
    }

    /// The pointer that gives each vertex an equal share of the buffer.
    fn fitted(&self) -> Option<Pointer> {
        let (share, bytes) = (self.buffer.bytes.len() / self.count, self.pointer.kind.type_bytes());
        let is_alone =
            self.pointer.stride == 0 && self.pointer.offset == 0 && self.neighbours().count() == 1;
        let pointer =
            match is_alone && (1..=4).contains(&(share / bytes)) && !self.pointer.is_packed() {
                true => Pointer { size: (share / bytes) as i32, ..self.pointer },
                false => Pointer { stride: share.min(256) as i32, ..self.pointer },
            };
        let is_plausible =
            share.is_multiple_of(bytes) && (pointer.bytes_of(0).end..=64).contains(&share);
        // Drawing a half or a third of a buffer is common, and is no sign of anything.
        (is_plausible && !share.is_multiple_of(self.pointer.step()))
            .then_some(pointer)
            .or((is_plausible && self.repeats(pointer) > 2 * self.repeats(self.pointer) + 1)
                .then_some(pointer))
    }

    /// How many vertices equal an earlier one. The triangles of a mesh share their corners, and a
    /// wrong layout breaks that.
    fn repeats(&self, pointer: Pointer) -> usize {
        let values = (0..self.count.min(SAMPLE))
            .map_while(|vertex| self.buffer.bytes.get(pointer.bytes_of(vertex)));
        let mut seen = HashSet::new();
        values.filter(|bytes| !seen.insert(*bytes) && bytes.iter().any(|byte| *byte != 0)).count()
    }

    /// Bytes up to 255 that move no vertex, in a picture whose every colour is full or empty.
    fn unnormalised(&self, case: &Case, device: &mut dyn Device) -> Option<Finding> {
        let pointer = self.pointer;
        if pointer.kind != Enum::UNSIGNED_BYTE
            || pointer.normalized
            || pointer.integer
            || pointer.size < 3
            || self.draw.rejected
        {
            return None;
        }
        let most = (0..self.count.min(SAMPLE))
            .filter_map(|vertex| pointer.read(&self.buffer.bytes, vertex))
            .flatten()
            .fold(0.0, f64::max);
        let mut normalised = self.draw.clone();
        normalised
            .feeds
            .iter_mut()
            .filter(|feed| feed.index == self.feed.index)
            .for_each(|feed| feed.slot.pointer.normalized = true);
        let mut picture = |draw: &Draw| {
            device
                .render(
                    View::Unseen,
                    Canvas::exact(case.survey.size),
                    &[crate::gl::Command::Draw(draw.clone())],
                )
                .ok()?;
            Some(device.read_pixels(View::Unseen))
        };
        let (now, then) = (picture(self.draw)?, picture(&normalised)?);
        let in_between = |picture: &crate::gl::Picture| {
            picture
                .pixels()
                .iter()
                .filter(|pixel| pixel[..3].iter().any(|c| (1..255).contains(c)))
                .count()
        };
        let same_shape =
            now.pixels().iter().zip(then.pixels()).all(|(a, b)| (a[3] == 0) == (b[3] == 0));
        let edit = Edit::set(
            self.feed.slot.pointed_by,
            self.draw.call,
            Pointer { normalized: true, ..pointer }.call(self.feed.index),
        );
        (most > 1.0 && same_shape && 10 * in_between(&now) < in_between(&then))
            .then(|| self.finding(message!("layout-not-normalised", most)).trying([vec![edit]]))
    }

    fn remedies(&self) -> Vec<Vec<Edit>> {
        let for_all = |change: &dyn Fn(usize, Pointer) -> Pointer| -> Vec<Edit> {
            let edit = |(n, feed): (usize, &Feed)| {
                let pointer =
                    Some(change(n, feed.slot.pointer)).filter(|new| *new != feed.slot.pointer)?;
                Some(Edit::Replace(feed.slot.pointed_by?, pointer.call(feed.index)))
            };
            self.neighbours().enumerate().filter_map(edit).collect()
        };
        let ends: Vec<usize> = self
            .neighbours()
            .scan(0, |end, feed| {
                Some(std::mem::replace(
                    end,
                    *end + feed.slot.pointer.value_bytes().next_multiple_of(4),
                ))
            })
            .collect();
        let share = (self.buffer.bytes.len() / self.count).min(256) as i32;
        let bytes = |p: &Pointer| p.kind.type_bytes() as i32;
        let fitted = self.fitted().map(|pointer| {
            Edit::set(self.feed.slot.pointed_by, self.draw.call, pointer.call(self.feed.index))
        });
        let is_even = self.buffer.bytes.len().is_multiple_of(self.count);
        let is_typed = ![Element::HEX, Element::U8].contains(&self.buffer.element);
        vec![
            for_all(&|_, p| {
                if is_typed { Pointer { kind: self.buffer.element.kind, ..p } } else { p }
            }),
            fitted.filter(|_| self.neighbours().count() == 1).into_iter().collect(),
            for_all(&|_, p| if is_even { Pointer { stride: share, ..p } } else { p }),
            for_all(&|_, p| Pointer { stride: p.stride * bytes(&p), ..p }),
            for_all(&|_, p| Pointer { offset: p.offset * i64::from(bytes(&p)), ..p }),
            for_all(&|_, p| Pointer {
                stride: p.stride * bytes(&p),
                offset: p.offset * i64::from(bytes(&p)),
                ..p
            }),
            for_all(&|n, p| Pointer {
                offset: ends[n] as i64,
                stride: if is_even { share } else { p.stride },
                ..p
            }),
        ]
    }
}
