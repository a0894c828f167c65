//! What the selected input receives, a vertex to a row.

use egui::{Align2, Rect, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use super::{Bytes, Subject, hue, reveal};
use crate::math::digits;
use crate::message;
use crate::scene::Hue;
use crate::session::Inspector;
use crate::text::Typesetter;
use crate::text::{Palette, fonts};
use crate::ui::{focus, widgets};

const TEXT: f32 = 10.84;
/// A rejected draw may ask for billions.
const MOST_ROWS: usize = 4_000_000;

impl Bytes {
    pub(super) fn table(
        &mut self,
        ui: &mut Ui,
        inspector: &mut Inspector,
        typesetter: &mut Typesetter,
        subject: &Subject,
    ) {
        let (palette, feed) = (Palette::of(ui), subject.feed);
        let (heading, _) = ui.allocate_exact_size(vec2(ui.available_width(), 15.0), Sense::hover());
        let title = match subject.draw.rejected {
            true => message!("bytes-slot-holds", index = feed.index),
            false => message!("bytes-receives", form = feed.form, input = feed.input),
        };
        ui.painter().text(
            heading.left_top(),
            Align2::LEFT_TOP,
            title,
            fonts::text(11.0),
            palette.dim,
        );
        let Some(span) = &subject.span else { return };
        let (first, count) =
            (*span.start(), ((span.end() - span.start()) as usize + 1).min(MOST_ROWS));
        let advance = TEXT * fonts::CODE_ADVANCE;
        let gutter = (span.end().max(&1).ilog10() + 1) as f32 * advance + 8.0;
        let cell = ((ui.available_width() - gutter - 6.0) / 4.0).floor().max(1.0);
        let characters = ((cell / advance) as usize).saturating_sub(1).clamp(5, 10);
        let height = if ui.spacing().interact_size.y > 30.0 { 30.0 } else { 21.0 };
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical()
            .id_salt(inspector.session.spot())
            .auto_shrink(false)
            .min_scrolled_height(crate::ui::style::LEAST_SCROLLED)
            .show_rows(ui, height, count, |ui, rows| {
                let followed = inspector.session.selection.vertex;
                reveal(
                    ui,
                    rows.clone(),
                    followed
                        .checked_sub(first)
                        .map(|row| row as usize)
                        .filter(|row| subject.jump && *row < count),
                    height,
                );
                for vertex in rows.map(|row| first + row as u32) {
                    let (rect, response) =
                        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
                    let (value, rect) = (feed.read(vertex), rect.with_max_y(rect.bottom() - 7.0));
                    let missing = || {
                        message!(if feed.buffer.is_some() {
                            "bytes-past-end"
                        } else {
                            "bytes-nothing"
                        })
                    };
                    let spoken = || {
                        value.map_or_else(missing, |value| value.map(digits::precise).join(", "))
                    };
                    response.widget_info(|| {
                        WidgetInfo::labeled(
                            Role::Row,
                            true,
                            message!("bytes-row", vertex, values = spoken()),
                        )
                    });
                    focus::ring(ui, &response);
                    if vertex == followed {
                        ui.painter().rect_filled(
                            rect.expand2(vec2(0.0, 1.0)),
                            3.0,
                            palette.selected,
                        );
                    }
                    ui.painter().text(
                        pos2(rect.left() + gutter - 6.0, rect.center().y),
                        Align2::RIGHT_CENTER,
                        vertex,
                        fonts::code(TEXT),
                        palette.faint,
                    );
                    let place = |n: usize| {
                        Rect::from_min_size(
                            rect.min + vec2(gutter + n as f32 * cell, 0.0),
                            vec2(cell, rect.height()),
                        )
                    };
                    if response.clicked() {
                        let clicked = (0..4).find(|n| {
                            response
                                .interact_pointer_pos()
                                .is_some_and(|at| place(*n).x_range().contains(at.x))
                        });
                        self.select(inspector, feed, vertex, clicked.unwrap_or(0));
                    }
                    let Some(value) = value else {
                        ui.painter().text(
                            place(0).left_center(),
                            Align2::LEFT_CENTER,
                            missing(),
                            fonts::text(11.0),
                            palette.hue(Hue::Red),
                        );
                        continue;
                    };
                    for (n, x) in value.into_iter().enumerate() {
                        // Brackets mark what does not come from the buffer.
                        let is_stored = feed.slot.enabled && n < feed.slot.pointer.size as usize;
                        let text = digits::typographic(&digits::fitted(x, characters));
                        let (text, color) = if is_stored {
                            (text, palette.hue(hue(subject.position)))
                        } else {
                            (format!("({text})"), palette.faint)
                        };
                        let start = place(n).right_center()
                            - vec2(text.chars().count() as f32 * advance + 3.0, 0.0);
                        widgets::code_text(ui, typesetter, start, TEXT, &text, color);
                        if (vertex, n) == (followed, self.component) && self.stray.is_none() {
                            ui.painter().rect_stroke(
                                place(n),
                                2.0,
                                Stroke::new(1.0, palette.strong),
                                StrokeKind::Inside,
                            );
                        }
                    }
                }
            });
    }
}
