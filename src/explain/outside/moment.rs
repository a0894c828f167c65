//! The stage at one point on its way from model space to NDC.

use super::{Body, Framing, Stage, VERTEX_BYTES, eye_of, is_finite};
use crate::explain::ids::{buffer_calls, own_commands, program_calls};
use crate::gl::{Call, Command, DeviceError, Enum, Form, Linker, Pointer, Scalar};
use crate::math::transform::{Axis, rotation, scaling, translation};
use crate::math::{Mat4, Vec3, Vec4};
use nalgebra::RowVector4;

/// A stage in one space, or between two. Its matrices lead to a sphere of radius 1 at the origin.
pub struct Moment<'a> {
    pub(super) stage: &'a Stage,
    pub(super) framing: &'a Framing,
    pub space: f64,
}

impl Moment<'_> {
    /// How far the scene has come on the way from this space to the next.
    fn past(&self, space: usize) -> f64 {
        (self.space - space as f64).clamp(0.0, 1.0)
    }

    /// `space` is a position in [`SPACES`] up to the view's.
    fn fit(&self, space: f64) -> Mat4 {
        let Framing { centres, radii, .. } = self.framing;
        let (from, t) = (space.floor().min(1.0) as usize, space - space.floor().min(1.0));
        let (centre, radius) = (
            centres[from].lerp(&centres[from + 1], t),
            radii[from] + (radii[from + 1] - radii[from]) * t,
        );
        let turn = rotation(Axis::X, if self.stage.upside_down { 180.0 } else { 0.0 });
        turn * scaling(Vec3::repeat(1.0 / radius)) * translation(-centre)
    }

    pub fn sphere_from_view(&self) -> Mat4 {
        let (stage, framing) = (self.stage, self.framing);
        if self.space < 2.0 {
            return self.sphere_from_world()
                * stage.view().try_inverse().unwrap_or(Mat4::identity());
        }
        // In clip space z runs away from the eye, so it is drawn flipped and nothing turns inside out.
        let flip = scaling(Vec3::new(1.0, 1.0, -1.0));
        let mut undivided = stage.projection;
        undivided.set_row(3, &RowVector4::new(0.0, 0.0, 0.0, 1.0));
        let clip = flip
            * scaling(Vec3::repeat(1.0 / framing.radii[3]))
            * translation(-framing.centres[3])
            * undivided;
        let ndc = flip * scaling(Vec3::repeat(0.56)) * stage.projection / framing.w;
        let mix = |a: Mat4, b: Mat4, t: f64| {
            if t >= 1.0 {
                b
            } else if t > 0.0 {
                a * (1.0 - t) + b * t
            } else {
                a
            }
        };
        mix(mix(self.fit(2.0), clip, self.past(2)), ndc, self.past(3))
    }

    pub fn sphere_from_world(&self) -> Mat4 {
        match self.stage.view.as_ref().filter(|view| is_finite(&view.matrix)) {
            _ if self.space >= 2.0 => self.sphere_from_view() * self.stage.view(),
            Some(view) => self.fit(self.space) * view.partway(self.past(1)),
            None => self.fit(self.space),
        }
    }

    pub fn sphere_from_model(&self, body: &Body) -> Mat4 {
        self.sphere_from_world() * body.world.partway(self.past(0))
    }

    /// Leads from the space that is shown, for drawing its axes. Gives their length too.
    pub fn axes(&self) -> (Mat4, f64) {
        let flip = scaling(Vec3::new(1.0, 1.0, -1.0));
        match self.space.round() as usize {
            4 => (flip * scaling(Vec3::repeat(0.56)), 1.45),
            3 => (
                flip * scaling(Vec3::repeat(1.0 / self.framing.radii[3]))
                    * translation(-self.framing.centres[3]),
                self.framing.radii[3] * 0.35,
            ),
            nearest => (self.fit(self.space.min(2.0)), self.framing.radii[nearest] * 0.35),
        }
    }

    pub fn frustum(&self) -> Option<[Vec4; 8]> {
        self.stage
            .frustum(self.framing.reach, self.past(3))
            .filter(|_| self.space > 0.5 && *self.stage.spaces.end() > 1.0)
    }

    /// The bodies, with the faces that the learner's camera culls as ghosts.
    pub fn commands(
        &self,
        clip_from_sphere: &Mat4,
        size: [u32; 2],
        linker: &mut dyn Linker,
    ) -> Result<Vec<Command>, DeviceError> {
        let (vertex, fragment) = (
            include_str!("../../../shaders/outside.vert"),
            include_str!("../../../shaders/outside.frag"),
        );
        let mut calls = program_calls(vertex, fragment, &["a_position", "a_plane", "a_color"]);
        calls.push(Call::switch(Enum::DEPTH_TEST, true));
        let four_floats = Pointer { stride: VERTEX_BYTES as i32, ..Pointer::default() };
        let color = Pointer {
            size: 3,
            kind: Enum::UNSIGNED_BYTE,
            normalized: true,
            offset: 32,
            ..four_floats
        };
        for body in &self.stage.bodies {
            let floats = |numbers: &[f64]| numbers.iter().map(|x| *x as f32).collect::<Vec<_>>();
            let eye = eye_of(&(self.stage.projection * self.stage.view() * body.world.matrix))
                .try_normalize(0.0)
                .filter(|eye| eye.sum().is_finite());
            let culled =
                [1.0, -1.0].map(|area| f32::from(eye.is_some() && body.switches.culls(area)));
            calls.extend(buffer_calls(
                body.shape.data.clone(),
                &[four_floats, Pointer { offset: 16, ..four_floats }, color],
            ));
            calls.extend([
                Call::uniform(
                    "u_matrix",
                    Form::MAT4,
                    floats((clip_from_sphere * self.sphere_from_model(body)).as_slice()),
                ),
                Call::uniform("u_eye", Form::VEC4, floats(eye.unwrap_or_default().as_slice())),
                Call::uniform("u_culled", Form::vector(Scalar::Float, 2), culled),
                Call::DrawArrays {
                    mode: Enum::TRIANGLES,
                    first: 0,
                    count: (body.shape.data.byte_count() / VERTEX_BYTES) as i32,
                },
            ]);
        }
        own_commands(calls, size, linker)
    }
}
