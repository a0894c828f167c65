//! A step's calls, each with an id that sliders and the window's size leave alone.

use ahash::HashMap;
use serde::{Deserialize, Serialize};

use super::store::fingerprint;
use crate::gl::{Arg, Call, Edit, Name, Param, Sketch, Tagged, json};
use crate::lesson::Step;
use crate::math::Vec2;
use crate::scene::Settings;

/// Which of a step's calls this is, by the job that it does.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CallId {
    /// The object that it serves, unless it serves them all.
    pub object: Option<Name>,
    every_frame: bool,
    /// A setting may turn `enable` into `disable`, so such twins go by one name.
    pub function: String,
    /// The capability, buffer, shader or uniform that it is about.
    about: String,
    /// How many earlier calls agree with it in all of the above.
    occurrence: usize,
}

#[derive(Clone)]
pub struct Listing {
    pub sketch: Sketch,
    /// One for each call. A call that the learner added has none.
    pub ids: Vec<Option<CallId>>,
}

impl Listing {
    /// The calls that the step itself makes.
    pub fn of(step: &Step, settings: &Settings, size: Vec2) -> Listing {
        let sketch = step.setup.sketch(settings, size);
        let mut counts: HashMap<CallId, usize> = HashMap::default();
        let mut ids = Vec::new();
        for Tagged { call, origin, .. } in &sketch.calls {
            let first = CallId {
                object: origin.object.clone(),
                every_frame: origin.every_frame,
                function: call
                    .function()
                    .replace("disable", "enable")
                    .replace("IPointer", "Pointer"),
                about: about(call, step.setup.is_a_sketch()),
                occurrence: 0,
            };
            let count = counts.entry(first.clone()).or_default();
            ids.push(Some(CallId { occurrence: *count, ..first }));
            *count += 1;
        }
        Listing { sketch, ids }
    }

    /// Where each of the step's own calls is.
    pub fn positions(&self) -> HashMap<&CallId, usize> {
        let ids = self.ids.iter().enumerate();
        ids.filter_map(|(position, id)| Some((id.as_ref()?, position))).collect()
    }

    pub fn push(&mut self, id: Option<CallId>, tagged: Tagged) {
        self.ids.push(id);
        self.sketch.calls.push(tagged);
    }

    /// An edit that does not fit does nothing.
    pub fn apply(&mut self, edit: &Edit) {
        if !edit.fits(self.ids.len()) {
            return;
        }
        match *edit {
            // The step would only make that call again.
            Edit::Remove(position) if self.ids[position].is_some() => {
                return self.sketch.apply(&Edit::Switch(position, false));
            }
            Edit::Remove(position) => _ = self.ids.remove(position),
            Edit::Insert(position, _) => self.ids.insert(position, None),
            Edit::Swap(position) => self.ids.swap(position, position + 1),
            Edit::Replace(..) | Edit::Switch(..) | Edit::Resize(_) => {}
        }
        self.sketch.apply(edit);
    }
}

/// The arguments that no setting changes. In a call from a teacher's file that is all of them, so
/// an edit stays with its call when the teacher adds another of the same kind.
fn about(call: &Call, is_from_a_file: bool) -> String {
    match call {
        Call::Enable { capability } | Call::Disable { capability } => capability.to_string(),
        _ if is_from_a_file => fingerprint(&json::write_call(call)),
        Call::BindVertexArray { .. } => String::new(), // a setting can make it null
        _ => {
            let mut names = Vec::new();
            for ((_, param), arg) in call.signature().params.iter().zip(call.args()) {
                if let Arg::Text(name) = arg
                    && *param != Param::Source
                {
                    names.push(name);
                }
            }
            names.join(" ")
        }
    }
}
