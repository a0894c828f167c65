//! Storage in a folder on disk.

use std::fs::{self, File};
use std::io::ErrorKind::{NotADirectory, NotFound};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::Storage;

const UNFINISHED: &str = ".clipspace-unfinished-";

pub struct Folder(pub PathBuf);

impl Folder {
    /// The place where this system keeps a user's application data.
    pub fn for_user() -> Option<Folder> {
        dirs::data_dir().map(|data| Folder(data.join("clipspace")))
    }
}

impl Storage for Folder {
    fn names(&self) -> Vec<String> {
        self.0
            .read_dir()
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(|entry| entry.file_name().into_string().ok())
            .collect()
    }

    fn read(&self, name: &str) -> io::Result<Option<String>> {
        match fs::read_to_string(self.0.join(name)) {
            Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
            other => other.map(Some),
        }
    }

    fn write(&self, name: &str, text: Option<&str>) -> io::Result<()> {
        let path = self.0.join(name);
        match text {
            Some(text) => write_atomically(&path, text.as_bytes()),
            None if path.exists() => fs::remove_file(&path).map_err(naming(&path)),
            None => Ok(()),
        }
    }

    fn set_aside(&self, name: &str) -> io::Result<String> {
        let candidates = (1..).map(|n| self.0.join(format!("{name}.unreadable-{n}")));
        let aside = candidates.into_iter().find(|path| !path.exists()).unwrap_or_default();
        let path = self.0.join(name);
        fs::rename(&path, &aside).map_err(naming(&path))?;
        Ok(aside.display().to_string())
    }

    fn exclusively(&self, work: &mut dyn FnMut() -> io::Result<()>) -> io::Result<()> {
        // On Windows, emptying a file that another copy has locked would fail.
        let open =
            |()| File::options().write(true).create(true).truncate(false).open(self.0.join("lock"));
        let lock = fs::create_dir_all(&self.0).and_then(open);
        let lock = lock.map_err(naming(&self.0))?;
        lock.lock().map_err(naming(&self.0))?;
        // With the lock held, a half-written file can only be from a copy that was killed.
        for name in self.names().iter().filter(|name| name.starts_with(UNFINISHED)) {
            _ = fs::remove_file(self.0.join(name));
        }
        work()
    }
}

/// Whether a folder is missing, or holds nothing but hidden entries such as `.git`.
pub fn is_vacant(folder: &Path) -> bool {
    let mut entries = folder.read_dir().into_iter().flatten().flatten();
    entries.all(|entry| entry.file_name().to_string_lossy().starts_with('.'))
}

/// Whatever goes wrong, the file holds either all that it did or all of `bytes`.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let replace = || {
        // Through a link, and never over something that is not a file, such as /dev/stdout.
        if path.metadata().is_ok_and(|there| !there.is_file()) {
            return fs::write(path, bytes);
        }
        let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let create = |spare: &Path| File::create_new(spare); // with the usual permissions
        let mut file = tempfile::Builder::new()
            .prefix(UNFINISHED)
            .make_in(path.parent().unwrap_or(&path), create)?;
        if let Ok(there) = path.metadata() {
            file.as_file().set_permissions(there.permissions())?;
        }
        file.write_all(bytes)?;
        file.as_file().sync_data()?;
        file.persist(&path).map(drop).map_err(io::Error::from)
    };
    replace().map_err(naming(path))
}

fn naming(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}
