//! What the lessons say, where no GPU has a part in it. The rest is in `tests/portable`.

use clipspace::lesson::Block;
use clipspace::math::Vec2;

use crate::support::*;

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
fn vaos_take_13_calls_a_frame_and_pointing_again_21() {
    let calls =
        |link| scene(link).sketch().calls.iter().filter(|call| call.origin.every_frame).count();
    assert_eq!([calls("multiple-objects/vao?vao=true"), calls("multiple-objects/vao")], [13, 21]);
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
fn the_text_gives_the_whole_of_what_the_specifications_say() {
    let course = course();
    for (step, words) in [
        ("perspective/frustum", "aspect"),
        ("multiple-objects/leftover-array", "any other value in the buffer"),
        ("depth-test/ghost", "preserveDrawingBuffer"),
    ] {
        assert!(format!("{:?}", course.step(course.find(step).unwrap())).contains(words), "{step}");
    }
}
