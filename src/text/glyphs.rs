//! Single characters, placed by hand.
//!
//! Text that changes in every frame of a drag would be shaped again in every frame. Formulas and
//! matrices need no shaping, so they are put together from characters that are laid out once.

use std::sync::Arc;

use ahash::HashMap;
use egui::{Color32, FontId, Galley, Painter, Pos2, vec2};

use super::fonts::Face;

const MOST_KEPT: usize = 500;

#[derive(Default)]
pub struct Glyphs {
    /// By face, the bits of the size, and character.
    galleys: HashMap<(Face, u32, char), Arc<Galley>>,
    witness: Option<Arc<Galley>>,
}

impl Glyphs {
    /// egui may rebuild its font atlas between passes, which spoils what is kept. It then lays out
    /// everything afresh, and otherwise gives back the same galley.
    pub(super) fn begin_pass(&mut self, painter: &Painter) {
        let witness =
            painter.layout_no_wrap("0".to_owned(), FontId::default(), Color32::PLACEHOLDER);
        let is_same =
            self.witness.replace(witness.clone()).is_some_and(|last| Arc::ptr_eq(&last, &witness));
        if !is_same || self.galleys.len() > MOST_KEPT {
            self.galleys.clear();
        }
    }

    /// `origin` is the left end of the character's baseline.
    pub fn paint(
        &mut self,
        painter: &Painter,
        origin: Pos2,
        face: Face,
        size: f32,
        character: char,
        color: Color32,
    ) {
        let galley = self.galleys.entry((face, size.to_bits(), character)).or_insert_with(|| {
            let font = FontId::new(size, face.family());
            painter.layout_no_wrap(character.to_string(), font, Color32::PLACEHOLDER)
        });
        let baseline =
            galley.rows.first().and_then(|row| Some(row.pos.y + row.glyphs.first()?.pos.y));
        painter.galley(origin - vec2(0.0, baseline.unwrap_or(0.0)), Arc::clone(galley), color);
    }
}
