//! The shapes in a formula that are not characters: tall brackets and root signs.

use ahash::HashMap;
use egui::{Color32, ColorImage, Painter, Pos2, Rect, TextureHandle, TextureOptions, pos2, vec2};
use ratex_types::path_command::PathCommand;
use vello_cpu::kurbo::{Affine, BezPath, PathEl, Shape};

/// More textures than this, and the oldest are no longer on screen.
const MOST_KEPT: usize = 64;
/// In pixels; no formula that fits on a screen has a larger bracket.
const LONGEST_SIDE: f64 = 2048.0;

/// A filled shape, measured in ems.
pub(super) struct Outline {
    path: BezPath,
    /// Equal for equal shapes, so that formulas share their brackets' textures.
    id: egui::Id,
}

impl Outline {
    pub fn new(commands: &[PathCommand]) -> Self {
        let element = |command: &PathCommand| match *command {
            PathCommand::MoveTo { x, y } => PathEl::MoveTo((x, y).into()),
            PathCommand::LineTo { x, y } => PathEl::LineTo((x, y).into()),
            PathCommand::QuadTo { x1, y1, x, y } => PathEl::QuadTo((x1, y1).into(), (x, y).into()),
            PathCommand::CubicTo { x1, y1, x2, y2, x, y } => {
                PathEl::CurveTo((x1, y1).into(), (x2, y2).into(), (x, y).into())
            }
            PathCommand::Close => PathEl::ClosePath,
        };
        let path: BezPath = commands.iter().map(element).collect();
        let ends = path.iter().filter_map(|element| element.end_point());
        let id = egui::Id::unique(ends.map(|p| [p.x.to_bits(), p.y.to_bits()]).collect::<Vec<_>>());
        Outline { path, id }
    }
}

#[derive(Default)]
pub(super) struct Outlines(HashMap<egui::Id, TextureHandle>);

impl Outlines {
    /// Between frames, since a texture must outlive the frame that shows it.
    pub fn tidy(&mut self) {
        if self.0.len() > MOST_KEPT {
            self.0.clear();
        }
    }

    pub fn paint(
        &mut self,
        painter: &Painter,
        outline: &Outline,
        origin: Pos2,
        em: f32,
        color: Color32,
    ) {
        let density = painter.pixels_per_point();
        let scale = Affine::scale(f64::from(em * density));
        let bounds = scale.transform_rect_bbox(outline.path.bounding_box()).expand();
        if !(1.0..LONGEST_SIDE).contains(&bounds.size().min_side())
            || bounds.size().max_side() > LONGEST_SIDE
        {
            return;
        }
        let texture =
            self.0.entry(outline.id.with((em * density).to_bits())).or_insert_with(|| {
                let placed = Affine::translate(-bounds.origin().to_vec2()) * scale * &outline.path;
                let image = rasterise(&placed, bounds.width() as u16, bounds.height() as u16);
                painter.ctx().load_texture("outline", image, TextureOptions::NEAREST)
            });
        let corner = (origin * density).round() + vec2(bounds.x0 as f32, bounds.y0 as f32);
        let rect = Rect::from_min_size(corner, vec2(bounds.width() as f32, bounds.height() as f32));
        painter.image(
            texture.id(),
            rect / density,
            Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
            color,
        );
    }
}

fn rasterise(path: &BezPath, width: u16, height: u16) -> ColorImage {
    let mut canvas = vello_cpu::RenderContext::new(width, height);
    canvas.set_paint(vello_cpu::color::palette::css::WHITE);
    canvas.fill_path(path);
    canvas.flush();
    let mut pixels = vello_cpu::Pixmap::new(width, height);
    canvas.render(&mut pixels, &mut vello_cpu::Resources::new());
    ColorImage::from_rgba_premultiplied([width.into(), height.into()], pixels.data_as_u8_slice())
}
