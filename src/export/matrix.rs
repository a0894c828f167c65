//! A matrix as text to paste into a program or a paper.

use crate::scene::Factor;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    JavaScript,
    Rust,
    Latex,
}

impl Notation {
    pub const ALL: [Notation; 3] = [Notation::JavaScript, Notation::Rust, Notation::Latex];

    pub fn name(self) -> &'static str {
        ["JavaScript", "Rust", "LaTeX"][self as usize]
    }

    /// Code lists the cells a column at a time, ready to upload. LaTeX lists them by rows.
    pub fn write(self, factor: &Factor) -> String {
        let cells = factor.as_uploaded();
        let lines = |cell: fn(usize, usize) -> usize, between: &str| {
            let line = |line| [0, 1, 2, 3].map(|n| self.number(cells[cell(line, n)])).join(between);
            [0, 1, 2, 3].map(line)
        };
        let columns = || lines(|column, row| 4 * column + row, ", ");
        let name = factor.name.to_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        match self {
            Notation::JavaScript => format!(
                "// Column-major: each line is one column.\nconst {name} = new Float32Array([\n  {},\n]);\n",
                columns().join(",\n  ")
            ),
            Notation::Rust => format!(
                "// Column-major: each line is one column.\nlet {name}: [f32; 16] = [\n    {},\n];\n",
                columns().join(",\n    ")
            ),
            Notation::Latex => format!(
                "\\begin{{bmatrix}}\n  {}\n\\end{{bmatrix}}\n",
                lines(|row, column| 4 * column + row, " & ").join(" \\\\\n  ")
            ),
        }
    }

    /// The shortest text that reads back as the same `f32`.
    pub fn number(self, x: f32) -> String {
        let (nan, infinity) = match self {
            Notation::JavaScript => ("NaN", "Infinity"),
            Notation::Rust => ("f32::NAN", "f32::INFINITY"),
            Notation::Latex => (r"\mathrm{NaN}", r"\infty"),
        };
        let text = format!("{x:?}");
        match (self, text.split_once('e')) {
            _ if x.is_nan() => nan.to_owned(),
            _ if x.is_infinite() => text.replace("inf", infinity),
            (Notation::Rust, _) => text,
            (Notation::Latex, Some((digits, power))) => format!(r"{digits} \times 10^{{{power}}}"),
            _ => text.trim_end_matches(".0").to_owned(),
        }
    }
}
