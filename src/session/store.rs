//! Keeping small named texts between runs, without ever overwriting one that cannot be read.

use std::io;
use std::rc::Rc;

use ahash::{HashMap, HashSet};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::message;

/// Of everything that is stored, and of the progress file.
pub(super) const FORMAT: u64 = 2;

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

/// What every stored text is: a format, and then whatever that format says.
#[derive(Serialize, Deserialize)]
struct Envelope<'a> {
    format: u64,
    #[serde(borrow)]
    content: Option<&'a RawValue>,
}

/// The text that holds a value.
pub(super) fn wrap(value: &impl Serialize) -> String {
    let content = serde_json::value::to_raw_value(value).ok();
    serde_json::to_string(&Envelope { format: FORMAT, content: content.as_deref() })
        .unwrap_or_default()
}

pub(super) fn unwrap<T: DeserializeOwned>(text: &str) -> serde_json::Result<T> {
    let Envelope { content, .. } = serde_json::from_str(without_bom(text))?;
    serde_json::from_str(content.map_or("null", RawValue::get))
}

pub(super) fn format_of(text: &str) -> Option<u64> {
    serde_json::from_str(without_bom(text)).ok().map(|Envelope { format, .. }| format)
}

pub(super) fn without_bom(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}

/// A short name for a text, which is the same on every machine and in every release.
pub(super) fn fingerprint(text: &str) -> String {
    format!("{:016x}", siphasher::sip::SipHasher13::new().hash(text.as_bytes()))
}

/// What another window has done to a stored text since this one last read or wrote it.
pub(super) enum News<T> {
    Nothing,
    Removed,
    Written(T),
}

#[derive(Default)]
pub(super) struct Store {
    pub storage: Option<Rc<dyn Storage>>,
    /// What is there and must be left alone.
    off_limits: HashSet<String>,
    /// The fingerprint of each text as we last read or wrote it.
    seen: HashMap<String, String>,
    /// Whether the last try at storing failed. Of a run of failures, only the first is told.
    is_failing: bool,
    pub notices: Vec<String>,
}

impl Store {
    pub fn new(storage: Option<Rc<dyn Storage>>) -> Self {
        Store { storage, ..Store::default() }
    }

    pub fn names(&self) -> Vec<String> {
        self.storage.as_ref().map(|storage| storage.names()).unwrap_or_default()
    }

    /// The names that held a text when we last looked.
    pub fn known_names(&self) -> impl Iterator<Item = &String> {
        self.seen.keys()
    }

    /// What cannot be read is set aside. What a newer version wrote is left as it is.
    pub fn read<T: DeserializeOwned>(&mut self, name: &str) -> News<T> {
        match self.read_text(name) {
            News::Nothing => News::Nothing,
            News::Removed => News::Removed,
            News::Written(text) => unwrap(&text).map(News::Written).unwrap_or_else(|cause| {
                self.set_aside(name, &cause.to_string());
                News::Nothing
            }),
        }
    }

    fn read_text(&mut self, name: &str) -> News<String> {
        let Some(storage) = self.storage.as_ref().filter(|_| !self.off_limits.contains(name))
        else {
            return News::Nothing;
        };
        let text = match storage.read(name) {
            Ok(Some(text)) => text,
            Ok(None) if self.seen.remove(name).is_some() => return News::Removed,
            Ok(None) => return News::Nothing,
            Err(cause) => {
                self.set_aside(name, &cause.to_string());
                return News::Nothing;
            }
        };
        let now = fingerprint(&text);
        if self.seen.insert(name.to_owned(), now.clone()) == Some(now) {
            return News::Nothing;
        }
        if format_of(&text) > Some(FORMAT) {
            self.off_limits.insert(name.to_owned());
            self.notices.push(message!("stored-newer", name));
            return News::Nothing;
        }
        News::Written(text)
    }

    fn set_aside(&mut self, name: &str, cause: &str) {
        let Some(storage) = &self.storage else { return };
        self.seen.remove(name);
        match storage.set_aside(name) {
            Ok(place) => self.notices.push(message!("stored-set-aside", name, cause, place)),
            Err(cause) => {
                self.off_limits.insert(name.to_owned());
                self.report(Err(cause));
            }
        }
    }

    /// `None` removes the text.
    pub fn write(&mut self, name: &str, text: Option<String>) -> io::Result<()> {
        let Some(storage) = self.storage.as_ref().filter(|_| !self.off_limits.contains(name))
        else {
            return Ok(());
        };
        storage.write(name, text.as_deref())?;
        match text {
            Some(text) => self.seen.insert(name.to_owned(), fingerprint(&text)),
            None => self.seen.remove(name),
        };
        Ok(())
    }

    pub fn report(&mut self, outcome: io::Result<()>) {
        let was_failing = std::mem::replace(&mut self.is_failing, outcome.is_err());
        if let Err(cause) = outcome
            && !was_failing
        {
            self.notices.push(message!("not-stored", cause));
        }
    }
}
