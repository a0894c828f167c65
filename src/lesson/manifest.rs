//! Reading `lesson.toml`, and joining its steps to their text.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use toml::Spanned;

use super::Task;
use super::exercise_entry::{self, ExerciseEntry};
use super::files::Source;
use super::{Lesson, LessonError, Mark, Panel, Step, markdown};
use crate::math::Vec2;
use crate::scene::Compare;
use crate::scene::{Control, Settings, Shape, u_matrix};
use crate::words::Unknown;

const FORMAT: i64 = 1;

type Assignments = BTreeMap<String, Spanned<toml::Value>>;

#[derive(Deserialize)]
struct Version {
    format: Spanned<i64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    #[serde(rename = "format")]
    _format: i64,
    #[serde(default)]
    order: i64,
    objects: Option<Spanned<Vec<Shape>>>,
    #[serde(default)]
    set: Assignments,
    step: Spanned<Vec<StepEntry>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StepEntry {
    id: Spanned<String>,
    objects: Option<Spanned<Vec<Shape>>>,
    #[serde(default)]
    set: Assignments,
    #[serde(default)]
    controls: Vec<Spanned<String>>,
    #[serde(default)]
    marks: Vec<Mark>,
    #[serde(default)]
    panel: Panel,
    open: Option<Spanned<String>>,
    line: Option<Spanned<usize>>,
    call: Option<String>,
    slot: Option<u32>,
    probe: Option<[f64; 3]>,
    exercise: Option<ExerciseEntry>,
}

/// Gives the lesson, and its `order` in the course.
pub(super) fn read(id: &str, toml: &Source, text: &Source) -> Result<(i64, Lesson), LessonError> {
    let Version { format } = parse(toml)?;
    if *format.get_ref() != FORMAT {
        let cause = format!("is in format {format}, and this clipspace reads format {FORMAT}");
        return Err(toml.fault(format.span().start, cause));
    }
    let manifest: Manifest = parse(toml)?;
    if manifest.step.get_ref().is_empty() {
        return Err(toml.fault(manifest.step.span().start, "a lesson needs at least one step"));
    }
    let mut document = markdown::read(text)?;
    let shared = apply(&manifest.set, Settings::default(), toml)?;

    let mut steps = Vec::new();
    for entry in manifest.step.into_inner() {
        let (at, id) = (entry.id.span().start, entry.id.into_inner());
        check_id(&id).map_err(|cause| toml.fault(at, cause))?;
        let Some(written) = document.steps.remove(&id) else {
            let cause =
                format!("each step needs its own heading in the text: `### Title {{#{id}}}`");
            return Err(toml.fault(at, cause));
        };
        let exercise = exercise_entry::read(entry.exercise, &written, toml, text)?;
        let mut settings = shared.clone();
        if exercise.as_ref().is_some_and(|exercise| exercise.task != Task::Predict) {
            settings.compare = Compare::Target;
        }
        let settings = apply(&entry.set, settings, toml)?;
        let objects = objects(entry.objects.as_ref().or(manifest.objects.as_ref()), toml)?;
        let mut controls = Vec::new();
        for name in &entry.controls {
            controls.extend(
                Control::named(name.get_ref()).map_err(|e| toml.fault(name.span().start, e))?,
            );
        }
        if let Some(name) = &entry.open
            && u_matrix(objects[0], &settings, Vec2::repeat(1.0)).find(name.get_ref()).is_none()
        {
            let known = ["u_matrix", "view", "camera", "world"].into_iter();
            let others = known.filter(|known| known != name.get_ref());
            return Err(
                toml.fault(name.span().start, Unknown::among("matrix", name.get_ref(), others))
            );
        }
        if let Some(line) = &entry.line
            && !(1..=document.derivation.len()).contains(line.get_ref())
        {
            let cause = format!("the derivation has {} lines", document.derivation.len());
            return Err(toml.fault(line.span().start, cause));
        }
        steps.push(Step {
            id,
            text: written.text,
            answer: written.answer,
            exercise,
            settings,
            objects,
            controls,
            marks: entry.marks,
            call: entry.call,
            slot: entry.slot,
            probe: entry.probe,
            panel: entry.panel,
            open: entry.open.map(Spanned::into_inner),
            line: entry.line.map_or(1, Spanned::into_inner),
        });
    }
    if let Some((id, unused)) = document.steps.first_key_value() {
        return Err(text.fault(unused.at, format!("lesson.toml has no step with the id `{id}`")));
    }
    let markdown::Document { part, title, derivation, .. } = document;
    Ok((manifest.order, Lesson { id: id.to_owned(), part, title, steps, derivation }))
}

/// Ids go into links and file names as they are.
pub(super) fn check_id(id: &str) -> Result<(), String> {
    let allowed = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
    if id.is_empty() || !id.chars().all(allowed) {
        return Err(format!("`{id}` cannot be an id: use letters, digits, `-` and `_`"));
    }
    Ok(())
}

fn parse<'a, T: Deserialize<'a>>(toml: &'a Source) -> Result<T, LessonError> {
    toml::from_str(&toml.text)
        .map_err(|error| toml.fault(error.span().map_or(0, |span| span.start), error.message()))
}

fn objects(listed: Option<&Spanned<Vec<Shape>>>, toml: &Source) -> Result<Vec<Shape>, LessonError> {
    let Some(listed) = listed else { return Ok(vec![Shape::P]) };
    let shapes = listed.get_ref();
    let distinct: BTreeSet<_> = shapes.iter().map(|shape| shape.name()).collect();
    if shapes.is_empty() || distinct.len() < shapes.len() {
        return Err(toml.fault(listed.span().start, "list at least one object, and each only once"));
    }
    if shapes.contains(&Shape::Globe) && shapes.len() > 1 {
        return Err(
            toml.fault(listed.span().start, "the globe has its own shaders, so it must be alone")
        );
    }
    Ok(shapes.clone())
}

fn apply(
    set: &Assignments,
    mut settings: Settings,
    toml: &Source,
) -> Result<Settings, LessonError> {
    for (key, value) in set {
        settings
            .set(key, &as_text(value.get_ref()))
            .map_err(|e| toml.fault(value.span().start, e))?;
    }
    Ok(settings)
}

/// The value as `--set` would take it, so that there is one parser for settings.
fn as_text(value: &toml::Value) -> String {
    match value {
        toml::Value::String(text) => text.clone(),
        toml::Value::Integer(n) => n.to_string(),
        toml::Value::Float(x) => x.to_string(),
        toml::Value::Boolean(on) => on.to_string(),
        toml::Value::Array(items) => items.iter().map(as_text).collect::<Vec<_>>().join(","),
        other => other.type_str().to_owned(),
    }
}
