//! Triangles that win their pixels, and still leave nothing to see.

use super::{Case, Cause, Finding, name_of};
use crate::explain::survey::Surveyed;
use crate::gl::{Call, Clear, Command, Device, DeviceError, Draw, Edit, Scalar, Uniform, glsl};
use crate::message;

/// Each is drawn again a few times, by itself.
const MOST_EXAMINED: usize = 3;

/// What the pixels that a draw owns turned out to hold.
#[derive(Clone, Copy, Default)]
struct Seen {
    /// Anything but the background.
    something: bool,
    /// Anything but the background or black.
    color: bool,
    /// An alpha above 0.
    opacity: bool,
}

pub(super) fn find(case: &Case, device: &mut dyn Device) -> Result<Vec<Finding>, DeviceError> {
    let survey = case.survey;
    let (background, mut seen) = (survey.background(), vec![Seen::default(); survey.draws.len()]);
    let mut pixels = survey.colors.pixels();
    for stretch in survey.owners.chunk_by(|a, b| a == b) {
        let colors = pixels.split_off(..stretch.len()).unwrap_or_default();
        let Some((draw, _)) = survey.find(stretch[0]) else { continue };
        let seen = &mut seen[draw];
        if seen.color && seen.opacity {
            continue;
        }
        for color in colors.iter().filter(|color| **color != background) {
            seen.something = true;
            seen.color |= color[..3] != [0; 3];
            seen.opacity |= color[3] > 0;
        }
    }
    // Where a fragment is discarded, the pixel shows some other draw's colour.
    let is_suspect = |(number, surveyed): &(usize, &Surveyed)| {
        let Seen { something, color, opacity } = seen[*number];
        let is_black = !color && unset_uniforms(&surveyed.draw).next().is_some();
        surveyed.pixels() > 0 && (!something || !opacity || is_black || discards(&surveyed.draw))
    };
    let mut findings = Vec::new();
    for (_, surveyed) in survey.last_frame().filter(is_suspect).take(MOST_EXAMINED) {
        let finding = examine(case, &surveyed.draw, device)?;
        // In a picture that shows something, one draw may be meant to be unseen.
        findings.extend(
            finding.map(|finding| if survey.is_blank() { finding } else { finding.suspected() }),
        );
    }
    Ok(findings)
}

fn examine(
    case: &Case,
    draw: &Draw,
    device: &mut dyn Device,
) -> Result<Option<Finding>, DeviceError> {
    let (written, named) = (colors_written(case, draw, device)?, name_of(draw));
    if written.iter().all(|color| color[..3] == [0; 3]) {
        for uniform in unset_uniforms(draw) {
            let (mut tried, ones) = (draw.clone(), vec![1.0; uniform.form.numbers()]);
            tried.set_uniform(&uniform.name, &ones);
            if colors_written(case, &tried, device)?.iter().any(|color| color[..3] != [0; 3]) {
                let message = message!("finding-uniform-unset", draw = named, name = uniform.name);
                let call = Call::uniform(&uniform.name, uniform.form, ones.iter().map(|_| 1.0));
                let finding = Finding::new(Cause::UniformUnset, message, draw.call);
                return Ok(Some(finding.trying([vec![Edit::Insert(draw.call, call)]])));
            }
        }
    }
    let (cause, id) = if written.is_empty() && discards(draw) {
        (Cause::Discarded, "finding-all-discarded")
    } else if written.is_empty() {
        return Ok(None);
    } else if written.iter().all(|color| color[3] == 0) {
        (Cause::Alpha, "finding-alpha")
    } else if case.survey.is_blank() && written.contains(&case.survey.background()) {
        (Cause::SameColour, "finding-same-colour")
    } else {
        return Ok(None);
    };
    Ok(Some(Finding::new(cause, message!(id, draw = named), draw.call)))
}

/// The colour of each pixel that the draw writes when it is alone. Those are the pixels that come
/// out the same on two different backgrounds.
fn colors_written(
    case: &Case,
    draw: &Draw,
    device: &mut dyn Device,
) -> Result<Vec<[u8; 4]>, DeviceError> {
    let mut alone = draw.clone();
    alone.switches.depth_test = false;
    let mut on = |level: f32| {
        let clear = Clear { call: 0, color: Some([level; 4]), depth: None };
        device.picture(case.survey.size, &[Command::Clear(clear), Command::Draw(alone.clone())])
    };
    let (on_nothing, on_white) = (on(0.0)?, on(1.0)?);
    let both = on_nothing.pixels().iter().zip(on_white.pixels());
    Ok(both.filter(|(one, other)| one == other).map(|(color, _)| *color).collect())
}

fn unset_uniforms(draw: &Draw) -> impl Iterator<Item = &Uniform> {
    let uniforms =
        draw.program.iter().flat_map(|program| &program.uniforms).zip(draw.uniforms.iter());
    let is_a_number_or_vector = |uniform: &&Uniform| {
        uniform.form.scalar == Scalar::Float
            && !uniform.form.is_matrix()
            && uniform.array_length.is_none()
    };
    uniforms
        .filter(|(_, value)| value.set_by.is_none())
        .map(|(uniform, _)| uniform)
        .filter(is_a_number_or_vector)
}

fn discards(draw: &Draw) -> bool {
    draw.program
        .as_ref()
        .is_some_and(|program| glsl::mentions(&program.source.fragment, &["discard"]))
}
