//! Lessons as files that people write, and as files from strangers.

use clipspace::lesson::read::Faults;
use clipspace::lesson::{Block, Content, Course, Place};

use crate::support::*;

const TOML: &str =
    "format = 1\n\n[[step]]\nid = \"one\"\nset = { fov = 60 }\ncontrols = [\"fov\"]\n";
const TEXT: &str = "## Mine\n\n### First {#one}\n\nThe angle\nis @fov.\n\n$$x = @near$$\n";

fn load(toml: &str, text: &str) -> Result<Course, Faults> {
    read(folder_of(&[("mine/lesson.toml", toml), ("mine/en.md", text)]).path()).map(unplaced)
}

/// What `check` prints of a course that has faults, a line for each.
fn checked(files: &[(&str, &str)]) -> Vec<String> {
    let folder = folder_of(files);
    let output = clipspace().current_dir(folder.path()).args(["check", "."]).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    let text = String::from_utf8(output.stderr).unwrap();
    text.lines().filter_map(|line| line.strip_prefix("./")).map(str::to_owned).collect()
}

#[test]
fn the_lessons_folder_is_the_built_in_course() {
    let mut copy =
        unplaced(read(concat!(env!("CARGO_MANIFEST_DIR"), "/lessons").as_ref()).unwrap());
    assert_eq!(copy.id.replace(Course::BUILT_IN.to_owned()), None, "a copy keeps its own work");
    assert_eq!(copy, course());
}

#[test]
fn a_file_as_people_save_it_gives_the_same_lesson() {
    let clean = load(TOML, TEXT).unwrap();
    let windows = |text: &str| format!("\u{feff}\r\n{}\r\n", text.replace('\n', " \r\n"));
    assert_eq!(load(&windows(TOML), &windows(TEXT)).unwrap(), clean);
    assert_eq!(load(&TOML.replace('\n', "\r"), &TEXT.replace('\n', "\r")).unwrap(), clean);
    let shouted = TOML.replace("controls", "Controls").replace("fov", "FOV");
    assert_eq!(load(&shouted, &TEXT.replace("#one", "#One")).unwrap(), clean);
    let files = [
        ("mine/Lesson.TOML", TOML),
        ("mine/EN.md", TEXT),
        ("mine/README.md", "<b>"),
        ("mine/._en.md", ""),
    ];
    assert_eq!(unplaced(read(folder_of(&files).path()).unwrap()), clean);
    assert_eq!(load(TOML, &format!("<!-- a\n\nnote -->\n\n{TEXT}")).unwrap(), clean);
}

#[test]
fn a_fault_names_its_file_line_and_cause() {
    let in_toml = |from, to: &str| load(&TOML.replace(from, to), TEXT);
    let in_text = |from, to: &str| load(TOML, &TEXT.replace(from, to));
    let utf16 =
        Vec::from_iter([0xfeff].into_iter().chain(TEXT.encode_utf16()).flat_map(u16::to_le_bytes));
    for (result, place, words) in [
        (in_toml("format = 1", "format = 2"), "lesson.toml:1:", "format 2"),
        (in_toml("format = 1", ""), "lesson.toml:1:", "`format = 1`"),
        (in_toml("controls", "contrls"), "lesson.toml:6:", "“controls”"),
        (in_toml("fov = 60", "fvo = 60"), "lesson.toml:5:", "“fov”"),
        (in_toml("fov = 60", "fov = \"wide\""), "lesson.toml:5:", "finite number"),
        (in_toml("[\"fov\"]", "[\"rotate.w\"]"), "lesson.toml:6:", "rotate.w"),
        (in_toml("\"one\"", "\"two\""), "lesson.toml:4:", "{#two}"),
        (in_toml("controls = [\"fov\"]", "objects = []"), "lesson.toml:6:", "at least one object"),
        (in_toml("controls = [\"fov\"]", "panel = 'matrix'"), "lesson.toml:6:", "“matrices”"),
        (in_toml("controls = [\"fov\"]", "slot = -1"), "lesson.toml:6:", "a whole number"),
        (
            in_toml("controls = [\"fov\"]", "objects = 'ball'\nmarks = 'point'"),
            "lesson.toml:7:",
            "on the P",
        ),
        (in_toml("\"one\"", "“one”"), "lesson.toml:4:", "plain quotes"),
        (
            in_toml("controls = [\"fov\"]", r#"sketch = "models\pyramid.json""#),
            "lesson.toml:6:",
            "write `/`",
        ),
        (
            in_toml("controls = [\"fov\"]", r#"sketch = "models\teapot.json""#),
            "lesson.toml:6:",
            "write `/`",
        ),
        (in_toml("fov = 60", "objects = ['p']"), "lesson.toml:5:", "under `[[step]]`"),
        (in_toml("controls = [\"fov\"]", "[exercise]"), "lesson.toml:6:", "[step.exercise]"),
        (
            in_toml("controls = [\"fov\"]", "[object.o]\nshape = 'p'"),
            "lesson.toml:6:",
            "No step draws",
        ),
        (
            in_toml("controls = [\"fov\"]", "[object.o]\nshape = 'p'\nscale = [2, 2, 2]"),
            "lesson.toml:6:",
            "Add `translate`",
        ),
        (in_text("The angle", "[x](?rotate=0, 90, 0)"), "en.md:5:", "spaces"),
        (in_text("The angle", "[x](#one)"), "en.md:5:", "#mine/one"),
        (in_text("@fov", "@projection.00"), "en.md:6:", "“projection.11”"),
        (in_text("@fov", "@fvo"), "en.md:6:", "“fov”"),
        (in_text("@near", r"\tint{neer}{x}"), "en.md:8:", "“near”"),
        (in_text("@near", r"\def\a#1{\a{#1#1}}\a x"), "en.md:8:", r"\def"),
        (in_text(" {#one}", ""), "en.md:3:", "{#id}"),
        (in_text("### ", "###\u{a0}"), "en.md:3:", "ordinary space"),
        (in_text("The angle", "<script>"), "en.md:5:", "HTML"),
        (in_text("The angle", "[x](javascript:alert(1))"), "en.md:5:", "leads nowhere"),
        (in_text("The angle", "![x](x.png)"), "en.md:5:", "can hold only"),
        (in_text("The angle", "**試試看。**拖曳"), "en.md:5:", "nothing bold"),
        (in_text("The angle", &"x".repeat(1 << 20)), "en.md:", "at most 1024 KiB"),
        (
            read(
                folder_of(&[("mine/lesson.toml", TOML.as_bytes()), ("mine/en.md", &utf16)]).path(),
            ),
            "en.md:1:",
            "UTF-8",
        ),
        (read(folder_of(&[("lesson.toml", TOML), ("en.md", TEXT)]).path()), "", "one lesson"),
    ] {
        let error = result.unwrap_err().to_string();
        assert!(
            error.lines().any(|line| line.contains(place) && line.contains(words)),
            "{words}: {error}"
        );
    }
}

#[test]
fn check_reports_every_kind_of_fault_in_one_run() {
    let toml = "format = 1\nset.projection = 'pixels'\n\
                [[step]]\nid = 'one'\ncontrls = ['fov']\npannel = 'why'\n\
                [[step]]\nid = 'missing'\n\
                [[step]]\nid = 'solved'\nexercise = { task = 'match', solution = 'fov=1' }\n\
                [[step]]\nid = 'shaded'\nfragment_shader = 'bad.frag'\n\
                [[step]]\nid = 'call'\ncall = 'gl.drawElements'\n";
    let text = "## Mine\n### One {#one}\n@fvo\n\n$\\frac{1$ $\\fraq12$\n\n[x](#mine/sloved) [y](#mine/one)\n\n🙂 $\\sum \\lambda$ é 壺\n\
                ### Solved {#solved}\n### Shaded {#shaded}\n### Call {#call}\n### Spare {#spare}";
    let faults = checked(&[
        ("mine/lesson.toml", toml),
        ("mine/en.md", text),
        ("mine/fr.md", ""),
        ("mine/bad.frag", "#version 300 es\n\nvoid main() { oops; }"),
    ]);
    let expected = [
        ("mine/bad.frag:3:", "oops"),
        ("mine/en.md:3:", "“fov”"),
        ("mine/en.md:5:", "never closed"),
        ("mine/en.md:5:", "not valid LaTeX"),
        ("mine/en.md:7:", "“solved”"),
        ("mine/en.md:9:", "U+1F642"),
        ("mine/en.md:13:", "id = \"spare\""),
        ("mine/fr.md:", "zh-Hant"),
        ("mine/lesson.toml:5:", "“controls”"),
        ("mine/lesson.toml:6:", "“panel”"),
        ("mine/lesson.toml:8:", "{#missing}"),
        ("mine/lesson.toml:9:", "solved before"),
        ("mine/lesson.toml:15:", "Calls panel"),
    ];
    assert_eq!(faults.len(), expected.len(), "{faults:#?}");
    for (fault, (place, words)) in faults.iter().zip(expected) {
        assert!(fault.starts_with(place) && fault.contains(words), "{fault}");
    }
}

#[test]
fn a_translation_is_stale_only_when_the_words_of_its_source_change() {
    let check = |source: &str, translation: &str| {
        checked(&[
            ("mine/lesson.toml", &format!("x = 1\n{TOML}")),
            ("mine/en.md", source),
            ("mine/vi.md", translation),
        ])[1..]
            .to_vec()
    };
    let unstamped = check(TEXT, TEXT);
    let translation = format!("{}\n\n{TEXT}", unstamped[0].split_once("first line: ").unwrap().1);
    let windows = |text: &str| format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
    assert_eq!(check(&windows(TEXT), &windows(&translation)), [""; 0]);
    let stale = check(&TEXT.replace("angle", "width"), &translation);
    assert!(stale[0].starts_with("mine/vi.md:1: en.md has changed"), "{stale:?}");
}

#[test]
#[cfg(unix)]
fn nothing_outside_the_course_is_read() {
    let outside = folder_of(&[
        ("secret.vert", "hunter2"),
        ("course/mine/en.md", TEXT),
        ("lesson/lesson.toml", "hunter2"),
    ]);
    let (course, secret) = (outside.path().join("course"), outside.path().join("secret.vert"));
    std::os::unix::fs::symlink(&secret, course.join("mine/link.vert")).unwrap();
    std::os::unix::fs::symlink(outside.path(), course.join("mine/up")).unwrap();
    assert!(
        std::process::Command::new("mkfifo")
            .arg(course.join("mine/pipe.vert"))
            .status()
            .unwrap()
            .success()
    );
    for name in [
        "../../secret.vert",
        r"..\..\secret.vert",
        secret.to_str().unwrap(),
        "C:secret.vert",
        "link.vert",
        "up/secret.vert",
        "pipe.vert",
    ] {
        for key in [
            "[[step]]\nid = 'one'\nvertex_shader",
            "[[step]]\nid = 'one'\nsketch",
            "[[step]]\nid = 'one'\n[object.o]\nfile",
        ] {
            std::fs::write(
                course.join("mine/lesson.toml"),
                format!("format = 1\n{key} = '{name}'"),
            )
            .unwrap();
            let error = read(&course).unwrap_err().to_string();
            assert!(
                error.contains("outside the course") || error.contains("not a file"),
                "{name}: {error}"
            );
        }
    }
    std::os::unix::fs::symlink(outside.path().join("lesson"), course.join("linked")).unwrap();
    let error = read(&course).unwrap_err().to_string();
    assert!(error.contains("linked: It is a link") && !error.contains("hunter2"), "{error}");
}

#[test]
fn check_finds_what_would_only_show_in_use() {
    let triangle = include_str!("../../assets/triangle.json");
    let mut wider = clipspace::gl::json::read(triangle.as_bytes()).unwrap();
    wider.size[0] += 1;
    let toml = "format = 1\n[[step]]\nid = 'a'\nvertex_shader = 'a.vert'\n\
                [[step]]\nid = 'b'\nsketch = 'b.json'\nexercise = { task = 'repair', solution = 'wider.json' }";
    let faults = checked(&[
        ("l/lesson.toml", toml),
        ("l/en.md", "## L\n### A {#a}\n[x](?rotate.y=30)\n### B {#b}"),
        ("l/vi.md", "## L\n### A {#a}\n[x](?rotate.y=60)\n### B {#b}"),
        (
            "l/a.vert",
            "#version 300 es\nin vec4 a_position; uniform mat4 u_mvp; out vec3 v_color;\nvoid main() { gl_Position = u_mvp * a_position; v_color = vec3(1); }",
        ),
        ("l/b.json", triangle),
        ("l/wider.json", &clipspace::gl::json::write(&wider)),
    ]);
    for words in ["`u_mvp`, which nothing supplies", "not the size of", "`?rotate.y=30`"] {
        assert!(faults.iter().any(|fault| fault.contains(words)), "{words}: {faults:#?}");
    }
}

#[test]
fn chinese_needs_no_spaces_round_a_value_or_at_a_line_break() {
    let course = load(TOML, "## 課\n### 一 {#one}\n視野是@fov，\n很寬。").unwrap();
    let [Block::Paragraph(spans)] = &course.step(Place::default()).text.blocks[..] else {
        panic!()
    };
    assert!(matches!(spans[1].content, Content::Value(_)));
    assert_eq!(spans[2].content, Content::Text("，很寬。".to_owned()));
}

#[test]
fn the_course_that_the_site_ships_is_the_built_in_one() {
    assert_eq!(Course::from_json(&serde_json::to_string(&course()).unwrap()).unwrap(), course());
}

#[test]
fn a_courses_id_is_read_as_people_save_it_and_a_bad_one_is_named() {
    let with = |identity: &str| {
        let folder = folder_of(&[
            ("mine/lesson.toml", TOML),
            ("mine/en.md", TEXT),
            ("Course.TOML", identity),
        ]);
        read(folder.path()).map(|course| course.id.unwrap()).map_err(|faults| faults.to_string())
    };
    assert_eq!(
        with("\u{feff}\r\nformat = 1 \r\nID = ' Graphics-101 '\r\n").unwrap(),
        "graphics-101"
    );
    for (identity, words) in [
        ("format = 1\nid = '../up'", "Course.TOML:2: “../up” cannot be an id"),
        ("format = 1", "id = "),
        ("format = 2\nid = 'a'", "Use a newer one"),
    ] {
        assert!(with(identity).unwrap_err().contains(words), "{identity}");
    }
}
