//! The command line.

mod arguments;
mod dialogs;
mod target;
mod window;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::explain::run::Run;
use crate::export::inspect::{self, Focus};
use crate::export::picture::{Compression, png};
use crate::gl::{Canvas, Device, View, json};
use crate::gpu::{Gpu, headless};
use crate::lesson::Course;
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
                gpu.render(View::Unseen, Canvas::exact(run.sketch.size), &run.trace.commands)?;
                Ok(gpu.read_pixels(View::Unseen))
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
        Some(Command::Export { target, form: Form::Sketch, output, view }) => {
            write_atomically(
                &output,
                json::write(&Target::find(&course, &target, &view)?.sketch).as_bytes(),
            )?;
        }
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
