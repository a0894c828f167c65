//! Reading `lesson.toml`, and joining its steps to their text.

use std::path::Path;
use std::sync::Arc;

use toml::de::DeTable;

use super::course::{Notes, Whereabouts};
use super::files::Files;
use super::markdown::{self, Document};
use super::source::Source;
use super::supplies::{Shader, Supplies};
use super::table::Table;
use super::{exercise, keys, named};
use crate::gl::MAX_VERTEX_ATTRIBS;
use crate::lesson::{Lesson, Mark, Panel, Step, Task};
use crate::math::Vec2;
use crate::scene::{Compare, Control, Settings, Setup, Shape};
use crate::words::Unknown;

const FORMAT: i64 = 1;
const MOST_STEPS: usize = 500;
const LONGEST_ID: usize = 60;

/// What a step has unless it says otherwise.
struct Shared {
    settings: Settings,
    shapes: Vec<Shape>,
    shaders: [Option<Shader>; 2],
}

/// `None` after a slip in its syntax or in a newer format, since the rest of the file may then not
/// mean what its author meant.
pub(super) fn parse(toml: &Source) -> Option<DeTable<'_>> {
    let parsed =
        DeTable::parse(&toml.text).map_err(|error| super::table::explain_syntax(toml, &error));
    let parsed = parsed.ok()?.into_inner();
    let format = parsed.get("format").and_then(|format| format.get_ref().as_integer());
    if let Some(format) = format.filter(|format| format.to_string() != FORMAT.to_string()) {
        let cause = format!(
            "It is in format {format}, and this clipspace reads format {FORMAT}. Use a newer one."
        );
        toml.fault(0, cause);
        return None;
    }
    Some(parsed)
}

pub(super) fn top_table<'a>(
    toml: &'a Source,
    parsed: &'a DeTable<'a>,
    keys: keys::Keys,
) -> Table<'a> {
    let table = Table::new(toml, 0, parsed, keys);
    table.needs("format", "1").and_then(|format| format.read::<i64>());
    table
}

/// Gives the lesson's `order` in the course, and the lesson with those steps that have no fault.
pub(super) fn read(
    files: &Files,
    folder: &Path,
    toml: &Source,
    text: &Source,
    notes: &mut Notes,
) -> Option<(i64, Lesson)> {
    let mut document = markdown::read(text, notes);
    let parsed = parse(toml)?;
    let table = top_table(toml, &parsed, keys::LESSON);
    let (order, entries) = (table.read("order").unwrap_or(0), table.items("step"));
    if !(1..=MOST_STEPS).contains(&entries.len()) {
        toml.fault(0, format!("A lesson has from 1 to {MOST_STEPS} steps, each under `[[step]]`."));
        return None;
    }

    let id = folder.to_string_lossy().into_owned();
    let mut supplies = Supplies::new(files, folder, &table);
    let shared = Shared {
        settings: table.settings(Settings::default()),
        shapes: supplies.shapes(&table).unwrap_or(vec![Shape::P]),
        shaders: supplies.shaders(&table, &[None, None]),
    };
    let shares_a_fault = toml.fault_count() > 0;
    let mut steps = Vec::new();
    for entry in entries {
        let faults = toml.fault_count();
        let Some(entry) = entry.table(keys::STEP) else { continue };
        let shaders = supplies.shaders(&entry, &shared.shaders);
        let Some((heading, step)) =
            step(&entry, &shared, &shaders, &mut supplies, &mut document, text)
        else {
            continue;
        };
        let shaders = shaders.map(|shader| Some(shader?.file));
        notes.steps.insert(
            format!("{id}/{}", step.id),
            Whereabouts { step: toml.at(entry.at), text: text.at(heading), shaders },
        );
        steps.extend((toml.fault_count() == faults && !shares_a_fault).then_some(step));
    }
    for (id, unused) in &document.steps {
        text.fault(
            unused.at,
            format!("lesson.toml has no such step. Add `[[step]]` there, with `id = \"{id}\"`."),
        );
    }
    let stock = Arc::new(supplies.into_stock(toml));
    steps.iter_mut().for_each(|step| step.setup.stock = stock.clone());
    let Document { part, title, derivation, .. } = document;
    let assumes = table.get("assumes").and_then(exercise::query).unwrap_or_else(|| {
        let derives = steps.iter().find(|step| step.panel == Panel::Derivation);
        derives.map_or(&shared.settings, |step| &step.settings).choice_of_formulas(|_| true)
    });
    let lesson =
        Lesson { id, part, title, steps, derivation, assumes, settings: shared.settings, stock };
    (!lesson.steps.is_empty()).then_some((order, lesson))
}

/// With the byte at which its heading starts in the text.
fn step(
    entry: &Table,
    shared: &Shared,
    shaders: &[Option<Shader>; 2],
    supplies: &mut Supplies,
    document: &mut Document,
    text: &Source,
) -> Option<(usize, Step)> {
    let id = entry
        .needs("id", "\"first\"")
        .and_then(|id| id.parse(|id: String| check_id(&id).map(|()| id)));
    let written = id.as_ref().and_then(|id| {
        let name = text.file.file.file_name().unwrap_or_default().display();
        let cause = format!("The step needs a heading of its own in {name}: `### Title {{#{id}}}`");
        entry.get("id")?.ok(document.steps.remove(&id.to_lowercase()).ok_or(cause))
    });

    let [vertex_shader, fragment_shader] = shaders.clone().map(|shader| Some(shader?.own));
    let shapes = supplies.shapes(entry).unwrap_or_else(|| shared.shapes.clone());
    let mut setup = Setup { shapes, vertex_shader, fragment_shader, ..Setup::default() };
    let mut settings = shared.settings.clone();
    if let Some(query) = entry.get("sketch").and_then(|file| supplies.sketch(file, &mut setup)) {
        settings.apply_query(&query);
    }
    let exercise = exercise::read(entry, written.as_ref(), text, supplies, &mut setup);
    if exercise.as_ref().is_some_and(|exercise| exercise.task != Task::Predict) {
        settings.compare = Compare::Target;
    }
    let settings = entry.settings(settings);
    let controls = entry
        .items("controls")
        .into_iter()
        .filter_map(|name| name.parse(|name: String| controls(&name, &setup)));
    let marks = entry
        .items("marks")
        .into_iter()
        .filter_map(|name| name.ok(mark(name.one_of(&named(Mark::ALL))?, &setup)));
    let (controls, marks) = (controls.flatten().collect(), marks.collect());
    let panel = entry
        .get("panel")
        .and_then(|name| name.ok(panel(name.one_of(&named(Panel::ALL))?, &setup, document)));
    let open =
        entry.get("open").and_then(|name| name.parse(|name: String| factor(&name, &settings)));
    let lines = document.derivation.len();
    let line = entry.get("line").and_then(|line| {
        let cause =
            format!("The derivation has {lines} lines. Choose one of those, counting from 1.");
        line.parse(|line: usize| (1..=lines).contains(&line).then_some(line).ok_or(cause))
    });
    let slot = entry.get("slot").and_then(|slot| {
        let cause = format!("Choose a slot from 0 to {}.", MAX_VERTEX_ATTRIBS - 1);
        slot.parse(|slot: u32| ((slot as usize) < MAX_VERTEX_ATTRIBS).then_some(slot).ok_or(cause))
    });
    let (call, probe) = (entry.read("call"), entry.get("probe").and_then(super::objects::vector));

    let (id, written) = (id?, written?);
    for at in written.live_values.iter().filter(|_| setup.is_a_sketch()) {
        text.fault(*at, "A step that draws a sketch has no live values. Write the number out.");
    }
    if exercise.is_some() && written.answer.is_some() {
        text.fault(written.at, "In an exercise, each `####` heading ends with `{#hint}`, `{#solution}` or an answer's id.");
    }
    let (panel, line) = (panel.unwrap_or_default(), line.unwrap_or(1));
    let (heading, text, answer) = (written.at, written.text, written.answer);
    Some((
        heading,
        Step {
            id,
            text,
            answer,
            exercise,
            settings,
            setup,
            controls,
            marks,
            panel,
            open,
            line,
            call,
            slot,
            probe,
        },
    ))
}

fn controls(name: &str, setup: &Setup) -> Result<Vec<Control>, String> {
    let controls = Control::named(name).map_err(|unknown| unknown.to_string())?;
    match setup.is_a_sketch() && !controls[0].setting.suits_a_sketch() {
        true => Err(format!("`{name}` does nothing to a sketch. Leave it out.")),
        false => Ok(controls),
    }
}

fn mark(mark: Mark, setup: &Setup) -> Result<Mark, &'static str> {
    match mark {
        Mark::Checks => Ok(mark),
        _ if setup.is_a_sketch() => Err("A sketch cannot have this mark. Leave it out."),
        Mark::Axes | Mark::Target => Ok(mark),
        _ if setup.shapes.contains(&Shape::P) => Ok(mark),
        _ => Err("This mark goes on the P. Add \"p\" to `objects`, or leave it out."),
    }
}

fn panel(panel: Panel, setup: &Setup, document: &Document) -> Result<Panel, &'static str> {
    match panel {
        _ if panel.needs_a_scene() && setup.is_a_sketch() => {
            Err("A sketch does not have this panel. Choose another.")
        }
        Panel::Derivation if document.derivation.is_empty() => {
            Err("The text has no derivation. Write one under `### Derivation {#derivation}`.")
        }
        _ => Ok(panel),
    }
}

fn factor(name: &str, settings: &Settings) -> Result<String, Unknown> {
    let root = Setup::default().u_matrix(Shape::P, settings, Vec2::repeat(1.0));
    let known = ["u_matrix", "view", "camera", "world"].into_iter();
    let known = Vec::from_iter(known.filter(|name| root.find(name).is_some()));
    Ok(known[Unknown::find("matrix", name, known.iter().copied())?].to_owned())
}

/// Ids go into links and file names as they are.
pub(super) fn check_id(id: &str) -> Result<(), String> {
    let allowed = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
    if !(1..=LONGEST_ID).contains(&id.len()) || !id.chars().all(allowed) {
        let id: String = id.chars().take(LONGEST_ID).collect();
        return Err(format!(
            "“{id}” cannot be an id. Use up to {LONGEST_ID} of a to z, digits, `-` and `_`."
        ));
    }
    Ok(())
}
