//! A wrong picture comes with its cause, a right one with none, and the story of each pixel is true.

use std::cell::RefCell;

use clipspace::explain::findings::{Diagnosis, Fix};
use clipspace::explain::history::{self, Verdict};
use clipspace::explain::run::Run;
use clipspace::explain::triangle::Fate;
use clipspace::gl::{Edit, Sketch};
use clipspace::gpu::Gpu;
use clipspace::math::Vec2;
use clipspace::scene::{Control, SETTINGS, Scene};
use proptest::prelude::*;
use serde_json::json;

use crate::support::*;

fn diagnose_scene(gpu: &mut Gpu, scene: &Scene) -> (Run, Diagnosis) {
    let run = Run::new(scene.sketch().into(), gpu);
    let diagnosis = Diagnosis::of(&run, Some(&scene.settings), gpu).unwrap();
    (run, diagnosis)
}

fn check_scene(gpu: &mut Gpu, scene: &Scene) {
    let drawn = drawn_pixels(&draw(gpu, scene).0);
    let diagnosis = diagnose_scene(gpu, scene).1;
    let settings = scene.settings.query_from(&Default::default());
    assert!(drawn > 0 || !diagnosis.findings.is_empty(), "blank with no reason: {settings}");
    assert!(drawn < 100 || !diagnosis.survey.is_blank(), "{drawn} pixels, but blank: {settings}");
}

/// Whether a fix was offered. One that is offered must remove the finding.
fn is_fixed(gpu: &mut Gpu, sketch: Sketch) -> bool {
    let (run, before) = diagnose(gpu, sketch);
    let Some(Fix::Edits(edits)) = before.fix(&before.findings[0], &run, None, gpu) else {
        return false;
    };
    let fixed = run.sketch.edited(&edits);
    assert!(drawn_pixels(&draw_sketch(gpu, &fixed).0) > 0);
    assert!(!causes(&diagnose(gpu, fixed).1).contains(&causes(&before)[0]));
    true
}

#[test]
fn each_recorded_mistake_is_named_first_and_no_repaired_twin_has_one() {
    with_gpu(|mut gpu| {
        let mut fixed = 0;
        for case in json_lines("sketches/cases.jsonl") {
            let Some(wanted) = case["causes"].as_array() else { continue };
            let sketch = recorded_sketch(case["name"].as_str().unwrap());
            let found = causes(&diagnose(&mut gpu, sketch.clone()).1);
            assert!(
                found.first().map_or(wanted.is_empty(), |cause| wanted.contains(&json!(cause))),
                "{case}: {found:?}"
            );
            fixed += usize::from(!found.is_empty() && is_fixed(&mut gpu, sketch));
        }
        assert_eq!(fixed, 8);
    });
}

#[test]
fn the_other_causes_are_found_from_the_calls_alone() {
    with_gpu(|mut gpu| {
        for (link, cause) in [
            ("perspective?translate=0,0,300", "behind-camera"),
            ("perspective?far=50", "outside-frustum"),
            ("orthographic?scale=0,0,0", "degenerate"),
            ("orthographic?quads=0", "nothing-drawn"),
            ("perspective/precision?near=0.0001", "z-fighting"),
            ("depth-test?cull_mode=front", "inside-out"),
            ("depth-test?depth_func=greater", "depth-rejected"),
            ("multiple-objects/vanishing-p", "stale-pointer"),
            ("attribute-arrays/next-link", "attribute-disabled"),
            ("attribute-pointer/stride?position_stride=4", "attribute-layout"),
            ("interleaving/integers?integer_input=false", "gl-error"),
        ] {
            let found = causes(&diagnose(&mut gpu, scene(link).sketch()).1);
            assert_eq!(found.first(), Some(&cause), "{link}");
        }
        let mut never_drawn = recorded_sketch("clockwise-winding-repaired");
        never_drawn.apply(&Edit::Remove(never_drawn.calls.len() - 1));
        assert_eq!(causes(&diagnose(&mut gpu, never_drawn).1), ["nothing-drawn"]);
    });
}

#[test]
fn a_step_has_a_finding_only_if_it_is_wrong_on_purpose_and_then_a_setting_cures_it() {
    const WRONG_ON_PURPOSE: [&str; 9] = [
        "depth-test/sorting",
        "depth-test/no-right-order",
        "perspective/where-did-it-go",
        "look-at/which-matrix",
        "multiple-objects/vanishing-p",
        "multiple-objects/second-pointer",
        "multiple-objects/leftover-array",
        "multiple-objects/point-again",
        "attribute-arrays/next-link",
    ];
    let course = course();
    with_gpu(|mut gpu| {
        for place in course.places().filter(|place| course.step(*place).exercise.is_none()) {
            let (path, step) = (course.path(place), course.step(place));
            let scene = scene(&path);
            let (run, diagnosis) = diagnose_scene(&mut gpu, &scene);
            // The first two lessons come before the depth test, and show what its absence does.
            let has_no_depth_test_yet = place.lesson < 2 && causes(&diagnosis) == ["draw-order"];
            let is_wrong = has_no_depth_test_yet || WRONG_ON_PURPOSE.contains(&path.as_str());
            assert_eq!(!diagnosis.findings.is_empty(), is_wrong, "{path}");
            let Some(finding) = diagnosis.findings.first() else { continue };
            let fix = diagnosis.fix(finding, &run, Some((step, &scene.settings)), &mut gpu);
            let Some(Fix::Settings(cured)) = fix else { panic!("{path}: {fix:?}") };
            let after = diagnose_scene(&mut gpu, &Scene::new(&step.setup, &cured, scene.size)).1;
            assert_eq!(causes(&after), [""; 0], "{path}");
        }
    });
}

#[test]
fn a_sound_scene_with_both_switches_on_raises_no_alarm() {
    with_gpu(|gpu| {
        let gpu = RefCell::new(gpu);
        for_all(40, (vectors(0.0..360.0), vectors(0.5..1.5), 1.0..50.0), |(r, s, near)| {
            let link = format!(
                "perspective?rotate={},{},{}&scale={},{},{}&near={near}&translate=0,0,-700",
                r.x, r.y, r.z, s.x, s.y, s.z
            );
            prop_assert_eq!(
                causes(&diagnose(&mut gpu.borrow_mut(), scene(&link).sketch()).1),
                [""; 0]
            );
            Ok(())
        });
    });
}

/// Random triangles, each with its number as its colour. Some have w ≤ 0 or cross the near plane.
fn numbered_triangles(corners: &[[f64; 4]], switches: [bool; 3]) -> Sketch {
    let mut calls = program("in vec4 a; flat out int n;", "a; n = gl_VertexID / 3");
    calls[6][2] = json!(
        "#version 300 es\nprecision highp float; flat in highp int n; out lowp vec4 color;\nvoid main() { color = vec4(float(n) / 255.0, 0, 0, 1); }"
    );
    calls.extend([
        json!(["createBuffer", "b"]),
        json!(["bindBuffer", "ARRAY_BUFFER", "b"]),
        json!(["bufferData", "ARRAY_BUFFER", {"f32": corners.as_flattened()}, "STATIC_DRAW"]),
        json!(["vertexAttribPointer", 0, 4, "FLOAT", false, 0, 0]),
        json!(["enableVertexAttribArray", 0]),
        json!([if switches[0] { "enable" } else { "disable" }, "CULL_FACE"]),
        json!([if switches[1] { "enable" } else { "disable" }, "DEPTH_TEST"]),
        json!(["frontFace", if switches[2] { "CW" } else { "CCW" }]),
        json!(["drawArrays", "TRIANGLES", 0, corners.len()]),
    ]);
    sketch_of(&calls)
}

#[test]
fn the_visible_fragment_is_the_one_the_gpu_drew_and_the_funnel_adds_up() {
    let corner = [-2.0..2.0, -2.0..2.0, -1.6..1.6, -0.3..2.0];
    with_gpu(|gpu| {
        let gpu = RefCell::new(gpu);
        for_all(
            30,
            (prop::collection::vec(corner, 36), any::<[bool; 3]>()),
            |(corners, switches)| {
                let (gpu, sketch) =
                    (&mut *gpu.borrow_mut(), numbered_triangles(&corners, switches));
                let (picture, trace) = draw_sketch(gpu, &sketch);
                prop_assert_eq!(trace.rejections, []);
                let survey = diagnose(gpu, sketch).1.survey;
                let funnel = &survey.draws[0];
                prop_assert_eq!(Fate::ALL.map(|fate| funnel.count(fate)).iter().sum::<usize>(), 12);
                prop_assert_eq!(funnel.pixels() as usize, drawn_pixels(&picture));
                for (n, color) in pixels(&picture).iter().enumerate().step_by(37) {
                    let fragments =
                        history::of([n as u32 % 64, n as u32 / 64], &survey, gpu).unwrap();
                    let visible = fragments.iter().filter(|f| f.verdict == Verdict::Visible);
                    let drawn = (color[3] > 0).then_some(usize::from(color[0]));
                    prop_assert_eq!(
                        visible.map(|f| f.triangle).collect::<Vec<_>>(),
                        Vec::from_iter(drawn)
                    );
                    // The verdicts must also follow from the numbers shown beside them.
                    for fragment in &fragments {
                        let Some(stored) = fragment.compared_with else { continue };
                        let margin = if fragment.verdict == Verdict::FailedDepth {
                            fragment.depth - stored
                        } else {
                            stored - fragment.depth
                        };
                        prop_assert!(margin > -2e-3, "{fragment:?}");
                    }
                }
                Ok(())
            },
        );
    });
}

#[test]
fn each_degenerate_value_gets_its_own_sentence() {
    let mut wrong = Vec::new();
    with_gpu(|mut gpu| {
        for (link, words) in [
            ("perspective?fov=0", "field of view of 0°"),
            ("perspective?fov=180", "field of view of 180°"),
            ("perspective?near=5&far=5", "both 5"),
            ("perspective?near=0", "With near at 0"),
            ("perspective?far=50", "far plane, at 50"),
            ("perspective?translate=0,0,300", "behind the camera"),
            ("perspective?translate=1e39,0,0", "too large"),
            ("perspective?scale=0.0001,0.0001,0.0001", "too small"),
            ("perspective/where-did-it-go", "some are behind the eye"),
            ("orthographic?ortho_depth=0", "depth of 0"),
            ("orthographic?scale=0,0,0", "scale of 0"),
            ("orthographic?translate=-300,100,0", "left edge"),
            ("orthographic?translate=150,100,300", "from −200 to 200"),
            ("orthographic?quads=0", "too few vertices"),
            ("culling?quads=4&cull_mode=front", "CULL_FACE"),
            ("depth-test?depth_func=greater", "GREATER"),
            ("look-at?camera_position=250,0,0", "on its target"),
            ("look-at?camera_up=0,0,1", "along the line of sight"),
            ("look-at?camera_up=0,0,0", "points nowhere"),
        ] {
            let scene = scene(link);
            let picture = draw(&mut gpu, &scene).0;
            let reason = diagnose_scene(&mut gpu, &scene).1.findings.remove(0).message;
            if drawn_pixels(&picture) > 0 || !reason.contains(words) {
                wrong.push(format!("{link}: {reason}"));
            }
        }
    });
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn every_end_of_every_slider_gives_a_picture_or_a_reason() {
    let course = course();
    with_gpu(|mut gpu| {
        for step in course.lessons().iter().map(|lesson| &lesson.steps[0]) {
            for control in SETTINGS
                .iter()
                .filter(|row| (row.applies)(&step.settings))
                .flat_map(Control::all_of)
            {
                for value in
                    control.slider().iter().flat_map(|slider| [slider.min, slider.max, 0.0])
                {
                    let mut settings = step.settings.clone();
                    control.set_number(&mut settings, value);
                    check_scene(
                        &mut gpu,
                        &Scene::new(&step.setup, &settings, Vec2::new(320.0, 240.0)),
                    );
                }
            }
        }
    });
}

#[test]
fn the_gpu_agrees_about_which_random_scenes_are_blank() {
    let course = course();
    with_gpu(|gpu| {
        let gpu = RefCell::new(gpu);
        for_all(200, (sound_settings(), 0..course.lessons().len()), |(query, lesson)| {
            let step = &course.lessons()[lesson].steps[0];
            let scene =
                Scene::new(&step.setup, &changed(&step.settings, &query), Vec2::new(320.0, 240.0));
            check_scene(&mut gpu.borrow_mut(), &scene);
            Ok(())
        });
    });
}

#[test]
fn a_fix_never_throws_a_typed_matrix_away_or_settles_for_a_black_letter() {
    with_gpu(|mut gpu| {
        let course = course();
        let typed = "camera-inverse/thirty-what?given=0.87,0,-0.5,0,0,1,0,0,0.5,0,0.87,0,0,0,0,0";
        let (link, _) = clipspace::lesson::Link::parse(&course, typed);
        let (run, diagnosis) = diagnose(&mut gpu, scene(typed).sketch());
        let lesson = Some((course.step(link.place), &link.settings));
        if let Some(Fix::Settings(after)) =
            diagnosis.fix(&diagnosis.findings[0], &run, lesson, &mut gpu)
        {
            assert_eq!(after.given, link.settings.given);
        }

        let whole = scene("culling/winding?depth_test=true").sketch();
        let is_a_pointer =
            |tagged: &clipspace::gl::Tagged| tagged.call.function() == "vertexAttribPointer";
        let colors = whole.calls.iter().rposition(is_a_pointer).unwrap();
        let (run, diagnosis) = diagnose(&mut gpu, whole.edited(&[Edit::Switch(colors, false)]));
        let Some(Fix::Edits(edits)) = diagnosis.fix(&diagnosis.findings[0], &run, None, &mut gpu)
        else {
            panic!("no fix");
        };
        assert!(run.sketch.edited(&edits).is_same_as(&whole));
    });
}

#[test]
fn a_verdict_agrees_with_its_own_depths_or_is_put_down_to_rounding() {
    with_gpu(|mut gpu| {
        let (_, diagnosis) =
            diagnose(&mut gpu, scene("perspective/precision?near=0.0001").sketch());
        let [width, height] = diagnosis.survey.size;
        let mut by_rounding = 0;
        for pixel in (0..40 * 40).map(|n| [n % 40 * width / 40, n / 40 * height / 40]) {
            for fragment in history::of(pixel, &diagnosis.survey, &mut gpu).unwrap() {
                by_rounding += usize::from(fragment.is_by_rounding);
                if let Some(stored) = fragment.compared_with.filter(|_| !fragment.is_by_rounding) {
                    assert_eq!(fragment.depth < stored, fragment.verdict != Verdict::FailedDepth);
                }
            }
        }
        assert!(by_rounding > 0);

        let holes = diagnose(&mut gpu, scene("perspective/speckles?cull_face=true").sketch()).1;
        assert!(causes(&holes).contains(&"depth-rejected"), "{:?}", causes(&holes));
    });
}
