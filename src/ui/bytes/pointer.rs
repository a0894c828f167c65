//! Editing how the selected input reads its buffer. Each change edits the call that made the setting.

use egui::{RichText, Ui};

use super::Subject;
use crate::explain::run::Run;
use crate::gl::{Call, Edit, Enum, Pointer};
use crate::message;
use crate::scene::Hue;
use crate::session::Action;
use crate::session::Inspector;
use crate::text::Palette;
use crate::ui::fields;
use crate::ui::widgets;

pub(super) fn show(
    ui: &mut Ui,
    inspector: &mut Inspector,
    run: &Run,
    Subject { draw, feed, .. }: &Subject,
) {
    let (palette, slot) = (Palette::of(ui), &feed.slot);
    let mut enabled = slot.enabled;
    if widgets::switch(ui, &mut enabled, RichText::new(message!("bytes-array")).size(12.0), false)
        .changed()
    {
        fields::adjust(
            ui,
            inspector.session,
            Action::Edit(vec![Edit::set(
                slot.switched_by,
                draw.call,
                Call::switch_array(feed.index, enabled),
            )]),
        );
    }
    if !slot.enabled {
        ui.separator();
        ui.weak(message!("bytes-constant"));
        let mut value = feed.constant.value;
        let changes: Vec<bool> = value
            .iter_mut()
            .zip(["x", "y", "z", "w"])
            .map(|(x, name)| fields::float(ui, &message!("bytes-constant-part", name), x))
            .collect();
        if changes.contains(&true) {
            fields::adjust(
                ui,
                inspector.session,
                Action::Edit(vec![Edit::set(
                    feed.constant.set_by,
                    draw.call,
                    Call::constant(feed.index, feed.form.scalar, value),
                )]),
            );
        }
        return;
    }
    // The call's own arguments, which are not the slot's if it was rejected.
    let written = slot.pointed_by.and_then(|call| Pointer::of(&run.sketch.calls[call].call));
    let before = written.map_or(slot.pointer, |(_, pointer)| pointer);
    let mut pointer = before;
    fields::whole(ui, "size", &mut pointer.size, 0..=5);
    widgets::constant(
        ui,
        "type",
        &mut pointer.kind,
        if pointer.integer { Enum::INTEGER_TYPES } else { Enum::TYPES },
    );
    if !pointer.integer {
        widgets::switch(
            ui,
            &mut pointer.normalized,
            RichText::new(message!("bytes-normalized")).size(12.0),
            false,
        );
    }
    fields::tinted_whole(ui, "stride", palette.hue(Hue::STRIDE), &mut pointer.stride, -1..=256);
    fields::tinted_whole(
        ui,
        "offset",
        palette.hue(Hue::OFFSET),
        &mut pointer.offset,
        -1..=i32::MAX.into(),
    );
    if pointer != before {
        fields::adjust(
            ui,
            inspector.session,
            Action::Edit(vec![Edit::set(slot.pointed_by, draw.call, pointer.call(feed.index))]),
        );
    }
}

/// Why the pointer call, or else the draw, was rejected.
pub(super) fn fault(ui: &mut Ui, run: &Run, Subject { draw, feed, .. }: &Subject) {
    let violation = feed
        .slot
        .pointed_by
        .and_then(|call| run.trace.rejection(call))
        .or(run.trace.rejection(draw.call));
    if let Some(violation) = violation {
        let text =
            RichText::new(format!("{}: {}", violation.error.name(), violation.message())).small();
        ui.label(text.color(Palette::of(ui).hue(Hue::Red)));
    }
}
