//! What the engine's opinions of each position of a game add up to.

use super::advice::{Answer, Evaluation};
use super::board::Stone;
use super::point::Point;
use super::position::{Ending, Position};

/// A side with this many thousandths of a point to expect, or fewer, has lost.
const LOST: u16 = 80;

/// A move that throws away this many thousandths is a mistake.
const MISTAKE: u16 = 250;

/// So is one that divides the odds by this. A side that is far behind has no such thousandths to throw away.
const MISTAKE_IN_ODDS: u32 = 5;

/// This is added to either side's thousandths, so that a certain result has finite odds.
const DOUBT: u32 = 5;

/// With fewer stones than this on the board, a short search's opinion is no ground for calling a move the loss.
const OPENING_STONES: usize = 12;

/// A mistake is a move that was much worse than the engine's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// This is the number of moves before it.
    pub index: usize,
    pub played: Point,
    pub better: Point,
    /// These are the mover's thousandths of a point before and after it.
    pub chances: [u16; 2],
    /// It allowed a forced win, or missed one.
    pub is_proved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Quick,
    /// This is for the position before the move that seems to have lost, which may have been lost already.
    Long,
}

/// This is the engine's answer for the position after each number of moves, where it has given one.
#[derive(Default)]
pub struct Analysis(Vec<Option<(Answer, Look)>>);

impl Analysis {
    pub fn answer(&self, moves: usize) -> Option<&Answer> {
        self.0.get(moves)?.as_ref().map(|(answer, _)| answer)
    }

    pub fn insert(&mut self, moves: usize, answer: Answer, look: Look) {
        self.0.resize(self.0.len().max(moves + 1), None);
        self.0[moves] = Some((answer, look));
    }

    /// Forgets the positions after more than this many moves.
    pub fn keep_to(&mut self, moves: usize) {
        self.0.truncate(moves + 1);
    }

    /// Gives the latest position that has no answer yet, since games are decided near their end. Then the turning
    /// point, for as long as a long look moves it back.
    pub fn next(&self, game: &Position) -> Option<(usize, Look)> {
        let unseen =
            (0..game.moves().len() + usize::from(!game.is_decided())).rfind(|&moves| self.answer(moves).is_none());
        let doubtful = || self.losing_move(game).filter(|&moves| matches!(self.0[moves], Some((_, Look::Quick))));
        unseen.map(|moves| (moves, Look::Quick)).or_else(|| Some((doubtful()?, Look::Long)))
    }

    pub fn mistakes(&self, game: &Position) -> Vec<Mistake> {
        let (evaluations, lost_at) = (self.evaluations(game), self.losing_move(game));
        let judge = |(index, &played): (usize, &_)| {
            let better = self.answer(index)?.point.filter(|&better| better != played)?;
            let (before, after) = (evaluations[index]?, evaluations[index + 1]?);
            let chances = [before.chance(), 1000 - after.chance()];
            let is_proved = matches!((before, after), (Evaluation::Win(_), _) | (_, Evaluation::Win(_)));
            let mistake = Mistake { index, played, better, chances, is_proved };
            (is_costly(chances[0], chances[1]) || lost_at == Some(index)).then_some(mistake)
        };
        game.moves().iter().enumerate().filter_map(judge).collect()
    }

    /// Gives Black's expected score in thousandths, after each number of moves.
    pub fn chances(&self, game: &Position) -> Vec<Option<u16>> {
        let chance = |(moves, known): (usize, Option<Evaluation>)| Some(for_side(known?.chance(), game.mover(moves)));
        self.evaluations(game).into_iter().enumerate().map(chance).collect()
    }

    /// Returns whether the move with this index left the other side a forced win.
    pub fn allowed_a_win(&self, index: usize, game: &Position) -> bool {
        matches!(self.evaluations(game)[index + 1], Some(Evaluation::Win(_)))
    }

    /// Tells how things stand for the side to move, after each number of moves. After a resignation the board is still
    /// worth what the engine says.
    fn evaluations(&self, game: &Position) -> Vec<Option<Evaluation>> {
        let total = game.moves().len();
        let mut evaluations = vec![None; total + 1];
        let mut later = None;
        for moves in (0..=total).rev() {
            let answer = self.answer(moves);
            let was_best = answer.is_some_and(|answer| answer.point.as_ref() == game.moves().get(moves));
            // What a later search proved holds here too, though a search from here did not see that far.
            let evaluation = match (game.ending().filter(|_| moves == total && game.is_decided()), later) {
                (Some(Ending::Five(..)), _) => Some(Evaluation::Loss(0)),
                (Some(Ending::Foul(_)), _) => Some(Evaluation::Win(0)),
                (Some(_), _) => Some(Evaluation::Chance(500)),
                (_, Some(Evaluation::Loss(plies))) => Some(Evaluation::Win(plies.saturating_add(1))),
                (_, Some(Evaluation::Win(plies))) if was_best => Some(Evaluation::Loss(plies.saturating_add(1))),
                _ => answer.map(|answer| answer.evaluation),
            };
            (evaluations[moves], later) = (evaluation, evaluation);
        }
        evaluations
    }

    /// Gives the index of the move at which the game turned. That is the costliest one, unless it is a move of the
    /// opening whose loss is not proved. Then it is the move that first allowed a forced win, if there was one.
    pub fn losing_move(&self, game: &Position) -> Option<usize> {
        let (costliest, evaluations) = (self.costliest_move(game)?, self.evaluations(game));
        let set_up = game.setup(Stone::Black).len() + game.setup(Stone::White).len();
        let gives_win = |at: usize| matches!(evaluations[at + 1], Some(Evaluation::Win(_)));
        if set_up + costliest >= OPENING_STONES || gives_win(costliest) {
            return Some(costliest);
        }
        let was_open = |at: &usize| !matches!(evaluations[*at], Some(Evaluation::Loss(_)));
        let mut losers = (costliest..game.moves().len()).filter(|&at| game.mover(at) == game.mover(costliest));
        losers.rfind(was_open).filter(|&at| gives_win(at))
    }

    /// Of the loser's last move from a position with a chance and all after it, this gives the one that cost most. In a
    /// free opening White has hardly a chance at any time, and may still go wrong.
    fn costliest_move(&self, game: &Position) -> Option<usize> {
        let chances = self.chances(game);
        let is_lost = |chance: Option<u16>, side| chance.is_some_and(|chance| for_side(chance, side) <= LOST);
        let last = *chances.last()?;
        let loser = [Stone::Black, Stone::White].into_iter().find(|&side| is_lost(last, side))?;
        let mut worst = (0, None);
        for at in (0..game.moves().len()).rev().filter(|&at| game.mover(at) == loser) {
            let cost = for_side(chances[at]?, loser).saturating_sub(for_side(chances[at + 1]?, loser));
            if cost > worst.0 {
                worst = (cost, Some(at));
            }
            if !is_lost(chances[at], loser) {
                return worst.1.or(Some(at));
            }
        }
        worst.1
    }
}

fn is_costly(before: u16, after: u16) -> bool {
    before >= after + MISTAKE || odds(before) >= MISTAKE_IN_ODDS * odds(after)
}

/// Returns whether a move that takes its side's chance from `before` to `after` is a mistake, in a game that stops
/// there.
pub fn is_mistake(before: u16, after: u16) -> bool {
    is_costly(before, after) || (before > LOST && after <= LOST)
}

/// Tells how many times a chance is the other side's, in millionths.
pub fn odds(chance: u16) -> u32 {
    1_000_000 * (u32::from(chance) + DOUBT) / (u32::from(1000 - chance) + DOUBT)
}

/// Turns Black's chance into `side`'s, and `side`'s into Black's.
pub fn for_side(chance: u16, side: Stone) -> u16 {
    if side == Stone::Black { chance } else { 1000 - chance }
}
