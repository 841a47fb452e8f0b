//! A pattern stands for many queues, in the notation of solution-finder: `I,[TSZ]p2,[^O],*p4,*!`.

use crate::piece::Kind;
use crate::tuning::LONGEST_QUEUE;
use arcade_core::text::Message;
use std::iter::Peekable;

/// A set of kinds has a bit for each.
const ALL_KINDS: u8 = (1 << Kind::ALL.len()) - 1;

#[derive(Clone, Debug, PartialEq, Eq, Message)]
pub enum PatternError {
    #[message("blocks.pattern.empty")]
    Empty,
    #[message("blocks.pattern.sign")]
    Misplaced { sign: char },
    #[message("blocks.pattern.unclosed")]
    Unclosed,
    #[message("blocks.pattern.set")]
    BadSet,
    #[message("blocks.pattern.count")]
    BadCount { most: u32 },
    #[message("blocks.pattern.long")]
    TooLong { most: usize },
}

/// One place in the queue takes any of `kinds` that the `drawn` places before it have not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Place {
    kinds: u8,
    drawn: u32,
}

impl Place {
    fn choices(self) -> u32 {
        self.kinds.count_ones() - self.drawn
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern(Vec<Place>);

fn bit(sign: char) -> Result<u8, PatternError> {
    Kind::from_letter(sign).map(|kind| 1 << kind as u8).ok_or(PatternError::Misplaced { sign })
}

/// Reads what follows an opening bracket.
fn read_set(signs: &mut Peekable<impl Iterator<Item = char>>) -> Result<u8, PatternError> {
    let (flipped, mut kinds) = (signs.next_if_eq(&'^').map_or(0, |_| ALL_KINDS), 0);
    loop {
        match signs.next().ok_or(PatternError::Unclosed)? {
            ']' if kinds != 0 && kinds != flipped => return Ok(kinds ^ flipped),
            sign if sign == ']' || kinds & bit(sign)? != 0 => return Err(PatternError::BadSet),
            sign => kinds |= bit(sign)?,
        }
    }
}

/// Reads how many pieces are drawn from a set of `most`.
fn read_count(signs: &mut Peekable<impl Iterator<Item = char>>, most: u32) -> Result<u32, PatternError> {
    match signs.next_if(|sign| matches!(sign, '!' | '！' | 'p' | 'P')) {
        None => Ok(1),
        Some('p' | 'P') => {
            let count = signs.next().and_then(|digit| digit.to_digit(10));
            let is_whole = !signs.peek().is_some_and(char::is_ascii_digit);
            count.filter(|count| is_whole && (1..=most).contains(count)).ok_or(PatternError::BadCount { most })
        }
        Some(_) => Ok(most),
    }
}

impl Pattern {
    /// Commas and spaces may be left out, and letters may be small.
    pub fn parse(text: &str) -> Result<Self, PatternError> {
        let mut signs = text.chars().filter(|sign| !sign.is_whitespace() && *sign != '\u{feff}').peekable();
        let mut places = Vec::new();
        while let Some(sign) = signs.next() {
            let kinds = match sign {
                ',' | '，' => continue,
                '*' => ALL_KINDS,
                '[' => read_set(&mut signs)?,
                _ => bit(sign)?,
            };
            places.extend((0..read_count(&mut signs, kinds.count_ones())?).map(|drawn| Place { kinds, drawn }));
        }
        match places.len() {
            0 => Err(PatternError::Empty),
            1..=LONGEST_QUEUE => Ok(Self(places)),
            _ => Err(PatternError::TooLong { most: LONGEST_QUEUE }),
        }
    }

    /// Counts the pieces in each queue.
    pub fn pieces(&self) -> usize {
        self.0.len()
    }

    /// Counts the queues, up to `u64::MAX`.
    pub fn count(&self) -> u64 {
        self.0.iter().fold(1, |count, place| count.saturating_mul(place.choices().into()))
    }

    /// Gives the pattern of no more than the first `pieces`.
    pub fn first(&self, pieces: usize) -> Self {
        Self(self.0[..pieces.min(self.0.len())].into())
    }

    /// Calls `visit` with each queue from number `start` on, for as long as that returns true.
    pub fn visit_from(&self, mut start: u64, mut visit: impl FnMut(&[Kind]) -> bool) {
        let (mut picks, mut queue) = (vec![0; self.0.len()], vec![Kind::O; self.0.len()]);
        for (pick, place) in picks.iter_mut().zip(&self.0).rev() {
            let choices = u64::from(place.choices());
            (*pick, start) = ((start % choices) as u32, start / choices);
        }
        let mut changed = Some(0).filter(|_| start == 0);
        while let Some(from) = changed {
            for (at, place) in self.0.iter().enumerate().skip(from) {
                let left =
                    queue[at - place.drawn as usize..at].iter().fold(place.kinds, |left, &kind| left ^ 1 << kind as u8);
                queue[at] = Kind::ALL[(0..picks[at]).fold(left, |left, _| left & (left - 1)).trailing_zeros() as usize];
            }
            if !visit(&queue) {
                return;
            }
            changed = (0..picks.len()).rfind(|&at| {
                picks[at] = if picks[at] + 1 < self.0[at].choices() { picks[at] + 1 } else { 0 };
                picks[at] > 0
            });
        }
    }

    pub fn queues(&self) -> Vec<Vec<Kind>> {
        let mut queues = Vec::new();
        self.visit_from(0, |queue| {
            queues.push(queue.into());
            true
        });
        queues
    }
}
