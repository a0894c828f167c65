//! The learner's own sketches.

use super::work::{Piece, SketchWork};
use super::{Session, Spot};
use crate::gl::{Origin, Sketch, json};

impl Session {
    /// The sketches in the sandbox: the number and name of each, and whether it is unsaved.
    pub fn sketches(&self) -> impl Iterator<Item = (u32, &str, bool)> {
        self.work.sketches.iter().map(|(number, work)| (*number, work.name.as_str(), work.unsaved))
    }

    pub fn is_unsaved(&self) -> bool {
        self.sketch_work().is_some_and(|work| work.unsaved)
    }

    /// What to call a file of the calls on screen, less its extension.
    pub fn sketch_name(&self) -> String {
        self.sketch_work().map_or_else(|| self.path().replace('/', "-"), |work| work.name.clone())
    }

    pub(super) fn add_sketch(&mut self, name: &str, mut sketch: Sketch) {
        for tagged in &mut sketch.calls {
            tagged.origin = Origin::default();
        }
        self.read_other_windows();
        let number = self.keep_sketch(SketchWork::new(name, sketch));
        self.enter(Spot::Sandbox(number));
    }

    /// Gives its number. One that is there already is not added again.
    pub(super) fn keep_sketch(&mut self, work: SketchWork) -> u32 {
        let mut known = self.work.sketches.iter();
        if let Some((number, _)) = known.find(|(_, known)| known.is_same_as(&work)) {
            return *number;
        }
        let number = self.free_number();
        self.work.sketches.insert(number, work);
        self.histories.remove(&Piece::Sketch(number));
        self.unstored.insert(Piece::Sketch(number));
        number
    }

    /// One that no sketch has, in this window or in storage.
    pub(super) fn free_number(&self) -> u32 {
        let stored = self.stored_pieces();
        let is_free = |number: &u32| {
            !self.work.sketches.contains_key(number) && !stored.contains(&Piece::Sketch(*number))
        };
        (1..).find(is_free).unwrap_or(0)
    }

    pub(super) fn new_sketch(&mut self) {
        if let Ok(triangle) = json::read(include_bytes!("../../assets/triangle.json")) {
            let is_taken = |name: &String| {
                let mut known = self.work.sketches.values();
                known.any(|known| known.name == *name && !known.sketch.is_same_as(&triangle))
            };
            let (mut name, mut number) = ("triangle".to_owned(), 1);
            while is_taken(&name) {
                number += 1;
                name = format!("triangle-{number}");
            }
            self.add_sketch(&name, triangle);
        }
    }

    pub(super) fn copy_to_sandbox(&mut self) {
        let (sketch, pace) = (Sketch::clone(&self.sketch()), self.pace());
        self.add_unsaved_sketch(&self.sketch_name(), sketch);
        self.set_pace(pace);
    }

    /// For one that is in no file, so that Close asks first.
    pub(super) fn add_unsaved_sketch(&mut self, name: &str, sketch: Sketch) {
        self.add_sketch(name, sketch);
        if let Spot::Sandbox(number) = self.spot
            && let Some(work) = self.work.sketches.get_mut(&number)
        {
            work.unsaved = true;
            self.unstored.insert(Piece::Sketch(number));
        }
    }

    pub(super) fn close_sketch(&mut self) {
        let Spot::Sandbox(number) = self.spot else { return };
        self.work.sketches.remove(&number);
        self.histories.remove(&Piece::Sketch(number));
        self.unstored.insert(Piece::Sketch(number));
        self.leave_a_closed_sketch();
    }

    pub(super) fn leave_a_closed_sketch(&mut self) {
        if self.place().is_none() && self.sketch_work().is_none() {
            match self.work.sketches.last_key_value() {
                Some((&number, _)) => self.enter(Spot::Sandbox(number)),
                None => self.enter(Spot::Step(self.last_step)),
            }
        }
    }

    pub(super) fn saved(&mut self, offered: &str, written: &str) {
        if let Spot::Sandbox(number) = self.spot
            && let Some(work) = self.work.sketches.get_mut(&number)
            && offered == format!("{}.json", work.name)
        {
            work.name = written.strip_suffix(".json").unwrap_or(written).to_owned();
            work.unsaved = false;
            self.unstored.insert(Piece::Sketch(number));
        }
    }
}
