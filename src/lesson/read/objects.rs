//! Reading an `[object.NAME]`, and making its buffers.

use std::path::Path;

use super::files::Files;
use super::table::{Entry, Table};
use super::{keys, manifest, obj};
use crate::gl::{Data, Element, Name};
use crate::math::{Vec2, Vec3};
use crate::scene::{Corner, Model, Placement, Shape, corners_of};

/// In all of a lesson's objects together.
pub const MOST_TRIANGLES: usize = 500_000;
/// The height of the P, which the sliders' ranges are made for.
const USUAL_SIZE: f64 = 200.0;
const USUAL_COLOR: [u8; 3] = [108, 225, 153];

pub(super) struct Object {
    pub name: Name,
    /// Three to a triangle.
    corners: Vec<Corner>,
    color: Option<[u8; 3]>,
    /// A solid of one colour would be only an outline without it.
    wants_shading: bool,
    place: Option<Placement>,
}

/// With a fault it has no triangles, but can still be named. `room` is for that many more triangles.
pub(super) fn read(
    name: &str,
    entry: Entry,
    files: &Files,
    folder: &Path,
    room: &mut usize,
) -> Object {
    let mut object = Object {
        name: name.into(),
        corners: Vec::new(),
        color: None,
        wants_shading: false,
        place: None,
    };
    entry.ok(manifest::check_id(name));
    if Shape::is_built_in(&name.to_lowercase()) {
        entry.fault(format!("“{name}” is the name of a built-in object. Choose another."));
    }
    let Some(table) = entry.table(keys::OBJECT) else { return object };
    let is_a_file = table.get("file").is_some();
    object.corners = corners(&table, files, folder, *room).unwrap_or_default();
    *room = entry.ok(room.checked_sub(object.corners.len() / 3).ok_or_else(too_many)).unwrap_or(0);
    if let Some(list) = table.get("colors").filter(|_| !object.corners.is_empty()) {
        let count = object.corners.len();
        let cause = format!("Give one colour for each of the {count} vertices.");
        let colors = list
            .parse(|colors: Vec<[u8; 3]>| (colors.len() == count).then_some(colors).ok_or(cause));
        object
            .corners
            .iter_mut()
            .zip(colors.unwrap_or_default())
            .for_each(|(corner, color)| corner.color = Some(color));
    }
    object.color = table.get("color").and_then(|color| {
        let cause = "Write red, green and blue from 0 to 255, like [255, 136, 0].";
        color.ok(color.try_read().ok_or(cause))
    });
    object.wants_shading =
        is_a_file && (object.color.is_some() || object.corners.iter().all(|c| c.color.is_none()));
    let size = table.get("fit").and_then(|fit| {
        fit.parse(|size: f64| {
            (0.0..1e30).contains(&size).then_some(size).ok_or("Give a size of 0 or more.")
        })
    });
    fit(&mut object.corners, size.unwrap_or(if is_a_file { USUAL_SIZE } else { 0.0 }));
    let [translate, rotate, scale] =
        ["translate", "rotate", "scale"].map(|key| table.get(key).and_then(vector));
    if table.get("translate").is_none() && rotate.or(scale).is_some() {
        entry.fault("`rotate` and `scale` are for an object that stays in its place. Add `translate`, or use `fit` for its size.");
    }
    object.place = translate.map(|translate| Placement {
        translate,
        rotate: rotate.unwrap_or_default(),
        scale: scale.unwrap_or([1.0; 3]),
    });
    object
}

pub(super) fn too_many() -> String {
    format!("A lesson's objects may have at most {MOST_TRIANGLES} triangles in all. Simplify them.")
}

pub(super) fn vector(entry: Entry) -> Option<[f64; 3]> {
    entry.parse(|numbers: Vec<f64>| {
        let vector = <[f64; 3]>::try_from(numbers)
            .ok()
            .filter(|v| v.iter().all(|x| (*x as f32).is_finite()));
        vector.ok_or("Write three finite numbers, like [0, 100, 0].")
    })
}

fn corners(table: &Table, files: &Files, folder: &Path, room: usize) -> Option<Vec<Corner>> {
    match ["file", "vertices", "shape"].map(|key| table.get(key)) {
        [Some(file), None, None] => {
            let path = file.parse(|name: String| files.find(folder, &name))?;
            obj::read(files, &path, room).map_err(|fault| table.source.pass_on(fault)).ok()
        }
        [None, Some(list), None] => {
            let positions = Vec::from_iter(list.items().into_iter().map(vector));
            let cause =
                format!("There are {} vertices. Give three for each triangle.", positions.len());
            list.ok((!positions.is_empty() && positions.len() % 3 == 0)
                .then_some(())
                .ok_or(cause))?;
            positions.into_iter().map(|position| Some(Corner::at(position?.into()))).collect()
        }
        [None, None, Some(shape)] => shape.one_of(&Shape::BUILT_IN[..4]).map(corners_of),
        _ => table
            .source
            .ok(table.at, Err("Give the object exactly one of `file`, `vertices` and `shape`.")),
    }
}

fn fit(corners: &mut [Corner], size: f64) {
    let positions = || corners.iter().map(|corner| corner.position);
    let bounds = positions().reduce(|a, b| a.inf(&b)).zip(positions().reduce(|a, b| a.sup(&b)));
    if let Some((least, most)) = bounds.filter(|(least, most)| size > 0.0 && least != most) {
        let (centre, scale) = ((least + most) / 2.0, size / (most - least).max());
        corners.iter_mut().for_each(|corner| corner.position = (corner.position - centre) * scale);
    }
}

impl Object {
    /// With a buffer for each of the first `inputs` inputs.
    pub fn into_model(self, inputs: usize) -> Model {
        let facing = |[a, b, c]: &[Corner; 3]| {
            [(b.position - a.position)
                .cross(&(c.position - a.position))
                .try_normalize(0.0)
                .unwrap_or_default(); 3]
        };
        let corners =
            || self.corners.iter().zip(self.corners.as_chunks().0.iter().flat_map(facing));
        let color = |(corner, facing): (&Corner, Vec3)| {
            // A shader that reads the normals does its own lighting.
            let is_shaded = self.wants_shading && inputs == 2;
            let light =
                if is_shaded { 0.66 + 0.34 * facing.dot(&Vec3::new(0.27, 0.8, 0.53)) } else { 1.0 };
            self.color
                .or(corner.color)
                .unwrap_or(USUAL_COLOR)
                .map(|channel| (f64::from(channel) * light) as u8)
        };
        let floats =
            |numbers: &mut dyn Iterator<Item = f64>| Data::floats(numbers.map(|x| x as f32));
        let buffer = |slot| match slot {
            0 => floats(&mut corners().flat_map(|(corner, _)| corner.position.data.0[0])),
            1 => Data::Array(Element::U8, corners().flat_map(color).collect()),
            2 => floats(
                &mut corners()
                    .flat_map(|(corner, facing)| corner.normal.unwrap_or(facing).data.0[0]),
            ),
            _ => floats(
                &mut corners().flat_map(|(corner, _)| corner.uv.unwrap_or(Vec2::zeros()).data.0[0]),
            ),
        };
        Model { buffers: (0..inputs).map(buffer).collect(), name: self.name, place: self.place }
    }
}
