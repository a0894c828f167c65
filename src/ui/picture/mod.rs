//! The picture: drawn when it changes, marked up, and replaced by a sentence when it is blank.

mod arrangement;
mod card;
mod marks;
mod outside;
mod overlay;
mod pen;
mod projector;
mod steering;
mod toolbar;
mod variants;

use std::rc::Rc;

use egui::emath::GuiRounding;
use egui::{Pos2, Rect, Role, Sense, Ui, WidgetInfo, pos2};

pub use arrangement::Arrangement;

use super::{Chrome, Shared};
use crate::explain::modes;
use crate::explain::run::{PerRun, Run, Stop};
use crate::explain::triangle::{Fate, window_from_clip};
use crate::gl::{Canvas, Command, DeviceError, View};
use crate::lesson::Mark;
use crate::message;
use crate::scene::{Compare, ViewMode};
use crate::session::Action;
use crate::text::Palette;
use arrangement::Frame;
use card::{explain_blank, wait};
use overlay::{checks, mark_up, mark_vertex};
use variants::Variant;

const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
/// How near a press must be to a vertex to pick it, in points.
const REACH: f32 = 12.0;

#[derive(Default)]
pub struct Viewport {
    /// The commands are kept so that the GPU keeps any buffers that only they hold.
    drawn: PerRun<Look, Result<Vec<Vec<Command>>, DeviceError>>,
    steering: steering::Steering,
    outside: outside::Outside,
}

/// What, beside the calls, decides the pixels.
#[derive(PartialEq)]
struct Look {
    canvas: Canvas,
    frames: usize,
    compare: Compare,
    stop: Option<Stop>,
    mode: ViewMode,
    depths: [f64; 2],
}

impl Viewport {
    pub fn enter(&mut self) {
        self.outside.refit();
    }

    /// Takes the picture's input, before any panel has shown the camera's position.
    pub(super) fn steer(&mut self, ui: &Ui, arrangement: &Arrangement, shared: &mut Shared) {
        let rect =
            arrangement.frames.iter().fold(Rect::NOTHING, |all, frame| all.union(frame.rect));
        let response = ui.interact(rect, ui.scope_id().with("picture"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, message!("picture")));
        let picked = self.steering.update(ui, &response, shared.session, shared.keys_are_ours);
        let Some(at) = response.interact_pointer_pos().filter(|_| picked) else { return };
        match &arrangement.frames[..] {
            [frame] => pick(frame, at, shared),
            frames => {
                let mut variants =
                    frames.iter().zip(variants::variants(shared.session, frames.len()));
                let chosen = variants.find(|(frame, _)| frame.rect.contains(at));
                if let Some((frame, Variant { settings: Some(settings), .. })) = chosen {
                    let query = settings.query_from(shared.session.settings());
                    shared.session.apply(Action::Set(query));
                    pick(frame, at, shared);
                }
            }
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, arrangement: &Arrangement, shared: &mut Shared) {
        let (palette, run, frames) =
            (Palette::of(ui), shared.inspector().run(), &arrangement.frames);
        if let Some(reason) = shared.session.why_waiting() {
            return wait(ui, arrangement.whole, reason, shared.session);
        }
        let mode = shared.session.settings().view_mode;
        let latest = match shared.chrome {
            Chrome::Figure => shared.inspector().diagnosis_now(),
            _ => shared.inspector().diagnosis(mode == ViewMode::Depth),
        };
        let latest = latest.map(|(_, diagnosis)| diagnosis);
        let diagnosis = latest.clone().and_then(Result::ok);
        let depths = diagnosis
            .as_ref()
            .filter(|_| mode == ViewMode::Depth)
            .and_then(|d| d.survey.depth_range())
            .unwrap_or([0.0, 1.0]);
        let look = Look {
            canvas: frames[0].canvas(ui.pixels_per_point()),
            frames: frames.len(),
            compare: shared.session.settings().compare,
            stop: shared.session.selection.stop(),
            mode,
            depths,
        };
        let failure = self
            .draw(look, &run, shared)
            .err()
            .map(|error| error.to_string())
            .or(latest.and_then(Result::err));

        ui.painter().rect_filled(arrangement.whole, 0.0, palette.stage);
        let marks = shared.session.step().map(|step| step.marks.clone()).unwrap_or_default();
        for (n, frame) in frames.iter().enumerate() {
            if frame.exact || marks.contains(&Mark::Checks) {
                checks(ui, frame.rect);
            }
            let callback = shared.screen.show(
                View::Picture(n),
                WHOLE,
                frame.rect.round_to_pixels(ui.pixels_per_point()),
            );
            ui.painter().extend(callback.map(egui::Shape::from));
        }
        let main = arrangement.whole.with_max_x(
            arrangement.outside.map_or(arrangement.whole.right(), |outside| outside.left()),
        );
        let blank = diagnosis
            .as_ref()
            .filter(|d| d.survey.is_blank() && shared.session.selection.stop().is_none())
            .and_then(|d| d.findings.first());
        match (&frames[..], failure, blank) {
            (_, Some(failure), _) => _ = explain_blank(ui, main, "blank", failure),
            ([_], _, Some(finding)) => {
                _ = explain_blank(
                    ui,
                    main,
                    "blank",
                    if shared.session.holds_back() {
                        message!("blank-puzzle")
                    } else {
                        finding.message.clone()
                    },
                )
            }
            ([frame], ..) => mark_up(ui, frame, &marks, &run, diagnosis.as_deref(), shared),
            (frames, ..) => variants::label(ui, frames, shared.session),
        }
        if let [frame] = &frames[..] {
            mark_vertex(ui, frame, &marks, &run, shared);
        }
        if let Some(rect) = arrangement.outside {
            self.outside.show(ui, rect, shared, diagnosis.as_deref());
        }
        toolbar::top(ui, arrangement.whole, shared);
        if frames.len() == 1 {
            toolbar::bottom(ui, main, shared, diagnosis.as_deref());
        }
        shared.session.selection.outlined = None;
    }

    fn draw(&mut self, look: Look, run: &Rc<Run>, shared: &mut Shared) -> Result<(), DeviceError> {
        let Look { canvas, frames, stop, mode, depths, .. } = look;
        let render = || {
            let runs: Vec<Rc<Run>> = variants::variants(shared.session, frames)
                .iter()
                .filter_map(|variant| variant.sketch(shared.session))
                .map(|sketch| Rc::new(Run::new(Rc::new(sketch), shared.screen)))
                .collect();
            let each = |(n, run): (usize, &Rc<Run>)| {
                if mode == ViewMode::Color {
                    return shared
                        .screen
                        .render(View::Picture(n), canvas, &run.commands(stop))
                        .map(|()| Vec::new());
                }
                let commands = modes::commands(&run.commands(stop), mode, depths, shared.screen);
                shared.screen.render(View::Picture(n), canvas, &commands).map(|()| commands)
            };
            if runs.is_empty() { std::slice::from_ref(run) } else { &runs }
                .iter()
                .enumerate()
                .map(each)
                .collect()
        };
        self.drawn.get(run, look, render).as_ref().map(drop).map_err(DeviceError::clone)
    }
}

/// A short press picks the pixel, the draw that shows there, and any vertex that is close.
fn pick(frame: &Frame, at: Pos2, shared: &mut Shared) {
    (shared.session.selection.pixel, shared.session.selection.stopped) =
        (frame.pixel_at(at), false);
    let Some((_, Ok(diagnosis))) = shared.inspector().diagnosis(true) else { return };
    let survey = &diagnosis.survey;
    let owner = shared.session.selection.pixel.and_then(|pixel| survey.owner(pixel));
    shared.session.selection.draw = owner.map_or(shared.session.selection.draw, |(draw, _)| draw);
    let corners = survey.last_frame().flat_map(|(number, surveyed)| {
        let corners = surveyed.triangles.iter().flat_map(|triangle| {
            triangle.vertices.into_iter().zip(triangle.clip()).map(|corner| (corner, triangle.fate))
        });
        corners.filter(|((_, clip), _)| clip.w > 0.0).map(move |((vertex, clip), fate)| {
            let window = window_from_clip(&clip, &surveyed.draw.switches);
            // Of corners in one place, prefer one that can be seen, and then the nearer.
            (
                frame.on_screen(&window).distance(at)
                    + if fate == Fate::Visible { 0.0 } else { 3.0 }
                    + window.z as f32,
                number,
                vertex,
            )
        })
    });
    if let Some((_, draw, vertex)) =
        corners.filter(|(distance, ..)| *distance < REACH).min_by(|a, b| a.0.total_cmp(&b.0))
    {
        shared.session.follow_vertex(draw, vertex);
        shared.session.selection.vertex_is_picked = true;
    }
}
