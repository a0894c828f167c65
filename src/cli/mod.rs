//! The command line.

mod arguments;
mod authoring;
mod dialogs;
mod output;
mod pictures;
mod target;
mod watch;
mod window;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};

use crate::lesson::Link;
use crate::lesson::read::{Faults, Files};
use crate::words::{self, Locale};
use arguments::{Arguments, Command};

/// Exits with 0, with 1 for a failure, or with 2 for bad usage.
pub fn main() -> ExitCode {
    let Err(error) = run(Arguments::parse()) else { return ExitCode::SUCCESS };
    // The reader, such as `head`, has all that it wants.
    if error
        .downcast_ref()
        .is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    _ = match error.downcast_ref() {
        // Each starts its own line, where an editor looks for a file and a line number.
        Some(faults @ Faults(all)) => {
            let noun = if all.len() == 1 { "fault" } else { "faults" };
            writeln!(io::stderr(), "{faults}\nclipspace: the course has {} {noun}", all.len())
        }
        None => writeln!(io::stderr(), "clipspace: {error:#}"),
    };
    ExitCode::FAILURE
}

fn run(Arguments { command, target, view, course, lang }: Arguments) -> Result<()> {
    let files = course.map_or(Files::BuiltIn, Files::Folder);
    let or_folder = |folder: Option<_>| folder.map_or(files.clone(), Files::Folder);
    let locale =
        |target: &str| lang.or(Link::language(target)).unwrap_or_else(|| of_the_system(&files));
    let out = &mut io::stdout().lock();
    match command {
        None => window::open(files.clone(), lang, target.as_deref(), &view)?,
        Some(Command::List) => {
            let course = files.course(locale(""))?;
            let width = course.places().map(|place| course.path(place).len()).max().unwrap_or(0);
            for place in course.places() {
                let title = course.step(place).text.title.replace(char::is_control, " ");
                writeln!(out, "{:width$}  {title}", course.path(place))?;
            }
        }
        Some(Command::Picture(command)) => {
            let locale = locale(command.target().0);
            words::speak(locale.messages());
            pictures::run(&command, &files, locale, out)?;
        }
        Some(Command::New { folder }) => authoring::new(&folder, out)?,
        Some(Command::Check { folder }) => authoring::check(&or_folder(folder), out)?,
        Some(Command::Site { folder, from, output }) => {
            authoring::site(&or_folder(folder), from, &output, out)?
        }
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "clipspace", &mut script);
            out.write_all(&script)?;
        }
    }
    Ok(())
}

/// The first of the system's languages that the course is written in.
fn of_the_system(files: &Files) -> Locale {
    let written = files.locales();
    let mut wanted = sys_locale::get_locales().filter_map(|tag| tag.parse().ok());
    wanted.find(|locale| written.contains(locale)).or(written.first().copied()).unwrap_or_default()
}
