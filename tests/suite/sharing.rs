//! Two windows, two courses, a link and a progress file all leave each other's work alone.

use std::fs;
use std::path::Path;

use clipspace::gl::{Call, Edit};
use clipspace::session::{Folder, Reason, Session};
use clipspace::words::Locale;
use egui::Role;
use egui_kittest::kittest::Queryable;

use crate::support::*;
use crate::ui::*;

const EXERCISE: &str = "perspective/too-eager";

fn answer(session: &mut Session, near: u32) {
    session.apply(follow(EXERCISE));
    session.apply(set(&format!("near={near}")));
}

fn open(session: &mut Session, bytes: Vec<u8>) {
    session.apply(Action::OpenFile { name: "carried.json".to_owned(), bytes });
}

fn shelved(session: &Session) -> Vec<(&str, Reason)> {
    session.shelf().iter().map(|kept| (kept.version.query.as_str(), kept.reason)).collect()
}

fn new_course() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    stdout(clipspace().arg("new").arg(folder.path()).output().unwrap());
    folder
}

fn rewrite(course: &Path, changes: &[(&str, &str)]) {
    for file in ["lesson.toml", "en.md"].map(|name| course.join("first-lesson").join(name)) {
        let text = fs::read_to_string(&file).unwrap();
        fs::write(file, changes.iter().fold(text, |text, (from, to)| text.replace(from, to)))
            .unwrap();
    }
}

#[test]
fn an_answer_from_another_window_is_there_and_a_right_one_can_always_be_had_back() {
    let home = tempfile::tempdir().unwrap();
    let (mut one, mut other) = (resume(home.path()), resume(home.path()));
    answer(&mut one, 10);
    check(&mut one);
    one.save();
    other.apply(follow(EXERCISE));
    assert!(other.settings().near == 10.0 && other.is_done(other.place().unwrap()));
    other.apply(set("fov=20"));
    other.save();
    with_session(resume(home.path()), &[], [1280.0, 720.0], |ui| {
        click(ui, Role::Button, "Back to my right answer");
        assert_eq!(link(ui), format!("{EXERCISE}?near=10"));
    });
}

#[test]
fn when_two_windows_change_one_answer_both_are_kept_and_both_are_told() {
    let home = tempfile::tempdir().unwrap();
    let (mut one, mut other) = (resume(home.path()), resume(home.path()));
    answer(&mut one, 1);
    answer(&mut other, 2);
    one.save();
    other.save();
    one.read_other_windows();
    for window in [&one, &other] {
        assert!(window.settings().near == 2.0 && window.notices.concat().contains("nother window"));
        assert_eq!(shelved(window), [("near=1", Reason::Window)]);
    }
    one.apply(Action::PutBack(0));
    one.save();
    let later = resume(home.path());
    assert!(later.settings().near == 1.0 && shelved(&later) == [("near=2", Reason::Swapped)]);
}

#[test]
fn a_link_with_other_settings_sets_the_answer_aside_and_a_bare_one_keeps_it() {
    let home = tempfile::tempdir().unwrap();
    let mut session = resume(home.path());
    answer(&mut session, 10);
    for link in [
        EXERCISE.to_owned(),
        format!("{EXERCISE}?near=10"),
        format!("{EXERCISE}?near=10&magnifier=true"),
    ] {
        session.apply(follow(&link));
        assert!(session.settings().near == 10.0 && session.notices.is_empty());
    }
    session.apply(follow(&format!("{EXERCISE}?near=3")));
    session.save();
    assert!(session.settings().near == 3.0 && session.notices[0].contains("A link"));
    with_session(resume(home.path()), &[], [1280.0, 720.0], |ui| {
        click(ui, Role::Button, "Set aside (1)");
        click(ui, Role::Button, "Put it back");
        assert_eq!(ui.state().session.settings().near, 10.0);
    });
}

#[test]
fn each_window_stores_only_the_language_or_zoom_that_was_chosen_in_it() {
    let home = tempfile::tempdir().unwrap();
    let (mut one, mut other) = (resume(home.path()), resume(home.path()));
    let chosen = || Session::chosen_language(&Folder(home.path().to_owned()));
    one.choose_language(Locale::Vietnamese);
    one.save();
    assert_eq!(chosen(), None, "it has not arrived yet");
    one.replace_course(clipspace::lesson::read::Files::BuiltIn.course(Locale::Vietnamese).unwrap());
    other.set_zoom(1.5);
    for _ in 0..2 {
        for window in [&mut one, &mut other] {
            window.apply(Action::Next);
            window.save();
        }
    }
    assert!(chosen() == Some(Locale::Vietnamese) && resume(home.path()).zoom() == 1.5);
}

#[test]
fn the_progress_file_carries_everything() {
    let mut here = Session::resume(course(), None);
    answer(&mut here, 10);
    check(&mut here);
    here.apply(follow("culling/flip-both"));
    here.apply(Action::Choose(1));
    here.apply(Action::NewSketch);
    here.apply(Action::Edit(vec![Edit::Insert(0, Call::ClearDepth { depth: 0.5 })]));
    let sketch = here.sketch();
    here.apply(follow("look-at/tilt?fov=60"));
    add_comment(&mut here, "mine");
    let shader = here.sketch();

    let mut there = Session::resume(course(), None);
    answer(&mut there, 0);
    there.apply(set("far=77"));
    open(&mut there, [b"\xef\xbb\xbf".to_vec(), here.progress_file().unwrap()].concat());
    assert!(there.link() == "look-at/tilt?fov=60" && there.sketch() == shader);
    assert!(
        there.notices[0]
            .ends_with("Exercises solved: 1. Answers and edited steps: 3. Sketches: 1.")
    );
    there.apply(follow("culling/flip-both"));
    assert_eq!(there.chosen(), Some(1));
    there.apply(follow("sandbox"));
    assert!(there.sketch().is_same_as(&sketch));
    there.apply(follow(EXERCISE));
    assert_eq!(there.link(), format!("{EXERCISE}?near=10"), "a solved answer beats an attempt");
    assert_eq!(shelved(&there), [("far=77", Reason::Import)]);

    open(&mut there, here.progress_file().unwrap());
    assert_eq!(
        (there.sketches().count(), there.shelf().len()),
        (1, 1),
        "twice is the same as once"
    );
}

#[test]
fn a_progress_file_that_cannot_be_used_says_why_and_changes_nothing() {
    let (mut session, other) = (Session::resume(course(), None), new_course());
    let mut theirs = Session::resume(read(other.path()).unwrap(), None);
    for (bytes, words) in [
        (br#"{"format": 3, "content": {}}"#.to_vec(), "newer"),
        (br#"{"format": 2, "content": {"work": 1}}"#.to_vec(), "damaged"),
        (theirs.progress_file().unwrap(), "another course"),
    ] {
        open(&mut session, bytes);
        assert!(
            session.notices.pop().unwrap().contains(words)
                && session.link() == "orthographic/letter"
        );
    }
    let file = folder_of(&[("progress.json", theirs.progress_file().unwrap())]);
    let output =
        clipspace().arg("inspect").arg(file.path().join("progress.json")).output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("is a progress file"));
}

#[test]
fn two_courses_with_the_same_lessons_keep_their_own_work() {
    for has_id in [true, false] {
        let (home, folders) = (tempfile::tempdir().unwrap(), [new_course(), new_course()]);
        for folder in folders.iter().filter(|_| !has_id) {
            fs::remove_file(folder.path().join("course.toml")).unwrap();
        }
        let start = |n: usize| resume_course(read(folders[n].path()).unwrap(), home.path());
        let mut first = start(0);
        add_comment(&mut first, "first");
        first.apply(Action::Next);
        first.save();

        let mut second = start(1);
        assert!(second.link() == "first-lesson/turn" && !second.has_edits());
        assert_eq!(
            second.offers().len(),
            usize::from(!has_id),
            "it might be the same course, moved"
        );
        add_comment(&mut second, "second");
        second.save();
        second.apply(Action::Reset);
        second.save();
        let mut first = start(0);
        first.apply(Action::Back);
        assert!(first.has_edits());
    }
}

#[test]
fn work_follows_a_course_that_is_moved_or_given_an_id() {
    let (home, folder) = (tempfile::tempdir().unwrap(), new_course());
    let identity = fs::read(folder.path().join("course.toml")).unwrap();
    fs::remove_file(folder.path().join("course.toml")).unwrap();
    let start = |folder: &Path| resume_course(read(folder).unwrap(), home.path());
    let mut session = start(folder.path());
    add_comment(&mut session, "mine");
    session.save();

    let moved = home.path().join("moved");
    fs::rename(folder.path(), &moved).unwrap();
    let mut session = start(&moved);
    session.apply(Action::Accept(0));
    session.save();
    assert!(session.has_edits() && start(&moved).offers().is_empty());

    fs::write(moved.join("course.toml"), identity).unwrap();
    assert!(start(&moved).has_edits());
}

#[test]
fn work_that_a_changed_course_has_no_place_for_is_shown() {
    let (home, folder) = (tempfile::tempdir().unwrap(), new_course());
    let start = || resume_course(read(folder.path()).unwrap(), home.path());
    let mut session = start();
    add_comment(&mut session, "mine");
    let draw = position_of(&mut session, "drawArrays");
    session.apply(Action::Edit(vec![Edit::Switch(draw, false)]));
    session.save();

    rewrite(folder.path(), &[("\"house\"", "\"hut\""), ("object.house", "object.hut")]);
    let mut session = start();
    assert!(
        session.notices[0].contains("no longer makes a call")
            && session.shelf()[0].version.patches.len() == 2
    );
    assert!(clipspace::gl::json::write(&session.sketch()).contains("// mine"), "what fits stays");
    session.save();

    rewrite(
        folder.path(),
        &[("\"turn\"", "\"turning\""), ("#turn}", "#turning}"), ("/turn)", "/turning)")],
    );
    with_session(start(), &[], [1280.0, 720.0], |ui| {
        ui.get_by_label_contains("no longer has a step of that name");
        click(ui, Role::Button, "Show me");
        ui.query_all_by_label("Use it in “Turn the house”").next().unwrap().click();
        ui.run();
        assert!(clipspace::gl::json::write(&ui.state_mut().session.sketch()).contains("// mine"));
    });
}
