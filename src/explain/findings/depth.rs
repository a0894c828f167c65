//! Triangles that reach the rasteriser, and then win or lose the wrong pixels.
//!
//! Each question is put to the GPU by redrawing the picture with one switch changed.

use nalgebra::Matrix4;

use super::depth_range::{self, LEAST_GAP};
use super::inside_out::inside_out;
use super::{Case, Cause, Finding, name_of};
use crate::explain::survey::{Survey, Surveyed};
use crate::explain::triangle::Fate;
use crate::gl::{Call, Command, Device, DeviceError, Edit, Enum, Switches};
use crate::math::screen::DEPTH_LEVELS;
use crate::math::{Vec3, digits};
use crate::message;

/// Fewer wrong pixels than this can be the rasteriser's rounding along an edge.
pub(super) const NOTICEABLE: usize = 24;
/// How many of the wrong pixels are examined.
const SAMPLE: usize = 400;

pub(super) fn find(case: &Case, device: &mut dyn Device) -> Result<Vec<Finding>, DeviceError> {
    let survey = case.survey;
    let rasterised = || {
        survey
            .last_frame()
            .map(|(_, s)| s)
            .filter(|s| s.triangles.iter().any(|t| t.fate >= Fate::Hidden))
    };
    if rasterised().next().is_none() {
        return Ok(Vec::new());
    }
    let mut findings = Vec::new();
    if rasterised().any(|surveyed| ignores_depth(&surveyed.draw.switches)) {
        findings.extend(draw_order(case, device)?);
    }
    findings.extend(rasterised().filter_map(|surveyed| inside_out(case, surveyed)).take(3));
    if rasterised().any(|surveyed| surveyed.draw.switches.depth_test) {
        findings.extend(z_fighting(case, device)?);
        findings.extend(depth_rejected(case, device)?);
    }
    if findings.iter().all(|finding| finding.cause != Cause::DepthRejected) {
        let finding = depth_range::find(case, device)?;
        findings
            .extend(finding.filter(|new| findings.iter().all(|known| known.cause != new.cause)));
    }
    if findings.is_empty()
        && survey.reaches_no_pixel()
        && !rasterised().any(|surveyed| surveyed.draw.rejected)
    {
        findings.extend(rasterised().next().map(|surveyed| unseen(case, surveyed)));
    }
    Ok(findings)
}

pub(super) fn ignores_depth(switches: &Switches) -> bool {
    !switches.depth_test
        || matches!(switches.depth_func, Enum::ALWAYS | Enum::NOTEQUAL)
        || !switches.depth_mask
}

/// The pixels whose owner differs in `other`, with both owners.
pub(super) fn changed<'a>(
    survey: &'a Survey,
    other: &'a [u32],
) -> impl Iterator<Item = (usize, u32, u32)> + Clone + 'a {
    // Few pixels differ, and whole stretches are far quicker to compare.
    const STRETCH: usize = 64;
    let stretches = survey.owners.chunks(STRETCH).zip(other.chunks(STRETCH)).enumerate();
    let pixels = stretches
        .filter(|(_, (now, then))| now != then)
        .flat_map(|(n, (now, then))| (n * STRETCH..).zip(now.iter().zip(then)));
    pixels.filter(|(_, (now, then))| now != then).map(|(n, (now, then))| (n, *now, *then))
}

/// Examines an even spread of the pixels. Gives about how many would pass, and one that did.
pub(super) fn estimate<T: Copy>(
    pixels: impl Iterator<Item = T> + Clone,
    test: impl Fn(T) -> bool,
) -> Option<(usize, T)> {
    let step = pixels.clone().count().div_ceil(SAMPLE).max(1);
    let passed: Vec<T> = pixels.step_by(step).filter(|pixel| test(*pixel)).collect();
    Some((passed.len() * step, *passed.get(passed.len() / 2)?))
        .filter(|(count, _)| *count >= NOTICEABLE)
}

pub(super) fn drawn_by(survey: &Survey, id: u32) -> Option<&Surveyed> {
    survey.find(id).map(|(draw, _)| &survey.draws[draw])
}

fn draw_order(case: &Case, device: &mut dyn Device) -> Result<Option<Finding>, DeviceError> {
    let survey = case.survey;
    let tested = survey.redraw(device, |s| {
        (s.depth_test, s.depth_func, s.depth_mask) = (true, Enum::LEQUAL, true)
    })?;
    let in_perspective =
        |surveyed: &Surveyed| surveyed.triangles.first().is_some_and(|t| t.corners[0][3] != 1.0);
    let hides_something_nearer = |(n, now, then): (usize, u32, u32)| {
        let Some((over, under)) = drawn_by(survey, now).zip(drawn_by(survey, then)) else {
            return false;
        };
        // A flat backdrop or overlay is kept out of the depth test on purpose.
        let is_alike = in_perspective(over) == in_perspective(under)
            && over.draw.switches.depth_test == under.draw.switches.depth_test;
        let gap = survey
            .depth(now, n)
            .zip(survey.depth(then, n))
            .map(|(over, under)| (over - under) * DEPTH_LEVELS);
        is_alike
            && ignores_depth(&over.draw.switches)
            && ignores_depth(&under.draw.switches)
            && gap.is_some_and(|gap| gap > 8.0)
    };
    let Some((pixels, (_, now, _))) = estimate(changed(survey, &tested), hides_something_nearer)
    else {
        return Ok(None);
    };
    Ok(drawn_by(survey, now).map(|over| last_drawn_wins(case, over, pixels)))
}

pub(super) fn last_drawn_wins(case: &Case, over: &Surveyed, pixels: usize) -> Finding {
    let sketch = &case.run.sketch;
    let switches = over.draw.switches;
    let why = if !switches.depth_test {
        "off"
    } else if switches.depth_mask {
        "always"
    } else {
        "unwritten"
    };
    let remedies = [
        sketch.edits_to_switch(Enum::DEPTH_TEST, true),
        sketch.edits_to_impose(&Call::DepthFunc { func: Enum::LESS }, |call| {
            matches!(call, Call::DepthFunc { .. })
        }),
        sketch.edits_to_impose(&Call::DepthMask { flag: true }, |call| {
            matches!(call, Call::DepthMask { .. })
        }),
    ];
    Finding::new(
        Cause::DrawOrder,
        message!("finding-draw-order", pixels, why, func = switches.depth_func),
        over.draw.call,
    )
    .trying(remedies)
}

fn z_fighting(case: &Case, device: &mut dyn Device) -> Result<Option<Finding>, DeviceError> {
    let survey = case.survey;
    // Swapping LESS with LEQUAL, or GREATER with GEQUAL, changes only the pixels that are ties.
    let other_way = |s: &mut Switches| {
        if matches!(s.depth_func, Enum::LESS | Enum::LEQUAL | Enum::GREATER | Enum::GEQUAL) {
            s.depth_func = Enum(s.depth_func.0 ^ 2);
        }
    };
    let retied = survey.redraw(device, other_way)?;
    let width = survey.size[0] as usize;
    // Surfaces that cross or meet are level along a line. Those that fight are level all around.
    let is_a_fight = |(n, now, then): (usize, u32, u32)| {
        let gap = |n: usize| {
            survey
                .depth(now, n)
                .zip(survey.depth(then, n))
                .map_or(f64::MAX, |(a, b)| (a - b).abs() * DEPTH_LEVELS)
        };
        let is_a_decal = now > then && gap(n) < 1e-6;
        !is_a_decal
            && [n + 2, n.saturating_sub(2), n + 2 * width, n.saturating_sub(2 * width)]
                .into_iter()
                .all(|n| gap(n) < 3.0)
    };
    let Some((_, (n, now, then))) = estimate(changed(survey, &retied), is_a_fight) else {
        return Ok(None);
    };

    // It is only a fault if the two differ in colour.
    let mut picture = |change: &dyn Fn(&mut Switches)| {
        let mut commands = survey.commands.clone();
        commands.iter_mut().for_each(|command| {
            if let Command::Draw(draw) = command {
                change(&mut draw.switches)
            }
        });
        device.picture(survey.size, &commands)
    };
    let (one, other) = (picture(&|_| {})?, picture(&other_way)?);
    let differs = |(n, ..): &(usize, u32, u32)| {
        (0..3).any(|c| one.pixels()[*n][c].abs_diff(other.pixels()[*n][c]) > 8)
    };
    let Some((pixels, _)) = estimate(changed(survey, &retied).filter(differs), is_a_fight) else {
        return Ok(None);
    };
    let Some((a, b)) = drawn_by(survey, now).zip(drawn_by(survey, then)) else { return Ok(None) };
    let levels =
        survey.depth_range().map_or(0.0, |[near, far]| ((far - near) * DEPTH_LEVELS).round() + 1.0);
    let depth = digits::with_decimals(survey.depth(now, n).unwrap_or(0.0), 7);
    // Surfaces in one plane would fight however near and far were set.
    let are_apart = survey
        .sample(now, n)
        .zip(survey.sample(then, n))
        .is_some_and(|(one, other)| (one.distance / other.distance - 1.0).abs() > LEAST_GAP);
    let is_crowded = are_apart && survey.depth(now, n).is_some_and(|depth| depth > 0.99);
    let id = match case.settings {
        _ if is_crowded => "finding-z-crowded",
        _ if are_apart => "finding-z-squeezed",
        _ if a.draw.call != b.draw.call => "finding-z-coplanar",
        Some(settings) if settings.scale.product() == 0.0 => "finding-z-flattened",
        _ => "finding-z-doubled",
    };
    let message =
        message!(id, pixels, depth, levels, one = name_of(&a.draw), other = name_of(&b.draw));
    let blamed = b.draw.matrices().find_map(|(_, value)| value.set_by).unwrap_or(b.draw.call);
    let finding = Finding::new(Cause::ZFighting, message, blamed);
    Ok(Some(if is_crowded {
        finding.trying(raised_near_plane(case))
    } else {
        Finding { lesson: None, ..finding }
    }))
}

/// Rebuilds the depth row of each perspective matrix, for a near plane at a tenth of the distance
/// to the nearest vertex and a far plane at ten times that to the farthest.
pub(super) fn raised_near_plane(case: &Case) -> Option<Vec<Edit>> {
    let distances = || {
        case.survey
            .last_frame()
            .flat_map(|(_, surveyed)| surveyed.corners())
            .map(|corner| corner.w)
            .filter(|w| *w > 0.0)
    };
    let (near, far) = (distances().reduce(f64::min)? / 10.0, distances().reduce(f64::max)? * 10.0);
    let (a, b) = ((near + far) / (near - far), 2.0 * near * far / (near - far));
    let edit = |(name, value): (&crate::gl::Name, &crate::gl::UniformValue)| {
        let mut matrix = Matrix4::from_column_slice(&value.numbers);
        let w = matrix.row(3).into_owned();
        matrix.set_row(2, &(-a * w + nalgebra::RowVector4::new(0.0, 0.0, 0.0, b)));
        let call = Call::uniform(name, crate::gl::Form::MAT4, matrix.iter().map(|x| *x as f32));
        Some(Edit::Replace(value.set_by.filter(|_| w.transpose().xyz() != Vec3::zeros())?, call))
    };
    Some(
        case.survey
            .last_frame()
            .flat_map(|(_, surveyed)| surveyed.draw.matrices())
            .filter_map(edit)
            .collect(),
    )
}

/// Pixels that stay empty although triangles cover them: there is nothing in front to blame.
fn depth_rejected(case: &Case, device: &mut dyn Device) -> Result<Option<Finding>, DeviceError> {
    let (survey, sketch) = (case.survey, &case.run.sketch);
    let Some((first_number, first)) = survey.last_frame().next() else { return Ok(None) };
    let clears = || {
        survey.commands.iter().filter_map(|command| {
            if let Command::Clear(clear) = command { Some(clear) } else { None }
        })
    };
    let depth_clear = clears().rfind(|clear| clear.depth.is_some() && clear.call < first.draw.call);
    let is_left_over = survey.draws[..first_number]
        .iter()
        .any(|earlier| Some(earlier.draw.call) > depth_clear.map(|clear| clear.call));
    let cleared_to = f64::from(depth_clear.and_then(|clear| clear.depth).unwrap_or(1.0));
    let is_usual = |s: &Surveyed| {
        matches!(s.draw.switches.depth_func, Enum::LESS | Enum::LEQUAL)
            && (s.pixels() > 0 || s.count(Fate::Hidden) == 0)
    };
    if !is_left_over
        && cleared_to == 1.0
        && survey.last_frame().all(|(_, surveyed)| is_usual(surveyed))
    {
        return Ok(None);
    }
    let untested = survey.redraw(device, |switches| switches.depth_test = false)?;
    let mut holes = changed(survey, &untested).filter(|(_, now, _)| *now == 0);
    let count = holes.clone().count();
    let least = if survey.reaches_no_pixel() { 1 } else { NOTICEABLE };
    let Some((n, _, id)) = holes.nth(count / 2).filter(|_| count >= least) else {
        return Ok(None);
    };
    let Some(draw) = drawn_by(survey, id).map(|surveyed| &surveyed.draw) else { return Ok(None) };

    let (func, depth) = (draw.switches.depth_func, survey.depth(id, n).unwrap_or(1.0));
    let color_clear = clears().rfind(|clear| clear.color.is_some()).map(|clear| clear.call);
    let both = Call::Clear { mask: Enum(Enum::COLOR_BUFFER_BIT.0 | Enum::DEPTH_BUFFER_BIT.0) };
    let set_by = |is_it: fn(&Call) -> bool| {
        sketch
            .made()
            .rfind(|(position, call)| *position < draw.call && is_it(call))
            .map(|(position, _)| position)
    };
    let (is_func, is_clear_depth) = (
        |call: &Call| matches!(call, Call::DepthFunc { .. }),
        |call: &Call| matches!(call, Call::ClearDepth { .. }),
    );
    let (why, blamed) = match func {
        Enum::LESS | Enum::LEQUAL if is_left_over => ("left-over", color_clear),
        Enum::LESS if cleared_to == 1.0 => {
            ("at-far", draw.matrices().find_map(|(_, value)| value.set_by))
        }
        Enum::LESS | Enum::LEQUAL => ("compared", set_by(is_clear_depth)),
        _ => ("compared", set_by(is_func)),
    };
    let mut remedies = Vec::new();
    if let Some(clear) = color_clear.filter(|_| is_left_over) {
        remedies.push(vec![Edit::Replace(clear, both.clone())]);
        remedies.push(vec![
            Edit::Replace(clear, both),
            Edit::Insert(clear, Call::DepthMask { flag: true }),
        ]);
    }
    remedies.extend(raised_near_plane(case).filter(|_| why == "at-far"));
    remedies.extend(
        set_by(is_func)
            .map(|_| sketch.edits_to_impose(&Call::DepthFunc { func: Enum::LESS }, is_func)),
    );
    remedies.extend(
        set_by(is_clear_depth)
            .map(|_| sketch.edits_to_impose(&Call::ClearDepth { depth: 1.0 }, is_clear_depth)),
    );
    let message = message!(
        format!("finding-depth-{why}"),
        pixels = count,
        func,
        depth = digits::precise(depth),
        cleared = digits::precise(cleared_to)
    );
    Ok(Some(
        Finding::new(Cause::DepthRejected, message, blamed.unwrap_or(draw.call)).trying(remedies),
    ))
}

/// Triangles got all the way through, and there is still no picture.
fn unseen(case: &Case, surveyed: &Surveyed) -> Finding {
    let [x, y, width, height] = surveyed.draw.switches.viewport.map(i64::from);
    let [across, up] = case.survey.size.map(i64::from);
    if x < 0 || y < 0 || x + width > across || y + height > up {
        let whole = Call::Viewport { x: 0, y: 0, width: across as i32, height: up as i32 };
        let remedy =
            case.run.sketch.edits_to_impose(&whole, |call| matches!(call, Call::Viewport { .. }));
        return Finding::new(
            Cause::OutsideFrustum,
            message!("finding-off-canvas", x, y, width, height, across, up),
            surveyed.draw.call,
        )
        .trying([remedy]);
    }
    let area = surveyed
        .triangles
        .iter()
        .filter(|t| t.fate == Fate::Hidden)
        .map(|t| t.area.abs())
        .sum::<f64>();
    Finding::new(
        Cause::Degenerate,
        message!("finding-too-small", area = digits::rounded(area)),
        surveyed.draw.call,
    )
}
