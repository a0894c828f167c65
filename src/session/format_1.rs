//! Reading what was stored in format 1, which kept every course's work in the same few files.
//!
//! Those files are never changed or removed. Another course may be the one that they are for, and
//! a site of that release may still be using them.

use std::collections::{BTreeMap, BTreeSet};

use ahash::HashMap;
use serde::Deserialize;

use super::listing::Listing;
use super::store::{fingerprint, without_bom};
use super::transfer::{Offer, Source};
use super::work::{SketchWork, StepWork, Version, Work};
use super::{Pace, Session, Storage, patch};
use crate::gl::{Arg, Sketch, Tagged};
use crate::lesson::{Course, Link, Step};
use crate::math::Vec2;
use crate::message;
use crate::words::Locale;

const PROGRESS: &str = "progress.json";

#[derive(Default, Deserialize)]
pub struct Progress {
    place: String,
    seen: BTreeSet<String>,
    #[serde(default)]
    solved: BTreeSet<String>,
    /// Each exercise's settings, as a query.
    #[serde(default)]
    answers: BTreeMap<String, String>,
    pub language: Option<Locale>,
    pub zoom: Option<f32>,
}

/// `sandbox-N.json`, or `step-LESSON.STEP.json` with all of that step's calls.
#[derive(Deserialize)]
struct Draft {
    name: String,
    unsaved: bool,
    /// For each call of a step, which of its own it was.
    sources: Vec<Option<CallSource>>,
    sketch: Sketch,
}

#[derive(Deserialize)]
struct CallSource {
    key: String,
    edited: bool,
}

pub fn progress(text: &str) -> serde_json::Result<Progress> {
    serde_json::from_str(without_bom(text))
}

pub fn stored_progress(storage: &dyn Storage) -> Option<Progress> {
    progress(&storage.read(PROGRESS).ok()??).ok()
}

impl Progress {
    pub fn into_work(self) -> Work {
        let mut work = Work::default();
        for (path, query) in self.answers.into_iter().filter(|(_, query)| !query.is_empty()) {
            let now = Version { query, lasts: true, ..Version::default() };
            work.steps.insert(path, StepWork { now, ..StepWork::default() });
        }
        (work.progress.place, work.progress.seen, work.progress.solved) =
            (self.place, self.seen, self.solved);
        work
    }
}

/// Where a piece of old work goes.
#[derive(Clone, Copy)]
enum Heap {
    /// The sandbox, which every course showed, and the built-in course's own lessons.
    Ours,
    /// For a lesson of a name that this course has.
    Likely,
    Unlikely,
}

/// The old work that this course has not met yet, by [`Heap`].
struct Sorter<'a> {
    course: &'a Course,
    settled: &'a BTreeSet<String>,
    heaps: [(Work, Vec<String>); 3],
}

impl Sorter<'_> {
    /// The work to add something to, unless that very thing has been met before.
    fn heap_for(&mut self, path: &str, what: &str) -> Option<&mut Work> {
        let fingerprint = fingerprint(&format!("{path} {what}"));
        if self.settled.contains(&fingerprint) {
            return None;
        }
        let lesson = path.split(['/', '?']).next().unwrap_or_default();
        let has_it = self.course.lessons().iter().any(|known| known.id == lesson);
        let heap = match self.course.id.as_deref() {
            _ if lesson == Link::SANDBOX => Heap::Ours,
            Some(Course::BUILT_IN) if has_it => Heap::Ours,
            _ if has_it => Heap::Likely,
            _ => Heap::Unlikely,
        };
        let (work, fingerprints) = &mut self.heaps[heap as usize];
        fingerprints.push(fingerprint);
        Some(work)
    }
}

impl Session {
    /// Takes in the old work that is surely this course's, and offers the rest.
    pub(super) fn look_for_format_1(&mut self) {
        let Some(storage) = self.store.storage.clone() else { return };
        let (course, settled) = (self.course.clone(), self.work.progress.settled.clone());
        let mut sorter = Sorter { course: &course, settled: &settled, heaps: Default::default() };
        let mut names = storage.names();
        names.retain(|name| name == PROGRESS || draft_path(name).is_some());
        // The progress has each step's settings, so it comes first. Sketches keep their order.
        let names = crate::math::sorted_by(names, |name| match draft_path(name) {
            Some(path) => 1 + Link::sandbox(&path).unwrap_or(0) as usize,
            None => 0,
        });
        let mut old = Work::default();
        for name in names {
            let text = storage
                .read(&name)
                .map(Option::unwrap_or_default)
                .map_err(|cause| cause.to_string());
            let outcome = text.and_then(|text| match draft_path(&name) {
                Some(path) => sort_draft(&mut sorter, &path, &text, &old, self.size),
                None => {
                    old = progress(&text).map_err(|cause| cause.to_string())?.into_work();
                    sort_progress(&mut sorter, &old);
                    Ok(())
                }
            });
            match outcome {
                Err(cause) if !settled.contains(&name) => {
                    self.notify(message!("stored-unreadable", name, cause));
                    self.settle_later(vec![name]);
                }
                _ => {}
            }
        }
        for (heap, (work, fingerprints)) in
            [Heap::Ours, Heap::Likely, Heap::Unlikely].into_iter().zip(sorter.heaps)
        {
            let is_empty =
                work.progress.seen.is_empty() && work.steps.is_empty() && work.sketches.is_empty();
            match heap {
                _ if fingerprints.is_empty() => {}
                Heap::Ours => self.take_in_unasked(work, fingerprints),
                _ if is_empty => {}
                Heap::Likely => {
                    self.offer(Offer { source: Source::EarlierRelease, work, fingerprints })
                }
                Heap::Unlikely => {
                    self.offer(Offer { source: Source::OtherLessons, work, fingerprints })
                }
            }
        }
    }
}

/// What a stored draft is of, as a link names it.
fn draft_path(name: &str) -> Option<String> {
    let stem = name.strip_suffix(".json")?;
    match stem.split_once('-')? {
        ("sandbox", number) => {
            number.parse::<u32>().ok().map(|number| format!("{}/{number}", Link::SANDBOX))
        }
        // A course whose id starts with `step-` has names like these too.
        ("step", path) if super::work::Piece::named(name).is_none() => Some(path.replace('.', "/")),
        _ => None,
    }
}

fn sort_progress(sorter: &mut Sorter, old: &Work) {
    for path in &old.progress.seen {
        if let Some(work) = sorter.heap_for(path, "seen") {
            work.progress.seen.insert(path.clone());
        }
    }
    for path in &old.progress.solved {
        if let Some(work) = sorter.heap_for(path, "solved") {
            work.progress.solved.insert(path.clone());
        }
    }
    for (path, answer) in &old.steps {
        if let Some(work) = sorter.heap_for(path, &answer.now.query) {
            work.steps.insert(path.clone(), answer.clone());
        }
    }
    if let Some(work) = sorter.heap_for(&old.progress.place, "place") {
        work.progress.place = old.progress.place.clone();
    }
}

fn sort_draft(
    sorter: &mut Sorter,
    path: &str,
    text: &str,
    old: &Work,
    size: Vec2,
) -> Result<(), String> {
    let course = sorter.course;
    let Some(work) = sorter.heap_for(path, text) else { return Ok(()) };
    let Draft { name, unsaved, sources, sketch } =
        serde_json::from_str(without_bom(text)).map_err(|cause| cause.to_string())?;
    let number = match Link::sandbox(path) {
        Some(number) => number,
        None => {
            let query = match old.progress.place.split_once('?') {
                Some((place, query)) if place == path => query,
                _ => old.steps.get(path).map_or("", |answer| &answer.now.query),
            };
            // Steps that draw the same objects make the same calls, so a renamed one is no obstacle.
            let mut steps = course
                .find(path)
                .into_iter()
                .chain(course.places())
                .map(|place| course.step(place));
            if let Some(now) = steps.find_map(|step| version(step, query, &sketch, &sources, size))
            {
                work.steps
                    .insert(path.to_owned(), StepWork { now, solved: None, pace: Pace::Unproven });
                return Ok(());
            }
            // No step makes those calls any more, but they still make a sketch.
            u32::MAX - work.sketches.len() as u32
        }
    };
    work.sketches.insert(
        number,
        SketchWork { unsaved, pace: Pace::Unproven, ..SketchWork::new(&name, sketch) },
    );
    Ok(())
}

/// `None` if the step lacks a call that the learner had changed.
fn version(
    step: &Step,
    query: &str,
    sketch: &Sketch,
    sources: &[Option<CallSource>],
    size: Vec2,
) -> Option<Version> {
    let base = Listing::of(step, &step.with(query), size);
    let keys = keys(&base.sketch);
    let mut edited =
        Listing { sketch: Sketch { size: base.sketch.size, calls: Vec::new() }, ids: Vec::new() };
    for (tagged, source) in sketch.calls.iter().zip(sources) {
        let Some(source) = source else {
            edited.push(None, tagged.clone());
            continue;
        };
        match keys.get(&source.key) {
            Some(&position) => {
                let call =
                    if source.edited { &tagged.call } else { &base.sketch.calls[position].call };
                edited.push(
                    base.ids[position].clone(),
                    Tagged { on: tagged.on, ..call.clone().into() },
                );
            }
            None if source.edited || !tagged.on => return None,
            None => {} // a slider had added it
        }
    }
    let mut patches = patch::between(&base, &edited);
    let fits = sources.len() == sketch.calls.len() && !patch::drop_misfits(&mut patches, &base);
    fits.then(|| Version { query: query.to_owned(), patches, choice: None, lasts: true })
}

/// The position of each call, by the name that format 1 gave it.
fn keys(base: &Sketch) -> HashMap<String, usize> {
    let mut keys = HashMap::default();
    let mut counts: HashMap<String, usize> = HashMap::default();
    for (position, Tagged { call, origin, .. }) in base.calls.iter().enumerate() {
        let function = call.function().replace("disable", "enable").replace("IPointer", "Pointer");
        let subject = match call.args().first() {
            Some(Arg::Text(name)) => name.to_string(),
            _ => String::new(),
        };
        let object = origin.object.as_deref().unwrap_or("all");
        let stem = format!("{object} {} {function} {subject}", origin.every_frame);
        let count = counts.entry(stem.clone()).or_default();
        keys.insert(format!("{stem} {count}"), position);
        *count += 1;
    }
    keys
}
