//! Compiling the app for the browser.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use clipspace::site::Kit;

use crate::pack::pack;
use crate::{files, imports, notices, root, target};

pub fn build() -> Result<Kit> {
    let out = target().join("bindgen");
    compile(["--bin", "clipspace"], "clipspace.wasm", &out)?;
    let wasm = pack(files::read(out.join("clipspace_bg.wasm"))?)?;
    let glue = String::from_utf8(files::read(out.join("clipspace.js"))?)?;
    let (wasm, glue) = imports::shorten(&wasm, glue)?;
    Ok(Kit {
        notices: notices::gather("wasm32-unknown-unknown")?.into_bytes(),
        wasm,
        glue: glue.into_bytes(),
    })
}

/// For the browser's tests.
pub fn build_checks() -> Result<()> {
    compile(
        ["--example", "portable_checks"],
        "examples/portable_checks.wasm",
        &target().join("checks"),
    )
}

/// Puts the wasm that cargo calls `made` in `out`, with the JavaScript that loads it.
fn compile(what: [&str; 2], made: &str, out: &Path) -> Result<()> {
    // `./dev` names a second toolchain where the usual one cannot have the wasm target.
    let toolchain = std::env::var_os("WASM_TOOLCHAIN").map(PathBuf::from);
    let mut cargo = Command::new(toolchain.clone().unwrap_or_default().join("cargo"));
    cargo.envs(toolchain.map(|folder| ("RUSTC", folder.join("rustc"))));
    cargo.current_dir(root()).args(["build", "--locked", "--profile", "web"]).args(what);
    cargo.args(["--target", "wasm32-unknown-unknown", "--target-dir"]).arg(target());
    // Panic messages name source files, and should not name the folders of whoever built the site.
    let home =
        std::env::var("CARGO_HOME").or_else(|_| std::env::var("HOME").map(|home| home + "/.cargo"));
    let sources = std::fs::read_dir(home? + "/registry/src").into_iter().flatten().flatten();
    let mut flags: Vec<_> =
        sources.map(|dir| format!("--remap-path-prefix={}=", dir.path().display())).collect();
    // The glyph rasteriser is written in SIMD, and is much larger where that has to be emulated.
    flags.push("-Ctarget-feature=+simd128".to_owned());
    // That pass rewrites loops for a CPU's addressing modes. In wasm it only makes them longer.
    flags.push("-Cllvm-args=-disable-lsr".to_owned());
    files::run(cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")))?;

    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(target().join("wasm32-unknown-unknown/web").join(made))
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(out)
}
