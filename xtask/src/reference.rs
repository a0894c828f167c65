//! The manual's tables, made from the tables in the code.

use clipspace::math::digits::exact;
use clipspace::message;
use clipspace::scene::{Kind, SETTINGS, Settings, live};

pub fn fill(page: &str) -> String {
    page.replace("<!-- settings -->", &settings()).replace("<!-- values -->", &values())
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

fn values() -> String {
    live::DERIVED.iter().map(|row| format!("`@{}`", row.name)).collect::<Vec<_>>().join(", ")
}
