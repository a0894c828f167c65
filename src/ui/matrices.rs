//! The matrix panel: one matrix as the product of its named factors.

use std::ops::Range;

use egui::{Align, Align2, Button, Grid, Layout, Popup, Rect, RichText, Sense, Ui, pos2, vec2};

use super::matrix::{Cells, Form};
use super::{Chrome, Shared, widgets};
use crate::explain::influence::Influence;
use crate::explain::journey::uploaded_matrices;
use crate::export::matrix::Notation;
use crate::lesson::Quote;
use crate::math::screen::Plane;
use crate::message;
use crate::scene::live::Values;
use crate::scene::{Factor, Recipe, Scene, Shape, letter};
use crate::text::{Palette, fonts};

const TITLE: f32 = 19.0;
/// The sizes of digit to try, until the product fits on one line.
const SIZES: [f32; 11] = [23.34, 21.67, 20.0, 18.34, 16.67, 15.0, 14.17, 13.34, 12.5, 11.67, 10.84];
/// Outside a lecture, no larger than the text.
const USUAL_LARGEST: f32 = 15.0;

#[derive(Default)]
pub struct Matrices {
    /// The factor on the left of the equals sign, if that is not `u_matrix`.
    pub opened: Option<String>,
    memory_order: bool,
    /// In a narrow lecture the product stands beside the picture, so that its factors can be large.
    product_is_apart: bool,
    paste: super::given::Paste,
}

/// A factor on show, with the way to it from `u_matrix`.
struct Shown<'a> {
    factor: &'a Factor,
    path: Vec<usize>,
}

impl Matrices {
    /// The opened factor's parent, and the factors on show: the opened one and its parts.
    fn resolve<'a>(&self, root: &'a Factor) -> (Option<&'a Factor>, Vec<Shown<'a>>) {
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
        (trail.iter().rev().nth(1).copied(), shown)
    }

    pub(super) fn tools(&mut self, ui: &mut Ui, shared: &mut Shared) {
        widgets::choose_draw(ui, &mut shared.inspector());
        ui.add_space(4.0);
        widgets::switch(
            ui,
            &mut self.memory_order,
            RichText::new(message!("memory-order")).size(12.5),
            false,
        );
        ui.add_space(4.0);
        Popup::menu(&widgets::quiet_button(ui, message!("copy"))).show(|ui| {
            let roots = roots(shared);
            copy_menu(ui, &roots.iter().flat_map(|root| self.resolve(root).1).collect::<Vec<_>>());
        });
        if shared.session.subject().has_scene() {
            let button = widgets::quiet_button(ui, message!("paste-a-matrix"));
            Popup::menu(&button)
                .close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside)
                .show(|ui| self.paste.show(ui, shared.session, &button));
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let is_cramped =
            |root: &Factor| width(&self.resolve(root).1, USUAL_LARGEST) > ui.available_width();
        let is_apart = shared.chrome == Chrome::Lecture
            && !self.memory_order
            && matches!(&roots(shared)[..], [root] if is_cramped(root));
        if std::mem::replace(&mut self.product_is_apart, is_apart) != is_apart {
            ui.request_repaint();
        }
        self.show_some(ui, shared, usize::from(is_apart)..usize::MAX);
    }

    pub(super) fn show_product_if_apart(&mut self, ui: &mut Ui, shared: &mut Shared) {
        if self.product_is_apart && shared.chrome == Chrome::Lecture {
            self.show_some(ui, shared, 0..1);
        }
    }

    /// `some` counts the product as 0, and its factors from 1.
    fn show_some(&mut self, ui: &mut Ui, shared: &mut Shared, some: Range<usize>) {
        let roots = roots(shared);
        if roots.is_empty() {
            ui.weak(message!("no-matrices"));
        }
        let scene = shared.session.shape().zip(shared.session.scene());
        // With the pointer elsewhere, the step's first slider shows what it changes.
        let lit = shared
            .hovered
            .or(shared.session.step().and_then(|step| step.controls.first().copied()));
        let largest = match shared.chrome {
            Chrome::Lecture => ((ui.clip_rect().height() - TITLE - 16.0) / 5.6).max(USUAL_LARGEST),
            _ => USUAL_LARGEST,
        };
        for (n, root) in roots.iter().enumerate() {
            let own = scene
                .as_ref()
                .filter(|_| root.find("world").is_some_and(|world| !world.parts().is_empty()));
            let influence = own.zip(lit).and_then(|((shape, scene), control)| {
                Some((Influence::of(control, scene, *shape)?, control.setting.hue))
            });
            let ((parent, shown), mut cells) =
                (self.resolve(root), Cells { typesetter: shared.typesetter, influence });
            ui.push_id(n, |ui| match self.memory_order {
                true => in_memory_order(ui, &shown, &mut cells),
                false => self.as_product(ui, &shown, parent, &mut cells, largest, some.clone()),
            });
            if let Some((Shape::P, scene)) = own.filter(|_| {
                parent.is_none()
                    && !self.memory_order
                    && shared.inspector().follows_the_sliders()
                    && shared.chrome != Chrome::Lecture
            }) {
                ui.add_space(10.0);
                follow_point(ui, scene);
            }
        }
    }

    /// `parent` is the factor that the first one on show was opened from.
    fn as_product(
        &mut self,
        ui: &mut Ui,
        shown: &[Shown],
        parent: Option<&Factor>,
        cells: &mut Cells,
        largest: f32,
        some: Range<usize>,
    ) {
        let room = ui.available_width();
        let (all, shown) = (shown, &shown[some.start.min(shown.len())..some.end.min(shown.len())]);
        // Every line but the product's starts with a sign.
        let width = |line: &[Shown], size| {
            width(line, size) + if std::ptr::eq(&line[0], &all[0]) { 0.0 } else { sign_width(size) }
        };
        let fits = |per_line: usize, size: f32| {
            shown.chunks(per_line).all(|line| width(line, size) <= room)
        };
        // As few lines as will do, of equal length, and then as large as will fit.
        let mut choices = (1..=shown.len()).flat_map(|lines| {
            let sizes = SIZES
                .into_iter()
                .filter(move |size| if lines == 1 { *size <= largest } else { *size < 11.0 });
            sizes.map(move |size| (shown.len().div_ceil(lines), size))
        });
        let (per_line, size) =
            choices.find(|(n, size)| fits(*n, *size)).unwrap_or((1, SIZES[SIZES.len() - 1]));
        ui.add_space(if per_line == shown.len() { 6.0 } else { 0.0 });

        for (line_number, line) in shown.chunks(per_line).enumerate() {
            let height = TITLE + Form::grid(line[0].factor, size).size.y;
            let (row, _) = ui.allocate_exact_size(vec2(room, height), Sense::hover());
            let mut x = row.center().x - width(line, size) / 2.0;
            for (n, Shown { factor, path }) in (some.start + line_number * per_line..).zip(line) {
                let form = Form::grid(factor, size);
                x += if n > 0 { sign_width(size) } else { 0.0 };
                let rect = Rect::from_min_size(pos2(x, row.top() + TITLE).round(), form.size);
                x += form.size.x;
                let sign = |at, anchor, text| {
                    ui.painter().text(
                        at,
                        anchor,
                        text,
                        fonts::bold(size + 1.0),
                        Palette::of(ui).dim,
                    )
                };
                if n > 0 {
                    let at = rect.left_center() - vec2(sign_width(size) / 2.0, 0.0);
                    sign(at, Align2::CENTER_CENTER, if n == 1 { "=" } else { "·" });
                }
                if n == 1 && matches!(all[0].factor.recipe, Recipe::Inverse(_)) {
                    sign(rect.right_top() + vec2(3.0, -6.0), Align2::LEFT_TOP, "−1");
                }
                let opens =
                    if n == 0 { parent } else { Some(*factor).filter(|f| !f.parts().is_empty()) };
                self.title(ui, rect, factor, opens, if size > USUAL_LARGEST { 14.0 } else { 12.0 });
                cells.show(ui, rect.min, &form, factor, path);
            }
        }
    }

    /// The name over a matrix. It is a button if it `opens` something: its own parts, or its parent.
    fn title(
        &mut self,
        ui: &mut Ui,
        matrix: Rect,
        factor: &Factor,
        opens: Option<&Factor>,
        size: f32,
    ) {
        let palette = Palette::of(ui);
        let rect =
            Rect::from_x_y_ranges(matrix.x_range(), matrix.top() - TITLE..=matrix.top() - 2.0);
        let ui = &mut ui.new_child(
            egui::UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Center)),
        );
        ui.spacing_mut().interact_size.y = 0.0;
        ui.spacing_mut().button_padding.y = 1.0;
        let Some(target) = opens else {
            ui.add_space(1.0);
            ui.label(RichText::new(&*factor.name).size(size).color(palette.dim));
            return;
        };
        let text = match &factor.recipe {
            _ if target.name != factor.name => {
                message!("close-factor", name = factor.name, parent = target.name)
            }
            Recipe::Inverse(camera) => format!("{} › {}⁻¹", factor.name, camera.name),
            _ => format!(
                "{} › {}",
                factor.name,
                factor.parts().iter().map(|part| &*part.name).collect::<Vec<_>>().join("·")
            ),
        };
        let button = Button::new(RichText::new(text).size(size).color(palette.link))
            .frame_when_inactive(false);
        let button = ui.add(button.wrap_mode(egui::TextWrapMode::Extend));
        if button.accessible_name(message!("open-factor", name = target.name)).clicked() {
            self.opened = Some(target.name.to_string());
        }
    }
}

fn sign_width(size: f32) -> f32 {
    (size * 1.2).round()
}

/// Of these side by side, with signs between them.
fn width(line: &[Shown], size: f32) -> f32 {
    line.iter().map(|shown| Form::grid(shown.factor, size).size.x + sign_width(size)).sum::<f32>()
        - sign_width(size)
}

/// The product that places the selected draw's vertices. If there is none, each matrix that it has.
fn roots(shared: &mut Shared) -> Vec<Factor> {
    let uploaded = shared
        .inspector()
        .run()
        .trace
        .draw(shared.session.selection.draw)
        .map(uploaded_matrices)
        .unwrap_or_default();
    match shared.inspector().route() {
        Some(route)
            if !uploaded.is_empty() && route.matrix.recipe != Recipe::Product(Vec::new()) =>
        {
            vec![route.matrix.clone()]
        }
        _ => uploaded,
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
            &factor.name,
            fonts::text(12.0),
            palette.dim,
        );
        cells.show(ui, row.min + vec2(NAME, 0.0), &form, factor, path);
    }
}

fn copy_menu(ui: &mut Ui, shown: &[Shown]) {
    Grid::new("copy").show(ui, |ui| {
        for Shown { factor, .. } in shown {
            ui.weak(&*factor.name);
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
    let place = scene.u_matrix(Shape::P).matrix * letter::point(scene.settings.point).push(1.0);
    let id = if place.w <= 0.0 {
        "follow-point-behind"
    } else if Plane::ALL.iter().all(|plane| plane.margin(&place) >= 0.0) {
        "follow-point"
    } else {
        "follow-point-clipped"
    };
    let text = message!(id, point = scene.settings.point, model, clip, pixel);
    ui.vertical_centered(|ui| ui.label(RichText::new(text).font(fonts::code(11.67)).weak()));
}
