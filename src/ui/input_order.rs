//! Keeping typed keys with the field that they were typed in.
//!
//! egui moves the focus before it gives a frame's keys to any field. If a slow frame lets both pile
//! up, the keys would be lost or land elsewhere. So what comes after such a change waits a frame.

use egui::{Context, Event, Key, Plugin, RawInput, Ui};

#[derive(Default)]
pub struct InputOrder {
    waiting: Vec<Event>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Typing,
    Click,
    /// A key that may move the focus, or act on what has been typed. Each needs a frame to itself.
    Command,
}

fn kind_of(event: &Event) -> Option<Kind> {
    match event {
        Event::PointerButton { .. } => Some(Kind::Click),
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
        let mut kinds =
            events.iter().enumerate().filter_map(|(n, event)| Some((n, kind_of(event)?)));
        if let Some((_, first)) = kinds.next()
            && let Some((position, _)) =
                kinds.find(|(_, kind)| *kind != first || first == Kind::Command)
        {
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
