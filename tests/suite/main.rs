//! All the tests but the monkey, in one program so that it is linked once. They need OpenGL, Xvfb and xdotool,
//! and fail without them; `./dev test` installs what is missing.
#![cfg(not(target_arch = "wasm32"))]

mod arithmetic;
mod attributes;
mod authoring;
mod command_line;
mod derivations;
mod exercises;
mod findings;
mod fuzz;
mod languages;
mod lesson_files;
mod limits;
mod links;
mod matrices;
mod model;
mod overwriting;
mod own_code;
mod panels;
#[path = "../portable/mod.rs"]
mod portable;
mod presenting;
mod progress;
mod promises;
mod released;
mod sharing;
mod sketches;
mod soak;
mod support;
mod typing;
mod ui;
mod window;
mod work;
