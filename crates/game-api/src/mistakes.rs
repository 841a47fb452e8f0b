//! The practice queue. A mistake that a review finds is kept as an exercise, which comes back at growing intervals.

use crate::{Command, Control, Icon, Request, Requests, Scene, Storage};
use arcade_core::text::key;
use arcade_core::{Goal, Scope, Settings, Spec, link};

const HOUR: u64 = 60 * 60;
/// An exercise waits this many hours at each step, and is learnt after the last. Each is a little short of 1, 3, 7 or
/// 21 days, so that it is due at much the same time of day.
const WAITS: [u64; 5] = [0, 18, 66, 162, 498];
/// A game keeps this many. Those that are learnt go first, and then the oldest.
const MOST: usize = 100;

struct Exercise {
    /// These are seconds since 1970, when it was found or last tried.
    changed_at: u64,
    step: usize,
    /// This is the query of its mode and its rules.
    query: String,
}

impl Exercise {
    fn read(word: &str) -> Option<Self> {
        let (time, rest) = word.split_once(',')?;
        let (step, query) = rest.split_once(',')?;
        Some(Self { changed_at: time.parse().ok()?, step: step.parse().ok()?, query: query.into() })
    }

    /// A new one is due even where it came from a browser whose clock is ahead.
    fn due_at(&self) -> Option<u64> {
        WAITS.get(self.step).map(|&hours| if hours == 0 { 0 } else { self.changed_at.saturating_add(hours * HOUR) })
    }
}

pub struct Mistakes {
    spec: &'static Spec,
    now: u64,
    exercises: Vec<Exercise>,
}

fn storage_key(spec: &Spec) -> String {
    [spec.name, ":mistakes"].concat()
}

fn query_of(settings: &Settings) -> String {
    link::query(&settings.parameters(&[Scope::Rules]))
}

impl Mistakes {
    /// `time` is in milliseconds since 1970.
    pub fn read(spec: &'static Spec, storage: &dyn Storage, time: u64) -> Self {
        let mut exercises: Vec<Exercise> = Vec::new();
        for read in storage.get(&storage_key(spec)).unwrap_or_default().split_whitespace().filter_map(Exercise::read) {
            // An import joins two browsers' words, so an exercise may stand twice.
            match exercises.iter_mut().find(|known| known.query == read.query) {
                Some(known) if known.changed_at < read.changed_at => *known = read,
                Some(_) => {}
                None => exercises.push(read),
            }
        }
        Self { spec, now: time / 1000, exercises }
    }

    pub fn of(scene: &Scene) -> Self {
        Self::read(scene.settings.spec, scene.storage, scene.time)
    }

    fn due(&self) -> impl Iterator<Item = &Exercise> {
        self.exercises.iter().filter(|exercise| exercise.due_at().is_some_and(|time| time <= self.now))
    }

    pub fn count_due(&self) -> usize {
        self.due().count()
    }

    /// Gives how many are not learnt yet, and the days until the first of them is due.
    pub fn waiting(&self) -> Option<(usize, u64)> {
        let times = || self.exercises.iter().filter_map(Exercise::due_at);
        Some((times().count(), times().min()?.saturating_sub(self.now).div_ceil(24 * HOUR)))
    }

    pub fn open_next(&self) -> Option<Command> {
        Some(Command::Open { link: ["?game=", self.spec.name, "&", &self.due().next()?.query].concat() })
    }

    /// Gives the button from one exercise to the next that is due.
    pub fn next_button(scene: &Scene) -> Option<Control> {
        scene.session.rules().goal().filter(|goal| *goal != Goal::Open)?;
        let (queue, query) = (Self::of(scene), query_of(scene.session.settings()));
        queue.exercises.iter().find(|exercise| exercise.query == query)?;
        Some(Control::tool(queue.open_next()?, key!("mistakes.next"), Icon::Right).primary())
    }

    /// Queues the exercise that `parameters` open, unless it is known.
    pub fn add(&mut self, parameters: &[(String, String)]) {
        let Ok(query) = Settings::parse(self.spec, parameters).as_ref().map(query_of) else { return };
        if self.exercises.iter().all(|known| known.query != query) {
            self.exercises.push(Exercise { changed_at: self.now, step: 0, query });
        }
        if self.exercises.len() > MOST {
            self.exercises.remove(self.exercises.iter().position(|exercise| exercise.due_at().is_none()).unwrap_or(0));
        }
    }

    /// Counts the first try at the game on screen, if that is an exercise which is due. A miss brings it back tomorrow.
    pub fn note(is_success: bool, scene: &Scene, out: &mut Requests) {
        if scene.session.rules().goal().is_none() {
            return;
        }
        let (mut queue, query) = (Self::of(scene), query_of(scene.session.settings()));
        let now = queue.now;
        let is_tried =
            |exercise: &&mut Exercise| exercise.query == query && exercise.due_at().is_some_and(|time| time <= now);
        if let Some(exercise) = queue.exercises.iter_mut().find(is_tried) {
            (exercise.changed_at, exercise.step) = (now, if is_success { exercise.step + 1 } else { 1 });
            out.push(queue.store());
        }
    }

    /// A view calls this after an action, so that looking at a finished exercise again counts for nothing.
    pub fn note_goal(scene: &Scene, out: &mut Requests) {
        if let Some(goal @ (Goal::Solved | Goal::Failed)) = scene.session.rules().goal() {
            Self::note(goal == Goal::Solved, scene, out);
        }
    }

    pub fn store(&self) -> Request {
        let word = |Exercise { changed_at, step, query }: &Exercise| format!("{changed_at},{step},{query} ");
        Request::Store { key: storage_key(self.spec), value: Some(self.exercises.iter().map(word).collect()) }
    }
}
