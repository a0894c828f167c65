//! egui's own widgets, dressed in our palette.

use egui::style::{ScrollAnimation, ScrollStyle};
use egui::{CornerRadius, CursorIcon, Margin, Shadow, Stroke, Style, TextStyle, Theme, Ui, vec2};

use crate::text::{Palette, fonts};

/// egui panics on a click in a scroll bar that is shorter than its handle can be.
pub const LEAST_SCROLLED: f32 = 16.0;
const ROW_FOR_A_MOUSE: f32 = 24.0;
const ROW_FOR_A_FINGER: f32 = 38.0;

pub fn install(ctx: &egui::Context) {
    ctx.options_mut(|options| options.zoom_with_keyboard = false); // `zoom` sees to it
    ctx.style_mut_of(Theme::Dark, |style| dress(style, &Palette::DARK));
    ctx.style_mut_of(Theme::Light, |style| dress(style, &Palette::LIGHT));
}

fn dress(style: &mut Style, palette: &Palette) {
    style.text_styles = [
        (TextStyle::Body, fonts::text(13.5)),
        (TextStyle::Button, fonts::text(13.5)),
        (TextStyle::Small, fonts::text(12.0)),
        (TextStyle::Heading, fonts::bold(21.0)),
        (TextStyle::Monospace, fonts::code(12.5)),
    ]
    .into();
    // Nothing moves unless the learner moves it, so there is no motion to reduce.
    (style.animation_time, style.scroll_animation) = (0.0, ScrollAnimation::none());
    style.drag_value_text_style = TextStyle::Monospace;
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.1;
    style.interaction.show_tooltips_only_when_still = false;

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(8.0, 4.0);
    spacing.button_padding = vec2(9.0, 3.0);
    spacing.interact_size.y = ROW_FOR_A_MOUSE;
    spacing.slider_rail_height = 4.0;
    spacing.menu_margin = Margin::same(10);
    spacing.tooltip_width = 640.0;
    spacing.scroll = ScrollStyle {
        dormant_handle_opacity: 0.35,
        floating_width: 4.0,
        ..ScrollStyle::floating()
    };

    let visuals = &mut style.visuals;
    visuals.panel_fill = palette.page;
    visuals.window_fill = palette.page;
    visuals.window_stroke = Stroke::new(1.0, palette.rail);
    visuals.window_corner_radius = CornerRadius::same(8);
    visuals.menu_corner_radius = CornerRadius::same(8);
    visuals.popup_shadow = Shadow { offset: [0, 4], blur: 16, ..visuals.popup_shadow };
    visuals.extreme_bg_color = palette.stage;
    visuals.weak_text_color = Some(palette.dim);
    visuals.hyperlink_color = palette.link;
    visuals.selection.bg_fill = palette.selected;
    visuals.selection.stroke = Stroke::new(1.0, palette.link);
    visuals.interact_cursor = Some(CursorIcon::PointingHand);
    visuals.text_cursor.blink = false; // a blinking cursor would draw frames while idle

    let widgets = &mut visuals.widgets;
    for (state, fill, text, edge) in [
        (&mut widgets.noninteractive, palette.page, palette.ink(), Stroke::new(1.0, palette.rule)),
        (&mut widgets.inactive, palette.card, palette.ink(), Stroke::NONE),
        (&mut widgets.hovered, palette.rule, palette.strong, Stroke::NONE),
        (&mut widgets.open, palette.rule, palette.strong, Stroke::NONE),
        (&mut widgets.active, palette.rule, palette.strong, Stroke::new(1.0, palette.link)),
    ] {
        (state.weak_bg_fill, state.bg_fill, state.bg_stroke) = (fill, palette.rail, edge);
        (state.fg_stroke, state.expansion) = (Stroke::new(1.5, text), 0.0);
        state.corner_radius = CornerRadius::same(6);
    }
}

/// Makes controls finger-sized in a window as narrow as a phone. Gives the height of one.
pub(super) fn fit_to_pointer(ui: &mut Ui) -> f32 {
    let row =
        if ui.max_rect().size().min_elem() < 500.0 { ROW_FOR_A_FINGER } else { ROW_FOR_A_MOUSE };
    ui.spacing_mut().interact_size.y = row;
    row
}
