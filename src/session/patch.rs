//! A learner's edits to a step's calls, kept apart from the calls so that the sliders go on working.

use ahash::HashSet;
use serde::{Deserialize, Serialize};

use super::listing::{CallId, Listing};
use crate::gl::{Call, Sketch, Tagged};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Patch {
    /// Only the arguments at these positions are the learner's. The rest follow the sliders.
    Rewrite {
        id: CallId,
        call: Call,
        arguments: Vec<usize>,
    },
    Switch {
        id: CallId,
        on: bool,
    },
    /// With no call to go before, this and `Add` go last.
    Move {
        id: CallId,
        before: Option<CallId>,
    },
    Add {
        call: Call,
        on: bool,
        before: Option<CallId>,
    },
}

/// Written out, since a patch that holds a NaN must still equal itself.
impl PartialEq for Patch {
    fn eq(&self, other: &Patch) -> bool {
        let is_same_call = match (self.call(), other.call()) {
            (Some(ours), Some(theirs)) => ours.is_same_as(theirs),
            _ => true,
        };
        let is_same_kind = match (self, other) {
            (Patch::Rewrite { arguments: ours, .. }, Patch::Rewrite { arguments, .. }) => {
                ours == arguments
            }
            (Patch::Switch { on: ours, .. }, Patch::Switch { on, .. }) => ours == on,
            (Patch::Add { on: ours, .. }, Patch::Add { on, .. }) => ours == on,
            (Patch::Move { .. }, Patch::Move { .. }) => true,
            _ => false,
        };
        is_same_kind && is_same_call && (self.id(), self.before()) == (other.id(), other.before())
    }
}

impl Patch {
    /// The step's own call that it changes.
    pub fn id(&self) -> Option<&CallId> {
        match self {
            Patch::Rewrite { id, .. } | Patch::Switch { id, .. } | Patch::Move { id, .. } => {
                Some(id)
            }
            Patch::Add { .. } => None,
        }
    }

    /// The call that the learner wrote.
    pub fn call(&self) -> Option<&Call> {
        match self {
            Patch::Rewrite { call, .. } | Patch::Add { call, .. } => Some(call),
            Patch::Switch { .. } | Patch::Move { .. } => None,
        }
    }

    fn before(&self) -> Option<&CallId> {
        match self {
            Patch::Move { before, .. } | Patch::Add { before, .. } => before.as_ref(),
            Patch::Rewrite { .. } | Patch::Switch { .. } => None,
        }
    }
}

/// The patches that turn a step's own calls into `edited`.
pub fn between(base: &Listing, edited: &Listing) -> Vec<Patch> {
    let positions = base.positions();
    let origins: Vec<Option<usize>> =
        edited.ids.iter().map(|id| positions.get(id.as_ref()?).copied()).collect();
    let stayed = longest_rising_run(&origins);
    // From the end, so that the next call that has stayed in its place is always known.
    let (mut patches, mut before) = (Vec::new(), None);
    for (position, Tagged { call, on, .. }) in edited.sketch.calls.iter().enumerate().rev() {
        let (Some(id), Some(origin)) = (&edited.ids[position], origins[position]) else {
            patches.push(Patch::Add { call: call.clone(), on: *on, before: before.clone() });
            continue;
        };
        let own = &base.sketch.calls[origin];
        let arguments = call.arguments_unlike(&own.call);
        if !arguments.is_empty() {
            patches.push(Patch::Rewrite { id: id.clone(), call: call.clone(), arguments });
        }
        if *on != own.on {
            patches.push(Patch::Switch { id: id.clone(), on: *on });
        }
        if stayed[position] {
            before = Some(id.clone());
        } else {
            patches.push(Patch::Move { id: id.clone(), before: before.clone() });
        }
    }
    patches.reverse();
    patches
}

/// Marks as many of the numbers as can be in rising order. The rest are the calls that were moved.
fn longest_rising_run(numbers: &[Option<usize>]) -> Vec<bool> {
    // `ends[n]` is where the lowest run of n + 1 numbers ends.
    let (mut ends, mut previous) = (Vec::<usize>::new(), vec![None; numbers.len()]);
    for (position, number) in numbers.iter().enumerate().filter(|(_, number)| number.is_some()) {
        let length = ends.partition_point(|end| numbers[*end] < *number);
        previous[position] = ends[..length].last().copied();
        match ends.get_mut(length) {
            Some(end) => *end = position,
            None => ends.push(position),
        }
    }
    let mut is_in_run = vec![false; numbers.len()];
    for position in std::iter::successors(ends.last().copied(), |position| previous[*position]) {
        is_in_run[position] = true;
    }
    is_in_run
}

/// A step's own calls, with the patches on them. A patch that does not fit is passed over.
pub fn apply(patches: &[Patch], base: &Listing) -> Listing {
    let (positions, mut calls) = (base.positions(), base.sketch.calls.clone());
    let mut is_moved = vec![false; calls.len()];
    for patch in patches {
        let Some(&position) = patch.id().and_then(|id| positions.get(id)) else { continue };
        let own = &mut calls[position];
        match patch {
            Patch::Rewrite { call, arguments, .. } => {
                own.call = rewritten(&own.call, call, arguments)
            }
            Patch::Switch { on, .. } => own.on = *on,
            Patch::Move { .. } => is_moved[position] = true,
            Patch::Add { .. } => {}
        }
    }
    // What goes before each of the step's calls, and after the last of them.
    let mut gaps = vec![Vec::new(); calls.len() + 1];
    for patch in patches {
        let gap = patch.before().and_then(|id| positions.get(id).copied()).unwrap_or(calls.len());
        match patch {
            Patch::Add { call, on, .. } => {
                gaps[gap].push((None, Tagged { on: *on, ..call.clone().into() }))
            }
            Patch::Move { id, .. } if positions.contains_key(id) => {
                gaps[gap].push((Some(id.clone()), calls[positions[id]].clone()))
            }
            _ => {}
        }
    }
    let sketch = Sketch { size: base.sketch.size, calls: Vec::new() };
    let mut listing = Listing { sketch, ids: Vec::new() };
    for (position, gap) in gaps.into_iter().enumerate() {
        for (id, tagged) in gap {
            listing.push(id, tagged);
        }
        if position < calls.len() && !is_moved[position] {
            listing.push(base.ids[position].clone(), calls[position].clone());
        }
    }
    listing
}

fn rewritten(own: &Call, written: &Call, arguments: &[usize]) -> Call {
    if own.function() != written.function() {
        return written.clone();
    }
    let mut args = own.args();
    for (position, arg) in written.args().into_iter().enumerate() {
        if arguments.contains(&position) {
            args[position] = arg;
        }
    }
    own.signature().call(&args).unwrap_or_else(|| written.clone())
}

/// Drops each patch that is about a call or an object that the step does not make. Says whether
/// there were any.
pub fn drop_misfits(patches: &mut Vec<Patch>, base: &Listing) -> bool {
    let (count, positions) = (patches.len(), base.positions());
    patches.retain(|patch| {
        patch.id().into_iter().chain(patch.before()).all(|id| positions.contains_key(id))
    });
    let own = base.sketch.calls.iter().map(|tagged| &tagged.call);
    let created: HashSet<_> = own
        .chain(patches.iter().filter_map(Patch::call))
        .filter_map(Call::created)
        .map(|(kind, name)| (kind, name.clone()))
        .collect();
    patches.retain(|patch| {
        patch.call().is_none_or(|call| call.objects().all(|object| created.contains(&object)))
    });
    patches.len() < count
}

/// Drops each rewrite of an argument that differs between `old` and `new`, since the learner has
/// now set that very thing another way. Says whether there were any.
pub fn drop_superseded(patches: &mut Vec<Patch>, old: &Listing, new: &Listing) -> bool {
    let (count, old_positions, new_positions) = (patches.len(), old.positions(), new.positions());
    patches.retain(|patch| {
        let Patch::Rewrite { id, call, arguments } = patch else { return true };
        let Some((was, is)) = old_positions.get(id).zip(new_positions.get(id)) else { return true };
        let changed = new.sketch.calls[*is].call.arguments_unlike(&old.sketch.calls[*was].call);
        // A shader is merged instead.
        matches!(call, Call::ShaderSource { .. }) || !changed.iter().any(|n| arguments.contains(n))
    });
    patches.len() < count
}

/// Where the call that a patch goes before is not in `new`, takes the next one that is.
pub fn keep_places(patches: &mut [Patch], old: &Listing, new: &Listing) {
    let (old_positions, new_positions) = (old.positions(), new.positions());
    for patch in patches {
        if let Patch::Move { before, .. } | Patch::Add { before, .. } = patch
            && let Some(&position) = before.as_ref().and_then(|id| old_positions.get(id))
        {
            let mut onward = old.ids[position..].iter().flatten();
            *before = onward.find(|id| new_positions.contains_key(id)).cloned();
        }
    }
}

/// Makes the change from `old`'s shaders to `new`'s in the learner's own text too. Says whether
/// it could: where both have changed the same lines, the learner's stay.
pub fn merge_shaders(patches: &mut [Patch], old: &Listing, new: &Listing) -> bool {
    let mut all_merged = true;
    for patch in patches {
        let (Patch::Rewrite { call, .. } | Patch::Add { call, .. }) = patch else { continue };
        let Call::ShaderSource { shader, source } = call else { continue };
        let Some((was, is)) = source_of(shader, old).zip(source_of(shader, new)) else { continue };
        if was != is {
            match diffy::merge(was, source, is) {
                Ok(merged) => *source = merged.into(),
                Err(_) => all_merged = false,
            }
        }
    }
    all_merged
}

fn source_of<'a>(name: &str, listing: &'a Listing) -> Option<&'a str> {
    listing.sketch.calls.iter().find_map(|tagged| match &tagged.call {
        Call::ShaderSource { shader, source } if **shader == *name => Some(&**source),
        _ => None,
    })
}
