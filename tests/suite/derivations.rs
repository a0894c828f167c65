//! The numbers in the text are the numbers that ran, and the sums that they are put in hold.

use std::cell::{Cell as Counter, RefCell};

use clipspace::explain::cell::Cell;
use clipspace::gl::Call;
use clipspace::lesson::{Block, Formula, Quote};
use clipspace::math::{Mat4, Vec2};
use clipspace::scene::live::{Amount, Values};
use clipspace::scene::{Factor, Scene};
use clipspace::session::{Quoted, Session};
use clipspace::text::Typesetter;
use egui_kittest::kittest::Queryable;
use proptest::prelude::*;

use crate::arithmetic::{check_sums, sides};
use crate::support::*;
use crate::ui::*;

/// Each lesson's first step, under random settings.
fn for_all_scenes(cases: u32, test: impl Fn(usize, &Scene) -> Result<(), TestCaseError>) {
    let course = course();
    for_all(cases, (sound_settings(), 200..2000, 200..2000), |(query, width, height)| {
        course.lessons().iter().enumerate().try_for_each(|(number, lesson)| {
            let (step, size) = (&lesson.steps[0], Vec2::new(f64::from(width), f64::from(height)));
            test(number, &Scene::new(&step.setup, &changed(&step.settings, &query), size))
        })
    });
}

#[test]
fn the_quoted_factors_multiply_to_the_uploaded_matrix() {
    for_all_scenes(40, |_, scene| {
        for tagged in scene.sketch().calls {
            let Call::Uniform { location, values: uploaded, .. } = tagged.call else { continue };
            if location.as_deref() != Some("u_matrix") {
                continue;
            }
            let object =
                scene.objects.iter().find(|o| tagged.origin.object == Some(o.name.clone()));
            let values = Values::new(scene, object.unwrap().shape);
            let quoted = |name| match values.get(name).unwrap().amount {
                Amount::Matrix(matrix) => matrix,
                other => panic!("{other:?}"),
            };
            let uploaded = Mat4::from_column_slice(&uploaded).cast::<f32>();
            prop_assert_eq!(quoted("u_matrix").cast::<f32>(), uploaded);
            let product: Mat4 = quoted("projection") * quoted("view") * quoted("world");
            prop_assert_eq!(product.cast::<f32>(), uploaded);
        }
        Ok(())
    });
}

/// The pictures that a step can be turned into, by a click or from the Settings panel.
const OTHER_PICTURES: [&str; 14] = [
    "",
    "projection=box",
    "projection=pixels",
    "projection=perspective",
    "camera=placed&invert_camera=false",
    "camera=look-at&invert_camera=true",
    "camera=none",
    "transform_order=rts",
    "object_order=reversed&quad_order=sorted",
    "given_for=projection&given=0.8,0,0,0,0,1,0,0,0,0,-1.5,0,0,0,-250,1",
    "given_for=view&given=1,0,0,-250,0,1,0,0,0,0,1,-400,0,0,0,1",
    "color_stride=5&color_offset=1&color_type=byte&color_size=2&quads=7&strips=9",
    "normal_type=packed&uv_type=byte&vao=false&repoint=true",
    "near=290&far=310&ortho_depth=20&color_offset=24",
];

/// Every step, with each of those pictures and each object selected, as it starts and under random
/// settings.
fn for_every_picture(cases: u32, test: impl Fn(&mut Session)) {
    let session = RefCell::new(Session::resume(course(), None));
    let try_all = |query: &str, size: Vec2| {
        let session = &mut *session.borrow_mut();
        session.size = size;
        for place in session.course().clone().places() {
            session.apply(Action::Go(Spot::Step(place)));
            for (picture, draw) in OTHER_PICTURES.iter().zip((0..3).cycle()) {
                session.apply(Action::Reset);
                session.apply(set(&format!("{query}&{picture}")));
                session.selection.draw = draw;
                test(session);
            }
        }
    };
    try_all("", Vec2::new(729.0, 336.0));
    for_all(cases, (sound_settings(), 200..2000, 200..2000), |(query, width, height)| {
        try_all(&query, Vec2::new(f64::from(width), f64::from(height)));
        Ok(())
    });
}

fn matrix(quoted: &Quoted, name: &str) -> Mat4 {
    let Amount::Matrix(matrix) = quoted.values().get(name).unwrap().amount else {
        panic!("{name}")
    };
    matrix
}

#[test]
fn every_printed_sum_holds_in_every_step_and_every_picture() {
    let checked = RefCell::new(std::collections::BTreeSet::new());
    for_every_picture(3, |session| {
        let (text, derivation) =
            (session.quoted_by_the_text().unwrap(), session.quoted_by_the_derivation().unwrap());
        let (lesson, step) = (session.lesson().unwrap(), session.step().unwrap());
        let in_text = step
            .answer
            .iter()
            .chain([&step.text])
            .flat_map(|section| &section.blocks)
            .flat_map(Block::formulas);
        let in_lines = lesson.derivation.iter().flat_map(|line| line.formulas());
        for (formula, quoted) in in_text
            .map(|formula| (formula, &text))
            .chain(in_lines.map(|formula| (formula, &derivation)))
        {
            if formula.quotes().next().is_some() {
                let third_row = matrix(quoted, "projection").row(2).into_owned();
                let count = check_sums(
                    &formula.fill(&quoted.values()),
                    &[('A', third_row[2]), ('B', third_row[3])],
                );
                if count.unwrap_or_else(|error| panic!("{}: {error}", session.link())) > 0 {
                    checked.borrow_mut().insert(format!("{formula:?}"));
                }
            }
        }
    });
    assert!(checked.borrow().len() >= 39, "only {} formulas were checked", checked.borrow().len());
}

/// Some lines set a matrix of symbols beside one of numbers, with no sum between them.
#[test]
fn a_derived_matrix_is_what_its_symbols_say_and_a_picture_without_it_is_noted() {
    for_every_picture(1, |session| {
        let quoted = session.quoted_by_the_derivation().unwrap();
        let (s, size, lesson) =
            (session.settings().clone(), session.size, session.lesson().unwrap().id.clone());
        let (f, depth) = (1.0 / (s.fov.to_radians() / 2.0).tan(), s.near - s.far);
        #[rustfmt::skip]
        let (name, symbols) = match lesson.as_str() {
            "orthographic" => ("projection", Mat4::new(
                2.0 / size.x, 0.0, 0.0, -1.0,
                0.0, -2.0 / size.y, 0.0, 1.0,
                0.0, 0.0, 2.0 / s.ortho_depth, 0.0,
                0.0, 0.0, 0.0, 1.0)),
            "perspective" => ("projection", Mat4::new(
                f * size.y / size.x, 0.0, 0.0, 0.0,
                0.0, f, 0.0, 0.0,
                0.0, 0.0, (s.near + s.far) / depth, 2.0 * s.near * s.far / depth,
                0.0, 0.0, -1.0, 0.0)),
            "camera-inverse" | "look-at" | "multiple-objects" if session.link() != "look-at/bird" && matrix(&quoted, "camera").sum().is_finite() => {
                ("view", matrix(&quoted, "camera").try_inverse().unwrap())
            }
            _ => return,
        };
        let printed = matrix(&quoted, name);
        assert!((printed - symbols).amax() < 1e-9 * symbols.amax(), "{}", session.link());

        let drawn = session.scene().unwrap().u_matrix(session.shape().unwrap());
        let drawn = drawn.find(name).map_or(Mat4::identity(), |factor| factor.matrix);
        let is_in_use = (drawn - printed).amax() < 1e-9;
        assert_eq!(
            quoted.differs_from_the_picture([Quote::of(name)].iter()),
            !is_in_use,
            "{}",
            session.link()
        );
    });
}

#[test]
fn the_panel_says_when_the_picture_is_not_using_a_line() {
    const NOTE: &str = "not using this formula";
    with_app("camera-inverse", [1280.0, 2400.0], |ui| {
        for (link, is_noted) in [
            ("camera-inverse/back-to-front", true),
            ("look-at/which-matrix", true),
            ("perspective/box?projection=box", true),
            ("perspective/bottom-row", true),
            ("look-at/which-matrix?invert_camera=true", false),
            ("depth-test/from-below", false),
        ] {
            ui.state_mut().session.apply(follow(link));
            ui.run();
            click(ui, egui::Role::Button, "Derivation");
            (0..6).for_each(|_| click(ui, egui::Role::Button, "Next line ↓"));
            assert_eq!(ui.query_all_by_label_contains(NOTE).count() > 0, is_noted, "{link}");
        }
        add_comment(&mut ui.state_mut().session, "mine");
        ui.run();
        ui.get_by_label_contains("You have edited the calls");
    });
}

fn each_factor(factor: &Factor, visit: &mut dyn FnMut(&Factor)) {
    visit(factor);
    factor.parts().iter().for_each(|part| each_factor(part, visit));
}

#[test]
fn every_cells_formula_gives_that_cell() {
    let (typesetter, checked) = (RefCell::new(Typesetter::default()), Counter::new(0));
    for_all_scenes(4, |_, scene| {
        let boxed = Scene::new(
            &scene.setup,
            &changed(&scene.settings, "projection=box&invert_camera=false"),
            scene.size,
        );
        for root in [&scene.objects[0].u_matrix, &boxed.objects[0].u_matrix] {
            each_factor(root, &mut |factor| {
                for (n, value) in factor.matrix.iter().enumerate() {
                    let Some(cell) = Cell::of(factor, n % 4, n / 4) else {
                        assert!([0.0, 1.0, -1.0].contains(value), "{} {n}", factor.name);
                        continue;
                    };
                    let (numbers, text) = (sides(&cell.numbers()), cell.numbers().plain());
                    assert_eq!(numbers.len(), 1 + text.matches('=').count(), "{text}");
                    assert!(
                        numbers.iter().all(|side| side.holds(*value)),
                        "{} {n}: {text}",
                        factor.name
                    );
                    assert_eq!(typesetter.borrow_mut().display(cell.symbols()).error(), None);
                    checked.set(checked.get() + 1);
                }
            });
        }
        Ok(())
    });
    assert!(checked.get() > 1000);
}

#[test]
fn the_calculator_notices_a_wrong_sum() {
    let scene = scene("perspective");
    let values = Values::new(&scene, scene.objects[0].shape);
    let holds = |latex| check_sums(&Formula::parse(latex).unwrap().fill(&values), &[]) == Ok(1);
    for (right, wrong) in [
        (
            r"\frac{1}{\tan(@fov / 2)} = @projection.22",
            r"\frac{1}{\tan(@fov / 2)} = @projection.11",
        ),
        (r"@u_matrix @model:column = @clip:column", r"@world @model:column = @clip:column"),
        (r"@k \times @i = @j", r"@i \times @k = @j"),
        (r"@near < @far", r"@far < @near"),
        (r"@near + 1 = 1 + @near", r"@near + x = @near"),
    ] {
        assert!(holds(right) && !holds(wrong), "{right}");
    }
}

#[test]
fn a_negative_number_after_an_operator_is_bracketed() {
    let scene = scene("perspective");
    let values = Values::new(&scene, scene.objects[0].shape);
    let tex = Formula::parse(r"@translate.x - @translate.z").unwrap().fill(&values);
    assert_eq!(tex.plain().replace(['{', '}'], ""), "-60 - (-300)");
}

#[test]
fn every_formula_typesets_whatever_its_numbers() {
    let (course, mut typesetter) = (course(), Typesetter::default());
    for lesson in course.lessons() {
        let sections = lesson.steps.iter().flat_map(|step| step.answer.iter().chain([&step.text]));
        let in_text = sections.flat_map(|section| &section.blocks).flat_map(Block::formulas);
        let in_lines = lesson.derivation.iter().flat_map(|line| line.formulas());
        let formulas: Vec<&Formula> = in_text.chain(in_lines).collect();
        for query in
            ["", "fov=0&camera_up=0,0,0&ortho_depth=0", "translate=-1e30,1e-30,0&near=1e300"]
        {
            let scene = scene(&format!("{}?{query}", lesson.id));
            for formula in &formulas {
                let tex = formula.fill(&Values::new(&scene, scene.objects[0].shape));
                assert_eq!(typesetter.display(tex).error(), None);
            }
        }
    }
}
