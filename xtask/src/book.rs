//! The book: the manual in `book/`, with the course's pages and the reference tables added.

use std::fmt::Write;
use std::process::Command;

use anyhow::Result;
use clipspace::lesson::{Course, Place};
use clipspace::message;
use clipspace::text::Palette;
use html_escape::{encode_double_quoted_attribute as attribute, encode_text as text};

use crate::figures::{Figures, SIZE};
use crate::files::{self, Folder};
use crate::html::{self, Writer};
use crate::{maths, reference, root, target};

/// Each under the family, weight and style that the formulas ask for.
const FONTS: [(&str, &str, &str); 7] = [
    ("main", "Main", ""),
    ("bold", "Main", "font-weight:bold;"),
    ("italic", "Math", "font-style:italic;"),
    ("size1", "Size1", ""),
    ("size2", "Size2", ""),
    ("size3", "Size3", ""),
    ("size4", "Size4", ""),
];

pub fn write(site: &Folder, course: &Course, figures: &Figures) -> Result<()> {
    let book = Folder::emptied(target().join("book"))?;
    let source = Folder(book.0.join("src"));
    book.write("book.toml", files::read("book/book.toml")?)?;
    book.write("course.css", style(&source)?)?;
    for entry in root().join("book/src").read_dir()? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.ends_with(".md") {
            source.write(
                &name,
                reference::fill(&files::read_text(&path)?)
                    .replace("<!-- course -->", &contents(course)),
            )?;
        } else {
            source.write(&name, files::read(&path)?)?;
        }
    }
    for (number, lesson) in course.lessons().iter().enumerate() {
        source.write(
            &format!("course/{}.md", lesson.id),
            lesson_page(&source, course, number, figures)?,
        )?;
    }
    files::run(
        Command::new("mdbook")
            .arg("build")
            .arg(&book.0)
            .arg("--dest-dir")
            .arg(site.0.join("book"))
            .env("MDBOOK_LOG", "warn"),
    )
}

fn style(source: &Folder) -> Result<String> {
    let (light, dark) = (html::colors(&Palette::LIGHT), html::colors(&Palette::DARK));
    let mut css = format!(
        ":root{{{light}}}\n@media screen{{.navy,.coal,.ayu{{{dark}}}}}\n{}\n",
        html::hue_classes()
    );
    for (file, family, descriptors) in FONTS {
        let font = files::read(format!("assets/fonts/maths-{file}.ttf"))?;
        let name = source.write_by_content(&format!("maths/{file}.ttf"), font)?;
        writeln!(css, "@font-face{{font-family:KaTeX_{family};{descriptors}src:url({name})}}")?;
    }
    Ok(css + &files::read_text("book/course.css")?)
}

fn contents(course: &Course) -> String {
    let entry = |lesson: &clipspace::lesson::Lesson| {
        let part = lesson.part.as_ref().map(|part| format!("\n# {}\n\n", markdown_text(part)));
        format!(
            "{}- [{}](course/{}.md)\n",
            part.unwrap_or_default(),
            markdown_text(&lesson.title),
            lesson.id
        )
    };
    course.lessons().iter().map(entry).collect()
}

fn lesson_page(
    source: &Folder,
    course: &Course,
    number: usize,
    figures: &Figures,
) -> Result<String> {
    let lesson = &course.lessons()[number];
    let writer = |step| Writer {
        course,
        place: Place { lesson: number, step },
        app: "../../index.html",
        maths: maths::typeset,
    };
    let mut page = format!("# {}\n\n", markdown_text(&lesson.title));
    for (position, step) in lesson.steps.iter().enumerate() {
        let writer = writer(position);
        let figure = &figures[&writer.place];
        let image = source
            .write_by_content(&format!("course/{}-{}.png", lesson.id, step.id), &figure.sharp)?;
        writeln!(page, "## {} {{#{}}}\n", markdown_text(&step.text.title), step.id)?;
        writeln!(
            page,
            r#"<figure><img src="../{image}" width="{}" height="{}" alt="{}"><figcaption><a href="{}">{}</a></figcaption></figure>"#,
            SIZE[0],
            SIZE[1],
            attribute(&figure.description),
            writer.live(""),
            message!("open-live")
        )?;
        writeln!(page, "<div>{}</div>\n", writer.blocks(&step.text.blocks)?)?;
        let mut folded =
            Vec::from_iter(step.answer.iter().map(|answer| (answer.title.clone(), &answer.blocks)));
        if let Some(exercise) = &step.exercise {
            let choices = exercise
                .answers
                .iter()
                .filter(|_| exercise.task == clipspace::lesson::Task::Predict);
            folded.extend(choices.map(|choice| (choice.reply.title.clone(), &choice.reply.blocks)));
            folded.extend(exercise.hints.iter().map(|hint| (message!("hint"), hint)));
            folded.push((message!("solution"), &exercise.explanation));
        }
        for (title, blocks) in folded.into_iter().filter(|(_, blocks)| !blocks.is_empty()) {
            writeln!(
                page,
                "<details><summary>{}</summary>{}</details>\n",
                text(&title),
                writer.blocks(blocks)?
            )?;
        }
    }
    if !lesson.derivation.is_empty() {
        // The step that has got furthest through it has the numbers that suit it best.
        let furthest =
            (0..lesson.steps.len()).rev().max_by_key(|n| lesson.steps[*n].line).unwrap_or(0);
        let note = message!(
            "derivation-numbers",
            step = lesson.steps[furthest].text.title,
            width = SIZE[0],
            height = SIZE[1]
        );
        writeln!(
            page,
            "## {} {{#derivation}}\n\n{}\n",
            message!("panel-derivation"),
            markdown_text(&note)
        )?;
        writeln!(page, "{}", writer(furthest).derivation(&lesson.derivation)?)?;
    }
    Ok(page)
}

/// Every mark that Markdown or mdBook could act on becomes a character reference.
fn markdown_text(words: &str) -> String {
    let escape = |c: char| {
        if c.is_ascii_punctuation() { format!("&#{};", u32::from(c)) } else { c.to_string() }
    };
    words.chars().map(escape).collect()
}
