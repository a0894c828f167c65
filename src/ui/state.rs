//! The State panel: a diagram of what the context remembers after the selected call.

use egui::epaint::CubicBezierShape;
use egui::{
    Align2, Color32, Pos2, Rect, RichText, Role, ScrollArea, Sense, Shape, Stroke, StrokeKind, Ui,
    WidgetInfo, pos2, vec2,
};

use super::calls::stepper;
use super::widgets;
use crate::explain::diagram::{self, Card, Subject};
use crate::explain::run::PerRun;
use crate::gl::{MAX_VERTEX_ATTRIBS, State};
use crate::message;
use crate::scene::Hue;
use crate::session::Inspector;
use crate::text::{Palette, fonts};
use crate::ui::fields;

const ROW: f32 = 14.0;
const HEADER: f32 = 18.0;
const TEXT: f32 = 10.84;
/// Below this width, the vertex arrays go under the context and not beside it.
const THREE_COLUMNS: f32 = 640.0;

#[derive(Default)]
pub struct Diagram {
    /// The slot that `getVertexAttrib` is asked about.
    pub queried: Option<u32>,
    kept: PerRun<usize, (State, Vec<Card>)>,
}

impl Diagram {
    pub(super) fn show(&mut self, ui: &mut Ui, inspector: &mut Inspector, scrolls: bool) {
        let run = inspector.run();
        widgets::tool_row(ui, |ui| {
            stepper::show(ui, inspector);
            let mut asking = self.queried.is_some();
            widgets::switch(
                ui,
                &mut asking,
                RichText::new("getVertexAttrib").font(fonts::code(11.5)),
                false,
            );
            self.queried = asking.then(|| self.queried.unwrap_or(0));
            self.queried.iter_mut().for_each(|slot| {
                _ = fields::whole(ui, &message!("slot"), slot, 0..=MAX_VERTEX_ATTRIBS as u32 - 1)
            });
        });
        let done = inspector.session.selection.call.map_or(run.sketch.calls.len(), |call| call + 1);
        let last = done.checked_sub(1).map(|call| {
            format!(
                "{call} {}",
                inspector.session.code_language.brief(&run.sketch.calls[call].call)
            )
        });
        let (state, cards) = &*self.kept.get(&run, done, || {
            let state = run.state_after(done);
            let cards = diagram::cards(&state, &run.state_after(done.saturating_sub(1)));
            (state, cards)
        });
        let answers = self
            .queried
            .map(|slot| (slot, diagram::query(state, (slot as usize).min(MAX_VERTEX_ATTRIBS - 1))));
        let color =
            if run.trace.rejection(done.wrapping_sub(1)).is_some() { Hue::Red } else { Hue::Amber };
        let after = RichText::new(message!("state-after", call = last.unwrap_or_default()))
            .font(fonts::code(11.0));
        ui.add(egui::Label::new(after.color(Palette::of(ui).hue(color))).truncate());
        let width = ui.available_width().max(280.0);
        let area = ScrollArea::new([false, scrolls]).auto_shrink([false, !scrolls]);
        super::focus::scrolled(ui, area, |ui| paint(ui, cards, answers, width));
    }
}

fn paint(ui: &mut Ui, cards: &[Card], answers: Option<(u32, Vec<(&str, String)>)>, width: f32) {
    let (palette, origin) = (Palette::of(ui), ui.cursor().min + vec2(12.0, 2.0));
    let room = width - 20.0;
    let is_narrow = width < THREE_COLUMNS;
    let shares = if is_narrow {
        [(0.0, 0.66), (0.0, 0.66), (0.72, 0.28)]
    } else {
        [(0.0, 0.345), (0.405, 0.37), (0.84, 0.16)]
    };
    let columns =
        shares.map(|(left, wide)| (origin.x + (left * room).round(), (wide * room).round()));
    // The vertex arrays start lower, so that the arrow from ARRAY_BUFFER passes over them.
    let mut tops = [origin.y, origin.y + HEADER + ROW + 4.0, origin.y];
    let mut place = |column: usize, rows: usize| {
        let size = vec2(columns[column].1, HEADER + rows as f32 * ROW + 2.0);
        let rect = Rect::from_min_size(pos2(columns[column].0, tops[column]), size);
        tops[column] = rect.bottom() + 6.0;
        rect
    };
    let column = |card: &Card| match card.subject {
        Subject::Context | Subject::Program(_) => 0,
        Subject::VertexArray(_) => usize::from(!is_narrow),
        Subject::Buffer(_) => 2,
    };
    let answers =
        answers.map(|(slot, rows)| (message!("state-query", slot), place(0, rows.len()), rows));
    let placed: Vec<(&Card, Rect)> =
        cards.iter().map(|card| (card, place(column(card), card.rows.len()))).collect();
    let bottom = tops.into_iter().fold(0.0, f32::max);
    ui.allocate_rect(
        Rect::from_min_max(ui.cursor().min, pos2(origin.x + room, bottom)),
        Sense::hover(),
    );

    let is_bound = |subject| cards[0].rows.iter().any(|row| row.points_at == Some(subject));
    for (card, rect) in &placed {
        frame(ui, *rect, &card.title, card.new, is_bound(card.subject));
        for (n, row) in card.rows.iter().enumerate() {
            let line = line(*rect, n);
            let color = if row.changed {
                palette.hue(Hue::Amber)
            } else if row.idle {
                palette.faint
            } else {
                palette.ink()
            };
            text_row(ui, line, &row.label, &row.value, color, row.changed, (&card.title, n));
            if let Some((_, target)) =
                placed.iter().find(|(other, _)| Some(other.subject) == row.points_at)
            {
                let color = if row.changed || row.idle { color } else { palette.link };
                arrow(
                    ui,
                    line,
                    *target,
                    Stroke::new(if row.changed { 2.0 } else { 1.0 }, color),
                    row.idle,
                );
            }
        }
    }
    if let Some((title, rect, rows)) = answers {
        frame(ui, rect, &title, false, false);
        rows.iter().enumerate().for_each(|(n, (name, value))| {
            text_row(ui, line(rect, n), name, value, palette.ink(), false, (&title, n))
        });
    }
}

fn line(card: Rect, n: usize) -> Rect {
    Rect::from_min_size(card.min + vec2(0.0, HEADER + n as f32 * ROW), vec2(card.width(), ROW))
}

fn frame(ui: &Ui, rect: Rect, title: &str, lit: bool, bound: bool) {
    let palette = Palette::of(ui);
    let edge = if lit {
        palette.hue(Hue::Amber)
    } else if bound {
        palette.link
    } else {
        palette.rail
    };
    ui.painter().rect(rect, 5.0, palette.card, Stroke::new(1.0, edge), StrokeKind::Inside);
    let painter = ui.painter().with_clip_rect(rect.shrink(2.0));
    painter.text(
        rect.min + vec2(7.0, 3.0),
        Align2::LEFT_TOP,
        title,
        fonts::bold(11.0),
        if lit { edge } else { palette.strong },
    );
}

/// `place` is the card's title and the row's position.
fn text_row(
    ui: &Ui,
    rect: Rect,
    label: &str,
    value: &str,
    color: Color32,
    lit: bool,
    place: (&str, usize),
) {
    let palette = Palette::of(ui);
    let spoken = || {
        format!(
            "{}: {label} {value}{}",
            place.0,
            if lit { message!("state-changed") } else { String::new() }
        )
    };
    ui.interact(rect, ui.scope_id().with((place, rect.top() as i32)), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken()));
    if lit {
        ui.painter().rect_filled(rect.shrink2(vec2(2.0, 0.0)), 3.0, palette.wash(Hue::Amber));
        ui.painter().rect_filled(rect.with_max_x(rect.left() + 3.0), 1.0, color);
    }
    let characters = ((rect.width() - 14.0) / (TEXT * fonts::CODE_ADVANCE)) as usize;
    let shorten = |text: &str, most: usize| match text.chars().count() > most {
        true => text.chars().take(most.saturating_sub(1)).chain(['…']).collect(),
        false => text.to_owned(),
    };
    let label =
        shorten(label, characters.saturating_sub(value.chars().count().min(characters / 2) + 1));
    let value = shorten(value, characters.saturating_sub(label.chars().count() + 1));
    ui.painter().text(
        rect.left_center() + vec2(7.0, 0.0),
        Align2::LEFT_CENTER,
        label,
        fonts::code(TEXT),
        if lit { color } else { palette.dim },
    );
    ui.painter().text(
        rect.right_center() - vec2(7.0, 0.0),
        Align2::RIGHT_CENTER,
        value,
        fonts::code(TEXT),
        color,
    );
}

fn arrow(ui: &Ui, row: Rect, card: Rect, stroke: Stroke, dashed: bool) {
    let to = card.left_top() + vec2(-1.0, HEADER / 2.0);
    let points: [Pos2; 4] = if card.left() < row.right() {
        // A card in the same column is reached round the left.
        [row.left_center(), row.left_center() - vec2(14.0, 0.0), to - vec2(14.0, 0.0), to]
    } else {
        // A long arrow runs level until it has passed the middle column.
        let turn = pos2((to.x - 42.0).max(row.right()), row.center().y);
        ui.painter().line_segment([row.right_center(), turn], stroke);
        [turn, pos2((turn.x + to.x) / 2.0, turn.y), pos2((turn.x + to.x) / 2.0, to.y), to]
    };
    let curve = CubicBezierShape::from_points_stroke(points, false, Color32::TRANSPARENT, stroke);
    if dashed {
        ui.painter().extend(Shape::dashed_line(&curve.flatten(Some(0.3)), stroke, 3.0, 3.0));
    } else {
        ui.painter().add(curve);
    }
    ui.painter().add(Shape::convex_polygon(
        vec![to, to + vec2(-6.0, 3.5), to + vec2(-6.0, -3.5)],
        stroke.color,
        Stroke::NONE,
    ));
}
