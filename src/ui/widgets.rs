//! Small widgets that several panels use.

use egui::{Button, Color32, Rect, Response, RichText, Role, Sense, Stroke, StrokeKind, Ui};
use egui::{WidgetInfo, pos2, vec2};

use crate::scene::Hue;
use crate::text::{Palette, fonts};

/// A button that looks like plain text until it is pointed at.
pub fn quiet_button(ui: &mut Ui, text: impl Into<String>) -> Response {
    let text = RichText::new(text).color(Palette::of(ui).dim);
    ui.add(Button::new(text).frame_when_inactive(false))
}

pub fn primary_button(text: impl Into<String>, palette: &Palette) -> Button<'static> {
    Button::new(RichText::new(text).color(Color32::WHITE)).fill(palette.button)
}

/// One of a row of alternatives.
pub fn option(ui: &mut Ui, chosen: bool, text: impl Into<String>) -> Response {
    let palette = Palette::of(ui);
    let text =
        RichText::new(text).size(12.5).color(if chosen { palette.link } else { palette.dim });
    ui.add(Button::selectable(chosen, text))
}

pub fn small_caps(ui: &mut Ui, text: &str) {
    let text = RichText::new(text.to_uppercase()).font(fonts::bold(11.0));
    ui.label(text.color(Palette::of(ui).faint).extra_letter_spacing(0.3));
}

/// A labelled switch. The knob's side shows its state, as well as the colour.
pub fn switch(ui: &mut Ui, on: &mut bool, label: RichText, framed: bool) -> Response {
    let palette = Palette::of(ui);
    let name = label.text().to_owned();
    let galley =
        egui::WidgetText::from(label).into_galley(ui, None, f32::INFINITY, egui::TextStyle::Body);
    let padding = if framed { 9.0 } else { 0.0 };
    let size = vec2(galley.size().x + 31.0 + 2.0 * padding, ui.spacing().interact_size.y);
    let (rect, mut response) = ui.allocate_exact_size(size, Sense::click());
    if response.clicked() {
        *on = !*on;
        response.mark_changed();
    }
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, *on, &name));

    let green = palette.hue(Hue::Green);
    let pill = Rect::from_center_size(rect.center(), vec2(rect.width(), rect.height().min(28.0)));
    if framed {
        ui.painter().rect_filled(
            pill,
            14.0,
            if *on { palette.wash(Hue::Green) } else { palette.card },
        );
    }
    if response.has_focus() {
        ui.painter().rect_stroke(pill, 14.0, Stroke::new(1.0, palette.link), StrokeKind::Outside);
    }
    let track =
        Rect::from_min_size(pos2(rect.left() + padding, rect.center().y - 7.0), vec2(24.0, 14.0));
    ui.painter().rect_filled(track, 7.0, if *on { green } else { palette.rail });
    let knob = if *on {
        track.right_center() - vec2(7.0, 0.0)
    } else {
        track.left_center() + vec2(7.0, 0.0)
    };
    ui.painter().circle_filled(knob, 5.0, if *on { palette.page } else { palette.dim });
    let color = match (framed, *on) {
        (true, true) => green,
        (true, false) => palette.dim,
        (false, _) => palette.ink(),
    };
    ui.painter().galley(
        pos2(track.right() + 7.0, rect.center().y - galley.size().y / 2.0),
        galley,
        color,
    );
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}
