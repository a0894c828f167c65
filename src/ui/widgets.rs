//! Small widgets that several panels use.

use egui::{Button, Color32, Rect, Response, RichText, Role, Sense, Stroke, StrokeKind, Ui};
use egui::{WidgetInfo, pos2, vec2};

use crate::scene::Hue;
use crate::session::Inspector;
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

/// A remark on the numbers above it.
pub fn caveat(ui: &mut Ui, text: String) {
    ui.label(RichText::new(text).size(12.5).color(Palette::of(ui).hue(Hue::Amber)));
}

/// A labelled switch. The knob's side shows its state, as well as the colour.
pub fn switch(ui: &mut Ui, on: &mut bool, label: RichText, framed: bool) -> Response {
    let palette = Palette::of(ui);
    let name = label.text().to_owned();
    let galley = egui::WidgetText::from(label).into_galley(
        ui,
        None,
        ui.available_width() - 31.0,
        egui::TextStyle::Body,
    );
    let padding = if framed { 9.0 } else { 0.0 };
    let size = vec2(
        galley.size().x + 31.0 + 2.0 * padding,
        ui.spacing().interact_size.y.max(galley.size().y),
    );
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

/// A row of small controls above a panel. It wraps where the panel is narrow.
pub fn tool_row(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.horizontal_wrapped(|ui| {
        ui.style_mut().text_styles.insert(egui::TextStyle::Button, fonts::text(12.5));
        ui.style_mut().text_styles.insert(egui::TextStyle::Body, fonts::text(12.5));
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        let spacing = ui.spacing_mut();
        (spacing.item_spacing.x, spacing.button_padding.x, spacing.interact_size.x) =
            (4.0, 6.0, 30.0);
        contents(ui);
    });
}

/// Chooses the draw that the panels are about, if there is more than one.
pub fn choose_draw(ui: &mut Ui, inspector: &mut Inspector) {
    let run = inspector.run();
    let (count, mut chosen) = (run.trace.draw_count(), inspector.session.selection.draw);
    match count {
        0 | 1 => return,
        2..=4 => {
            for (number, draw) in run.trace.draws().enumerate() {
                if option(ui, number == chosen, draw_label(draw, number)).clicked() {
                    chosen = number;
                }
            }
        }
        _ => _ = super::fields::whole(ui, &crate::message!("draw"), &mut chosen, 0..=count - 1),
    }
    inspector.session.selection.draw = chosen;
    ui.add_space(8.0);
}

pub fn draw_label(draw: &crate::gl::Draw, number: usize) -> String {
    match &draw.origin.object {
        Some(object) if crate::scene::Shape::is_built_in(object) => {
            crate::message!(format!("object-{object}"))
        }
        Some(name) => name.to_string(),
        None => crate::message!("draw-number", number),
    }
}

/// One of a list of GL's constants. Says whether it changed.
pub fn constant(
    ui: &mut Ui,
    name: &str,
    value: &mut crate::gl::Enum,
    choices: &[crate::gl::Enum],
) -> bool {
    let before = *value;
    let text =
        |constant: &crate::gl::Enum| RichText::new(constant.to_string()).font(fonts::code(11.5));
    let menu =
        egui::ComboBox::from_id_salt(name).width(0.0).height(400.0).selected_text(text(value));
    let shown = menu.show_ui(ui, |ui| {
        choices.iter().for_each(|choice| _ = ui.selectable_value(value, *choice, text(choice)))
    });
    shown.response.accessible_name(name);
    *value != before
}

/// egui's slider, in our look.
pub fn slider(ui: &mut Ui, slider: egui::Slider, width: f32, color: Color32) -> Response {
    let palette = Palette::of(ui);
    // egui paints the rail and the handle in one colour, so its rail is hidden and ours goes under.
    let rail = ui.painter().add(egui::Shape::Noop);
    let style = ui.style().clone();
    let radius = ui.spacing().interact_size.y / 2.5;
    (ui.spacing_mut().slider_width, ui.spacing_mut().slider_rail_height) = (width, 0.0);
    let widgets = &mut ui.visuals_mut().widgets;
    for (state, shrink) in
        [(&mut widgets.inactive, 0.28), (&mut widgets.hovered, 0.15), (&mut widgets.active, 0.15)]
    {
        (state.bg_fill, state.expansion, state.fg_stroke) = (color, -shrink * radius, Stroke::NONE);
    }
    widgets.active.fg_stroke = Stroke::new(1.5, palette.strong);
    let response = ui.add(
        slider
            .show_value(false)
            .clamping(egui::SliderClamping::Edits)
            .handle_shape(egui::style::HandleShape::Circle),
    );
    ui.set_style(style);
    let track = Rect::from_center_size(response.rect.center(), vec2(width - 4.0, 4.0));
    ui.painter().set(rail, egui::Shape::rect_filled(track, 2.0, palette.rail));
    response
}

/// Cuts the room that is left into two parts: side by side if it is wide, or else one above the other.
pub fn split(ui: &mut Ui, height: f32, share: f32, narrowest: f32) -> [Rect; 2] {
    let (rect, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), height.max(1.0)), Sense::hover());
    if rect.width() >= narrowest {
        let (first, second) =
            rect.split_left_right_at_x((rect.left() + rect.width() * share).round());
        [first, second.with_min_x(second.left() + 10.0)]
    } else {
        let (first, second) =
            rect.split_top_bottom_at_y((rect.top() + rect.height() * share).round());
        [first, second.with_min_y(second.top() + 8.0)]
    }
}

/// Text in the code face that is put together from single characters, since it changes so often.
pub fn code_text(
    ui: &Ui,
    typesetter: &mut crate::text::Typesetter,
    left_centre: egui::Pos2,
    size: f32,
    text: &str,
    color: Color32,
) {
    for (n, character) in text.chars().enumerate().filter(|(_, character)| *character != ' ') {
        let origin = left_centre + vec2(n as f32 * size * fonts::CODE_ADVANCE, size * 0.36);
        typesetter.glyphs.paint(ui.painter(), origin, fonts::Face::Code, size, character, color);
    }
}
