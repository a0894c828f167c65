//! Changes to a sketch.

use super::{Call, Enum, Name, Sketch, Tagged};

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Replace(usize, Call),
    Insert(usize, Call),
    Remove(usize),
    Switch(usize, bool),
    /// Swaps a call with the one after it.
    Swap(usize),
    Resize([u32; 2]),
}

impl Edit {
    /// Changes the call that set something or, if none did, adds one before `draw`.
    pub fn set(set_by: Option<usize>, draw: usize, call: Call) -> Edit {
        match set_by {
            Some(position) => Edit::Replace(position, call),
            None => Edit::Insert(draw, call),
        }
    }

    /// Whether its positions are in a list of this length.
    pub fn fits(&self, length: usize) -> bool {
        match self {
            Edit::Replace(position, _) | Edit::Remove(position) | Edit::Switch(position, _) => {
                *position < length
            }
            Edit::Insert(position, _) => *position <= length,
            Edit::Swap(position) => position + 1 < length,
            Edit::Resize(_) => true,
        }
    }
}

impl Sketch {
    /// An edit that does not fit does nothing.
    pub fn apply(&mut self, edit: &Edit) {
        match edit.clone() {
            _ if !edit.fits(self.calls.len()) => {}
            Edit::Replace(position, call) => {
                (self.calls[position].call, self.calls[position].on) = (call, true)
            }
            Edit::Insert(position, call) => self.calls.insert(position, call.into()),
            Edit::Remove(position) => _ = self.calls.remove(position),
            Edit::Switch(position, on) => self.calls[position].on = on,
            Edit::Swap(position) => self.calls.swap(position, position + 1),
            Edit::Resize(size) => self.size = size,
        }
    }

    pub fn edited(&self, edits: &[Edit]) -> Sketch {
        let mut sketch = self.clone();
        edits.iter().for_each(|edit| sketch.apply(edit));
        sketch
    }

    /// Whether both have the same size and calls, wherever those came from.
    pub fn is_same_as(&self, other: &Sketch) -> bool {
        let is_same = |(a, b): (&Tagged, &Tagged)| a.on == b.on && a.call.is_same_as(&b.call);
        (self.size, self.calls.len()) == (other.size, other.calls.len())
            && self.calls.iter().zip(&other.calls).all(is_same)
    }

    /// The calls that are switched on, with their positions.
    pub fn made(&self) -> impl DoubleEndedIterator<Item = (usize, &Call)> {
        self.calls
            .iter()
            .enumerate()
            .filter(|(_, tagged)| tagged.on)
            .map(|(position, tagged)| (position, &tagged.call))
    }

    /// Whether a capability is on at the last draw.
    pub fn has_on(&self, capability: Enum) -> bool {
        let mut before_the_draw =
            self.made().rev().skip_while(|(_, call)| !call.is_draw()).peekable();
        let switched = |(_, call): (usize, &Call)| switches(call, capability);
        match before_the_draw.peek() {
            Some(_) => before_the_draw.find_map(switched),
            None => self.made().rev().find_map(switched),
        }
        .unwrap_or(false)
    }

    /// The edits that give every draw the setting that `call` makes. `is_rival` knows the calls
    /// that make the same setting.
    pub fn edits_to_impose(&self, call: &Call, is_rival: impl Fn(&Call) -> bool) -> Vec<Edit> {
        let first_draw = self
            .made()
            .find(|(_, call)| call.is_draw())
            .map_or(self.calls.len(), |(position, _)| position);
        let rivals: Vec<(usize, &Tagged)> =
            self.calls.iter().enumerate().filter(|(_, tagged)| is_rival(&tagged.call)).collect();
        let is_in_time = rivals.first().is_some_and(|(position, _)| *position < first_draw);
        let changed = rivals.into_iter().filter(|(_, tagged)| tagged.call != *call || !tagged.on);
        let replacements = changed.map(|(position, _)| Edit::Replace(position, call.clone()));
        replacements.chain((!is_in_time).then(|| Edit::Insert(first_draw, call.clone()))).collect()
    }

    pub fn edits_to_switch(&self, capability: Enum, on: bool) -> Vec<Edit> {
        self.edits_to_impose(&Call::switch(capability, on), |call| {
            switches(call, capability).is_some()
        })
    }

    /// The `shaderSource` call that supplied one stage of the link at this position, and its text.
    pub fn source_at(&self, link: usize, stage: Enum) -> Option<(usize, &str)> {
        let Call::LinkProgram { program: linked } = &self.calls.get(link)?.call else {
            return None;
        };
        let before = || self.made().rev().filter(|(position, _)| *position < link);
        let stage_of = |shader: &Name| {
            before().find_map(|(_, call)| match call {
                Call::CreateShader { name, kind } if name == shader => Some(*kind),
                _ => None,
            })
        };
        let attached = before().find_map(|(_, call)| match call {
            Call::AttachShader { program, shader }
                if program == linked && stage_of(shader) == Some(stage) =>
            {
                Some(shader)
            }
            _ => None,
        })?;
        before().find_map(|(position, call)| match call {
            Call::ShaderSource { shader, source } if shader == attached => {
                Some((position, &**source))
            }
            _ => None,
        })
    }

    /// Whether some other call names the object that this one creates.
    pub fn is_needed(&self, position: usize) -> bool {
        self.calls[position].call.created().is_some_and(|(kind, name)| {
            self.calls
                .iter()
                .flat_map(|tagged| tagged.call.objects())
                .any(|object| object == (kind, name.clone()))
        })
    }
}

fn switches(call: &Call, wanted: Enum) -> Option<bool> {
    match call {
        Call::Enable { capability } if *capability == wanted => Some(true),
        Call::Disable { capability } if *capability == wanted => Some(false),
        _ => None,
    }
}
