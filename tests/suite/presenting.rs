//! The lecture view, zoom, and the keyboard alone.

use std::collections::BTreeSet;

use clipspace::lesson::Panel;
use clipspace::ui::{Chrome, Request};
use egui::{Key, Pos2, Rect, Role};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::support::*;
use crate::ui::*;

fn focused(ui: &Ui) -> Option<(String, Rect)> {
    let node = ui
        .root()
        .children_recursive()
        .find(|node| node.is_focused() && node.accesskit_node().role() != Role::Window)?;
    Some((node.accesskit_node().label().unwrap_or_default(), node.rect()))
}

fn tab_to(ui: &mut Ui, start: &str) {
    let has_arrived = |_| {
        press(ui, Key::Tab);
        focused(ui).is_some_and(|(label, _)| label.starts_with(start))
    };
    assert!((0..150).any(has_arrived), "Tab never reached {start}");
}

#[test]
fn a_clicker_goes_through_every_step_and_line_with_the_controls_in_sight() {
    for size in [[800.0, 600.0], [1067.0, 600.0]] {
        let (course, window) = (course(), Rect::from_min_size(Pos2::ZERO, size.into()));
        with_app("orthographic", size, |ui| {
            press(ui, Key::F);
            assert!(matches!(ui.state().workspace.request, Some(Request::FullScreen(true))));
            for place in course.places() {
                let step = course.step(place);
                assert_eq!(link(ui), course.path(place));
                assert_well_laid_out(ui, window);
                let picture = ui.get_by_label("The picture").rect();
                assert!(picture.height() >= 290.0);
                for control in step.controls.iter().filter(|control| control.slider().is_some()) {
                    assert!(
                        ui.get_by_role_and_label(Role::Slider, &control.label()).rect().bottom()
                            <= picture.bottom()
                    );
                }
                let mut presses = 0;
                while link(ui) == course.path(place) && course.after(place).is_some() {
                    press(ui, Key::PageDown);
                    presses += 1;
                }
                assert!(step.panel == Panel::Derivation || presses <= 1);
            }
            press(ui, Key::Escape);
            assert_eq!(ui.state().workspace.chrome, Chrome::Course);
        });
    }
}

#[test]
fn a_derivation_comes_a_line_at_a_time_and_four_matrices_stay_large() {
    with_app("look-at/aim", [800.0, 600.0], |ui| {
        press(ui, Key::F);
        for name in ["u_matrix: ", "projection: ", "view: ", "world: "] {
            let matrix = ui.get_by_label_contains(name).rect();
            assert!(matrix.height() >= 90.0 && matrix.bottom() <= 600.0, "{name} {matrix}");
        }
        let shows = |ui: &Ui| {
            ["Take the arrow", "Divide by its length"]
                .map(|line| ui.query_by_label_contains(line).is_some())
        };
        press(ui, Key::PageDown);
        assert_eq!(shows(ui), [true, false]);
        press(ui, Key::PageDown);
        assert_eq!(shows(ui), [true, true]);
        press(ui, Key::PageUp);
        assert_eq!(shows(ui), [true, false]);
    });
}

#[test]
fn zoom_works_by_key_and_by_menu_and_nothing_animates() {
    on_desktop("perspective", |ui| {
        [Key::Plus, Key::Equals].into_iter().for_each(|key| press(ui, key));
        assert_eq!(ui.ctx.zoom_factor(), 1.25);
        press(ui, Key::Num0);
        click(ui, Role::Button, "Language and zoom");
        click(ui, Role::Button, "Zoom out");
        assert_eq!(ui.ctx.zoom_factor(), 0.9);
        let style = ui.ctx.global_style();
        assert_eq!((style.animation_time, style.scroll_animation.duration.max), (0.0, 0.0));
    });
}

#[test]
fn tab_reaches_every_control_of_every_panel_and_each_has_a_name() {
    on_desktop("look-at/backward", |ui| {
        for panel in Panel::ALL {
            ui.state_mut().session.selection.panel = panel;
            ui.run_steps(4);
            let is_a_control = |role| {
                use Role::*;
                matches!(
                    role,
                    Button
                        | CheckBox
                        | Slider
                        | SpinButton
                        | Link
                        | ComboBox
                        | MultilineTextInput
                        | TextInput
                        | Splitter
                )
            };
            let controls = ui.root().children_recursive().map(|node| node.accesskit_node());
            let controls = controls.filter(|node| is_a_control(node.role()) && !node.is_disabled());
            let mut left =
                BTreeSet::from_iter(controls.map(|node| node.label().unwrap_or_default()));
            assert!(!left.contains(""), "{panel:?}");
            for _ in 0..400 {
                ui.key_press(Key::Tab);
                ui.run_steps(2);
                let Some((label, rect)) = focused(ui) else { continue };
                assert!(rect.top() < 720.0, "{panel:?}: {label} has the focus and is out of sight");
                if left.remove(&label) && left.is_empty() {
                    break;
                }
            }
            assert!(left.is_empty(), "{panel:?}: {left:?}");
            press(ui, Key::Escape);
        }
    });
}

#[test]
fn the_arrows_do_what_the_pointer_does_in_a_matrix_the_hex_and_long_text() {
    on_desktop("camera-inverse", |ui| {
        tab_to(ui, "projection: ");
        [Key::ArrowRight, Key::ArrowDown].into_iter().for_each(|key| press(ui, key));
        ui.get_by_label("projection, row 2, column 2 · [5] in memory");
        assert!(!ui.state().session.is_changed());
    });
    on_desktop("attribute-pointer/bytes", |ui| {
        tab_to(ui, "quad_vertices");
        let before = ui.state().session.selection.vertex;
        press(ui, Key::ArrowDown);
        assert!(ui.state().session.selection.vertex > before);
    });
    with_app("orthographic", [390.0, 600.0], |ui| {
        let top = |ui: &Ui| ui.get_by_label_contains("Try it").rect().top();
        let before = top(ui);
        tab_to(ui, "Scroll");
        press(ui, Key::ArrowDown);
        assert!(top(ui) < before - 40.0);
    });
}

#[test]
fn the_current_line_of_a_derivation_stays_in_sight_when_a_lecture_starts() {
    with_app("perspective/depth", [1067.0, 600.0], |ui| {
        press(ui, Key::F);
        let line = ui.get_by_label_contains("The near plane, ").rect();
        assert!(line.top() > 400.0 && line.bottom() < 580.0, "{line}");
    });
}
