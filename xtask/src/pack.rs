//! Rearranging a wasm file's functions so that it compresses better. No instruction changes.
//!
//! Generic code leaves many functions that are alike. A compressor writes a repeat as the distance
//! back to it, so side by side they cost less, and an exact copy need not be there at all.

use std::collections::HashMap;
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Functions are alike by the runs of this many bytes that they share.
const RUN: usize = 8;
/// A run that more functions than this have says nothing of any two.
const COMMONEST: usize = 150;
/// How much of its pull a function keeps with each one that is placed after it.
const FADING: f32 = 0.93;

/// A function's type, and its code.
type Function<'a> = (u32, &'a [u8]);

pub fn pack(mut wasm: Vec<u8>) -> Result<Vec<u8>> {
    // Two functions may become copies only once those that they call have been made one.
    loop {
        let smaller = rearranged(&wasm, |functions| (0..functions.len()).collect())?;
        if smaller.len() >= wasm.len() {
            break;
        }
        wasm = smaller;
    }
    let packed = rearranged(&wasm, alike_side_by_side)?;
    wasmparser::validate(&packed)?;
    Ok(packed)
}

/// With its functions in the order that `arrange` gives, and each only once.
fn rearranged(wasm: &[u8], arrange: fn(&[Function]) -> Vec<usize>) -> Result<Vec<u8>> {
    let (imports, functions) = read(wasm)?;
    let (mut order, mut places) = (Vec::new(), HashMap::new());
    for old in arrange(&functions) {
        places.entry(functions[old]).or_insert_with(|| {
            order.push(old);
            imports + order.len() as u32 - 1
        });
    }
    let indices = (0..imports).chain(functions.iter().map(|function| places[function])).collect();
    let mut module = Module::new();
    Renumbering { order, indices }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// The number of imported functions, which come first, and the file's own.
fn read(wasm: &[u8]) -> Result<(u32, Vec<Function<'_>>)> {
    let (mut imports, mut types, mut bodies) = (0, Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imports += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::FunctionSection(section) => {
                types = section.into_iter().collect::<Result<_, _>>()?
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    Ok((imports, types.into_iter().zip(bodies).collect()))
}

/// Each function is followed by whichever is most like the last few.
fn alike_side_by_side(functions: &[Function]) -> Vec<usize> {
    let mut owners: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (number, (_, code)) in functions.iter().enumerate() {
        for run in code.windows(RUN) {
            let owners = owners.entry(run).or_default();
            if owners.last() != Some(&number) {
                owners.push(number);
            }
        }
    }
    let (mut order, mut pull) = (Vec::new(), vec![0.0f32; functions.len()]);
    let mut left: Vec<usize> = (0..functions.len()).rev().collect();
    while let Some(best) = (0..left.len()).max_by(|a, b| pull[left[*a]].total_cmp(&pull[left[*b]]))
    {
        let placed = left.remove(best);
        order.push(placed);
        pull.iter_mut().for_each(|pull| *pull *= FADING);
        let sharers = functions[placed].1.windows(RUN).map(|run| &owners[run]);
        for sharers in sharers.filter(|sharers| sharers.len() <= COMMONEST) {
            for other in sharers {
                // A rare run says more than a common one, and is more of a short function.
                let length = functions[*other].1.len() as f32;
                pull[*other] += 1.0 / ((sharers.len() as f32).sqrt() * length);
            }
        }
    }
    order
}

struct Renumbering {
    /// The file's own functions that stay, by their old positions.
    order: Vec<usize>,
    /// The new index for each old one.
    indices: Vec<u32>,
}

impl Reencode for Renumbering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.indices[old as usize])
    }

    fn parse_function_section(
        &mut self,
        out: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types: Vec<u32> = section.into_iter().collect::<Result<_, _>>()?;
        for old in &self.order {
            out.function(types[*old]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        out: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies: Vec<_> = section.into_iter().collect::<Result<_, _>>()?;
        for old in self.order.clone() {
            self.parse_function_body(out, bodies[old].clone())?;
        }
        Ok(())
    }
}
