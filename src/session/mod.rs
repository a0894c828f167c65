//! One learner's way through the course: where they are, what they changed, what they have seen.

#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod progress;

use std::rc::Rc;

#[cfg(not(target_arch = "wasm32"))]
pub use folder::Folder;
pub use progress::Storage;

use crate::lesson::{Course, Lesson, Link, LinkError, Place, Step};
use crate::math::Vec2;
use crate::message;
use crate::scene::{Camera, Scene, Settings, Shape};
use progress::Progress;

/// In world units a second.
const CAMERA_SPEED: f64 = 500.0;
const MOST_FAULTS_LISTED: usize = 5;

pub struct Session {
    course: Rc<Course>,
    place: Place,
    pub settings: Settings,
    /// The object whose matrices are shown.
    pub selected: Shape,
    /// What the learner should be told, until they dismiss it.
    pub notices: Vec<String>,
    /// The address of the hosted course, ending in `/`, if it is known.
    pub site: Option<String>,
    progress: Progress,
}

impl Session {
    /// Starts where the learner left off.
    pub fn resume(course: Course, storage: Option<Box<dyn Storage>>) -> Self {
        let mut notices = Vec::new();
        let progress = Progress::load(storage, &mut notices);
        let (Link { place, settings }, _) = Link::parse(&course, progress.place());
        let selected = course.step(place).objects[0];
        Session {
            course: Rc::new(course),
            place,
            settings,
            selected,
            notices,
            site: None,
            progress,
        }
    }

    /// Moves everything into a new session, and leaves this one as if it had just started.
    pub fn hand_over(&mut self) -> Session {
        let fresh = Session::resume(Course::clone(&self.course), None);
        std::mem::replace(self, fresh)
    }

    pub fn course(&self) -> &Rc<Course> {
        &self.course
    }

    pub fn place(&self) -> Place {
        self.place
    }

    pub fn lesson(&self) -> &Lesson {
        &self.course.lessons()[self.place.lesson]
    }

    pub fn step(&self) -> &Step {
        self.course.step(self.place)
    }

    pub fn scene(&self, size: Vec2) -> Scene {
        Scene::new(&self.step().objects, &self.settings, size)
    }

    /// The step and its settings, as the part of a link after `#`.
    pub fn link(&self) -> String {
        Link { place: self.place, settings: self.settings.clone() }.text(&self.course)
    }

    pub fn open(&mut self, link: Link) {
        (self.place, self.settings) = (link.place, link.settings);
        self.selected = self.step().objects[0];
    }

    /// The whole link, or from its `#` onward if there is no site to point to.
    pub fn address(&self) -> String {
        format!("{}#{}", self.site.as_deref().unwrap_or_default(), self.link())
    }

    /// The same step as an ordinary web page.
    pub fn page_address(&self) -> Option<String> {
        Some(format!(
            "{}book/course/{}.html#{}",
            self.site.as_ref()?,
            self.lesson().id,
            self.step().id
        ))
    }

    /// Opens the nearest valid place, and says what had to be ignored.
    pub fn follow(&mut self, text: &str) {
        let (link, ignored) = Link::parse(&self.course, text);
        self.open(link);
        let mut lines: Vec<String> =
            ignored.iter().take(MOST_FAULTS_LISTED).map(|fault| format!("• {fault}")).collect();
        if !lines.is_empty() {
            lines.insert(0, message!("link-partly-ignored"));
            self.notices.push(lines.join("\n"));
        }
    }

    /// Follows a pasted link. Other text is far likelier to be a slip, and changes nothing.
    pub fn paste(&mut self, text: &str) {
        let text = text.trim();
        let (_, ignored) = Link::parse(&self.course, text);
        let names_a_lesson = !ignored.iter().any(LinkError::is_about_the_lesson);
        let is_a_link = !text.is_empty()
            && if text.contains("://") { text.contains('#') } else { names_a_lesson };
        if is_a_link { self.follow(text) } else { self.notices.push(message!("paste-not-a-link")) }
    }

    pub fn go_to(&mut self, place: Place) {
        self.open(Link::to(&self.course, place));
    }

    pub fn next(&mut self) {
        self.course.after(self.place).into_iter().for_each(|place| self.go_to(place));
    }

    pub fn back(&mut self) {
        self.course.before(self.place).into_iter().for_each(|place| self.go_to(place));
    }

    pub fn reset(&mut self) {
        self.go_to(self.place);
    }

    pub fn is_changed(&self) -> bool {
        self.settings != self.step().settings
    }

    pub fn has_camera(&self) -> bool {
        self.settings.camera != Camera::None
    }

    /// Moves the camera along the world's x and y for this long.
    pub fn move_camera(&mut self, direction: Vec2, seconds: f64) {
        self.settings.camera_position += direction.push(0.0) * CAMERA_SPEED * seconds;
    }

    /// A lesson is finished once each of its steps has been on screen.
    pub fn is_finished(&self, lesson: usize) -> bool {
        let mut steps = 0..self.course.lessons()[lesson].steps.len();
        steps.all(|step| self.progress.has_seen(&self.course.path(Place { lesson, step })))
    }

    /// Notes the current step as seen, and stores whatever is new.
    pub fn save(&mut self) {
        if let Err(cause) = self.progress.record(self.course.path(self.place), self.link()) {
            self.notices.push(message!("progress-not-saved", cause));
        }
    }
}
