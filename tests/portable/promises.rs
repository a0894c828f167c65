//! What the lessons say will happen, happens.

use clipspace::math::Vec2;
use clipspace::scene::{Scene, Shape};

use super::Rig;
use super::pictures::*;

const FRONT: [u8; 3] = [108, 225, 153];
const BACK: [u8; 3] = [238, 102, 119];
const BALL: [u8; 3] = [67, 123, 208];
const GROUND: [u8; 3] = [128, 128, 128];

pub fn only_a_puzzle_starts_blank(rig: &mut Rig) {
    let course = rig.course.clone();
    for place in course.places().filter(|place| {
        course.step(*place).answer.is_none() && course.step(*place).exercise.is_none()
    }) {
        assert!(drawn_pixels(&rig.picture(&course.path(place))) > 500, "{}", course.path(place));
    }
}

pub fn the_flat_letter_is_red_until_it_is_culled(rig: &mut Rig) {
    for (link, color) in [
        ("orthographic/wrong-colour", BACK),
        ("orthographic/wrong-colour?quads=4", FRONT),
        ("culling/green-front?cull_face=true", FRONT),
        ("culling/green-front?cull_face=true&rotate=0,180,0", BACK),
    ] {
        assert_eq!(count_of(&rig.picture(link), color), 17_600, "{link}");
    }
}

pub fn the_pictures_said_to_be_the_same_are(rig: &mut Rig) {
    for (one, other) in [
        ("culling/front-face", "culling/front-face?cull_mode=front&front_face=cw"),
        ("culling/mirror?scale=-1,1,-1", "culling/mirror?rotate=30,210,0"),
        ("depth-test/comparison?depth_func=always", "depth-test/comparison?depth_test=false"),
        ("depth-test", "depth-test?cull_face=false"),
        (
            "depth-test/no-right-order?depth_test=true",
            "depth-test/no-right-order?depth_test=true&object_order=reversed",
        ),
        ("perspective/box?projection=box", "perspective/box?projection=box&translate=-60,80,-900"),
        ("perspective/precision?near=10", "perspective/precision?cull_face=true"),
        ("camera-inverse?camera_position=350,0,400", "camera-inverse?translate=50,100,0"),
        ("look-at/tilt", "look-at/tilt?camera_up=0,1,0.8"),
        ("look-at/which-matrix?invert_camera=true", "look-at"),
        ("multiple-objects/vao", "multiple-objects/vao?vao=true"),
        ("multiple-objects/point-again?repoint=true", "multiple-objects/point-again?vao=true"),
        ("multiple-objects/shapes?strips=16", "multiple-objects/shapes?strips=32"),
        ("attribute-arrays/captured", "attribute-arrays/captured?unbind=true"),
        ("attribute-arrays/captured", "attribute-arrays/captured?enable_first=true"),
        (
            "interleaving/integers",
            "interleaving/integers?integer_pointer=false&integer_input=false",
        ),
    ] {
        assert!(is_same_picture(&rig.picture(one), &rig.picture(other)), "{one} and {other}");
    }
}

pub fn the_pictures_said_to_differ_do(rig: &mut Rig) {
    for (step, change) in [
        ("orthographic/box-depth", "ortho_depth=120"),
        ("culling/still-wrong", "depth_test=true"),
        ("depth-test/sorting", "quad_order=sorted"),
        ("depth-test/no-right-order?object_order=reversed", "depth_test=true"),
        ("depth-test/both-switches?ortho_depth=70", "cull_face=false"),
        ("perspective/depth", "near=280"),
        ("perspective/depth", "far=330"),
        ("perspective/precision", "near=0.0001"),
        ("perspective/precision?far=500", "near=0.0001"),
    ] {
        let changed = format!("{step}{}{change}", if step.contains('?') { '&' } else { '?' });
        let after = rig.picture(&changed);
        assert!(
            !is_same_picture(&after, &rig.picture(step)) && drawn_pixels(&after) > 500,
            "{changed}"
        );
    }
}

pub fn the_sorted_letter_is_right_from_every_side(rig: &mut Rig) {
    for n in 0..30 {
        // Steps that share no factor with a full turn spread the views all round.
        let r = [47, 113, 167].map(|step| n * step % 360 + 1);
        let link = format!(
            "depth-test/sorting?translate=300,168,0&scale=0.7,0.7,0.7&rotate={},{},{}",
            r[0], r[1], r[2]
        );
        assert!(is_same_picture(
            &rig.picture(&format!("{link}&quad_order=sorted")),
            &rig.picture(&format!("{link}&depth_test=true"))
        ));
    }
}

pub fn the_ground_vanishes_from_below(rig: &mut Rig) {
    let below = "depth-test/from-below?camera_position=150,-200,400";
    assert_eq!(count_of(&rig.picture(below), GROUND), 0);
    assert!(count_of(&rig.picture(&format!("{below}&cull_face=false")), GROUND) > 5000);
}

pub fn the_lost_letter_first_enters_at_the_angles_given(rig: &mut Rig) {
    for (width, height, enters) in [(1280.0, 720.0, 137), (800.0, 800.0, 155)] {
        let mut drawn = |fov: i32| {
            let settings = rig.link(&format!("perspective/where-did-it-go?fov={fov}")).settings;
            let setup = clipspace::scene::Setup::of(&[Shape::P]);
            drawn_pixels(
                &rig.draw(Scene::new(&setup, &settings, Vec2::new(width, height)).sketch()),
            )
        };
        assert!(drawn(enters - 2) == 0 && drawn(enters + 2) > 0, "{width}x{height}");
    }
}

pub fn without_vaos_the_letter_becomes_a_sliver_of_the_ball(rig: &mut Rig) {
    let (picture, trace) = (
        rig.picture("multiple-objects/vanishing-p"),
        rig.run("multiple-objects/vanishing-p").trace,
    );
    assert!(count_of(&picture, BALL) > 2000 && trace.rejections.is_empty());
    assert!((1..40).contains(&(drawn_pixels(&picture) - count_of(&picture, BALL))));

    let (picture, trace) = (
        rig.picture("multiple-objects/leftover-array?disable_color=false"),
        rig.run("multiple-objects/leftover-array?disable_color=false").trace,
    );
    assert_eq!(count_of(&picture, BALL), 0);
    assert!(trace.rejections[0].violation.message().contains("6144 vertices"));
}

pub fn the_calls_said_to_be_refused_are(rig: &mut Rig) {
    for (link, error) in [
        ("attribute-pointer/rules?position_size=5", "INVALID_VALUE"),
        ("attribute-pointer/rules?position_stride=256", "INVALID_VALUE"),
        ("attribute-pointer/rules?position_stride=3", "INVALID_OPERATION"),
        ("attribute-pointer/rules?position_type=int_2_10_10_10_rev", "INVALID_OPERATION"),
        ("attribute-arrays/names?color_slot=16", "INVALID_VALUE"),
        ("interleaving/wrong-offset?uv_slip=-1", "INVALID_OPERATION"),
        ("interleaving/integers?integer_pointer=false", "INVALID_OPERATION"),
        ("interleaving/integers?integer_input=false", "INVALID_OPERATION"),
    ] {
        let rejections = rig.run(link).trace.rejections;
        assert_eq!(rejections.first().map(|r| r.violation.error.name()), Some(error), "{link}");
    }
}

pub fn the_shaded_pictures_said_to_differ_do(rig: &mut Rig) {
    for (step, change) in [
        ("attribute-pointer/offset", "color_offset=9"),
        ("attribute-pointer/normalised", "color_normalized=false"),
        ("interleaving/wrong-offset", "uv_slip=-4"),
        ("interleaving/wrong-offset", "normal_slip=-1"),
        ("interleaving/normals", "normal_type=float"),
        ("interleaving/coordinates", "uv_type=byte"),
    ] {
        let (before, after) = (rig.picture(step), rig.picture(&format!("{step}?{change}")));
        let pairs = before.pixels().iter().zip(after.pixels());
        let plain_to_see = pairs.filter(|(a, b)| (0..3).any(|c| a[c].abs_diff(b[c]) > 16));
        assert!(plain_to_see.count() > 500, "{step}?{change}");
    }
}

pub fn the_letter_with_near_at_0_is_gone_or_in_tatters(rig: &mut Rig) {
    let whole = drawn_pixels(&rig.picture("perspective/too-eager?near=10"));
    assert!(drawn_pixels(&rig.picture("perspective/too-eager")) < whole * 3 / 4);
}

pub fn the_comparison_of_pictures_fails_on_wrong_shading(rig: &mut Rig) {
    for (right, wrong) in [
        ("attribute-pointer/stride", "attribute-pointer/stride?color_offset=9"),
        ("attribute-pointer/stride", "attribute-pointer/stride?color_size=2"),
        ("interleaving", "interleaving?normal_slip=-1"),
    ] {
        let (expected, wrong) = (rig.picture(right), rig.picture(wrong));
        let mut dimmer = expected.clone();
        dimmer.rgba.iter_mut().step_by(4).for_each(|red| *red = red.saturating_sub(5));
        assert!(
            drawn_pixels(&wrong) == drawn_pixels(&expected)
                && is_same_picture(&rig.picture(right), &expected)
        );
        assert!(
            !is_same_picture(&wrong, &expected) && !is_same_picture(&dimmer, &expected),
            "{right}"
        );
    }
}
