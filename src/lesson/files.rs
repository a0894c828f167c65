//! Finding a course's files, and saying where in them a fault is.

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::{Course, Lesson, manifest};

const MANIFEST: &str = "lesson.toml";
const TEXT: &str = "en.md";
/// The longest built-in file is under 10 kB.
const MOST_BYTES: u64 = 1 << 20;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}{}: {cause}", .file.display(), .line.map(|n| format!(":{n}")).unwrap_or_default())]
pub struct LessonError {
    pub file: PathBuf,
    pub line: Option<usize>,
    pub cause: String,
}

/// One file of a lesson.
pub(super) struct Source {
    path: PathBuf,
    pub text: String,
}

impl Source {
    fn new(path: PathBuf, text: &str) -> Self {
        Source {
            path,
            text: text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"),
        }
    }

    fn read(path: PathBuf) -> Result<Self, LessonError> {
        let size = path.metadata().map_err(|error| whole_file(&path, error))?.len();
        if size > MOST_BYTES {
            return Err(whole_file(&path, format!("is larger than {MOST_BYTES} bytes")));
        }
        let text = std::fs::read_to_string(&path).map_err(|error| whole_file(&path, error))?;
        Ok(Source::new(path, &text))
    }

    pub fn fault(&self, byte: usize, cause: impl ToString) -> LessonError {
        let line = 1 + self.text.bytes().take(byte).filter(|byte| *byte == b'\n').count();
        LessonError { line: Some(line), ..whole_file(&self.path, cause) }
    }
}

fn whole_file(path: &Path, cause: impl ToString) -> LessonError {
    LessonError { file: path.to_owned(), line: None, cause: cause.to_string() }
}

impl Course {
    /// The course in `lessons/`, as it was when the program was built.
    pub fn built_in() -> Result<Course, LessonError> {
        static LESSONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons");
        let folders = LESSONS.dirs().map(|dir| dir.path().to_owned());
        Course::assemble(Path::new("lessons"), folders.collect(), |path| {
            let text = LESSONS.get_file(&path).and_then(|file| file.contents_utf8());
            Ok(Source::new(path.clone(), text.ok_or_else(|| whole_file(&path, "is missing"))?))
        })
    }

    pub fn from_folder(root: &Path) -> Result<Course, LessonError> {
        let entries = root.read_dir().map_err(|error| whole_file(root, error))?;
        let folders = entries.flatten().map(|entry| entry.path());
        let is_lesson = |folder: &PathBuf| [MANIFEST, TEXT].iter().any(|f| folder.join(f).exists());
        Course::assemble(root, folders.filter(is_lesson).collect(), Source::read)
    }

    fn assemble(
        root: &Path,
        mut folders: Vec<PathBuf>,
        read: impl Fn(PathBuf) -> Result<Source, LessonError>,
    ) -> Result<Course, LessonError> {
        folders.sort();
        let mut lessons: Vec<(i64, Lesson)> = Vec::new();
        for folder in folders {
            let id = folder.file_name().unwrap_or_default().to_string_lossy();
            manifest::check_id(&id).map_err(|cause| whole_file(&folder, cause))?;
            let (manifest, text) = (read(folder.join(MANIFEST))?, read(folder.join(TEXT))?);
            lessons.push(manifest::read(&id, &manifest, &text)?);
        }
        if lessons.is_empty() {
            return Err(whole_file(root, format!("has no folder with a {MANIFEST} in it")));
        }
        lessons.sort_by_key(|(order, _)| *order);
        Ok(Course { lessons: lessons.into_iter().map(|(_, lesson)| lesson).collect() })
    }
}
