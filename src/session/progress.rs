//! Where the learner is, and which steps they have seen.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::store::{FORMAT, Store};

const FILE: &str = "progress.json";

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Progress {
    format: u64,
    /// The part of a link after `#`.
    pub place: String,
    /// `LESSON/STEP`, for this course and any other.
    pub seen: BTreeSet<String>,
}

impl Progress {
    pub fn load(store: &mut Store) -> Self {
        let stored =
            store.load(FILE, |text| serde_json::from_str(text).map_err(|error| error.to_string()));
        Progress { format: FORMAT, ..stored.unwrap_or_default() }
    }

    pub fn record(&mut self, store: &mut Store, step: Option<String>, place: String) {
        if !step.is_some_and(|step| self.seen.insert(step)) && self.place == place {
            return;
        }
        self.place = place;
        store.save(FILE, |theirs, storage| {
            match theirs.map(serde_json::from_str::<Progress>) {
                Some(Ok(theirs)) if theirs.format <= FORMAT => self.seen.extend(theirs.seen),
                Some(_) => _ = storage.set_aside(FILE)?,
                None => {}
            }
            Ok(Some(serde_json::to_string_pretty(self)?))
        });
    }
}
