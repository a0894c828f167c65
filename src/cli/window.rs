//! Opening the app in a desktop window.

use std::rc::Rc;

use anyhow::{Result, anyhow};

use super::arguments::{Size, View};
use super::dialogs;
use super::target::{ProgressFile, Target};
use super::watch::Watch;
use crate::app::App;
use crate::gpu::Gpu;
use crate::lesson::read::{Faults, Files};
use crate::lesson::{Course, Link};
use crate::message;
use crate::session::{Action, Folder, Session, Storage};
use crate::text::fonts::Font;
use crate::text::packs;
use crate::words::{self, Locale};

const DEFAULT_SIZE: Size = Size { width: 1280, height: 720 };

/// The most faults that the window lists. `check` has them all.
const MOST_FAULTS: usize = 50;

const MOST_FRAMES_WHILE_HIDDEN: u32 = 8;

/// The app, with this system's files and dialogs.
struct Desktop {
    app: App,
    files: Files,
    locale: Locale,
    watch: Option<Watch>,
    frames_while_hidden: u32,
}

impl Desktop {
    /// While the files have a fault, the last good version stays.
    fn reload(&mut self, ctx: &egui::Context) {
        let (course, faults) = read(&self.files, self.locale);
        self.app.workspace.faults = faults;
        if let Some(course) = course.ok().filter(|_| self.app.workspace.faults.is_none()) {
            self.app.replace_course(
                ctx,
                course,
                self.locale.messages(),
                &fonts(&self.files, self.locale),
            );
        }
    }
}

/// The built-in course needs no more than the base ones in English, and each takes memory.
fn fonts(files: &Files, locale: Locale) -> Vec<Font> {
    if matches!((files, locale), (Files::BuiltIn, Locale::English)) {
        Vec::new()
    } else {
        packs::all(locale)
    }
}

/// The course if it can be shown, and its faults as the window lists them.
fn read(files: &Files, locale: Locale) -> (Result<Course, Faults>, Option<String>) {
    let reading = files.read(locale);
    let mut faults = reading.notes.faults.clone();
    if let Files::Folder(_) = files {
        faults.extend(crate::check::proofread(&reading.notes));
    }
    let listed = |Faults(all)| Faults(all.into_iter().take(MOST_FAULTS).collect()).to_string();
    (reading.into_course(), Faults::unless_empty(faults).err().map(listed))
}

impl eframe::App for Desktop {
    /// eframe runs no UI for a hidden window, so the last keys that were typed would wait unstored.
    fn logic(&mut self, ctx: &egui::Context, _: &mut eframe::Frame) {
        if ctx.input(|input| input.viewport().visible()) != Some(false) {
            self.frames_while_hidden = 0;
            return;
        }
        self.app.session.save();
        if self.frames_while_hidden < MOST_FRAMES_WHILE_HIDDEN {
            self.frames_while_hidden += 1;
            ctx.send_viewport_cmd(egui::ViewportCommand::RequestPaintWhileHidden);
        }
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        for dropped in ui.input(|input| input.raw.dropped_files.clone()) {
            dialogs::open_path(dropped.path(), &mut self.app.session);
        }
        self.app.show(ui);
        if let Some(request) = self.app.workspace.request.take() {
            dialogs::answer(request, &mut self.app.session, ui);
            ui.request_repaint();
        }
        let locale = self.app.session.language_to_load.take().unwrap_or(self.locale);
        let is_saved = self.watch.as_ref().is_some_and(|watch| watch.has_settled(ui));
        if std::mem::replace(&mut self.locale, locale) != locale || is_saved {
            self.reload(ui);
            ui.request_repaint();
        }
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        self.app.clear_color(visuals)
    }

    fn on_exit(&mut self, _: Option<&glow::Context>) {
        self.app.session.save();
    }
}

/// `lang` is for this run alone. A link's language, or one chosen in the app, is remembered.
pub fn open(files: Files, lang: Option<Locale>, target: Option<&str>, view: &View) -> Result<()> {
    let storage = Folder::for_user();
    let linked = target.and_then(Link::language);
    let chosen = || {
        Session::chosen_language(storage.as_ref()?)
            .filter(|chosen| files.locales().contains(chosen))
    };
    let locale = lang.or(linked).or_else(chosen).unwrap_or_else(|| super::of_the_system(&files));
    let (course, faults) = read(&files, locale);
    let course = course?;
    words::speak(locale.messages());
    let is_homeless = storage.is_none();
    let opening = opening(&course, target, view)?;
    let mut session =
        Session::resume(course, storage.map(|folder| Rc::new(folder) as Rc<dyn Storage>));
    if is_homeless {
        session.notify(message!("not-stored", cause = message!("no-home")));
    }
    if let Some(locale) = linked.filter(|_| lang.is_none()) {
        session.choose_language(locale);
    }
    session.site = std::env::var("CLIPSPACE_SITE")
        .ok()
        .map(|site| format!("{}/", site.trim().trim_end_matches('/')));
    match opening {
        Some(action) => session.apply(action),
        None if view.set.is_empty() => {}
        None => {
            // As a link does, so that it replaces no answer unseen.
            let mut settings = session.settings().clone();
            view.apply(&mut settings)?;
            let link = session.place().map(|place| Link { place, settings }.text(session.course()));
            session.apply(link.map_or_else(|| Action::Set(view.set.join("&")), Action::Follow));
        }
    }

    let Size { width, height } = view.size.unwrap_or(DEFAULT_SIZE);
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("clipspace")
        .with_icon(eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png"))?)
        .with_inner_size([width as f32, height as f32]);
    let options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };
    let create: eframe::AppCreator = Box::new(|context| {
        let gpu = Gpu::new(context.gl.clone().ok_or("no OpenGL context")?)?;
        let ctx = &context.egui_ctx;
        let mut app = App::new(ctx, session, Box::new(gpu), &fonts(&files, locale));
        ctx.add_font_provider(std::sync::Arc::new(packs::fallback));
        app.workspace.faults = faults;
        let watch =
            if let Files::Folder(folder) = &files { Some(Watch::start(folder, ctx)) } else { None };
        let unwatched =
            |cause: notify::Error| app.session.notices.push(message!("not-watched", cause));
        let watch = watch.transpose().map_err(unwatched).unwrap_or(None);
        Ok(Box::new(Desktop { app, files, locale, watch, frames_while_hidden: 0 }))
    });
    eframe::run_native("clipspace", options, create).map_err(advise)
}

/// What opens the target, if there is one.
fn opening(course: &Course, target: Option<&str>, view: &View) -> Result<Option<Action>> {
    let Some(target) = target else { return Ok(None) };
    if Link::sandbox(target).is_some() {
        return Ok(Some(Action::Follow(target.to_owned())));
    }
    // Here the size is the window's, so a sketch keeps its own.
    let settings_only = View { size: None, set: view.set.clone() };
    Ok(Some(match Target::find(course, target, &settings_only) {
        Ok(Target { link: Some(link), .. }) => Action::Follow(link.text(course)),
        Ok(Target { name, sketch, .. }) => Action::AddSketch {
            name: dialogs::stem(name.as_ref()),
            sketch: Rc::unwrap_or_clone(sketch),
        },
        Err(error) => {
            let ProgressFile(name) = error.downcast()?;
            Action::OpenFile { bytes: dialogs::read_file(name.as_ref())?, name }
        }
    }))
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
