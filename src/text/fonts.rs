//! The bundled fonts. `assets/fonts/subset` says which characters each one has.

use std::sync::{Arc, LazyLock};

use egui::{FontData, FontDefinitions, FontFamily, FontId, FontTweak};

macro_rules! font {
    ($file:literal) => {
        include_bytes!(concat!("../../assets/fonts/", $file))
    };
}

/// Under the names that the maths layout gives them.
const MATHS: [(&str, &[u8]); 7] = [
    ("Main-Regular", font!("maths-main.ttf")),
    ("Main-Bold", font!("maths-bold.ttf")),
    ("Math-Italic", font!("maths-italic.ttf")),
    ("Size1-Regular", font!("maths-size1.ttf")),
    ("Size2-Regular", font!("maths-size2.ttf")),
    ("Size3-Regular", font!("maths-size3.ttf")),
    ("Size4-Regular", font!("maths-size4.ttf")),
];

/// The width of a character of the code face, in ems.
pub const CODE_ADVANCE: f32 = 0.6;

static BOLD: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("bold".into()));
static ITALIC: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("italic".into()));

pub fn text(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, BOLD.clone())
}

pub fn italic(size: f32) -> FontId {
    FontId::new(size, ITALIC.clone())
}

pub fn code(size: f32) -> FontId {
    FontId::monospace(size)
}

/// A font that single characters are placed from. Unlike a [`FontId`], it is cheap to hash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Text,
    Code,
    Maths(&'static str),
}

impl Face {
    /// The text face stands in for a maths font that is not bundled.
    pub(super) fn for_maths(name: &str) -> Face {
        MATHS.iter().find(|(known, _)| *known == name).map_or(Face::Text, |(n, _)| Face::Maths(n))
    }

    pub(super) fn family(self) -> FontFamily {
        match self {
            Face::Text => FontFamily::Proportional,
            Face::Code => FontFamily::Monospace,
            Face::Maths(name) => FontFamily::Name(name.into()),
        }
    }
}

pub fn definitions() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let mut add = |family: FontFamily, name: &str, data: FontData| {
        fonts.font_data.insert(name.to_owned(), Arc::new(data));
        let mut faces = vec![name.to_owned(), "text".to_owned()];
        faces.dedup();
        fonts.families.insert(family, faces);
    };
    add(FontFamily::Proportional, "text", FontData::from_static(font!("text.otf")));
    add(BOLD.clone(), "bold", FontData::from_static(font!("text-bold.otf")));
    add(ITALIC.clone(), "italic", FontData::from_static(font!("text-italic.otf")));
    add(FontFamily::Monospace, "code", FontData::from_static(font!("code.ttf")));
    for (name, bytes) in MATHS {
        let unhinted = FontTweak { hinting: Some(false), ..FontTweak::default() };
        add(Face::Maths(name).family(), name, FontData::from_static(bytes).tweak(unhinted));
    }
    fonts
}
