//! The placements that a finger chooses among: all that the buttons reach, by their columns, the best first.

use super::advice::Placement;
use super::board::{Board, EMPTY};
use super::handling::Key;
use super::route::{Reach, Turning};
use super::scoring::Spin;
use super::{Blocks, Move};
use arcade_core::Rules;

/// These are the costs of a board and of the piece that left it, after Dellacherie's features.
const ROW_EDGE: i32 = 3;
const COLUMN_EDGE: i32 = 9;
const HOLE: i32 = 8;
const WELL: i32 = 2;
const HALF_ROW_UP: i32 = 2;
const LINE: i32 = -3;
const SPUN_LINE: i32 = -25;
/// A placement that is centred beside the finger has to be better by this much, which is less than a hole.
const BESIDE: i32 = 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub placement: Placement,
    /// The piece in hand is held first, and this is a placement of the one that then comes.
    pub holds: bool,
}

impl Target {
    /// Gives the moves that put a piece there. Classic has no hard drop, so its piece is lowered and waits to lock.
    pub fn moves(self, game: &Blocks) -> Option<Vec<Move>> {
        let mut moves = Vec::from_iter(self.holds.then_some(Move::Hold));
        let mut trial = after(game, &moves)?;
        moves.extend(reach(&trial, Some(self.placement))?.moves(self.placement)?);
        if game.is_classic() {
            trial = after(game, &moves)?;
            moves.extend((0..trial.position.board.room_below(trial.piece()?)).map(|_| Move::Press(Key::Down)));
        } else {
            moves.push(Move::Drop);
        }
        Some(moves)
    }
}

fn after(game: &Blocks, moves: &[Move]) -> Option<Blocks> {
    let mut trial = game.piece().map(|_| game.without_history())?;
    moves.iter().try_for_each(|chosen| trial.act(chosen.action(), &mut Vec::new()).ok())?;
    Some(trial)
}

fn reach(game: &Blocks, goal: Option<Placement>) -> Option<Reach> {
    let from = Placement { piece: game.piece()?, spin: game.position.turn.spin };
    let turning = if game.is_classic() { Turning::Classic } else { Turning::Modern };
    Some(Reach::new(&game.position.board, from, turning, goal))
}

pub struct Targets {
    board: Board,
    /// The reach of the piece in hand is first, and then that of the one which Hold would bring.
    reaches: [Option<Reach>; 2],
}

impl Targets {
    pub fn of(game: &Blocks) -> Self {
        let swapped = after(game, &[Move::Hold]).and_then(|swapped| reach(&swapped, None));
        Self { board: game.position.board.clone(), reaches: [reach(game, None), swapped] }
    }

    /// Gives the targets that are centred on `column`. The first is of the piece in hand where it has one there, and
    /// may be centred nearby if it fits much better. A finger on a cell under an overhang asks for what fills that.
    pub fn at(&self, column: i8, row: i8) -> Vec<Target> {
        let is_covered = (row.max(0)..self.board.rows).any(|row| !self.board.is_free(column, row));
        let (mut ranked, mut first) = (Vec::<(i32, Target)>::new(), None::<(i32, Target)>);
        for (holds, reach) in [false, true].into_iter().zip(&self.reaches) {
            for placement in reach.iter().flat_map(Reach::placements) {
                let (cells, target) = (placement.piece.cells(), Target { placement, holds });
                let is_centred = cells.iter().map(|(x, _)| x - column).sum::<i8>().abs() <= 2;
                let is_twin = || holds && ranked.iter().any(|(_, own)| own.placement.is_like(placement));
                if cells.iter().all(|(x, _)| *x != column) || (holds && !is_centred) || is_twin() {
                    continue;
                }
                let fills_pocket = is_covered && cells.contains(&(column, row));
                let cost = cost(&self.board, placement) - if fills_pocket { i32::from(i16::MAX) } else { 0 };
                if is_centred {
                    ranked.insert(ranked.partition_point(|(other, _)| *other <= cost), (cost, target));
                }
                let cost = cost + if is_centred { 0 } else { BESIDE };
                if !holds && first.is_none_or(|(least, _)| cost < least) {
                    first = Some((cost, target));
                }
            }
        }
        let first = first.map(|(_, target)| target);
        first.into_iter().chain(ranked.into_iter().map(|(_, target)| target).filter(|t| Some(*t) != first)).collect()
    }
}

/// A low stack with smooth edges and no holes costs least.
fn cost(before: &Board, Placement { piece, spin }: Placement) -> i32 {
    let (mut board, bounds) = (before.clone(), piece.bounds());
    board.place(piece);
    let lines = board.clear_rows() as i32;
    let mut cost = HALF_ROW_UP * i32::from(bounds.bottom + bounds.top);
    cost += lines * if spin == Spin::Full { SPUN_LINE } else { LINE };
    // A row is bits, with one for each wall.
    let walls = 1 | 2_u32 << board.columns;
    let (mut above, mut roofs, mut shaft) = (walls, walls, 0);
    for y in (0..board.height()).rev() {
        let row = board.row(y).iter().fold(1, |bits, cell| bits << 1 | u32::from(*cell != EMPTY)) << 1 | 1;
        let wells = !row & row << 1 & row >> 1;
        // Even an empty row has two edges, and the left wall's outer one is counted here too.
        cost += ROW_EDGE * ((row ^ row >> 1).count_ones() as i32 - 3);
        cost += COLUMN_EDGE * (row ^ above).count_ones() as i32 + HOLE * (roofs & !row).count_ones() as i32;
        cost += WELL * (wells.count_ones() + (wells & shaft).count_ones()) as i32;
        (above, roofs, shaft) = (row, roofs | row, wells);
    }
    // The floor is a full row.
    cost + COLUMN_EDGE * (i32::from(board.columns) + 2 - above.count_ones() as i32)
}
