//! Calls that were rejected, and programs that did not link.

use super::{Case, Cause, Finding};
use crate::gl::{Call, Edit, Enum, LinkError, Pointer, Rejection, Sketch};
use crate::message;

pub(super) fn find(case: &Case) -> Vec<Finding> {
    let (sketch, trace) = (&case.run.sketch, &case.run.trace);
    let broke = |rule| trace.rejections.iter().any(|rejection| rejection.violation.rule == rule);
    // A page may try a link and fall back on another. That does no harm unless the failed one is used.
    let failed = trace.links.iter().filter_map(|(call, link)| Some((*call, link.as_ref().err()?)));
    let harmful = failed.filter(|_| broke("link-failed") || case.survey.reaches_no_pixel());
    let mut findings: Vec<Finding> =
        harmful.map(|(call, error)| shader_error(sketch, call, error)).collect();

    let follows_from_the_link =
        |rule| !findings.is_empty() && ["link-failed", "no-program"].contains(&rule);
    let mut rules_told = Vec::new();
    let rejections = trace
        .rejections
        .iter()
        .filter(|rejection| !follows_from_the_link(rejection.violation.rule));
    let errors: Vec<Finding> = rejections
        .filter(|rejection| {
            let is_new = !rules_told.contains(&rejection.violation.rule);
            rules_told.extend(is_new.then_some(rejection.violation.rule));
            is_new
        })
        .map(|rejection| gl_error(case, rejection))
        .collect();
    findings.extend(errors);
    findings
}

fn shader_error(sketch: &Sketch, link: usize, error: &LinkError) -> Finding {
    let log = error.log.lines().next().unwrap_or_default();
    let Some(stage) = error.stage else {
        return Finding::new(Cause::ShaderError, message!("finding-link", log), link);
    };
    let source = sketch.source_at(link, stage);
    let text = source
        .and_then(|(_, source)| source.lines().nth(error.line?.checked_sub(1)?))
        .unwrap_or_default()
        .trim();
    let vertex = stage == Enum::VERTEX_SHADER;
    let message = message!(
        if text.is_empty() { "finding-compile" } else { "finding-compile-line" },
        vertex,
        log,
        text,
        line = error.line.unwrap_or(0)
    );
    Finding::new(Cause::ShaderError, message, source.map_or(link, |(position, _)| position))
}

fn gl_error(case: &Case, Rejection { call: at, violation }: &Rejection) -> Finding {
    let call = &case.run.sketch.calls[*at].call;
    let message = message!(
        "finding-gl-error",
        call = at,
        function = call.function(),
        error = violation.error.name(),
        rule = violation.message(),
        remedy = violation.remedy()
    );
    let mut remedies = Vec::new();
    if let Some((index, pointer)) = Pointer::of(call) {
        let bytes = pointer.kind.type_bytes();
        let (stride, offset) = (
            pointer.stride.saturating_mul(bytes as i32),
            pointer.offset.saturating_mul(bytes as i64),
        );
        let in_bytes = [
            Pointer { stride, offset, ..pointer },
            Pointer { offset, ..pointer },
            Pointer { stride, ..pointer },
        ];
        remedies.extend(
            in_bytes
                .into_iter()
                .filter(|p| *p != pointer)
                .map(|p| vec![Edit::Replace(*at, p.call(index))]),
        );
    }
    if let Some(draw) = case.run.trace.draw_of(*at).and_then(|number| case.run.trace.draw(number)) {
        let holds = |feed: &crate::gl::Feed| {
            Some(
                feed.slot
                    .pointer
                    .vertices_in(feed.buffer.as_ref().filter(|_| feed.slot.enabled)?.bytes.len()),
            )
        };
        if let (Call::DrawArrays { mode, first, count }, Some(most)) =
            (call, draw.feeds.iter().filter_map(holds).max())
            && (most as i64 - i64::from(*first)) < i64::from(*count)
        {
            remedies.push(vec![Edit::Replace(
                *at,
                Call::DrawArrays { mode: *mode, first: *first, count: most as i32 - first },
            )]);
        }
        let state = case.run.state_after(*at);
        let empty = (0..)
            .zip(state.vertex_array().slots.iter())
            .filter(|(_, slot)| slot.enabled && slot.buffer.is_none());
        remedies.push(
            empty.map(|(index, _)| Edit::Insert(*at, Call::switch_array(index, false))).collect(),
        );
    }
    let finding = Finding::new(Cause::GlError, message, *at).trying(remedies);
    Finding { lesson: lesson_on(violation.rule, call), ..finding }
}

/// The step that teaches this rule, if one does.
fn lesson_on(rule: &str, call: &Call) -> Option<&'static str> {
    match rule {
        "slot-minus-one" => Some("attribute-arrays/names"),
        "slot-past-limit" => Some("attribute-arrays/slots"),
        "enabled-without-buffer" | "input-type" | "reads-past-end" => {
            Some("attribute-pointer/at-the-draw")
        }
        _ => Pointer::of(call).map(|_| "attribute-pointer/rules"),
    }
}
