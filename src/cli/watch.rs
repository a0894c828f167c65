//! Noticing that a course's files have been saved.

use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use notify::{Event, RecursiveMode, Watcher};

/// An editor may take several writes to save one file.
const QUIET: Duration = Duration::from_millis(80);

pub struct Watch {
    _watcher: notify::RecommendedWatcher,
    last_change: Arc<Mutex<Option<Instant>>>,
}

impl Watch {
    pub fn start(folder: &Path, ctx: &egui::Context) -> notify::Result<Watch> {
        let last_change = Arc::<Mutex<_>>::default();
        let (ctx, noted) = (ctx.clone(), Arc::clone(&last_change));
        let note = move |event: notify::Result<Event>| {
            // Reading the course must not count as changing it.
            if !event.is_ok_and(|event| event.kind.is_access()) {
                noted.lock().into_iter().for_each(|mut noted| *noted = Some(Instant::now()));
                ctx.request_repaint();
            }
        };
        let mut watcher = notify::RecommendedWatcher::new(
            note,
            notify::Config::default().with_follow_symlinks(false),
        )?;
        watcher.watch(folder, RecursiveMode::Recursive)?;
        Ok(Watch { _watcher: watcher, last_change })
    }

    /// True once for each run of changes, when it is over.
    pub fn has_settled(&self, ctx: &egui::Context) -> bool {
        let Ok(mut last_change) = self.last_change.lock() else { return false };
        let has_settled = last_change.take_if(|at| at.elapsed() >= QUIET).is_some();
        if last_change.is_some() {
            ctx.request_repaint_after(QUIET);
        }
        has_settled
    }
}
