//! Work that comes from elsewhere: a progress file, an earlier release, or a course that has moved.

use serde::{Deserialize, Serialize};

use super::saving::key_of_location;
use super::store::{self, FORMAT};
use super::work::{Piece, Progress, Reason, StepWork, Work};
use super::{Pace, Session, format_1};
use crate::gl::{json, limits};
use crate::lesson::{Course, Link};
use crate::message;

pub const PROGRESS_FILE: &str = "clipspace-progress.json";

/// What the progress file holds.
#[derive(Serialize, Deserialize)]
struct Carried {
    /// The course's id, if it has one.
    course: Option<String>,
    work: Work,
}

/// Work that may or may not be for this course. The learner is asked.
pub struct Offer {
    pub source: Source,
    pub work: Work,
    /// What to note once the learner has answered, so as not to ask again.
    pub(super) fingerprints: Vec<String>,
}

pub enum Source {
    /// Format 1 did not say which course it was for. This is for lessons that this one has too.
    EarlierRelease,
    /// The same, for lessons that this course does not have.
    OtherLessons,
    /// A course with no id, at this location, which may be this one before it was moved.
    Location(String),
    /// A progress file that names another course.
    File(String),
}

/// Whether a file is meant to be a progress file, of any format.
pub fn is_progress(bytes: &[u8]) -> bool {
    #[derive(Deserialize)]
    struct Keys {
        content: Option<serde::de::IgnoredAny>,
        seen: Option<serde::de::IgnoredAny>,
    }
    let text = std::str::from_utf8(bytes).unwrap_or_default();
    serde_json::from_str(store::without_bom(text))
        .is_ok_and(|Keys { content, seen }| content.or(seen).is_some())
}

impl Session {
    pub fn offers(&self) -> &[Offer] {
        &self.offers
    }

    /// All the work, to carry to another machine or browser.
    pub fn progress_file(&mut self) -> Result<Vec<u8>, String> {
        self.read_other_windows();
        self.note_progress();
        let Progress { place, seen, solved, .. } = self.work.progress.clone();
        let mut work = Work {
            progress: Progress { place, seen, solved, ..Progress::default() },
            ..self.work.clone()
        };
        work.steps.retain(|_, step| step.lasting().map(|lasting| *step = lasting).is_some());
        let text = store::wrap(&Carried { course: self.course.id.clone(), work });
        match limits::FILE_BYTES.check(text.len()) {
            Ok(()) => Ok(text.into_bytes()),
            Err(limit) => Err(message!("progress-too-large", mebibytes = limit.most >> 20)),
        }
    }

    pub(super) fn open_file(&mut self, name: &str, bytes: &[u8]) {
        let cause = match json::read(bytes) {
            Ok(sketch) => {
                return self.add_sketch(name.strip_suffix(".json").unwrap_or(name), sketch);
            }
            Err(_) if is_progress(bytes) => {
                match self.open_progress(name, &String::from_utf8_lossy(bytes)) {
                    Ok(()) => return,
                    Err(cause) => cause,
                }
            }
            Err(cause) => cause.to_string(),
        };
        self.notify(message!("file-refused", name, cause));
    }

    fn open_progress(&mut self, name: &str, text: &str) -> Result<(), String> {
        let damaged = |cause: serde_json::Error| message!("progress-damaged", cause);
        let Carried { course, work } = match store::format_of(text) {
            Some(1) => Carried {
                course: None,
                work: format_1::progress(text).map_err(damaged)?.into_work(),
            },
            Some(format) if format > FORMAT => return Err(message!("progress-newer")),
            _ => store::unwrap(text).map_err(damaged)?,
        };
        let is_for_another = match (&course, &self.course.id) {
            (Some(theirs), Some(ours)) => theirs != ours,
            _ => !work.progress.seen.is_empty() && !self.has_a_step_of(&work.progress),
        };
        if is_for_another {
            self.offer(Offer {
                source: Source::File(name.to_owned()),
                work,
                fingerprints: Vec::new(),
            });
        } else {
            self.take_in_and_go_there(work);
        }
        Ok(())
    }

    fn has_a_step_of(&self, progress: &Progress) -> bool {
        progress.seen.iter().any(|path| self.course.find(path).is_some())
    }

    pub(super) fn offer(&mut self, offer: Offer) {
        let notice = match &offer.source {
            Source::OtherLessons => None,
            Source::File(name) => Some(message!("offer-file-notice", name)),
            Source::EarlierRelease | Source::Location(_) => Some(message!("offer-notice")),
        };
        if let Some(notice) = notice {
            self.notify(notice);
            self.shelf_has_news = true;
        }
        self.offers.push(offer);
    }

    pub(super) fn accept(&mut self, position: usize) {
        if position < self.offers.len() {
            let Offer { work, fingerprints, .. } = self.offers.remove(position);
            self.settle_later(fingerprints);
            self.take_in_and_go_there(work);
        }
    }

    pub(super) fn decline(&mut self, position: usize) {
        if position < self.offers.len() {
            let fingerprints = self.offers.remove(position).fingerprints;
            self.settle_later(fingerprints);
        }
    }

    pub(super) fn settle_later(&mut self, fingerprints: Vec<String>) {
        self.to_settle.extend(fingerprints);
        self.unstored.insert(Piece::Progress);
    }

    fn take_in_and_go_there(&mut self, mut work: Work) {
        // That it drew in time somewhere else says nothing of this machine.
        work.steps.values_mut().for_each(|step| step.pace = Pace::Unproven);
        work.sketches.values_mut().for_each(|sketch| sketch.pace = Pace::Unproven);
        self.read_other_windows();
        self.notify(message!("progress-taken-in", holds = work.summary()));
        let place = self.take_in(work);
        if !place.is_empty() {
            self.resume_at(&place);
        }
    }

    /// Adds it to the work that is here, losing nothing of either. Gives its place.
    pub(super) fn take_in(
        &mut self,
        Work { mut progress, steps, sketches, set_aside }: Work,
    ) -> String {
        for (path, theirs) in steps {
            let is_better =
                progress.solved.contains(&path) && !self.work.progress.solved.contains(&path);
            self.take_in_step(path, theirs, is_better);
        }
        let mut place = std::mem::take(&mut progress.place);
        let open_sketch = Link::sandbox(&place);
        for (number, sketch) in sketches {
            let kept_as = self.keep_sketch(sketch);
            if open_sketch == Some(number) {
                place = format!("{}/{kept_as}", Link::SANDBOX);
            }
        }
        for version in set_aside {
            self.shelve(version);
        }
        self.work.progress.add(progress);
        self.unstored.insert(Piece::Progress);
        self.set_aside_misfits();
        self.catch_up();
        place
    }

    /// Of two versions, the one that is here stays unless only the other has solved the step.
    fn take_in_step(&mut self, path: String, theirs: StepWork, is_better: bool) {
        self.unstored.insert(Piece::Step(path.clone()));
        let ours = self.work.steps.entry(path.clone()).or_default();
        let mut losers = Vec::new();
        match ours.solved {
            Some(_) => losers.extend(theirs.solved),
            None => ours.solved = theirs.solved,
        }
        if theirs.now.lasts && (is_better || !ours.now.lasts) {
            losers.push(std::mem::replace(&mut ours.now, theirs.now));
            ours.pace = theirs.pace;
        } else {
            losers.push(theirs.now);
        }
        losers.retain(|loser| {
            loser.lasts && *loser != ours.now && Some(loser) != ours.solved.as_ref()
        });
        for version in losers {
            self.set_aside(path.clone(), version, Reason::Import);
        }
    }

    /// A course with no id is known by its location, so a move or a new id leaves its work behind.
    pub(super) fn look_for_work_left_behind(&mut self) {
        let (names, here) = (self.store.names(), key_of_location(&self.course.location));
        let pieces: Vec<(&str, Piece)> =
            names.iter().filter_map(|name| Piece::named(name)).collect();
        for (key, _) in
            pieces.iter().filter(|(key, piece)| *piece == Piece::Progress && key.starts_with('@'))
        {
            let may_be_ours = *key == here || self.course.id.is_none();
            if *key == self.key || !may_be_ours || self.work.progress.settled.contains(*key) {
                continue;
            }
            let Some(progress) = self.peek::<Progress>(key, &Piece::Progress) else { continue };
            if !self.has_a_step_of(&progress) {
                continue;
            }
            let mut work = Work { progress, ..Work::default() };
            for (_, piece) in pieces.iter().filter(|(other, _)| other == key) {
                match piece {
                    Piece::Step(path) => {
                        work.steps.extend(self.peek(key, piece).map(|step| (path.clone(), step)))
                    }
                    Piece::Sketch(number) => {
                        work.sketches.extend(self.peek(key, piece).map(|sketch| (*number, sketch)))
                    }
                    Piece::SetAside(_) => work.set_aside.extend(self.peek(key, piece)),
                    Piece::Progress => {}
                }
            }
            let fingerprints = vec![(*key).to_owned()];
            if *key == here && self.course.id.as_deref() != Some(Course::BUILT_IN) {
                self.take_in_unasked(work, fingerprints);
            } else {
                self.offer(Offer {
                    source: Source::Location(work.progress.location.clone()),
                    work,
                    fingerprints,
                });
            }
        }
    }

    /// For work that is surely this course's.
    pub(super) fn take_in_unasked(&mut self, work: Work, fingerprints: Vec<String>) {
        self.settle_later(fingerprints);
        let place = self.take_in(work);
        if self.work.progress.place.is_empty() {
            self.work.progress.place = place;
        }
    }

    /// Reads a piece of another course's work, and changes nothing of it.
    fn peek<T: serde::de::DeserializeOwned>(&self, course: &str, piece: &Piece) -> Option<T> {
        let text = self.store.storage.as_ref()?.read(&piece.name(course)).ok()??;
        store::unwrap(&text).ok().filter(|_| store::format_of(&text) == Some(FORMAT))
    }
}

impl Work {
    /// How much it holds, in words.
    pub fn summary(&self) -> String {
        message!(
            "work-summary",
            seen = self.progress.seen.len(),
            solved = self.progress.solved.len(),
            changed = self.steps.len() + self.set_aside.len(),
            sketches = self.sketches.len(),
        )
    }
}
