//! Opening and saving files on the desktop.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::gl::limits::FILE_BYTES;
use crate::message;
use crate::session::{Action, Session, write_atomically};
use crate::ui::Request;

/// Nobody cancels a dialog this quickly, so the system has none to show.
const TOO_QUICK: Duration = Duration::from_millis(250);

/// Stops one byte past the limit for a sketch, which is enough for it to be refused.
pub fn read_file(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path)
        .and_then(|file| file.take(FILE_BYTES.most as u64 + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read {}", path.display()))?;
    Ok(bytes)
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn open_path(path: &Path, session: &mut Session) {
    match read_file(path) {
        Ok(bytes) => session.apply(Action::OpenFile { name: file_name(path), bytes }),
        Err(error) => session.notices.push(format!("{error:#}")),
    }
}

pub fn answer(request: Request, session: &mut Session, ctx: &egui::Context) {
    let asked = Instant::now();
    match request {
        Request::FullScreen(on) => ctx.send_viewport_cmd(egui::ViewportCommand::Fullscreen(on)),
        Request::Open => {
            match rfd::FileDialog::new().add_filter(message!("sketch-files"), &["json"]).pick_file()
            {
                Some(path) => open_path(&path, session),
                None if asked.elapsed() < TOO_QUICK => {
                    session.notices.push(message!("no-dialog-to-open"))
                }
                None => {}
            }
        }
        Request::Save { name, bytes } => {
            let chosen = rfd::FileDialog::new().set_file_name(&name).save_file();
            let unasked =
                (chosen.is_none() && asked.elapsed() < TOO_QUICK).then(|| unused_path(&name));
            let Some(path) = chosen.as_ref().or(unasked.as_ref()) else { return };
            match write_atomically(path, &bytes) {
                Ok(()) => {
                    session.apply(Action::Saved { offered: name, written: file_name(path) });
                    session.notices.extend(
                        unasked.map(|path| message!("no-dialog-to-save", path = path.display())),
                    );
                }
                Err(cause) => session.notices.push(message!("file-not-saved", cause)),
            }
        }
    }
}

fn unused_path(name: &str) -> PathBuf {
    let folder = dirs::download_dir()
        .filter(|folder| folder.is_dir())
        .or_else(dirs::home_dir)
        .unwrap_or_default();
    let numbered =
        (1..).map(|n| folder.join(if n == 1 { name.to_owned() } else { format!("{n}-{name}") }));
    numbered.into_iter().find(|path| !path.exists()).unwrap_or_default()
}
