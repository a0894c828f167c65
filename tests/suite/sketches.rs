//! Sketch files: what they draw, what is refused, and that edits are never lost.

use std::cell::RefCell;

use clipspace::explain::history;
use clipspace::gl::{Edit, json};
use clipspace::session::Session;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::*;

#[test]
fn every_recorded_sketch_gives_its_errors_and_picture_and_survives_being_saved() {
    with_gpu(|mut gpu| {
        for case in json_lines("sketches/cases.jsonl") {
            let name = case["name"].as_str().unwrap();
            let sketch = recorded_sketch(name);
            let saved = json::read(json::write(&sketch).as_bytes()).unwrap();
            // As text, since NaN is not equal to itself.
            assert!(format!("{saved:?}") == format!("{sketch:?}"), "{name}");
            let (picture, trace) = draw_sketch(&mut gpu, &sketch);
            let errors = trace
                .rejections
                .iter()
                .map(|r| json!({"call": r.call, "error": r.violation.error.name()}));
            assert_eq!(Value::from_iter(errors), case["errors"], "{name}");
            let recorded = read_png(&fixture(&format!("sketches/{name}.png")));
            assert!(case["portable"] == false || is_same_picture(&picture, &recorded), "{name}");
        }
    });
}

#[test]
fn every_step_draws_the_same_as_a_sketch() {
    let course = course();
    with_gpu(|mut gpu| {
        for path in course.places().map(|place| course.path(place)) {
            let saved = json::read(json::write(&scene(&path).sketch()).as_bytes()).unwrap();
            assert!(draw_sketch(&mut gpu, &saved).0 == draw(&mut gpu, &scene(&path)).0, "{path}");
        }
    });
}

#[test]
fn no_shuffle_of_calls_or_numbers_panics() {
    let extremes = prop::sample::select(
        &[-1.0, 0.0, 1.0, 3.0, 16.0, 255.0, 2_147_483_647.0, -2_147_483_648.0][..],
    );
    let changes = prop::collection::vec(
        (0..4, any::<prop::sample::Index>(), any::<prop::sample::Index>(), extremes),
        1..8,
    );
    with_gpu(|gpu| {
        let gpu = RefCell::new(gpu);
        for_all(150, (1..=8, changes), |(number, changes)| {
            let text = json::write(&recorded_sketch(&format!("random-{number}")));
            let mut file: Value = serde_json::from_str(&text).unwrap();
            let calls = file["calls"].as_array_mut().unwrap();
            for (kind, one, other, extreme) in changes {
                let [a, b] = [one, other].map(|index| index.index(calls.len()));
                match kind {
                    0 => calls.swap(a, b),
                    1 => _ = calls.remove(a),
                    _ => {
                        let numbers =
                            calls[a..].iter_mut().flat_map(|call| call.as_array_mut().unwrap());
                        numbers
                            .filter(|arg| arg.is_number())
                            .skip(b % 4)
                            .take(1)
                            .for_each(|arg| *arg = json!(extreme as i64));
                    }
                }
            }
            let gpu = &mut *gpu.borrow_mut();
            let Ok(sketch) = json::read(file.to_string().as_bytes()) else { return Ok(()) };
            let (run, diagnosis) = diagnose(gpu, sketch);
            history::of([20, 20], &diagnosis.survey, gpu).unwrap();
            prop_assert!(
                run.refused.is_some()
                    || !diagnosis.survey.is_blank()
                    || !diagnosis.findings.is_empty()
            );
            Ok(())
        });
    });
}

#[test]
fn a_broken_sketch_is_refused_with_the_file_the_call_and_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let with = |calls: &str| {
        format!(r#"{{"format": 1, "size": [8, 8], "calls": [["enable", "CULL_FACE"], {calls}]}}"#)
    };
    for (text, words) in [
        (with(r#"["drawArray", "POINTS", 0, 1]"#), &["Call 1", "drawArrays"][..]),
        (with(r#"["drawArrays", "POINTS", 0]"#), &["Call 1", "(mode, first, count)"]),
        (with(r#"["enable", "CULLFACE"]"#), &["Call 1", "CULL_FACE"]),
        (with(r#"["bufferData", "ARRAY_BUFFER", 4000000000, "STATIC_DRAW"]"#), &["256 MiB"]),
        (with(&"[".repeat(100_000)), &["line 1"]),
        (r#"{"format": 2}"#.to_owned(), &["format 2"]),
        (r#"{"format": 1, "size": [99999, 1], "calls": []}"#.to_owned(), &["8192"]),
    ] {
        let file = folder.path().join("broken.json");
        std::fs::write(&file, &text).unwrap();
        let output = clipspace().arg("inspect").arg(&file).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(1)
                && message.contains("broken.json")
                && words.iter().all(|word| message.contains(word)),
            "{words:?}: {message}"
        );
    }
}

#[test]
fn edits_can_be_undone_and_survive_sliders_bad_files_and_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = resume(folder.path());
    session.apply(follow("depth-test"));
    let last = session.sketch().calls.len() - 1;
    session.apply(Action::Edit(vec![Edit::Switch(last, false)]));
    session.apply(Action::Undo);
    assert!(session.sketch().calls[last].on && !session.has_edits());
    session.apply(Action::Redo);
    let before = session.sketch();
    session.apply(set("rotate.x=40"));
    assert!(!session.sketch().calls[last].on && session.sketch() != before);

    session.apply(Action::CopyToSandbox);
    session.apply(Action::Edit(vec![Edit::Remove(0)]));
    let edited = json::write(&session.sketch());
    session.apply(Action::OpenFile { name: "broken.json".to_owned(), bytes: b"{".to_vec() });
    assert!(session.notices.concat().contains("broken.json"));
    session.save();

    let mut later = resume(folder.path());
    assert!(later.step().is_none() && later.is_unsaved());
    assert_eq!(json::write(&later.sketch()), edited);
    later.apply(follow("depth-test"));
    assert!(!later.sketch().calls[last].on);
}

#[test]
fn two_windows_keep_each_others_sketches() {
    let folder = tempfile::tempdir().unwrap();
    let mut windows = [resume(folder.path()), resume(folder.path())];
    for (window, name) in windows.iter_mut().zip(["random-1", "random-2"]) {
        window.apply(Action::AddSketch { name: name.to_owned(), sketch: recorded_sketch(name) });
    }
    windows.iter_mut().for_each(Session::save);
    let later = resume(folder.path());
    let names = std::collections::BTreeSet::from_iter(later.sketches().map(|(_, name, _)| name));
    assert_eq!(names, ["random-1", "random-2"].into());
}

#[test]
fn a_stored_sketch_of_format_1_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy(fixture("stored/sandbox-1.json"), folder.path().join("sandbox-1.json")).unwrap();
    let mut session = resume(folder.path());
    session.apply(follow("sandbox/1"));
    assert!(session.notices.is_empty() && session.sketch_name().contains("triangle"));
    assert_eq!(session.sketch().calls.len(), 19);
}
