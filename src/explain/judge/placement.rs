//! How an attempt's corners lie beside the target's.

use nalgebra::Complex;

use crate::explain::survey::Survey;
use crate::explain::triangle::{Fate, window_from_clip};
use crate::math::digits;
use crate::message;

/// In pixels. A move, a turn or a scale explains the corners that it brings this near.
const SAME_PLACE: f64 = 0.25;
/// In pixels. Corners that are nearer than this differ only by a float's rounding.
const ROUNDING: f64 = 0.01;

/// A point of the picture. As a complex number, it is turned and scaled by one multiplication.
type Point = Complex<f64>;

/// "Turned", "too large" and "too far left" are said only if that alone explains every corner.
pub(super) fn compare(yours: &Survey, target: &Survey) -> Option<String> {
    let pairs = paired_corners(yours, target)?;
    let farthest = |moved: &dyn Fn(Point) -> Point| {
        pairs.iter().map(|(yours, target)| length(yours - moved(*target))).fold(0.0, f64::max)
    };
    let apart = farthest(&|point| point);
    if apart < ROUNDING {
        return Some(message!("judged-same-corners"));
    }
    if apart < SAME_PLACE {
        return Some(message!("judged-corners-apart", pixels = 1));
    }
    let count = pairs.len() as f64;
    let our_centre = pairs.iter().map(|pair| pair.0).sum::<Point>() / count;
    let their_centre = pairs.iter().map(|pair| pair.1).sum::<Point>() / count;
    let shift = our_centre - their_centre;
    if farthest(&|point| point + shift) < SAME_PLACE {
        return Some(shifted(shift));
    }
    // The turn and scale that fit best, by least squares.
    let arms = || pairs.iter().map(|(yours, target)| (yours - our_centre, target - their_centre));
    let fit = arms().map(|(ours, theirs)| ours * theirs.conj()).sum::<Point>()
        / arms().map(|(_, theirs)| theirs.norm_sqr()).sum::<f64>();
    let fits = |by: Point| {
        by.re.is_finite()
            && farthest(&|point| our_centre + (point - their_centre) * by) < SAME_PLACE
    };
    let degrees = fit.im.atan2(fit.re).to_degrees();
    Some(if fits(fit / length(fit)) {
        message!("judged-turned", degrees = amount(degrees), clockwise = degrees < 0.0)
    } else if fits(length(fit).into()) {
        message!("judged-size", percent = amount(100.0 * length(fit)))
    } else {
        message!("judged-corners-apart", pixels = apart.ceil())
    })
}

fn shifted(shift: Point) -> String {
    let ways = [(shift.re, "left", "right"), (shift.im, "down", "up")];
    let mut sentences = Vec::new();
    for (distance, less, more) in ways.into_iter().filter(|(distance, ..)| distance.abs() >= 0.05) {
        let way = if distance < 0.0 { less } else { more };
        sentences.push(message!("judged-shifted", pixels = amount(distance), way));
    }
    sentences.join(" ")
}

fn amount(x: f64) -> String {
    digits::exact((x.abs() * 10.0).round() / 10.0)
}

fn length(point: Point) -> f64 {
    point.norm_sqr().sqrt()
}

/// Each corner of a triangle that shows in either picture, in window coordinates. `None` unless
/// both have the same triangles, all in front of the eye.
fn paired_corners(yours: &Survey, target: &Survey) -> Option<Vec<(Point, Point)>> {
    let sizes =
        |survey: &Survey| Vec::from_iter(survey.last_frame().map(|(_, draw)| draw.triangles.len()));
    if sizes(yours) != sizes(target) {
        return None;
    }
    let mut pairs = Vec::new();
    for ((_, ours), (_, theirs)) in yours.last_frame().zip(target.last_frame()) {
        let triangles = ours.triangles.iter().zip(&theirs.triangles);
        for (a, b) in triangles.filter(|(a, b)| a.fate == Fate::Visible || b.fate == Fate::Visible)
        {
            for (a, b) in a.clip().iter().zip(b.clip()) {
                let (at_a, at_b) = (
                    window_from_clip(a, &ours.draw.switches),
                    window_from_clip(&b, &theirs.draw.switches),
                );
                if a.w <= 0.0 || b.w <= 0.0 || !(at_a.xy().sum() + at_b.xy().sum()).is_finite() {
                    return None;
                }
                pairs.push((Point::new(at_a.x, at_a.y), Point::new(at_b.x, at_b.y)));
            }
        }
    }
    (!pairs.is_empty()).then_some(pairs)
}
