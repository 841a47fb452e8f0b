//! These messages pass through the broker during a match in real time. `docs/online.md` gives the layout.

use super::Excerpt;
use arcade_core::varint;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attendance {
    Ready,
    /// The seat's page is out of sight.
    Away,
    /// The seat has seen the end, and needs nothing more.
    Finished,
}

/// A `Receipt` says how much of the other's stream a seat has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Receipt {
    pub actions: u32,
    pub tick: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// A seat sends what the other has not acknowledged, or what a watcher wants.
    Progress { attendance: Attendance, receipt: Receipt, excerpt: Excerpt },
    /// A watcher who has missed something says how many actions it has of each seat.
    Want([u32; 2]),
}

const WANT: u32 = 3;

impl Message {
    /// `round` counts the rematches, so that nothing is taken for a later match.
    pub fn encode(&self, round: u32) -> String {
        let (numbers, excerpt) = match self {
            Self::Progress { attendance, receipt, excerpt } => {
                ([round, *attendance as u32, receipt.actions, receipt.tick], Some(excerpt))
            }
            Self::Want([first, second]) => ([round, WANT, *first, *second], None),
        };
        let mut bytes = Vec::new();
        numbers.into_iter().for_each(|number| varint::write(&mut bytes, number.into()));
        excerpt.into_iter().for_each(|excerpt| excerpt.write(&mut bytes));
        URL_SAFE_NO_PAD.encode(bytes)
    }

    /// Gives `None` if the message is damaged, or belongs to another round.
    pub fn decode(text: &str, round: u32) -> Option<Self> {
        let bytes = URL_SAFE_NO_PAD.decode(text).ok()?;
        let mut rest = bytes.as_slice();
        let mut next = || varint::read_u32(&mut rest);
        next().filter(|stated| *stated == round)?;
        let (kind, numbers @ [actions, tick]) = (next()?, [next()?, next()?]);
        if kind == WANT {
            return Some(Self::Want(numbers));
        }
        let attendance = *[Attendance::Ready, Attendance::Away, Attendance::Finished].get(kind as usize)?;
        Some(Self::Progress { attendance, receipt: Receipt { actions, tick }, excerpt: Excerpt::read(rest)? })
    }
}
