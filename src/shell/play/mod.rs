//! A game in progress: its session and view, its phase, and the clock that drives it.

mod controls;
mod save;
mod setup;

pub use setup::Setup;

use super::best::Best;
use super::keymap::Keymap;
use super::world::World;
use crate::sim::{Clock, Pace, Playback, Session, Settings};
use crate::stage::{Note, Phase, Request, Requests, Scene, View, Wave};
use crate::text::Text;
use controls::Held;
use jzon::object;
use save::Save;
use std::cell::RefCell;
use std::collections::VecDeque;

const COUNT_IN_BEATS: u32 = 3;
const BEAT_MS: f64 = 400.0;
const BEAT: &[Note] = &[Note::new(Wave::Sine, 660, 70, 35)];
/// The longest sleep while the clock runs, so that a frozen page cannot bank ticks.
const LONGEST_SLEEP_TICKS: u32 = 60;

pub struct Play {
    pub setup: Setup,
    pub session: Session,
    /// What the next game will use, and the look of this one.
    pub settings: Settings,
    /// In a cell, because the scene that it is shown borrows the rest.
    pub view: RefCell<Box<dyn View>>,
    pub keymap: Keymap,
    pub best: Option<Text>,
    pub is_new_best: bool,
    /// Beats left before the clock runs, and when the current one ends.
    count_in: Option<(u32, f64)>,
    rival: Option<Playback>,
    started: bool,
    paused: bool,
    ended_at: Option<f64>,
    clock: Clock,
    held: Held,
    save: Save,
}

impl Play {
    /// Opens the game of `setup`: `carried` if there is one, else its save, else `moved`, else a new one.
    /// A link can bring `moved`, so it never takes a save's place.
    pub fn open(
        setup: Setup,
        carried: Option<Session>,
        moved: Option<Session>,
        world: &mut World,
    ) -> Result<Self, Text> {
        let mut save = Save::at(&setup, world.date);
        let saved = save.load(&setup, world);
        let settings = setup.settings_for(&world.store);
        let resumed = carried.or(saved).or(moved);
        let started = resumed.as_ref().is_some_and(Session::has_begun);
        let session = match resumed {
            Some(session) => session,
            None => Session::new(settings.clone(), setup.next_seed(world))?,
        };
        let rival = setup.rival.clone().map(|record| Playback::new(&setup.game.spec, record)).transpose()?;
        let mut play = Self {
            view: RefCell::new((setup.game.view)()),
            keymap: Keymap::load(&settings, &world.store),
            best: Best::of(&settings).text(&world.store),
            is_new_best: false,
            count_in: None,
            rival,
            started,
            paused: started && !session.is_over(),
            ended_at: session.is_over().then_some(world.now),
            clock: Clock::starting(world.now),
            held: Held::default(),
            save,
            setup,
            session,
            settings,
        };
        play.settle(world);
        Ok(play)
    }

    /// Gives the game up for a new one. A run that was given up still counts.
    pub fn restart(&mut self, world: &mut World) {
        if self.pace() == Pace::Remote {
            return;
        }
        if !self.session.is_over() {
            Best::of(&self.settings).submit(&self.session, &mut world.store);
        }
        self.save.discard(&mut world.store);
        world.emit("hangUp", "");
        let fresh = Session::new(self.settings.clone(), self.setup.next_seed(world));
        match fresh.and_then(|session| Self::open(self.setup.clone(), Some(session), None, world)) {
            Ok(play) => *self = play,
            Err(reason) => world.notify(reason),
        }
        self.start(world);
    }

    pub fn pace(&self) -> Pace {
        self.settings.mode.pace
    }

    pub fn phase(&self) -> Phase {
        match self.pace() {
            _ if self.session.is_over() => Phase::Over,
            Pace::Remote if self.view.borrow().is_waiting() => Phase::Ready,
            Pace::Remote => Phase::Playing,
            _ if !self.started => Phase::Ready,
            _ if self.paused => Phase::Paused,
            _ => Phase::Playing,
        }
    }

    pub fn beats_left(&self) -> Option<u32> {
        self.count_in.map(|(beats, _)| beats)
    }

    /// Gets play going from any phase.
    pub fn start(&mut self, world: &mut World) {
        match self.phase() {
            Phase::Ready => (self.started, self.clock) = (true, Clock::starting(world.now)),
            Phase::Paused => self.resume(world),
            Phase::Over if self.started => self.restart(world),
            Phase::Over | Phase::Playing => {}
        }
    }

    pub fn pause(&mut self, world: &mut World) {
        self.release_all(world);
        if self.phase() == Phase::Playing && self.pace() != Pace::Remote {
            (self.paused, self.count_in) = (true, None);
            self.save.write(&self.session, world);
        }
    }

    pub fn resume(&mut self, world: &mut World) {
        if self.phase() == Phase::Paused {
            self.release_saved();
            (self.paused, self.clock) = (false, Clock::starting(world.now));
            self.count_in = (self.pace() == Pace::Live).then_some((COUNT_IN_BEATS + 1, world.now));
        }
    }

    /// How many ticks may be slept through, while the clock runs.
    fn quiet_ticks(&self) -> Option<u32> {
        let running = self.phase() == Phase::Playing && self.count_in.is_none();
        let quiet = self.session.rules().quiet_ticks().filter(|_| running)?;
        Some(quiet.min(LONGEST_SLEEP_TICKS))
    }

    /// Runs the ticks that are due. Input is applied after this, so it lands on the tick at which it happened.
    pub fn catch_up(&mut self, world: &mut World) {
        let Some(quiet) = self.quiet_ticks() else {
            self.clock = Clock::starting(world.now);
            return;
        };
        for _ in 0..self.clock.take_due(world.now, quiet) {
            if self.session.rules().quiet_ticks().is_none() || !self.session.step() {
                break;
            }
            self.ask(world, &mut |view, scene, out| view.observe(scene, out));
        }
    }

    /// Does what follows from any change: the count-in, the rival, the view's own moves, the save and the best.
    pub fn settle(&mut self, world: &mut World) {
        if let Some((beats, _)) = self.count_in.filter(|(_, ends_at)| world.now >= *ends_at) {
            self.count_in = (beats > 1).then_some((beats - 1, world.now + BEAT_MS));
            world.play_sound(BEAT);
        }
        if let Some(rival) = &mut self.rival {
            rival.advance_to(self.session.tick());
        }
        self.ask(world, &mut |view, scene, out| view.update(scene, out));
        if !self.session.is_over() {
            (self.ended_at, self.is_new_best) = (None, false);
            if self.started {
                self.save.write_when_due(&self.session, world);
            }
        } else if self.ended_at.is_none() {
            self.ended_at = Some(world.now);
            self.save.discard(&mut world.store);
            let best = Best::of(&self.settings);
            self.is_new_best = best.submit(&self.session, &mut world.store);
            self.best = best.text(&world.store);
        }
    }

    /// Milliseconds until there is something to do.
    pub fn wake_in(&self, world: &World) -> Option<f64> {
        let next_tick = self.quiet_ticks().map(|quiet| match quiet {
            0 => 0.0,
            _ => self.clock.time_after(quiet + 1) - world.now,
        });
        let next_beat = self.count_in.map(|(_, ends_at)| ends_at - world.now);
        [next_tick, next_beat, self.view.borrow().repaint_in(&self.scene(world))].into_iter().flatten().reduce(f64::min)
    }

    pub fn rival(&self) -> Option<&Session> {
        self.rival.as_ref().map(Playback::session)
    }

    pub fn scene<'a>(&'a self, world: &'a World) -> Scene<'a> {
        Scene {
            phase: self.phase(),
            between: if self.quiet_ticks().is_some() { self.clock.fraction(world.now) } else { 1.0 },
            replaying: false,
            rival: self.rival(),
            best: self.best.as_ref(),
            fragment: &self.setup.fragment,
            ..world.scene(&self.session, &self.settings)
        }
    }

    /// Calls the view, and carries out its requests and those that they lead to, in order.
    pub fn ask(&mut self, world: &mut World, call: &mut dyn FnMut(&mut dyn View, &Scene, &mut Requests)) {
        let mut queue = VecDeque::from(self.requests_of(world, call));
        while let Some(request) = queue.pop_front() {
            match request {
                Request::Act(action) => {
                    let result = self.session.act(action);
                    self.started |= result.is_ok();
                    queue.extend(self.requests_of(world, &mut |view, scene, out| match &result {
                        Ok(()) => view.observe(scene, out),
                        Err(reason) => view.refused(reason.clone(), scene, out),
                    }));
                }
                Request::Replace(session) => self.session = *session,
                Request::Sound(sound) => world.play_sound(sound),
                Request::Vibrate(ms) if world.is_on("vibration") => world.emit("vibrate", ms),
                Request::Vibrate(_) => {}
                Request::Announce(text) => world.emit("announce", text),
                Request::Notify(text) => world.notify(text),
                Request::Call { service, message } => {
                    world.emit("call", object! { service: service, message: message })
                }
                Request::HangUp { service } => world.emit("hangUp", service),
                Request::Open(link) => world.destination = Some(link),
                Request::SetFragment(fragment) => self.setup.fragment = fragment,
                Request::Download { name, text } => world.download(&name, &text),
                Request::Store { key, value: Some(value) } => drop(world.store.set(&key, &value)),
                Request::Store { key, value: None } => world.store.remove(&key),
            }
        }
    }

    fn requests_of(&self, world: &World, call: &mut dyn FnMut(&mut dyn View, &Scene, &mut Requests)) -> Requests {
        let (scene, mut requests) = (self.scene(world), Requests::new());
        call(self.view.borrow_mut().as_mut(), &scene, &mut requests);
        requests
    }
}
