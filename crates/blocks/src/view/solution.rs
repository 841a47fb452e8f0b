//! The solution to a task, shown in place of the game. It is no part of the game, so looking at it solves nothing.

use crate::Blocks;
use crate::paint::layout::Layout;
use crate::paint::{self, Painter, well};
use crate::perfect::Finding;
use crate::solver::Unsolved;
use arcade_core::Step;
use arcade_core::text::{Text, text};

pub struct Solution {
    /// This is a game of its own, turned to the page on show.
    pub game: Blocks,
}

impl Solution {
    pub fn of(game: &Blocks, heard: Option<Finding>) -> Result<Self, Unsolved> {
        game.solution(heard).map(|game| Self { game })
    }

    /// Says why there is no solution to show.
    pub fn lack(unsolved: &Unsolved) -> Text {
        match unsolved {
            Unsolved::Impossible => text!("blocks.solution.impossible"),
            Unsolved::GaveUp => text!("blocks.solution.unknown"),
            Unsolved::Open(_) => text!("seat.thinking"),
        }
    }

    pub fn step(&self) -> Step {
        Step { last: self.game.setup.study.as_ref().map_or(1, |study| study.count() as u32), ..self.game.step() }
    }

    pub fn seek(&mut self, to: u32) {
        self.game.turn_to(to as usize - 1);
    }

    pub fn paint<'a>(&'a self, painter: &mut Painter<'a>) {
        (painter.game, painter.ghost) = (&self.game, false);
        painter.layout = Layout::modern(painter.subject.display, self.game.rows_in_use());
        paint::paint(painter, Default::default());
        let piece = self.game.setup.study.as_ref().and_then(|study| study.page(self.game.page).piece);
        piece.into_iter().for_each(|piece| well::highlight(painter, piece));
    }
}
