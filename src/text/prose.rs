//! A lesson's blocks as egui widgets: paragraphs with inline maths, formulas, code and tasks.

use std::ops::Range;

use egui::text::{LayoutJob, TextFormat};
use egui::{Align, Color32, CursorIcon, Frame, Galley, Margin, Rect, Role, Sense, Stroke, Ui};
use egui::{WidgetInfo, pos2, vec2};

use super::{Palette, Typeset, Typesetter, fonts};
use crate::lesson::{Action, Block, Content, Span, Tex};
use crate::scene::Hue;
use crate::scene::live::Values;

/// Computer Modern is small for its size, so maths is set larger than the text around it.
const MATHS_SCALE: f32 = 1.15;
/// A formula that is too wide shrinks as far as this size, and then scrolls.
const SMALLEST_EM: f32 = 12.0;
/// Two of this letter, invisible and spaced apart, keep a formula's place in a line of text.
const PLACEHOLDER: &str = "i";

/// In Chinese these must not end a line.
const OPENING_MARKS: [char; 7] = ['（', '「', '『', '《', '〈', '【', '“'];

pub struct Prose<'a> {
    pub typesetter: &'a mut Typesetter,
    pub values: &'a Values<'a>,
    pub size: f32,
    pub clicked: Option<Action>,
}

impl Prose<'_> {
    pub fn blocks(&mut self, ui: &mut Ui, blocks: &[Block]) {
        let palette = Palette::of(ui);
        let card =
            Frame::new().fill(palette.card).corner_radius(6).inner_margin(Margin::symmetric(10, 9));
        let indented = Frame::new().inner_margin(Margin { left: 15, ..Margin::ZERO });
        ui.spacing_mut().item_spacing.y = 10.0;
        let mut task_top = None;
        for block in blocks {
            // Tasks in a row share one bar.
            task_top = task_top.filter(|_| matches!(block, Block::Task(_)));
            match block {
                Block::Paragraph(spans) => self.paragraph(ui, spans, palette.ink()),
                Block::Task(spans) => {
                    let rect = indented
                        .show(ui, |ui| self.paragraph(ui, spans, palette.ink()))
                        .response
                        .rect;
                    let bar = rect
                        .with_max_x(rect.left() + 3.0)
                        .with_min_y(*task_top.get_or_insert(rect.top()));
                    ui.painter().rect_filled(bar, 1.5, palette.hue(Hue::Green));
                }
                Block::Bullet(spans) => {
                    ui.add_space(-5.0);
                    let rect = indented
                        .show(ui, |ui| self.paragraph(ui, spans, palette.ink()))
                        .response
                        .rect;
                    ui.painter().circle_filled(
                        rect.min + vec2(5.0, self.size * 0.68),
                        2.0,
                        palette.dim,
                    );
                }
                Block::Formula(formula) => {
                    let (tex, em) = (formula.fill(self.values), (self.size * MATHS_SCALE).round());
                    card.show(ui, |ui| fitted_formula(ui, self.typesetter, tex, em));
                }
                Block::Code { text, .. } => _ = card.show(ui, |ui| code(ui, text, self.size - 2.5)),
            }
        }
    }

    pub fn paragraph(&mut self, ui: &mut Ui, spans: &[Span], ink: Color32) {
        let palette = Palette::of(ui);
        let em = (self.size * MATHS_SCALE).round();
        let mut job = LayoutJob::default();
        job.wrap.max_width = ui.available_width();
        let mut formulas: Vec<(usize, Typeset)> = Vec::new();
        let mut links: Vec<(Range<usize>, String, &Action)> = Vec::new();
        let mut length = 0;
        for Span { content, style } in spans {
            let color = |hue| match hue {
                _ if style.action.is_some() => palette.link,
                Hue::Ink if style.bold => palette.strong,
                Hue::Ink => ink,
                hue => palette.hue(hue),
            };
            let face = if style.bold {
                fonts::bold
            } else if style.italic {
                fonts::italic
            } else {
                fonts::text
            };
            let mut format = TextFormat {
                line_height: Some((self.size * 1.48).round()),
                valign: Align::TOP,
                ..TextFormat::simple(face(self.size), color(style.hue))
            };
            let text = match content {
                Content::Text(text) => text.clone(),
                Content::Code(code) => {
                    format.font_id = fonts::code(self.size * 0.95); // the same ascent as the text
                    code.replace(' ', "\u{a0}")
                }
                Content::Value(quote) => {
                    let (text, hue) = quote.text(self.values);
                    format.color = color(hue);
                    text
                }
                Content::Maths(formula) => {
                    let formula = self.typesetter.inline(formula.fill(self.values));
                    let letter = ui.fonts_mut(|fonts| fonts.glyph_width(&format.font_id, 'i'));
                    format.color = Color32::TRANSPARENT;
                    job.append(PLACEHOLDER, 0.0, format.clone());
                    job.append(PLACEHOLDER, formula.size(em).x - 2.0 * letter, format);
                    formulas.push((length, formula));
                    length += 2;
                    continue;
                }
            };
            let start = length;
            length += append(&mut job, &text, format);
            links.extend(style.action.as_ref().map(|action| (start..length, text, action)));
        }

        let galley = ui.painter().layout_job(job);
        let (rect, response) = ui.allocate_exact_size(galley.size(), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken(spans, self.values)));
        ui.painter().galley(rect.min, galley.clone(), ink);
        for (start, formula) in &formulas {
            if let Some(run) = runs(&galley, *start..start + 1).next() {
                let corner = pos2(run.left(), run.bottom() - formula.baseline(em));
                self.typesetter.paint(
                    ui.painter(),
                    palette,
                    formula,
                    corner + rect.min.to_vec2(),
                    em,
                );
            }
        }
        for (characters, text, action) in links {
            for (n, run) in runs(&galley, characters.clone()).enumerate() {
                let id = response.id.with((characters.start, n));
                if link(ui, run.translate(rect.min.to_vec2()), id, &text) {
                    self.clicked = Some(action.clone());
                }
            }
        }
    }
}

/// For each row that the characters are on, their box from the row's top to the baseline.
fn runs(galley: &Galley, characters: Range<usize>) -> impl Iterator<Item = Rect> {
    let mut next = 0;
    galley.rows.iter().filter_map(move |row| {
        let start = next;
        next += row.glyphs.len() + usize::from(row.ends_with_newline);
        let within = characters.start.saturating_sub(start)
            ..characters.end.saturating_sub(start).min(row.glyphs.len());
        let glyphs = row.glyphs.get(within)?;
        let (first, last) = (glyphs.first()?, glyphs.iter().rfind(|glyph| glyph.chr != ' ')?);
        Some(
            Rect::from_x_y_ranges(first.pos.x..=last.max_x(), 0.0..=first.pos.y)
                .translate(row.pos.to_vec2()),
        )
    })
}

/// Gives the number of characters that it took.
fn append(job: &mut LayoutJob, text: &str, format: TextFormat) -> usize {
    let mut count = 0;
    for piece in text.split_inclusive(OPENING_MARKS) {
        job.append(piece, 0.0, format.clone());
        count += piece.chars().count();
        // egui breaks before a Chinese character after anything but ASCII punctuation.
        if piece.ends_with(OPENING_MARKS) {
            job.append(
                ".",
                0.0,
                TextFormat {
                    font_id: fonts::text(0.5),
                    color: Color32::TRANSPARENT,
                    ..format.clone()
                },
            );
            count += 1;
        }
    }
    count
}

/// The text for a screen reader, with each formula's source in its place.
fn spoken(spans: &[Span], values: &Values) -> String {
    let words = |span: &Span| match &span.content {
        Content::Text(text) | Content::Code(text) => text.clone(),
        Content::Value(quote) => quote.text(values).0,
        Content::Maths(formula) => formula.fill(values).plain(),
    };
    spans.iter().map(words).collect()
}

fn link(ui: &Ui, run: Rect, id: egui::Id, text: &str) -> bool {
    let response = ui.interact(run.with_max_y(run.bottom() + 5.0), id, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Link, true, text));
    let color = Palette::of(ui).link;
    let lit = response.hovered() || response.has_focus();
    let stroke =
        if lit { Stroke::new(2.0, color) } else { Stroke::new(1.0, color.gamma_multiply(0.6)) };
    ui.painter().hline(run.x_range(), run.bottom() + 2.5, stroke);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}

/// Centred across the whole width, and smaller than `em` if that is what it takes.
pub fn fitted_formula(ui: &mut Ui, typesetter: &mut Typesetter, tex: Tex, em: f32) {
    let typeset = typesetter.display(tex);
    let width = ui.available_width();
    let em = (width / typeset.size(1.0).x).floor().max(SMALLEST_EM).min(em);
    if typeset.size(em).x <= width {
        ui.vertical_centered(|ui| formula(ui, typesetter, &typeset, em));
    } else {
        let area = egui::ScrollArea::horizontal().id_salt(ui.next_auto_id());
        area.show(ui, |ui| formula(ui, typesetter, &typeset, em));
    }
}

pub fn formula(ui: &mut Ui, typesetter: &mut Typesetter, typeset: &Typeset, em: f32) {
    let palette = Palette::of(ui);
    if let Some(error) = typeset.error() {
        ui.colored_label(palette.hue(Hue::Red), error);
        return;
    }
    let (rect, response) = ui.allocate_exact_size(typeset.size(em).ceil(), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Math, true, typeset.source()));
    typesetter.paint(ui.painter(), palette, typeset, rect.min, em);
}

/// Comments are dimmed; that is all the highlighting that a few lines need.
fn code(ui: &mut Ui, text: &str, size: f32) {
    let palette = Palette::of(ui);
    let mut job = LayoutJob::default();
    for line in text.split_inclusive('\n') {
        let (statement, comment) = line.split_at(line.find("//").unwrap_or(line.len()));
        for (part, color) in [(statement, palette.ink()), (comment, palette.faint)] {
            job.append(part, 0.0, TextFormat::simple(fonts::code(size), color));
        }
    }
    ui.set_min_width(ui.available_width());
    ui.add(egui::Label::new(job).wrap().selectable(true));
}
