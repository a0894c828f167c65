//! The buffer's bytes, coloured by who reads them, with the offset and the stride drawn as spans.

use std::ops::Range;

use egui::{
    Align2, Rect, Role, ScrollArea, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};

use super::{Bytes, Subject, hue, reveal};
use crate::explain::bytes::Readers;
use crate::message;
use crate::scene::Hue;
use crate::session::Inspector;
use crate::text::Typesetter;
use crate::text::{Palette, fonts};
use crate::ui::{focus, widgets};

const TEXT: f32 = 10.84;
const NARROWEST_CELL: f32 = 18.0;
/// How many bytes that are read but do not exist are drawn.
const MOST_MISSING: usize = 4096;

/// Where the bytes of one row go.
struct Row {
    rect: Rect,
    bytes: Range<usize>,
    left: f32,
    cell: f32,
}

impl Row {
    fn cell(&self, byte: usize) -> Rect {
        let left = self.left + (byte - self.bytes.start) as f32 * self.cell;
        Rect::from_x_y_ranges(left..=left + self.cell, self.rect.top()..=self.rect.bottom() - 7.0)
    }

    /// A line under the part of `span` that is in this row, with a tick at each true end.
    fn underline(&self, ui: &Ui, span: Range<usize>, hue: Hue, dashed: bool) {
        let (start, end) = (span.start.max(self.bytes.start), span.end.min(self.bytes.end));
        if start >= end {
            return;
        }
        let (left, right) = (self.cell(start).left() + 1.0, self.cell(end - 1).right() - 1.0);
        let (y, stroke) = (
            self.rect.bottom() - if dashed { 4.5 } else { 2.5 },
            Stroke::new(1.5, Palette::of(ui).hue(hue)),
        );
        let line = [pos2(left, y), pos2(right, y)];
        ui.painter().extend(if dashed {
            Shape::dashed_line(&line, stroke, 3.0, 2.0)
        } else {
            vec![Shape::line_segment(line, stroke)]
        });
        for x in [(start == span.start).then_some(left), (end == span.end).then_some(right)]
            .into_iter()
            .flatten()
        {
            ui.painter().vline(x, self.rect.bottom() - 7.0..=y + 0.75, stroke);
        }
    }
}

impl Bytes {
    /// Selects the value that the byte is part of or, if nothing reads it, the byte itself.
    fn select_byte(
        &mut self,
        inspector: &mut Inspector,
        subject: &Subject,
        readers: &Readers,
        byte: usize,
    ) {
        self.stray = Some(byte);
        if let Some(reading) =
            readers.at(byte).min_by_key(|reading| reading.feed != subject.position)
        {
            let feed = &subject.draw.feeds[reading.feed];
            let pointer = feed.slot.pointer;
            let along = byte - pointer.bytes_of(reading.vertex as usize).start;
            let component =
                if pointer.is_packed() { along } else { along / pointer.kind.type_bytes() };
            self.select(inspector, feed, reading.vertex, component);
        }
    }

    pub(super) fn hex(
        &mut self,
        ui: &mut Ui,
        inspector: &mut Inspector,
        typesetter: &mut Typesetter,
        subject: &Subject,
    ) {
        let (palette, feed) = (Palette::of(ui), subject.feed);
        let Some((number, buffer)) = feed.slot.buffer.zip(feed.buffer.as_ref()) else {
            ui.weak(message!("bytes-no-buffer", index = feed.index));
            return;
        };
        let (pointer, length) = (feed.slot.pointer, buffer.bytes.len());
        let readers = Readers::of(number, subject.draw, subject.span.clone());
        let shown = length.max(readers.end().min(length + MOST_MISSING));
        let gutter = (shown.max(1).ilog10() + 1) as f32 * TEXT * fonts::CODE_ADVANCE + 8.0;
        let fits = (((ui.available_width() - gutter - 6.0) / NARROWEST_CELL) as usize).max(4);
        self.per_row
            .take_if(|(of, bytes, per_row)| (*of, *bytes) != (number, length) || *per_row > fits);
        // Whole vertices in each row, where that can be done.
        let whole =
            (1..=fits).map(|n| n * pointer.step()).find(|bytes| (12..=fits).contains(bytes));
        let (.., per_row) =
            *self.per_row.get_or_insert((number, length, whole.unwrap_or(fits.min(16) / 4 * 4)));
        let cell =
            ((ui.available_width() - gutter - 6.0) / per_row as f32).floor().clamp(1.0, 26.0);

        heading(ui, message!("bytes-buffer", name = buffer.name, bytes = length));
        let height = if ui.spacing().interact_size.y > 30.0 { 30.0 } else { 21.0 };
        let followed = pointer.bytes_of(inspector.session.selection.vertex as usize);
        let selected = self.stray.map(|byte| byte..byte + 1).or(pointer
            .component(&buffer.bytes, inspector.session.selection.vertex as usize, self.component)
            .map(|c| c.bytes));
        let whole = focus::stop(ui, ui.available_rect_before_wrap(), Role::Grid, || {
            message!("bytes-buffer", name = buffer.name, bytes = length)
        });
        let from = selected.clone().unwrap_or(0..1);
        let moved = match focus::arrows(ui, &whole) {
            [0, 0] => None,
            [right, _] if right > 0 => Some(from.end),
            [right, down] => {
                from.start.checked_add_signed(right as isize + down as isize * per_row as isize)
            }
        };
        let moved = moved.filter(|byte| *byte < shown);
        moved.into_iter().for_each(|byte| self.select_byte(inspector, subject, &readers, byte));
        let wanted = moved.or((subject.jump && followed.start < shown).then_some(followed.start));
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical()
            .id_salt((number, inspector.session.spot()))
            .auto_shrink(false)
            .min_scrolled_height(crate::ui::style::LEAST_SCROLLED)
            .show_rows(ui, height, shown.div_ceil(per_row), |ui, rows| {
                reveal(ui, rows.clone(), wanted.map(|byte| byte / per_row), height);
                for first in rows.map(|row| row * per_row) {
                    let (rect, response) =
                        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK);
                    let row = Row {
                        rect,
                        bytes: first..(first + per_row).min(shown),
                        left: rect.left() + gutter,
                        cell,
                    };
                    let there = &buffer.bytes[first.min(length)..row.bytes.end.min(length)];
                    response.widget_info(|| {
                        WidgetInfo::labeled(
                            Role::Row,
                            true,
                            format!("{first}: {}", ::hex::encode(there)),
                        )
                    });
                    let address = pos2(row.left - 6.0, row.cell(first).center().y);
                    ui.painter().text(
                        address,
                        Align2::RIGHT_CENTER,
                        first,
                        fonts::code(TEXT),
                        palette.faint,
                    );
                    for byte in row.bytes.clone() {
                        let (cell, mut readings) = (row.cell(byte), readers.at(byte));
                        let (reading, is_shared) = (readings.next(), readings.next().is_some());
                        let color = match reading {
                            _ if byte >= length => palette.hue(Hue::Red),
                            Some(reading) => {
                                ui.painter().rect_filled(
                                    cell,
                                    0.0,
                                    palette.wash(hue(reading.feed)),
                                );
                                palette.hue(hue(reading.feed))
                            }
                            None => palette.faint,
                        };
                        let text = buffer.bytes.get(byte).map_or(
                            if reading.is_some() { "??" } else { "" }.to_owned(),
                            |value| format!("{value:02x}"),
                        );
                        widgets::code_text(
                            ui,
                            typesetter,
                            cell.center() - vec2(TEXT * fonts::CODE_ADVANCE, 0.0),
                            TEXT,
                            &text,
                            color,
                        );
                        if is_shared {
                            let corner = vec![
                                cell.right_top(),
                                cell.right_top() + vec2(0.0, 6.0),
                                cell.right_top() - vec2(6.0, 0.0),
                            ];
                            ui.painter().add(Shape::convex_polygon(
                                corner,
                                palette.hue(Hue::Red),
                                Stroke::NONE,
                            ));
                        }
                        if response.clicked()
                            && response
                                .interact_pointer_pos()
                                .is_some_and(|at| cell.x_range().contains(at.x))
                        {
                            self.select_byte(inspector, subject, &readers, byte);
                        }
                    }
                    if feed.slot.enabled {
                        row.underline(ui, 0..pointer.bytes_of(0).start, Hue::OFFSET, true);
                        row.underline(
                            ui,
                            followed.start..followed.start.saturating_add(pointer.step()),
                            Hue::STRIDE,
                            false,
                        );
                    }
                    if let Some(bytes) = selected
                        .clone()
                        .filter(|bytes| bytes.start < row.bytes.end && first < bytes.end)
                    {
                        let outline = row
                            .cell(bytes.start.max(first))
                            .union(row.cell(bytes.end.min(row.bytes.end) - 1));
                        ui.painter().rect_stroke(
                            outline,
                            2.0,
                            Stroke::new(1.0, palette.strong),
                            StrokeKind::Inside,
                        );
                    }
                }
            });
    }
}

/// The buffer's name, and a key to the marks where there is room for one.
fn heading(ui: &mut Ui, title: String) {
    let palette = Palette::of(ui);
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 15.0), Sense::hover());
    let title =
        ui.painter().text(rect.left_top(), Align2::LEFT_TOP, title, fonts::text(11.0), palette.dim);
    let key = ui.painter().layout_no_wrap(message!("bytes-key"), fonts::text(11.0), palette.faint);
    if title.right() + key.size().x + 16.0 < rect.right() {
        ui.painter().galley(rect.right_top() - vec2(key.size().x + 6.0, 0.0), key, palette.faint);
    }
}
