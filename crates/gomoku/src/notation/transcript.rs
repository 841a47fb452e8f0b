//! What a file says, before the rules have checked it.

use crate::board::{Rule, Stone};
use crate::notation::NotationError;
use crate::point::Point;
use arcade_core::study::Study;

#[derive(Default)]
pub struct Transcript {
    pub size: u8,
    pub rule: Option<Rule>,
    pub setup: Vec<(Stone, Point)>,
    /// Black, unless it is given.
    pub first: Option<Stone>,
    pub study: Study<Point>,
}

impl Transcript {
    pub fn of_moves(size: u8, moves: Vec<Point>) -> Result<Self, NotationError> {
        Ok(Self { size, study: Study::from_main_line(moves)?, ..Self::default() })
    }
}
