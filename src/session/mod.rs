//! One learner's way through the course: where they are, what they changed, what they have seen.

mod draft;
mod editing;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod preferences;
mod progress;
mod store;
mod work;

use std::collections::BTreeMap;
use std::rc::Rc;

#[cfg(not(target_arch = "wasm32"))]
pub use folder::{Folder, is_vacant, write_atomically};
pub use progress::FILE as PROGRESS_FILE;
pub use store::Storage;

use crate::gl::{Sketch, json};
use crate::lesson::{Course, Lesson, Link, LinkError, Place, Step};
use crate::math::Vec2;
use crate::message;
use crate::scene::{Camera, Scene, Settings, Shape, letter};
use crate::words::Locale;
use progress::Progress;
use store::Store;
use work::Work;

/// In world units a second.
const CAMERA_SPEED: f64 = 500.0;
const MOST_FAULTS_LISTED: usize = 5;

/// Somewhere to be: a step of the course, or one of the learner's own sketches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Spot {
    Step(Place),
    Sandbox(u32),
}

pub struct Session {
    course: Rc<Course>,
    spot: Spot,
    last_step: Place,
    pub settings: Settings,
    /// The picture's, in logical points. A sketch in the sandbox has its own.
    pub size: Vec2,
    /// The number of the draw that the panels are about.
    pub selected: usize,
    /// The vertex of that draw that they follow.
    pub vertex: u32,
    /// What the learner should be told, until they dismiss it.
    pub notices: Vec<String>,
    /// The address of the hosted course, ending in `/`, if it is known.
    pub site: Option<String>,
    /// A language that the learner has just chosen.
    pub language_to_load: Option<Locale>,
    works: BTreeMap<Spot, Work>,
    /// The calls, and the settings and size that they were made for.
    current: Option<(Settings, Vec2, Rc<Sketch>)>,
    is_mid_edit: bool,
    progress: Progress,
    stored_progress: Progress,
    /// The answer to this step when it was entered or last noted, so that only a change is kept.
    answer_noted: Option<String>,
    store: Store,
}

impl Session {
    /// Starts where the learner left off.
    pub fn resume(course: Course, storage: Option<Box<dyn Storage>>) -> Self {
        let mut store = Store::new(storage);
        let progress = Progress::load(&mut store);
        let mut session = Session {
            course: Rc::new(course),
            spot: Spot::Step(Place::default()),
            last_step: Place::default(),
            settings: Settings::default(),
            size: Vec2::new(800.0, 600.0),
            selected: 0,
            vertex: 0,
            notices: Vec::new(),
            site: None,
            language_to_load: None,
            works: BTreeMap::new(),
            current: None,
            is_mid_edit: false,
            progress: progress.clone(),
            stored_progress: progress,
            answer_noted: None,
            store,
        };
        session.load_works();
        // The place may be in another course, which says nothing of where to start this one.
        let place = session.progress.place.clone();
        let is_elsewhere =
            Link::parse(&session.course, &place).1.iter().any(LinkError::is_about_the_lesson);
        session.follow(if is_elsewhere && Session::sandbox_link(&place).is_none() {
            ""
        } else {
            &place
        });
        session.notices = std::mem::take(&mut session.store.notices);
        session
    }

    /// After the GL context was lost, moves everything into a new session.
    pub fn hand_over(&mut self) -> Session {
        self.works.values_mut().for_each(Work::pause_if_it_loops);
        let fresh = Session::resume(Course::clone(&self.course), None);
        std::mem::replace(self, fresh)
    }

    pub fn course(&self) -> &Rc<Course> {
        &self.course
    }

    pub fn spot(&self) -> Spot {
        self.spot
    }

    pub fn is_in_sandbox(&self) -> bool {
        self.place().is_none()
    }

    pub fn place(&self) -> Option<Place> {
        if let Spot::Step(place) = self.spot { Some(place) } else { None }
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        self.place().map(|place| &self.course.lessons()[place.lesson])
    }

    pub fn step(&self) -> Option<&Step> {
        self.place().map(|place| self.course.step(place))
    }

    /// The lesson and the step, or the sandbox and the sketch.
    pub fn titles(&self) -> [String; 2] {
        match self.lesson().zip(self.step()) {
            Some((lesson, step)) => [lesson.title.clone(), step.text.title.clone()],
            None => [message!("sandbox"), self.sketch_name()],
        }
    }

    /// A sketch has none, whether it is the learner's or a step's.
    pub fn scene(&self) -> Option<Scene> {
        self.step()?.setup.scene(&self.settings, self.size)
    }

    pub fn has_scene(&self) -> bool {
        self.step().is_some_and(|step| !step.setup.is_a_sketch())
    }

    /// Whether the calls and the matrices are exactly what the sliders make.
    pub fn is_plain(&self) -> bool {
        self.has_scene() && !self.is_edited() && !self.settings.has_given()
    }

    /// The object of the selected draw.
    pub fn shape(&self, scene: &Scene) -> Shape {
        scene.objects.get(self.selected).unwrap_or(&scene.objects[0]).shape
    }

    /// Follows a vertex, and in the lesson's text the point that it is a copy of.
    pub fn follow_vertex(&mut self, draw: usize, vertex: u32) {
        (self.selected, self.vertex) = (draw, vertex);
        if self.scene().is_some_and(|scene| self.shape(&scene) == Shape::P) {
            self.settings.point = letter::point_of(vertex as usize, self.settings.quad_order)
                .unwrap_or(self.settings.point);
        }
    }

    /// Follows a vertex that is a copy of the point in the settings, if the P is selected.
    pub fn follow_point(&mut self) {
        let is_it = |vertex: &u32| {
            letter::point_of(*vertex as usize, self.settings.quad_order)
                == Some(self.settings.point)
        };
        if self.scene().is_some_and(|scene| self.shape(&scene) == Shape::P) && !is_it(&self.vertex)
        {
            self.vertex = (0..108).find(is_it).unwrap_or(0);
        }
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

    fn enter(&mut self, spot: Spot, settings: Settings) {
        (self.spot, self.settings, self.current, self.is_mid_edit) = (spot, settings, None, false);
        (self.last_step, self.selected, self.vertex) =
            (self.place().unwrap_or(self.last_step), 0, 1);
        self.answer_noted = self.step().map(|step| self.settings.query_from(&step.settings));
        self.follow_point();
    }

    pub fn open(&mut self, link: Link) {
        self.enter(Spot::Step(link.place), link.settings);
    }

    /// An exercise opens as it was left.
    pub fn go_to(&mut self, place: Place) {
        let answer = self.progress.answers.get(&self.course.path(place));
        self.open(Link {
            place,
            settings: self.course.step(place).with(answer.map_or("", String::as_str)),
        });
    }

    /// Goes to that sketch or else the newest, starting one if there are none.
    pub fn go_to_sandbox(&mut self, wanted: Option<u32>) {
        let numbers: Vec<u32> = self.sketches().map(|(number, ..)| number).collect();
        match wanted.filter(|wanted| numbers.contains(wanted)).or(numbers.last().copied()) {
            Some(number) => self.enter(Spot::Sandbox(number), Settings::default()),
            None => self.start_sketch(),
        }
    }

    pub fn start_sketch(&mut self) {
        let starter = json::read(include_bytes!("../../assets/triangle.json"));
        starter.into_iter().for_each(|sketch| self.add_sketch("triangle", sketch));
    }

    /// Opens the nearest valid place, and says what had to be ignored.
    pub fn follow(&mut self, text: &str) {
        Link::language(text).into_iter().for_each(|locale| self.choose_language(locale));
        if let Some(rest) = Session::sandbox_link(text) {
            return self.go_to_sandbox(rest.trim_start_matches('/').parse().ok());
        }
        let (link, ignored) = Link::parse(&self.course, text);
        self.open(link);
        let mut lines: Vec<String> =
            ignored.iter().take(MOST_FAULTS_LISTED).map(|fault| format!("• {fault}")).collect();
        if !lines.is_empty() {
            lines.insert(0, message!("link-partly-ignored"));
            self.notices.push(lines.join("\n"));
        }
    }

    /// What follows `sandbox` in a link to it.
    pub fn sandbox_link(text: &str) -> Option<&str> {
        text.rsplit('#')
            .next()?
            .strip_prefix(Link::SANDBOX)
            .filter(|rest| rest.is_empty() || rest.starts_with(['/', '?']))
    }

    /// Opens a pasted link or sketch. Other text is far likelier to be a slip, and changes nothing.
    pub fn paste(&mut self, text: &str) {
        let text = text.trim();
        let (_, ignored) = Link::parse(&self.course, text);
        let names_a_lesson =
            !text.is_empty() && !ignored.iter().any(LinkError::is_about_the_lesson);
        match text {
            _ if text.starts_with('{') => self.open_file("pasted", text.as_bytes()),
            _ if if text.contains("://") { text.contains('#') } else { names_a_lesson } => {
                self.follow(text)
            }
            _ => self.notices.push(message!("paste-not-a-link")),
        }
    }

    pub fn next(&mut self) {
        self.place()
            .and_then(|place| self.course.after(place))
            .into_iter()
            .for_each(|place| self.go_to(place));
    }

    /// From the sandbox, to the step that was left for it.
    pub fn back(&mut self) {
        let before = self.place().map_or(Some(self.last_step), |place| self.course.before(place));
        before.into_iter().for_each(|place| self.go_to(place));
    }

    /// Whether a step differs from how it starts.
    pub fn is_changed(&self) -> bool {
        self.step().is_some_and(|step| self.settings != step.settings || self.is_edited())
    }

    pub fn has_camera(&self) -> bool {
        self.has_scene() && self.settings.camera != Camera::None
    }

    /// Moves the camera along the world's x and y for this long.
    pub fn move_camera(&mut self, direction: Vec2, seconds: f64) {
        self.settings.camera_position += direction.push(0.0) * CAMERA_SPEED * seconds;
    }

    /// A lesson is finished once each of its steps has been on screen.
    pub fn is_finished(&self, lesson: usize) -> bool {
        let mut steps = 0..self.course.lessons()[lesson].steps.len();
        steps.all(|step| self.is_done(Place { lesson, step }))
    }

    /// Ends the edit that is under way, so that the next is undone by itself.
    pub fn rest(&mut self) {
        self.is_mid_edit = false;
    }

    /// Notes the current step as seen, and stores whatever is new.
    pub fn save(&mut self) {
        self.rest();
        self.store_works();
        self.store_progress();
        self.notices.append(&mut self.store.notices);
    }
}
