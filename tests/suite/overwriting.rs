//! No command writes over its own input, or over a file that it did not make.

use std::fs;
use std::path::Path;

use clipspace::site::Site;

use crate::support::*;

const WRITERS: [&[&str]; 3] =
    [&["render"], &["export", "--as", "webgl2"], &["export", "--as", "sketch"]];

fn run(folder: &Path, command: &[&str], more: &[&str]) -> Result<(), String> {
    let output = clipspace().current_dir(folder).args(command).args(more).output().unwrap();
    if output.status.success() { Ok(()) } else { Err(String::from_utf8(output.stderr).unwrap()) }
}

#[test]
fn a_command_never_replaces_its_input_even_by_force() {
    let sketch = fs::read(fixture("sketches/random-1.json")).unwrap();
    let folder = folder_of(&[("a.json", &sketch)]);
    std::os::unix::fs::symlink("a.json", folder.path().join("link.json")).unwrap();
    for command in WRITERS {
        for output in ["a.json", "./a.json", "link.json"] {
            let error = run(folder.path(), command, &["a.json", "--force", "-o", output]);
            assert!(error.unwrap_err().contains("is what this command reads"));
        }
    }
    assert_eq!(fs::read(folder.path().join("a.json")).unwrap(), sketch);

    run(folder.path(), &["new", "mine"], &[]).unwrap();
    let own_text = ["--course", "mine", "first-lesson", "--force", "-o", "mine/first-lesson/en.md"];
    assert!(run(folder.path(), WRITERS[0], &own_text).unwrap_err().contains("command reads"));
}

#[test]
fn a_command_replaces_only_its_own_unchanged_output_unless_forced() {
    for command in WRITERS {
        let folder = folder_of(&[("out", "")]);
        let (path, write) = (folder.path().join("out"), |more| run(folder.path(), command, more));
        write(&["culling", "-o", "out"]).unwrap();
        let first = fs::read(&path).unwrap();
        write(&["perspective", "-o", "out"]).unwrap();
        assert_ne!(fs::read(&path).unwrap(), first);

        let mut edited = first.clone();
        edited[first.len() / 2] ^= 1;
        for theirs in [&edited[..], b"a shopping list"] {
            fs::write(&path, theirs).unwrap();
            assert!(write(&["culling", "-o", "out"]).unwrap_err().contains("--force"));
            assert_eq!(fs::read(&path).unwrap(), theirs);
        }
        write(&["culling", "-o", "out", "--force"]).unwrap();
        assert_eq!(fs::read(&path).unwrap(), first);
    }
}

fn site_of(names: &[&str]) -> Site {
    let mut site = Site::default();
    names.iter().for_each(|name| site.add(name, "ours"));
    site
}

#[test]
fn a_site_update_stops_at_a_teachers_own_page() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("book/course/second.html");
    site_of(&["book/course/first.html"]).write(folder.path()).unwrap();
    fs::write(&page, "the teacher's").unwrap();
    let error = site_of(&["book/course/second.html"]).write(folder.path()).unwrap_err();
    assert!(error.to_string().contains("second.html is not a file that clipspace wrote"));
    assert_eq!(fs::read_to_string(page).unwrap(), "the teacher's");
    assert!(folder.path().join("book/course/first.html").exists());
}

#[test]
fn a_site_from_a_newer_release_is_left_alone_and_an_older_one_is_updated() {
    for (record, is_newer) in [
        (r#"{"format": 2, "pages": {}}"#, true),
        (r#"{"format": 1, "version": "10.0.0", "files": ["index.html"]}"#, true),
        (r#"{"format":1,"version":"0.1.0","files":["index.html"]}"#, false),
    ] {
        let folder = folder_of(&[("clipspace.json", record), ("index.html", "theirs")]);
        let written = site_of(&["index.html"]).write(folder.path());
        assert_eq!(written.is_err_and(|error| error.to_string().contains("newer")), is_newer);
        let index = fs::read_to_string(folder.path().join("index.html")).unwrap();
        assert_eq!(index, if is_newer { "theirs" } else { "ours" });
    }
}
