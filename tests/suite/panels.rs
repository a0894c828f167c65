//! The panels that open up the machine, in the real UI.

use clipspace::lesson::Panel;
use egui::{Key, Role};
use egui_kittest::kittest::Queryable;

use crate::support::*;
use crate::ui::*;

/// Findings wait until the picture has been still for a moment.
fn settle(ui: &mut Ui) {
    ui.run_steps(6);
}

fn visit_every_panel(ui: &mut Ui) {
    for panel in Panel::ALL {
        ui.state_mut().workspace.choose(panel);
        settle(ui);
    }
}

#[test]
fn every_panel_opens_in_every_lesson_and_on_every_faulty_sketch() {
    on_desktop("orthographic", |ui| {
        for lesson in course().lessons() {
            ui.state_mut().session.follow(&format!("{}?outside=true", lesson.id));
            visit_every_panel(ui);
            assert_eq!(ui.state().session.notices, [""; 0]);
        }
        let course = course();
        for place in course.places().filter(|place| course.step(*place).exercise.is_some()) {
            ui.state_mut()
                .session
                .follow(&format!("{}?outside=true&compare=none", course.path(place)));
            visit_every_panel(ui);
        }
        let cases = json_lines("sketches/cases.jsonl");
        for name in cases
            .iter()
            .map(|case| case["name"].as_str().unwrap())
            .filter(|name| !name.ends_with("repaired"))
        {
            ui.state_mut().session.add_sketch(name, recorded_sketch(name));
            visit_every_panel(ui);
            ui.get_by_label("The picture");
        }
    });
}

#[test]
fn the_badge_leads_to_the_cause_and_a_fix_that_can_be_undone() {
    on_desktop("orthographic", |ui| {
        let faulty = recorded_sketch("clockwise-winding");
        ui.state_mut().session.add_sketch("mine", faulty.clone());
        settle(ui);
        ui.state_mut().workspace.choose(Panel::Why);
        settle(ui);
        assert!(ui.query_all_by_label_contains("run clockwise").count() > 0);
        click(ui, Role::Button, "Fix it");
        settle(ui);
        ui.get_by_label("Nothing is wrong");
        click(ui, Role::Button, "Undo the fix");
        assert_eq!(*ui.state_mut().session.sketch(), faulty);
    });
}

#[test]
fn a_puzzle_keeps_its_answer_until_asked() {
    on_desktop("multiple-objects/vanishing-p", |ui| {
        click(ui, Role::Button, "Why?");
        settle(ui);
        assert!(ui.query_by_label("Fix it").is_none());
        click(ui, Role::Button, "Tell me");
        settle(ui);
        click(ui, Role::Button, "Fix it");
        assert_eq!(link(ui), "multiple-objects/vanishing-p?vao=true");
    });
}

#[test]
fn a_changed_byte_changes_the_value_and_the_link_says_what_it_cannot_hold() {
    on_desktop("attribute-pointer/stride", |ui| {
        ui.get_by_label_contains("Vertex 1: 0.35");
        type_into(ui, "Byte 20", "ff");
        ui.get_by_label_contains("Vertex 1: 1,");
        copied_by(ui, "Copy link");
        assert!(ui.state().session.notices.concat().contains("not your edits"));
        ui.run();
        ui.key_press_modifiers(egui::Modifiers::COMMAND, Key::Z);
        ui.run();
        ui.get_by_label_contains("Vertex 1: 0.35");
    });
}

#[test]
fn a_pixel_tells_who_won_it_and_why() {
    on_desktop("depth-test/nearest-wins", |ui| {
        settle(ui);
        ui.get_by_label_contains("Failed the depth test");
        press(ui, Key::Z);
        settle(ui);
        assert!(ui.query_by_label_contains("Failed the depth test").is_none());
    });
}

#[test]
fn stepping_moves_the_state_and_a_call_can_be_switched_off() {
    on_desktop("multiple-objects/second-pointer", |ui| {
        let changed = |ui: &Ui| ui.get_by_label_contains("(changed)").value().unwrap_or_default();
        assert!(changed(ui).contains("slot 0"));
        click(ui, Role::Button, "One call back");
        assert!(ui.query_by_label_contains("slot 0 on 3×FLOAT 0/0 (changed)").is_none());
        click(ui, Role::Button, "One call on");
        assert!(changed(ui).contains("slot 0"));

        click(ui, Role::Button, "Calls");
        click(ui, Role::CheckBox, "Call 28 is on");
        assert!(!ui.state_mut().session.sketch().calls[28].on);
        click(ui, Role::Button, "Undo");
        assert!(!ui.state().session.is_edited());
    });
}

#[test]
fn every_panel_copes_with_any_matrix_in_place_of_any_factor() {
    let matrices = [
        ["0"; 16].join(","),
        ["1e300"; 16].join(","),
        "1,0,0,5,0,1,0,6,0,0,1,7,0,0,0,1".to_owned(),
    ];
    on_desktop("orthographic", |ui| {
        for factor in ["u_matrix", "projection", "view", "camera", "world", "rx"] {
            for (matrix, step) in matrices.iter().zip([
                "multiple-objects",
                "camera-inverse/three-matrices",
                "look-at/right-and-up",
            ]) {
                ui.state_mut().session.follow(&format!(
                    "{step}?outside=true&space=3.5&given_for={factor}&given={matrix}"
                ));
                visit_every_panel(ui);
                assert!(ui.state().session.notices.is_empty() && link(ui).contains(factor));
            }
        }
    });
}
