//! Which course this is: the id in its `course.toml`, and where it lies.

use std::path::Path;

use super::files::{Files, MOST_TEXT_BYTES};
use super::source::Fault;
use super::{keys, manifest};
use crate::lesson::Course;

const FILE: &str = "course.toml";

impl Files {
    /// A course need not have one.
    pub(super) fn id(&self, faults: &mut Vec<Fault>) -> Option<String> {
        if let Files::BuiltIn = self {
            return Some(Course::BUILT_IN.to_owned());
        }
        let path = self.find(Path::new(""), FILE).ok()?;
        let toml = self.source(&path, MOST_TEXT_BYTES).map_err(|fault| faults.push(fault)).ok()?;
        let id = manifest::parse(&toml).and_then(|parsed| {
            let entry =
                manifest::top_table(&toml, &parsed, keys::COURSE).needs("id", "\"my-course\"")?;
            // It goes into file names, and some disks cannot tell the cases apart.
            entry.parse(|id: String| {
                manifest::check_id(id.trim()).map(|()| id.trim().to_lowercase())
            })
        });
        faults.extend(toml.into_faults());
        id
    }

    pub(super) fn location(&self) -> String {
        match self {
            Files::BuiltIn => String::new(),
            Files::Folder(root) => root.canonicalize().unwrap_or_default().display().to_string(),
        }
    }
}
