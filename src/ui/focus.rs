//! What lets the keyboard do everything that the pointer can.

use egui::{
    EventFilter, Key, Rect, Response, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
    vec2,
};

use crate::text::Palette;

/// In points, for one press of an arrow.
const SCROLL: f32 = 48.0;

/// While it has the focus, rings it and keeps the arrow keys for it. Gives how far they were
/// pressed to the right and down.
pub fn arrows(ui: &Ui, response: &Response) -> [i32; 2] {
    if !ring(ui, response) {
        return [0, 0];
    }
    let filter =
        EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
    let presses = |key| ui.input(|input| input.num_presses(key) as i32);
    [
        presses(Key::ArrowRight) - presses(Key::ArrowLeft),
        presses(Key::ArrowDown) - presses(Key::ArrowUp),
    ]
}

/// Rings it if it has the focus, and says whether it has.
pub fn ring(ui: &Ui, response: &Response) -> bool {
    if response.has_focus() {
        let stroke = Stroke::new(1.5, Palette::of(ui).link);
        ui.painter().rect_stroke(response.rect, 4.0, stroke, StrokeKind::Inside);
    }
    response.has_focus()
}

/// A stop for the Tab key on something that is not a control.
pub fn stop(ui: &Ui, rect: Rect, role: Role, name: impl Fn() -> String) -> Response {
    let response =
        ui.interact(rect, ui.next_auto_id().with("stop"), Sense::focusable_noninteractive());
    response.widget_info(|| WidgetInfo::labeled(role, true, name()));
    response
}

/// A scroll area that follows the focus. If it overflows, it takes the focus too, for the arrows.
pub fn scrolled<T>(ui: &mut Ui, area: ScrollArea, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let id = ui.next_auto_id().with("overflows");
    let overflows = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let whole = overflows.then(|| {
        stop(ui, ui.available_rect_before_wrap(), Role::ScrollView, || crate::message!("scroll"))
    });
    let [_, down] = whole.map_or([0, 0], |whole| arrows(ui, &whole));
    let shown = area.show(ui, |ui| {
        let inner = contents(ui);
        if down != 0 {
            ui.scroll_with_delta(vec2(0.0, -SCROLL * down as f32));
        }
        let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.read_response(id));
        let is_hidden_here = |widget: &Response| {
            !widget.interact_rect.contains_rect(widget.rect)
                && ui.min_rect().contains(widget.rect.center())
        };
        if let Some(widget) =
            focused.filter(|widget| widget.gained_focus() && is_hidden_here(widget))
        {
            ui.scroll_to_rect(widget.rect.expand(8.0), None);
        }
        inner
    });
    ui.data_mut(|data| {
        data.insert_temp(id, shown.content_size.y > shown.inner_rect.height() + 1.0)
    });
    shown.inner
}
