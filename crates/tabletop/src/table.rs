//! What a game for two in turns has to say of itself.

use arcade_core::text::Text;
use arcade_core::{Seat, Settings};
use picture::{Area, Display, Picture};
use serde_json::Value;

/// A move is a number of the game's choice, below 650 so that two letters spell it online. Records make it permanent.
pub type Move = u16;

/// A point is a column and a row of the board, from 0 at the bottom left.
pub type Point = (u8, u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won(Seat),
    Drawn,
}

/// A value of this type is a position. The seats take turns, and the first seat begins.
pub trait Tabletop: Clone + 'static {
    type Refusal: Into<Text>;

    /// Each line holds a lesson's name and then its study, written as the `moves` setting is.
    const LESSONS: &'static str;
    /// A figure has this size in CSS pixels.
    const FIGURE_SIZE: (f32, f32);

    fn new(settings: &Settings) -> Self;

    /// Any number may arrive, since records come from strangers. A refusal changes nothing.
    fn play(&mut self, made: Move, seat: Seat) -> Result<(), Self::Refusal>;

    fn ending(&self) -> Option<Ending>;

    fn score(&self) -> u32;

    /// Gives the position's part of the public state, as an object.
    fn detail(&self) -> Value;

    /// Names a move in lists and links. The name has no space, bracket, `!` or `?`.
    fn name(made: Move) -> String;

    fn parse(name: &str) -> Option<Move>;

    /// Gives the position in words, for someone who cannot see it.
    fn describe(&self) -> Text;

    /// Gives each point that can be pressed or marked, with the square that it takes on this display.
    fn points(&self, display: &Display) -> Vec<(Point, Area)>;

    /// Gives the move that a press on `point` asks for.
    fn move_at(&self, point: Point) -> Option<Move>;

    fn paint(&self, display: &Display, picture: &mut Picture);
}
