//! The selected call: why it was rejected, an editor for each argument, and ways to move it.

use egui::{Button, ComboBox, RichText, TextEdit, Ui};

use super::{stepper, typed_list};
use crate::explain::run::Run;
use crate::gl::{Arg, Edit, Enum, ObjectKind, Param, json};
use crate::message;
use crate::scene::Hue;
use crate::session::Action;
use crate::session::Inspector;
use crate::text::{Palette, fonts};
use crate::ui::fields;
use crate::ui::widgets;

/// Data longer than this is edited in the Bytes panel.
const MOST_BYTES_AS_TEXT: usize = 2048;
const NAME_WIDTH: f32 = 62.0;

pub(super) fn show(ui: &mut Ui, inspector: &mut Inspector) {
    let (run, palette) = (inspector.run(), Palette::of(ui));
    ui.spacing_mut().item_spacing.y = 3.0;
    let Some(position) = inspector.session.selection.call else {
        ui.label(RichText::new(message!("choose-a-call")).small().weak());
        return;
    };
    let call = &run.sketch.calls[position].call;
    widgets::tool_row(ui, |ui| {
        ui.label(RichText::new(call.function()).font(fonts::code(12.0)).color(palette.strong));
        moves(ui, inspector, &run, position);
    });
    if let Some(violation) = run.trace.rejection(position) {
        ui.label(
            RichText::new(violation.error.name())
                .font(fonts::code(11.5))
                .color(palette.hue(Hue::Red)),
        );
        ui.label(RichText::new(violation.message()).small());
        ui.label(RichText::new(violation.remedy()).small().weak());
    }
    if let Some(Err(error)) = run.trace.links.get(&position) {
        ui.label(
            RichText::new(message!("link-failed-here", log = error.log))
                .small()
                .color(palette.hue(Hue::Red)),
        );
    }
    if let Some(draw) = run
        .trace
        .draw_of(position)
        .and_then(|number| run.trace.draw(number))
        .filter(|draw| !draw.rejected)
    {
        stepper::within_draw(ui, inspector, draw.primitive_count(), draw.corners());
    }

    let (signature, mut args, mut changed) = (call.signature(), call.args(), false);
    ui.push_id(position, |ui| {
        ui.spacing_mut().interact_size.y = ui.spacing().interact_size.y.min(32.0) - 3.0;
        for ((name, param), arg) in signature.params.iter().zip(&mut args) {
            let name = Param::label(name);
            ui.horizontal(|ui| {
                let label = ui.label(RichText::new(name).small().weak());
                ui.add_space((NAME_WIDTH - label.rect.width()).max(0.0));
                changed |= editor(ui, name, *param, arg, &run);
            });
        }
    });
    if let Some(call) = signature.call(&args).filter(|_| changed) {
        fields::adjust(ui, inspector.session, Action::Edit(vec![Edit::Replace(position, call)]));
        inspector.session.selection.stopped = false;
    }
}

fn moves(ui: &mut Ui, inspector: &mut Inspector, run: &Run, position: usize) {
    let mut button = |enabled, sign: &str, id: &str| {
        ui.add_enabled(enabled, Button::new(sign))
            .accessible_name(message!(id))
            .on_hover_text(message!(id))
    };
    let (up, down) = (
        button(position > 0, "↑", "move-up"),
        button(position + 1 < run.sketch.calls.len(), "↓", "move-down"),
    );
    let (edit, selected) = match () {
        _ if button(true, "×", "remove-call").clicked() => (
            if inspector.session.can_remove(position) {
                Edit::Remove(position)
            } else {
                Edit::Switch(position, false)
            },
            position,
        ),
        _ if up.clicked() => (Edit::Swap(position - 1), position - 1),
        _ if down.clicked() => (Edit::Swap(position), position + 1),
        _ => return,
    };
    inspector.session.apply(Action::Edit(vec![edit]));
    (inspector.session.selection.call, inspector.session.selection.stopped) =
        (Some(selected), false);
}

/// Says whether it changed.
fn editor(ui: &mut Ui, name: &str, param: Param, arg: &mut Arg, run: &Run) -> bool {
    match (param, &mut *arg) {
        (Param::Whole, Arg::Number(x)) => fields::number(ui, name, x, |field| {
            fields::as_whole(field, -2147483648.0..=4294967295.0)
        })
        .changed(),
        (_, Arg::Number(x)) => fields::float(ui, name, x),
        (_, Arg::Switch(on)) => ui.checkbox(on, "").accessible_name(name).changed(),
        (Param::Constant(choices), Arg::Constant(value)) => {
            widgets::constant(ui, name, value, choices)
        }
        (_, Arg::Constant(mask)) => {
            let before = *mask;
            ui.vertical(|ui| {
                for bit in Enum::CLEAR_BITS {
                    if ui
                        .checkbox(
                            &mut mask.has(*bit),
                            RichText::new(bit.to_string()).font(fonts::code(11.5)),
                        )
                        .changed()
                    {
                        mask.0 ^= bit.0;
                    }
                }
            });
            *mask != before
        }
        (Param::Object(kind), _) => object(ui, name, kind, false, arg, run),
        (Param::ObjectOrNull(kind), _) => object(ui, name, kind, true, arg, run),
        (Param::New(_), Arg::Text(text)) => {
            ui.monospace(&**text);
            false
        }
        (_, Arg::Data(data))
            if data.byte_count() > MOST_BYTES_AS_TEXT
                && matches!(data, crate::gl::Data::Array(..)) =>
        {
            ui.add(
                egui::Label::new(
                    RichText::new(message!("data-is-long", bytes = data.byte_count())).small(),
                )
                .wrap(),
            );
            false
        }
        _ => as_text(ui, name, param, arg),
    }
}

fn object(
    ui: &mut Ui,
    name: &str,
    kind: ObjectKind,
    may_be_null: bool,
    arg: &mut Arg,
    run: &Run,
) -> bool {
    let before = arg.clone();
    let text = |arg: &Arg| {
        RichText::new(if let Arg::Text(name) = arg { name } else { "null" }).font(fonts::code(11.5))
    };
    let shown =
        ComboBox::from_id_salt(name).width(0.0).selected_text(text(arg)).show_ui(ui, |ui| {
            let created = run
                .sketch
                .calls
                .iter()
                .filter_map(|tagged| tagged.call.created())
                .filter(|(other, _)| *other == kind);
            for choice in created
                .take(500)
                .map(|(_, name)| Arg::Text(name.clone()))
                .chain(may_be_null.then_some(Arg::Null))
            {
                ui.selectable_value(arg, choice.clone(), text(&choice));
            }
        });
    shown.response.accessible_name(name);
    *arg != before
}

/// Names and source as they are, and lists and data as a sketch file writes them. What has been
/// typed stays in the field for as long as it cannot be read.
fn as_text(ui: &mut Ui, name: &str, param: Param, arg: &mut Arg) -> bool {
    let is_plain = matches!(param, Param::Location | Param::Input | Param::Source);
    let read = |text: &str| {
        if is_plain {
            Ok(Arg::Text(text.into()))
        } else {
            json::parse_arg(param, &typed_list::as_json(param, text))
        }
    };
    let current = match &*arg {
        Arg::Text(text) if is_plain => text.to_string(),
        other => json::write_arg(param, other),
    };
    let id = ui.scope_id().with(name);
    // The text is kept with the argument that it was typed over, so that an undo shows at once.
    let typed =
        ui.data(|data| data.get_temp::<(String, String)>(id)).filter(|(over, _)| *over == current);
    let mut text = typed.map_or(current.clone(), |(_, text)| text);
    let mut changed = false;
    ui.vertical(|ui| {
        let field = if matches!(param, Param::Location | Param::Input) {
            TextEdit::singleline(&mut text)
        } else {
            TextEdit::multiline(&mut text).desired_rows(1)
        };
        let field =
            field.id(id.with("field")).font(fonts::code(11.5)).lock_focus(param == Param::Source);
        let field = ui.add(field.desired_width(ui.available_width() - 6.0)).accessible_name(name);
        fields::mark_as_editing_calls(ui, &field, read(&text).is_ok());
        let edited = field.changed();
        if let Some(word) =
            typed_list::first_non_number(&text).filter(|_| !is_plain && read(&text).is_ok())
        {
            widgets::caveat(ui, message!("argument-not-a-number", word));
        }
        match read(&text) {
            Ok(new) if edited => {
                let over = if is_plain { text.clone() } else { json::write_arg(param, &new) };
                ui.data_mut(|data| data.insert_temp(id, (over, text)));
                (changed, *arg) = (true, new);
            }
            Ok(_) => {}
            Err(cause) => {
                ui.add(
                    egui::Label::new(
                        RichText::new(message!("argument-unread", cause))
                            .small()
                            .color(Palette::of(ui).hue(Hue::Red)),
                    )
                    .wrap(),
                );
                ui.data_mut(|data| data.insert_temp(id, (current, text)));
            }
        }
    });
    changed
}
