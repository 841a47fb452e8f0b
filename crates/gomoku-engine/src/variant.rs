//! Variants are the kinds of game that the network is trained for.

use gomoku::board::{Rule, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Variant {
    Freestyle,
    Standard,
    Renju,
    /// This is freestyle on 20 × 20, where the edge stops fewer attacks.
    Large,
}

/// A role is a side of a variant. Only Renju's two sides differ.
pub const ROLES: usize = Variant::ALL.len() + 1;

impl Variant {
    pub const ALL: [Self; 4] = [Self::Freestyle, Self::Standard, Self::Renju, Self::Large];

    /// Gives the variant that is nearest to a game.
    pub fn of(rule: Rule, size: u8) -> Self {
        match rule {
            Rule::Freestyle if size >= 18 => Self::Large,
            Rule::Freestyle => Self::Freestyle,
            Rule::Standard => Self::Standard,
            Rule::Renju => Self::Renju,
        }
    }

    pub fn rule(self) -> Rule {
        match self {
            Self::Freestyle | Self::Large => Rule::Freestyle,
            Self::Standard => Rule::Standard,
            Self::Renju => Rule::Renju,
        }
    }

    pub fn size(self) -> u8 {
        if self == Self::Large { 20 } else { 15 }
    }

    pub fn role(self, stone: Stone) -> usize {
        if (self, stone) == (Self::Renju, Stone::Black) { ROLES - 1 } else { self as usize }
    }
}
