//! A seat held by the game's engine, and the one line to that engine, which the seat and the view take turns on.

use super::Play;
use crate::boundary::Effect;
use crate::world::World;
use arcade_core::text::{Text, text};
use game_api::{Phase, Service};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Asker {
    Seat,
    View,
}

#[derive(Default)]
pub struct EngineLine {
    asked: Option<(Asker, String)>,
    /// Nothing more is asked until the player tries again.
    pub has_failed: bool,
}

impl Play {
    /// Gives the milliseconds until the engine's seat has something to do.
    pub(super) fn engine_acts_in(&self, world: &World) -> Option<f64> {
        let is_running = self.phase() == Phase::Playing && self.beats_left().is_none();
        self.opponent.computer().filter(|_| is_running)?.borrow().acts_in(&self.scene(world))
    }

    /// Shows the engine's seat the game, and makes the moves that are due.
    pub(super) fn let_engine_act(&mut self, world: &mut World) {
        while let Some(computer) = self.opponent.computer() {
            computer.borrow_mut().follow(&self.scene(world));
            let is_due = self.engine_acts_in(world) == Some(0.0);
            let action = is_due.then(|| computer.borrow_mut().action(&self.scene(world))).flatten();
            if action.is_none_or(|action| self.apply(action, world).is_err()) {
                break;
            }
        }
    }

    /// Keeps the search that runs the one that is wanted.
    pub(super) fn consult_engine(&mut self, world: &mut World) {
        let seats = self.opponent.computer().and_then(|computer| computer.borrow().question(&self.scene(world)));
        let advice = || Some((Asker::View, self.view.borrow_mut().question(&self.scene(world))?));
        // Advice that nobody can see is not worth a core.
        let wanted = seats.map(|question| (Asker::Seat, question)).or_else(|| world.visible.then(advice)?);
        if !self.engine.has_failed && wanted != self.engine.asked {
            let ask = |(_, question)| Effect::AskEngine { game: self.setup.game.spec.name, question };
            world.emit(wanted.clone().map_or(Effect::HangUp(Service::Engine), ask));
            self.engine.asked = wanted;
        }
    }

    pub fn hear_engine(&mut self, answer: &str, world: &mut World) {
        let mut is_sound = false;
        match (self.engine.asked.take(), self.opponent.computer()) {
            (None, _) => return,
            (Some((Asker::Seat, _)), Some(computer)) => {
                is_sound = computer.borrow_mut().hear(answer, &self.scene(world));
                self.view.get_mut().overhear(answer);
            }
            _ => self.ask(world, &mut |view, scene, out| is_sound = view.answer(answer, scene, out)),
        }
        if !is_sound {
            self.engine_failed(text!("seat.engine_failed"), world);
        }
    }

    pub fn engine_failed(&mut self, reason: Text, world: &mut World) {
        self.engine = EngineLine { asked: None, has_failed: true };
        world.emit(Effect::HangUp(Service::Engine));
        world.notify(reason);
        // Its seat would lose by the clock.
        if self.is_live() || self.session.rules().quiet_ticks().is_some() {
            self.pause(world);
        }
    }
}
