//! One file of a lesson, and the faults that are found in it.

use std::cell::RefCell;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use sha2::{Digest, Sha256};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub file: Arc<Path>,
    /// Counting from 1. `None` for the file as a whole.
    pub line: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fault {
    pub position: Position,
    /// What is wrong, and what to do about it.
    pub cause: String,
}

/// Never empty.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", Vec::from_iter(.0.iter().map(Fault::to_string)).join("\n"))]
pub struct Faults(pub Vec<Fault>);

impl Position {
    pub fn whole(file: impl Into<PathBuf>) -> Position {
        Position { file: file.into().into(), line: None }
    }

    pub fn fault(&self, cause: impl ToString) -> Fault {
        Fault { position: self.clone(), cause: cause.to_string() }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = self.position.line.map(|line| format!(":{line}")).unwrap_or_default();
        // A stranger's file must not be able to send commands to a terminal.
        let whole = format!("{}{line}: {}", self.position.file.display(), self.cause);
        f.write_str(&whole.replace(char::is_control, " "))
    }
}

impl Faults {
    /// In the order of their files and lines, and each only once.
    pub fn unless_empty(mut faults: Vec<Fault>) -> Result<(), Faults> {
        faults.sort();
        faults.dedup();
        if faults.is_empty() { Ok(()) } else { Err(Faults(faults)) }
    }
}

pub(super) struct Source {
    pub file: Position,
    /// With no BOM, and `\n` for every line ending.
    pub text: String,
    line_starts: Vec<usize>,
    faults: RefCell<Vec<Fault>>,
}

impl Source {
    pub fn new(file: Position, text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let line_starts = text.match_indices('\n').map(|(byte, _)| byte + 1).collect();
        Source { file, text, line_starts, faults: RefCell::default() }
    }

    pub fn at(&self, byte: usize) -> Position {
        let line = 1 + self.line_starts.partition_point(|start| *start <= byte);
        Position { line: Some(line), ..self.file.clone() }
    }

    /// Notes a fault. Reading goes on, so that one run finds them all.
    pub fn fault(&self, byte: usize, cause: impl ToString) {
        self.faults.borrow_mut().push(self.at(byte).fault(cause));
    }

    pub fn ok<T>(&self, byte: usize, result: Result<T, impl ToString>) -> Option<T> {
        result.map_err(|cause| self.fault(byte, cause)).ok()
    }

    /// Notes a fault in a file that this one names.
    pub fn pass_on(&self, fault: Fault) {
        self.faults.borrow_mut().push(fault);
    }

    pub fn fault_count(&self) -> usize {
        self.faults.borrow().len()
    }

    pub fn into_faults(self) -> Vec<Fault> {
        self.faults.into_inner()
    }

    /// Of its words alone, so that no editor's way of saving changes it.
    pub fn hash(&self) -> String {
        let words = self.text.split_whitespace();
        let digest =
            words.fold(Sha256::new(), |hash, word| hash.chain_update(word).chain_update(" "));
        hex::encode(&digest.finalize()[..5])
    }
}
