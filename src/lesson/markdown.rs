//! Reading a lesson's Markdown. The book's page on lesson files describes the form.

use std::collections::BTreeMap;
use std::mem::take;

use pulldown_cmark::utils::TextMergeWithOffset;
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::files::Source;
use super::{Block, Content, Formula, LessonError, Line, Quote, Section, Span, Style};
use crate::math::Vec2;
use crate::scene::live::Values;
use crate::scene::{Hue, Scene, Settings, Shape};

const DERIVATION: &str = "derivation";

#[derive(Default)]
pub(super) struct Document {
    pub part: Option<String>,
    pub title: String,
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
}

/// A heading, and what follows it up to the next.
struct Chunk {
    at: usize,
    level: HeadingLevel,
    id: Option<String>,
    section: Section,
}

pub(super) fn read(source: &Source) -> Result<Document, LessonError> {
    let scene = Scene::new(&[Shape::P], &Settings::default(), Vec2::new(800.0, 600.0));
    let mut reader = Reader::new(Values::new(&scene, Shape::P));
    let options = Options::ENABLE_MATH
        | Options::ENABLE_SMART_PUNCTUATION
        | Options::ENABLE_HEADING_ATTRIBUTES;
    let events = Parser::new_ext(&source.text, options).into_offset_iter();
    for (event, bytes) in TextMergeWithOffset::new(events) {
        reader.take_in(event, bytes.start).map_err(|cause| source.fault(bytes.start, cause))?;
    }

    let mut document = Document::default();
    let mut last_step = None;
    for Chunk { at, level, id, section } in reader.chunks {
        let fault = |cause: &str| Err(source.fault(at, cause));
        match (level, id) {
            (HeadingLevel::H1 | HeadingLevel::H2, _) if !section.blocks.is_empty() => {
                return fault("text belongs under a step's heading: `### Title {#id}`");
            }
            (HeadingLevel::H1, _) => document.part = Some(section.title),
            (HeadingLevel::H2, _) => document.title = section.title,
            (HeadingLevel::H3, None) => return fault("a step's heading ends with its id: `{#id}`"),
            (HeadingLevel::H3, Some(id)) if id == DERIVATION => {
                let form = "each line of a derivation is a reason, $$symbols$$ and $$numbers$$";
                let Some(lines) = lines(&section.blocks) else { return fault(form) };
                (document.derivation, last_step) = (lines, None);
            }
            (HeadingLevel::H3, Some(id)) => {
                let step = WrittenStep { at, text: section, answer: None, parts: Vec::new() };
                if document.steps.insert(id.clone(), step).is_some() {
                    return fault("an earlier step has the same id");
                }
                last_step = Some(id);
            }
            (_, id) => match (last_step.as_ref().and_then(|id| document.steps.get_mut(id)), id) {
                (Some(step), Some(id)) => step.parts.push((at, id, section)),
                (Some(step), None) if step.answer.is_none() => step.answer = Some(section),
                _ => return fault("a step can have one `####` heading, for its answer"),
            },
        }
    }
    if document.title.is_empty() {
        return Err(source.fault(0, "the lesson needs a title: `## Title`"));
    }
    Ok(document)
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

/// Turns Markdown's stream of events into chunks.
struct Reader<'a> {
    /// Any scene will do for checking that a value exists.
    sample: Values<'a>,
    chunks: Vec<Chunk>,
    spans: Vec<Span>,
    style: Style,
    /// What the spans will become.
    container: fn(Vec<Span>) -> Block,
    code_language: Option<String>,
}

impl<'a> Reader<'a> {
    fn new(sample: Values<'a>) -> Self {
        let (chunks, spans, style, code_language) = Default::default();
        Reader { sample, chunks, spans, style, container: Block::Paragraph, code_language }
    }

    fn take_in(&mut self, event: Event, at: usize) -> Result<(), String> {
        match event {
            Event::Start(Tag::Heading { level, id, .. }) => {
                let id = id.map(|id| id.to_string());
                self.chunks.push(Chunk { at, level, id, section: Section::default() });
            }
            Event::End(TagEnd::Heading(_)) => {
                for span in take(&mut self.spans) {
                    let (Content::Text(text) | Content::Code(text)) = span.content else {
                        return Err("a heading cannot hold maths or live values".to_owned());
                    };
                    self.section()?.title += &text;
                }
            }
            Event::Start(Tag::BlockQuote(_)) => self.container = Block::Task,
            Event::Start(Tag::List(None)) if self.spans.is_empty() => {
                self.container = Block::Bullet
            }
            Event::End(TagEnd::BlockQuote(_) | TagEnd::List(_)) => {
                self.container = Block::Paragraph
            }
            Event::Start(Tag::Paragraph | Tag::Item) => {}
            Event::End(TagEnd::Paragraph | TagEnd::Item) => self.finish_spans()?,
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) => {
                self.code_language = Some(language.to_string());
            }
            Event::End(TagEnd::CodeBlock) => self.code_language = None,
            Event::Start(Tag::Strong) => self.style.bold = true,
            Event::End(TagEnd::Strong) => self.style.bold = false,
            Event::Start(Tag::Emphasis) => self.style.italic = true,
            Event::End(TagEnd::Emphasis) => self.style.italic = false,
            Event::Start(Tag::Link { dest_url, .. }) => self.start_link(&dest_url)?,
            Event::End(TagEnd::Link) => (self.style.hue, self.style.action) = (Hue::Ink, None),
            Event::Text(text) => self.text(&text)?,
            Event::SoftBreak | Event::HardBreak => self.text(" ")?,
            Event::Code(code) => {
                let hue = crate::scene::SETTINGS.iter().find(|s| s.key == &*code).map(|s| s.hue);
                let style = Style { hue: hue.unwrap_or(self.style.hue), ..self.style.clone() };
                self.spans.push(Span { content: Content::Code(code.to_string()), style });
            }
            Event::InlineMath(latex) => self.span(Content::Maths(self.formula(&latex)?)),
            Event::DisplayMath(latex) => {
                self.finish_spans()?;
                let formula = self.formula(&latex)?;
                self.section()?.blocks.push(Block::Formula(formula));
            }
            Event::Start(Tag::HtmlBlock) | Event::End(TagEnd::HtmlBlock) => {}
            Event::Html(html) | Event::InlineHtml(html) if html.starts_with("<!--") => {}
            _ => {
                let allowed =
                    "paragraphs, > tasks, - bullets, ``` code, maths, bold, italic and links";
                return Err(format!("a lesson's text can hold only {allowed}"));
            }
        }
        Ok(())
    }

    fn section(&mut self) -> Result<&mut Section, String> {
        let chunk = self.chunks.last_mut().ok_or("the text must start with a heading")?;
        Ok(&mut chunk.section)
    }

    fn span(&mut self, content: Content) {
        self.spans.push(Span { content, style: self.style.clone() });
    }

    fn finish_spans(&mut self) -> Result<(), String> {
        let is_gap = |span: &Span| matches!(&span.content, Content::Text(t) if t.trim().is_empty());
        let mut spans: Vec<Span> = take(&mut self.spans).into_iter().skip_while(is_gap).collect();
        spans.pop_if(|span| is_gap(span));
        if !spans.is_empty() {
            let block = (self.container)(spans);
            self.section()?.blocks.push(block);
        }
        Ok(())
    }

    fn text(&mut self, mut text: &str) -> Result<(), String> {
        if let Some(language) = self.code_language.clone() {
            self.section()?.blocks.push(Block::Code { language, text: text.trim_end().to_owned() });
            return Ok(());
        }
        while let Some((before, quote, after)) = Quote::split(text) {
            self.sample.get(&quote.name).map_err(|unknown| unknown.to_string())?;
            self.words(before);
            self.span(Content::Value(quote));
            text = after;
        }
        self.words(text);
        Ok(())
    }

    /// Joins the words to the last span where it can, so that a link is one span across lines.
    fn words(&mut self, words: &str) {
        match self.spans.last_mut() {
            _ if words.is_empty() => {}
            Some(Span { content: Content::Text(text), style }) if *style == self.style => {
                *text += words
            }
            _ => self.span(Content::Text(words.to_owned())),
        }
    }

    fn start_link(&mut self, destination: &str) -> Result<(), String> {
        if let Some(quantity) = destination.strip_prefix('@') {
            self.style.hue = Hue::of(quantity).map_err(|unknown| unknown.to_string())?;
        } else if let Some(query) = destination.strip_prefix('?') {
            if let Some(error) = Settings::default().apply_query(query).first() {
                return Err(error.to_string());
            }
            self.style.action = Some(query.to_owned());
        } else {
            return Err(format!("a link leads to `?KEY=VALUE` or `@KEY`, not to `{destination}`"));
        }
        Ok(())
    }

    fn formula(&self, latex: &str) -> Result<Formula, String> {
        let formula = Formula::parse(latex.trim()).map_err(|unknown| unknown.to_string())?;
        for quote in formula.quotes() {
            self.sample.get(&quote.name).map_err(|unknown| unknown.to_string())?;
        }
        Ok(formula)
    }
}
