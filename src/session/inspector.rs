//! The explanations of what is open. Each is worked out when it is first asked for, and then kept.

use std::rc::Rc;

use web_time::Instant;

use super::{Pace, Session, Subject};
use crate::explain::findings::Diagnosis;
use crate::explain::journey::{Journey, Route};
use crate::explain::run::{PerRun, Run};
use crate::explain::trial::{self, IN_TIME};
use crate::gl::Device;

/// The picture is diagnosed once it has held still for this many seconds.
const PAUSE: f64 = 0.12;
/// Up to this many vertices, a panel that shows the diagnosis can have it in every frame of a drag.
const QUICK_TO_DIAGNOSE: usize = 30_000;

/// A diagnosis or why there is none, and the run that it is of.
pub type Diagnosed = (Rc<Run>, Result<Rc<Diagnosis>, String>);

#[derive(Default)]
pub(super) struct Explanations {
    run: Option<Rc<Run>>,
    /// Whether that run was kept from the GPU.
    is_waiting: bool,
    /// When it was made, and how long that took.
    made: (f64, std::time::Duration),
    diagnosis: Option<Diagnosed>,
    route: PerRun<usize, Option<Rc<Route>>>,
    journey: PerRun<(usize, u32), Option<Rc<Journey>>>,
}

/// A session, with a GPU to put questions to. It is all that most panels need.
pub struct Inspector<'a> {
    pub session: &'a mut Session,
    pub device: &'a mut dyn Device,
    /// In seconds.
    pub now: f64,
}

impl Inspector<'_> {
    /// The open calls, put through the model.
    pub fn run(&mut self) -> Rc<Run> {
        let (sketch, is_waiting) = (self.session.sketch(), self.session.is_waiting());
        let kept = &self.session.explanations;
        let run = match kept.run.clone() {
            Some(run) if Rc::ptr_eq(&run.sketch, &sketch) && kept.is_waiting == is_waiting => run,
            _ => {
                let started = Instant::now();
                let run = Rc::new(self.new_run());
                self.session.explanations.is_waiting = self.session.is_waiting();
                self.session.explanations.made = (self.now, started.elapsed());
                self.session.explanations.run = Some(run.clone());
                run
            }
        };
        let (selection, calls) = (&mut self.session.selection, run.sketch.calls.len());
        selection.call = selection.call.filter(|_| calls > 0).map(|call| call.min(calls - 1));
        selection.draw = selection.draw.min(run.trace.draw_count().saturating_sub(1));
        run
    }

    fn new_run(&mut self) -> Run {
        let sketch = self.session.sketch();
        if self.session.is_waiting() {
            return Run::undrawn(sketch);
        }
        let run = Run::new(sketch.clone(), self.device);
        if self.session.pace() == Pace::New {
            if trial::is_too_slow(&run, self.device) {
                self.session.set_pace(Pace::Slow);
                return Run::undrawn(sketch);
            }
            self.session.set_pace(Pace::Allowed);
        }
        run
    }

    /// Whether the run that was last asked for is still the one that is open.
    pub fn is_up_to_date(&mut self) -> bool {
        let (sketch, kept) = (self.session.sketch(), &self.session.explanations);
        kept.is_waiting == self.session.is_waiting()
            && kept.run.as_ref().is_some_and(|run| Rc::ptr_eq(&run.sketch, &sketch))
    }

    /// The latest diagnosis, which during a drag may be of an earlier run. Reading pixels back
    /// stalls a GPU, so it waits for a pause unless it is `wanted` now.
    pub fn diagnosis(&mut self, wanted: bool) -> Option<Diagnosed> {
        let run = self.run();
        if self.session.is_waiting() {
            return None;
        }
        if let Some(wait) = self.wait_for_diagnosis() {
            // A sentence in place of the picture must go the moment that the picture is back.
            let latest = self.session.explanations.diagnosis.as_ref();
            let was_blank = latest.is_some_and(|(_, latest)| {
                !latest.as_ref().is_ok_and(|latest| !latest.survey.is_blank())
            });
            let vertices: usize = run.trace.draws().map(|draw| 100 + draw.vertices.count()).sum();
            if wait <= 0.0 || (vertices <= QUICK_TO_DIAGNOSE && (wanted || was_blank)) {
                self.diagnose(run);
            }
        }
        self.session.explanations.diagnosis.clone()
    }

    /// The diagnosis of the open calls, however long it takes.
    pub fn diagnosis_now(&mut self) -> Option<Diagnosed> {
        self.run();
        self.session.explanations.made.0 = f64::MIN;
        self.diagnosis(true)
    }

    /// In seconds, if the open calls have yet to be diagnosed.
    pub fn wait_for_diagnosis(&self) -> Option<f64> {
        let Explanations { run, diagnosis, made: (made_at, _), .. } = &self.session.explanations;
        let is_done = diagnosis
            .as_ref()
            .is_some_and(|(of, _)| run.as_ref().is_some_and(|run| Rc::ptr_eq(of, run)));
        (!is_done && !self.session.is_waiting()).then_some(made_at + PAUSE - self.now)
    }

    fn diagnose(&mut self, run: Rc<Run>) {
        self.session.explanations.diagnosis = None; // it holds two pictures, and so will the new one
        let started = Instant::now();
        let diagnosis = match run.refused {
            Some(limit) => Err(limit.to_string()),
            None => Diagnosis::of(&run, self.session.exact_settings(), self.device)
                .map_err(|error| error.to_string()),
        };
        // A diagnosis reads the picture back, so it cannot end before the drawing has.
        let is_in_time = self.session.explanations.made.1 + started.elapsed() <= IN_TIME;
        self.session.set_pace(if is_in_time { Pace::InTime } else { Pace::Allowed });
        self.session.explanations.diagnosis = Some((run, diagnosis.map(Rc::new)));
    }

    /// Whether the vertices go where the sliders' matrices send them. A lesson's own vertex shader
    /// has to show that it does.
    pub fn follows_the_sliders(&mut self) -> bool {
        let has_own_shader =
            self.session.step().is_some_and(|step| step.setup.vertex_shader.is_some());
        let is_the_product = |route: Rc<Route>| {
            route.matrix.find("world").is_some_and(|world| !world.parts().is_empty())
        };
        self.session.subject() == Subject::Scene
            && (!has_own_shader || self.route().is_some_and(is_the_product))
    }

    /// The matrices that take the selected draw's positions to clip space.
    pub fn route(&mut self) -> Option<Rc<Route>> {
        let (run, selected) = (self.run(), self.session.selection.draw);
        let mut kept = std::mem::take(&mut self.session.explanations.route);
        let route =
            kept.get(&run, selected, || self.find_route(&run, selected).map(Rc::new)).clone();
        self.session.explanations.route = kept;
        route
    }

    fn find_route(&mut self, run: &Run, selected: usize) -> Option<Route> {
        let (draw, scene) = (run.trace.draw(selected)?, self.session.scene());
        let known =
            scene.as_ref().and_then(|scene| scene.object_of(draw)).map(|object| &object.u_matrix);
        let is_surely_used = self.session.exact_settings().is_some()
            && scene.as_ref().is_some_and(|scene| scene.setup.vertex_shader.is_none())
            && draw.matrices().all(|(_, value)| value.set_by.is_some());
        match known {
            Some(matrix) if is_surely_used => Some(Route { feed: 0, matrix: matrix.clone() }),
            _ => Route::find(draw, known, self.device),
        }
    }

    pub fn journey(&mut self) -> Option<Rc<Journey>> {
        let run = self.run();
        let (draw, vertex) = (self.session.selection.draw, self.session.selection.vertex);
        let follow =
            || run.trace.draw(draw).map(|draw| Rc::new(Journey::of(vertex, draw, self.device)));
        self.session.explanations.journey.get(&run, (draw, vertex), follow).clone()
    }
}
