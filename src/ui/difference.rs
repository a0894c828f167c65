//! A picture of where an attempt is not like its target, with a key.

use egui::{Color32, Mesh, Rect, RichText, Role, Sense, Ui, Vec2, WidgetInfo, pos2, vec2};

use crate::explain::judge::{Difference, Mismatch};
use crate::message;
use crate::scene::Hue;
use crate::text::Palette;

const TALLEST: f32 = 150.0;
const MARGIN: f32 = 8.0;
const KEY: [(Mismatch, &str); 4] = [
    (Mismatch::OnlyYours, "difference-yours"),
    (Mismatch::OnlyTarget, "difference-target"),
    (Mismatch::OtherColor, "difference-color"),
    (Mismatch::Same, "difference-same"),
];

pub fn show(ui: &mut Ui, difference: &Difference) {
    let palette = Palette::of(ui);
    let in_picture = |[left, right, top]: [usize; 3]| {
        Rect::from_min_max(pos2(left as f32, top as f32), pos2(right as f32, top as f32 + 1.0))
    };
    let stretches = || {
        difference
            .stretches
            .iter()
            .map(|s| (s.kind, in_picture([s.columns.start, s.columns.end, s.row])))
    };
    let bounds = stretches().fold(Rect::NOTHING, |all, (_, rect)| all.union(rect));
    if !bounds.is_positive() {
        return;
    }
    let zoom =
        (vec2(ui.available_width() - 2.0 * MARGIN, TALLEST) / bounds.size()).min_elem().min(2.0);
    let size = vec2(ui.available_width(), bounds.height() * zoom + 2.0 * MARGIN);
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, message!("difference")));
    ui.painter().rect_filled(rect, 6.0, palette.stage);
    let mut mesh = Mesh::default();
    // What differs goes on top and is never under a point wide, so that a sliver still shows.
    for (wanted, _) in KEY.into_iter().rev() {
        for (kind, stretch) in stretches().filter(|(kind, _)| *kind == wanted) {
            let corner = rect.center() + (stretch.min - bounds.center()) * zoom;
            let on_screen =
                Rect::from_min_size(corner, (stretch.size() * zoom).max(Vec2::splat(1.0)));
            mesh.add_colored_rect(on_screen, color(kind, corner.y - rect.top(), palette));
        }
    }
    ui.painter().add(mesh);

    ui.spacing_mut().item_spacing.y = 2.0;
    ui.spacing_mut().interact_size.y = 0.0;
    for (kind, id) in KEY.into_iter().filter(|(kind, _)| difference.count(*kind) > 0) {
        ui.horizontal(|ui| {
            let (swatch, _) = ui.allocate_exact_size(vec2(14.0, 10.0), Sense::hover());
            for row in 0..10 {
                let line = Rect::from_min_size(swatch.min + vec2(0.0, row as f32), vec2(14.0, 1.0));
                ui.painter().rect_filled(line, 0.0, color(kind, row as f32, palette));
            }
            ui.label(RichText::new(message!(id, pixels = difference.count(kind))).small().weak());
        });
    }
}

/// What only the target has is striped, so that colour is not the only cue.
fn color(kind: Mismatch, height: f32, palette: &Palette) -> Color32 {
    match kind {
        Mismatch::Same => palette.rail,
        Mismatch::OnlyYours => palette.hue(Hue::Amber),
        Mismatch::OnlyTarget if height % 4.0 < 2.0 => palette.hue(Hue::Blue),
        Mismatch::OnlyTarget => palette.stage.lerp_to_gamma(palette.hue(Hue::Blue), 0.45),
        Mismatch::OtherColor => palette.strong,
    }
}
