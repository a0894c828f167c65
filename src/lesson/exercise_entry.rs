//! Reading an exercise from its table in `lesson.toml` and its `####` sections in the text.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use super::files::Source;
use super::markdown::WrittenStep;
use super::{Answer, Exercise, LessonError, Task};
use crate::scene::Settings;
use crate::words::Unknown;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ExerciseEntry {
    task: Task,
    solution: Spanned<String>,
    #[serde(default)]
    views: Vec<Spanned<String>>,
    within: Option<Spanned<f64>>,
    #[serde(default)]
    answers: BTreeMap<String, Spanned<String>>,
}

/// Sliders cannot be set to the pixel, so a match is given more room than a typed answer.
fn usual_tolerance(task: Task) -> f64 {
    if task == Task::Match { 0.15 } else { 0.02 }
}

pub(super) fn read(
    entry: Option<ExerciseEntry>,
    written: &WrittenStep,
    toml: &Source,
    text: &Source,
) -> Result<Option<Exercise>, LessonError> {
    let Some(mut entry) = entry else {
        let cause = "a `####` heading with an id needs a `[step.exercise]` in lesson.toml";
        return written.parts.first().map_or(Ok(None), |(at, ..)| Err(text.fault(*at, cause)));
    };
    let checked =
        |query: &Spanned<String>| match Settings::default().apply_query(query.get_ref()).pop() {
            Some(error) => Err(toml.fault(query.span().start, error)),
            None => Ok(query.get_ref().clone()),
        };
    if let Some(within) =
        entry.within.as_ref().filter(|within| !(0.0..1.0).contains(within.get_ref()))
    {
        return Err(toml.fault(within.span().start, "`within` is a share, from 0 up to 1"));
    }
    let (mut answers, mut hints, mut explanation) = (Vec::new(), Vec::new(), Vec::new());
    for (at, id, section) in &written.parts {
        match (id.as_str(), entry.answers.remove(id)) {
            (_, Some(query)) => {
                answers.push(Answer { query: checked(&query)?, reply: section.clone() })
            }
            ("hint", _) => hints.push(section.blocks.clone()),
            ("solution", _) => explanation = section.blocks.clone(),
            _ => {
                let known = entry.answers.keys().map(String::as_str).chain(["hint", "solution"]);
                return Err(text.fault(*at, Unknown::among("answer", id, known)));
            }
        }
    }
    if let Some((id, query)) = entry.answers.first_key_value() {
        let cause = format!("this answer needs a reply in the text: `#### Label {{#{id}}}`");
        return Err(toml.fault(query.span().start, cause));
    }
    Ok(Some(Exercise {
        task: entry.task,
        solution: checked(&entry.solution)?,
        views: entry.views.iter().map(checked).collect::<Result<_, _>>()?,
        within: entry.within.map_or(usual_tolerance(entry.task), Spanned::into_inner),
        answers,
        hints,
        explanation,
    }))
}
