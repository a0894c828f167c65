//! A course as a static site: the app, and the same lessons as ordinary pages.

mod figures;
mod html;
mod kit;
mod maths;
mod page;
mod pages;

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::Result;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

pub use kit::{ARCHIVE, Kit};
pub use pages::Chapter;

use crate::lesson::Course;
use crate::lesson::read::Files;
use crate::text::fonts::{Face, Font};
use crate::text::packs;
use crate::words::{self, Locale};

#[derive(Default)]
pub struct Site {
    /// By their paths from the top.
    pub files: BTreeMap<String, Vec<u8>>,
    /// The lessons' pages in the first language, for a book that frames them itself.
    pub chapters: Vec<Chapter>,
}

impl Site {
    pub fn build(files: &Files, kit: &Kit, gl: &Arc<glow::Context>) -> Result<Site> {
        let (mut site, mut editions, mut first) = (Site::default(), serde_json::Map::new(), None);
        for locale in files.locales() {
            let reading = files.read(locale);
            let glyphs = crate::check::glyphs(&reading.notes)
                .flat_map(|(_, glyphs)| glyphs.unwrap_or_default());
            let fonts = packs::needed(
                locale,
                glyphs.chain(locale.messages().chars().map(|c| (Face::Text, c))).collect(),
            );
            let course = reading.into_course()?;
            editions.insert(locale.tag().to_owned(), site.add_edition(&course, &fonts, gl)?);
            first.get_or_insert(course);
        }
        let course = first.map_or_else(|| files.course(Locale::English), Ok)?;
        words::speak(course.locale.messages());
        let app = kit.add_to(&mut site);
        site.add("index.html", page::index(&course, app, editions.into()));
        site.add("recorder.js", include_str!("../../web/recorder.js"));
        site.add(".nojekyll", "");
        Ok(site)
    }

    /// Adds all that readers of one language need, and gives its entry in the page's manifest.
    fn add_edition(
        &mut self,
        course: &Course,
        fonts: &[Font],
        gl: &Arc<glow::Context>,
    ) -> Result<Value> {
        let (tag, messages) = (course.locale.tag(), course.locale.messages());
        words::speak(messages);
        let figures = figures::render(course, fonts, gl)?;
        pages::add(self, course, &figures, fonts)?;
        let font = |font: &Font| json!([font.role, self.add_font(font)]);
        Ok(json!({
            "fonts": fonts.iter().map(font).collect::<Value>(),
            "course": self.add_by_content(&format!("assets/course-{tag}.json"), serde_json::to_vec(course)?),
            "messages": (!messages.is_empty()).then(|| self.add_by_content(&format!("assets/messages-{tag}.txt"), messages)),
            "stills": page::add_stills(self, course, &figures)?,
            "pages": format!("book/{}", course.locale.folder()),
        }))
    }

    pub fn add(&mut self, path: &str, bytes: impl Into<Vec<u8>>) {
        self.files.insert(path.to_owned(), bytes.into());
    }

    fn add_font(&mut self, font: &Font) -> String {
        self.add_by_content(&format!("assets/{}.otf", font.role), &*font.bytes)
    }

    /// Adds `a/b.png` as `a/b-HASH.png`, and gives that path. No cache can then serve an old file
    /// to a new page.
    fn add_by_content(&mut self, path: &str, bytes: impl Into<Vec<u8>>) -> String {
        let (bytes, (stem, extension)) =
            (bytes.into(), path.rsplit_once('.').unwrap_or((path, "")));
        let path = format!("{stem}-{}.{extension}", hash([&bytes]));
        self.add(&path, bytes);
        path
    }
}

fn hash(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    hex::encode(&parts.into_iter().fold(Sha256::new(), Sha256::chain_update).finalize()[..5])
}
