//! A match has one or two seats, and each has a holder.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// This is the only seat of a game for one, and the side that opens a game for two.
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }
}

/// A `Forfeit` says why a seat lost a match that was not played out.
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
    /// A person at this keyboard or screen holds the seat.
    Device,
    Engine,
    /// A record that is played back holds the seat.
    Ghost,
    /// A person somewhere else holds the seat.
    Peer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seating([Option<Holder>; 2]);

impl Seating {
    /// Puts this device in `own_seat`, facing `other` if the match has a second seat.
    pub fn new(own_seat: Seat, other: Option<Holder>) -> Self {
        let mut holders = [other; 2];
        holders[own_seat as usize] = Some(Holder::Device);
        Self(holders)
    }

    /// Seats a match that this device only watches.
    pub fn all(holder: Holder) -> Self {
        Self([Some(holder); 2])
    }

    pub fn holder(self, seat: Seat) -> Option<Holder> {
        self.0[seat as usize]
    }

    pub fn is_local(self, seat: Seat) -> bool {
        self.holder(seat) == Some(Holder::Device)
    }

    /// Gives the seat of this device, unless it holds both or neither.
    pub fn own(self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.is_local(seat) && !self.is_local(seat.other()))
    }
}
