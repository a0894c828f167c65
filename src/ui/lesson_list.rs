//! The lessons, with the steps of the current one and a tick on those that are finished.

use std::rc::Rc;

use egui::{Button, Frame, Id, Layout, Margin, Modal, Rect, RichText, ScrollArea, Ui, vec2};

use super::widgets::small_caps;
use crate::lesson::Place;
use crate::message;
use crate::scene::Hue;
use crate::session::{Action, Session, Spot};
use crate::text::Palette;

/// Says whether a step was chosen.
pub fn show(ui: &mut Ui, session: &mut Session, shelf_shown: &mut bool) -> bool {
    let mut chosen = None;
    super::focus::scrolled(ui, ScrollArea::vertical().auto_shrink(false), |ui| {
        Frame::new().inner_margin(Margin::same(8)).show(ui, |ui| {
            ui.with_layout(Layout::top_down_justified(egui::Align::LEFT), |ui| {
                let count = super::shelf::count(session);
                *shelf_shown |=
                    count > 0 && entry(ui, &message!("shelf-entry", count), false, false);
                chosen = rows(ui, session);
            });
        });
    });
    if let Some(spot) = chosen {
        session.apply(Action::Go(spot));
    }
    chosen.is_some()
}

fn rows(ui: &mut Ui, session: &Session) -> Option<Spot> {
    let (course, here) = (Rc::clone(session.course()), session.spot());
    let mut chosen = None;
    ui.spacing_mut().item_spacing.y = 0.0;
    for (number, lesson) in course.lessons().iter().enumerate() {
        lesson.part.iter().for_each(|part| heading(ui, part));
        let current = session.place().is_some_and(|place| place.lesson == number);
        let step = |step| Spot::Step(Place { lesson: number, step });
        chosen = chosen
            .or(entry(ui, &lesson.title, current, session.is_finished(number)).then(|| step(0)));
        for (position, each) in lesson.steps.iter().enumerate().filter(|_| current) {
            let is_solved = each.exercise.is_some()
                && session.is_done(Place { lesson: number, step: position });
            let title = if is_solved {
                format!("{} ✓", each.text.title)
            } else {
                each.text.title.clone()
            };
            chosen =
                chosen.or(sub_entry(ui, &title, step(position) == here).then(|| step(position)));
        }
    }
    heading(ui, &message!("your-own"));
    chosen = chosen.or(entry(ui, &message!("sandbox"), session.step().is_none(), false)
        .then_some(Spot::Sandbox(0)));
    for (number, name, unsaved) in session.sketches().filter(|_| session.step().is_none()) {
        let name = if unsaved { message!("unsaved", name) } else { name.to_owned() };
        let clicked =
            ui.push_id(number, |ui| sub_entry(ui, &name, here == Spot::Sandbox(number))).inner;
        chosen = chosen.or(clicked.then_some(Spot::Sandbox(number)));
    }
    chosen
}

fn indented(left: i8) -> Frame {
    Frame::new().inner_margin(Margin { left, ..Margin::ZERO })
}

fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(12.0);
    indented(9).show(ui, |ui| ui.vertical(|ui| small_caps(ui, text)));
    ui.add_space(5.0);
}

fn entry(ui: &mut Ui, title: &str, current: bool, finished: bool) -> bool {
    let palette = Palette::of(ui);
    let text = RichText::new(title).color(if current { palette.strong } else { palette.ink() });
    let tick = RichText::new(if finished { "✓" } else { "" }).color(palette.hue(Hue::Green));
    let button = Button::selectable(current, text)
        .right_text(tick)
        .min_size(vec2(0.0, ui.spacing().interact_size.y + 4.0));
    ui.add(button)
        .accessible_name(if finished { message!("finished", title) } else { title.to_owned() })
        .clicked()
}

fn sub_entry(ui: &mut Ui, title: &str, current: bool) -> bool {
    let palette = Palette::of(ui);
    let button = Button::new(RichText::new(title).size(12.5).color(if current {
        palette.link
    } else {
        palette.dim
    }));
    let response =
        indented(10).show(ui, |ui| ui.add(button.frame_when_inactive(false).wrap())).inner;
    if current {
        ui.painter().circle_filled(response.rect.left_center() + vec2(1.0, 0.0), 2.0, palette.link);
    }
    response.clicked()
}

/// The list as a drawer under the top bar.
pub fn show_folded(
    ui: &Ui,
    session: &mut Session,
    bar: Rect,
    unfolded: &mut bool,
    shelf_shown: &mut bool,
) {
    if !*unfolded {
        return;
    }
    let id = Id::unique("drawer");
    let area = Modal::default_area(id).anchor(egui::Align2::LEFT_TOP, vec2(0.0, bar.bottom()));
    let size = vec2(bar.width().min(280.0), (ui.max_rect().bottom() - bar.bottom()).max(1.0));
    let row = ui.spacing().interact_size.y;
    let lesson = session.place().map(|place| place.lesson);
    let drawer = Modal::new(id).area(area).frame(Frame::new().fill(Palette::of(ui).page)).show(
        ui.ctx(),
        |ui| {
            ui.set_min_size(size);
            ui.set_max_size(size);
            ui.spacing_mut().interact_size.y = row;
            show(ui, session, shelf_shown)
        },
    );
    // Choosing a lesson shows its steps, so the drawer stays out for the choice of one.
    let chose_a_step = drawer.inner && lesson == session.place().map(|place| place.lesson);
    *unfolded = !drawer.should_close() && !chose_a_step && !*shelf_shown;
}
