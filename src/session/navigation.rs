//! Going from one step or sketch to another.

use super::work::{Reason, Version};
use super::{Pace, Selection, Session, Spot};
use crate::gl::json;
use crate::lesson::{Link, LinkError, Place};
use crate::message;
use crate::scene::Settings;

const MOST_FAULTS_LISTED: usize = 5;

impl Session {
    pub(super) fn go(&mut self, spot: Spot) {
        match spot {
            Spot::Step(place) => {
                self.enter_step(place);
                if !self.version().lasts {
                    self.commit_version(Version::default(), Pace::InTime);
                }
            }
            Spot::Sandbox(wanted) => {
                self.read_other_windows();
                let sketches = &self.work.sketches;
                match sketches.get_key_value(&wanted).or(sketches.last_key_value()) {
                    Some((&number, _)) => self.enter(Spot::Sandbox(number)),
                    None => self.new_sketch(),
                }
            }
        }
    }

    fn enter_step(&mut self, place: Place) {
        self.read_step(self.course.path(place));
        self.enter(Spot::Step(place));
    }

    pub(super) fn enter(&mut self, spot: Spot) {
        self.rest();
        if std::mem::replace(&mut self.spot, spot) != spot {
            (self.selection, self.judged) = (Selection::default(), None);
        }
        self.last_step = self.place().unwrap_or(self.last_step);
        self.settings = Settings::default();
        self.catch_up();
        self.follow_point();
    }

    pub(super) fn next(&mut self) {
        if let Some(next) = self.place().and_then(|place| self.course.after(place)) {
            self.go(Spot::Step(next));
        }
    }

    /// From the sandbox, to the step that was left for it.
    pub(super) fn back(&mut self) {
        let before = self.place().map_or(Some(self.last_step), |place| self.course.before(place));
        if let Some(before) = before {
            self.go(Spot::Step(before));
        }
    }

    pub(super) fn follow(&mut self, text: &str) {
        if let Some(locale) = Link::language(text) {
            self.choose_language(locale);
        }
        if let Some(number) = Link::sandbox(text) {
            return self.go(Spot::Sandbox(number));
        }
        let (link, ignored) = Link::parse(&self.course, text);
        self.open(link);
        if !ignored.is_empty() {
            let lines = ignored.iter().take(MOST_FAULTS_LISTED).map(|fault| format!("\n• {fault}"));
            self.notify(message!("link-partly-ignored") + &lines.collect::<String>());
        }
    }

    /// A link that names no settings leaves the learner's work as it is. One that changes that work
    /// sets it aside first.
    fn open(&mut self, Link { place, settings }: Link) {
        let course = self.course.clone();
        let step = course.step(place);
        if settings == step.settings {
            return self.go(Spot::Step(place));
        }
        self.enter_step(place);
        let before = self.version();
        if before.lasts && !settings.draws_as(&self.settings) {
            self.set_aside(self.path(), before.clone(), Reason::Link);
        }
        let (version, _) = before.with_settings(step, &settings, self.size);
        self.commit_version(version, self.pace());
    }

    /// Opens a place that was stored. Stored work is newer than the settings in it, so it wins.
    pub(super) fn resume_at(&mut self, place: &str) {
        if let Some(number) = Link::sandbox(place) {
            return self.go(Spot::Sandbox(number));
        }
        let (link, ignored) = Link::parse(&self.course, place);
        let work = self.work.steps.get(&self.course.path(link.place));
        if ignored.iter().any(LinkError::is_about_the_lesson) {
            self.go(Spot::Step(self.last_step));
        } else if work.is_some_and(|work| work.now.lasts) || !ignored.is_empty() {
            self.go(Spot::Step(link.place));
        } else {
            self.open(link);
        }
    }

    pub(super) fn paste(&mut self, text: &str) {
        let text = text.trim();
        let is_a_link = if text.contains("://") {
            text.contains('#')
        } else {
            let (_, ignored) = Link::parse(&self.course, text);
            !text.is_empty() && !ignored.iter().any(LinkError::is_about_the_lesson)
        };
        if let Ok(sketch) = json::read(text.as_bytes()) {
            self.add_unsaved_sketch("pasted", sketch);
        } else if text.starts_with('{') {
            self.open_file("pasted", text.as_bytes());
        } else if is_a_link {
            self.follow(text);
        } else {
            self.notify(message!("paste-not-a-link"));
        }
    }
}
