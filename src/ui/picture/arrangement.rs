//! How the picture's part of the window is shared out, and how a picture's pixels map to it.

use egui::emath::GuiRounding;
use egui::{Pos2, Rect, vec2};

use crate::gl::Canvas;
use crate::math::{Vec2, Vec3};
use crate::scene::Compare;
use crate::session::Session;

/// The switches stand in this strip across the top.
pub const TOOLBAR: f32 = 44.0;
/// A scene in a narrower place than these is drawn smaller, and not cut off.
const NARROWEST_SCENE: f32 = 340.0;
const NARROWEST_OF_SEVERAL: f32 = 178.0;

/// A picture of `size` pixels, shown in `rect`.
#[derive(Clone, Copy)]
pub struct Frame {
    pub rect: Rect,
    pub size: [u32; 2],
    /// A sketch is drawn at its own size, pixel for pixel, and enlarged.
    pub exact: bool,
}

pub struct Arrangement {
    pub whole: Rect,
    /// One, or several side by side.
    pub frames: Vec<Frame>,
    pub outside: Option<Rect>,
}

impl Arrangement {
    /// Also tells the session the size that a step is drawn at.
    pub fn of(whole: Rect, session: &mut Session) -> Self {
        let count = match session.settings().compare {
            Compare::Switches => 4,
            Compare::Target if session.step().is_some_and(|step| step.exercise.is_some()) => 2,
            Compare::Projections if session.subject().has_scene() => 2,
            _ => 1,
        };
        let (main, outside) = match session.settings().outside && count == 1 {
            true => {
                let (main, outside) =
                    whole.split_left_right_at_x((whole.left() + whole.width() * 0.55).round());
                (main, Some(outside))
            }
            false => (whole, None),
        };
        let own_size = (!session.subject().has_scene()).then(|| session.sketch().size);
        let room = if count > 1 || own_size.is_some() {
            main.with_min_y((main.top() + TOOLBAR).min(main.bottom()))
        } else {
            main
        };
        let width = (room.width() / count as f32).floor();
        let frame = |n: usize| {
            let rect = Rect::from_min_size(
                room.min + vec2(n as f32 * width, 0.0),
                vec2(width, room.height()),
            );
            match own_size {
                Some(size) => {
                    let natural = vec2(size[0] as f32, size[1] as f32);
                    let fit = ((rect.size() - vec2(12.0, 10.0)) / natural).min_elem().max(0.001);
                    let zoom = if fit >= 1.0 { fit.floor() } else { fit };
                    Frame {
                        rect: Rect::from_center_size(
                            rect.center() - vec2(0.0, 4.0),
                            natural * zoom,
                        )
                        .round_to_pixels(1.0),
                        size,
                        exact: true,
                    }
                }
                None => {
                    let zoom = (width
                        / if count > 1 { NARROWEST_OF_SEVERAL } else { NARROWEST_SCENE })
                    .clamp(0.2, 1.0);
                    Frame {
                        rect,
                        size: [rect.width(), rect.height()]
                            .map(|side| (side / zoom).round() as u32),
                        exact: false,
                    }
                }
            }
        };
        let frames: Vec<Frame> = (0..count).map(frame).collect();
        if own_size.is_none() {
            session.size = frames[0].size.map(f64::from).into();
        }
        Arrangement { whole, frames, outside }
    }
}

impl Frame {
    pub fn canvas(&self, density: f32) -> Canvas {
        let pixels = (self.rect.round_to_pixels(density).size() * density).round();
        match self.exact {
            true => Canvas::exact(self.size),
            false => Canvas {
                size: self.size,
                pixels: [pixels.x, pixels.y].map(|side| side.max(1.0) as u32),
                antialias: true,
            },
        }
    }

    /// Points on screen for each pixel of the picture.
    pub fn zoom(&self) -> f32 {
        self.rect.width() / self.size[0].max(1) as f32
    }

    /// From window coordinates, which count from the bottom left.
    pub fn on_screen(&self, window: &Vec3) -> Pos2 {
        self.rect.left_bottom() + vec2(window.x as f32, -window.y as f32) * self.zoom()
    }

    pub fn centre_of(&self, [x, y]: [u32; 2]) -> Pos2 {
        self.rect.min + vec2(x as f32 + 0.5, y as f32 + 0.5) * self.zoom()
    }

    pub fn pixel_at(&self, at: Pos2) -> Option<[u32; 2]> {
        let pixel = (at - self.rect.min) / self.zoom();
        Some([pixel.x as u32, pixel.y as u32])
            .filter(|[x, y]| self.rect.contains(at) && *x < self.size[0] && *y < self.size[1])
    }

    pub fn size(&self) -> Vec2 {
        self.size.map(f64::from).into()
    }
}
