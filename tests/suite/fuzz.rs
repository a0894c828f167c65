//! Seeded mutations of real inputs, fed to everything that we parse ourselves.

use clipspace::explain::findings::Diagnosis;
use clipspace::explain::pasted;
use clipspace::explain::run::Run;
use clipspace::gl::json;
use clipspace::lesson::read::Files;
use clipspace::lesson::{Course, Formula, Link};
use clipspace::math::Vec2;
use clipspace::scene::live::Values;
use clipspace::scene::{SETTINGS, Scene, Settings, Shape};
use clipspace::words::Locale;
use fastrand::Rng;

use crate::support::*;

const PIECES: &[&str] = &[
    "0",
    "-1",
    "1e999",
    "-0",
    "1e-320",
    "NaN",
    "inf",
    "4294967296",
    "99999999999999999999",
    "0x1f",
    "1_0",
    ",",
    ".",
    "=",
    "&",
    "?",
    "#",
    "/",
    "%",
    "%ff",
    "\"",
    "'",
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    "$",
    "$$",
    "@",
    "@fov",
    ":9",
    "\\",
    "\\tint{",
    "\\live{1}{",
    "\\\\",
    "\n",
    "\n\n",
    "\r",
    " ",
    "\u{a0}",
    "\u{feff}",
    "\0",
    "é",
    "壺",
    "🙂",
    "−",
    "null",
    "true",
    "### ",
    "#### ",
    "{#",
    "> ",
    "- ",
    "**",
    "```",
    "<!--",
    "-->",
    "[[step]]",
    "[]",
    "..",
    "f ",
    "v ",
];

fn mutated(rng: &mut Rng, sample: &str) -> String {
    let mut text = sample.to_owned();
    for _ in 0..rng.usize(1..5) {
        let mut stretch = |text: &str| {
            let start = text.floor_char_boundary(rng.usize(..=text.len()));
            let length = if rng.u8(..8) == 0 { rng.usize(..80) } else { rng.usize(..4) };
            start..text.floor_char_boundary(start + length)
        };
        let (target, other) = (stretch(&text), text[stretch(&text)].to_owned());
        let piece = match rng.u8(..12) {
            0 => String::new(),
            1 | 2 => other,
            3 => other.repeat(rng.usize(..40)),
            4..8 => rng.u8(..10).to_string(),
            _ => rng.choice(PIECES).unwrap().to_string(),
        };
        text.replace_range(target, &piece);
    }
    text
}

/// `test` says whether the input was accepted. Some must be and some must not, or little was tried.
fn fuzz(usual: usize, samples: &[String], mut test: impl FnMut(&str) -> bool) {
    let (mut rng, cases, mut accepted) = (Rng::with_seed(1), soaked(usual), 0);
    for _ in 0..cases {
        let sample = rng.choice(samples).unwrap();
        let input = mutated(&mut rng, sample);
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| test(&input)));
        accepted += usize::from(outcome.unwrap_or_else(|_| panic!("on {input:?}")));
    }
    assert!((cases / 100..cases).contains(&accepted), "{accepted} of {cases}");
}

fn stored(path: &str) -> String {
    std::fs::read_to_string(fixture(path)).unwrap()
}

#[test]
fn links_and_settings() {
    let course = course();
    let link = |place| {
        format!(
            "https://example.org/#{}?{}&lang=vi",
            course.path(place),
            course.step(place).settings.query_from(&Settings::default())
        )
    };
    let assignments = SETTINGS
        .iter()
        .map(|row| format!("interleaving/integers?{}={}", row.key, row.text(&Settings::default())));
    fuzz(4000, &Vec::from_iter(course.places().map(link).chain(assignments)), |text| {
        _ = (Link::language(text), Settings::default().assign(text.rsplit('?').next().unwrap()));
        let (link, ignored) = Link::parse(&course, text);
        assert_eq!(Link::parse(&course, &link.text(&course)), (link.clone(), Vec::new()));
        course.step(link.place).setup.sketch(&link.settings, Vec2::new(80.0, 60.0));
        ignored.is_empty()
    });
}

#[test]
fn sketches() {
    let files = fixture("sketches").read_dir().unwrap().flatten().map(|entry| entry.path());
    let files = std::collections::BTreeSet::from_iter(
        files.filter(|path| path.extension().is_some_and(|kind| kind == "json")),
    );
    let samples = Vec::from_iter(
        files
            .iter()
            .map(|path| std::fs::read_to_string(path).unwrap())
            .filter(|text| text.len() < 8000),
    );
    with_gpu(|mut gpu| {
        fuzz(1500, &samples, |text| {
            let Ok(mut sketch) = json::read(text.as_bytes()) else { return false };
            let written = json::write(&sketch);
            assert_eq!(json::write(&json::read(written.as_bytes()).unwrap()), written);
            sketch.size = [32, 32];
            _ = Diagnosis::of(&Run::new(sketch.into(), &mut gpu), None, &mut gpu);
            true
        })
    });
}

#[test]
fn lesson_files() {
    let names =
        ["lesson.toml", "en.md", "vi.md", "house.obj", "lit.vert", "whole.json", "broken.json"];
    let files = names.map(|name| {
        (format!("first-lesson/{name}"), stored(&format!("stored/course-1/first-lesson/{name}")))
    });
    for (path, text) in [&files[0], &files[1], &files[3]] {
        let folder = folder_of(&files.each_ref().map(|(path, text)| (path.as_str(), text)));
        fuzz(500, std::slice::from_ref(text), |text| {
            std::fs::write(folder.path().join(path), text).unwrap();
            let reading = Files::Folder(folder.path().to_owned()).read(Locale::English);
            clipspace::check::proofread(&reading.notes);
            let Ok(course) = reading.into_course() else { return false };
            assert_eq!(
                Course::from_json(&serde_json::to_string(&course).unwrap())
                    .unwrap()
                    .places()
                    .count(),
                course.places().count()
            );
            for step in course.places().map(|place| course.step(place)) {
                step.setup.sketch(&step.settings, Vec2::new(80.0, 60.0));
            }
            true
        });
    }
}

#[test]
fn formulas_and_their_live_values() {
    let text = ["perspective", "look-at", "attribute-pointer"]
        .map(|lesson| stored(&format!("../../lessons/{lesson}/en.md")))
        .concat();
    let (samples, scene) =
        (Vec::from_iter(text.split("$$").skip(1).step_by(2).map(str::to_owned)), Scene::sample());
    fuzz(3000, &samples, |latex| {
        Formula::parse(latex).is_ok_and(|formula| {
            clipspace::text::glyphs_of(&formula.fill(&Values::new(&scene, Shape::P))).is_ok()
        })
    });
}

#[test]
fn pasted_matrices() {
    let samples = [
        "new Float32Array([1.8, 0, 0, 0, 0, 2.4, 0, 0, 0, 0, -1, -1, 0, 0, -0.2, 0])",
        "1\t0\t0\t5\n0\t1\t0\t6\n0\t0\t1\t7\n0\t0\t0\t1",
    ];
    fuzz(5000, &samples.map(str::to_owned), |text| {
        pasted::read(text)
            .inspect(|readings| {
                readings.iter().for_each(|reading| _ = pasted::describe(&reading.matrix))
            })
            .is_ok()
    });
}
