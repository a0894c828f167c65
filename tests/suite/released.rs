//! What was stored in format 1 opens whole, and its files are left as they are.

use std::fs;

use clipspace::gl::{Call, json};
use clipspace::lesson::Place;
use clipspace::session::{Folder, Session};
use egui::Role;
use egui_kittest::kittest::Queryable;

use crate::support::*;
use crate::ui::*;

fn copy_of(name: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for entry in fixture(&format!("stored/{name}")).read_dir().unwrap().flatten() {
        fs::copy(entry.path(), folder.path().join(entry.file_name())).unwrap();
    }
    folder
}

/// The course that `new` made, with these changes to its files.
fn teachers_course(changes: &[(&str, &str)]) -> tempfile::TempDir {
    let file = |name: &str| {
        let text = fs::read_to_string(fixture("stored/course-1-new").join(name)).unwrap();
        changes.iter().fold(text, |text, (from, to)| text.replace(from, to))
    };
    folder_of(
        &["first-lesson/lesson.toml", "first-lesson/en.md", "first-lesson/house.obj"]
            .map(|name| (name, file(name))),
    )
}

#[test]
fn progress_opens_whole_from_storage_and_as_a_file() {
    let bytes = fs::read(fixture("stored/progress-1.json")).unwrap();
    let stored = resume(folder_of(&[("progress.json", &bytes)]).path());
    assert!(stored.notices.is_empty());
    let mut carried = Session::resume(course(), None);
    carried.apply(Action::OpenFile { name: "progress.json".to_owned(), bytes });
    for session in [stored, carried] {
        assert_eq!(session.link(), "perspective/scaling?fov=90");
        assert!(session.is_done(Place { lesson: 1, step: 5 }) && !session.is_finished(3));
    }
}

#[test]
fn every_file_of_a_learner_and_a_teacher_opens_whole() {
    let folder = copy_of("home-1");
    let mut session = resume(folder.path());
    assert!(session.notices.is_empty() && session.zoom() == 1.25);
    assert_eq!(
        Session::chosen_language(&Folder(folder.path().to_owned())),
        Some(clipspace::words::Locale::Vietnamese)
    );
    let calls = &session.sketch().calls;
    assert!(
        session.link() == "depth-test/nearest-wins"
            && calls.iter().filter(|tagged| !tagged.on).count() == 1
    );
    let exercise = course().find("look-at/bird").unwrap();
    session.apply(Action::Go(Spot::Step(exercise)));
    assert!(session.is_done(exercise) && session.link() == "look-at/bird?camera_up=0,0,-1");
    let checked =
        stdout(clipspace().arg("check").arg(fixture("stored/course-1")).output().unwrap());
    assert_eq!(checked, "No faults. Steps: 4. Exercises: 2. Languages: en, vi.\n");
}

#[test]
fn edited_calls_are_the_calls_that_were_stored_and_are_taken_in_only_once() {
    let home = copy_of("home-1-edits");
    let expected =
        Vec::from_iter(fixture("stored/home-1-edits-calls").read_dir().unwrap().flatten());
    assert_eq!(expected.len(), 4);
    for _ in ["from format 1", "from what that was stored as"] {
        let mut session = resume(home.path());
        for file in &expected {
            session.apply(follow(
                &file.path().file_stem().unwrap().to_str().unwrap().replace('.', "/"),
            ));
            assert_eq!(json::write(&session.sketch()), fs::read_to_string(file.path()).unwrap());
        }
        session.save();
        assert!(
            session.notices.is_empty()
                && session.offers().is_empty()
                && session.sketches().count() == 1
        );
    }
    let mut session = resume(home.path());
    for action in
        [follow("sandbox"), Action::CloseSketch, follow("attribute-pointer/rules"), Action::Reset]
    {
        session.apply(action);
    }
    session.apply(Action::Discard(0));
    session.save();
    let later = resume(home.path());
    assert!(!later.has_edits() && later.sketches().count() == 0 && later.shelf().is_empty());
    for file in fixture("stored/home-1-edits").read_dir().unwrap().flatten() {
        assert_eq!(
            fs::read(home.path().join(file.file_name())).unwrap(),
            fs::read(file.path()).unwrap()
        );
    }
}

#[test]
fn a_typed_matrix_is_drawn_at_once_in_a_window_of_any_size() {
    let home = copy_of("home-1-matrix");
    with_session(resume(home.path()), &[], [1000.0, 640.0], |ui| {
        ui.run_steps(6);
        let session = &mut ui.state_mut().session;
        let (position, calls) = (position_of(session, "uniformMatrix4fv"), session.sketch());
        assert!(
            matches!(&calls.calls[position].call, Call::Uniform { values, .. } if values[0] as f32 == 0.005)
        );
        assert!(!session.is_waiting());
    });
}

#[test]
fn work_that_may_be_any_teachers_course_is_offered_to_each() {
    let home = copy_of("home-1-own-course");
    let built_in = resume(home.path());
    assert!(built_in.notices.is_empty() && built_in.offers().len() == 1);

    let other = teachers_course(&[]);
    let mut session = resume_course(read(other.path()).unwrap(), home.path());
    assert!(!session.has_edits() && !session.is_finished(0));
    session.apply(Action::Decline(0));
    session.save();
    assert!(resume_course(read(other.path()).unwrap(), home.path()).offers().is_empty());

    let home = copy_of("home-1-own-course");
    let ground_first = teachers_course(&[(r#"["house", "ground"]"#, r#"["ground", "house"]"#)]);
    with_session(
        resume_course(read(ground_first.path()).unwrap(), home.path()),
        &[],
        [1280.0, 720.0],
        |ui| {
            for button in ["Show me", "Add it to this course", "Got it", "Draw it", "house"] {
                click(ui, Role::Button, button);
            }
            ui.hover_at(ui.get_by_role_and_label(Role::Slider, "Rotate y").rect().center());
            ui.run();
            assert!(ui.state().session.has_edits() && ui.state().session.is_finished(0));
        },
    );
}

#[test]
fn an_edit_to_a_step_that_was_renamed_since_is_set_aside() {
    let home = copy_of("home-1-own-course");
    let renamed = teachers_course(&[
        ("\"turn\"", "\"turning\""),
        ("#turn}", "#turning}"),
        ("/turn)", "/turning)"),
    ]);
    let mut session = resume_course(read(renamed.path()).unwrap(), home.path());
    session.apply(Action::Accept(0));
    assert!(
        session.shelf()[0].step == "first-lesson/turn"
            && session.shelf()[0].version.has_own_shader()
    );
    session.apply(Action::PutBack(0));
    assert!(session.link() == "first-lesson/turning" && session.has_edits());
}

#[test]
fn a_damaged_file_is_named_once_and_left_where_it_is() {
    let home = folder_of(&[("sandbox-3.json", "{\"format\": 1, \"na")]);
    let mut session = resume(home.path());
    session.save();
    assert!(
        session.notices[0].contains("sandbox-3.json") && resume(home.path()).notices.is_empty()
    );
    assert!(home.path().join("sandbox-3.json").exists());
}
