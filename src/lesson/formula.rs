//! LaTeX with holes for live values.
//!
//! An author writes `\tint{fov}{f} = @projection.22`: `\tint` colours its second argument as the
//! quantity named in its first, and `@name` is replaced by a value from the scene.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use crate::math::digits;
use crate::scene::Hue;
use crate::scene::live::{Amount, Live, Values};
use crate::words::Unknown;

/// `@name`, `@name:4` (that many decimals) or `@name:column` (a vector, upright).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quote {
    pub name: String,
    decimals: Option<usize>,
    column: bool,
}

impl Quote {
    pub fn of(name: &str) -> Quote {
        Quote { name: name.to_owned(), decimals: None, column: false }
    }

    /// Splits `text` at its first quote, into what is before it, the quote, and what is after.
    pub fn split(text: &str) -> Option<(&str, Quote, &str)> {
        let starts_word = |at: usize| text[at + 1..].starts_with(|c: char| c.is_ascii_lowercase());
        let inside_word = |at: usize| text[..at].ends_with(|c: char| c.is_ascii_alphanumeric());
        let at = text
            .match_indices('@')
            .map(|(at, _)| at)
            .find(|at| starts_word(*at) && !inside_word(*at))?;
        let rest = &text[at + 1..];
        let end = rest.find(|c: char| !(c.is_ascii_alphanumeric() || "_.".contains(c)));
        let name = rest[..end.unwrap_or(rest.len())].trim_end_matches('.');
        let mut quote = Quote::of(name);
        let mut rest = &rest[name.len()..];
        if let Some(after) = rest.strip_prefix(":column") {
            (quote.column, rest) = (true, after);
        } else if let [b':', digit @ b'0'..=b'9', ..] = rest.as_bytes() {
            (quote.decimals, rest) = (Some(usize::from(digit - b'0')), &rest[2..]);
        }
        Some((&text[..at], quote, rest))
    }

    /// Its value as plain text, and its colour.
    pub fn text(&self, values: &Values) -> (String, Hue) {
        let Ok(live) = values.get(&self.name) else { return (self.name.clone(), Hue::Ink) };
        let unit = if live.degrees { "°" } else { "" };
        let number = |x: &f64| digits::typographic(&self.digits(*x, &live)) + unit;
        let list =
            |xs: &[f64]| format!("({})", xs.iter().map(number).collect::<Vec<_>>().join(",\u{a0}"));
        let text = match &live.amount {
            Amount::Number(x) => number(x),
            Amount::Vector(v) => list(v),
            Amount::Matrix(m) => list(m.as_slice()),
        };
        (text, live.hue)
    }

    fn digits(&self, x: f64, live: &Live) -> String {
        match self.decimals {
            Some(decimals) => digits::with_decimals(x, decimals),
            None if live.typed => digits::as_typed(x),
            None => digits::rounded(x),
        }
    }

    fn write(&self, tex: &mut Tex, values: &Values) {
        let Ok(live) = values.get(&self.name) else { return };
        let list = |tex: &mut Tex, xs: &[f64], between| {
            for (n, x) in xs.iter().enumerate() {
                tex.push(if n > 0 { between } else { "" });
                tex.number(&self.digits(*x, &live), live.hue, live.degrees);
            }
        };
        match &live.amount {
            Amount::Number(x) => list(tex, &[*x], ""),
            Amount::Vector(v) if self.column => {
                tex.push(r"\left[\begin{array}{r}");
                list(tex, v, r"\\");
                tex.push(r"\end{array}\right]");
            }
            Amount::Vector(v) => {
                tex.push("(");
                list(tex, v, r",\,");
                tex.push(")");
            }
            Amount::Matrix(m) => {
                tex.push(r"\left[\begin{array}{rrrr}");
                for (n, x) in m.transpose().iter().enumerate() {
                    tex.push(if n == 0 {
                        ""
                    } else if n % 4 == 0 {
                        r"\\"
                    } else {
                        "&"
                    });
                    tex.number(&digits::fitted(*x, 7), live.hue, false);
                }
                tex.push(r"\end{array}\right]");
            }
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Formula(Vec<Piece>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Piece {
    Latex(String),
    Tint(Hue),
    Value(Quote),
}

impl Formula {
    pub fn parse(source: &str) -> Result<Formula, Unknown> {
        let mut pieces = Vec::new();
        for (n, part) in source.split(r"\tint{").enumerate() {
            let mut rest = part;
            if n > 0 {
                let (quantity, after) = part.split_once('}').unwrap_or((part, ""));
                pieces.push(Piece::Tint(Hue::of(quantity)?));
                rest = after;
            }
            while let Some((before, quote, after)) = Quote::split(rest) {
                pieces.extend([Piece::Latex(before.to_owned()), Piece::Value(quote)]);
                rest = after;
            }
            pieces.push(Piece::Latex(rest.to_owned()));
        }
        Ok(Formula(pieces))
    }

    pub fn quotes(&self) -> impl Iterator<Item = &Quote> {
        self.0
            .iter()
            .filter_map(|piece| if let Piece::Value(quote) = piece { Some(quote) } else { None })
    }

    pub fn fill(&self, values: &Values) -> Tex {
        let mut tex = Tex::default();
        for piece in &self.0 {
            match piece {
                Piece::Latex(latex) => tex.push(latex),
                Piece::Tint(hue) => tex.tint(*hue),
                Piece::Value(quote) => quote.write(&mut tex, values),
            }
        }
        tex
    }
}

/// LaTeX with its numbers filled in.
///
/// Digits are all one width, so formulas that differ only in their digits have one layout. The
/// digits are kept apart from the rest, and a drag can then reuse that layout in every frame.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tex {
    /// With 0 for each live digit. Colours are `\tint{HUE}{…}` and numbers `\live{HUE}{…}`.
    shape: String,
    /// Each live number, as it was written.
    numbers: Vec<String>,
}

impl Tex {
    pub fn push(&mut self, latex: &str) {
        self.shape.push_str(latex);
    }

    /// Colours the group that is pushed next.
    pub fn tint(&mut self, hue: Hue) {
        _ = write!(self.shape, r"\tint{{{}}}", hue as usize);
    }

    /// Writes one of the forms that `math::digits` gives, bracketed where a bare minus would misread.
    pub fn number(&mut self, text: &str, hue: Hue, degrees: bool) {
        let operators = ["+", "-", r"\cdot", r"\times", r"\sin", r"\cos", r"\tan"];
        let bracket =
            text.starts_with('-') && operators.iter().any(|o| self.shape.trim_end().ends_with(o));
        self.push(if bracket { "(" } else { "" });
        self.tint(hue);
        self.push("{{");
        match (text, text.split_once('e')) {
            ("NaN", _) => self.push(r"\mathrm{NaN}"),
            ("inf", _) => self.push(r"\infty"),
            ("-inf", _) => self.push(r"-\infty"),
            (_, None) => self.live(text, hue),
            (_, Some((mantissa, exponent))) => {
                self.live(mantissa, hue);
                self.push(r"{\times}10^{");
                self.live(exponent, hue);
                self.push("}");
            }
        }
        self.push(if degrees { r"^\circ}}" } else { "}}" });
        self.push(if bracket { ")" } else { "" });
    }

    fn live(&mut self, text: &str, hue: Hue) {
        let zeros = text.replace(|c: char| c.is_ascii_digit(), "0");
        _ = write!(self.shape, r"\live{{{}}}{{{zeros}}}", hue as usize);
        self.numbers.push(text.to_owned());
    }

    pub fn shape(&self) -> &str {
        &self.shape
    }

    pub fn numbers(&self) -> &[String] {
        &self.numbers
    }

    /// Ordinary LaTeX. `color` gives the command that colours a group; for a live number it is
    /// also told which one that is.
    pub fn latex(&self, color: impl Fn(Hue, Option<usize>) -> String) -> String {
        let mut latex = String::new();
        let mut numbers = self.numbers.iter().enumerate();
        for (n, part) in self.shape.split('\\').enumerate() {
            let command = |name| {
                let (hue, rest) = part.strip_prefix(name)?.split_once('}')?;
                Some((*Hue::ALL.get(hue.parse::<usize>().ok()?)?, rest))
            };
            if let Some((hue, rest)) = command("tint{") {
                latex += &(color(hue, None) + rest);
            } else if let Some((hue, rest)) = command("live{")
                && let Some((_, rest)) = rest.split_once('}')
                && let Some((position, number)) = numbers.next()
            {
                _ = write!(latex, "{}{{{number}}}{rest}", color(hue, Some(position)));
            } else {
                latex += if n > 0 { "\\" } else { "" };
                latex += part;
            }
        }
        latex
    }

    /// Ordinary LaTeX with no colours.
    pub fn plain(&self) -> String {
        self.latex(|_, _| String::new())
    }
}
