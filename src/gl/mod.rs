//! WebGL2 as data: the calls, the state that they change, and the rules that decide what is legal.
//!
//! Nothing here needs a GPU. [`run`] hands the calls that pass the rules to a [`Device`].

mod call;
mod device;
mod rules;
mod state;

pub use call::{Call, Capability, Name, Origin, Pointer, Stage, Tagged, Uniform};
pub use device::{Canvas, Device, DeviceError, Input, Picture, ProgramSource, Reflection};
pub use rules::Violation;
pub use state::{MAX_VERTEX_ATTRIBS, Slot, State};

/// A call that broke a rule. As in WebGL2, it had no effect.
#[derive(Clone, Debug, PartialEq)]
pub struct Rejection {
    /// Its position in the list.
    pub call: usize,
    pub violation: Violation,
}

/// A draw that went ahead.
#[derive(Clone, Debug)]
pub struct Draw {
    pub origin: Origin,
    pub vertices: std::ops::Range<usize>,
    /// The context as the draw found it.
    pub state: State,
}

/// What came of a list of calls.
#[derive(Clone, Debug, Default)]
pub struct Trace {
    pub rejections: Vec<Rejection>,
    pub draws: Vec<Draw>,
}

/// Runs `calls` as a new WebGL2 context would, leaving the picture on the device.
pub fn run(
    calls: &[Tagged],
    canvas: Canvas,
    device: &mut dyn Device,
) -> Result<Trace, DeviceError> {
    let mut state = State::default();
    let mut trace = Trace::default();
    device.begin(canvas)?;
    for (position, Tagged { call, origin }) in calls.iter().enumerate() {
        if let Err(violation) = rules::check(call, &state) {
            trace.rejections.push(Rejection { call: position, violation });
            continue;
        }
        state.apply(call, device);
        device.execute(call, &state);
        if let Call::DrawTriangles { first, count } = *call {
            let (origin, state) = (origin.clone(), state.clone());
            trace.draws.push(Draw { origin, vertices: first..first + count, state });
        }
    }
    device.end();
    Ok(trace)
}
