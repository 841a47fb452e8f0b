//! What the classic rules do to the board's array with one input, frame by frame.

use crate::board::Board;
use crate::piece::{Kind, Piece};
use crate::{dealer, rotation};

/// Each value of a cell on a modern board has this classic colour, which looks most like it.
const CLASSIC_VALUES: [u8; 9] = [0, 1, 3, 6, 7, 4, 5, 2, 8];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    Entered,
    Moved,
    /// The piece would be at `wanted`, and `cell` is the first of its cells that is not free.
    Refused {
        wanted: Piece,
        cell: (i8, i8),
    },
    Locked(Piece),
    Full(i8),
    /// The frame's board still has this row, so that a picture can leave its gap.
    Deleted(i8),
    Inserted,
    ToppedOut(Piece),
}

#[derive(Clone, Debug)]
pub struct Frame {
    pub board: Board,
    pub piece: Option<Piece>,
    pub happening: Happening,
}

pub struct GridTrace {
    /// These are the frames of the last input. There is always one.
    pub frames: Vec<Frame>,
    queue: Vec<Kind>,
    seed: u64,
    dealt: u32,
}

impl GridTrace {
    /// The cells of `board` have their modern values. After `queue` the pieces are those of a classic game with this seed.
    pub fn new(mut board: Board, queue: Vec<Kind>, seed: u64) -> Self {
        let columns = board.columns;
        for (x, y) in (0..board.rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
            board.set(x, y, CLASSIC_VALUES[usize::from(board.row(y)[x as usize])]);
        }
        let mut trace = Self { frames: Vec::new(), queue, seed, dealt: 0 };
        trace.deal(board);
        trace
    }

    pub fn end(&self) -> &Frame {
        self.frames.last().expect("a frame")
    }

    fn note(&mut self, board: &Board, piece: Option<Piece>, happening: Happening) {
        self.frames.push(Frame { board: board.clone(), piece, happening });
    }

    fn deal(&mut self, board: Board) {
        let piece = match self.queue.get(self.dealt as usize) {
            Some(&kind) => dealer::classic_piece(kind, CLASSIC_VALUES[usize::from(Piece::new(kind).colour)]),
            None => dealer::classic(self.seed, self.dealt - self.queue.len() as u32),
        };
        let piece = piece.hanging(board.columns, board.rows);
        self.dealt += 1;
        match board.fits(piece) {
            true => self.note(&board, Some(piece), Happening::Entered),
            false => self.note(&board, None, Happening::ToppedOut(piece)),
        }
    }

    fn attempt(&mut self, board: &Board, piece: Piece, wanted: Piece) {
        match board.obstacle(wanted) {
            None => self.note(board, Some(wanted), Happening::Moved),
            Some(cell) => self.note(board, Some(piece), Happening::Refused { wanted, cell }),
        }
    }

    fn drop_piece(&mut self, mut board: Board, piece: Piece) {
        let landed = piece.moved(0, -board.room_below(piece));
        self.attempt(&board, landed, landed.moved(0, -1));
        board.place(landed);
        self.note(&board, None, Happening::Locked(landed));
        while let Some(y) = board.highest_full_row() {
            self.note(&board, None, Happening::Full(y));
            self.note(&board, None, Happening::Deleted(y));
            board.remove_row(y);
            self.note(&board, None, Happening::Inserted);
        }
        self.deal(board);
    }

    /// Gives `None` for an input that it does not know. After the end the others do nothing.
    pub fn follow(&mut self, input: &str) -> Option<()> {
        let wanted: fn(&Board, Piece) -> Piece = match input {
            "left" => |_, piece| piece.moved(-1, 0),
            "right" => |_, piece| piece.moved(1, 0),
            "down" | "drop" => |_, piece| piece.moved(0, -1),
            "cw" => rotation::nudged,
            _ => return None,
        };
        let Frame { board, piece, .. } = self.end().clone();
        self.frames.drain(..self.frames.len() - usize::from(piece.is_none()));
        match piece {
            Some(piece) if input == "drop" => self.drop_piece(board, piece),
            Some(piece) => self.attempt(&board, piece, wanted(&board, piece)),
            None => {}
        }
        Some(())
    }
}
