//! A teacher's commands: `new`, `check` and `site`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};

use super::output::write_folder;
use crate::gpu::{Gpu, headless};
use crate::lesson::Course;
use crate::lesson::read::{Faults, Files};
use crate::site::{ARCHIVE, Kit, Site};

const EXAMPLE: [(&str, &str); 3] = [
    ("first-lesson/lesson.toml", include_str!("../../assets/new/lesson.toml")),
    ("first-lesson/en.md", include_str!("../../assets/new/en.md")),
    ("first-lesson/house.obj", include_str!("../../assets/new/house.obj")),
];

pub fn new(folder: &Path, out: &mut dyn Write) -> Result<()> {
    let identity = include_str!("../../assets/new/course.toml")
        .replace("NEW-ID", &format!("{:016x}", fastrand::u64(..)));
    write_folder(folder, EXAMPLE.into_iter().chain([("course.toml", identity.as_str())]))?;
    let (lesson, folder) = (folder.join("first-lesson"), folder.display().to_string());
    let folder = if folder.contains(' ') { format!("\"{folder}\"") } else { folder };
    writeln!(
        out,
        "Edit the files in {}, and watch them change with\n\n    clipspace --course {folder}",
        lesson.display()
    )?;
    Ok(())
}

pub fn check(files: &Files, out: &mut dyn Write) -> Result<()> {
    let course = headless::with_context(|gl| checked(files, &gl))??;
    let exercises = course.places().filter(|place| course.step(*place).exercise.is_some()).count();
    let whose = if let Files::BuiltIn = files { " in the built-in course" } else { "" };
    let languages = Vec::from_iter(course.locales.iter().map(|locale| locale.tag())).join(", ");
    Ok(writeln!(
        out,
        "No faults{whose}. Steps: {}. Exercises: {exercises}. Languages: {languages}.",
        course.places().count()
    )?)
}

pub fn site(
    files: &Files,
    from: Option<PathBuf>,
    output: &Path,
    out: &mut dyn Write,
) -> Result<()> {
    let beside_the_program =
        || Some(std::env::current_exe().ok()?.canonicalize().ok()?.with_file_name(ARCHIVE));
    let from = from.or_else(|| {
        beside_the_program().into_iter().chain([ARCHIVE.into()]).find(|path| path.exists())
    });
    let from = from.with_context(|| {
        format!("a site needs the app from {ARCHIVE}, which comes with each release. Put it in this folder, or name it with --from")
    })?;
    let kit = Kit::read(&from).with_context(|| format!("cannot use {}", from.display()))?;
    let site = headless::with_context(|gl| {
        checked(files, &gl).and_then(|_| Site::build(files, &kit, &gl))
    })??;
    site.write(output)?;
    Ok(writeln!(
        out,
        "The site is in {}. Upload that folder to any static host.",
        output.display()
    )?)
}

fn checked(files: &Files, gl: &Arc<glow::Context>) -> Result<Course> {
    let (course, faults) = crate::check::course(files, &mut Gpu::new(gl.clone())?)?;
    Faults::unless_empty(faults)?;
    course.context("the course has no steps")
}
