//! Opening rules, which make a game fair by letting one player place stones and the other choose a colour.

pub mod names;
pub mod symmetry;

use super::board::{Rule, Stone};
use super::point::Point;
use super::position::Position;
use super::refusal::Refusal;
use arcade_core::{Digest, Seat};

/// This is how many fifth moves Taraguchi-10 has Black offer.
pub const OFFERS: usize = 10;
const RENJU_SIZE: u8 = 15;
const CENTRE: Point = Point::new(RENJU_SIZE / 2, RENJU_SIZE / 2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpeningRule {
    Swap2,
    Taraguchi10,
    /// A digest holds a rule's place in this list, so new ones come last.
    Swap1,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Take(Stone),
    /// This leaves the choice to the opponent, by adding two stones or by offering fifth moves.
    Extend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpeningStep {
    Placing,
    /// A stone that is placed now takes the colour to move.
    Choosing,
    Offering,
    Picking,
    Done,
}

/// This is all that a turn may change, apart from the board.
#[derive(Clone)]
struct Progress {
    step: OpeningStep,
    /// The second seat has Black.
    is_swapped: bool,
    offers: Vec<Point>,
}

/// This is a game's way through its opening rule. A method that fails changes nothing.
#[derive(Clone)]
pub struct Procedure {
    pub rule: OpeningRule,
    now: Progress,
    /// Each turn that stands has its seat, and the number of moves and the progress before it.
    turns: Vec<(Seat, usize, Progress)>,
}

impl Procedure {
    /// Moves that `game` has already count as the rule's first steps, with no swap among them.
    pub fn new(rule: OpeningRule, game: &Position) -> Self {
        let step = if game.began_empty() { step_after(rule, game.moves().len()) } else { OpeningStep::Done };
        Self { rule, now: Progress { step, is_swapped: false, offers: Vec::new() }, turns: Vec::new() }
    }

    pub fn step(&self) -> OpeningStep {
        self.now.step
    }

    pub fn is_swapped(&self) -> bool {
        self.now.is_swapped
    }

    pub fn offers(&self) -> &[Point] {
        &self.now.offers
    }

    /// Gives the seat that the game waits for.
    pub fn seat(&self, game: &Position) -> Seat {
        let stone = match (self.rule, self.step()) {
            (OpeningRule::Swap2, OpeningStep::Placing | OpeningStep::Choosing) => {
                return if (3..5).contains(&game.moves().len()) { Seat::Second } else { Seat::First };
            }
            (_, OpeningStep::Picking) => Stone::White,
            _ => game.to_move(),
        };
        if self.is_swapped() { stone.other() } else { stone }.seat()
    }

    pub fn may_extend(&self, game: &Position) -> bool {
        let at = if self.rule == OpeningRule::Swap2 { 3 } else { 4 };
        self.step() == OpeningStep::Choosing && game.moves().len() == at
    }

    /// Gives the side of the central square that the next stone must lie in, if there is one.
    pub fn square(&self, game: &Position) -> Option<u8> {
        let is_bound = self.rule == OpeningRule::Taraguchi10
            && matches!(self.step(), OpeningStep::Placing | OpeningStep::Choosing);
        (is_bound && game.moves().len() < 5).then(|| 2 * game.moves().len() as u8 + 1)
    }

    /// Says why the rule keeps a stone from a point that the board would allow.
    pub fn check(&self, point: Point, game: &Position) -> Result<(), Refusal> {
        let distance = point.column.abs_diff(CENTRE.column).max(point.row.abs_diff(CENTRE.row));
        if let Some(side) = self.square(game).filter(|side| distance > side / 2) {
            return Err(Refusal::OutsideSquare { point, side });
        }
        let twin = || self.offers().iter().find(|&&offer| symmetry::are_twins(offer, point, game));
        match self.step() {
            OpeningStep::Picking if !self.offers().contains(&point) => Err(Refusal::NotOffered(point)),
            OpeningStep::Offering if self.offers().contains(&point) => Err(Refusal::OfferedAlready(point)),
            OpeningStep::Offering => twin().map_or(Ok(()), |&twin| Err(Refusal::Symmetric { point, twin })),
            _ => Ok(()),
        }
    }

    /// Gives the points that the rule leaves. Where it leaves all that are free, none are listed.
    pub fn points(&self, game: &Position) -> Vec<Point> {
        let is_limited =
            self.square(game).is_some() || matches!(self.step(), OpeningStep::Offering | OpeningStep::Picking);
        let is_allowed = |&point: &Point| game.board().is_free(point) && self.check(point, game).is_ok();
        if is_limited { game.board().points().filter(is_allowed).collect() } else { Vec::new() }
    }

    /// Takes a stone, an offer or the pick of one.
    pub fn place(&mut self, point: Point, game: &mut Position) -> Result<(), Refusal> {
        game.check(point)?;
        self.check(point, game)?;
        let seat = self.begin_turn(game);
        if self.step() == OpeningStep::Offering {
            self.now.offers.push(point);
            self.now.step = if self.offers().len() == OFFERS { OpeningStep::Picking } else { OpeningStep::Offering };
            return Ok(());
        }
        if self.step() == OpeningStep::Choosing {
            self.take(game.to_move(), seat, game);
        }
        game.play(point)?;
        self.now.offers.clear();
        self.now.step = match self.step() {
            OpeningStep::Placing => step_after(self.rule, game.moves().len()),
            _ => OpeningStep::Done,
        };
        Ok(())
    }

    pub fn decide(&mut self, decision: Decision, game: &Position) -> Result<(), Refusal> {
        if self.step() != OpeningStep::Choosing || (decision == Decision::Extend && !self.may_extend(game)) {
            return Err(Refusal::NotNow);
        }
        let seat = self.begin_turn(game);
        match (decision, self.rule) {
            (Decision::Take(stone), _) => self.take(stone, seat, game),
            (Decision::Extend, OpeningRule::Swap2) => self.now.step = OpeningStep::Placing,
            (Decision::Extend, _) => self.now.step = OpeningStep::Offering,
        }
        Ok(())
    }

    pub fn pass(&mut self, game: &mut Position) -> Result<(), Refusal> {
        if self.step() != OpeningStep::Done {
            return Err(Refusal::PassInOpening);
        }
        self.begin_turn(game);
        Ok(game.play_recorded(Point::PASS)?)
    }

    fn begin_turn(&mut self, game: &Position) -> Seat {
        let seat = self.seat(game);
        self.turns.push((seat, game.moves().len(), self.now.clone()));
        seat
    }

    fn take(&mut self, stone: Stone, seat: Seat, game: &Position) {
        self.now.is_swapped = stone.seat() != seat;
        self.now.step = if self.square(game).is_some() { OpeningStep::Placing } else { OpeningStep::Done };
    }

    fn last_turn(&self, seat: Option<Seat>) -> Option<usize> {
        self.turns.iter().rposition(|(mover, ..)| seat.is_none_or(|seat| seat == *mover))
    }

    /// Gives the number of moves before the last turn of `seat`, or with `None` of either.
    pub fn undo_target(&self, seat: Option<Seat>) -> Option<usize> {
        Some(self.turns[self.last_turn(seat)?].1)
    }

    /// Goes back to that turn. The caller rewinds the board.
    pub fn undo(&mut self, seat: Option<Seat>) {
        if let Some((.., before)) = self.last_turn(seat).and_then(|index| self.turns.drain(index..).next()) {
            self.now = before;
        }
    }

    pub fn digest(&self, digest: &mut Digest) {
        digest.bytes(&[self.rule as u8, self.step() as u8, self.is_swapped().into()]);
        self.offers().iter().for_each(|point| _ = digest.bytes(&[point.column, point.row]));
    }
}

/// Returns whether it is the game that Taraguchi-10 and the named openings are for.
pub fn is_renju(game: &Position) -> bool {
    (game.rule(), game.board().size()) == (Rule::Renju, RENJU_SIZE)
}

/// Gives the step that follows once the rule has had this many stones placed.
fn step_after(rule: OpeningRule, moves: usize) -> OpeningStep {
    match (rule, moves) {
        (_, 6..) | (OpeningRule::Swap1, 2..) => OpeningStep::Done,
        (OpeningRule::Swap1, 1) | (OpeningRule::Swap2, 3 | 5) | (OpeningRule::Taraguchi10, 1..) => {
            OpeningStep::Choosing
        }
        _ => OpeningStep::Placing,
    }
}

/// Gives the free points, with one of each set of twins.
pub fn distinct_points(game: &Position) -> Vec<Point> {
    let mut points: Vec<Point> = Vec::new();
    for point in game.board().points().filter(|&point| game.board().is_free(point)) {
        if !points.iter().any(|&known| symmetry::are_twins(known, point, game)) {
            points.push(point);
        }
    }
    points
}

/// Gives the colour to take, from the chance in thousandths of the side `to_move`.
pub fn better_side(chance: u16, to_move: Stone) -> Decision {
    Decision::Take(if chance >= 500 { to_move } else { to_move.other() })
}

/// Gives the engine's decision in Swap2, from White's chance. Adding stones gives the choice away, so it does that only
/// now and then, and only where the choice is worth next to nothing.
pub fn swap2_decision(chance: u16, stones: usize, seed: u32) -> Decision {
    let extends = stones == 3 && chance.abs_diff(500) <= 25 && seed.is_multiple_of(3);
    if extends { Decision::Extend } else { better_side(chance, Stone::White) }
}
