//! Two boards, each of which locks a piece at its own pace. They follow the game's rules, not the bot's bitboards.

use arcade_core::{Random, scatter};
use blocks::advice::{Placement, Situation};
use blocks::board::Board;
use blocks::dealer;
use blocks::garbage::{Garbage, attack};
use blocks::piece::{Kind, Piece};
use blocks::scoring::Tally;
use blocks::tuning::{COLUMNS, GARBAGE_DELAY, PREVIEWS, VISIBLE_ROWS};

const BAG: u32 = Kind::ALL.len() as u32;
/// Ticks a piece at which the seats take turns, and an attack is just ready to enter after the other seat's next piece.
pub const EVEN_PACE: u32 = 2 * GARBAGE_DELAY;

/// Where a piece appears over the protocol: in the top visible row, or one higher if that is blocked.
pub fn appear(board: &Board, kind: Kind) -> Option<Piece> {
    let rows = [VISIBLE_ROWS - 1, VISIBLE_ROWS].into_iter();
    rows.map(|row| Piece::new(kind).entering(COLUMNS, row)).find(|&piece| board.fits(piece))
}

struct Seat {
    board: Board,
    hold: Option<Kind>,
    /// The number of the falling piece in the deal.
    falling: u32,
    tally: Tally,
    garbage: Garbage,
    /// The ticks that a piece takes, and the tick at which the falling one locks.
    pace: u32,
    locks_at: u32,
}

/// What came of one piece.
pub struct Played {
    /// Before any of it cancelled garbage.
    pub attack: u32,
    /// The rows of garbage that entered. `None` if the piece cleared lines, so that none could.
    pub entered: Option<u32>,
    pub topped_out: bool,
}

pub struct Duel {
    deal: u64,
    seats: [Seat; 2],
}

impl Duel {
    /// Both seats get the same pieces, and each has holes of its own. Seat 1 starts half a piece after seat 0.
    pub fn new(deal: u64, paces: [u32; 2]) -> Self {
        let seat = |seat: usize| {
            let garbage = Garbage::new(scatter(deal).wrapping_add(seat as u64));
            let (pace, locks_at) = (paces[seat], seat as u32 * paces[seat] / 2);
            Seat { board: Board::modern(), hold: None, falling: 0, tally: Tally::default(), garbage, pace, locks_at }
        };
        Self { deal, seats: [0, 1].map(seat) }
    }

    /// Raises both boards by the same `rows` of garbage, each with a hole of its own.
    pub fn bury(&mut self, rows: u32, random: &mut Random) {
        for _ in 0..rows {
            let hole = random.below(COLUMNS as u32) as i8;
            self.seats.iter_mut().for_each(|seat| seat.board.raise(hole));
        }
    }

    pub fn to_move(&self) -> usize {
        usize::from(self.seats[1].locks_at < self.seats[0].locks_at)
    }

    /// The pieces that both seats have played.
    pub fn rounds(&self) -> u32 {
        self.seats[0].tally.pieces.min(self.seats[1].tally.pieces)
    }

    /// What the seat to move can see.
    pub fn situation(&self) -> Situation {
        let Seat { board, hold, falling, tally, garbage, .. } = &self.seats[self.to_move()];
        let unseen = falling + 1 + PREVIEWS;
        let piece = |index: u32| dealer::modern(self.deal, &[], index);
        let mut bag: Vec<Kind> = (unseen..unseen.next_multiple_of(BAG)).map(piece).collect();
        bag.sort_by_key(|&kind| kind as u8);
        Situation {
            board: board.clone(),
            queue: (*falling..unseen).map(piece).collect(),
            hold: *hold,
            can_hold: true,
            bag,
            streak: tally.streak,
            primed: tally.primed,
            incoming: garbage.rows(),
        }
    }

    /// The placement must be legal.
    pub fn play(&mut self, Placement { piece, spin }: Placement) -> Played {
        let (mover, deal) = (self.to_move(), self.deal);
        let Seat { board, hold, falling, tally, garbage, pace, locks_at } = &mut self.seats[mover];
        let now = std::mem::replace(locks_at, *locks_at + *pace);
        let dealt = dealer::modern(deal, &[], *falling);
        let drew_another = piece.kind != dealt && hold.replace(dealt).is_none();
        *falling += 1 + u32::from(drew_another);
        board.place(piece);
        let lines = board.clear_rows();
        let attack = attack(tally.count(lines, spin, lines > 0 && board.height() == 0, 0));
        let sent = garbage.cancel(attack);
        let entered = (lines == 0).then(|| garbage.enter(board, now));
        let is_locked_out = lines == 0 && piece.bounds().bottom >= VISIBLE_ROWS;
        let topped_out = is_locked_out || appear(board, dealer::modern(deal, &[], *falling)).is_none();
        self.seats[1 - mover].garbage.receive(sent, now);
        Played { attack, entered, topped_out }
    }
}
