//! `index.html`, and what it shows while the app is on its way.

use anyhow::Result;
use html_escape::encode_double_quoted_attribute as attribute;
use serde_json::Value;

use super::figures::Figures;
use super::html::{self, Writer, text};
use super::{Site, hash, maths};
use crate::lesson::{Course, Place};
use crate::message;

const PAGE: &str = include_str!("../../web/index.html");

/// The messages that the page holds. It marks each as `{{ID}}`.
fn messages() -> impl Iterator<Item = (&'static str, String)> {
    PAGE.split("{{").skip(1).flat_map(|rest| rest.split("}}").next()).map(|id| (id, message!(id)))
}

/// `manifest` starts as the app's entry.
pub fn index(course: &Course, mut manifest: Value, editions: Value) -> String {
    manifest["id"] = course.id.clone().into();
    manifest["editions"] = editions;
    manifest["steps"] = course.places().map(|place| course.path(place)).collect();
    // With no script to read the address, CSS shows the link whose id is after the `#`.
    let link = |id: &str, place: Place| {
        let title = text(&course.step(place).text.title);
        format!(r#"<a id="{id}" href="{}">{title}</a>"#, course.page(place))
    };
    let links = course.places().map(|place| {
        let lesson = (place.step == 0).then(|| link(&course.lessons()[place.lesson].id, place));
        lesson.unwrap_or_default() + &link(&course.path(place), place)
    });
    let page = messages().fold(PAGE.to_owned(), |page, (id, words)| {
        page.replace(&format!("{{{{{id}}}}}"), &text(&words))
    });
    page.replace(r#"lang="en""#, &format!(r#"lang="{}""#, course.locale.tag()))
        .replace("<!-- icon -->", &html::icon())
        .replace("/* style */", &(html::theme() + include_str!("../../web/page.css")))
        .replace("/* script */", &without_comments(include_str!("../../web/page.js")))
        .replace("/* manifest */", &manifest.to_string())
        .replace("<!-- steps -->", &links.collect::<String>())
}

/// Drops the lines that hold only a comment. Neither of our scripts has such a line in a string.
pub fn without_comments(script: &str) -> String {
    let is_code = |line: &&str| {
        let is_block =
            line.starts_with("/*") && line.find("*/").is_none_or(|end| end + 2 == line.len());
        !(is_block || line.is_empty() || line.starts_with("//") || line.starts_with('*'))
    };
    Vec::from_iter(script.lines().map(str::trim).filter(is_code)).join("\n")
}

/// Each step's text and picture, and the page's own words. Gives their folder.
pub fn add_stills(site: &mut Site, course: &Course, figures: &Figures) -> Result<String> {
    let words = Value::from_iter(messages());
    let mut stills = vec![("words.json".to_owned(), serde_json::to_vec(&words)?)];
    for place in course.places() {
        let path = course.path(place);
        stills.push((format!("{path}.html"), still_text(course, place, figures)?.into_bytes()));
        stills.push((format!("{path}.png"), figures[&place].small.clone()));
    }
    let folder = format!("assets/stills-{}", hash(stills.iter().map(|(_, bytes)| bytes)));
    stills.into_iter().for_each(|(name, bytes)| site.add(&format!("{folder}/{name}"), bytes));
    Ok(folder)
}

fn still_text(course: &Course, place: Place, figures: &Figures) -> Result<String> {
    let (step, steps) = (course.step(place), course.lessons()[place.lesson].steps.len());
    Ok(format!(
        r#"<p class="count" data-picture="{}">{}</p><h1>{}</h1>{}"#,
        attribute(&figures[&place].description),
        message!("step-count", number = place.step + 1, steps),
        text(&step.text.title),
        Writer {
            course,
            place,
            size: figures[&place].scene_size,
            assumes: String::new(),
            app: "",
            maths: maths::mathml
        }
        .blocks(&step.text.blocks)?
    ))
}
