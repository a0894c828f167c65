//! A seeded monkey at the real UI. `./dev soak` lets it make 100,000 moves.
//!
//! It is a program of its own because it weighs its thread's memory. In a debug build, egui keeps
//! one table of widget names for all threads, so another test would add to that weight or take from it.
#![cfg(not(target_arch = "wasm32"))]

#[path = "suite/soak.rs"]
mod soak;

use clipspace::app::App;
use clipspace::gpu::{Gpu, headless};
use clipspace::lesson::read::Files;
use clipspace::lesson::{Course, Panel};
use clipspace::session::{Action, Session, Spot};
use clipspace::text::packs;
use clipspace::words::Locale;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, Role, pos2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::NodeT;
use fastrand::Rng;
use glow::HasContext;

use soak::soaked;

type Ui<'a> = Harness<'a, App>;

const ROUNDS: usize = 5;
const TYPED: [&str; 16] = [
    "0",
    "-1",
    "1e38",
    "-1e-320",
    "1e308",
    "NaN",
    "255",
    "4294967296",
    "0.5",
    "",
    "}",
    "壺 ế",
    "gl_Position = vec4(0);",
    "1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 0",
    "#look-at/tilt?camera_up=0,0,0&lang=vi",
    r#"{"format":1,"size":[1,9],"calls":[]}"#,
];

struct Monkey {
    rng: Rng,
    /// In each language.
    courses: Vec<Course>,
}

impl Monkey {
    /// Mostly somewhere on a control, and otherwise anywhere.
    fn aim(&mut self, ui: &Ui) -> Pos2 {
        let nodes = ui
            .root()
            .children_recursive()
            .filter(|node| node.accesskit_node().bounding_box().is_some());
        let controls = nodes.filter(|node| {
            !matches!(
                node.accesskit_node().role(),
                Role::Label | Role::TextRun | Role::GenericContainer
            )
        });
        let control = self.rng.choice(Vec::from_iter(controls)).filter(|_| self.rng.u8(..10) > 0);
        let rect = control
            .map(|node| node.rect())
            .filter(|rect| rect.is_finite())
            .unwrap_or(ui.ctx.content_rect());
        rect.lerp_inside([self.rng.f32(), self.rng.f32()])
    }

    fn act(&mut self, ui: &mut Ui) {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let key = |key, modifiers| {
            [true, false].map(|pressed| Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers,
            })
        };
        let (at, text) = (self.aim(ui), self.rng.choice(TYPED).unwrap().to_owned());
        let click = vec![Event::PointerMoved(at), button(at, true), button(at, false)];
        let rng = &mut self.rng;
        let frames: Vec<Vec<Event>> = match rng.u8(..100) {
            0..38 => vec![click],
            38..58 => {
                let reach = rng.choice([30.0, 300.0, 1e5]).unwrap();
                let to = pos2(at.x + reach * (rng.f32() - 0.5), at.y + reach * (rng.f32() - 0.5));
                vec![
                    vec![Event::PointerMoved(at), button(at, true)],
                    vec![Event::PointerMoved(to)],
                    vec![button(to, false)],
                ]
            }
            58..70 => vec![click, vec![Event::Text(text)], key(Key::Enter, Modifiers::NONE).into()],
            70..86 => {
                use Key::*;
                let keys = [
                    C,
                    Z,
                    R,
                    M,
                    F,
                    W,
                    Tab,
                    Tab,
                    Enter,
                    Space,
                    Escape,
                    Escape,
                    PageUp,
                    PageDown,
                    ArrowUp,
                    ArrowDown,
                    ArrowLeft,
                    ArrowRight,
                    Backspace,
                    Questionmark,
                ];
                vec![key(rng.choice(keys).unwrap(), Modifiers::NONE).into()]
            }
            86..90 => vec![
                key(
                    Key::Z,
                    if rng.bool() {
                        Modifiers::COMMAND
                    } else {
                        Modifiers::COMMAND | Modifiers::SHIFT
                    },
                )
                .into(),
            ],
            90..92 => vec![vec![Event::Paste(text)]],
            92..95 => {
                let (unit, delta) =
                    (egui::MouseWheelUnit::Point, vec2(0.0, 900.0 * (rng.f32() - 0.6)));
                let (phase, source) = (egui::TouchPhase::Move, egui::MouseWheelSource::Wheel);
                vec![vec![
                    Event::PointerMoved(at),
                    Event::MouseWheel { unit, delta, phase, source, modifiers: Modifiers::NONE },
                ]]
            }
            95 => {
                let any = [rng.f32() * 1500.0, rng.f32() * 900.0];
                ui.set_size(
                    rng.choice([
                        [1280.0, 720.0],
                        [1280.0, 720.0],
                        [390.0, 844.0],
                        [844.0, 390.0],
                        any,
                    ])
                    .unwrap()
                    .into(),
                );
                vec![Vec::new()]
            }
            96 => {
                ui.state_mut().session.choose_language(rng.choice(Locale::ALL).unwrap());
                Vec::new()
            }
            _ => {
                let place = rng.choice(Vec::from_iter(self.courses[0].places())).unwrap();
                ui.state_mut().session.apply(Action::Go(Spot::Step(place)));
                ui.step();
                ui.state_mut().session.selection.panel = rng.choice(Panel::ALL).unwrap();
                vec![Vec::new()]
            }
        };
        for events in frames {
            ui.input_mut().events.extend(events);
            ui.step();
        }
        // The harness keeps its size in points, so in a lecture no zoom would ever fill it.
        ui.state_mut().session.set_zoom(1.0);
        ui.ctx.set_zoom_factor(1.0);
        if let Some(locale) = ui.state_mut().session.language_to_load.take() {
            let (ctx, course) = (ui.ctx.clone(), self.courses[locale as usize].clone());
            ui.state_mut().replace_course(&ctx, course, locale.messages(), &packs::all(locale));
        }
        ui.step();
    }
}

/// As the driver counts them.
fn gl_objects(gl: &glow::Context) -> usize {
    let count = |next: std::num::NonZeroU32, exists: &dyn Fn(std::num::NonZeroU32) -> bool| {
        (1..next.get().max(20_000))
            .filter_map(std::num::NonZeroU32::new)
            .filter(|name| exists(*name))
            .count()
    };
    unsafe {
        let (buffer, array) = (gl.create_buffer().unwrap(), gl.create_vertex_array().unwrap());
        let (texture, frame, render) = (
            gl.create_texture().unwrap(),
            gl.create_framebuffer().unwrap(),
            gl.create_renderbuffer().unwrap(),
        );
        let program = gl.create_program().unwrap();
        gl.delete_program(program);
        let is_array = |name| {
            gl.bind_vertex_array(Some(glow::NativeVertexArray(name)));
            gl.get_error() == glow::NO_ERROR
        };
        assert_eq!(gl.get_error(), glow::NO_ERROR, "the driver was given a call that it refused");
        let total = count(buffer.0, &|name| gl.is_buffer(glow::NativeBuffer(name)))
            + count(array.0, &is_array)
            + count(texture.0, &|name| gl.is_texture(glow::NativeTexture(name)))
            + count(frame.0, &|name| gl.is_framebuffer(glow::NativeFramebuffer(name)))
            + count(render.0, &|name| gl.is_renderbuffer(glow::NativeRenderbuffer(name)))
            + count(program.0, &|name| {
                gl.is_program(glow::NativeProgram(name)) || gl.is_shader(glow::NativeShader(name))
            });
        gl.bind_vertex_array(None);
        gl.delete_vertex_array(array);
        total
    }
}

#[test]
fn a_monkey_causes_no_panic_and_no_growth() {
    let seed = std::env::var("CLIPSPACE_SEED").map_or(1, |seed| seed.parse().unwrap());
    let courses = Locale::ALL.map(|locale| Files::BuiltIn.course(locale).unwrap()).into();
    let course = || Files::BuiltIn.course(Locale::English).unwrap();
    let mut monkey = Monkey { rng: Rng::with_seed(seed), courses };
    headless::with_context(|gl| {
        let (gpu, fonts) = (Box::new(Gpu::new(gl.clone()).unwrap()), packs::all(Locale::English));
        let builder = Harness::builder().with_size([1280.0, 720.0]).with_step_dt(0.05);
        let mut ui = builder.build_eframe(|cc| {
            App::new(&cc.egui_ctx, Session::resume(course(), None), gpu, &fonts)
        });
        let (mut held, mut rounds) = (0, Vec::new());
        for _ in 0..ROUNDS {
            let round = allocation_counter::measure(|| {
                (0..soaked(2000) / ROUNDS).for_each(|_| monkey.act(&mut ui));
                // Edits and their undo history are the learner's, and are meant to pile up.
                ui.state_mut().session = Session::resume(course(), None);
                ui.state_mut().workspace = Default::default();
                // So is the atlas of glyphs, until egui finds it full. New fonts empty it.
                for fonts in [&[][..], &fonts] {
                    let ctx = ui.ctx.clone();
                    ui.state_mut().replace_course(&ctx, course(), "", fonts);
                    ui.step();
                }
                ui.set_size(vec2(1280.0, 720.0)).run_steps(8);
            });
            held += round.bytes_current;
            rounds.push((held >> 20, gl_objects(&gl)));
        }
        println!("after each round, MiB held and GL objects: {rounds:?}");
        assert!(
            rounds
                .iter()
                .all(|(mebibytes, objects)| *mebibytes <= rounds[0].0 + 4 && *objects < 300),
            "{rounds:?}"
        );
    })
    .unwrap();
}
