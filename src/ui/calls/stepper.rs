//! Stepping and scrubbing through the calls, and through the triangles of a draw.

use egui::{Button, Slider, Ui};

use crate::explain::run::Run;
use crate::message;
use crate::session::Inspector;
use crate::text::Palette;
use crate::ui::widgets;

/// A draw that is selected in the list also becomes the one that the other panels are about.
pub(in crate::ui) fn select(inspector: &mut Inspector, run: &Run, call: usize) {
    (inspector.session.selection.call, inspector.session.selection.primitives) = (Some(call), None);
    inspector.session.selection.draw =
        run.trace.draw_of(call).unwrap_or(inspector.session.selection.draw);
}

/// Any move holds the picture at the call that it reaches.
pub(in crate::ui) fn show(ui: &mut Ui, inspector: &mut Inspector) {
    let run = inspector.run();
    let last = run.sketch.calls.len().saturating_sub(1);
    let before = inspector.session.selection.call.unwrap_or(last);
    let mut call = before;
    if ui
        .add_enabled(call > 0, Button::new("←"))
        .accessible_name(message!("step-back"))
        .on_hover_text(message!("step-back"))
        .clicked()
    {
        call -= 1;
    }
    widgets::slider(ui, Slider::new(&mut call, 0..=last), 130.0, Palette::of(ui).link)
        .accessible_name(message!("scrub-calls"));
    if ui
        .add_enabled(call < last, Button::new("→"))
        .accessible_name(message!("step-on"))
        .on_hover_text(message!("step-on"))
        .clicked()
    {
        call += 1;
    }
    if call != before {
        select(inspector, &run, call);
        inspector.session.selection.stopped = call < last;
    }
}

pub(super) fn within_draw(ui: &mut Ui, inspector: &mut Inspector, total: usize, corners: usize) {
    let mut done = inspector
        .session
        .selection
        .primitives
        .filter(|_| inspector.session.selection.stopped)
        .unwrap_or(total)
        .min(total);
    ui.label(
        egui::RichText::new(message!(
            "primitives-done",
            done,
            total,
            kind = ["points", "lines", "triangles"][corners - 1]
        ))
        .small()
        .weak(),
    );
    let slider = widgets::slider(
        ui,
        Slider::new(&mut done, 0..=total),
        ui.available_width() - 8.0,
        Palette::of(ui).link,
    );
    if slider.accessible_name(message!("scrub-primitives")).changed() {
        (inspector.session.selection.primitives, inspector.session.selection.stopped) =
            (Some(done), true);
    }
}
