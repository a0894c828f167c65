//! The learner's language and zoom, which every course shares.

use std::io;

use serde::{Deserialize, Serialize};

use super::store::{self, News, Store};
use super::{Session, Storage, format_1};
use crate::words::Locale;

const FILE: &str = "preferences.json";

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Choices {
    language: Option<Locale>,
    zoom: Option<f32>,
}

impl Choices {
    fn stored(storage: &dyn Storage) -> Choices {
        let text = storage.read(FILE).ok().flatten();
        let older = || {
            format_1::stored_progress(storage)
                .map(|old| Choices { language: old.language, zoom: old.zoom })
        };
        text.and_then(|text| store::unwrap(&text).ok()).or_else(older).unwrap_or_default()
    }

    fn or(self, other: Choices) -> Choices {
        Choices { language: self.language.or(other.language), zoom: self.zoom.or(other.zoom) }
    }
}

#[derive(Default)]
pub(super) struct Preferences {
    zoom: Option<f32>,
    /// Only what was chosen in this window is written, so another's choices are left alone.
    unstored: Choices,
    /// A language that has been asked for, and has not arrived.
    awaited: Option<Locale>,
}

impl Preferences {
    pub fn load(storage: Option<&dyn Storage>) -> Preferences {
        Preferences {
            zoom: storage.and_then(|storage| Choices::stored(storage).zoom),
            ..Preferences::default()
        }
    }

    pub fn has_changed(&self) -> bool {
        self.unstored != Choices::default()
    }

    pub fn write(&mut self, store: &mut Store) -> io::Result<()> {
        if let Some(storage) = store.storage.clone().filter(|_| self.has_changed()) {
            let stored = match store.read(FILE) {
                News::Written(theirs) => theirs,
                News::Nothing | News::Removed => Choices::stored(&*storage),
            };
            store.write(FILE, Some(store::wrap(&self.unstored.or(stored))))?;
            self.unstored = Choices::default();
        }
        Ok(())
    }

    /// A language is remembered only once it has arrived, or a failed download would be tried for ever.
    pub fn arrived(&mut self, locale: Locale) {
        if self.awaited.take_if(|awaited| *awaited == locale).is_some() {
            self.unstored.language = Some(locale);
        }
    }
}

impl Session {
    /// The one that the learner last asked for, if they ever have.
    pub fn chosen_language(storage: &dyn Storage) -> Option<Locale> {
        Choices::stored(storage).language
    }

    /// The desktop or the browser takes it from there, and ends with [`Session::replace_course`].
    pub fn choose_language(&mut self, locale: Locale) {
        self.preferences.awaited = Some(locale);
        self.preferences.arrived(self.course.locale);
        self.language_to_load = Some(locale);
    }

    pub fn zoom(&self) -> f32 {
        self.preferences.zoom.unwrap_or(1.0)
    }

    pub fn set_zoom(&mut self, zoom: f32) {
        self.preferences.zoom = Some(zoom);
        self.preferences.unstored.zoom = Some(zoom);
    }
}
