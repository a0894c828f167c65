//! The panels, one a file. [`Workspace`] arranges them and keeps what they remember.

mod bytes;
mod calls;
mod controls;
mod depth_plot;
mod derivation;
mod embed;
mod exercise;
mod export_menu;
mod given;
mod inspector;
mod keys;
mod layout;
mod lesson_list;
mod matrices;
mod matrix;
mod panels;
mod picture;
mod pixel;
mod sandbox;
mod shaders;
mod state;
mod step_text;
pub mod style;
mod top_bar;
mod vertex;
mod why;
mod widgets;

use egui::{Frame, Margin, Rect, ScrollArea, Ui, UiBuilder};

use crate::gpu::Screen;
use crate::lesson::Panel;
use crate::scene::Control;
use crate::session::{Session, Spot};
use crate::text::Typesetter;
use inspector::Inspector;
use layout::{Body, Layout};
use panels::Panels;
use picture::Viewport;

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

/// What only the desktop or the browser can do.
pub enum Request {
    Open,
    Save { name: String, bytes: Vec<u8> },
}

#[derive(Default)]
pub struct Workspace {
    pub chrome: Chrome,
    /// The height that an embedded step needs, since nothing in it scrolls.
    pub height: f32,
    pub request: Option<Request>,
    /// The place that the panels were set up for.
    spot: Option<Spot>,
    typesetter: Typesetter,
    inspector: Inspector,
    viewport: Viewport,
    panels: Panels,
    /// How far the learner has dragged the bottom of the picture up.
    lift: f32,
    list_unfolded: bool,
    keys_shown: bool,
}

/// What every panel of one frame works with.
struct Shared<'a> {
    session: &'a mut Session,
    screen: &'a mut dyn Screen,
    typesetter: &'a mut Typesetter,
    inspector: &'a mut Inspector,
    request: &'a mut Option<Request>,
    chrome: Chrome,
    /// In seconds.
    now: f64,
    /// The control under the pointer.
    hovered: Option<Control>,
}

impl Workspace {
    pub fn choose(&mut self, panel: Panel) {
        self.inspector.panel = panel;
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session, screen: &mut dyn Screen) {
        self.typesetter.begin_pass();
        keys::handle(ui, session, &mut self.keys_shown, self.chrome == Chrome::Course);
        let (window, row) = (ui.max_rect(), style::fit_to_pointer(ui));
        let rows = session.step().map_or(0, |step| controls::rows(&step.controls));
        let layout = Layout::of(window, row, rows, self.lift);
        let picture = match self.chrome {
            Chrome::Course => layout.picture,
            Chrome::Embedded => embed::picture(window),
            Chrome::Figure => window,
        };
        let mut shared = Shared {
            session,
            screen,
            typesetter: &mut self.typesetter,
            inspector: &mut self.inspector,
            request: &mut self.request,
            chrome: self.chrome,
            now: ui.input(|input| input.time),
            hovered: None,
        };
        let look = |shared: &Shared| {
            (
                shared.session.spot(),
                shared.session.settings.clone(),
                shared.inspector.focus(shared.session),
            )
        };
        let before = look(&shared);
        if self.chrome == Chrome::Course {
            layout.paint_rules(ui);
            region(
                ui,
                "top",
                layout.top_bar,
                Margin { left: 16, right: 8, ..Margin::ZERO },
                |ui| {
                    let fold = layout.list.is_none().then_some(&mut self.list_unfolded);
                    top_bar::show(ui, &mut shared, fold, &mut self.keys_shown);
                },
            );
            match layout.list {
                Some(rect) => region(ui, "list", rect, Margin::ZERO, |ui| {
                    _ = lesson_list::show(ui, shared.session)
                }),
                None => lesson_list::show_folded(
                    ui,
                    shared.session,
                    layout.top_bar,
                    &mut self.list_unfolded,
                ),
            }
        }
        let arrangement = picture::Arrangement::of(picture, shared.session);
        if self.spot.replace(shared.session.spot()) != self.spot {
            shared.enter();
            self.panels.enter(shared.session);
            self.viewport.enter();
        }

        self.viewport.steer(ui, &arrangement, &mut shared);
        // The controls come before the picture, so that a drag moves it in the same frame.
        match self.chrome {
            Chrome::Course => {
                around_picture(ui, &mut shared, &mut self.panels, &layout);
                self.lift = layout.drag_divider(ui, self.lift);
            }
            Chrome::Embedded => {
                self.height = embed::around_picture(ui, &mut shared, &mut self.panels)
            }
            Chrome::Figure => {}
        }
        region(ui, "picture", picture, Margin::ZERO, |ui| {
            self.viewport.show(ui, &arrangement, &mut shared)
        });
        top_bar::notices(ui, shared.session, layout.top_bar);
        keys::list(ui, &mut self.keys_shown);

        if before != look(&shared) || !shared.is_up_to_date() {
            ui.request_repaint(); // some panel has already drawn the old values
        }
    }
}

fn around_picture(ui: &mut Ui, shared: &mut Shared, panels: &mut Panels, layout: &Layout) {
    let spot = shared.session.spot();
    match layout.body {
        Body::Columns { controls, text, panels: panels_rect } => {
            region(ui, "controls", controls, Margin::symmetric(16, 10), |ui| {
                ScrollArea::vertical()
                    .min_scrolled_height(0.0)
                    .show(ui, |ui| controls::of_step(ui, shared));
            });
            if shared.session.is_in_sandbox() {
                return beside_and_below(
                    ui,
                    shared,
                    panels,
                    text.union(layout.buttons),
                    panels_rect,
                );
            }
            region(ui, "text", text, Margin::ZERO, |ui| {
                scrolling(ui, spot, 22, |ui| step_text::show(ui, shared))
            });
            region(ui, "panels", panels_rect, Margin::symmetric(12, 0), |ui| {
                panels.show(ui, shared, true)
            });
        }
        Body::Stacked(rect) => region(ui, "body", rect, Margin::ZERO, |ui| {
            scrolling(ui, spot, 16, |ui| stacked(ui, shared, panels))
        }),
    }
    region(ui, "buttons", layout.buttons, Margin::symmetric(20, 0), |ui| {
        step_text::back_and_next(ui, shared.session)
    });
}

/// In the sandbox the calls take the place of the text.
fn beside_and_below(
    ui: &mut Ui,
    shared: &mut Shared,
    panels: &mut Panels,
    column: Rect,
    below: Rect,
) {
    region(ui, "sandbox", column, Margin::symmetric(12, 12), |ui| {
        sandbox::show(ui, shared);
        ui.separator();
        panels.calls.show(ui, shared, ui.available_height());
    });
    region(ui, "panels", below, Margin::symmetric(12, 0), |ui| panels.show(ui, shared, true));
}

/// Everything under the picture, in one column.
fn stacked(ui: &mut Ui, shared: &mut Shared, panels: &mut Panels) {
    if shared.session.is_in_sandbox() {
        ui.scope(|ui| sandbox::show(ui, shared));
    } else {
        ui.scope(|ui| controls::of_step(ui, shared));
        ui.separator();
        ui.scope(|ui| step_text::show(ui, shared));
    }
    ui.add_space(8.0);
    ui.separator();
    ui.scope(|ui| panels.show(ui, shared, false));
}

/// Whether no drag or key press is going on. During one, saving would happen in every frame.
pub fn is_at_rest(ui: &Ui) -> bool {
    ui.input(|input| !input.pointer.any_down() && input.keys_down.is_empty())
}

/// A part of the window that its contents cannot spill out of.
fn region(ui: &mut Ui, name: &str, rect: Rect, margin: Margin, contents: impl FnOnce(&mut Ui)) {
    let inner = rect - margin;
    let inner = Rect::from_min_size(inner.min, inner.size().max(egui::Vec2::splat(1.0)));
    let mut child = ui
        .new_child(UiBuilder::new().id_salt(name).max_rect(inner).layout(egui::Layout::default()));
    child.shrink_clip_rect(rect);
    contents(&mut child);
}

/// Each step has its own scroll position, so a new one starts at its top.
fn scrolling(ui: &mut Ui, spot: Spot, margin: i8, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().id_salt(spot).auto_shrink(false).show(ui, |ui| {
        Frame::new().inner_margin(Margin::symmetric(margin, 14)).show(ui, contents);
    });
}
