//! The checks whose outcome a GPU has a say in. `tests/suite` runs each on Mesa, and
//! `tests/browser` runs the same code, as wasm, on Chromium's WebGL2.

mod findings;
pub mod pictures;
mod promises;
mod replies;

use clipspace::explain::findings::Diagnosis;
use clipspace::explain::run::Run;
use clipspace::gl::{Device, Picture, Sketch};
use clipspace::lesson::{Course, Link};
use clipspace::math::Vec2;
use clipspace::scene::Scene;

/// The built-in course, and a GPU to try it on.
pub struct Rig<'a> {
    pub course: Course,
    pub device: &'a mut dyn Device,
}

impl Rig<'_> {
    fn link(&self, text: &str) -> Link {
        let (link, ignored) = Link::parse(&self.course, text);
        assert_eq!(ignored, [], "{text}");
        link
    }

    /// At the size that the picture has in a 1280 × 720 window.
    fn scene(&self, link: &str) -> Scene {
        let Link { place, settings } = self.link(link);
        Scene::new(&self.course.step(place).setup, &settings, Vec2::new(729.0, 336.0))
    }

    fn run(&mut self, link: &str) -> Run {
        Run::new(self.scene(link).sketch().into(), self.device)
    }

    fn draw(&mut self, sketch: Sketch) -> Picture {
        let run = Run::new(sketch.into(), self.device);
        self.device.picture(run.sketch.size, &run.trace.commands).unwrap()
    }

    fn picture(&mut self, link: &str) -> Picture {
        self.draw(self.scene(link).sketch())
    }

    fn diagnose(&mut self, link: &str) -> (Run, Diagnosis) {
        let run = self.run(link);
        let diagnosis = Diagnosis::of(&run, Some(&self.link(link).settings), self.device).unwrap();
        (run, diagnosis)
    }
}

/// Makes each a test of its own on the desktop, and lists them all for the browser.
macro_rules! checks {
    ($($module:ident: $($name:ident),+;)+) => {
        #[cfg(target_arch = "wasm32")]
        pub const CHECKS: &[(&str, fn(&mut Rig))] = &[$($((stringify!($name), $module::$name)),+),+];

        $($(
            #[cfg(not(target_arch = "wasm32"))]
            #[test]
            fn $name() {
                use crate::support::{course, with_gpu};
                with_gpu(|mut gpu| $module::$name(&mut Rig { course: course(), device: &mut gpu }));
            }
        )+)+
    };
}

checks! {
    promises:
        only_a_puzzle_starts_blank,
        the_flat_letter_is_red_until_it_is_culled,
        the_pictures_said_to_be_the_same_are,
        the_pictures_said_to_differ_do,
        the_sorted_letter_is_right_from_every_side,
        the_ground_vanishes_from_below,
        the_lost_letter_first_enters_at_the_angles_given,
        without_vaos_the_letter_becomes_a_sliver_of_the_ball,
        the_calls_said_to_be_refused_are,
        the_shaded_pictures_said_to_differ_do,
        the_letter_with_near_at_0_is_gone_or_in_tatters,
        the_comparison_of_pictures_fails_on_wrong_shading;
    findings:
        a_letter_in_pieces_is_blamed_on_near_and_far_and_can_be_fixed,
        no_fault_is_found_only_in_a_picture_that_is_right,
        a_findings_title_and_text_are_of_one_cause,
        the_letter_that_is_inside_out_has_a_fix_in_the_lesson_on_it,
        a_picture_that_its_colours_leave_blank_is_not_called_healthy,
        one_triangle_is_not_called_triangles_and_a_rule_leads_to_its_own_lesson;
    replies:
        every_exercise_untouched_blank_and_with_each_foreseen_mistake_is_told_just_that,
        a_near_miss_is_told_what_differs_and_nothing_else,
        no_wrong_answer_within_reach_of_a_slider_is_called_right;
}
