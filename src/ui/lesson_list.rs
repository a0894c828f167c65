//! The lessons, with the steps of the current one and a tick on those that are finished.

use std::rc::Rc;

use egui::{Button, Frame, Id, Layout, Margin, Modal, Rect, RichText, ScrollArea, Ui, vec2};

use super::widgets::small_caps;
use crate::lesson::Place;
use crate::message;
use crate::scene::Hue;
use crate::session::Session;
use crate::text::Palette;

/// Says whether a step was chosen.
pub fn show(ui: &mut Ui, session: &mut Session) -> bool {
    let mut chosen = None;
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        Frame::new().inner_margin(Margin::same(8)).show(ui, |ui| {
            ui.with_layout(Layout::top_down_justified(egui::Align::LEFT), |ui| {
                chosen = rows(ui, session)
            });
        });
    });
    chosen.map(|place| session.go_to(place)).is_some()
}

fn rows(ui: &mut Ui, session: &Session) -> Option<Place> {
    let palette = Palette::of(ui);
    let (course, here) = (Rc::clone(session.course()), session.place());
    let row = ui.spacing().interact_size.y;
    let indent = |left| Frame::new().inner_margin(Margin { left, ..Margin::ZERO });
    let mut chosen = None;
    ui.spacing_mut().item_spacing.y = 0.0;
    for (number, lesson) in course.lessons().iter().enumerate() {
        if let Some(part) = &lesson.part {
            ui.add_space(14.0);
            indent(9).show(ui, |ui| small_caps(ui, part));
            ui.add_space(7.0);
        }
        let (current, finished) = (number == here.lesson, session.is_finished(number));
        let title = RichText::new(&lesson.title).color(if current {
            palette.strong
        } else {
            palette.ink()
        });
        let tick = RichText::new(if finished { "✓" } else { "" }).color(palette.hue(Hue::Green));
        let button =
            Button::selectable(current, title).right_text(tick).min_size(vec2(0.0, row + 5.0));
        let name = if finished {
            message!("finished", title = lesson.title)
        } else {
            lesson.title.clone()
        };
        if ui.add(button).accessible_name(name).clicked() {
            chosen = Some(Place { lesson: number, step: 0 });
        }
        if !current {
            continue;
        }
        for (position, step) in lesson.steps.iter().enumerate() {
            let color = if position == here.step { palette.link } else { palette.dim };
            let button = Button::new(RichText::new(&step.text.title).size(12.5).color(color));
            let response =
                indent(10).show(ui, |ui| ui.add(button.frame_when_inactive(false).wrap())).inner;
            if position == here.step {
                ui.painter().circle_filled(
                    response.rect.left_center() + vec2(1.0, 0.0),
                    2.0,
                    palette.link,
                );
            }
            if response.clicked() {
                chosen = Some(Place { lesson: number, step: position });
            }
        }
        ui.add_space(4.0);
    }
    chosen
}

/// The list as a drawer under the top bar.
pub fn show_folded(ui: &Ui, session: &mut Session, bar: Rect, unfolded: &mut bool) {
    if !*unfolded {
        return;
    }
    let id = Id::unique("drawer");
    let area = Modal::default_area(id).anchor(egui::Align2::LEFT_TOP, vec2(0.0, bar.bottom()));
    let size = vec2(bar.width().min(280.0), (ui.max_rect().bottom() - bar.bottom()).max(1.0));
    let row = ui.spacing().interact_size.y;
    let lesson = session.place().lesson;
    let drawer = Modal::new(id).area(area).frame(Frame::new().fill(Palette::of(ui).page)).show(
        ui.ctx(),
        |ui| {
            ui.set_min_size(size);
            ui.set_max_size(size);
            ui.spacing_mut().interact_size.y = row;
            show(ui, session)
        },
    );
    // Choosing a lesson shows its steps, so the drawer stays out for the choice of one.
    let chose_a_step = drawer.inner && lesson == session.place().lesson;
    *unfolded = !drawer.should_close() && !chose_a_step;
}
