//! The fonts. `assets/fonts/subset` says which characters each one has.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use egui::{FontData, FontDefinitions, FontFamily, FontId, FontTweak};

#[derive(Clone)]
pub struct Font {
    /// A later font replaces an earlier one in the same role, except that `han` and `han-bold` add
    /// to every face. The maths fonts' roles are the names that the maths layout gives them.
    pub role: Cow<'static, str>,
    pub bytes: Cow<'static, [u8]>,
}

macro_rules! fonts {
    ($($role:literal: $file:expr),+ $(,)?) => {
        &[$(Font {
            role: std::borrow::Cow::Borrowed($role),
            bytes: std::borrow::Cow::Borrowed(include_bytes!(concat!("../../assets/fonts/", $file))),
        }),+]
    };
}
#[cfg(not(target_arch = "wasm32"))]
pub(super) use fonts;

/// All that the course needs in English.
pub static BASE: &[Font] = fonts![
    "text": "text.otf",
    "bold": "text-bold.otf",
    "italic": "text-italic.otf",
    "code": "code.ttf",
    "names": "language-names.otf",
    "Main-Regular": "maths-main.ttf",
    "Math-Italic": "maths-italic.ttf",
    "Size1-Regular": "maths-size1.ttf",
    "Size2-Regular": "maths-size2.ttf",
    "Size3-Regular": "maths-size3.ttf",
    "Size4-Regular": "maths-size4.ttf",
];

const MATHS: [&str; 12] = [
    "Main-Regular",
    "Main-Bold",
    "Main-Italic",
    "Math-Italic",
    "Math-BoldItalic",
    "AMS-Regular",
    "Caligraphic-Regular",
    "SansSerif-Regular",
    "Size1-Regular",
    "Size2-Regular",
    "Size3-Regular",
    "Size4-Regular",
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Face {
    Text,
    Code,
    Maths(&'static str),
}

impl Face {
    /// The text face stands in for a maths font that is not bundled.
    pub(super) fn for_maths(name: &str) -> Face {
        MATHS.into_iter().find(|known| *known == name).map_or(Face::Text, Face::Maths)
    }

    pub(super) fn family(self) -> FontFamily {
        match self {
            Face::Text => FontFamily::Proportional,
            Face::Code => FontFamily::Monospace,
            Face::Maths(name) => FontFamily::Name(name.into()),
        }
    }
}

impl Font {
    pub fn is_for_maths(&self) -> bool {
        MATHS.contains(&&*self.role)
    }
}

/// The base fonts, and then `extra`.
pub fn definitions(extra: &[Font]) -> FontDefinitions {
    let (mut fonts, mut han) = (FontDefinitions::empty(), [Vec::new(), Vec::new()]);
    for (position, font) in BASE.iter().chain(extra).enumerate() {
        let mut name = font.role.to_string();
        if name.starts_with("han") {
            let list = &mut han[usize::from(name == "han-bold")];
            name = format!("{name} {position}");
            list.push(name.clone());
        }
        let data = match &font.bytes {
            Cow::Borrowed(bytes) => FontData::from_static(bytes),
            Cow::Owned(bytes) => FontData::from_owned(bytes.clone()),
        };
        let tweak =
            FontTweak { hinting: font.is_for_maths().then_some(false), ..FontTweak::default() };
        fonts.font_data.insert(name, Arc::new(data.tweak(tweak)));
    }
    let words = [
        (FontFamily::Proportional, "text"),
        (BOLD.clone(), "bold"),
        (ITALIC.clone(), "italic"),
        (FontFamily::Monospace, "code"),
    ];
    for (family, role) in
        words.into_iter().chain(MATHS.map(|name| (Face::Maths(name).family(), name)))
    {
        let han = han[usize::from(role == "bold")].iter().map(String::as_str);
        let faces = [role, "text"].into_iter().chain(han).chain(["names"]);
        let mut faces = Vec::from_iter(
            faces.filter(|name| fonts.font_data.contains_key(*name)).map(str::to_owned),
        );
        faces.dedup();
        fonts.families.insert(family, faces);
    }
    fonts
}
