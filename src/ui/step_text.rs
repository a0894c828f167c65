//! The current step's text, and the buttons that lead to the steps around it.

use std::rc::Rc;

use egui::{Align, Button, Layout, RichText, Ui, vec2};

use super::Shared;
use super::widgets::{self, primary_button, small_caps};
use crate::lesson::{Block, word};
use crate::message;
use crate::session::{Action, Inspector, Session, Spot};
use crate::text::prose::Prose;
use crate::text::{Palette, fonts};

pub fn show(ui: &mut Ui, shared: &mut Shared) {
    let session = &*shared.session;
    let Some(((lesson, step), place)) = session.lesson().zip(session.step()).zip(session.place())
    else {
        return;
    };
    ui.add_space(6.0);
    let count = message!("step-count", number = place.step + 1, steps = lesson.steps.len());
    let task =
        step.exercise.as_ref().map(|exercise| message!(format!("task-{}", word(exercise.task))));
    small_caps(ui, &Vec::from_iter([count].into_iter().chain(task)).join(" · "));
    ui.add_space(4.0);
    ui.label(RichText::new(&step.text.title).heading().color(Palette::of(ui).strong));
    ui.add_space(6.0);
    body(ui, shared);
}

/// All but the heading.
pub fn body(ui: &mut Ui, shared: &mut Shared) {
    let (course, quoted) =
        (Rc::clone(shared.session.course()), shared.session.quoted_by_the_text());
    let Some((place, quoted)) = shared.session.place().zip(quoted) else { return };
    let (step, palette, values) = (course.step(place), Palette::of(ui), &quoted.values());
    let quotes = || step.text.blocks.iter().flat_map(Block::quotes);
    let caveat = match quotes().next() {
        Some(_) if quoted.differs_from_the_picture(quotes()) => {
            Some(message!("formula-not-in-use"))
        }
        Some(_) => shared.inspector().caveat(),
        None => None,
    };
    let mut prose = Prose { typesetter: shared.typesetter, values, size: 15.0, clicked: None };
    prose.blocks(ui, &step.text.blocks);
    if let Some(caveat) = caveat {
        widgets::caveat(ui, caveat);
    }
    if let Some(answer) = &step.answer {
        if shared.session.selection.answer_shown {
            let title = ui
                .label(RichText::new(&answer.title).font(fonts::bold(15.0)).color(palette.strong));
            prose.blocks(ui, &answer.blocks);
            if ui.data_mut(|data| data.remove_temp::<bool>(ui.scope_id())).is_some() {
                title.scroll_to_me(Some(Align::TOP));
            }
        } else if ui.add(Button::new(&answer.title).min_size(vec2(0.0, 32.0))).clicked() {
            shared.session.selection.answer_shown = true;
            ui.data_mut(|data| data.insert_temp(ui.scope_id(), true));
        }
    }
    if let Some(exercise) = &step.exercise {
        let mut inspector =
            Inspector { session: shared.session, device: shared.screen, now: shared.now };
        super::exercise::show(ui, &mut inspector, &mut prose, exercise);
    }
    let clicked = prose.clicked;
    shared.act(ui, clicked);
}

pub fn back_and_next(ui: &mut Ui, session: &mut Session) {
    let (course, place) = (Rc::clone(session.course()), session.place());
    let size = vec2(84.0, ui.spacing().interact_size.y.max(34.0));
    ui.spacing_mut().button_padding.x = 16.0;
    ui.horizontal_centered(|ui| {
        let back = Button::new(message!("back")).min_size(size);
        if ui.add_enabled(place.is_none_or(|place| course.before(place).is_some()), back).clicked()
        {
            session.apply(Action::Back);
        }
        let Some(place) = place else { return };
        let next = course.after(place);
        let text = match next {
            Some(next) if next.lesson == place.lesson => message!("next"),
            Some(_) => message!("next-lesson"),
            None => message!("to-the-sandbox"),
        };
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.add(primary_button(text, Palette::of(ui)).min_size(size)).clicked() {
                session.apply(Action::Go(next.map_or(Spot::Sandbox(0), Spot::Step)));
            }
        });
    });
}
