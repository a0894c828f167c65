//! The GL calls that draw a scene, as a short WebGL2 program would make them.

use std::sync::{Arc, LazyLock};

use super::globe::Globe;
use super::{
    ColorBinding, CullMode, DataType, DepthFunc, Factor, FrontFace, MODEL_INPUTS, Object, Recipe,
    Scene, Settings, Shape,
};
use crate::gl::{Call, Enum, Form, Name, Origin, Pointer, Scalar, Sketch, Tagged, glsl};

pub const POSITION_SLOT: u32 = 0;
pub const COLOR_SLOT: u32 = 1;
/// Where the lesson on slots moves `a_color` to. `layout.vert` has the same number.
const OTHER_COLOR_SLOT: u32 = 5;

macro_rules! shader {
    ($file:literal) => {{
        static SOURCE: LazyLock<Arc<str>> =
            LazyLock::new(|| include_str!(concat!("../../shaders/", $file)).into());
        SOURCE.clone()
    }};
}

impl Scene {
    /// The set-up, followed by one frame.
    pub fn sketch(&self) -> Sketch {
        let settings = &self.settings;
        let mut list = Vec::new();
        let mut add = |calls: Vec<Call>, object: Option<&Object>, every_frame| {
            let origin = Origin { object: object.map(|o| o.name.clone()), every_frame };
            list.extend(calls.into_iter().map(|call| Tagged {
                call,
                origin: origin.clone(),
                on: true,
            }));
        };
        add(make_program(self), None, false);
        add(set_switches(settings), None, false);
        for object in &self.objects {
            add(upload(object, settings), Some(object), false);
        }
        let mut mask = Enum(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
        if !settings.clear_depth {
            // Depths that are never cleared show only after an earlier frame of a turning scene.
            mask = Enum(glow::COLOR_BUFFER_BIT);
            let earlier =
                Settings { rotate: settings.rotate.add_scalar(-15.0), ..settings.clone() };
            for object in
                self.objects.iter().map(|now| self.setup.object(now.shape, &earlier, self.size))
            {
                add(
                    [choose_vertices(&object, settings), draw(&object, self)].concat(),
                    Some(&object),
                    false,
                );
            }
        }
        add(vec![Call::Clear { mask }], None, true);
        for object in &self.objects {
            add(choose_vertices(object, settings), Some(object), true);
            add(draw(object, self), Some(object), true);
        }
        Sketch { size: [self.size.x as u32, self.size.y as u32], calls: list }
    }
}

fn program() -> Name {
    "program".into()
}

fn make_program(scene: &Scene) -> Vec<Call> {
    let binding = scene.settings.color_binding;
    let (vertex, fragment, inputs): (_, _, &[&str]) = if scene.object(Shape::Globe).is_some() {
        (shader!("globe.vert"), shader!("globe.frag"), &["a_position", "a_normal", "a_uv"])
    } else {
        let vertex = match binding {
            _ if scene.settings.integer_input => shader!("integer.vert"),
            ColorBinding::Layout => shader!("layout.vert"),
            _ => shader!("scene.vert"),
        };
        (vertex, shader!("scene.frag"), &["a_position", "a_color"])
    };
    let own = [&scene.setup.vertex_shader, &scene.setup.fragment_shader];
    let [vertex_shader, fragment_shader] = own.map(|shader| Some(shader.as_ref()?.text.clone()));
    let inputs = match &vertex_shader {
        Some(own) if scene.object(Shape::Globe).is_none() => {
            let last = MODEL_INPUTS.iter().rposition(|(input, _)| glsl::mentions(own, &[input]));
            &Vec::from_iter(MODEL_INPUTS[..=last.unwrap_or(0)].iter().map(|(input, _)| *input))
        }
        _ => inputs,
    };
    let mut calls =
        Call::program(vertex_shader.unwrap_or(vertex), fragment_shader.unwrap_or(fragment), inputs);
    if matches!(binding, ColorBinding::Unlinked | ColorBinding::Relinked | ColorBinding::Late) {
        calls.push(Call::BindAttribLocation {
            program: program(),
            index: OTHER_COLOR_SLOT,
            name: "a_color".into(),
        });
    }
    calls.extend(
        (binding == ColorBinding::Relinked).then(|| Call::LinkProgram { program: program() }),
    );
    calls.push(Call::UseProgram { program: Some(program()) });
    calls
}

fn set_switches(settings: &Settings) -> Vec<Call> {
    let mut calls = vec![
        Call::switch(Enum::CULL_FACE, settings.cull_face),
        Call::switch(Enum::DEPTH_TEST, settings.depth_test),
    ];
    if settings.front_face == FrontFace::Cw {
        calls.push(Call::FrontFace { mode: Enum::CW });
    }
    if settings.cull_mode == CullMode::Front {
        calls.push(Call::CullFace { mode: Enum::FRONT });
    }
    if settings.depth_func != DepthFunc::Less {
        calls.push(Call::DepthFunc { func: Enum::COMPARISONS[settings.depth_func as usize] });
    }
    calls
}

/// A slot, and how it reads one of its object's buffers.
pub struct Attribute {
    /// The buffer's position in the mesh.
    pub buffer: usize,
    pub index: u32,
    pub pointer: Pointer,
    pub enabled: bool,
}

impl Object {
    /// The position, and then the colour or the normal and texture coordinates.
    pub fn attributes(&self, settings: &Settings) -> Vec<Attribute> {
        let in_first_buffer =
            |index, pointer| Attribute { buffer: 0, index, pointer, enabled: true };
        match self.shape {
            Shape::Ball | Shape::Ground => {
                vec![in_first_buffer(POSITION_SLOT, Pointer { size: 3, ..Pointer::default() })]
            }
            Shape::P | Shape::Quad | Shape::Own(_) => {
                let (buffer, index) =
                    (self.mesh.len().min(2) - 1, settings.color_slot as i64 as u32);
                let color = Attribute {
                    buffer,
                    index,
                    pointer: settings.color_pointer(),
                    enabled: settings.color_array,
                };
                // A lesson's own object may go on with normals, and then texture coordinates.
                let more = (2..self.mesh.len()).zip([3, 2]).map(|(buffer, size)| Attribute {
                    buffer,
                    index: buffer as u32,
                    pointer: Pointer { size, ..Pointer::default() },
                    enabled: true,
                });
                [in_first_buffer(POSITION_SLOT, settings.position_pointer()), color]
                    .into_iter()
                    .chain(more)
                    .collect()
            }
            Shape::Globe => {
                let pointers = Globe::with(settings.normal_type, settings.uv_type).pointers;
                let slips = [0.0, settings.normal_slip, settings.uv_slip];
                let slipped = |n: usize| Pointer {
                    offset: pointers[n].offset.saturating_add(slips[n] as i64),
                    ..pointers[n]
                };
                (0..3).map(|n| in_first_buffer(n as u32, slipped(n))).collect()
            }
        }
    }

    fn part(&self, suffix: &str) -> Name {
        format!("{}_{suffix}", self.name).into()
    }

    fn bind(&self, buffer: usize) -> Call {
        Call::BindBuffer {
            target: Enum::ARRAY_BUFFER,
            buffer: Some(self.part(self.mesh[buffer].0)),
        }
    }
}

fn upload(object: &Object, settings: &Settings) -> Vec<Call> {
    let mut calls = Vec::new();
    if settings.vao {
        calls.push(Call::CreateVertexArray { name: object.part("vao") });
        calls.push(Call::BindVertexArray { array: Some(object.part("vao")) });
    }
    let attributes = object.attributes(settings);
    for (buffer, (suffix, data)) in object.mesh.iter().enumerate() {
        calls.extend([
            Call::CreateBuffer { name: object.part(suffix) },
            object.bind(buffer),
            Call::BufferData {
                target: Enum::ARRAY_BUFFER,
                data: data.clone(),
                usage: Enum::STATIC_DRAW,
            },
        ]);
        for Attribute { index, pointer, enabled, .. } in
            attributes.iter().filter(|a| a.buffer == buffer)
        {
            let mut pair = [pointer.call(*index), Call::switch_array(*index, *enabled)];
            pair.rotate_left(settings.enable_first.into());
            calls.extend(pair);
        }
    }
    calls.extend(
        settings.unbind.then_some(Call::BindBuffer { target: Enum::ARRAY_BUFFER, buffer: None }),
    );
    calls
}

/// With neither `vao` nor `repoint`, this leaves the last object's pointer in place: the bug
/// that the lesson on several objects is about.
fn choose_vertices(object: &Object, settings: &Settings) -> Vec<Call> {
    if settings.vao {
        return vec![Call::BindVertexArray {
            array: settings.bind_vao.then(|| object.part("vao")),
        }];
    }
    let (mut calls, attributes) = (Vec::new(), object.attributes(settings));
    if settings.repoint {
        calls.extend(
            attributes.iter().flat_map(|a| [object.bind(a.buffer), a.pointer.call(a.index)]),
        );
    }
    if settings.disable_color {
        calls.push(Call::switch_array(COLOR_SLOT, attributes.get(1).is_some_and(|a| a.enabled)));
    }
    calls
}

fn draw(object: &Object, scene: &Scene) -> Vec<Call> {
    let (mut calls, Scene { settings, setup, .. }) = (Vec::new(), scene);
    if let Some(color) = settings.constant_color() {
        calls.push(Call::constant(COLOR_SLOT, Scalar::Float, color));
    }
    calls.push(Call::uniform("u_matrix", Form::MAT4, object.u_matrix.as_uploaded()));
    for factor in ["projection", "view", "world"] {
        let name = || format!("u_{factor}");
        if setup
            .vertex_shader
            .iter()
            .chain(&setup.fragment_shader)
            .any(|own| glsl::mentions(&own.text, &[&name()]))
        {
            let identity = Factor::new(factor, Recipe::Product(Vec::new()));
            calls.push(Call::uniform(
                &name(),
                Form::MAT4,
                object.u_matrix.find(factor).unwrap_or(&identity).as_uploaded(),
            ));
        }
    }
    calls.push(Call::uniform("u_color", Form::VEC3, object.u_color));
    calls.extend(
        (settings.color_binding == ColorBinding::Late)
            .then(|| Call::LinkProgram { program: program() }),
    );
    calls.push(Call::DrawArrays { mode: Enum::TRIANGLES, first: 0, count: object.vertices as i32 });
    calls
}

impl Settings {
    fn position_pointer(&self) -> Pointer {
        let (size, stride, offset) =
            (self.position_size as i32, self.position_stride as i32, self.position_offset as i64);
        Pointer {
            size,
            stride,
            offset,
            kind: Enum::TYPES[self.position_type as usize],
            ..Pointer::default()
        }
    }

    fn color_pointer(&self) -> Pointer {
        let (size, stride, offset) =
            (self.color_size as i32, self.color_stride as i32, self.color_offset as i64);
        let (kind, integer) = (Enum::TYPES[self.color_type as usize], self.integer_pointer);
        Pointer {
            size,
            stride,
            offset,
            kind,
            integer,
            normalized: self.color_normalized && !integer,
        }
    }

    /// `None` where it is the default, which needs no call.
    fn constant_color(&self) -> Option<[f64; 4]> {
        Some(self.color_constant.push(1.0).into()).filter(|color| *color != [0.0, 0.0, 0.0, 1.0])
    }

    /// A guess at the settings that would make this call. Only making the scene can confirm it.
    pub fn adopt(&mut self, call: &Call) {
        if let Some((index, pointer)) = Pointer::of(call) {
            let kind = Enum::TYPES
                .iter()
                .position(|kind| *kind == pointer.kind)
                .and_then(|n| DataType::ALL.get(n).copied());
            let numbers = (pointer.size.into(), pointer.stride.into(), pointer.offset as f64);
            if index == POSITION_SLOT {
                (self.position_size, self.position_stride, self.position_offset) = numbers;
                self.position_type = kind.unwrap_or(self.position_type);
            } else {
                (self.color_size, self.color_stride, self.color_offset) = numbers;
                (self.color_normalized, self.integer_pointer) =
                    (pointer.normalized, pointer.integer);
                self.color_type = kind.unwrap_or(self.color_type);
            }
        }
        let is_on = matches!(call, Call::Enable { .. } | Call::EnableVertexAttribArray { .. });
        match call {
            Call::Enable { capability } | Call::Disable { capability }
                if *capability == Enum::CULL_FACE =>
            {
                self.cull_face = is_on
            }
            Call::Enable { .. } | Call::Disable { .. } => self.depth_test = is_on,
            Call::EnableVertexAttribArray { .. } | Call::DisableVertexAttribArray { .. } => {
                self.color_array = is_on
            }
            Call::VertexAttrib { values, .. }
                if values.len() > 2 && values.iter().all(|x| x.is_finite()) =>
            {
                self.color_constant = [0, 1, 2].map(|n| (values[n] * 1e6).round() / 1e6).into();
            }
            _ => {}
        }
    }
}
