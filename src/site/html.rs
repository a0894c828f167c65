//! A step's text as HTML. Whatever the author wrote is escaped.

use crate::lesson::{Action, Block, Content, Course, Line, Link, Place, Span, Tex};
use crate::math::Vec2;
use crate::scene::live::Values;
use crate::scene::{GivenFor, Hue, Scene, Settings};
use crate::text::Palette;
use crate::words::Locale;
use anyhow::Result;
use html_escape::encode_double_quoted_attribute as attribute;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use super::maths;

pub struct Writer<'a> {
    pub course: &'a Course,
    pub place: Place,
    /// Of the scene in the step's figure, which the numbers are worked out for.
    pub size: Vec2,
    /// A query for the settings that the formulas take for granted.
    pub assumes: String,
    /// The way from the page to the app.
    pub app: &'a str,
    pub maths: fn(&Tex, bool) -> Result<String>,
}

impl Writer<'_> {
    fn with_values<T>(&self, work: impl FnOnce(&Values) -> T) -> T {
        let step = self.course.step(self.place);
        let settings = Settings { given_for: GivenFor::None, ..step.with(&self.assumes) };
        let scene = Scene::new(&step.setup, &settings, self.size);
        work(&Values::new(&scene, step.setup.shapes[0]))
    }

    /// The link to this step in the app, with a query applied.
    pub fn live(&self, query: &str) -> String {
        let mut link = Link::to(self.course, self.place);
        link.settings.apply_query(query);
        self.address(&link)
    }

    fn address(&self, link: &Link) -> String {
        let mut address = format!("{}#{}", self.app, link.text(self.course));
        if self.course.locale != Locale::English {
            address += &format!(
                "{}lang={}",
                if address.contains('?') { '&' } else { '?' },
                self.course.locale.tag()
            );
        }
        attribute(&address).into_owned()
    }

    /// All on one line, so that Markdown around it leaves it alone.
    pub fn blocks(&self, blocks: &[Block]) -> Result<String> {
        let block = |block: &Block| {
            Ok(match block {
                Block::Paragraph(spans) => format!("<p>{}</p>", self.spans(spans)?),
                Block::Task(spans) => format!(r#"<p class="task">{}</p>"#, self.spans(spans)?),
                Block::Bullet(spans) => format!("<ul><li>{}</li></ul>", self.spans(spans)?),
                Block::Formula(formula) => {
                    format!(
                        r#"<p class="formula">{}</p>"#,
                        (self.maths)(&self.with_values(|v| formula.fill(v)), true)?
                    )
                }
                Block::Code { language, text: code } => {
                    let (language, code) = (attribute(language), text(code));
                    format!(r#"<pre><code class="language-{language}">{code}</code></pre>"#)
                }
            })
        };
        Ok(blocks.iter().map(block).collect::<Result<String>>()?.replace("</ul><ul>", ""))
    }

    pub fn derivation(&self, lines: &[Line]) -> Result<String> {
        let line = |line: &Line| {
            let [symbols, numbers] = [&line.symbols, &line.numbers]
                .map(|f| (self.maths)(&self.with_values(|v| f.fill(v)), true));
            Ok(format!(
                r#"<li><p>{}</p><p class="formula">{}{}</p></li>"#,
                self.spans(&line.reason)?,
                symbols?,
                numbers?
            ))
        };
        Ok(format!("<ol>{}</ol>", lines.iter().map(line).collect::<Result<String>>()?))
    }

    fn spans(&self, spans: &[Span]) -> Result<String> {
        let span = |Span { content, style }: &Span| {
            let (mut html, hue) = match content {
                Content::Text(words) => (text(words), style.hue),
                Content::Code(code) => (format!("<code>{}</code>", text(code)), style.hue),
                Content::Maths(formula) => {
                    ((self.maths)(&self.with_values(|v| formula.fill(v)), false)?, Hue::Ink)
                }
                Content::Value(quote) => self.with_values(|values| quote.text(values)),
            };
            let mut wrap = |wanted: bool, tag: &str, attributes: String| {
                if wanted {
                    html = format!("<{tag}{attributes}>{html}</{tag}>");
                }
            };
            wrap(style.bold, "strong", String::new());
            wrap(style.italic, "em", String::new());
            wrap(hue != Hue::Ink, "span", format!(r#" class="{}""#, maths::class(hue)));
            let address = style.action.as_ref().map(|action| match action {
                Action::Set(query) => self.live(query),
                Action::Go(link) => self.address(&Link::parse(self.course, link).0),
                Action::Visit(address) => attribute(address).into_owned(),
            });
            address
                .into_iter()
                .for_each(|address| wrap(true, "a", format!(r#" href="{address}""#)));
            Ok(html)
        };
        spans.iter().map(span).collect()
    }
}

/// Nothing in it can be taken for markup, for a new block of Markdown, or for mdBook's `{{#…}}`.
pub fn text(words: &str) -> String {
    html_escape::encode_text(words).replace('\n', "&#10;").replace('{', "&#123;")
}

pub fn icon() -> String {
    const IN_A_LINK: &AsciiSet = &CONTROLS.add(b'"').add(b'#').add(b'<').add(b'>');
    let svg = utf8_percent_encode(include_str!("../../assets/icon.svg").trim(), IN_A_LINK);
    format!(r#"<link rel="icon" href="data:image/svg+xml,{svg}">"#)
}

/// The app's colours, light or dark as the system is.
pub fn theme() -> String {
    let (light, dark) = (colors(&Palette::LIGHT), colors(&Palette::DARK));
    format!(
        ":root{{{light}}}@media screen and (prefers-color-scheme:dark){{:root{{{dark}}}}}{}\n",
        hue_classes()
    )
}

/// The same, as mdBook's theme is.
pub fn book_theme() -> String {
    let (light, dark) = (colors(&Palette::LIGHT), colors(&Palette::DARK));
    format!(":root{{{light}}}@media screen{{.navy,.coal,.ayu{{{dark}}}}}{}\n", hue_classes())
}

fn colors(palette: &Palette) -> String {
    let named = [
        ("page", palette.page),
        ("stage", palette.stage),
        ("card", palette.card),
        ("rule", palette.rule),
        ("dim", palette.dim),
        ("link", palette.link),
    ];
    let named = named.map(|(name, color)| (name.to_owned(), color));
    let all = named.into_iter().chain(Hue::ALL.map(|hue| (maths::class(hue), palette.hue(hue))));
    all.map(|(name, color)| format!("--{name}:{};", &color.to_hex()[..7])).collect()
}

fn hue_classes() -> String {
    Hue::ALL[1..]
        .iter()
        .map(|hue| format!(".{0}{{color:var(--{0})}}", maths::class(*hue)))
        .collect()
}
