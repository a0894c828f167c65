//! The numbers that a lesson's text and derivation quote.
//!
//! A formula is about one way of making the matrices: this projection, an inverted camera. Its
//! numbers are always worked out that way, so its sums hold. Where the picture is made another way,
//! the learner is told.

use super::{Inspector, Session};
use crate::lesson::Quote;
use crate::message;
use crate::scene::live::Values;
use crate::scene::{GivenFor, Scene, Settings, Shape};

/// The scene that some formulas are about.
pub struct Quoted {
    assumed: Scene,
    /// The one in the picture, if that is another.
    actual: Option<Scene>,
    shape: Shape,
    vertex: u32,
}

impl Quoted {
    pub fn values(&self) -> Values<'_> {
        Values::new(&self.assumed, self.shape).following(self.vertex)
    }

    /// Whether any of these would read differently in the scene that the picture shows.
    pub fn differs_from_the_picture<'a>(
        &self,
        mut quotes: impl Iterator<Item = &'a Quote>,
    ) -> bool {
        let Some(actual) = &self.actual else { return false };
        let (assumed, actual) =
            (self.values(), Values::new(actual, self.shape).following(self.vertex));
        quotes.any(|quote| quote.text(&assumed) != quote.text(&actual))
    }
}

impl Session {
    pub fn quoted_by_the_text(&mut self) -> Option<Quoted> {
        let assumes = self.step()?.assumes();
        self.quoted(&assumes)
    }

    pub fn quoted_by_the_derivation(&mut self) -> Option<Quoted> {
        let assumes = self.lesson()?.assumes.clone();
        self.quoted(&assumes)
    }

    fn quoted(&mut self, assumes: &str) -> Option<Quoted> {
        let (shape, setup) = (self.shape()?, &self.step()?.setup);
        let mut settings = Settings { given_for: GivenFor::None, ..self.settings.clone() };
        settings.apply_query(assumes);
        let actual =
            (settings != self.settings).then(|| Scene::new(setup, &self.settings, self.size));
        Some(Quoted {
            assumed: Scene::new(setup, &settings, self.size),
            actual,
            shape,
            vertex: self.selection.vertex,
        })
    }
}

impl Inspector<'_> {
    /// Why no quoted number can be taken for the picture's, if that is so.
    pub fn caveat(&mut self) -> Option<String> {
        if self.session.has_edits() {
            Some(message!("numbers-despite-edits"))
        } else if self.run().trace.rejections.is_empty() {
            None
        } else {
            Some(message!("numbers-despite-rejection"))
        }
    }
}
