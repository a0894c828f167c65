//! What stands under an exercise's text: the way to answer, the reply, the hints and the solution.

use egui::{Align, Button, RichText, Ui, vec2};

use super::{difference, given, widgets};
use crate::explain::judge::Verdict;
use crate::lesson::{Block, Exercise, Task};
use crate::message;
use crate::scene::Hue;
use crate::session::{Action, Inspector};
use crate::text::prose::Prose;
use crate::text::{Palette, fonts};

pub(super) fn show(ui: &mut Ui, inspector: &mut Inspector, prose: &mut Prose, exercise: &Exercise) {
    let hints_before = inspector.session.selection.hints_shown;
    let asked = match exercise.task {
        Task::Predict => choices(ui, inspector, exercise),
        _ => buttons(ui, inspector, exercise),
    };
    // A choice is judged as soon as it is made, or found again.
    if asked || (inspector.session.chosen().is_some() && inspector.session.judgement().is_none()) {
        inspector.check();
    }
    let reply = ui.scope(|ui| reply(ui, inspector, prose, exercise));
    if asked {
        reply.response.scroll_to_me(None); // its start, if it does not all fit
    }
    let is_right = reply.inner;
    let hints_shown = inspector.session.selection.hints_shown;
    if !is_right {
        for (n, hint) in exercise.hints.iter().enumerate().take(hints_shown) {
            section(ui, prose, message!("hint-number", number = n + 1), Hue::Blue, hint);
        }
        if hints_shown > exercise.hints.len() {
            section(ui, prose, message!("solution"), Hue::Blue, &exercise.explanation);
            if ui.button(message!("apply-solution")).clicked() {
                inspector.session.apply(Action::ApplySolution);
            }
        }
    }
    if hints_shown > hints_before {
        ui.scroll_to_cursor(Some(Align::BOTTOM));
    }
}

/// Says whether one was clicked.
fn choices(ui: &mut Ui, inspector: &mut Inspector, exercise: &Exercise) -> bool {
    let mut clicked = false;
    for (position, answer) in exercise.answers.iter().enumerate() {
        let button = Button::new(&answer.reply.title)
            .wrap()
            .selected(inspector.session.chosen() == Some(position));
        if ui.add(button.min_size(vec2(ui.available_width(), 32.0))).clicked() {
            inspector.session.apply(Action::Choose(position));
            clicked = true;
        }
        ui.add_space(2.0);
    }
    clicked
}

/// Says whether Check was clicked.
fn buttons(ui: &mut Ui, inspector: &mut Inspector, exercise: &Exercise) -> bool {
    let session = &mut *inspector.session;
    if session.settings().has_given() {
        given::cells(ui, session);
        ui.add_space(8.0);
    }
    let row = ui.horizontal_wrapped(|ui| {
        let size = vec2(84.0, ui.spacing().interact_size.y.max(32.0));
        let check =
            widgets::primary_button(message!("check-answer"), Palette::of(ui)).min_size(size);
        let asked = ui.add_enabled(!session.is_waiting(), check).clicked();
        let (shown, hints) = (session.selection.hints_shown, exercise.hints.len());
        let next = message!(if shown < hints { "hint" } else { "show-solution" });
        if shown <= hints && ui.add(Button::new(next).min_size(size)).clicked() {
            session.selection.hints_shown += 1;
        }
        if session.has_left_a_right_answer()
            && ui.add(Button::new(message!("restore-solved")).min_size(size)).clicked()
        {
            session.apply(Action::RestoreSolved);
        }
        asked
    });
    row.inner
}

/// Says whether the answer was judged right.
fn reply(ui: &mut Ui, inspector: &mut Inspector, prose: &mut Prose, exercise: &Exercise) -> bool {
    let Some(judgement) = inspector.session.judgement() else { return false };
    let reply_to = |position: usize| &exercise.answers[position].reply.blocks[..];
    match &judgement.verdict {
        Verdict::Right => {
            let blocks =
                [inspector.session.chosen().map_or(&[][..], reply_to), &exercise.explanation]
                    .concat();
            section(ui, prose, message!("judged-right"), Hue::Green, &blocks)
        }
        Verdict::Foreseen(position) => {
            section(ui, prose, message!("judged-wrong"), Hue::Amber, reply_to(*position))
        }
        Verdict::Wrong(sentences) => {
            section(ui, prose, message!("judged-wrong"), Hue::Amber, &[]);
            ui.label(RichText::new(sentences.join(" ")).size(prose.size));
        }
    }
    if let Some(difference) = &judgement.difference {
        ui.scope(|ui| difference::show(ui, difference));
    }
    judgement.verdict == Verdict::Right
}

fn section(ui: &mut Ui, prose: &mut Prose, title: String, hue: Hue, blocks: &[Block]) {
    ui.add_space(8.0);
    ui.label(RichText::new(title).font(fonts::bold(14.0)).color(Palette::of(ui).hue(hue)));
    prose.blocks(ui, blocks);
}
