//! The app: a session, a GPU, and the panels that show them.

use crate::gpu::Screen;
use crate::lesson::Course;
use crate::session::Session;
use crate::text::fonts::Font;
use crate::text::{Palette, fonts};
use crate::ui::{self, Workspace, is_at_rest};
use crate::words;

/// In seconds.
const PAUSE_BEFORE_A_SLOW_SAVE: f64 = 1.5;

pub struct App {
    pub session: Session,
    pub workspace: Workspace,
    screen: Box<dyn Screen>,
    last_input: f64,
}

impl App {
    /// `fonts` are those that the course needs beyond the base ones.
    pub fn new(
        ctx: &egui::Context,
        session: Session,
        screen: Box<dyn Screen>,
        fonts: &[Font],
    ) -> Self {
        ctx.set_fonts(fonts::definitions(fonts));
        ui::style::install(ctx);
        ctx.add_plugin(ui::input_order::InputOrder::default());
        App { session, workspace: Workspace::default(), screen, last_input: 0.0 }
    }

    /// Carries on in another language, or with the course as its author has just saved it.
    pub fn replace_course(
        &mut self,
        ctx: &egui::Context,
        course: Course,
        messages: &str,
        fonts: &[Font],
    ) {
        words::speak(messages);
        ctx.set_fonts(fonts::definitions(fonts));
        self.workspace.replace_course(&mut self.session, course);
        ctx.request_repaint();
    }

    pub fn show(&mut self, ui: &mut egui::Ui) {
        if ui.input(|input| input.events.contains(&egui::Event::WindowFocused(true))) {
            self.session.read_other_windows();
        }
        self.workspace.show(ui, &mut self.session, self.screen.as_mut());
        let now = ui.input(|input| input.time);
        if !is_at_rest(ui) || ui.input(|input| !input.events.is_empty()) {
            self.last_input = now;
        }
        if is_at_rest(ui) {
            let wait = if self.session.is_slow_to_save() {
                PAUSE_BEFORE_A_SLOW_SAVE - (now - self.last_input)
            } else {
                0.0
            };
            if wait > 0.0 {
                ui.request_repaint_after_secs(wait as f32)
            } else {
                let notices = self.session.notices.len();
                self.session.save();
                if self.session.notices.len() != notices {
                    ui.request_repaint();
                }
            }
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        let palette = if visuals.dark_mode { &Palette::DARK } else { &Palette::LIGHT };
        palette.page.to_normalized_gamma_f32()
    }
}
