//! All that a game for two in turns needs besides its rules and its picture: a shared board, online play, review,
//! lessons and figures. A game implements [`Tabletop`], as `crates/template` shows.

mod figure;
mod line;
mod notation;
mod rules;
mod spec;
mod table;
mod view;

pub use figure::illustrator;
pub use rules::{action, start};
pub use spec::{BACK, FORWARD, LESSON, MODES, MOVES, SIDE, TURN_CODES, UNDO};
pub use table::{Ending, Move, Point, Tabletop};
pub use view::{SOUNDS, paint, view};
