//! Keeping calls that might freeze the app away from the GPU until the learner asks for them.

use serde::{Deserialize, Serialize};

use super::work::Piece;
use super::{Session, Spot};
use crate::message;

/// What is known of how long some calls take to draw. Only whether it is `InTime` is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "bool", into = "bool")]
pub enum Pace {
    /// They are to be tried in a small picture first.
    #[default]
    New,
    /// They came from storage or a file, and were never seen to finish. They wait.
    Unproven,
    /// The small picture was slow enough. They wait.
    Slow,
    /// They are being drawn, and have not finished in time yet.
    Allowed,
    InTime,
}

impl From<bool> for Pace {
    fn from(drew_in_time: bool) -> Pace {
        if drew_in_time { Pace::InTime } else { Pace::Unproven }
    }
}

impl From<Pace> for bool {
    fn from(pace: Pace) -> bool {
        pace == Pace::InTime
    }
}

impl Pace {
    pub fn after_an_edit(self) -> Pace {
        if self == Pace::InTime { Pace::Allowed } else { self }
    }
}

impl Session {
    /// Why the calls are not being drawn, if they are waiting for the learner.
    pub fn why_waiting(&self) -> Option<String> {
        match self.pace() {
            Pace::Unproven => Some(message!("waiting-unproven")),
            Pace::Slow => Some(message!("waiting-slow")),
            Pace::New | Pace::Allowed | Pace::InTime => None,
        }
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self.pace(), Pace::Unproven | Pace::Slow)
    }

    /// Calls that have not had their small trial get it first, so the learner is warned in time.
    pub(super) fn draw_anyway(&mut self) {
        match self.pace() {
            Pace::Unproven => self.set_pace(Pace::New),
            Pace::Slow => self.set_pace(Pace::Allowed),
            Pace::New | Pace::Allowed | Pace::InTime => {}
        }
    }

    pub(super) fn pace(&self) -> Pace {
        match self.spot {
            Spot::Sandbox(number) => {
                self.work.sketches.get(&number).map_or(Pace::InTime, |work| work.pace)
            }
            Spot::Step(_) => match self.step_work() {
                Some(work) if !work.now.patches.is_empty() => match work.pace {
                    // With the lesson's own shaders, a small picture is a safe trial.
                    Pace::Unproven if !work.now.has_own_shader() => Pace::New,
                    pace => pace,
                },
                _ => Pace::InTime,
            },
        }
    }

    pub(super) fn set_pace(&mut self, pace: Pace) {
        let piece = self.piece();
        let kept = match &piece {
            Piece::Step(path) => self.work.steps.get_mut(path).map(|work| &mut work.pace),
            Piece::Sketch(number) => self.work.sketches.get_mut(number).map(|work| &mut work.pace),
            Piece::SetAside(_) | Piece::Progress => None,
        };
        if let Some(kept) = kept
            && bool::from(std::mem::replace(kept, pace)) != bool::from(pace)
        {
            self.unstored.insert(piece);
        }
    }
}
