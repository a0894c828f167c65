//! A run as a web page or a Cargo project that stands alone.

use super::code::Language;
use super::program::statements;
use crate::explain::run::Run;
use crate::scene::Scene;

pub fn page(run: &Run, scene: Option<&Scene>) -> String {
    let [width, height] = run.sketch.size;
    let math = scene.map_or("", |_| include_str!("../../assets/export/math.js"));
    let calls = statements(run, scene, Language::JavaScript);
    format!(
        r#"<!doctype html>
<meta charset="utf-8">
<title>A WebGL2 scene</title>
<body style="margin: 0">
<canvas width="{width}" height="{height}" style="display: block"></canvas>
<script type="module">
const gl = document.querySelector("canvas").getContext("webgl2", {{ antialias: false, preserveDrawingBuffer: true }});

{calls}

{math}</script>
"#
    )
}

/// Each file's path inside the project, and its text.
pub fn cargo(run: &Run, scene: Option<&Scene>) -> [(&'static str, String); 4] {
    let [width, height] = run.sketch.size;
    let calls = statements(run, scene, Language::Rust)
        .replace('\n', "\n        ")
        .replace("        \n", "\n");
    let math = scene.map_or("", |_| "\nuse crate::math::*;\n");
    let scene = format!(
        "//! The GL calls that draw the picture.

use glow::HasContext;
{math}
pub const WIDTH: u32 = {width};
pub const HEIGHT: u32 = {height};

/// # Safety
/// `gl` must be current on this thread.
pub unsafe fn draw(gl: &glow::Context) -> Result<(), String> {{
    unsafe {{
        {calls}
    }}
    Ok(())
}}
"
    );
    [
        ("Cargo.toml", include_str!("../../assets/export/manifest.toml").to_owned()),
        ("src/main.rs", include_str!("../../assets/export/main.rs").to_owned()),
        ("src/math.rs", include_str!("../../assets/export/math.rs").to_owned()),
        ("src/scene.rs", scene),
    ]
}

/// The project as one file, since a browser cannot save a folder.
pub fn cargo_as_tar(run: &Run, scene: Option<&Scene>) -> std::io::Result<Vec<u8>> {
    let mut archive = tar::Builder::new(Vec::new());
    for (path, text) in cargo(run, scene) {
        let mut header = tar::Header::new_gnu();
        header.set_size(text.len() as u64);
        header.set_mode(0o644);
        archive.append_data(&mut header, format!("scene/{path}"), text.as_bytes())?;
    }
    archive.into_inner()
}
