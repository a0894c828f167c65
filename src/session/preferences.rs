//! The learner's language and zoom, and carrying on in another version of the course.

use std::rc::Rc;

use super::{PROGRESS_FILE, Progress, Session, Spot, Storage};
use crate::lesson::{Course, Link, Place};
use crate::words::Locale;

impl Session {
    /// The one that the learner last asked for, if they ever have.
    pub fn chosen_language(storage: &dyn Storage) -> Option<Locale> {
        let text = storage.read(PROGRESS_FILE).ok()??;
        serde_json::from_str::<Progress>(text.trim_start_matches('\u{feff}')).ok()?.language
    }

    /// The desktop or the browser takes it from there, and ends with [`Session::replace_course`].
    pub fn choose_language(&mut self, locale: Locale) {
        self.progress.language = Some(locale);
        self.language_to_load = Some(locale);
    }

    pub fn zoom(&self) -> f32 {
        self.progress.zoom.unwrap_or(1.0)
    }

    pub fn set_zoom(&mut self, zoom: f32) {
        self.progress.zoom = Some(zoom);
    }

    /// Takes up the course in another language, or as its author has just saved it. The place, the
    /// sliders and the edits stay, except that a setting which the author changed is theirs.
    pub fn replace_course(&mut self, course: Course) {
        self.store_works();
        let old = std::mem::replace(&mut self.course, Rc::new(course));
        let new = Rc::clone(&self.course);
        let moved = |spot| match spot {
            Spot::Step(place) => new.find(&old.path(place)).map(Spot::Step),
            Spot::Sandbox(_) => Some(spot),
        };
        let works = std::mem::take(&mut self.works).into_iter();
        self.works = works.filter_map(|(spot, work)| Some((moved(spot)?, work))).collect();
        self.load_works();

        // A step that has been renamed or removed gives way to the one now in its position.
        let Place { lesson, step } = self.last_step;
        let same_lesson =
            new.lessons().iter().position(|known| known.id == old.lessons()[lesson].id);
        let lesson = same_lesson.unwrap_or(lesson.min(new.lessons().len() - 1));
        let nearest = Place { lesson, step: step.min(new.lessons()[lesson].steps.len() - 1) };
        let before = old.step(self.last_step);
        self.last_step = new.find(&old.path(self.last_step)).unwrap_or(nearest);
        self.current = None;
        match moved(self.spot) {
            None => self.open(Link::to(&new, self.last_step)),
            Some(spot @ Spot::Step(place)) => {
                self.spot = spot;
                self.settings.apply_query(&new.step(place).settings.query_from(&before.settings));
            }
            Some(Spot::Sandbox(_)) => {}
        }
    }
}
