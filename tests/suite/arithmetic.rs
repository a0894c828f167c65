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

/// A number, or a vector or a matrix of them, by rows. A vector is one column.
#[derive(Clone, Debug)]
pub struct Value(Vec<Vec<Interval>>);

impl Value {
    fn of(number: Interval) -> Value {
        Value(vec![vec![number]])
    }

    pub fn number(&self) -> Option<Interval> {
        (self.0.len() == 1).then(|| self.0[0][0])
    }

    fn cells(&self) -> Vec<Interval> {
        self.0.concat()
    }

    fn each(&self, f: impl Fn(Interval) -> Interval) -> Value {
        Value(self.0.iter().map(|row| row.iter().copied().map(&f).collect()).collect())
    }

    fn add(&self, other: &Value, f: fn(f64, f64) -> f64) -> Option<Value> {
        let rows = self
            .0
            .iter()
            .zip(&other.0)
            .map(|(a, b)| a.iter().zip(b).map(|(a, b)| a.with(*b, f)).collect());
        (self.0.len() == other.0.len()).then(|| Value(rows.collect()))
    }

    fn times(&self, other: &Value) -> Option<Value> {
        if let Some(factor) = self.number() {
            return Some(other.each(|x| multiply(factor, x)));
        }
        let dot = |row: &Vec<Interval>| {
            row.iter()
                .zip(other.cells())
                .fold(Interval(0.0, 0.0), |sum, (a, b)| sum.with(multiply(*a, b), |a, b| a + b))
        };
        (self.0[0].len() == other.cells().len())
            .then(|| Value(self.0.iter().map(|row| vec![dot(row)]).collect()))
    }

    fn cross(&self, other: &Value) -> Value {
        let (a, b) = (self.cells(), other.cells());
        let part = |n: usize| {
            multiply(a[(n + 1) % 3], b[(n + 2) % 3])
                .with(multiply(a[(n + 2) % 3], b[(n + 1) % 3]), |a, b| a - b)
        };
        Value((0..3).map(|n| vec![part(n)]).collect())
    }
}

/// The value of each side of `a = b = c` that is a plain number.
pub fn sides(tex: &Tex) -> Vec<Interval> {
    simplified(tex).split('=').filter_map(|side| value(side, &[])?.number()).collect()
}

/// Checks each `=`, `≈` and `<` that has numbers on both sides, and says how many those were.
/// `letters` gives the values of any unknowns. A side that mixes live numbers with anything that
/// cannot be worked out is an error, so that no sum is passed over.
pub fn check_sums(tex: &Tex, letters: &[(char, f64)]) -> Result<usize, String> {
    let (latex, mut checked) = (simplified(tex), 0);
    for statement in latex.split(r",\quad") {
        let mut left: Option<(Value, bool)> = None;
        for piece in statement.split_inclusive(['=', '<']) {
            let side = piece.trim_end_matches(['=', '<']);
            let right = value(side, letters);
            let is_a_sum = statement.contains(['=', '<'])
                && statement.matches('~').count() > side.matches('~').count();
            match (&left, &right) {
                (Some((left, is_less)), Some(right)) => {
                    let holds = |(a, b): (&Interval, Interval)| {
                        if *is_less { a.0 < b.1 } else { a.meets(b) }
                    };
                    if left.cells().len() != right.cells().len()
                        || !left.cells().iter().zip(right.cells()).all(holds)
                    {
                        return Err(format!(
                            "{} is false: {left:?} against {right:?}",
                            tex.plain()
                        ));
                    }
                    checked += 1;
                }
                (_, None) if side.contains('~') && is_a_sum => {
                    return Err(format!("{side} cannot be worked out"));
                }
                _ => {}
            }
            left = right.map(|right| (right, piece.ends_with('<')));
        }
    }
    Ok(checked)
}

/// With `~` before each live number, and one spelling for each thing.
fn simplified(tex: &Tex) -> String {
    let mut latex = tex.latex(|_, live| if live.is_some() { "~" } else { "" }.to_owned());
    for (from, to) in [
        (r"\approx", "="),
        (r"\tfrac", r"\frac"),
        (r"{\times}", r"\cdot"),
        (r"\left[\begin{array}{rrrr}", "["),
        (r"\left[\begin{array}{r}", "["),
        (r"\end{array}\right]", "]"),
        (r"\text{ vertices.}", ""),
        (r"^\circ", ""),
        (r"\,", ""),
        (" ", ""),
    ] {
        latex = latex.replace(from, to);
    }
    latex
}

fn value(side: &str, letters: &[(char, f64)]) -> Option<Value> {
    let mut reader = Reader(side, letters);
    reader.sum().filter(|_| reader.0.is_empty())
}

struct Reader<'a>(&'a str, &'a [(char, f64)]);

impl Reader<'_> {
    fn eat(&mut self, token: &str) -> bool {
        self.0.strip_prefix(token).map(|rest| self.0 = rest).is_some()
    }

    fn sum(&mut self) -> Option<Value> {
        let mut sum =
            if self.0.starts_with('-') { Value::of(Interval(0.0, 0.0)) } else { self.product()? };
        loop {
            sum = match () {
                _ if self.eat("+") => sum.add(&self.product()?, |a, b| a + b)?,
                _ if self.eat("-") => sum.add(&self.product()?, |a, b| a - b)?,
                _ => return Some(sum),
            };
        }
    }

    fn product(&mut self) -> Option<Value> {
        let mut product = self.power()?;
        loop {
            product = match () {
                _ if self.eat(r"\cdot") || self.0.starts_with(['(', '[']) => {
                    product.times(&self.power()?)?
                }
                _ if self.eat(r"\times") => product.cross(&self.power()?),
                _ if self.eat("/") => divide(&product, self.power()?.number()?),
                _ => return Some(product),
            };
        }
    }

    fn power(&mut self) -> Option<Value> {
        let base = self.atom()?;
        if !self.eat("^") {
            return Some(base);
        }
        let (base, exponent) = (base.number()?, self.atom()?.number()?);
        let exponent = ((exponent.0 + exponent.1) / 2.0).round() as i32;
        let ends = [base.0, base.1].into_iter().chain(base.holds(0.0).then_some(0.0));
        Some(Value::of(Interval::around(ends.map(|x| x.powi(exponent)))))
    }

    fn atom(&mut self) -> Option<Value> {
        let functions =
            [(r"\sin", f64::sin as fn(_) -> _), (r"\cos", f64::cos), (r"\tan", f64::tan)];
        if let Some((_, f)) = functions.into_iter().find(|(name, _)| self.eat(name)) {
            Some(Value::of(self.atom()?.number()?.of_degrees(f)))
        } else if self.eat(r"\frac") {
            Some(divide(&self.atom()?, self.atom()?.number()?))
        } else if self.eat("~{") {
            let (text, rest) = self.0.split_once('}')?;
            let decimals = text.split_once('.').map_or(0, |(_, decimals)| decimals.len());
            let (x, half) = (text.parse::<f64>().ok()?, 0.5 * 10f64.powi(-(decimals as i32)));
            self.0 = rest;
            Some(Value::of(Interval(x - half, x + half)))
        } else if self.eat("(") || self.eat("{") || self.eat("[") {
            self.list().filter(|_| self.eat(")") || self.eat("}") || self.eat("]"))
        } else if let Some((_, x)) = self.1.iter().find(|(letter, _)| self.eat(&letter.to_string()))
        {
            Some(Value::of(Interval(*x, *x)))
        } else {
            let (digits, rest) =
                self.0.split_at(self.0.find(|c: char| !c.is_ascii_digit()).unwrap_or(self.0.len()));
            self.0 = rest;
            digits.parse().ok().map(|x| Value::of(Interval(x, x)))
        }
    }

    /// One value, or the cells of a vector or a matrix.
    fn list(&mut self) -> Option<Value> {
        let mut list = self.sum()?;
        loop {
            if self.eat(",") || self.eat(r"\\") {
                list.0.push(vec![self.sum()?.number()?]);
            } else if self.eat("&") {
                list.0.last_mut()?.push(self.sum()?.number()?);
            } else {
                return Some(list);
            }
        }
    }
}

fn multiply(a: Interval, b: Interval) -> Interval {
    a.with(b, |a, b| a * b)
}

fn divide(top: &Value, bottom: Interval) -> Value {
    top.each(|top| {
        if bottom.holds(0.0) { Interval(-1e150, 1e150) } else { top.with(bottom, |a, b| a / b) }
    })
}
