//! What is drawn over the outside view: the axes, the frustum, the camera and its handles.

use super::arrangement::Frame;
use super::pen::Pen;
use crate::explain::findings::Diagnosis;
use crate::explain::journey::as_position;
use crate::explain::outside::{Moment, Stage};
use crate::explain::run::Run;
use crate::math::screen::{clipped, window_from_clip};
use crate::math::transform::Axis;
use crate::math::{Mat4, Vec3, Vec4};
use crate::message;
use crate::scene::{Camera, Hue};
use crate::session::Action;
use crate::text::fonts;
use crate::ui::Shared;
use crate::ui::fields;
use egui::{
    Align2, Color32, Pos2, Rect, Response, Role, Sense, Shape, Stroke, Ui, WidgetInfo, vec2,
};

/// Draws things of the scene over the outside view.
pub struct Projector<'a> {
    pub pen: Pen,
    pub frame: Frame,
    pub clip_from_sphere: Mat4,
    pub moment: &'a Moment<'a>,
}

impl Projector<'_> {
    /// What is left on screen of a point, a line or a polygon that is given in the sphere's space.
    fn outline(&self, corners: &[Vec4]) -> Vec<Pos2> {
        let clip: Vec<Vec4> = corners.iter().map(|corner| self.clip_from_sphere * corner).collect();
        let visible = if clip.iter().all(|corner| corner.sum().is_finite()) {
            clipped(&clip)
        } else {
            Vec::new()
        };
        visible
            .iter()
            .map(|corner| self.frame.on_screen(&window_from_clip(corner, self.frame.size())))
            .collect()
    }

    fn point(&self, point: Vec4) -> Option<Pos2> {
        let clip = self.clip_from_sphere * point;
        Some(self.frame.on_screen(&window_from_clip(&clip, self.frame.size())))
            .filter(|at| clip.w > 0.0 && at.is_finite() && at.to_vec2().length() < 1e5)
    }

    fn line(&self, from: Vec4, to: Vec4, stroke: Stroke) {
        self.pen.painter.add(Shape::line(self.outline(&[from, to]), stroke));
    }

    pub fn axes(&self) {
        let (matrix, length) = self.moment.axes();
        let color = self.pen.palette.faint;
        for axis in Axis::ALL {
            let along = |length: f64| matrix * Vec3::ith(axis as usize, length).push(1.0);
            self.line(along(0.0), along(length), Stroke::new(1.0, color));
            self.point(along(length * 1.12)).into_iter().for_each(|at| {
                _ = self.pen.painter.text(
                    at,
                    Align2::CENTER_CENTER,
                    axis.name(),
                    fonts::text(11.0),
                    color,
                )
            });
        }
    }

    pub fn frustum(&self, stage: &Stage, names_the_eye: bool) {
        let (to_sphere, color) = (self.moment.sphere_from_view(), self.pen.palette.link);
        let Some(corners) =
            self.moment.frustum().map(|corners| corners.map(|corner| to_sphere * corner))
        else {
            return;
        };
        for n in 0..4 {
            let wall = [corners[n], corners[(n + 1) % 4], corners[4 + (n + 1) % 4], corners[4 + n]];
            let mut mesh = egui::Mesh::default();
            self.outline(&wall)
                .into_iter()
                .for_each(|at| mesh.colored_vertex(at, color.gamma_multiply(0.035)));
            (2..mesh.vertices.len() as u32).for_each(|last| mesh.add_triangle(0, last - 1, last));
            self.pen.painter.add(mesh);
            [(0, 1), (0, 3), (3, 2)]
                .into_iter()
                .for_each(|(from, to)| self.line(wall[from], wall[to], Stroke::new(1.0, color)));
        }
        if let Some(eye) =
            stage.eye().filter(|_| self.moment.space < 2.5).map(|eye| to_sphere * eye.push(1.0))
        {
            corners[..4].iter().for_each(|corner| {
                self.line(eye, *corner, Stroke::new(1.0, color.gamma_multiply(0.35)))
            });
            if let Some(at) = self.point(eye).filter(|_| names_the_eye) {
                self.pen.painter.circle_filled(at, 4.0, self.pen.palette.strong);
                self.pen.tag(
                    at + vec2(-5.0, 7.0),
                    Align2::RIGHT_TOP,
                    message!("mark-eye"),
                    self.pen.palette.strong,
                );
            }
        }
    }

    /// lookAt's axes, and handles on the camera and its target.
    pub fn camera(&self, ui: &Ui, shared: &mut Shared) {
        let (settings, palette) = (&mut shared.session.settings().clone(), self.pen.palette);
        if settings.camera == Camera::None || !(0.5..2.5).contains(&self.moment.space) {
            return;
        }
        let to_sphere = self.moment.sphere_from_world();
        let place = |point: Vec3| self.point(to_sphere * point.push(1.0));
        if settings.camera == Camera::LookAt {
            let (axes, length) = (settings.look_at(), self.moment.axes().1 * 0.8);
            let up = settings.camera_up.try_normalize(0.0).unwrap_or_default();
            self.line(
                to_sphere * axes.position.push(1.0),
                to_sphere * settings.camera_target.push(1.0),
                Stroke::new(1.0, palette.hue(Hue::Red).gamma_multiply(0.5)),
            );
            let arrows = [
                (up * 1.35, "up", palette.hue(Hue::Teal)),
                (axes.i, "i", palette.strong),
                (axes.j, "j", palette.strong),
                (axes.k, "k", palette.strong),
            ];
            for (direction, name, color) in arrows {
                place(axes.position)
                    .zip(place(axes.position + direction * length))
                    .into_iter()
                    .for_each(|(from, to)| self.pen.arrow(from, to, name, color));
            }
            self.handle(ui, "drag-target", &mut settings.camera_target, palette.hue(Hue::Red));
        }
        self.handle(ui, "drag-camera", &mut settings.camera_position, palette.hue(Hue::Blue));
        if settings != shared.session.settings() {
            let query = settings.query_from(shared.session.settings());
            fields::adjust(ui, shared.session, Action::Set(query));
        }
    }

    /// Dragging moves the point across the screen, and keeps its distance from the viewer.
    fn handle(&self, ui: &Ui, name: &str, point: &mut Vec3, color: Color32) {
        let to_sphere = self.moment.sphere_from_world();
        let Some(at) =
            self.point(to_sphere * point.push(1.0)).filter(|at| self.frame.rect.contains(*at))
        else {
            return;
        };
        let response = ui.interact(
            Rect::from_center_size(at, egui::Vec2::splat(ui.spacing().interact_size.y)),
            ui.scope_id().with(name),
            Sense::DRAG,
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, message!(name)));
        self.pen.painter.circle_filled(at, 4.0, color);
        self.pen.ring(at, if response.hovered() || response.dragged() { 10.0 } else { 8.0 }, color);
        let clip_from_world = self.clip_from_sphere * to_sphere;
        let drag = response.on_hover_cursor(egui::CursorIcon::Move).drag_delta()
            / self.frame.rect.size().max(egui::Vec2::splat(1.0))
            * 2.0;
        if let Some(undo) = clip_from_world.try_inverse().filter(|_| drag != egui::Vec2::ZERO) {
            let w = (clip_from_world * point.push(1.0)).w;
            let moved =
                *point + (undo * Vec4::new(drag.x.into(), (-drag.y).into(), 0.0, 0.0)).xyz() * w;
            *point = Some(moved.map(|x| (x * 10.0).round() / 10.0))
                .filter(|moved| moved.sum().is_finite())
                .unwrap_or(*point);
        }
    }

    /// The followed vertex and the outlined triangle. A click follows the nearest vertex.
    pub fn picks(
        &self,
        response: &Response,
        stage: &Stage,
        run: &Run,
        diagnosis: Option<&Diagnosis>,
        shared: &mut Shared,
    ) {
        let in_sphere = |number: usize, vertex: u32, clip: Option<Vec4>| {
            let (body, draw) =
                (stage.bodies.iter().find(|body| body.draw == number)?, run.trace.draw(number)?);
            let own = stage.undo.map_or_else(
                || as_position(draw.feeds.first()?, vertex),
                |undo| Some(undo * clip?),
            )?;
            Some(self.moment.sphere_from_model(body) * own)
        };
        let corners = |number: usize,
                       triangle: &crate::explain::triangle::Triangle|
         -> Vec<(u32, Vec4)> {
            triangle
                .vertices
                .into_iter()
                .zip(triangle.clip())
                .filter_map(|(vertex, clip)| Some((vertex, in_sphere(number, vertex, Some(clip))?)))
                .collect()
        };
        let draws = diagnosis.map_or(&[][..], |diagnosis| &diagnosis.survey.draws);
        if let Some((number, triangle)) = shared
            .session
            .selection
            .outlined
            .and_then(|(number, n)| Some((number, draws.get(number)?.triangles.get(n)?)))
        {
            let outline = self.outline(
                &corners(number, triangle)
                    .into_iter()
                    .map(|(_, corner)| corner)
                    .collect::<Vec<_>>(),
            );
            self.pen.polygon(&outline, self.pen.palette.hue(Hue::Amber));
        }
        if let Some(at) = response.interact_pointer_pos().filter(|_| response.clicked()) {
            let all = draws.iter().enumerate().flat_map(|(number, surveyed)| {
                surveyed.triangles.iter().map(move |triangle| (number, triangle))
            });
            let all = all.take(50_000).flat_map(|(number, triangle)| {
                corners(number, triangle)
                    .into_iter()
                    .map(move |(vertex, corner)| (number, vertex, corner))
            });
            let distances = all.filter_map(|(number, vertex, corner)| {
                Some((self.point(corner)?.distance(at), number, vertex))
            });
            if let Some((_, number, vertex)) = distances
                .filter(|(distance, ..)| *distance < super::REACH)
                .min_by(|a, b| a.0.total_cmp(&b.0))
            {
                shared.session.follow_vertex(number, vertex);
                shared.session.selection.vertex_is_picked = true;
            }
        }
        let follows_a_point = shared
            .session
            .step()
            .is_some_and(|step| step.marks.contains(&crate::lesson::Mark::Point));
        if follows_a_point
            || shared.session.selection.vertex_is_picked
            || shared.session.selection.panel == crate::lesson::Panel::Vertex
        {
            let clip = stage.undo.and_then(|_| shared.inspector().journey()?.clip);
            let at =
                in_sphere(shared.session.selection.draw, shared.session.selection.vertex, clip)
                    .and_then(|corner| self.point(corner));
            at.into_iter().for_each(|at| self.pen.marker(at, String::new()));
        }
    }
}
