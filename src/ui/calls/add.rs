//! Adding a call from the list of all of them, with arguments that make sense where it goes.

use std::sync::Arc;

use egui::{Button, Popup, PopupCloseBehavior, RichText, ScrollArea, TextEdit, Ui};

use crate::gl::{
    Arg, Call, Data, Edit, Enum, Form, Name, ObjectKind, Param, Signature, Sketch, State,
};
use crate::message;
use crate::session::Action;
use crate::session::Inspector;
use crate::text::fonts;
use crate::ui::fields;

pub(super) fn menu(ui: &mut Ui, inspector: &mut Inspector, filter: &mut String) {
    let button = ui.button(message!("add-call"));
    if button.clicked() {
        filter.clear();
    }
    Popup::menu(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        let field = ui.add(
            TextEdit::singleline(filter).hint_text(message!("find-call")).desired_width(210.0),
        );
        fields::focus_in_menu(ui, &field.accessible_name(message!("find-call")), &button);
        let run = inspector.run();
        let last_draw = run.sketch.calls.iter().rposition(|tagged| tagged.call.is_draw());
        let at = inspector
            .session
            .selection
            .call
            .map(|call| call + 1)
            .or(last_draw)
            .unwrap_or(run.sketch.calls.len());
        let (state, wanted) = (run.state_after(at), filter.trim().to_lowercase());
        crate::ui::focus::scrolled(ui, ScrollArea::vertical().max_height(240.0), |ui| {
            for signature in Signature::all()
                .filter(|signature| signature.function.to_lowercase().contains(&wanted))
            {
                let call = example(signature, &run.sketch, &state);
                let button =
                    Button::new(RichText::new(&signature.function).font(fonts::code(12.0)));
                if let (true, Some(call)) = (ui.add_enabled(call.is_some(), button).clicked(), call)
                {
                    inspector.session.apply(Action::Edit(vec![Edit::Insert(at, call)]));
                    (inspector.session.selection.call, inspector.session.selection.stopped) =
                        (Some(at), false);
                    ui.close();
                }
            }
        });
    });
}

/// `None` if it needs a kind of object that there is none of yet.
fn example(signature: &Signature, sketch: &Sketch, state: &State) -> Option<Call> {
    let form = signature.form().unwrap_or(Form::VEC4);
    let arg = |(name, param): &(&str, Param)| {
        Some(match *param {
            Param::Whole => Arg::Number(match *name {
                "size" | "count" => 3.0,
                "width" => sketch.size[0].into(),
                "height" => sketch.size[1].into(),
                _ => 0.0,
            }),
            Param::Float => Arg::Number(f64::from(matches!(*name, "alpha" | "depth" | "w"))),
            Param::Switch => Arg::Switch(false),
            Param::Constant(choices) => Arg::Constant(
                [Enum::FLOAT, Enum::LESS]
                    .into_iter()
                    .find(|usual| choices.contains(usual))
                    .unwrap_or(choices[0]),
            ),
            Param::Mask => Arg::Constant(Enum(Enum::COLOR_BUFFER_BIT.0 | Enum::DEPTH_BUFFER_BIT.0)),
            Param::New(kind) => Arg::Text(unused_name(kind, sketch)),
            Param::Object(kind) => Arg::Text(state.names(kind).last()?.clone()),
            Param::ObjectOrNull(kind) => {
                state.names(kind).last().cloned().map_or(Arg::Null, Arg::Text)
            }
            Param::Location => {
                let mut uniforms = state
                    .program()
                    .and_then(|program| program.executable())
                    .into_iter()
                    .flat_map(|linked| &linked.uniforms);
                Arg::Text(
                    uniforms
                        .find(|uniform| uniform.form == form)
                        .map_or("u_name".into(), |uniform| uniform.name.clone()),
                )
            }
            Param::Input => Arg::Text("a_position".into()),
            Param::Source => Arg::Text("#version 300 es\n\nvoid main() {\n}\n".into()),
            Param::Data => {
                Arg::Data(Data::floats([-0.5, -0.5, 0.0, 0.5, -0.5, 0.0, 0.0, 0.5, 0.0]))
            }
            Param::List(_) => Arg::List(
                (0..form.numbers())
                    .map(|n| f64::from(form.is_matrix() && n / form.rows == n % form.rows))
                    .collect::<Arc<_>>(),
            ),
        })
    };
    signature.call(&signature.params.iter().map(arg).collect::<Option<Vec<_>>>()?)
}

fn unused_name(kind: ObjectKind, sketch: &Sketch) -> Name {
    let stem = ["buffer", "vao", "shader", "program"][kind as usize];
    let numbers = sketch
        .calls
        .iter()
        .filter_map(|tagged| tagged.call.created()?.1.strip_prefix(stem)?.parse::<u32>().ok());
    format!("{stem}{}", numbers.max().map_or(1, |most| u64::from(most) + 1)).into()
}
