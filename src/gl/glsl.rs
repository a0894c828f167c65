//! The little that has to be known about a shader's text without compiling it.

/// The text with each comment's characters turned into spaces. Every byte keeps its position.
pub fn without_comments(source: &str) -> String {
    let (mut code, mut rest) = (String::with_capacity(source.len()), source);
    while let Some(start) =
        rest.as_bytes().windows(2).position(|pair| matches!(pair, b"//" | b"/*"))
    {
        let (before, comment) = rest.split_at(start);
        let end = if comment.starts_with("//") {
            comment.find('\n')
        } else {
            comment[2..].find("*/").map(|n| n + 4)
        };
        let (comment, after) = comment.split_at(end.unwrap_or(comment.len()));
        code += before;
        code.extend(comment.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
        rest = after;
    }
    code + rest
}

/// The line of `#version`, from 1, and what follows it.
pub fn version(source: &str) -> Option<(usize, String)> {
    without_comments(source).lines().enumerate().find_map(|(n, line)| {
        let words = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("version")?;
        Some((n + 1, words.split_whitespace().collect::<Vec<_>>().join(" ")))
    })
}

pub fn is_version_300(source: &str) -> bool {
    version(source).is_some_and(|(_, version)| version == "300 es")
}

pub fn mentions(source: &str, words: &[&str]) -> bool {
    without_comments(source)
        .split(|c: char| !c.is_ascii_alphanumeric() && c != '_')
        .any(|word| words.contains(&word))
}
