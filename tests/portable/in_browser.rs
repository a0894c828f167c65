//! The portable checks as wasm, for `tests/browser/portable.test.js` to call.
#![cfg(target_arch = "wasm32")]

#[path = "mod.rs"]
mod portable;

use clipspace::gpu::Gpu;
use clipspace::lesson::Course;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// A panic only traps, so the page is told its message first.
    fn failed(message: &str);
}

#[wasm_bindgen]
pub fn names() -> Vec<String> {
    portable::CHECKS.iter().map(|(name, _)| (*name).to_owned()).collect()
}

/// `course` is the JSON that the site was built with.
#[wasm_bindgen]
pub fn check(name: &str, course: &str, gl: web_sys::WebGl2RenderingContext) {
    std::panic::set_hook(Box::new(|panic| failed(&panic.to_string())));
    let mut gpu = Gpu::new(glow::Context::from_webgl2_context(gl).into()).unwrap();
    let (_, check) = portable::CHECKS.iter().find(|(known, _)| *known == name).unwrap();
    check(&mut portable::Rig { course: Course::from_json(course).unwrap(), device: &mut gpu });
}
