//! What stands on the picture: the two switches, the ways of looking, and a line of news below.

use egui::{
    Align, Align2, Button, Frame, Layout, Margin, Popup, Rect, RichText, Ui, UiBuilder, vec2,
};

use super::arrangement::TOOLBAR;
use crate::explain::findings::Diagnosis;
use crate::gl::Enum;
use crate::lesson::{Mark, Panel};
use crate::math::digits;
use crate::message;
use crate::scene::{Control, Hue, ViewMode};
use crate::session::{Action, Session};
use crate::text::{Palette, fonts};
use crate::ui::{Chrome, Shared, controls, widgets};

const ROOM_FOR_TWO_BUTTONS: f32 = 140.0;

fn strip(ui: &mut Ui, rect: Rect, layout: Layout) -> Ui {
    let mut ui = ui.new_child(UiBuilder::new().max_rect(rect).layout(layout));
    (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (5.0, 7.0);
    ui.spacing_mut().interact_size.y = ui.spacing().interact_size.y.min(34.0);
    ui
}

pub(super) fn top(ui: &mut Ui, picture: Rect, shared: &mut Shared) {
    let row =
        Rect::from_min_size(picture.min, vec2(picture.width(), TOOLBAR)).shrink2(vec2(8.0, 0.0));
    let (ui, sketch) =
        (&mut strip(ui, row, Layout::left_to_right(Align::Center)), shared.session.sketch());
    let size = if picture.width() < 420.0 { 11.0 } else { 12.5 };
    for capability in [Enum::CULL_FACE, Enum::DEPTH_TEST] {
        let name = RichText::new(capability.to_string()).font(fonts::code(size));
        if widgets::switch(ui, &mut sketch.has_on(capability), name, true).changed() {
            shared.session.apply(Action::Toggle(capability));
        }
    }
    if shared.chrome == Chrome::Figure {
        return;
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let menu = Popup::menu(&ui.button(message!("view-menu")))
            .close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside);
        menu.show(|ui| {
            ui.set_width(250.0);
            let controls = ["view_mode", "compare", "outside", "magnifier"]
                .into_iter()
                .flat_map(Control::named)
                .flatten();
            controls::column(ui, &controls.collect::<Vec<_>>(), shared);
        });
        ways_back(ui, shared.session);
    });
}

/// Reset and Undo, each while it has something to do. In a narrow picture they share a menu.
fn ways_back(ui: &mut Ui, session: &mut Session) {
    let mut ways = vec![
        ("reset", "reset", Action::Reset, session.is_changed()),
        ("undo", "undo-last", Action::Undo, session.can_undo()),
    ];
    ways.retain(|(.., is_possible)| *is_possible);
    let has_room = ways.len() < 2 || ui.available_width() > ROOM_FOR_TWO_BUTTONS;
    let buttons = |ui: &mut Ui| {
        for (label, name, action, _) in ways {
            if ui.button(message!(label)).accessible_name(message!(name)).clicked() {
                session.apply(action);
            }
        }
    };
    if has_room {
        buttons(ui);
    } else {
        Popup::menu(&ui.button(message!("undo") + "…")).show(buttons);
    }
}

/// On the left, the most pressing thing to say. On the right, a badge if something is wrong.
pub(super) fn bottom(
    ui: &mut Ui,
    picture: Rect,
    shared: &mut Shared,
    diagnosis: Option<&Diagnosis>,
) {
    let palette = Palette::of(ui);
    let row = Align2::LEFT_BOTTOM.align_size_within_rect(
        vec2(picture.width() - 16.0, 26.0),
        picture.shrink2(vec2(8.0, 5.0)),
    );
    let ui = &mut strip(ui, row, Layout::right_to_left(Align::Center));
    ui.spacing_mut().interact_size.y = ui.spacing().interact_size.y.min(28.0) - 2.0;
    let (is_live, stop) = (shared.chrome != Chrome::Figure, shared.session.selection.stop());
    if let Some(finding) = diagnosis
        .and_then(|diagnosis| diagnosis.findings.first())
        .filter(|_| is_live && stop.is_none())
    {
        let is_terse = shared.session.holds_back() || picture.width() < 420.0;
        let text = if is_terse {
            message!("badge")
        } else {
            message!("badge-with-cause", cause = finding.title)
        };
        let badge = Button::new(RichText::new(text).small().color(palette.hue(Hue::Amber)))
            .fill(palette.wash(Hue::Amber));
        if ui.add(badge.corner_radius(11)).clicked() {
            shared.session.selection.panel = Panel::Why;
        }
    }
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        let mut chip = |text: String| {
            ui.add(
                Button::new(RichText::new(text).small().color(palette.link))
                    .fill(palette.selected)
                    .truncate(),
            )
            .clicked()
        };
        match (stop, shared.session.selection.pixel) {
            (Some(stop), _) => {
                shared.session.selection.stopped =
                    !chip(message!("stopped-after", call = stop.call))
            }
            (_, Some([x, y])) if is_live && shared.session.selection.panel != Panel::Pixel => {
                if chip(message!("pixel-history", x, y)) {
                    shared.session.selection.panel = Panel::Pixel;
                }
            }
            _ => note(ui, shared, diagnosis),
        }
    });
}

fn note(ui: &mut Ui, shared: &Shared, diagnosis: Option<&Diagnosis>) {
    let session = &*shared.session;
    let marks = session.step().map_or(&[][..], |step| &step.marks);
    let text = match session.settings().view_mode {
        ViewMode::Depth => {
            let [near, far] = diagnosis
                .and_then(|d| d.survey.depth_range())
                .unwrap_or([0.0, 1.0])
                .map(|depth| digits::with_decimals(depth, if depth > 0.99 { 6 } else { 3 }));
            message!("legend-depth", near, far)
        }
        ViewMode::Facing => message!("legend-facing"),
        ViewMode::Overdraw => message!("legend-overdraw"),
        _ if marks.contains(&Mark::Triangle) => return,
        _ if session.settings().has_given() => {
            message!("matrix-given", name = session.settings().given_for.factor())
        }
        _ if session.has_edits() => message!("calls-edited"),
        _ if session.has_camera() => {
            let [x, y, z] = session.settings().camera_position.data.0[0]
                .map(|x| digits::typographic(&digits::with_decimals(x, 0)));
            message!("camera-at", x, y, z)
        }
        // A small picture has no room to spare for a hint.
        _ if shared.chrome != Chrome::Course && shared.chrome != Chrome::Embedded
            || ui.max_rect().width() < 380.0 =>
        {
            return;
        }
        _ if marks.contains(&Mark::Point) => message!("pick-a-point"),
        _ => message!("pick-a-pixel"),
    };
    let palette = Palette::of(ui);
    let frame =
        Frame::new().fill(palette.stage).corner_radius(5).inner_margin(Margin::symmetric(5, 2));
    frame.show(ui, |ui| {
        ui.add(egui::Label::new(RichText::new(text).small().color(palette.dim)).truncate())
    });
}
