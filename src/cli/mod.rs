//! The command line.

mod arguments;
mod window;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;

use crate::export::{inspect, picture};
use crate::gl::{self, Canvas, Device};
use crate::gpu::{Gpu, headless};
use crate::lesson::{Course, Link};
use crate::math::Vec2;
use crate::scene::Scene;
use arguments::{Arguments, Command, Size, View};

const DEFAULT_SIZE: Size = Size { width: 800, height: 600 };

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
        None => {
            let link = arguments.target.map(|target| find(&course, &target)).transpose()?;
            window::open(course, link, &arguments.view)?;
        }
        Some(Command::List) => {
            let width = course.places().map(|place| course.path(place).len()).max().unwrap_or(0);
            for place in course.places() {
                writeln!(out, "{:width$}  {}", course.path(place), course.step(place).text.title)?;
            }
        }
        Some(Command::Render { target, view, output }) => {
            let png = picture::png(
                &render(&scene(&course, &target, &view)?)?,
                picture::Compression::Fast,
            )?;
            std::fs::write(&output, png)
                .with_context(|| format!("cannot write {}", output.display()))?;
        }
        Some(Command::Inspect { target, view }) => {
            writeln!(out, "{:#}", inspect::report(&scene(&course, &target, &view)?))?;
        }
    }
    Ok(())
}

/// A script should hear of its mistake, so here a link must be exactly right.
fn find(course: &Course, target: &str) -> Result<Link> {
    let (link, ignored) = Link::parse(course, target);
    ignored.into_iter().next().map_or(Ok(link), |error| Err(error.into()))
}

fn scene(course: &Course, target: &str, view: &View) -> Result<Scene> {
    let Link { place, mut settings } = find(course, target)?;
    view.apply(&mut settings)?;
    let Size { width, height } = view.size.unwrap_or(DEFAULT_SIZE);
    Ok(Scene::new(&course.step(place).objects, &settings, Vec2::new(width.into(), height.into())))
}

fn render(scene: &Scene) -> Result<gl::Picture> {
    let canvas =
        Canvas { width: scene.size.x as u32, height: scene.size.y as u32, antialias: false };
    headless::with_context(|context| {
        let mut gpu = Gpu::new(context)?;
        gl::run(&scene.calls(), canvas, &mut gpu)?;
        Ok(gpu.read_pixels())
    })?
}
