//! The words that stand where a picture would be.

use egui::{Align, Layout, Rect, RichText, Ui, UiBuilder, vec2};

use crate::message;
use crate::session::{Action, Session};
use crate::text::{Palette, fonts};
use crate::ui::widgets;

/// Stands in for the picture of calls that might be slow.
pub fn wait(ui: &mut Ui, picture: Rect, reason: String, session: &mut Session) {
    let palette = Palette::of(ui);
    ui.painter().rect_filled(picture, 0.0, palette.stage);
    let ui = &mut explain_blank(ui, picture.translate(vec2(0.0, -20.0)), "waiting", reason);
    ui.add_space(6.0);
    if ui.add(widgets::primary_button(message!("draw-anyway"), palette)).clicked() {
        session.apply(Action::DrawAnyway);
    }
    if session.has_edits() && ui.button(message!("reset")).clicked() {
        session.apply(Action::Reset);
    }
}

/// Gives the card, for anything more to go on it.
pub fn explain_blank(ui: &mut Ui, picture: Rect, title: &str, sentence: String) -> Ui {
    let palette = Palette::of(ui);
    let width = (picture.width() - 56.0).clamp(1.0, 440.0);
    let lines =
        ui.painter().layout(sentence.clone(), fonts::text(13.5), palette.dim, width).size().y;
    let card = Rect::from_center_size(picture.center(), vec2(width, lines + 24.0));
    ui.painter().rect_filled(card.expand(12.0), 8.0, palette.stage);
    let mut ui =
        ui.new_child(UiBuilder::new().max_rect(card).layout(Layout::top_down(Align::Center)));
    ui.label(RichText::new(message!(title)).font(fonts::bold(15.0)).color(palette.strong));
    ui.label(RichText::new(sentence).color(palette.dim));
    ui
}
