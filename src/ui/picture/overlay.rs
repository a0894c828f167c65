//! What is painted under and over the picture: checks, marks, the picked pixel and the magnifier.

use egui::{Align2, Color32, Pos2, Rect, Stroke, StrokeKind, Ui, pos2, vec2};

use super::arrangement::{self, Frame};
use super::marks::Marks;
use super::pen::Pen;
use crate::explain::findings::Diagnosis;
use crate::explain::run::Run;
use crate::explain::triangle::window_from_clip;
use crate::gl::View;
use crate::lesson::{Mark, Panel};
use crate::message;
use crate::scene::Hue;
use crate::ui::Shared;

const MAGNIFICATION: f32 = 6.0;

/// What shows through where nothing is drawn.
pub fn checks(ui: &Ui, rect: Rect) {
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

pub fn mark_up(
    ui: &Ui,
    frame: &Frame,
    wanted: &[Mark],
    run: &Run,
    diagnosis: Option<&Diagnosis>,
    shared: &mut Shared,
) {
    let (pen, scene) = (Pen::within(ui, frame.rect), shared.session.scene());
    // Marks are placed by the sliders, and edited calls may put the vertices anywhere.
    let scene = scene.filter(|_| !shared.session.has_edits());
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
    mark_pixel(&pen, frame, shared.session.selection.pixel);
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

pub fn mark_pixel(pen: &Pen, frame: &Frame, picked: Option<[u32; 2]>) {
    let Some(pixel) = picked else { return };
    let square =
        Rect::from_center_size(frame.centre_of(pixel), egui::Vec2::splat(frame.zoom() + 6.0));
    pen.outlined(pen.palette.strong, |stroke| {
        _ = pen.painter.rect_stroke(square, 0.0, stroke, StrokeKind::Middle)
    });
}

/// The followed vertex, where a panel is about it or the learner has picked it.
pub fn mark_vertex(ui: &Ui, frame: &Frame, marks: &[Mark], run: &Run, shared: &mut Shared) {
    let is_shown = matches!(shared.session.selection.panel, Panel::Vertex | Panel::Bytes);
    let is_wanted = match marks.contains(&Mark::Point) {
        true => shared.session.has_edits(), // otherwise that mark is on it already
        false => shared.session.selection.vertex_is_picked,
    };
    if !is_shown && !is_wanted {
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
