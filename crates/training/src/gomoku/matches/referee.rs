//! The referee runs one game between two engines.

use super::player::{Limits, Player};
use crate::contest::End;
use crate::error::{Error, Fault, worded};
use crate::gomoku::game::Game;
use gomoku::board::Stone;
use gomoku::position::Ending;
use std::time::Duration;

/// A side is one engine of the match, with its move times and forfeits so far.
pub struct Side<'a> {
    pub command: &'a str,
    pub limits: Limits,
    pub times: Vec<Duration>,
    pub forfeits: u32,
}

impl Side<'_> {
    fn start(&self, game: &Game) -> Result<Player, Error> {
        Player::start(self.command, self.limits, game)
            .map_err(|cause| Error::Start { command: self.command.into(), cause })
    }

    pub fn summary(&self) -> String {
        let (moves, total) = (self.times.len(), self.times.iter().sum::<Duration>().as_secs_f64());
        let mean = 1000.0 * total / moves.max(1) as f64;
        let longest = self.times.iter().max().map_or(0, Duration::as_millis);
        let (late, forfeits) = (self.times.iter().filter(|&&time| time > self.limits.time).count(), self.forfeits);
        format!(
            "{moves} moves, mean {mean:.1} ms, longest {longest} ms, {late} late, {forfeits} forfeits, {total:.1} s used"
        )
    }
}

pub struct Referee<'a, 'b> {
    pub game: Game,
    /// This engine is asked next.
    turn: usize,
    sides: &'a mut [Side<'b>; 2],
    players: [Player; 2],
}

impl<'a, 'b> Referee<'a, 'b> {
    /// The engine `turn` moves first.
    pub fn new(game: Game, sides: &'a mut [Side<'b>; 2], turn: usize) -> Result<Self, Error> {
        Ok(Self { players: [sides[0].start(&game)?, sides[1].start(&game)?], game, turn, sides })
    }

    /// Gives the engine that has Black.
    pub fn black(&self) -> usize {
        if self.game.to_move() == Stone::Black { self.turn } else { 1 - self.turn }
    }

    pub fn play(&mut self, is_swap2: bool) -> End {
        match if is_swap2 { self.swap2() } else { Ok(()) }.and_then(|()| self.play_out()) {
            Ok(()) => self.game.ending().and_then(Ending::winner).map_or(End::Drawn, |_| End::Won(1 - self.turn)),
            Err(cause) => {
                self.sides[self.turn].forfeits += 1;
                End::Forfeited(self.turn, cause)
            }
        }
    }

    /// Whatever an engine answers, the other is next: with the choice, or with the colour that is left.
    fn swap2(&mut self) -> Result<(), Fault> {
        loop {
            let (added, time) = self.players[self.turn].open(&self.game)?;
            self.sides[self.turn].times.push(time);
            let is_settled = match (self.game.moves().len(), added.len()) {
                (0, 3) | (3, 2) => false,
                (3 | 5, 0 | 1) => true,
                (stones, added) => return Err(Fault::Swap2 { stones, added }),
            };
            added.into_iter().try_for_each(|point| self.game.play(point)).map_err(worded(Fault::IllegalPoint))?;
            self.turn = 1 - self.turn;
            if is_settled {
                return Ok(());
            }
        }
    }

    fn play_out(&mut self) -> Result<(), Fault> {
        while self.game.ending().is_none() {
            let (point, time) = self.players[self.turn].choose(&self.game)?;
            self.sides[self.turn].times.push(time);
            self.game.play(point).map_err(worded(Fault::IllegalPoint))?;
            self.turn = 1 - self.turn;
        }
        Ok(())
    }
}
