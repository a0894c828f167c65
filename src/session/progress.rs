//! What is remembered between runs.

use std::collections::BTreeSet;
use std::io;

use serde::{Deserialize, Serialize};

use crate::message;

const FILE: &str = "progress.json";
const FORMAT: u64 = 1;

/// Somewhere to keep small named texts: a folder, or a browser's storage.
pub trait Storage {
    fn read(&self, name: &str) -> io::Result<Option<String>>;

    /// Replaces the whole text or none of it.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;

    /// Moves the text to a name that is not in use, and says where it went.
    fn set_aside(&self, name: &str) -> io::Result<String>;

    /// Runs `work` while no other copy of the app is doing the same.
    fn exclusively(&self, work: &mut dyn FnMut() -> io::Result<()>) -> io::Result<()> {
        work()
    }
}

#[derive(Deserialize)]
struct Version {
    format: u64,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Record {
    format: u64,
    /// The part of a link after `#`.
    place: String,
    /// `LESSON/STEP`, for this course and any other.
    seen: BTreeSet<String>,
}

pub(super) struct Progress {
    record: Record,
    /// `None` if there is nowhere to save, or if saving would overwrite what we cannot read.
    storage: Option<Box<dyn Storage>>,
    failing: bool,
}

impl Progress {
    pub fn load(mut storage: Option<Box<dyn Storage>>, notices: &mut Vec<String>) -> Self {
        let record = match storage.as_deref().map(|storage| read(storage, notices)) {
            Some(Ok(record)) => record,
            Some(Err(cause)) => {
                notices.push(message!("progress-not-saved", cause));
                storage = None;
                Record::default()
            }
            None => Record::default(),
        };
        Progress { record: Record { format: FORMAT, ..record }, storage, failing: false }
    }

    pub fn place(&self) -> &str {
        &self.record.place
    }

    pub fn has_seen(&self, step: &str) -> bool {
        self.record.seen.contains(step)
    }

    /// Of a run of failures, only the first is returned.
    pub fn record(&mut self, step: String, place: String) -> io::Result<()> {
        if !self.record.seen.insert(step) && self.record.place == place {
            return Ok(());
        }
        self.record.place = place;
        let Some(storage) = self.storage.as_deref() else { return Ok(()) };
        let saved = storage.exclusively(&mut || {
            // Another window may have saved since we loaded.
            self.record.seen.extend(read(storage, &mut Vec::new())?.seen);
            storage.write(FILE, &serde_json::to_string_pretty(&self.record)?)
        });
        let was_failing = std::mem::replace(&mut self.failing, saved.is_err());
        if was_failing { Ok(()) } else { saved }
    }
}

/// Fails only if what is stored is still there and must not be overwritten.
fn read(storage: &dyn Storage, notices: &mut Vec<String>) -> io::Result<Record> {
    let parsed = match storage.read(FILE) {
        Ok(None) => return Ok(Record::default()),
        Ok(Some(text)) => {
            let text = text.trim_start_matches('\u{feff}');
            if serde_json::from_str(text).is_ok_and(|Version { format }| format > FORMAT) {
                return Err(io::Error::other(message!("progress-newer")));
            }
            serde_json::from_str(text).map_err(io::Error::from)
        }
        Err(error) => Err(error),
    };
    parsed.or_else(|cause| {
        notices.push(message!("progress-set-aside", cause, place = storage.set_aside(FILE)?));
        Ok(Record::default())
    })
}
