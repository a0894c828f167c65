//! The keyboard shortcuts, and the list of them.

use egui::{Event, Grid, Id, Key, Modal, RichText, Ui};

use super::panels::Panels;
use super::{Chrome, Shared, lecture, zoom};
use crate::gl::Enum;
use crate::lesson::Panel;
use crate::message;
use crate::text::Palette;

/// Whether a key press is meant for the app, and not for a text field or the system.
pub fn are_ours(ui: &Ui) -> bool {
    !ui.text_edit_focused() && ui.input(|input| !input.modifiers.command && !input.modifiers.alt)
}

/// `escape_is_free` is false if something else, such as a menu, was there for it to close.
pub(super) fn handle(
    ui: &Ui,
    shared: &mut Shared,
    panels: &mut Panels,
    list_shown: &mut bool,
    escape_is_free: bool,
) {
    let is_typing = ui.text_edit_focused();
    for event in ui.input(|input| input.events.clone()) {
        let (is_lecture, session) = (shared.chrome == Chrome::Lecture, &mut *shared.session);
        let can_leave = is_lecture || shared.chrome == Chrome::Course;
        if let Event::Paste(text) = &event
            && can_leave
            && !is_typing
        {
            session.paste(text);
        }
        let Event::Key { key, pressed: true, repeat, modifiers, .. } = event else { continue };
        // With Ctrl, a browser does the zooming.
        let zooms = if modifiers.command {
            !cfg!(target_arch = "wasm32")
        } else {
            !is_typing && !modifiers.alt
        };
        match key {
            Key::Plus | Key::Equals if zooms => zoom::step(session, 1),
            Key::Minus if zooms => zoom::step(session, -1),
            Key::Num0 if zooms => session.set_zoom(1.0),
            _ if is_typing => {}
            Key::Z if modifiers.command && modifiers.shift => session.redo(),
            Key::Z if modifiers.command => session.undo(),
            _ if modifiers.command || modifiers.alt => {}
            Key::PageDown | Key::PageUp if is_lecture => {
                lecture::click(shared, panels, key == Key::PageDown)
            }
            Key::PageDown if can_leave => session.next(),
            Key::PageUp if can_leave => session.back(),
            _ if repeat => {}
            Key::C => session.toggle(Enum::CULL_FACE),
            Key::Z => session.toggle(Enum::DEPTH_TEST),
            Key::R => session.reset(),
            Key::M if shared.inspector.panel == Panel::Matrices => {
                shared.inspector.panel = Panel::Derivation
            }
            Key::M => shared.inspector.panel = Panel::Matrices,
            Key::F if can_leave => shared.present(!is_lecture),
            Key::Escape if is_lecture && escape_is_free => shared.present(false),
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
        ("M", "key-panel"),
        ("F", "key-present"),
        ("+ − 0", "key-zoom"),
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
                let keys =
                    if ui.os().is_mac() { keys.replace("Ctrl", "Cmd") } else { keys.to_owned() };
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
