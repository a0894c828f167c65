//! A sketch that is being edited, and how a lesson's edited calls keep up with its sliders.

use ahash::{HashMap, HashSet};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::gl::{Arg, Call, Edit, Sketch, Tagged};

#[derive(Clone, Debug)]
pub struct Draft {
    pub sketch: Rc<Sketch>,
    /// For each call that a lesson's scene made, which one it was. Empty in the sandbox.
    pub sources: Vec<Option<Source>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Source {
    key: String,
    edited: bool,
    /// What the scene made when we last looked.
    #[serde(skip)]
    made: Option<Call>,
}

impl Draft {
    pub fn free(sketch: Sketch) -> Draft {
        Draft { sketch: Rc::new(sketch), sources: Vec::new() }
    }

    pub fn of_scene(base: &Sketch) -> Draft {
        Draft::free(Sketch { size: base.size, calls: Vec::new() }).rebased(base)
    }

    pub fn apply(&mut self, edit: &Edit) {
        if !self.sources.is_empty() && edit.fits(self.sources.len()) {
            match *edit {
                Edit::Replace(position, _) => {
                    self.sources[position].iter_mut().for_each(|source| source.edited = true)
                }
                Edit::Insert(position, _) => self.sources.insert(position, None),
                Edit::Remove(position) => _ = self.sources.remove(position),
                Edit::Swap(position) => self.sources.swap(position, position + 1),
                Edit::Switch(..) | Edit::Resize(_) => {}
            }
        }
        Rc::make_mut(&mut self.sketch).apply(edit);
    }

    /// A call that the scene made would only come back, and another may name the object that this
    /// one creates. Either can still be switched off.
    pub fn can_remove(&self, position: usize) -> bool {
        self.sources.get(position).is_none_or(Option::is_none) && !self.sketch.is_needed(position)
    }

    /// The same edits, on the calls that the scene makes now. Where a slider has changed a call
    /// that was edited, the slider wins, since it was touched last.
    pub fn rebased(&self, base: &Sketch) -> Draft {
        let keys = keys(base);
        let now: HashMap<&str, &Tagged> =
            keys.iter().map(String::as_str).zip(&base.calls).collect();
        let source = |key: &str, edited, made: &Tagged| {
            Some(Source { key: key.to_owned(), edited, made: Some(made.call.clone()) })
        };
        let mut entries: Vec<(Tagged, Option<Source>)> = Vec::new();
        for (tagged, old) in self.sketch.calls.iter().zip(&self.sources) {
            let Some(old) = old else {
                entries.push((tagged.clone(), None));
                continue;
            };
            if let Some(made) = now.get(old.key.as_str()) {
                let edited =
                    old.edited && old.made.as_ref().is_none_or(|before| *before == made.call);
                let call = if edited { &tagged.call } else { &made.call }.clone();
                entries.push((
                    Tagged { call, origin: made.origin.clone(), on: tagged.on },
                    source(&old.key, edited, made),
                ));
            }
        }
        // A call that is new goes after the one that the scene makes before it.
        let kept: HashMap<&str, usize> = (1..)
            .zip(&entries)
            .filter_map(|(next, (_, source))| Some((&*source.as_ref()?.key, next)))
            .collect();
        let (mut added, mut next) = (vec![Vec::new(); entries.len() + 1], 0);
        for (key, made) in keys.iter().zip(&base.calls) {
            match kept.get(key.as_str()) {
                Some(after) => next = *after,
                None => added[next].push((made.clone(), source(key, false, made))),
            }
        }
        for (position, new) in added.into_iter().enumerate().rev() {
            entries.splice(position..position, new);
        }
        let created: HashSet<_> = entries
            .iter()
            .filter_map(|(t, _)| t.call.created())
            .map(|(k, n)| (k, n.clone()))
            .collect();
        entries.retain(|(tagged, _)| tagged.call.objects().all(|object| created.contains(&object)));
        let (calls, sources) = entries.into_iter().unzip();
        Draft { sketch: Rc::new(Sketch { size: base.size, calls }), sources }
    }

    /// Roughly the memory that it holds and `other` does not.
    pub fn weight_beside(&self, other: Option<&Draft>) -> usize {
        let address = |data: &crate::gl::Data| {
            if let crate::gl::Data::Array(_, bytes) = data { bytes.as_ptr().addr() } else { 0 }
        };
        let theirs = other
            .iter()
            .flat_map(|draft| &draft.sketch.calls)
            .filter_map(|tagged| tagged.call.data());
        let shared: HashSet<usize> = theirs.map(address).collect();
        let own = self
            .sketch
            .calls
            .iter()
            .filter_map(|tagged| tagged.call.data())
            .filter(|data| !shared.contains(&address(data)));
        size_of_val(&self.sketch.calls[..])
            + own.map(|data| data.byte_count().min(1 << 28)).sum::<usize>()
    }
}

/// A name for each call that stays the same when a setting changes its arguments.
fn keys(base: &Sketch) -> Vec<String> {
    let mut seen: HashMap<String, usize> = HashMap::default();
    let key = |Tagged { call, origin, .. }: &Tagged| {
        let function = call.function().replace("disable", "enable").replace("IPointer", "Pointer");
        let subject = match call.args().first() {
            Some(Arg::Text(name)) => name.to_string(),
            _ => String::new(),
        };
        let key = format!(
            "{} {} {function} {subject}",
            origin.object.as_deref().unwrap_or("all"),
            origin.every_frame
        );
        let count = seen.entry(key.clone()).and_modify(|count| *count += 1).or_default();
        format!("{key} {count}")
    };
    base.calls.iter().map(key).collect()
}
