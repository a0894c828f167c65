//! How large everything is drawn.

use egui::{Key, Ui, vec2};

use super::widgets;
use crate::message;
use crate::session::Session;

const LEVELS: [f32; 9] = [0.67, 0.8, 0.9, 1.0, 1.1, 1.25, 1.5, 2.0, 2.5];
/// The lecture view is laid out for this many points, and enlarged to fill the screen.
const LECTURE: egui::Vec2 = vec2(800.0, 600.0);

/// Any key but `+`, `−` and `0` does nothing.
pub fn by_key(session: &mut Session, key: Key) {
    match key {
        Key::Plus | Key::Equals => step(session, 1),
        Key::Minus => step(session, -1),
        Key::Num0 => session.set_zoom(1.0),
        _ => {}
    }
}

/// Goes this many levels larger.
fn step(session: &mut Session, by: isize) {
    let level = LEVELS.partition_point(|level| *level < session.zoom());
    session.set_zoom(LEVELS[level.saturating_add_signed(by).min(LEVELS.len() - 1)]);
}

pub fn apply(ui: &Ui, session: &Session, is_lecture: bool) {
    let now = ui.zoom_factor();
    let fit = if is_lecture {
        (ui.max_rect().size() * now / LECTURE).min_elem().clamp(1.0, 4.0)
    } else {
        1.0
    };
    let wanted = fit * session.zoom().clamp(LEVELS[0], LEVELS[LEVELS.len() - 1]);
    // The window's size is rounded at each zoom, so without some slack it might never settle.
    if (wanted / now - 1.0).abs() > 0.01 || (fit == 1.0 && wanted != now) {
        ui.set_zoom_factor(wanted);
    }
}

pub fn buttons(ui: &mut Ui, session: &mut Session) {
    ui.horizontal(|ui| {
        ui.label(message!("zoom"));
        if ui.button("−").accessible_name(message!("zoom-out")).clicked() {
            step(session, -1);
        }
        let percent = format!("{:.0}%", 100.0 * session.zoom());
        if widgets::quiet_button(ui, percent).on_hover_text(message!("zoom-reset")).clicked() {
            session.set_zoom(1.0);
        }
        if ui.button("+").accessible_name(message!("zoom-in")).clicked() {
            step(session, 1);
        }
    });
}
