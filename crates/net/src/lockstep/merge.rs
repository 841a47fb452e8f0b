//! Two streams merge into one record. Each tick takes the first seat's actions, then the second's, so every browser
//! that has the streams arrives at the same match.

use super::{Ending, Stream};
use crate::{Advance, RealTime};
use arcade_core::{Forfeit, Seat, Session};

/// A `Verdict` says how the match ends at `cut`, if it lasts that long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    cut: u32,
    /// A draw has no loser.
    loser: Option<(Seat, Forfeit)>,
}

impl Verdict {
    /// Of two endings that crossed, the earlier stands. Seats that each missed the other draw.
    pub fn of(streams: &[Stream; 2]) -> Option<Self> {
        let verdicts = Seat::BOTH.into_iter().filter_map(|seat| {
            let Ending { reason, cut } = streams[seat as usize].ending?;
            Some(Self { cut, loser: Some((if reason == Forfeit::Resigned { seat } else { seat.other() }, reason)) })
        });
        let is_absence = |stream: &Stream| stream.ending.is_some_and(|ending| ending.reason == Forfeit::Absent);
        let earliest = verdicts.min_by_key(|verdict| verdict.cut)?;
        Some(Self { loser: earliest.loser.filter(|_| !streams.iter().all(is_absence)), ..earliest })
    }
}

/// A `Merge` says how far a session has come through the streams.
#[derive(Default)]
pub struct Merge {
    pub verdict: Option<Verdict>,
    /// This many actions of each seat have been applied.
    applied: [usize; 2],
}

impl Merge {
    pub fn new(verdict: Option<Verdict>) -> Self {
        Self { verdict, applied: [0; 2] }
    }

    /// Makes the next advance before the tick `until`, which neither stream may fall short of. The result is false if
    /// there is none.
    pub fn advance(&mut self, game: &RealTime, streams: &[Stream; 2], until: u32, session: &mut Session) -> bool {
        let tick = session.tick();
        if let Some(verdict) = self.verdict.filter(|verdict| verdict.cut == tick) {
            return session.act((game.forfeit)(verdict.loser)).is_ok();
        }
        if session.is_over() || tick >= until {
            return false;
        }
        for seat in Seat::BOTH {
            let applied = &mut self.applied[seat as usize];
            if let Some(&(_, action)) = streams[seat as usize].actions.get(*applied).filter(|(at, _)| *at == tick) {
                *applied += 1;
                return (game.seated)(seat, action).is_some_and(|action| session.act(action).is_ok())
                    || session.act((game.forfeit)(Some((seat, Forfeit::BrokeRules)))).is_ok();
            }
        }
        session.step()
    }

    /// Gives what `seat` has done in its `stream` since the tick that the session stands at.
    pub fn pending<'a>(
        &self,
        seat: Seat,
        stream: &'a Stream,
        mut tick: u32,
    ) -> impl Iterator<Item = Advance> + use<'a> {
        let mut actions = stream.actions[self.applied[seat as usize]..].iter().peekable();
        std::iter::from_fn(move || match actions.next_if(|(at, _)| *at == tick) {
            Some(&(_, action)) => Some(Some(action)),
            None => {
                tick += 1;
                (tick <= stream.tick).then_some(None)
            }
        })
    }
}
