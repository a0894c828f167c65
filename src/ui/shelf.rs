//! The work that is set aside or on offer, and what can be done with it.

use egui::{Frame, Id, Modal, Popup, RichText, ScrollArea, Ui};

use super::{focus, widgets};
use crate::export::code::Language;
use crate::gl::{Call, json};
use crate::lesson::word;
use crate::message;
use crate::session::{Action, Offer, Patch, Session, SetAside, Source};
use crate::text::{Palette, fonts};

/// Copy gives them all.
const MOST_EDITS_LISTED: usize = 6;

pub fn count(session: &Session) -> usize {
    session.offers().len() + session.shelf().len()
}

pub fn show(ui: &Ui, session: &mut Session, shown: &mut bool) {
    if !*shown {
        return;
    }
    let (room, mut action) = (ui.content_rect().size(), None);
    let modal = Modal::new(Id::unique("shelf")).frame(Frame::popup(ui.style()).inner_margin(16));
    let response = modal.show(ui.ctx(), |ui| {
        ui.set_width((room.x - 56.0).clamp(1.0, 560.0));
        ui.label(RichText::new(message!("shelf")).heading().color(Palette::of(ui).strong));
        ui.weak(message!(if count(session) == 0 { "shelf-empty" } else { "shelf-explained" }));
        let height = (room.y - 190.0).max(super::style::LEAST_SCROLLED);
        focus::scrolled(
            ui,
            ScrollArea::vertical().max_height(height).min_scrolled_height(height),
            |ui| {
                for (position, each) in session.offers().iter().enumerate() {
                    action = action
                        .take()
                        .or(card(ui, ("offer", position), &|ui| offer(ui, each, position)));
                }
                for (position, each) in session.shelf().iter().enumerate().rev() {
                    action = action.take().or(card(ui, ("aside", position), &|ui| {
                        set_aside(ui, session, each, position)
                    }));
                }
            },
        );
        ui.add_space(8.0);
        ui.button(message!("close")).clicked()
    });
    let leads_to_a_step = matches!(action, Some(Action::PutBack(_) | Action::Accept(_)));
    *shown = !response.should_close() && !response.inner && !leads_to_a_step;
    if let Some(action) = action {
        session.dismiss_notices(session.notices.len()); // they are about what is being dealt with
        session.apply(action);
    }
}

fn card(
    ui: &mut Ui,
    id: (&str, usize),
    contents: &dyn Fn(&mut Ui) -> Option<Action>,
) -> Option<Action> {
    ui.add_space(6.0);
    let frame = Frame::new().stroke((1.0, Palette::of(ui).rail)).corner_radius(6).inner_margin(10);
    let shown = ui.push_id(id, |ui| {
        frame.show(ui, |ui| {
            ui.set_min_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 5.0;
            contents(ui)
        })
    });
    shown.inner.inner
}

fn title(ui: &mut Ui, text: String) {
    ui.label(RichText::new(text).font(fonts::bold(14.0)).color(Palette::of(ui).strong));
}

fn offer(ui: &mut Ui, offer: &Offer, position: usize) -> Option<Action> {
    title(ui, message!("offer-title"));
    ui.label(match &offer.source {
        Source::EarlierRelease => message!("offer-earlier-release"),
        Source::OtherLessons => message!("offer-other-lessons"),
        Source::Location(location) => message!("offer-location", location),
        Source::File(name) => message!("offer-file-notice", name),
    });
    ui.weak(offer.work.summary());
    let mut action = None;
    ui.horizontal_wrapped(|ui| {
        if ui.add(widgets::primary_button(message!("offer-accept"), Palette::of(ui))).clicked() {
            action = Some(Action::Accept(position));
        }
        if ui.button(message!("offer-decline")).clicked() {
            action = Some(Action::Decline(position));
        }
    });
    action
}

fn set_aside(
    ui: &mut Ui,
    session: &Session,
    SetAside { step, version, reason }: &SetAside,
    position: usize,
) -> Option<Action> {
    title(ui, session.title_of(step));
    ui.label(message!(format!("aside-{}", word(reason))));
    let lines = |write: &dyn Fn(&Call) -> String| {
        let settings =
            version.query.split('&').filter(|setting| !setting.is_empty()).map(str::to_owned);
        Vec::from_iter(settings.chain(version.patches.iter().map(|patch| describe(patch, write))))
    };
    let brief = lines(&|call| {
        let own = match call {
            Call::ShaderSource { source, .. } => session.lines_of_ones_own(step, source),
            _ => Vec::new(),
        };
        if own.is_empty() { Language::JavaScript.brief(call) } else { own.join("  ") }
    });
    for line in brief.iter().take(MOST_EDITS_LISTED) {
        ui.add(egui::Label::new(RichText::new(line).font(fonts::code(11.5)).weak()).truncate());
    }
    if brief.len() > MOST_EDITS_LISTED {
        ui.weak("…");
    }
    let mut action = None;
    ui.horizontal_wrapped(|ui| {
        let put_back = match session.course().find(step) {
            Some(_) => message!("aside-put-back"),
            None => message!("aside-use-in", step = session.title_of(&session.path())),
        };
        if ui.add(widgets::primary_button(put_back, Palette::of(ui))).clicked() {
            action = Some(Action::PutBack(position));
        }
        if ui.button(message!("copy")).clicked() {
            ui.copy_text(lines(&in_full).join("\n"));
        }
        Popup::menu(&ui.button(message!("aside-discard"))).show(|ui| {
            if ui.button(message!("aside-discard-for-good")).clicked() {
                action = Some(Action::Discard(position));
            }
        });
    });
    action
}

fn describe(patch: &Patch, write: &dyn Fn(&Call) -> String) -> String {
    match patch {
        Patch::Rewrite { call, .. } | Patch::Add { call, .. } => write(call),
        Patch::Switch { id, on } => message!("patch-switched", function = id.function, on),
        Patch::Move { id, .. } => message!("patch-moved", function = id.function),
    }
}

/// A shader as it was typed, and any other call as a sketch file has it.
fn in_full(call: &Call) -> String {
    match call {
        Call::ShaderSource { source, .. } => source.to_string(),
        _ => json::write_call(call),
    }
}
