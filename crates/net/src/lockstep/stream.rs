//! A stream is all that one seat has done in a match in real time. It only ever grows.

use arcade_core::record::MAX_ACTIONS;
use arcade_core::{Action, Forfeit, Log, varint};

/// An `Ending` is a seat's word that the match ends before the actions of tick `cut`. It resigns, or names the other's
/// fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub reason: Forfeit,
    pub cut: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stream {
    /// Each action comes with its tick.
    pub actions: Vec<(u32, Action)>,
    /// No action will be added before this tick.
    pub tick: u32,
    pub ending: Option<Ending>,
}

/// An `Excerpt` is the part of a stream that starts at the action numbered `from`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub from: u32,
    pub part: Stream,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    /// Actions before the excerpt are missing.
    Gap,
    /// The excerpt changes what the stream had already said.
    Contradiction,
}

impl Stream {
    pub fn length(&self) -> u32 {
        self.actions.len() as u32
    }

    pub fn excerpt(&self, from: u32, most: u32) -> Excerpt {
        let from = from.min(self.length());
        let (actions, rest) = self.actions[from as usize..].split_at(most.min(self.length() - from) as usize);
        let tick = rest.first().map_or(self.tick, |(tick, _)| *tick);
        Excerpt { from, part: Self { actions: actions.into(), tick, ending: self.ending } }
    }

    /// Excerpts may come twice and in any order. A misfit changes nothing.
    pub fn extend(&mut self, Excerpt { from, part }: &Excerpt) -> Result<(), Misfit> {
        let known = self.actions.get(*from as usize..).ok_or(Misfit::Gap)?;
        let (repeated, new) = part.actions.split_at(known.len().min(part.actions.len()));
        let is_before = |actions: &[(u32, Action)], tick| actions.first().is_some_and(|(at, _)| *at < tick);
        if !known.starts_with(repeated)
            || is_before(new, self.tick)
            || is_before(&known[repeated.len()..], part.tick)
            || self.actions.len() + new.len() > MAX_ACTIONS as usize
        {
            return Err(Misfit::Contradiction);
        }
        self.actions.extend_from_slice(new);
        (self.tick, self.ending) = (self.tick.max(part.tick), self.ending.or(part.ending));
        Ok(())
    }
}

impl Excerpt {
    pub fn write(&self, bytes: &mut Vec<u8>) {
        let (Stream { actions, tick, ending }, mut log) = (&self.part, Log::default());
        actions.iter().for_each(|&(tick, action)| log.push(tick, action));
        let ending = ending.map_or(0, |Ending { reason, cut }| u64::from(cut) << 2 | (reason as u64 + 1));
        [self.from.into(), (*tick).into(), ending].into_iter().for_each(|number| varint::write(bytes, number));
        bytes.extend_from_slice(log.bytes());
    }

    /// An excerpt takes all that is left of `bytes`.
    pub fn read(mut bytes: &[u8]) -> Option<Self> {
        let (from, tick) = (varint::read_u32(&mut bytes)?, varint::read_u32(&mut bytes)?);
        let code = varint::read_u32(&mut bytes)?;
        let ending = (code & 3).checked_sub(1).map(|at| Ending { reason: Forfeit::ALL[at as usize], cut: code >> 2 });
        let log = Log::from_bytes(bytes).filter(|log| log.last_tick() <= tick)?;
        Some(Self { from, part: Stream { actions: log.iter().collect(), tick, ending } })
    }
}
