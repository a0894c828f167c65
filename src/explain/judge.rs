//! Judging an exercise by the pictures that an attempt draws, however it came by them.

use super::findings::Diagnosis;
use super::run::Run;
use crate::gl::{Device, DeviceError, Picture, Sketch};
use crate::lesson::{Exercise, Step, Task};
use crate::math::Vec2;
use crate::message;
use crate::scene::Settings;

/// Two channels that differ by more than this are of different colours.
const VISIBLE_DIFFERENCE: u8 = 12;
/// In pixels.
const VISIBLE_SHIFT: f64 = 3.0;
/// In degrees.
const VISIBLE_TURN: f64 = 8.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Judgement {
    Right,
    /// It draws what the exercise's answer at this position draws.
    Foreseen(usize),
    Wrong(String),
}

pub struct Judge<'a> {
    pub step: &'a Step,
    pub exercise: &'a Exercise,
    pub size: Vec2,
    pub device: &'a mut dyn Device,
}

impl Judge<'_> {
    /// `calls` gives the attempt's calls under any settings, since it may have edits of its own.
    pub fn attempt(
        &mut self,
        settings: &Settings,
        calls: &mut dyn FnMut(&Settings) -> Sketch,
    ) -> Result<Judgement, DeviceError> {
        let (exercise, attempt) = (self.exercise, self.pictures(settings, calls)?);
        let target = self.pictures_of(&exercise.solution)?;
        let misfit = |other: &[Picture]| {
            attempt.iter().zip(other).position(|(a, b)| difference(a, b) > exercise.within)
        };
        if exercise.task != Task::Predict && Blot::of(&target[0]).is_none() {
            return Ok(Judgement::Wrong(message!("judged-no-room")));
        }
        let Some(view) = misfit(&target) else { return Ok(Judgement::Right) };
        for (position, answer) in exercise.answers.iter().enumerate() {
            if misfit(&self.pictures_of(&answer.query)?).is_none() {
                return Ok(Judgement::Foreseen(position));
            }
        }
        if view > 0 {
            return Ok(Judgement::Wrong(message!("judged-lucky", view = exercise.views[view - 1])));
        }
        let run = Run::new(calls(settings).into(), self.device);
        let finding = Diagnosis::of(&run, None, self.device)?.findings.into_iter().next();
        let how = Blot::of(&attempt[0])
            .zip(Blot::of(&target[0]))
            .map(|(ours, theirs)| ours.beside(&theirs));
        let finding = finding.map(|finding| finding.message);
        let reply = if exercise.task == Task::Match { how.or(finding) } else { finding.or(how) };
        Ok(Judgement::Wrong(reply.unwrap_or_else(|| message!("judged-different"))))
    }

    /// The same, for the step as this query changes it.
    pub fn query(&mut self, query: &str) -> Result<Judgement, DeviceError> {
        self.attempt(&self.step.with(query), &mut unedited(self.step, self.size))
    }

    fn pictures_of(&mut self, query: &str) -> Result<Vec<Picture>, DeviceError> {
        self.pictures(&self.step.with(query), &mut unedited(self.step, self.size))
    }

    /// One as it is, and one for each of the exercise's views.
    fn pictures(
        &mut self,
        settings: &Settings,
        calls: &mut dyn FnMut(&Settings) -> Sketch,
    ) -> Result<Vec<Picture>, DeviceError> {
        let views = std::iter::once("").chain(self.exercise.views.iter().map(String::as_str));
        let picture = |view: &str| {
            let mut settings = settings.clone();
            settings.apply_query(view);
            let run = Run::new(calls(&settings).into(), self.device);
            self.device.picture(run.sketch.size, &run.trace.commands)
        };
        views.map(picture).collect()
    }
}

fn unedited(step: &Step, size: Vec2) -> impl FnMut(&Settings) -> Sketch {
    move |settings| step.setup.sketch(settings, size)
}

/// The share of the pixels drawn in either picture that differ.
fn difference(one: &Picture, other: &Picture) -> f64 {
    if (one.width, one.height) != (other.width, other.height) {
        return 1.0;
    }
    let drawn = || one.pixels().iter().zip(other.pixels()).filter(|(a, b)| a[3] > 0 || b[3] > 0);
    let differing =
        drawn().filter(|(a, b)| (0..4).any(|n| a[n].abs_diff(b[n]) > VISIBLE_DIFFERENCE));
    differing.count() as f64 / drawn().count().max(1) as f64
}

/// Where a picture's drawn pixels are, how many, and how they lie.
struct Blot {
    centre: Vec2,
    area: f64,
    /// Points along its longest way, with the angle doubled. A round blot's is 0, and a line's 1.
    slant: Vec2,
}

impl Blot {
    fn of(picture: &Picture) -> Option<Blot> {
        let width = picture.width as usize;
        let drawn = picture.pixels().iter().enumerate().filter(|(_, pixel)| pixel[3] > 0);
        let places =
            Vec::from_iter(drawn.map(|(n, _)| Vec2::new((n % width) as f64, (n / width) as f64)));
        let area = Some(places.len() as f64).filter(|area| *area > 0.0)?;
        let centre = places.iter().sum::<Vec2>() / area;
        let arms = || places.iter().map(|place| place - centre);
        let doubled: Vec2 =
            arms().map(|arm| Vec2::new(arm.x * arm.x - arm.y * arm.y, 2.0 * arm.x * arm.y)).sum();
        Some(Blot {
            centre,
            area,
            slant: doubled / arms().map(|arm| arm.norm_squared()).sum::<f64>().max(1.0),
        })
    }

    fn beside(&self, target: &Blot) -> String {
        let (shift, size) = (self.centre - target.centre, (self.area / target.area).sqrt());
        let axis = shift.iamax();
        // A turn moves the centre too, so it is the first thing to put right.
        let is_long = self.slant.norm().min(target.slant.norm()) > 0.2;
        if is_long && self.slant.angle(&target.slant).to_degrees() / 2.0 > VISIBLE_TURN {
            message!("judged-turned")
        } else if !(0.9..1.1).contains(&size) {
            message!("judged-size", percent = (100.0 * size).round())
        } else if shift[axis].abs() > VISIBLE_SHIFT {
            let way = [["left", "right"], ["up", "down"]][axis][usize::from(shift[axis] > 0.0)];
            message!("judged-shifted", pixels = shift[axis].abs().round(), way)
        } else {
            message!("judged-different")
        }
    }
}
