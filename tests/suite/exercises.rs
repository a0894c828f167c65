//! Exercises: that each can be solved in the real UI, that wrong answers are told why, and `check`.

use clipspace::gl::{Call, Edit, Enum};
use clipspace::lesson::{Place, Step, Task};
use clipspace::scene::{Control, Kind, SETTINGS};
use clipspace::session::Session;
use egui::Role;
use egui_kittest::kittest::Queryable;

use crate::support::*;
use crate::ui::*;

fn is_right(ui: &mut Ui) -> bool {
    click(ui, Role::Button, "Check");
    ui.query_by_label("Right.").is_some()
}

/// Types each number and flips each switch that the solution changes and the step has a control for.
fn type_the_solution(ui: &mut Ui, step: &Step, solution: &str) {
    let solved = step.with(solution);
    for row in SETTINGS.iter().filter(|row| (row.read)(&solved) != (row.read)(&step.settings)) {
        for n in (0..16)
            .filter(|n| row.kind == Kind::Matrix && solved.given[*n] != step.settings.given[*n])
        {
            type_into(
                ui,
                &format!("Row {}, column {}", n % 4 + 1, n / 4 + 1),
                &solved.given[n].to_string(),
            );
        }
        for control in
            Control::all_of(row).into_iter().filter(|control| step.controls.contains(control))
        {
            match control.number(&solved) {
                Some(number) => {
                    type_into(ui, &format!("{}, typed", control.label()), &number.to_string())
                }
                None if row.kind == Kind::Switch => click(ui, Role::CheckBox, &control.label()),
                None => {}
            }
        }
    }
}

#[test]
fn every_exercise_can_be_solved_in_the_ui() {
    let course = course();
    assert!(
        course.lessons().iter().all(|lesson| lesson
            .steps
            .iter()
            .filter(|step| step.exercise.is_some())
            .count()
            >= 2)
    );
    with_app("orthographic", [1280.0, 1100.0], |ui| {
        let mut typed = 0;
        for (place, step) in course.places().map(|place| (place, course.step(place))) {
            let Some(exercise) = &step.exercise else { continue };
            ui.state_mut().session.apply(Action::Go(Spot::Step(place)));
            ui.run();
            if exercise.task == Task::Predict {
                let mut is_chosen_rightly = |label: &str| {
                    click(ui, Role::Button, label);
                    ui.query_by_label("Right.").is_some()
                };
                assert_eq!(
                    exercise
                        .answers
                        .iter()
                        .filter(|answer| is_chosen_rightly(&answer.reply.title))
                        .count(),
                    1
                );
            } else {
                assert!(!is_right(ui) && !ui.state().session.is_done(place), "{}", step.id);
                type_the_solution(ui, step, &exercise.solution);
                if is_right(ui) {
                    typed += 1;
                } else {
                    for _ in &exercise.hints {
                        assert!(ui.query_by_label("Show the solution").is_none());
                        click(ui, Role::Button, "Hint");
                    }
                    click(ui, Role::Button, "Show the solution");
                    click(ui, Role::Button, "Apply the solution");
                    assert!(is_right(ui), "{}", step.id);
                }
            }
            assert!(ui.state().session.is_done(place), "{}", step.id);
        }
        assert!(typed >= 13, "only {typed} were solved without their solution");
    });
}

#[test]
fn any_right_answer_passes_and_a_wrong_or_lucky_one_is_told_why() {
    on_desktop("orthographic", |ui| {
        for (link, words) in [
            ("multiple-objects/both-at-once?repoint=true", "Right."),
            ("culling/wrong-way-round?cull_mode=front", "Right."),
            ("culling/wrong-way-round?cull_face=false", "from behind as well"),
            ("orthographic/spin-in-place?translate=142.12,-1.76,0", "at no other angle"),
            ("orthographic/lay-it-down?translate=120,80,0&rotate=0,0,90", "30 pixels too far left"),
            ("perspective/too-eager?near=1000", "near plane"),
        ] {
            ui.state_mut().session.apply(follow(link));
            ui.run();
            is_right(ui);
            assert!(ui.query_all_by_label_contains(words).count() > 0, "{link}");
            assert_eq!(
                ui.query_by_label("Where yours differs from the target").is_none(),
                words == "Right."
            );
            ui.state_mut().session.notices.clear();
        }
        ui.state_mut().session.apply(follow("depth-test/ghost"));
        ui.run();
        let session = &mut ui.state_mut().session;
        let clear = session
            .sketch()
            .calls
            .iter()
            .position(|t| matches!(t.call, Call::Clear { .. }))
            .unwrap();
        session.apply(Action::Edit(vec![Edit::Replace(
            clear,
            Call::Clear { mask: Enum(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT) },
        )]));
        assert!(is_right(ui));
    });
}

#[test]
fn answers_survive_a_restart_and_a_second_window_and_travel_as_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut places: Vec<Place> = Vec::new();
    for (mut window, link) in [resume(folder.path()), resume(folder.path())]
        .into_iter()
        .zip(["perspective/too-eager", "perspective/speckles"])
    {
        window.apply(follow(link));
        window.apply(set("near=7"));
        check(&mut window);
        window.save();
        places.extend(window.place());
    }
    let (mut elsewhere, bytes) =
        (Session::resume(course(), None), resume(folder.path()).progress_file().unwrap());
    elsewhere.apply(Action::OpenFile { name: "carried.json".to_owned(), bytes });
    for place in places {
        elsewhere.apply(Action::Go(Spot::Step(place)));
        assert!(elsewhere.is_done(place) && elsewhere.settings().near == 7.0);
    }
}

#[test]
fn check_passes_the_course_and_names_each_kind_of_faulty_exercise() {
    assert!(stdout(clipspace().arg("check").output().unwrap()).starts_with("No faults"));
    let folder = tempfile::tempdir().unwrap();
    let lesson = folder.path().join("mine");
    std::fs::create_dir(&lesson).unwrap();
    std::fs::write(lesson.join("en.md"), "## Mine\n### One {#one}\nText.\n#### Oops {#oops}\nNo.")
        .unwrap();
    for (solution, wrong, words) in [
        ("far=3000", "quads=0", "solved before"),
        ("quads=0", "quads=2", "draws nothing"),
        ("rotate=0,90,0", "rotate=0,450,0", "“Oops” passes"),
        ("rotat=0,90,0", "quads=0", "lesson.toml:7"),
    ] {
        let toml = format!(
            "format = 1\n[[step]]\nid = 'one'\nset = {{ translate = [0, -50, -600] }}\n[step.exercise]\ntask = 'repair'\nsolution = '{solution}'\nanswers.oops = '{wrong}'"
        );
        std::fs::write(lesson.join("lesson.toml"), toml).unwrap();
        let output = clipspace().arg("check").arg(folder.path()).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && message.contains(words), "{message}");
    }
}

#[test]
fn leaving_out_the_draw_that_shows_the_fault_is_no_cure() {
    let mut session = clipspace::session::Session::resume(course(), None);
    session.apply(follow("depth-test/ghost"));
    let first = session.sketch().calls.iter().position(|tagged| tagged.call.is_draw()).unwrap();
    session.apply(Action::Edit(vec![clipspace::gl::Edit::Switch(first, false)]));
    check(&mut session);
    let verdict = format!("{:?}", session.judgement().unwrap().verdict);
    assert!(verdict.contains("a draw is missing"), "{verdict}");
}
