//! The hand-written matrices against nalgebra's, and what the matrix panel says about them.

use clipspace::explain::influence::Influence;
use clipspace::export::matrix::Notation;
use clipspace::math::camera::{LookAt, view_from_world};
use clipspace::math::projection::{Lens, clip_from_box, clip_from_pixels, clip_from_view};
use clipspace::math::transform::{Axis, rotation, scaling, translation};
use clipspace::math::{Mat4, Vec2, Vec3, digits};
use clipspace::scene::{Control, Shape};
use nalgebra::{Orthographic3, Perspective3};
use proptest::prelude::*;

use crate::support::*;

fn same(ours: Mat4, theirs: Mat4) -> Result<(), TestCaseError> {
    prop_assert!((ours - theirs).amax() <= 1e-9 * (1.0 + theirs.amax()), "{ours} {theirs}");
    Ok(())
}

#[test]
fn projections_equal_nalgebras() {
    let sizes = (1.0..4000.0, 1.0..4000.0, 1.0..1000.0);
    for_all(
        500,
        (sizes, 1.0..179.0f64, 0.001..100.0, 101.0..1e5),
        |((w, h, d), fov_y, near, far)| {
            let size = Vec2::new(w, h);
            same(
                clip_from_pixels(size, d),
                Orthographic3::new(0.0, w, h, 0.0, d / 2.0, -d / 2.0).into(),
            )?;
            same(
                clip_from_box(size, near, far),
                Orthographic3::new(-w / 2.0, w / 2.0, -h / 2.0, h / 2.0, near, far).into(),
            )?;
            same(
                clip_from_view(Lens { fov_y, near, far }, w / h),
                Perspective3::new(w / h, fov_y.to_radians(), near, far).into(),
            )
        },
    );
}

#[test]
fn transforms_equal_nalgebras() {
    let right_angles = (-8..8).prop_map(|n| f64::from(n) * 90.0);
    for_all(
        500,
        (vectors(-500.0..500.0), prop_oneof![-720.0..720.0, right_angles]),
        |(v, degrees)| {
            same(translation(v), Mat4::new_translation(&v))?;
            same(scaling(v), Mat4::new_nonuniform_scaling(&v))?;
            Axis::ALL.into_iter().try_for_each(|axis| {
                same(
                    rotation(axis, degrees),
                    Mat4::new_rotation(Vec3::ith(axis as usize, degrees.to_radians())),
                )
            })
        },
    );
}

#[test]
fn the_view_is_nalgebras_look_at_and_the_cameras_inverse() {
    for_all(
        500,
        (vectors(-800.0..800.0), vectors(-800.0..800.0), vectors(-1.0..1.0)),
        |(eye, target, up)| {
            let camera = LookAt::new(eye, target, up).world_from_camera();
            same(view_from_world(&camera), Mat4::look_at_rh(&eye.into(), &target.into(), &up))?;
            same(view_from_world(&camera), camera.try_inverse().unwrap())
        },
    );
}

#[test]
fn up_along_a_slanted_view_has_no_answer() {
    assert!(
        LookAt::new(Vec3::new(10.0, 30.0, 70.0), Vec3::zeros(), Vec3::new(0.1, 0.3, 0.7))
            .i
            .x
            .is_nan()
    );
}

#[test]
fn a_slider_lights_exactly_the_cells_that_it_changes() {
    let scene = scene("look-at/backward");
    let root = scene.u_matrix(Shape::P);
    let lit = |control: &str, part: usize| {
        let influence =
            Influence::of(Control::named(control).unwrap()[0], &scene, Shape::P).unwrap();
        let cells = (0..4).flat_map(|row| (0..4).map(move |column| (row, column)));
        cells
            .filter(|(r, c)| influence.changes(&[part], &root.parts()[part], *r, *c))
            .collect::<Vec<_>>()
    };
    assert_eq!(lit("fov", 0), [(0, 0), (1, 1)]);
    assert_eq!(lit("far", 0), [(2, 2), (2, 3)]);
    assert_eq!(lit("translate.y", 2), [(1, 3)]);
    assert_eq!(lit("fov", 1), []);
    assert_eq!(lit("camera_position.x", 2), []);
}

#[test]
fn a_copied_matrix_is_column_major_in_code_and_by_rows_in_latex() {
    let root = scene("orthographic?translate=1,2,3.5").u_matrix(Shape::P);
    let [javascript, rust, latex] =
        Notation::ALL.map(|notation| notation.write(root.find("T").unwrap()));
    assert!(javascript.ends_with("const t = new Float32Array([\n  1, 0, 0, 0,\n  0, 1, 0, 0,\n  0, 0, 1, 0,\n  1, 2, 3.5, 1,\n]);\n"));
    assert!(
        rust.contains("let t: [f32; 16] = [") && rust.ends_with("    1.0, 2.0, 3.5, 1.0,\n];\n")
    );
    assert!(latex.starts_with("\\begin{bmatrix}\n  1 & 0 & 0 & 1 \\\\\n  0 & 1 & 0 & 2 \\\\\n"));
}

#[test]
fn a_cell_is_never_shown_wider_than_its_room_or_as_a_false_zero() {
    for_all(3000, (-1.0..1.0f64, -8..9, 5..8usize), |(mantissa, power, width)| {
        let x = mantissa * 10f64.powi(power);
        prop_assume!(x.abs() > 1e-9);
        let text = digits::fitted(x, width);
        let shown: f64 = text.parse().unwrap();
        prop_assert!(
            text.len() <= width && shown != 0.0 && (shown - x).abs() <= shown.abs() / 2.0,
            "{x} {text}"
        );
        Ok(())
    });
}
