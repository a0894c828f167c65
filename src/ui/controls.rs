//! Sliders, switches and choices, all made from the settings table.

use egui::{Align, ComboBox, Label, Layout, Response, RichText, Ui, vec2};

use super::{Shared, fields, widgets};
use crate::math::digits;
use crate::message;
use crate::scene::{Control, Hue, Kind, SETTINGS, Setting, Settings, Slider, Value};
use crate::session::Action;
use crate::text::Palette;

const LABEL_WIDTH: f32 = 100.0;
const VALUE_WIDTH: f32 = 60.0;
const NARROWEST_COLUMN: f32 = 255.0;
const WIDEST_COLUMN: f32 = 460.0;
const GUTTER: f32 = 20.0;

pub fn of_step(ui: &mut Ui, shared: &mut Shared) {
    let Some(controls) = shared.session.step().map(|step| step.controls.clone()) else { return };
    grid(ui, &controls, shared);
}

/// Every setting that has an effect now, and that is either general or one that this lesson uses.
pub fn of_everything(ui: &mut Ui, shared: &mut Shared) {
    let session = &*shared.session;
    let used = || {
        session
            .lesson()
            .into_iter()
            .flat_map(|lesson| &lesson.steps)
            .flat_map(|step| &step.controls)
    };
    let is_offered = |row: &&Setting| {
        (row.applies)(session.settings())
            && (row.is_general() || used().any(|control| control.setting == *row))
    };
    let (vectors, others): (Vec<_>, Vec<_>) =
        SETTINGS.iter().filter(is_offered).partition(|row| matches!(row.kind, Kind::Vector(_)));
    // Vectors first, so that each one's three sliders fill a column.
    let controls: Vec<Control> =
        vectors.into_iter().chain(others).flat_map(Control::all_of).collect();
    for (n, group) in controls.chunks(6).enumerate() {
        ui.push_id(n, |ui| grid(ui, group, shared));
        ui.add_space(8.0);
    }
}

/// How many rows they take in two columns. The three parts of a vector stay one above another.
pub fn rows(controls: &[Control]) -> usize {
    let has_vector = controls
        .windows(3)
        .any(|three| three.iter().all(|control| control.setting == three[0].setting));
    controls.len().div_ceil(2).max(if has_vector { 3 } else { 0 })
}

fn grid(ui: &mut Ui, controls: &[Control], shared: &mut Shared) {
    let two_columns = ui.available_width() >= 2.0 * NARROWEST_COLUMN + GUTTER;
    let rows = if two_columns { rows(controls) } else { controls.len() }.max(1);
    let width = match controls.len() > rows {
        true => (ui.available_width() - GUTTER) / 2.0,
        false => ui.available_width().min(WIDEST_COLUMN),
    };
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = GUTTER;
        for some in controls.chunks(rows) {
            ui.vertical(|ui| {
                ui.set_width(width.max(1.0));
                column(ui, some, shared);
            });
        }
    });
}

pub fn column(ui: &mut Ui, controls: &[Control], shared: &mut Shared) {
    ui.spacing_mut().item_spacing =
        vec2(6.0, if ui.spacing().interact_size.y > 30.0 { 0.0 } else { 4.0 });
    for control in controls {
        if control.is_matrix() {
            super::given::cells(ui, shared.session);
            continue;
        }
        let mut settings = shared.session.settings().clone();
        // Each step's fields are its own.
        let id = (control.name(), shared.session.spot());
        let row = ui.push_id(id, |ui| ui.horizontal(|ui| show(ui, *control, &mut settings))).inner;
        if !control.agrees(&settings, shared.session.settings()) {
            let query = settings.query_from(shared.session.settings());
            fields::adjust(ui, shared.session, Action::Set(query));
        }
        let dragging_another = ui.dragged_id().is_some() && !row.inner;
        if row.inner || (row.response.contains_pointer() && !dragging_another) {
            shared.hovered = Some(*control);
        }
    }
}

/// Says whether it is being dragged or has the keyboard.
fn show(ui: &mut Ui, control: Control, settings: &mut Settings) -> bool {
    let setting = control.setting;
    if !(setting.applies)(settings) {
        ui.disable();
    }
    if let Value::Switch(mut on) = (setting.read)(settings) {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Wrap);
        widgets::switch(ui, &mut on, control.label().into(), false);
        (setting.write)(settings, Value::Switch(on));
        return false;
    }
    let label = RichText::new(control.label()).color(Palette::of(ui).hue(setting.hue));
    let size = vec2(LABEL_WIDTH, ui.spacing().interact_size.y);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_size(size);
        ui.add(Label::new(label).truncate());
    });
    match (control.slider(), control.number(settings)) {
        (Some(range), Some(mut x)) => {
            let response =
                slider(ui, control, range, &mut x) | typed_value(ui, control, range, &mut x);
            if response.changed() {
                control.set_number(settings, x);
            }
            response.dragged() || response.has_focus()
        }
        _ => {
            choice(ui, setting, settings);
            false
        }
    }
}

fn slider(ui: &mut Ui, control: Control, range: Slider, x: &mut f64) -> Response {
    let palette = Palette::of(ui);
    let hue = control.setting.hue;
    let color = if hue == Hue::Ink { palette.dim } else { palette.hue(hue) };
    let mut slider = egui::Slider::new(x, range.min..=range.max);
    if let Some(smallest) = range.smallest {
        slider = slider.logarithmic(true).smallest_positive(smallest);
    }
    if range.whole {
        slider = slider.step_by(1.0);
    }
    let width = (ui.available_width() - VALUE_WIDTH - ui.spacing().item_spacing.x).max(24.0);
    widgets::slider(ui, slider, width, color).accessible_name(control.label())
}

fn typed_value(ui: &mut Ui, control: Control, range: Slider, x: &mut f64) -> Response {
    let speed = match range.smallest {
        Some(smallest) => (x.abs() / 50.0).max(smallest / 10.0),
        None => (range.max - range.min) / 400.0,
    };
    let size = vec2(VALUE_WIDTH, ui.spacing().interact_size.y.min(30.0));
    let centred = Layout::centered_and_justified(egui::Direction::LeftToRight);
    let field = ui.allocate_ui_with_layout(size, centred, |ui| {
        ui.spacing_mut().button_padding.x = 2.0;
        ui.spacing_mut().interact_size = size;
        fields::number(ui, &message!("typed-value", name = control.label()), x, |field| {
            field
                .speed(speed)
                .suffix(if range.degrees { "°" } else { "" })
                .custom_formatter(|x, _| digits::typographic(&digits::as_typed(x)))
        })
    });
    field.inner
}

fn choice(ui: &mut Ui, setting: &Setting, settings: &mut Settings) {
    let (Kind::Choice(words), Value::Choice(mut chosen)) = (setting.kind, (setting.read)(settings))
    else {
        return;
    };
    let is_gl_type = matches!(setting.key, "position_type" | "color_type");
    let name = |n: usize| {
        if is_gl_type {
            words[n].to_uppercase()
        } else {
            message!(format!("choice-{}-{}", setting.key, words[n]))
        }
    };
    ui.spacing_mut().item_spacing.x = 2.0;
    ui.spacing_mut().button_padding.x = 7.0;
    if words.len() <= 3 && ui.available_width() >= 70.0 * words.len() as f32 {
        for n in 0..words.len() {
            if widgets::option(ui, n == chosen, name(n)).clicked() {
                chosen = n;
            }
        }
    } else {
        let menu = ComboBox::from_id_salt(setting.key).height(400.0).truncate();
        menu.show_index(ui, &mut chosen, words.len(), name).accessible_name(setting.label());
    }
    (setting.write)(settings, Value::Choice(chosen));
}
