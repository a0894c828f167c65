//! What building clipspace takes beyond cargo: the hosted course, a server for it, and the notices.

mod book;
mod files;
mod imports;
mod notices;
mod pack;
mod reference;
mod serve;
mod wasm;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clipspace::gpu::headless;
use clipspace::lesson::read::Files;
use clipspace::site::{ARCHIVE, Site};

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
        ["checks"] => wasm::build_checks(),
        ["serve"] => serve::serve(&target().join("site"), 8080),
        ["serve", port] => serve::serve(&target().join("site"), port.parse()?),
        ["notices", triple] => notices::gather(triple).map(|text| print!("{text}")),
        _ => bail!("usage: cargo xtask site | checks | serve [PORT] | notices TARGET"),
    }
}

fn build() -> Result<()> {
    let (files, kit, folder) = (Files::BuiltIn, wasm::build()?, target().join("site"));
    let mut site = headless::with_context(|gl| Site::build(&files, &kit, &gl))??;
    book::add(&mut site)?;
    files::remove(&folder)?;
    site.write(&folder)?;

    let file = std::fs::File::create(target().join(ARCHIVE))?;
    let mut archive = tar::Builder::new(flate2::write::GzEncoder::new(file, Default::default()));
    archive.mode(tar::HeaderMode::Deterministic);
    archive.append_dir_all("clipspace-site", &folder)?;
    archive.into_inner()?.finish()?;
    println!("The site is in {}, and in {ARCHIVE} beside it", folder.display());
    Ok(())
}
