//! The Depth panel: the depth that each distance gets, with the scene's objects on the curve.

use egui::{Align2, Rect, Role, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2};

use super::widgets;
use crate::explain::journey::as_position;
use crate::math::screen::DEPTH_LEVELS;
use crate::math::{Vec4, digits};
use crate::message;
use crate::scene::{Hue, Projection};
use crate::session::Inspector;
use crate::text::{Palette, fonts};

const HUES: [Hue; 3] = [Hue::Green, Hue::Blue, Hue::Orange];
const LEGEND_LINE: f32 = 16.0;

pub(super) fn show(ui: &mut Ui, inspector: &mut Inspector, height: f32) {
    let (palette, run) = (Palette::of(ui), inspector.run());
    let Some(scene) = inspector.session.scene() else { return };
    let (settings, projection) = (&scene.settings, scene.objects[0].u_matrix.parts()[0].matrix);
    // Distance runs along +z in pixels, and along −z otherwise.
    let (along, near, far) = match settings.projection {
        Projection::Pixels => (1.0, -settings.ortho_depth / 2.0, settings.ortho_depth / 2.0),
        _ => (-1.0, settings.near, settings.far),
    };
    let depth_at = |distance: f64| {
        let clip = projection * Vec4::new(0.0, 0.0, along * distance, 1.0);
        (clip.z / clip.w + 1.0) / 2.0
    };
    let extent = |(number, draw): (usize, &crate::gl::Draw)| {
        let view_from_model: crate::math::Mat4 =
            scene.object_of(draw)?.u_matrix.parts()[1..].iter().map(|part| part.matrix).product();
        let some = (0..draw.vertices.count())
            .step_by(1 + draw.vertices.count() / 250)
            .filter_map(|n| as_position(draw.feeds.first()?, draw.vertices.get(n)?));
        let ends = some
            .map(|position| [along * (view_from_model * position).z; 2])
            .reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])])?;
        ends.iter().all(|end| end.is_finite()).then(|| (widgets::draw_label(draw, number), ends))
    };
    let extents: Vec<(String, [f64; 2])> =
        run.trace.draws().enumerate().filter_map(extent).take(HUES.len()).collect();
    let farthest = extents.iter().map(|(_, ends)| ends[1]).fold(near, f64::max);
    let (left, right) = if along > 0.0 {
        (near * 1.1, far * 1.1)
    } else {
        (0.0, (farthest * 1.6).max(near * 1.5).max(1e-3))
    };

    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height.max(1.0)), Sense::hover());
    let plot = Rect::from_min_max(rect.min + vec2(46.0, 16.0), rect.max - vec2(14.0, 22.0));
    if !plot.is_positive() || !(right - left).is_normal() {
        return;
    }
    let point = |distance: f64, depth: f64| {
        plot.lerp_inside([
            ((distance - left) / (right - left)).clamp(0.0, 1.0) as f32,
            1.0 - depth.clamp(0.0, 1.0) as f32,
        ])
    };
    let (painter, font) = (ui.painter(), fonts::text(11.0));
    for depth in [0.0, 0.5, 1.0] {
        painter.hline(plot.x_range(), point(left, depth).y, Stroke::new(1.0, palette.rule));
        painter.text(
            point(left, depth) - vec2(6.0, 0.0),
            Align2::RIGHT_CENTER,
            depth,
            font.clone(),
            palette.dim,
        );
    }
    painter.text(
        rect.left_top(),
        Align2::LEFT_TOP,
        message!("plot-depth"),
        font.clone(),
        palette.dim,
    );
    for n in (0..=4).step_by(if plot.width() < 400.0 { 2 } else { 1 }) {
        let distance = left + (right - left) * f64::from(n) / 4.0;
        let (text, anchor) = match digits::typographic(&digits::fitted(distance, 5)) {
            number if n == 4 => (message!("plot-distance", number), Align2::RIGHT_TOP),
            number => (number, Align2::CENTER_TOP),
        };
        painter.text(
            point(distance, 0.0) + vec2(0.0, 5.0),
            anchor,
            text,
            font.clone(),
            palette.dim,
        );
    }
    for (distance, name, hue) in [(near, "near", Hue::Pink), (far, "far", Hue::Violet)]
        .into_iter()
        .filter(|(d, ..)| (left..=right).contains(d))
    {
        painter.extend(Shape::dashed_line(
            &[point(distance, 0.0), point(distance, 1.0)],
            Stroke::new(1.0, palette.hue(hue)),
            4.0,
            3.0,
        ));
        painter.text(
            point(distance, 1.0) + vec2(3.0, -2.0),
            Align2::LEFT_BOTTOM,
            name,
            font.clone(),
            palette.hue(hue),
        );
    }
    // The curve is steepest at the near plane, so that is where most of its points go.
    let curve = |from: f64, to: f64| -> Vec<_> {
        let distances = (0..=120)
            .map(|n| from + (to - from) * (f64::from(n) / 120.0).powi(4))
            .filter(|_| from < to);
        distances
            .map(|distance| point(distance, depth_at(distance)))
            .filter(|at| at.is_finite())
            .collect()
    };
    painter
        .add(Shape::line(curve(near.max(left), far.min(right)), Stroke::new(1.5, palette.ink())));

    let mut spoken = Vec::new();
    for (n, (name, [from, to])) in extents.iter().enumerate() {
        let (color, from, to) = (palette.hue(HUES[n]), from.max(near), to.min(far));
        let text = match from <= to {
            true => {
                painter.rect_filled(
                    Rect::from_two_pos(point(from, 0.0), point(to, 1.0)).expand2(vec2(0.5, 0.0)),
                    0.0,
                    color.gamma_multiply(0.12),
                );
                painter.add(Shape::line(curve(from, to), Stroke::new(4.0, color)));
                let levels = ((depth_at(to) * DEPTH_LEVELS).round()
                    - (depth_at(from) * DEPTH_LEVELS).round())
                .abs()
                    + 1.0;
                message!(
                    "plot-levels",
                    name,
                    from = digits::with_decimals(depth_at(from), 7),
                    to = digits::with_decimals(depth_at(to), 7),
                    levels = digits::with_decimals(levels, 0)
                )
            }
            false => message!("plot-clipped", name),
        };
        let at = pos2(
            plot.right() - 4.0,
            plot.bottom() - 4.0 - (extents.len() - 1 - n) as f32 * LEGEND_LINE,
        );
        let galley = painter.layout_no_wrap(text.clone(), fonts::text(11.5), color);
        let label = Align2::RIGHT_BOTTOM.anchor_size(at, galley.size());
        painter.rect_filled(label.expand2(vec2(4.0, 1.0)), 3.0, palette.page);
        painter.galley(label.min, galley, color);
        spoken.push(text);
    }
    response.widget_info(|| WidgetInfo::labeled(Role::Figure, true, spoken.join(". ")));
}
