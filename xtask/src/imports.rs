//! Short names for the JavaScript functions that the wasm calls.
//!
//! wasm-bindgen ends each of some hundreds of names with a hash, which does not compress, and which
//! is downloaded twice: in the wasm and in its JavaScript.

use std::convert::Infallible;

use anyhow::{Result, ensure};
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{ImportSection, Module};
use wasmparser::{ImportSectionReader, Parser};

/// Names each import by its position, in both files.
pub fn shorten(wasm: &[u8], mut glue: String) -> Result<(Vec<u8>, String)> {
    let (mut module, mut numbering) = (Module::new(), Numbering::default());
    numbering.parse_core_module(&mut module, Parser::new(0), wasm)?;
    for (position, name) in numbering.old_names.iter().enumerate() {
        let key = format!(" {name}: ");
        ensure!(glue.matches(&key).count() == 1, "the glue does not define {name} exactly once");
        glue = glue.replace(&key, &format!(" {position}: "));
    }
    Ok((module.finish(), glue))
}

#[derive(Default)]
struct Numbering {
    old_names: Vec<String>,
}

impl Reencode for Numbering {
    type Error = Infallible;

    fn parse_import_section(
        &mut self,
        out: &mut ImportSection,
        section: ImportSectionReader,
    ) -> Result<(), Error> {
        for (position, import) in section.into_imports().enumerate() {
            let import = import?;
            out.import(import.module, &position.to_string(), self.entity_type(import.ty)?);
            self.old_names.push(import.name.to_owned());
        }
        Ok(())
    }
}
