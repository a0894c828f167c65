//! Each lesson as an ordinary page, which can be searched, printed and read by a screen reader.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::Result;
use html_escape::encode_double_quoted_attribute as attribute;

use super::figures::{Figures, SIZE};
use super::html::{self, Writer, text};
use super::{Site, maths};
use crate::lesson::{Course, Lesson, Place, Task};
use crate::message;
use crate::text::fonts::{BASE, Font};
use crate::words::Locale;

/// A lesson's page, less its frame. Its HTML is all on one line, so that Markdown leaves it alone.
pub struct Chapter {
    pub lesson: Lesson,
    /// The links to the same page in the other languages.
    pub languages: String,
    /// Each with its id, its title and its HTML.
    pub sections: Vec<(String, String, String)>,
}

pub fn add(site: &mut Site, course: &Course, figures: &Figures, fonts: &[Font]) -> Result<()> {
    let (folder, style) = (course.locale.folder(), style(site, fonts));
    let style = site.add_by_content("book/course.css", style);
    let chapters = (0..course.lessons().len()).map(|number| chapter(site, course, number, figures));
    let chapters: Vec<Chapter> = chapters.collect::<Result<_>>()?;
    // `up` leads from the page to the top of the site.
    let frame = |up: &str, title: &str, main: &str| {
        let entry = |lesson: &Lesson| {
            let part = lesson.part.as_ref().map(|part| format!("<h2>{}</h2>", text(part)));
            format!(
                r#"{}<a href="{up}book/{folder}/{}.html">{}</a>"#,
                part.unwrap_or_default(),
                lesson.id,
                text(&lesson.title)
            )
        };
        let contents: String = course.lessons().iter().map(entry).collect();
        let (tag, title, name) = (course.locale.tag(), text(title), message!("lessons"));
        let (icon, frame) = (html::icon(), include_str!("../../web/reading.css"));
        format!(
            r#"<!doctype html>
<html lang="{tag}"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} · clipspace</title>{icon}<link rel="stylesheet" href="{up}{style}"><style>{}{frame}</style>
<main><h1>{title}</h1>{main}</main>
<nav aria-label="{name}">{contents}</nav>
"#,
            html::theme()
        )
    };
    for Chapter { lesson, languages, sections } in &chapters {
        let section = |(id, title, html): &(String, String, String)| {
            format!("<h2 id=\"{id}\">{}</h2>\n{html}\n", text(title))
        };
        let main = languages.clone() + &sections.iter().map(section).collect::<String>();
        site.add(
            &format!("book/{folder}/{}.html", lesson.id),
            frame("../../", &lesson.title, &main),
        );
    }
    if site.chapters.is_empty() {
        let first = &course.lessons()[0].id;
        let live = format!(r#"<p><a href="../index.html">{}</a></p>"#, message!("open-live"));
        site.add(
            "book/index.html",
            frame("../", &message!("lessons"), &(languages(course, "", first) + &live)),
        );
        site.add("book/course.css", site.files[&style].clone());
        site.chapters = chapters;
    }
    Ok(())
}

/// The colours, and the fonts that the formulas ask for.
fn style(site: &mut Site, extra: &[Font]) -> String {
    let fonts = BASE.iter().chain(extra).filter(|font| font.is_for_maths());
    let face = |(role, font): (&str, &Font)| {
        let (family, look) = role.split_once('-').unwrap_or_default();
        let weight = if look.contains("Bold") { "bold" } else { "normal" };
        let slant = if look.contains("Italic") { "italic" } else { "normal" };
        let path = site.add_by_content(&format!("book/maths/{role}.ttf"), &*font.bytes);
        let path = path.trim_start_matches("book/");
        format!(
            "@font-face{{font-family:KaTeX_{family};font-weight:{weight};font-style:{slant};src:url({path})}}\n"
        )
    };
    let faces: String =
        BTreeMap::from_iter(fonts.map(|font| (&*font.role, font))).into_iter().map(face).collect();
    // A reader's machine may have no Chinese font. These are the app's own files.
    let han = |(n, font): (usize, &Font)| {
        let (path, weight) =
            (site.add_font(font), if font.role == "han" { "normal" } else { "bold" });
        (
            format!("Han{},", n / 2),
            format!(
                "@font-face{{font-family:Han{};font-weight:{weight};font-display:swap;src:url(../{path})}}\n",
                n / 2
            ),
        )
    };
    let (names, han): (String, String) =
        extra.iter().filter(|font| font.role.starts_with("han")).enumerate().map(han).unzip();
    faces
        + &han
        + &format!(":root{{--faces:system-ui,{names}sans-serif}}")
        + &html::book_theme()
        + include_str!("../../web/course.css")
}

/// `up` leads from the page to `book/`.
fn languages(course: &Course, up: &str, lesson: &str) -> String {
    let link = |locale: &Locale| {
        let (folder, tag, name) = (locale.folder(), locale.tag(), locale.name());
        format!(r#"<a href="{up}{folder}/{lesson}.html" lang="{tag}" hreflang="{tag}">{name}</a>"#)
    };
    let others = course.locales.iter().filter(|locale| **locale != course.locale);
    format!(r#"<p class="languages">{}</p>"#, Vec::from_iter(others.map(link)).join(" · "))
}

fn chapter(site: &mut Site, course: &Course, number: usize, figures: &Figures) -> Result<Chapter> {
    let lesson = &course.lessons()[number];
    let writer = |step| Writer {
        course,
        place: Place { lesson: number, step },
        size: figures[&Place { lesson: number, step }].scene_size,
        assumes: String::new(),
        app: "../../index.html",
        maths: maths::typeset,
    };
    let mut sections = Vec::new();
    for (position, step) in lesson.steps.iter().enumerate() {
        let writer = writer(position);
        let figure = &figures[&writer.place];
        let image = site
            .add_by_content(&format!("book/figures/{}-{}.png", lesson.id, step.id), &*figure.sharp);
        let mut html = format!(
            r#"<figure><img src="../{}" width="{}" height="{}" loading="lazy" alt="{}"><figcaption><a href="{}">{}</a></figcaption></figure><div>{}</div>"#,
            image.trim_start_matches("book/"),
            SIZE[0],
            SIZE[1],
            attribute(&figure.description),
            writer.live(""),
            message!("open-live"),
            writer.blocks(&step.text.blocks)?
        );
        let mut folded =
            Vec::from_iter(step.answer.iter().map(|answer| (answer.title.clone(), &answer.blocks)));
        if let Some(exercise) = &step.exercise {
            let choices = exercise.answers.iter().filter(|_| exercise.task == Task::Predict);
            folded.extend(choices.map(|choice| (choice.reply.title.clone(), &choice.reply.blocks)));
            folded.extend(exercise.hints.iter().map(|hint| (message!("hint"), hint)));
            folded.push((message!("solution"), &exercise.explanation));
        }
        for (title, blocks) in folded.into_iter().filter(|(_, blocks)| !blocks.is_empty()) {
            write!(
                html,
                "<details><summary>{}</summary>{}</details>",
                text(&title),
                writer.blocks(blocks)?
            )?;
        }
        sections.push((step.id.clone(), step.text.title.clone(), html));
    }
    if !lesson.derivation.is_empty() {
        // The step that has got furthest through it has the numbers that suit it best.
        let furthest =
            (0..lesson.steps.len()).rev().max_by_key(|n| lesson.steps[*n].line).unwrap_or(0);
        let writer = Writer { assumes: lesson.assumes.clone(), ..writer(furthest) };
        let note = message!(
            "derivation-numbers",
            step = lesson.steps[furthest].text.title,
            width = writer.size.x,
            height = writer.size.y
        );
        let html = format!("<p>{}</p>{}", text(&note), writer.derivation(&lesson.derivation)?);
        sections.push(("derivation".to_owned(), message!("panel-derivation"), html));
    }
    Ok(Chapter {
        lesson: lesson.clone(),
        languages: languages(course, "../", &lesson.id),
        sections,
    })
}
