//! Sixteen numbers as people really have them, and what kind of matrix they make.

use crate::math::{Mat4, digits};
use crate::message;

/// Ten times the longest print-out that we know of.
const MOST_BYTES: usize = 10_000;
/// Print-outs are rounded, often to four decimals.
const ROUNDING: f64 = 2e-3;

/// What gives away the order of a print-out.
const BY_ROWS: [&str; 6] = ["│", "array([[", "tensor([[", "Matrix4::new", "bmatrix", "pmatrix"];
const BY_COLUMNS: [&str; 6] =
    ["Float32Array", "mat4(", "mat4x4(", "from_cols", "from_column", "olumn-major"];

pub struct Reading {
    pub by_rows: bool,
    pub matrix: Mat4,
}

/// One reading, or both where the text does not settle the order and the order matters.
pub fn read(text: &str) -> Result<Vec<Reading>, String> {
    if text.len() > MOST_BYTES {
        return Err(message!("pasted-too-long", most = MOST_BYTES));
    }
    // Cells copied from a spreadsheet are split by tabs, so a comma in one is a decimal comma.
    let is_table = text.lines().filter(|line| line.trim().matches('\t').count() == 3).count() == 4
        && !text.contains(['[', '('])
        && !text.contains(",\t");
    let numbers = numbers(&if is_table { text.replace(',', ".") } else { text.to_owned() });
    if numbers.len() != 16 {
        return Err(message!("pasted-count", count = numbers.len()));
    }
    if !numbers.iter().all(|x| x.is_finite()) {
        return Err(message!("pasted-not-finite"));
    }
    let columns = Mat4::from_column_slice(&numbers);
    let has = |signs: &[&str]| signs.iter().any(|sign| text.contains(sign));
    let orders: &[bool] = match (is_table || has(&BY_ROWS), has(&BY_COLUMNS)) {
        (true, false) => &[true],
        (false, true) => &[false],
        _ if columns == columns.transpose() => &[false],
        _ => &[false, true],
    };
    let reading = |by_rows: &bool| Reading {
        by_rows: *by_rows,
        matrix: if *by_rows { columns.transpose() } else { columns },
    };
    Ok(orders.iter().map(reading).collect())
}

fn numbers(text: &str) -> Vec<f64> {
    // A type's length is not one of the numbers.
    let text = text
        .replace("(16)", "")
        .replace("[16]", "")
        .replace("; 16]", "")
        .replace("[4][4]", "")
        .replace('−', "-");
    let code = text.lines().flat_map(|line| line.split("//").next());
    let words = code.flat_map(|line| {
        line.split(|c: char| c.is_whitespace() || ",;[](){}│|=&\\\"\u{feff}".contains(c))
    });
    let mut numbers = Vec::new();
    for word in words {
        match word.strip_suffix(':') {
            // After the elements, a console lists the array's properties.
            Some(key) if key.parse::<u32>().is_err() && !numbers.is_empty() => break,
            Some(_) => {}
            None => {
                let bare =
                    ["f32", "f64", "f", "F"].iter().find_map(|suffix| word.strip_suffix(suffix));
                numbers.extend(
                    word.parse().ok().or_else(|| bare?.trim_end_matches('_').parse::<f64>().ok()),
                );
            }
        }
    }
    numbers
}

/// What the matrix is, in a phrase.
pub fn describe(m: &Mat4) -> String {
    let shown = |x: f64| {
        digits::typographic(&format!("{x:.2e}").parse().map_or(x.to_string(), digits::exact))
    };
    let is_zero = |x: f64| x.abs() < 1e-9;
    let is_lens = |m: &Mat4| {
        m[(3, 2)] == -1.0
            && [(0, 1), (0, 3), (1, 0), (1, 3), (2, 0), (2, 1), (3, 0), (3, 1), (3, 3)]
                .iter()
                .all(|cell| is_zero(m[*cell]))
    };
    let is_affine = |m: &Mat4| m.row(3) == Mat4::identity().row(3);
    if is_lens(m) {
        let (a, b) = (m[(2, 2)], m[(2, 3)]);
        let (fov, aspect) = (2.0 * m[(1, 1)].recip().atan().to_degrees(), m[(1, 1)] / m[(0, 0)]);
        let far = if a == -1.0 { "∞".to_owned() } else { shown(b / (a + 1.0)) };
        return message!(
            "matrix-perspective",
            fov = shown(fov),
            aspect = shown(aspect),
            near = shown(b / (a - 1.0)),
            far
        );
    }
    if !is_affine(m) {
        let (depth, w) = (m.row(2).transpose().xyz(), m.row(3).transpose().xyz());
        return message!(match () {
            _ if is_affine(&m.transpose()) || is_lens(&m.transpose()) => "matrix-transposed",
            _ if depth.normalize().cross(&w.normalize()).norm() < ROUNDING =>
                "matrix-perspective-product",
            _ => "matrix-unknown",
        });
    }
    let (linear, offset) = (m.fixed_view::<3, 3>(0, 0).into_owned(), m.column(3).xyz());
    let lengths = crate::math::Vec3::from_fn(|n, _| linear.column(n).norm());
    let turn = linear * nalgebra::Matrix3::from_diagonal(&lengths.map(f64::recip));
    let triple = |v: crate::math::Vec3| {
        format!("({})", v.iter().map(|x| shown(*x)).collect::<Vec<_>>().join(", "))
    };
    let mut parts = Vec::new();
    parts.extend(
        (lengths.add_scalar(-1.0).amax() > ROUNDING)
            .then(|| message!("matrix-scales", by = triple(lengths))),
    );
    let angle = ((turn.trace() - 1.0) / 2.0).clamp(-1.0, 1.0).acos().to_degrees();
    parts.extend(match () {
        _ if linear.determinant() == 0.0 => Some(message!("matrix-flattens")),
        _ if !turn.is_orthogonal(ROUNDING) => Some(message!("matrix-shears")),
        _ if turn.determinant() < 0.0 => Some(message!("matrix-mirrors")),
        _ => (!turn.is_identity(ROUNDING)).then(|| message!("matrix-turns", angle = shown(angle))),
    });
    parts.extend((offset.amax() > 0.0).then(|| message!("matrix-moves", by = triple(offset))));
    if parts.is_empty() { message!("matrix-identity") } else { parts.join(&message!("comma")) }
}
