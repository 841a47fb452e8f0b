//! The replay viewer. It opens at the end, where the recomputed result shows.

use super::boundary::Effect;
use super::world::World;
use arcade_core::text::Text;
use arcade_core::{Clock, Pace, Playback, Record, Scope, Session, Settings, Step, Timeline};
use game_api::{Game, Phase, Request, Requests, Scene, Subject, View};

/// Speeds are in quarters of the real speed.
pub const SPEEDS: [u32; 6] = [1, 2, 4, 8, 16, 32];
/// A game without a clock is shown an action at a time, this many ticks apart.
const TICKS_PER_ACTION: u32 = 36;

pub struct Replay {
    game: &'static Game,
    timeline: Timeline,
    /// Where steps are moves on a board: each count of moves in the final line, with the position that last had it.
    moves: Vec<(u32, u32)>,
    pub settings: Settings,
    pub view: Box<dyn View>,
    /// The player is watching a game of their own, whose end the embedding page has heard of already.
    pub is_rerun: bool,
    speed: u32,
    /// `None` while the end is shown.
    playback: Option<Playback>,
    playing: bool,
    clock: Clock,
    /// Quarter ticks towards the next step.
    credit: u32,
}

fn final_line(timeline: &Timeline) -> Vec<(u32, u32)> {
    let (mut playback, mut line) = (timeline.at(0), Vec::new());
    while let Some(count) = playback.session().rules().moves_shown() {
        line.truncate(line.partition_point(|(earlier, _)| *earlier < count));
        line.push((count, Timeline::steps(playback.session())));
        if !playback.advance() {
            break;
        }
    }
    line
}

impl Replay {
    pub fn open(
        game: &'static Game,
        record: Record,
        parameters: &[(String, String)],
        world: &World,
    ) -> Result<Self, Text> {
        let timeline = Timeline::new(&game.spec, record)?;
        let mut settings = timeline.whole().settings().with_look(parameters)?;
        world.store.personalise(&mut settings, &[Scope::Look], parameters);
        let (view, clock) = ((game.view)(settings.mode), Clock::default());
        Ok(Self {
            game,
            moves: final_line(&timeline),
            timeline,
            settings,
            view,
            is_rerun: false,
            speed: 4,
            playback: None,
            playing: false,
            clock,
            credit: 0,
        })
    }

    /// Gives the whole game, verified.
    pub fn whole(&self) -> &Session {
        self.timeline.whole()
    }

    pub fn session(&self) -> &Session {
        self.playback.as_ref().map_or(self.whole(), Playback::session)
    }

    pub fn is_timed(&self) -> bool {
        self.settings.mode.pace == Pace::Live
    }

    pub fn position(&self) -> u32 {
        Timeline::steps(self.session())
    }

    pub fn length(&self) -> u32 {
        Timeline::steps(self.whole())
    }

    pub fn step(&self) -> Step {
        match (self.session().rules().moves_shown(), self.moves.first().zip(self.moves.last())) {
            (Some(at), Some((&(first, _), &(last, _)))) => Step { first, at, last },
            _ => Step { first: 0, at: self.position(), last: self.length() },
        }
    }

    /// Whether it stands between its first step and its last.
    pub fn is_midway(&self) -> bool {
        let Step { first, at, last } = self.step();
        first < at && at < last
    }

    pub fn seek_step(&mut self, to: u32) {
        self.seek(self.moves.iter().find(|(count, _)| *count >= to).map_or(to, |(_, position)| *position));
    }

    pub fn speed(&self) -> u32 {
        self.speed
    }

    pub fn set_speed(&mut self, speed: u32) {
        if SPEEDS.contains(&speed) {
            self.speed = speed;
        }
    }

    pub fn phase(&self) -> Phase {
        match self.playback {
            None => Phase::Over,
            Some(_) if self.playing => Phase::Playing,
            Some(_) => Phase::Paused,
        }
    }

    pub fn play(&mut self, world: &World) {
        if self.playback.is_none() {
            self.seek(0);
        }
        (self.playing, self.clock, self.credit) = (true, Clock::starting(world.now), 0);
    }

    pub fn pause(&mut self) {
        self.playing = false;
    }

    pub fn seek(&mut self, target: u32) {
        self.view = (self.game.view)(self.settings.mode);
        self.playback = (target < self.length()).then(|| self.timeline.at(target));
        self.playing &= self.playback.is_some();
    }

    /// Five seconds, or one action, back or forth.
    pub fn skip(&mut self, forward: bool) {
        let stride = if self.is_timed() { 300 } else { 1 };
        self.seek(if forward { self.position() + stride } else { self.position().saturating_sub(stride) });
    }

    /// Quarter ticks to a step.
    fn step_cost(&self) -> u32 {
        if self.is_timed() { 4 } else { 4 * TICKS_PER_ACTION }
    }

    fn ticks_to_next_step(&self) -> u32 {
        (self.step_cost() - self.credit).div_ceil(self.speed)
    }

    pub fn catch_up(&mut self, world: &mut World) {
        if self.phase() != Phase::Playing {
            return;
        }
        self.credit += self.clock.take_due(world.now, self.ticks_to_next_step()) * self.speed;
        let target = self.position() + self.credit / self.step_cost();
        self.credit %= self.step_cost();
        while self.position() < target {
            if !self.playback.as_mut().is_some_and(Playback::advance) {
                (self.playback, self.playing) = (None, false);
                return;
            }
            self.observe(world);
        }
    }

    fn observe(&mut self, world: &mut World) {
        let Some(playback) = &self.playback else { return };
        let mut requests = Requests::new();
        let scene = world.scene(playback.session(), &self.settings);
        self.view.observe(&scene, &mut requests);
        for request in requests {
            match request {
                // Faster than life, sounds and words would only pile up.
                Request::Sound(sound) if self.speed <= 8 => world.play_sound(sound),
                Request::Announce(text) if self.speed <= 4 => world.emit(Effect::Announce(text)),
                _ => {}
            }
        }
    }

    pub fn wake_in(&self, world: &World) -> Option<f64> {
        let next_step = match self.phase() {
            Phase::Playing if self.is_timed() => Some(0.0),
            Phase::Playing => Some(self.clock.time_after(self.ticks_to_next_step()) - world.now),
            _ => None,
        };
        next_step.into_iter().chain(self.view.repaint_in(&self.scene(world))).reduce(f64::min)
    }

    pub fn scene<'a>(&'a self, world: &'a World) -> Scene<'a> {
        let phase = self.phase();
        let quarters = self.credit as f32 + self.clock.fraction(world.now) * self.speed as f32;
        let between = if phase == Phase::Playing && self.speed <= 4 { (quarters / 4.0).min(1.0) } else { 1.0 };
        let still = world.scene(self.session(), &self.settings);
        Scene { subject: Subject { phase, between, ..still.subject }, ..still }
    }
}
