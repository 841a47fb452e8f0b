//! What can be done in a match, and its code in a record.

use super::Move;
use super::handling::Timing;
use arcade_core::{Action, Forfeit, Seat};

/// The second seat's moves are the first's, this much higher.
const SECOND_SEAT: u32 = 32;
const ABANDON: u32 = 64;
/// From each of these on, the lowest bit is the seat.
const TAKE: u32 = 66;
const FORFEIT: u32 = 68;
const HANDLE: u32 = 1 << 19;

/// All but `Play` belong to online matches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchMove {
    Play(Seat, Move),
    /// This lets the oldest attack on this seat into its meter.
    Take(Seat),
    /// This sets the seat's handling, since a record's settings have room for one player's.
    Handle(Seat, Timing),
    Forfeit(Seat, Forfeit),
    /// Each seat has missed the other.
    Abandon,
}

impl MatchMove {
    /// Gives the code of a board's `action`, as made by `seat`.
    pub const fn for_seat(seat: Seat, action: Action) -> Action {
        Action(action.0 + seat as u32 * SECOND_SEAT)
    }

    pub fn action(self) -> Action {
        Action(match self {
            Self::Play(seat, chosen) => Self::for_seat(seat, chosen.action()).0,
            Self::Take(seat) => TAKE + seat as u32,
            Self::Handle(seat, timing) => {
                HANDLE + 2 * timing.into_iter().fold(0, |bits, ticks| bits << 6 | u32::from(ticks)) + seat as u32
            }
            Self::Forfeit(seat, reason) => FORFEIT + 2 * reason as u32 + seat as u32,
            Self::Abandon => ABANDON,
        })
    }

    pub fn of(action @ Action(code): Action) -> Option<Self> {
        let seat = Seat::BOTH[code as usize % 2];
        let chosen = match code {
            ..ABANDON => Self::Play(Seat::BOTH[(code / SECOND_SEAT) as usize], Move::of(Action(code % SECOND_SEAT))?),
            ABANDON..TAKE => Self::Abandon,
            TAKE..FORFEIT => Self::Take(seat),
            FORFEIT..HANDLE => Self::Forfeit(seat, *Forfeit::ALL.get((code - FORFEIT) as usize / 2)?),
            HANDLE.. => Self::Handle(seat, [13, 7, 1].map(|shift| (code >> shift) as u8 % 64)),
        };
        (chosen.action() == action).then_some(chosen)
    }
}
