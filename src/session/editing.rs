//! Editing the calls of a step or a sketch, and keeping those edits.

use std::rc::Rc;

use super::draft::Draft;
use super::work::Work;
use super::{Session, Spot};
use crate::gl::{Call, Edit, Enum, Sketch, json};
use crate::lesson::Course;
use crate::message;
use crate::scene::Settings;

/// Storing more than this takes long enough to be felt, so it waits for a pause.
const QUICK_TO_STORE: usize = 200_000;

impl Session {
    /// The calls that draw the picture now. It is the same `Rc` for as long as they are the same.
    pub fn sketch(&mut self) -> Rc<Sketch> {
        if let Some((settings, size, sketch)) = &self.current
            && (self.is_in_sandbox() || (settings.draws_as(&self.settings) && *size == self.size))
        {
            return sketch.clone();
        }
        let base = self.step().map(|step| step.setup.sketch(&self.settings, self.size));
        let sketch =
            match (self.works.get_mut(&self.spot).and_then(|work| work.draft.as_mut()), base) {
                (Some(draft), base) => {
                    base.into_iter().for_each(|base| *draft = draft.rebased(&base));
                    draft.sketch.clone()
                }
                (None, base) => Rc::new(base.unwrap_or(Sketch { size: [1, 1], calls: Vec::new() })),
            };
        self.current = Some((self.settings.clone(), self.size, sketch.clone()));
        sketch
    }

    /// The calls as they would be with other settings. In the sandbox, only the switches count.
    pub fn sketch_with(&mut self, settings: &Settings) -> Sketch {
        let sketch = self.sketch();
        let sketch = match (self.step(), self.draft()) {
            (None, _) => Sketch::clone(&sketch),
            (Some(step), draft) => {
                let base = step.setup.sketch(settings, self.size);
                draft.map(|draft| Sketch::clone(&draft.rebased(&base).sketch)).unwrap_or(base)
            }
        };
        settings.switched(sketch)
    }

    fn draft(&self) -> Option<&Draft> {
        self.works.get(&self.spot)?.draft.as_ref()
    }

    /// Whether the calls are other than what a link to this place would give.
    pub fn is_edited(&self) -> bool {
        self.draft().is_some()
    }

    pub fn is_unsaved(&self) -> bool {
        self.works.get(&self.spot).is_some_and(|work| work.unsaved)
    }

    pub fn can_remove(&self, call: usize) -> bool {
        self.draft().is_some_and(|draft| draft.can_remove(call))
    }

    /// Edits made before the next [`Session::save`] are undone together.
    pub fn edit(&mut self, edits: &[Edit]) {
        let sketch = self.sketch();
        let mut draft = self.draft().cloned().unwrap_or_else(|| Draft::of_scene(&sketch));
        let mut settings = self.settings.clone();
        for edit in edits {
            draft.apply(edit);
            if let Edit::Replace(_, call) | Edit::Insert(_, call) = edit {
                settings.adopt(call);
            }
        }
        // What settings can say is kept as settings, so that the sliders follow and a link holds it.
        let calls = |sketch: &Sketch| {
            sketch.calls.iter().map(|t| (t.call.clone(), t.on)).collect::<Vec<_>>()
        };
        let says_it = |settings: &Settings| {
            self.step().is_some_and(|step| {
                calls(&step.setup.sketch(settings, self.size)) == calls(&draft.sketch)
            })
        };
        match [self.settings.clone(), settings].into_iter().find(says_it) {
            Some(settings) => self.change(None, settings),
            None => self.change(Some(draft), self.settings.clone()),
        }
        // A shader that never ends would leave no later chance to keep its text.
        let is_a_shader = |edit: &Edit| {
            matches!(edit, Edit::Replace(_, Call::ShaderSource { .. }) | Edit::Switch(..))
        };
        if edits.iter().any(is_a_shader) && self.works.get(&self.spot).is_some_and(Work::has_a_loop)
        {
            self.store_works();
            self.store_progress();
        }
    }

    /// Whether the calls wait for the learner before they are drawn.
    pub fn is_paused(&self) -> bool {
        self.works.get(&self.spot).is_some_and(|work| work.paused)
    }

    pub fn unpause(&mut self) {
        self.works.entry(self.spot).or_default().paused = false;
    }

    /// Changes the settings in a way that can be undone.
    pub fn change_settings(&mut self, settings: Settings) {
        self.change(self.draft().cloned(), settings);
    }

    fn change(&mut self, draft: Option<Draft>, settings: Settings) {
        let continues = std::mem::replace(&mut self.is_mid_edit, true);
        self.works.entry(self.spot).or_default().change(draft, &self.settings, continues);
        (self.settings, self.current) = (settings, None);
    }

    /// Gives a step its own settings and calls again. A sketch has nothing to go back to.
    pub fn reset(&mut self) {
        if let Some(step) = self.step().filter(|_| self.is_changed()) {
            self.change(None, step.settings.clone());
        }
    }

    pub fn toggle(&mut self, capability: Enum) {
        let sketch = self.sketch();
        match capability {
            _ if self.is_edited() => {
                self.edit(&sketch.edits_to_switch(capability, !sketch.has_on(capability)))
            }
            Enum::CULL_FACE => self.settings.cull_face ^= true,
            _ => self.settings.depth_test ^= true,
        }
    }

    pub fn can_undo(&self) -> bool {
        self.works.get(&self.spot).is_some_and(Work::can_undo)
    }

    pub fn can_redo(&self) -> bool {
        self.works.get(&self.spot).is_some_and(Work::can_redo)
    }

    pub fn undo(&mut self) {
        self.works.entry(self.spot).or_default().undo(&mut self.settings);
        (self.current, self.is_mid_edit) = (None, false);
    }

    pub fn redo(&mut self) {
        self.works.entry(self.spot).or_default().redo(&mut self.settings);
        (self.current, self.is_mid_edit) = (None, false);
    }

    /// The sketches in the sandbox: the number and name of each, and whether it is unsaved.
    pub fn sketches(&self) -> impl Iterator<Item = (u32, &str, bool)> {
        self.works.iter().filter_map(|(spot, work)| match spot {
            Spot::Sandbox(number) if work.draft.is_some() => {
                Some((*number, work.name.as_str(), work.unsaved))
            }
            _ => None,
        })
    }

    /// Adds a sketch to the sandbox and goes there. One that is there already is not added again.
    pub fn add_sketch(&mut self, name: &str, sketch: Sketch) {
        let calls = sketch
            .calls
            .into_iter()
            .map(|tagged| crate::gl::Tagged { on: tagged.on, ..tagged.call.into() });
        let sketch = Sketch { size: sketch.size, calls: calls.collect() };
        let is_it = |work: &Work| {
            work.name == name && work.draft.as_ref().is_some_and(|draft| *draft.sketch == sketch)
        };
        let known = self
            .works
            .iter()
            .find(|(spot, work)| matches!(spot, Spot::Sandbox(_)) && is_it(work))
            .map(|(spot, _)| *spot);
        let spot = known.unwrap_or_else(|| {
            let spot =
                free_spot(&self.store.names(), &self.course, |spot| self.works.contains_key(spot));
            let work = self.works.entry(spot).or_default();
            (work.draft, work.name, work.unstored) =
                (Some(Draft::free(sketch)), name.to_owned(), true);
            spot
        });
        self.enter(spot, Settings::default());
    }

    /// A file that cannot be used changes nothing.
    pub fn open_file(&mut self, name: &str, bytes: &[u8]) {
        match json::read(bytes) {
            Ok(sketch) => self.add_sketch(name.strip_suffix(".json").unwrap_or(name), sketch),
            Err(_) if self.take_in_progress(name, bytes) => {}
            Err(cause) => self.notices.push(message!("file-refused", name, cause)),
        }
    }

    /// Opens the calls on screen as a sketch of their own.
    pub fn open_in_sandbox(&mut self) {
        let sketch = Sketch::clone(&self.sketch());
        self.add_sketch(&self.sketch_name(), sketch);
    }

    /// What to call a file of the calls on screen, less its extension.
    pub fn sketch_name(&self) -> String {
        match self.spot {
            Spot::Step(place) => self.course.path(place).replace('/', "-"),
            Spot::Sandbox(_) => {
                self.works.get(&self.spot).map(|work| work.name.clone()).unwrap_or_default()
            }
        }
    }

    /// The file that was offered as `offered` has been written as `file`.
    pub fn saved(&mut self, offered: &str, file: &str) {
        if let Some(work) =
            self.works.get_mut(&self.spot).filter(|work| offered == format!("{}.json", work.name))
        {
            (work.name, work.unsaved, work.unstored) =
                (file.strip_suffix(".json").unwrap_or(file).to_owned(), false, true);
        }
    }

    /// Removes the current sketch from the sandbox, for good.
    pub fn close_sketch(&mut self) {
        if self.is_in_sandbox() {
            self.works.insert(self.spot, Work::default());
            self.works.entry(self.spot).or_default().unstored = true;
            match self.sketches().last() {
                Some((number, ..)) => self.enter(Spot::Sandbox(number), Settings::default()),
                None => self.go_to(self.last_step),
            }
        }
    }

    /// Whether storing what has been edited would take long enough to be felt.
    pub fn is_slow_to_save(&self) -> bool {
        let unstored =
            self.works.values().filter(|work| work.unstored).filter_map(|work| work.draft.as_ref());
        unstored.map(|draft| draft.weight_beside(None)).sum::<usize>() > QUICK_TO_STORE
    }

    pub(super) fn load_works(&mut self) {
        let names = self.store.names();
        let number =
            |name: &String| name.strip_prefix("sandbox-")?.strip_suffix(".json")?.parse().ok();
        let spots = self
            .course
            .places()
            .map(Spot::Step)
            .chain(names.iter().filter_map(number).map(Spot::Sandbox));
        let is_new = |spot: &Spot| {
            !self.works.contains_key(spot) && names.contains(&file_of(*spot, &self.course))
        };
        for spot in spots.filter(is_new).collect::<Vec<_>>() {
            let mut work = self.store.load(&file_of(spot, &self.course), Work::from_text);
            if let (Spot::Sandbox(_), Some(draft)) =
                (spot, work.as_mut().and_then(|work| work.draft.as_mut()))
            {
                draft.sources.clear();
            }
            self.works.extend(work.map(|work| (spot, work)));
        }
    }

    pub(super) fn store_works(&mut self) {
        let taken: Vec<Spot> = self.works.keys().copied().collect();
        for (spot, work) in self.works.iter_mut().filter(|(_, work)| work.unstored) {
            if work.name.is_empty()
                && let Spot::Step(place) = spot
            {
                work.name = self.course.path(*place).replace('/', "-");
            }
            work.unstored = !self.store.save(&file_of(*spot, &self.course), |theirs, storage| {
                // Another window's version of it becomes a sketch of its own.
                if theirs.is_some() {
                    let spare =
                        free_spot(&storage.names(), &self.course, |spot| taken.contains(spot));
                    storage.write(&file_of(spare, &self.course), theirs)?;
                }
                Ok(work.to_text())
            });
        }
    }
}

fn file_of(spot: Spot, course: &Course) -> String {
    match spot {
        Spot::Step(place) => format!("step-{}.json", course.path(place).replace('/', ".")),
        Spot::Sandbox(number) => format!("sandbox-{number}.json"),
    }
}

fn free_spot(stored: &[String], course: &Course, is_taken: impl Fn(&Spot) -> bool) -> Spot {
    let is_free = |spot: &Spot| !is_taken(spot) && !stored.contains(&file_of(*spot, course));
    (1..).map(Spot::Sandbox).find(is_free).unwrap_or(Spot::Sandbox(0))
}
