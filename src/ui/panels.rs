//! The tabs under the controls, and the panel that the chosen one shows.

use egui::{Button, Id, RichText, ScrollArea, Stroke, Ui, UiBuilder, vec2};

use super::bytes::Bytes;
use super::calls::Calls;
use super::derivation::Derivation;
use super::matrices::Matrices;
use super::pixel::Pixel;
use super::shaders::Shaders;
use super::state::Diagram;
use super::vertex::Vertex;
use super::why::Why;
use super::{Chrome, Shared, controls, depth_plot, focus, widgets};
use crate::lesson::{Panel, word};
use crate::message;
use crate::session::{Inspector, Session};
use crate::text::Palette;

/// Of a panel that scrolls by itself, inside a column that scrolls as a whole.
const NESTED_HEIGHT: f32 = 420.0;

#[derive(Default)]
pub struct Panels {
    pub calls: Calls,
    pub matrices: Matrices,
    pub derivation: Derivation,
    vertex: Vertex,
    pixel: Pixel,
    diagram: Diagram,
    pub bytes: Bytes,
    shaders: Shaders,
    why: Why,
}

impl Panels {
    pub fn enter(&mut self, session: &Session) {
        *self = Panels::default();
        if let Some(step) = session.step() {
            self.matrices.opened = step.open.clone();
            self.derivation.reveal(step.line);
            self.bytes.slot = step.slot;
            self.diagram.queried = step.slot.filter(|_| step.panel == Panel::State);
        }
    }

    /// `scrolls` is false inside a column that scrolls as a whole.
    pub(super) fn show(&mut self, ui: &mut Ui, shared: &mut Shared, scrolls: bool) {
        ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
        let offered: Vec<Panel> = Panel::ALL
            .into_iter()
            .filter(|panel| is_offered(*panel, shared.session, scrolls))
            .collect();
        // In the sandbox the calls have a column of their own, so asking for them changes no tab.
        let id = ui.scope_id();
        if !offered.contains(&shared.session.selection.panel) {
            shared.session.selection.panel = ui
                .data(|data| data.get_temp(id))
                .filter(|last| offered.contains(last))
                .unwrap_or(Panel::Bytes);
        }
        ui.add_space(3.0);
        ui.horizontal_wrapped(|ui| tabs(ui, &offered, &mut shared.session.selection.panel));
        ui.add_space(4.0);
        let panel = shared.session.selection.panel;
        ui.data_mut(|data| data.insert_temp(id, panel));

        // Each step's panels and fields are its own. They keep the focus when the layout changes.
        let scope = UiBuilder::new().scope_id(Id::unique((panel as u8, shared.session.spot())));
        ui.scope_builder(scope, |ui| self.panel(ui, panel, shared, scrolls));
    }

    fn panel(&mut self, ui: &mut Ui, panel: Panel, shared: &mut Shared, scrolls: bool) {
        let height = if scrolls { ui.available_height() - 2.0 } else { NESTED_HEIGHT };
        let body = |ui: &mut Ui, contents: &mut dyn FnMut(&mut Ui)| match scrolls {
            true => focus::scrolled(ui, ScrollArea::vertical().auto_shrink(false), contents),
            false => contents(ui),
        };
        let (typesetter, chrome) = (&mut *shared.typesetter, shared.chrome);
        let inspector =
            &mut Inspector { session: shared.session, device: shared.screen, now: shared.now };
        match panel {
            Panel::Calls => self.calls.show(ui, inspector, height),
            Panel::Shaders => self.shaders.show(ui, inspector, height),
            _ if inspector.session.is_waiting() => _ = ui.weak(message!("waiting-panel")),
            Panel::Vertex => body(ui, &mut |ui| self.vertex.show(ui, inspector, typesetter)),
            Panel::Pixel => body(ui, &mut |ui| self.pixel.show(ui, inspector)),
            Panel::Depth => depth_plot::show(ui, inspector, if scrolls { height } else { 220.0 }),
            Panel::State => self.diagram.show(ui, inspector, scrolls),
            Panel::Bytes => self.bytes.show(ui, inspector, typesetter, height),
            Panel::Why => {
                body(ui, &mut |ui| self.why.show(ui, inspector, chrome == Chrome::Course))
            }
            Panel::Matrices => {
                widgets::tool_row(ui, |ui| self.matrices.tools(ui, shared));
                body(ui, &mut |ui| self.matrices.show(ui, shared));
            }
            Panel::Derivation => {
                // In a lecture the clicker reveals the lines.
                if chrome != Chrome::Lecture {
                    widgets::tool_row(ui, |ui| self.derivation.tools(ui, shared));
                }
                body(ui, &mut |ui| self.derivation.show(ui, shared, scrolls));
            }
            Panel::Settings => body(ui, &mut |ui| controls::of_everything(ui, shared)),
        }
    }
}

fn is_offered(panel: Panel, session: &Session, has_columns: bool) -> bool {
    match (panel, session.lesson()) {
        (Panel::Derivation, lesson) => {
            session.subject().has_scene()
                && lesson.is_some_and(|lesson| !lesson.derivation.is_empty())
        }
        // The plot is of the sliders' own projection.
        (Panel::Depth, _) => session.subject().has_scene() && !session.settings().has_given(),
        (Panel::Settings, _) => session.subject().has_scene(),
        (Panel::Calls, None) => !has_columns,
        _ => true,
    }
}

fn tabs(ui: &mut Ui, offered: &[Panel], chosen: &mut Panel) {
    let palette = Palette::of(ui);
    ui.spacing_mut().button_padding.x = 6.0;
    for panel in offered {
        let color = if chosen == panel { palette.strong } else { palette.dim };
        let title =
            RichText::new(message!(format!("panel-{}", word(panel)))).size(13.0).color(color);
        let tab = ui.add(Button::new(title).frame_when_inactive(false));
        if tab.clicked() {
            *chosen = *panel;
        }
        if chosen == panel {
            ui.painter().hline(
                tab.rect.x_range().shrink(6.0),
                tab.rect.center().y + 12.0,
                Stroke::new(2.0, palette.link),
            );
        }
    }
}
