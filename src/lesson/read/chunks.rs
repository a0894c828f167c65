//! Markdown's stream of events, gathered into headings with the blocks that follow each.

use std::mem::take;

use pulldown_cmark::utils::TextMergeWithOffset;
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::course::Notes;
use super::latex;
use super::source::Source;
use crate::lesson::{Action, Block, Content, Formula, Quote, Section, Span, Style};
use crate::scene::live::Values;
use crate::scene::{Hue, SETTINGS, Scene, Settings, Shape};

/// What is left in the text by markup that did not work, and how one writes it on purpose.
const FAILED_MARKUP: [(&str, &str, &str); 4] = [
    ("](?", r"\]", "This link is not read as one. Take the spaces out of its round brackets."),
    ("**", r"\*", "These `**` make nothing bold. Put spaces outside them, and none inside."),
    ("$$", r"\$", UNCLOSED_MATHS),
    (r"$\", r"\$", UNCLOSED_MATHS),
];
const UNCLOSED_MATHS: &str =
    "This LaTeX is never closed. Match its braces, and put no space just inside a `$`.";

pub(super) struct Chunk {
    pub at: usize,
    pub level: HeadingLevel,
    /// In lower case.
    pub id: Option<String>,
    pub section: Section,
    /// The byte at which each is quoted.
    pub live_values: Vec<usize>,
}

struct Reader<'a> {
    source: &'a Source,
    notes: &'a mut Notes,
    /// Any scene will do for checking that a value exists.
    sample: Values<'a>,
    /// The byte at which the event that is being read starts.
    at: usize,
    chunks: Vec<Chunk>,
    spans: Vec<Span>,
    style: Style,
    /// What the spans will become.
    container: fn(Vec<Span>) -> Block,
    code_language: Option<String>,
    is_in_comment: bool,
}

pub(super) fn read(source: &Source, notes: &mut Notes) -> Vec<Chunk> {
    let scene = Scene::sample();
    let (at, chunks, spans, style, code_language, is_in_comment) = Default::default();
    let (sample, container) = (Values::new(&scene, Shape::P), Block::Paragraph);
    let mut reader = Reader {
        source,
        notes,
        sample,
        at,
        chunks,
        spans,
        style,
        container,
        code_language,
        is_in_comment,
    };
    let options = Options::ENABLE_MATH
        | Options::ENABLE_SMART_PUNCTUATION
        | Options::ENABLE_HEADING_ATTRIBUTES
        | Options::ENABLE_TABLES;
    let mut refused_until = 0;
    for (event, bytes) in
        TextMergeWithOffset::new(Parser::new_ext(&source.text, options).into_offset_iter())
    {
        // The end of something has the place of its start.
        let at = if let Event::End(_) = event { bytes.end.saturating_sub(1) } else { bytes.start };
        reader.at = at;
        if at >= refused_until && source.ok(at, reader.take_in(event)).is_none() {
            refused_until = bytes.end;
        }
    }
    reader.chunks
}

impl Reader<'_> {
    /// After an error, the whole of the thing that was refused is passed over.
    fn take_in(&mut self, event: Event) -> Result<(), &'static str> {
        match event {
            Event::Start(Tag::Heading { level, id, .. }) => {
                let (id, section) = (id.map(|id| id.to_lowercase()), Section::default());
                self.chunks.push(Chunk {
                    at: self.at,
                    level,
                    id,
                    section,
                    live_values: Vec::new(),
                });
            }
            Event::End(TagEnd::Heading(_)) => {
                for span in take(&mut self.spans) {
                    let (Content::Text(text) | Content::Code(text)) = span.content else {
                        return Err(
                            "A heading cannot hold maths or live values. Move them below it.",
                        );
                    };
                    self.chunks
                        .last_mut()
                        .into_iter()
                        .for_each(|chunk| chunk.section.title += &text);
                }
            }
            Event::Start(Tag::BlockQuote(_)) => self.container = Block::Task,
            Event::Start(Tag::List(None)) if self.spans.is_empty() => {
                self.container = Block::Bullet
            }
            Event::End(TagEnd::BlockQuote(_) | TagEnd::List(_)) => {
                self.container = Block::Paragraph
            }
            Event::Start(Tag::Paragraph | Tag::Item | Tag::HtmlBlock)
            | Event::End(TagEnd::HtmlBlock) => {}
            Event::End(TagEnd::Paragraph | TagEnd::Item) => self.finish_spans(),
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) => {
                self.finish_spans();
                self.code_language = Some(language.to_string());
            }
            Event::End(TagEnd::CodeBlock) => self.code_language = None,
            Event::Start(Tag::Strong) => self.style.bold = true,
            Event::End(TagEnd::Strong) => self.style.bold = false,
            Event::Start(Tag::Emphasis) => self.style.italic = true,
            Event::End(TagEnd::Emphasis) => self.style.italic = false,
            Event::Start(Tag::Link { dest_url, .. }) => self.start_link(&dest_url),
            Event::End(TagEnd::Link) => (self.style.hue, self.style.action) = (Hue::Ink, None),
            Event::Text(text) => self.text(&text),
            // Chinese has no spaces, even where its author started a new line.
            Event::SoftBreak | Event::HardBreak if self.ends_in_chinese() => {}
            Event::SoftBreak | Event::HardBreak => self.words(" "),
            Event::Code(code) => {
                self.note_words(&code);
                let hue = SETTINGS
                    .iter()
                    .find(|setting| setting.key == &*code)
                    .map(|setting| setting.hue);
                let style = Style { hue: hue.unwrap_or(self.style.hue), ..self.style.clone() };
                self.spans.push(Span { content: Content::Code(code.to_string()), style });
            }
            Event::InlineMath(latex) => self
                .formula(&latex)
                .into_iter()
                .for_each(|formula| self.span(Content::Maths(formula))),
            Event::DisplayMath(latex) => {
                self.finish_spans();
                let formula = self.formula(&latex).unwrap_or_default();
                self.block(Block::Formula(formula));
            }
            Event::Html(html) | Event::InlineHtml(html)
                if self.is_in_comment || html.trim_start().starts_with("<!--") =>
            {
                self.is_in_comment = !html.contains("-->");
                if html.rsplit_once("-->").is_some_and(|(_, after)| !after.trim().is_empty()) {
                    return Err("Text after a comment would be lost. Start a new line for it.");
                }
            }
            Event::Html(_) | Event::InlineHtml(_) => {
                return Err("A lesson cannot hold HTML. For the sign itself, write `\\<`.");
            }
            _ => {
                return Err(
                    "A lesson's text can hold only paragraphs, > tasks, - bullets, ``` code, maths, \
                            bold, italic and links. Write this as one of those.",
                );
            }
        }
        Ok(())
    }

    fn block(&mut self, block: Block) {
        match self.chunks.last_mut() {
            Some(chunk) => chunk.section.blocks.push(block),
            None => self.source.fault(self.at, "The text must start with a heading: `## Title`"),
        }
    }

    fn span(&mut self, content: Content) {
        self.spans.push(Span { content, style: self.style.clone() });
    }

    fn finish_spans(&mut self) {
        let is_gap = |span: &Span| matches!(&span.content, Content::Text(t) if t.trim().is_empty());
        let mut spans: Vec<Span> = take(&mut self.spans).into_iter().skip_while(is_gap).collect();
        spans.pop_if(|span| is_gap(span));
        if !spans.is_empty() {
            self.block((self.container)(spans));
        }
    }

    fn text(&mut self, mut text: &str) {
        self.note_words(text);
        if let Some(language) = self.code_language.clone() {
            return self.block(Block::Code { language, text: text.trim_end().to_owned() });
        }
        if text.starts_with('#')
            && self.spans.is_empty()
            && self.source.text[self.at..].starts_with('#')
        {
            self.source.fault(self.at, "For a heading, put an ordinary space after the `#`. For the sign itself, write `\\#`.");
        }
        for (marks, escape, cause) in FAILED_MARKUP {
            let line = || self.source.text[self.at..].lines().next().unwrap_or_default();
            if text.contains(marks) && !line().contains(escape) {
                self.source.fault(self.at, cause);
            }
        }
        while let Some((before, quote, after)) = Quote::split(text) {
            self.check(&quote);
            self.words(before);
            self.span(Content::Value(quote));
            text = after;
        }
        self.words(text);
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

    fn ends_in_chinese(&self) -> bool {
        let is_chinese = |c: char| {
            ('\u{3000}'..='\u{9fff}').contains(&c) || ('\u{ff00}'..='\u{ff60}').contains(&c)
        };
        matches!(self.spans.last(), Some(Span { content: Content::Text(text), .. }) if text.ends_with(is_chinese))
    }

    fn note_words(&mut self, words: &str) {
        self.notes
            .words
            .extend((!words.is_ascii()).then(|| (self.source.at(self.at), words.to_owned())));
    }

    fn check(&mut self, quote: &Quote) {
        self.source.ok(self.at, self.sample.check(&quote.name));
        self.chunks.last_mut().into_iter().for_each(|chunk| chunk.live_values.push(self.at));
    }

    fn start_link(&mut self, destination: &str) {
        let fault = |cause: String| self.source.fault(self.at, cause);
        let scheme = destination.split_once("://").filter(|(_, rest)| !rest.is_empty());
        match destination.split_at_checked(1).unwrap_or_default() {
            ("@", quantity) => {
                self.style.hue = self.source.ok(self.at, Hue::of(quantity)).unwrap_or_default()
            }
            ("?", query) => {
                Settings::default()
                    .apply_query(query)
                    .iter()
                    .for_each(|error| fault(error.to_string()));
                self.style.action = Some(Action::Set(query.to_owned()));
            }
            ("#", link) => {
                self.notes.links.push((self.source.at(self.at), link.to_owned()));
                self.style.action = Some(Action::Go(link.to_owned()));
            }
            _ if scheme.is_some_and(|(scheme, _)| {
                ["http", "https"].contains(&&*scheme.to_lowercase())
            }) =>
            {
                self.style.action = Some(Action::Visit(destination.to_owned()))
            }
            _ => fault(format!(
                "“{destination}” leads nowhere. Link to `?KEY=VALUE`, `@KEY`, `#LESSON/STEP` or `https://…`."
            )),
        }
    }

    fn formula(&mut self, latex: &str) -> Option<Formula> {
        let formula = latex::vet(latex)
            .and_then(|()| Formula::parse(latex.trim()).map_err(|unknown| unknown.to_string()));
        let formula = self.source.ok(self.at, formula)?;
        formula.quotes().for_each(|quote| self.check(quote));
        self.notes.formulas.push((self.source.at(self.at), formula.clone()));
        Some(formula)
    }
}
