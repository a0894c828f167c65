//! One learner's way through the course: where they are, what they changed, what they have seen.

#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod progress;

use std::rc::Rc;

#[cfg(not(target_arch = "wasm32"))]
pub use folder::Folder;
pub use progress::Storage;

use crate::lesson::{Course, Lesson, Link, Place, Step};
use crate::math::Vec2;
use crate::message;
use crate::scene::{Camera, Scene, Settings, Shape};
use progress::Progress;

/// In world units a second.
const CAMERA_SPEED: f64 = 500.0;

pub struct Session {
    course: Rc<Course>,
    place: Place,
    pub settings: Settings,
    /// The object whose matrices are shown.
    pub selected: Shape,
    /// What the learner should be told, until they dismiss it.
    pub notices: Vec<String>,
    progress: Progress,
}

impl Session {
    /// Starts where the learner left off.
    pub fn resume(course: Course, storage: Option<Box<dyn Storage>>) -> Self {
        let mut notices = Vec::new();
        let progress = Progress::load(storage, &mut notices);
        let (Link { place, settings }, _) = Link::parse(&course, progress.place());
        let selected = course.step(place).objects[0];
        Session { course: Rc::new(course), place, settings, selected, notices, progress }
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
