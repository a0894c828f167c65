//! What the lessons say will happen, happens.

use std::cell::RefCell;

use clipspace::gl::Picture;
use clipspace::lesson::Block;
use clipspace::math::Vec2;
use clipspace::scene::{Scene, Shape};

use crate::support::*;

const FRONT: [u8; 3] = [108, 225, 153];
const BACK: [u8; 3] = [238, 102, 119];
const BALL: [u8; 3] = [67, 123, 208];
const GROUND: [u8; 3] = [128, 128, 128];

fn with_pictures(test: impl FnOnce(&dyn Fn(&str) -> Picture)) {
    with_gpu(|gpu| {
        let gpu = RefCell::new(gpu);
        test(&|link| draw(&mut gpu.borrow_mut(), &scene(link)).0);
    });
}

#[test]
fn every_step_asks_for_something_and_every_lesson_has_a_derivation() {
    for lesson in course().lessons() {
        assert!(
            (4..=8).contains(&lesson.steps.iter().filter(|step| step.exercise.is_none()).count())
                && !lesson.derivation.is_empty(),
            "{}",
            lesson.id
        );
        for step in &lesson.steps {
            assert!(
                step.text.blocks.iter().any(|block| matches!(block, Block::Task(_))),
                "{}",
                step.id
            );
        }
    }
}

#[test]
fn only_a_puzzle_starts_blank() {
    let course = course();
    with_pictures(|picture| {
        for place in course.places().filter(|place| {
            course.step(*place).answer.is_none() && course.step(*place).exercise.is_none()
        }) {
            assert!(drawn_pixels(&picture(&course.path(place))) > 500, "{}", course.path(place));
        }
    });
}

#[test]
fn the_flat_letter_is_red_until_it_is_culled() {
    with_pictures(|picture| {
        for (link, color) in [
            ("orthographic/wrong-colour", BACK),
            ("orthographic/wrong-colour?quads=4", FRONT),
            ("culling/green-front?cull_face=true", FRONT),
            ("culling/green-front?cull_face=true&rotate=0,180,0", BACK),
        ] {
            assert_eq!(count_of(&picture(link), color), 17_600, "{link}");
        }
    });
}

#[test]
fn the_pictures_said_to_be_the_same_are() {
    with_pictures(|picture| {
        for (one, other) in [
            ("culling/front-face", "culling/front-face?cull_mode=front&front_face=cw"),
            ("culling/mirror?scale=-1,1,-1", "culling/mirror?rotate=30,210,0"),
            ("depth-test/comparison?depth_func=always", "depth-test/comparison?depth_test=false"),
            ("depth-test", "depth-test?cull_face=false"),
            (
                "depth-test/no-right-order?depth_test=true",
                "depth-test/no-right-order?depth_test=true&object_order=reversed",
            ),
            (
                "perspective/box?projection=box",
                "perspective/box?projection=box&translate=-60,80,-900",
            ),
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
            assert!(is_same_picture(&picture(one), &picture(other)), "{one} and {other}");
        }
    });
}

#[test]
fn the_pictures_said_to_differ_do() {
    with_pictures(|picture| {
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
            let after = picture(&changed);
            assert!(
                !is_same_picture(&after, &picture(step)) && drawn_pixels(&after) > 500,
                "{changed}"
            );
        }
    });
}

#[test]
fn the_sorted_letter_is_right_from_every_side() {
    with_pictures(|picture| {
        for_all(30, vectors(0.0..360.0), |r| {
            let link = format!(
                "depth-test/sorting?translate=300,168,0&scale=0.7,0.7,0.7&rotate={},{},{}",
                r.x, r.y, r.z
            );
            assert!(is_same_picture(
                &picture(&format!("{link}&quad_order=sorted")),
                &picture(&format!("{link}&depth_test=true"))
            ));
            Ok(())
        });
    });
}

#[test]
fn the_ground_vanishes_from_below() {
    with_pictures(|picture| {
        let below = "depth-test/from-below?camera_position=150,-200,400";
        assert_eq!(count_of(&picture(below), GROUND), 0);
        assert!(count_of(&picture(&format!("{below}&cull_face=false")), GROUND) > 5000);
    });
}

#[test]
fn the_lost_letter_first_enters_at_the_angles_given() {
    with_gpu(|mut gpu| {
        for (width, height, enters) in [(1280.0, 720.0, 137), (800.0, 800.0, 155)] {
            let mut drawn = |fov: i32| {
                let settings = scene(&format!("perspective/where-did-it-go?fov={fov}")).settings;
                drawn_pixels(
                    &draw(
                        &mut gpu,
                        &Scene::new(
                            &clipspace::scene::Setup::of(&[Shape::P]),
                            &settings,
                            Vec2::new(width, height),
                        ),
                    )
                    .0,
                )
            };
            assert!(drawn(enters - 2) == 0 && drawn(enters + 2) > 0, "{width}x{height}");
        }
    });
}

#[test]
fn without_vaos_the_letter_becomes_a_sliver_of_the_ball() {
    with_gpu(|mut gpu| {
        let (picture, trace) = draw(&mut gpu, &scene("multiple-objects/vanishing-p"));
        assert!(count_of(&picture, BALL) > 2000 && trace.rejections.is_empty());
        assert!((1..40).contains(&(drawn_pixels(&picture) - count_of(&picture, BALL))));

        let (picture, trace) =
            draw(&mut gpu, &scene("multiple-objects/leftover-array?disable_color=false"));
        assert_eq!(count_of(&picture, BALL), 0);
        assert!(trace.rejections[0].violation.message().contains("6144 vertices"));
    });
}

#[test]
fn vaos_take_13_calls_a_frame_and_pointing_again_21() {
    let calls =
        |link| scene(link).sketch().calls.iter().filter(|call| call.origin.every_frame).count();
    assert_eq!([calls("multiple-objects/vao?vao=true"), calls("multiple-objects/vao")], [13, 21]);
}

#[test]
fn the_calls_said_to_be_refused_are() {
    with_gpu(|mut gpu| {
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
            let rejections = draw(&mut gpu, &scene(link)).1.rejections;
            assert_eq!(rejections.first().map(|r| r.violation.error.name()), Some(error), "{link}");
        }
    });
}

#[test]
fn one_vertex_packs_into_the_twenty_bytes_shown() {
    use clipspace::scene::{Settings, globe};
    let Settings { normal_type, uv_type, .. } = scene("interleaving").settings;
    let (position, normal) = ([1.0, 2.0, 1.5].into(), [1.0, 0.0, 0.0].into());
    let bytes =
        globe::pack(&globe::layout(normal_type, uv_type), position, normal, Vec2::new(0.5, 0.25));
    let hex: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    assert_eq!(hex, "0000803f000000400000c03f7f000000ff7fff3f");
}

#[test]
fn the_shaded_pictures_said_to_differ_do() {
    with_pictures(|picture| {
        for (step, change) in [
            ("attribute-pointer/offset", "color_offset=9"),
            ("attribute-pointer/normalised", "color_normalized=false"),
            ("interleaving/wrong-offset", "uv_slip=-4"),
            ("interleaving/wrong-offset", "normal_slip=-1"),
            ("interleaving/normals", "normal_type=float"),
            ("interleaving/coordinates", "uv_type=byte"),
        ] {
            let (before, after) = (picture(step), picture(&format!("{step}?{change}")));
            let pairs = pixels(&before).iter().zip(pixels(&after));
            let plain_to_see = pairs.filter(|(a, b)| (0..3).any(|c| a[c].abs_diff(b[c]) > 16));
            assert!(plain_to_see.count() > 500, "{step}?{change}");
        }
    });
}
