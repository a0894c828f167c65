//! Lines and labels that stand out on any picture.

use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};

use crate::math::screen::edges;
use crate::text::{Palette, fonts};

pub struct Pen {
    pub painter: Painter,
    pub palette: &'static Palette,
}

impl Pen {
    pub fn within(ui: &Ui, rect: Rect) -> Pen {
        Pen { painter: ui.painter().with_clip_rect(rect), palette: Palette::of(ui) }
    }

    /// Draws twice: wide in the background's colour, and then thin.
    pub fn outlined(&self, color: Color32, draw: impl Fn(Stroke)) {
        draw(Stroke::new(3.5, self.palette.stage.gamma_multiply(0.6)));
        draw(Stroke::new(1.5, color));
    }

    pub fn line(&self, from: Pos2, to: Pos2, color: Color32) {
        self.outlined(color, |stroke| _ = self.painter.line_segment([from, to], stroke));
    }

    pub fn polygon(&self, corners: &[Pos2], color: Color32) {
        self.outlined(color, |stroke| {
            edges(corners)
                .for_each(|(from, to)| _ = self.painter.line_segment([*from, *to], stroke))
        });
    }

    pub fn ring(&self, at: Pos2, radius: f32, color: Color32) {
        self.outlined(color, |stroke| _ = self.painter.circle_stroke(at, radius, stroke));
    }

    pub fn arrowhead(&self, tip: Pos2, along: Vec2, color: Color32) {
        let back = -7.0 * along.normalized();
        let barbs = vec![tip + back + 0.6 * back.rot90(), tip, tip + back - 0.6 * back.rot90()];
        self.outlined(color, |stroke| _ = self.painter.add(Shape::line(barbs.clone(), stroke)));
    }

    /// With its name beyond its tip. One that points at the viewer is left out.
    pub fn arrow(&self, from: Pos2, to: Pos2, name: &str, color: Color32) {
        if from.distance(to) > 8.0 {
            self.line(from, to, color);
            self.arrowhead(to, to - from, color);
            self.tag(
                to + 11.0 * (to - from).normalized(),
                Align2::CENTER_CENTER,
                name.to_owned(),
                color,
            );
        }
    }

    pub fn cross(&self, at: Pos2, color: Color32) {
        for arm in [vec2(7.0, 0.0), vec2(0.0, 7.0)] {
            self.line(at - arm, at + arm, color);
        }
    }

    pub fn tag(&self, at: Pos2, anchor: Align2, text: String, color: Color32) {
        if text.is_empty() {
            return;
        }
        let galley = self.painter.layout_no_wrap(text, fonts::bold(11.0), color);
        let rect = anchor.anchor_size(at, galley.size() + vec2(8.0, 2.0));
        let inside = self.painter.clip_rect();
        let overhang =
            if inside.contains(at) { (rect.right() - inside.right()).max(0.0) } else { 0.0 };
        let rect = rect.translate(vec2(-overhang, 0.0));
        self.painter.rect_filled(rect, 7.0, self.palette.stage.gamma_multiply(0.92));
        self.painter.galley(rect.min + vec2(4.0, 1.0), galley, color);
    }

    /// A ring with a name. If the place is off the picture, an arrow at the edge points toward it.
    pub fn marker(&self, at: Pos2, name: String) {
        let (color, inside) = (self.palette.strong, self.painter.clip_rect());
        if inside.contains(at) {
            self.ring(at, 4.5, color);
            return self.tag(at + vec2(6.0, -6.0), Align2::LEFT_BOTTOM, name, color);
        }
        let (room, along) = (inside.shrink(14.0).size() / 2.0, (at - inside.center()).normalized());
        let tip = inside.center() + along * (room / along.abs()).min_elem();
        if tip.is_finite() {
            self.line(tip - 18.0 * along, tip, color);
            self.arrowhead(tip, along, color);
            self.tag(tip - 34.0 * along, Align2::CENTER_CENTER, name, color);
        }
    }
}
