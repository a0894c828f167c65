//! Counting and comparing pixels.

use clipspace::gl::Picture;

/// Neighbours that differ by more than this in a channel are on two sides of an edge.
const STEEPEST_SHADING: u8 = 12;

pub fn drawn_pixels(picture: &Picture) -> usize {
    picture.pixels().iter().filter(|pixel| pixel[3] > 0).count()
}

pub fn count_of(picture: &Picture, color: [u8; 3]) -> usize {
    let is_near =
        |pixel: &&[u8; 4]| pixel[3] == 255 && (0..3).all(|n| pixel[n].abs_diff(color[n]) <= 1);
    picture.pixels().iter().filter(is_near).count()
}

/// By the rule in `tests/fixtures/README.md`.
pub fn is_same_picture(actual: &Picture, expected: &Picture) -> bool {
    assert_eq!((actual.width, actual.height), (expected.width, expected.height));
    let (width, height) = (expected.width as usize, expected.height as usize);
    let (ours, theirs) = (actual.pixels(), expected.pixels());
    let apart = |a: [u8; 4], b: [u8; 4]| (0..4).map(|c| a[c].abs_diff(b[c])).max().unwrap();
    let is_wrong = |n: &usize| {
        let around = [n - width, *n, n + width].into_iter().flat_map(|m| &theirs[m - 1..=m + 1]);
        let slope = around.map(|neighbour| apart(*neighbour, theirs[*n])).max().unwrap();
        slope <= STEEPEST_SHADING && apart(ours[*n], theirs[*n]) > 1 + slope / 2
    };
    let inner = (1..height - 1).flat_map(|y| (1..width - 1).map(move |x| y * width + x));
    let wrong = inner.filter(|n| ours[*n] != theirs[*n]).filter(is_wrong).count();
    wrong <= (drawn_pixels(expected) / 500).max(8)
}
