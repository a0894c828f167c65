//! What is typed reaches the field that it was typed in, and nothing else.

use clipspace::gl::json;
use clipspace::lesson::Panel;
use egui::{Event, Key, Modifiers, Role, vec2};
use egui_kittest::kittest::Queryable;

use crate::support::*;
use crate::ui::*;

#[test]
fn tab_indents_a_shader_and_what_is_typed_next_is_no_shortcut() {
    on_desktop("attribute-arrays/slots", |ui| {
        open_editor(ui, "Fragment shader");
        type_keys(ui, "//");
        press(ui, Key::Tab);
        type_keys(ui, "color.g = 0.0; zrf");
        assert!(editor(ui, "Fragment shader").ends_with("//\tcolor.g = 0.0; zrf"));
        assert_eq!(link(ui), "attribute-arrays/slots");
        press(ui, Key::Escape);
        press(ui, Key::C);
        assert_eq!(link(ui), "attribute-arrays/slots?cull_face=false");
    });
}

#[test]
fn undo_in_an_editor_takes_back_that_steps_typing_and_brings_in_no_other_text() {
    on_desktop("culling/facing", |ui| {
        open_editor(ui, "Vertex shader");
        let own = editor(ui, "Vertex shader");
        type_keys(ui, "// first");
        ui.run_steps(30);
        type_keys(ui, ", second");
        for place in [follow("attribute-arrays/names"), Action::NewSketch] {
            session(ui).apply(place);
            ui.run();
            open_editor(ui, "Vertex shader");
            let before = editor(ui, "Vertex shader");
            (0..3).for_each(|_| undo(ui));
            assert_eq!(editor(ui, "Vertex shader"), before);
        }
        session(ui).apply(follow("culling/facing"));
        ui.run();
        open_editor(ui, "Vertex shader");
        for rest in ["// first", ""] {
            undo(ui);
            assert_eq!(editor(ui, "Vertex shader"), format!("{own}{rest}"));
        }
    });
}

#[test]
fn typing_after_opening_a_menu_goes_to_its_field() {
    on_desktop("perspective/scaling?fov=60", |ui| {
        for (panel, menu, role, field) in [
            ("Calls", "Add", Role::TextInput, "Find a call"),
            ("Matrices", "Paste", Role::MultilineTextInput, "Sixteen numbers"),
        ] {
            click(ui, Role::Button, panel);
            click(ui, Role::Button, menu);
            type_keys(ui, "clear");
            assert_eq!(ui.get_by_role_and_label(role, field).value().unwrap(), "clear");
            assert_eq!(link(ui), "perspective/scaling?fov=60");
            press(ui, Key::Escape);
        }
    });
}

#[test]
fn a_number_typed_without_enter_stays_in_its_own_step() {
    let type_without_enter = |ui: &mut Ui, label: &str, text: &str| {
        ui.get_by_label(label).focus();
        ui.run();
        ui.key_press_modifiers(Modifiers::COMMAND, Key::A);
        type_keys(ui, text);
    };
    on_desktop("perspective/too-eager", |ui| {
        type_without_enter(ui, "Near, typed", "0.105");
        click(ui, Role::Button, "Breaking through");
        assert_eq!(link(ui), "perspective/speckles");
        type_without_enter(ui, "Near, typed", "42");
        session(ui).apply(follow("perspective/too-eager")); // as the browser's Back does
        ui.run();
        assert_eq!(link(ui), "perspective/too-eager?near=0.105");
        type_without_enter(ui, "Near, typed", "7");
        press(ui, Key::Escape);
        assert_eq!(link(ui), "perspective/too-eager?near=0.105");
        click(ui, Role::Button, "Next →");
        assert_eq!(link(ui), "perspective/speckles?near=42");
    });
    on_desktop("attribute-pointer/offset", |ui| {
        type_without_enter(ui, "Byte 20", "7f");
        click(ui, Role::Button, "Next →");
        assert!(!session(ui).has_edits());
        click(ui, Role::Button, "← Back");
        let position = position_of(session(ui), "bufferData");
        let calls = session(ui).sketch();
        assert!(
            matches!(calls.calls[position].call.data(), Some(clipspace::gl::Data::Array(_, bytes)) if bytes[20] == 0x7f)
        );
    });
}

#[test]
fn looking_at_odd_numbers_changes_nothing_and_a_nan_can_be_typed_over() {
    let nan = "attribute-pointer/point-at-colours?color_stride=12&color_offset=8&color_type=float";
    for start in [
        nan,
        "attribute-pointer/three-what?position_offset=8&position_stride=12",
        "attribute-pointer/rules?position_size=9&position_stride=999",
        "look-at/bird",
        "perspective/frustum?fov=0&near=1e300&translate=1e-300,-1e30,0",
    ] {
        on_desktop(start, |ui| {
            let before = (link(ui), ui.state_mut().session.sketch());
            let look = |ui: &mut Ui, panel, call| {
                let selection = &mut ui.state_mut().session.selection;
                (selection.panel, selection.call) = (panel, call);
                ui.run_steps(2);
                assert!(!ui.state().session.has_edits(), "{start}: {panel:?}");
                assert_eq!(link(ui), before.0, "{panel:?}");
            };
            Panel::ALL.into_iter().for_each(|panel| look(ui, panel, None));
            (0..before.1.calls.len()).for_each(|call| look(ui, Panel::Calls, Some(call)));
        });
    }
    on_desktop(nan, |ui| {
        ui.get_by_role_and_label(Role::SpinButton, "The value").focus();
        ui.run();
        for key in ["-", "2"] {
            ui.event(Event::Text(key.to_owned()));
            ui.run();
        }
        press(ui, Key::Enter);
        assert_eq!(ui.get_by_role_and_label(Role::SpinButton, "The value").value().unwrap(), "-2");
    });
}

#[test]
fn keys_that_pile_up_in_one_slow_frame_reach_the_field_that_they_were_typed_in() {
    let key = |key, modifiers| Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers,
    };
    for leave in [Key::Tab, Key::Enter] {
        on_desktop("perspective/frustum", |ui| {
            ui.get_by_role_and_label(Role::SpinButton, "Far, typed").focus();
            ui.run();
            let typed = "987".chars().map(|digit| Event::Text(digit.into()));
            ui.input_mut().events.extend(typed.chain([key(leave, Modifiers::NONE)]));
            ui.run();
            assert_eq!(session(ui).settings().far, 987.0);
        });
    }
    on_desktop("perspective/frustum", |ui| {
        session(ui).selection.panel = Panel::Shaders;
        ui.run();
        ui.get_by_role_and_label(Role::MultilineTextInput, "Fragment shader").focus();
        ui.run();
        // The editor keeps the focus in another layout, too.
        for size in [vec2(390.0, 844.0), vec2(1280.0, 720.0)] {
            ui.set_size(size).run();
        }
        let events = [
            key(Key::End, Modifiers::COMMAND),
            Event::Text("// kept".to_owned()),
            key(Key::Escape, Modifiers::NONE),
        ];
        ui.input_mut().events.extend(events);
        ui.run();
        assert!(json::write(&session(ui).sketch()).contains("// kept"));
    });
}

#[test]
fn a_list_is_kept_with_a_slip_in_it_before_it_is_closed_and_through_a_resize() {
    on_desktop("perspective/scaling", |ui| {
        let call = position_of(session(ui), "uniformMatrix4fv");
        session(ui).selection.show_call(call);
        ui.run();
        ui.get_by_role(Role::MultilineTextInput).focus();
        ui.run();
        ui.key_press_modifiers(Modifiers::COMMAND, Key::A);
        for (text, wanted) in [("[.125, 7,", "[0.125, 7]"), (" O, 2.f", r#"[0.125, 7, "NaN", 2]"#)]
        {
            ui.event(Event::Text(text.to_owned()));
            ui.run();
            let written = json::write_call(&session(ui).sketch().calls[call].call);
            assert!(written.contains(wanted), "{written}");
            ui.set_size(vec2(800.0, 600.0)).run();
        }
        ui.get_by_label_contains("“O” is not a number");
    });
}

#[test]
fn a_cell_that_is_being_typed_in_stays_with_its_exercise_and_each_tab_counts() {
    let key = |key| Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    on_desktop("camera-inverse/as-on-paper", |ui| {
        ui.get_all_by_role(Role::SpinButton).next().unwrap().focus();
        ui.run();
        let text = |text: &str| Event::Text(text.to_owned());
        ui.input_mut().events.extend([text("5"), key(Key::Tab), key(Key::Tab), text("6")]);
        ui.run();
        let given = session(ui).settings().given;
        assert_eq!([given[(0, 0)], given[(0, 1)], given[(0, 2)]], [5.0, 0.0, 6.0]);

        session(ui).apply(follow("camera-inverse/thirty-what"));
        ui.run();
        press(ui, Key::Escape);
        assert_eq!(link(ui), "camera-inverse/thirty-what");
    });
}

#[test]
fn a_fraction_is_read_and_other_text_is_not_taken_for_its_first_digits() {
    for (text, wanted) in [("1/2", 0.5), ("7,5", 1.0), ("-.25", -0.25)] {
        on_desktop("orthographic/write-a-move", |ui| {
            ui.get_all_by_role(Role::SpinButton).next().unwrap().focus();
            ui.run();
            for key in text.chars() {
                ui.event(Event::Text(key.into()));
                ui.run();
            }
            press(ui, Key::Enter);
            assert_eq!(session(ui).settings().given[(0, 0)], wanted, "{text}");
        });
    }
}
