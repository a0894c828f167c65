//! The app's own cost for a frame, with the time spent inside the GL driver taken out. It is this
//! thread's CPU time, since a software driver's own threads take the cores away from it.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use clipspace::app::App;
use clipspace::gl::{
    self, Canvas, Command, Device, DeviceError, Draw, LinkError, Linked, Linker, Picture,
    ProgramSource, View,
};
use clipspace::gpu::{Gpu, Screen, headless};
use clipspace::lesson::Panel;
use clipspace::lesson::read::Files;
use clipspace::session::{Action, Gesture, Session, Spot};
use clipspace::words::Locale;
use cpu_time::ThreadTime;
use egui::{Event, Pos2, RawInput, Rect, vec2};

use crate::large;
use crate::report::{percentile, resident_megabytes, row};

pub const FRAME_MS: f64 = 1000.0 / 60.0;
const FRAMES_A_DRAG: usize = 60;

struct Timed(Gpu, Rc<Cell<Duration>>);

impl Timed {
    fn time<T>(&mut self, work: impl FnOnce(&mut Gpu) -> T) -> T {
        let start = ThreadTime::now();
        let result = work(&mut self.0);
        self.1.set(self.1.get() + start.elapsed());
        result
    }
}

impl Linker for Timed {
    fn link(&mut self, source: &ProgramSource) -> Result<Arc<Linked>, LinkError> {
        self.time(|gpu| gpu.link(source))
    }
}

impl Device for Timed {
    fn render(
        &mut self,
        view: View,
        canvas: Canvas,
        commands: &[Command],
    ) -> Result<(), DeviceError> {
        self.time(|gpu| gpu.render(view, canvas, commands))
    }
    fn read_pixels(&mut self, view: View) -> Picture {
        self.time(|gpu| gpu.read_pixels(view))
    }
    fn capture(
        &mut self,
        draw: &Draw,
        vertices: std::ops::RangeInclusive<u32>,
    ) -> Result<Vec<[f32; 4]>, DeviceError> {
        self.time(|gpu| gpu.capture(draw, vertices))
    }
}

impl Screen for Timed {
    fn show(&mut self, view: View, part: Rect, rect: Rect) -> Option<egui::PaintCallback> {
        self.time(|gpu| gpu.show(view, part, rect))
    }
}

struct Window {
    ctx: egui::Context,
    app: App,
    in_driver: Rc<Cell<Duration>>,
}

impl Window {
    /// Lays out and tessellates one frame. Gives its milliseconds.
    fn frame(&mut self, events: Vec<Event>) -> f64 {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0)));
        let start = ThreadTime::now();
        let mut output = self
            .ctx
            .run_ui(RawInput { screen_rect, events, ..Default::default() }, |ui| self.app.show(ui));
        output.textures_delta.clear();
        std::hint::black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
        (start.elapsed() - self.in_driver.take()).as_secs_f64() * 1e3
    }

    /// Turns the wheel over the list of calls, and then over the panel.
    fn scroll(&mut self) -> Vec<f64> {
        let step = |frame: usize| {
            let x = if frame < FRAMES_A_DRAG / 2 { 360.0 } else { 800.0 };
            self.frame(vec![
                Event::PointerMoved(Pos2::new(x, 500.0)),
                Event::MouseWheel {
                    unit: egui::MouseWheelUnit::Line,
                    delta: vec2(0.0, -3.0),
                    phase: egui::TouchPhase::Move,
                    source: egui::MouseWheelSource::Wheel,
                    modifiers: Default::default(),
                },
            ])
        };
        (0..FRAMES_A_DRAG).map(step).collect()
    }

    /// Sweeps each of the step's sliders, or toggles a switch if it has none.
    fn drag(&mut self) -> Vec<f64> {
        let controls = self.app.session.step().unwrap().controls.clone();
        let sliders: Vec<_> =
            controls.iter().filter_map(|control| Some((control, control.slider()?))).collect();
        let step = |frame: usize| {
            let settings = &mut self.app.session.settings().clone();
            match sliders.get(frame * sliders.len() / FRAMES_A_DRAG) {
                Some((control, range)) => {
                    let moved = control.number(settings).unwrap() + (range.max - range.min) / 300.0;
                    control.set_number(settings, if moved > range.max { range.min } else { moved });
                }
                None => settings.cull_face ^= true,
            }
            let query = settings.query_from(self.app.session.settings());
            self.app.session.apply_during(Gesture(1), Action::Set(query));
            self.frame(Vec::new())
        };
        (0..FRAMES_A_DRAG).map(step).collect()
    }
}

pub fn measure() {
    headless::with_context(|context| {
        let (ctx, in_driver, course) = (
            egui::Context::default(),
            Rc::default(),
            Files::BuiltIn.course(Locale::English).unwrap(),
        );
        let screen = Timed(Gpu::new(context).unwrap(), Rc::clone(&in_driver));
        let app = App::new(&ctx, Session::resume(course.clone(), None), Box::new(screen), &[]);
        let mut window = Window { ctx, app, in_driver };

        for panel in Panel::ALL {
            let mut worst = (0.0, String::new());
            let mut all = Vec::new();
            for place in course.places() {
                window.app.session.apply(Action::Go(Spot::Step(place)));
                window.frame(Vec::new());
                window.app.session.selection.panel = panel;
                window.frame(Vec::new());
                let times = window.drag();
                all.extend(&times);
                if percentile(times.clone(), 95) > worst.0 {
                    worst = (percentile(times, 95), course.path(place));
                }
            }
            let detail = format!(
                "{:.2} ms in {}; median of all steps {:.2} ms",
                worst.0,
                worst.1,
                percentile(all, 50)
            );
            row(
                &format!("drag, {panel:?}, worst p95"),
                &detail,
                worst.0 / FRAME_MS,
                0.125,
                "of a frame",
            );
        }

        for (name, sketch) in
            [("10 MB buffer", large::buffer(10)), ("20,000 calls", large::calls(20_000))]
        {
            window.app.session.apply(Action::OpenFile {
                name: name.to_owned(),
                bytes: gl::json::write(&sketch).as_bytes().to_vec(),
            });
            for panel in [Panel::Bytes, Panel::State] {
                window.app.session.selection.panel = panel;
                (0..30).for_each(|_| _ = window.frame(Vec::new()));
                let p95 = percentile(window.scroll(), 95);
                row(
                    &format!("scroll, {name}, Calls and {panel:?}, p95"),
                    &format!("{p95:.2} ms"),
                    p95 / FRAME_MS,
                    0.125,
                    "of a frame",
                );
            }
            window.app.session.apply(Action::CloseSketch);
        }

        let mut places = course.places().collect::<Vec<_>>().into_iter().cycle();
        let [early, late] = [1000, 10_000].map(|changes| {
            for place in places.by_ref().take(changes) {
                window.app.session.apply(Action::Go(Spot::Step(place)));
                window.frame(Vec::new());
            }
            resident_megabytes()
        });
        row(
            "growth over 10,000 step changes",
            &format!("{early:.1} MB to {late:.1} MB"),
            late - early,
            1.0,
            "MB",
        );
    })
    .unwrap();
}
