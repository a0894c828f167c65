//! The Export menu: every way for a picture, its calls or the learner's progress to leave the app.

use egui::Ui;

use super::{Request, Shared, sandbox};
use crate::export::picture::{Compression, png};
use crate::export::project;
use crate::message;
use crate::session::PROGRESS_FILE;

type File = Result<Vec<u8>, Box<dyn std::error::Error>>;

pub(super) fn show(ui: &mut Ui, shared: &mut Shared) {
    let (run, scene) = (shared.run(), shared.session.scene());
    if scene.is_some() && ui.button(message!("open-in-sandbox")).clicked() {
        shared.session.open_in_sandbox();
    }
    if ui.button(message!("export-sketch")).clicked() {
        sandbox::save(shared);
    }
    let mut offer = |id: &str, extension: &str, make: &dyn Fn(&mut Shared) -> File| {
        if ui.button(message!(id)).clicked() {
            let name = format!("{}.{extension}", shared.session.sketch_name());
            match make(shared) {
                Ok(bytes) => *shared.request = Some(Request::Save { name, bytes }),
                Err(cause) => shared.session.notices.push(message!("file-not-saved", cause)),
            }
        }
    };
    offer("export-png", "png", &|shared| {
        let picture =
            shared.screen.picture(run.sketch.size, &run.commands(shared.inspector.stop()))?;
        Ok(png(&picture, Compression::Fast)?)
    });
    offer("export-webgl2", "html", &|_| Ok(project::page(&run, scene.as_ref()).into_bytes()));
    offer("export-glow", "tar", &|_| Ok(project::cargo_as_tar(&run, scene.as_ref())?));
    ui.separator();
    if ui.button(message!("export-progress")).clicked() {
        let (name, bytes) = (format!("clipspace-{PROGRESS_FILE}"), shared.session.progress_file());
        *shared.request = Some(Request::Save { name, bytes });
    }
    if ui.button(message!("import-file")).clicked() {
        *shared.request = Some(Request::Open);
    }
}
