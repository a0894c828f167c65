//! The matrix panel: one matrix as the product of its named factors.

use egui::{Align, Align2, Button, Grid, Layout, Popup, Rect, RichText, Sense, Ui, pos2, vec2};

use super::matrix::{Cells, Form};
use super::{Shared, widgets};
use crate::explain::influence::Influence;
use crate::export::matrix::Notation;
use crate::lesson::Quote;
use crate::message;
use crate::scene::live::Values;
use crate::scene::{Control, Factor, Recipe, Scene, Shape};
use crate::text::{Palette, fonts};

const TITLE: f32 = 21.0;
/// The sizes of digit to try, until the product fits on one line.
const SIZES: [f32; 6] = [15.0, 14.17, 13.34, 12.5, 11.67, 10.84];

#[derive(Default)]
pub struct Matrices {
    /// The factor on the left of the equals sign, if that is not `u_matrix`.
    opened: Option<String>,
    memory_order: bool,
}

/// A factor on show, with the way to it from `u_matrix`.
struct Shown<'a> {
    factor: &'a Factor,
    path: Vec<usize>,
}

impl Matrices {
    pub fn open(&mut self, name: Option<String>) {
        self.opened = name;
    }

    /// The opened factor and its ancestors, and then the factors on show: it, and its parts.
    fn resolve<'a>(&self, root: &'a Factor) -> (Vec<&'a Factor>, Vec<Shown<'a>>) {
        let found = self.opened.as_deref().and_then(|name| root.path_to(name));
        let trail =
            found.filter(|trail| !trail[trail.len() - 1].parts().is_empty()).unwrap_or(vec![root]);
        let position =
            |pair: &[&Factor]| pair[0].parts().iter().position(|part| part.name == pair[1].name);
        let path: Vec<usize> = trail.windows(2).filter_map(position).collect();
        let whole = trail[trail.len() - 1];
        let parts = whole.parts().iter().enumerate();
        let parts = parts.map(|(n, factor)| Shown { factor, path: [&path[..], &[n]].concat() });
        let shown =
            std::iter::once(Shown { factor: whole, path: path.clone() }).chain(parts).collect();
        (trail, shown)
    }

    /// Laid out from the right.
    pub(super) fn tools(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let root = shared.session.scene(shared.size).u_matrix(shared.session.selected);
        Popup::menu(&widgets::quiet_button(ui, message!("copy")))
            .show(|ui| copy_menu(ui, &self.resolve(&root).1));
        ui.add_space(4.0);
        let label = RichText::new(message!("memory-order")).size(12.5);
        widgets::switch(ui, &mut self.memory_order, label, false);
        let shapes = shared.session.step().objects.clone();
        if shapes.len() > 1 {
            ui.add_space(8.0);
            for shape in shapes.into_iter().rev() {
                let name = message!(format!("object-{}", shape.name()));
                if widgets::option(ui, shape == shared.session.selected, name).clicked() {
                    shared.session.selected = shape;
                }
            }
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, shared: &mut Shared, lit: Option<Control>) {
        let (scene, shape) = (shared.session.scene(shared.size), shared.session.selected);
        let root = scene.u_matrix(shape);
        let (trail, shown) = self.resolve(&root);
        let influence = lit.and_then(|control| {
            Some((Influence::of(control, &scene, shape)?, control.setting.hue))
        });
        let mut cells = Cells { typesetter: shared.typesetter, influence };
        if self.memory_order {
            in_memory_order(ui, &shown, &mut cells);
        } else {
            self.as_product(ui, &shown, &mut cells);
        }
        ui.add_space(4.0);
        if trail.len() > 1 {
            self.trail(ui, &trail);
        } else if shape == Shape::P && !self.memory_order {
            follow_point(ui, &scene);
        }
    }

    fn as_product(&mut self, ui: &mut Ui, shown: &[Shown], cells: &mut Cells) {
        let room = ui.available_width();
        let sign_width = |size: f32| (size * 1.2).round();
        let total = |size: f32| {
            shown.iter().map(|s| Form::grid(s.factor, size).size.x + sign_width(size)).sum::<f32>()
                - sign_width(size)
        };
        let size = SIZES.into_iter().find(|size| total(*size) <= room).unwrap_or(SIZES[4]);
        let forms: Vec<Form> = shown.iter().map(|s| Form::grid(s.factor, size)).collect();
        let is_inverse = matches!(shown[0].factor.recipe, Recipe::Inverse(_));
        ui.add_space(if total(size) <= room { 10.0 } else { 0.0 });

        let mut next = 0;
        while next < shown.len() {
            let width = |n: usize| forms[n].size.x + if n > 0 { sign_width(size) } else { 0.0 };
            let line_width = |end: usize| (next..end).map(width).sum::<f32>();
            let end = (next + 2..=shown.len())
                .take_while(|end| line_width(*end) <= room)
                .last()
                .unwrap_or(next + 1);
            let (line, _) =
                ui.allocate_exact_size(vec2(room, TITLE + forms[0].size.y), Sense::hover());
            let mut x = line.center().x - line_width(end) / 2.0;
            for n in next..end {
                x += width(n);
                let rect = Rect::from_min_size(
                    pos2(x - forms[n].size.x, line.top() + TITLE).round(),
                    forms[n].size,
                );
                let sign = |at, anchor, text| {
                    ui.painter().text(
                        at,
                        anchor,
                        text,
                        fonts::text(size + 1.0),
                        Palette::of(ui).dim,
                    )
                };
                if n > 0 {
                    sign(
                        rect.left_center() - vec2(sign_width(size) / 2.0, 0.0),
                        Align2::CENTER_CENTER,
                        if n == 1 { "=" } else { "·" },
                    );
                }
                if n == 1 && is_inverse {
                    sign(rect.right_top() + vec2(3.0, -6.0), Align2::LEFT_TOP, "−1");
                }
                self.title(ui, rect, shown[n].factor, n > 0);
                cells.show(ui, rect.min, &forms[n], shown[n].factor, &shown[n].path);
            }
            next = end;
        }
    }

    /// The name over a matrix. That of a factor with parts is a button that opens it.
    fn title(&mut self, ui: &mut Ui, matrix: Rect, factor: &Factor, is_part: bool) {
        let palette = Palette::of(ui);
        let rect =
            Rect::from_x_y_ranges(matrix.x_range(), matrix.top() - TITLE..=matrix.top() - 2.0);
        let ui = &mut ui.new_child(
            egui::UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Center)),
        );
        ui.spacing_mut().interact_size.y = 0.0;
        ui.spacing_mut().button_padding.y = 1.0;
        let parts = match &factor.recipe {
            Recipe::Inverse(camera) => format!("{}⁻¹", camera.name),
            _ => factor.parts().iter().map(|part| part.name).collect::<Vec<_>>().join("·"),
        };
        if is_part && !parts.is_empty() {
            let text =
                RichText::new(format!("{} › {parts}", factor.name)).small().color(palette.link);
            let button = ui.add(
                Button::new(text).frame_when_inactive(false).wrap_mode(egui::TextWrapMode::Extend),
            );
            if button.accessible_name(message!("open-factor", name = factor.name)).clicked() {
                self.opened = Some(factor.name.to_owned());
            }
        } else {
            ui.add_space(1.0);
            ui.label(RichText::new(factor.name).small().color(palette.dim));
        }
    }

    /// The way back up to `u_matrix`.
    fn trail(&mut self, ui: &mut Ui, trail: &[&Factor]) {
        let palette = Palette::of(ui);
        ui.horizontal(|ui| {
            for (n, factor) in trail.iter().enumerate() {
                let text = RichText::new(factor.name).small();
                if n + 1 == trail.len() {
                    ui.add_space(8.0);
                    ui.label(text);
                    break;
                }
                if ui
                    .add(Button::new(text.color(palette.link)).frame_when_inactive(false))
                    .clicked()
                {
                    self.opened = Some(factor.name.to_owned());
                }
                ui.weak("›");
            }
        });
    }
}

/// Each matrix as the 16 numbers of its array.
fn in_memory_order(ui: &mut Ui, shown: &[Shown], cells: &mut Cells) {
    const NAME: f32 = 72.0;
    let palette = Palette::of(ui);
    let room = ui.available_width();
    ui.label(RichText::new(message!("memory-order-explained")).small().weak());
    for (n, Shown { factor, path }) in shown.iter().enumerate() {
        let form = Form::array(room - NAME);
        if n == 0 {
            let (row, _) = ui.allocate_exact_size(vec2(room, form.size.y), Sense::hover());
            cells.indices(ui, row.min + vec2(NAME, 0.0), &form);
        }
        let (row, _) = ui.allocate_exact_size(vec2(room, form.size.y), Sense::hover());
        ui.painter().text(
            row.min + vec2(0.0, 1.0),
            Align2::LEFT_TOP,
            factor.name,
            fonts::text(12.0),
            palette.dim,
        );
        cells.show(ui, row.min + vec2(NAME, 0.0), &form, factor, path);
    }
}

fn copy_menu(ui: &mut Ui, shown: &[Shown]) {
    Grid::new("copy").show(ui, |ui| {
        for Shown { factor, .. } in shown {
            ui.weak(factor.name);
            for notation in Notation::ALL {
                let name = message!("copy-as", name = factor.name, notation = notation.name());
                if ui.button(notation.name()).accessible_name(name).clicked() {
                    ui.copy_text(notation.write(factor));
                }
            }
            ui.end_row();
        }
    });
}

/// What the matrix does to the followed point.
fn follow_point(ui: &mut Ui, scene: &Scene) {
    let values = Values::new(scene, Shape::P);
    let [model, clip, pixel] =
        ["model", "clip", "pixel"].map(|name| Quote::of(name).text(&values).0);
    let text = message!("follow-point", point = scene.settings.point, model, clip, pixel);
    ui.vertical_centered(|ui| ui.label(RichText::new(text).font(fonts::code(11.67)).weak()));
}
