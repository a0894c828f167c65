//! Where one cell of a matrix comes from: its formula, in symbols and in numbers.

use crate::lesson::Tex;
use crate::math::transform::Axis;
use crate::math::{Mat4, Vec4, digits};
use crate::scene::{Factor, Hue, Recipe};

const DOT_PRODUCT: &str = r"#0 \cdot #1 + #2 \cdot #3 + #4 \cdot #5 + #6 \cdot #7";

/// A formula with `#0`, `#1` and so on standing for its terms.
pub struct Cell {
    pattern: String,
    terms: Vec<Term>,
    value: f64,
}

struct Term {
    symbol: String,
    value: f64,
    hue: Hue,
    degrees: bool,
}

fn term(symbol: impl ToString, value: f64, hue: Hue) -> Term {
    Term { symbol: symbol.to_string(), value, hue, degrees: false }
}

fn word(name: &str, value: f64, hue: Hue) -> Term {
    term(format!(r"\mathrm{{{name}}}"), value, hue)
}

impl Cell {
    /// `None` for a cell that is a plain 0, 1 or −1 whatever the settings, or that was given.
    pub fn of(factor: &Factor, row: usize, column: usize) -> Option<Cell> {
        let (pattern, terms) = match &factor.recipe {
            Recipe::Product(parts) if !parts.is_empty() => row_times_column(parts, row, column),
            _ if is_fixed(&factor.recipe, row, column) => return None,
            Recipe::Inverse(camera) => inverse(&camera.matrix, row, column),
            recipe => (pattern(recipe, row, column)?.to_owned(), terms(recipe, row, column)),
        };
        Some(Cell { pattern, terms, value: factor.matrix[(row, column)] })
    }

    /// One component of `matrix` times `vector`.
    pub fn of_product(matrix: &Factor, vector: &Vec4, row: usize) -> Cell {
        let pair = |n: usize| {
            let entry = term(
                format!("{}_{{{}{}}}", initial(&matrix.name), row + 1, n + 1),
                matrix.matrix[(row, n)],
                Hue::Ink,
            );
            [entry, term(["x", "y", "z", "w"][n], vector[n], Hue::Ink)]
        };
        Cell {
            pattern: DOT_PRODUCT.to_owned(),
            terms: (0..4).flat_map(pair).collect(),
            value: (matrix.matrix * vector)[row],
        }
    }

    pub fn symbols(&self) -> Tex {
        self.write(|tex, term| {
            tex.tint(term.hue);
            tex.push(&format!("{{{}}}", term.symbol));
        })
    }

    /// The formula with its numbers, and what they come to.
    pub fn numbers(&self) -> Tex {
        let mut tex = self.write(|tex, t| tex.number(&digits::precise(t.value), t.hue, t.degrees));
        if self.pattern != "#0" {
            tex.push("=");
            tex.number(&digits::precise(self.value), Hue::Ink, false);
        }
        tex
    }

    fn write(&self, term: impl Fn(&mut Tex, &Term)) -> Tex {
        let mut tex = Tex::default();
        let mut pieces = self.pattern.split('#');
        tex.push(pieces.next().unwrap_or_default());
        for piece in pieces {
            term(&mut tex, &self.terms[usize::from(piece.as_bytes()[0] - b'0')]);
            tex.push(&piece[1..]);
        }
        tex
    }
}

/// Whether a cell keeps its value whatever the settings.
pub fn is_fixed(recipe: &Recipe, row: usize, column: usize) -> bool {
    match recipe {
        Recipe::Product(_) | Recipe::Given(_) => false,
        Recipe::Inverse(_) => row == 3,
        recipe => pattern(recipe, row, column).is_none(),
    }
}

fn pattern(recipe: &Recipe, row: usize, column: usize) -> Option<&'static str> {
    Some(match (recipe, row, column) {
        (Recipe::Translation(..), 0..3, 3) | (Recipe::LookAt(_), 0..3, _) => "#0",
        (Recipe::Scaling(..), 0..3, _) if row == column => "#0",
        (Recipe::Rotation(axis, ..), 0..3, 0..3) => {
            // The turn carries the axis `from` toward the axis `to`.
            let (from, to) = ((*axis as usize + 1) % 3, (*axis as usize + 2) % 3);
            match (row, column) {
                cell if cell == (from, from) || cell == (to, to) => r"\cos #0",
                cell if cell == (to, from) => r"\sin #0",
                cell if cell == (from, to) => r"-\sin #0",
                _ => return None,
            }
        }
        (Recipe::Pixels { .. } | Recipe::Box { .. }, 0, 0) => r"\frac{2}{#0}",
        (Recipe::Pixels { .. }, 1, 1) => r"-\frac{2}{#1}",
        (Recipe::Pixels { .. }, 2, 2) => r"\frac{2}{#2}",
        (Recipe::Box { .. }, 1, 1) => r"\frac{2}{#1}",
        (Recipe::Box { .. }, 2, 2) => r"\frac{2}{#2 - #3}",
        (Recipe::Box { .. }, 2, 3) | (Recipe::Perspective { .. }, 2, 2) => {
            r"\frac{#2 + #3}{#2 - #3}"
        }
        (Recipe::Perspective { .. }, 0, 0) => r"\frac{1}{#1 \cdot \tan(#0 / 2)}",
        (Recipe::Perspective { .. }, 1, 1) => r"\frac{1}{\tan(#0 / 2)}",
        (Recipe::Perspective { .. }, 2, 3) => r"\frac{2 \cdot #2 \cdot #3}{#2 - #3}",
        _ => return None,
    })
}

fn terms(recipe: &Recipe, row: usize, column: usize) -> Vec<Term> {
    let axis = Axis::ALL[row.min(2)].name();
    let sides = |size: &crate::math::Vec2| {
        [word("width", size.x, Hue::SIZE), word("height", size.y, Hue::SIZE)]
    };
    let planes = |near, far| [word("near", near, Hue::Pink), word("far", far, Hue::Violet)];
    match recipe {
        Recipe::Translation(t, hue) => vec![term(format!("t_{axis}"), t[row], *hue)],
        Recipe::Scaling(s, hue) => vec![term(format!("s_{axis}"), s[row], *hue)],
        Recipe::Rotation(axis, angle, hue) => {
            vec![Term { degrees: true, ..term(format!(r"\theta_{}", axis.name()), *angle, *hue) }]
        }
        Recipe::Pixels { size, depth } => {
            sides(size).into_iter().chain([word("depth", *depth, Hue::Amber)]).collect()
        }
        Recipe::Box { size, near, far } => {
            sides(size).into_iter().chain(planes(*near, *far)).collect()
        }
        Recipe::Perspective { lens, aspect } => {
            let fov = Term { degrees: true, ..word("fov", lens.fov_y, Hue::Amber) };
            [fov, word("aspect", *aspect, Hue::SIZE)]
                .into_iter()
                .chain(planes(lens.near, lens.far))
                .collect()
        }
        Recipe::LookAt(axes) => vec![camera_term(&axes.world_from_camera(), column, row)],
        Recipe::Product(_) | Recipe::Inverse(_) | Recipe::Given(_) => Vec::new(),
    }
}

/// One component of the camera's axis i, j or k, or of its position p.
fn camera_term(camera: &Mat4, vector: usize, component: usize) -> Term {
    let symbol = format!("{}_{}", ["i", "j", "k", "p"][vector], Axis::ALL[component].name());
    term(symbol, camera[(component, vector)], if vector == 3 { Hue::Blue } else { Hue::Ink })
}

fn inverse(camera: &Mat4, row: usize, column: usize) -> (String, Vec<Term>) {
    if column < 3 {
        return ("#0".to_owned(), vec![camera_term(camera, row, column)]);
    }
    let terms = (0..3).flat_map(|n| [camera_term(camera, row, n), camera_term(camera, 3, n)]);
    (r"-(#0 \cdot #1 + #2 \cdot #3 + #4 \cdot #5)".to_owned(), terms.collect())
}

/// The P of `projection`, or of `u_projection`.
fn initial(name: &str) -> String {
    name.trim_start_matches('u')
        .chars()
        .find(char::is_ascii_alphabetic)
        .unwrap_or('M')
        .to_ascii_uppercase()
        .to_string()
}

/// A row of the first factor times a column of the product of the rest.
fn row_times_column(parts: &[Factor], row: usize, column: usize) -> (String, Vec<Term>) {
    let entry = |name: &str, m: &Mat4, r: usize, c: usize| {
        term(format!("{name}_{{{}{}}}", r + 1, c + 1), m[(r, c)], Hue::Ink)
    };
    let symbol = |factor: &Factor| match &*factor.name {
        name if name.len() > 2 => initial(name),
        name => name.replacen('R', "R_", 1),
    };
    let (first, rest) = (&parts[0], &parts[1..]);
    if rest.is_empty() {
        return ("#0".to_owned(), vec![entry(&symbol(first), &first.matrix, row, column)]);
    }
    let product: Mat4 = rest.iter().map(|factor| factor.matrix).product();
    let names: String = rest.iter().map(symbol).collect::<Vec<_>>().join(" ");
    let group = |names: String| if names.len() > 1 { format!("({names})") } else { names };
    let (left, right) = (group(symbol(first)), group(names));
    let terms = (0..4)
        .flat_map(|n| [entry(&left, &first.matrix, row, n), entry(&right, &product, n, column)]);
    (DOT_PRODUCT.to_owned(), terms.collect())
}
