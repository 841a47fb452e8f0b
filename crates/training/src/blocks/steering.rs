//! A bot's placement becomes the moves that a player would make.

use blocks::advice::Placement;
use blocks::handling::Key;
use blocks::piece::Piece;
use blocks::route::{Press, route};
use blocks::scoring::Spin;
use blocks::tuning::{ALL_ROWS, COLUMNS, VISIBLE_ROWS};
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
    for press in route(&game.position.board, from, goal)? {
        match press {
            Press::Clockwise => moves.push(Move::Clockwise),
            Press::Anticlockwise => moves.push(Move::Anticlockwise),
            Press::Tap(key) => moves.push(Move::Press(key)),
            // Taps take no ticks, and those after the piece has landed do nothing.
            Press::Lower => moves.extend([Move::Press(Key::Down); ALL_ROWS as usize]),
        }
    }
    Some(moves)
}
