//! Random use of two courses in two windows each, against a model of what the learner has made.
//!
//! Each thing made holds a number that nothing else does. After every action, each number that the
//! learner has not destroyed must still be in that course's storage, and in no other course's.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::rc::Rc;

use clipspace::gl::{Call, Edit, json};
use clipspace::lesson::Course;
use clipspace::lesson::read::Files;
use clipspace::session::{Session, Storage};
use clipspace::words::Locale;
use fastrand::Rng;

use crate::support::*;

const PLACES: [&str; 6] = [
    "attribute-arrays/names",
    "attribute-pointer/rules",
    "attribute-pointer/three-what",
    "attribute-pointer/three-what?position_offset=4",
    "attribute-pointer/rules?color_size=2",
    "sandbox",
];
const SLIDES: [&str; 8] = [
    "rotate=10,20,30",
    "color_binding=bound",
    "color_binding=layout",
    "vao=false",
    "vao=true",
    "front_face=cw",
    "front_face=ccw",
    "outside=true",
];
/// Every mark is a number of six digits that starts like this.
const STEM: &str = "987";

#[derive(Default)]
struct Disk {
    files: RefCell<BTreeMap<String, String>>,
    /// How many more writes it has room for, if it is filling up.
    room: Cell<Option<usize>>,
}

impl Storage for Disk {
    fn names(&self) -> Vec<String> {
        self.files.borrow().keys().cloned().collect()
    }

    fn read(&self, name: &str) -> io::Result<Option<String>> {
        Ok(self.files.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, text: Option<&str>) -> io::Result<()> {
        match (text, self.room.get()) {
            (None, _) => _ = self.files.borrow_mut().remove(name),
            (Some(_), Some(0)) => return Err(io::ErrorKind::StorageFull.into()),
            (Some(text), room) => {
                self.room.set(room.map(|room| room - 1));
                self.files.borrow_mut().insert(name.to_owned(), text.to_owned());
            }
        }
        Ok(())
    }

    fn set_aside(&self, name: &str) -> io::Result<String> {
        panic!("{name} could not be read back");
    }
}

type Marks = BTreeSet<String>;

fn marks_in(text: &str) -> Marks {
    let is_a_mark = |word: &&str| word.len() == 6 && word.starts_with(STEM);
    text.split(|c: char| !c.is_ascii_digit() && c != '.')
        .map(|word| word.trim_end_matches(".0"))
        .filter(is_a_mark)
        .map(str::to_owned)
        .collect()
}

/// All that the learner sees of what is open.
fn on_screen(session: &mut Session) -> String {
    session.link() + " " + &json::write(&session.sketch())
}

struct World {
    rng: Rng,
    /// In two languages.
    editions: [Course; 2],
    disk: Rc<Disk>,
    /// Two for each course.
    windows: Vec<Session>,
    /// For each course, the marks that must be there, and all that were ever made in it.
    alive: [Marks; 2],
    made: [Marks; 2],
}

impl World {
    fn edition(&mut self, course: usize) -> Course {
        let mut edition = self.editions[self.rng.usize(..2)].clone();
        edition.id = Some(format!("course-{course}"));
        edition
    }

    fn start(&mut self, course: usize) -> Session {
        Session::resume(self.edition(course), Some(self.disk.clone()))
    }

    fn make_something(&mut self, window: usize) {
        let mark = format!("{STEM}{:03}", self.made[0].len() + self.made[1].len());
        let (session, course) = (&mut self.windows[window], window / 2);
        let before = on_screen(session);
        let is_an_exercise = session.step().is_some_and(|step| step.exercise.is_some());
        match self.rng.u8(..3) {
            0 => add_comment(session, &mark),
            1 if is_an_exercise => {
                // The new answer replaces the very thing that the old one set.
                self.alive[course].remove(&session.settings().far.to_string());
                session.apply(set(&format!("far={mark}")));
            }
            _ => {
                let at = self.rng.usize(..session.sketch().calls.len());
                session.apply(Action::Edit(vec![Edit::Insert(
                    at,
                    Call::ClearDepth { depth: mark.parse().unwrap() },
                )]));
            }
        }
        let after = on_screen(session);
        assert!(marks_in(&after).contains(&mark));
        session.apply(Action::Undo);
        assert_eq!(on_screen(session), before, "Undo takes back just that");
        session.apply(Action::Redo);
        assert_eq!(on_screen(session), after);
        self.alive[course].insert(mark.clone());
        self.made[course].insert(mark);
    }

    /// Gives the name of what it did.
    fn act(&mut self, window: usize) -> &'static str {
        let (course, before) = (window / 2, marks_in(&on_screen(&mut self.windows[window])));
        let (name, keeps_the_screen) = match self.rng.u8(..20) {
            0..5 => {
                self.make_something(window);
                ("edit", true)
            }
            5..8 => (self.apply(window, "slide", |rng| set(rng.choice(SLIDES).unwrap())), true),
            8 => {
                self.windows[window].size =
                    [self.rng.u16(50..2000), self.rng.u16(50..2000)].map(f64::from).into();
                ("resize", true)
            }
            9 => {
                let edition = self.edition(course);
                self.windows[window].replace_course(edition);
                ("language", true)
            }
            10..14 => (self.apply(window, "go", |rng| follow(rng.choice(PLACES).unwrap())), false),
            14 => {
                let session = &self.windows[window];
                let (had_edits, far) = (session.has_edits(), session.settings().far.to_string());
                self.windows[window].apply(Action::Reset);
                if marks_in(&on_screen(&mut self.windows[window])) != before && self.rng.bool() {
                    self.windows[window].apply(Action::Undo);
                } else if !had_edits {
                    // An answer that is only a slider's position goes with Reset.
                    self.alive[course].remove(&far);
                }
                ("reset, and perhaps undo", true)
            }
            15 => {
                let action = self.rng.choice([Action::Undo, Action::Redo]).unwrap();
                self.windows[window].apply(action);
                let after = marks_in(&on_screen(&mut self.windows[window]));
                self.alive[course].retain(|mark| after.contains(mark) || !before.contains(mark));
                ("undo or redo", false)
            }
            16 => {
                self.windows[window] = self.start(course);
                ("reload", false)
            }
            17 => {
                self.windows[window].read_other_windows();
                ("focus", false)
            }
            18 => {
                let count = self.windows[window].shelf().len();
                self.windows[window].apply(Action::PutBack(self.rng.usize(..count.max(1))));
                if count > 0 && self.rng.bool() {
                    self.windows[window].apply(Action::Undo);
                }
                ("put back, and perhaps undo", false)
            }
            _ => (self.carry_away_and_back(window), false),
        };
        let after = marks_in(&on_screen(&mut self.windows[window]));
        let shelf = marks_in(&format!(
            "{:?}",
            Vec::from_iter(self.windows[window].shelf().iter().map(|kept| &kept.version))
        ));
        for mark in
            before.iter().filter(|mark| keeps_the_screen && self.alive[course].contains(*mark))
        {
            assert!(
                after.contains(mark) || shelf.contains(mark),
                "{name} took {mark} off the screen"
            );
        }
        name
    }

    fn apply(
        &mut self,
        window: usize,
        name: &'static str,
        action: impl FnOnce(&mut Rng) -> Action,
    ) -> &'static str {
        self.windows[window].apply(action(&mut self.rng));
        name
    }

    fn carry_away_and_back(&mut self, window: usize) -> &'static str {
        let open = |session: &mut Session, bytes| {
            session.apply(Action::OpenFile { name: "carried.json".to_owned(), bytes })
        };
        let mut away = Session::resume(self.edition(window / 2), None);
        open(&mut away, self.windows[window].progress_file().unwrap());
        let back = away.progress_file().unwrap();
        assert!(marks_in(std::str::from_utf8(&back).unwrap()).is_superset(&self.alive[window / 2]));
        open(&mut self.windows[window ^ self.rng.usize(..2)], back);
        self.windows[window ^ 1].save();
        "export and import"
    }

    fn stored(&self, course: usize) -> Marks {
        let files = self.disk.files.borrow();
        let own = files.iter().filter(|(name, _)| name.starts_with(&format!("course-{course}.")));
        own.flat_map(|(_, text)| marks_in(text)).collect()
    }
}

#[test]
fn nothing_that_the_learner_made_goes_whatever_they_do() {
    let editions =
        [Locale::English, Locale::Vietnamese].map(|locale| Files::BuiltIn.course(locale).unwrap());
    let mut done = BTreeSet::new();
    for seed in 0..soaked(12) as u64 {
        let (disk, windows, alive, made) = Default::default();
        let mut world = World {
            rng: Rng::with_seed(seed),
            editions: editions.clone(),
            disk,
            windows,
            alive,
            made,
        };
        world.windows = Vec::from_iter((0..4).map(|window| world.start(window / 2)));
        for turn in 0..120 {
            let window = world.rng.usize(..4);
            let (course, stored_before) = (window / 2, world.stored(window / 2));
            let name = world.act(window);
            if world.rng.u8(..5) == 0 {
                world.disk.room.set(Some(world.rng.usize(..2)));
                world.windows[window].save();
                let kept = &(&stored_before & &world.alive[course]) - &world.stored(course);
                assert_eq!(
                    kept,
                    Marks::new(),
                    "seed {seed}, turn {turn}: lost by {name} on a full disk"
                );
                world.disk.room.set(None);
            }
            world.windows[window].save();
            for course in 0..2 {
                let stored = world.stored(course);
                assert_eq!(
                    &world.alive[course] - &stored,
                    Marks::new(),
                    "seed {seed}, turn {turn}: lost by {name}"
                );
                assert!(
                    stored.is_subset(&world.made[course]),
                    "seed {seed}, turn {turn}: {name} mixed the courses"
                );
            }
            done.insert(name);
        }
    }
    assert_eq!(done.len(), 11);
}
