//! What a step draws: objects with a pair of shaders, or else a sketch.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Model, Scene, Settings};
use crate::gl::{Enum, Name, Sketch};
use crate::math::Vec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    P,
    Ball,
    Ground,
    /// A coloured square, small enough for all its bytes to be seen.
    Quad,
    /// The ball with normals and texture coordinates. It has its own shaders, so it stands alone.
    Globe,
    /// One of the lesson's own, by its position in the [`Stock`].
    Own(usize),
}

impl Shape {
    pub const BUILT_IN: [(&str, Shape); 5] = {
        use Shape::*;
        [("p", P), ("ball", Ball), ("ground", Ground), ("quad", Quad), ("globe", Globe)]
    };

    pub fn is_built_in(name: &str) -> bool {
        Shape::BUILT_IN.iter().any(|(known, _)| *known == name)
    }
}

/// What a lesson brings in files of its own. Its steps share it.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stock {
    pub models: Vec<Model>,
    pub sketches: Vec<Sketch>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnShader {
    /// As the lesson names it.
    pub file: String,
    pub text: Arc<str>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    /// Never empty.
    pub shapes: Vec<Shape>,
    /// In place of the built-in one.
    pub vertex_shader: Option<OwnShader>,
    pub fragment_shader: Option<OwnShader>,
    /// Positions in the stock. If there are any, the setting `sketch` says which one is drawn.
    pub sketches: Vec<usize>,
    /// The site ships it once for the lesson.
    #[serde(skip)]
    pub stock: Arc<Stock>,
}

impl Setup {
    pub fn of(shapes: &[Shape]) -> Setup {
        Setup { shapes: shapes.to_vec(), ..Setup::default() }
    }

    pub fn is_a_sketch(&self) -> bool {
        !self.sketches.is_empty()
    }

    pub fn name(&self, shape: Shape) -> Name {
        match shape {
            Shape::Own(position) => self.stock.models[position].name.clone(),
            _ => {
                let found = Shape::BUILT_IN.iter().find(|(_, known)| *known == shape);
                found.map(|(name, _)| *name).unwrap_or_default().into()
            }
        }
    }

    /// A sketch has none.
    pub fn scene(&self, settings: &Settings, size: Vec2) -> Option<Scene> {
        (!self.is_a_sketch()).then(|| Scene::new(self, settings, size))
    }

    /// The calls. A sketch keeps its own size, and of the settings heeds only the two switches.
    pub fn sketch(&self, settings: &Settings, size: Vec2) -> Sketch {
        match self.sketches.get(settings.sketch).or(self.sketches.first()) {
            Some(position) => settings.switched(self.stock.sketches[*position].clone()),
            None => Scene::new(self, settings, size).sketch(),
        }
    }
}

impl Settings {
    /// These, with the two switches as the sketch has them.
    pub fn with_switches_of(&self, sketch: &Sketch) -> Settings {
        let [cull_face, depth_test] = [Enum::CULL_FACE, Enum::DEPTH_TEST].map(|c| sketch.has_on(c));
        Settings { cull_face, depth_test, ..self.clone() }
    }

    /// The sketch, with the two switches as these have them.
    pub fn switched(&self, mut sketch: Sketch) -> Sketch {
        for (capability, on) in
            [(Enum::CULL_FACE, self.cull_face), (Enum::DEPTH_TEST, self.depth_test)]
        {
            if sketch.has_on(capability) != on {
                sketch.edits_to_switch(capability, on).iter().for_each(|edit| sketch.apply(edit));
            }
        }
        sketch
    }
}
