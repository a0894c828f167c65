//! The panels, one a file. [`Workspace`] arranges them and keeps what they remember.

mod controls;
mod derivation;
mod embed;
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

/// How much is shown around a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Chrome {
    #[default]
    Course,
    /// One step alone, inside someone else's page.
    Embedded,
    /// The picture alone, for the book.
    Figure,
}

#[derive(Default)]
pub struct Workspace {
    pub chrome: Chrome,
    /// The height that an embedded step needs, since nothing in it scrolls.
    pub height: f32,
    /// The step that `panels` and `answer_shown` belong to.
    place: Option<Place>,
    typesetter: Typesetter,
    stage: Stage,
    answer_shown: bool,
    list_unfolded: bool,
    keys_shown: bool,
}

/// What every panel of one frame works with.
struct Shared<'a> {
    session: &'a mut Session,
    screen: &'a mut dyn Screen,
    typesetter: &'a mut Typesetter,
    /// The picture's, in logical points.
    size: Vec2,
    /// The control under the pointer.
    hovered: Option<Control>,
    answer_shown: bool,
}

/// The picture and the panels under it.
#[derive(Default)]
struct Stage {
    viewport: viewport::Viewport,
    panels: panels::Panels,
}

impl Workspace {
    pub fn choose(&mut self, panel: Panel) {
        self.stage.panels.chosen = panel;
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session, screen: &mut dyn Screen) {
        self.typesetter.begin_pass();
        keys::handle(ui, session, &mut self.keys_shown, self.chrome == Chrome::Course);
        let window = ui.max_rect();
        let layout = Layout::of(window, style::fit_to_pointer(ui));
        let picture = match self.chrome {
            Chrome::Course => {
                self.navigation(ui, session, &layout);
                layout.picture
            }
            Chrome::Embedded => embed::picture(window),
            Chrome::Figure => window,
        };
        if self.place.replace(session.place()) != self.place {
            self.stage.panels.enter(session.step());
            self.answer_shown = false;
        }

        let shown = (session.place(), session.settings.clone(), session.selected);
        let mut shared = Shared {
            session,
            screen,
            typesetter: &mut self.typesetter,
            size: Vec2::new(picture.width().into(), picture.height().into()),
            hovered: None,
            answer_shown: self.answer_shown,
        };
        self.stage.viewport.steer(ui, picture, &mut shared);
        // The controls come before the picture, so that a drag moves it in the same frame.
        match self.chrome {
            Chrome::Course => self.stage.around_picture(ui, &mut shared, &layout),
            Chrome::Embedded => {
                self.height = embed::around_picture(ui, &mut shared, &mut self.stage.panels)
            }
            Chrome::Figure => {}
        }
        region(ui, "picture", picture, Margin::ZERO, |ui| {
            self.stage.viewport.show(ui, &mut shared)
        });
        self.answer_shown = shared.answer_shown;
        top_bar::notices(ui, session, layout.top_bar);
        keys::list(ui, &mut self.keys_shown);

        if shown != (session.place(), session.settings.clone(), session.selected) {
            ui.request_repaint(); // some panel has already drawn the old values
        }
    }

    fn navigation(&mut self, ui: &mut Ui, session: &mut Session, layout: &Layout) {
        layout.paint_rules(ui);
        region(ui, "top", layout.top_bar, Margin { left: 16, right: 8, ..Margin::ZERO }, |ui| {
            let fold = layout.list.is_none().then_some(&mut self.list_unfolded);
            top_bar::show(ui, session, fold, &mut self.keys_shown);
        });
        match layout.list {
            Some(rect) => {
                region(ui, "list", rect, Margin::ZERO, |ui| _ = lesson_list::show(ui, session))
            }
            None => lesson_list::show_folded(ui, session, layout.top_bar, &mut self.list_unfolded),
        }
    }
}

impl Stage {
    fn around_picture(&mut self, ui: &mut Ui, shared: &mut Shared, layout: &Layout) {
        let place = shared.session.place();
        match layout.body {
            Body::Columns { controls, text, panels } => {
                region(ui, "controls", controls, Margin::symmetric(16, 10), |ui| {
                    ScrollArea::vertical().show(ui, |ui| controls::of_step(ui, shared));
                });
                region(ui, "text", text, Margin::ZERO, |ui| {
                    scrolling(ui, place, 22, |ui| step_text::show(ui, shared))
                });
                region(ui, "panels", panels, Margin::symmetric(16, 0), |ui| {
                    self.panels.show(ui, shared, true)
                });
            }
            Body::Stacked(rect) => region(ui, "body", rect, Margin::ZERO, |ui| {
                scrolling(ui, place, 16, |ui| stacked(ui, shared, &mut self.panels));
            }),
        }
        region(ui, "buttons", layout.buttons, Margin::symmetric(20, 0), |ui| {
            step_text::back_and_next(ui, shared.session);
        });
    }
}

/// Everything under the picture, in one column.
fn stacked(ui: &mut Ui, shared: &mut Shared, panels: &mut panels::Panels) {
    ui.scope(|ui| controls::of_step(ui, shared));
    ui.separator();
    ui.scope(|ui| step_text::show(ui, shared));
    ui.add_space(8.0);
    ui.separator();
    ui.scope(|ui| panels.show(ui, shared, false));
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
