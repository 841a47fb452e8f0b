//! The buttons that take a piece to a placement.

use super::advice::Placement;
use super::board::Board;
use super::handling::Key;
use super::rotation;
use super::scoring::Spin;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Clockwise,
    Anticlockwise,
    Tap(Key),
    /// Down is held until the piece lands.
    Lower,
}

/// The presses are in the order that a player prefers them.
const PRESSES: [Press; 6] = [
    Press::Clockwise,
    Press::Anticlockwise,
    Press::Tap(Key::Left),
    Press::Tap(Key::Right),
    Press::Lower,
    Press::Tap(Key::Down),
];

impl Placement {
    fn after(self, press: Press, board: &Board) -> Option<Self> {
        let (right, up) = match press {
            Press::Clockwise | Press::Anticlockwise => {
                let quarters = if press == Press::Clockwise { 1 } else { 3 };
                return rotation::modern(board, self.piece, quarters).map(|(piece, spin)| Self { piece, spin });
            }
            Press::Tap(key) => key.step(),
            Press::Lower => (0, -board.room_below(self.piece)),
        };
        let piece = self.piece.moved(right, up);
        (piece != self.piece && board.fits(piece)).then_some(Self { piece, spin: Spin::None })
    }

    /// Returns whether the two fill the same cells, and score the same.
    pub fn is_like(self, other: Self) -> bool {
        self.spin == other.spin && self.piece.covers(other.piece)
    }
}

/// Gives the fewest presses after which a hard drop locks the piece at `to`. It gives `None` if there is no way.
pub fn route(board: &Board, from: Placement, to: Placement) -> Option<Vec<Press>> {
    // Each place with the one before it, and the press between them.
    let (mut found, mut next) = (vec![(from, None)], 0);
    loop {
        let &(place, _) = found.get(next)?;
        if place.after(Press::Lower, board).unwrap_or(place).is_like(to) {
            break;
        }
        for press in PRESSES {
            let after = place.after(press, board).filter(|after| found.iter().all(|(known, _)| known != after));
            found.extend(after.map(|after| (after, Some((next, press)))));
        }
        next += 1;
    }
    let mut presses = Vec::new();
    while let (_, Some((before, press))) = found[next] {
        presses.insert(0, press);
        next = before;
    }
    Some(presses)
}
