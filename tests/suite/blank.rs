//! A blank picture always comes with its reason, and a reason only with a blank picture.

use std::cell::RefCell;

use clipspace::explain::blank::why_blank;
use clipspace::gl::Trace;
use clipspace::gpu::Gpu;
use clipspace::math::Vec2;
use clipspace::scene::{Control, SETTINGS, Scene};

use crate::support::*;

fn check(gpu: &mut Gpu, scene: &Scene) {
    let (picture, trace) = draw(gpu, scene);
    let (drawn, reason) = (drawn_pixels(&picture), why_blank(scene, &trace));
    let settings = scene.settings.query_from(&Default::default());
    assert!(drawn > 0 || reason.is_some(), "blank with no reason: {settings}");
    assert!(drawn < 100 || reason.is_none(), "{drawn} pixels, but “{reason:?}”: {settings}");
}

#[test]
fn each_degenerate_value_gets_its_own_sentence() {
    with_gpu(|mut gpu| {
        for (link, words) in [
            ("perspective?fov=0", "field of view of 0°"),
            ("perspective?fov=180", "field of view of 180°"),
            ("perspective?near=5&far=5", "both 5"),
            ("perspective?near=0", "With near at 0"),
            ("perspective?far=50", "far plane, at 50"),
            ("perspective?translate=0,0,300", "behind the eye"),
            ("perspective?translate=1e39,0,0", "too large"),
            ("perspective?scale=0.0001,0.0001,0.0001", "too small"),
            ("perspective/where-did-it-go", "Part of the scene is behind the eye"),
            ("orthographic?ortho_depth=0", "depth of 0"),
            ("orthographic?scale=0,0,0", "scale of 0"),
            ("orthographic?translate=-300,100,0", "left edge"),
            ("orthographic?translate=150,100,300", "from −200 to 200"),
            ("orthographic?quads=0", "0 vertices"),
            ("culling?quads=4&cull_mode=front", "CULL_FACE"),
            ("depth-test?depth_func=greater", "GREATER"),
            ("look-at?camera_position=250,0,0", "on its target"),
            ("look-at?camera_up=0,0,1", "along the line of sight"),
            ("look-at?camera_up=0,0,0", "points nowhere"),
        ] {
            let scene = scene(link);
            let (picture, trace) = draw(&mut gpu, &scene);
            let reason = why_blank(&scene, &trace).unwrap_or_default();
            assert!(drawn_pixels(&picture) == 0 && reason.contains(words), "{link}: {reason}");
        }
    });
}

#[test]
fn a_picture_with_no_size_says_so() {
    let scene =
        Scene::new(&[clipspace::scene::Shape::P], &Default::default(), Vec2::new(0.0, 300.0));
    assert!(why_blank(&scene, &Trace::default()).unwrap().contains("no width"));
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
                    check(&mut gpu, &Scene::new(&step.objects, &settings, Vec2::new(320.0, 240.0)));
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
            let scene = Scene::new(
                &step.objects,
                &changed(&step.settings, &query),
                Vec2::new(320.0, 240.0),
            );
            check(&mut gpu.borrow_mut(), &scene);
            Ok(())
        });
    });
}
