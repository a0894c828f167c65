//! One pixel's history: every triangle over it, in draw order, and what became of each.

use super::survey::Survey;
use super::triangle::Fate;
use crate::gl::{Command, Device, DeviceError, Enum};
use crate::math::screen::DEPTH_LEVELS;

/// Nearer to an edge than this, in pixels, only the rasteriser can say which side a pixel is on.
/// GL snaps corners to a sixteenth of a pixel or finer.
const TOO_CLOSE_TO_CALL: f64 = 0.1;
/// A GPU works out depths in 32-bit floats, which can be this many depth values from ours.
const ROUNDING_LEVELS: f64 = 8.0;
/// Each such question is a round trip to the GPU.
const MOST_QUESTIONS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Culled,
    /// Here it is in front of the near plane or beyond the far one.
    Clipped,
    FailedDepth,
    Overwritten,
    Visible,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        ["culled", "clipped", "failed-depth", "overwritten", "visible"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fragment {
    pub draw: usize,
    pub triangle: usize,
    pub counter_clockwise: bool,
    pub depth: f64,
    /// What the depth buffer held, if the fragment was tested against it.
    pub compared_with: Option<f64>,
    pub verdict: Verdict,
    /// The two depths are so close that the GPU's rounding decided, and not their digits here.
    pub is_by_rounding: bool,
}

pub fn passes(func: Enum, depth: f64, stored: f64) -> bool {
    let order = (depth * DEPTH_LEVELS).round().total_cmp(&(stored * DEPTH_LEVELS).round());
    // The low three bits of a comparison say whether less, equal and greater pass.
    func.0 & (1 << (order as i32 + 1)) != 0
}

/// The pixel is counted from the top left, and must be inside the picture.
pub fn of(
    pixel: [u32; 2],
    survey: &Survey,
    device: &mut dyn Device,
) -> Result<Vec<Fragment>, DeviceError> {
    let (centre, owner) = (survey.centre(pixel), survey.owner(pixel));
    let mut fragments: Vec<Fragment> = Vec::new();
    let (mut stored, mut questions, mut owner_is_past) = (1.0, 0, false);
    let mut draws = survey.draws.iter().enumerate();
    for command in &survey.commands {
        if let Command::Clear(clear) = command {
            stored = clear.depth.map_or(stored, f64::from);
            continue;
        }
        let Some((draw, surveyed)) = draws.next() else { break };
        let switches = &surveyed.draw.switches;
        let [x, y, width, height] = switches.viewport.map(f64::from);
        let is_in_viewport =
            (x..x + width).contains(&centre.x) && (y..y + height).contains(&centre.y);
        for (triangle, shape) in surveyed.triangles.iter().enumerate() {
            let is_owner = owner == Some((draw, triangle));
            let is_candidate = is_in_viewport
                && !matches!(shape.fate, Fate::NotFinite | Fate::Degenerate)
                && (is_owner || !shape.is_far_from(centre, switches));
            let sample = is_candidate.then(|| shape.sample(centre, switches)).flatten();
            let is_over = match &sample {
                _ if is_owner => true,
                Some(sample)
                    if sample.inside_by.abs() < TOO_CLOSE_TO_CALL
                        && (0.0..=1.0).contains(&sample.depth)
                        && questions < MOST_QUESTIONS =>
                {
                    questions += 1;
                    survey.covers(device, draw, triangle, pixel)?
                }
                sample => sample.as_ref().is_some_and(|sample| sample.inside_by > 0.0),
            };
            if !is_over {
                continue;
            }
            // A line or a point has no plane, so it gets the depth of its middle.
            let middle = shape.clip().iter().map(|corner| (corner.z / corner.w + 1.0) / 6.0).sum();
            let (depth, winding) =
                sample.map_or((middle, 1.0), |sample| (sample.depth, sample.winding));
            let verdict = match () {
                _ if is_owner => Verdict::Visible,
                _ if shape.fate == Fate::Clipped => Verdict::Clipped,
                _ if switches.culls(winding) => Verdict::Culled,
                _ if !(0.0..=1.0).contains(&depth) => Verdict::Clipped,
                _ if !switches.depth_test => Verdict::Overwritten,
                // Where rounding makes it a close thing, the GPU's own picture has the last word.
                _ if owner_is_past || !passes(switches.depth_func, depth, stored) => {
                    Verdict::FailedDepth
                }
                _ if owner.is_none() && survey.last_frame().any(|(number, _)| number == draw) => {
                    Verdict::FailedDepth
                }
                _ => Verdict::Overwritten,
            };
            let is_tested =
                switches.depth_test && !matches!(verdict, Verdict::Culled | Verdict::Clipped);
            let compared_with = is_tested.then_some(stored);
            let is_as_expected =
                passes(switches.depth_func, depth, stored) == (verdict != Verdict::FailedDepth);
            let is_by_rounding = is_tested
                && (depth - stored).abs() * DEPTH_LEVELS < ROUNDING_LEVELS
                && (depth != stored || !is_as_expected);
            if is_tested && switches.depth_mask && verdict != Verdict::FailedDepth {
                stored = depth;
            }
            owner_is_past |= is_owner;
            fragments.push(Fragment {
                draw,
                triangle,
                counter_clockwise: winding > 0.0,
                depth,
                compared_with,
                verdict,
                is_by_rounding,
            });
        }
    }
    Ok(fragments)
}
