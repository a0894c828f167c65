//! Writing the site's files.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};

pub struct Folder(pub PathBuf);

impl Folder {
    pub fn emptied(path: PathBuf) -> Result<Folder> {
        if path.exists() {
            fs::remove_dir_all(&path)
                .with_context(|| format!("cannot empty {}", path.display()))?;
        }
        Ok(Folder(path))
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> Result<()> {
        let path = self.0.join(name);
        let written =
            path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, bytes));
        written.with_context(|| format!("cannot write {}", path.display()))
    }

    /// Writes `a/b.png` as `a/b-HASH.png`, and gives that name. No cache can then serve an old
    /// file to a new page.
    pub fn write_by_content(&self, name: &str, bytes: impl AsRef<[u8]>) -> Result<String> {
        let (stem, extension) = name.rsplit_once('.').context("a name needs an extension")?;
        let name = format!("{stem}-{}.{extension}", hash([&bytes]));
        self.write(&name, bytes)?;
        Ok(name)
    }
}

pub fn hash(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let digest = parts.into_iter().fold(Sha256::new(), Sha256::chain_update).finalize();
    format!("{digest:x}")[..10].to_owned()
}

pub fn read(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    let path = crate::root().join(path);
    fs::read(&path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn read_text(path: impl AsRef<Path>) -> Result<String> {
    Ok(String::from_utf8(read(path)?)?)
}

pub fn run(command: &mut Command) -> Result<()> {
    let name = command.get_program().display().to_string();
    let status =
        command.status().with_context(|| format!("cannot run {name}; `./dev site` installs it"))?;
    ensure!(status.success(), "{name} failed");
    Ok(())
}
