//! A place in the course, with its settings, as text: `look-at/up?fov=60`.

use percent_encoding::percent_decode_str;

use super::{Course, Place};
use crate::message;
use crate::scene::{SettingError, Settings};
use crate::words::{Locale, Unknown};

/// A link with every setting changed is under 1,000 bytes.
const MOST_BYTES: usize = 8192;

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub place: Place,
    pub settings: Settings,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum LinkError {
    #[error(transparent)]
    Place(#[from] Unknown),
    #[error(transparent)]
    Setting(#[from] SettingError),
    #[error("{}", message!("link-too-long", most = MOST_BYTES))]
    TooLong,
}

impl LinkError {
    pub fn is_about_the_place(&self) -> bool {
        matches!(self, LinkError::Place(_))
    }

    pub fn is_about_the_lesson(&self) -> bool {
        matches!(self, LinkError::TooLong | LinkError::Place(Unknown { kind: "lesson", .. }))
    }
}

impl Link {
    /// In place of a lesson, this leads to the learner's own sketches.
    pub const SANDBOX: &str = "sandbox";

    /// The number of the sketch in a link to the sandbox, or 0 if it names none.
    pub fn sandbox(text: &str) -> Option<u32> {
        let rest = text.rsplit('#').next()?.strip_prefix(Link::SANDBOX)?;
        let number = rest.trim_start_matches('/').split('?').next()?.parse().unwrap_or(0);
        (rest.is_empty() || rest.starts_with(['/', '?'])).then_some(number)
    }

    /// The language that a link asks for with `lang=`, which is not one of a step's settings.
    pub fn language(text: &str) -> Option<Locale> {
        text.split(['?', '&', '#']).skip(1).filter_map(language).last()?.ok()
    }

    /// A step as its author set it up.
    pub fn to(course: &Course, place: Place) -> Link {
        Link { place, settings: course.step(place).settings.clone() }
    }

    /// Reads a whole address or the part after its `#`. Gives the nearest valid place, and
    /// whatever had to be ignored to get there.
    pub fn parse(course: &Course, text: &str) -> (Link, Vec<LinkError>) {
        if text.len() > MOST_BYTES {
            return (Link::to(course, Place::default()), vec![LinkError::TooLong]);
        }
        let fragment = match text.split_once('#') {
            Some((_, fragment)) => fragment,
            None if text.contains("://") => "",
            None => text,
        };
        let fragment = percent_decode_str(fragment).decode_utf8_lossy();
        let (path, query) = fragment.split_once('?').unwrap_or((&fragment, ""));
        let path = path.trim().trim_matches('/');
        let (lesson, step) = path.split_once('/').unwrap_or((path, ""));

        let mut ignored = Vec::new();
        let lessons: Vec<&str> = course.lessons.iter().map(|lesson| lesson.id.as_str()).collect();
        let lesson = nearest("lesson", lesson, &lessons, &mut ignored);
        let steps: Vec<&str> = course.lessons[lesson].steps.iter().map(|s| s.id.as_str()).collect();
        let step = nearest("step", step, &steps, &mut ignored);
        let mut link = Link::to(course, Place { lesson, step });
        for assignment in query.split('&') {
            match language(assignment) {
                Some(language) => {
                    ignored.extend(language.err().map(|unknown| LinkError::Setting(unknown.into())))
                }
                None => ignored
                    .extend(link.settings.apply_query(assignment).into_iter().map(LinkError::from)),
            }
        }
        (link, ignored)
    }

    /// The part after `#`, holding only what differs from the step.
    pub fn text(&self, course: &Course) -> String {
        let path = course.path(self.place);
        let query = self.settings.query_from(&course.step(self.place).settings);
        if query.is_empty() { path } else { format!("{path}?{query}") }
    }
}

fn language(assignment: &str) -> Option<Result<Locale, Unknown>> {
    let (key, tag) = assignment.split_once('=')?;
    key.trim().eq_ignore_ascii_case("lang").then(|| tag.parse())
}

/// No name means the first.
fn nearest(kind: &'static str, name: &str, ids: &[&str], ignored: &mut Vec<LinkError>) -> usize {
    if name.is_empty() {
        return 0;
    }
    Unknown::find(kind, name, ids.iter().copied()).unwrap_or_else(|unknown| {
        let position = ids.iter().position(|id| Some(*id) == unknown.nearest.as_deref());
        ignored.push(unknown.into());
        position.unwrap_or(0)
    })
}
