//! The lesson's derivation, a line at a time: the reason, the symbols, and the live numbers.

use std::rc::Rc;

use egui::style::ScrollAnimation;
use egui::{Align, Button, Frame, Layout, Margin, Sense, Ui, vec2};

use super::{Chrome, Shared, widgets};
use crate::lesson::Line;
use crate::message;
use crate::session::Quoted;
use crate::text::Palette;
use crate::text::prose::{Prose, fitted_formula, formula};

const GAP: f32 = 30.0;

#[derive(Default)]
pub struct Derivation {
    /// How many lines are shown. The last of them is the current one.
    revealed: usize,
    /// It takes two, since the lines above have no known height in the first.
    frames_to_scroll: u8,
    /// The width and the size of text that `heights` are for.
    setting: [f32; 2],
    heights: Vec<f32>,
}

impl Derivation {
    pub fn revealed(&self) -> usize {
        self.revealed
    }

    pub fn reveal(&mut self, lines: usize) {
        (self.revealed, self.frames_to_scroll) = (lines, 2);
    }

    pub(super) fn tools(&mut self, ui: &mut Ui, shared: &Shared) {
        let (line, lines) =
            (self.revealed, shared.session.lesson().map_or(0, |lesson| lesson.derivation.len()));
        if ui.add_enabled(line < lines, Button::new(message!("next-line"))).clicked() {
            self.reveal(line + 1);
        }
        if ui.add_enabled(line > 1, Button::new(message!("previous-line"))).clicked() {
            self.reveal(line - 1);
        }
        ui.add_space(6.0);
        ui.weak(message!("line-count", line, lines));
    }

    pub(super) fn show(&mut self, ui: &mut Ui, shared: &mut Shared, scrolls: bool) {
        let Some(quoted) = shared.session.quoted_by_the_derivation() else { return };
        let (values, caveat) = (&quoted.values(), shared.inspector().caveat());
        let course = Rc::clone(shared.session.course());
        let lines = shared
            .session
            .place()
            .map_or(&[][..], |place| &course.lessons()[place.lesson].derivation);
        let size = if shared.chrome == Chrome::Lecture { 17.0 } else { 13.0 };
        let mut prose = Prose { typesetter: shared.typesetter, values, size, clicked: None };
        if std::mem::replace(&mut self.setting, [ui.available_width(), size]) != self.setting {
            self.heights.clear();
            self.reveal(self.revealed);
        }
        for (n, line) in lines.iter().enumerate().take(self.revealed) {
            let current = n + 1 == self.revealed;
            // A line that is scrolled out of sight keeps its height and costs nothing.
            let room = self
                .heights
                .get(n)
                .map(|height| egui::Rect::from_min_size(ui.cursor().min, vec2(1.0, *height)));
            let response = match room {
                Some(room) if !current && !ui.is_rect_visible(room) => {
                    ui.allocate_response(room.size(), Sense::hover())
                }
                _ => {
                    let caveat = caveat_on(line, &quoted).or(caveat.clone().filter(|_| current));
                    ui.push_id(n, |ui| show_line(ui, &mut prose, line, n + 1, current, caveat))
                        .response
                }
            };
            self.heights.resize(self.heights.len().max(n + 1), 0.0);
            self.heights[n] = response.rect.height();
            if current && scrolls && self.frames_to_scroll > 0 {
                self.frames_to_scroll -= 1;
                ui.request_repaint();
                ui.scroll_to_rect_animation(
                    response.rect.expand(4.0),
                    Some(Align::BOTTOM),
                    ScrollAnimation::none(),
                );
            }
        }
        ui.add_space(6.0);
        let clicked = prose.clicked;
        shared.act(ui, clicked);
    }
}

fn caveat_on(line: &Line, quoted: &Quoted) -> Option<String> {
    quoted.differs_from_the_picture(line.quotes()).then(|| message!("formula-not-in-use"))
}

fn show_line(
    ui: &mut Ui,
    prose: &mut Prose,
    line: &Line,
    number: usize,
    current: bool,
    caveat: Option<String>,
) {
    let palette = Palette::of(ui);
    let margin = Margin { left: 30, right: 10, top: 7, bottom: 8 };
    let frame = Frame::new().corner_radius(6).inner_margin(margin);
    let frame = if current { frame.fill(palette.card) } else { frame };
    let shown = frame.show(ui, |ui| {
        ui.set_min_width(ui.available_width());
        ui.spacing_mut().item_spacing = vec2(0.0, 5.0);
        prose.paragraph(ui, &line.reason, if current { palette.ink() } else { palette.dim });
        formulas(ui, prose, line);
        if let Some(caveat) = caveat {
            widgets::caveat(ui, caveat);
        }
    });
    let color = if current { palette.link } else { palette.faint };
    let at = shown.response.rect.min + vec2(15.0, 8.0);
    ui.painter().text(at, egui::Align2::CENTER_TOP, number, crate::text::fonts::bold(12.0), color);
}

/// The symbols and the numbers, side by side if there is room.
fn formulas(ui: &mut Ui, prose: &mut Prose, line: &Line) {
    let (symbols, numbers) = (line.symbols.fill(prose.values), line.numbers.fill(prose.values));
    let typeset = [&symbols, &numbers].map(|tex| prose.typesetter.display(tex.clone()));
    let both = typeset[0].size(1.0).x + typeset[1].size(1.0).x;
    let largest = (prose.size * 1.16).round();
    let em = ((ui.available_width() - GAP) / both).floor().min(largest);
    if em < 12.0 {
        for tex in [symbols, numbers] {
            fitted_formula(ui, prose.typesetter, tex, largest);
        }
        return;
    }
    let size = vec2(ui.available_width(), typeset[0].size(em).y.max(typeset[1].size(em).y).ceil());
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        formula(ui, prose.typesetter, &typeset[0], em);
        // The numbers start in one column where they can, so that the eye can run down them.
        let spare = size.x - typeset[1].size(em).x.ceil() - GAP - 1.0;
        ui.add_space(((size.x * 0.36).min(spare) - typeset[0].size(em).x.ceil()).max(0.0));
        let (gap, _) = ui.allocate_exact_size(vec2(GAP - 2.0, size.y), Sense::hover());
        ui.painter().vline(gap.center().x, gap.y_range(), (1.0, Palette::of(ui).rail));
        formula(ui, prose.typesetter, &typeset[1], em);
    });
}
