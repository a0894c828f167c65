//! Refusing the LaTeX that could make the typesetter use any amount of memory or time.

const LONGEST: usize = 4096;
/// A macro can double in size each time that it is expanded.
const MACROS: &str =
    "def gdef edef xdef let futurelet global newcommand renewcommand providecommand";
/// Not `alignat`, which makes room for as many columns as it is told to.
const ENVIRONMENTS: &str = "aligned gathered cases rcases array matrix pmatrix bmatrix Bmatrix vmatrix Vmatrix smallmatrix";
const UNITS: &str = "em ex mu pt px pc bp dd cc nd nc sp in cm mm";

pub(super) fn vet(latex: &str) -> Result<(), String> {
    if latex.len() > LONGEST {
        return Err(format!("A formula may be at most {LONGEST} bytes long. Split it."));
    }
    // What is left once commands, comments and spaces, which may all come to nothing, are gone.
    let mut bare = String::new();
    for (n, piece) in latex.split('\\').enumerate() {
        let name_length = if n == 0 {
            0
        } else {
            piece.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(piece.len())
        };
        let (command, rest) = piece.split_at(name_length);
        if MACROS.split(' ').any(|known| known == command) {
            return Err(format!(
                "A formula cannot use `\\{command}`. Write out what the macro stands for."
            ));
        }
        let opens = |name| rest.trim_start().starts_with(&format!("{{{name}}}"));
        if command == "begin" && !ENVIRONMENTS.split(' ').any(opens) {
            return Err(format!(
                "After `\\begin` comes one of: {}.",
                ENVIRONMENTS.replace(' ', ", ")
            ));
        }
        if rest.chars().skip(usize::from(n > 0 && command.is_empty())).any(|c| c == '%') {
            return Err(
                "In LaTeX, `%` hides the rest of the line. For the sign, write `\\%`.".to_owned()
            );
        }
        bare.extend(rest.chars().filter(|c| c.is_ascii_alphanumeric() || *c == '.'));
    }
    // A dashed line or a slanted stroke takes memory for its length.
    let is_huge = |(at, _)| {
        let number =
            &bare[bare[..at].trim_end_matches(|c: char| c.is_ascii_digit() || c == '.').len()..at];
        number.split('.').next().is_some_and(|whole| whole.len() > 3)
    };
    match UNITS.split(' ').flat_map(|unit| bare.match_indices(unit)).any(is_huge) {
        true => {
            Err("A length in a formula must be under 1000 of its unit. Make it smaller.".to_owned())
        }
        false => Ok(()),
    }
}
