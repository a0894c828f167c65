//! The Bytes panel: a buffer in hex, beside what the shader receives for each vertex.

mod detail;
mod hex;
mod pointer;
mod table;

use std::ops::RangeInclusive;

use egui::{Margin, RichText, Ui};

use super::{region, widgets};
use crate::explain::run::PerRun;
use crate::gl::{Draw, Feed};
use crate::message;
use crate::scene::Hue;
use crate::session::Inspector;
use crate::text::Typesetter;
use crate::text::{Palette, fonts};

/// By the input's position in the draw.
const HUES: [Hue; 6] = [Hue::Blue, Hue::Green, Hue::Violet, Hue::Teal, Hue::Pink, Hue::Lime];

#[derive(Default)]
pub struct Bytes {
    /// The selected input, by its slot.
    pub slot: Option<u32>,
    component: usize,
    /// A selected byte that no value is read from.
    stray: Option<usize>,
    /// Bytes in a row of hex, and the buffer that it was chosen for. It stays as a stride is dragged.
    per_row: Option<(usize, usize, usize)>,
    /// The vertex and the slot that the lists were last scrolled to.
    scrolled_to: Option<(u32, u32)>,
    span: PerRun<usize, Option<RangeInclusive<u32>>>,
}

/// The selected input of the selected draw.
struct Subject<'a> {
    draw: &'a Draw,
    /// The feed's position in the draw.
    position: usize,
    feed: &'a Feed,
    /// The vertices that the draw reads.
    span: Option<RangeInclusive<u32>>,
    /// Whether to scroll to the followed vertex.
    jump: bool,
}

fn hue(position: usize) -> Hue {
    HUES[position % HUES.len()]
}

impl Bytes {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        inspector: &mut Inspector,
        typesetter: &mut Typesetter,
        height: f32,
    ) {
        let (run, bottom) = (inspector.run(), ui.cursor().top() + height);
        let Some(draw) =
            run.trace.draw(inspector.session.selection.draw).filter(|draw| !draw.feeds.is_empty())
        else {
            widgets::tool_row(ui, |ui| widgets::choose_draw(ui, inspector));
            ui.weak(message!("bytes-none"));
            return;
        };
        let position =
            draw.feeds.iter().position(|feed| Some(feed.index) == self.slot).unwrap_or(0);
        let feed = &draw.feeds[position];
        let span =
            self.span.get(&run, inspector.session.selection.draw, || draw.vertices.span()).clone();
        let jump = self.scrolled_to.replace((inspector.session.selection.vertex, feed.index))
            != self.scrolled_to;
        let subject = Subject { draw, position, feed, span, jump };

        widgets::tool_row(ui, |ui| {
            widgets::choose_draw(ui, inspector);
            for (n, other) in draw.feeds.iter().enumerate() {
                let name = RichText::new(&*other.input)
                    .font(fonts::code(11.5))
                    .color(Palette::of(ui).hue(hue(n)));
                if ui.add(egui::Button::selectable(n == position, name)).clicked() {
                    (self.slot, self.component, self.stray) = (Some(other.index), 0, None);
                }
            }
            ui.add_space(4.0);
            pointer::show(ui, inspector, &run, &subject);
        });
        pointer::fault(ui, &run, &subject);
        ui.add_space(2.0);
        let is_wide = ui.available_width() >= 600.0;
        let room = bottom - ui.cursor().top() - if is_wide { 50.0 } else { 110.0 };
        let [left, right] = widgets::split(ui, room, if is_wide { 0.615 } else { 0.55 }, 600.0);
        region(ui, "hex", left, Margin::ZERO, |ui| self.hex(ui, inspector, typesetter, &subject));
        region(ui, "table", right, Margin::ZERO, |ui| {
            self.table(ui, inspector, typesetter, &subject)
        });
        self.detail(ui, inspector, &run, &subject);
    }

    /// A click in one list scrolls the other to the same vertex.
    fn select(&mut self, inspector: &mut Inspector, feed: &Feed, vertex: u32, component: usize) {
        (self.slot, self.component, self.stray) = (Some(feed.index), component, None);
        inspector.session.follow_vertex(inspector.session.selection.draw, vertex);
        inspector.session.selection.vertex_is_picked = true;
    }
}

/// Scrolls a list of rows just far enough to show one, if it should.
fn reveal(ui: &Ui, rows: std::ops::Range<usize>, wanted: Option<usize>, height: f32) {
    if let Some(row) = wanted {
        let top = ui.max_rect().top() + (row as f32 - rows.start as f32) * height;
        let rect = egui::Rect::from_x_y_ranges(ui.max_rect().x_range(), top..=top + height);
        ui.scroll_to_rect_animation(rect, None, egui::style::ScrollAnimation::none());
    }
}
