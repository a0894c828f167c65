//! The GL calls that draw a scene, as a short WebGL2 program would make them.

use std::sync::{Arc, LazyLock};

use super::{CullMode, DepthFunc, FrontFace, Object, Scene, Settings};
use crate::gl::{Call, Capability, Name, Origin, Pointer, Stage, Tagged, Uniform};

pub const POSITION_SLOT: u32 = 0;
const COLOR_SLOT: u32 = 1;

static VERTEX_SHADER: LazyLock<Arc<str>> =
    LazyLock::new(|| include_str!("../../shaders/scene.vert").into());
static FRAGMENT_SHADER: LazyLock<Arc<str>> =
    LazyLock::new(|| include_str!("../../shaders/scene.frag").into());

impl Scene {
    /// The set-up, followed by one frame.
    pub fn calls(&self) -> Vec<Tagged> {
        let mut list = Vec::new();
        let mut add = |calls: Vec<Call>, object: Option<&Object>, every_frame| {
            let origin = Origin { object: object.map(|o| o.shape.name().into()), every_frame };
            list.extend(calls.into_iter().map(|call| Tagged { call, origin: origin.clone() }));
        };
        add(make_program(), None, false);
        add(set_switches(&self.settings), None, false);
        for object in &self.objects {
            add(upload(object, &self.settings), Some(object), false);
        }
        add(vec![Call::Clear], None, true);
        for object in &self.objects {
            add(choose_vertices(object, &self.settings), Some(object), true);
            add(draw(object), Some(object), true);
        }
        list
    }
}

fn make_program() -> Vec<Call> {
    let program = Name::from("program");
    let mut calls = vec![Call::CreateProgram(program.clone())];
    for (name, stage, source) in
        [("vs", Stage::Vertex, &VERTEX_SHADER), ("fs", Stage::Fragment, &FRAGMENT_SHADER)]
    {
        calls.extend([
            Call::CreateShader(name.into(), stage),
            Call::ShaderSource(name.into(), Arc::clone(source)),
            Call::CompileShader(name.into()),
            Call::AttachShader { program: program.clone(), shader: name.into() },
        ]);
    }
    for (slot, input) in [(POSITION_SLOT, "a_position"), (COLOR_SLOT, "a_color")] {
        calls.push(Call::BindAttribLocation {
            program: program.clone(),
            slot,
            input: input.into(),
        });
    }
    calls.extend([Call::LinkProgram(program.clone()), Call::UseProgram(program)]);
    calls
}

fn set_switches(settings: &Settings) -> Vec<Call> {
    let switch =
        |capability, on| if on { Call::Enable(capability) } else { Call::Disable(capability) };
    let mut calls = vec![
        switch(Capability::CullFace, settings.cull_face),
        switch(Capability::DepthTest, settings.depth_test),
    ];
    if settings.front_face == FrontFace::Cw {
        calls.push(Call::FrontFace(glow::CW));
    }
    if settings.cull_mode == CullMode::Front {
        calls.push(Call::CullFace(glow::FRONT));
    }
    if settings.depth_func != DepthFunc::Less {
        // GL numbers its comparisons in the same order.
        calls.push(Call::DepthFunc(glow::NEVER + settings.depth_func as u32));
    }
    calls
}

/// One of an object's buffers, and the slot that reads it.
struct Attribute {
    buffer: Name,
    bytes: Arc<[u8]>,
    slot: u32,
    pointer: Pointer,
}

fn attributes(object: &Object) -> impl Iterator<Item = Attribute> {
    let attribute = |suffix, bytes: &Arc<[u8]>, slot, pointer| {
        let buffer = format!("{}_{suffix}", object.shape.name()).into();
        Attribute { buffer, bytes: bytes.clone(), slot, pointer }
    };
    let positions =
        attribute("positions", &object.mesh.positions, POSITION_SLOT, Pointer::ThreeFloats);
    let colors = object.mesh.colors.as_ref();
    let colors = colors.map(|c| attribute("colors", c, COLOR_SLOT, Pointer::ThreeNormalizedBytes));
    std::iter::once(positions).chain(colors)
}

fn vertex_array(object: &Object) -> Name {
    format!("{}_vao", object.shape.name()).into()
}

fn upload(object: &Object, settings: &Settings) -> Vec<Call> {
    let mut calls = Vec::new();
    if settings.vao {
        calls.push(Call::CreateVertexArray(vertex_array(object)));
        calls.push(Call::BindVertexArray(vertex_array(object)));
    }
    for Attribute { buffer, bytes, slot, pointer } in attributes(object) {
        calls.extend([
            Call::CreateBuffer(buffer.clone()),
            Call::BindArrayBuffer(buffer),
            Call::BufferData(bytes),
            Call::VertexAttribPointer(slot, pointer),
            Call::EnableVertexAttribArray(slot),
        ]);
    }
    calls
}

/// With neither `vao` nor `repoint`, this leaves the last object's pointer in place: the bug
/// that the lesson on several objects is about.
fn choose_vertices(object: &Object, settings: &Settings) -> Vec<Call> {
    if settings.vao {
        return vec![Call::BindVertexArray(vertex_array(object))];
    }
    let mut calls = Vec::new();
    if settings.repoint {
        for Attribute { buffer, slot, pointer, .. } in attributes(object) {
            calls.extend([Call::BindArrayBuffer(buffer), Call::VertexAttribPointer(slot, pointer)]);
        }
    }
    if settings.disable_color {
        calls.push(match object.mesh.colors {
            Some(_) => Call::EnableVertexAttribArray(COLOR_SLOT),
            None => Call::DisableVertexAttribArray(COLOR_SLOT),
        });
    }
    calls
}

fn draw(object: &Object) -> Vec<Call> {
    vec![
        Call::Uniform("u_matrix".into(), Uniform::Mat4(object.u_matrix.as_uploaded())),
        Call::Uniform("u_color".into(), Uniform::Vec3(object.u_color)),
        Call::DrawTriangles { first: 0, count: object.vertices },
    ]
}
