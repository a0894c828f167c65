//! The fonts beyond the base ones. The desktop has them all at hand; a site ships those that its text needs.

use std::borrow::Cow;
use std::collections::BTreeSet;

use egui::epaint::text::{FallbackRequest, FontData, FontInsert, FontPriority, InsertFontFamily};
use skrifa::{FontRef, MetadataProvider};

use super::fonts::{BASE, Face, Font, fonts};
use crate::words::Locale;

pub type Glyph = (Face, char);

static MATHS: &[Font] = fonts![
    "Main-Regular": "maths/Main-Regular.ttf",
    "Main-Bold": "maths/Main-Bold.ttf",
    "Main-Italic": "maths/Main-Italic.ttf",
    "Math-Italic": "maths/Math-Italic.ttf",
    "Math-BoldItalic": "maths/Math-BoldItalic.ttf",
    "AMS-Regular": "maths/AMS-Regular.ttf",
    "Caligraphic-Regular": "maths/Caligraphic-Regular.ttf",
    "SansSerif-Regular": "maths/SansSerif-Regular.ttf",
    "Size1-Regular": "maths/Size1-Regular.ttf",
    "Size2-Regular": "maths/Size2-Regular.ttf",
    "Size3-Regular": "maths/Size3-Regular.ttf",
    "Size4-Regular": "maths/Size4-Regular.ttf",
];

static ALPHABETS: &[Font] = fonts![
    "text": "alphabets/text.otf",
    "bold": "alphabets/text-bold.otf",
    "italic": "alphabets/text-italic.otf",
    "code": "alphabets/code.ttf",
];

/// For each script: the characters of the built-in course, and then the rest of the common ones.
static TRADITIONAL: [&[Font]; 2] = [
    fonts!["han": "zh-Hant/course.otf", "han-bold": "zh-Hant/course-bold.otf"],
    fonts!["han": "zh-Hant/common.otf", "han-bold": "zh-Hant/common-bold.otf"],
];
static SIMPLIFIED: [&[Font]; 2] = [
    fonts!["han": "zh-Hans/course.otf", "han-bold": "zh-Hans/course-bold.otf"],
    fonts!["han": "zh-Hans/common.otf", "han-bold": "zh-Hans/common-bold.otf"],
];

/// The two scripts draw some characters differently, so the reader's own comes first.
fn packs(locale: Locale) -> impl Iterator<Item = &'static [Font]> {
    let mut han = [TRADITIONAL, SIMPLIFIED];
    han.rotate_left(usize::from(locale == Locale::SimplifiedChinese));
    [MATHS, ALPHABETS].into_iter().chain(han.into_iter().flatten())
}

pub fn all(locale: Locale) -> Vec<Font> {
    packs(locale).flatten().cloned().collect()
}

/// For `egui::Context::add_font_provider`: a font for a stray character, as in a file's name.
pub fn fallback(request: &FallbackRequest) -> Option<FontInsert> {
    let glyph = (Face::Text, request.cluster.chars().next()?);
    let mut fonts = packs(Locale::English).flatten().enumerate();
    let (position, Font { bytes: Cow::Borrowed(bytes), .. }) =
        fonts.find(|(_, font)| has(std::slice::from_ref(font), glyph))?
    else {
        return None;
    };
    let family =
        InsertFontFamily { family: request.family.clone(), priority: FontPriority::Lowest };
    Some(FontInsert::new(
        &format!("fallback {position}"),
        FontData::from_static(bytes),
        vec![family],
    ))
}

/// Those packs that have a glyph which the ones before them lack.
pub fn needed(locale: Locale, mut glyphs: BTreeSet<Glyph>) -> Vec<Font> {
    // A few Chinese characters are among the base fonts, but only in one weight.
    let base = Vec::from_iter(BASE.iter().filter(|font| font.role != "names").cloned());
    glyphs.retain(|glyph| !has(&base, *glyph));
    let mut needed = Vec::new();
    for pack in packs(locale) {
        let before = glyphs.len();
        glyphs.retain(|glyph| !has(pack, *glyph));
        needed.extend_from_slice(if glyphs.len() < before { pack } else { &[] });
        // What no maths font has is taken from the text's.
        glyphs = glyphs
            .into_iter()
            .map(|(_, c)| (Face::Text, c))
            .filter(|glyph| !has(&base, *glyph))
            .collect();
    }
    needed
}

pub fn is_missing(glyph: Glyph) -> bool {
    !packs(Locale::English)
        .chain([BASE])
        .any(|pack| has(pack, glyph) || has(pack, (Face::Text, glyph.1)))
}

fn has(fonts: &[Font], (face, character): Glyph) -> bool {
    let serves = |font: &&Font| match face {
        Face::Maths(name) => font.role == name,
        Face::Text | Face::Code => ["text", "han"].contains(&&*font.role),
    };
    let maps = |font: &Font| {
        FontRef::new(&font.bytes).is_ok_and(|font| font.charmap().map(character).is_some())
    };
    // Spaces, and the marks that are never drawn, need no glyph.
    character.is_whitespace()
        || ('\u{200b}'..='\u{200f}').contains(&character)
        || fonts.iter().filter(serves).any(maps)
}
