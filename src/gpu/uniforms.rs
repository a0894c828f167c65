//! GL's codes for the types in a shader, and the call that uploads each.

use glow::HasContext;

use crate::gl::{Form, Scalar};

pub(super) fn form_of(code: u32) -> Form {
    use glow::*;
    let vectors = [
        (Scalar::Float, [FLOAT, FLOAT_VEC2, FLOAT_VEC3, FLOAT_VEC4]),
        (Scalar::Int, [INT, INT_VEC2, INT_VEC3, INT_VEC4]),
        (Scalar::Uint, [UNSIGNED_INT, UNSIGNED_INT_VEC2, UNSIGNED_INT_VEC3, UNSIGNED_INT_VEC4]),
        (Scalar::Bool, [BOOL, BOOL_VEC2, BOOL_VEC3, BOOL_VEC4]),
    ];
    let matrices = [
        [FLOAT_MAT2, FLOAT_MAT2x3, FLOAT_MAT2x4],
        [FLOAT_MAT3x2, FLOAT_MAT3, FLOAT_MAT3x4],
        [FLOAT_MAT4x2, FLOAT_MAT4x3, FLOAT_MAT4],
    ];
    let position = |codes: &[u32]| codes.iter().position(|known| *known == code);
    let vector = vectors
        .iter()
        .find_map(|(scalar, codes)| Some(Form::vector(*scalar, 1 + position(codes)?)));
    let matrix = || {
        (2..)
            .zip(matrices)
            .find_map(|(columns, codes)| Some(Form::matrix(columns, 2 + position(&codes)?)))
    };
    vector.or_else(matrix).unwrap_or(Form::vector(Scalar::Sampler, 1))
}

pub(super) fn upload(
    gl: &glow::Context,
    location: &glow::UniformLocation,
    form: Form,
    numbers: &[f64],
) {
    let at = Some(location);
    let floats = || numbers.iter().map(|x| *x as f32).collect::<Vec<_>>();
    let ints = || numbers.iter().map(|x| *x as i32).collect::<Vec<_>>();
    let uints = || numbers.iter().map(|x| *x as u32).collect::<Vec<_>>();
    unsafe {
        match (form.scalar, form.columns, form.rows) {
            (Scalar::Sampler, ..) => {} // there are no textures to choose between
            (Scalar::Float, 1, 1) => gl.uniform_1_f32_slice(at, &floats()),
            (Scalar::Float, 1, 2) => gl.uniform_2_f32_slice(at, &floats()),
            (Scalar::Float, 1, 3) => gl.uniform_3_f32_slice(at, &floats()),
            (Scalar::Float, 1, _) => gl.uniform_4_f32_slice(at, &floats()),
            (Scalar::Float, 2, 2) => gl.uniform_matrix_2_f32_slice(at, false, &floats()),
            (Scalar::Float, 2, 3) => gl.uniform_matrix_2x3_f32_slice(at, false, &floats()),
            (Scalar::Float, 2, _) => gl.uniform_matrix_2x4_f32_slice(at, false, &floats()),
            (Scalar::Float, 3, 2) => gl.uniform_matrix_3x2_f32_slice(at, false, &floats()),
            (Scalar::Float, 3, 3) => gl.uniform_matrix_3_f32_slice(at, false, &floats()),
            (Scalar::Float, 3, _) => gl.uniform_matrix_3x4_f32_slice(at, false, &floats()),
            (Scalar::Float, _, 2) => gl.uniform_matrix_4x2_f32_slice(at, false, &floats()),
            (Scalar::Float, _, 3) => gl.uniform_matrix_4x3_f32_slice(at, false, &floats()),
            (Scalar::Float, ..) => gl.uniform_matrix_4_f32_slice(at, false, &floats()),
            (Scalar::Uint, _, 1) => gl.uniform_1_u32_slice(at, &uints()),
            (Scalar::Uint, _, 2) => gl.uniform_2_u32_slice(at, &uints()),
            (Scalar::Uint, _, 3) => gl.uniform_3_u32_slice(at, &uints()),
            (Scalar::Uint, ..) => gl.uniform_4_u32_slice(at, &uints()),
            (_, _, 1) => gl.uniform_1_i32_slice(at, &ints()),
            (_, _, 2) => gl.uniform_2_i32_slice(at, &ints()),
            (_, _, 3) => gl.uniform_3_i32_slice(at, &ints()),
            _ => gl.uniform_4_i32_slice(at, &ints()),
        }
    }
}
