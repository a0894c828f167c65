//! A list of numbers as it is being typed.
//!
//! Only what is in the call is stored. So a list is taken as far as it goes, with numbers written
//! as JavaScript or GLSL would have them, and one slip does not cost the numbers after it.

use crate::gl::Param;
use crate::math::digits;

/// What a sketch file would have for this text. A word that is no number becomes NaN.
pub fn as_json(param: Param, text: &str) -> String {
    let (head, list) = match text.split_once('[') {
        Some(parts) => parts,
        None if param == Param::Data => return text.to_owned(), // a size, or hex
        None => ("", text),
    };
    let written = |word| match number(word) {
        Some(x) => digits::exact(x),
        None if is_named(word) => format!("\"{word}\""),
        None => "\"NaN\"".to_owned(),
    };
    let numbers = Vec::from_iter(words(list).map(written)).join(",");
    if head.contains('{') { format!("{head}[{numbers}]}}") } else { format!("[{numbers}]") }
}

pub fn first_non_number(text: &str) -> Option<&str> {
    let list = text.split_once('[').map_or(text, |(_, list)| list);
    let is_hex = text.contains("\"hex\"");
    words(list).find(|word| !is_hex && number(word).is_none() && !is_named(word))
}

fn words(list: &str) -> impl Iterator<Item = &str> {
    list.split(|c: char| c.is_whitespace() || ",;[]()}\"".contains(c))
        .filter(|word| !word.is_empty())
}

fn number(word: &str) -> Option<f64> {
    digits::parse(word.trim_end_matches('f'))
}

fn is_named(word: &str) -> bool {
    matches!(word, "NaN" | "Infinity" | "-Infinity")
}
