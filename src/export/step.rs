//! What is on screen, as a step to paste into a `lesson.toml`.

use serde_json::Value as Json;

use crate::lesson::{Lesson, Panel, Step, word};
use crate::scene::{Compare, SETTINGS, Setting, Settings, Value};

pub struct Snapshot<'a> {
    /// The step that it began as, unless it is a sketch in the sandbox.
    pub from: Option<(&'a Lesson, &'a Step)>,
    pub settings: &'a Settings,
    /// The file that the calls are saved as, if no settings can make them.
    pub sketch_file: Option<String>,
    pub panel: Panel,
    pub line: usize,
    pub open: Option<&'a str>,
    pub slot: Option<u32>,
    pub call: Option<String>,
}

impl Snapshot<'_> {
    pub fn toml(&self) -> String {
        // A JSON string, number or list of those is TOML too.
        let line = |key: &str, value: Json| {
            format!("{key} = {}\n", value.to_string().replace("\",\"", "\", \""))
        };
        let is_taken = |id: &String| {
            self.from.is_some_and(|(lesson, _)| lesson.steps.iter().any(|step| step.id == *id))
        };
        let id = (1..).map(|n| format!("step-{n}")).find(|id| !is_taken(id)).unwrap_or_default();
        let mut text =
            format!("# Its text goes in en.md, under the heading: ### Title {{#{id}}}\n[[step]]\n");
        text += &line("id", id.into());
        let scene = self.from.map(|(_, step)| step).filter(|_| self.sketch_file.is_none());
        let fits = |setting: &Setting| scene.is_some() || setting.only_looks();
        text +=
            &self.sketch_file.clone().map(|file| line("sketch", file.into())).unwrap_or_default();
        if let Some(Step { setup, marks, .. }) = scene {
            let names = setup.shapes.iter().map(|shape| setup.name(*shape).to_string());
            text += &line("objects", names.collect());
            for (key, shader) in [
                ("vertex_shader", &setup.vertex_shader),
                ("fragment_shader", &setup.fragment_shader),
            ] {
                text += &shader
                    .as_ref()
                    .map(|shader| line(key, shader.file.clone().into()))
                    .unwrap_or_default();
            }
            text += &if marks.is_empty() {
                String::new()
            } else {
                line("marks", marks.iter().map(word).collect())
            };
        }
        let controls = self
            .from
            .iter()
            .flat_map(|(_, step)| &step.controls)
            .filter(|control| fits(control.setting));
        text += &line("controls", controls.map(|control| control.name()).collect());
        let panel =
            if self.panel.needs_a_scene() && scene.is_none() { Panel::Calls } else { self.panel };
        text += &line("panel", word(panel).into());
        text += &match panel {
            Panel::Derivation => Some(line("line", self.line.into())),
            Panel::Matrices => {
                self.open.filter(|_| scene.is_some()).map(|name| line("open", name.into()))
            }
            Panel::Bytes | Panel::State => self.slot.map(|slot| line("slot", slot.into())),
            _ => None,
        }
        .unwrap_or_default();
        text += &self.call.clone().map(|call| line("call", call.into())).unwrap_or_default();

        // With all that differs from either, it is right in this lesson and in one with no `[set]`.
        let (mut settings, usual) = (self.settings.clone(), Settings::default());
        settings.compare = Some(settings.compare)
            .filter(|compare| *compare != Compare::Target)
            .unwrap_or(Compare::None);
        let bases = [&usual, self.from.map_or(&usual, |(lesson, _)| &lesson.settings)];
        for row in SETTINGS.iter().filter(|row| {
            fits(row) && bases.iter().any(|base| (row.read)(base) != (row.read)(&settings))
        }) {
            let number = |x: &f64| {
                if x.fract() == 0.0 && x.abs() < 1e15 { format!("{x}") } else { format!("{x:?}") }
            };
            let list = |numbers: &[f64]| {
                format!("[{}]", Vec::from_iter(numbers.iter().map(number)).join(", "))
            };
            let value = match (row.read)(&settings) {
                Value::Choice(_) => format!("\"{}\"", row.text(&settings)),
                Value::Switch(_) | Value::Count(_) => row.text(&settings),
                Value::Number(x) => number(&x),
                Value::Vector(vector) => list(vector.as_slice()),
                Value::Matrix(matrix) => list(matrix.as_slice()),
            };
            text += &format!("set.{} = {value}\n", row.key);
        }
        text
    }
}
