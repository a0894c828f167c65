//! Opening the app in a desktop window.

use anyhow::{Result, anyhow};

use super::arguments::{Size, View};
use crate::app::App;
use crate::gpu::Gpu;
use crate::lesson::{Course, Link};
use crate::session::{Folder, Session, Storage};

const DEFAULT_SIZE: Size = Size { width: 1280, height: 720 };

pub fn open(course: Course, link: Option<Link>, view: &View) -> Result<()> {
    let storage = Folder::for_user().map(|folder| Box::new(folder) as Box<dyn Storage>);
    let mut session = Session::resume(course, storage);
    session.site = std::env::var("CLIPSPACE_SITE")
        .ok()
        .map(|site| format!("{}/", site.trim().trim_end_matches('/')));
    if let Some(link) = link {
        session.open(link);
    }
    view.apply(&mut session.settings)?;

    let Size { width, height } = view.size.unwrap_or(DEFAULT_SIZE);
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("clipspace")
        .with_inner_size([width as f32, height as f32]);
    let options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };
    let create: eframe::AppCreator = Box::new(|context| {
        let gpu = Gpu::new(context.gl.clone().ok_or("no OpenGL context")?)?;
        Ok(Box::new(App::new(&context.egui_ctx, session, Box::new(gpu))))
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
