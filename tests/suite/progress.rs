//! Progress survives restarts, other windows and damage.

use std::fs;

use clipspace::lesson::Place;
use clipspace::session::Session;

use crate::support::*;

const PROGRESS: &str = "built-in.progress.json";

fn finish(session: &mut Session, lesson: usize) {
    with_gpu(|mut gpu| {
        for step in 0..session.course().lessons()[lesson].steps.len() {
            assert!(!session.is_finished(lesson));
            session.apply(Action::Go(Spot::Step(Place { lesson, step })));
            solve(session, &mut gpu);
            session.save();
        }
    });
}

#[test]
fn a_newer_file_that_appears_while_the_app_runs_is_left_alone_too() {
    let (folder, newer) = (tempfile::tempdir().unwrap(), "{\"format\": 3}");
    let mut session = resume(folder.path());
    session.apply(Action::NewSketch);
    let files = [PROGRESS, "built-in.sketch.1.json"].map(|name| folder.path().join(name));
    files.iter().for_each(|file| fs::write(file, newer).unwrap());
    session.save();
    assert!(
        files.iter().all(|file| fs::read_to_string(file).unwrap() == newer)
            && session.notices.len() == 2
    );
}

#[test]
fn what_could_not_be_stored_is_stored_once_it_can_be() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path().join("home");
    let mut session = resume(&home);
    fs::write(&home, "in the way").unwrap();
    session.apply(Action::NewSketch);
    (0..3).for_each(|_| session.save());
    assert_eq!(session.notices.len(), 1);
    fs::remove_file(&home).unwrap();
    session.save();
    assert_eq!(resume(&home).link(), "sandbox/1");
    assert_eq!(resume(&home).sketches().count(), 1);
}

#[test]
fn another_courses_place_does_not_say_where_to_start() {
    let folder = folder_of(&[(
        "progress.json",
        r#"{"format": 1, "place": "perspectives/two", "seen": []}"#,
    )]);
    assert_eq!(resume(folder.path()).place(), Some(Place::default()));
}

#[test]
fn two_windows_keep_each_others_progress() {
    let folder = tempfile::tempdir().unwrap();
    let (mut one, mut other) =
        (resume(&folder.path().join("new")), resume(&folder.path().join("new")));
    finish(&mut one, 0);
    finish(&mut other, 2);
    let later = resume(&folder.path().join("new"));
    assert!(later.is_finished(0) && later.is_finished(2) && later.place() == other.place());
}

#[test]
fn each_unreadable_file_is_set_aside() {
    let folder = tempfile::tempdir().unwrap();
    for (n, damage) in [&b"{\"format\": 1, \"pla"[..], b"\xff\xfe", b""].into_iter().enumerate() {
        fs::write(folder.path().join(PROGRESS), damage).unwrap();
        let mut session = resume(folder.path());
        session.save();
        let aside = format!("{PROGRESS}.unreadable-{}", n + 1);
        assert!(session.notices[0].contains(&aside));
        assert_eq!(fs::read(folder.path().join(aside)).unwrap(), damage);
        assert!(resume(folder.path()).notices.is_empty());
    }
}

#[test]
fn a_newer_file_is_left_alone() {
    let (folder, newer) = (tempfile::tempdir().unwrap(), "{\"format\": 3, \"other\": []}");
    fs::write(folder.path().join(PROGRESS), newer).unwrap();
    let mut session = resume(folder.path());
    finish(&mut session, 0);
    assert!(session.notices.len() == 1 && session.notices[0].contains("newer"));
    assert_eq!(fs::read_to_string(folder.path().join(PROGRESS)).unwrap(), newer);
}

#[test]
fn with_nowhere_to_save_the_course_goes_on_and_says_so_once() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut session = resume(&file.path().join("inside-a-file"));
    finish(&mut session, 0);
    assert!(session.is_finished(0) && session.notices.len() == 1, "{:?}", session.notices);
}
