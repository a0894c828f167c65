//! Triangles that never reach the rasteriser, and matrices that explain why.

use super::{Case, Cause, Finding, counted, name_of, shown};
use crate::explain::survey::Surveyed;
use crate::explain::triangle::Fate;
use crate::gl::{Call, Device, Draw, Edit, Enum, Form, Name, UniformValue};
use crate::math::screen::Plane;
use crate::math::{Mat4, Vec4, digits};
use crate::message;
use crate::scene::{GivenFor, Projection, Settings};

pub(super) fn find(case: &Case, device: &mut dyn Device) -> Vec<Finding> {
    let draws: Vec<&Surveyed> = case.survey.last_frame().map(|(_, surveyed)| surveyed).collect();
    let mut findings: Vec<Finding> =
        draws.iter().filter_map(|surveyed| not_finite(surveyed)).take(3).collect();
    let suspects =
        draws.iter().flat_map(|s| s.draw.matrices().map(|(name, value)| (&s.draw, name, value)));
    findings.extend(
        suspects
            .filter(|(.., value)| looks_transposed(value))
            .take(8)
            .filter_map(|(draw, name, value)| transposed(case, draw, name, value, device)),
    );
    if findings.iter().all(|finding| finding.cause != Cause::TransposedMatrix) {
        findings.extend(case.settings.and_then(transposed_factor));
    }
    // One object out of view, edge-on or facing away is an ordinary thing. All of them is not.
    if case.survey.reaches_no_pixel() {
        findings.extend(lost(case, &draws));
    } else {
        findings.extend(draws.iter().filter_map(|surveyed| unset_matrix(surveyed)).take(3));
    }
    findings
}

fn not_finite(surveyed: &Surveyed) -> Option<Finding> {
    let (draw, count) =
        (&surveyed.draw, Some(surveyed.count(Fate::NotFinite)).filter(|count| *count > 0)?);
    let uniforms =
        draw.program.iter().flat_map(|program| &program.uniforms).zip(draw.uniforms.iter());
    let spoilt = uniforms.into_iter().find_map(|(uniform, value)| {
        Some((uniform, value, *value.numbers.iter().find(|x| !x.is_finite())?))
    });
    let (named, of) = (name_of(draw), counted(surveyed.triangles.len(), draw));
    Some(match spoilt {
        Some((uniform, value, x)) => Finding::new(
            Cause::NotFinite,
            message!(
                "finding-uniform-not-finite",
                draw = named,
                name = uniform.name,
                value = shown(x),
                count,
                of
            ),
            value.set_by,
        ),
        None => Finding::new(
            Cause::NotFinite,
            message!("finding-not-finite", draw = named, count, of),
            draw.call,
        ),
    })
}

/// Affine, or a perspective projection times something affine. In the second, the rows that give
/// z and w differ only by a factor and a constant.
fn is_usual(matrix: &Mat4) -> bool {
    let (z, w) = (matrix.row(2).transpose().xyz(), matrix.row(3).transpose().xyz());
    w.norm() <= 1e-7 * matrix.amax() || z.cross(&w).norm() <= 1e-4 * z.norm() * w.norm()
}

fn looks_transposed(value: &UniformValue) -> bool {
    let matrix = Mat4::from_column_slice(&value.numbers);
    !is_usual(&matrix) && is_usual(&matrix.transpose())
}

fn transposed(
    case: &Case,
    draw: &Draw,
    name: &Name,
    value: &UniformValue,
    device: &mut dyn Device,
) -> Option<Finding> {
    let (matrix, set_by) = (Mat4::from_column_slice(&value.numbers), value.set_by?);
    // A matrix for normals is rightly a transpose. It is told apart by moving no vertex.
    let mut other = draw.clone();
    other.set_uniform(name, matrix.transpose().as_slice());
    let span =
        draw.vertices.span().map(|span| *span.start()..=(*span.end()).min(span.start() + 15))?;
    if device.capture(draw, span.clone()).ok()? == device.capture(&other, span).ok()? {
        return None;
    }
    let row = bottom_row(&matrix);
    let mut call = case.run.sketch.calls[set_by].call.clone();
    if let Call::Uniform { transpose, form: Form::MAT4, .. } = &mut call {
        *transpose ^= true;
    }
    Some(
        Finding::new(Cause::TransposedMatrix, message!("finding-transposed", name, row), set_by)
            .trying([vec![Edit::Replace(set_by, call)]]),
    )
}

/// A typed factor with its move in the bottom row. The product need not look like a transpose.
fn transposed_factor(settings: &Settings) -> Option<Finding> {
    let is_affine = |matrix: &Mat4| matrix.row(3).transpose() == Vec4::w();
    let is_it = settings.has_given()
        && !matches!(settings.given_for, GivenFor::Projection | GivenFor::Whole)
        && !is_affine(&settings.given)
        && is_affine(&settings.given.transpose());
    is_it.then(|| {
        let (name, row) = (settings.given_for.factor(), bottom_row(&settings.given));
        Finding::new(Cause::TransposedMatrix, message!("finding-transposed", name, row), None)
    })
}

fn bottom_row(matrix: &Mat4) -> String {
    Vec::from_iter(matrix.row(3).iter().map(|x| digits::typographic(&digits::rounded(*x))))
        .join(", ")
}

fn unset_matrix(surveyed: &Surveyed) -> Option<Finding> {
    let (name, _) = surveyed.draw.matrices().find(|(_, value)| value.set_by.is_none())?;
    let is_all_zero =
        !surveyed.triangles.is_empty() && surveyed.corners().all(|corner| corner == Vec4::zeros());
    is_all_zero.then(|| {
        let message = message!("finding-matrix-unset", draw = name_of(&surveyed.draw), name);
        Finding {
            title: message!("cause-matrix-unset"),
            ..Finding::new(Cause::BehindCamera, message, surveyed.draw.call)
        }
    })
}

/// Blames the latest stage that any triangle reached.
fn lost(case: &Case, draws: &[&Surveyed]) -> Option<Finding> {
    let count = |fate| draws.iter().map(|surveyed| surveyed.count(fate)).sum::<usize>();
    let Some(latest) = Fate::ALL.into_iter().rfind(|fate| count(*fate) > 0) else {
        return nothing_drawn(case, draws);
    };
    let surveyed = draws.iter().find(|surveyed| surveyed.count(latest) > 0)?;
    let (draw, sketch, count) = (&surveyed.draw, &case.run.sketch, count(latest));
    match latest {
        Fate::NotFinite | Fate::Hidden | Fate::Visible => None,
        Fate::Clipped => unset_matrix(surveyed).or_else(|| Some(outside(case, draws, count, draw))),
        Fate::Degenerate if draw.switches.viewport[2..].contains(&0) => {
            let [width, height] = sketch.size.map(|side| side as i32);
            let whole = sketch
                .edits_to_impose(&Call::Viewport { x: 0, y: 0, width, height }, |call| {
                    matches!(call, Call::Viewport { .. })
                });
            Some(
                Finding::new(Cause::Degenerate, message!("finding-no-viewport"), draw.call)
                    .trying([whole]),
            )
        }
        Fate::Degenerate => Some(Finding::new(
            Cause::Degenerate,
            message!("finding-degenerate", lines = draw.corners() == 2),
            draw.call,
        )),
        Fate::Culled => {
            let ccw = surveyed
                .triangles
                .iter()
                .any(|triangle| triangle.fate == Fate::Culled && triangle.area > 0.0);
            let message = message!(
                "finding-all-culled",
                count,
                ccw,
                front = draw.switches.front_face,
                side = draw.switches.cull_mode
            );
            let enabled_by = sketch.made().rfind(|(position, call)| {
                *position < draw.call && **call == Call::switch(Enum::CULL_FACE, true)
            });
            let mut remedies = other_side(case, draw);
            remedies.push(sketch.edits_to_switch(Enum::CULL_FACE, false));
            Some(
                Finding::new(Cause::AllCulled, message, enabled_by.map(|(position, _)| position))
                    .trying(remedies),
            )
        }
    }
}

/// Ways to make culling keep the triangles that it now drops.
pub(super) fn other_side(case: &Case, draw: &Draw) -> Vec<Vec<Edit>> {
    let (sketch, now) = (&case.run.sketch, draw.switches.front_face);
    let flipped = Call::FrontFace { mode: if now == Enum::CCW { Enum::CW } else { Enum::CCW } };
    let back = sketch.edits_to_impose(&Call::CullFace { mode: Enum::BACK }, |call| {
        matches!(call, Call::CullFace { .. })
    });
    vec![
        if draw.switches.cull_mode == Enum::BACK { Vec::new() } else { back },
        sketch.edits_to_impose(&flipped, |call| matches!(call, Call::FrontFace { .. })),
        vec![
            Edit::Insert(draw.call + 1, Call::FrontFace { mode: now }),
            Edit::Insert(draw.call, flipped),
        ],
    ]
}

fn nothing_drawn(case: &Case, draws: &[&Surveyed]) -> Option<Finding> {
    let finding =
        |id: &str, call: Option<usize>| Finding::new(Cause::NothingDrawn, message!(id), call);
    let last_command = case.survey.commands.last().map(crate::gl::Command::call);
    match draws.iter().map(|surveyed| &surveyed.draw).find(|draw| !draw.rejected) {
        Some(draw) if draw.switches.rasterizer_discard => Some(
            finding("finding-discarded", Some(draw.call))
                .trying([case.run.sketch.edits_to_switch(Enum::RASTERIZER_DISCARD, false)]),
        ),
        Some(draw) => Some(finding("finding-too-few-vertices", Some(draw.call))),
        None if !draws.is_empty() || case.run.trace.links.values().any(Result::is_err) => None,
        None if case.survey.draws.is_empty() => Some(finding("finding-no-draw", None)),
        None => Some(
            finding("finding-cleared-after", last_command)
                .trying(last_command.map(|clear| vec![Edit::Switch(clear, false)])),
        ),
    }
}

fn outside(case: &Case, draws: &[&Surveyed], count: usize, draw: &Draw) -> Finding {
    let corners = || {
        draws
            .iter()
            .flat_map(|surveyed| surveyed.corners())
            .filter(|corner| corner.sum().is_finite())
    };
    let in_front = || corners().filter(|corner| corner.w > 0.0);
    let blamed = draw.matrices().find_map(|(_, value)| value.set_by).unwrap_or(draw.call);
    // A pasted matrix takes the place of the lesson's projection, and of its near and far.
    let lens = case
        .settings
        .filter(|settings| !matches!(settings.given_for, GivenFor::Projection | GivenFor::Whole));
    let is_perspective = lens.is_some_and(|lens| lens.projection == Projection::Perspective);
    if in_front().next().is_none() {
        let (all, w) = (counted(count, draw), corners().map(|c| c.w).fold(f64::MIN, f64::max));
        if is_perspective {
            let z = format!("{}{}", if w < 0.0 { "+" } else { "" }, digits::rounded(-w));
            let message = message!("finding-behind", count, all, z);
            return Finding::new(Cause::BehindCamera, message, blamed);
        }
        let w = digits::typographic(&digits::rounded(w));
        let message = message!("finding-no-positive-w", count, all, w);
        let finding = Finding::new(Cause::BehindCamera, message, blamed);
        return Finding { title: message!("cause-no-positive-w"), ..finding };
    }
    let plane =
        Plane::ALL.into_iter().find(|plane| in_front().all(|corner| plane.margin(&corner) < 0.0));
    let place = match (plane, lens) {
        (Some(Plane::Near | Plane::Far), Some(settings))
            if settings.projection == Projection::Pixels =>
        {
            message!("outside-depth", half = shown(settings.ortho_depth.abs() / 2.0))
        }
        (Some(Plane::Near | Plane::Far), Some(settings))
            if is_perspective && settings.near.min(settings.far) < 0.0 =>
        {
            message!("outside-negative", near = shown(settings.near), far = shown(settings.far))
        }
        (Some(Plane::Near), Some(settings)) => {
            message!("outside-near-at", near = shown(settings.near))
        }
        (Some(Plane::Far), Some(settings)) => message!("outside-far-at", far = shown(settings.far)),
        (Some(plane), _) => {
            let nearest = in_front()
                .map(|corner| 1.0 - plane.margin(&corner) / corner.w)
                .fold(f64::MAX, f64::min);
            let sign =
                if matches!(plane, Plane::Left | Plane::Bottom | Plane::Near) { -1.0 } else { 1.0 };
            message!(
                format!("outside-{plane:?}").to_lowercase(),
                nearest = digits::typographic(&digits::precise(sign * nearest))
            )
        }
        (None, _) => message!("outside-around"),
    };
    let id = if corners().any(|corner| corner.w <= 0.0) {
        "finding-partly-behind"
    } else {
        "finding-outside"
    };
    Finding::new(
        Cause::OutsideFrustum,
        message!(id, count, all = counted(count, draw), place),
        blamed,
    )
}
