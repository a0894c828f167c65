//! Every triangle of a picture, followed in pipeline order: transform, clip, cull, depth.

use std::ops::Range;

use super::ids::{self, Redrawer};
use super::triangle::{Fate, Sample, Triangle};
use crate::gl::limits::VERTICES;
use crate::gl::{Command, Data, Device, DeviceError, Draw, Enum, Picture, Switches, View, glsl};
use crate::math::screen::Plane;
use crate::math::{Vec2, Vec4};

pub struct Surveyed {
    pub draw: Draw,
    pub triangles: Vec<Triangle>,
    /// Its fragment shader discards or writes depth, or it draws points of a size that we do not
    /// know. The redrawn picture can then differ from the real one.
    pub approximate: bool,
    first_id: u32,
    /// Where its corners are in the buffer that they are redrawn from.
    corners: Range<u32>,
}

pub struct Survey {
    pub size: [u32; 2],
    pub commands: Vec<Command>,
    /// One for each draw, rejected ones included.
    pub draws: Vec<Surveyed>,
    /// The picture that the commands really draw.
    pub colors: Picture,
    is_blank: bool,
    /// For each pixel from the top left, the id of the triangle that owns it, or 0.
    pub(super) owners: Vec<u32>,
    redrawer: Redrawer,
}

impl Survey {
    pub fn of(
        commands: &[Command],
        size: [u32; 2],
        device: &mut dyn Device,
    ) -> Result<Survey, DeviceError> {
        let (mut draws, mut corners, mut next_id) = (Vec::new(), Vec::<[f32; 4]>::new(), 1);
        for draw in commands.iter().filter_map(Command::draw) {
            let triangles = triangles(draw, device)?;
            // Each draw's corners start at a multiple of their count, for the shader to number them.
            corners.resize(corners.len().next_multiple_of(6), [0.0; 4]);
            let start = corners.len() as u32;
            let drawable =
                |t: &Triangle| if t.fate == Fate::NotFinite { [[0.0; 4]; 3] } else { t.corners };
            corners.extend(
                triangles.iter().flat_map(|t| drawable(t).into_iter().take(draw.corners())),
            );
            let writes = |p: &crate::gl::Linked| {
                glsl::mentions(&p.source.fragment, &["discard", "gl_FragDepth"])
            };
            let same_program = |last: &&Surveyed| {
                last.draw.program.as_ref().map(std::sync::Arc::as_ptr)
                    == draw.program.as_ref().map(std::sync::Arc::as_ptr)
                    && last.draw.mode == draw.mode
            };
            let known = draws.last().filter(same_program).map(|last| last.approximate);
            let approximate = known.unwrap_or_else(|| {
                draw.corners() == 1 || draw.program.as_deref().is_some_and(writes)
            });
            let count = triangles.len() as u32;
            draws.push(Surveyed {
                draw: draw.clone(),
                triangles,
                approximate,
                first_id: next_id,
                corners: start..corners.len() as u32,
            });
            next_id += count;
        }
        let redrawer = Redrawer::new(Data::floats(corners.as_flattened().iter().copied()), device)?;
        let (commands, colors) = (commands.to_vec(), device.picture(size, commands)?);
        let mut survey =
            Survey { size, commands, draws, colors, is_blank: false, owners: Vec::new(), redrawer };
        let background = survey.background();
        survey.is_blank = survey.colors.pixels().iter().all(|pixel| *pixel == background);
        survey.owners = survey.redraw(device, |_| {})?;
        let mut pixels = vec![0; next_id as usize];
        for run in survey.owners.chunk_by(|a, b| a == b) {
            pixels[run[0].min(next_id - 1) as usize] += run.len() as u32;
        }
        for (triangle, pixels) in
            survey.draws.iter_mut().flat_map(|draw| &mut draw.triangles).zip(&pixels[1..])
        {
            triangle.pixels = *pixels;
            triangle.fate = if *pixels > 0 { Fate::Visible } else { triangle.fate };
        }
        Ok(survey)
    }

    /// Who would own each pixel if every draw's switches were changed in this way.
    pub(super) fn redraw(
        &self,
        device: &mut dyn Device,
        change: impl Fn(&mut Switches),
    ) -> Result<Vec<u32>, DeviceError> {
        self.redraw_changed(device, &|draw| change(&mut draw.switches))
    }

    /// Who would own each pixel if the depths were those of a sound projection with these planes.
    pub(super) fn redraw_by_distance(
        &self,
        device: &mut dyn Device,
        near: f64,
        far: f64,
    ) -> Result<Vec<u32>, DeviceError> {
        let z_from_w = [(far + near) / (far - near), -2.0 * near * far / (far - near)];
        self.redraw_changed(device, &|draw| {
            draw.set_uniform("u_z_from_w", &z_from_w);
            let switches = &mut draw.switches;
            (switches.depth_test, switches.depth_func, switches.depth_mask) =
                (true, Enum::LESS, true);
        })
    }

    fn redraw_changed(
        &self,
        device: &mut dyn Device,
        change: &dyn Fn(&mut Draw),
    ) -> Result<Vec<u32>, DeviceError> {
        let mut draws = self.draws.iter();
        let redrawn = |command: &Command| match command {
            Command::Clear(clear) => Some(ids::clear(clear)),
            Command::Draw(_) => draws.next().map(|surveyed| {
                let mut draw =
                    self.redrawer.draw(&surveyed.draw, surveyed.corners.clone(), surveyed.first_id);
                change(&mut draw);
                Command::Draw(draw)
            }),
        };
        ids::render(
            device,
            View::Unseen,
            self.size,
            &self.commands.iter().filter_map(redrawn).collect::<Vec<_>>(),
        )
    }

    /// Whether the rasteriser gives this pixel to this triangle, with nothing else in the way.
    pub(super) fn covers(
        &self,
        device: &mut dyn Device,
        draw: usize,
        triangle: usize,
        [x, y]: [u32; 2],
    ) -> Result<bool, DeviceError> {
        let surveyed = &self.draws[draw];
        let each = surveyed.draw.corners() as u32;
        let start = surveyed.corners.start + each * triangle as u32;
        let mut alone = self.redrawer.draw(&surveyed.draw, start..start + each, 1);
        let [left, bottom, width, height] = alone.switches.viewport;
        let (right, up) = (x as i32, (self.size[1] - 1 - y) as i32);
        alone.switches =
            Switches::new([left.saturating_sub(right), bottom.saturating_sub(up), width, height]);
        Ok(ids::render(device, View::Probe, [1, 1], &[Command::Draw(alone)])?[0] != 0)
    }

    /// The draw and the triangle that have this id.
    pub(super) fn find(&self, id: u32) -> Option<(usize, usize)> {
        let draw = self.draws.partition_point(|draw| draw.first_id <= id).checked_sub(1)?;
        let triangle = (id - self.draws[draw].first_id) as usize;
        (triangle < self.draws[draw].triangles.len()).then_some((draw, triangle))
    }

    /// The draw and the triangle that show at a pixel, counted from the top left.
    pub fn owner(&self, [x, y]: [u32; 2]) -> Option<(usize, usize)> {
        self.find(*self.owners.get((y * self.size[0] + x) as usize).filter(|_| x < self.size[0])?)
    }

    /// The centre of a pixel, in window coordinates.
    pub fn centre(&self, [x, y]: [u32; 2]) -> Vec2 {
        Vec2::new(f64::from(x) + 0.5, f64::from(self.size[1]) - f64::from(y) - 0.5)
    }

    /// The plane of triangle `id` at the `n`th pixel, whether or not it covers it.
    pub(super) fn sample(&self, id: u32, n: usize) -> Option<Sample> {
        let ((draw, triangle), width) = (self.find(id)?, self.size[0] as usize);
        let centre = self.centre([(n % width) as u32, (n / width) as u32]);
        self.draws[draw].triangles[triangle].sample(centre, &self.draws[draw].draw.switches)
    }

    pub(super) fn depth(&self, id: u32, n: usize) -> Option<f64> {
        Some(self.sample(id, n)?.depth)
    }

    /// The colour of a pixel that no draw has touched.
    pub fn background(&self) -> [u8; 4] {
        let cleared_to = self.commands.iter().rev().find_map(|command| match command {
            Command::Clear(clear) => clear.color,
            Command::Draw(_) => None,
        });
        let wanted =
            cleared_to.unwrap_or_default().map(|x| (x.clamp(0.0, 1.0) * 255.0).round() as u8);
        // GPUs round a half either way.
        let is_it = |pixel: &&[u8; 4]| (0..4).all(|n| pixel[n].abs_diff(wanted[n]) <= 1);
        self.colors.pixels().first().filter(is_it).copied().unwrap_or(wanted)
    }

    /// Whether the real picture holds nothing but the background.
    pub fn is_blank(&self) -> bool {
        self.is_blank
    }

    /// Whether it is blank because no triangle got as far as a pixel.
    pub fn reaches_no_pixel(&self) -> bool {
        let may_have = |draw: &Surveyed| {
            draw.count(Fate::Visible) > 0
                || (draw.draw.corners() == 1 && draw.count(Fate::Hidden) > 0)
        };
        !self.draws.iter().any(may_have) && self.is_blank()
    }

    /// Whether the near or the far plane takes away part of what would be seen.
    pub fn is_sliced(&self) -> bool {
        let is_past = |corner: Vec4| {
            [Plane::Near, Plane::Far].iter().any(|plane| plane.margin(&corner) < 0.0)
        };
        self.last_frame().any(|(_, surveyed)| surveyed.corners().any(is_past))
    }

    /// The draws since the colour was last cleared, with their numbers. Earlier ones left no mark.
    pub fn last_frame(&self) -> impl Iterator<Item = (usize, &Surveyed)> + Clone {
        let clears_color =
            |command: &&Command| matches!(command, Command::Clear(clear) if clear.color.is_some());
        let cleared_by = self.commands.iter().rfind(clears_color).map(Command::call);
        self.draws
            .iter()
            .enumerate()
            .filter(move |(_, surveyed)| Some(surveyed.draw.call) > cleared_by)
    }

    /// The nearest and the farthest depth among the corners of what is visible.
    pub fn depth_range(&self) -> Option<[f64; 2]> {
        let visible = self.draws.iter().flat_map(|d| {
            d.triangles.iter().filter(|t| t.pixels > 0).flat_map(|t| t.outline(&d.draw.switches))
        });
        visible.map(|corner| [corner.z; 2]).reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])])
    }
}

impl Surveyed {
    pub fn count(&self, fate: Fate) -> usize {
        self.triangles.iter().filter(|triangle| triangle.fate == fate).count()
    }

    pub fn pixels(&self) -> u32 {
        self.triangles.iter().map(|triangle| triangle.pixels).sum()
    }

    pub fn corners(&self) -> impl Iterator<Item = Vec4> + Clone {
        self.triangles.iter().flat_map(Triangle::clip)
    }
}

fn triangles(draw: &Draw, device: &mut dyn Device) -> Result<Vec<Triangle>, DeviceError> {
    let Some(span) =
        draw.vertices.span().filter(|_| !draw.rejected && !draw.switches.rasterizer_discard)
    else {
        return Ok(Vec::new());
    };
    let first = *span.start();
    VERTICES
        .check((span.end() - first) as usize)
        .map_err(|limit| DeviceError::Driver(limit.to_string()))?;
    let positions = device.capture(draw, span)?;
    let triangle = |places: [usize; 3]| {
        let vertices = places.map(|n| draw.vertices.get(n).unwrap_or(first));
        let corners = vertices.map(|vertex| positions[(vertex - first) as usize]);
        let mut triangle = Triangle { vertices, corners, fate: Fate::Hidden, area: 0.0, pixels: 0 };
        (triangle.fate, triangle.area) = triangle.judge(draw);
        triangle
    };
    Ok(draw.primitives().map(triangle).collect())
}
