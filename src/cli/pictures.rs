//! The commands that work on one picture: `render`, `inspect` and `export`.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::arguments::{Form, PictureCommand};
use super::target::Target;
use crate::explain::run::Run;
use crate::export::inspect::{self, Focus};
use crate::export::picture::{Compression, png};
use crate::export::project;
use crate::gl::{Device, json};
use crate::gpu::{Gpu, headless};
use crate::lesson::Course;
use crate::lesson::read::Files;
use crate::session::write_atomically;
use crate::words::Locale;

pub fn run(
    command: &PictureCommand,
    files: &Files,
    locale: Locale,
    out: &mut dyn Write,
) -> Result<()> {
    let ((target, view), course) = (command.target(), files.course(locale)?);
    let target = Target::find(&course, target, view)?;
    match command {
        PictureCommand::Render { output, .. } => {
            let picture = on_the_gpu(&target, |run, gpu| {
                Ok(gpu.picture(run.sketch.size, &run.trace.commands)?)
            })?;
            Ok(write_atomically(output, &png(&picture, Compression::Fast)?)?)
        }
        PictureCommand::Inspect { vertex, draw, pixel, .. } => {
            let lesson = target.link.as_ref().map(|link| (course.step(link.place), &link.settings));
            let focus = Focus { vertex: vertex.map(|vertex| (*draw, vertex)), pixel: *pixel };
            let report =
                on_the_gpu(&target, |run, gpu| Ok(inspect::report(run, lesson, focus, gpu)?))?;
            Ok(out.write_all(format!("{report:#}\n").as_bytes())?)
        }
        PictureCommand::Export { form, output, .. } => export(&course, &target, *form, output),
    }
}

fn export(course: &Course, target: &Target, form: Form, output: &Path) -> Result<()> {
    let size = target.sketch.size.map(f64::from).into();
    let scene = target
        .link
        .as_ref()
        .and_then(|link| course.step(link.place).setup.scene(&link.settings, size));
    let text = match form {
        Form::Sketch => json::write(&target.sketch),
        Form::Webgl2 => on_the_gpu(target, |run, _| Ok(project::page(run, scene.as_ref())))?,
        Form::Glow => {
            return write_folder(
                output,
                on_the_gpu(target, |run, _| Ok(project::cargo(run, scene.as_ref())))?,
            );
        }
    };
    Ok(write_atomically(output, text.as_bytes())?)
}

/// Only into a folder that is new or empty, so that nothing is overwritten.
pub fn write_folder(
    folder: &Path,
    files: impl IntoIterator<Item = (impl AsRef<Path>, impl AsRef<[u8]>)>,
) -> Result<()> {
    let is_in_the_way =
        |entry: std::fs::DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
    let is_free = !folder.read_dir().into_iter().flatten().flatten().any(is_in_the_way);
    ensure!(is_free, "{} is not empty, and this needs a folder of its own", folder.display());
    for (path, bytes) in files {
        let path = folder.join(path);
        let parent = path.parent().unwrap_or(folder);
        std::fs::create_dir_all(parent)
            .with_context(|| format!("cannot make {}", parent.display()))?;
        write_atomically(&path, bytes.as_ref())?;
    }
    Ok(())
}

fn on_the_gpu<T>(target: &Target, work: impl FnOnce(&Run, &mut Gpu) -> Result<T>) -> Result<T> {
    headless::with_context(|context| {
        let mut gpu = Gpu::new(context)?;
        let run = Run::new(target.sketch.clone(), &mut gpu);
        match run.refused {
            Some(limit) => Err(anyhow::Error::from(limit).context(target.name.clone())),
            None => work(&run, &mut gpu),
        }
    })?
}
