//! What a step draws over its picture: numbers, rings and arrows.

use egui::{Align2, Pos2, Rect, Stroke, vec2};

use super::arrangement::Frame;
use super::pen::Pen;
use crate::explain::journey::as_position;
use crate::gl::Trace;
use crate::lesson::Mark;
use crate::math::screen::{edges, signed_area, window_from_clip};
use crate::math::transform::Axis;
use crate::math::{Mat4, Vec3};
use crate::message;
use crate::scene::{Hue, Scene, Shape, letter};

pub struct Marks<'a> {
    pen: &'a Pen,
    frame: &'a Frame,
    scene: &'a Scene,
    trace: &'a Trace,
    clip_from_letter: Mat4,
}

impl<'a> Marks<'a> {
    pub fn new(pen: &'a Pen, frame: &'a Frame, scene: &'a Scene, trace: &'a Trace) -> Self {
        Marks { pen, frame, scene, trace, clip_from_letter: scene.u_matrix(Shape::P).matrix }
    }

    pub fn paint(&self, mark: Mark) {
        let point = self.scene.settings.point;
        match mark {
            Mark::Quad => self.quad(),
            Mark::Point => self.point(point, Align2::LEFT_BOTTOM),
            Mark::Twin => self.point(letter::twin(point), Align2::RIGHT_BOTTOM),
            Mark::Triangle => self.triangle(),
            Mark::Axes => self.axes(),
            Mark::Target => self.target(),
            Mark::Ring => self.ring(),
            Mark::Checks => None, // they go under the picture
        };
    }

    /// `None` behind the eye, or too far off the picture to draw a line to.
    fn window(&self, clip_from_space: &Mat4, point: Vec3) -> Option<Vec3> {
        let clip = clip_from_space * point.push(1.0);
        Some(window_from_clip(&clip, self.frame.size()))
            .filter(|w| clip.w > 0.0 && w.x.abs() < 1e4 && w.y.abs() < 1e4)
    }

    fn project(&self, point: Vec3) -> Option<Pos2> {
        self.window(&self.clip_from_letter, point).map(|window| self.frame.on_screen(&window))
    }

    fn letter_point(&self, number: usize) -> Option<Pos2> {
        self.project(letter::point(number))
    }

    fn point(&self, number: usize, side: Align2) -> Option<()> {
        let (at, color) = (self.letter_point(number)?, self.pen.palette.strong);
        self.pen.ring(at, 4.5, color);
        self.pen.tag(at - 6.0 * side.to_sign(), side, number.to_string(), color);
        Some(())
    }

    fn quad(&self) -> Option<()> {
        let (settings, palette) = (&self.scene.settings, self.pen.palette);
        let last = settings
            .quads
            .checked_sub(1)
            .map(|n| letter::QUADS[letter::drawing_order(settings.quad_order)[n]]);
        for [a, b, c] in last.iter().flat_map(|quad| quad.triangles()) {
            self.pen.polygon(
                &[self.letter_point(a)?, self.letter_point(b)?, self.letter_point(c)?],
                palette.strong,
            );
        }
        let others = (0..letter::POINTS_A_SIDE).map(|n| (n, palette.dim));
        for (number, color) in
            others.chain(last.iter().flat_map(|quad| quad.points).map(|n| (n, palette.strong)))
        {
            self.pen.tag(
                self.letter_point(number)?,
                Align2::CENTER_CENTER,
                number.to_string(),
                color,
            );
        }
        Some(())
    }

    fn triangle(&self) -> Option<()> {
        let settings = &self.scene.settings;
        let [a, b, c] = letter::triangle(settings.triangle, settings.quad_order)
            .map(|n| self.window(&self.clip_from_letter, letter::point(n)));
        let (in_window, color) = ([a?, b?, c?], self.pen.palette.strong);
        let corners = in_window.map(|corner| self.frame.on_screen(&corner));
        self.pen.polygon(&corners, color);
        edges(&corners)
            .for_each(|(from, to)| self.pen.arrowhead(from.lerp(*to, 0.58), *to - *from, color));
        for (corner, name) in corners.iter().zip(["a", "b", "c"]) {
            self.pen.tag(*corner, Align2::CENTER_CENTER, name.to_owned(), color);
        }
        let (area, switches) = (signed_area(&in_window), self.trace.draw(0)?.switches);
        let verdict = message!(
            if area.abs() < 1e-6 { "triangle-edge-on" } else { "triangle-verdict" },
            winding = if area > 0.0 { "ccw" } else { "cw" },
            side = if switches.faces_front(area) { "front" } else { "back" },
            culled = switches.culls(area),
        );
        self.pen.tag(
            self.frame.rect.left_bottom() + vec2(10.0, -12.0),
            Align2::LEFT_BOTTOM,
            verdict,
            color,
        );
        Some(())
    }

    fn axes(&self) -> Option<()> {
        let (origin, palette) = (self.project(Vec3::zeros())?, self.pen.palette);
        for axis in Axis::ALL {
            self.pen.arrow(
                origin,
                self.project(Vec3::ith(axis as usize, 70.0))?,
                axis.name(),
                palette.strong,
            );
        }
        self.pen.painter.circle(
            origin,
            4.5,
            palette.hue(Hue::Green),
            Stroke::new(1.5, palette.stage),
        );
        Some(())
    }

    fn target(&self) -> Option<()> {
        let u_matrix = self.scene.u_matrix(Shape::P);
        let clip_from_world = u_matrix.find("projection")?.matrix * u_matrix.find("view")?.matrix;
        let at = self
            .frame
            .on_screen(&self.window(&clip_from_world, self.scene.settings.camera_target)?);
        let color = self.pen.palette.hue(Hue::Red);
        self.pen.cross(at, color);
        self.pen.tag(at + vec2(8.0, 6.0), Align2::LEFT_TOP, message!("mark-target"), color);
        Some(())
    }

    /// The box around what the P's draw really read, if that is only a speck.
    pub fn speck(&self) -> Option<Rect> {
        let draw = self.trace.draws().find(|draw| {
            draw.origin.object == Some(self.scene.setup.name(Shape::P)) && !draw.rejected
        })?;
        let place =
            |n| self.project(as_position(draw.feeds.first()?, draw.vertices.get(n)?)?.xyz());
        let corners: Vec<Pos2> = (0..draw.vertices.count().min(1000)).filter_map(place).collect();
        Some(Rect::from_points(&corners))
            .filter(|bounds| bounds.is_finite() && bounds.size().length() < 80.0)
    }

    fn ring(&self) -> Option<()> {
        let bounds = self.speck()?;
        let (radius, color) =
            (bounds.size().length() / 2.0 + 14.0, self.pen.palette.hue(Hue::Amber));
        self.pen.ring(bounds.center(), radius, color);
        self.pen.tag(
            bounds.center() + vec2(radius + 5.0, 0.0),
            Align2::LEFT_CENTER,
            message!("mark-ring"),
            color,
        );
        Some(())
    }
}
