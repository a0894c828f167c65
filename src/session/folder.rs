//! Storage in a folder on disk.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::Storage;

pub struct Folder(pub PathBuf);

impl Folder {
    /// The place where this system keeps a user's application data.
    pub fn for_user() -> Option<Folder> {
        dirs::data_dir().map(|data| Folder(data.join("clipspace")))
    }
}

impl Storage for Folder {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        match fs::read_to_string(self.0.join(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            other => other.map(Some),
        }
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        let path = self.0.join(name);
        let replace = || {
            let mut file = tempfile::NamedTempFile::new_in(&self.0)?;
            file.write_all(text.as_bytes())?;
            file.as_file().sync_data()?;
            file.persist(&path).map(drop).map_err(io::Error::from)
        };
        replace().map_err(naming(&path))
    }

    fn set_aside(&self, name: &str) -> io::Result<String> {
        let candidates = (1..).map(|n| self.0.join(format!("{name}.unreadable-{n}")));
        let aside = candidates.into_iter().find(|path| !path.exists()).unwrap_or_default();
        let path = self.0.join(name);
        fs::rename(&path, &aside).map_err(naming(&path))?;
        Ok(aside.display().to_string())
    }

    fn exclusively(&self, work: &mut dyn FnMut() -> io::Result<()>) -> io::Result<()> {
        let lock = fs::create_dir_all(&self.0).and_then(|()| File::create(self.0.join("lock")));
        let lock = lock.map_err(naming(&self.0))?;
        lock.lock().map_err(naming(&self.0))?;
        work()
    }
}

fn naming(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}
