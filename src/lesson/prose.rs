//! A lesson's text, parsed and ready to be drawn by the app or written into the book.

use serde::{Deserialize, Serialize};

use super::{Formula, Quote};
use crate::scene::Hue;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Section {
    pub title: String,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Block {
    Paragraph(Vec<Span>),
    /// What the learner is asked to do.
    Task(Vec<Span>),
    Bullet(Vec<Span>),
    Formula(Formula),
    Code {
        language: String,
        text: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Span {
    pub content: Content,
    #[serde(default, skip_serializing_if = "Style::is_plain")]
    pub style: Style,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Content {
    Text(String),
    Code(String),
    Maths(Formula),
    Value(Quote),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Style {
    pub bold: bool,
    pub italic: bool,
    pub hue: Hue,
    pub action: Option<Action>,
}

impl Style {
    fn is_plain(&self) -> bool {
        *self == Style::default()
    }
}

/// What a click on some words does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// Applies a query to the settings.
    Set(String),
    /// Follows a link to a step.
    Go(String),
    /// Opens a web page.
    Visit(String),
}

/// One line of a derivation.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub reason: Vec<Span>,
    pub symbols: Formula,
    /// The same line with the scene's numbers.
    pub numbers: Formula,
}

impl Block {
    /// Its running text, of which a displayed formula and a listing have none.
    pub fn spans(&self) -> &[Span] {
        match self {
            Block::Paragraph(spans) | Block::Task(spans) | Block::Bullet(spans) => spans,
            Block::Formula(_) | Block::Code { .. } => &[],
        }
    }

    /// The live values in its text and its formulas.
    pub fn quotes(&self) -> impl Iterator<Item = &Quote> {
        quoted(self.spans()).chain(self.formulas().into_iter().flat_map(Formula::quotes))
    }

    /// Its formulas, inline ones included.
    pub fn formulas(&self) -> Vec<&Formula> {
        match self {
            Block::Formula(formula) => vec![formula],
            _ => inline(self.spans()).collect(),
        }
    }
}

impl Line {
    pub fn quotes(&self) -> impl Iterator<Item = &Quote> {
        quoted(&self.reason).chain(self.formulas().flat_map(Formula::quotes))
    }

    pub fn formulas(&self) -> impl Iterator<Item = &Formula> {
        inline(&self.reason).chain([&self.symbols, &self.numbers])
    }
}

fn inline(spans: &[Span]) -> impl Iterator<Item = &Formula> {
    spans.iter().filter_map(|span| {
        if let Content::Maths(formula) = &span.content { Some(formula) } else { None }
    })
}

fn quoted(spans: &[Span]) -> impl Iterator<Item = &Quote> {
    spans.iter().filter_map(|span| {
        if let Content::Value(quote) = &span.content { Some(quote) } else { None }
    })
}
