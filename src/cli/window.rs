//! Opening the app in a desktop window.

use anyhow::{Result, anyhow};

use super::arguments::{Size, View};
use super::dialogs;
use super::target::Target;
use crate::app::App;
use crate::gpu::Gpu;
use crate::lesson::Course;
use crate::session::{Folder, Session, Storage};

const DEFAULT_SIZE: Size = Size { width: 1280, height: 720 };

/// The app, with this system's files and dialogs.
struct Desktop(App);

impl eframe::App for Desktop {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        for dropped in ui.input(|input| input.raw.dropped_files.clone()) {
            dialogs::open_path(dropped.path(), &mut self.0.session);
        }
        self.0.show(ui);
        if let Some(request) = self.0.workspace.request.take() {
            dialogs::answer(request, &mut self.0.session);
            ui.request_repaint();
        }
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        self.0.clear_color(visuals)
    }

    fn on_exit(&mut self, _: Option<&glow::Context>) {
        self.0.session.save();
    }
}

pub fn open(course: Course, target: Option<&str>, view: &View) -> Result<()> {
    let to_sandbox = target.is_some_and(|target| Session::sandbox_link(target).is_some());
    // Here the size is the window's, so a sketch keeps its own.
    let settings_only = View { size: None, set: view.set.clone() };
    let found = target
        .filter(|_| !to_sandbox)
        .map(|target| Target::find(&course, target, &settings_only))
        .transpose()?;
    let storage = Folder::for_user().map(|folder| Box::new(folder) as Box<dyn Storage>);
    let mut session = Session::resume(course, storage);
    session.site = std::env::var("CLIPSPACE_SITE")
        .ok()
        .map(|site| format!("{}/", site.trim().trim_end_matches('/')));
    match found {
        Some(Target { link: Some(link), .. }) => session.open(link),
        Some(Target { name, sketch, .. }) => {
            session.add_sketch(&dialogs::stem(name.as_ref()), std::rc::Rc::unwrap_or_clone(sketch))
        }
        None => {
            target.into_iter().for_each(|target| session.follow(target));
            view.apply(&mut session.settings)?;
        }
    }

    let Size { width, height } = view.size.unwrap_or(DEFAULT_SIZE);
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("clipspace")
        .with_inner_size([width as f32, height as f32]);
    let options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };
    let create: eframe::AppCreator = Box::new(|context| {
        let gpu = Gpu::new(context.gl.clone().ok_or("no OpenGL context")?)?;
        Ok(Box::new(Desktop(App::new(&context.egui_ctx, session, Box::new(gpu)))))
    });
    eframe::run_native("clipspace", options, create).map_err(advise)
}

fn advise(error: eframe::Error) -> anyhow::Error {
    match error {
        eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => anyhow!(
            "cannot open a window, because no display answered. Run clipspace from a desktop, or \
             with `ssh -X`. `clipspace render` and `clipspace inspect` need no display.\n({error})"
        ),
        _ => anyhow!(
            "cannot start OpenGL 3.3. Update your GPU's driver, or install Mesa's software one: on \
             Debian and Ubuntu, `apt install libgl1 libegl1 libgl1-mesa-dri`.\n({error})"
        ),
    }
}
