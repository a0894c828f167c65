//! The Pixel panel: every triangle over the picked pixel, and what became of it.

use egui::{Color32, Frame, Margin, RichText, Role, Sense, Stroke, StrokeKind, Ui, vec2};

use super::{focus, widgets};
use crate::explain::history::{self, Fragment, Verdict};
use crate::explain::run::PerRun;
use crate::explain::run::Run;
use crate::math::digits;
use crate::message;
use crate::scene::Hue;
use crate::session::Inspector;
use crate::text::{Palette, fonts};
use crate::ui::fields;

/// Of a pixel with more fragments than this, the last are listed.
const MOST_LISTED: usize = 200;

#[derive(Default)]
pub struct Pixel {
    history: PerRun<[u32; 2], Vec<Fragment>>,
}

impl Pixel {
    pub(super) fn show(&mut self, ui: &mut Ui, inspector: &mut Inspector) {
        let Some((run, Ok(diagnosis))) = inspector.diagnosis(true) else { return };
        let [width, height] = run.sketch.size.map(|side| side.max(1));
        let [mut x, mut y] = inspector
            .session
            .selection
            .pixel
            .map_or([width / 2, height / 2], |[x, y]| [x.min(width - 1), y.min(height - 1)]);
        let color = diagnosis.survey.colors.pixels()[(y * width + x) as usize];
        let fragments = &*self.history.get(&run, [x, y], || {
            history::of([x, y], &diagnosis.survey, inspector.device).unwrap_or_default()
        });
        widgets::tool_row(ui, |ui| {
            fields::whole(ui, "x", &mut x, 0..=width - 1);
            fields::whole(ui, "y", &mut y, 0..=height - 1);
            let ((swatch, _), [r, g, b, a]) =
                (ui.allocate_exact_size(vec2(22.0, 16.0), Sense::hover()), color);
            ui.painter().rect(
                swatch,
                3.0,
                Color32::from_rgba_unmultiplied(r, g, b, a),
                Stroke::new(1.0, Palette::of(ui).faint),
                StrokeKind::Inside,
            );
            ui.monospace(format!("{r} {g} {b} {a}"));
            ui.weak(message!("pixel-hint"));
        });
        inspector.session.selection.pixel = Some([x, y]);
        if fragments.is_empty() {
            ui.label(message!("pixel-empty"));
        }
        if diagnosis.survey.draws.iter().any(|surveyed| surveyed.approximate) {
            ui.label(
                RichText::new(message!("pixel-approximate"))
                    .small()
                    .color(Palette::of(ui).hue(Hue::Amber)),
            );
        }
        let skipped = fragments.len().saturating_sub(MOST_LISTED);
        if skipped > 0 {
            ui.weak(message!("pixel-skipped", skipped));
        }
        // As many decimals as it takes to tell the depths apart.
        let tells_apart = |decimals: &usize| {
            fragments[skipped..].windows(2).all(|pair| {
                (pair[0].depth - pair[1].depth).abs() > 3.0 * 0.1f64.powi(*decimals as i32)
            })
        };
        let decimals = (3..8)
            .find(tells_apart)
            .unwrap_or(8)
            .max(if fragments.iter().any(|f| f.depth > 0.99) { 6 } else { 3 });
        for fragment in &fragments[skipped..] {
            let shown = row(ui, &run, fragment, decimals);
            let stop = focus::stop(ui, shown.rect, Role::Row, || {
                message!("outline-triangle", triangle = fragment.triangle)
            });
            if focus::ring(ui, &stop) || shown.contains_pointer() {
                inspector.session.selection.outlined = Some((fragment.draw, fragment.triangle));
            }
        }
    }
}

fn row(ui: &mut Ui, run: &Run, fragment: &Fragment, decimals: usize) -> egui::Response {
    let palette = Palette::of(ui);
    let Some(draw) = run.trace.draw(fragment.draw) else { return ui.response() };
    let depth = |depth: f64| digits::typographic(&digits::with_decimals(depth, decimals));
    let verdict = message!(
        format!(
            "verdict-{}",
            if fragment.is_by_rounding { "rounding" } else { fragment.verdict.name() }
        ),
        outcome = fragment.verdict.name(),
        tested = fragment.compared_with.is_some(),
        depth = depth(fragment.depth),
        stored = depth(fragment.compared_with.unwrap_or(1.0)),
        func = draw.switches.depth_func,
        near = fragment.depth < 0.0,
        front = draw.switches.faces_front(if fragment.counter_clockwise { 1.0 } else { -1.0 }),
    );
    let is_visible = fragment.verdict == Verdict::Visible;
    let frame = Frame::new().corner_radius(5).inner_margin(Margin::symmetric(8, 3));
    let shown = frame.fill(if is_visible { palette.wash(Hue::Green) } else { palette.card }).show(
        ui,
        |ui| {
            ui.set_min_width(ui.available_width());
            ui.spacing_mut().interact_size.y = 0.0;
            ui.horizontal_wrapped(|ui| {
                let name = message!(
                    "pixel-triangle",
                    draw = widgets::draw_label(draw, fragment.draw),
                    triangle = fragment.triangle
                );
                let winding = if fragment.counter_clockwise { "CCW" } else { "CW" };
                ui.label(
                    RichText::new(format!("{name:<20} {winding:<3} {} ", depth(fragment.depth)))
                        .font(fonts::code(11.0)),
                );
                ui.label(RichText::new(verdict).small().color(if is_visible {
                    palette.hue(Hue::Green)
                } else {
                    palette.dim
                }));
            });
        },
    );
    shown.response
}
