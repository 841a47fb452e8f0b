//! A position with the moves that led to it.

use crate::table::{Ending, Move, Point, Tabletop};
use arcade_core::study::{Notes, Playable};
use arcade_core::text::Text;
use arcade_core::{ActionError, Seat};
use game_api::study::paint_mark;
use picture::{Display, Picture};
use serde_json::Value;

#[derive(Clone)]
pub struct Line<T> {
    pub table: T,
    pub moves: Vec<Move>,
}

impl<T: Tabletop> Line<T> {
    pub fn to_move(&self) -> Seat {
        Seat::BOTH[self.moves.len() % 2]
    }

    pub fn after(&self, moves: &[Move]) -> Result<Self, ActionError> {
        let mut line = self.clone();
        moves.iter().try_for_each(|&made| line.play(made))?;
        Ok(line)
    }

    pub fn names(&self) -> Vec<String> {
        self.moves.iter().copied().map(T::name).collect()
    }

    pub fn detail(&self, ending: Option<Ending>, comment: &str) -> Value {
        let mut detail = self.table.detail();
        detail["moves"] = self.names().into();
        detail["to_move"] = seat_name(self.to_move()).into();
        detail["winner"] = ending.map(winner_name).into();
        detail["comment"] = comment.into();
        detail
    }

    pub fn paint(&self, notes: Option<&Notes>, display: &Display, picture: &mut Picture) {
        self.table.paint(display, picture);
        for (point, area) in self.table.points(display) {
            // A mark stands in the corner, where it hides nothing of the game's own.
            let corner = area.inset(area.w * 0.24).shifted(area.w * 0.24, -area.w * 0.24);
            for mark in notes.iter().flat_map(|notes| &notes.marks).filter(|mark| (mark.column, mark.row) == point) {
                paint_mark(&mark.symbol, corner, display.palette.accent, picture);
            }
        }
    }
}

pub fn seat_name(seat: Seat) -> &'static str {
    ["first", "second"][seat as usize]
}

fn winner_name(ending: Ending) -> &'static str {
    if let Ending::Won(seat) = ending { seat_name(seat) } else { "draw" }
}

impl<T: Tabletop> Playable for Line<T> {
    type Step = Move;
    type Refusal = ActionError;

    fn code(made: Move) -> u32 {
        made.into()
    }

    fn step(code: u32) -> Option<Move> {
        code.try_into().ok()
    }

    fn play(&mut self, made: Move) -> Result<(), ActionError> {
        if self.table.ending().is_some() {
            return Err(ActionError::GameOver);
        }
        self.table.play(made, self.to_move()).map_err(Into::<Text>::into)?;
        self.moves.push(made);
        Ok(())
    }

    fn result_code(&self) -> Option<String> {
        self.table.ending().map(|ending| winner_name(ending).into())
    }

    fn has_point(&self, point: Point) -> bool {
        self.table.points(&Display::default()).iter().any(|(known, _)| *known == point)
    }
}
