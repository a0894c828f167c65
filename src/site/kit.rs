//! Taking the compiled app out of a built site, and putting a site on disk.

use std::collections::HashSet;
use std::fs;
use std::io::Read;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use semver::Version;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Site;
use crate::session::{is_vacant, write_atomically};

/// The built site, as a release has it.
pub const ARCHIVE: &str = "clipspace-site.tar.gz";
/// In each site: what made it, and which files are its own.
const RECORD: &str = "clipspace.json";
const NOTICES: &str = "NOTICES.txt";
const FORMAT: u64 = 1;
/// The app is under 5 MB, and the whole built-in site under 50.
const MOST_BYTES: u64 = 512 << 20;

/// The parts of a site that only a Rust toolchain can make.
#[derive(Default)]
pub struct Kit {
    pub wasm: Vec<u8>,
    /// The JavaScript that joins it to the page.
    pub glue: Vec<u8>,
    /// The licences of what is in it.
    pub notices: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct Record {
    format: u64,
    version: String,
    files: Vec<String>,
}

impl Kit {
    /// From a site's archive, or from its folder.
    pub fn read(path: &Path) -> Result<Kit> {
        let (mut kit, mut record) = (Kit::default(), Vec::new());
        let mut take = |name: &Path, file: &mut dyn Read| {
            let name = name.file_name().unwrap_or_default().to_string_lossy();
            let part = match (
                name.strip_prefix("clipspace-").and_then(|rest| rest.split_once('.')),
                &*name,
            ) {
                (Some((_, "wasm")), _) => &mut kit.wasm,
                (Some((_, "js")), _) => &mut kit.glue,
                (_, NOTICES) => &mut kit.notices,
                (_, RECORD) => &mut record,
                _ => return Ok(0),
            };
            part.clear();
            file.take(MOST_BYTES).read_to_end(part)
        };
        if path.is_dir() {
            for entry in path.read_dir()?.chain(path.join("assets").read_dir()?) {
                let path = entry?.path();
                if path.is_file() {
                    take(&path, &mut fs::File::open(&path)?)?;
                }
            }
        } else {
            let unpacked = flate2::read::GzDecoder::new(fs::File::open(path)?).take(MOST_BYTES);
            for entry in tar::Archive::new(unpacked).entries()? {
                let mut entry = entry?;
                let name = entry.path()?.into_owned();
                take(&name, &mut entry)?;
            }
        }
        let Record { version, .. } =
            serde_json::from_slice(&record).context("it is not a clipspace site")?;
        let ours = env!("CARGO_PKG_VERSION");
        ensure!(
            version == ours,
            "it is from clipspace {version:?}, and this is {ours}. Use the same release for both"
        );
        ensure!(!kit.wasm.is_empty() && !kit.glue.is_empty(), "the app is missing from it");
        Ok(kit)
    }

    /// Gives its entry in the page's manifest.
    pub(super) fn add_to(&self, site: &mut Site) -> Value {
        site.add(NOTICES, &*self.notices);
        json!({
            "wasm": site.add_by_content("assets/clipspace.wasm", &*self.wasm),
            "wasmBytes": self.wasm.len(),
            "glue": site.add_by_content("assets/clipspace.js", super::page::without_comments(&String::from_utf8_lossy(&self.glue))),
        })
    }
}

impl Site {
    /// The folder must be new, empty, or a site from before. In that case, files that the earlier
    /// site did not write, such as `CNAME` or `.git`, are left alone.
    pub fn write(&self, folder: &Path) -> Result<()> {
        let is_ours = |name: &String| {
            Path::new(name).components().all(|part| matches!(part, Component::Normal(_)))
        };
        let earlier = earlier_files(folder)?;
        self.check_that_nothing_is_in_the_way(folder, &earlier)?;
        let outdated = Vec::from_iter(
            earlier.into_iter().filter(|name| is_ours(name) && !self.files.contains_key(name)),
        );

        let put = |name: &str, bytes: &[u8]| {
            let path = folder.join(name);
            let written = fs::create_dir_all(path.parent().unwrap_or(folder))
                .and_then(|()| fs::write(&path, bytes));
            written.with_context(|| format!("cannot write {}", path.display()))
        };
        let record = |outdated: &[String]| -> Result<()> {
            let (version, files) = (
                env!("CARGO_PKG_VERSION").to_owned(),
                self.files.keys().chain(outdated).cloned().collect(),
            );
            Ok(write_atomically(
                &folder.join(RECORD),
                &serde_json::to_vec(&Record { format: FORMAT, version, files })?,
            )?)
        };
        // The record comes first, so that a run that is cut short can be run again.
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        record(&outdated)?;
        // These go first, since a name that has changed only in case may be the same file.
        for path in outdated.iter().map(|name| folder.join(name)) {
            _ = fs::remove_file(&path); // it may be gone already
            path.ancestors().skip(1).take_while(|parent| fs::remove_dir(parent).is_ok()).count();
        }
        self.files.iter().try_for_each(|(name, bytes)| put(name, bytes))?;
        record(&[])
    }

    fn check_that_nothing_is_in_the_way(&self, folder: &Path, earlier: &[String]) -> Result<()> {
        // By their real paths, since on some disks two spellings are one file.
        let real = |name: &String| folder.join(name).canonicalize().ok();
        let ours: HashSet<PathBuf> = earlier.iter().filter_map(real).collect();
        for (name, bytes) in &self.files {
            let Some(there) = real(name).filter(|there| !ours.contains(there)) else { continue };
            ensure!(
                fs::read(there).is_ok_and(|there| there == *bytes),
                "{} is not a file that clipspace wrote, and the site now needs that name. \
                 Move it, and run this again. Nothing has been changed",
                folder.join(name).display()
            );
        }
        Ok(())
    }
}

/// The files that an earlier run wrote in this folder.
fn earlier_files(folder: &Path) -> Result<Vec<String>> {
    let name = folder.display();
    let record: Option<Value> =
        fs::read(folder.join(RECORD)).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
    let Some(record) = record else {
        ensure!(
            is_vacant(folder),
            "{name} holds other files, and a site needs a folder of its own"
        );
        return Ok(Vec::new());
    };
    let version = record["version"].as_str().and_then(|version| Version::parse(version).ok());
    let is_newer = record["format"].as_u64() > Some(FORMAT)
        || version > Version::parse(env!("CARGO_PKG_VERSION")).ok();
    ensure!(
        !is_newer,
        "the site in {name} was made by a newer clipspace. Use that one, or another folder"
    );
    let Record { files, .. } = serde_json::from_value(record)
        .with_context(|| format!("{name} holds a {RECORD} that is not a site's"))?;
    Ok(files)
}
