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
        // Not in the middle of a drag, which would write to the disk in every frame.
        if ui.input(|input| !input.pointer.any_down() && input.keys_down.is_empty()) {
            self.session.save();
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

    fn on_exit(&mut self, _: Option<&glow::Context>) {
        self.session.save();
    }
}
