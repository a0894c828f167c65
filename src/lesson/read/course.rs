//! Reading a whole course in one language, with every fault that it has.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::files::{Files, MOST_TEXT_BYTES};
use super::manifest;
use super::source::{Fault, Faults, Position, Source};
use crate::lesson::{Course, Formula, Lesson, Link};
use crate::words::Locale;

const MANIFEST: &str = "lesson.toml";
const MOST_LESSONS: usize = 1000;
const TRANSLATED: &str = "<!-- translated from";

pub struct Reading {
    /// The steps that have no fault, if there are any.
    pub course: Option<Course>,
    pub notes: Notes,
}

/// What is wrong, and where to find the things that only `check` looks into.
#[derive(Default)]
pub struct Notes {
    pub faults: Vec<Fault>,
    /// Translations that have fallen behind. They can still be read.
    pub stale: Vec<Fault>,
    pub formulas: Vec<(Position, Formula)>,
    /// Text that is not all ASCII.
    pub words: Vec<(Position, String)>,
    /// By `LESSON/STEP`.
    pub steps: BTreeMap<String, Whereabouts>,
    pub(super) links: Vec<(Position, String)>,
}

pub struct Whereabouts {
    pub step: Position,
    pub text: Position,
    /// The files of its own vertex and fragment shaders.
    pub shaders: [Option<Position>; 2],
}

impl Reading {
    pub fn into_course(self) -> Result<Course, Faults> {
        Faults::unless_empty(self.notes.faults)?;
        Ok(self.course.expect("a course with no steps has a fault"))
    }
}

impl Files {
    /// A lesson that lacks the language is in the one that it was written in.
    pub fn course(&self, locale: Locale) -> Result<Course, Faults> {
        self.read(locale).into_course()
    }

    pub fn read(&self, locale: Locale) -> Reading {
        let (mut notes, mut lessons) = (Notes::default(), Vec::new());
        for folder in
            self.lesson_folders().map_err(|fault| notes.faults.push(fault)).unwrap_or_default()
        {
            match self.lesson(&folder, locale, &mut notes) {
                Ok(lesson) => lessons.extend(lesson),
                Err(fault) => notes.faults.push(fault),
            }
        }
        lessons.sort_by_key(|(order, _)| *order);
        let lessons: Vec<Lesson> = lessons.into_iter().map(|(_, lesson)| lesson).collect();
        let (id, location) = (self.id(&mut notes.faults), self.location());
        let course = (!lessons.is_empty()).then(|| Course {
            id,
            location,
            locale,
            locales: self.locales(),
            lessons,
        });
        for (position, link) in std::mem::take(&mut notes.links) {
            // A step with a fault is missing from the course, but a link to it is not dead.
            let is_written = notes.steps.contains_key(link.split('?').next().unwrap_or_default());
            let ignored = course.iter().flat_map(|course| Link::parse(course, &link).1);
            let mut ignored = ignored.filter(|error| !(is_written && error.is_about_the_place()));
            let meant = notes
                .steps
                .keys()
                .find(|path| path.split_once('/').is_some_and(|(_, step)| step == link));
            let advice = |path| format!("A link to a step names its lesson too: `#{path}`");
            notes.faults.extend(
                ignored.next().map(|error| position.fault(meant.map_or(error.to_string(), advice))),
            );
        }
        Reading { course, notes }
    }

    /// The languages that any lesson is written in, English first.
    pub fn locales(&self) -> Vec<Locale> {
        let folders = self.lesson_folders().unwrap_or_default();
        let texts =
            Vec::from_iter(folders.iter().flat_map(|folder| self.texts(folder, &mut Vec::new())));
        Locale::ALL
            .into_iter()
            .filter(|locale| texts.iter().any(|(has, _)| has == locale))
            .collect()
    }

    fn lesson_folders(&self) -> Result<Vec<PathBuf>, Fault> {
        let (top, root) = (Path::new(""), self.position(Path::new("")));
        let names = self.names(top).map_err(|cause| root.fault(cause))?;
        let is_lesson = |folder: &PathBuf| {
            // One that cannot be listed is reported when it is read.
            self.is_folder(folder)
                && (self.names(folder).is_err()
                    || self.find(folder, MANIFEST).is_ok()
                    || !self.texts(folder, &mut Vec::new()).is_empty())
        };
        let folders = names.iter().map(PathBuf::from).filter(is_lesson);
        let folders: Vec<PathBuf> = folders.take(MOST_LESSONS + 1).collect();
        match folders.len() {
            0 if self.find(top, MANIFEST).is_ok() => Err(root
                .fault("This is one lesson. Name the folder that it is in, which is the course.")),
            0 => Err(root.fault(format!(
                "No folder here has a {MANIFEST}. `clipspace new` starts a course."
            ))),
            count if count > MOST_LESSONS => {
                Err(root
                    .fault(format!("A course may have at most {MOST_LESSONS} lessons. Split it.")))
            }
            _ => Ok(folders),
        }
    }

    /// A lesson's Markdown files, by language. Others, such as a README, are passed over.
    fn texts(&self, folder: &Path, faults: &mut Vec<Fault>) -> BTreeMap<Locale, PathBuf> {
        let mut texts = BTreeMap::new();
        for name in self.names(folder).unwrap_or_default() {
            let (lower, path) = (name.to_lowercase(), folder.join(&name));
            let is_tag =
                |stem: &&str| stem.split(['-', '_']).next().is_some_and(|code| code.len() == 2);
            let Some(tag) = lower.strip_suffix(".md").filter(is_tag) else { continue };
            let cause = match tag.parse::<Locale>() {
                Ok(locale) if !texts.contains_key(&locale) => {
                    texts.insert(locale, path);
                    continue;
                }
                Ok(locale) => format!("Another file here is in {} too. Keep one.", locale.tag()),
                Err(unknown) => unknown.to_string(),
            };
            faults.push(self.position(&path).fault(cause));
        }
        texts
    }

    /// With its `order`. `None` if each of its steps has a fault.
    fn lesson(
        &self,
        folder: &Path,
        locale: Locale,
        notes: &mut Notes,
    ) -> Result<Option<(i64, Lesson)>, Fault> {
        let (whole, id) = (self.position(folder), folder.to_string_lossy());
        let path = self.find(folder, MANIFEST).map_err(|cause| whole.fault(cause))?;
        let usable =
            manifest::check_id(&id).and_then(|()| match id.eq_ignore_ascii_case(Link::SANDBOX) {
                true => {
                    Err("A link to this name leads to the app's sandbox. Rename the folder."
                        .to_owned())
                }
                false => Ok(()),
            });
        notes.faults.extend(usable.err().map(|cause| whole.fault(cause)));

        let texts = self.texts(folder, &mut notes.faults);
        let read = |path: &PathBuf| self.source(path, MOST_TEXT_BYTES);
        let is_original = |path: &&PathBuf| read(path).is_ok_and(|text| !is_a_translation(&text));
        let original = texts.values().find(is_original).or(texts.values().next());
        let original =
            original.ok_or_else(|| whole.fault("The lesson has no text. Write it in en.md, and see that no `.txt` is added to that name."))?;
        let text = match texts.get(&locale).filter(|path| *path != original) {
            Some(path) => {
                let translation = read(path)?;
                notes.stale.extend(staleness(&translation, original, &read(original)?));
                translation
            }
            None => read(original)?,
        };
        let toml = read(&path)?;
        let lesson = manifest::read(self, folder, &toml, &text, notes);
        notes.faults.extend([toml, text].into_iter().flat_map(Source::into_faults));
        Ok(lesson)
    }
}

fn first_line(text: &Source) -> String {
    let words = text.text.trim_start().lines().next().unwrap_or_default().split_whitespace();
    Vec::from_iter(words).join(" ").to_lowercase()
}

fn is_a_translation(text: &Source) -> bool {
    first_line(text).starts_with(TRANSLATED)
}

fn staleness(translation: &Source, path: &Path, original: &Source) -> Option<Fault> {
    let name = path.file_name().unwrap_or_default().display();
    let stamp = format!("{TRANSLATED} {name} {} -->", original.hash());
    let cause = match is_a_translation(translation) {
        true => format!("{name} has changed since this was translated. Bring it up to date"),
        false => format!("This does not say which version of {name} it translates. Compare them"),
    };
    (first_line(translation) != stamp.to_lowercase())
        .then(|| translation.at(0).fault(format!("{cause}, and make this its first line: {stamp}")))
}
