//! One row of the settings table: its kind, and how its value is read from text and written back.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Control, SETTINGS, Settings};
use crate::math::{Mat4, Vec3, digits};
use crate::message;
use crate::words::Unknown;

pub struct Setting {
    pub key: &'static str,
    pub kind: Kind,
    pub hue: Hue,
    /// Whether it has any effect, given the others.
    pub applies: fn(&Settings) -> bool,
    pub read: fn(&Settings) -> Value,
    pub write: fn(&mut Settings, Value),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Switch,
    Choice(&'static [&'static str]),
    /// A whole number from 0 to this.
    Count(usize),
    Number(Slider),
    Vector(Slider),
    /// Written a column at a time.
    Matrix,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Switch(bool),
    Choice(usize),
    Count(usize),
    Number(f64),
    Vector(Vec3),
    Matrix(Mat4),
}

/// What dragging can reach. Typing can reach any finite number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slider {
    pub min: f64,
    pub max: f64,
    /// On a logarithmic slider, the last stop before 0.
    pub smallest: Option<f64>,
    pub degrees: bool,
    pub whole: bool,
}

impl Slider {
    pub const fn linear(min: f64, max: f64) -> Self {
        Slider { min, max, smallest: None, degrees: false, whole: false }
    }

    pub const fn whole(min: f64, max: f64) -> Self {
        Slider { whole: true, ..Slider::linear(min, max) }
    }

    pub const fn logarithmic(min: f64, max: f64, smallest: f64) -> Self {
        Slider { smallest: Some(smallest), ..Slider::linear(min, max) }
    }

    pub const fn in_degrees(self) -> Self {
        Slider { degrees: true, ..self }
    }
}

/// The colour that a quantity keeps in the text, the formulas, its slider and the matrices.
/// Two quantities share one only if no step is about both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Hue {
    #[default]
    Ink,
    Amber,
    Cyan,
    Pink,
    Violet,
    Green,
    Orange,
    Lime,
    Blue,
    Red,
    Teal,
}

impl Hue {
    /// The picture's width, height and aspect, which are not settings.
    pub const SIZE: Hue = Hue::Cyan;
    pub const STRIDE: Hue = Hue::Amber;
    pub const OFFSET: Hue = Hue::Red;

    pub const ALL: [Hue; 11] = {
        use Hue::*;
        [Ink, Amber, Cyan, Pink, Violet, Green, Orange, Lime, Blue, Red, Teal]
    };

    /// The colour of a setting, or of `size`.
    pub fn of(quantity: &str) -> Result<Hue, Unknown> {
        if quantity == "size" { Ok(Hue::SIZE) } else { Ok(Setting::named(quantity)?.hue) }
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SettingError {
    #[error(transparent)]
    Unknown(#[from] Unknown),
    #[error("{}", message!("setting-no-equals", text = .0))]
    NoEquals(String),
    #[error("{}", message!("setting-bad-value", key = .key, text = .text, expected = .expected))]
    BadValue { key: &'static str, text: String, expected: String },
}

impl Setting {
    pub fn named(key: &str) -> Result<&'static Setting, Unknown> {
        Unknown::find("setting", key, SETTINGS.iter().map(|row| row.key)).map(|n| &SETTINGS[n])
    }

    pub fn parse(&self, text: &str) -> Result<Value, SettingError> {
        let word = text.trim().to_lowercase();
        let numbers = |count: usize| {
            let numbers: Option<Vec<f64>> =
                word.splitn(count + 1, ',').map(digits::parse).collect();
            numbers.filter(|numbers| numbers.len() == count)
        };
        let value = match self.kind {
            Kind::Switch => word.parse().ok().map(Value::Switch),
            Kind::Choice(words) => words.iter().position(|w| *w == word).map(Value::Choice),
            Kind::Count(most) => word.parse().ok().filter(|n| *n <= most).map(Value::Count),
            Kind::Number(slider) => digits::parse(&word)
                .filter(|x| !slider.whole || x.fract() == 0.0)
                .map(Value::Number),
            Kind::Vector(_) => numbers(3).map(|n| Value::Vector(Vec3::from_row_slice(&n))),
            Kind::Matrix => numbers(16).map(|n| Value::Matrix(Mat4::from_column_slice(&n))),
        };
        let text = text.chars().take(60).collect();
        value.ok_or_else(|| SettingError::BadValue {
            key: self.key,
            text,
            expected: self.expects(),
        })
    }

    /// What a value must look like, in words.
    pub fn expects(&self) -> String {
        match self.kind {
            Kind::Switch => message!("expects-switch"),
            Kind::Choice(words) => message!("expects-choice", words = words.join(", ")),
            Kind::Count(most) => message!("expects-count", most),
            Kind::Number(slider) if slider.whole => message!("expects-whole"),
            Kind::Number(_) => message!("expects-number"),
            Kind::Vector(_) => message!("expects-vector"),
            Kind::Matrix => message!("expects-matrix"),
        }
    }

    /// Its value in the form that [`Setting::parse`] reads.
    pub fn text(&self, settings: &Settings) -> String {
        match ((self.read)(settings), self.kind) {
            (Value::Choice(n), Kind::Choice(words)) => words[n].to_owned(),
            (Value::Choice(n) | Value::Count(n), _) => n.to_string(),
            (Value::Switch(on), _) => on.to_string(),
            (Value::Number(x), _) => digits::exact(x),
            (Value::Matrix(m), _) => Vec::from_iter(m.iter().map(|x| digits::exact(*x))).join(","),
            (Value::Vector(v), _) => [v.x, v.y, v.z].map(digits::exact).join(","),
        }
    }

    pub fn label(&self) -> String {
        message!(format!("setting-{}", self.key))
    }

    /// Whether it is worth offering in a lesson that has no control for it. The two switches and
    /// the ways of looking are on the picture already.
    pub fn is_general(&self) -> bool {
        SETTINGS.iter().skip(2).take_while(|row| row.key != "quads").any(|row| row == self)
    }

    /// Whether it means anything to a list of calls that no scene made.
    pub fn suits_a_sketch(&self) -> bool {
        self.only_looks() || matches!(self.key, "cull_face" | "depth_test")
    }

    /// Whether it leaves the calls as they are.
    pub fn only_looks(&self) -> bool {
        matches!(
            self.key,
            "point" | "triangle" | "view_mode" | "compare" | "magnifier" | "outside" | "space"
        )
    }
}

impl PartialEq for Setting {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl fmt::Debug for Setting {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.key)
    }
}

impl Settings {
    pub fn set(&mut self, key: &str, text: &str) -> Result<(), SettingError> {
        if key.contains('.') {
            let control = Control::named(key.trim())?[0];
            let (key, expected) = (control.setting.key, message!("expects-number"));
            let bad =
                || SettingError::BadValue { key, text: text.chars().take(60).collect(), expected };
            control.set_number(self, digits::parse(text.trim()).ok_or_else(bad)?);
            return Ok(());
        }
        let setting = Setting::named(key)?;
        (setting.write)(self, setting.parse(text)?);
        Ok(())
    }

    /// Applies one `KEY=VALUE`.
    pub fn assign(&mut self, assignment: &str) -> Result<(), SettingError> {
        let no_equals = || SettingError::NoEquals(assignment.chars().take(60).collect());
        let (key, text) = assignment.split_once('=').ok_or_else(no_equals)?;
        self.set(key, text)
    }

    /// Applies what it can of `KEY=VALUE&KEY=VALUE`, and returns what it could not.
    pub fn apply_query(&mut self, query: &str) -> Vec<SettingError> {
        let assignments = query.split('&').filter(|assignment| !assignment.trim().is_empty());
        assignments.filter_map(|assignment| self.assign(assignment).err()).collect()
    }

    /// Whether both make the same calls.
    pub fn draws_as(&self, other: &Settings) -> bool {
        SETTINGS.iter().all(|row| (row.read)(self) == (row.read)(other) || row.only_looks())
    }

    /// A query for the settings that choose between formulas, as against the numbers in them.
    pub fn choice_of_formulas(&self, is_wanted: impl Fn(&Setting) -> bool) -> String {
        let chooses = |row: &&Setting| {
            matches!(row.key, "projection" | "camera" | "invert_camera" | "transform_order")
        };
        let rows = SETTINGS.iter().filter(chooses).filter(|row| is_wanted(row));
        Vec::from_iter(rows.map(|row| format!("{}={}", row.key, row.text(self)))).join("&")
    }

    /// How these differ from `base`, for a sentence: `fov = 60 (Field of view), near = 1`.
    pub fn changes_in_words(&self, base: &Settings) -> String {
        let changed = SETTINGS.iter().filter(|row| (row.read)(self) != (row.read)(base));
        let said = |row: &Setting| match row.label() {
            label if label.to_lowercase().replace(' ', "_") == row.key => {
                format!("{} = {}", row.key, row.text(self))
            }
            label => format!("{} = {} ({label})", row.key, row.text(self)),
        };
        Vec::from_iter(changed.map(said)).join(&message!("comma"))
    }

    /// The query that turns `base` into this.
    pub fn query_from(&self, base: &Settings) -> String {
        let changed = SETTINGS.iter().filter(|row| (row.read)(self) != (row.read)(base));
        changed.map(|row| format!("{}={}", row.key, row.text(self))).collect::<Vec<_>>().join("&")
    }
}

impl Serialize for Settings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.query_from(&Settings::default()))
    }
}

impl<'de> Deserialize<'de> for Settings {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut settings = Settings::default();
        let error = settings.apply_query(&String::deserialize(deserializer)?).pop();
        error.map_or(Ok(settings), |error| Err(de::Error::custom(error)))
    }
}
