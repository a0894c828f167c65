//! The panels, one a file. [`Workspace`] arranges them and keeps what they remember.

mod controls;
mod derivation;
mod keys;
mod layout;
mod lesson_list;
mod marks;
mod matrices;
mod matrix;
mod panels;
mod steering;
mod step_text;
pub mod style;
mod top_bar;
mod viewport;
mod widgets;

use egui::{Frame, Margin, Rect, ScrollArea, Ui, UiBuilder};

use crate::gpu::Screen;
use crate::lesson::{Panel, Place};
use crate::math::Vec2;
use crate::scene::Control;
use crate::session::Session;
use crate::text::Typesetter;
use layout::{Body, Layout};

#[derive(Default)]
pub struct Workspace {
    /// The step that `panels` and `answer_shown` belong to.
    place: Option<Place>,
    typesetter: Typesetter,
    viewport: viewport::Viewport,
    panels: panels::Panels,
    answer_shown: bool,
    list_unfolded: bool,
    keys_shown: bool,
}

/// What every panel of one frame works with.
struct Shared<'a> {
    session: &'a mut Session,
    typesetter: &'a mut Typesetter,
    /// The picture's, in logical points.
    size: Vec2,
    /// The control under the pointer.
    hovered: Option<Control>,
    answer_shown: bool,
}

impl Workspace {
    pub fn choose(&mut self, panel: Panel) {
        self.panels.chosen = panel;
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session, screen: &mut dyn Screen) {
        self.typesetter.begin_pass();
        keys::handle(ui, session, &mut self.keys_shown);
        let layout = Layout::of(ui.max_rect(), style::fit_to_pointer(ui));
        layout.paint_rules(ui);
        region(ui, "top", layout.top_bar, Margin::symmetric(16, 0), |ui| {
            let fold = layout.list.is_none().then_some(&mut self.list_unfolded);
            top_bar::show(ui, session, fold, &mut self.keys_shown);
        });
        match layout.list {
            Some(rect) => {
                region(ui, "list", rect, Margin::ZERO, |ui| _ = lesson_list::show(ui, session))
            }
            None => lesson_list::show_folded(ui, session, layout.top_bar, &mut self.list_unfolded),
        }
        if self.place.replace(session.place()) != self.place {
            self.panels.enter(session.step());
            self.answer_shown = false;
        }

        let shown = (session.place(), session.settings.clone(), session.selected);
        let size = Vec2::new(layout.picture.width().into(), layout.picture.height().into());
        let mut shared = Shared {
            session,
            typesetter: &mut self.typesetter,
            size,
            hovered: None,
            answer_shown: self.answer_shown,
        };
        self.viewport.steer(ui, layout.picture, &mut shared);
        // The controls come first, so that a drag moves everything else in the same frame.
        match layout.body {
            Body::Columns { controls, text, panels } => {
                region(ui, "controls", controls, Margin::symmetric(16, 10), |ui| {
                    ScrollArea::vertical().show(ui, |ui| controls::of_step(ui, &mut shared));
                });
                region(ui, "text", text, Margin::ZERO, |ui| {
                    scrolling(ui, shown.0, 22, |ui| step_text::show(ui, &mut shared));
                });
                region(ui, "panels", panels, Margin::symmetric(16, 0), |ui| {
                    self.panels.show(ui, &mut shared, true);
                });
            }
            Body::Stacked(rect) => region(ui, "body", rect, Margin::ZERO, |ui| {
                scrolling(ui, shown.0, 16, |ui| {
                    controls::of_step(ui, &mut shared);
                    ui.separator();
                    step_text::show(ui, &mut shared);
                    ui.separator();
                    self.panels.show(ui, &mut shared, false);
                });
            }),
        }
        region(ui, "picture", layout.picture, Margin::ZERO, |ui| {
            self.viewport.show(ui, &mut shared, screen)
        });
        self.answer_shown = shared.answer_shown;
        region(ui, "buttons", layout.buttons, Margin::symmetric(20, 0), |ui| {
            step_text::back_and_next(ui, session);
        });
        top_bar::notices(ui, session, layout.top_bar);
        keys::list(ui, &mut self.keys_shown);

        if shown != (session.place(), session.settings.clone(), session.selected) {
            ui.request_repaint(); // some panel has already drawn the old values
        }
    }
}

/// A part of the window that its contents cannot spill out of.
fn region(ui: &mut Ui, name: &str, rect: Rect, margin: Margin, contents: impl FnOnce(&mut Ui)) {
    let inner = rect - margin;
    let inner = Rect::from_min_size(inner.min, inner.size().max(egui::Vec2::splat(1.0)));
    let mut child = ui.new_child(UiBuilder::new().id_salt(name).max_rect(inner));
    child.shrink_clip_rect(rect);
    contents(&mut child);
}

/// Each step has its own scroll position, so a new one starts at its top.
fn scrolling(ui: &mut Ui, place: Place, margin: i8, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().id_salt(place).auto_shrink(false).show(ui, |ui| {
        Frame::new().inner_margin(Margin::symmetric(margin, 14)).show(ui, contents);
    });
}
