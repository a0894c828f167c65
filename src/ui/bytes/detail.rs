//! The selected value: where it starts, its bytes and bits, and the arithmetic that gives its number.

use std::ops::Range;

use egui::text::LayoutJob;
use egui::{RichText, TextFormat, Ui};

use super::{Bytes, Subject};
use crate::explain::bytes::{arithmetic, edits_to_write};
use crate::explain::run::Run;
use crate::gl::Buffer;
use crate::message;
use crate::scene::Hue;
use crate::session::Action;
use crate::session::Inspector;
use crate::text::{Palette, fonts};
use crate::ui::fields;
use crate::ui::widgets;

impl Bytes {
    pub(super) fn detail(
        &self,
        ui: &mut Ui,
        inspector: &mut Inspector,
        run: &Run,
        subject: &Subject,
    ) {
        let (palette, feed, vertex) =
            (Palette::of(ui), subject.feed, inspector.session.selection.vertex as usize);
        let (pointer, name) = (feed.slot.pointer, ["x", "y", "z", "w"][self.component]);
        let note = |ui: &mut Ui, text: String| {
            _ = ui.add(egui::Label::new(RichText::new(text).small().weak()).wrap())
        };
        let Some(buffer) = &feed.buffer else { return };
        ui.spacing_mut().interact_size.y = ui.spacing().interact_size.y.min(32.0) - 4.0;
        if let Some(byte) = self.stray.filter(|byte| *byte < buffer.bytes.len()) {
            return widgets::tool_row(ui, |ui| {
                note(ui, message!("bytes-unread", byte));
                edit_bytes(ui, inspector, run, subject, buffer, byte..byte + 1);
            });
        }
        let component = match pointer.component(&buffer.bytes, vertex, self.component) {
            _ if !feed.slot.enabled => {
                return note(ui, message!("bytes-disabled", index = feed.index));
            }
            None if self.component >= pointer.size as usize => {
                return note(ui, message!("bytes-filled-in", name, size = pointer.size));
            }
            None => {
                return note(
                    ui,
                    message!(
                        "bytes-beyond",
                        vertex,
                        end = pointer.bytes_of(vertex).end,
                        has = buffer.bytes.len()
                    ),
                );
            }
            Some(component) => component,
        };
        widgets::tool_row(ui, |ui| {
            let mut job = LayoutJob::default();
            for (text, color) in [
                (message!("bytes-starts-at", vertex) + " ", palette.dim),
                (format!("offset {}", pointer.offset), palette.hue(Hue::OFFSET)),
                (format!(" + {vertex} × "), palette.dim),
                (format!("stride {}", pointer.step()), palette.hue(Hue::STRIDE)),
                (format!(" = {}.", pointer.bytes_of(vertex).start), palette.dim),
            ] {
                job.append(&text, 0.0, TextFormat::simple(fonts::text(12.0), color));
            }
            ui.label(job);
            ui.label(RichText::new(message!("bytes-component-is", name)).small().weak());
            edit_bytes(ui, inspector, run, subject, buffer, component.bytes.clone());
            ui.weak("=");
            let mut value = component.received;
            if fields::float(ui, &message!("bytes-value"), &mut value) {
                let write = |bytes: &mut [u8]| pointer.write(bytes, vertex, self.component, value);
                let edits = edits_to_write(
                    &run.sketch,
                    subject.draw,
                    buffer,
                    component.bytes.clone(),
                    write,
                );
                fields::adjust(ui, inspector.session, Action::Edit(edits));
            }
        });
        ui.label(RichText::new(arithmetic(&pointer, &component)).font(fonts::code(10.84)));
    }
}

fn edit_bytes(
    ui: &mut Ui,
    inspector: &mut Inspector,
    run: &Run,
    subject: &Subject,
    buffer: &Buffer,
    range: Range<usize>,
) {
    ui.spacing_mut().interact_size.x = 24.0;
    for byte in range {
        let (mut value, name) = (f64::from(buffer.bytes[byte]), message!("bytes-byte", byte));
        let field = fields::number(ui, &name, &mut value, |field| {
            fields::as_whole(field, 0.0..=255.0).hexadecimal(2, false, false).speed(0.3)
        });
        if field.changed() {
            let write = |bytes: &mut [u8]| bytes[byte] = value.round() as u8;
            let edits = edits_to_write(&run.sketch, subject.draw, buffer, byte..byte + 1, write);
            fields::adjust(ui, inspector.session, Action::Edit(edits));
        }
    }
}
