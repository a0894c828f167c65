//! Keeping typed keys with the field that they were typed in.
//!
//! egui moves the focus before it gives a frame's keys to any field. If a slow frame lets both pile
//! up, the keys would be lost or land elsewhere. So what comes after such a change waits a frame.

use egui::{Context, Event, Key, Plugin, RawInput, Ui};

#[derive(Default)]
pub struct InputOrder {
    waiting: Vec<Event>,
}

#[derive(PartialEq)]
enum Kind {
    Typing,
    /// It may move the focus, or act on what has been typed.
    Command,
}

fn kind_of(event: &Event) -> Option<Kind> {
    match event {
        Event::PointerButton { .. } => Some(Kind::Command),
        Event::Key { pressed: true, key, modifiers, .. }
            if modifiers.command || matches!(key, Key::Tab | Key::Enter | Key::Escape) =>
        {
            Some(Kind::Command)
        }
        Event::Key { pressed: true, .. } | Event::Text(_) | Event::Paste(_) | Event::Ime(_) => {
            Some(Kind::Typing)
        }
        _ => None,
    }
}

impl Plugin for InputOrder {
    fn debug_name(&self) -> &'static str {
        "input order"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        let mut events = std::mem::take(&mut self.waiting);
        events.append(&mut input.events);
        let first = events.iter().find_map(kind_of);
        let is_another_kind = |event| kind_of(event).is_some_and(|kind| Some(kind) != first);
        if let Some(position) = events.iter().position(is_another_kind) {
            self.waiting = events.split_off(position);
        }
        input.events = events;
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if !self.waiting.is_empty() {
            ui.request_repaint();
        }
    }
}
