//! Finding every fault in a course: in its files, its maths, its characters and its exercises.

use std::collections::BTreeSet;

use crate::explain::judge::{Judge, Verdict};
use crate::explain::run::Run;
use crate::export::code::Language;
use crate::gl::{Device, DeviceError, Draw, Enum, glsl};
use crate::lesson::read::{Fault, Files, Notes, Position, Reading, Whereabouts};
use crate::lesson::{Block, Content, Course, Step, Task};
use crate::scene::live::Values;
use crate::scene::{MODEL_INPUTS, Scene, Shape};
use crate::text::fonts::Face;
use crate::text::glyphs_of;
use crate::text::packs::{self, Glyph};
use crate::words::Locale;
use crate::words::Unknown;

/// What an exercise's picture has beside its target, in a laptop's window and on a phone.
const SIZES: [[f64; 2]; 2] = [[364.0, 292.0], [195.0, 260.0]];

/// Gives the course in its first language, as far as it could be read, and all its faults.
pub fn course(
    files: &Files,
    device: &mut dyn Device,
) -> Result<(Option<Course>, Vec<Fault>), DeviceError> {
    let (mut first, mut faults) = (None::<Course>, Vec::new());
    let locales = Some(files.locales()).filter(|locales| !locales.is_empty());
    for locale in locales.unwrap_or(vec![Locale::English]) {
        let Reading { course, notes } = files.read(locale);
        faults.extend(proofread(&notes));
        // The pictures are the same in every language.
        if let Some((course, first)) = course.as_ref().zip(first.as_ref()) {
            faults.extend(unfaithful(course, first, &notes));
        } else if let Some(course) = course {
            for place in course.places() {
                faults.extend(step(course.step(place), &notes.steps[&course.path(place)], device)?);
            }
            first = Some(course);
        }
        faults.extend(notes.faults.into_iter().chain(notes.stale));
    }
    Ok((first, faults))
}

/// The faults in the text that reading it does not find, and that need no GPU.
pub fn proofread(notes: &Notes) -> Vec<Fault> {
    let fault = |(position, glyphs): (&Position, Result<Vec<Glyph>, String>)| {
        let missing = |glyphs: Vec<Glyph>| {
            let missing =
                BTreeSet::from_iter(glyphs.into_iter().filter(|glyph| packs::is_missing(*glyph)));
            let named =
                missing.iter().take(5).map(|(_, c)| format!("{c} (U+{:04X})", u32::from(*c)));
            let named = Some(Vec::from_iter(named).join(", ")).filter(|named| !named.is_empty())?;
            Some(format!(
                "The fonts have no glyph for {named}. Use another character, or LaTeX for a symbol."
            ))
        };
        let unreadable = |error| {
            Some(format!("This is not valid LaTeX. Check its spelling and its braces. {error}"))
        };
        glyphs.map_or_else(unreadable, missing).map(|cause| position.fault(cause))
    };
    glyphs(notes).filter_map(fault).collect()
}

/// What each piece of text and each formula is drawn with.
pub fn glyphs(notes: &Notes) -> impl Iterator<Item = (&Position, Result<Vec<Glyph>, String>)> {
    let scene = Scene::sample();
    let words = notes
        .words
        .iter()
        .map(|(at, words)| (at, Ok(words.chars().map(|c| (Face::Text, c)).collect())));
    let formulas = notes.formulas.iter();
    words.chain(
        formulas.map(move |(at, formula)| {
            (at, glyphs_of(&formula.fill(&Values::new(&scene, Shape::P))))
        }),
    )
}

fn step(step: &Step, at: &Whereabouts, device: &mut dyn Device) -> Result<Vec<Fault>, DeviceError> {
    let run = Run::new(step.setup.sketch(&step.settings, SIZES[0].into()).into(), device);
    if let Some(limit) = run.refused {
        return Ok(vec![at.step.fault(limit)]);
    }
    // A sketch may be broken on purpose, to be repaired.
    if let Some(error) = run
        .trace
        .links
        .values()
        .find_map(|link| link.as_ref().err())
        .filter(|_| !step.setup.is_a_sketch())
    {
        let own = error
            .stage
            .and_then(|stage| at.shaders[usize::from(stage == Enum::FRAGMENT_SHADER)].clone());
        let position = own.map_or(at.step.clone(), |file| Position { line: error.line, ..file });
        let log = error.log.lines().next().unwrap_or_default().trim_end_matches('.');
        let mut own = step.setup.vertex_shader.iter().chain(&step.setup.fragment_shader);
        let advice = match own.all(|shader| glsl::is_version_300(&shader.text)) {
            true => "Try out a cure in the app's Shaders panel",
            false => "Make `#version 300 es` the first line",
        };
        return Ok(vec![position.fault(format!("{log}. {advice}."))]);
    }
    let mut causes =
        run.trace.draw(0).filter(|_| !step.setup.is_a_sketch()).map(unsupplied).unwrap_or_default();
    if let Some(start) = step
        .call
        .as_ref()
        .filter(|start| Language::last_starting_with(start, &run.sketch).is_none())
    {
        causes.push(format!(
            "No call starts with “{start}”. Copy the start of one from the Calls panel."
        ));
    }
    for (exercise, [width, height]) in
        step.exercise.iter().flat_map(|exercise| SIZES.map(|size| (exercise, size)))
    {
        let found = prove(Judge { step, exercise, size: [width, height].into(), device })?;
        causes
            .extend(found.iter().map(|fault| format!("In a picture of {width}x{height}, {fault}")));
        if !found.is_empty() {
            break;
        }
    }
    Ok(causes.iter().map(|cause| at.step.fault(cause)).collect())
}

/// What a lesson's own shaders ask for and are never given.
fn unsupplied(draw: &Draw) -> Vec<String> {
    const UNIFORMS: [&str; 5] = ["u_matrix", "u_projection", "u_view", "u_world", "u_color"];
    let Some(program) = &draw.program else { return Vec::new() };
    let inputs = program
        .inputs
        .iter()
        .map(|input| (&input.name, Vec::from(MODEL_INPUTS.map(|(name, _)| name))));
    let uniforms = program.uniforms.iter().map(|uniform| (&uniform.name, UNIFORMS.into()));
    let unknown = inputs.chain(uniforms).filter(|(name, known)| !known.contains(&&***name));
    let cause = |(name, known): (&crate::gl::Name, Vec<&str>)| {
        let nearest =
            Unknown::among("word", name, known.iter().copied()).nearest.unwrap_or_default();
        format!("A shader reads `{name}`, which nothing supplies. The nearest is `{nearest}`.")
    };
    unknown.map(cause).collect()
}

/// The steps whose links or live values are not those of the course in another language.
fn unfaithful(course: &Course, other: &Course, notes: &Notes) -> Vec<Fault> {
    let fixed = |step: &Step| {
        let spans = step.text.blocks.iter().flat_map(Block::spans);
        // A web link may well lead to a page in the reader's language.
        let part = |span: &crate::lesson::Span| match (&span.style.action, &span.content) {
            (Some(crate::lesson::Action::Set(query)), _) => Some(format!("?{query}")),
            (_, Content::Value(quote)) => Some(format!("@{}", quote.name)),
            _ => None,
        };
        BTreeSet::from_iter(spans.filter_map(part))
    };
    let fault = |place| {
        let path = course.path(place);
        let (ours, theirs) = (fixed(course.step(place)), fixed(other.step(other.find(&path)?)));
        let (odd, tag) = (ours.symmetric_difference(&theirs).next()?, other.locale.tag());
        Some(notes.steps[&path].text.fault(format!(
            "Only one of this step and its `{tag}` version has `{odd}`. Make them agree."
        )))
    };
    course.places().filter_map(fault).collect()
}

/// What is wrong with an exercise.
fn prove(mut judge: Judge) -> Result<Vec<String>, DeviceError> {
    let (exercise, mut faults, mut right) = (judge.exercise, Vec::new(), Vec::new());
    for (position, answer) in exercise.answers.iter().enumerate() {
        let title = &answer.reply.title;
        let judgement = match exercise.task {
            Task::Predict => judge.choice(position)?,
            _ => judge.query(&answer.query)?,
        };
        match judgement.verdict {
            Verdict::Right => right.push(title),
            verdict if verdict == Verdict::Foreseen(position) => {}
            _ => faults
                .push(format!("“{title}” is the same as an earlier answer. Change one of them.")),
        }
    }
    if exercise.task == Task::Predict {
        let count = right.len();
        faults.extend((count != 1).then(|| {
            format!(
                "{count} of its choices are right. Make exactly one draw what the solution does."
            )
        }));
        return Ok(faults);
    }
    if judge.query(&exercise.solution)?.verdict != Verdict::Right {
        return Ok(vec!["its solution draws nothing. Bring the objects into view.".to_owned()]);
    }
    faults.extend(
        right.iter().map(|title| {
            format!("the wrong answer “{title}” passes. Change it, or lower `within`.")
        }),
    );
    if judge.query("")?.verdict == Verdict::Right {
        faults.push(
            "it is solved before the learner does anything. Start farther from the solution."
                .to_owned(),
        );
    }
    Ok(faults)
}
