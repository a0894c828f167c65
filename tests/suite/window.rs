//! The real program in a real window, under Xvfb.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use clipspace::gl::Picture;
use serde_json::json;

use crate::support::*;

/// Killed when dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

struct Display {
    name: String,
    _server: Running,
}

impl Display {
    fn start() -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1280x720x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ]);
        let mut server =
            Running(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Display { name: format!(":{number}"), _server: server }
    }

    fn open(&self, home: &Path, arguments: &[&str]) -> Running {
        let mut app = clipspace();
        let app = Running(
            app.env("DISPLAY", &self.name)
                .env("XDG_DATA_HOME", home)
                .args(arguments)
                .spawn()
                .unwrap(),
        );
        self.run("timeout 60 xdotool search --sync --onlyvisible --name clipspace windowfocus");
        app
    }

    fn run(&self, command: &str) -> Vec<u8> {
        let mut words = command.split(' ');
        let output = Command::new(words.next().unwrap())
            .args(words)
            .env("DISPLAY", &self.name)
            .output()
            .unwrap();
        assert!(output.status.success(), "{command}: {}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }

    fn wait_until(&self, what: &str, shows: impl Fn(&Picture) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(60);
        while !shows(&decode_png(
            &self.run("import -silent -window root -crop 729x290+551+90 png32:-"),
        )) {
            assert!(Instant::now() < deadline, "the window never showed {what}");
        }
    }
}

#[test]
fn both_switches_change_the_pixels_and_the_window_reopens_as_it_was_left() {
    const FRONT: [u8; 3] = [108, 225, 153];
    const BACK: [u8; 3] = [238, 102, 119];
    let is_red =
        |picture: &Picture| count_of(picture, BACK) > 17_000 && count_of(picture, FRONT) == 0;
    let is_green =
        |picture: &Picture| count_of(picture, FRONT) > 17_000 && count_of(picture, BACK) == 0;
    let (display, home) = (Display::start(), tempfile::tempdir().unwrap());

    let app = display.open(home.path(), &["orthographic/wrong-colour"]);
    display.wait_until("the red back", is_red);
    display.run("xdotool mousemove 620 66 sleep 0.2 click 1");
    display.wait_until("the front, by culling", is_green);
    display.run("xdotool key c");
    display.wait_until("the red back again", is_red);
    display.run("xdotool key z");
    display.wait_until("the front, by the depth test", is_green);
    let saved =
        || std::fs::read_to_string(home.path().join("clipspace/built-in.progress.json")).unwrap();
    display.wait_until("that it had saved", |_| saved().contains("depth_test=true"));
    drop(app);

    let _app = display.open(home.path(), &[]);
    display.wait_until("the step as it was left", is_green);
}

#[test]
fn a_saved_course_is_reloaded_and_a_broken_one_leaves_the_last_good_version() {
    let toml = |color: &str| {
        format!(
            "format = 1\nobjects = ['square']\nset.projection = 'pixels'\n\
             [object.square]\nshape = 'quad'\ncolor = {color}\n[[step]]\nid = 'one'\nobjects = ['p']\n[[step]]\nid = 'two'"
        )
    };
    let text = "## Mine\n### One {#one}\n### Two {#two}".to_owned();
    let course = folder_of(&[("mine/lesson.toml", toml("[200, 10, 10]")), ("mine/en.md", text)]);
    let save = |color| std::fs::write(course.path().join("mine/lesson.toml"), toml(color)).unwrap();
    let has_banner = |picture: &Picture| {
        count_of(picture, [0xff, 0x85, 0x85]) + count_of(picture, [0xc0, 0x26, 0x26]) > 500
    };
    let (display, home) = (Display::start(), tempfile::tempdir().unwrap());
    let _app =
        display.open(home.path(), &["--course", course.path().to_str().unwrap(), "mine/two"]);
    display.wait_until("the red square", |picture| count_of(picture, [200, 10, 10]) > 30_000);
    save("[10, 10, 200]");
    display.wait_until("the blue square", |picture| count_of(picture, [10, 10, 200]) > 30_000);
    save("[10, 200");
    display.wait_until("the fault", |picture| {
        has_banner(picture) && count_of(picture, [10, 10, 200]) > 10_000
    });
    save("[10, 200, 10]");
    display.wait_until("the cure", |picture| {
        !has_banner(picture) && count_of(picture, [10, 200, 10]) > 30_000
    });
}

/// A limit on a file's size stops a write part of the way through: by killing the program or, with
/// the signal ignored, by failing as a full disk does.
#[test]
fn a_kill_in_the_middle_of_a_save_and_a_full_disk_lose_nothing() {
    let (display, home) = (Display::start(), tempfile::tempdir().unwrap());
    let folder = home.path().join("clipspace");
    let mut earlier = resume(&folder);
    earlier.apply(follow("culling/winding"));
    earlier.save();
    let progress = || std::fs::read(folder.join("built-in.progress.json")).unwrap();
    let stored = progress();
    let limited = |prelude: &str| {
        let mut shell = Command::new("sh");
        shell.args([
            "-c",
            &format!("{prelude} exec prlimit --core=0 --fsize=100: \"$0\" look-at"),
            env!("CARGO_BIN_EXE_clipspace"),
        ]);
        shell
            .env("DISPLAY", &display.name)
            .env("XDG_DATA_HOME", home.path())
            .env("MESA_SHADER_CACHE_DISABLE", "true");
        Running(
            shell
                .env_remove("WAYLAND_DISPLAY")
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .unwrap(),
        )
    };
    let names = || {
        std::collections::BTreeSet::from_iter(
            folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name()),
        )
    };

    assert_eq!(limited("").0.wait().unwrap().code(), None);
    assert!(progress() == stored && names().len() == 3, "{:?}", names());

    let mut app = limited("trap '' XFSZ;");
    display.wait_until("the course, going on", |picture| {
        count_of(picture, [108, 225, 153]) > 1000 && names().len() == 2
    });
    assert!(progress() == stored && app.0.try_wait().unwrap().is_none());
    display.run(&format!("prlimit --fsize=unlimited: --pid {}", app.0.id()));
    display.run("xdotool mousemove 300 600 sleep 0.2 mousemove 310 600");
    display.wait_until("that it had saved, with room again", |_| progress() != stored);
    let saved = String::from_utf8(progress()).unwrap();
    assert!(saved.contains("look-at/aim") && saved.contains("culling/winding"));
}

/// A thousand triangles that each fill the largest picture: minutes of work for a software GPU.
fn slow_sketch() -> String {
    let mut calls = program("in vec4 a;", "a");
    let corners = [-1, -1, 3, -1, -1, 3].repeat(1000);
    calls.extend([
        json!(["createBuffer", "b"]),
        json!(["bindBuffer", "ARRAY_BUFFER", "b"]),
        json!(["bufferData", "ARRAY_BUFFER", {"f32": corners}, "STATIC_DRAW"]),
        json!(["vertexAttribPointer", 0, 2, "FLOAT", false, 0, 0]),
        json!(["enableVertexAttribArray", 0]),
        json!(["drawArrays", "TRIANGLES", 0, 3000]),
    ]);
    json!({"format": 1, "size": [8192, 8192], "calls": calls}).to_string()
}

#[test]
fn a_sketch_that_is_slow_to_draw_never_keeps_the_window_from_opening() {
    let stored = format!(
        r#"{{"format":1,"name":"slow","unsaved":false,"sources":[],"sketch":{}}}"#,
        slow_sketch()
    );
    let files = folder_of(&[
        ("slow.json", slow_sketch()),
        ("old/clipspace/sandbox-1.json", stored),
        (
            "old/clipspace/progress.json",
            r#"{"format": 1, "place": "sandbox/1", "seen": []}"#.to_owned(),
        ),
    ]);
    let (display, file) = (Display::start(), files.path().join("slow.json"));
    let [red, green, blue, _] = clipspace::text::Palette::DARK.button.to_array();
    for (home, arguments) in [("new", &[file.to_str().unwrap()][..]), ("new", &[]), ("old", &[])] {
        let (home, stored) = (files.path().join(home), "clipspace/built-in.sketch.1.json");
        let _app = display.open(&home, arguments);
        display.wait_until("the button that would draw it", |picture| {
            count_of(picture, [red, green, blue]) > 500 && home.join(stored).exists()
        });
    }

    let mut inspect =
        Running(clipspace().arg("inspect").arg(&file).stderr(Stdio::piped()).spawn().unwrap());
    let sign = BufReader::new(inspect.0.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(sign.contains("still drawing") && sign.contains("8192x8192"), "{sign}");
}

#[test]
fn a_progress_file_opens_from_the_command_line() {
    let mut elsewhere = clipspace::session::Session::resume(course(), None);
    elsewhere.apply(follow("orthographic/wrong-colour?translate=300,140,0"));
    let (display, home) =
        (Display::start(), folder_of(&[("carried.json", elsewhere.progress_file().unwrap())]));
    let _app = display.open(home.path(), &[home.path().join("carried.json").to_str().unwrap()]);
    display.wait_until("the step that it was saved at", |picture| {
        count_of(picture, [238, 102, 119]) > 10_000
    });
}

#[test]
fn an_old_opengl_is_refused_with_advice() {
    let (display, home) = (Display::start(), tempfile::tempdir().unwrap());
    let mut app = clipspace();
    app.env("DISPLAY", &display.name).env("XDG_DATA_HOME", home.path());
    let output = app
        .env("MESA_GL_VERSION_OVERRIDE", "2.1")
        .env("MESA_GLES_VERSION_OVERRIDE", "2.0")
        .output()
        .unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(1) && error.contains("Update your GPU's driver"),
        "{error}"
    );
}

#[test]
fn what_is_typed_just_before_the_window_is_covered_is_stored() {
    let (display, [home, other]) =
        (Display::start(), [(); 2].map(|()| tempfile::tempdir().unwrap()));
    let _app = display.open(home.path(), &["attribute-arrays/slots"]);
    let file = |name| {
        std::fs::read_to_string(home.path().join("clipspace").join(name)).unwrap_or_default()
    };
    display.wait_until("its first frame", |_| !file("built-in.progress.json").is_empty());
    let stored = || file("built-in.step.attribute-arrays.slots.json");
    display.run("xdotool mousemove 1010 440 sleep 0.5 click 1 sleep 0.5 mousemove 1150 560 sleep 0.5 click 1");
    display.run("xdotool key ctrl+End slash slash");
    display.wait_until("the comment's start", |_| stored().contains("//"));
    // Nothing is stored while a key that can move the camera is down.
    display.run("xdotool keydown d");
    let _cover = display.open(other.path(), &[]);
    display.wait_until("that it had stored the last key", |_| stored().contains("//d"));
}
