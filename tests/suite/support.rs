//! What the tests share.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use clipspace::explain::findings::Diagnosis;
use clipspace::explain::run::Run;
use clipspace::gl::{self, Call, Canvas, Device, Edit, Picture, Sketch, Trace, View};
use clipspace::gpu::{Gpu, headless};
use clipspace::lesson::read::{Faults, Files};
use clipspace::lesson::{Course, Link};
use clipspace::math::{Vec2, Vec3};
use clipspace::scene::{Scene, Settings};
pub use clipspace::session::{Action, Spot};
use clipspace::session::{Folder, Inspector, Session};
use clipspace::words::Locale;
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestCaseResult, TestRunner};

pub use crate::portable::pictures::*;
pub use crate::soak::soaked;

pub fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(path)
}

pub fn json_lines(path: &str) -> Vec<serde_json::Value> {
    let text = std::fs::read_to_string(fixture(path)).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn course() -> Course {
    Files::BuiltIn.course(Locale::English).unwrap()
}

/// The real program, with no display.
pub fn clipspace() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_clipspace"));
    command.env("LANGUAGE", "en").env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

pub fn stdout(output: Output) -> String {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

pub fn with_gpu<T>(work: impl FnOnce(Gpu) -> T) -> T {
    headless::with_context(|context| work(Gpu::new(context).unwrap())).unwrap()
}

/// At the size that the picture has in a 1280 × 720 window.
pub fn scene(link: &str) -> Scene {
    let course = course();
    let (Link { place, settings }, ignored) = Link::parse(&course, link);
    assert_eq!(ignored, [], "{link}");
    Scene::new(&course.step(place).setup, &settings, Vec2::new(729.0, 336.0))
}

pub fn draw(gpu: &mut Gpu, scene: &Scene) -> (Picture, Trace) {
    draw_sketch(gpu, &scene.sketch())
}

pub fn draw_sketch(gpu: &mut Gpu, sketch: &Sketch) -> (Picture, Trace) {
    let trace = gl::run(sketch, gpu).unwrap();
    gpu.render(View::Picture(0), Canvas::exact(sketch.size), &trace.commands).unwrap();
    (gpu.read_pixels(View::Picture(0)), trace)
}

pub fn diagnose(gpu: &mut Gpu, sketch: Sketch) -> (Run, Diagnosis) {
    let run = Run::new(sketch.into(), gpu);
    let diagnosis = Diagnosis::of(&run, None, gpu).unwrap();
    (run, diagnosis)
}

pub fn causes(diagnosis: &Diagnosis) -> Vec<&'static str> {
    diagnosis.findings.iter().map(|finding| finding.cause.name()).collect()
}

pub fn recorded_sketch(name: &str) -> Sketch {
    gl::json::read(&std::fs::read(fixture(&format!("sketches/{name}.json"))).unwrap()).unwrap()
}

pub fn sketch_of(calls: &[serde_json::Value]) -> Sketch {
    let file = serde_json::json!({"format": 1, "size": [64, 64], "calls": calls});
    gl::json::read(file.to_string().as_bytes()).unwrap()
}

/// The calls that build and use a program, with its input `a` in slot 0.
pub fn program(declarations: &str, position: &str) -> Vec<serde_json::Value> {
    let vertex = format!(
        "#version 300 es\n{declarations}\nvoid main() {{ gl_Position = {position}; gl_PointSize = 1.0; }}"
    );
    let fragment = "#version 300 es\nout lowp vec4 color;\nvoid main() { color = vec4(1); }";
    serde_json::from_value(serde_json::json!([
        ["createProgram", "p"],
        ["createShader", "vs", "VERTEX_SHADER"],
        ["shaderSource", "vs", vertex],
        ["compileShader", "vs"],
        ["attachShader", "p", "vs"],
        ["createShader", "fs", "FRAGMENT_SHADER"],
        ["shaderSource", "fs", fragment],
        ["compileShader", "fs"],
        ["attachShader", "p", "fs"],
        ["bindAttribLocation", "p", 0, "a"],
        ["linkProgram", "p"],
        ["useProgram", "p"],
    ]))
    .unwrap()
}

pub fn pixels(picture: &Picture) -> &[[u8; 4]] {
    picture.rgba.as_chunks().0
}

pub fn decode_png(bytes: &[u8]) -> Picture {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let mut reader = decoder.read_info().unwrap();
    let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut rgba).unwrap();
    assert_eq!(info.color_type, png::ColorType::Rgba);
    Picture { width: info.width, height: info.height, rgba }
}

pub fn read_png(path: &Path) -> Picture {
    decode_png(&std::fs::read(path).unwrap())
}

/// A property test with a fixed seed.
pub fn for_all<S: Strategy>(cases: u32, strategy: S, test: impl Fn(S::Value) -> TestCaseResult) {
    let config = ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    };
    if let Err(failure) = TestRunner::new(config).run(&strategy, test) {
        panic!("{failure}");
    }
}

pub fn vectors(range: std::ops::Range<f64>) -> impl Strategy<Value = Vec3> {
    [range.clone(), range.clone(), range].prop_map(Vec3::from)
}

/// Settings that are nowhere near degenerate, to lay over a step's own.
pub fn sound_settings() -> impl Strategy<Value = String> {
    let text = |v: Vec3| format!("{},{},{}", v.x, v.y, v.z);
    let world = (vectors(-300.0..300.0), vectors(0.0..360.0), vectors(0.3..3.0));
    let lens = (10.0..170.0, 0.05..20.0, 500.0..5000.0, 50.0..1000.0);
    let camera =
        (vectors(350.0..800.0), vectors(-180.0..180.0), vectors(-200.0..200.0), 0..26, 0..36);
    (world, lens, camera).prop_map(move |((t, r, s), (fov, near, far, depth), (p, turn, at, point, triangle))| {
        let [t, r, s, p, turn, at] = [t, r, s, p, turn, at].map(text);
        format!(
            "translate={t}&rotate={r}&scale={s}&fov={fov}&near={near}&far={far}&ortho_depth={depth}\
             &camera_position={p}&camera_rotate={turn}&camera_target={at}&point={point}&triangle={triangle}"
        )
    })
}

pub fn changed(settings: &Settings, query: &str) -> Settings {
    let mut settings = settings.clone();
    assert_eq!(settings.apply_query(query), []);
    settings
}

/// A course in a new folder. Each path is from its top.
pub fn folder_of<T: AsRef<[u8]>>(files: &[(&str, T)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (path, bytes) in files {
        let path = folder.path().join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    folder
}

pub fn read(folder: &Path) -> Result<Course, Faults> {
    Files::Folder(folder.to_owned()).course(Locale::English)
}

/// The built-in course, with its work kept in this folder.
pub fn resume(home: &Path) -> Session {
    resume_course(course(), home)
}

pub fn resume_course(course: Course, home: &Path) -> Session {
    Session::resume(course, Some(std::rc::Rc::new(Folder(home.to_owned()))))
}

pub fn follow(link: &str) -> Action {
    Action::Follow(link.to_owned())
}

pub fn set(query: &str) -> Action {
    Action::Set(query.to_owned())
}

/// Of the first call to this function.
pub fn position_of(session: &mut Session, function: &str) -> usize {
    session.sketch().calls.iter().position(|tagged| tagged.call.function() == function).unwrap()
}

/// Edits the open vertex shader.
pub fn add_comment(session: &mut Session, comment: &str) {
    let position = position_of(session, "shaderSource");
    let Call::ShaderSource { shader, source } = session.sketch().calls[position].call.clone()
    else {
        unreachable!()
    };
    let source = format!("{source}// {comment}\n").into();
    session
        .apply(Action::Edit(vec![Edit::Replace(position, Call::ShaderSource { shader, source })]));
}

/// As a click on Check does.
pub fn check(session: &mut Session) {
    with_gpu(|mut gpu| Inspector { session, device: &mut gpu, now: 0.0 }.check());
}

/// Answers the open step rightly, if it is an exercise.
pub fn solve(session: &mut Session, device: &mut dyn Device) {
    let Some(exercise) = session.step().unwrap().exercise.clone() else { return };
    let choices = (0..exercise.answers.len()).map(Action::Choose);
    let is_a_prediction = exercise.task == clipspace::lesson::Task::Predict;
    for action in if is_a_prediction { choices.collect() } else { vec![Action::ApplySolution] } {
        session.apply(action);
        Inspector { session, device, now: 0.0 }.check();
    }
}

/// The same course, as if it lay nowhere.
pub fn unplaced(mut course: Course) -> Course {
    course.location.clear();
    course
}
