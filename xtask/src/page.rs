//! `index.html`, the app that it loads, and what it shows in the meantime.

use anyhow::Result;
use clipspace::lesson::{Course, Place};
use clipspace::message;
use clipspace::text::Palette;
use html_escape::{encode_double_quoted_attribute as attribute, encode_text as text};
use serde_json::json;

use crate::figures::Figures;
use crate::files::{self, Folder};
use crate::html::{self, Writer};
use crate::maths;
use crate::wasm::WebApp;

pub fn write(site: &Folder, course: &Course, app: &WebApp, figures: &Figures) -> Result<()> {
    let mut stills = Vec::new();
    for place in course.places() {
        let path = course.path(place);
        stills.push((format!("{path}.html"), still_text(course, place, figures)?.into_bytes()));
        stills.push((format!("{path}.png"), figures[&place].small.clone()));
    }
    let stills_folder =
        format!("assets/stills-{}", files::hash(stills.iter().map(|(_, bytes)| bytes)));
    for (name, bytes) in stills {
        site.write(&format!("{stills_folder}/{name}"), bytes)?;
    }

    let manifest = json!({
        "wasm": site.write_by_content("assets/clipspace.wasm", &app.wasm)?,
        "wasmBytes": app.wasm.len(),
        "glue": site.write_by_content("assets/clipspace.js", &app.glue)?,
        "course": site.write_by_content("assets/course.json", serde_json::to_vec(course)?)?,
        "stills": stills_folder,
        "steps": course.places().map(|place| course.path(place)).collect::<Vec<_>>(),
    });
    let style = format!(
        ":root{{{}}}@media (prefers-color-scheme:dark){{:root{{{}}}}}{}\n{}",
        html::colors(&Palette::LIGHT),
        html::colors(&Palette::DARK),
        html::hue_classes(),
        files::read_text("web/page.css")?
    );
    // With no script to read the address, CSS shows the link whose id is after the `#`.
    let link = |id: &str, place: Place| {
        let (lesson, step) = (&course.lessons()[place.lesson], course.step(place));
        format!(
            r#"<a id="{id}" href="book/course/{}.html#{}">{}</a>"#,
            lesson.id,
            step.id,
            text(&step.text.title)
        )
    };
    let links = course.places().map(|place| {
        let lesson = (place.step == 0).then(|| link(&course.lessons()[place.lesson].id, place));
        lesson.unwrap_or_default() + &link(&course.path(place), place)
    });
    let page = files::read_text("web/index.html")?
        .replace("/* style */", &style)
        .replace("/* manifest */", &manifest.to_string())
        .replace("/* script */", &files::read_text("web/page.js")?)
        .replace("<!-- steps -->", &links.collect::<String>());
    site.write("index.html", page)?;
    site.write("fonts-LICENSE.txt", files::read("assets/fonts/LICENSE")?)?;
    site.write("recorder.js", files::read("web/recorder.js")?)?;
    site.write(".nojekyll", "")
}

fn still_text(course: &Course, place: Place, figures: &Figures) -> Result<String> {
    let (step, steps) = (course.step(place), course.lessons()[place.lesson].steps.len());
    Ok(format!(
        r#"<p class="count" data-picture="{}">{}</p><h1>{}</h1>{}"#,
        attribute(&figures[&place].description),
        message!("step-count", number = place.step + 1, steps),
        text(&step.text.title),
        Writer { course, place, app: "", maths: maths::mathml }.blocks(&step.text.blocks)?
    ))
}
