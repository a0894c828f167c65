//! The keyboard shortcuts, and the list of them.

use egui::{Event, Grid, Id, Key, Modal, RichText, Ui};

use crate::gl::Enum;
use crate::message;
use crate::session::Session;
use crate::text::Palette;

/// Whether a key press is meant for the app, and not for a text field or the system.
pub fn are_ours(ui: &Ui) -> bool {
    !ui.text_edit_focused() && ui.input(|input| !input.modifiers.command && !input.modifiers.alt)
}

/// `can_leave` is false where one step is shown alone.
pub fn handle(ui: &Ui, session: &mut Session, list_shown: &mut bool, can_leave: bool) {
    if ui.text_edit_focused() {
        return;
    }
    for event in ui.input(|input| input.events.clone()) {
        if can_leave && let Event::Paste(text) = &event {
            session.paste(text);
        }
        let Event::Key { key, pressed: true, repeat, modifiers, .. } = event else { continue };
        match key {
            Key::Z if modifiers.command && modifiers.shift => session.redo(),
            Key::Z if modifiers.command => session.undo(),
            _ if modifiers.command || modifiers.alt => {}
            Key::PageDown if can_leave => session.next(),
            Key::PageUp if can_leave => session.back(),
            _ if repeat => {}
            Key::C => session.toggle(Enum::CULL_FACE),
            Key::Z => session.toggle(Enum::DEPTH_TEST),
            Key::R => session.reset(),
            Key::Questionmark => *list_shown ^= true,
            _ => {}
        }
    }
}

pub fn list(ui: &Ui, shown: &mut bool) {
    if !*shown {
        return;
    }
    let palette = Palette::of(ui);
    let rows = [
        ("C", "key-cull-face"),
        ("Z", "key-depth-test"),
        ("PageDown", "key-next"),
        ("PageUp", "key-back"),
        ("R", "key-reset"),
        ("W A S D", "key-camera"),
        ("← ↑ → ↓", "key-arrows"),
        ("Tab", "key-focus"),
        ("Ctrl+Z", "key-undo"),
        ("Ctrl+V", "key-paste"),
        ("?", "key-list"),
    ];
    let modal =
        Modal::new(Id::unique("keys")).frame(egui::Frame::popup(ui.style()).inner_margin(22));
    let response = modal.show(ui.ctx(), |ui| {
        ui.label(RichText::new(message!("keys")).heading().color(palette.strong));
        ui.add_space(8.0);
        Grid::new("keys").spacing([24.0, 2.0]).show(ui, |ui| {
            for (keys, action) in rows {
                ui.label(RichText::new(keys).monospace().color(palette.link));
                ui.label(message!(action));
                ui.end_row();
            }
        });
        ui.add_space(8.0);
        ui.button(message!("close")).clicked()
    });
    *shown = !response.should_close() && !response.inner;
}
