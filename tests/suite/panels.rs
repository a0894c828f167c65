//! The panels that open up the machine, in the real UI.

use clipspace::gl::{Call, Edit, Form};
use clipspace::lesson::Panel;
use clipspace::math::{Mat4, Vec3};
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
        ui.state_mut().session.selection.panel = panel;
        settle(ui);
    }
}

#[test]
fn every_panel_opens_in_every_lesson_and_on_every_faulty_sketch() {
    on_desktop("orthographic", |ui| {
        for lesson in course().lessons() {
            ui.state_mut().session.apply(Action::Follow(format!("{}?outside=true", lesson.id)));
            visit_every_panel(ui);
            assert_eq!(ui.state().session.notices, [""; 0]);
        }
        let course = course();
        for place in course.places().filter(|place| course.step(*place).exercise.is_some()) {
            ui.state_mut()
                .session
                .apply(Action::Follow(format!("{}?outside=true&compare=none", course.path(place))));
            visit_every_panel(ui);
        }
        let cases = json_lines("sketches/cases.jsonl");
        for name in cases
            .iter()
            .map(|case| case["name"].as_str().unwrap())
            .filter(|name| !name.ends_with("repaired"))
        {
            ui.state_mut()
                .session
                .apply(Action::AddSketch { name: name.to_owned(), sketch: recorded_sketch(name) });
            visit_every_panel(ui);
            ui.get_by_label("The picture");
        }
    });
}

#[test]
fn the_badge_leads_to_the_cause_and_a_fix_that_can_be_undone() {
    on_desktop("orthographic", |ui| {
        let faulty = recorded_sketch("clockwise-winding");
        ui.state_mut()
            .session
            .apply(Action::AddSketch { name: "mine".to_owned(), sketch: faulty.clone() });
        settle(ui);
        ui.state_mut().session.selection.panel = Panel::Why;
        settle(ui);
        assert!(ui.query_all_by_label_contains("run clockwise").count() > 0);
        click(ui, Role::Button, "Fix it");
        settle(ui);
        ui.get_by_label("No fault found");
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
        assert!(!ui.state().session.has_edits());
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
                ui.state_mut().session.apply(follow(step));
                ui.state_mut().session.apply(Action::Reset);
                ui.state_mut().session.apply(Action::Follow(format!(
                    "{step}?outside=true&space=3.5&given_for={factor}&given={matrix}"
                )));
                visit_every_panel(ui);
                assert!(ui.state().session.notices.is_empty() && link(ui).contains(factor));
            }
        }
    });
}

#[test]
fn a_point_that_is_not_in_view_is_given_no_pixel() {
    on_desktop("perspective/scaling", |ui| {
        for (translate, words) in
            [("-60,80,-300", "→ pixel ("), ("-60,80,300", "w ≤ 0"), ("900,80,-300", "out of view")]
        {
            ui.state_mut().session.apply(set(&format!("translate={translate}")));
            ui.run();
            assert!(ui.get_by_label_contains("→ clip").value().unwrap().contains(words), "{words}");
        }
    });
}

#[test]
fn each_depth_in_the_text_is_given_to_its_own_point() {
    on_desktop("depth-test/depth-buffer?rotate=0,180,0&point=17", |ui| {
        ui.get_by_label_contains("The depth of point 17 is 0.388, and that of point 4 is 0.500");
    });
}

#[test]
fn more_overdraw_is_brighter_whatever_is_behind_the_picture() {
    with_gpu(|mut gpu| {
        let (scene, mode) =
            (scene("depth-test?cull_face=false"), clipspace::scene::ViewMode::Overdraw);
        let commands = draw(&mut gpu, &scene).1.commands;
        let commands = clipspace::explain::modes::commands(&commands, mode, [0.0, 1.0], &mut gpu);
        let picture = clipspace::gl::Device::picture(&mut gpu, [729, 336], &commands).unwrap();
        let shades = std::collections::BTreeSet::from_iter(picture.pixels().iter().copied());
        assert!(shades.len() >= 3 && shades.iter().all(|shade| shade[3] == 255), "{shades:?}");
        assert_eq!(shades.first(), picture.pixels().first(), "where nothing is drawn is darkest");
    });
}

#[test]
fn why_owns_up_to_a_shader_that_is_not_in_use_and_to_counts_that_ignore_a_discard() {
    for (main, said) in [("nonsense", "is not in use"), ("discard;", "counts leave that out")] {
        on_desktop("depth-test/nearest-wins", |ui| {
            ui.state_mut().session.selection.panel = Panel::Shaders;
            ui.run();
            let head = "#version 300 es\nprecision highp float;\nout vec4 color;";
            ui.get_by_role_and_label(Role::MultilineTextInput, "Fragment shader").focus();
            ui.run();
            ui.key_press_modifiers(egui::Modifiers::COMMAND, egui::Key::A);
            ui.event(egui::Event::Text(format!("{head} void main() {{ {main} }}")));
            ui.run();
            ui.state_mut().session.selection.panel = Panel::Why;
            ui.run();
            ui.get_by_label_contains(said);
            assert!(ui.query_by_label("No fault found").is_none());
        });
    }
}

#[test]
fn the_ring_is_on_the_corner_as_it_is_drawn_after_an_edit() {
    let ring = |ui: &Ui| {
        let texts = ui.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
            egui::Shape::Text(text) if clipped.clip_rect.max.y < 400.0 => Some(text),
            _ => None,
        });
        let is_the_point = |text: &&egui::epaint::TextShape| {
            text.pos.x < 950.0
                && (text.galley.text() == "4" || text.galley.text().starts_with("point 4"))
        };
        Vec::from_iter(texts.filter(is_the_point).map(|text| text.pos))
    };
    on_desktop("perspective/scaling", |ui| {
        let before = ring(ui);
        let session = &mut ui.state_mut().session;
        let call = position_of(session, "uniformMatrix4fv");
        let low_down = Mat4::new_scaling(0.001).append_translation(&Vec3::new(0.0, -0.7, 0.0));
        let moved = Call::uniform("u_matrix", Form::MAT4, low_down.iter().map(|x| *x as f32));
        session.apply(Action::Edit(vec![Edit::Replace(call, moved)]));
        ui.run();
        let after = ring(ui);
        assert!(before.len() == 1 && after.len() == 1, "{before:?} {after:?}");
        assert!(after[0].y > before[0].y + 80.0, "{before:?} {after:?}");
    });
}

#[test]
fn a_click_picks_a_pixel_beside_the_target_too() {
    on_desktop("perspective/speckles", |ui| {
        let at = egui::pos2(700.0, 200.0);
        ui.hover_at(at);
        ui.run();
        ui.drag_at(at);
        ui.drop_at(at);
        ui.run();
        let [x, y] = ui.state().session.selection.pixel.unwrap();
        assert!(x.abs_diff(149) <= 2 && y.abs_diff(112) <= 2, "{x}, {y}");
    });
}
