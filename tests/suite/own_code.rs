//! The learner's own shaders and matrices, and a scene as a Cargo project of their own.

use std::process::Command;

use clipspace::explain::pasted::{describe, read};
use clipspace::math::Mat4;
use clipspace::math::projection::{Lens, clip_from_view};
use egui::{Event, Key, Role};
use egui_kittest::kittest::Queryable;
use proptest::prelude::*;

use crate::support::*;
use crate::ui::*;

#[test]
fn a_matrix_is_read_as_people_have_it() {
    let wanted = Mat4::new_translation(&[5.0, -6.5, 0.001].into());
    let columns = "1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 5, -6.5, 1e-3, 1";
    let keyed = Vec::from_iter(columns.split(", ").enumerate().map(|(n, x)| format!("{n}: {x}")))
        .join(", ");
    for (text, readings) in [
        (format!("const m4 = [{columns}]; // 4 by 4"), 2),
        (format!("\u{feff}let m: [f32; 16] = [{columns}f32];\r\n"), 2),
        (format!("Float32Array(16) [{columns}, buffer: ArrayBuffer(64), byteLength: 64, length: 16]"), 1),
        (format!("Float32Array {{ {keyed} }}"), 1),
        (format!("glm::mat4({columns}.0f)"), 1),
        ("mat4x4((1.000000, 0, 0, 0), (0, 1, 0, 0), (0, 0, 1, 0), (5, -6.5, 0.001, 1))".to_owned(), 1),
        (wanted.to_string(), 1),
        ("array([[1., 0., 0., 5.],\n [0., 1., 0., -6.5],\n [0., 0., 1., 1.e-03],\n [0., 0., 0., 1.]], dtype=float32)".to_owned(), 1),
        ("1\t0\t0\t5\r\n0\t1\t0\t−6,5\r\n0\t0\t1\t0,001\r\n0\t0\t0\t1\r\n\r\n".to_owned(), 1),
    ] {
        let found = read(&text).unwrap_or_else(|cause| panic!("{text}: {cause}"));
        assert!(found.len() == readings && found[0].matrix == wanted, "{text}");
    }
    assert!(read("1 2 3").err().unwrap().contains("has 3"));
    assert!(read(&"NaN ".repeat(16)).err().unwrap().contains("NaN"));
    assert_eq!(describe(&wanted), "moves by (5, −6.5, 0.001)");
    assert!(describe(&wanted.transpose()).contains("transposed"));
    let lens = clip_from_view(Lens { fov_y: 60.0, near: 0.1, far: 100.0 }, 1.5);
    assert_eq!(
        describe(&lens.cast::<f32>().cast()),
        "perspective, 60°, aspect 1.5, near 0.1, far 100"
    );
    assert!(describe(&(lens * wanted)).contains("times a view"));
    assert_eq!(describe(&Mat4::from_euler_angles(0.0, 0.5f64.asin(), 0.0)), "turns by 30°");
}

#[test]
fn no_pasted_text_panics() {
    for_all(300, "([-+0-9.ef]{1,5}[ ,\t\n:;]){16}|\\PC{0,60}|(0 |1 |-1 |1e308 ){16}", |text| {
        prop_assert!(
            read(&text).iter().flatten().all(|reading| !describe(&reading.matrix).is_empty())
        );
        Ok(())
    });
}

fn replace_text(ui: &mut Ui, label: &str, text: &str) {
    ui.get_by_role_and_label(Role::MultilineTextInput, label).focus();
    ui.run();
    ui.key_press_modifiers(egui::Modifiers::COMMAND, Key::A);
    ui.event(Event::Paste(text.to_owned()));
    ui.run_steps(6);
}

#[test]
fn a_pasted_matrix_stands_in_for_a_factor_and_a_link_holds_it() {
    on_desktop("camera-inverse/two-motions", |ui| {
        click(ui, Role::Button, "Paste");
        replace_text(ui, "Sixteen numbers", "[1,0,0,0, 0,1,0,0, 0,0,1,0, 350,0,400,1]");
        ui.get_by_label_contains("probably transposed");
        click(ui, Role::Button, "Use as camera: Read a column at a time");
        let moved = scene("camera-inverse/two-motions?camera_position=350,0,400");
        assert_eq!(
            scene(&link(ui)).objects[0].u_matrix.as_uploaded(),
            moved.objects[0].u_matrix.as_uploaded()
        );
    });
}

#[test]
fn a_broken_shader_keeps_its_text_and_the_last_picture_and_a_good_one_is_followed() {
    on_desktop("perspective/divide", |ui| {
        let shader = |position: &str| {
            format!(
                "#version 300 es\nin vec4 a_position;\nout vec3 v_color;\nvoid main() {{\n  gl_Position = {position};\n  v_color = vec3(1);\n}}"
            )
        };
        click(ui, Role::Button, "Shaders");
        replace_text(ui, "Vertex shader", &shader("oops"));
        assert!(
            ui.query_all_by_label_contains("oops").count() > 0
                && ui.query_by_label("Nothing to see").is_none()
        );
        press(ui, Key::Escape);
        press(ui, Key::PageDown);
        press(ui, Key::PageUp);
        click(ui, Role::Button, "Shaders");
        assert_eq!(
            ui.get_by_role_and_label(Role::MultilineTextInput, "Vertex shader").value(),
            Some(shader("oops"))
        );

        replace_text(ui, "Vertex shader", &shader("vec4(a_position.xy / vec2(280, -400), 0, -1)"));
        ui.get_by_label_contains("behind the camera");
        assert!(ui.state_mut().session.sketch().calls.iter().all(|tagged| tagged.on));
    });
}

#[test]
fn an_exported_cargo_project_builds_and_draws_the_same_picture() {
    let (folder, root) =
        (tempfile::tempdir().unwrap(), std::path::Path::new(env!("CARGO_MANIFEST_DIR")));
    let sketch = fixture("sketches/random-1.json").display().to_string();
    for (n, target) in ["multiple-objects", &sketch].into_iter().enumerate() {
        let (project, built) = (folder.path().join(n.to_string()), root.join("target/exported"));
        let [expected, actual] = ["expected.png", "actual.png"].map(|name| project.join(name));
        stdout(
            clipspace()
                .args(["export", target, "--as", "glow", "-o"])
                .arg(&project)
                .output()
                .unwrap(),
        );
        assert!(
            !clipspace()
                .args(["export", target, "--as", "glow", "-o"])
                .arg(&project)
                .output()
                .unwrap()
                .status
                .success()
        );
        stdout(clipspace().args(["render", target, "-o"]).arg(&expected).output().unwrap());
        // Our own lock file keeps it to the versions that are here already.
        std::fs::copy(root.join("Cargo.lock"), project.join("Cargo.lock")).unwrap();
        stdout(
            Command::new(env!("CARGO"))
                .args(["build", "--target-dir"])
                .arg(&built)
                .current_dir(&project)
                .output()
                .unwrap(),
        );

        let script = r#"$0 & w=$(timeout 30 xdotool search --sync --onlyvisible --name scene)
            for _ in $(seq 100); do import -window "$w" PNG32:"$1"; [ "$(identify -format %k "$1")" -gt 1 ] && break; sleep 0.1; done
            sleep 0.3; import -window "$w" PNG32:"$1"; kill $!"#;
        let mut xvfb = Command::new("xvfb-run");
        xvfb.args(["-a", "-s", "-screen 0 1024x768x24", "sh", "-c", script])
            .env_remove("WAYLAND_DISPLAY");
        stdout(xvfb.arg(built.join("debug/scene")).arg(&actual).output().unwrap());
        let mut expected = read_png(&expected);
        expected.rgba.iter_mut().skip(3).step_by(4).for_each(|alpha| *alpha = 255); // a window is opaque
        assert!(is_same_picture(&read_png(&actual), &expected), "{target}");
    }
}

#[test]
fn a_shader_that_never_ends_is_kept_before_it_runs_and_does_not_run_after_a_restart() {
    use clipspace::gl::{Call, Edit};
    use clipspace::session::{Folder, Session};
    let forever = "#version 300 es\nprecision highp float; out vec4 c; void main() { c = vec4(1); \
                   while (c.x > 0.0) while (c.y > 0.0) while (c.z > 0.0) c.w = sin(c.w + gl_FragCoord.x); }";
    let home = tempfile::tempdir().unwrap();
    let resume =
        || Session::resume(course(), Some(std::rc::Rc::new(Folder(home.path().to_owned()))));
    let mut frozen = resume();
    frozen.apply(follow("perspective/scaling"));
    let position = frozen
        .sketch()
        .calls
        .iter()
        .rposition(|tagged| tagged.call.function() == "shaderSource")
        .unwrap();
    frozen.apply(Action::Edit(vec![Edit::Replace(
        position,
        Call::ShaderSource { shader: "fs".into(), source: forever.into() },
    )]));

    with_session(resume(), &[], [1280.0, 720.0], |ui| {
        ui.state_mut().session.apply(set("compare=switches"));
        for panel in ["Why?", "Pixel", "Vertex", "Shaders"] {
            click(ui, Role::Button, panel);
            ui.run_steps(4);
        }
        ui.get_by_label("Draw it");
        assert_eq!(
            ui.get_by_role_and_label(Role::MultilineTextInput, "Fragment shader").value().unwrap(),
            forever
        );
        let once = forever.replace(
            "while (c.x > 0.0) while (c.y > 0.0) while (c.z > 0.0)",
            "for (int n = 0; n < 1; n++)",
        );
        replace_text(ui, "Fragment shader", &once);
        click(ui, Role::Button, "Draw it");
        assert!(ui.query_by_label("Draw it").is_none());
    });
}
