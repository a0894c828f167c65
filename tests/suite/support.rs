//! What the tests share.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use clipspace::explain::findings::Diagnosis;
use clipspace::explain::run::Run;
use clipspace::gl::{self, Canvas, Device, Picture, Sketch, Trace, View};
use clipspace::gpu::{Gpu, headless};
use clipspace::lesson::read::{Faults, Files};
use clipspace::lesson::{Course, Link};
use clipspace::math::{Vec2, Vec3};
use clipspace::scene::{Scene, Settings};
use clipspace::words::Locale;
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestCaseResult, TestRunner};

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

pub fn drawn_pixels(picture: &Picture) -> usize {
    pixels(picture).iter().filter(|pixel| pixel[3] > 0).count()
}

pub fn count_of(picture: &Picture, color: [u8; 3]) -> usize {
    let is_near =
        |pixel: &&[u8; 4]| pixel[3] == 255 && (0..3).all(|n| pixel[n].abs_diff(color[n]) <= 1);
    pixels(picture).iter().filter(is_near).count()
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

/// By the rule in `tests/fixtures/README.md`.
pub fn is_same_picture(actual: &Picture, expected: &Picture) -> bool {
    assert_eq!((actual.width, actual.height), (expected.width, expected.height));
    let (width, height) = (expected.width as usize, expected.height as usize);
    let (ours, theirs) = (pixels(actual), pixels(expected));
    let inner = (1..height - 1).flat_map(|y| (1..width - 1).map(move |x| y * width + x));
    let differs = |n: &usize| {
        ours[*n] != theirs[*n] && (0..4).any(|c| ours[*n][c].abs_diff(theirs[*n][c]) > 1)
    };
    let is_flat = |n: &usize| {
        [n - width, *n, n + width].iter().all(|m| theirs[m - 1..=m + 1] == [theirs[*n]; 3])
    };
    inner.filter(differs).filter(is_flat).count() <= (drawn_pixels(expected) / 500).max(8)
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

/// How long the seeded tests go on: `usual` times `CLIPSPACE_SOAK`, which `./dev soak` sets.
pub fn soaked(usual: usize) -> usize {
    usual * std::env::var("CLIPSPACE_SOAK").map_or(1, |times| times.parse().unwrap())
}
