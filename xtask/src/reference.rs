//! The manual's tables, made from the tables in the code.

use std::fmt::Display;

use clipspace::lesson::read::keys;
use clipspace::lesson::{Mark, Panel, Task, word};
use clipspace::math::digits::exact;
use clipspace::message;
use clipspace::scene::{Kind, MODEL_INPUTS, SETTINGS, Settings, Shape, live};

pub fn fill(page: &str) -> String {
    let tables =
        [
            ("settings", settings()),
            (
                "values",
                table(live::DERIVED.iter().map(|row| {
                    (format!("@{}", row.name), message!(format!("value-{}", row.name)))
                })),
            ),
            ("course keys", table(keys::COURSE.iter().copied())),
            ("lesson keys", table(keys::LESSON.iter().copied())),
            ("step keys", table(keys::STEP.iter().copied())),
            ("object keys", table(keys::OBJECT.iter().copied())),
            ("exercise keys", table(keys::EXERCISE.iter().copied())),
            ("panels", list(Panel::ALL.map(word))),
            ("marks", list(Mark::ALL.map(word))),
            ("tasks", list(Task::ALL.map(word))),
            ("shapes", list(Shape::BUILT_IN.map(|(name, _)| name.to_owned()))),
            ("inputs", list(MODEL_INPUTS.map(|(name, _)| name.to_owned()))),
        ];
    tables.iter().fold(page.to_owned(), |page, (name, table)| {
        page.replace(&format!("<!-- {name} -->"), table)
    })
}

fn list(names: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(names.into_iter().map(|name| format!("`{name}`"))).join(", ")
}

fn table(rows: impl Iterator<Item = (impl Display, impl Display)>) -> String {
    let rows: String = rows.map(|(key, meaning)| format!("| `{key}` | {meaning} |\n")).collect();
    format!("| name | means |\n|---|---|\n{rows}")
}

fn settings() -> String {
    let mut table = "| key | default | takes | meaning |\n|---|---|---|---|\n".to_owned();
    for row in SETTINGS {
        let takes = match row.kind {
            Kind::Number(slider) | Kind::Vector(slider) => {
                let count =
                    if matches!(row.kind, Kind::Vector(_)) { "three numbers" } else { "a number" };
                format!(
                    "{count}; the slider runs from {} to {}",
                    exact(slider.min),
                    exact(slider.max)
                )
            }
            _ => row.expects(),
        };
        let (default, meaning) =
            (row.text(&Settings::default()), message!(format!("about-{}", row.key)));
        table += &format!("| `{}` | `{default}` | {takes} | {meaning} |\n", row.key);
    }
    table
}
