//! Other ways to see the same draws: as depth, as wireframe, by facing, or by overdraw.
//!
//! Each keeps the learner's vertex shader and swaps the fragment shader.

use std::sync::Arc;

use crate::gl::{Clear, Command, Draw, Enum, Linked, Linker, ProgramSource, Vertices, glsl};
use crate::scene::ViewMode;

/// `depths` is the range that the depth view spreads from dark to light.
pub fn commands(
    commands: &[Command],
    mode: ViewMode,
    depths: [f64; 2],
    linker: &mut dyn Linker,
) -> Vec<Command> {
    let mut swapped: Option<(Arc<Linked>, Arc<Linked>)> = None;
    let mut convert = |draw: &Draw| {
        let original = draw.program.as_ref().filter(|_| !draw.rejected)?;
        if !swapped.as_ref().is_some_and(|(from, _)| Arc::ptr_eq(from, original)) {
            swapped = Some((original.clone(), linker.link(&source(original, mode)).ok()?));
        }
        let mut shown = with_program(draw, &swapped.as_ref()?.1);
        shown.set_uniform("clipspace_depths", &[depths[0], depths[1].max(depths[0] + 2e-7)]);
        match mode {
            ViewMode::Overdraw => {
                (shown.switches.accumulate, shown.switches.depth_test) = (true, false)
            }
            ViewMode::Wireframe if draw.corners() == 3 => to_lines(&mut shown),
            _ => {}
        }
        Some(Command::Draw(shown))
    };
    // Overdraw adds light, which shows as light only on a dark ground, whatever the theme.
    let ground = if mode == ViewMode::Overdraw { [0.05, 0.06, 0.075, 1.0] } else { [0.0; 4] };
    let first = Command::Clear(Clear { call: 0, color: Some(ground), depth: None });
    let converted = commands.iter().filter_map(|command| match command {
        _ if mode == ViewMode::Color => Some(command.clone()),
        Command::Clear(clear) => {
            Some(Command::Clear(Clear { color: clear.color.map(|_| ground), ..*clear }))
        }
        Command::Draw(draw) => convert(draw),
    });
    [first].into_iter().chain(converted).collect()
}

fn source(original: &Linked, mode: ViewMode) -> ProgramSource {
    let version = if glsl::is_version_300(&original.source.vertex) { "300 es" } else { "100" };
    let mode = format!("{mode:?}").to_uppercase();
    ProgramSource {
        vertex: original.source.vertex.clone(),
        fragment: format!(
            "#version {version}\n#define {mode}\n{}",
            include_str!("../../shaders/mode.frag")
        )
        .into(),
        bound_slots: original.slots(),
    }
}

/// The same draw with another program, which takes its uniforms by name.
fn with_program(draw: &Draw, program: &Arc<Linked>) -> Draw {
    let mut changed = Draw {
        program: Some(program.clone()),
        uniforms: program.zeroed_uniforms(),
        ..draw.clone()
    };
    for (uniform, value) in
        draw.program.iter().flat_map(|original| &original.uniforms).zip(draw.uniforms.iter())
    {
        changed.set_uniform(&uniform.name, &value.numbers);
    }
    changed
}

/// WebGL has no wireframe mode, so each triangle becomes three lines.
fn to_lines(draw: &mut Draw) {
    let ends = draw
        .primitives()
        .flat_map(|[a, b, c]| [a, b, b, c, c, a])
        .filter_map(|n| draw.vertices.get(n));
    let buffer: Arc<[u8]> = ends.flat_map(u32::to_le_bytes).collect();
    (draw.mode, draw.vertices) = (
        Enum::LINES,
        Vertices::Indexed { bytes: 0..buffer.len(), buffer, kind: Enum::UNSIGNED_INT },
    );
}
