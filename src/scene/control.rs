//! A setting, or one component of it, as something to drag or click.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Kind, Setting, Settings, Slider, Value};
use crate::math::transform::Axis;
use crate::words::Unknown;

/// One thing that a learner can drag or click: a setting, or one component of a vector.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Control {
    pub setting: &'static Setting,
    pub axis: Option<Axis>,
}

impl Control {
    pub fn all_of(setting: &'static Setting) -> Vec<Control> {
        match setting.kind {
            Kind::Vector(_) => Axis::ALL.map(|axis| Control { setting, axis: Some(axis) }).into(),
            _ => vec![Control { setting, axis: None }],
        }
    }

    /// `fov` and `rotate.y` name one control each, and `rotate` names three.
    pub fn named(name: &str) -> Result<Vec<Control>, Unknown> {
        let Some((key, _)) = name.split_once('.') else {
            return Ok(Control::all_of(Setting::named(name)?));
        };
        let all = Control::all_of(Setting::named(key)?);
        let names: Vec<String> = all.iter().map(Control::name).collect();
        Ok(vec![all[Unknown::find("setting", name, names.iter().map(String::as_str))?]])
    }

    pub fn name(&self) -> String {
        let key = self.setting.key;
        self.axis.map_or(key.to_owned(), |axis| format!("{key}.{}", axis.name()))
    }

    pub fn label(&self) -> String {
        let label = self.setting.label();
        match self.axis {
            Some(axis) if self.setting.key == "color_constant" => {
                crate::message!(format!("channel-{}", axis.name()), label)
            }
            Some(axis) => format!("{label} {}", axis.name()),
            None => label,
        }
    }

    pub fn slider(&self) -> Option<Slider> {
        match self.setting.kind {
            Kind::Number(slider) | Kind::Vector(slider) => Some(slider),
            Kind::Count(most) => Some(Slider::whole(0.0, most as f64)),
            Kind::Switch | Kind::Choice(_) | Kind::Matrix => None,
        }
    }

    pub fn number(&self, settings: &Settings) -> Option<f64> {
        match (self.setting.read)(settings) {
            Value::Number(x) => Some(x),
            Value::Count(n) => Some(n as f64),
            Value::Vector(v) => Some(v[self.axis? as usize]),
            Value::Switch(_) | Value::Choice(_) | Value::Matrix(_) => None,
        }
    }

    pub fn is_matrix(&self) -> bool {
        self.setting.kind == Kind::Matrix
    }

    /// Whether it stands the same in both.
    pub fn agrees(&self, one: &Settings, other: &Settings) -> bool {
        match self.axis {
            Some(_) => self.number(one) == self.number(other),
            None => (self.setting.read)(one) == (self.setting.read)(other),
        }
    }

    /// Gives it in `to` the value that it has in `from`.
    pub fn copy(&self, from: &Settings, to: &mut Settings) {
        match self.number(from) {
            Some(number) => self.set_number(to, number),
            None => (self.setting.write)(to, (self.setting.read)(from)),
        }
    }

    pub fn set_number(&self, settings: &mut Settings, x: f64) {
        let value = match ((self.setting.read)(settings), self.setting.kind, self.axis) {
            _ if !x.is_finite() => return,
            (Value::Vector(mut v), _, Some(axis)) => {
                v[axis as usize] = x;
                Value::Vector(v)
            }
            (_, Kind::Count(most), _) => Value::Count((x.round() as usize).min(most)),
            (_, Kind::Number(slider), _) if slider.whole => Value::Number(x.round()),
            _ => Value::Number(x),
        };
        (self.setting.write)(settings, value);
    }
}

impl Serialize for Control {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.name())
    }
}

impl<'de> Deserialize<'de> for Control {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Control::named(&String::deserialize(deserializer)?).map_err(de::Error::custom)?[0])
    }
}
