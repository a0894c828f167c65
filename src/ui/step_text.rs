//! The current step's text, and the buttons that lead to the steps around it.

use std::rc::Rc;

use egui::{Align, Button, Layout, RichText, Ui, vec2};

use super::Shared;
use super::widgets::{primary_button, small_caps};
use crate::lesson::word;
use crate::message;
use crate::scene::live::Values;
use crate::session::Session;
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
    shared.with_values(|shared, values| with_values(ui, shared, values));
}

fn with_values(ui: &mut Ui, shared: &mut Shared, values: &Values) {
    let (course, Some(place)) = (Rc::clone(shared.session.course()), shared.session.place()) else {
        return;
    };
    let (step, palette) = (course.step(place), Palette::of(ui));
    let mut prose = Prose { typesetter: shared.typesetter, values, size: 15.0, clicked: None };
    prose.blocks(ui, &step.text.blocks);
    if let Some(answer) = &step.answer {
        if shared.inspector.answer_shown {
            let title = ui
                .label(RichText::new(&answer.title).font(fonts::bold(15.0)).color(palette.strong));
            prose.blocks(ui, &answer.blocks);
            if ui.data_mut(|data| data.remove_temp::<bool>(ui.scope_id())).is_some() {
                title.scroll_to_me(Some(Align::TOP));
            }
        } else if ui.add(Button::new(&answer.title).min_size(vec2(0.0, 32.0))).clicked() {
            shared.inspector.answer_shown = true;
            ui.data_mut(|data| data.insert_temp(ui.scope_id(), true));
        }
    }
    let clicked = prose.clicked;
    step.exercise
        .iter()
        .for_each(|exercise| super::exercise::show(ui, shared, values, step, exercise));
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
            session.back();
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
                if next.is_some() { session.next() } else { session.go_to_sandbox(None) }
            }
        });
    });
}
