//! Files for the command line: of a usual size, and ten times that.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use clipspace::gl::json;

use crate::large;

/// Gives the folder of each size. Each has `course`, `model`, `triangles.json` and `calls.json`.
pub fn write(scratch: &Path) -> [PathBuf; 2] {
    [1, 10].map(|times| {
        let folder = scratch.join(times.to_string());
        let put = |path: String, text: String| {
            let path = folder.join(path);
            fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, text)).unwrap();
        };
        for lesson in Path::new(env!("CARGO_MANIFEST_DIR")).join("lessons").read_dir().unwrap().flatten() {
            for (file, copy) in lesson.path().read_dir().unwrap().flatten().flat_map(|file| (0..times).map(move |n| (file.path(), n))) {
                let path = format!("course/{}-{copy}/{}", lesson.file_name().display(), file.file_name().unwrap().display());
                put(path, fs::read_to_string(file).unwrap());
            }
        }
        let toml = "format = 1\nobjects = 'm'\nset.translate = [0, 0, -300]\nobject.m.file = 'm.obj'\n[[step]]\nid = 's'";
        put("model/l/lesson.toml".into(), toml.into());
        put("model/l/en.md".into(), "## L\n### S {#s}".into());
        put("model/l/m.obj".into(), waves(100, 100 * times));
        put("triangles.json".into(), json::write(&large::grid(20_000 * times, 1)));
        put("calls.json".into(), json::write(&large::calls(2000 * times)));
        folder
    })
}

/// A rippled sheet of quads.
fn waves(across: usize, down: usize) -> String {
    let (mut obj, cells) = (String::new(), |rows: usize, columns: usize| {
        (0..rows).flat_map(move |j| (0..columns).map(move |i| (i, j)))
    });
    for (i, j) in cells(down + 1, across + 1) {
        let (x, y) = (i as f64 / across as f64, j as f64 / down as f64);
        writeln!(obj, "v {x:.6} {y:.6} {:.6}", (20.0 * x * y).sin() / 20.0).unwrap();
    }
    for corner in cells(down, across).map(|(i, j)| 1 + j * (across + 1) + i) {
        writeln!(obj, "f {corner} {} {} {}", corner + 1, corner + across + 2, corner + across + 1)
            .unwrap();
    }
    obj
}
