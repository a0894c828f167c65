//! The lecture view: the picture, the step's controls and one panel, large enough for a hall.

use std::ops::RangeInclusive;

use egui::{Align, Label, Layout, RichText, ScrollArea, Ui};

use super::panels::Panels;
use super::widgets::quiet_button;
use super::{Shared, controls, focus, step_text};
use crate::lesson::Panel;
use crate::message;
use crate::session::Action;
use crate::session::Session;
use crate::text::{Palette, fonts};

/// The lines of the derivation that the clicker goes through in this step. They start at the
/// step's own, or at the top, and stop short of the next step that is about the derivation.
pub fn lines(session: &Session) -> RangeInclusive<usize> {
    let Some((lesson, place)) = session.lesson().zip(session.place()) else { return 1..=1 };
    let (before, after) = lesson.steps.split_at(place.step);
    let derives = |step: &&crate::lesson::Step| step.panel == Panel::Derivation;
    let first = if before.iter().any(|step| derives(&step)) { after[0].line } else { 1 };
    let next =
        after[1..].iter().filter(derives).map(|step| step.line).find(|line| *line > after[0].line);
    first..=next.map_or(lesson.derivation.len(), |line| line - 1)
}

/// One press of the clicker: a line of the derivation if that is open, and otherwise a step.
pub(super) fn click(shared: &mut Shared, panels: &mut Panels, onward: bool) {
    let (lines, line) = (lines(shared.session), panels.derivation.revealed());
    match (shared.session.selection.panel == Panel::Derivation, onward) {
        (true, true) if line < *lines.end() => panels.derivation.reveal(line + 1),
        (true, false) if line > *lines.start() => panels.derivation.reveal(line - 1),
        (_, true) => shared.session.apply(Action::Next),
        (_, false) => shared.session.apply(Action::Back),
    }
}

pub(super) fn title_bar(ui: &mut Ui, shared: &mut Shared, panels: &mut Panels) {
    let (palette, [lesson, step]) = (Palette::of(ui), shared.session.titles());
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        if quiet_button(ui, "×").accessible_name(message!("stop-presenting")).clicked() {
            shared.present(false);
        }
        for (arrow, id, onward) in [("→", "key-next", true), ("←", "key-back", false)] {
            if quiet_button(ui, arrow).accessible_name(message!(id)).clicked() {
                click(shared, panels, onward);
            }
        }
        if let Some((lesson, place)) = shared.session.lesson().zip(shared.session.place()) {
            ui.add_space(8.0);
            ui.weak(format!("{} / {}", place.step + 1, lesson.steps.len()));
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 14.0;
            ui.add(
                Label::new(RichText::new(step).font(fonts::bold(21.0)).color(palette.strong))
                    .truncate(),
            );
            ui.add(Label::new(RichText::new(lesson).size(15.0).color(palette.dim)).truncate());
        });
    });
}

/// The lecturer does the talking, so the text is shown only where it puts a question to the hall.
pub(super) fn beside_the_picture(ui: &mut Ui, shared: &mut Shared, panels: &mut Panels) {
    let Some(step) = shared.session.step() else {
        return panels.calls.show(ui, &mut shared.inspector(), ui.available_height());
    };
    let (has_controls, asks) =
        (!step.controls.is_empty(), step.exercise.is_some() || step.answer.is_some());
    focus::scrolled(
        ui,
        ScrollArea::vertical().id_salt(shared.session.spot()).auto_shrink(false),
        |ui| {
            if has_controls {
                ui.scope(|ui| controls::of_step(ui, shared));
                ui.add_space(6.0);
            }
            if asks || !has_controls {
                step_text::body(ui, shared);
            }
            if shared.session.selection.panel == Panel::Matrices {
                ui.push_id("product", |ui| panels.matrices.show_product_if_apart(ui, shared));
            }
        },
    );
}
