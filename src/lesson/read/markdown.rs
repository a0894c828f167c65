//! Reading a lesson's Markdown into its steps. The book's page on lesson files describes the form.

use std::collections::BTreeMap;

use pulldown_cmark::HeadingLevel;

use super::chunks::{self, Chunk};
use super::course::Notes;
use super::source::Source;
use crate::lesson::{Block, Line, Section};

const DERIVATION: &str = "derivation";

#[derive(Default)]
pub(super) struct Document {
    pub part: Option<String>,
    pub title: String,
    /// By their ids, in lower case.
    pub steps: BTreeMap<String, WrittenStep>,
    pub derivation: Vec<Line>,
}

pub(super) struct WrittenStep {
    /// The byte at which its heading starts.
    pub at: usize,
    pub text: Section,
    pub answer: Option<Section>,
    /// An exercise's hints, solution and replies, each with its byte and its id.
    pub parts: Vec<(usize, String, Section)>,
    /// The byte at which each is quoted.
    pub live_values: Vec<usize>,
}

pub(super) fn read(source: &Source, notes: &mut Notes) -> Document {
    let (mut document, mut last_step) = (Document::default(), None);
    for Chunk { at, level, id, section, live_values } in chunks::read(source, notes) {
        let fault = |cause: &str| source.fault(at, cause);
        if level <= HeadingLevel::H2 && !section.blocks.is_empty() {
            fault("Text belongs to a step. Put a heading above it: `### Title {#id}`");
        }
        match (level, id) {
            (HeadingLevel::H1, _) => document.part = Some(section.title),
            (HeadingLevel::H2, _) if !document.title.is_empty() => {
                fault("The lesson has a title already. A step's heading starts with `###`.")
            }
            (HeadingLevel::H2, _) => document.title = section.title,
            (HeadingLevel::H3, None) => {
                fault("A step's heading ends with its id: `{#id}`");
                last_step = None;
            }
            (HeadingLevel::H3, Some(id)) if id == DERIVATION => {
                let form =
                    "Write each line of a derivation as a reason, $$symbols$$ and $$numbers$$.";
                // Blank lines stand in for faulty ones, so that the steps which count them raise no more faults.
                let blank = || vec![Line::default(); section.blocks.len()];
                document.derivation =
                    source.ok(at, lines(&section.blocks).ok_or(form)).unwrap_or_else(blank);
                last_step = None;
            }
            (HeadingLevel::H3, Some(id)) => {
                let step =
                    WrittenStep { at, text: section, answer: None, parts: Vec::new(), live_values };
                if document.steps.insert(id.clone(), step).is_some() {
                    fault("An earlier step has the same id. Change one of them.");
                }
                last_step = Some(id);
            }
            (_, id) => match last_step.as_ref().and_then(|id| document.steps.get_mut(id)) {
                Some(step) if id.is_some() || step.answer.is_none() => {
                    step.live_values.extend(live_values);
                    match id {
                        Some(id) => step.parts.push((at, id, section)),
                        None => step.answer = Some(section),
                    }
                }
                _ => fault(
                    "A `####` heading goes under a step. All but one need an id, such as `{#hint}` or `{#solution}`.",
                ),
            },
        }
    }
    if document.title.is_empty() {
        source.fault(0, "The lesson needs a title: `## Title`");
    }
    document
}

fn lines(blocks: &[Block]) -> Option<Vec<Line>> {
    let line = |blocks: &[Block]| match blocks {
        [Block::Paragraph(reason), Block::Formula(symbols), Block::Formula(numbers)] => {
            Some(Line {
                reason: reason.clone(),
                symbols: symbols.clone(),
                numbers: numbers.clone(),
            })
        }
        _ => None,
    };
    blocks.chunks(3).map(line).collect()
}
