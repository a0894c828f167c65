//! What stands above a sketch's calls: its name, its size, and the ways to open and save it.

use egui::{RichText, Ui};

use super::{Request, Shared, widgets};
use crate::gl::{Edit, json, limits};
use crate::message;
use crate::session::Action;
use crate::text::{Palette, fonts};
use crate::ui::fields;

pub(super) fn save(shared: &mut Shared) {
    let (name, sketch) = (shared.session.sketch_name(), shared.session.sketch());
    *shared.request = Some(Request::Save {
        name: format!("{name}.json"),
        bytes: json::write(&sketch).into_bytes(),
    });
}

pub(super) fn show(ui: &mut Ui, shared: &mut Shared) {
    let name = RichText::new(shared.session.sketch_name())
        .font(fonts::bold(17.0))
        .color(Palette::of(ui).strong);
    ui.add(egui::Label::new(name).truncate());
    widgets::tool_row(ui, |ui| {
        if ui.button(message!("open-file")).clicked() {
            *shared.request = Some(Request::Open);
        }
        if ui.button(message!("save-file")).clicked() {
            save(shared);
        }
        if ui.button(message!("new-sketch")).clicked() {
            shared.session.apply(Action::NewSketch);
        }
        let close = ui.button(message!("close"));
        if !shared.session.is_unsaved() && close.clicked() {
            return shared.session.apply(Action::CloseSketch);
        }
        egui::Popup::menu(&close).show(|ui| {
            ui.label(message!("close-unsaved"));
            if ui.button(message!("close-anyway")).clicked() {
                shared.session.apply(Action::CloseSketch);
            }
        });
    });
    widgets::tool_row(ui, |ui| {
        let mut size = shared.session.sketch().size;
        let sides = 1..=limits::PICTURE_SIDE.most as u32;
        if fields::whole(ui, &message!("width"), &mut size[0], sides.clone())
            | fields::whole(ui, &message!("height"), &mut size[1], sides)
        {
            fields::adjust(ui, shared.session, Action::Edit(vec![Edit::Resize(size)]));
        }
    });
}
