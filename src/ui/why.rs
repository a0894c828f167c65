//! The Why? panel: what is wrong with the picture, and where each draw's triangles went.

use egui::{Align2, Rect, RichText, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::inspector::Kept;
use super::{Chrome, Shared, widgets};
use crate::explain::findings::{Finding, Fix};
use crate::explain::survey::{Fate, Surveyed};
use crate::export::fix::describe;
use crate::lesson::Link;
use crate::message;
use crate::scene::Hue;
use crate::text::{Palette, fonts};

const FUNNEL_WIDTH: f32 = 230.0;

#[derive(Default)]
pub struct Why {
    /// For each finding.
    fixes: Kept<(), Vec<Option<Fix>>>,
    just_fixed: bool,
}

impl Why {
    pub(super) fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        if shared.holds_back() {
            ui.add_space(8.0);
            ui.label(message!("why-held-back"));
            ui.add_space(6.0);
            shared.inspector.answer_shown |= ui.button(message!("why-tell-me")).clicked();
            return;
        }
        let (run, diagnosis) = match shared.diagnosis(ui, true) {
            Some((run, Ok(diagnosis))) => (run, diagnosis),
            Some((_, Err(cause))) => return drop(ui.label(cause)),
            None => return,
        };
        // Each fix is tried by drawing it, which is too much for every frame of a drag.
        let is_settled = (self.fixes.is_for(&run) || crate::ui::is_at_rest(ui))
            && std::rc::Rc::ptr_eq(&run, &shared.run());
        let fixes = match is_settled {
            true => self
                .fixes
                .get(&run, (), || {
                    let settings = shared.plain_settings();
                    let lesson = shared.session.step().zip(settings.as_ref());
                    diagnosis
                        .findings
                        .iter()
                        .map(|finding| diagnosis.fix(finding, &run, lesson, shared.screen))
                        .collect()
                })
                .clone(),
            false => Vec::new(),
        };
        let mut findings = |ui: &mut Ui, shared: &mut Shared| {
            ui.spacing_mut().item_spacing.y = 4.0;
            if diagnosis.findings.is_empty() {
                ui.label(
                    RichText::new(message!("why-healthy"))
                        .font(fonts::bold(13.5))
                        .color(Palette::of(ui).hue(Hue::Green)),
                );
                ui.weak(message!("why-healthy-detail"));
            }
            if self.just_fixed
                && shared.session.can_undo()
                && ui.button(message!("why-undo")).clicked()
            {
                shared.session.undo();
                self.just_fixed = false;
            }
            for (n, finding) in diagnosis.findings.iter().enumerate() {
                self.just_fixed |= ui
                    .push_id(n, |ui| {
                        show_finding(ui, shared, finding, fixes.get(n).and_then(Option::as_ref))
                    })
                    .inner;
                ui.add_space(6.0);
            }
        };
        let funnel = |ui: &mut Ui, shared: &mut Shared| {
            widgets::tool_row(ui, |ui| widgets::choose_draw(ui, shared));
            diagnosis
                .survey
                .draws
                .get(shared.session.selected)
                .into_iter()
                .for_each(|surveyed| funnel(ui, surveyed));
        };
        if ui.available_width() < 2.5 * FUNNEL_WIDTH {
            findings(ui, shared);
            return funnel(ui, shared);
        }
        ui.horizontal_top(|ui| {
            let width = ui.available_width() - FUNNEL_WIDTH - 24.0;
            ui.add_space(6.0);
            ui.vertical(|ui| {
                ui.set_width(width);
                findings(ui, shared);
            });
            ui.add_space(10.0);
            ui.vertical(|ui| {
                ui.spacing_mut().interact_size.y = 0.0;
                funnel(ui, shared);
            });
        });
    }
}

/// Says whether its fix was applied.
fn show_finding(ui: &mut Ui, shared: &mut Shared, finding: &Finding, fix: Option<&Fix>) -> bool {
    let palette = Palette::of(ui);
    ui.label(RichText::new(&finding.title).font(fonts::bold(13.5)).color(palette.hue(Hue::Amber)));
    ui.label(RichText::new(&finding.message).size(13.0));
    if let Some(fix) = fix {
        ui.label(
            RichText::new(message!("why-fix", fix = describe(fix, &shared.session.settings)))
                .small()
                .weak(),
        );
    }
    let mut fixed = false;
    widgets::tool_row(ui, |ui| {
        if let Some(fix) = fix
            .filter(|_| ui.add(widgets::primary_button(message!("why-apply"), palette)).clicked())
        {
            match fix {
                Fix::Settings(settings) => shared.session.change_settings(*settings.clone()),
                Fix::Edits(edits) => shared.session.edit(edits),
            }
            fixed = true;
        }
        if let Some(call) =
            finding.call.filter(|call| ui.button(message!("why-call", call)).clicked())
        {
            shared.show_call(call);
        }
        let course = shared.session.course().clone();
        let found = finding
            .cause
            .lesson()
            .map(|path| Link::parse(&course, path))
            .filter(|(_, ignored)| ignored.is_empty());
        if let Some((link, _)) = found.filter(|(link, _)| {
            shared.chrome == Chrome::Course && Some(link.place) != shared.session.place()
        }) && ui
            .button(message!("why-lesson", title = course.step(link.place).text.title))
            .clicked()
        {
            shared.session.open(link);
        }
    });
    fixed
}

/// Each bar is what is left after that stage, and the number beside it is what the stage lost.
fn funnel(ui: &mut Ui, surveyed: &Surveyed) {
    let (palette, total) = (Palette::of(ui), surveyed.triangles.len());
    let mut left = total;
    for fate in [None].into_iter().chain(Fate::ALL.map(Some)) {
        let count = fate.map_or(total, |fate| surveyed.count(fate));
        let is_loss = fate.is_some_and(|fate| fate != Fate::Visible);
        left -= if is_loss { count } else { 0 };
        let label = message!(format!("fate-{}", fate.map_or("submitted", Fate::name)));
        let (rect, response) = ui.allocate_exact_size(
            vec2(ui.available_width().min(FUNNEL_WIDTH), 18.0),
            Sense::hover(),
        );
        response
            .widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{label}: {count}")));
        let color = if is_loss && count == 0 {
            palette.faint
        } else if is_loss {
            palette.hue(Hue::Amber)
        } else {
            palette.ink()
        };
        ui.painter().text(
            rect.left_center(),
            Align2::LEFT_CENTER,
            &label,
            fonts::text(12.0),
            color,
        );
        let number = if is_loss && count > 0 { format!("−{count}") } else { count.to_string() };
        ui.painter().text(
            pos2(rect.left() + 128.0, rect.center().y),
            Align2::RIGHT_CENTER,
            number,
            fonts::code(11.5),
            color,
        );
        let room = rect.width() - 138.0;
        let bar = Rect::from_center_size(
            pos2(rect.right() - room / 2.0, rect.center().y),
            vec2(room * left as f32 / total.max(1) as f32, 14.0),
        );
        ui.painter().rect_filled(
            bar,
            2.0,
            if fate == Some(Fate::Visible) { palette.hue(Hue::Green) } else { palette.rail },
        );
    }
}
