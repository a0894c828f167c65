//! The real program, run with no display.

use serde_json::{Value, json};

use crate::support::*;

fn arguments(case: &Value) -> Vec<String> {
    let mut arguments = vec![case["lesson"].as_str().unwrap().to_owned()];
    arguments.push(format!("--size={}x{}", case["size"][0], case["size"][1]));
    for (key, value) in case["set"].as_object().unwrap() {
        arguments.push(format!("--set={key}={}", value.to_string().trim_matches(['[', ']'])));
    }
    arguments
}

fn inspect(arguments: &[&str]) -> Value {
    serde_json::from_str(&stdout(clipspace().arg("inspect").args(arguments).output().unwrap()))
        .unwrap()
}

fn failure(arguments: &[&str]) -> (i32, String) {
    let output = clipspace().args(arguments).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn every_recorded_frame_matches_in_picture_and_matrix() {
    let cases = json_lines("frames/cases.jsonl");
    assert_eq!(cases.len(), 18);
    let folder = tempfile::tempdir().unwrap();
    for case in cases {
        let (name, file) = (case["name"].as_str().unwrap(), folder.path().join("frame.png"));
        stdout(
            clipspace().arg("render").args(arguments(&case)).arg("-o").arg(&file).output().unwrap(),
        );
        let recorded = read_png(&fixture(&format!("frames/{name}.png")));
        assert!(is_same_picture(&read_png(&file), &recorded), "{name}");

        let report = inspect(&arguments(&case).iter().map(String::as_str).collect::<Vec<_>>());
        let expected: Vec<[f64; 16]> = serde_json::from_value(case["u_matrix"].clone()).unwrap();
        assert_eq!(report["draws"].as_array().unwrap().len(), expected.len(), "{name}");
        for (draw, cells) in expected.iter().enumerate() {
            for (n, recorded) in cells.iter().enumerate() {
                let ours = report["draws"][draw]["u_matrix"][n].as_f64().unwrap();
                assert!(
                    (ours - recorded).abs() <= 1e-6 * recorded.abs() + 1e-12,
                    "{name} {draw} {n}"
                );
            }
        }
    }
}

#[test]
fn inspect_names_the_draws_and_factors() {
    let report = inspect(&["multiple-objects", "--set", "fov=60", "--size", "640x480"]);
    assert_eq!((&report["format"], &report["size"]), (&json!(1), &json!([640, 480])));
    assert_eq!(report["settings"]["fov"], 60);
    assert_eq!(report["settings"]["rotate"], json!([180, 0, 0]));
    assert_eq!(report["settings"]["front_face"], "ccw");
    let names = |list: &Value| {
        list.as_array().unwrap().iter().map(|x| x["name"].clone()).collect::<Value>()
    };
    assert_eq!(names(&report["draws"]), json!(["p", "ball", "ground"]));
    assert_eq!(names(&report["draws"][1]["factors"]), json!(["projection", "view", "world"]));
    let ball = json!([3, 0, 0, 0, 0, 3, 0, 0, 0, 0, 3, 0, 300, -80, 0, 1]);
    assert_eq!(report["draws"][1]["factors"][2]["matrix"], ball);
}

#[test]
fn a_degenerate_scene_is_a_result() {
    let report = inspect(&["look-at", "--set", "camera_position=250,0,0"]);
    assert_eq!(report["draws"][0]["u_matrix"][0], "NaN");
    assert_eq!(inspect(&["perspective?fov=0"])["draws"][0]["factors"][0]["matrix"][0], "Infinity");
}

#[test]
fn list_prints_every_step_with_its_title() {
    let (listing, course) = (stdout(clipspace().arg("list").output().unwrap()), course());
    assert_eq!(listing.lines().count(), course.places().count());
    for (line, place) in listing.lines().zip(course.places()) {
        assert_eq!(
            line.split_once(' ').map(|(path, title)| (path, title.trim())),
            Some((&*course.path(place), &*course.step(place).text.title))
        );
    }
}

#[test]
fn mistakes_are_named_with_the_nearest_right_word() {
    for (arguments, words) in [
        (&["inspect", "prespective"][..], "“perspective”"),
        (&["inspect", "culling/mirorr"], "“mirror”"),
        (&["inspect", "culling", "--set", "cullface=true"], "“cull_face”"),
        (&["inspect", "culling", "--set", "rotate=1,2"], "three finite numbers"),
        (&["inspect", "culling", "--set", "fov=NaN"], "a finite number"),
        (&["inspect", "culling", "--set", "cull_mode=both"], "one of back, front"),
        (&["inspect", "culling", "--set", "fov"], "KEY=VALUE"),
        (&["render", "culling", "-o", "no/such/folder/p.png"], "no/such/folder/p.png"),
        (&["lookat"], "“look-at”"),
    ] {
        let (status, error) = failure(arguments);
        assert!(status == 1 && error.contains(words), "{arguments:?}: {status} {error}");
    }
}

#[test]
fn bad_usage_exits_with_2() {
    for arguments in [
        &["render", "culling"][..],
        &["inspect", "culling", "--size", "0x0"],
        &["inspect", "culling", "--size", "99999x1"],
        &["--wat"],
    ] {
        assert_eq!(failure(arguments).0, 2, "{arguments:?}");
    }
}

#[test]
fn a_missing_display_or_driver_says_what_to_do() {
    let home = tempfile::tempdir().unwrap();
    let output = clipspace().env("XDG_DATA_HOME", home.path()).output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(1) && error.contains("Run clipspace from a desktop"),
        "{error}"
    );

    let mut render = clipspace();
    render.args(["render", "culling", "-o"]).arg(home.path().join("p.png"));
    let output = render
        .env("__EGL_VENDOR_LIBRARY_FILENAMES", home.path().join("none.json"))
        .output()
        .unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(1) && error.contains("apt install"), "{error}");
}

#[test]
fn it_has_a_version_examples_and_completions() {
    let printed = |arguments: &[&str]| stdout(clipspace().args(arguments).output().unwrap());
    assert_eq!(printed(&["--version"]), concat!("clipspace ", env!("CARGO_PKG_VERSION"), "\n"));
    assert!(printed(&["--help"]).contains("clipspace new my-course"));
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(
            ["inspect", "lang"].iter().all(|word| printed(&["completions", shell]).contains(word))
        );
    }
}

/// Mesa can offer what macOS does: OpenGL 4.1, with no GLSL ES 3.00.
#[test]
fn with_the_opengl_of_macos_the_course_passes_and_a_missing_precision_is_still_an_error() {
    let on_macos = |arguments: &[&str]| {
        let mut command = clipspace();
        command
            .env("MESA_GL_VERSION_OVERRIDE", "4.1FC")
            .env("MESA_EXTENSION_OVERRIDE", "-GL_ARB_ES3_compatibility");
        stdout(command.args(arguments).output().unwrap())
    };
    assert!(on_macos(&["check"]).starts_with("No faults"));
    let calls = [program("in vec4 a;", "a"), vec![json!(["drawArrays", "POINTS", 0, 1])]].concat();
    let sketch =
        json!({"format": 1, "size": [8, 8], "calls": calls}).to_string().replace("lowp ", "");
    let folder = folder_of(&[("s.json", sketch)]);
    assert!(
        on_macos(&["inspect", folder.path().join("s.json").to_str().unwrap()])
            .contains("precision highp float;")
    );
}

#[test]
fn a_finding_has_just_the_documented_fields() {
    let finding = &inspect(&["culling/mirror?scale=-1,1,1"])["findings"][0];
    let (message, fix, call) = (&finding["message"], &finding["fix"], &finding["call"]);
    assert!(message.is_string() && fix.is_string() && call.is_u64());
    let wanted = json!({"cause": "inside-out", "message": message, "fix": fix, "certain": true,
        "call": call, "lesson": "culling/mirror"});
    assert_eq!(*finding, wanted);
}
