//! The licences of everything that is compiled into clipspace, checked and gathered into one text.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::{files, root};

/// Each asks for no more than that its notice, and for MPL a way to its source, go with the program.
const ALLOWED: &str = "MIT MIT-0 Apache-2.0 BSD-2-Clause BSD-3-Clause ISC Zlib BSL-1.0 Unicode-3.0 CC0-1.0 Unlicense MPL-2.0";

/// For the program as it is built for one target.
pub fn gather(target: &str) -> Result<String> {
    let cargo = |arguments: &[&str]| {
        files::run(Command::new("cargo").current_dir(root()).args(arguments).arg("--locked"))
    };
    let tree = cargo(&[
        "tree",
        "-p",
        "clipspace",
        "-e",
        "normal,no-proc-macro",
        "--prefix",
        "none",
        "--target",
        target,
    ])?;
    let tree = String::from_utf8(tree)?;
    let used = BTreeSet::from_iter(tree.lines().skip(1).map(|line| line.trim_end_matches(" (*)")));
    let metadata: Value = serde_json::from_slice(&cargo(&[
        "metadata",
        "--format-version",
        "1",
        "--filter-platform",
        target,
    ])?)?;

    let (mut list, mut texts) = (String::new(), BTreeMap::<String, Vec<String>>::new());
    for package in metadata["packages"].as_array().context("cargo listed no packages")? {
        let field = |key: &str| package[key].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if !used.contains(name.as_str()) {
            continue;
        }
        let licence = spdx::Expression::parse_mode(field("license"), spdx::ParseMode::LAX)
            .with_context(|| name.clone())?;
        let is_allowed = licence.evaluate(|needs| {
            needs
                .license
                .id()
                .is_some_and(|id| ALLOWED.split(' ').any(|allowed| allowed == id.name))
        });
        ensure!(is_allowed, "{name} is under {licence}, which is not among those allowed");
        let authors = package["authors"].as_array().into_iter().flatten().filter_map(Value::as_str);
        let authors =
            Vec::from_iter(authors.map(|author| author.split(" <").next().unwrap_or(author)))
                .join(", ");
        list += format!("{name}  ({licence})  {}  {authors}", field("repository")).trim_end();
        list.push('\n');
        for text in notices_in(Path::new(field("manifest_path")).parent().context("no folder")?)? {
            texts.entry(text).or_default().push(name.clone());
        }
    }
    let rule = "-".repeat(80);
    let mut notices = format!(
        "clipspace is under the MIT licence or the Apache licence, at your option.\n\n{}\n{}\n{rule}\n{}\n{rule}\nIt holds these crates, unchanged. The source of each is at the address given:\n\n{list}",
        files::read_text("LICENSE-MIT")?,
        files::read_text("LICENSE-APACHE")?,
        files::read_text("assets/fonts/LICENSE")?,
    );
    for (text, names) in texts {
        notices += &format!("\n{rule}\n{}:\n\n{text}\n", names.join(", "));
    }
    Ok(notices)
}

fn notices_in(folder: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        if path.is_file()
            && ["licen", "copying", "notice", "unlicense"]
                .iter()
                .any(|start| name.starts_with(start))
        {
            texts.push(String::from_utf8_lossy(&files::read(&path)?).trim().replace("\r\n", "\n"));
        }
    }
    Ok(texts)
}
