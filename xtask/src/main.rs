//! `cargo xtask site` builds the hosted course into `target/site`, and `cargo xtask serve` serves it.

mod book;
mod figures;
mod files;
mod html;
mod maths;
mod page;
mod reference;
mod serve;
mod wasm;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clipspace::lesson::Course;

use files::Folder;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the project")
}

fn target() -> PathBuf {
    root().join("target")
}

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["site"] => build(),
        ["serve"] => serve::serve(&target().join("site"), 8080),
        ["serve", port] => serve::serve(&target().join("site"), port.parse()?),
        _ => bail!("usage: cargo xtask site | cargo xtask serve [PORT]"),
    }
}

fn build() -> Result<()> {
    let course = Course::from_folder(&root().join("lessons"))?;
    let app = wasm::build()?;
    let figures = figures::render(&course)?;
    let site = Folder::emptied(target().join("site"))?;
    page::write(&site, &course, &app, &figures)?;
    book::write(&site, &course, &figures)?;
    println!("The site is in {}", site.0.display());
    Ok(())
}
