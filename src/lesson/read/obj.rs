//! The triangles of a Wavefront OBJ file.

use std::borrow::Cow;
use std::path::Path;

use tobj::{LoadError, LoadOptions, Mesh};

use super::files::Files;
use super::objects::too_many;
use super::source::{Fault, Position, Source};
use crate::math::screen::edges;
use crate::math::{Vec2, Vec3};
use crate::scene::Corner;

const MOST_BYTES: usize = 64 << 20;
/// Cutting up a face can take the square of this.
const MOST_CORNERS: usize = 4096;

/// At most `room` triangles.
pub(super) fn read(files: &Files, path: &Path, room: usize) -> Result<Vec<Corner>, Fault> {
    let file = files.position(path);
    let bytes = files.bytes(path, MOST_BYTES).map_err(|cause| file.fault(cause))?;
    // Only comments and names can be other than ASCII, and neither is used.
    let text =
        Source::new(file.clone(), &String::from_utf8_lossy(&bytes)).text.to_ascii_lowercase();
    let mut lines: Vec<Cow<str>> = text.lines().map(|line| geometry(line).into()).collect();
    // In a scene where only some objects are painted, the reader wants a colour for the rest too.
    let numbers = |line: &str| {
        line.strip_prefix('v')
            .filter(|rest| rest.starts_with([' ', '\t']))
            .map(|rest| rest.split_whitespace().count())
    };
    if lines.iter().any(|line| numbers(line) == Some(6)) {
        lines
            .iter_mut()
            .filter(|line| numbers(line) == Some(3))
            .for_each(|line| *line.to_mut() += " 0.7 0.7 0.7");
    }
    let at = |n: usize| Position { line: Some(n + 1), ..file.clone() };
    let mut triangles = 0;
    for (n, face) in lines.iter().enumerate().filter(|(_, line)| line.starts_with('f')) {
        let corners = face.split_whitespace().count() - 1;
        triangles += corners.saturating_sub(2);
        if corners > MOST_CORNERS {
            return Err(at(n).fault(format!(
                "A face may have at most {MOST_CORNERS} corners. Export triangles."
            )));
        } else if triangles > room {
            return Err(at(n).fault(too_many()));
        }
    }
    let mesh = load(&lines).map_err(|error| {
        // The reader does not say where it failed, so look for the fewest lines that fail alike.
        let counts = Vec::from_iter(1..=lines.len());
        let n = counts.partition_point(|count| load(&lines[..*count]).err() != Some(error));
        at(n).fault(advice(error))
    })?;
    let corners = cut_into_triangles(&mesh);
    match corners.iter().all(|corner| corner.position.sum().is_finite()) {
        _ if corners.is_empty() => {
            Err(file.fault("It has no faces. Export a mesh as Wavefront OBJ."))
        }
        false => {
            Err(file.fault("A vertex is NaN or infinite. Clean up the mesh, and export it again."))
        }
        true => Ok(corners),
    }
}

/// The line without its comment, or nothing if it is about materials, groups or curves.
fn geometry(line: &str) -> &str {
    let line = line.split('#').next().unwrap_or_default().trim();
    if matches!(line.split_whitespace().next(), Some("v" | "vt" | "vn" | "f")) { line } else { "" }
}

fn load(lines: &[Cow<str>]) -> Result<Mesh, LoadError> {
    let options = LoadOptions {
        single_index: true,
        ignore_points: true,
        ignore_lines: true,
        ..Default::default()
    };
    let (mut models, _) =
        tobj::load_obj_buf(&mut lines.join("\n").as_bytes(), &options, |_| Ok(Default::default()))?;
    Ok(models.pop().map(|model| model.mesh).unwrap_or_default())
}

fn advice(error: LoadError) -> String {
    use LoadError::*;
    match error {
        FaceVertexOutOfBounds
        | FaceTexCoordOutOfBounds
        | FaceNormalOutOfBounds
        | FaceColorOutOfBounds => {
            "This face names a vertex, normal or colour that the file lacks. They count from 1."
                .to_owned()
        }
        FaceParseError | InvalidPolygon => {
            "Write a face like `f 1 2 3` or `f 1/1/1 2/2/2 3/3/3`.".to_owned()
        }
        _ => format!("{error}. Write numbers like `v 0.5 1 -2`, with a point and not a comma."),
    }
}

fn cut_into_triangles(mesh: &Mesh) -> Vec<Corner> {
    let count = mesh.positions.len() / 3;
    // A list that only some faces supply would not line up with the positions.
    let of = |list: &[f32], each: usize, n: usize| {
        (list.len() == each * count)
            .then(|| Vec3::from_fn(|c, _| if c < each { list[each * n + c].into() } else { 0.0 }))
    };
    let full = if mesh.vertex_color.iter().any(|channel| *channel > 1.0) { 255.0 } else { 1.0 };
    let corner = |n: &u32| Corner {
        position: of(&mesh.positions, 3, *n as usize).unwrap_or_default(),
        color: of(&mesh.vertex_color, 3, *n as usize)
            .map(|color| color.map(|c| (c / full * 255.0).round() as u8).into()),
        normal: of(&mesh.normals, 3, *n as usize)
            .and_then(|normal| normal.try_normalize(0.0))
            .filter(|n| n.sum().is_finite()),
        uv: of(&mesh.texcoords, 2, *n as usize).map(|uv| uv.xy()),
    };
    let (mut corners, mut rest, mut cutter) =
        (Vec::new(), &mesh.indices[..], earcut::Earcut::new());
    let mut sizes = mesh.face_arities.iter().map(|size| *size as usize);
    while let Some(face) = rest.split_off(..sizes.next().unwrap_or(3)) {
        let face = Vec::from_iter(face.iter().map(corner));
        if face.len() == 3 || face.iter().any(|corner| !corner.position.sum().is_finite()) {
            corners.extend(face);
            continue;
        }
        // A face may be concave, so a fan will not do. It is cut up as seen from its front.
        let positions = Vec::from_iter(face.iter().map(|corner| corner.position));
        let normal: Vec3 = edges(&positions).map(|(a, b)| a.cross(b)).sum();
        let axis = normal.iamax();
        let flat =
            |p: Vec3| Vec2::new(p[(axis + 1) % 3], p[(axis + 2) % 3] * normal[axis].signum());
        let mut order: Vec<usize> = Vec::new();
        cutter.earcut(positions.iter().map(|p| flat(*p).into()), &[], &mut order);
        for [a, b, c] in order.as_chunks().0.iter().map(|triangle| triangle.map(|n| face[n])) {
            let turn = flat(b.position - a.position).perp(&flat(c.position - a.position));
            corners.extend(if turn < 0.0 { [a, c, b] } else { [a, b, c] });
        }
    }
    corners
}
