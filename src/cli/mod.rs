//! The command line.

mod arguments;
mod check;
mod dialogs;
mod target;
mod window;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::Parser;

use crate::explain::run::Run;
use crate::export::inspect::{self, Focus};
use crate::export::picture::{Compression, png};
use crate::export::project;
use crate::gl::{Device, json};
use crate::gpu::{Gpu, headless};
use crate::lesson::Course;
use crate::scene::Scene;
use crate::session::write_atomically;
use arguments::{Arguments, Command, Form};
use target::Target;

/// Exits with 0, with 1 for a failure, or with 2 for bad usage.
pub fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader, such as `head`, has all that it wants.
        Err(error) if error.downcast_ref().is_some_and(is_broken_pipe) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("clipspace: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn is_broken_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

fn run(arguments: Arguments) -> Result<()> {
    let course = match &arguments.course {
        Some(folder) => Course::from_folder(folder)?,
        None => Course::built_in()?,
    };
    let mut out = io::stdout().lock();
    match arguments.command {
        None => window::open(course, arguments.target.as_deref(), &arguments.view)?,
        Some(Command::List) => {
            let width = course.places().map(|place| course.path(place).len()).max().unwrap_or(0);
            for place in course.places() {
                writeln!(out, "{:width$}  {}", course.path(place), course.step(place).text.title)?;
            }
        }
        Some(Command::Render { target, view, output }) => {
            let picture = on_the_gpu(&Target::find(&course, &target, &view)?, |run, gpu| {
                Ok(gpu.picture(run.sketch.size, &run.trace.commands)?)
            })?;
            write_atomically(&output, &png(&picture, Compression::Fast)?)?;
        }
        Some(Command::Inspect { target, vertex, draw, pixel, view }) => {
            let target = Target::find(&course, &target, &view)?;
            let lesson = target.link.as_ref().map(|link| (course.step(link.place), &link.settings));
            let focus = Focus { vertex: vertex.map(|vertex| (draw, vertex)), pixel };
            let report =
                on_the_gpu(&target, |run, gpu| Ok(inspect::report(run, lesson, focus, gpu)?))?;
            writeln!(out, "{report:#}")?;
        }
        Some(Command::Check { folder }) => {
            let course = folder.map_or(Ok(course), |folder| Course::from_folder(&folder))?;
            let (steps, exercises) = (course.places().count(), check::exercises(&course)?);
            writeln!(out, "No faults in {steps} steps, of which {exercises} are exercises.")?;
        }
        Some(Command::Export { target, form, output, view }) => {
            export(&course, &Target::find(&course, &target, &view)?, form, &output)?;
        }
    }
    Ok(())
}

fn export(course: &Course, target: &Target, form: Form, output: &std::path::Path) -> Result<()> {
    let size = target.sketch.size.map(f64::from).into();
    let scene = target
        .link
        .as_ref()
        .map(|link| Scene::new(&course.step(link.place).objects, &link.settings, size));
    let text = match form {
        Form::Sketch => json::write(&target.sketch),
        Form::Webgl2 => on_the_gpu(target, |run, _| Ok(project::page(run, scene.as_ref())))?,
        Form::Glow => {
            let is_free = output.read_dir().map_or(true, |mut entries| entries.next().is_none());
            ensure!(
                is_free,
                "{} is not empty, and a project needs a folder of its own",
                output.display()
            );
            let files = on_the_gpu(target, |run, _| Ok(project::cargo(run, scene.as_ref())))?;
            std::fs::create_dir_all(output.join("src"))
                .with_context(|| format!("cannot make {}", output.display()))?;
            return files.iter().try_for_each(|(path, text)| {
                Ok(write_atomically(&output.join(path), text.as_bytes())?)
            });
        }
    };
    Ok(write_atomically(output, text.as_bytes())?)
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
