//! What is measured on a whole process: start-up, idling, memory and the command line.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread::sleep;
use std::time::{Duration, Instant};

use clipspace::app::App;
use clipspace::gl::{self, Device};
use clipspace::gpu::{Gpu, headless};
use clipspace::lesson::read::Files;
use clipspace::session::{Folder, Session};
use clipspace::words::Locale;

use crate::report::{percentile, resident_megabytes, row};

const RUNS: usize = 11;
static FRAMES: AtomicU32 = AtomicU32::new(0);

pub fn measure() {
    let ratio = |what, [ours, baseline]: [f64; 2]| {
        row(what, &format!("{ours:.0} ms against {baseline:.0} ms"), ours / baseline, 1.5, "×");
    };
    ratio("start to first picture", medians([&|| first_frame("app"), &|| first_frame("empty")]));

    let [ours, baseline] = ["app", "empty"].map(idle);
    row(
        "frames in 5 idle seconds",
        &format!("{} ms of CPU, against {}", ours[1], baseline[1]),
        ours[0],
        0.0,
        "frames",
    );
    row(
        "memory over an empty window",
        &format!("{:.0} MB against {:.0} MB", ours[2], baseline[2]),
        ours[2] - baseline[2],
        40.0,
        "MB",
    );

    let folder = tempfile::tempdir().unwrap();
    let [png, page] =
        ["out.png", "out.html"].map(|name| folder.path().join(name).display().to_string());
    for (what, arguments) in [
        ("render, one object", &["render", "orthographic", "-o", &png][..]),
        ("render, three objects", &["render", "multiple-objects", "-o", &png]),
        ("inspect, three objects", &["inspect", "multiple-objects"]),
        ("export, three objects", &["export", "multiple-objects", "--as", "webgl2", "-o", &page]),
    ] {
        ratio(what, medians([&|| clipspace(arguments), &|| to_the_end(&mut spawn("context"))]));
    }
    let [triangle, context] =
        medians([&|| to_the_end(&mut spawn("triangle")), &|| to_the_end(&mut spawn("context"))]);
    println!(
        "  the driver alone, for one triangle: {:.2} × ({triangle:.0} ms)",
        triangle / context
    );

    let inputs = crate::inputs::write(folder.path());
    for (what, command) in [
        ("check, a course", &["check", "{}/course"][..]),
        ("check, an OBJ model", &["check", "{}/model"]),
        ("render, an OBJ model", &["render", "l", "--course", "{}/model", "-o", &png]),
        ("inspect, triangles", &["inspect", "{}/triangles.json"]),
        ("inspect, calls", &["inspect", "{}/calls.json"]),
        ("export, triangles", &["export", "{}/triangles.json", "--as", "webgl2", "-o", &page]),
        ("export, calls", &["export", "{}/calls.json", "--as", "webgl2", "-o", &page]),
    ] {
        let [usual, large] = inputs.each_ref().map(|folder| {
            let arguments = Vec::from_iter(
                command.iter().map(|word| word.replace("{}", &folder.to_string_lossy())),
            );
            percentile((0..3).map(|_| clipspace(&arguments)).collect(), 50)
        });
        row(
            &format!("{what}, ten times"),
            &format!("{large:.0} ms against {usual:.0} ms"),
            large / usual,
            12.0,
            "×",
        );
    }
}

fn clipspace(arguments: &[impl AsRef<std::ffi::OsStr>]) -> f64 {
    to_the_end(Command::new(env!("CARGO_BIN_EXE_clipspace")).args(arguments))
}

/// Taken in turns, so that a busy moment hits both alike.
fn medians(timers: [&dyn Fn() -> f64; 2]) -> [f64; 2] {
    let runs: Vec<[f64; 2]> = (0..RUNS).map(|_| timers.map(|timer| timer())).collect();
    [0, 1].map(|n| percentile(runs.iter().map(|run| run[n]).collect(), 50))
}

fn spawn(kind: &str) -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["--child", kind]).stdout(Stdio::piped());
    command
}

fn to_the_end(command: &mut Command) -> f64 {
    let start = Instant::now();
    assert!(command.output().unwrap().status.success());
    start.elapsed().as_secs_f64() * 1e3
}

/// The time until the child printed its `n`th line, and that line.
fn nth_line(kind: &str, n: usize) -> (f64, String) {
    let (home, start) = (tempfile::tempdir().unwrap(), Instant::now());
    let mut child = spawn(kind).env("XDG_DATA_HOME", home.path()).spawn().unwrap();
    let line = BufReader::new(child.stdout.as_mut().unwrap()).lines().nth(n).unwrap().unwrap();
    let elapsed = start.elapsed().as_secs_f64() * 1e3;
    child.kill().and_then(|()| child.wait()).unwrap();
    (elapsed, line)
}

fn first_frame(kind: &str) -> f64 {
    nth_line(kind, 0).0
}

/// Frames, milliseconds of CPU, and megabytes.
fn idle(kind: &str) -> Vec<f64> {
    nth_line(kind, 1).1.split(' ').map(|number| number.parse().unwrap()).collect()
}

/// The app, or nothing, in a window that reports on itself.
struct Watched(Option<App>);

impl eframe::App for Watched {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        if ui.current_pass_index() == 0 {
            match FRAMES.fetch_add(1, Ordering::Relaxed) {
                0 => ui.request_repaint(),
                1 => println!("the first frame has been shown"),
                _ => {}
            }
        }
        self.0.iter_mut().for_each(|app| app.show(ui));
    }
}

pub fn child() {
    let kind = std::env::args().nth(2).unwrap();
    if kind == "context" {
        return headless::with_context(drop).unwrap();
    }
    if kind == "triangle" {
        let draw = |context| {
            let (mut gpu, mut sketch) = (
                Gpu::new(context).unwrap(),
                gl::json::read(include_bytes!("../../assets/triangle.json")).unwrap(),
            );
            sketch.size = [800, 600];
            let trace = gl::run(&sketch, &mut gpu).unwrap();
            gpu.picture(sketch.size, &trace.commands).unwrap();
        };
        return headless::with_context(draw).unwrap();
    }
    std::thread::spawn(|| {
        let reading = || [f64::from(FRAMES.load(Ordering::Relaxed)), cpu_milliseconds()];
        sleep(Duration::from_secs(3));
        let before = reading();
        sleep(Duration::from_secs(5));
        println!(
            "{} {} {}",
            reading()[0] - before[0],
            reading()[1] - before[1],
            resident_megabytes()
        );
    });
    let session = (kind == "app").then(|| {
        Session::resume(
            Files::BuiltIn.course(Locale::English).unwrap(),
            Some(std::rc::Rc::new(Folder::for_user().unwrap())),
        )
    });
    let viewport = egui::ViewportBuilder::default().with_inner_size([1280.0, 720.0]);
    let create: eframe::AppCreator = Box::new(|cc| {
        let gpu = || Box::new(Gpu::new(cc.gl.clone().unwrap()).unwrap());
        Ok(Box::new(Watched(session.map(|session| App::new(&cc.egui_ctx, session, gpu(), &[])))))
    });
    eframe::run_native(
        "bench",
        eframe::NativeOptions { viewport, dithering: false, ..Default::default() },
        create,
    )
    .unwrap();
}

fn cpu_milliseconds() -> f64 {
    let stat = std::fs::read_to_string("/proc/self/stat").unwrap();
    let user_and_system = stat.rsplit(") ").next().unwrap().split(' ').skip(11).take(2);
    user_and_system.map(|ticks| 10.0 * ticks.parse::<f64>().unwrap()).sum()
}
