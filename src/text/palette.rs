//! The light and dark colours. Every text colour has a contrast of 4.5:1 on every background.

use egui::Color32;

use crate::scene::Hue;

pub struct Palette {
    pub page: Color32,
    /// Behind the picture.
    pub stage: Color32,
    /// Behind formulas, code and buttons.
    pub card: Color32,
    pub selected: Color32,
    pub rule: Color32,
    pub rail: Color32,
    pub strong: Color32,
    pub dim: Color32,
    pub faint: Color32,
    pub link: Color32,
    /// Behind white text.
    pub button: Color32,
    hues: [Color32; Hue::ALL.len()],
}

const fn rgb(hex: u32) -> Color32 {
    let [_, r, g, b] = hex.to_be_bytes();
    Color32::from_rgb(r, g, b)
}

impl Palette {
    pub const DARK: Palette = Palette {
        page: rgb(0x15181e),
        stage: rgb(0x0d0f13),
        card: rgb(0x1e222b),
        selected: rgb(0x222c45),
        rule: rgb(0x2a2f39),
        rail: rgb(0x363c49),
        strong: rgb(0xffffff),
        dim: rgb(0xa3abba),
        faint: rgb(0x8c95a5),
        link: rgb(0x8ab4ff),
        button: rgb(0x3b6fe0),
        hues: [
            rgb(0xe1e4ea), // ink
            rgb(0xffc247), // amber
            rgb(0x4cc9e6), // cyan
            rgb(0xf58ad0), // pink
            rgb(0xbb9cff), // violet
            rgb(0x6ce199), // green
            rgb(0xff9c5b), // orange
            rgb(0xc6dd5a), // lime
            rgb(0x7fb0ff), // blue
            rgb(0xff8585), // red
            rgb(0x4fd6c0), // teal
        ],
    };

    pub const LIGHT: Palette = Palette {
        page: rgb(0xfdfdfe),
        stage: rgb(0xedeff4),
        card: rgb(0xf0f2f6),
        selected: rgb(0xe2eafc),
        rule: rgb(0xdadee6),
        rail: rgb(0xc9ced8),
        strong: rgb(0x0b0d12),
        dim: rgb(0x525a69),
        faint: rgb(0x606877),
        link: rgb(0x2456c4),
        button: rgb(0x2f62d6),
        hues: [
            rgb(0x22262e), // ink
            rgb(0x8a5a00), // amber
            rgb(0x006c85), // cyan
            rgb(0xb0207c), // pink
            rgb(0x6f3fd0), // violet
            rgb(0x14733c), // green
            rgb(0xad4700), // orange
            rgb(0x5b6b00), // lime
            rgb(0x1f5bcc), // blue
            rgb(0xc02626), // red
            rgb(0x007063), // teal
        ],
    };

    pub fn of(ui: &egui::Ui) -> &'static Palette {
        if ui.visuals().dark_mode { &Palette::DARK } else { &Palette::LIGHT }
    }

    pub fn hue(&self, hue: Hue) -> Color32 {
        self.hues[hue as usize]
    }

    pub fn ink(&self) -> Color32 {
        self.hue(Hue::Ink)
    }

    /// A background that marks something as belonging to a quantity.
    pub fn wash(&self, hue: Hue) -> Color32 {
        self.page.lerp_to_gamma(self.hue(hue), 0.13)
    }
}
