//! Input past each stated limit is refused by name, by a program that is capped in memory and time.

use std::process::Command;

use serde_json::json;

use crate::support::*;

/// With one thread for Mesa, whose stacks count, this leaves the program about 400 MB.
fn refusal(folder: &std::path::Path, arguments: &[&str]) -> String {
    let mut capped = Command::new("prlimit");
    capped.args(["--data=500000000", "--cpu=20", env!("CARGO_BIN_EXE_clipspace")]).args(arguments);
    let output = capped
        .current_dir(folder)
        .env("LANGUAGE", "en")
        .env("LP_NUM_THREADS", "1")
        .output()
        .unwrap();
    let error = String::from_utf8_lossy(&output.stderr).into_owned();
    assert_eq!(output.status.code(), Some(1), "{error:.300}");
    error
}

#[test]
fn a_sketch_or_a_link_past_any_limit_is_refused() {
    let sketch = |size: u32, calls: &[Vec<serde_json::Value>]| {
        json!({"format": 1, "size": [size, 1], "calls": calls.concat()}).to_string()
    };
    let linked = program("in vec4 a;", "a");
    let buffer = vec![json!(["createBuffer", "b"]), json!(["bindBuffer", "ARRAY_BUFFER", "b"])];
    for (text, words) in [
        (sketch(1, &[vec![json!(["clear", []]); 250_001]]), "250000 calls"),
        (sketch(8193, &[]), "8192 pixels"),
        (
            sketch(
                1,
                &[
                    buffer,
                    vec![json!(["bufferData", "ARRAY_BUFFER", 2_000_000_000, "STATIC_DRAW"])],
                ],
            ),
            "256 MiB",
        ),
        (
            sketch(1, &[linked.clone(), vec![json!(["drawArrays", "POINTS", 0, 2_000_000_000])]]),
            "10000000 vertices",
        ),
        (sketch(1, &[linked.clone(), vec![json!(["linkProgram", "p"]); 200]]), "200 times"),
        (
            sketch(1, &[linked, vec![json!(["shaderSource", "vs", " ".repeat(262_145)])]]),
            "262144 bytes",
        ),
        (
            format!(
                r#"{{"format": 1, "size": [1, 1], "calls": [{}{}]}}"#,
                "[".repeat(100_000),
                "]".repeat(100_000)
            ),
            "s.json",
        ),
    ] {
        let error = refusal(folder_of(&[("s.json", text)]).path(), &["inspect", "s.json"]);
        assert!(error.contains(words), "{words}: {error:.300}");
    }
    assert!(refusal("/".as_ref(), &["inspect", "/dev/zero"]).contains("64 MiB"));
    assert!(
        refusal("/".as_ref(), &["inspect", &format!("culling?{}", "fov=1&".repeat(2000))])
            .contains("8192 bytes")
    );
}

#[test]
fn a_course_past_any_limit_is_refused() {
    let (step, text) = ("[[step]]\nid = 's'\n", "## L\n### S {#s}\n");
    let many =
        |count: usize, line: &dyn Fn(usize) -> String| (0..count).map(line).collect::<String>();
    let exercise = format!("{step}[step.exercise]\ntask = 'match'\nsolution = ''\n");
    let same = |toml: String| (toml, text.to_owned());
    let said = |more: String| (step.to_owned(), format!("{text}{more}"));
    for ((toml, text), words) in [
        (same(step.repeat(501)), "500 steps"),
        (same(many(65, &|n| format!("object.o{n}.shape = 'p'\n")) + step), "64 objects"),
        (same(format!("object.o.file = 'huge'\n{step}")), "65536 KiB"),
        (same(format!("object.o.file = 'wide.obj'\n{step}")), "4096 corners"),
        (same(format!("{step}sketch = 'huge'")), "65536 KiB"),
        (same(format!("{step}vertex_shader = 'huge'")), "256 KiB"),
        (same(exercise.clone() + &many(13, &|n| format!("answers.a{n} = ''\n"))), "12 answers"),
        (same(format!("{exercise}views = [{}]", "'',".repeat(9))), "8 views"),
        (same(format!("x = {}", "[".repeat(100_000))), "lesson.toml:2"),
        (said(format!("${}$", "x".repeat(4097))), "4096 bytes"),
        (said(format!("${}x$", "\\sqrt".repeat(800))), "not valid LaTeX"),
        (said(r"$\begin{aligned\relax at}{999999999}x\end{alignedat}$".to_owned()), "bmatrix"),
        (said(r"$\phase{\rule{1em}{99\relax9999\relax999 em}}$".to_owned()), "under 1000"),
        (said(format!("{} <b>", "> ".repeat(100_000))), "HTML"),
    ] {
        let wide = format!("v 0 0 0\nf{}", " 1".repeat(4097));
        let folder = folder_of(&[
            ("l/lesson.toml", format!("format = 1\n{toml}")),
            ("l/en.md", text),
            ("l/wide.obj", wide),
        ]);
        std::fs::File::create(folder.path().join("l/huge")).unwrap().set_len(1 << 33).unwrap();
        let error = refusal(folder.path(), &["check", "."]);
        assert!(error.contains(words), "{words}: {error:.300}");
    }
    let names = Vec::from_iter((0..1001).map(|n| format!("l{n}/lesson.toml")));
    let crowded = folder_of(&Vec::from_iter(names.iter().map(|name| (name.as_str(), ""))));
    assert!(refusal(crowded.path(), &["check", "."]).contains("1000 lessons"));
}
