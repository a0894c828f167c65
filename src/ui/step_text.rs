//! The current step's text, and the buttons that lead to the steps around it.

use std::rc::Rc;

use egui::{Align, Button, Layout, RichText, Ui, vec2};

use super::Shared;
use super::widgets::{primary_button, small_caps};
use crate::message;
use crate::scene::live::Values;
use crate::session::Session;
use crate::text::prose::Prose;
use crate::text::{Palette, fonts};

pub fn show(ui: &mut Ui, shared: &mut Shared) {
    let (session, palette) = (&mut *shared.session, Palette::of(ui));
    let course = Rc::clone(session.course());
    let step = course.step(session.place());
    let scene = session.scene(shared.size);
    let values = Values::new(&scene, session.selected);
    let mut prose =
        Prose { typesetter: shared.typesetter, values: &values, size: 15.0, clicked: None };

    ui.add_space(6.0);
    let (number, steps) = (session.place().step + 1, session.lesson().steps.len());
    small_caps(ui, &message!("step-count", number, steps));
    ui.add_space(4.0);
    ui.label(RichText::new(&step.text.title).heading().color(palette.strong));
    ui.add_space(6.0);
    prose.blocks(ui, &step.text.blocks);
    if let Some(answer) = &step.answer {
        if shared.answer_shown {
            let title = ui
                .label(RichText::new(&answer.title).font(fonts::bold(15.0)).color(palette.strong));
            prose.blocks(ui, &answer.blocks);
            if ui.data_mut(|data| data.remove_temp::<bool>(ui.scope_id())).is_some() {
                title.scroll_to_me(Some(Align::TOP));
            }
        } else if ui.add(Button::new(&answer.title).min_size(vec2(0.0, 32.0))).clicked() {
            shared.answer_shown = true;
            ui.data_mut(|data| data.insert_temp(ui.scope_id(), true));
        }
    }
    if let Some(query) = prose.clicked {
        session.settings.apply_query(&query); // it was checked when the lesson was read
    }
}

pub fn back_and_next(ui: &mut Ui, session: &mut Session) {
    let (course, place) = (Rc::clone(session.course()), session.place());
    let size = vec2(84.0, ui.spacing().interact_size.y.max(34.0));
    ui.spacing_mut().button_padding.x = 16.0;
    ui.horizontal_centered(|ui| {
        let back = Button::new(message!("back")).min_size(size);
        if ui.add_enabled(course.before(place).is_some(), back).clicked() {
            session.back();
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| match course.after(place) {
            Some(next) => {
                let text = if next.lesson == place.lesson {
                    message!("next")
                } else {
                    message!("next-lesson")
                };
                if ui.add(primary_button(text, Palette::of(ui)).min_size(size)).clicked() {
                    session.next();
                }
            }
            None => _ = ui.weak(message!("the-end")),
        });
    });
}
