//! Files and commands, with errors that name them.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

pub fn read(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    let path = crate::root().join(path);
    fs::read(&path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn read_text(path: impl AsRef<Path>) -> Result<String> {
    Ok(String::from_utf8(read(path)?)?)
}

/// Every file under a folder, with its path from there.
pub fn all_in(folder: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_file() {
            files.push((
                path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/"),
                read(&path)?,
            ));
        }
    }
    Ok(files)
}

pub fn remove(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)
            .with_context(|| format!("cannot remove {}", folder.display()))?;
    }
    Ok(())
}

/// Gives what it printed.
pub fn run(command: &mut Command) -> Result<Vec<u8>> {
    let name = command.get_program().display().to_string();
    let output = command.stderr(std::process::Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {name}; `./dev site` installs it"))?;
    ensure!(output.status.success(), "{name} failed");
    Ok(output.stdout)
}
