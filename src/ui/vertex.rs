//! The Vertex panel: one vertex with live numbers, from its bytes to its pixel.

use egui::{Align2, Rect, RichText, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use super::widgets;
use crate::explain::cell::Cell;
use crate::explain::journey::{Journey, as_position};
use crate::gl::Draw;
use crate::math::screen::Plane;
use crate::math::{Vec4, digits};
use crate::message;
use crate::scene::Factor;
use crate::session::Inspector;
use crate::text::Typesetter;
use crate::text::prose::fitted_formula;
use crate::text::{Palette, fonts};
use crate::ui::fields;

const TEXT: f32 = 11.67;
const LINE: f32 = 16.0;
const COLUMN: f32 = 60.0;

#[derive(Default)]
pub struct Vertex {
    /// The stage and the component whose sum is shown.
    asked: Option<(usize, usize)>,
}

/// The vertex in one space.
struct Stage<'a> {
    title: String,
    /// What was done to get here from the stage before.
    by: String,
    numbers: Vec<f64>,
    /// The matrix and the vector that it is the product of.
    product: Option<(&'a Factor, Vec4)>,
}

impl Vertex {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        inspector: &mut Inspector,
        typesetter: &mut Typesetter,
    ) {
        let run = inspector.run();
        let Some(draw) = run.trace.draw(inspector.session.selection.draw) else {
            return drop(ui.weak(message!("no-draws")));
        };
        widgets::tool_row(ui, |ui| {
            widgets::choose_draw(ui, inspector);
            let (mut vertex, span) =
                (inspector.session.selection.vertex, draw.vertices.span().unwrap_or(0..=0));
            if fields::whole(ui, &message!("vertex"), &mut vertex, span) {
                inspector.session.follow_vertex(inspector.session.selection.draw, vertex);
            }
            ui.weak(message!("vertex-hint"));
        });
        let (route, Some(journey)) = (inspector.route(), inspector.journey()) else { return };
        inputs(ui, draw, &journey, inspector.session.selection.vertex);
        let Some((clip, (ndc, window))) = journey.clip.zip(journey.ndc().zip(journey.window(draw)))
        else {
            return drop(ui.weak(message!(if draw.rejected {
                "vertex-rejected"
            } else {
                "vertex-not-drawn"
            })));
        };

        let mut stages = Vec::new();
        let mut by = message!("vertex-shader");
        let mut product = None;
        if let Some((route, mut position)) = route.as_ref().and_then(|route| {
            Some((
                route,
                as_position(draw.feeds.get(route.feed)?, inspector.session.selection.vertex)?,
            ))
        }) {
            let mut title = draw.feeds[route.feed].input.to_string();
            by = String::new();
            for factor in route.steps() {
                stages.push(Stage { title, by, numbers: position.as_slice().to_vec(), product });
                (by, product) = (factor.name.to_string(), Some((factor, position)));
                title = if matches!(&*factor.name, "world" | "view") {
                    message!(format!("space-{}", factor.name))
                } else {
                    String::new()
                };
                position = factor.matrix * position;
            }
        }
        let pixel = vec![window.x, f64::from(run.sketch.size[1]) - window.y, window.z];
        stages.push(Stage {
            title: message!("space-clip"),
            by,
            numbers: clip.as_slice().to_vec(),
            product,
        });
        stages.push(Stage {
            title: message!("space-ndc"),
            by: "÷ w".to_owned(),
            numbers: ndc.as_slice().to_vec(),
            product: None,
        });
        stages.push(Stage {
            title: message!("vertex-pixel"),
            by: "viewport".to_owned(),
            numbers: pixel,
            product: None,
        });
        ui.add_space(4.0);
        self.stages(ui, typesetter, &stages);

        let asked = self.asked.and_then(|(stage, row)| Some((stages.get(stage)?.product?, row)));
        match (asked, Plane::ALL.into_iter().find(|plane| plane.margin(&clip) < 0.0)) {
            (Some(((factor, vector), row)), _) => fitted_formula(
                ui,
                typesetter,
                Cell::of_product(factor, &vector, row).numbers(),
                15.0,
            ),
            (None, plane) => {
                let plane = plane.map(|plane| format!("{plane:?}").to_lowercase());
                let verdict = match plane {
                    _ if !clip.sum().is_finite() => message!("vertex-not-finite"),
                    _ if clip.w <= 0.0 => message!("vertex-behind"),
                    Some(plane) => message!("vertex-outside", plane),
                    None => message!("vertex-inside"),
                };
                ui.label(RichText::new(verdict).small().weak());
            }
        }
    }

    /// A column for each stage, in as many rows as it takes.
    fn stages(&mut self, ui: &mut Ui, typesetter: &mut Typesetter, stages: &[Stage]) {
        let palette = Palette::of(ui);
        let per_row = ((ui.available_width() / (COLUMN + 52.0)) as usize).clamp(1, stages.len());
        let pitch = (ui.available_width() / per_row as f32).min(COLUMN + 76.0).floor();
        for (line, some) in stages.chunks(per_row).enumerate() {
            let (row, _) = ui
                .allocate_exact_size(vec2(ui.available_width(), 5.0 * LINE + 8.0), Sense::hover());
            for (column, stage) in some.iter().enumerate() {
                let number = line * per_row + column;
                let right = row.left() + (column + 1) as f32 * pitch - 4.0;
                let card = Rect::from_min_size(
                    pos2(right - COLUMN, row.top() + LINE),
                    vec2(COLUMN, stage.numbers.len() as f32 * LINE + 4.0),
                );
                ui.painter().text(
                    pos2(card.center().x, row.top()),
                    Align2::CENTER_TOP,
                    &stage.title,
                    fonts::text(11.5),
                    palette.dim,
                );
                ui.painter().rect_filled(card, 4.0, palette.card);
                if !stage.by.is_empty() {
                    let middle =
                        pos2(card.left() - (pitch - COLUMN) / 2.0, card.top() + 2.0 * LINE);
                    let gap = ui
                        .painter()
                        .with_clip_rect(Rect::from_center_size(middle, vec2(pitch - COLUMN, 60.0)));
                    gap.text(
                        middle,
                        Align2::CENTER_BOTTOM,
                        &stage.by,
                        fonts::text(10.5),
                        palette.link,
                    );
                    gap.text(middle, Align2::CENTER_TOP, "→", fonts::text(14.0), palette.dim);
                }
                for (n, x) in stage.numbers.iter().enumerate() {
                    let cell = Rect::from_min_size(
                        card.min + vec2(0.0, 2.0 + n as f32 * LINE),
                        vec2(COLUMN, LINE),
                    );
                    let text = digits::typographic(&if x.abs() < 1.0 && x.abs() > 0.99 {
                        digits::with_decimals(*x, 5)
                    } else {
                        digits::fitted(*x, 7)
                    });
                    let response = ui.interact(
                        cell,
                        ui.scope_id().with((number, n)),
                        if stage.product.is_some() { Sense::click() } else { Sense::hover() },
                    );
                    response.widget_info(|| {
                        WidgetInfo::labeled(
                            Role::Cell,
                            true,
                            format!("{} {}: {text}", stage.title, ["x", "y", "z", "w"][n]),
                        )
                    });
                    if response.clicked() {
                        self.asked = Some((number, n)).filter(|asked| Some(*asked) != self.asked);
                    }
                    if self.asked == Some((number, n))
                        || (stage.product.is_some() && (response.hovered() || response.has_focus()))
                    {
                        ui.painter().rect_stroke(
                            cell,
                            3.0,
                            Stroke::new(1.0, palette.link),
                            StrokeKind::Inside,
                        );
                    }
                    let start = cell.right_center()
                        - vec2(text.chars().count() as f32 * TEXT * fonts::CODE_ADVANCE + 3.0, 0.0);
                    widgets::code_text(ui, typesetter, start, TEXT, &text, palette.ink());
                }
            }
        }
    }
}

/// Each input's bytes, and the numbers that they become.
fn inputs(ui: &mut Ui, draw: &Draw, journey: &Journey, vertex: u32) {
    for (feed, value) in draw.feeds.iter().zip(&journey.attributes) {
        let pointer = feed.slot.pointer;
        let bytes = feed
            .buffer
            .as_ref()
            .filter(|_| feed.slot.enabled)
            .and_then(|buffer| buffer.bytes.get(pointer.bytes_of(vertex as usize)));
        let source = bytes.map_or(message!("vertex-constant"), |bytes| {
            bytes.chunks(pointer.kind.type_bytes()).map(hex::encode).collect::<Vec<_>>().join(" ")
        });
        let numbers = value.map(|value| {
            value[..feed.form.rows]
                .iter()
                .map(|x| digits::typographic(&digits::rounded(*x)))
                .collect::<Vec<_>>()
                .join(", ")
        });
        let text = numbers
            .map_or(format!("{}: {}", feed.input, message!("bytes-past-end")), |numbers| {
                format!("{source} → {} ({numbers})", feed.input)
            });
        ui.label(RichText::new(text).font(fonts::code(11.0)));
    }
}
