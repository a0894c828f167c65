//! The panels, one a file. [`Workspace`] arranges them and keeps what they remember.

mod bytes;
mod calls;
mod controls;
mod depth_plot;
mod derivation;
mod difference;
mod embed;
mod exercise;
mod export_menu;
mod fields;
mod focus;
mod given;
pub mod input_order;
mod keys;
mod layout;
mod lecture;
mod lesson_list;
mod matrices;
mod matrix;
mod panels;
mod picture;
mod pixel;
mod sandbox;
mod shaders;
mod shelf;
mod state;
mod step_text;
pub mod style;
mod top_bar;
mod vertex;
mod why;
mod widgets;
mod zoom;

use egui::{Frame, Margin, OpenUrl, Rect, ScrollArea, Ui, UiBuilder};

use crate::gpu::Screen;
use crate::lesson::{self, Course};
use crate::scene::Control;
use crate::session::{Action, Inspector, Session, Spot};
use crate::text::{Palette, Typesetter};
use keys::Keys;
use layout::{Body, Layout};
use panels::Panels;
use picture::Viewport;

/// In points: the least room worth leaving for the text and the panels.
const LEAST_TO_SCROLL: f32 = 260.0;

/// How much is shown around a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Chrome {
    #[default]
    Course,
    /// Full screen, for a hall.
    Lecture,
    /// One step alone, inside someone else's page.
    Embedded,
    /// The picture alone, for the book.
    Figure,
}

impl Chrome {
    fn can_leave_the_step(self) -> bool {
        matches!(self, Chrome::Course | Chrome::Lecture)
    }
}

/// What only the desktop or the browser can do.
pub enum Request {
    Open,
    FullScreen(bool),
    Save { name: String, bytes: Vec<u8> },
}

#[derive(Default)]
pub struct Workspace {
    pub chrome: Chrome,
    /// The height that an embedded step needs, since nothing in it scrolls.
    pub height: f32,
    pub request: Option<Request>,
    /// What is wrong with the course's files, while its last good version is shown.
    pub faults: Option<String>,
    /// The place that the panels were set up for.
    spot: Option<Spot>,
    typesetter: Typesetter,
    keys: Keys,
    viewport: Viewport,
    panels: Panels,
    /// How far the learner has dragged the bottom of the picture up.
    lift: f32,
    list_unfolded: bool,
    shelf_shown: bool,
    /// How many notices have been on screen here. They do not follow the learner to another step.
    notices_shown: usize,
}

/// What the parts of the window around the panels work with. A panel is given only what it needs.
struct Shared<'a> {
    session: &'a mut Session,
    screen: &'a mut dyn Screen,
    typesetter: &'a mut Typesetter,
    request: &'a mut Option<Request>,
    chrome: Chrome,
    /// In seconds.
    now: f64,
    /// The control under the pointer.
    hovered: Option<Control>,
    /// Whether a key that is down is meant for the app, and not for a field.
    keys_are_ours: bool,
}

impl Workspace {
    /// Takes up the course in another language, or as its author has just saved it.
    pub fn replace_course(&mut self, session: &mut Session, course: Course) {
        let wordless = |session: &Session| {
            let step = session.step()?.clone();
            let shape = step
                .exercise
                .map(|exercise| (exercise.task, exercise.solution, exercise.answers.len()));
            Some((
                step.id, step.setup, step.panel, step.open, step.line, step.call, step.slot,
                step.probe, shape,
            ))
        };
        let before = wordless(session);
        session.replace_course(course);
        self.spot = (before == wordless(session)).then(|| session.spot());
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session, screen: &mut dyn Screen) {
        self.typesetter.begin_pass(ui.painter());
        let mut shared = Shared {
            session,
            screen,
            typesetter: &mut self.typesetter,
            request: &mut self.request,
            chrome: self.chrome,
            now: ui.input(|input| input.time),
            hovered: None,
            keys_are_ours: false,
        };
        self.keys.handle(ui, &mut shared, &mut self.panels, self.shelf_shown);
        let (window, row) = (ui.max_rect(), style::fit_to_pointer(ui));
        let rows = shared.session.step().map_or(0, |step| controls::rows(&step.controls));
        let chrome = shared.chrome;
        let layout = match chrome {
            Chrome::Lecture => Layout::of_lecture(window, self.lift),
            _ => Layout::of(window, row, rows, self.lift),
        };
        let picture = match chrome {
            Chrome::Course | Chrome::Lecture => layout.picture,
            Chrome::Embedded => embed::picture(window),
            Chrome::Figure => window,
        };
        let look = |shared: &Shared| {
            (shared.session.spot(), shared.session.settings().clone(), shared.session.selection)
        };
        let before = look(&shared);
        let margin = Margin { left: 16, right: 8, ..Margin::ZERO };
        if chrome == Chrome::Lecture {
            layout.paint_rules(ui);
            region(ui, "top", layout.top_bar, margin, |ui| {
                lecture::title_bar(ui, &mut shared, &mut self.panels)
            });
        } else if chrome == Chrome::Course {
            layout.paint_rules(ui);
            region(ui, "top", layout.top_bar, margin, |ui| {
                let fold = layout.list.is_none().then_some(&mut self.list_unfolded);
                top_bar::show(ui, &mut shared, &self.panels, fold, &mut self.keys.list_shown);
            });
            match layout.list {
                Some(rect) => region(ui, "list", rect, Margin::ZERO, |ui| {
                    _ = lesson_list::show(ui, shared.session, &mut self.shelf_shown)
                }),
                None => lesson_list::show_folded(
                    ui,
                    shared.session,
                    layout.top_bar,
                    &mut self.list_unfolded,
                    &mut self.shelf_shown,
                ),
            }
        }
        let arrangement = picture::Arrangement::of(picture, shared.session);
        if self.spot.replace(shared.session.spot()) != self.spot {
            shared.session.select_as_the_step_asks();
            shared.session.dismiss_notices(self.notices_shown);
            self.keys.enter(ui);
            self.panels.enter(shared.session);
            self.viewport.enter();
            if chrome == Chrome::Lecture {
                self.panels.derivation.reveal(*lecture::lines(shared.session).start());
            }
        }

        self.viewport.steer(ui, &arrangement, &mut shared);
        // The controls come before the picture, so that a drag moves it in the same frame.
        match chrome {
            Chrome::Course | Chrome::Lecture => {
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
        top_bar::notices(ui, shared.session, layout.top_bar, &mut self.shelf_shown);
        if self.spot == Some(shared.session.spot()) {
            self.notices_shown = shared.session.notices.len();
        }
        self.faults.iter().for_each(|faults| top_bar::faults(ui, faults, picture));
        shelf::show(ui, shared.session, &mut self.shelf_shown);
        self.keys.finish(ui, self.shelf_shown);

        zoom::apply(ui, shared.session, shared.chrome == Chrome::Lecture);
        self.chrome = shared.chrome;
        if let Some(seconds) = shared.inspector().wait_for_diagnosis() {
            ui.request_repaint_after_secs(seconds.max(0.0) as f32);
        }
        if chrome != self.chrome || before != look(&shared) || !shared.inspector().is_up_to_date() {
            ui.request_repaint(); // some panel has already drawn the old values
        }
    }
}

impl Shared<'_> {
    fn inspector(&mut self) -> Inspector<'_> {
        Inspector { session: self.session, device: self.screen, now: self.now }
    }

    fn present(&mut self, on: bool) {
        self.chrome = if on { Chrome::Lecture } else { Chrome::Course };
        *self.request = Some(Request::FullScreen(on));
    }

    /// Does what a click in the text asks for. It was checked when the lesson was read.
    fn act(&mut self, ui: &Ui, action: Option<lesson::Action>) {
        match action {
            Some(lesson::Action::Set(query)) => self.session.apply(Action::Set(query)),
            Some(lesson::Action::Go(link)) => self.session.apply(Action::Follow(link)),
            Some(lesson::Action::Visit(address)) => ui.open_url(OpenUrl::new_tab(address)),
            None => {}
        }
    }
}

fn around_picture(ui: &mut Ui, shared: &mut Shared, panels: &mut Panels, layout: &Layout) {
    let spot = shared.session.spot();
    match layout.body {
        Body::Columns { controls, text, panels: panels_rect } => {
            region(ui, "controls", controls, Margin::symmetric(16, 10), |ui| {
                focus::scrolled(
                    ui,
                    ScrollArea::vertical().min_scrolled_height(style::LEAST_SCROLLED),
                    |ui| controls::of_step(ui, shared),
                );
            });
            if shared.session.step().is_none() {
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
        Body::Lecture { beside, panels: below } => {
            region(ui, "beside", beside, Margin::symmetric(12, 10), |ui| {
                lecture::beside_the_picture(ui, shared, panels)
            });
            return region(ui, "panels", below, Margin::symmetric(10, 0), |ui| {
                panels.show(ui, shared, true)
            });
        }
        Body::Stacked(rect) => {
            // A few controls stay put, so that they are at hand wherever the rest is scrolled to.
            let count = shared.session.step().map_or(0, |step| step.controls.len());
            let height = count as f32 * ui.spacing().interact_size.y.max(28.0) + 20.0;
            let is_pinned = count > 0 && rect.height() - height >= LEAST_TO_SCROLL;
            let (pinned, rest) =
                rect.split_top_bottom_at_y(rect.top() + if is_pinned { height } else { 0.0 });
            if is_pinned {
                region(
                    ui,
                    "controls",
                    pinned,
                    Margin { left: 16, right: 16, top: 14, bottom: 0 },
                    |ui| controls::of_step(ui, shared),
                );
                ui.painter().hline(rest.x_range(), rest.top(), (1.0, Palette::of(ui).rule));
            }
            region(ui, "body", rest, Margin::ZERO, |ui| {
                scrolling(ui, spot, 16, |ui| stacked(ui, shared, panels, count > 0 && !is_pinned))
            })
        }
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
        panels.calls.show(ui, &mut shared.inspector(), ui.available_height());
    });
    region(ui, "panels", below, Margin::symmetric(12, 0), |ui| panels.show(ui, shared, true));
}

/// Everything under the picture, in one column.
fn stacked(ui: &mut Ui, shared: &mut Shared, panels: &mut Panels, with_controls: bool) {
    if shared.session.step().is_none() {
        ui.scope(|ui| sandbox::show(ui, shared));
    } else {
        if with_controls {
            ui.scope(|ui| controls::of_step(ui, shared));
            ui.separator();
        }
        ui.scope(|ui| step_text::show(ui, shared));
    }
    ui.add_space(8.0);
    ui.separator();
    ui.scope(|ui| panels.show(ui, shared, false));
}

/// Whether no drag or key press is going on. During one, saving would happen in every frame.
pub fn is_at_rest(ui: &Ui) -> bool {
    // Only the keys that move things count. One such as `?` can come up as `/`, and so stay down.
    use egui::Key::*;
    let movers = [W, A, S, D, ArrowUp, ArrowDown, ArrowLeft, ArrowRight];
    ui.input(|input| {
        !input.pointer.any_down() && !movers.into_iter().any(|key| input.key_down(key))
    })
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
    focus::scrolled(ui, ScrollArea::vertical().id_salt(spot).auto_shrink(false), |ui| {
        Frame::new().inner_margin(Margin::symmetric(margin, 14)).show(ui, contents);
    });
}
