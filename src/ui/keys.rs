//! The keyboard shortcuts, and the list of them.

use egui::{Event, Grid, Id, Key, Modal, Modifiers, Popup, RichText, Ui};

use super::panels::Panels;
use super::{Chrome, Shared, fields, lecture, zoom};
use crate::gl::Enum;
use crate::lesson::Panel;
use crate::message;
use crate::session::{Action, Session};
use crate::text::Palette;

/// In seconds. After a longer pause, typing is undone apart from what came before.
const PAUSE_IN_TYPING: f64 = 1.0;

#[derive(Default)]
pub struct Keys {
    pub list_shown: bool,
    /// Whether the last frame had nothing that Escape would close or let go of.
    escape_is_free: bool,
    /// Whether a field has had the focus, and the learner has done nothing since to leave it. If
    /// the field has gone from under them, what they go on typing is still not meant as shortcuts.
    is_typing: bool,
    last_key_at: f64,
}

impl Keys {
    /// In another step, no field is being typed in.
    pub fn enter(&mut self, ui: &Ui) {
        if ui.text_edit_focused() {
            ui.memory_mut(|memory| memory.stop_text_input());
        }
        self.is_typing = false;
    }

    /// Call it before any widget, and [`Keys::finish`] after them all.
    pub(super) fn handle(
        &mut self,
        ui: &Ui,
        shared: &mut Shared,
        panels: &mut Panels,
        dialog_is_open: bool,
    ) {
        let mut are_taken = self.is_typing
            || ui.text_edit_focused()
            || Popup::is_any_open(ui.ctx())
            || dialog_is_open;
        let edits_calls = fields::is_editing_calls(ui);
        for event in ui.input(|input| input.events.clone()) {
            if self.begins_a_gesture(&event, shared.now) {
                shared.session.rest();
            }
            if moves_the_focus(&event) {
                // Where it lands is not known until the widgets have run.
                (self.is_typing, are_taken) = (false, true);
            }
            match event {
                Event::Paste(text) if !are_taken && shared.chrome.can_leave_the_step() => {
                    shared.session.apply(Action::Paste(text));
                }
                Event::Key { key, pressed: true, modifiers, .. } if modifiers.command => {
                    with_command(ui, key, modifiers, shared.session, !are_taken || edits_calls);
                }
                Event::Key { key, pressed: true, repeat, modifiers, .. }
                    if !are_taken && !modifiers.alt =>
                {
                    self.shortcut(key, repeat, shared, panels);
                }
                _ => {}
            }
        }
        shared.keys_are_ours =
            !are_taken && ui.input(|input| !input.modifiers.command && !input.modifiers.alt);
    }

    pub fn finish(&mut self, ui: &Ui, dialog_is_open: bool) {
        list(ui, &mut self.list_shown);
        self.is_typing = ui.text_edit_focused()
            || (self.is_typing && !ui.input(|input| input.key_pressed(Key::Escape)));
        let is_open = self.list_shown || dialog_is_open || Popup::is_any_open(ui.ctx());
        self.escape_is_free = !is_open && ui.memory(|memory| memory.focused().is_none());
    }

    fn begins_a_gesture(&mut self, event: &Event, now: f64) -> bool {
        match event {
            Event::PointerButton { pressed: true, .. }
            | Event::Paste(_)
            | Event::Cut
            | Event::AccessKitActionRequest(_) => true,
            Event::Key { pressed: true, .. } | Event::Text(_) if self.is_typing => {
                now - std::mem::replace(&mut self.last_key_at, now) > PAUSE_IN_TYPING
            }
            Event::Key { pressed: true, repeat, .. } => !repeat,
            _ => false,
        }
    }

    fn shortcut(&mut self, key: Key, is_repeat: bool, shared: &mut Shared, panels: &mut Panels) {
        let (is_lecture, can_leave) =
            (shared.chrome == Chrome::Lecture, shared.chrome.can_leave_the_step());
        let session = &mut *shared.session;
        match key {
            Key::Plus | Key::Equals | Key::Minus | Key::Num0 => zoom::by_key(session, key),
            Key::PageDown | Key::PageUp if is_lecture => {
                lecture::click(shared, panels, key == Key::PageDown)
            }
            Key::PageDown if can_leave => session.apply(Action::Next),
            Key::PageUp if can_leave => session.apply(Action::Back),
            _ if is_repeat => {}
            Key::C => session.apply(Action::Toggle(Enum::CULL_FACE)),
            Key::Z => session.apply(Action::Toggle(Enum::DEPTH_TEST)),
            Key::R => session.apply(Action::Reset),
            Key::M if session.selection.panel == Panel::Matrices => {
                session.selection.panel = Panel::Derivation
            }
            Key::M => session.selection.panel = Panel::Matrices,
            Key::F if can_leave => shared.present(!is_lecture),
            Key::Escape if is_lecture && self.escape_is_free => shared.present(false),
            Key::Questionmark => self.list_shown ^= true,
            _ => {}
        }
    }
}

fn moves_the_focus(event: &Event) -> bool {
    matches!(
        event,
        Event::PointerButton { .. }
            | Event::AccessKitActionRequest(_)
            | Event::Key { key: Key::Tab | Key::Enter, pressed: true, .. }
    )
}

/// A key that is pressed with Ctrl or Cmd.
fn with_command(ui: &Ui, key: Key, modifiers: Modifiers, session: &mut Session, may_undo: bool) {
    match key {
        Key::Z | Key::Y if may_undo => {
            session.apply(if key == Key::Y || modifiers.shift {
                Action::Redo
            } else {
                Action::Undo
            });
            ui.input_mut(|input| input.consume_key(modifiers, key)); // or a field would undo as well
        }
        _ if cfg!(target_arch = "wasm32") => {} // a browser does its own zooming
        _ => zoom::by_key(session, key),
    }
}

fn list(ui: &Ui, shown: &mut bool) {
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
