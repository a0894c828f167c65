//! The bar across the top, and the notices that hang from it.

use egui::{
    Align, Align2, Area, Frame, Id, Label, Layout, OpenUrl, Order, Rect, RichText, Ui, vec2,
};

use super::panels::Panels;
use super::widgets::{primary_button, quiet_button};
use super::{Shared, export_menu, zoom};
use crate::message;
use crate::session::Session;
use crate::text::{Palette, fonts};

/// `fold` is given if the lesson list has no room of its own, and says whether it is out.
pub fn show(
    ui: &mut Ui,
    shared: &mut Shared,
    panels: &Panels,
    fold: Option<&mut bool>,
    keys_shown: &mut bool,
) {
    let palette = Palette::of(ui);
    let roomy = ui.available_width() > 760.0;
    ui.horizontal_centered(|ui| {
        if roomy {
            let name =
                ui.label(RichText::new("clipspace").font(fonts::bold(16.0)).color(palette.strong));
            ui.add_space(if fold.is_some() { 8.0 } else { 182.0 - name.rect.width() });
        }
        if let Some(unfolded) = fold {
            *unfolded ^= ui.button(message!("lessons")).clicked();
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            let language = if roomy {
                format!("Aa  {}", shared.session.course().locale.name())
            } else {
                "Aa".to_owned()
            };
            egui::Popup::menu(&quiet_button(ui, language).accessible_name(message!("preferences")))
                .close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside)
                .show(|ui| preferences(ui, shared.session));
            if roomy {
                *keys_shown |= quiet_button(ui, message!("keys")).clicked();
                if quiet_button(ui, message!("present")).clicked() {
                    shared.present(true);
                }
            }
            egui::Popup::menu(&quiet_button(ui, message!("export")))
                .show(|ui| export_menu::show(ui, shared, panels));
            copy_link(ui, shared.session);
            let session = &*shared.session;
            let [lesson, step] = session.titles();
            if let Some(page) = session.page_address().filter(|_| roomy)
                && quiet_button(ui, message!("read-as-page")).clicked()
            {
                ui.open_url(OpenUrl::same_tab(page));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 5.0;
                ui.add(Label::new(RichText::new(lesson).color(palette.dim)).truncate());
                if roomy {
                    ui.colored_label(palette.dim, "›");
                    ui.add(Label::new(RichText::new(step).color(palette.strong)).truncate());
                }
            });
        });
    });
}

fn preferences(ui: &mut Ui, session: &mut Session) {
    let course = session.course().clone();
    for locale in course.locales.iter().filter(|_| course.locales != [course.locale]) {
        if ui.add(egui::Button::selectable(*locale == course.locale, locale.name())).clicked() {
            session.choose_language(*locale);
            ui.close();
        }
    }
    zoom::buttons(ui, session);
}

/// It stands over the picture until the files are mended.
pub fn faults(ui: &Ui, faults: &str, picture: Rect) {
    let red = Palette::of(ui).hue(crate::scene::Hue::Red);
    let area =
        Area::new(Id::unique("faults")).order(Order::Foreground).pivot(Align2::CENTER_BOTTOM);
    area.fixed_pos(picture.center_bottom() - vec2(0.0, 8.0)).show(ui.ctx(), |ui| {
        Frame::popup(ui.style()).stroke((1.5, red)).inner_margin(12).show(ui, |ui| {
            ui.set_width((picture.width() - 44.0).max(1.0));
            ui.label(RichText::new(message!("course-broken")).font(fonts::bold(13.5)).color(red));
            let area = egui::ScrollArea::vertical().max_height(picture.height() * 0.5);
            super::focus::scrolled(ui, area, |ui| {
                ui.add(Label::new(RichText::new(faults).monospace()).selectable(true))
            });
        });
    });
}

/// Reads "Copied" for as long as what was copied is still the link to what is on screen.
fn copy_link(ui: &mut Ui, session: &mut Session) {
    let id = Id::unique("copied link");
    let is_copied = ui
        .data(|data| data.get_temp::<String>(id))
        .is_some_and(|copied| copied == session.address());
    if quiet_button(ui, if is_copied { message!("copied") } else { message!("copy-link") })
        .clicked()
    {
        if session.step().is_none() {
            return session.notify(message!("no-link-to-a-sketch"));
        }
        if session.has_edits() {
            session.notify(message!("link-lacks-edits"));
        }
        ui.copy_text(session.address());
        ui.data_mut(|data| data.insert_temp(id, session.address()));
    }
}

pub fn notices(ui: &Ui, session: &mut Session, bar: Rect, shelf_shown: &mut bool) {
    // Undo may have taken back what they are about.
    if session.shelf_has_news && super::shelf::count(session) == 0 {
        session.dismiss_notices(session.notices.len());
    }
    if session.notices.is_empty() {
        return;
    }
    let area = Area::new(Id::unique("notices")).order(Order::Foreground);
    area.anchor(Align2::CENTER_TOP, vec2(0.0, bar.bottom() + 8.0)).show(ui.ctx(), |ui| {
        Frame::popup(ui.style()).inner_margin(14).show(ui, |ui| {
            ui.set_width((bar.width() - 60.0).clamp(1.0, 480.0));
            ui.spacing_mut().item_spacing.y = 10.0;
            let area = egui::ScrollArea::vertical().max_height(ui.content_rect().height() * 0.5);
            super::focus::scrolled(
                ui,
                area.min_scrolled_height(ui.content_rect().height() * 0.5),
                |ui| {
                    for notice in &session.notices {
                        ui.label(notice);
                    }
                },
            );
            ui.horizontal(|ui| {
                let look = primary_button(message!("shelf-look"), Palette::of(ui));
                let is_looking = session.shelf_has_news && ui.add(look).clicked();
                if ui.button(message!("dismiss")).clicked() || is_looking {
                    session.dismiss_notices(session.notices.len());
                    *shelf_shown = is_looking;
                }
            });
        });
    });
}
