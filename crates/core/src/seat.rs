//! The one or two seats of a match, and who holds them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// The only seat of a game for one, and the side that opens a game for two.
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }
}

/// Why a seat lost a match that was not played out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forfeit {
    Resigned,
    Absent,
    BrokeRules,
}

impl Forfeit {
    pub const ALL: [Self; 3] = [Self::Resigned, Self::Absent, Self::BrokeRules];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    /// A person at this keyboard or screen.
    Device,
    Engine,
    /// A record that is played back.
    Ghost,
    /// A person somewhere else.
    Peer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seating([Option<Holder>; 2]);

impl Seating {
    /// This device in `own`, facing `other` if the match has a second seat.
    pub fn new(own: Seat, other: Option<Holder>) -> Self {
        let mut holders = [other; 2];
        holders[own as usize] = Some(Holder::Device);
        Self(holders)
    }

    /// A match that this device only watches.
    pub fn all(holder: Holder) -> Self {
        Self([Some(holder); 2])
    }

    pub fn holder(self, seat: Seat) -> Option<Holder> {
        self.0[seat as usize]
    }

    pub fn is_local(self, seat: Seat) -> bool {
        self.holder(seat) == Some(Holder::Device)
    }

    /// The seat of this device, unless it holds both or neither.
    pub fn own(self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.is_local(seat) && !self.is_local(seat.other()))
    }
}
