//! A sketch as a file. The manual's page on sketches describes the form.

use std::fmt::Write;

use ahash::{HashMap, HashSet};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use serde_json::value::RawValue;

use super::{Arg, Call, Data, Element, Enum, Param, Scalar, Signature, Sketch, Tagged, limits};
use crate::message;
use crate::words::Unknown;

const FORMAT: u64 = 1;
/// Larger arrays are written as hex, which is shorter and quicker to read back.
const MOST_BYTES_AS_NUMBERS: usize = 1 << 20;

/// Its place in the file, and its cause.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct SketchError(pub String);

fn fault(cause: impl ToString) -> SketchError {
    SketchError(cause.to_string())
}

#[derive(Deserialize)]
struct Version {
    format: u64,
}

#[derive(Deserialize)]
struct File<'a> {
    size: [u32; 2],
    #[serde(borrow)]
    calls: Vec<&'a RawValue>,
    /// The positions of the calls that are switched off.
    #[serde(default)]
    off: HashSet<usize>,
}

pub fn read(bytes: &[u8]) -> Result<Sketch, SketchError> {
    limits::FILE_BYTES.check(bytes.len()).map_err(fault)?;
    let text = std::str::from_utf8(bytes).map_err(|_| fault(message!("sketch-not-utf8")))?;
    read_text(text.trim_start_matches('\u{feff}'), true)
}

/// For work in progress, which must open whatever its size and even if it names a missing object.
fn read_draft(text: &str) -> Result<Sketch, SketchError> {
    read_text(text, false)
}

fn read_text(text: &str, checks_names: bool) -> Result<Sketch, SketchError> {
    let not_a_sketch = |cause: serde_json::Error| fault(message!("sketch-not-json", cause));
    let Version { format } = serde_json::from_str(text).map_err(not_a_sketch)?;
    if format != FORMAT {
        return Err(fault(message!("sketch-format", format, known = FORMAT)));
    }
    let file: File = serde_json::from_str(text).map_err(not_a_sketch)?;
    limits::CALLS.check(file.calls.len()).map_err(fault)?;
    if !file.size.iter().all(|side| (1..=limits::PICTURE_SIDE.most).contains(&(*side as usize))) {
        return Err(fault(limits::PICTURE_SIDE));
    }

    let at = |position: usize, cause: String| {
        let byte = file.calls[position].get().as_ptr().addr() - text.as_ptr().addr();
        fault(message!(
            "sketch-call",
            position,
            line = 1 + text[..byte].matches('\n').count(),
            cause
        ))
    };
    let mut calls = Vec::with_capacity(file.calls.len());
    for (position, raw) in file.calls.iter().enumerate() {
        let call = read_call(raw).map_err(|cause| at(position, cause))?;
        calls.push(Tagged { on: !file.off.contains(&position), ..call.into() });
    }
    let created: HashSet<_> = calls.iter().filter_map(|tagged| tagged.call.created()).collect();
    for (position, tagged) in calls.iter().enumerate().filter(|_| checks_names) {
        if let Some((kind, name)) =
            tagged.call.objects().find(|(kind, name)| !created.contains(&(*kind, name)))
        {
            let known = calls
                .iter()
                .filter_map(|tagged| tagged.call.created())
                .filter(|(other, _)| *other == kind)
                .map(|(_, name)| &**name);
            return Err(at(position, Unknown::among("object", &name, known).to_string()));
        }
    }
    Ok(Sketch { size: file.size, calls })
}

fn parse<'a, T: Deserialize<'a>>(raw: &'a RawValue) -> Option<T> {
    serde_json::from_str(raw.get()).ok()
}

fn read_call(raw: &RawValue) -> Result<Call, String> {
    let items: Vec<&RawValue> = parse(raw).unwrap_or_default();
    let function: String =
        items.first().and_then(|raw| parse(raw)).ok_or_else(|| message!("sketch-not-a-call"))?;
    let signature = Signature::named(&function).map_err(|unknown| unknown.to_string())?;
    let (function, given) = (&signature.function, items.len() - 1);
    if given != signature.params.len() {
        let names = signature
            .params
            .iter()
            .map(|(name, _)| Param::label(name))
            .collect::<Vec<_>>()
            .join(", ");
        return Err(message!("sketch-argument-count", function, given, names));
    }
    let read = |((name, param), raw): (&(&str, Param), &&RawValue)| {
        read_arg(*param, raw).map_err(|cause| {
            message!("sketch-argument", function, name = Param::label(name), cause)
        })
    };
    let args: Vec<Arg> =
        signature.params.iter().zip(&items[1..]).map(read).collect::<Result<_, _>>()?;
    signature.call(&args).ok_or_else(|| message!("sketch-not-a-call"))
}

/// Reads one argument as it is written in a file.
pub fn parse_arg(param: Param, text: &str) -> Result<Arg, String> {
    read_arg(param, serde_json::from_str(text).map_err(|cause| cause.to_string())?)
}

fn read_arg(param: Param, raw: &RawValue) -> Result<Arg, String> {
    let text = || parse::<String>(raw).map(|text| Arg::Text(text.into()));
    let (arg, expected) = match param {
        Param::Whole => (number(raw, Scalar::Int).map(Arg::Number), "whole"),
        Param::Float => (number(raw, Scalar::Float).map(Arg::Number), "float"),
        Param::Switch => (parse(raw).map(Arg::Switch), "switch"),
        Param::Constant(_) => return constant(raw).map(Arg::Constant),
        Param::Mask => {
            let bits: Vec<&RawValue> = parse(raw).unwrap_or(vec![raw]);
            return bits
                .into_iter()
                .try_fold(0, |mask, bit| Ok(mask | constant(bit)?.0))
                .map(|mask| Arg::Constant(Enum(mask)));
        }
        Param::ObjectOrNull(_) | Param::Location if raw.get() == "null" => (Some(Arg::Null), ""),
        Param::ObjectOrNull(_)
        | Param::Location
        | Param::New(_)
        | Param::Object(_)
        | Param::Input => (text(), "name"),
        Param::Source => (text(), "source"),
        Param::List(scalar) => {
            let numbers = parse::<Vec<&RawValue>>(raw)
                .and_then(|items| items.into_iter().map(|raw| number(raw, scalar)).collect());
            (numbers.map(Arg::List), "list")
        }
        Param::Data => return data(raw).map(Arg::Data),
    };
    arg.ok_or_else(|| unexpected(expected, raw))
}

fn unexpected(expected: &str, raw: &RawValue) -> String {
    let given: String = raw.get().chars().take(40).collect();
    message!("sketch-unexpected", expected = message!(format!("expects-{expected}")), given)
}

fn number(raw: &RawValue, scalar: Scalar) -> Option<f64> {
    let x = match raw.get() {
        "\"NaN\"" => f64::NAN,
        "\"Infinity\"" => f64::INFINITY,
        "\"-Infinity\"" => f64::NEG_INFINITY,
        "true" => 1.0,
        "false" => 0.0,
        digits => digits.parse().ok()?,
    };
    (scalar == Scalar::Float || x.fract() == 0.0).then_some(x)
}

fn constant(raw: &RawValue) -> Result<Enum, String> {
    match (parse::<String>(raw), parse(raw)) {
        (Some(name), _) => Enum::named(&name).map_err(|unknown| unknown.to_string()),
        (_, number) => number.map(Enum).ok_or_else(|| unexpected("constant", raw)),
    }
}

fn data(raw: &RawValue) -> Result<Data, String> {
    if let Some(size) = parse(raw) {
        return Ok(Data::Size(size));
    }
    let object: Option<HashMap<String, &RawValue>> = parse(raw);
    let (key, content) = object
        .filter(|object| object.len() == 1)
        .and_then(|o| o.into_iter().next())
        .ok_or_else(|| unexpected("data", raw))?;
    let element = Unknown::find("element", &key, Element::ALL.iter().map(|element| element.key));
    let element = Element::ALL[element.map_err(|unknown| unknown.to_string())?];
    if element == Element::HEX {
        let mut digits: String = parse(content).ok_or_else(|| unexpected("hex", content))?;
        digits.retain(|c| !c.is_ascii_whitespace());
        return hex::decode(digits)
            .map(|bytes| Data::Array(element, bytes.into()))
            .map_err(|cause| message!("sketch-hex", cause));
    }
    let items: Vec<&RawValue> = parse(content).ok_or_else(|| unexpected("list", content))?;
    let mut bytes = Vec::with_capacity(items.len() * element.kind.type_bytes());
    for (position, item) in items.into_iter().enumerate() {
        let encoded = number(item, Scalar::Float).and_then(|x| element.encode(x));
        let given = || item.get().chars().take(40).collect::<String>();
        bytes.extend(encoded.ok_or_else(|| {
            message!("sketch-element", position, given = given(), key = element.key)
        })?);
    }
    Ok(Data::Array(element, bytes.into()))
}

/// One call a line.
pub fn write(sketch: &Sketch) -> String {
    let [width, height] = sketch.size;
    let mut text = format!(r#"{{"format": {FORMAT}, "size": [{width}, {height}], "#);
    let off: Vec<usize> = (0..sketch.calls.len()).filter(|n| !sketch.calls[*n].on).collect();
    if !off.is_empty() {
        _ = write!(text, r#""off": {off:?}, "#);
    }
    text += r#""calls": ["#;
    for (position, Tagged { call, .. }) in sketch.calls.iter().enumerate() {
        text += if position > 0 { ",\n  " } else { "\n  " };
        text += &write_call(call);
    }
    text + "\n]}\n"
}

pub fn write_call(call: &Call) -> String {
    let mut text = format!("[\"{}\"", call.function());
    for ((_, param), arg) in call.signature().params.iter().zip(call.args()) {
        _ = write!(text, ", {}", write_arg(*param, &arg));
    }
    text + "]"
}

pub fn write_arg(param: Param, arg: &Arg) -> String {
    let list = |items: &mut dyn Iterator<Item = String>| {
        format!("[{}]", items.collect::<Vec<_>>().join(", "))
    };
    let constant = |constant: Enum| {
        constant.name().map_or(constant.0.to_string(), |name| format!("\"{name}\""))
    };
    match arg {
        Arg::Number(x) => write_number(*x, param == Param::Float),
        Arg::Switch(on) => on.to_string(),
        Arg::Constant(mask) if param == Param::Mask => {
            list(&mut mask.bits().into_iter().map(constant))
        }
        Arg::Constant(one) => constant(*one),
        Arg::Text(text) => serde_json::Value::from(&**text).to_string(),
        Arg::Null => "null".to_owned(),
        Arg::List(numbers) => {
            list(&mut numbers.iter().map(|x| write_number(*x, param == Param::List(Scalar::Float))))
        }
        Arg::Data(Data::Size(size)) => size.to_string(),
        Arg::Data(Data::Array(element, bytes)) => {
            // The bits of a NaN may be some other attribute's data, and only hex keeps them.
            let has_nan = || *element == Element::F32 && element.numbers(bytes).any(f64::is_nan);
            if *element == Element::HEX || bytes.len() > MOST_BYTES_AS_NUMBERS || has_nan() {
                return format!(r#"{{"hex": "{}"}}"#, hex::encode(bytes));
            }
            let numbers = list(
                &mut element.numbers(bytes).map(|x| write_number(x, *element == Element::F32)),
            );
            format!(r#"{{"{}": {numbers}}}"#, element.key)
        }
    }
}

/// The shortest text that reads back the same. JSON has no NaN or infinity, so those are strings.
pub fn write_number(x: f64, is_f32: bool) -> String {
    let text = if is_f32 { format!("{:?}", x as f32) } else { format!("{x:?}") };
    match text.as_str() {
        "NaN" | "inf" | "-inf" => format!("\"{}\"", text.replace("inf", "Infinity")),
        _ => text.strip_suffix(".0").unwrap_or(&text).to_owned(),
    }
}

/// Inside other JSON, a sketch is written just as its own file is.
impl Serialize for Sketch {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RawValue::from_string(write(self)).map_err(ser::Error::custom)?.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Sketch {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_draft(<&RawValue>::deserialize(deserializer)?.get()).map_err(de::Error::custom)
    }
}

impl Serialize for Call {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RawValue::from_string(write_call(self)).map_err(ser::Error::custom)?.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Call {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_call(<&RawValue>::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

/// A site ships an object's buffers as the kind of element, a space, and hex.
impl Serialize for Data {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Data::Array(element, bytes) = self else { return Err(ser::Error::custom("no bytes")) };
        serializer.serialize_str(&format!("{} {}", element.key, hex::encode(bytes)))
    }
}

impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (key, digits) = <&str>::deserialize(deserializer)?.split_once(' ').unwrap_or_default();
        let element = Element::ALL.into_iter().find(|element| element.key == key);
        let bytes = hex::decode(digits).map_err(de::Error::custom)?;
        Ok(Data::Array(element.unwrap_or(Element::HEX), bytes.into()))
    }
}
