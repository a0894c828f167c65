//! What makes a step an exercise. Each answer, right or wrong, is a change to the step's settings.

use serde::{Deserialize, Serialize};

use super::{Block, Section, Step};
use crate::scene::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    /// Choose the answer that looks like the solution, and then see it.
    Predict,
    Match,
    Fill,
    Repair,
}

impl Task {
    pub const ALL: [Task; 4] = [Task::Predict, Task::Match, Task::Fill, Task::Repair];
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    pub task: Task,
    /// A query. Only the picture that it gives matters.
    pub solution: String,
    /// More queries, under each of which an attempt must still look like the solution.
    pub views: Vec<String>,
    /// The share of the drawn pixels that may differ.
    pub within: f64,
    /// The choices of a prediction, or else the wrong answers that have a reply of their own.
    pub answers: Vec<Answer>,
    pub hints: Vec<Vec<Block>>,
    pub explanation: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub query: String,
    /// Its title is the choice's label.
    pub reply: Section,
}

impl Step {
    /// The step's settings, changed by a query that was checked when the lesson was read.
    pub fn with(&self, query: &str) -> Settings {
        let mut settings = self.settings.clone();
        settings.apply_query(query);
        settings
    }
}
