//! The Calls panel: the list of calls, to step through and to edit.

mod add;
mod arguments;
pub mod stepper;
mod typed_list;

use egui::{
    Align2, Button, Margin, Rect, RichText, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui,
    WidgetInfo, pos2, vec2,
};

use super::{focus, region, widgets};
use crate::explain::run::Run;
use crate::export::code::Language;
use crate::gl::Edit;
use crate::message;
use crate::scene::Hue;
use crate::session::Action;
use crate::session::Inspector;
use crate::text::{Palette, fonts};

#[derive(Default)]
pub struct Calls {
    /// The call that the list was last scrolled to.
    scrolled_to: Option<usize>,
    filter: String,
}

impl Calls {
    pub(super) fn show(&mut self, ui: &mut Ui, inspector: &mut Inspector, height: f32) {
        let bottom = ui.cursor().top() + height;
        widgets::tool_row(ui, |ui| {
            stepper::show(ui, inspector);
            ui.add_space(6.0);
            for language in [Language::JavaScript, Language::Rust] {
                if widgets::option(ui, inspector.session.code_language == language, language.name())
                    .clicked()
                {
                    inspector.session.code_language = language;
                }
            }
            ui.add_space(6.0);
            add::menu(ui, inspector, &mut self.filter);
            if ui.add_enabled(inspector.session.can_undo(), Button::new(message!("undo"))).clicked()
            {
                inspector.session.apply(Action::Undo);
            }
            if ui.add_enabled(inspector.session.can_redo(), Button::new(message!("redo"))).clicked()
            {
                inspector.session.apply(Action::Redo);
            }
        });
        ui.add_space(2.0);
        let [list, details] = widgets::split(ui, bottom - ui.cursor().top() - 2.0, 0.62, 600.0);
        region(ui, "list", list, Margin::ZERO, |ui| self.list(ui, inspector));
        ui.painter().rect_filled(details, 6.0, Palette::of(ui).stage);
        region(ui, "details", details, Margin::symmetric(10, 6), |ui| {
            focus::scrolled(ui, ScrollArea::vertical().auto_shrink(false), |ui| {
                arguments::show(ui, inspector)
            });
        });
    }

    fn list(&mut self, ui: &mut Ui, inspector: &mut Inspector) {
        let run = inspector.run();
        let height = if ui.spacing().interact_size.y > 30.0 { 32.0 } else { 19.0 };
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut area = ScrollArea::vertical().auto_shrink(false).id_salt(inspector.session.spot());
        // The first thing to see is the end of the list, where the drawing is.
        let wanted = inspector.session.selection.call.or(run
            .sketch
            .calls
            .len()
            .checked_sub(1)
            .filter(|_| self.scrolled_to.is_none()));
        if let Some(call) = wanted.filter(|_| wanted != self.scrolled_to) {
            let most = (run.sketch.calls.len() as f32 * height - ui.available_height()).max(0.0);
            area = area.vertical_scroll_offset(
                ((call as f32 + 0.5) * height - ui.available_height() / 2.0).clamp(0.0, most),
            );
            self.scrolled_to = wanted;
        }
        area.show_rows(ui, height, run.sketch.calls.len(), |ui, visible| {
            for position in visible {
                if row(ui, inspector, &run, position, height) {
                    stepper::select(inspector, &run, position);
                    self.scrolled_to = Some(position);
                }
            }
        });
    }
}

/// Says whether it was clicked.
fn row(ui: &mut Ui, inspector: &mut Inspector, run: &Run, position: usize, height: f32) -> bool {
    let (palette, tagged) = (Palette::of(ui), &run.sketch.calls[position]);
    let code = inspector.session.code_language.brief(&tagged.call);
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let (tick_area, text_area) = rect.split_left_right_at_x(rect.left() + height.max(22.0));
    let id = ui.scope_id().with(position);
    let (tick, response) = (
        ui.interact(tick_area, id.with("on"), Sense::click()),
        ui.interact(text_area, id, Sense::click()),
    );
    let selected = inspector.session.selection.call == Some(position);
    tick.widget_info(|| {
        WidgetInfo::selected(Role::CheckBox, true, tagged.on, message!("call-is-on", position))
    });
    response.widget_info(|| {
        WidgetInfo::selected(Role::Button, true, selected, format!("{position} {code}"))
    });
    if tick.clicked() {
        inspector.session.apply(Action::Edit(vec![Edit::Switch(position, !tagged.on)]));
    }

    let painter = ui.painter();
    if selected || response.hovered() || response.has_focus() {
        painter.rect_filled(rect, 4.0, if selected { palette.selected } else { palette.card });
    }
    let square = Rect::from_center_size(tick_area.center(), vec2(11.0, 11.0));
    let edge = if tick.hovered() || tick.has_focus() { palette.link } else { palette.faint };
    painter.rect_stroke(square, 2.0, Stroke::new(1.0, edge), StrokeKind::Inside);
    if tagged.on {
        painter.rect_filled(square.shrink(3.0), 1.0, edge);
    }
    let violation = run.trace.rejection(position);
    let is_to_come = inspector.session.selection.stop().is_some_and(|stop| position > stop.call);
    let color = match violation {
        _ if !tagged.on || is_to_come => palette.faint,
        Some(_) => palette.hue(Hue::Red),
        None if tagged.call.is_draw() => palette.hue(Hue::Green),
        None => palette.ink(),
    };
    let digits = run.sketch.calls.len().ilog10() as f32 + 1.0;
    let start = text_area.left() + digits * 6.6 + 8.0;
    painter.text(
        pos2(start - 7.0, rect.center().y),
        Align2::RIGHT_CENTER,
        position,
        fonts::code(11.0),
        palette.faint,
    );
    let mut text = RichText::new(if violation.is_some() { format!("× {code}") } else { code })
        .font(fonts::code(11.5))
        .color(color);
    if !tagged.on {
        text = text.strikethrough();
    }
    let galley = egui::WidgetText::from(text).into_galley(
        ui,
        Some(egui::TextWrapMode::Truncate),
        rect.right() - start,
        egui::TextStyle::Monospace,
    );
    painter.galley(pos2(start, rect.center().y - galley.size().y / 2.0), galley, color);
    response.clicked()
}
