//! A perspective projection whose depths are of no use: all but equal to 1, or the wrong way round.
//!
//! w is the distance from the eye whatever near and far are, so the picture is drawn again with
//! depths made from w, and compared.

use super::depth::{
    changed, drawn_by, estimate, ignores_depth, last_drawn_wins, raised_near_plane,
};
use super::{Case, Cause, Finding};
use crate::explain::survey::Surveyed;
use crate::gl::{Device, DeviceError, Enum};
use crate::math::Vec4;
use crate::math::screen::DEPTH_LEVELS;
use crate::message;

/// A scene that spans fewer depth values than this is at the mercy of a float's last digits.
const FEWEST_LEVELS: f64 = 64.0;
/// Surfaces whose distances differ by a smaller share than this meet, or lie in one plane.
pub(super) const LEAST_GAP: f64 = 1e-4;

pub(super) fn find(case: &Case, device: &mut dyn Device) -> Result<Option<Finding>, DeviceError> {
    let survey = case.survey;
    let corners = || {
        survey
            .last_frame()
            .flat_map(|(_, surveyed)| surveyed.corners())
            .filter(|c| c.w > 0.0 && c.sum().is_finite())
    };
    let (Some(nearest), Some(farthest)) = (
        corners().min_by(|a, b| a.w.total_cmp(&b.w)),
        corners().max_by(|a, b| a.w.total_cmp(&b.w)),
    ) else {
        return Ok(None);
    };
    let level = |corner: Vec4| (corner.z / corner.w + 1.0) / 2.0 * DEPTH_LEVELS;
    let is_crowded = corners().all(|corner| (level(corner) - DEPTH_LEVELS).abs() < FEWEST_LEVELS);
    let is_reversed = level(nearest) > level(farthest) + FEWEST_LEVELS;
    if nearest.w == farthest.w || !(is_crowded || is_reversed) {
        return Ok(None);
    }
    let by_distance = survey.redraw_by_distance(device, nearest.w / 2.0, farthest.w * 2.0)?;
    let is_misled = |surveyed: &Surveyed| {
        let switches = &surveyed.draw.switches;
        // With GREATER, reversed depths are meant.
        is_crowded
            || (!ignores_depth(switches)
                && matches!(switches.depth_func, Enum::LESS | Enum::LEQUAL))
    };
    let hides_something_nearer = |(n, now, then): (usize, u32, u32)| {
        let Some((over, under)) = survey.sample(now, n).zip(survey.sample(then, n)) else {
            return false;
        };
        let are_both_misled =
            [now, then].iter().all(|id| drawn_by(survey, *id).is_some_and(is_misled));
        let is_in_range = is_crowded || (0.0..=1.0).contains(&under.depth);
        are_both_misled && is_in_range && over.distance > under.distance * (1.0 + LEAST_GAP)
    };
    let covered = estimate(changed(survey, &by_distance), hides_something_nearer);
    let holes = estimate(changed(survey, &by_distance), |(_, now, _)| is_crowded && now == 0);
    if let Some((pixels, (_, now, _))) = covered
        && let Some(over) = drawn_by(survey, now).filter(|over| ignores_depth(&over.draw.switches))
    {
        return Ok(Some(last_drawn_wins(case, over, pixels)));
    }
    let (cause, id, (pixels, (_, _, lost))) = match (holes, covered) {
        (Some(holes), _) => (Cause::DepthRejected, "finding-depth-in-pieces", holes),
        (None, Some(covered)) if is_crowded => {
            (Cause::ZFighting, "finding-depth-by-rounding", covered)
        }
        (None, Some(covered)) => (Cause::DrawOrder, "finding-depth-reversed", covered),
        (None, None) => return Ok(None),
    };
    let blamed = drawn_by(survey, lost).map(|surveyed| &surveyed.draw);
    let blamed =
        blamed.map(|draw| draw.matrices().find_map(|(_, value)| value.set_by).unwrap_or(draw.call));
    let finding = Finding::new(cause, message!(id, pixels), blamed);
    Ok(Some(
        Finding { lesson: Some("perspective/depth"), ..finding }.trying(raised_near_plane(case)),
    ))
}
