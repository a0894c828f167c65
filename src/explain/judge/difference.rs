//! Where an attempt's picture is not the target's.

use std::ops::Range;

use crate::gl::Picture;

/// Two channels that differ by more than this are of different colours.
const VISIBLE_DIFFERENCE: u8 = 12;

/// How a pixel compares, where either picture has something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mismatch {
    Same,
    OnlyYours,
    OnlyTarget,
    OtherColor,
}

/// Neighbouring pixels in one row that compare alike. Rows count from the top.
pub struct Stretch {
    pub row: usize,
    pub columns: Range<usize>,
    pub kind: Mismatch,
}

pub struct Difference {
    pub stretches: Vec<Stretch>,
}

impl Difference {
    /// Both are of one size, since a lesson whose sketches are not is refused.
    pub fn between(yours: &Picture, target: &Picture) -> Difference {
        let (width, mut stretches) = (target.width as usize, Vec::<Stretch>::new());
        for (n, (a, b)) in yours.pixels().iter().zip(target.pixels()).enumerate() {
            let kind = match (a[3] > 0, b[3] > 0) {
                (false, false) => continue,
                (true, false) => Mismatch::OnlyYours,
                (false, true) => Mismatch::OnlyTarget,
                _ if (0..4).all(|n| a[n].abs_diff(b[n]) <= VISIBLE_DIFFERENCE) => Mismatch::Same,
                (true, true) => Mismatch::OtherColor,
            };
            let (row, column) = (n / width, n % width);
            match stretches.last_mut() {
                Some(last) if (last.row, last.columns.end, last.kind) == (row, column, kind) => {
                    last.columns.end += 1
                }
                _ => stretches.push(Stretch { row, columns: column..column + 1, kind }),
            }
        }
        Difference { stretches }
    }

    pub fn count(&self, kind: Mismatch) -> usize {
        self.stretches
            .iter()
            .filter(|stretch| stretch.kind == kind)
            .map(|stretch| stretch.columns.len())
            .sum()
    }

    /// Of the pixels drawn in either picture, the share that differ.
    pub fn share(&self) -> f64 {
        let drawn: usize = self.stretches.iter().map(|stretch| stretch.columns.len()).sum();
        (drawn - self.count(Mismatch::Same)) as f64 / drawn.max(1) as f64
    }
}
