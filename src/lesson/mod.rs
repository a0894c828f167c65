//! The course: its lessons and their steps.

mod exercise;
mod formula;
mod link;
mod prose;
#[cfg(not(target_arch = "wasm32"))]
pub mod read;

use std::fmt::Debug;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use exercise::{Answer, Exercise, Task};
pub use formula::{Formula, Quote, Tex};
pub use link::{Link, LinkError};
pub use prose::{Action, Block, Content, Line, Section, Span, Style};

use crate::scene::{Control, Settings, Setup, Stock};
use crate::words::Locale;

/// Never empty, and neither is any of its lessons.
///
/// The site ships it as JSON, so that a browser downloads no parser for TOML or Markdown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Course {
    /// What a learner's work is kept under.
    pub id: Option<String>,
    /// Its folder, or its path on a host. That stands in for an id if it has none.
    #[serde(skip)]
    pub location: String,
    /// The language that it was read in.
    pub locale: Locale,
    /// Those that it is written in.
    pub locales: Vec<Locale>,
    lessons: Vec<Lesson>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lesson {
    pub id: String,
    /// The heading of the part of the course that starts with this lesson.
    pub part: Option<String>,
    pub title: String,
    pub steps: Vec<Step>,
    pub derivation: Vec<Line>,
    /// A query for the settings that the derivation's formulas take for granted.
    pub assumes: String,
    /// What its steps start from.
    pub settings: Settings,
    stock: Arc<Stock>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub id: String,
    pub text: Section,
    /// Folded away until the learner asks.
    pub answer: Option<Section>,
    pub exercise: Option<Exercise>,
    pub settings: Settings,
    pub setup: Setup,
    pub controls: Vec<Control>,
    pub marks: Vec<Mark>,
    pub panel: Panel,
    /// The factor that the matrix panel opens at.
    pub open: Option<String>,
    /// The line of the derivation that the step is about, counting from 1.
    pub line: usize,
    /// The call that is selected, as the last one whose JavaScript starts with this.
    pub call: Option<String>,
    /// The slot that the Bytes and State panels start at.
    pub slot: Option<u32>,
    /// The pixel that is picked, as the one over this point of the first object.
    pub probe: Option<[f64; 3]>,
}

impl Step {
    /// The same as [`Lesson::assumes`], for the step's text. It is written for any choice that the
    /// step has a control for.
    pub fn assumes(&self) -> String {
        self.settings
            .choice_of_formulas(|row| !self.controls.iter().any(|control| control.setting == row))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Panel {
    #[default]
    Matrices,
    Derivation,
    Vertex,
    Pixel,
    Depth,
    Calls,
    State,
    Bytes,
    Shaders,
    Why,
    Settings,
}

impl Panel {
    /// Whether it shows something that only a built-in scene has, and a sketch lacks.
    pub fn needs_a_scene(self) -> bool {
        matches!(self, Panel::Derivation | Panel::Depth | Panel::Settings)
    }
}

impl Panel {
    pub const ALL: [Panel; 11] = {
        use Panel::*;
        [Matrices, Derivation, Vertex, Pixel, Depth, Calls, State, Bytes, Shaders, Why, Settings]
    };
}

/// Something drawn over the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    /// The P's last quad, cut into its two triangles, and the numbers of the points.
    Quad,
    /// A ring on the followed point.
    Point,
    /// A ring on the same point on the letter's other side.
    Twin,
    /// The followed triangle, with its winding.
    Triangle,
    /// The origin and axes of what the sliders move.
    Axes,
    /// The point that the camera is aimed at.
    Target,
    /// A ring round whatever the P's draw really drew.
    Ring,
    /// Grey checks behind the picture, against which black can be seen.
    Checks,
}

impl Mark {
    pub const ALL: [Mark; 8] = {
        use Mark::*;
        [Quad, Point, Twin, Triangle, Axes, Target, Ring, Checks]
    };
}

/// How a panel, a mark or a task is written, in `lesson.toml` and in the ids of messages.
pub fn word(value: impl Debug) -> String {
    format!("{value:?}").to_lowercase()
}

/// A step, by position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub lesson: usize,
    pub step: usize,
}

impl Course {
    /// The id of the course that comes with the app.
    pub const BUILT_IN: &str = "built-in";

    pub fn from_json(text: &str) -> serde_json::Result<Course> {
        let mut course: Course = serde_json::from_str(text)?;
        for Lesson { steps, stock, .. } in &mut course.lessons {
            steps.iter_mut().for_each(|step| step.setup.stock = stock.clone());
        }
        Ok(course)
    }

    /// The step that is `LESSON/STEP`, exactly.
    pub fn find(&self, path: &str) -> Option<Place> {
        let (lesson, step) = path.split_once('/')?;
        let lesson = self.lessons.iter().position(|known| known.id == lesson)?;
        Some(Place {
            lesson,
            step: self.lessons[lesson].steps.iter().position(|known| known.id == step)?,
        })
    }

    /// The step that has taken the position of one that an `old` version of the course had.
    pub fn nearest_to(&self, Place { lesson, step }: Place, old: &Course) -> Place {
        let same_lesson = self.lessons.iter().position(|known| known.id == old.lessons[lesson].id);
        let lesson = same_lesson.unwrap_or(lesson.min(self.lessons.len() - 1));
        Place { lesson, step: step.min(self.lessons[lesson].steps.len() - 1) }
    }

    pub fn lessons(&self) -> &[Lesson] {
        &self.lessons
    }

    pub fn step(&self, place: Place) -> &Step {
        &self.lessons[place.lesson].steps[place.step]
    }

    /// `LESSON/STEP`
    pub fn path(&self, place: Place) -> String {
        format!("{}/{}", self.lessons[place.lesson].id, self.step(place).id)
    }

    /// The step's place among the ordinary pages, from the top of a site.
    pub fn page(&self, place: Place) -> String {
        format!("book/{}/{}", self.locale.folder(), self.path(place).replace('/', ".html#"))
    }

    /// Every step, in order.
    pub fn places(&self) -> impl Iterator<Item = Place> {
        let lessons = self.lessons.iter().enumerate();
        lessons.flat_map(|(lesson, l)| (0..l.steps.len()).map(move |step| Place { lesson, step }))
    }

    pub fn after(&self, place: Place) -> Option<Place> {
        self.places().skip_while(|other| *other != place).nth(1)
    }

    pub fn before(&self, place: Place) -> Option<Place> {
        self.places().take_while(|other| *other != place).last()
    }
}
