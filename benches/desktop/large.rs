//! Sketches far larger than any lesson's, and how long it takes to explain them.

use std::rc::Rc;
use std::time::Instant;

use clipspace::explain::findings::Diagnosis;
use clipspace::explain::history;
use clipspace::explain::judge::Judge;
use clipspace::explain::run::Run;
use clipspace::gl::{self, Canvas, Device, Sketch, View};
use clipspace::gpu::{Gpu, headless};
use clipspace::lesson::read::Files;
use clipspace::scene::Scene;
use clipspace::words::Locale;
use serde_json::{Value, json};

use crate::frames::FRAME_MS;
use crate::report::{percentile, row};

/// A healthy sketch that draws a grid of small triangles, in `draws` equal parts.
pub fn grid(triangles: usize, draws: usize) -> Sketch {
    let side = (triangles as f64).sqrt().ceil() as usize;
    let corners = (0..triangles).flat_map(|n| {
        let at = |cell: usize| 2.0 * cell as f32 / side as f32 - 1.0;
        let (x, y) = (n % side, n / side);
        [at(x), at(y), 0.0, at(x + 1), at(y), 0.0, at(x), at(y + 1), 0.0]
    });
    let vertex =
        "attribute vec4 a; uniform float z; void main() { gl_Position = a + vec4(0, 0, z, 0); }";
    let mut calls: Vec<Value> = serde_json::from_value(json!([
        ["createProgram", "p"],
        ["createShader", "vs", "VERTEX_SHADER"], ["shaderSource", "vs", vertex],
        ["createShader", "fs", "FRAGMENT_SHADER"], ["shaderSource", "fs", "void main() { gl_FragColor = vec4(1); }"],
        ["compileShader", "vs"], ["compileShader", "fs"], ["attachShader", "p", "vs"], ["attachShader", "p", "fs"],
        ["linkProgram", "p"], ["useProgram", "p"], ["enable", "DEPTH_TEST"],
        ["createBuffer", "b"], ["bindBuffer", "ARRAY_BUFFER", "b"],
        ["bufferData", "ARRAY_BUFFER", {"f32": Vec::from_iter(corners)}, "STATIC_DRAW"],
        ["vertexAttribPointer", 0, 3, "FLOAT", false, 0, 0], ["enableVertexAttribArray", 0],
    ]))
    .unwrap();
    let each = triangles / draws * 3;
    calls.extend((0..draws).flat_map(|n| {
        [
            json!(["uniform1f", "z", n as f64 / 1e6]),
            json!(["drawArrays", "TRIANGLES", n * each, each]),
        ]
    }));
    gl::json::read(json!({"format": 1, "size": [800, 600], "calls": calls}).to_string().as_bytes())
        .unwrap()
}

pub fn buffer(megabytes: usize) -> Sketch {
    grid(megabytes * 1_000_000 / 36, 1)
}

pub fn calls(count: usize) -> Sketch {
    grid(count / 2, count / 2)
}

/// The best of three times, in milliseconds, to run and draw it, find its faults, and tell one pixel.
fn times(gpu: &mut Gpu, sketch: Sketch) -> [f64; 3] {
    let sketch = Rc::new(sketch);
    let once = |_| {
        let mut clock = Instant::now();
        let mut lap =
            || std::mem::replace(&mut clock, Instant::now()).elapsed().as_secs_f64() * 1e3;
        let run = Run::new(Rc::clone(&sketch), gpu);
        gpu.render(View::Unseen, Canvas::exact(sketch.size), &run.trace.commands).unwrap();
        gpu.read_pixels(View::Unseen);
        let drawing = lap();
        let survey = Diagnosis::of(&run, None, gpu).unwrap().survey;
        let findings = lap();
        history::of(sketch.size.map(|side| side / 3), &survey, gpu).unwrap();
        [drawing, findings, lap()]
    };
    (0..3).map(once).fold([f64::MAX; 3], |best, new| [0, 1, 2].map(|n| best[n].min(new[n])))
}

pub fn measure() {
    headless::with_context(|context| {
        let (gpu, course) =
            (&mut Gpu::new(context).unwrap(), Files::BuiltIn.course(Locale::English).unwrap());
        let steps = Vec::from_iter(course.places().map(|place| {
            let step = course.step(place);
            times(gpu, Scene::new(&step.setup, &step.settings, [729.0, 336.0].into()).sketch())
        }));
        for (n, name) in [(1, "findings"), (2, "pixel history")] {
            let [median, worst] =
                [50, 99].map(|p| percentile(steps.iter().map(|times| times[n]).collect(), p));
            row(
                &format!("{name}, worst step"),
                &format!("{worst:.1} ms; median {median:.1} ms"),
                worst / FRAME_MS,
                1.0,
                "of a frame",
            );
        }
        let judged = course.places().map(|place| course.step(place)).filter_map(|step| {
            let (exercise, start) = (step.exercise.as_ref()?, Instant::now());
            Judge { step, exercise, size: [364.0, 292.0].into(), device: gpu }.query("").unwrap();
            Some(start.elapsed().as_secs_f64() * 1e3)
        });
        let worst = judged.fold(0.0, f64::max);
        println!(
            "  judging an answer, worst exercise: {:.2} of a frame ({worst:.1} ms)",
            worst / FRAME_MS
        );
        for (name, sizes) in [
            ("200,000 triangles", [grid(20_000, 1), grid(200_000, 1)]),
            ("20,000 calls", [calls(2000), calls(20_000)]),
        ] {
            let [small, large] = sizes.map(|sketch| times(gpu, sketch).iter().sum::<f64>());
            row(
                &format!("draw and explain {name}"),
                &format!("{large:.0} ms against {small:.0} ms"),
                large / small,
                12.0,
                "× a tenth of it",
            );
        }
    })
    .unwrap();
}
