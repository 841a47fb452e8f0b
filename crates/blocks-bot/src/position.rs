//! These types hold what the search keeps of a game between two pieces, and what it knows of the pieces to come.

use super::field::{Field, WIDTH};
use super::garbage::Garbage;
use super::shapes::Landing;
use arcade_core::scatter;
use blocks::advice::Situation;
use blocks::garbage::attack;
use blocks::piece::Kind;
use blocks::scoring::Clear;
use blocks::tuning::{ALL_ROWS, GARBAGE_CAP, VISIBLE_ROWS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub field: Field,
    /// The spare piece can be played in place of the next one.
    pub spare: Option<Kind>,
    pub streak: u8,
    pub primed: bool,
    pub incoming: u8,
    /// With garbage to dig, nothing else counts.
    pub garbage: Option<Garbage>,
}

pub struct Locked {
    /// These are the rows of attack, or in a dig the rows of garbage that were cleared.
    pub attack: u32,
    pub is_locked_out: bool,
}

impl Position {
    /// Plays `next`, or the spare piece in its place.
    pub fn play(&mut self, landing: Landing, next: Kind) -> Locked {
        if landing.kind != next {
            self.spare = Some(next);
        }
        let cleared = self.field.lock(landing);
        if cleared == 0 {
            self.streak = 0;
            self.take_garbage();
            return Locked { attack: 0, is_locked_out: landing.y >= VISIBLE_ROWS as u8 };
        }
        if let Some(garbage) = &mut self.garbage {
            return Locked { attack: garbage.clear(cleared), is_locked_out: false };
        }
        let (combo, perfect) = (self.streak.into(), self.field.used_rows() == 0);
        let mut clear =
            Clear { lines: cleared.count_ones().min(4) as u8, spin: landing.spin, combo, perfect, back_to_back: false };
        clear.back_to_back = self.primed && clear.is_difficult();
        (self.streak, self.primed) = (self.streak.saturating_add(1), clear.is_difficult());
        let attack = attack(clear);
        self.incoming = self.incoming.saturating_sub(attack as u8);
        Locked { attack, is_locked_out: false }
    }

    /// Nobody knows where the hole will be. It is put under the highest column, so that no plan counts on it.
    pub fn take_garbage(&mut self) {
        if self.incoming > 0 {
            let rows = self.incoming.min(GARBAGE_CAP as u8);
            self.field.raise(rows, (0..WIDTH).max_by_key(|&x| self.field.0[x]).unwrap_or(0));
            self.incoming -= rows;
        }
    }

    pub fn hash(&self, ply: usize) -> u64 {
        let spare = self.spare.map_or(0, |kind| kind as u8 + 1);
        let to_dig = self.garbage.map_or(0, |garbage| garbage.left);
        let rest = u64::from_le_bytes([spare, self.streak, self.primed.into(), self.incoming, ply as u8, to_dig, 0, 0]);
        let mix = |hash: u64, &column: &u64| (hash ^ column).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
        scatter(self.field.0.iter().fold(scatter(rest), mix))
    }
}

/// The bot looks at no more pieces of a queue than this.
pub const LONGEST_OUTLOOK: usize = 8;
const FULL_BAG: u8 = (1 << Kind::ALL.len()) - 1;

/// An outlook holds the pieces that are known to come, and the bag that the one after them is drawn from.
#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    queue: [Kind; LONGEST_OUTLOOK],
    known: usize,
    /// The bag has a bit for each kind, and is never empty.
    bag: u8,
}

impl Outlook {
    /// An empty `bag` is a new one.
    pub fn new(queue: &[Kind], bag: &[Kind]) -> Self {
        let bag = bag.iter().fold(0, |bag, &kind| bag | 1 << kind as u8);
        Self::of_first(LONGEST_OUTLOOK, queue, if bag == 0 { FULL_BAG } else { bag })
    }

    /// The pieces after the first `count` go back into the bag.
    fn of_first(count: usize, queue: &[Kind], bag: u8) -> Self {
        let (known, hidden) = queue.split_at(count.min(queue.len()));
        let bag = hidden.iter().rev().fold(bag, |bag, &kind| if bag == FULL_BAG { 0 } else { bag } | 1 << kind as u8);
        let mut queue = [Kind::O; LONGEST_OUTLOOK];
        queue[..known.len()].copy_from_slice(known);
        Self { queue, known: known.len(), bag }
    }

    pub fn queue(&self) -> &[Kind] {
        &self.queue[..self.known]
    }

    pub fn bag(&self) -> impl Iterator<Item = Kind> + use<> {
        let bag = self.bag;
        Kind::ALL.into_iter().filter(move |&kind| bag >> kind as u8 & 1 == 1)
    }

    /// Gives the outlook of a player who sees only `count` pieces.
    pub fn limited_to(&self, count: usize) -> Self {
        Self::of_first(count, self.queue(), self.bag)
    }

    /// Gives the outlook once `count` pieces have been dealt.
    pub fn after(&self, count: usize) -> Self {
        Self::of_first(LONGEST_OUTLOOK, &self.queue()[count..], self.bag)
    }
}

/// A root is a situation in the search's terms.
#[derive(Clone, Copy)]
pub struct Root {
    pub position: Position,
    pub outlook: Outlook,
    /// This says whether the first move may be the spare piece.
    pub can_swap: bool,
}

impl Root {
    pub fn of(situation: &Situation) -> Self {
        let Situation { board, queue, hold, can_hold, bag, streak, primed, incoming, to_dig } = situation;
        // An empty hold offers the same choices as one that holds the falling piece, with the next one falling.
        let (spare, queue) = match &queue[..] {
            [falling, rest @ ..] if hold.is_none() && *can_hold && !rest.is_empty() => (Some(*falling), rest),
            queue => (*hold, queue),
        };
        let [streak, incoming] = [streak, incoming].map(|&count| count.min(ALL_ROWS as u32) as u8);
        let position = Position {
            field: Field::of(board),
            spare,
            streak,
            primed: *primed,
            incoming,
            garbage: Garbage::new(*to_dig),
        };
        Self { position, outlook: Outlook::new(queue, bag), can_swap: *can_hold }
    }

    /// Gives the pieces that the first move may be.
    pub fn choices(&self) -> impl Iterator<Item = Kind> + use<> {
        let next = self.outlook.queue().first().copied();
        next.into_iter()
            .chain(self.position.spare.filter(|&spare| self.can_swap && next.is_some_and(|next| next != spare)))
    }
}
