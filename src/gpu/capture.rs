//! Reading back what a vertex shader writes, by transform feedback.

use std::ops::RangeInclusive;

use glow::HasContext;

const FEEDBACK: u32 = glow::TRANSFORM_FEEDBACK_BUFFER;

/// The current program must have been linked to feed back `gl_Position`. WebGL2 allows no indices
/// or strips during feedback, so each vertex is drawn once, as a point.
pub(super) fn positions(
    gl: &glow::Context,
    vertices: RangeInclusive<u32>,
) -> Result<Vec<[f32; 4]>, String> {
    let count = (vertices.end() - vertices.start()) as usize + 1;
    let size = count
        .checked_mul(16)
        .and_then(|size| i32::try_from(size).ok())
        .ok_or("too many vertices")?;
    let bytes = unsafe {
        let buffer = gl.create_buffer()?;
        gl.bind_buffer_base(FEEDBACK, 0, Some(buffer));
        gl.buffer_data_size(FEEDBACK, size, glow::DYNAMIC_COPY);
        gl.enable(glow::RASTERIZER_DISCARD);
        gl.begin_transform_feedback(glow::POINTS);
        gl.draw_arrays(glow::POINTS, *vertices.start() as i32, count as i32);
        gl.end_transform_feedback();
        gl.disable(glow::RASTERIZER_DISCARD);
        let bytes = read_back(gl, size);
        gl.bind_buffer_base(FEEDBACK, 0, None);
        gl.delete_buffer(buffer);
        bytes?
    };
    let position =
        |bytes: &[u8; 16]| std::array::from_fn(|n| f32::from_ne_bytes(bytes.as_chunks().0[n]));
    Ok(bytes.as_chunks().0.iter().map(position).collect())
}

/// WebGL2 cannot map a buffer.
#[cfg(target_arch = "wasm32")]
fn read_back(gl: &glow::Context, size: i32) -> Result<Vec<u8>, String> {
    let mut bytes = vec![0; size as usize];
    unsafe { gl.get_buffer_sub_data(FEEDBACK, 0, &mut bytes) };
    Ok(bytes)
}

/// OpenGL ES cannot read a buffer in any other way.
#[cfg(not(target_arch = "wasm32"))]
fn read_back(gl: &glow::Context, size: i32) -> Result<Vec<u8>, String> {
    let mapped = unsafe { gl.map_buffer_range(FEEDBACK, 0, size, glow::MAP_READ_BIT) };
    if mapped.is_null() {
        return Err("no memory for the positions".to_owned());
    }
    // The mapping is `size` bytes long, and lasts until it is unmapped below.
    let bytes = unsafe { std::slice::from_raw_parts(mapped, size as usize) }.to_vec();
    unsafe { gl.unmap_buffer(FEEDBACK) };
    Ok(bytes)
}
