//! Where each part of the window goes, for a wide, a middling or a narrow window.

use egui::emath::GuiRounding;
use egui::{CursorIcon, Rect, Role, Sense, Stroke, Ui, WidgetInfo};

use crate::message;
use crate::text::Palette;

const TOP_BAR: f32 = 44.0;
const BUTTONS: f32 = 58.0;
const LIST: f32 = 184.0;
/// Narrower than this, the lesson list folds away.
const WIDE: f32 = 1180.0;
/// Narrower or lower than these, the controls, text and panels share one scrolling column.
const NARROW: f32 = 900.0;
const LOW: f32 = 560.0;

pub struct Layout {
    pub top_bar: Rect,
    pub list: Option<Rect>,
    pub picture: Rect,
    /// Back and Next.
    pub buttons: Rect,
    pub body: Body,
}

#[derive(Clone, Copy)]
pub enum Body {
    Columns { text: Rect, controls: Rect, panels: Rect },
    Stacked(Rect),
    Lecture { beside: Rect, panels: Rect },
}

impl Layout {
    /// `row` is the height of one control, and `lift` how far the picture's bottom has been dragged up.
    pub fn of(window: Rect, row: f32, rows: usize, lift: f32) -> Layout {
        if window.width() < NARROW || window.height() < LOW {
            return Layout::stacked(window);
        }
        let (top_bar, rest) = top(window, TOP_BAR);
        let (list, rest) = left(rest, if window.width() >= WIDE { LIST } else { 0.0 });
        let (column, stage) = left(rest, (rest.width() * 0.335).clamp(330.0, 520.0));
        let (text, buttons) = top(column, column.height() - BUTTONS);
        let height_of =
            |rows: usize| if rows == 0 { 0.0 } else { rows as f32 * (row + 4.0) + 16.0 };
        // The picture is the same size in every step. The panels get what the controls leave.
        let usual = stage.height() - height_of(3) - (stage.height() * 0.355).min(380.0);
        let (picture, below) = top(stage, (usual - lift).min(stage.height() - 180.0).max(120.0));
        let controls_height = height_of(rows.min(3));
        let (controls, panels) = top(below, controls_height);
        let list = Some(list).filter(Rect::is_positive);
        Layout { top_bar, list, picture, buttons, body: Body::Columns { text, controls, panels } }
    }

    fn stacked(window: Rect) -> Layout {
        let (top_bar, rest) = top(window, TOP_BAR);
        let (picture, rest) = if window.width() > 1.3 * window.height() {
            left(rest, rest.width() * 0.5)
        } else {
            top(rest, (rest.height() * 0.38).min(336.0))
        };
        let (body, buttons) = top(rest, rest.height() - BUTTONS);
        Layout { top_bar, list: None, picture, buttons, body: Body::Stacked(body) }
    }

    /// The picture and its controls above, and one panel across the whole width.
    pub fn of_lecture(window: Rect, lift: f32) -> Layout {
        if window.width() < window.height() {
            return Layout::stacked(window);
        }
        let (top_bar, rest) = top(window, 40.0);
        let (above, panels) =
            top(rest, (rest.height() * 0.6 - lift).min(rest.height() - 60.0).max(120.0));
        let (picture, beside) =
            left(above, above.width() - (above.width() * 0.31).clamp(268.0, 340.0));
        let buttons = window.with_min_y(window.bottom());
        Layout { top_bar, list: None, picture, buttons, body: Body::Lecture { beside, panels } }
    }

    /// Lets the bottom of the picture be dragged. Gives the new `lift`.
    pub fn drag_divider(&self, ui: &Ui, lift: f32) -> f32 {
        if let Body::Stacked(_) = self.body {
            return lift;
        }
        let edge = Rect::from_x_y_ranges(
            self.picture.x_range(),
            self.picture.bottom()..=self.picture.bottom() + 5.0,
        );
        let response = ui.interact(edge, ui.scope_id().with("divider"), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Splitter, true, message!("divider")));
        let grip = Rect::from_center_size(edge.center(), egui::vec2(36.0, 3.0));
        ui.painter().rect_filled(
            grip,
            1.5,
            if response.hovered() { Palette::of(ui).link } else { Palette::of(ui).rail },
        );
        let [_, down] = super::focus::arrows(ui, &response);
        let response = response.on_hover_cursor(CursorIcon::ResizeVertical);
        if response.double_clicked() {
            0.0
        } else {
            (lift - response.drag_delta().y - 16.0 * down as f32).clamp(-300.0, 600.0)
        }
    }

    pub fn paint_rules(&self, ui: &Ui) {
        let (painter, palette) = (ui.painter(), Palette::of(ui));
        let stroke = Stroke::new(1.0, palette.rule);
        let above = |rect: Rect| painter.hline(rect.x_range(), rect.top() + 0.5, stroke);
        let beside =
            |x: f32| painter.vline(x - 0.5, self.top_bar.bottom()..=self.buttons.bottom(), stroke);
        painter.hline(self.top_bar.x_range(), self.top_bar.bottom() - 0.5, stroke);
        if let Some(list) = self.list {
            beside(list.right());
        }
        match self.body {
            Body::Columns { controls, panels, .. } => {
                _ = [beside(self.picture.left()), above(controls), above(panels)]
            }
            Body::Lecture { beside, panels } => {
                _ = [above(panels), painter.vline(beside.left() + 0.5, beside.y_range(), stroke)]
            }
            Body::Stacked(body) => _ = [above(body), above(self.buttons)],
        }
    }
}

/// Cuts at a whole point, so that the picture has a whole size.
fn top(rect: Rect, height: f32) -> (Rect, Rect) {
    rect.round_to_pixels(1.0)
        .split_top_bottom_at_y((rect.top() + height.min(rect.height()).max(0.0)).round())
}

fn left(rect: Rect, width: f32) -> (Rect, Rect) {
    rect.round_to_pixels(1.0)
        .split_left_right_at_x((rect.left() + width.min(rect.width()).max(0.0)).round())
}
