//! One matrix: its cells, its brackets, and the formula of the cell under the pointer.

use egui::{
    Color32, Pos2, Rect, RichText, Role, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use crate::explain::cell::{Cell, is_fixed};
use crate::explain::influence::Influence;
use crate::math::digits;
use crate::message;
use crate::scene::{Factor, Hue, Recipe};
use crate::text::prose::formula;
use crate::text::{Palette, Typesetter, fonts::CODE_ADVANCE};

/// Where each cell goes. It depends on the kind of matrix and not on its numbers, so nothing
/// shifts during a drag.
pub struct Form {
    pub size: Vec2,
    font_size: f32,
    /// Each cell's box and its room in characters, in memory order.
    cells: [(Rect, usize); 16],
    brackets: bool,
}

impl Form {
    /// Rows and columns, as on paper.
    pub fn grid(factor: &Factor, font_size: f32) -> Form {
        let (advance, line) = (font_size * CODE_ADVANCE, (font_size * 1.4).round());
        // Small digits mean that room is short, so the gaps give way too.
        let (gap, edge) = (((font_size - 9.5) * 2.0).round().clamp(3.0, 9.0), 4.0);
        let mut left = edge;
        let columns = [0, 1, 2, 3].map(|column| {
            let characters = characters_in(factor, column);
            let width = (characters as f32 * advance).round() + gap;
            left += width;
            (left - width..=left, characters)
        });
        let cells = std::array::from_fn(|n| {
            let ((xs, characters), top) = (columns[n / 4].clone(), 3.0 + (n % 4) as f32 * line);
            (Rect::from_x_y_ranges(xs, top..=top + line), characters)
        });
        Form { size: vec2(left + edge, 4.0 * line + 6.0), font_size, cells, brackets: true }
    }

    /// All 16 in a row, or in four rows if there is no room.
    pub fn array(room: f32) -> Form {
        let font_size = 10.84;
        let per_line = if room >= 580.0 { 16 } else { 4 };
        let gap = if per_line == 16 { 8.0 } else { 0.0 };
        let cell = vec2(((room - 3.0 * gap) / per_line as f32).floor().clamp(1.0, 64.0), 17.0);
        let characters = ((cell.x - 2.0) / (font_size * CODE_ADVANCE)).clamp(5.0, 7.0) as usize;
        let cells = std::array::from_fn(|n| {
            let x = (n % per_line) as f32 * cell.x + (n % per_line / 4) as f32 * gap;
            (Rect::from_min_size(pos2(x, (n / per_line) as f32 * cell.y), cell), characters)
        });
        let size = cells[15].0.max.to_vec2() + vec2(0.0, if per_line == 16 { 0.0 } else { 6.0 });
        Form { size, font_size, cells, brackets: false }
    }
}

fn characters_in(factor: &Factor, column: usize) -> usize {
    let is_orthographic =
        |f: &Factor| matches!(f.recipe, Recipe::Pixels { .. } | Recipe::Box { .. });
    if (0..4).all(|row| is_fixed(&factor.recipe, row, column)) {
        2
    } else if matches!(factor.recipe, Recipe::Given(_))
        || column < 3 && factor.find("projection").is_some_and(is_orthographic)
    {
        7 // 2 / width needs four decimals
    } else {
        5
    }
}

pub struct Cells<'a> {
    pub typesetter: &'a mut Typesetter,
    /// What the slider in question changes, and its colour.
    pub influence: Option<(Influence, Hue)>,
}

impl Cells<'_> {
    /// `path` leads to `factor` from `u_matrix`.
    pub fn show(&mut self, ui: &Ui, corner: Pos2, form: &Form, factor: &Factor, path: &[usize]) {
        let palette = Palette::of(ui);
        let rect = Rect::from_min_size(corner, form.size);
        let response = ui.interact(rect, ui.scope_id().with(path), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Math, true, spoken(factor)));
        if !ui.is_rect_visible(rect) {
            return;
        }
        if form.brackets {
            brackets(ui, rect, palette.faint);
            // Where the columns are this close, `1.00 −0.20` would read as a subtraction.
            for (cell, _) in form.cells.iter().step_by(4).skip(1).filter(|_| form.font_size < 12.0)
            {
                ui.painter().vline(
                    corner.x + cell.left(),
                    rect.y_range().shrink(4.0),
                    Stroke::new(1.0, palette.rail),
                );
            }
        }
        // A finger cannot hover, so a click puts a cursor on the cell. The arrows move it.
        let clicked = response.interact_pointer_pos().filter(|_| response.clicked());
        if let Some(n) = clicked.and_then(|at| {
            form.cells.iter().position(|(cell, _)| cell.contains(at - corner.to_vec2()))
        }) {
            ui.data_mut(|data| data.insert_temp(response.id, [n as i32 % 4, n as i32 / 4]));
            response.request_focus();
        }
        let [right, down] = super::focus::arrows(ui, &response);
        let cursor = response.has_focus().then(|| {
            ui.data_mut(|data| {
                let [row, column] = data.get_temp_mut_or(response.id, [0, 0]);
                (*row, *column) = ((*row + down).rem_euclid(4), (*column + right).rem_euclid(4));
                (4 * *column + *row) as usize
            })
        });
        let mut pointed_at = None;
        for (n, (cell, characters)) in form.cells.iter().enumerate() {
            let (cell, row, column) = (cell.translate(corner.to_vec2()), n % 4, n / 4);
            let text = digits::fitted(factor.matrix[n], *characters);
            let lit = self
                .influence
                .as_ref()
                .filter(|(influence, _)| influence.changes(path, factor, row, column));
            let color = match lit {
                Some((_, hue)) => {
                    ui.painter().rect_filled(cell.shrink(0.5), 3.0, palette.wash(*hue));
                    palette.hue(*hue)
                }
                None if text == "0" => palette.faint,
                None => palette.ink(),
            };
            self.right_aligned(ui, cell, form.font_size, &digits::typographic(&text), color);
            if response.hover_pos().map_or(cursor == Some(n), |at| cell.contains(at)) {
                ui.painter().rect_stroke(
                    cell,
                    3.0,
                    Stroke::new(1.0, palette.link),
                    egui::StrokeKind::Inside,
                );
                pointed_at = Some((row, column));
            }
        }
        if let Some((row, column)) = pointed_at {
            let explain = |ui: &mut Ui| self.explain(ui, factor, row, column);
            if response.has_focus() {
                response.show_tooltip_ui(explain)
            } else {
                _ = response.on_hover_ui(explain)
            }
        }
    }

    /// The positions 0 to 15, where the form puts the cells.
    pub fn indices(&mut self, ui: &Ui, corner: Pos2, form: &Form) {
        for (n, (cell, _)) in form.cells.iter().enumerate() {
            let cell = cell.translate(corner.to_vec2());
            self.right_aligned(ui, cell, form.font_size, &format!("[{n}]"), Palette::of(ui).link);
        }
    }

    fn right_aligned(&mut self, ui: &Ui, cell: Rect, size: f32, text: &str, color: Color32) {
        let start = cell.right_center()
            - vec2(text.chars().count() as f32 * size * CODE_ADVANCE + 2.0, 0.0);
        super::widgets::code_text(ui, self.typesetter, start, size, text, color);
    }

    fn explain(&mut self, ui: &mut Ui, factor: &Factor, row: usize, column: usize) {
        let index = 4 * column + row;
        let place =
            message!("cell-place", name = factor.name, row = row + 1, column = column + 1, index);
        ui.spacing_mut().item_spacing.y = 8.0;
        ui.add(egui::Label::new(RichText::new(place).small().weak()).extend());
        let Some(cell) = Cell::of(factor, row, column) else {
            let value = digits::typographic(&digits::precise(factor.matrix[index]));
            let id =
                if is_fixed(&factor.recipe, row, column) { "cell-fixed" } else { "cell-given" };
            ui.add(egui::Label::new(message!(id, value)).extend());
            return;
        };
        let room = ui.content_rect().width() - 40.0;
        for tex in [cell.symbols(), cell.numbers()] {
            let typeset = self.typesetter.display(tex);
            let em = (room.min(620.0) / typeset.size(1.0).x).floor().clamp(8.0, 16.0);
            formula(ui, self.typesetter, &typeset, em);
        }
    }
}

fn brackets(ui: &Ui, rect: Rect, color: Color32) {
    let rect = rect.shrink(0.5);
    for (x, arm) in [(rect.left(), 4.0), (rect.right(), -4.0)] {
        let (top, bottom) = (rect.top(), rect.bottom());
        let points = vec![pos2(x + arm, top), pos2(x, top), pos2(x, bottom), pos2(x + arm, bottom)];
        ui.painter().add(Shape::line(points, Stroke::new(1.0, color)));
    }
}

/// Row by row, for a screen reader.
fn spoken(factor: &Factor) -> String {
    let row = |row: usize| {
        [0, 1, 2, 3].map(|column| digits::precise(factor.matrix[(row, column)])).join(", ")
    };
    format!("{}: {}", factor.name, [0, 1, 2, 3].map(row).join("; "))
}
