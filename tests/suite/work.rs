//! An edit lasts until the learner undoes it or changes the very thing that it replaced.

use clipspace::gl::{Call, Edit, Enum, Form, Pointer, json};
use clipspace::session::{Inspector, Reason, Session};
use egui::{Key, Modifiers, Role, vec2};
use egui_kittest::kittest::Queryable;

use crate::support::*;
use crate::ui::*;

fn at(link: &str) -> Session {
    let mut session = Session::resume(course(), None);
    session.apply(follow(link));
    session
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
