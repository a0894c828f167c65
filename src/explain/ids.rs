//! Redrawing captured positions so that each pixel holds the number of the triangle that owns it.

use crate::gl::{
    self, Call, Clear, Command, Data, Device, DeviceError, Draw, Enum, Linker, Pointer, Sketch,
};
use crate::gl::{Canvas, View};

/// The calls that link a program from two shaders and use it. Its inputs get slots from 0 up.
pub(super) fn program_calls(vertex: &str, fragment: &str, inputs: &[&str]) -> Vec<Call> {
    let mut calls = Call::program(vertex.into(), fragment.into(), inputs);
    calls.push(Call::UseProgram { program: Some("program".into()) });
    calls
}

pub(super) fn buffer_calls(data: Data, pointers: &[Pointer]) -> Vec<Call> {
    let mut calls = vec![
        Call::CreateBuffer { name: "vertices".into() },
        Call::BindBuffer { target: Enum::ARRAY_BUFFER, buffer: Some("vertices".into()) },
        Call::BufferData { target: Enum::ARRAY_BUFFER, data, usage: Enum::STATIC_DRAW },
    ];
    calls.extend(
        (0..)
            .zip(pointers)
            .flat_map(|(index, pointer)| [pointer.call(index), Call::switch_array(index, true)]),
    );
    calls
}

/// Our own call lists are always legal, so a rejection means that the driver let us down.
pub(super) fn own_commands(
    calls: Vec<Call>,
    size: [u32; 2],
    linker: &mut dyn Linker,
) -> Result<Vec<Command>, DeviceError> {
    let sketch = Sketch { size, calls: calls.into_iter().map(Into::into).collect() };
    let trace = gl::run(&sketch, linker).map_err(|limit| DeviceError::Driver(limit.to_string()))?;
    match trace.rejections.first() {
        Some(rejection) => Err(DeviceError::Driver(rejection.violation.message())),
        None => Ok(trace.commands),
    }
}

/// Makes draws of ranges of one buffer of captured corners.
pub(super) struct Redrawer(Draw);

impl Redrawer {
    pub fn new(corners: Data, linker: &mut dyn Linker) -> Result<Self, DeviceError> {
        let mut calls = program_calls(
            include_str!("../../shaders/id.vert"),
            include_str!("../../shaders/id.frag"),
            &["a_clip"],
        );
        calls.extend(buffer_calls(corners, &[Pointer::default()]));
        calls.push(Call::DrawArrays { mode: Enum::POINTS, first: 0, count: 0 });
        let draw =
            own_commands(calls, [1, 1], linker)?.pop().and_then(|command| command.draw().cloned());
        draw.map(Redrawer).ok_or_else(|| DeviceError::Driver("no draw".to_owned()))
    }

    /// Draws `corners` as `original` drew them, numbering its primitives from `first_id`.
    pub fn draw(&self, original: &Draw, corners: std::ops::Range<u32>, first_id: u32) -> Draw {
        let each = original.corners();
        let mut draw = Draw { call: original.call, switches: original.switches, ..self.0.clone() };
        draw.mode = [Enum::POINTS, Enum::LINES, Enum::TRIANGLES][each - 1];
        draw.set_uniform(
            "u_first_id",
            &[f64::from(first_id) - f64::from(corners.start / each as u32)],
        );
        draw.set_uniform("u_corners", &[each as f64]);
        draw.vertices = gl::Vertices::Range(corners);
        draw
    }
}

/// The same clear, for a picture of numbers.
pub(super) fn clear(clear: &Clear) -> Command {
    Command::Clear(Clear { color: clear.color.map(|_| [0.0; 4]), ..*clear })
}

/// Each pixel's number from the top left, with 0 where nothing was drawn.
pub(super) fn render(
    device: &mut dyn Device,
    view: View,
    size: [u32; 2],
    commands: &[Command],
) -> Result<Vec<u32>, DeviceError> {
    device.render(view, Canvas::exact(size), commands)?;
    Ok(device.read_pixels(view).pixels().iter().map(|pixel| u32::from_le_bytes(*pixel)).collect())
}
