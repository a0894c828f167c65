//! Reading one table of a TOML file. A faulty value is noted and taken as absent, so that the rest
//! are still read.

use serde::de::{DeserializeOwned, IntoDeserializer};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::files::SLASHES;
use super::keys::{self, Keys};
use super::source::Source;
use crate::scene::{Setting, Settings};
use crate::words::Unknown;

#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub source: &'a Source,
    value: &'a Spanned<DeValue<'a>>,
}

pub(super) struct Table<'a> {
    pub source: &'a Source,
    /// The byte at which it starts.
    pub at: usize,
    keys: Keys,
    entries: Vec<Option<Entry<'a>>>,
}

impl<'a> Table<'a> {
    pub fn new(source: &'a Source, at: usize, table: &'a DeTable<'a>, keys: Keys) -> Self {
        let mut entries = vec![None; keys.len()];
        for (key, value) in table {
            let found = Unknown::find("key", key.get_ref(), keys.iter().map(|(key, _)| *key));
            let found =
                found.map_err(|unknown| misplaced(key.get_ref()).unwrap_or(unknown.to_string()));
            if let Some(position) = source.ok(key.span().start, found)
                && entries[position].replace(Entry { source, value }).is_some()
            {
                source.fault(
                    key.span().start,
                    format!("`{}` is here twice. Keep one.", keys[position].0),
                );
            }
        }
        Table { source, at, keys, entries }
    }

    pub fn get(&self, key: &str) -> Option<Entry<'a>> {
        let position = self.keys.iter().position(|(known, _)| *known == key);
        self.entries[position.expect("every key that is read is listed")]
    }

    /// `example` is a value to suggest.
    pub fn needs(&self, key: &str, example: &str) -> Option<Entry<'a>> {
        let missing = || format!("`{key}` is missing. Add a line like `{key} = {example}`.");
        self.source.ok(self.at, self.get(key).ok_or_else(missing))
    }

    pub fn read<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        self.get(key)?.read()
    }

    pub fn items(&self, key: &str) -> Vec<Entry<'a>> {
        self.get(key).map(Entry::items).unwrap_or_default()
    }

    /// The entries of a table whose keys are the author's own names.
    pub fn named(&self, key: &str) -> Vec<(&'a str, Entry<'a>)> {
        let entries = self.get(key).and_then(Entry::as_table).into_iter().flatten();
        entries
            .map(|(name, value)| (&**name.get_ref(), Entry { source: self.source, value }))
            .collect()
    }

    /// `settings`, changed by the table's `set`.
    pub fn settings(&self, mut settings: Settings) -> Settings {
        for (key, entry) in self.named("set") {
            let set = settings.set(key, &as_text(entry.value.get_ref()));
            entry.ok(set.map_err(|error| {
                misplaced(key).filter(|_| Setting::named(key).is_err()).unwrap_or(error.to_string())
            }));
        }
        settings
    }
}

impl<'a> Entry<'a> {
    pub fn at(self) -> usize {
        self.value.span().start
    }

    pub fn fault(self, cause: impl ToString) {
        self.source.fault(self.at(), cause);
    }

    pub fn ok<T>(self, result: Result<T, impl ToString>) -> Option<T> {
        self.source.ok(self.at(), result)
    }

    pub fn read<T: DeserializeOwned>(self) -> Option<T> {
        let read = T::deserialize(self.value.clone().into_deserializer());
        read.map_err(|error| {
            let cause = error.message().replace("f64", "a number").replace("u8", "0 to 255");
            let cause =
                ["usize", "u32", "i64"].iter().fold(cause, |c, t| c.replace(t, "a whole number"));
            self.source.fault(error.span().map_or(self.at(), |span| span.start), cause);
        })
        .ok()
    }

    /// Notes no fault.
    pub fn try_read<T: DeserializeOwned>(self) -> Option<T> {
        T::deserialize(self.value.clone().into_deserializer()).ok()
    }

    /// Reads it, and asks `check` whether it will do.
    pub fn parse<T: DeserializeOwned, U, E: ToString>(
        self,
        check: impl FnOnce(T) -> Result<U, E>,
    ) -> Option<U> {
        self.ok(check(self.read()?))
    }

    /// A query, which may also be written as a table like `set`.
    pub fn query(self) -> Option<String> {
        let Some(table) = self.value.get_ref().as_table() else { return self.read() };
        let assignments = table
            .iter()
            .map(|(key, value)| format!("{}={}", key.get_ref(), as_text(value.get_ref())));
        Some(Vec::from_iter(assignments).join("&"))
    }

    /// One of these, by name.
    pub fn one_of<T: Copy>(self, choices: &[(impl AsRef<str>, T)]) -> Option<T> {
        let names = || choices.iter().map(|(name, _)| name.as_ref());
        self.parse(|word: String| {
            let all = || Vec::from_iter(names()).join(", ");
            let found = Unknown::find("word", &word, names());
            found
                .map(|n| choices[n].1)
                .map_err(|unknown| format!("{unknown} The choices are: {}.", all()))
        })
    }

    /// A value that is not a list counts as a list of one.
    pub fn items(self) -> Vec<Entry<'a>> {
        match self.value.get_ref().as_array() {
            Some(items) => items.iter().map(|value| Entry { source: self.source, value }).collect(),
            None => vec![self],
        }
    }

    pub fn table(self, keys: Keys) -> Option<Table<'a>> {
        Some(Table::new(self.source, self.at(), self.as_table()?, keys))
    }

    fn as_table(self) -> Option<&'a DeTable<'a>> {
        self.ok(self
            .value
            .get_ref()
            .as_table()
            .ok_or("This should be a table, like `{ key = value }`."))
    }
}

/// A key belongs to the nearest `[heading]` above it, which is easy to forget.
fn misplaced(key: &str) -> Option<String> {
    let homes = [
        (keys::LESSON, "above the first `[heading]`"),
        (keys::STEP, "under `[[step]]`"),
        (keys::EXERCISE, "under `[step.exercise]`"),
        (keys::OBJECT, "under `[object.NAME]`"),
    ];
    let homes = homes
        .iter()
        .filter(|(keys, _)| keys.iter().any(|(known, _)| *known == key))
        .map(|(_, home)| *home);
    match Vec::from_iter(homes).join(" or ") {
        _ if key == "exercise" => Some("Write `[step.exercise]`, after its `[[step]]`.".to_owned()),
        homes if homes.is_empty() => None,
        homes => Some(format!("`{key}` cannot go here. Move it {homes}.")),
    }
}

/// Notes a slip in TOML's own syntax, with the likeliest cure.
pub(super) fn explain_syntax(source: &Source, error: &toml::de::Error) {
    let at = error.span().map_or(0, |span| span.start);
    let line = source.text.lines().nth(source.at(at).line.unwrap_or(1) - 1).unwrap_or_default();
    let advice = match error.message() {
        _ if !line.split('#').next().unwrap_or_default().is_ascii() => {
            "The line has a character that is not ASCII. Type plain quotes, spaces and commas."
        }
        message if message.contains("duplicate key") => {
            "Each step starts with `[[step]]`, in two pairs of brackets."
        }
        _ if line.contains('\\') => SLASHES,
        _ => "Compare the line with the example that `clipspace new` writes.",
    };
    source.fault(at, format!("{}. {advice}", error.message()));
}

/// The value as `--set` would take it, so that there is one parser for settings.
fn as_text(value: &DeValue) -> String {
    match value {
        DeValue::String(text) => text.to_string(),
        DeValue::Integer(n) => n.to_string(),
        DeValue::Float(x) => x.to_string(),
        DeValue::Boolean(on) => on.to_string(),
        DeValue::Array(items) => {
            Vec::from_iter(items.iter().map(|item| as_text(item.get_ref()))).join(",")
        }
        other => other.type_str().to_owned(),
    }
}
