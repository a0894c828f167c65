//! Reading an exercise from its table in `lesson.toml` and its `####` sections in the text.

use super::markdown::WrittenStep;
use super::source::Source;
use super::supplies::Supplies;
use super::table::{Entry, Table};
use super::{keys, named};
use crate::lesson::{Answer, Exercise, Task};
use crate::scene::{Settings, Setup};
use crate::words::Unknown;

/// Each is drawn at every check of an answer, and `check` draws each against all the others.
const MOST_ANSWERS: usize = 12;
const MOST_VIEWS: usize = 8;

/// Room for a number that was typed with a digit too few, and no more.
const USUAL_TOLERANCE: f64 = 0.02;

pub(super) fn read(
    step: &Table,
    written: Option<&WrittenStep>,
    text: &Source,
    supplies: &mut Supplies,
    setup: &mut Setup,
) -> Option<Exercise> {
    let parts = written.map_or(&[][..], |written| &written.parts);
    let Some(entry) = step.get("exercise") else {
        let cause = "A `####` heading with an id needs a `[step.exercise]` in lesson.toml. Add one, or drop the id.";
        parts.iter().take(1).for_each(|(at, ..)| text.fault(*at, cause));
        return None;
    };
    let table = entry.table(keys::EXERCISE)?;
    let task = table.needs("task", "\"match\"").and_then(|task| task.one_of(&named(Task::ALL)));
    let within = table.get("within").and_then(|within| {
        let cause = "`within` is a share. Make it at least 0, and under 1.";
        within.parse(|share: f64| (0.0..1.0).contains(&share).then_some(share).ok_or(cause))
    });
    let (mut unused, views) = (table.named("answers"), table.items("views"));
    if unused.len() > MOST_ANSWERS || views.len() > MOST_VIEWS {
        entry.fault(format!(
            "An exercise may have at most {MOST_ANSWERS} answers and {MOST_VIEWS} views."
        ));
        return None;
    }
    let mut change = |entry: Entry| match entry.query()? {
        name if setup.is_a_sketch() && name.trim().to_lowercase().ends_with(".json") => {
            supplies.sketch(entry, setup)
        }
        _ => query(entry),
    };
    let solution = table.needs("solution", "\"fov=60\"").and_then(&mut change);

    let (mut answers, mut hints, mut explanation) = (Vec::new(), Vec::new(), Vec::new());
    for (at, id, section) in parts {
        match (id.as_str(), unused.iter().position(|(name, _)| name.eq_ignore_ascii_case(id))) {
            (_, Some(position)) => answers.extend(
                change(unused.remove(position).1)
                    .map(|query| Answer { query, reply: section.clone() }),
            ),
            ("hint", _) => hints.push(section.blocks.clone()),
            ("solution", _) => explanation = section.blocks.clone(),
            _ => {
                let known = unused.iter().map(|(name, _)| *name).chain(["hint", "solution"]);
                text.fault(*at, Unknown::among("answer", id, known));
            }
        }
    }
    for (id, entry) in unused.into_iter().filter(|_| written.is_some()) {
        let name = text.file.file.file_name().unwrap_or_default().display();
        entry.fault(format!("This answer needs a reply in {name}: `#### Label {{#{id}}}`"));
    }
    let (views, task) = (views.into_iter().filter_map(query).collect(), task?);
    let within = within.unwrap_or(USUAL_TOLERANCE);
    Some(Exercise { task, solution: solution?, views, within, answers, hints, explanation })
}

pub(super) fn query(entry: Entry) -> Option<String> {
    let query = entry.query()?;
    Settings::default().apply_query(&query).into_iter().for_each(|error| entry.fault(error));
    Some(query)
}
