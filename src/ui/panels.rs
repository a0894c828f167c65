//! The tabs under the controls, and the panel that the chosen one shows.

use egui::{Align, Button, Layout, RichText, ScrollArea, Stroke, Ui, vec2};

use super::derivation::Derivation;
use super::matrices::Matrices;
use super::{Shared, controls};
use crate::lesson::{Panel, Step};
use crate::message;
use crate::scene::Control;
use crate::text::Palette;

#[derive(Default)]
pub struct Panels {
    pub chosen: Panel,
    matrices: Matrices,
    derivation: Derivation,
}

impl Panels {
    pub fn enter(&mut self, step: &Step) {
        self.chosen = step.panel;
        self.matrices.open(step.open.clone());
        self.derivation.reveal(step.line);
    }

    /// `scrolls` is false inside a column that scrolls as a whole.
    pub(super) fn show(&mut self, ui: &mut Ui, shared: &mut Shared, scrolls: bool) {
        let tools_fit_beside = ui.available_width() > 660.0;
        let height = ui.spacing().interact_size.y.max(36.0);
        ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
        row(ui, height, |ui| {
            self.tabs(ui, shared);
            if tools_fit_beside {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.tools(ui, shared));
            }
        });
        if !tools_fit_beside && self.chosen != Panel::Settings {
            let height = ui.spacing().interact_size.y;
            row(ui, height, |ui| {
                _ = ui
                    .with_layout(Layout::right_to_left(Align::Center), |ui| self.tools(ui, shared))
            });
        }
        if scrolls {
            let area = ScrollArea::vertical().id_salt((self.chosen as u8, shared.session.place()));
            area.auto_shrink(false).show(ui, |ui| self.body(ui, shared, true));
        } else {
            self.body(ui, shared, false);
        }
    }

    fn tabs(&mut self, ui: &mut Ui, shared: &Shared) {
        let palette = Palette::of(ui);
        let has_derivation = !shared.session.lesson().derivation.is_empty();
        for panel in Panel::ALL {
            let title = format!("panel-{panel:?}").to_lowercase();
            if panel == Panel::Derivation && !has_derivation {
                continue;
            }
            let color = if self.chosen == panel { palette.strong } else { palette.dim };
            let tab = ui.add(
                Button::new(RichText::new(message!(title)).color(color)).frame_when_inactive(false),
            );
            if tab.clicked() {
                self.chosen = panel;
            }
            if self.chosen == panel {
                let underline = tab.rect.x_range().shrink(ui.spacing().button_padding.x);
                ui.painter().hline(
                    underline,
                    tab.rect.center().y + 14.0,
                    Stroke::new(2.0, palette.link),
                );
            }
        }
    }

    fn tools(&mut self, ui: &mut Ui, shared: &mut Shared) {
        match self.chosen {
            Panel::Matrices => self.matrices.tools(ui, shared),
            Panel::Derivation => self.derivation.tools(ui, shared),
            Panel::Settings => {}
        }
    }

    fn body(&mut self, ui: &mut Ui, shared: &mut Shared, scrolls: bool) {
        match self.chosen {
            Panel::Matrices => {
                // With the pointer elsewhere, the step's first slider shows what it changes.
                let first = shared.session.step().controls.first().copied();
                let lit: Option<Control> = shared.hovered.or(first);
                self.matrices.show(ui, shared, lit);
            }
            Panel::Derivation => self.derivation.show(ui, shared, scrolls),
            Panel::Settings => controls::of_everything(ui, shared),
        }
    }
}

fn row(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) {
    let size = vec2(ui.available_width(), height);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_height(height);
        contents(ui);
    });
}
