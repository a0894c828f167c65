//! A course's files. They may be a stranger's, so nothing outside the course's folder is read.

use std::io::Read;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::source::{Position, Source};
use crate::words::Unknown;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons");

/// The longest built-in file is under 20 kB.
pub const MOST_TEXT_BYTES: usize = 1 << 20;

pub(super) const SLASHES: &str =
    "Between double quotes, `\\` starts an escape. In a path, write `/`.";

#[derive(Clone, Debug)]
pub enum Files {
    /// `lessons/`, as it was when the program was built.
    BuiltIn,
    Folder(PathBuf),
}

/// Each path here is from the top of the course.
impl Files {
    pub(super) fn position(&self, path: &Path) -> Position {
        let root = if let Files::Folder(root) = self { root } else { Path::new("lessons") };
        Position::whole(root.iter().chain(path).collect::<PathBuf>())
    }

    /// What a folder holds, in order and without what is hidden.
    pub(super) fn names(&self, folder: &Path) -> Result<Vec<String>, String> {
        let paths: Vec<PathBuf> = match self {
            Files::BuiltIn => {
                let entries = BUILT_IN.get_dir(folder).unwrap_or(&BUILT_IN).entries();
                entries.iter().map(|entry| entry.path().to_owned()).collect()
            }
            Files::Folder(root) => {
                let entries =
                    inside(root, folder)?.read_dir().map_err(|error| error.to_string())?;
                entries.flatten().map(|entry| entry.path()).collect()
            }
        };
        let names = paths.iter().filter_map(|path| path.file_name()?.to_str().map(str::to_owned));
        let mut names: Vec<String> = names.filter(|name| !name.starts_with('.')).collect();
        names.sort();
        Ok(names)
    }

    pub(super) fn is_folder(&self, path: &Path) -> bool {
        match self {
            Files::BuiltIn => BUILT_IN.get_dir(path).is_some(),
            Files::Folder(root) => root.join(path).is_dir(),
        }
    }

    /// Where a name leads from a folder. As on Windows, `\` is `/` and letter case does not matter.
    pub(super) fn find(&self, folder: &Path, name: &str) -> Result<PathBuf, String> {
        let outside =
            || format!("“{name}” is outside the course. Move it into the lesson's folder.");
        if name.trim().starts_with(['/', '\\']) || name.contains(':') {
            return Err(outside());
        }
        if name.contains(char::is_control) {
            return Err(SLASHES.to_owned());
        }
        let mut path = folder.to_owned();
        for part in name.trim().split(['/', '\\']) {
            match part {
                "" | "." => {}
                ".." if path.pop() => {}
                ".." => return Err(outside()),
                _ => {
                    let names = self.names(&path)?;
                    let found = Unknown::find("file", part, names.iter().map(String::as_str));
                    path.push(&names[found.map_err(|unknown| unknown.to_string())?]);
                }
            }
        }
        Ok(path)
    }

    pub(super) fn bytes(&self, path: &Path, most: usize) -> Result<Vec<u8>, String> {
        let Files::Folder(root) = self else {
            return Ok(BUILT_IN.get_file(path).ok_or("It is not a file.")?.contents().to_vec());
        };
        // Reading a pipe or a device might never end.
        let path = Some(inside(root, path)?).filter(|path| path.is_file());
        let mut bytes = Vec::new();
        std::fs::File::open(path.ok_or("It is not a file.")?)
            .and_then(|file| file.take(most as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| error.to_string())?;
        if bytes.len() > most {
            return Err(format!("It may hold at most {} KiB. Make it smaller.", most >> 10));
        }
        Ok(bytes)
    }

    pub(super) fn source(&self, path: &Path, most: usize) -> Result<Source, super::Fault> {
        let file = self.position(path);
        let bytes = self.bytes(path, most).map_err(|cause| file.fault(cause))?;
        match std::str::from_utf8(&bytes) {
            Ok(text) => Ok(Source::new(file, text)),
            Err(error) => {
                let line = bytes[..error.valid_up_to()].split(|byte| *byte == b'\n').count();
                let at = Position { line: Some(line), ..file };
                Err(at.fault("This is not UTF-8 text. Save the file again as UTF-8."))
            }
        }
    }
}

/// The real path, with every link followed, if that is still in the course.
fn inside(root: &Path, path: &Path) -> Result<PathBuf, String> {
    let real = |path: &Path| path.canonicalize().map_err(|error| error.to_string());
    let path = real(&root.join(path))?;
    let outside = "It is a link to somewhere outside the course. Put a copy in its place.";
    if path.starts_with(real(root)?) { Ok(path) } else { Err(outside.to_owned()) }
}
