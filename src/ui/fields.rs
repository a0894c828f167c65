//! Fields to type in.
//!
//! Each key takes effect as it is typed. So whatever the learner does next, whether that is a click
//! on another step or closing the window, no number is left over to be lost or to land elsewhere.

use std::cell::Cell;
use std::ops::RangeInclusive;

use egui::emath::Numeric;
use egui::{Color32, DragValue, Id, Key, Response, RichText, Ui, UiBuilder};

use crate::math::digits;
use crate::session::{Action, Gesture, Session};
use crate::text::{Palette, fonts};

/// About the most that a field with a label takes.
const ROOM_FOR_A_FIELD: f32 = 84.0;

/// Does what a drag or a key has asked for. The whole drag, or a burst of typing, is undone as one.
pub fn adjust(ui: &Ui, session: &mut Session, action: Action) {
    let widget = ui.dragged_id().or(ui.drag_stopped_id()).or(ui.memory(|memory| memory.focused()));
    match widget {
        Some(widget) => session.apply_during(Gesture(widget.value()), action),
        None => session.apply(action),
    }
}

/// What a number field remembers while it has the focus.
#[derive(Clone, Copy)]
struct Typing {
    /// For Escape to go back to.
    at_first: f64,
    /// The field's owner may round it. If that came back, it would replace the half-typed text.
    latest: f64,
}

/// A number to drag or to type. `dress` gives the field its range and its form.
pub fn number(
    ui: &mut Ui,
    name: &str,
    value: &mut f64,
    dress: impl FnOnce(DragValue) -> DragValue,
) -> Response {
    if ui.layout().main_wrap() && ui.available_size_before_wrap().x < ROOM_FOR_A_FIELD {
        ui.end_row();
    }
    // An id of its own, so that it keeps the focus when a message appears above it.
    let id = ui.scope_id().with(name);
    let typing: Option<Typing> = ui.data(|data| data.get_temp(id));
    let shown = typing.map_or(*value, |typing| typing.latest);
    // egui takes a NaN for a number that changes in every frame, so it is given a stand-in.
    let given = if shown.is_nan() { f64::INFINITY } else { shown };
    let mut typed = given;
    let was_read = Cell::new(None);
    let read = |text: &str| {
        let number = read_number(text);
        was_read.set(Some(number.is_some()));
        number
    };
    let add = |ui: &mut Ui| {
        // Only the learner may change it, so a value that is out of range stays as it is.
        let mut field =
            dress(DragValue::new(&mut typed).update_while_editing(true).custom_parser(read))
                .clamp_existing_to_range(false);
        if shown.is_nan() {
            field = field.custom_formatter(|_, _| "NaN".to_owned());
        }
        ui.add(field)
    };
    let mut response = ui.scope_builder(UiBuilder::new().scope_id(id), add).inner;

    let (before, is_new) = (*value, typed.to_bits() != given.to_bits());
    let latest = if is_new { typed } else { shown };
    let at_first = typing.map_or(before, |typing| typing.at_first);
    if response.lost_focus() {
        if ui.input(|input| input.key_pressed(Key::Escape)) {
            *value = at_first;
        }
    } else if was_read.get() == Some(false) {
        *value = at_first; // and not the number that the text happens to start with
    } else if is_new || was_read.get() == Some(true) {
        *value = typed;
    }
    let has_focus = response.has_focus();
    ui.data_mut(|data| match has_focus {
        true => _ = data.insert_temp(id, Typing { at_first, latest }),
        false => data.remove::<Typing>(id),
    });
    response.flags.set(egui::response::Flags::CHANGED, value.to_bits() != before.to_bits());
    response.accessible_name(name)
}

/// A number, or a fraction such as 1/3.
fn read_number(text: &str) -> Option<f64> {
    match text.split_once('/') {
        Some((top, bottom)) => {
            Some(digits::parse(top)? / digits::parse(bottom)?).filter(|x| x.is_finite())
        }
        None => digits::parse(text),
    }
}

/// A labelled whole number. Says whether it changed.
pub fn whole<N: Numeric>(
    ui: &mut Ui,
    label: &str,
    value: &mut N,
    range: RangeInclusive<N>,
) -> bool {
    tinted_whole(ui, label, Palette::of(ui).dim, value, range)
}

pub fn tinted_whole<N: Numeric>(
    ui: &mut Ui,
    label: &str,
    color: Color32,
    value: &mut N,
    range: RangeInclusive<N>,
) -> bool {
    let prefix = RichText::new(format!("{label} ")).font(fonts::text(12.0)).color(color);
    let mut x = value.to_f64();
    let range = range.start().to_f64()..=range.end().to_f64();
    number(ui, label, &mut x, |field| as_whole(field, range).prefix(prefix));
    std::mem::replace(value, N::from_f64(x.round())) != *value
}

pub fn as_whole(field: DragValue, range: RangeInclusive<f64>) -> DragValue {
    field.range(range).fixed_decimals(0).speed(0.08)
}

/// Any number that a float can hold, shown with few digits. Says whether it changed.
pub fn float(ui: &mut Ui, name: &str, value: &mut f64) -> bool {
    let speed = if value.is_finite() { (value.abs() / 100.0).max(0.005) } else { 0.0 };
    number(ui, name, value, |field| field.speed(speed).custom_formatter(|x, _| digits::precise(x)))
        .changed()
}

/// Notes whether a field's text is now part of the calls. If so, Ctrl+Z in it is the app's own undo,
/// since the field's would know nothing of Reset or of other edits.
pub fn mark_as_editing_calls(ui: &Ui, field: &Response, is_part: bool) {
    ui.data_mut(|data| data.insert_temp(Id::unique(("edits calls", field.id)), is_part));
}

pub fn is_editing_calls(ui: &Ui) -> bool {
    let focused = ui.memory(|memory| memory.focused());
    focused.is_some_and(|id| {
        ui.data(|data| data.get_temp(Id::unique(("edits calls", id)))) == Some(true)
    })
}

/// Gives the focus to the field in a menu, so that typing goes there at once. Not on a touch screen,
/// whose keyboard would cover the menu.
pub fn focus_in_menu(ui: &Ui, field: &Response, opened_by: &Response) {
    let is_free =
        ui.memory(|memory| memory.focused().is_none_or(|focused| focused == opened_by.id));
    if is_free && !ui.input(|input| input.has_touch_screen()) {
        field.request_focus();
    }
}
