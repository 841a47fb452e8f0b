//! The public state, and the events that tell an embedding page how it changed.

use super::boundary::{Effect, EventKind};
use super::screen::Screen;
use super::tab::Tab;
use super::world::World;
use arcade_core::Goal;
use serde_json::{Value, json};

/// A runner's score and a replay's step change many times a second, and each event carries a whole state.
const EVERY_MS: f64 = 250.0;

pub fn state(screen: &Screen, world: &World) -> Value {
    let mut state = screen.session().map_or_else(|| json!({ "game": null }), |session| session.to_json());
    state["phase"] = screen.phase_name().into();
    if let Screen::Replay(replay) = screen {
        state["replay"] = json!({ "position": replay.position(), "length": replay.length() });
    }
    if let Some(step) = screen.step(world) {
        state["step"] = step.to_json();
    }
    state
}

/// What the embedding page was last told.
#[derive(Default)]
pub struct Reported {
    visit: u32,
    phase: &'static str,
    score: u32,
    score_at: f64,
    tick: u32,
    actions: u32,
    deals: u32,
    goal: Option<Goal>,
    step: Option<u32>,
    step_at: f64,
    has_shown_end: bool,
}

impl Reported {
    pub fn update(&mut self, Tab { screen, world, visit, game_behind, .. }: &mut Tab) {
        if *visit != self.visit {
            *self = Self { visit: *visit, ..Self::default() };
        }
        if matches!(screen, Screen::Loading) {
            return;
        }
        let is_replay = matches!(screen, Screen::Replay(_));
        let is_rerun = matches!(screen, Screen::Replay(replay) if replay.is_rerun);
        let phase = screen.phase_name();
        let (score, tick, actions) = screen
            .session()
            .map_or((0, 0, 0), |session| (session.rules().score(), session.tick(), session.log().actions()));
        // Winding a replay back starts it again only if that is to its beginning.
        let deals = if let Screen::Play(play) = screen { play.earlier_deals } else { 0 };
        let is_anew = if is_replay { tick + actions == 0 } else { deals != self.deals };
        let went_back = (tick < self.tick || actions < self.actions) && is_anew;
        // Stepping to and fro in a game that was just played, or whose end has been seen, begins and ends nothing.
        let is_running_replay = is_replay && [self.phase, phase].contains(&"playing");
        let is_known = self.has_shown_end || game_behind.is_some();
        let only_steps = is_known && screen.is_looking_back() && !is_running_replay;
        let keeps_running = phase == "playing" && screen.wake_in(world) == Some(0.0);
        let (goal, step) =
            (screen.session().and_then(|shown| shown.rules().goal()), screen.step(world).map(|shown| shown.at));
        let mut events = Vec::new();
        if self.phase.is_empty() {
            events.push(EventKind::Ready);
            (self.score, self.step) = (score, step);
        }
        if phase == "playing" && !only_steps && (self.phase != phase || went_back) {
            events.push(EventKind::Start);
        }
        if score != self.score && (!keeps_running || world.now - self.score_at >= EVERY_MS) {
            events.push(EventKind::Score);
            (self.score, self.score_at) = (score, world.now);
        }
        if step.is_some()
            && step != self.step
            && (!(is_replay && keeps_running) || world.now - self.step_at >= EVERY_MS)
        {
            events.push(EventKind::Step);
            (self.step, self.step_at) = (step, world.now);
        }
        match (self.goal, goal) {
            _ if is_replay => {}
            (Some(Goal::Open | Goal::Failed), Some(Goal::Solved)) => events.push(EventKind::Solved),
            (Some(Goal::Open), Some(Goal::Failed)) => events.push(EventKind::Failed),
            _ => {}
        }
        match (self.phase, phase) {
            _ if only_steps => {}
            ("playing", "paused") => events.push(EventKind::Pause),
            ("ready" | "playing" | "paused", "over") if !is_rerun => events.push(EventKind::Over),
            _ => {}
        }
        (self.phase, self.tick, self.actions, self.goal) = (phase, tick, actions, goal);
        self.deals = deals;
        self.has_shown_end |= phase == "over";
        for event in events {
            let state = state(screen, world);
            world.emit(Effect::Event { event, state });
        }
    }
}
