//! What stands under an exercise's text: the way to answer, the reply, the hints and the solution.

use std::rc::Rc;

use egui::{Align, Button, RichText, Ui, vec2};

use super::{Shared, given, widgets};
use crate::explain::judge::{Judge, Judgement};
use crate::gl::Sketch;
use crate::lesson::{Block, Exercise, Step, Task};
use crate::message;
use crate::scene::Hue;
use crate::scene::live::Values;
use crate::text::prose::Prose;
use crate::text::{Palette, fonts};

#[derive(Default)]
pub struct Attempt {
    /// With the calls that it is of.
    judged: Option<(Rc<Sketch>, Judgement)>,
    chosen: Option<usize>,
    /// How many hints are out. One more than there are is the solution.
    revealed: usize,
}

impl Attempt {
    /// A reply that the app worded is in the language of that moment.
    pub fn forget_words(&mut self) {
        self.judged.take_if(|(_, judgement)| matches!(judgement, Judgement::Wrong(_)));
    }
}

pub(super) fn show(
    ui: &mut Ui,
    shared: &mut Shared,
    values: &Values,
    step: &Step,
    exercise: &Exercise,
) {
    let (palette, before) = (Palette::of(ui), shared.inspector.attempt.revealed);
    if exercise.task != Task::Predict && shared.session.settings.has_given() {
        given::cells(ui, &mut shared.session.settings.given);
        ui.add_space(8.0);
    }
    let mut asked = false;
    if exercise.task == Task::Predict {
        for (position, answer) in exercise.answers.iter().enumerate() {
            let chosen = shared.inspector.attempt.chosen == Some(position);
            let button = Button::new(&answer.reply.title).wrap().selected(chosen);
            if ui.add(button.min_size(vec2(ui.available_width(), 32.0))).clicked() {
                (shared.inspector.attempt.chosen, asked) = (Some(position), true);
                shared.session.settings = step.with(&exercise.solution);
            }
            ui.add_space(2.0);
        }
    } else {
        ui.horizontal(|ui| {
            let size = vec2(84.0, ui.spacing().interact_size.y.max(32.0));
            let check = widgets::primary_button(message!("check-answer"), palette).min_size(size);
            asked = ui.add_enabled(!shared.session.is_paused(), check).clicked();
            let next = if before < exercise.hints.len() { "hint" } else { "show-solution" };
            if before <= exercise.hints.len()
                && ui.add(Button::new(message!(next)).min_size(size)).clicked()
            {
                shared.inspector.attempt.revealed += 1;
            }
        });
    }
    if asked {
        judge(shared, step, exercise);
    }

    let (sketch, attempt) = (shared.session.sketch(), &mut shared.inspector.attempt);
    attempt.judged.take_if(|(of, _)| exercise.task != Task::Predict && !Rc::ptr_eq(of, &sketch));
    let mut prose = Prose { typesetter: shared.typesetter, values, size: 15.0, clicked: None };
    let mut section = |ui: &mut Ui, title: String, hue: Hue, blocks: &[Block]| {
        ui.add_space(8.0);
        ui.label(RichText::new(title).font(fonts::bold(14.0)).color(palette.hue(hue)));
        prose.blocks(ui, blocks);
    };
    let reply = |position: usize| &exercise.answers[position].reply.blocks[..];
    match attempt.judged.as_ref().map(|(_, judgement)| judgement) {
        Some(Judgement::Right) => {
            let blocks = [attempt.chosen.map_or(&[][..], reply), &exercise.explanation].concat();
            section(ui, message!("judged-right"), Hue::Green, &blocks)
        }
        Some(Judgement::Foreseen(position)) => {
            section(ui, message!("judged-wrong"), Hue::Amber, reply(*position))
        }
        Some(Judgement::Wrong(why)) => {
            section(ui, message!("judged-wrong"), Hue::Amber, &[]);
            ui.label(RichText::new(why).size(15.0));
        }
        None => {}
    }
    if asked {
        ui.scroll_to_cursor(None);
    }
    if !matches!(attempt.judged, Some((_, Judgement::Right))) {
        for (n, hint) in exercise.hints.iter().enumerate().take(attempt.revealed) {
            section(ui, message!("hint-number", number = n + 1), Hue::Blue, hint);
        }
        if attempt.revealed > exercise.hints.len() {
            section(ui, message!("solution"), Hue::Blue, &exercise.explanation);
            if ui.button(message!("apply-solution")).clicked() {
                shared.session.reset();
                shared.session.change_settings(step.with(&exercise.solution));
            }
        }
    }
    if attempt.revealed > before {
        ui.scroll_to_cursor(Some(Align::BOTTOM));
    }
    let clicked = prose.clicked;
    shared.act(ui, clicked);
}

fn judge(shared: &mut Shared, step: &Step, exercise: &Exercise) {
    let (session, attempt) = (&mut *shared.session, &mut shared.inspector.attempt);
    let mut judge = Judge { step, exercise, size: session.size, device: shared.screen };
    let judgement = match attempt.chosen {
        Some(position) => judge.query(&exercise.answers[position].query),
        None => {
            let sketch = session.sketch();
            judge.attempt(&session.settings.with_switches_of(&sketch), &mut |settings| {
                session.sketch_with(settings)
            })
        }
    };
    let judgement = judgement.unwrap_or_else(|error| Judgement::Wrong(error.to_string()));
    if judgement == Judgement::Right {
        session.mark_solved();
    }
    attempt.judged = Some((session.sketch(), judgement));
}
