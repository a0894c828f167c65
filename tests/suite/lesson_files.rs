//! Lessons as files that people write.

use std::fs;

use clipspace::lesson::{Course, LessonError};

const TOML: &str =
    "format = 1\n\n[[step]]\nid = \"one\"\nset = { fov = 60 }\ncontrols = [\"fov\"]\n";
const TEXT: &str = "## Mine\n\n### First {#one}\n\nThe angle\nis @fov.\n\n$$x = @near$$\n";

fn load(toml: &str, text: &str) -> Result<Course, LessonError> {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("mine")).unwrap();
    fs::write(folder.path().join("mine/lesson.toml"), toml).unwrap();
    fs::write(folder.path().join("mine/en.md"), text).unwrap();
    Course::from_folder(folder.path())
}

#[test]
fn the_lessons_folder_is_the_built_in_course() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/lessons");
    assert_eq!(Course::from_folder(folder.as_ref()), Course::built_in());
}

#[test]
fn a_bom_and_any_line_endings_give_the_same_lesson() {
    let windows = |text: &str| format!("\u{feff}\r\n{}\r\n", text.replace('\n', " \r\n"));
    assert_eq!(load(&windows(TOML), &windows(TEXT)).unwrap(), load(TOML, TEXT).unwrap());
    assert_eq!(load(&TOML.replace('\n', "\r"), &TEXT.replace('\n', "\r")), load(TOML, TEXT));
}

#[test]
fn a_fault_names_its_file_line_and_cause() {
    let in_toml = |from, to| load(&TOML.replace(from, to), TEXT);
    let in_text = |from, to| load(TOML, &TEXT.replace(from, to));
    for (result, place, words) in [
        (in_toml("format = 1", "format = 2"), "lesson.toml:1:", "format 2"),
        (in_toml("controls", "contrls"), "lesson.toml:6:", "contrls"),
        (in_toml("fov = 60", "fvo = 60"), "lesson.toml:5:", "“fov”"),
        (in_toml("fov = 60", "fov = \"wide\""), "lesson.toml:5:", "finite number"),
        (in_toml("[\"fov\"]", "[\"rotate.w\"]"), "lesson.toml:6:", "rotate.w"),
        (in_toml("\"one\"", "\"two\""), "lesson.toml:4:", "{#two}"),
        (in_toml("controls = [\"fov\"]", "objects = []"), "lesson.toml:6:", "at least one object"),
        (in_text("@fov", "@fvo"), "en.md:6:", "“fov”"),
        (in_text("@near", r"\tint{neer}{x}"), "en.md:8:", "“near”"),
        (in_text(" {#one}", ""), "en.md:3:", "{#id}"),
        (in_text("The angle", "<script>"), "en.md:5:", "can hold only"),
    ] {
        let error = result.unwrap_err().to_string();
        assert!(error.contains(place) && error.contains(words), "{error}");
    }
}

#[test]
fn the_course_that_the_site_ships_is_the_built_in_one() {
    let course = Course::built_in().unwrap();
    assert_eq!(
        serde_json::from_str::<Course>(&serde_json::to_string(&course).unwrap()).unwrap(),
        course
    );
}
