//! All that a learner has made of one course. The progress file is exactly this.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::pace::Pace;
use super::patch::Patch;
use super::store::fingerprint;
use crate::gl::{Call, Sketch};

/// Steps are named `LESSON/STEP`, so that the names outlast a change to the course.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Work {
    pub progress: Progress,
    pub steps: BTreeMap<String, StepWork>,
    pub sketches: BTreeMap<u32, SketchWork>,
    pub set_aside: Vec<SetAside>,
}

/// One piece of the work. Each is stored by itself, and undone by itself.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Piece {
    /// By its fingerprint. It sorts first, so that it is stored before what took its place.
    SetAside(String),
    Step(String),
    Sketch(u32),
    Progress,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// The part of a link after `#`.
    pub place: String,
    pub seen: BTreeSet<String>,
    pub solved: BTreeSet<String>,
    /// The course's folder, or its path on a host.
    pub location: String,
    /// The fingerprints of work from elsewhere that has been taken in or turned down.
    pub settled: BTreeSet<String>,
}

/// How a step differs from the way that its author left it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Version {
    /// The settings that differ, as in a link.
    pub query: String,
    pub patches: Vec<Patch>,
    /// The query of the answer that was chosen in a prediction.
    pub choice: Option<String>,
    /// Whether it holds an answer, an edit or a pasted matrix. Sliders that were only tried out
    /// go back to the start when the step is entered again.
    pub lasts: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct StepWork {
    pub now: Version,
    /// The last answer that was judged right.
    pub solved: Option<Version>,
    #[serde(rename = "drew_in_time")]
    pub pace: Pace,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SketchWork {
    pub name: String,
    pub sketch: Rc<Sketch>,
    /// Whether it has changed since it was opened or saved as a file.
    pub unsaved: bool,
    #[serde(rename = "drew_in_time")]
    pub pace: Pace,
}

/// A version of a step that had to make way. It is kept until the learner says otherwise.
#[derive(Clone, Serialize, Deserialize)]
pub struct SetAside {
    pub step: String,
    pub version: Version,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// Another window changed the step at the same time.
    Window,
    Link,
    /// Work that was brought in had another version.
    Import,
    /// A setting changed the very thing that an edit had replaced.
    Setting,
    /// The course no longer has the step.
    Gone,
    /// The step no longer makes a call that an edit is about.
    Misfit,
    /// Another version was put back in its place.
    Swapped,
    /// Reset, the solution or an earlier answer took its place.
    Reset,
}

impl Version {
    pub fn has_own_shader(&self) -> bool {
        self.calls().any(|call| matches!(call, Call::ShaderSource { .. }))
    }

    /// Those that the learner wrote.
    pub fn calls(&self) -> impl Iterator<Item = &Call> {
        self.patches.iter().filter_map(Patch::call)
    }
}

impl StepWork {
    /// What of it outlasts the visit, if anything does.
    pub fn lasting(&self) -> Option<StepWork> {
        let now = if self.now.lasts { self.now.clone() } else { Version::default() };
        (now.lasts || self.solved.is_some()).then(|| StepWork { now, ..self.clone() })
    }
}

impl SetAside {
    pub fn fingerprint(&self) -> String {
        fingerprint(&serde_json::to_string(&(&self.step, &self.version)).unwrap_or_default())
    }
}

impl Progress {
    /// Nothing that either has seen, solved or settled is ever taken back.
    pub fn add(&mut self, other: Progress) {
        self.seen.extend(other.seen);
        self.solved.extend(other.solved);
        self.settled.extend(other.settled);
    }
}

impl SketchWork {
    /// One that has never been drawn here.
    pub fn new(name: &str, sketch: Sketch) -> SketchWork {
        SketchWork {
            name: name.to_owned(),
            sketch: Rc::new(sketch),
            unsaved: false,
            pace: Pace::New,
        }
    }

    pub fn is_same_as(&self, other: &SketchWork) -> bool {
        self.name == other.name && self.sketch.is_same_as(&other.sketch)
    }
}
