//! The Why? panel: what is wrong with the picture, and where each draw's triangles went.

use std::rc::Rc;

use egui::{Align2, Rect, RichText, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::{shaders, widgets};
use crate::explain::findings::{Finding, Fix};
use crate::explain::run::PerRun;
use crate::explain::survey::{Survey, Surveyed};
use crate::explain::triangle::Fate;
use crate::export::fix::describe;
use crate::gl::Sketch;
use crate::message;
use crate::scene::Hue;
use crate::session::Inspector;
use crate::session::{Action, Spot};
use crate::text::{Palette, fonts};

const FUNNEL_WIDTH: f32 = 230.0;

#[derive(Default)]
pub struct Why {
    /// For each finding.
    fixes: PerRun<(), Vec<Option<Fix>>>,
    /// The calls as the last fix left them. Once they change again, Undo would take back something else.
    fixed: Option<Rc<Sketch>>,
}

impl Why {
    pub(super) fn show(&mut self, ui: &mut Ui, inspector: &mut Inspector, offers_lessons: bool) {
        if inspector.session.holds_back() {
            ui.add_space(8.0);
            ui.label(message!("why-held-back"));
            ui.add_space(6.0);
            inspector.session.selection.answer_shown |=
                ui.button(message!("why-tell-me")).clicked();
            return;
        }
        let (run, diagnosis) = match inspector.diagnosis(true) {
            Some((run, Ok(diagnosis))) => (run, diagnosis),
            Some((_, Err(cause))) => return drop(ui.label(cause)),
            None => return,
        };
        // Each fix is tried by drawing it, which is too much for every frame of a drag.
        let is_settled = (self.fixes.is_for(&run) || crate::ui::is_at_rest(ui))
            && Rc::ptr_eq(&run, &inspector.run());
        let fixes = match is_settled {
            true => self
                .fixes
                .get(&run, (), || {
                    let lesson = inspector.session.step().zip(inspector.session.exact_settings());
                    diagnosis
                        .findings
                        .iter()
                        .map(|finding| diagnosis.fix(finding, &run, lesson, inspector.device))
                        .collect()
                })
                .clone(),
            false => Vec::new(),
        };
        let mut findings = |ui: &mut Ui, inspector: &mut Inspector| {
            ui.spacing_mut().item_spacing.y = 4.0;
            if shaders::has_text_not_in_use(&run.sketch) {
                widgets::caveat(ui, message!("why-shader-not-in-use"));
            } else if diagnosis.findings.is_empty() {
                no_fault(ui, &diagnosis.survey);
            }
            self.fixed.take_if(|fixed| !Rc::ptr_eq(fixed, &inspector.session.sketch()));
            if self.fixed.is_some() && ui.button(message!("why-undo")).clicked() {
                inspector.session.apply(Action::Undo);
            }
            for (n, finding) in diagnosis.findings.iter().enumerate() {
                let fix = fixes.get(n).and_then(Option::as_ref);
                if ui
                    .push_id(n, |ui| show_finding(ui, inspector, finding, fix, offers_lessons))
                    .inner
                {
                    self.fixed = Some(inspector.session.sketch());
                }
                ui.add_space(6.0);
            }
        };
        let funnel = |ui: &mut Ui, inspector: &mut Inspector| {
            widgets::tool_row(ui, |ui| widgets::choose_draw(ui, inspector));
            diagnosis
                .survey
                .draws
                .get(inspector.session.selection.draw)
                .into_iter()
                .for_each(|surveyed| funnel(ui, surveyed));
        };
        if ui.available_width() < 2.5 * FUNNEL_WIDTH {
            findings(ui, inspector);
            return funnel(ui, inspector);
        }
        ui.horizontal_top(|ui| {
            let width = ui.available_width() - FUNNEL_WIDTH - 24.0;
            ui.add_space(6.0);
            ui.vertical(|ui| {
                ui.set_width(width);
                findings(ui, inspector);
            });
            ui.add_space(10.0);
            ui.vertical(|ui| {
                ui.spacing_mut().interact_size.y = 0.0;
                funnel(ui, inspector);
            });
        });
    }
}

/// Says what was looked at, and claims no more.
fn no_fault(ui: &mut Ui, survey: &Survey) {
    let title = RichText::new(message!("why-healthy")).font(fonts::bold(13.5));
    ui.label(title.color(Palette::of(ui).hue(Hue::Green)));
    if survey.is_sliced() {
        ui.label(RichText::new(message!("why-sliced")).size(13.0));
    }
    ui.weak(message!("why-healthy-detail"));
}

/// Says whether its fix was applied.
fn show_finding(
    ui: &mut Ui,
    inspector: &mut Inspector,
    finding: &Finding,
    fix: Option<&Fix>,
    offers_lessons: bool,
) -> bool {
    let palette = Palette::of(ui);
    ui.label(RichText::new(&finding.title).font(fonts::bold(13.5)).color(palette.hue(Hue::Amber)));
    ui.label(RichText::new(&finding.message).size(13.0));
    if let Some(fix) = fix {
        ui.label(
            RichText::new(message!("why-fix", fix = describe(fix, inspector.session.settings())))
                .small()
                .weak(),
        );
    }
    let mut fixed = false;
    widgets::tool_row(ui, |ui| {
        let session = &mut *inspector.session;
        if let Some(fix) = fix
            && ui.add(widgets::primary_button(message!("why-apply"), palette)).clicked()
        {
            session.apply(match fix {
                Fix::Settings(settings) => Action::Set(settings.query_from(session.settings())),
                Fix::Edits(edits) => Action::Edit(edits.clone()),
            });
            fixed = true;
        }
        if let Some(call) = finding.call
            && ui.button(message!("why-call", call)).clicked()
        {
            session.selection.show_call(call);
        }
        if let Some(place) = finding.lesson.and_then(|path| session.course().find(path))
            && offers_lessons
            && Some(place) != session.place()
            && ui
                .button(message!("why-lesson", title = session.course().step(place).text.title))
                .clicked()
        {
            session.apply(Action::Go(Spot::Step(place)));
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
        let is_seen = fate == Some(Fate::Visible) && !surveyed.approximate;
        let room = rect.width() - 138.0;
        let bar = Rect::from_center_size(
            pos2(rect.right() - room / 2.0, rect.center().y),
            vec2(room * left as f32 / total.max(1) as f32, 14.0),
        );
        ui.painter().rect_filled(
            bar,
            2.0,
            if is_seen { palette.hue(Hue::Green) } else { palette.rail },
        );
    }
    if surveyed.approximate {
        ui.label(RichText::new(message!("why-approximate")).small().weak());
    }
}
