//! The app: a session, a GPU, and the panels that show them.

use crate::gpu::Screen;
use crate::session::Session;
use crate::text::{Palette, fonts};
use crate::ui::{self, Workspace};

pub struct App {
    pub session: Session,
    pub workspace: Workspace,
    screen: Box<dyn Screen>,
}

impl App {
    pub fn new(ctx: &egui::Context, session: Session, screen: Box<dyn Screen>) -> Self {
        ctx.set_fonts(fonts::definitions());
        ui::style::install(ctx);
        App { session, workspace: Workspace::default(), screen }
    }

    pub fn show(&mut self, ui: &mut egui::Ui) {
        self.workspace.show(ui, &mut self.session, self.screen.as_mut());
        if is_at_rest(ui) {
            self.session.save();
        }
    }
}

/// Whether no drag or key press is going on. During one, saving would happen in every frame.
pub fn is_at_rest(ui: &egui::Ui) -> bool {
    ui.input(|input| !input.pointer.any_down() && input.keys_down.is_empty())
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        let palette = if visuals.dark_mode { &Palette::DARK } else { &Palette::LIGHT };
        palette.page.to_normalized_gamma_f32()
    }

    fn on_exit(&mut self, _: Option<&glow::Context>) {
        self.session.save();
    }
}
