//! Works out the sums in a formula, as a learner with a calculator would.
//!
//! A number on screen is rounded, so each stands for the interval that rounds to it.

use clipspace::lesson::Tex;

#[derive(Clone, Copy, Debug)]
pub struct Interval(f64, f64);

impl Interval {
    fn around(values: impl IntoIterator<Item = f64>) -> Self {
        values
            .into_iter()
            .fold(Interval(f64::MAX, f64::MIN), |all, x| Interval(all.0.min(x), all.1.max(x)))
    }

    fn with(self, other: Self, f: fn(f64, f64) -> f64) -> Self {
        Interval::around([
            f(self.0, other.0),
            f(self.0, other.1),
            f(self.1, other.0),
            f(self.1, other.1),
        ])
    }

    fn of_degrees(self, f: fn(f64) -> f64) -> Self {
        Interval::around([self.0, self.1].map(|degrees| f(degrees.to_radians())))
    }

    pub fn meets(self, other: Interval) -> bool {
        let slack = 1e-7 * (self.0.abs() + self.1.abs()) + 1e-9;
        self.0 <= other.1 + slack && other.0 <= self.1 + slack
    }

    pub fn holds(self, x: f64) -> bool {
        self.meets(Interval(x, x))
    }
}

/// The value of each side of `a = b = c` that is plain arithmetic.
pub fn sides(tex: &Tex) -> Vec<Interval> {
    let mut latex = tex.latex(|_, live| if live.is_some() { "~" } else { "" }.to_owned());
    for (from, to) in [
        (r"\approx", "="),
        (r"\tfrac", r"\frac"),
        (r"{\times}", r"\cdot"),
        (r"^\circ", ""),
        (r"\,", ""),
        (" ", ""),
    ] {
        latex = latex.replace(from, to);
    }
    let value = |side: &str| {
        let mut reader = Reader(side);
        reader.sum().filter(|_| reader.0.is_empty())
    };
    latex.split('=').filter_map(value).collect()
}

struct Reader<'a>(&'a str);

impl Reader<'_> {
    fn eat(&mut self, token: &str) -> bool {
        self.0.strip_prefix(token).map(|rest| self.0 = rest).is_some()
    }

    fn sum(&mut self) -> Option<Interval> {
        let mut sum = if self.0.starts_with('-') { Interval(0.0, 0.0) } else { self.product()? };
        loop {
            sum = match () {
                _ if self.eat("+") => sum.with(self.product()?, |a, b| a + b),
                _ if self.eat("-") => sum.with(self.product()?, |a, b| a - b),
                _ => return Some(sum),
            };
        }
    }

    fn product(&mut self) -> Option<Interval> {
        let mut product = self.power()?;
        loop {
            product = match () {
                _ if self.eat(r"\cdot") || self.0.starts_with('(') => {
                    product.with(self.power()?, |a, b| a * b)
                }
                _ if self.eat("/") => divide(product, self.power()?),
                _ => return Some(product),
            };
        }
    }

    fn power(&mut self) -> Option<Interval> {
        let base = self.atom()?;
        if !self.eat("^") {
            return Some(base);
        }
        let exponent = self.atom()?;
        let exponent = ((exponent.0 + exponent.1) / 2.0).round() as i32;
        Some(Interval::around([base.0, base.1].map(|x| x.powi(exponent))))
    }

    fn atom(&mut self) -> Option<Interval> {
        let functions =
            [(r"\sin", f64::sin as fn(_) -> _), (r"\cos", f64::cos), (r"\tan", f64::tan)];
        if let Some((_, f)) = functions.into_iter().find(|(name, _)| self.eat(name)) {
            Some(self.atom()?.of_degrees(f))
        } else if self.eat(r"\frac") {
            Some(divide(self.atom()?, self.atom()?))
        } else if self.eat("~{") {
            let (text, rest) = self.0.split_once('}')?;
            let decimals = text.split_once('.').map_or(0, |(_, decimals)| decimals.len());
            let (x, half) = (text.parse::<f64>().ok()?, 0.5 * 10f64.powi(-(decimals as i32)));
            self.0 = rest;
            Some(Interval(x - half, x + half))
        } else if self.eat("(") || self.eat("{") {
            self.sum().filter(|_| self.eat(")") || self.eat("}"))
        } else {
            let (digits, rest) =
                self.0.split_at(self.0.find(|c: char| !c.is_ascii_digit()).unwrap_or(self.0.len()));
            self.0 = rest;
            digits.parse().ok().map(|x| Interval(x, x))
        }
    }
}

fn divide(top: Interval, bottom: Interval) -> Interval {
    if bottom.holds(0.0) { Interval(-1e300, 1e300) } else { top.with(bottom, |a, b| a / b) }
}
