//! Attribute pointers, against a browser's recordings and against the GPU.

use std::cell::RefCell;

use clipspace::gl::{self, Device, Trace};
use clipspace::gpu::Gpu;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::support::*;

fn pointer(row: &Value) -> Value {
    let index = row["index"].as_i64().unwrap_or(0);
    let mut call =
        vec![row["call"].clone(), json!(index), row["size"].clone(), row["type"].clone()];
    call.extend((row["call"] == "vertexAttribPointer").then(|| json!(row["normalized"] == true)));
    call.extend([row["stride"].clone(), row["offset"].clone()]);
    call.into()
}

fn buffer(bytes: &[u8]) -> [Value; 3] {
    [
        json!(["createBuffer", "b"]),
        json!(["bindBuffer", "ARRAY_BUFFER", "b"]),
        json!(["bufferData", "ARRAY_BUFFER", {"u8": bytes}, "STATIC_DRAW"]),
    ]
}

fn reading_program(row: &Value) -> Vec<Value> {
    let position = if row["consumed"] == false { "vec4(0)" } else { "vec4(a)" };
    program(&format!("in {} a;", row["shader_type"].as_str().unwrap()), position)
}

fn last_error(gpu: &mut Gpu, calls: &[Value]) -> Value {
    let trace = draw_sketch(gpu, &sketch_of(calls)).1;
    json!(trace.rejection(calls.len() - 1).map_or("NO_ERROR", |violation| violation.error.name()))
}

#[test]
fn every_recorded_pointer_call_gives_an_error_that_the_specification_allows() {
    with_gpu(|mut gpu| {
        for row in json_lines("attributes/pointer-errors.jsonl") {
            let mut calls =
                vec![json!(["createVertexArray", "v"]), json!(["bindVertexArray", "v"])];
            calls.extend(buffer(&[0; 64]).into_iter().filter(|_| row["buffer_bound"] == true));
            calls.push(pointer(&row));
            let error = last_error(&mut gpu, &calls);
            assert!(row["spec_allows"].as_array().unwrap().contains(&error), "{row}: {error}");
        }
    });
}

#[test]
fn every_recorded_draw_gives_the_strictest_error_that_the_specification_allows() {
    with_gpu(|mut gpu| {
        for row in json_lines("attributes/draw-errors.jsonl") {
            let mut calls = if row["program"] == true { reading_program(&row) } else { Vec::new() };
            calls.extend(
                row["buffer_bytes"].as_u64().into_iter().flat_map(|n| buffer(&vec![0; n as usize])),
            );
            calls.extend(row["call"].is_string().then(|| pointer(&row)));
            calls.extend((row["enabled"] == true).then(|| json!(["enableVertexAttribArray", 0])));
            calls.extend(row["constant_call"].as_str().map(|call| json!([call, 0, 1, 2, 3, 4])));
            calls.extend(row["action"].as_str().map(|action| match action {
                "unbind_buffer" => json!(["bindBuffer", "ARRAY_BUFFER", null]),
                _ => json!(["deleteBuffer", "b"]),
            }));
            calls.push(json!(["drawArrays", row["mode"], row["first"], row["count"]]));
            let (error, allowed) =
                (last_error(&mut gpu, &calls), row["spec_allows"].as_array().unwrap());
            assert!(
                allowed.contains(&error) && (allowed.len() == 1 || error != "NO_ERROR"),
                "{row}: {error}"
            );
        }
    });
}

fn draw_one_vertex(gpu: &mut Gpu, row: &Value, bytes: &[u8]) -> Trace {
    let mut calls = reading_program(row);
    calls.extend(buffer(bytes));
    calls.push(pointer(row));
    calls.extend((row["enabled"] != false).then(|| json!(["enableVertexAttribArray", 0])));
    calls
        .extend(row["constant"].is_array().then(|| json!(["vertexAttrib4fv", 0, row["constant"]])));
    calls.push(json!(["drawArrays", "POINTS", row["vertex"], 1]));
    let trace = gl::run(&sketch_of(&calls), gpu).unwrap();
    assert_eq!(trace.rejections, [], "{row}");
    trace
}

fn is_close(ours: f64, theirs: f64) -> bool {
    ours == theirs || (ours - theirs).abs() <= 1e-6 * theirs.abs()
}

#[test]
fn every_recorded_value_is_decoded() {
    with_gpu(|mut gpu| {
        for row in
            json_lines("attributes/decode.jsonl").iter().filter(|row| row["portable"] == true)
        {
            let hex = row["bytes"].as_str().unwrap();
            let bytes: Vec<u8> = (0..hex.len())
                .step_by(2)
                .map(|n| u8::from_str_radix(&hex[n..n + 2], 16).unwrap())
                .collect();
            let trace = draw_one_vertex(&mut gpu, row, &bytes);
            let ours = trace.draw(0).unwrap().feeds[0]
                .read(row["vertex"].as_u64().unwrap() as u32)
                .unwrap();
            for (n, ours) in ours.into_iter().enumerate() {
                let theirs = row["value"][n].as_f64().unwrap();
                assert!(
                    if row["shader_type"] == "vec4" {
                        is_close(ours, theirs)
                    } else {
                        ours == theirs
                    },
                    "{row}: {ours}"
                );
            }
        }
    });
}

#[test]
fn the_values_shown_are_what_transform_feedback_reads() {
    let kinds = select(
        &[
            ("BYTE", 1),
            ("UNSIGNED_BYTE", 1),
            ("SHORT", 2),
            ("UNSIGNED_SHORT", 2),
            ("INT", 4),
            ("UNSIGNED_INT", 4),
            ("FLOAT", 4),
            ("HALF_FLOAT", 2),
            ("INT_2_10_10_10_REV", 4),
            ("UNSIGNED_INT_2_10_10_10_REV", 4),
        ][..],
    );
    let layouts = (
        kinds,
        1..=4,
        any::<[bool; 2]>(),
        0..10,
        0..6,
        0..5u32,
        prop::collection::vec(any::<u8>(), 200),
    );
    with_gpu(|gpu| {
        let gpu = RefCell::new(gpu);
        for_all(
            400,
            layouts,
            |((kind, unit), size, [normalized, integer], stride, offset, vertex, bytes)| {
                let is_packed = kind.ends_with("REV");
                let integer = integer && !is_packed && !kind.ends_with("FLOAT");
                let input = if !integer {
                    "vec4"
                } else if kind.starts_with('U') {
                    "uvec4"
                } else {
                    "ivec4"
                };
                let row = json!({
                    "call": if integer { "vertexAttribIPointer" } else { "vertexAttribPointer" }, "shader_type": input,
                    "size": if is_packed { 4 } else { size }, "type": kind, "normalized": normalized,
                    "stride": stride * unit, "offset": offset * unit, "vertex": vertex,
                });
                let gpu = &mut *gpu.borrow_mut();
                let trace = draw_one_vertex(gpu, &row, &bytes);
                let draw = trace.draw(0).unwrap();
                let theirs = gpu.capture(draw, vertex..=vertex).unwrap()[0];
                // What a GPU makes of NaN and of the tiniest floats is its own affair.
                let is_portable = |x: f64| {
                    !x.is_nan()
                        && (x == 0.0
                            || x.abs() > if kind == "HALF_FLOAT" { 6.2e-5 } else { 1.2e-38 })
                };
                for (ours, theirs) in draw.feeds[0].read(vertex).unwrap().into_iter().zip(theirs) {
                    prop_assert!(
                        !is_portable(ours) || is_close(ours, theirs.into()),
                        "{row}: {ours}, {theirs}"
                    );
                }
                Ok(())
            },
        );
    });
}
