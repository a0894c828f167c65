//! Moving the camera with keys, or by holding the pointer near a side of the picture.

use egui::{Key, Response, Ui};

use crate::math::Vec2;
use crate::session::{Action, Gesture, Session};

/// In world units a second.
const SPEED: f64 = 500.0;
const TRAVEL: Gesture = Gesture(0);
/// A shorter press picks.
const HOLD_SECONDS: f64 = 0.2;

#[derive(Default)]
pub struct Steering {
    /// The direction of travel, and the time up to which the camera has been moved.
    moving: Option<(Vec2, f64)>,
    pressed_at: Option<f64>,
}

impl Steering {
    /// Moves the camera. Says whether a press has just ended, short enough to be a pick.
    pub fn update(
        &mut self,
        ui: &Ui,
        picture: &Response,
        session: &mut Session,
        keys_are_ours: bool,
    ) -> bool {
        let now = ui.input(|input| input.time);
        // The clock, and not a count of frames, sets the distance.
        if let Some((direction, since)) = self.moving.take().filter(|_| session.has_camera()) {
            let to =
                session.settings().camera_position + direction.push(0.0) * SPEED * (now - since);
            session.apply_during(
                TRAVEL,
                Action::Set(format!("camera_position={},{},{}", to.x, to.y, to.z)),
            );
        }
        let held = picture.is_pointer_button_down_on();
        let held_for = self.pressed_at.map_or(0.0, |at| now - at);
        self.pressed_at = held.then(|| self.pressed_at.unwrap_or(now));
        if session.has_camera() {
            let mut direction = if keys_are_ours { from_keys(ui) } else { Vec2::zeros() };
            if held && held_for >= HOLD_SECONDS {
                direction += from_pointer(picture);
            }
            let direction = direction.map(|component| component.clamp(-1.0, 1.0));
            self.moving = (direction != Vec2::zeros()).then_some((direction, now));
            if held || self.moving.is_some() {
                ui.request_repaint();
            }
        }
        picture.clicked() && held_for < HOLD_SECONDS
    }
}

fn from_keys(ui: &Ui) -> Vec2 {
    let arrows_are_free = ui.memory(|memory| memory.focused().is_none());
    let down = |letter, arrow| {
        f64::from(
            ui.input(|input| input.key_down(letter) || (arrows_are_free && input.key_down(arrow))),
        )
    };
    Vec2::new(
        down(Key::D, Key::ArrowRight) - down(Key::A, Key::ArrowLeft),
        down(Key::W, Key::ArrowUp) - down(Key::S, Key::ArrowDown),
    )
}

/// The picture's diagonals cut it into a top, a bottom, a left and a right.
fn from_pointer(picture: &Response) -> Vec2 {
    let Some(at) = picture.interact_pointer_pos() else { return Vec2::zeros() };
    let offset = (at - picture.rect.center()) / picture.rect.size();
    if offset.x.abs() > offset.y.abs() {
        Vec2::new(offset.x.signum().into(), 0.0)
    } else {
        Vec2::new(0.0, (-offset.y.signum()).into())
    }
}
