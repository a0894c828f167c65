//! What Check says of an attempt is true of that attempt.

use clipspace::explain::judge::{Judge, Judgement, Mismatch, Verdict};
use clipspace::lesson::{Place, Task};
use clipspace::math::Vec2;
use clipspace::scene::{Control, Settings};

use super::Rig;
use super::pictures::*;

/// What an exercise's picture has beside its target, in a laptop's window.
const SIZE: Vec2 = Vec2::new(364.0, 292.0);
/// The most positions that a slider has, which is in a wide window.
const SLIDER_POSITIONS: f64 = 294.0;

impl Rig<'_> {
    fn exercises(&self) -> Vec<Place> {
        let is_checked = |place: &Place| {
            self.course
                .step(*place)
                .exercise
                .as_ref()
                .is_some_and(|exercise| exercise.task != Task::Predict)
        };
        self.course.places().filter(is_checked).collect()
    }

    fn judge(&mut self, place: Place, query: &str) -> Judgement {
        let step = self.course.step(place);
        let mut judge = Judge {
            step,
            exercise: step.exercise.as_ref().unwrap(),
            size: SIZE,
            device: self.device,
        };
        judge.query(query).unwrap()
    }

    /// "Right.", the title of a foreseen answer, or the app's own sentences.
    fn reply(&mut self, link: &str) -> String {
        let (place, query) = (self.link(link).place, link.split_once('?').unwrap_or_default().1);
        match self.judge(place, query).verdict {
            Verdict::Right => "Right.".to_owned(),
            Verdict::Foreseen(n) => {
                self.course.step(place).exercise.as_ref().unwrap().answers[n].reply.title.clone()
            }
            Verdict::Wrong(sentences) => sentences.join(" "),
        }
    }
}

pub fn every_exercise_untouched_blank_and_with_each_foreseen_mistake_is_told_just_that(
    rig: &mut Rig,
) {
    assert_eq!(rig.exercises().len(), 20);
    for place in rig.exercises() {
        let (path, step) = (rig.course.path(place), rig.course.step(place).clone());
        let exercise = step.exercise.as_ref().unwrap();
        assert_eq!(rig.reply(&format!("{path}?{}", exercise.solution)), "Right.", "{path}");
        for answer in &exercise.answers {
            assert_eq!(
                rig.reply(&format!("{path}?{}", answer.query)),
                answer.reply.title,
                "{path}"
            );
        }
        let target = rig.draw(step.setup.sketch(&step.with(&exercise.solution), SIZE));
        for query in ["", "quads=0&strips=0&scale=0,0,0"] {
            let (reply, picture) = (
                rig.reply(&format!("{path}?{query}")),
                rig.draw(step.setup.sketch(&step.with(query), SIZE)),
            );
            assert_eq!(reply.contains("not changed anything"), query.is_empty(), "{path}: {reply}");
            assert_eq!(
                reply.contains("draws nothing"),
                drawn_pixels(&picture) == 0,
                "{path}: {reply}"
            );

            let difference = rig.judge(place, query).difference.unwrap();
            let count = |yours, theirs| {
                let both = picture.pixels().iter().zip(target.pixels());
                both.filter(|(a, b)| (a[3] > 0, b[3] > 0) == (yours, theirs)).count()
            };
            let counted =
                [Mismatch::OnlyYours, Mismatch::OnlyTarget].map(|kind| difference.count(kind));
            assert_eq!(counted, [count(true, false), count(false, true)], "{path}");
        }
    }
}

pub fn a_near_miss_is_told_what_differs_and_nothing_else(rig: &mut Rig) {
    for (link, says, omits) in [
        (
            "orthographic/lay-it-down?translate=120,80,0&rotate=0,0,90",
            "30 pixels too far left. Only “Translate x”",
            "turned",
        ),
        (
            "orthographic/lay-it-down?translate=151,85,0&rotate=0,0,90",
            "1 pixel too far right. Yours is 5 pixels too far down",
            "Only",
        ),
        (
            "orthographic/lay-it-down?translate=150,80,0&rotate=0,0,95",
            "turned 5° clockwise",
            "too far",
        ),
        (
            "orthographic/lay-it-down?translate=150,80,0&rotate=0,0,80",
            "turned 10° counter-clockwise",
            "size",
        ),
        (
            "orthographic/lay-it-down?translate=150,80,0&rotate=0,0,90&scale=0.4,0.4,0.4",
            "80% of the target’s size",
            "turned",
        ),
        ("orthographic/spin-in-place?translate=100,90,0", "too far left", "DEPTH_TEST"),
        (
            "orthographic/spin-in-place?transform_order=trs&depth_test=true",
            "Only “DEPTH_TEST” is still wrong",
            "too far",
        ),
        (
            "orthographic/spin-in-place?depth_test=true",
            "DEPTH_TEST is on in yours, and off in the target",
            "Only",
        ),
        ("orthographic/spin-in-place?translate=142.12,-1.76,0", "Moved back", "Right"),
        (
            "orthographic/spin-in-place?translate=142.15,-1.74,0",
            "It looks right from here, but not with rotate = 0,0,200",
            "Right",
        ),
        (
            "orthographic/write-a-move?given=1,0,0,0,0,1,0,0,0,0,1,0,60,40,50,1",
            "It looks right from here",
            "Right",
        ),
        (
            "look-at/find-the-spot?camera_position=450,150,400",
            "Only “Camera y” is still wrong",
            "Right",
        ),
        ("look-at/bird?camera_up=0,1,0.5", "Upside down", "Right"),
        (
            "camera-inverse/thirty-what?given=0.7071,0,-0.7071,0,0,1,0,0,0.7071,0,0.7071,0,0,0,0,1",
            "Your corners are up to",
            "size",
        ),
        (
            "camera-inverse/thirty-what?given=0.883,0,-0.469,0,0,1,0,0,0.469,0,0.883,0,0,0,0,1",
            "Your corners are up to",
            "Right",
        ),
        (
            "camera-inverse/thirty-what?given=0.87,0,-0.5,0,0,1,0,0,0.5,0,0.87,0,0,0,0,1",
            "Right.",
            "corners",
        ),
        (
            "camera-inverse/as-on-paper?given=1,0,0,0,0,1,0,0,0,0,1,0,0,0,900,1",
            "Yours draws nothing",
            "camera's own",
        ),
        (
            "perspective/bottom-row?given=0.8,0,0,0,0,1,0,0,0,0,-1.5,0,0,0,-250,2",
            "Yours draws nothing",
            "Plus z",
        ),
        ("look-at/bird?camera_up=0,-1,0", "Yours draws nothing", "not changed"),
        ("look-at/bird?camera_position=250,500,0.01", "It looks right from here", "Right"),
        ("perspective/too-eager?far=500", "near", "not changed"),
        ("look-at/find-the-spot?camera_position=451,200,400", "up to 1 pixel", "Every corner"),
        (
            "camera-inverse/back-to-front?camera=none&translate=-100,100,-400",
            "It looks right from here",
            "Moved the other way",
        ),
        (
            "perspective/bottom-row?given=0.8,0,0,0,0,1,0,0,0,0,-1.5,0,0,0,-250,0",
            "no vertex has a w above 0: the largest is 0",
            "z = ",
        ),
        (
            "perspective/bottom-row?given=0.8,0,0,0,0,1,0,0,0,0,-1.5,-1,0,0,-700,0",
            "is cut off",
            "Right",
        ),
        ("perspective/speckles?near=0.00002", "near plane", "size"),
        ("perspective/too-eager?near=1000", "near plane, at 1000", "size"),
        ("culling/wrong-way-round?cull_mode=front", "Right.", "corner"),
        ("multiple-objects/both-at-once?repoint=true", "Right.", "corner"),
    ] {
        let reply = rig.reply(link);
        assert!(reply.contains(says) && !reply.contains(omits), "{link}: {reply}");
    }
}

/// Each slider is moved from the solution by a pixel or a few, and across its whole range.
pub fn no_wrong_answer_within_reach_of_a_slider_is_called_right(rig: &mut Rig) {
    let mut tried = 0;
    for place in rig.exercises() {
        let (path, step) = (rig.course.path(place), rig.course.step(place).clone());
        let solution = step.with(&step.exercise.as_ref().unwrap().solution);
        for control in step.controls.iter().filter(|control| control.slider().is_some()) {
            for x in within_reach(control, &solution) {
                let mut settings = solution.clone();
                control.set_number(&mut settings, x);
                if rig.judge(place, &settings.query_from(&step.settings)).verdict == Verdict::Right
                {
                    let same_picture = is_same_picture(
                        &rig.draw(step.setup.sketch(&settings, SIZE)),
                        &rig.draw(step.setup.sketch(&solution, SIZE)),
                    );
                    assert!(
                        same_picture && solves(&path, &settings, &solution),
                        "{path}: {} = {x}",
                        control.name()
                    );
                }
                tried += 1;
            }
        }
    }
    assert!(tried > 200, "{tried}");
}

fn within_reach(control: &Control, solution: &Settings) -> Vec<f64> {
    let (slider, right) = (control.slider().unwrap(), control.number(solution).unwrap());
    let pixel =
        ((slider.max - slider.min) / SLIDER_POSITIONS).max(if slider.whole { 1.0 } else { 0.0 });
    match slider.smallest {
        Some(_) => [1e-6, 1e-5, 1e-4, 1e-3, 0.1, 0.165, 0.97, 1.03, 10.0, 27.5]
            .map(|factor| right * factor)
            .into(),
        None => {
            let across =
                (0..=3).map(|n| slider.min + (slider.max - slider.min) * f64::from(n) / 3.0);
            [-3.0, -1.0, 1.0, 3.0]
                .map(|pixels| right + pixels * pixel)
                .into_iter()
                .chain(across)
                .collect()
        }
    }
}

/// What each task asks for, read from its text.
fn solves(path: &str, answer: &Settings, solution: &Settings) -> bool {
    match path {
        "perspective/too-eager" | "perspective/speckles" => {
            answer.fov == solution.fov && answer.near > 0.0
        }
        "look-at/bird" => answer.camera_up.x == 0.0 && answer.camera_up.z < 0.0,
        _ => answer == solution,
    }
}
