//! The book: the manual in `book/`, with the course's pages and the reference tables added.

use std::process::Command;

use anyhow::Result;
use clipspace::site::{Chapter, Site};

use crate::{files, reference, root, target};

/// Its pages take the place of the plainer ones that the site has for the first language.
pub fn add(site: &mut Site) -> Result<()> {
    let (folder, mut book) = (target().join("book"), Site::default());
    clipspace::words::speak(&files::read_text("book/settings.ftl")?);
    book.add("book.toml", files::read("book/book.toml")?);
    book.add("course.css", site.files["book/course.css"].clone());
    for (name, bytes) in files::all_in(&root().join("book/src"))? {
        let bytes = match name.ends_with(".md") {
            true => reference::fill(&String::from_utf8(bytes)?)
                .replace("<!-- course -->", &contents(&site.chapters))
                .into_bytes(),
            false => bytes,
        };
        book.add(&format!("src/{name}"), bytes);
    }
    for Chapter { lesson, languages, sections } in &site.chapters {
        let section = |(id, title, html): &(String, String, String)| {
            format!("## {} {{#{id}}}\n\n{html}\n\n", markdown_text(title))
        };
        let sections: String = sections.iter().map(section).collect();
        book.add(
            &format!("src/course/{}.md", lesson.id),
            format!("# {}\n\n{languages}\n\n{sections}", markdown_text(&lesson.title)),
        );
    }
    files::remove(&folder)?;
    book.write(&folder)?;
    files::run(Command::new("mdbook").arg("build").arg(&folder).env("MDBOOK_LOG", "warn"))?;
    for (name, bytes) in files::all_in(&folder.join("book"))? {
        site.add(&format!("book/{name}"), bytes);
    }
    Ok(())
}

fn contents(chapters: &[Chapter]) -> String {
    let entry = |Chapter { lesson, .. }: &Chapter| {
        let part = lesson.part.as_ref().map(|part| format!("\n# {}\n\n", markdown_text(part)));
        format!(
            "{}- [{}](course/{}.md)\n",
            part.unwrap_or_default(),
            markdown_text(&lesson.title),
            lesson.id
        )
    };
    chapters.iter().map(entry).collect()
}

/// Every mark that Markdown or mdBook could act on becomes a character reference.
fn markdown_text(words: &str) -> String {
    let escape = |c: char| {
        if c.is_ascii_punctuation() { format!("&#{};", u32::from(c)) } else { c.to_string() }
    };
    words.chars().map(escape).collect()
}
