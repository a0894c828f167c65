//! A matrix of the learner's own, pasted or typed in place of one of the scene's factors.

use egui::{Grid, Id, Response, RichText, TextEdit, Ui, UiBuilder};

use super::{fields, widgets};
use crate::explain::pasted;
use crate::message;
use crate::scene::{GivenFor, Settings};
use crate::session::{Action, Session};
use crate::text::{Palette, fonts};

pub fn cells(ui: &mut Ui, session: &mut Session) {
    let mut settings = session.settings().clone();
    // Each step's cells are its own, in any layout.
    let scope = UiBuilder::new().scope_id(Id::unique(("cells", session.spot())));
    let rows = |ui: &mut Ui| {
        ui.spacing_mut().interact_size.x = 60.0;
        for row in 0..4 {
            for column in 0..4 {
                let name = message!("given-cell", row = row + 1, column = column + 1);
                fields::float(ui, &name, &mut settings.given[(row, column)]);
            }
            ui.end_row();
        }
    };
    ui.scope_builder(scope, |ui| {
        Grid::new("cells").spacing([4.0, 3.0]).min_col_width(60.0).show(ui, rows)
    });
    if settings != *session.settings() {
        fields::adjust(ui, session, Action::Set(settings.query_from(session.settings())));
    }
}

#[derive(Default)]
pub struct Paste {
    text: String,
}

impl Paste {
    pub(super) fn show(&mut self, ui: &mut Ui, session: &mut Session, opened_by: &Response) {
        ui.set_width(ui.content_rect().width().clamp(100.0, 380.0) - 30.0);
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Wrap);
        let field = TextEdit::multiline(&mut self.text).font(fonts::code(11.5)).desired_rows(4);
        egui::ScrollArea::vertical().max_height(110.0).show(ui, |ui| {
            let field =
                ui.add(field.hint_text(message!("paste-hint")).desired_width(f32::INFINITY));
            fields::focus_in_menu(ui, &field.accessible_name(message!("paste-field")), opened_by);
        });
        let settings = session.settings().clone();
        let readings = match pasted::read(&self.text) {
            Ok(readings) => readings,
            Err(_) if self.text.trim().is_empty() => Vec::new(),
            Err(cause) => return drop(ui.label(cause)),
        };
        let plain = Settings { given_for: GivenFor::None, ..settings.clone() };
        let scene = session
            .step()
            .map(|step| step.setup.u_matrix(step.setup.shapes[0], &plain, session.size));
        for reading in readings {
            let order = message!(if reading.by_rows { "read-by-rows" } else { "read-by-columns" });
            ui.add_space(4.0);
            ui.label(RichText::new(&order).small().weak());
            ui.label(
                RichText::new(pasted::describe(&reading.matrix)).color(Palette::of(ui).strong),
            );
            widgets::tool_row(ui, |ui| {
                ui.weak(message!("use-as"));
                let is_there = |place: &&GivenFor| {
                    scene.as_ref().is_some_and(|root| root.find(place.factor()).is_some())
                };
                for place in GivenFor::ALL.iter().filter(is_there) {
                    let name = message!("use-as-named", name = place.factor(), order);
                    if ui.button(place.factor()).accessible_name(name).clicked() {
                        let pasted = Settings {
                            given: reading.matrix,
                            given_for: *place,
                            ..settings.clone()
                        };
                        session.apply(Action::Set(pasted.query_from(&settings)));
                        ui.close();
                    }
                }
            });
        }
        if settings.has_given() {
            ui.separator();
            cells(ui, session);
            if ui.button(message!("put-back", name = settings.given_for.factor())).clicked() {
                session.apply(Action::Set(plain.query_from(&settings)));
            }
        }
    }
}
