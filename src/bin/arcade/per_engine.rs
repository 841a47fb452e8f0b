//! An option of a match takes one number for both engines, or `FIRST,SECOND`.

use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy)]
pub struct PerEngine(pub [u32; 2]);

impl fmt::Display for PerEngine {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{},{}", self.0[0], self.0[1])
    }
}

impl FromStr for PerEngine {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (first, second) = text.split_once(',').unwrap_or((text, text));
        Ok(Self([first.trim().parse()?, second.trim().parse()?]))
    }
}
