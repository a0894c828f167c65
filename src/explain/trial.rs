//! Finding out that a picture would take too long, without waiting for it.

use std::time::Duration;

use web_time::Instant;

use super::run::Run;
use crate::gl::{Canvas, Device, View};

/// An app that takes longer than this to answer looks frozen.
pub const IN_TIME: Duration = Duration::from_secs(5);
/// A shorter time says more about the clock and the driver than about the picture.
const MEASURABLE: Duration = Duration::from_millis(50);

/// Draws it in small pictures, each with 16 times the pixels of the last. Once the time has begun to
/// grow with the pixels, the rest can be worked out.
pub fn is_too_slow(run: &Run, device: &mut dyn Device) -> bool {
    let size = run.sketch.size;
    let mut time = |shrink: u32| {
        let started = Instant::now();
        let canvas =
            Canvas { size, pixels: size.map(|side| (side / shrink).max(1)), antialias: false };
        if device.render(View::Unseen, canvas, &run.trace.commands).is_ok() {
            device.read_pixels(View::Unseen);
        }
        started.elapsed()
    };
    let mut before = time(u32::MAX); // one pixel
    for shrink in [64, 16, 4] {
        if before > IN_TIME {
            return true;
        }
        let spells_too_long =
            |took: Duration| took > MEASURABLE.max(4 * before) && took * shrink * shrink > IN_TIME;
        let took = time(shrink);
        // Twice, since one try may only have been held up by another program.
        if spells_too_long(took) && spells_too_long(time(shrink)) {
            return true;
        }
        before = took;
    }
    false
}
