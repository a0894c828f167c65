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
use crate::session::{is_vacant, write_atomically};
use crate::words::Locale;

pub fn run(
    command: &PictureCommand,
    files: &Files,
    locale: Locale,
    out: &mut dyn Write,
) -> Result<()> {
    let find = |course: &Course| Target::find(course, command.target().0, command.target().1);
    if let PictureCommand::Export { form: Form::Sketch, output, .. } = command {
        let sketch = find(&files.course(locale)?)?.sketch;
        return Ok(write_atomically(output, json::write(&sketch).as_bytes())?);
    }
    // A driver takes longer to start than the course does to read.
    let files = files.clone();
    let reading = std::thread::spawn(move || files.course(locale));
    headless::with_context(|context| {
        let course = reading.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        let (target, gpu) = (find(&course)?, &mut Gpu::new(context)?);
        let run = Run::new(target.sketch.clone(), gpu);
        run.refused.map_or(Ok(()), Err).with_context(|| target.name.clone())?;
        let lesson = target.link.as_ref().map(|link| (course.step(link.place), &link.settings));
        let scene = || {
            lesson.and_then(|(step, settings)| {
                step.setup.scene(settings, run.sketch.size.map(f64::from).into())
            })
        };
        match command {
            PictureCommand::Render { output, .. } => {
                let picture = gpu.picture(run.sketch.size, &run.trace.commands)?;
                write_atomically(output, &png(&picture, Compression::Fast)?)?;
            }
            PictureCommand::Inspect { vertex, draw, pixel, .. } => {
                let focus = Focus { vertex: vertex.map(|vertex| (*draw, vertex)), pixel: *pixel };
                out.write_all(
                    format!("{:#}\n", inspect::report(&run, lesson, focus, gpu)?).as_bytes(),
                )?;
            }
            PictureCommand::Export { form: Form::Glow, output, .. } => {
                write_folder(output, project::cargo(&run, scene().as_ref()))?
            }
            PictureCommand::Export { output, .. } => {
                write_atomically(output, project::page(&run, scene().as_ref()).as_bytes())?
            }
        }
        Ok(())
    })?
}

/// Only into a folder that is new or empty, so that nothing is overwritten.
pub fn write_folder(
    folder: &Path,
    files: impl IntoIterator<Item = (impl AsRef<Path>, impl AsRef<[u8]>)>,
) -> Result<()> {
    ensure!(
        is_vacant(folder),
        "{} is not empty, and this needs a folder of its own",
        folder.display()
    );
    for (path, bytes) in files {
        let path = folder.join(path);
        let parent = path.parent().unwrap_or(folder);
        std::fs::create_dir_all(parent)
            .with_context(|| format!("cannot make {}", parent.display()))?;
        write_atomically(&path, bytes.as_ref())?;
    }
    Ok(())
}
