//! A blank or broken picture is given its own cause, and a sound one none.

use clipspace::explain::findings::{Diagnosis, Fix};
use clipspace::explain::run::Run;
use clipspace::gl::{Call, Edit, Enum, Sketch};

use super::Rig;
use super::pictures::*;

fn causes(diagnosis: &Diagnosis) -> Vec<&'static str> {
    diagnosis.findings.iter().map(|finding| finding.cause.name()).collect()
}

pub fn a_letter_in_pieces_is_blamed_on_near_and_far_and_can_be_fixed(rig: &mut Rig) {
    for (link, words) in [
        ("perspective/frustum?near=0", "near"),
        ("perspective/too-eager", "near"),
        ("perspective/speckles", "near plane"),
        ("perspective/precision?near=0.0001", "near plane"),
        ("perspective/precision?near=0.00001&cull_face=true", "near plane"),
        ("perspective/frustum?near=700&far=250", "near and far are swapped"),
    ] {
        let ((run, diagnosis), found) = (rig.diagnose(link), rig.link(link));
        let finding = diagnosis.findings.first().unwrap_or_else(|| panic!("{link}: no finding"));
        assert!(finding.message.contains(words), "{link}: {}", finding.message);
        let lesson = Some((rig.course.step(found.place), &found.settings));
        assert!(
            matches!(diagnosis.fix(finding, &run, lesson, rig.device), Some(Fix::Settings(_))),
            "{link}"
        );
    }
}

/// Whatever near, far and the comparison are, the picture is right, sliced or given a finding.
pub fn no_fault_is_found_only_in_a_picture_that_is_right(rig: &mut Rig) {
    let right = rig.picture("perspective/frustum?near=100&far=1000");
    let mut healthy = 0;
    for near in ["0", "0.000001", "0.00001", "0.0001", "0.001", "0.01", "1", "280", "700"] {
        for rest in [
            "far=2000",
            "far=250",
            "far=100000&cull_face=false",
            "depth_func=lequal",
            "depth_func=notequal",
            "depth_func=gequal",
            "depth_test=false",
        ] {
            let link = format!("perspective/frustum?near={near}&{rest}");
            let Diagnosis { survey, findings } = rig.diagnose(&link).1;
            if findings.is_empty() {
                let is_really_sliced =
                    survey.is_sliced() && (near == "280" || near == "700" || rest == "far=250");
                assert!(is_really_sliced || is_same_picture(&survey.colors, &right), "{link}");
                healthy += 1;
            } else {
                // A tie is a fault even where it happens to fall the right way.
                let is_a_tie = findings[0].message.contains("get the same depth");
                assert!(is_a_tie || survey.colors != right, "{link}: {}", findings[0].message);
            }
        }
    }
    assert!(healthy >= 6, "{healthy}");
}

pub fn a_findings_title_and_text_are_of_one_cause(rig: &mut Rig) {
    let flat = rig.diagnose("perspective/frustum?scale=0,1,1").1;
    assert!(flat.findings[0].message.contains("A scale of 0"), "{}", flat.findings[0].message);
    assert!(!flat.findings[0].message.contains("near plane"));

    let both = rig.diagnose("perspective/frustum?translate=-60,80,280&fov=180").1;
    let told = Vec::from_iter(
        both.findings.iter().map(|finding| (finding.title.as_str(), finding.message.as_str())),
    );
    assert!(
        matches!(told[..], [("Behind the camera", behind), ("No area", flat)] if behind.contains("behind") && flat.contains("180°")),
        "{told:?}"
    );

    for (link, says, omits) in [
        ("attribute-arrays/all-black", "the array in slot 1 is off", "constant of"),
        ("multiple-objects/vao?repoint=false", "pointer to p_positions was replaced", "ball"),
        ("camera-inverse/as-on-paper", "(−250, 0, −400, 1) as its bottom row", "edge"),
        ("culling/mirror?scale=2,-2,2", "holds a mirror", "plane"),
        ("perspective/depth?far=0", "as when far is 0", "one plane"),
        ("perspective/depth?near=-10", "near is −10", "far plane"),
        ("perspective/depth?scale=0,0,0", "or a point", "two axes"),
        ("perspective/depth?translate=0,0,900", "behind the camera: the nearest", "largest"),
        ("attribute-pointer/normalised?color_type=float", "a type", "may be what you meant"),
        (
            "perspective/bottom-row?given=1,0,0,0,0,1,0,0,0,0,1,-1,0,0,-900,0",
            "near plane: after",
            ", at ",
        ),
    ] {
        let said = &rig.diagnose(link).1.findings[0].message;
        assert!(said.contains(says) && !said.contains(omits), "{link}: {said}");
    }

    // The pasted matrix is at fault here, and the field of view is not in use.
    let pasted = rig.diagnose("perspective/bottom-row?fov=0").1;
    assert!(pasted.findings.iter().all(|finding| !finding.message.contains("field of view")));
}

pub fn the_letter_that_is_inside_out_has_a_fix_in_the_lesson_on_it(rig: &mut Rig) {
    for link in [
        "culling/front-face?cull_mode=front",
        "culling/front-face?front_face=cw",
        "culling/mirror?scale=-1,1,1",
    ] {
        let ((run, diagnosis), found) = (rig.diagnose(link), rig.link(link));
        let finding =
            diagnosis.findings.iter().find(|finding| finding.cause.name() == "inside-out").unwrap();
        let lesson = Some((rig.course.step(found.place), &found.settings));
        assert!(
            matches!(diagnosis.fix(finding, &run, lesson, rig.device), Some(Fix::Settings(_))),
            "{link}"
        );
    }
}

/// The lesson's letter, with this as its fragment shader's `main`.
fn with_fragment_shader(rig: &Rig, main: &str) -> Sketch {
    let sketch = rig.scene("depth-test").sketch();
    let position = sketch.calls.iter().rposition(|t| t.call.function() == "shaderSource").unwrap();
    let source = format!(
        "#version 300 es\nprecision highp float;\nuniform vec4 u_paint;\nout vec4 color;\nvoid main() {{ {main} }}"
    );
    sketch.edited(&[Edit::Replace(
        position,
        Call::ShaderSource { shader: "fs".into(), source: source.into() },
    )])
}

pub fn a_picture_that_its_colours_leave_blank_is_not_called_healthy(rig: &mut Rig) {
    let on_blue = |sketch: Sketch| {
        sketch.edited(&[Edit::Insert(
            0,
            Call::ClearColor { red: 0.0, green: 0.0, blue: 1.0, alpha: 1.0 },
        )])
    };
    for (sketch, wanted, is_blank) in [
        (with_fragment_shader(rig, "color = u_paint;"), vec!["uniform-unset"], true),
        (with_fragment_shader(rig, "color = vec4(u_paint.rgb, 1);"), vec!["uniform-unset"], false),
        (
            with_fragment_shader(rig, "color = vec4(1); if (gl_FragCoord.x > -1.0) discard;"),
            vec!["discarded"],
            true,
        ),
        (with_fragment_shader(rig, "color = vec4(0);"), vec!["alpha"], true),
        (with_fragment_shader(rig, "color = vec4(1, 0, 0, 0);"), vec!["alpha"], false),
        (
            on_blue(with_fragment_shader(rig, "color = vec4(0, 0, 1, 1);")),
            vec!["same-colour"],
            true,
        ),
        (
            with_fragment_shader(rig, "color = vec4(1); gl_FragDepth = 1.0;"),
            vec!["unexplained"],
            true,
        ),
        (with_fragment_shader(rig, "color = vec4(0, 0, 0, 1);"), vec![], false),
        (
            with_fragment_shader(
                rig,
                "color = vec4(1) + u_paint; if (gl_FragCoord.x > 200.0) discard;",
            ),
            vec![],
            false,
        ),
    ] {
        let run = Run::new(sketch.into(), rig.device);
        let diagnosis = Diagnosis::of(&run, None, rig.device).unwrap();
        assert_eq!((causes(&diagnosis), diagnosis.survey.is_blank()), (wanted, is_blank));
    }
}

pub fn one_triangle_is_not_called_triangles_and_a_rule_leads_to_its_own_lesson(rig: &mut Rig) {
    let mut with_draw = |link: &str, mode, count| {
        let sketch = rig.scene(link).sketch();
        let draw =
            Edit::Replace(sketch.calls.len() - 1, Call::DrawArrays { mode, first: 0, count });
        let run = Run::new(sketch.edited(&[draw]).into(), rig.device);
        Diagnosis::of(&run, None, rig.device).unwrap().findings.remove(0)
    };
    let behind = "perspective?translate=0,0,900";
    assert!(with_draw(behind, Enum::TRIANGLES, 3).message.starts_with("The 1 triangle is clipped"));
    assert!(with_draw(behind, Enum::LINES, 4).message.starts_with("All 2 lines are clipped"));
    assert_eq!(with_draw("perspective", Enum::TRIANGLES, -1).lesson, None);
    assert_eq!(
        with_draw("perspective", Enum::TRIANGLES, 3000).lesson,
        Some("attribute-pointer/at-the-draw")
    );
    for (link, lesson) in [
        ("attribute-pointer/rules?position_size=5", "attribute-pointer/rules"),
        ("attribute-arrays/slots?color_slot=16", "attribute-arrays/slots"),
    ] {
        let findings = rig.diagnose(link).1.findings;
        assert_eq!(
            findings.iter().find(|finding| finding.cause.name() == "gl-error").unwrap().lesson,
            Some(lesson)
        );
    }
}
