//! The report that `clipspace inspect` prints.

use serde_json::{Value as Json, json};

use super::matrix::Notation;
use crate::scene::{Factor, SETTINGS, Scene, Setting, Settings, Value};

pub fn report(scene: &Scene) -> Json {
    let settings = SETTINGS.iter().map(|row| (row.key, setting(row, &scene.settings)));
    let draws = scene.objects.iter().map(|object| {
        json!({
            "name": object.shape.name(),
            "u_matrix": cells(&object.u_matrix),
            "factors": factors(&object.u_matrix),
        })
    });
    json!({
        "format": 1,
        "size": [number(scene.size.x), number(scene.size.y)],
        "settings": settings.collect::<Json>(),
        "draws": draws.collect::<Json>(),
    })
}

fn setting(row: &Setting, settings: &Settings) -> Json {
    match (row.read)(settings) {
        Value::Switch(on) => on.into(),
        Value::Choice(_) => row.text(settings).into(),
        Value::Count(n) => n.into(),
        Value::Number(x) => number(x),
        Value::Vector(v) => v.iter().copied().map(number).collect(),
    }
}

fn factors(product: &Factor) -> Json {
    let entry = |factor: &Factor| json!({"name": factor.name, "matrix": cells(factor)});
    product.parts().iter().map(entry).collect()
}

fn cells(factor: &Factor) -> Json {
    factor.as_uploaded().into_iter().map(float).collect()
}

/// JSON has no NaN or infinity, so those are strings.
fn float(x: f32) -> Json {
    let text = Notation::JavaScript.number(x);
    serde_json::from_str(&text).unwrap_or(Json::String(text))
}

fn number(x: f64) -> Json {
    if x.fract() == 0.0 && x.abs() < 1e15 { (x as i64).into() } else { x.into() }
}
