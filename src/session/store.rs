//! Keeping small named texts between runs, without ever overwriting one that cannot be read.

use std::io;

use ahash::{HashMap, HashSet};
use serde::Deserialize;

use crate::message;

/// Of everything that is stored.
pub(super) const FORMAT: u64 = 1;

/// A folder, or a browser's storage.
pub trait Storage {
    fn names(&self) -> Vec<String>;

    fn read(&self, name: &str) -> io::Result<Option<String>>;

    /// Replaces the whole text or none of it. `None` removes it.
    fn write(&self, name: &str, text: Option<&str>) -> io::Result<()>;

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

pub(super) struct Store {
    storage: Option<Box<dyn Storage>>,
    /// What is there and must be left alone.
    off_limits: HashSet<String>,
    /// A hash of each text as we last read or wrote it.
    seen: HashMap<String, u64>,
    /// The names that could not be stored when last tried.
    failing: HashSet<String>,
    pub notices: Vec<String>,
}

impl Store {
    pub fn new(storage: Option<Box<dyn Storage>>) -> Self {
        let (off_limits, seen, failing, notices) = Default::default();
        Store { storage, off_limits, seen, failing, notices }
    }

    pub fn names(&self) -> Vec<String> {
        self.storage.as_ref().map(|storage| storage.names()).unwrap_or_default()
    }

    /// What cannot be read is set aside. What a newer version wrote is left as it is.
    pub fn load<T>(&mut self, name: &str, parse: impl Fn(&str) -> Result<T, String>) -> Option<T> {
        let storage = self.storage.as_deref()?;
        let cause = match storage.read(name) {
            Ok(None) => return None,
            Ok(Some(whole)) => {
                let text = whole.trim_start_matches('\u{feff}');
                if is_newer(text) {
                    self.off_limits.insert(name.to_owned());
                    self.notices.push(message!("stored-newer", name));
                    return None;
                }
                match parse(text) {
                    Ok(value) => {
                        self.seen.insert(name.to_owned(), hash(&whole));
                        return Some(value);
                    }
                    Err(cause) => cause,
                }
            }
            Err(cause) => cause.to_string(),
        };
        match storage.set_aside(name) {
            Ok(place) => self.notices.push(message!("stored-set-aside", name, cause, place)),
            Err(cause) => {
                self.off_limits.insert(name.to_owned());
                self.report(name, Err(cause));
            }
        }
        None
    }

    /// Stores what `text` makes. If another window has written there since we last looked, `text`
    /// is first shown what it wrote, and may keep that somewhere else. Says whether it is done with,
    /// or should be tried again.
    pub fn save(
        &mut self,
        name: &str,
        mut text: impl FnMut(Option<&str>, &dyn Storage) -> io::Result<Option<String>>,
    ) -> bool {
        let Some(storage) = self.storage.as_deref().filter(|_| !self.off_limits.contains(name))
        else {
            return true;
        };
        let saved = storage.exclusively(&mut || {
            let theirs =
                storage.read(name)?.filter(|there| Some(&hash(there)) != self.seen.get(name));
            if theirs.as_deref().is_some_and(is_newer) {
                self.off_limits.insert(name.to_owned());
                self.notices.push(message!("stored-newer", name));
                return Ok(());
            }
            let ours = text(theirs.as_deref(), storage)?;
            storage.write(name, ours.as_deref())?;
            self.seen.extend(ours.map(|ours| (name.to_owned(), hash(&ours))));
            Ok(())
        });
        self.report(name, saved);
        !self.failing.contains(name)
    }

    /// Of a run of failures, only the first is told.
    fn report(&mut self, name: &str, outcome: io::Result<()>) {
        match outcome {
            Ok(()) => _ = self.failing.remove(name),
            Err(cause) => {
                self.notices.extend(self.failing.is_empty().then(|| message!("not-stored", cause)));
                self.failing.insert(name.to_owned());
            }
        }
    }
}

fn is_newer(text: &str) -> bool {
    serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .is_ok_and(|Version { format }| format > FORMAT)
}

fn hash(text: &str) -> u64 {
    ahash::RandomState::with_seed(0).hash_one(text)
}
