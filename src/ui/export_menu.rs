//! The Export menu: every way for a picture, its calls or the learner's progress to leave the app.

use egui::Ui;

use super::panels::Panels;
use super::{Request, Shared, sandbox};
use crate::export::code::Language;
use crate::export::picture::{Compression, png};
use crate::export::project;
use crate::export::step::Snapshot;
use crate::message;
use crate::session::Action;
use crate::session::PROGRESS_FILE;

type File = Result<Vec<u8>, Box<dyn std::error::Error>>;

pub(super) fn show(ui: &mut Ui, shared: &mut Shared, panels: &Panels) {
    let (run, scene) = (shared.inspector().run(), shared.session.scene());
    if shared.session.step().is_some() && ui.button(message!("open-in-sandbox")).clicked() {
        shared.session.apply(Action::CopyToSandbox);
    }
    if ui.button(message!("export-sketch")).clicked() {
        sandbox::save(shared);
    }
    let mut offer = |id: &str, extension: &str, make: &dyn Fn(&mut Shared) -> File| {
        // These are made from what the calls drew, and calls that are waiting have drawn nothing.
        if ui.add_enabled(!shared.session.is_waiting(), egui::Button::new(message!(id))).clicked() {
            let name = format!("{}.{extension}", shared.session.sketch_name());
            match make(shared) {
                Ok(bytes) => *shared.request = Some(Request::Save { name, bytes }),
                Err(cause) => shared.session.notify(message!("file-not-saved", cause)),
            }
        }
    };
    offer("export-png", "png", &|shared| {
        let picture = shared
            .screen
            .picture(run.sketch.size, &run.commands(shared.session.selection.stop()))?;
        Ok(png(&picture, Compression::Fast)?)
    });
    offer("export-webgl2", "html", &|_| Ok(project::page(&run, scene.as_ref()).into_bytes()));
    offer("export-glow", "tar", &|_| Ok(project::cargo_as_tar(&run, scene.as_ref())?));
    if ui.button(message!("copy-as-step")).clicked() {
        copy_as_step(ui, shared, panels);
    }
    ui.separator();
    if ui.button(message!("export-progress")).clicked() {
        match shared.session.progress_file() {
            Ok(bytes) => {
                *shared.request = Some(Request::Save { name: PROGRESS_FILE.to_owned(), bytes })
            }
            Err(cause) => shared.session.notify(message!("file-not-saved", cause)),
        }
    }
    if ui.button(message!("import-file")).clicked() {
        *shared.request = Some(Request::Open);
    }
}

/// Calls that no settings can make go into a sketch file, which the step then names.
fn copy_as_step(ui: &Ui, shared: &mut Shared, panels: &Panels) {
    let (sketch, session) = (shared.session.sketch(), &*shared.session);
    let needs_a_file = session.has_edits() || !session.subject().has_scene();
    let snapshot = Snapshot {
        from: session.lesson().zip(session.step()),
        settings: session.settings(),
        sketch_file: needs_a_file.then(|| format!("{}.json", session.sketch_name())),
        panel: shared.session.selection.panel,
        line: panels.derivation.revealed(),
        open: panels.matrices.opened.as_deref(),
        slot: panels.bytes.slot,
        call: shared
            .session
            .selection
            .call
            .and_then(|call| Some(Language::JavaScript.brief(&sketch.calls.get(call)?.call))),
    };
    ui.copy_text(snapshot.toml());
    shared.session.notify(message!(if needs_a_file {
        "step-copied-with-sketch"
    } else {
        "step-copied"
    }));
    if needs_a_file {
        sandbox::save(shared);
    }
}
