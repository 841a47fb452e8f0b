//! A bot's placement becomes the moves that a player would make.

use blocks::advice::Placement;
use blocks::piece::Piece;
use blocks::route::route;
use blocks::scoring::Spin;
use blocks::tuning::{COLUMNS, VISIBLE_ROWS};
use blocks::{Blocks, Move};

/// Gives the moves after which a drop locks a piece at `goal`, if there is a way. That piece must be at hand.
pub fn moves_to(game: &Blocks, goal: Placement) -> Option<Vec<Move>> {
    let turn = &game.position.turn;
    let (mut moves, from) = if goal.piece.kind == turn.piece.kind {
        (Vec::new(), Placement { piece: turn.piece, spin: turn.spin })
    } else {
        let piece = Piece::new(goal.piece.kind).entering(COLUMNS, VISIBLE_ROWS);
        (vec![Move::Hold], Placement { piece, spin: Spin::None })
    };
    moves.extend(route(&game.position.board, from, goal)?);
    Some(moves)
}
