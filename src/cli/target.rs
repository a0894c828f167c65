//! What a TARGET on the command line names: a step, or a sketch file.

use std::path::Path;
use std::rc::Rc;

use anyhow::{Context, Result, bail};

use super::arguments::{Size, View};
use super::dialogs::read_file;
use crate::gl::{Enum, Sketch, json};
use crate::lesson::{Course, Link};
use crate::math::Vec2;
use crate::scene::{Setting, Settings};
use crate::session::is_progress;

const DEFAULT_SIZE: Size = Size { width: 800, height: 600 };

pub struct Target {
    /// As it was typed.
    pub name: String,
    /// `None` for a sketch file.
    pub link: Option<Link>,
    pub sketch: Rc<Sketch>,
}

/// What only the app can open.
#[derive(Debug, thiserror::Error)]
#[error("{0} is a progress file, and has no picture. `clipspace {0}` opens it")]
pub struct ProgressFile(pub String);

impl Target {
    /// A script should hear of its mistake, so here a link must be exactly right.
    pub fn find(course: &Course, text: &str, view: &View) -> Result<Target> {
        let (mut link, ignored) = Link::parse(course, text);
        let (name, path) = (text.to_owned(), Path::new(text));
        let is_json =
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
        match ignored.into_iter().next() {
            Some(_) if is_json || (path.exists() && !path.is_dir()) => {
                let bytes = read_file(path)?;
                let sketch = match json::read(&bytes) {
                    Err(_) if is_progress(&bytes) => bail!(ProgressFile(name)),
                    sketch => sketch.with_context(|| name.clone())?,
                };
                Ok(Target { name, link: None, sketch: Rc::new(adjusted(sketch, view)?) })
            }
            Some(error) => Err(error.into()),
            None => {
                view.apply(&mut link.settings)?;
                let Size { width, height } = view.size.unwrap_or(DEFAULT_SIZE);
                let mut sketch = course
                    .step(link.place)
                    .setup
                    .sketch(&link.settings, Vec2::new(width.into(), height.into()));
                sketch.size = view.size.map_or(sketch.size, |_| [width, height]);
                Ok(Target { name, link: Some(link), sketch: Rc::new(sketch) })
            }
        }
    }
}

/// Of the settings, only the two switches mean anything to a sketch.
fn adjusted(mut sketch: Sketch, view: &View) -> Result<Sketch> {
    sketch.size = view.size.map_or(sketch.size, |size| [size.width, size.height]);
    for assignment in &view.set {
        let mut settings = Settings::default();
        settings.assign(assignment)?;
        let (capability, on) =
            match Setting::named(assignment.split('=').next().unwrap_or_default())?.key {
                "cull_face" => (Enum::CULL_FACE, settings.cull_face),
                "depth_test" => (Enum::DEPTH_TEST, settings.depth_test),
                key => bail!(
                    "a sketch has no {key}. It takes only --set cull_face and --set depth_test"
                ),
            };
        sketch = sketch.edited(&sketch.edits_to_switch(capability, on));
    }
    Ok(sketch)
}
