//! A log is the actions of a game with their ticks, held as a record stores them: mostly one byte each.
//!
//! The high half of the byte is the ticks since the previous action and the low half is the action.
//! A half of 15 means that the value less 15 follows as a varint, the ticks first.

use super::{Action, varint};

const ESCAPE: u32 = 15;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Log {
    bytes: Vec<u8>,
    last_tick: u32,
    actions: u32,
}

/// A `Cursor` is a place in a log.
#[derive(Clone, Copy, Default)]
pub struct Cursor {
    offset: usize,
    tick: u32,
}

impl Log {
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut log = Self { bytes: bytes.into(), ..Self::default() };
        let mut cursor = Cursor::default();
        while cursor.offset < bytes.len() {
            (log.last_tick, _) = log.read(&mut cursor)?;
            log.actions += 1;
        }
        Some(log)
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn actions(&self) -> u32 {
        self.actions
    }

    pub fn last_tick(&self) -> u32 {
        self.last_tick
    }

    pub fn push(&mut self, tick: u32, Action(code): Action) {
        let wait = tick - self.last_tick;
        self.bytes.push((wait.min(ESCAPE) << 4 | code.min(ESCAPE)) as u8);
        for rest in [wait, code].into_iter().filter_map(|value| value.checked_sub(ESCAPE)) {
            varint::write(&mut self.bytes, rest.into());
        }
        self.last_tick = tick;
        self.actions += 1;
    }

    /// Gives the action at `cursor`, which moves past it, and the tick that it came at.
    pub fn read(&self, cursor: &mut Cursor) -> Option<(u32, Action)> {
        let mut rest = self.bytes.get(cursor.offset..)?;
        let byte = u32::from(*rest.split_off_first()?);
        let mut value =
            |half: u32| if half < ESCAPE { Some(half) } else { varint::read_u32(&mut rest)?.checked_add(ESCAPE) };
        let tick = cursor.tick.checked_add(value(byte >> 4)?)?;
        let action = Action(value(byte & 15)?);
        *cursor = Cursor { offset: self.bytes.len() - rest.len(), tick };
        Some((tick, action))
    }

    pub fn iter(&self) -> impl Iterator<Item = (u32, Action)> {
        let mut cursor = Cursor::default();
        std::iter::from_fn(move || self.read(&mut cursor))
    }
}
