//! A match in progress: its session and view, who holds its seats, its phase, and the clock that drives it.

mod controls;
mod engine_seat;
mod lockstep;
mod opening;
mod opponent;
mod panel;
mod requests;
mod save;
mod setup;
mod study;

pub use opening::{Arrival, Opening};
pub use opponent::Opponent;
pub use setup::{MOST_GHOSTS, Setup};

use super::boundary::Carried;
use super::keymap::Keymap;
use super::library::Best;
use super::world::World;
use arcade_core::address::{Seed, TODAY};
use arcade_core::text::{Text, text};
use arcade_core::{Clock, Pace, Session, Settings};
use controls::Held;
use engine_seat::EngineLine;
use game_api::{Note, Phase, RemoteInput, Scene, Site, Subject, View, Wave};
use opening::Chosen;
use save::Save;
use std::cell::RefCell;

/// This is the fragment of an address at which handling is tried.
pub const TRIAL: &str = "handling";

const COUNT_IN_BEATS: u32 = 3;
const START_BEATS: u32 = 2;
const BEAT_MS: f64 = 400.0;
const BEAT: &[Note] = &[Note::new(Wave::Sine, 660, 70, 35)];
/// This is the longest sleep while the clock runs, so that a frozen page cannot bank ticks.
const LONGEST_SLEEP_TICKS: u32 = 60;
/// After the end, presses meant for the game must not start the next one or land on a button.
const LOCK_OUT_MS: f64 = 600.0;

pub struct Play {
    pub setup: Setup,
    pub session: Session,
    /// This is what the next game will use, and the look of this one.
    pub settings: Settings,
    /// The view is in a cell, because the scene that it is shown borrows the rest.
    pub view: RefCell<Box<dyn View>>,
    pub opponent: Opponent,
    pub engine: EngineLine,
    pub keymap: Keymap,
    pub best: Option<Text>,
    best_before: Option<u32>,
    /// This is the record of the best game as this one began, where games are raced against the clock.
    best_record: Option<String>,
    pub is_new_best: bool,
    /// This counts the games that were dealt at this address before this one.
    pub earlier_deals: u32,
    /// These are the beats left before the clock runs, and when the current one ends.
    count_in: Option<(u32, f64)>,
    started: bool,
    paused: bool,
    ended_at: Option<f64>,
    clock: Clock,
    held: Held,
    save: Save,
    /// This number tells the edits that are made to a study here from those of every other page.
    sitting: u32,
    /// The library has this edited copy of the original study that is on screen.
    pub edited_copy: Option<Carried>,
}

impl Play {
    /// The library must have been read for `opening`.
    pub fn open(opening: Opening, world: &mut World) -> Result<Self, Text> {
        let Chosen { session, save, edited_copy } = opening.choose(world)?;
        Ok(Self { edited_copy, ..Self::new(opening.setup, session, save, world)? })
    }

    fn new(setup: Setup, session: Session, save: Save, world: &mut World) -> Result<Self, Text> {
        let settings = setup.settings_for(&world.store);
        let mut play = Self {
            view: RefCell::new(world.arcade.view(setup.game, session.settings().mode)),
            opponent: Opponent::new(&setup, &session, world.arcade),
            engine: EngineLine::default(),
            // A pinned page names its keys in its own words.
            keymap: Keymap::load(&settings, (!world.page.is_pinned).then_some(&world.store)),
            best: None,
            best_before: None,
            best_record: None,
            is_new_best: false,
            earlier_deals: 0,
            count_in: None,
            started: session.has_begun(),
            paused: session.has_begun() && !session.is_over(),
            ended_at: session.is_over().then_some(f64::NEG_INFINITY),
            clock: Clock::starting(world.now),
            held: Held::default(),
            save,
            sitting: session.rules().review().map_or(0, |_| world.fresh_seed() as u32),
            edited_copy: None,
            setup,
            session,
            settings,
        };
        play.read_best(world);
        let id = play.setup.address.get("id").unwrap_or_default().to_ascii_lowercase();
        play.tell_remote(RemoteInput::Open(Site { id, is_on_web: world.page.base.starts_with("http") }), world)?;
        play.settle(world);
        Ok(play)
    }

    /// Until its first tap, a game is taken to be one of the scheme that the player has chosen.
    pub fn read_best(&mut self, world: &World) {
        let best = match self.session.is_tapped() || self.session.is_over() {
            true => Best::of(&self.session),
            false => Best::under(self.session.rules_version(), &self.settings),
        };
        (self.best, self.best_before) = (best.text(&world.store), best.value(&world.store));
        self.best_record = best.record(&world.store);
    }

    /// Gives the game up for a new one. The old one stays in the library, and its result still counts.
    pub fn restart(&mut self, world: &mut World) {
        if self.is_remote() {
            return;
        }
        if self.is_study() {
            self.show_original(world);
            return self.start(world);
        }
        self.write(world);
        if self.ended_at.is_none() {
            Best::of(&self.session).submit(&self.session, self.save.id(), &mut world.store);
        }
        self.save.leave(world);
        world.hang_up();
        self.deal(world);
        self.start(world);
    }

    /// Puts a new game in this one's place.
    pub fn deal(&mut self, world: &mut World) {
        let fresh = self.setup.deal(world).and_then(|session| {
            let save = Save::new(self.setup.library_address(session.seed()), &session, world);
            Self::new(self.setup.clone(), session, save, world)
        });
        match fresh {
            Ok(play) => *self = Self { earlier_deals: self.earlier_deals + 1, ..play },
            Err(reason) => world.notify(reason),
        }
    }

    /// Takes up what an import has brought: keys, settings, a best or a game. One that has begun stays on screen.
    pub fn reopen(&mut self, world: &mut World) -> Result<(), Text> {
        world.hang_up();
        let carried = self.session.has_begun().then(|| self.carried());
        let arrival = Arrival { carried, is_revisit: false };
        *self = Self::open(Opening { setup: self.setup.clone(), arrival, moved: None }, world)?;
        Ok(())
    }

    pub fn is_live(&self) -> bool {
        self.settings.mode.pace == Pace::Live
    }

    pub fn is_remote(&self) -> bool {
        self.settings.mode.is_remote()
    }

    /// Returns whether the player has begun here and could go on. A study can always be gone on with.
    pub fn is_midway(&self) -> bool {
        !self.is_remote() && self.session.has_begun() && (self.is_study() || !self.session.is_over())
    }

    pub fn is_trial(&self) -> bool {
        self.setup.address.fragment == TRIAL
    }

    pub fn phase(&self) -> Phase {
        match self.opponent.remote() {
            _ if self.session.is_over() => Phase::Over,
            Some(remote) if remote.borrow().is_waiting() || self.count_in.is_some() => {
                if self.is_live() && self.session.has_begun() { Phase::Paused } else { Phase::Ready }
            }
            Some(_) => Phase::Playing,
            None if !self.started => Phase::Ready,
            None if self.paused => Phase::Paused,
            None => Phase::Playing,
        }
    }

    pub fn beats_left(&self) -> Option<u32> {
        self.count_in.map(|(beats, _)| beats)
    }

    /// Gives what the count-in shows.
    pub fn count(&self) -> Option<Text> {
        self.beats_left().map(|beats| match (self.session.has_begun(), beats) {
            (false, 1) => text!("shell.go"),
            (false, _) => text!("shell.ready"),
            (true, _) => Text::plain(beats),
        })
    }

    /// Gives the milliseconds until the player's presses count again, just after the end.
    pub fn lock_out(&self, world: &World) -> Option<f64> {
        Some(self.ended_at? + LOCK_OUT_MS - world.now).filter(|left| *left > 0.0)
    }

    /// Gives its id in the library, once it is worth keeping.
    pub fn id(&self) -> Option<&str> {
        self.save.id()
    }

    pub fn carried(&self) -> Carried {
        Carried { id: self.id().map(String::from), record: self.session.record().encode() }
    }

    /// Gets play going from any phase.
    pub fn start(&mut self, world: &mut World) {
        match self.phase() {
            _ if self.is_remote() => {}
            Phase::Ready => {
                self.renew_daily(world);
                (self.started, self.clock) = (true, Clock::starting(world.now));
                (self.held.started_at, self.engine.has_failed) = (Some(world.now), false);
                let is_race = self.view.borrow().starts_with_count(&self.session);
                self.count_in = is_race.then_some((START_BEATS + 1, world.now));
            }
            Phase::Paused => self.resume(world),
            Phase::Over if self.started && !self.is_study() => self.restart(world),
            Phase::Over | Phase::Playing => {}
        }
    }

    pub fn start_with_count(&mut self, world: &mut World) {
        self.start(world);
        if self.is_live() && self.phase() == Phase::Playing && !self.is_remote() {
            self.count_in.get_or_insert((START_BEATS + 1, world.now));
        }
    }

    /// A daily game that was left unstarted over midnight becomes the new day's.
    pub fn renew_daily(&mut self, world: &mut World) {
        let is_stale = self.setup.seed == Seed::Daily && self.session.seed() != u64::from(world.date());
        if is_stale && self.phase() == Phase::Ready && !self.is_remote() {
            self.deal(world);
        }
    }

    pub fn pause(&mut self, world: &mut World) {
        self.release_all(world);
        if self.phase() == Phase::Playing && !self.is_remote() {
            (self.paused, self.count_in) = (true, None);
            self.write(world);
        }
    }

    /// The player is going to another address.
    pub fn close(&mut self, world: &mut World) {
        self.pause(world);
        self.write(world);
    }

    pub fn resume(&mut self, world: &mut World) {
        if self.phase() == Phase::Paused && !self.is_remote() {
            self.release_saved();
            (self.paused, self.clock) = (false, Clock::starting(world.now));
            self.held.started_at = Some(world.now);
            self.count_in = self.is_live().then_some((COUNT_IN_BEATS + 1, world.now));
            self.engine.has_failed &= !self.is_live();
        }
    }

    /// Tells how many ticks may be slept through, while the clock runs.
    fn quiet_ticks(&self) -> Option<u32> {
        let running = self.phase() == Phase::Playing && self.count_in.is_none() && !self.awaits_first_move();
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
            if self.session.rules().quiet_ticks().is_none() || !self.tick(world) {
                break;
            }
        }
    }

    /// Returns false once the game is over, or has to wait.
    fn tick(&mut self, world: &mut World) -> bool {
        if self.is_lockstep() {
            return self.advance_in_lockstep(None, world).is_ok();
        }
        let has_ticked = self.session.step();
        if has_ticked {
            self.ask(world, &mut |view, scene, out| view.observe(scene, out));
            self.let_engine_act(world);
        }
        has_ticked
    }

    /// Does what follows from any change: the count-in, the other seat, the view's own moves, the save and the best.
    pub fn settle(&mut self, world: &mut World) {
        if self.is_lockstep() {
            self.settle_lockstep(world);
        }
        if let Some((beats, _)) = self.count_in.filter(|(_, ends_at)| world.now >= *ends_at) {
            self.count_in = (beats > 1).then_some((beats - 1, world.now + BEAT_MS));
            world.play_sound(BEAT);
        }
        self.charge_held(world);
        if let Opponent::Ghosts(ghosts) = &mut self.opponent {
            ghosts.iter_mut().for_each(|ghost| ghost.playback.advance_to(self.session.tick()));
        }
        self.ask(world, &mut |view, scene, out| view.update(scene, out));
        self.let_engine_act(world);
        self.consult_engine(world);
        if self.save.is_due(&self.session, world) {
            self.write(world);
        }
        self.keep_place(world);
        if !self.session.is_over() {
            (self.ended_at, self.is_new_best) = (None, false);
        } else if self.ended_at.is_none() {
            self.ended_at = Some(world.now);
            let best = Best::of(&self.session);
            self.is_new_best = best.submit(&self.session, self.save.id(), &mut world.store);
            self.best = best.text(&world.store);
        }
        // A warning would cover a game whose clock is running.
        if !self.is_live() || self.phase() != Phase::Playing {
            self.save.warn_of_forgetting(world);
        }
    }

    pub(super) fn write(&mut self, world: &mut World) {
        let (is_first, fragment) = (!self.save.has_written(), self.setup.address.fragment.as_str());
        match self.opponent.remote().map(|remote| remote.borrow().identity()) {
            None => self.save.write(&self.session, fragment, self.session.is_over() && self.ended_at.is_none(), world),
            Some(Some(identity)) => {
                self.save.move_to(self.setup.agreed_address(&self.session));
                self.save.write_remote(&identity, &self.session, fragment, world);
            }
            Some(None) => {}
        }
        // Someone else chose the rules of a challenge, an invitation, a replay, a daily game or a task of Today.
        let is_daily = self.setup.seed == Seed::Daily || self.setup.address.get(TODAY).is_some();
        let is_own_choice = fragment.is_empty() && !is_daily && !self.session.is_taken_over();
        if is_first && is_own_choice && self.save.has_written() {
            world.store.remember_options(&self.settings);
        }
    }

    /// Gives the milliseconds until there is something to do.
    pub fn wake_in(&self, world: &World) -> Option<f64> {
        let next_tick = self.quiet_ticks().map(|quiet| match quiet {
            0 => 0.0,
            _ => self.clock.time_after(quiet + 1) - world.now,
        });
        let next_beat = self.count_in.map(|(_, ends_at)| ends_at - world.now);
        let next_save = self.save.is_held_back(&self.session).then(|| self.save.waits_for(world));
        let repaint = self.view.borrow().repaint_in(&self.scene(world));
        [next_tick, next_beat, next_save, repaint, self.engine_acts_in(world), self.lock_out(world)]
            .into_iter()
            .flatten()
            .reduce(f64::min)
    }

    pub fn scene<'a>(&'a self, world: &'a World) -> Scene<'a> {
        let still = world.scene(&self.session, &self.settings);
        let subject = Subject {
            phase: self.phase(),
            between: if self.quiet_ticks().is_some() { self.clock.fraction(world.now) } else { 1.0 },
            seating: self.opponent.seating(&self.session),
            presence: self.opponent.remote().map_or([None; 2], |remote| remote.borrow().presence()),
            ghosts: self.opponent.ghosts(),
            best_before: self.best_before,
            best: self.best.as_ref(),
            ..still.subject
        };
        let (fragment, best_record) = (&self.setup.address.fragment, self.best_record.as_deref());
        Scene { subject, replaying: false, fragment, best_record, ..still }
    }
}
