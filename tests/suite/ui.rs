//! The real UI on a real GL context, driven by role and label. The harness panics on a missing
//! glyph, and on a control with no accessible name.

use clipspace::app::App;
use clipspace::scene::Hue;
use clipspace::session::Session;
use clipspace::text::Palette;
use clipspace::text::fonts::Font;
use egui::{Event, Key, Modifiers, OutputCommand, Pos2, Rect, Role, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};

use crate::support::*;

pub type Ui<'a> = Harness<'a, App>;

/// With only the fonts that a browser downloads for English.
pub fn with_app(link: &str, size: [f32; 2], test: impl FnOnce(&mut Ui)) {
    let mut session = Session::resume(course(), None);
    session.apply(follow(link));
    with_session(session, &[], size, test);
}

pub fn with_session(session: Session, fonts: &[Font], size: [f32; 2], test: impl FnOnce(&mut Ui)) {
    with_gpu(|gpu| {
        let builder = Harness::builder().with_size(size).with_step_dt(0.05).with_max_steps(40);
        test(&mut builder.build_eframe(|cc| App::new(&cc.egui_ctx, session, Box::new(gpu), fonts)));
    });
}

pub fn on_desktop(link: &str, test: impl FnOnce(&mut Ui)) {
    with_app(link, [1280.0, 720.0], test);
}

pub fn click(ui: &mut Ui, role: Role, label: &str) {
    ui.get_by_role_and_label(role, label).click();
    ui.run();
}

pub fn press(ui: &mut Ui, key: Key) {
    ui.key_press(key);
    ui.run();
}

pub fn type_into(ui: &mut Ui, label: &str, text: &str) {
    ui.get_by_label(label).focus();
    ui.run();
    ui.key_press_modifiers(Modifiers::COMMAND, Key::A);
    ui.event(Event::Text(text.to_owned()));
    press(ui, Key::Enter);
}

pub fn session<'a>(ui: &'a mut Ui) -> &'a mut Session {
    &mut ui.state_mut().session
}

pub fn editor(ui: &Ui, label: &str) -> String {
    ui.get_by_role_and_label(Role::MultilineTextInput, label).value().unwrap()
}

/// Key by key, as a keyboard sends it.
pub fn type_keys(ui: &mut Ui, text: &str) {
    for character in text.chars().map(String::from) {
        if let Some(key) = Key::from_name(&character) {
            ui.key_press(key);
        }
        ui.event(Event::Text(character));
        ui.step();
    }
    ui.run();
}

pub fn open_editor(ui: &mut Ui, label: &str) {
    click(ui, Role::Button, "Shaders");
    ui.get_by_role_and_label(Role::MultilineTextInput, label).focus();
    ui.run();
    ui.key_press_modifiers(Modifiers::COMMAND, Key::End);
    ui.run();
}

pub fn undo(ui: &mut Ui) {
    ui.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    ui.run();
}

/// Answers the open step rightly, if it is an exercise.
fn solve_by_clicking(ui: &mut Ui) {
    let Some(exercise) = ui.state().session.step().unwrap().exercise.clone() else { return };
    let mut labels =
        Vec::from_iter(exercise.answers.iter().map(|answer| answer.reply.title.as_str()));
    if exercise.task != clipspace::lesson::Task::Predict {
        ui.state_mut().session.apply(Action::ApplySolution);
        labels = vec!["Check"];
    }
    for label in labels {
        ui.get_by_role_and_label(Role::Button, label).click_accesskit();
        ui.run();
    }
}

pub fn link(ui: &Ui) -> String {
    ui.state().session.link()
}

/// Clicks, and gives what that put on the clipboard.
pub fn copied_by(ui: &mut Ui, label: &str) -> String {
    ui.get_by_label(label).click_accesskit();
    ui.step();
    let commands = ui.output().platform_output.commands.iter();
    let mut texts = commands.filter_map(|c| {
        if let OutputCommand::CopyText(text) = c { Some(text.clone()) } else { None }
    });
    texts.next().expect("nothing was copied")
}

pub fn assert_well_laid_out(ui: &Ui, window: Rect) {
    for node in ui.root().children_recursive() {
        let (role, label) = (
            node.accesskit_node().role(),
            node.accesskit_node().label().or(node.value()).unwrap_or_default(),
        );

        if matches!(
            role,
            Role::Slider
                | Role::SpinButton
                | Role::CheckBox
                | Role::Math
                | Role::Label
                | Role::Link
        ) {
            let inside = window.expand(0.5).x_range();
            assert!(
                inside.contains(node.rect().left()) && inside.contains(node.rect().right()),
                "{}: {label}",
                link(ui)
            );
        }
    }
}

#[test]
fn every_step_fits_the_window_and_leads_to_the_next() {
    let (course, window) = (course(), Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0)));
    on_desktop("orthographic", |ui| {
        for place in course.places() {
            let (step, lesson) = (course.step(place), &course.lessons()[place.lesson]);
            assert_eq!(link(ui), course.path(place));
            ui.get_by_role_and_label(Role::CheckBox, "CULL_FACE");
            ui.get_by_role_and_label(Role::CheckBox, "DEPTH_TEST");
            let tabs = ui.get_by_label("Settings").rect();
            for control in step.controls.iter().filter(|control| control.slider().is_some()) {
                assert!(
                    ui.get_by_role_and_label(Role::Slider, &control.label()).rect().bottom()
                        <= tabs.top(),
                    "{}",
                    link(ui)
                );
            }
            let buttons = ui.get_by_label("← Back").rect();
            for text in ui
                .query_all_by_role(Role::Label)
                .filter(|text| buttons.x_range().contains(text.rect().left() + 5.0))
            {
                assert!(text.rect().bottom() <= buttons.top(), "{} needs scrolling", link(ui));
            }
            assert_well_laid_out(ui, window);
            ui.run_steps(4);
            assert!(
                step.answer.is_some() || ui.query_by_label("Nothing to see").is_none(),
                "{}",
                link(ui)
            );

            solve_by_clicking(ui);
            if let Some(answer) = &step.answer {
                click(ui, Role::Button, &answer.title);
            }
            for action in 0..ui.query_all_by_role(Role::Link).count() {
                ui.query_all_by_role(Role::Link)
                    .nth(action)
                    .iter()
                    .for_each(|link| link.click_accesskit());
                ui.run();
            }
            if place.step == 0 {
                click(ui, Role::Button, "Derivation");
                (step.line..lesson.derivation.len())
                    .for_each(|_| click(ui, Role::Button, "Next line ↓"));
                ui.get_by_label(&format!("Line {0} of {0}", lesson.derivation.len()));
                assert_well_laid_out(ui, window);
                click(ui, Role::Button, "Settings");
            }
            match course.after(place) {
                Some(next) if next.step == 0 => click(ui, Role::Button, "Next lesson →"),
                Some(_) => click(ui, Role::Button, "Next →"),
                None => _ = ui.run(),
            }
        }
        assert_eq!(ui.query_all_by_label_contains(", finished").count(), course.lessons().len());
    });
}

#[test]
fn every_step_fits_across_a_phone() {
    with_app("orthographic", [390.0, 844.0], |ui| {
        for _ in course().places() {
            assert_well_laid_out(ui, Rect::from_min_size(Pos2::ZERO, vec2(390.0, 844.0)));
            assert!(
                ui.query_all_by_role(Role::Slider).all(|slider| slider.rect().height() >= 36.0)
            );
            solve_by_clicking(ui);
            press(ui, Key::PageDown);
        }
        click(ui, Role::Button, "Lessons");
        click(ui, Role::Button, "Culling, finished");
        click(ui, Role::Button, "Mirrors");
        assert!(link(ui) == "culling/mirror" && ui.query_by_label("Two more switches").is_none());
    });
}

#[test]
fn no_window_size_panics() {
    on_desktop("look-at/right-and-up", |ui| {
        for width in [0.0, 1.0, 120.0, 899.0, 901.0, 4000.0] {
            for height in [0.0, 44.0, 130.0, 561.0, 2500.0] {
                ui.set_size(vec2(width, height)).run_steps(2);
            }
        }
        ui.set_size(vec2(1280.0, 720.0)).run();
        let size = ui.state().session.size;
        assert!(size.min() > 200.0 && ui.query_by_label("Nothing to see").is_none(), "{size}");
    });
}

#[test]
fn the_keys_work_but_not_while_typing() {
    on_desktop("perspective", |ui| {
        press(ui, Key::C);
        press(ui, Key::Z);
        assert_eq!(link(ui), "perspective/frustum?cull_face=false&depth_test=false");
        press(ui, Key::R);
        press(ui, Key::PageUp);
        assert_eq!(link(ui), "depth-test/ghost");
        press(ui, Key::PageDown);
        press(ui, Key::Questionmark);
        click(ui, Role::Button, "Close");
        ui.key_press_modifiers(Modifiers::COMMAND, Key::C);
        ui.get_by_label("Near, typed").focus();
        ui.run();
        [Key::C, Key::Z, Key::PageDown].into_iter().for_each(|key| press(ui, key));
        assert_eq!(link(ui), "perspective/frustum");
    });
}

#[test]
fn a_value_can_be_dragged_typed_past_the_slider_and_reset() {
    on_desktop("perspective", |ui| {
        let slider = ui.get_by_role_and_label(Role::Slider, "Field of view").rect();
        ui.drag_at(slider.center());
        ui.hover_at(slider.right_center());
        ui.drop_at(slider.right_center());
        ui.run();
        ui.run_steps(6);
        ui.get_by_label_contains("field of view of 180°");
        type_into(ui, "Field of view, typed", "60.125");
        type_into(ui, "Translate z, typed", "-1234.56789");
        type_into(ui, "Near, typed", "NaN");
        ui.get_by_label("Translate z, typed").focus();
        press(ui, Key::Enter);
        assert_eq!(link(ui), "perspective/frustum?translate=-60,80,-1234.56789&fov=60.125");
        click(ui, Role::Button, "Reset");
        assert_eq!(link(ui), "perspective/frustum");
    });
}

#[test]
fn the_matrices_open_explain_a_cell_and_copy() {
    on_desktop("camera-inverse", |ui| {
        let projection = ui.get_by_label_contains("projection: ").rect();
        ui.hover_at(projection.lerp_inside([0.4, 0.38]));
        ui.run_steps(8);
        ui.get_by_label("projection, row 2, column 2 · [5] in memory");
        ui.get_by_label_contains("{2.4142}");
        ui.remove_cursor();
        click(ui, Role::Button, "Open view");
        click(ui, Role::Button, "Open camera");
        ui.get_by_label("T: 1, 0, 0, 250; 0, 1, 0, 0; 0, 0, 1, 400; 0, 0, 0, 1");
        click(ui, Role::CheckBox, "Memory order");
        click(ui, Role::Button, "Copy");
        assert!(copied_by(ui, "Copy camera as JavaScript").contains("250, 0, 400, 1,"));
    });
}

#[test]
fn a_held_key_moves_the_camera_500_a_second_at_any_frame_rate() {
    for frames in [5, 100] {
        on_desktop("look-at/fly", |ui| {
            let key = |pressed| Event::Key {
                key: Key::D,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers: Default::default(),
            };
            for frame in 0..=frames {
                ui.input_mut().time = Some(10.0 + f64::from(frame) / f64::from(frames));
                ui.input_mut().events.extend([0, frames].contains(&frame).then(|| key(frame == 0)));
                ui.step();
            }
            assert!((ui.state().session.settings().camera_position.x - 750.0).abs() < 1e-6);
        });
    }
}

#[test]
fn a_short_press_picks_and_a_long_one_moves() {
    on_desktop("multiple-objects", |ui| {
        let ball = ui.get_by_label("The picture").rect().center() + vec2(50.0, 81.0);
        let mut hold = |frames| {
            ui.drag_at(ball);
            ui.run_steps(frames);
            ui.drop_at(ball);
            ui.run();
            (ui.state().session.selection.draw, ui.state().session.settings().camera_position)
        };
        assert_eq!(hold(1), (1, [250.0, 0.0, 400.0].into()));
        let (_, moved) = hold(12);
        assert!(moved.x == 250.0 && moved.y < -100.0, "{moved}");
    });
}

#[test]
fn every_text_colour_has_a_contrast_of_4_5() {
    let luminance = |color| {
        let linear = egui::Rgba::from(color);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    };
    for p in [&Palette::DARK, &Palette::LIGHT] {
        let inks =
            Hue::ALL.map(|hue| p.hue(hue)).into_iter().chain([p.strong, p.dim, p.faint, p.link]);
        let on_backgrounds =
            inks.flat_map(|ink| [p.page, p.stage, p.card, p.selected].map(|back| (ink, back)));
        let on_washes = Hue::ALL.map(|hue| (p.hue(hue), p.wash(hue)));
        for (ink, back) in on_backgrounds.chain(on_washes).chain([(egui::Color32::WHITE, p.button)])
        {
            let (a, b) = (luminance(ink), luminance(back));
            assert!(a.max(b) / a.min(b) >= 4.5, "{ink:?} on {back:?}");
        }
    }
}

#[test]
fn a_copied_link_can_be_pasted_back_and_other_text_changes_nothing() {
    on_desktop("perspective/scaling?fov=90", |ui| {
        let copied = copied_by(ui, "Copy link");
        assert_eq!(copied, "#perspective/scaling?fov=90");
        let mut paste = |text: &str| {
            ui.event(Event::Paste(text.to_owned()));
            ui.run();
            (link(ui), std::mem::take(&mut ui.state_mut().session.notices).concat())
        };
        let (place, notice) = paste("https://example.org/3d/#lookat/tilt?fvo=1");
        assert!(place == "look-at/tilt" && notice.contains("“lookat”") && notice.contains("“fvo”"));
        for other in ["shopping list", "https://example.org/", "#ff0000"] {
            let (place, notice) = paste(other);
            assert!(place == "look-at/tilt" && notice.contains("nor a link"), "{other}");
        }
        assert_eq!(paste(&copied), ("perspective/scaling?fov=90".to_owned(), String::new()));
    });
}

#[test]
fn a_key_that_comes_up_under_another_name_does_not_stop_the_saving() {
    on_desktop("culling", |ui| {
        ui.key_down(Key::Questionmark);
        ui.key_up(Key::Slash);
        press(ui, Key::PageDown);
        assert!(ui.state().session.is_done(course().find("culling/green-front").unwrap()));
    });
}

#[test]
fn a_scroll_bar_can_be_clicked_however_little_room_it_has() {
    on_desktop("attribute-pointer/bytes", |ui| {
        press(ui, Key::F);
        for (panel, height) in ["Shaders", "Bytes"]
            .into_iter()
            .flat_map(|panel| (150..400).step_by(7).map(move |height| (panel, height)))
        {
            ui.set_size(vec2(800.0, height as f32)).run_steps(2);
            ui.get_by_role_and_label(Role::Button, panel).click_accesskit();
            ui.run_steps(3);
            for bar in Vec::from_iter(ui.query_all_by_role(Role::ScrollBar).map(|bar| bar.rect())) {
                assert!(
                    bar.size().max_elem() >= ui.ctx.global_style().spacing.scroll.handle_min_length
                );
                ui.drag_at(bar.left_top() + vec2(1.0, 1.0));
                ui.drop_at(bar.left_top() + vec2(1.0, 1.0));
                ui.run_steps(2);
            }
        }
    });
}
