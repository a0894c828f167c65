//! One learner's way through the course: where they are, and all that they have made of it.
//!
//! Whatever the learner does is an [`Action`], and [`Session::apply`] is the one way to do it. So
//! undo, saving and sharing storage with another window are each written once.

mod action;
mod editing;
mod exercise;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod format_1;
mod history;
mod inspector;
mod listing;
mod navigation;
mod pace;
mod patch;
mod preferences;
mod quoting;
mod sandbox;
mod saving;
mod selection;
mod shelf;
mod store;
mod transfer;
mod work;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

pub use action::{Action, Gesture};
#[cfg(not(target_arch = "wasm32"))]
pub use folder::{Folder, is_vacant, write_atomically};
pub use inspector::Inspector;
pub use patch::Patch;
pub use quoting::Quoted;
pub use selection::Selection;
pub use store::Storage;
pub use transfer::{Offer, PROGRESS_FILE, Source, is_progress};
pub use work::{Reason, SetAside, Version};

use crate::export::code::Language;
use crate::gl::Sketch;
use crate::lesson::{Course, Lesson, Link, Place, Step};
use crate::math::Vec2;
use crate::message;
use crate::scene::{Camera, Scene, Settings};
use crate::words::Locale;
use history::History;
use inspector::Explanations;
use listing::Listing;
use pace::Pace;
use preferences::Preferences;
use store::Store;
use work::{Piece, SketchWork, StepWork, Work};

/// Somewhere to be: a step of the course, or one of the learner's own sketches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    Step(Place),
    /// The sketch with this number or, if there is none, the newest.
    Sandbox(u32),
}

/// What is open, and so how much is known of its calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// A lesson's scene, exactly as its sliders make it.
    Scene,
    /// The same, with a matrix of the learner's in place of one factor.
    SceneWithMatrix,
    /// A lesson's scene with edits to its calls, which may now do anything.
    EditedScene,
    /// Calls with no scene behind them: the learner's own, or those of a step's file.
    Sketch,
}

impl Subject {
    pub fn has_scene(self) -> bool {
        self != Subject::Sketch
    }
}

/// A step's calls, and what they were made from.
struct Made {
    place: Place,
    settings: Settings,
    size: Vec2,
    patches: Vec<Patch>,
    sketch: Rc<Sketch>,
}

pub struct Session {
    course: Rc<Course>,
    spot: Spot,
    last_step: Place,
    /// The open step's own, as the learner's version changes them.
    settings: Settings,
    /// The picture's, in logical points. A sketch has its own.
    pub size: Vec2,
    pub selection: Selection,
    /// What the calls are listed in.
    pub code_language: Language,
    /// What the learner should be told, until they dismiss it.
    pub notices: Vec<String>,
    /// Whether one of those is about work that is set aside or on offer.
    pub shelf_has_news: bool,
    /// The address of the hosted course, ending in `/`, if it is known.
    pub site: Option<String>,
    /// A language that the learner has just chosen.
    pub language_to_load: Option<Locale>,

    work: Work,
    offers: Vec<Offer>,
    preferences: Preferences,
    histories: BTreeMap<Piece, History>,
    gesture: Option<Gesture>,
    /// Whether the history already has how things stood before that gesture.
    is_gesture_recorded: bool,

    store: Store,
    /// What this course's work is stored under.
    key: String,
    unstored: BTreeSet<Piece>,
    /// The fingerprints of offers that have been answered, until that is stored.
    to_settle: Vec<String>,

    made: Option<Made>,
    explanations: Explanations,
    judged: Option<exercise::Judged>,
}

impl Session {
    /// Starts where the learner left off.
    pub fn resume(course: Course, storage: Option<Rc<dyn Storage>>) -> Self {
        let mut session = Session {
            key: saving::key_of(&course),
            course: Rc::new(course),
            spot: Spot::Step(Place::default()),
            last_step: Place::default(),
            settings: Settings::default(),
            size: Vec2::new(800.0, 600.0),
            selection: Selection::default(),
            code_language: Language::default(),
            notices: Vec::new(),
            shelf_has_news: false,
            site: None,
            language_to_load: None,
            work: Work::default(),
            offers: Vec::new(),
            preferences: Preferences::load(storage.as_deref()),
            histories: BTreeMap::new(),
            gesture: None,
            is_gesture_recorded: false,
            store: Store::new(storage),
            unstored: BTreeSet::new(),
            to_settle: Vec::new(),
            made: None,
            explanations: Explanations::default(),
            judged: None,
        };
        session.work.progress.location = session.course.location.clone();
        session.read_other_windows();
        session.look_for_work_left_behind();
        session.look_for_format_1();
        session.resume_at(&session.work.progress.place.clone());
        session
    }

    /// After the GL context was lost, moves everything into a new session.
    pub fn hand_over(&mut self) -> Session {
        // The learner's own calls may be what the GPU gave up on.
        let is_own = self.subject() == Subject::Sketch || self.has_edits();
        if self.pace() != Pace::InTime || (is_own && editing::has_a_loop(&self.sketch())) {
            self.set_pace(Pace::Unproven);
        }
        self.explanations = Explanations::default();
        let fresh = Session::resume(Course::clone(&self.course), None);
        std::mem::replace(self, fresh)
    }

    /// Takes up the course in another language, or as its author has just saved it. The place, the
    /// sliders and the edits stay, except that a setting which the author changed is theirs.
    pub fn replace_course(&mut self, course: Course) {
        let old = std::mem::replace(&mut self.course, Rc::new(course));
        let (new, was_at) = (self.course.clone(), self.last_step);
        (self.made, self.explanations, self.judged) = (None, Explanations::default(), None);
        self.preferences.arrived(new.locale);

        let same_step = new.find(&old.path(was_at));
        self.last_step = same_step.unwrap_or_else(|| new.nearest_to(was_at, &old));
        let is_in_a_step = self.place().is_some();
        if is_in_a_step {
            self.spot = Spot::Step(self.last_step);
        }
        self.set_aside_misfits();
        self.catch_up();
        match same_step.filter(|_| is_in_a_step) {
            Some(place) => {
                self.set(&new.step(place).settings.query_from(&old.step(was_at).settings))
            }
            None if is_in_a_step => self.go(self.spot),
            None => {}
        }
    }

    pub fn course(&self) -> &Rc<Course> {
        &self.course
    }

    pub fn spot(&self) -> Spot {
        self.spot
    }

    /// `None` in the sandbox, as are the lesson and the step.
    pub fn place(&self) -> Option<Place> {
        if let Spot::Step(place) = self.spot { Some(place) } else { None }
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        self.place().map(|place| &self.course.lessons()[place.lesson])
    }

    pub fn step(&self) -> Option<&Step> {
        self.place().map(|place| self.course.step(place))
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The lesson and the step, or the sandbox and the sketch.
    pub fn titles(&self) -> [String; 2] {
        match self.lesson().zip(self.step()) {
            Some((lesson, step)) => [lesson.title.clone(), step.text.title.clone()],
            None => [message!("sandbox"), self.sketch_name()],
        }
    }

    pub fn subject(&self) -> Subject {
        match self.step() {
            None => Subject::Sketch,
            Some(step) if step.setup.is_a_sketch() => Subject::Sketch,
            Some(_) if self.has_edits() => Subject::EditedScene,
            Some(_) if self.settings.has_given() => Subject::SceneWithMatrix,
            Some(_) => Subject::Scene,
        }
    }

    /// Whether the open step has edits to its calls, which no link can hold.
    pub fn has_edits(&self) -> bool {
        self.step_work().is_some_and(|work| !work.now.patches.is_empty())
    }

    /// The open step's settings, if its calls are exactly what they make.
    pub fn exact_settings(&self) -> Option<&Settings> {
        (self.step().is_some() && !self.has_edits()).then_some(&self.settings)
    }

    /// Whether Reset has anything to do.
    pub fn is_changed(&self) -> bool {
        self.step_work().is_some_and(|work| work.now != Version::default())
    }

    /// Whether the open step draws as it did at the start.
    fn is_untouched(&self) -> bool {
        self.step().is_some_and(|step| !self.has_edits() && step.settings.draws_as(&self.settings))
    }

    pub fn scene(&self) -> Option<Scene> {
        self.step()?.setup.scene(&self.settings, self.size)
    }

    pub fn has_camera(&self) -> bool {
        self.subject().has_scene() && self.settings.camera != Camera::None
    }

    /// The calls that draw the picture now. It is the same `Rc` for as long as they are the same.
    pub fn sketch(&mut self) -> Rc<Sketch> {
        let Some(place) = self.place() else {
            let empty = || Rc::new(Sketch { size: [1, 1], calls: Vec::new() });
            return self.sketch_work().map_or_else(empty, |work| work.sketch.clone());
        };
        let patches = self.step_work().map_or(&[][..], |work| &work.now.patches);
        if let Some(made) = &self.made
            && (made.place, made.size) == (place, self.size)
            && made.settings.draws_as(&self.settings)
            && made.patches == patches
        {
            return made.sketch.clone();
        }
        let version = self.version();
        let sketch = Rc::new(version.sketch(self.course.step(place), self.size));
        let (settings, size) = (self.settings.clone(), self.size);
        self.made =
            Some(Made { place, settings, size, patches: version.patches, sketch: sketch.clone() });
        sketch
    }

    /// The calls as they would be with other settings. In the sandbox, only the switches count.
    pub fn sketch_with(&mut self, settings: &Settings) -> Sketch {
        settings.switched(match self.step() {
            Some(step) => self.version().sketch_under(step, settings, self.size),
            None => Sketch::clone(&self.sketch()),
        })
    }

    /// One of the step's own calls would only come back, and another call may name the object that
    /// this one creates. Either can still be switched off.
    pub fn can_remove(&mut self, call: usize) -> bool {
        let is_the_steps = self.step().is_some_and(|step| {
            let base = Listing::of(step, &self.settings, self.size);
            patch::apply(&self.version().patches, &base).ids[call].is_some()
        });
        !is_the_steps && !self.sketch().is_needed(call)
    }

    pub fn can_undo(&self) -> bool {
        self.histories.get(&self.piece()).is_some_and(History::can_undo)
    }

    pub fn can_redo(&self) -> bool {
        self.histories.get(&self.piece()).is_some_and(History::can_redo)
    }

    /// The step and its settings, as the part of a link after `#`.
    pub fn link(&self) -> String {
        match self.spot {
            Spot::Step(place) => Link { place, settings: self.settings.clone() }.text(&self.course),
            Spot::Sandbox(number) => format!("{}/{number}", Link::SANDBOX),
        }
    }

    /// The whole link, or from its `#` onward if there is no site to point to.
    pub fn address(&self) -> String {
        format!("{}#{}", self.site.as_deref().unwrap_or_default(), self.link())
    }

    /// The same step as an ordinary web page.
    pub fn page_address(&self) -> Option<String> {
        Some(self.site.clone()? + &self.course.page(self.place()?))
    }

    /// Says it once, however often it happens before the learner has read it.
    pub fn notify(&mut self, notice: String) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    /// Drops the oldest `count` of them.
    pub fn dismiss_notices(&mut self, count: usize) {
        self.notices.drain(..count.min(self.notices.len()));
        self.shelf_has_news &= !self.notices.is_empty();
    }

    /// `LESSON/STEP` of the open step, or of the one that was left for the sandbox.
    pub fn path(&self) -> String {
        self.course.path(self.place().unwrap_or(self.last_step))
    }

    fn piece(&self) -> Piece {
        match self.spot {
            Spot::Step(_) => Piece::Step(self.path()),
            Spot::Sandbox(number) => Piece::Sketch(number),
        }
    }

    fn step_work(&self) -> Option<&StepWork> {
        self.work.steps.get(&self.course.path(self.place()?))
    }

    fn sketch_work(&self) -> Option<&SketchWork> {
        let Spot::Sandbox(number) = self.spot else { return None };
        self.work.sketches.get(&number)
    }

    fn version(&self) -> Version {
        self.step_work().map(|work| work.now.clone()).unwrap_or_default()
    }
}
