//! The commands that work on one picture: `render`, `inspect` and `export`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use anyhow::{Context, Result};

use super::arguments::{Destination, Form, PictureCommand};
use super::output::{FileKind, Output, write_folder};
use super::target::Target;
use crate::explain::run::Run;
use crate::export::inspect::{self, Focus};
use crate::export::picture::{Compression, png};
use crate::export::project;
use crate::gl::{Device, json};
use crate::gpu::{Gpu, headless};
use crate::lesson::Course;
use crate::lesson::read::Files;
use crate::words::Locale;

/// A command that is silent for longer than this looks stuck.
const LONGEST_SILENCE: Duration = Duration::from_secs(3);

pub fn run(
    command: &PictureCommand,
    files: &Files,
    locale: Locale,
    out: &mut dyn Write,
) -> Result<()> {
    let find = |course: &Course| Target::find(course, command.target().0, command.target().1);
    if let PictureCommand::Export { form: Form::Sketch, to, .. } = command {
        let course = files.course(locale)?;
        let target = find(&course)?;
        let output = output(to, &target, files, FileKind::Sketch)?;
        return output.write(FileKind::Sketch, json::write(&target.sketch).as_bytes());
    }
    // A driver takes longer to start than the course does to read.
    let reader = files.clone();
    let reading = std::thread::spawn(move || reader.course(locale));
    headless::with_context(|context| {
        let course = reading.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        let (target, gpu) = (find(&course)?, &mut Gpu::new(context)?);
        let _until_done = say_if_slow(&target);
        let run = Run::new(target.sketch.clone(), gpu);
        run.refused.map_or(Ok(()), Err).with_context(|| target.name.clone())?;
        let lesson = target.link.as_ref().map(|link| (course.step(link.place), &link.settings));
        let scene = || {
            lesson.and_then(|(step, settings)| {
                step.setup.scene(settings, run.sketch.size.map(f64::from).into())
            })
        };
        match command {
            PictureCommand::Render { to, .. } => {
                let output = output(to, &target, files, FileKind::Png)?;
                let picture = gpu.picture(run.sketch.size, &run.trace.commands)?;
                output.write(FileKind::Png, &png(&picture, Compression::Fast)?)
            }
            PictureCommand::Inspect { vertex, draw, pixel, .. } => {
                let focus = Focus { vertex: vertex.map(|vertex| (*draw, vertex)), pixel: *pixel };
                let report = inspect::report(&run, lesson, focus, gpu)?;
                Ok(out.write_all(format!("{report:#}\n").as_bytes())?)
            }
            PictureCommand::Export { form: Form::Glow, to, .. } => {
                write_folder(&to.output, project::cargo(&run, scene().as_ref()))
            }
            PictureCommand::Export { to, .. } => {
                let page = project::page(&run, scene().as_ref());
                output(to, &target, files, FileKind::Page)?.write(FileKind::Page, page.as_bytes())
            }
        }
    })?
}

fn output<'a>(
    to: &'a Destination,
    target: &Target,
    files: &Files,
    kind: FileKind,
) -> Result<Output<'a>> {
    let mut inputs = Vec::new();
    if target.link.is_none() {
        inputs.push(PathBuf::from(&target.name));
    }
    if is_read_by_the_course(&to.output, files) {
        inputs.push(to.output.clone());
    }
    let output = Output { path: &to.output, inputs, force: to.force };
    output.check(kind)?;
    Ok(output)
}

/// Pictures and pages are the only files that can be in a course's folder and never be part of it.
fn is_read_by_the_course(path: &Path, files: &Files) -> bool {
    let Files::Folder(folder) = files else { return false };
    let (Ok(path), Ok(folder)) = (path.canonicalize(), folder.canonicalize()) else { return false };
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    path.starts_with(folder) && extension != "png" && extension != "html"
}

/// Tells the user once that the command is still at work, unless the result is dropped first.
fn say_if_slow(target: &Target) -> mpsc::Sender<()> {
    let (done, waiting) = mpsc::channel();
    let (name, [width, height]) = (target.name.clone(), target.sketch.size);
    std::thread::spawn(move || {
        if waiting.recv_timeout(LONGEST_SILENCE) == Err(RecvTimeoutError::Timeout) {
            _ = writeln!(
                io::stderr(),
                "clipspace: still drawing {name} at {width}x{height}. \
                 Ctrl+C stops it, and a smaller --size may be quicker."
            );
        }
    });
    done
}
