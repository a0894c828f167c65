//! Inputs that read the wrong buffer, or none.

use ahash::{HashMap, HashSet};

use super::{Case, Cause, Finding, name_of};
use crate::explain::survey::Surveyed;
use crate::explain::triangle::Fate;
use crate::gl::{Call, Edit, Enum, Feed, Pointer, State};
use crate::message;

/// How many draws of a frame are looked into. A mistake in a loop shows in its first few turns.
const MOST_DRAWS: usize = 64;

pub(super) fn find(case: &Case) -> Vec<Finding> {
    let (sketch, trace) = (&case.run.sketch, &case.run.trace);
    let read: HashSet<usize> = trace
        .draws()
        .flat_map(|draw| &draw.feeds)
        .filter(|feed| feed.slot.enabled)
        .filter_map(|feed| feed.slot.buffer)
        .collect();
    let (mut state, mut done) = (State::new(sketch.size), 0);
    let mut history = History::default();
    let mut findings = Vec::new();
    for (_, surveyed) in case.survey.last_frame().take(MOST_DRAWS) {
        for position in done..surveyed.draw.call {
            history.note(case, position, &state);
            trace.replay(sketch, position..position + 1, &mut state);
        }
        done = surveyed.draw.call;
        let at = AtDraw { case, state: &state, history: &history, surveyed, read: &read };
        findings.extend(at.stale());
        findings.extend(surveyed.draw.feeds.iter().filter_map(|feed| at.disabled(feed)));
    }
    findings
}

/// What the state does not remember.
#[derive(Default)]
struct History {
    last_draw: Option<usize>,
    last_bind: Option<usize>,
    last_pointer: Option<usize>,
    ever_pointed_at: HashSet<usize>,
    /// By the position of a pointer call: the first of those before it that no draw got to use.
    replaced: HashMap<usize, Replaced>,
}

#[derive(Clone, Copy)]
struct Replaced {
    buffer: usize,
    pointer: Pointer,
    /// The position of the call that replaced it.
    by: usize,
}

impl History {
    /// `state` is from just before the call.
    fn note(&mut self, case: &Case, position: usize, state: &State) {
        let tagged = &case.run.sketch.calls[position];
        match (&tagged.call, Pointer::of(&tagged.call)) {
            _ if !tagged.on => {}
            (call, _) if call.is_draw() => self.last_draw = Some(position),
            (Call::BindBuffer { target: Enum::ARRAY_BUFFER, .. }, _) => {
                self.last_bind = Some(position)
            }
            (_, Some((index, _))) => {
                self.last_pointer = Some(position);
                self.ever_pointed_at.extend(state.bound(Enum::ARRAY_BUFFER));
                let old = state
                    .vertex_array()
                    .slots
                    .get(index as usize)
                    .filter(|old| old.pointed_by > self.last_draw);
                let first = old.and_then(|old| {
                    let itself =
                        Replaced { buffer: old.buffer?, pointer: old.pointer, by: position };
                    Some(*self.replaced.get(&old.pointed_by?).unwrap_or(&itself))
                });
                self.replaced.extend(first.map(|first| (position, first)));
            }
            _ => {}
        }
    }
}

struct AtDraw<'a> {
    case: &'a Case<'a>,
    state: &'a State,
    history: &'a History,
    surveyed: &'a Surveyed,
    /// The buffers that any draw reads.
    read: &'a HashSet<usize>,
}

impl AtDraw<'_> {
    fn point_at(&self, buffer: usize, index: u32, pointer: Pointer, at: usize) -> [Edit; 2] {
        let bind = Call::BindBuffer {
            target: Enum::ARRAY_BUFFER,
            buffer: Some(self.state.buffers[buffer].name.clone()),
        };
        [Edit::Insert(at, pointer.call(index)), Edit::Insert(at, bind)]
    }

    fn is_filled(&self, buffer: usize) -> bool {
        let buffer = &self.state.buffers[buffer];
        !buffer.bytes.is_empty() && buffer.holds_indices == Some(false) && !buffer.deleted
    }

    /// One that has been filled, and that nothing points at or reads.
    fn waiting_buffer(&self) -> Option<usize> {
        (0..self.state.buffers.len()).find(|buffer| {
            self.is_filled(*buffer)
                && !self.history.ever_pointed_at.contains(buffer)
                && !self.read.contains(buffer)
        })
    }

    fn stale(&self) -> Option<Finding> {
        let draw = &self.surveyed.draw;
        let arrays: Vec<&Feed> =
            draw.feeds.iter().filter(|feed| feed.slot.enabled && feed.buffer.is_some()).collect();
        let name = |buffer: usize| &self.state.buffers[buffer].name;
        let is_pointed_at = |buffer| {
            self.state
                .vertex_arrays
                .iter()
                .any(|array| array.slots.iter().any(|slot| slot.buffer == Some(buffer)))
        };
        let readers = |feed: &Feed| {
            let shares_it = |other: &&crate::gl::Draw| {
                other.feeds.iter().any(|theirs| theirs.slot.pointed_by == feed.slot.pointed_by)
            };
            self.case
                .run
                .trace
                .draws()
                .filter(shares_it)
                .map(|other| other.call)
                .take(2)
                .collect::<Vec<_>>()
        };

        // One pointer replaced another that no draw ever got to use, and now serves two draws.
        for feed in &arrays {
            if let Some(Replaced { buffer: lost, pointer, by }) =
                feed.slot.pointed_by.and_then(|call| self.history.replaced.get(&call)).copied()
                && !self.read.contains(&lost)
                && self.is_filled(lost)
                && let [first, _] = readers(feed)[..]
                && first == draw.call
            {
                let buffer = feed.slot.buffer?;
                let message = message!(
                    "finding-pointer-replaced",
                    draw = name_of(draw),
                    input = feed.input,
                    reads = name(buffer),
                    lost = name(lost),
                    call = by
                );
                let edits = [
                    self.point_at(buffer, feed.index, feed.slot.pointer, draw.call + 1),
                    self.point_at(lost, feed.index, pointer, draw.call),
                ];
                return Some(
                    Finding::new(Cause::StalePointer, message, by).trying([edits.concat()]),
                );
            }
        }

        // A buffer was bound for this draw, and nothing was pointed at it.
        let bound = self
            .state
            .bound(Enum::ARRAY_BUFFER)
            .filter(|buffer| self.is_filled(*buffer) && !is_pointed_at(*buffer))?;
        let bind = self
            .history
            .last_bind
            .filter(|bind| Some(*bind) > self.history.last_draw.max(self.history.last_pointer))?;
        let needs = *draw.vertices.span()?.end() as usize + 1;
        let could_feed = |feed: &&&Feed| {
            feed.slot.pointer.vertices_in(self.state.buffers[bound].bytes.len()) >= needs
        };
        let feed = arrays.iter().find(could_feed)?;
        let is_first_draw = self.history.last_draw.is_none();
        // Set-up that ends on some other object's buffer looks the same, if that one is drawn later.
        if is_first_draw && self.read.contains(&bound) {
            return None;
        }
        let message = message!(
            "finding-bound-not-pointed",
            draw = name_of(draw),
            input = feed.input,
            reads = name(feed.slot.buffer?),
            bound = name(bound),
            call = bind
        );
        let again = |feed: &&Feed| Edit::Insert(draw.call, feed.slot.pointer.call(feed.index));
        let same_buffer = arrays
            .iter()
            .filter(|other| other.slot.buffer == feed.slot.buffer)
            .map(again)
            .collect();
        let finding = Finding::new(Cause::StalePointer, message, bind).trying([same_buffer]);
        let is_meant_for_later =
            self.state.buffers[bound].filled_by > Some(bind) && self.read.contains(&bound);
        (!is_meant_for_later).then(|| {
            if is_first_draw && !self.history.ever_pointed_at.contains(&bound) {
                finding.suspected()
            } else {
                finding
            }
        })
    }

    fn disabled(&self, feed: &Feed) -> Option<Finding> {
        let (draw, slot) = (&self.surveyed.draw, &feed.slot);
        let collapses = !self.surveyed.triangles.is_empty()
            && self
                .surveyed
                .triangles
                .iter()
                .all(|t| t.fate != Fate::Visible && t.corners[0] == t.corners[1]);
        // Setting a constant is asking for it. So is turning the array off, unless that leaves
        // data which nothing reads.
        let is_turned_off = slot.switched_by > slot.pointed_by;
        let has_unread_data = match slot.buffer {
            Some(buffer) => !self.read.contains(&buffer),
            None => self.waiting_buffer().is_some(),
        };
        let is_meant = feed.constant.set_by.is_some() || (is_turned_off && !has_unread_data);
        let is_the_only_hope = collapses
            && draw.feeds.iter().all(|other| !other.slot.enabled || other.index > feed.index);
        if slot.enabled || (is_meant && !is_the_only_hope) {
            return None;
        }
        let enable = Edit::set(slot.switched_by, draw.call, Call::switch_array(feed.index, true));
        let (input, index, named) = (&feed.input, feed.index, name_of(draw));
        if let Some(buffer) = feed.buffer.as_ref().filter(|buffer| !buffer.bytes.is_empty()) {
            let message =
                message!("finding-not-enabled", draw = named, input, index, buffer = buffer.name);
            let finding = Finding::new(Cause::AttributeDisabled, message, slot.pointed_by)
                .trying([vec![enable]]);
            return Some(if is_turned_off && !collapses { finding.suspected() } else { finding });
        }

        let arrays = &self.state.vertex_arrays;
        let is_used =
            |array: usize| self.case.run.trace.draws().any(|other| other.vertex_array == array);
        let has_nothing_on = self.state.vertex_array().slots.iter().all(|slot| !slot.enabled);
        let ready: Vec<usize> = (0..arrays.len())
            .filter(|n| !arrays[*n].deleted && arrays[*n].slots[index as usize].enabled)
            .collect();
        let ready = crate::math::sorted_by(ready, |array| is_used(*array).into());
        if let Some(array) =
            ready.first().map(|n| &arrays[*n]).filter(|_| has_nothing_on && collapses)
        {
            let message = message!(
                "finding-other-vao",
                draw = named,
                input,
                array = array.name.as_deref().unwrap_or("null")
            );
            let bind = Edit::Insert(draw.call, Call::BindVertexArray { array: array.name.clone() });
            return Some(
                Finding::new(Cause::AttributeDisabled, message, draw.call).trying([vec![bind]]),
            );
        }

        // The data went to a slot that the program does not read.
        let is_unread = |(other, slot): &(u32, &crate::gl::Slot)| {
            slot.enabled
                && slot.buffer.is_some()
                && draw.feeds.iter().all(|feed| feed.index != *other)
        };
        if let Some((other, fed)) =
            (0..).zip(self.state.vertex_array().slots.iter()).find(is_unread)
            && !self.case.run.trace.draws().any(|d| {
                d.vertex_array == draw.vertex_array
                    && d.feeds.iter().any(|feed| feed.index == other)
            })
        {
            let message = message!(
                "finding-wrong-slot",
                draw = named,
                input,
                index,
                other,
                buffer = self.state.buffers[fed.buffer?].name
            );
            let moved = [
                Edit::set(fed.pointed_by, draw.call, fed.pointer.call(index)),
                Edit::set(fed.switched_by, draw.call, Call::switch_array(index, true)),
            ];
            return Some(
                Finding::new(Cause::AttributeDisabled, message, fed.pointed_by)
                    .trying([moved.into()]),
            );
        }

        let waiting = self.waiting_buffer().filter(|_| slot.pointed_by.is_none())?;
        let message = message!(
            "finding-never-pointed",
            draw = named,
            input,
            index,
            buffer = self.state.buffers[waiting].name
        );
        let pointed = |size| {
            [
                &[enable.clone()][..],
                &self.point_at(waiting, index, Pointer { size, ..Pointer::default() }, draw.call),
            ]
            .concat()
        };
        let count = draw.vertices.span().map_or(0, |span| *span.end() as usize + 1);
        let sizes = (1..=4)
            .filter(|size| 4 * *size as usize * count == self.state.buffers[waiting].bytes.len());
        let finding =
            Finding::new(Cause::AttributeDisabled, message, draw.call).trying(sizes.map(pointed));
        Some(if collapses { finding } else { finding.suspected() })
    }
}
