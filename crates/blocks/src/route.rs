//! The buttons that take a piece to a placement.

use super::Move;
use super::advice::Placement;
use super::board::Board;
use super::handling::Key;
use super::rotation;
use super::scoring::Spin;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    /// This is a turn, or a tap of a direction.
    Once(Move),
    /// Down is held until the piece lands.
    Lower,
}

const DOWN: Press = Press::Once(Move::Press(Key::Down));

/// The presses are in the order that a player prefers them.
const PRESSES: [Press; 7] = [
    Press::Once(Move::Clockwise),
    Press::Once(Move::Anticlockwise),
    Press::Once(Move::Flip),
    Press::Once(Move::Press(Key::Left)),
    Press::Once(Move::Press(Key::Right)),
    Press::Lower,
    DOWN,
];

/// This is how far the square that a piece turns in can reach past the left wall or the floor.
const MARGIN: i8 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Turning {
    Classic,
    /// The bot does without the half turn.
    Quarters,
    Modern,
}

impl Placement {
    /// Returns whether the two fill the same cells, and score the same.
    pub fn is_like(self, other: Self) -> bool {
        self.spin == other.spin && self.piece.covers(other.piece)
    }

    fn moved(self, right: i8, up: i8) -> Self {
        if (right, up) == (0, 0) { self } else { Self { piece: self.piece.moved(right, up), spin: Spin::None } }
    }

    fn after(self, press: Press, board: &Board, turning: Turning, sky: i8) -> Option<Self> {
        let (piece, spin) = match (press, turning) {
            (Press::Lower, _) => return Some(self.moved(0, -board.room_below(self.piece))),
            (DOWN, _) if self.piece.y > sky => return Some(self.moved(0, sky - self.piece.y)),
            (Press::Once(Move::Press(key)), _) => {
                let (right, up) = key.step();
                return Some(self.moved(right, up)).filter(|moved| board.fits(moved.piece));
            }
            (Press::Once(Move::Clockwise), Turning::Classic) => rotation::classic(board, self.piece),
            (_, Turning::Classic) | (Press::Once(Move::Flip), Turning::Quarters) => None,
            (Press::Once(Move::Clockwise), _) => rotation::modern(board, self.piece, 1),
            (Press::Once(Move::Flip), _) => rotation::modern(board, self.piece, 2),
            _ => rotation::modern(board, self.piece, 3),
        }?;
        Some(Self { piece, spin })
    }
}

/// These are all the places that presses bring a piece to, the nearest first.
pub struct Reach {
    /// Each place has the index of the one before it, and the press between them.
    found: Vec<(Placement, usize, Press)>,
    /// Each place where the piece can lock has the index of the first from which it is a hard drop away.
    landings: Vec<(Placement, usize)>,
}

impl Reach {
    /// The search ends early if it comes to the `goal`.
    pub fn new(board: &Board, from: Placement, turning: Turning, goal: Option<Placement>) -> Self {
        // The rows above the stack are all alike, so the search passes them in one step.
        let (sky, width) = (board.height() + 1, (board.columns + MARGIN) as usize);
        // Each square has a bit for every orientation and spin that has come there.
        let mut seen = vec![0_u16; width * (board.rows + MARGIN) as usize];
        let mut is_new = |Placement { piece, spin }| {
            let square = &mut seen[(piece.y + MARGIN) as usize * width + (piece.x + MARGIN) as usize];
            let before = *square;
            *square |= 1 << (3 * piece.turns + spin as u8);
            *square != before
        };
        is_new(from);
        let (mut reach, mut next) = (Self { found: vec![(from, 0, DOWN)], landings: Vec::new() }, 0);
        while let Some(&(place, ..)) = reach.found.get(next) {
            for press in PRESSES {
                let Some(after) = place.after(press, board, turning, sky) else { continue };
                let is_unseen = is_new(after);
                reach.found.extend(is_unseen.then_some((after, next, press)));
                let is_landing = press == Press::Lower && (is_unseen || after == place);
                if is_landing && reach.landing(after).is_none() {
                    reach.landings.push((after, next));
                    if goal.is_some_and(|goal| goal.is_like(after)) {
                        return reach;
                    }
                }
            }
            next += 1;
        }
        reach
    }

    fn landing(&self, wanted: Placement) -> Option<usize> {
        // The squares of two pieces that fill the same cells are a cell apart at most.
        let is_near = |known: &Placement| known.piece.x.abs_diff(wanted.piece.x) <= 1;
        self.landings.iter().find(|(known, _)| is_near(known) && known.is_like(wanted)).map(|(_, index)| *index)
    }

    /// Each set of cells is given once, and again for each kind of spin that ends there.
    pub fn placements(&self) -> impl Iterator<Item = Placement> {
        self.landings.iter().map(|(placement, _)| *placement)
    }

    /// Gives the presses after which a hard drop locks the piece at `to`, each with the moves that it stands for.
    fn steps(&self, to: Placement) -> Option<Vec<(Press, i8)>> {
        let (mut index, mut steps) = (self.landing(to)?, Vec::new());
        while index > 0 {
            let (place, before, press) = self.found[index];
            let rows = self.found[before].0.piece.y - place.piece.y;
            steps.insert(0, (press, if matches!(press, DOWN | Press::Lower) { rows } else { 1 }));
            index = before;
        }
        Some(steps)
    }

    /// Gives moves that take no time, after which a hard drop locks the piece at `to`.
    pub fn moves(&self, to: Placement) -> Option<Vec<Move>> {
        let mut moves = Vec::new();
        for (press, times) in self.steps(to)? {
            let chosen = if let Press::Once(chosen) = press { chosen } else { Move::Press(Key::Down) };
            moves.extend((0..times).map(|_| chosen));
        }
        Some(moves)
    }
}

/// Gives the bot's next press on the shortest way to `to`. It gives `None` if a hard drop is all that is left, or if
/// there is no way.
pub fn next_press(board: &Board, from: Placement, to: Placement) -> Option<Press> {
    Some(Reach::new(board, from, Turning::Quarters, Some(to)).steps(to)?.first()?.0)
}

/// Gives the bot's whole way to `to`, as `Reach::moves` does.
pub fn route(board: &Board, from: Placement, to: Placement) -> Option<Vec<Move>> {
    Reach::new(board, from, Turning::Quarters, Some(to)).moves(to)
}
