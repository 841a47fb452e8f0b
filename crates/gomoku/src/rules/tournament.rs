//! What an opening rule and clocks add to a game: seats that change colours, and time that runs out.

use super::{Event, Gomoku};
use crate::action::Move;
use crate::board::Stone;
use crate::clocks::{Clocks, SECOND};
use crate::opening::{self, OpeningRule, OpeningStep, Procedure};
use crate::point::Point;
use crate::position::{Ending, Position};
use crate::refusal::Refusal;
use crate::settings::{Play, SetupError};
use arcade_core::{Seat, Settings};
use serde_json::{Value, json};

/// Gives the opening rule and the clocks that settings ask for, in a game that starts from `game`.
pub fn terms(settings: &Settings, game: &Position) -> Result<(Option<Procedure>, Option<Clocks>), SetupError> {
    let rule = match settings.text("opening") {
        "free" => None,
        "swap1" => Some(OpeningRule::Swap1),
        "swap2" => Some(OpeningRule::Swap2),
        _ if opening::is_renju(game) => Some(OpeningRule::Taraguchi10),
        _ => return Err(SetupError::NeedsRenju),
    };
    let seconds = settings.number("clock") as u32;
    let clocks = (seconds > 0).then(|| Clocks::new(seconds, settings.number("increment") as u32));
    Ok((rule.map(|rule| Procedure::new(rule, game)), clocks))
}

impl Gomoku {
    pub fn procedure(&self) -> Option<&Procedure> {
        self.procedure.as_ref()
    }

    pub fn clocks(&self) -> Option<&Clocks> {
        self.clocks.as_ref()
    }

    /// Gives the procedure, while it is under way.
    pub fn open_procedure(&self) -> Option<&Procedure> {
        self.procedure().filter(|procedure| procedure.step() != OpeningStep::Done && self.position.ending().is_none())
    }

    /// Gives the colour that a seat has now.
    pub fn colour(&self, seat: Seat) -> Stone {
        Stone::of(if self.procedure().is_some_and(Procedure::is_swapped) { seat.other() } else { seat })
    }

    pub fn holder(&self, stone: Stone) -> Seat {
        self.colour(stone.seat()).seat()
    }

    /// Gives the seat that is waited for, unless the game is over.
    pub fn seat_to_act(&self) -> Seat {
        self.procedure().map_or(self.position.to_move().seat(), |procedure| procedure.seat(&self.position))
    }

    /// Gives the clocks, while ticks drive them. Online, each page times its own player and reports what was spent.
    pub(super) fn ticking(&self) -> Option<&Clocks> {
        self.clocks().filter(|_| self.play != Play::Online && self.position.ending().is_none())
    }

    /// Takes time from the seat to act.
    pub(super) fn spend(&mut self, ticks: u32) -> Result<(), Refusal> {
        let seat = self.seat_to_act();
        let clocks = self.clocks.as_mut().ok_or(Refusal::NotNow)?;
        if clocks.spend(seat, ticks) { Ok(()) } else { Ok(self.position.end(Ending::TimedOut(self.colour(seat)))?) }
    }

    /// Takes a step of the seat to act, or a report of its time.
    pub(super) fn take_turn(&mut self, made: Move, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let (seat, is_online, game) = (self.seat_to_act(), self.play == Play::Online, &mut self.position);
        let moves = game.moves().len();
        match (made, &mut self.procedure) {
            (Move::Spend(tenths), _) if is_online => {
                self.spend(u32::from(tenths) * SECOND / 10)?;
                events.push(Event::Ticked);
                return Ok(());
            }
            (Move::Claim, _) if is_online => return self.spend(u32::MAX),
            (Move::Place(point), None) => game.play(point)?,
            (Move::Place(point), Some(procedure)) => {
                procedure.place(point, game)?;
                events.extend((game.moves().len() == moves).then_some(Event::Offered(point)));
            }
            (Move::Decide(decision), Some(procedure)) => {
                procedure.decide(decision, game)?;
                events.push(Event::Decided(seat, decision));
            }
            (Move::Pass, Some(procedure)) => {
                procedure.pass(game)?;
                events.push(Event::Passed(game.to_move().other()));
            }
            _ => return Err(Refusal::NotNow),
        }
        let next = self.seat_to_act();
        self.clocks.iter_mut().for_each(|clocks| clocks.press(seat, next));
        Ok(())
    }

    /// Adds `opening` and `clocks` to the public state of a game that has them.
    pub(super) fn add_terms(&self, detail: &mut Value) {
        let (game, name) = (&self.position, |seat: Seat| ["first", "second"][seat as usize]);
        let list = |points: &[Point]| Value::Array(points.iter().map(|point| point.to_string().into()).collect());
        if let Some(procedure) = self.procedure() {
            let step = ["place", "choose", "offer", "pick", "done"][procedure.step() as usize];
            detail["opening"] = json!({
                "step": step,
                "to_act": name(self.seat_to_act()),
                "black": name(self.holder(Stone::Black)),
                "offers": list(procedure.offers()),
                "name": opening::names::code(game),
            });
        }
        if let Some(clocks) = self.clocks() {
            let milliseconds = |stone| u64::from(clocks.left(self.holder(stone))) * 1000 / u64::from(SECOND);
            detail["clocks"] = json!({ "black": milliseconds(Stone::Black), "white": milliseconds(Stone::White) });
        }
    }
}
