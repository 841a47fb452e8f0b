//! The public state, and the events that tell an embedding page how it changed.

use super::screen::Screen;
use super::world::World;
use jzon::{JsonValue, object};

/// A runner's score changes a dozen times a second, and each event carries a whole state.
const SCORE_EVERY_MS: f64 = 250.0;

pub fn state(screen: &Screen) -> JsonValue {
    let mut state = screen.session().map_or_else(|| object! { game: null }, |session| session.to_json());
    state["phase"] = screen.phase_name().into();
    if let Screen::Replay(replay) = screen {
        state["replay"] = object! { position: replay.position(), length: replay.length() };
    }
    state
}

/// What the embedding page was last told.
#[derive(Default)]
pub struct Reported {
    phase: &'static str,
    score: u32,
    score_at: f64,
    tick: u32,
    actions: u32,
}

impl Reported {
    pub fn update(&mut self, screen: &Screen, world: &mut World) {
        let phase = screen.phase_name();
        let (score, tick, actions) = screen
            .session()
            .map_or((0, 0, 0), |session| (session.rules().score(), session.tick(), session.log().actions()));
        let went_back = tick < self.tick || actions < self.actions;
        let keeps_running = phase == "playing" && screen.wake_in(world) == Some(0.0);
        let mut events = Vec::new();
        if self.phase.is_empty() {
            events.push("ready");
            self.score = score;
        }
        if phase == "playing" && (self.phase != phase || went_back) {
            events.push("start");
        }
        if score != self.score && (!keeps_running || world.now - self.score_at >= SCORE_EVERY_MS) {
            events.push("score");
            (self.score, self.score_at) = (score, world.now);
        }
        match (self.phase, phase) {
            ("playing", "paused") => events.push("pause"),
            ("ready" | "playing" | "paused", "over") => events.push("over"),
            _ => {}
        }
        (self.phase, self.tick, self.actions) = (phase, tick, actions);
        for event in events {
            world.emit("event", object! { event: event, state: state(screen) });
        }
    }
}
