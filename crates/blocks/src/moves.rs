//! What a player can do, and its code in a record.

use super::handling::{Grip, Handling, Key};
use arcade_core::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Press(Key),
    Keep(Key),
    Release(Key),
    /// This is a key that was held through the count-in. Its delay has passed, so it repeats from the next tick.
    Charge(Key),
    Drop,
    Clockwise,
    Anticlockwise,
    Flip,
    Hold,
    /// This goes back to where the piece before this one appeared.
    Undo,
    /// This goes back to where this piece appeared.
    Return,
    /// This starts again from this page of the study, counted from 0.
    Page(u16),
}

/// The codes below this are left for moves to come.
const FIRST_PAGE: u32 = 1 << 16;

impl Move {
    pub const fn action(self) -> Action {
        Action(match self {
            Self::Press(key) => key as u32,
            Self::Keep(key) => 3 + key as u32,
            Self::Release(key) => 6 + key as u32,
            Self::Drop => 9,
            Self::Clockwise => 10,
            Self::Anticlockwise => 11,
            Self::Flip => 12,
            Self::Hold => 13,
            Self::Undo => 14,
            Self::Return => 15,
            Self::Charge(key) => 18 + key as u32,
            Self::Page(index) => FIRST_PAGE + index as u32,
        })
    }

    pub fn of(Action(code): Action) -> Option<Self> {
        let key = Key::ALL[code as usize % 3];
        let single =
            [Self::Drop, Self::Clockwise, Self::Anticlockwise, Self::Flip, Self::Hold, Self::Undo, Self::Return];
        [Self::Press(key), Self::Keep(key), Self::Release(key), Self::Charge(key), Self::Page(code as u16)]
            .into_iter()
            .chain(single)
            .find(|candidate| candidate.action() == Action(code))
    }
}

impl Handling {
    /// Gives `None` for a move that changes no key's grip.
    pub fn follow(&mut self, chosen: Move) -> Option<()> {
        match chosen {
            Move::Press(key) => self.set(key, Grip::Pressed),
            Move::Keep(key) if self.grip(key) == Grip::Pressed => self.set(key, Grip::Kept),
            Move::Release(key) if self.grip(key) != Grip::Up => self.set(key, Grip::Up),
            Move::Charge(key) => self.charge(key),
            _ => return None,
        }
        Some(())
    }
}
