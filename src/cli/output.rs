//! Writing a command's result without destroying anything.
//!
//! Each file gets a stamp that holds a checksum of the rest of it. A later run replaces the file
//! only while that stamp is still right, so it never replaces a stranger's file or an edited one.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::session::{is_vacant, write_atomically};

#[derive(Clone, Copy)]
pub enum FileKind {
    Png,
    Page,
    Sketch,
}

/// Where a result goes.
pub struct Output<'a> {
    pub path: &'a Path,
    /// The files that the result is made from.
    pub inputs: Vec<PathBuf>,
    /// Whether to replace a file whatever made it.
    pub force: bool,
}

impl Output<'_> {
    /// Call it before any slow work, so that a refusal comes at once.
    pub fn check(&self, kind: FileKind) -> Result<()> {
        let (name, Ok(real)) = (self.path.display(), self.path.canonicalize()) else {
            return Ok(()); // there is nothing there yet
        };
        if !real.is_file() {
            return Ok(()); // such as /dev/stdout
        }
        let is_input = self.inputs.iter().flat_map(fs::canonicalize).any(|input| input == real);
        ensure!(!is_input, "{name} is what this command reads. Give -o another name");
        if !self.force {
            let there = fs::read(&real).with_context(|| format!("cannot read {name}"))?;
            ensure!(
                there.is_empty() || kind.has_stamped(&there),
                "{name} is there already, and is not a file that this command wrote and nothing \
                 has changed since. Give -o another name, or add --force to replace it"
            );
        }
        Ok(())
    }

    pub fn write(&self, kind: FileKind, bytes: &[u8]) -> Result<()> {
        let body = &bytes[..bytes.len() - kind.ending().len()];
        Ok(write_atomically(self.path, &[body, &kind.stamp(body), kind.ending()].concat())?)
    }
}

impl FileKind {
    /// What must stay at the end of such a file, after the stamp.
    fn ending(self) -> &'static [u8] {
        match self {
            FileKind::Png => b"\0\0\0\0IEND\xae\x42\x60\x82",
            FileKind::Page => b"",
            FileKind::Sketch => b"}\n",
        }
    }

    /// It has the same length whatever the body is.
    fn stamp(self, body: &[u8]) -> Vec<u8> {
        let text = format!("clipspace {:08x}", checksum(body));
        match self {
            FileKind::Png => {
                let chunk = format!("tEXtSoftware\0{text}").into_bytes();
                let length = (chunk.len() - "tEXt".len()) as u32;
                [&length.to_be_bytes(), &chunk[..], &checksum(&chunk).to_be_bytes()].concat()
            }
            FileKind::Page => format!("<!-- Made by {text} -->\n").into_bytes(),
            FileKind::Sketch => format!(r#", "made_by": "{text}""#).into_bytes(),
        }
    }

    fn has_stamped(self, file: &[u8]) -> bool {
        let Some(stamped) = file.strip_suffix(self.ending()) else { return false };
        let (body, stamp) = stamped.split_at(stamped.len().saturating_sub(self.stamp(b"").len()));
        stamp == self.stamp(body)
    }
}

fn checksum(bytes: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum()
}

/// Only into a folder that is new or empty, so that nothing is overwritten.
pub fn write_folder(
    folder: &Path,
    files: impl IntoIterator<Item = (impl AsRef<Path>, impl AsRef<[u8]>)>,
) -> Result<()> {
    ensure!(
        is_vacant(folder),
        "{} is not empty, and this needs a folder of its own",
        folder.display()
    );
    for (path, bytes) in files {
        let path = folder.join(path);
        let parent = path.parent().unwrap_or(folder);
        fs::create_dir_all(parent).with_context(|| format!("cannot make {}", parent.display()))?;
        write_atomically(&path, bytes.as_ref())?;
    }
    Ok(())
}
