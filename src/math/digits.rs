//! Numbers as people read them. All of these write `-` and `e`; `typographic` dresses them up.

/// Every digit that the number has, as someone would have typed it.
pub fn exact(x: f64) -> String {
    match x.abs() {
        0.0 => "0".to_owned(),
        size if (1e-6..1e9).contains(&size) => x.to_string(),
        _ => format!("{x:e}"),
    }
}

/// Every digit of a short number, and the first few of a long one.
pub fn as_typed(x: f64) -> String {
    Some(exact(x)).filter(|text| text.len() <= 7).unwrap_or_else(|| rounded(x))
}

/// About three significant digits. The count of decimals depends on the size alone, so that
/// a number holds still while it changes.
pub fn rounded(x: f64) -> String {
    match x.abs() {
        size if is_whole(x) && size < 1e9 => with_decimals(x, 0),
        100.0..1e9 => with_decimals(x, 1),
        1.0..100.0 => with_decimals(x, 2),
        0.1..1.0 => with_decimals(x, 3),
        0.01..0.1 => with_decimals(x, 4),
        0.0001..0.01 => with_decimals(x, 5),
        _ => format!("{x:.2e}"),
    }
}

/// Five significant digits, less any zeros at the end.
pub fn precise(x: f64) -> String {
    exact(if is_whole(x) { x.round() } else { format!("{x:.4e}").parse().unwrap_or(x) })
}

pub fn with_decimals(x: f64, decimals: usize) -> String {
    if x.abs() >= 1e9 {
        return format!("{x:.2e}");
    }
    let text = format!("{x:.decimals$}");
    let is_zero = text.bytes().all(|byte| matches!(byte, b'-' | b'0' | b'.'));
    if is_zero { text.trim_start_matches('-').to_owned() } else { text }
}

/// At most `width` characters, one of which is kept for the sign. Only zero reads as 0.
pub fn fitted(x: f64, width: usize) -> String {
    let room = width - 1;
    let most_decimals = match x.abs() {
        _ if is_whole(x) => 0,
        0.1.. => 2,
        _ => 4,
    };
    let fits = |text: &String| text.trim_start_matches('-').len() <= room;
    let has_digits = |text: &String| is_whole(x) || text.bytes().any(|b| matches!(b, b'1'..=b'9'));
    let plain = (0..=most_decimals).rev().map(|decimals| with_decimals(x, decimals)).find(fits);
    plain.filter(has_digits).unwrap_or_else(|| format!("{x:.0e}"))
}

/// Whole but for the rounding error of `f64` arithmetic.
fn is_whole(x: f64) -> bool {
    (x - x.round()).abs() < 1e-12
}

/// With a true minus sign and ∞.
pub fn typographic(number: &str) -> String {
    number.replace('-', "−").replace("inf", "∞")
}

/// Reads a finite number, also with the minus sign and the degree sign that the app itself shows.
pub fn parse(text: &str) -> Option<f64> {
    let text = text.trim().trim_end_matches('°').replace('−', "-");
    text.trim().parse().ok().filter(|x: &f64| x.is_finite())
}
