//! What a step draws over its picture: numbers, rings and arrows.

use egui::{Align2, Color32, Painter, Pos2, Rect, Shape as Paint, Stroke, Ui, vec2};

use crate::explain::triangles::{Fate, fates};
use crate::gl::Trace;
use crate::lesson::Mark;
use crate::math::screen::{edges, pixel_from_window, signed_area, window_from_clip};
use crate::math::transform::Axis;
use crate::math::{Mat4, Vec2, Vec3};
use crate::message;
use crate::scene::{Hue, Scene, Shape, letter};
use crate::text::{Palette, fonts};

/// How near a press must be to a point to pick it.
const REACH: f64 = 14.0;

struct Overlay<'a> {
    painter: &'a Painter,
    palette: &'a Palette,
    rect: Rect,
    scene: &'a Scene,
    clip_from_letter: Mat4,
}

pub fn paint(ui: &Ui, rect: Rect, marks: &[Mark], scene: &Scene, trace: &Trace) {
    let clip_from_letter = scene.u_matrix(Shape::P).matrix;
    let overlay =
        Overlay { painter: ui.painter(), palette: Palette::of(ui), rect, scene, clip_from_letter };
    let point = scene.settings.point;
    for mark in marks {
        match mark {
            Mark::Quad => overlay.quad(),
            Mark::Point => overlay.point(point, Align2::LEFT_BOTTOM),
            Mark::Twin => overlay.point(letter::twin(point), Align2::RIGHT_BOTTOM),
            Mark::Triangle => overlay.triangle(trace),
            Mark::Axes => overlay.axes(),
            Mark::Target => overlay.target(),
            Mark::Ring => overlay.ring(trace),
        };
    }
}

/// The P's point under a pixel. Of two in the same place, the nearer.
pub fn point_near(scene: &Scene, pixel: Vec2) -> Option<usize> {
    let clip_from_letter = scene.object(Shape::P)?.u_matrix.matrix;
    let candidates = (0..2 * letter::POINTS_A_SIDE).filter_map(|n| {
        let window = window(&clip_from_letter, letter::point(n), scene.size)?;
        let distance = (pixel_from_window(&window, scene.size) - pixel).norm();
        (distance < REACH).then_some((distance + window.z, n))
    });
    candidates.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, n)| n)
}

/// `None` behind the eye, or too far off the picture to draw a line to.
fn window(clip_from_space: &Mat4, point: Vec3, size: Vec2) -> Option<Vec3> {
    let clip = clip_from_space * point.push(1.0);
    Some(window_from_clip(&clip, size))
        .filter(|w| clip.w > 0.0 && w.x.abs() < 1e4 && w.y.abs() < 1e4)
}

impl Overlay<'_> {
    fn on_screen(&self, window: &Vec3) -> Pos2 {
        let pixel = pixel_from_window(window, self.scene.size);
        self.rect.min + vec2(pixel.x as f32, pixel.y as f32)
    }

    fn project(&self, point: Vec3) -> Option<Pos2> {
        window(&self.clip_from_letter, point, self.scene.size).map(|w| self.on_screen(&w))
    }

    fn letter_point(&self, number: usize) -> Option<Pos2> {
        self.project(letter::point(number))
    }

    /// Draws twice, wide in the background's colour and then thin, to stand out on any face.
    fn outlined(&self, color: Color32, draw: impl Fn(Stroke)) {
        draw(Stroke::new(4.0, self.palette.stage.gamma_multiply(0.7)));
        draw(Stroke::new(1.75, color));
    }

    fn line(&self, from: Pos2, to: Pos2, color: Color32) {
        self.outlined(color, |stroke| _ = self.painter.line_segment([from, to], stroke));
    }

    fn arrowhead(&self, tip: Pos2, along: egui::Vec2, color: Color32) {
        let back = -7.0 * along.normalized();
        let barbs = vec![tip + back + 0.6 * back.rot90(), tip, tip + back - 0.6 * back.rot90()];
        self.outlined(color, |stroke| _ = self.painter.add(Paint::line(barbs.clone(), stroke)));
    }

    fn tag(&self, at: Pos2, anchor: Align2, text: String, color: Color32) {
        let galley = self.painter.layout_no_wrap(text, fonts::bold(11.0), color);
        let rect = anchor.anchor_size(at, galley.size() + vec2(8.0, 2.0));
        self.painter.rect_filled(rect, 7.0, self.palette.stage.gamma_multiply(0.92));
        self.painter.galley(rect.min + vec2(4.0, 1.0), galley, color);
    }

    fn point(&self, number: usize, side: Align2) -> Option<()> {
        let (at, color) = (self.letter_point(number)?, self.palette.strong);
        self.outlined(color, |stroke| _ = self.painter.circle_stroke(at, 4.5, stroke));
        self.tag(at - 6.0 * side.to_sign(), side, number.to_string(), color);
        Some(())
    }

    fn quad(&self) -> Option<()> {
        let settings = &self.scene.settings;
        let last =
            settings.quads.checked_sub(1).map(|n| letter::drawing_order(settings.quad_order)[n]);
        let corners = last.map(|n| letter::QUADS[n].points);
        for triangle in last.iter().flat_map(|n| letter::QUADS[*n].triangles()) {
            for (from, to) in edges(&triangle) {
                self.line(self.letter_point(*from)?, self.letter_point(*to)?, self.palette.strong);
            }
        }
        let others = (0..letter::POINTS_A_SIDE).map(|n| (n, self.palette.dim));
        let own = corners.into_iter().flatten().map(|n| (n, self.palette.strong));
        for (number, color) in others.chain(own) {
            self.tag(self.letter_point(number)?, Align2::CENTER_CENTER, number.to_string(), color);
        }
        Some(())
    }

    fn triangle(&self, trace: &Trace) -> Option<()> {
        let settings = &self.scene.settings;
        let points = letter::triangle(settings.triangle, settings.quad_order).map(letter::point);
        let [a, b, c] = points.map(|point| window(&self.clip_from_letter, point, self.scene.size));
        let in_window = [a?, b?, c?];
        let corners = in_window.map(|corner| self.on_screen(&corner));
        let color = self.palette.strong;
        for (from, to) in edges(&corners) {
            self.line(*from, *to, color);
            self.arrowhead(from.lerp(*to, 0.58), *to - *from, color);
        }
        for (corner, name) in corners.iter().zip(["a", "b", "c"]) {
            self.tag(*corner, Align2::CENTER_CENTER, name.to_owned(), color);
        }
        let (area, state) = (signed_area(&in_window), &trace.draws.first()?.state);
        let verdict = message!(
            if area.abs() < 1e-6 { "triangle-edge-on" } else { "triangle-verdict" },
            winding = if area > 0.0 { "ccw" } else { "cw" },
            side = if state.faces_front(area) { "front" } else { "back" },
            culled = state.culls(area),
        );
        self.tag(self.rect.right_bottom() - vec2(10.0, 10.0), Align2::RIGHT_BOTTOM, verdict, color);
        Some(())
    }

    fn axes(&self) -> Option<()> {
        let (origin, color) = (self.project(Vec3::zeros())?, self.palette.strong);
        for axis in Axis::ALL {
            let tip = self.project(Vec3::ith(axis as usize, 70.0))?;
            if tip.distance(origin) > 8.0 {
                self.line(origin, tip, color);
                self.arrowhead(tip, tip - origin, color);
                let beyond = tip + 11.0 * (tip - origin).normalized();
                self.tag(beyond, Align2::CENTER_CENTER, axis.name().to_owned(), color);
            }
        }
        self.painter.circle(
            origin,
            4.5,
            self.palette.hue(Hue::Green),
            Stroke::new(1.5, self.palette.stage),
        );
        Some(())
    }

    fn target(&self) -> Option<()> {
        let u_matrix = self.scene.u_matrix(Shape::P);
        let clip_from_world = u_matrix.find("projection")?.matrix * u_matrix.find("view")?.matrix;
        let at = self.on_screen(&window(
            &clip_from_world,
            self.scene.settings.camera_target,
            self.scene.size,
        )?);
        let color = self.palette.hue(Hue::Red);
        for arm in [vec2(7.0, 0.0), vec2(0.0, 7.0)] {
            self.line(at - arm, at + arm, color);
        }
        self.tag(at + vec2(8.0, 6.0), Align2::LEFT_TOP, message!("mark-target"), color);
        Some(())
    }

    fn ring(&self, trace: &Trace) -> Option<()> {
        let draw = trace
            .draws
            .iter()
            .find(|draw| draw.origin.object.as_deref() == Some(Shape::P.name()))?;
        let outlines = fates(draw, self.scene.size).filter_map(|fate| match fate {
            Fate::Rasterised(outline) => Some(outline),
            _ => None,
        });
        let corners: Vec<Pos2> = outlines.flatten().map(|corner| self.on_screen(&corner)).collect();
        let bounds = Some(Rect::from_points(&corners))
            .filter(|b| b.is_finite() && b.size().length() < 80.0)?;
        let (radius, color) = (bounds.size().length() / 2.0 + 12.0, self.palette.hue(Hue::Amber));
        self.outlined(color, |stroke| {
            _ = self.painter.circle_stroke(bounds.center(), radius, stroke)
        });
        self.tag(
            bounds.center() + vec2(radius + 5.0, 0.0),
            Align2::LEFT_CENTER,
            message!("mark-ring"),
            color,
        );
        Some(())
    }
}
