//! Progress survives restarts, other windows and damage.

use std::fs;
use std::path::Path;

use clipspace::lesson::Place;
use clipspace::session::{Folder, Session};

use crate::support::*;

fn resume(folder: &Path) -> Session {
    Session::resume(course(), Some(Box::new(Folder(folder.to_owned()))))
}

fn finish(session: &mut Session, lesson: usize) {
    for step in 0..session.course().lessons()[lesson].steps.len() {
        assert!(!session.is_finished(lesson));
        session.go_to(Place { lesson, step });
        session.mark_solved();
        session.save();
    }
}

#[test]
fn format_1_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(fixture("stored/progress-1.json"), folder.path().join("progress.json")).unwrap();
    let session = resume(folder.path());
    assert_eq!(session.link(), "perspective/scaling?fov=90");
    assert!(
        session.is_done(Place { lesson: 1, step: 5 })
            && !session.is_finished(3)
            && session.notices.is_empty()
    );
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
        fs::write(folder.path().join("progress.json"), damage).unwrap();
        let mut session = resume(folder.path());
        session.save();
        let aside = format!("progress.json.unreadable-{}", n + 1);
        assert!(session.notices[0].contains(&aside));
        assert_eq!(fs::read(folder.path().join(aside)).unwrap(), damage);
        assert!(resume(folder.path()).notices.is_empty());
    }
}

#[test]
fn a_newer_file_is_left_alone() {
    let (folder, newer) = (tempfile::tempdir().unwrap(), "{\"format\": 2, \"other\": []}");
    fs::write(folder.path().join("progress.json"), newer).unwrap();
    let mut session = resume(folder.path());
    finish(&mut session, 0);
    assert!(session.notices.len() == 1 && session.notices[0].contains("newer"));
    assert_eq!(fs::read_to_string(folder.path().join("progress.json")).unwrap(), newer);
}

#[test]
fn with_nowhere_to_save_the_course_goes_on_and_says_so_once() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut session = resume(&file.path().join("inside-a-file"));
    finish(&mut session, 0);
    assert!(session.is_finished(0) && session.notices.len() == 1, "{:?}", session.notices);
}
