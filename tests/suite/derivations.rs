//! The numbers in the text are the numbers that ran, and the sums that they are put in hold.

use std::cell::{Cell as Counter, RefCell};

use clipspace::explain::cell::Cell;
use clipspace::gl::Call;
use clipspace::lesson::{Block, Formula};
use clipspace::math::{Mat4, Vec2};
use clipspace::scene::live::{Amount, Values};
use clipspace::scene::{Factor, Scene};
use clipspace::text::Typesetter;
use proptest::prelude::*;

use crate::arithmetic::sides;
use crate::support::*;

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

#[test]
fn every_sum_in_the_lessons_holds_with_the_numbers_shown() {
    let course = course();
    let checked = RefCell::new(std::collections::BTreeSet::new());
    for_all_scenes(40, |number, scene| {
        let lesson = &course.lessons()[number];
        let in_text =
            lesson.steps.iter().flat_map(|step| &step.text.blocks).filter_map(
                |block| match block {
                    Block::Formula(formula) => Some(formula),
                    _ => None,
                },
            );
        let formulas = lesson.derivation.iter().map(|line| &line.numbers).chain(in_text);
        for (position, formula) in formulas.enumerate() {
            let tex = formula.fill(&Values::new(scene, scene.objects[0].shape));
            for pair in sides(&tex).windows(2) {
                prop_assert!(
                    pair[0].meets(pair[1]),
                    "{}: {} gives {pair:?}",
                    lesson.id,
                    tex.plain()
                );
                checked.borrow_mut().insert((number, position));
            }
        }
        Ok(())
    });
    assert!(checked.borrow().len() >= 27, "only {} formulas were checked", checked.borrow().len());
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
    let holds = |latex| {
        let sides = sides(&Formula::parse(latex).unwrap().fill(&values));
        sides[0].meets(sides[1])
    };
    assert!(holds(r"\frac{1}{\tan(@fov / 2)} = @projection.22"));
    assert!(!holds(r"\frac{1}{\tan(@fov / 2)} = @projection.11"));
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
