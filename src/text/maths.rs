//! Typesetting a formula: RaTeX lays it out once, and each frame paints it with that frame's digits.

use std::rc::Rc;

use ahash::HashMap;
use egui::{Painter, Pos2, Rect, Vec2, vec2};
use ratex_layout::LayoutOptions;
use ratex_types::color::Color;
use ratex_types::display_item::DisplayItem;
use ratex_types::math_style::MathStyle;

use super::outline::{Outline, Outlines};
use super::{Glyphs, Palette, fonts::Face};
use crate::lesson::Tex;
use crate::scene::Hue;

/// A drag passes through a few dozen shapes of each formula.
const MOST_KEPT: usize = 160;

#[derive(Default)]
pub struct Typesetter {
    pub glyphs: Glyphs,
    outlines: Outlines,
    /// For display and for inline formulas.
    layouts: [HashMap<String, Rc<Layout>>; 2],
}

/// A formula, ready to measure and paint.
pub struct Typeset {
    layout: Rc<Layout>,
    tex: Tex,
}

/// In ems, from the top left.
struct Layout {
    size: Vec2,
    baseline: f32,
    items: Vec<Item>,
    error: Option<String>,
}

struct Item {
    at: Vec2,
    hue: Hue,
    ink: Ink,
}

enum Ink {
    /// `digit_of` says which live number supplies the character.
    Glyph {
        face: Face,
        scale: f32,
        character: char,
        digit_of: Option<usize>,
    },
    Rule(Vec2),
    Outline(Outline),
}

impl Typeset {
    pub fn size(&self, em: f32) -> Vec2 {
        self.layout.size * em
    }

    /// Down from the top.
    pub fn baseline(&self, em: f32) -> f32 {
        self.layout.baseline * em
    }

    /// Why the LaTeX could not be read.
    pub fn error(&self) -> Option<&str> {
        self.layout.error.as_deref()
    }

    pub fn source(&self) -> String {
        self.tex.plain()
    }
}

impl Typesetter {
    pub fn begin_pass(&mut self, painter: &Painter) {
        self.glyphs.begin_pass(painter);
        self.outlines.tidy();
        self.layouts.iter_mut().filter(|kept| kept.len() > MOST_KEPT).for_each(HashMap::clear);
    }

    pub fn display(&mut self, tex: Tex) -> Typeset {
        self.typeset(tex, MathStyle::Display)
    }

    pub fn inline(&mut self, tex: Tex) -> Typeset {
        self.typeset(tex, MathStyle::Text)
    }

    fn typeset(&mut self, tex: Tex, style: MathStyle) -> Typeset {
        let kept = &mut self.layouts[usize::from(style == MathStyle::Text)];
        let layout = kept.get(tex.shape()).cloned().unwrap_or_else(|| {
            let layout = Rc::new(lay_out(&tex, style));
            kept.insert(tex.shape().to_owned(), Rc::clone(&layout));
            layout
        });
        Typeset { layout, tex }
    }

    pub fn paint(
        &mut self,
        painter: &Painter,
        palette: &Palette,
        formula: &Typeset,
        corner: Pos2,
        em: f32,
    ) {
        if !painter.clip_rect().intersects(Rect::from_min_size(corner, formula.size(em))) {
            return;
        }
        let numbers = formula.tex.numbers().iter();
        let mut digits: Vec<_> = numbers.map(|n| n.chars().filter(char::is_ascii_digit)).collect();
        for Item { at, hue, ink } in &formula.layout.items {
            let (at, color) = (corner + *at * em, palette.hue(*hue));
            match ink {
                Ink::Glyph { face, scale, character, digit_of } => {
                    let live = digit_of.and_then(|number| digits.get_mut(number)?.next());
                    self.glyphs.paint(
                        painter,
                        at,
                        *face,
                        scale * em,
                        live.unwrap_or(*character),
                        color,
                    );
                }
                Ink::Rule(size) => {
                    let size = (*size * em).max(Vec2::splat(1.0 / painter.pixels_per_point()));
                    painter.rect_filled(Rect::from_min_size(at, size), 0.0, color);
                }
                Ink::Outline(outline) => self.outlines.paint(painter, outline, at, em, color),
            }
        }
    }
}

/// The characters that a formula is drawn with, or why it cannot be read.
pub fn glyphs_of(tex: &Tex) -> Result<Vec<(Face, char)>, String> {
    let Layout { items, error, .. } = lay_out(tex, MathStyle::Display);
    let glyph = |item: &Item| {
        if let Ink::Glyph { face, character, .. } = item.ink {
            Some((face, character))
        } else {
            None
        }
    };
    error.map_or_else(|| Ok(items.iter().filter_map(glyph).collect()), Err)
}

fn lay_out(tex: &Tex, style: MathStyle) -> Layout {
    let nodes = match ratex_parser::parse(&tex.latex(tag)) {
        Ok(nodes) => nodes,
        Err(error) => {
            let error = Some(format!("{}: {}", tex.plain(), error.message));
            return Layout { size: Vec2::ZERO, baseline: 0.0, items: Vec::new(), error };
        }
    };
    let boxes = ratex_layout::layout(&nodes, &LayoutOptions::default().with_style(style));
    let list = ratex_layout::to_display_list(&boxes);
    let point = |x: f64, y: f64| vec2(x as f32, y as f32);
    let item = |item: &DisplayItem| {
        let (at, color, ink) = match item {
            DisplayItem::GlyphPath { x, y, scale, font, char_code, color } => {
                let character = char::from_u32(*char_code).unwrap_or('?');
                let digit_of = untag(color).1.filter(|_| character.is_ascii_digit());
                let (face, scale) = (Face::for_maths(font), *scale as f32);
                (point(*x, *y), color, Ink::Glyph { face, scale, character, digit_of })
            }
            DisplayItem::Line { x, y, width, thickness, color, .. } => {
                (point(*x, y - thickness / 2.0), color, Ink::Rule(point(*width, *thickness)))
            }
            DisplayItem::Rect { x, y, width, height, color } => {
                (point(*x, *y), color, Ink::Rule(point(*width, *height)))
            }
            DisplayItem::Path { x, y, commands, color, .. } => {
                (point(*x, *y), color, Ink::Outline(Outline::new(commands)))
            }
        };
        Item { at, hue: untag(color).0, ink }
    };
    let (size, baseline) = (point(list.width, list.total_height()), list.height as f32);
    Layout { size, baseline, items: list.items.iter().map(item).collect(), error: None }
}

/// Colour is the one thing that survives layout, so it carries the hue and the live number.
/// `\htmlStyle` does what `\textcolor` does, without compiling a regular expression each time.
fn tag(hue: Hue, number: Option<usize>) -> String {
    let number = number.map_or(0, |position| position + 1) as u16;
    format!(r"\htmlStyle{{color:#{number:04x}{:02x}}}", hue as u8)
}

fn untag(color: &Color) -> (Hue, Option<usize>) {
    let [high, low, hue] =
        [color.r, color.g, color.b].map(|channel| (channel * 255.0).round() as usize);
    (Hue::ALL.get(hue).copied().unwrap_or_default(), (high * 256 + low).checked_sub(1))
}
