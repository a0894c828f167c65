//! What a learner has edited in one step or one sketch, with its undo history and its stored form.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::draft::{Draft, Source};
use super::store::FORMAT;
use crate::gl::{Call, glsl, json};
use crate::scene::Settings;

const MOST_UNDO_STEPS: usize = 200;
const MOST_UNDO_BYTES: usize = 128 << 20;

#[derive(Default)]
pub struct Work {
    /// `None` in a step whose calls are as its scene makes them.
    pub draft: Option<Draft>,
    /// A sketch's, from its file or from the step that it began as.
    pub name: String,
    /// Whether it has changed since it was opened or saved as a file.
    pub unsaved: bool,
    /// Whether it has changed since it was last put in storage.
    pub unstored: bool,
    /// Whether it waits for the learner before it is drawn.
    pub paused: bool,
    undo: VecDeque<Moment>,
    redo: Vec<Moment>,
}

struct Moment {
    draft: Option<Draft>,
    settings: Settings,
    weight: usize,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u64,
    name: String,
    unsaved: bool,
    sources: Vec<Option<Source>>,
    sketch: Box<RawValue>,
}

impl Work {
    /// Replaces the draft. `continues` makes it part of the last change, as in one drag.
    pub fn change(&mut self, draft: Option<Draft>, settings_before: &Settings, continues: bool) {
        let before = std::mem::replace(&mut self.draft, draft);
        if !continues {
            let weight =
                before.as_ref().map_or(0, |before| before.weight_beside(self.draft.as_ref()));
            self.undo.push_back(Moment {
                draft: before,
                settings: settings_before.clone(),
                weight,
            });
        }
        let weight = |undo: &VecDeque<Moment>| {
            undo.iter().skip(1).map(|moment| moment.weight).sum::<usize>()
        };
        while self.undo.len() > MOST_UNDO_STEPS || weight(&self.undo) > MOST_UNDO_BYTES {
            self.undo.pop_front();
        }
        self.redo.clear();
        self.paused = self.paused && self.has_a_loop();
        (self.unsaved, self.unstored) = (true, true);
    }

    /// A loop that never ends may be what stopped the app last time.
    pub fn pause_if_it_loops(&mut self) {
        self.paused = self.has_a_loop();
    }

    pub fn has_a_loop(&self) -> bool {
        let calls = self.draft.iter().flat_map(|draft| &draft.sketch.calls);
        calls.filter(|tagged| tagged.on).any(|tagged| {
            matches!(&tagged.call, Call::ShaderSource { source, .. } if glsl::mentions(source, &["for", "while"]))
        })
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self, settings: &mut Settings) {
        if let Some(moment) = self.undo.pop_back() {
            let now = self.swap(moment, settings);
            self.redo.push(now);
        }
    }

    pub fn redo(&mut self, settings: &mut Settings) {
        if let Some(moment) = self.redo.pop() {
            let now = self.swap(moment, settings);
            self.undo.push_back(now);
        }
    }

    fn swap(&mut self, mut moment: Moment, settings: &mut Settings) -> Moment {
        std::mem::swap(&mut self.draft, &mut moment.draft);
        std::mem::swap(settings, &mut moment.settings);
        (self.unsaved, self.unstored) = (true, true);
        moment
    }

    /// `None` if there is nothing to keep.
    pub fn to_text(&self) -> Option<String> {
        let draft = self.draft.as_ref()?;
        let sketch = RawValue::from_string(json::write(&draft.sketch)).ok()?;
        let (name, sources) = (self.name.clone(), draft.sources.clone());
        serde_json::to_string(&Stored {
            format: FORMAT,
            name,
            unsaved: self.unsaved,
            sources,
            sketch,
        })
        .ok()
    }

    pub fn from_text(text: &str) -> Result<Work, String> {
        let Stored { name, unsaved, sources, sketch, .. } =
            serde_json::from_str(text).map_err(|error| error.to_string())?;
        let sketch = json::read_draft(sketch.get()).map_err(|error| error.to_string())?;
        let mut work = Work {
            draft: Some(Draft { sources, ..Draft::free(sketch) }),
            name,
            unsaved,
            ..Work::default()
        };
        work.pause_if_it_loops();
        Ok(work)
    }
}
