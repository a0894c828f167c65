//! One step alone, for a frame in someone else's page.
//!
//! Nothing here scrolls. The step takes the height that it needs and the browser scrolls the
//! frame, and then the page around it, as it would for any text.

use egui::emath::GuiRounding;
use egui::{Margin, OpenUrl, Rect, Ui, vec2};

use super::panels::Panels;
use super::{Shared, controls, region, stacked, step_text};
use crate::message;

const TEXT_WIDTH: f32 = 366.0;
const NARROWEST_FOR_COLUMNS: f32 = 860.0;

/// Its height must not depend on the window's, which depends on it.
pub fn picture(window: Rect) -> Rect {
    let has_columns = window.width() >= NARROWEST_FOR_COLUMNS;
    let (left, height) = if has_columns { (TEXT_WIDTH, 336.0) } else { (0.0, 304.0) };
    Rect::from_min_size(window.min + vec2(left, 0.0), vec2(window.width() - left, height))
        .round_to_pixels(1.0)
}

/// Gives the height that the step needs.
pub fn around_picture(ui: &mut Ui, shared: &mut Shared, panels: &mut Panels) -> f32 {
    let window = ui.max_rect().with_max_y(1e4);
    let picture = picture(window);
    let below = window.with_min_x(picture.left()).with_min_y(picture.bottom());
    let mut bottom: f32 = 0.0;
    let mut column = |name, rect, contents: &mut dyn FnMut(&mut Ui)| {
        region(ui, name, rect, Margin::symmetric(18, 12), |ui| {
            contents(ui);
            bottom = bottom.max(ui.min_rect().bottom());
        });
    };
    if picture.left() > window.left() {
        column("below", below, &mut |ui| {
            ui.scope(|ui| controls::of_step(ui, shared));
            ui.separator();
            panels.show(ui, shared, false);
        });
        column("text", window.with_max_x(picture.left()), &mut |ui| {
            step_text::show(ui, shared);
            way_out(ui, shared);
        });
    } else {
        column("below", below, &mut |ui| {
            stacked(ui, shared, panels, true);
            way_out(ui, shared);
        });
    }
    (bottom + 12.0).ceil()
}

fn way_out(ui: &mut Ui, shared: &Shared) {
    if ui.link(message!("open-course")).clicked() {
        ui.open_url(OpenUrl::new_tab(shared.session.address()));
    }
}
