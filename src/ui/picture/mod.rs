//! The picture: drawn when it changes, marked up, and replaced by a sentence when it is blank.

mod arrangement;
mod marks;
mod outside;
mod pen;
mod projector;
mod steering;
mod toolbar;
mod variants;

use std::rc::Rc;

use egui::emath::GuiRounding;
use egui::{
    Align, Align2, Color32, Layout, Pos2, Rect, RichText, Role, Sense, Stroke, StrokeKind, Ui,
    UiBuilder, WidgetInfo, pos2, vec2,
};

pub use arrangement::Arrangement;

use super::{Chrome, Shared};
use crate::explain::findings::Diagnosis;
use crate::explain::modes;
use crate::explain::run::PerRun;
use crate::explain::run::{Run, Stop};
use crate::explain::survey::{Fate, window_from_clip};
use crate::gl::{Canvas, Command, DeviceError, View};
use crate::lesson::{Mark, Panel};
use crate::message;
use crate::scene::{Compare, Hue, ViewMode};
use crate::session::{Action, Session};
use crate::text::{Palette, fonts};
use arrangement::Frame;
use marks::Marks;
use pen::Pen;

const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
/// How near a press must be to a vertex to pick it, in points.
const REACH: f32 = 12.0;
const MAGNIFICATION: f32 = 6.0;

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
                let chosen = variants
                    .find(|(frame, _)| frame.rect.contains(at))
                    .and_then(|(_, variant)| variant.settings);
                if let Some(settings) = chosen {
                    shared
                        .session
                        .apply(Action::Set(settings.query_from(shared.session.settings())));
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

/// Stands in for the picture of calls that might be slow.
fn wait(ui: &mut Ui, picture: Rect, reason: String, session: &mut Session) {
    let palette = Palette::of(ui);
    ui.painter().rect_filled(picture, 0.0, palette.stage);
    let ui = &mut explain_blank(ui, picture.translate(vec2(0.0, -20.0)), "waiting", reason);
    ui.add_space(6.0);
    if ui.add(super::widgets::primary_button(message!("draw-anyway"), palette)).clicked() {
        session.apply(Action::DrawAnyway);
    }
    if session.has_edits() && ui.button(message!("reset")).clicked() {
        session.apply(Action::Reset);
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

/// What shows through where nothing is drawn.
fn checks(ui: &Ui, rect: Rect) {
    let [light, dark] =
        if ui.visuals().dark_mode { [0x343945, 0x2a2f39] } else { [0xffffff, 0xdfe3ea] }
            .map(|hex: u32| Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8));
    let painter = ui.painter().with_clip_rect(rect);
    let side = (rect.size().max_elem() / 32.0).max(12.0).round();
    painter.rect_filled(rect, 0.0, dark);
    let mut mesh = egui::Mesh::default();
    for (column, row) in (0..=32)
        .flat_map(|column| (0..=32).map(move |row| (column, row)))
        .filter(|(column, row)| (column + row) % 2 == 0)
    {
        let square = Rect::from_min_size(
            rect.min + vec2(column as f32, row as f32) * side,
            vec2(side, side),
        );
        if square.intersects(rect) {
            mesh.add_colored_rect(square, light);
        }
    }
    painter.add(mesh);
}

fn mark_up(
    ui: &Ui,
    frame: &Frame,
    wanted: &[Mark],
    run: &Run,
    diagnosis: Option<&Diagnosis>,
    shared: &mut Shared,
) {
    let (pen, scene) = (Pen::within(ui, frame.rect), shared.session.scene());
    let marks = scene.as_ref().map(|scene| Marks::new(&pen, frame, scene, &run.trace));
    // Marks are of the finished picture.
    marks
        .iter()
        .filter(|_| shared.session.selection.stop().is_none())
        .for_each(|marks| wanted.iter().for_each(|mark| marks.paint(*mark)));
    let outlined = shared.session.selection.outlined.zip(diagnosis).and_then(
        |((draw, triangle), diagnosis)| {
            let surveyed = diagnosis.survey.draws.get(draw)?;
            Some(surveyed.triangles.get(triangle)?.outline(&surveyed.draw.switches))
        },
    );
    pen.polygon(
        &outlined
            .unwrap_or_default()
            .iter()
            .map(|corner| frame.on_screen(corner))
            .collect::<Vec<_>>(),
        pen.palette.hue(Hue::Amber),
    );
    let picked = shared.session.selection.pixel.map(|pixel| frame.centre_of(pixel));
    if let Some(at) = picked {
        let square = Rect::from_center_size(at, egui::Vec2::splat(frame.zoom() + 6.0));
        pen.outlined(pen.palette.strong, |stroke| {
            _ = pen.painter.rect_stroke(square, 0.0, stroke, StrokeKind::Middle)
        });
    }
    if shared.session.settings().magnifier {
        let speck = marks
            .filter(|_| wanted.contains(&Mark::Ring))
            .and_then(|marks| marks.speck())
            .map(|speck| speck.center());
        let pointer =
            ui.input(|input| input.pointer.hover_pos()).filter(|at| frame.rect.contains(*at));
        magnify(ui, frame, speck.or(pointer).or(picked).unwrap_or(frame.rect.center()), shared);
    }
}

/// The followed vertex, where a panel is about it or the learner has picked it.
fn mark_vertex(ui: &Ui, frame: &Frame, marks: &[Mark], run: &Run, shared: &mut Shared) {
    let is_shown = matches!(shared.session.selection.panel, Panel::Vertex | Panel::Bytes);
    let is_marked_already = marks.contains(&Mark::Point) && !is_shown;
    if !(is_shown || shared.session.selection.vertex_is_picked) || is_marked_already {
        return;
    }
    let Some((clip, draw)) = shared
        .inspector()
        .journey()
        .and_then(|journey| journey.clip)
        .zip(run.trace.draw(shared.session.selection.draw))
    else {
        return;
    };
    // Behind the eye the divide would flip it to the wrong side, so it is pushed far out instead.
    let clip = if clip.w > 0.0 { clip } else { clip.xyz().push(1e-4 * clip.xy().amax()) };
    let at = frame.on_screen(&window_from_clip(&clip, &draw.switches));
    let id = if marks.contains(&Mark::Point) { "point-and-vertex" } else { "vertex-number" };
    let label = message!(
        id,
        point = shared.session.settings().point,
        number = shared.session.selection.vertex
    );
    Pen::within(ui, frame.rect).marker(at, label);
}

fn magnify(ui: &Ui, frame: &Frame, centre: Pos2, shared: &mut Shared) {
    let room = ui.clip_rect().with_max_x(frame.rect.right().max(ui.clip_rect().left() + 1.0));
    let side = (room.height() * 0.5).min(room.width() * 0.35).round();
    let seen = Rect::from_center_size(centre, egui::Vec2::splat(side / MAGNIFICATION));
    let on_the_right = centre.x < room.right() - side - 40.0;
    let corner = pos2(
        if on_the_right { room.right() - side - 10.0 } else { room.left() + 10.0 },
        room.top() + arrangement::TOOLBAR + 4.0,
    );
    let (lens, pen) = (Rect::from_min_size(corner, vec2(side, side)), Pen::within(ui, room));
    let part = Rect::from_min_size(
        ((seen.min - frame.rect.min) / frame.rect.size()).to_pos2(),
        seen.size() / frame.rect.size(),
    );
    pen.painter.rect_filled(lens, 0.0, pen.palette.stage);
    pen.painter.extend(shared.screen.show(View::Picture(0), part, lens).map(egui::Shape::from));
    [seen, lens].into_iter().for_each(|rect| {
        _ = pen.painter.rect_stroke(
            rect,
            0.0,
            Stroke::new(1.0, pen.palette.dim),
            StrokeKind::Outside,
        )
    });
    pen.tag(
        lens.right_bottom() - vec2(3.0, 3.0),
        Align2::RIGHT_BOTTOM,
        format!("{MAGNIFICATION}×"),
        pen.palette.dim,
    );
}

/// Gives the card, for anything more to go on it.
fn explain_blank(ui: &mut Ui, picture: Rect, title: &str, sentence: String) -> Ui {
    let palette = Palette::of(ui);
    let width = (picture.width() - 56.0).clamp(1.0, 440.0);
    let lines =
        ui.painter().layout(sentence.clone(), fonts::text(13.5), palette.dim, width).size().y;
    let card = Rect::from_center_size(picture.center(), vec2(width, lines + 24.0));
    ui.painter().rect_filled(card.expand(12.0), 8.0, palette.stage);
    let mut ui =
        ui.new_child(UiBuilder::new().max_rect(card).layout(Layout::top_down(Align::Center)));
    ui.label(RichText::new(message!(title)).font(fonts::bold(15.0)).color(palette.strong));
    ui.label(RichText::new(sentence).color(palette.dim));
    ui
}
