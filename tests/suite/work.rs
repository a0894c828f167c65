//! An edit lasts until the learner undoes it or changes the very thing that it replaced.

use clipspace::gl::{Call, Edit, Enum, Form, Pointer, json};
use clipspace::lesson::Panel;
use clipspace::session::{Inspector, Reason, Session};
use egui::{Event, Key, Modifiers, Role, vec2};
use egui_kittest::kittest::Queryable;

use crate::support::*;
use crate::ui::*;

fn session<'a>(ui: &'a mut Ui) -> &'a mut Session {
    &mut ui.state_mut().session
}

fn at(link: &str) -> Session {
    let mut session = Session::resume(course(), None);
    session.apply(follow(link));
    session
}

fn editor(ui: &Ui, label: &str) -> String {
    ui.get_by_role_and_label(Role::MultilineTextInput, label).value().unwrap()
}

/// Key by key, as a keyboard sends it.
fn type_keys(ui: &mut Ui, text: &str) {
    for character in text.chars().map(String::from) {
        if let Some(key) = Key::from_name(&character) {
            ui.key_press(key);
        }
        ui.event(Event::Text(character));
        ui.step();
    }
    ui.run();
}

fn open_editor(ui: &mut Ui, label: &str) {
    click(ui, Role::Button, "Shaders");
    ui.get_by_role_and_label(Role::MultilineTextInput, label).focus();
    ui.run();
    ui.key_press_modifiers(Modifiers::COMMAND, Key::End);
    ui.run();
}

fn undo(ui: &mut Ui) {
    ui.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    ui.run();
}

fn has_call(session: &mut Session, wanted: &Call) -> bool {
    session.sketch().made().any(|(_, call)| call.is_same_as(wanted))
}

fn typed_matrix() -> Call {
    Call::uniform(
        "u_matrix",
        Form::MAT4,
        (0..16).map(|n| [0.005, -0.005, 0.001, 1.0][n / 4] * f32::from(n % 5 == 0)),
    )
}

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
fn a_typed_matrix_outlasts_the_window_the_language_and_other_sliders() {
    on_desktop("perspective/scaling", |ui| {
        let position = position_of(session(ui), "uniformMatrix4fv");
        session(ui).apply(Action::Edit(vec![Edit::Replace(position, typed_matrix())]));
        let disturbances: [&dyn Fn(&mut Ui); 6] = [
            &|ui| _ = ui.set_size(vec2(900.0, 650.0)),
            &|ui| ui.key_press(Key::Plus),
            &|ui| ui.key_press(Key::F),
            &|ui| ui.key_press(Key::C),
            &|ui| session(ui).apply(set("quads=12&outside=false")),
            &|ui| session(ui).replace_course(course()),
        ];
        for disturb in disturbances {
            disturb(ui);
            ui.run_steps(4);
            assert!(has_call(session(ui), &typed_matrix()) && session(ui).shelf().is_empty());
        }
    });
}

#[test]
fn a_slider_that_sets_the_very_same_thing_wins_and_the_edit_is_set_aside() {
    let mut session = at("perspective/scaling");
    let position = position_of(&mut session, "uniformMatrix4fv");
    session.apply(Action::Edit(vec![Edit::Replace(position, typed_matrix())]));
    session.apply(set("fov=30"));
    assert!(!session.has_edits() && session.notices[0].contains("set aside"));
    assert_eq!(session.shelf()[0].reason, Reason::Setting);
    session.apply(Action::Undo);
    assert!(has_call(&mut session, &typed_matrix()) && session.shelf().is_empty());
}

#[test]
fn an_edited_argument_stays_while_a_slider_moves_another() {
    let mut session = at("multiple-objects");
    let position = position_of(&mut session, "drawArrays");
    session.apply(Action::Edit(vec![Edit::Replace(
        position,
        Call::DrawArrays { mode: Enum::LINES, first: 0, count: 108 },
    )]));
    session.apply(set("quads=2&object_order=reversed&vao=false"));
    let calls = session.sketch();
    assert_eq!(
        calls.calls.last().unwrap().call,
        Call::DrawArrays { mode: Enum::LINES, first: 0, count: 12 }
    );
}

#[test]
fn a_setting_that_changes_the_shader_is_merged_into_the_learners() {
    on_desktop("attribute-arrays/names", |ui| {
        open_editor(ui, "Vertex shader");
        type_keys(ui, "// mine");
        ui.get_by_role_and_label(Role::Link, "Bind it to 1").click();
        ui.run();
        let text = editor(ui, "Vertex shader");
        assert!(text.ends_with("// mine") && !text.contains("location = 5"), "{text}");
    });
    // Where both change one line, the learner's text stays, and they are told.
    let mut session = at("attribute-arrays/names");
    let position = position_of(&mut session, "shaderSource");
    let Call::ShaderSource { shader, source } = session.sketch().calls[position].call.clone()
    else {
        panic!()
    };
    let mine = Call::ShaderSource {
        shader,
        source: source.replace("location = 5", "location = 6").into(),
    };
    session.apply(Action::Edit(vec![Edit::Replace(position, mine.clone())]));
    session.apply(set("color_binding=bound"));
    assert!(has_call(&mut session, &mine) && session.notices[0].contains("Your text stays"));
}

#[test]
fn a_slider_follows_an_edited_call_and_is_not_undone_by_a_reload() {
    let home = tempfile::tempdir().unwrap();
    let mut session = resume(home.path());
    session.apply(follow("attribute-pointer/rules"));
    let (position, calls) = (position_of(&mut session, "vertexAttribPointer"), session.sketch());
    let (index, pointer) = Pointer::of(&calls.calls[position].call).unwrap();
    session.apply(Action::Edit(vec![Edit::Switch(14, false)]));
    session.apply(Action::Edit(vec![Edit::Replace(
        position,
        Pointer { stride: 4, ..pointer }.call(index),
    )]));
    session.apply(Action::Next);
    session.apply(Action::Back);
    assert_eq!(session.settings().position_stride, 4.0);
    for stride in [8, 12] {
        session.apply(set(&format!("position_stride={stride}")));
        session.save();
    }
    let calls = resume(home.path()).sketch();
    assert!(calls.calls[position].call == pointer.call(index) && !calls.calls[14].on);
}

#[test]
fn undo_takes_back_one_action_at_a_time_and_reset_is_one() {
    on_desktop("attribute-pointer/offset", |ui| {
        let mut states = vec![session(ui).sketch()];
        let actions: [&dyn Fn(&mut Ui); 4] = [
            &|ui| type_into(ui, "Byte 20", "7f"),
            &|ui| click(ui, Role::Link, "9"),
            &|ui| {
                let slider = ui.get_by_role_and_label(Role::Slider, "Colour offset").rect();
                ui.drag_at(slider.left_center() + vec2(9.0, 0.0));
                (1..5).for_each(|n| ui.hover_at(slider.lerp_inside([n as f32 / 25.0, 0.5])));
                ui.drop_at(slider.lerp_inside([0.16, 0.5]));
                ui.run();
            },
            &|ui| press(ui, Key::R),
        ];
        for act in actions {
            act(ui);
            assert_ne!(states.last(), Some(&session(ui).sketch()));
            states.push(session(ui).sketch());
        }
        for state in states.iter().rev().skip(1) {
            undo(ui);
            assert_eq!(&session(ui).sketch(), state);
        }
        for state in &states[1..] {
            ui.key_press_modifiers(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
            ui.run();
            assert_eq!(&session(ui).sketch(), state);
        }
    });
}

#[test]
fn undo_the_fix_is_offered_only_while_the_fix_is_the_last_thing_done() {
    on_desktop("perspective/frustum", |ui| {
        click(ui, Role::Button, "Why?");
        type_into(ui, "Near, typed", "900");
        ui.run_steps(4);
        click(ui, Role::Button, "Fix it");
        click(ui, Role::Button, "Undo the fix");
        assert_eq!(link(ui), "perspective/frustum?near=900");
        click(ui, Role::Button, "Fix it");
        type_into(ui, "Field of view, typed", "50");
        assert!(ui.query_by_label("Undo the fix").is_none());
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
fn an_edited_scene_can_be_reordered_and_every_object_looked_into() {
    on_desktop("depth-test/no-right-order", |ui| {
        open_editor(ui, "Fragment shader");
        type_keys(ui, "// mine");
        ui.get_by_role_and_label(Role::Link, "P last").click();
        ui.run();
        assert_eq!(session(ui).sketch().calls.last().unwrap().origin.object.as_deref(), Some("p"));
        // A draw that is switched off leaves the draws and the objects out of step.
        let first = position_of(session(ui), "drawArrays");
        session(ui).apply(Action::Edit(vec![Edit::Switch(first, false)]));
        click(ui, Role::Button, "Matrices");
        click(ui, Role::Button, "Open world");
        for object in ["P", "Ball"] {
            click(ui, Role::Button, object);
            ui.hover_at(ui.get_by_role_and_label(Role::Slider, "Translate y").rect().center());
            ui.run();
        }
        ui.get_by_label("T: 1, 0, 0, 300; 0, 1, 0, -80; 0, 0, 1, 0; 0, 0, 0, 1");
    });
}

/// Whatever is done to a step's calls, they come back from storage and under other settings the same.
#[test]
fn any_run_of_edits_gives_the_calls_that_it_would_in_a_plain_list() {
    let mut rng = fastrand::Rng::with_seed(1);
    for link in ["multiple-objects", "attribute-pointer/rules", "depth-test/ghost"].repeat(4) {
        let home = tempfile::tempdir().unwrap();
        let mut session = resume(home.path());
        session.apply(follow(link));
        let mut expected = (*session.sketch()).clone();
        for n in 0..25 {
            let (at, call) = (
                rng.usize(..expected.calls.len() - 1),
                Call::ClearDepth { depth: [n as f32, f32::NAN][n % 2] },
            );
            let edit = match rng.u8(..4) {
                0 => Edit::Insert(at, call),
                1 => Edit::Switch(at, rng.bool()),
                2 if session.can_remove(at) => Edit::Remove(at),
                _ => Edit::Swap(at),
            };
            expected.apply(&edit);
            session.apply(Action::Edit(vec![edit]));
            assert!(session.sketch().is_same_as(&expected), "{link}, edit {n}");
        }
        session.apply(set("front_face=cw&fov=20"));
        session.apply(set("front_face=ccw&fov=45"));
        session.save();
        assert!(resume(home.path()).sketch().is_same_as(&expected), "{link}");
    }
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
fn on_a_phone_undo_and_reset_are_both_at_hand() {
    with_app("perspective/frustum", [390.0, 844.0], |ui| {
        for query in ["fov=50", "fov=60"] {
            ui.state_mut().session.apply(set(query));
        }
        for (button, wanted) in [("Undo the last change", "?fov=50"), ("Reset", "")] {
            ui.run();
            click(ui, Role::Button, "Undo…");
            click(ui, Role::Button, button);
            assert_eq!(link(ui), format!("perspective/frustum{wanted}"));
        }
    });
}

#[test]
fn a_notice_comes_with_its_step_and_does_not_follow_to_the_next() {
    on_desktop("culling", |ui| {
        ui.state_mut().session.apply(follow("perspective/frustum?nonsense=1"));
        ui.run();
        assert_eq!(ui.state().session.notices.len(), 1);
        press(ui, Key::PageDown);
        assert_eq!(ui.state().session.notices.len(), 0);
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
fn a_reset_edit_outlasts_a_restart_and_looking_at_it_again_loses_nothing() {
    let home = tempfile::tempdir().unwrap();
    let mut session = resume(home.path());
    session.apply(follow("perspective/scaling"));
    add_comment(&mut session, "first");
    session.apply(Action::Reset);
    session.save();

    let mut session = resume(home.path());
    add_comment(&mut session, "second");
    let places = |session: &mut Session| {
        let shelf =
            format!("{:?}", Vec::from_iter(session.shelf().iter().map(|kept| &kept.version)));
        let open = json::write(&session.sketch());
        ["first", "second"].map(|word| (open.contains(word), shelf.contains(word)))
    };
    let (open, shelved) = ((true, false), (false, true));
    for (action, wanted) in [
        (Action::PutBack(0), [open, shelved]),
        (Action::Undo, [shelved, open]),
        (Action::Redo, [open, shelved]),
        (Action::Undo, [shelved, open]),
    ] {
        session.apply(action);
        assert_eq!(places(&mut session), wanted);
    }
}

#[test]
fn a_sketch_that_is_in_no_file_is_unsaved_and_new_ones_can_be_told_apart() {
    let mut session = at("perspective/scaling");
    session.apply(Action::CopyToSandbox);
    assert!(session.is_unsaved());
    session.apply(Action::Paste(r#"{"format": 1, "size": [9, 9], "calls": []}"#.to_owned()));
    assert!(session.is_unsaved());
    session.apply(Action::NewSketch);
    add_comment(&mut session, "mine");
    session.apply(Action::NewSketch);
    assert_eq!((session.sketch_name().as_str(), session.is_unsaved()), ("triangle-2", false));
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
fn a_shader_has_to_draw_in_time_again_after_a_slider_has_moved() {
    let home = tempfile::tempdir().unwrap();
    let mut session = resume(home.path());
    session.apply(follow("perspective/scaling"));
    add_comment(&mut session, "mine");
    with_gpu(|mut gpu| {
        Inspector { session: &mut session, device: &mut gpu, now: 0.0 }.diagnosis_now()
    });
    session.save();
    assert!(!resume(home.path()).is_waiting());
    session.apply(set("fov=2"));
    session.save();
    assert!(resume(home.path()).is_waiting());
}
