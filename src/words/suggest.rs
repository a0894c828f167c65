//! The nearest name to one that does not exist.

use std::fmt;

use crate::message;

/// Names are short, so a longer input is cut before it is compared or repeated back.
const LONGEST_NAME: usize = 60;

/// A name that matched nothing, and the nearest that would have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unknown {
    /// What was being named, as the end of a message id: `lesson`, `setting` and so on.
    pub kind: &'static str,
    pub name: String,
    pub nearest: Option<String>,
}

impl Unknown {
    /// The position of `name` in `known`. Letter case, outer spaces and `-` for `_` do not matter.
    pub fn find<'a>(
        kind: &'static str,
        name: &str,
        known: impl Iterator<Item = &'a str> + Clone,
    ) -> Result<usize, Unknown> {
        let plain = |name: &str| name.trim().to_lowercase().replace('-', "_");
        let exact = known.clone().position(|candidate| candidate == name);
        let found = exact.or_else(|| known.clone().position(|k| plain(k) == plain(name)));
        found.ok_or_else(|| Unknown::among(kind, name, known))
    }

    pub fn among<'a>(kind: &'static str, name: &str, known: impl Iterator<Item = &'a str>) -> Self {
        let name: String = name.trim().chars().take(LONGEST_NAME).collect();
        let lower = name.to_lowercase();
        // The first measure is good at abbreviations, and the second at slips of the finger.
        let likeness = |known: &str| {
            let known = known.to_lowercase();
            strsim::jaro_winkler(&lower, &known)
                + strsim::normalized_damerau_levenshtein(&lower, &known)
        };
        let nearest = known.min_by(|a, b| likeness(b).total_cmp(&likeness(a))).map(str::to_owned);
        Unknown { kind, name, nearest }
    }
}

impl fmt::Display for Unknown {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&message!(format!("unknown-{}", self.kind), name = self.name))?;
        match &self.nearest {
            Some(nearest) => write!(f, " {}", message!("unknown-nearest", nearest)),
            None => Ok(()),
        }
    }
}

impl std::error::Error for Unknown {}
