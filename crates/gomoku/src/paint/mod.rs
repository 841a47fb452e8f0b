//! A position as a picture.

pub mod bands;
pub mod crop;
pub mod diagram;
pub mod layout;
pub mod loupe;
mod marks;
mod painter;
mod player_labels;
mod stones;

use super::board::Stone;
use super::opening::Procedure;
use super::rules::Gomoku;
use super::settings::Play;
use game_api::Subject;
pub use painter::{Painter, RED, STONE, contrast};
use picture::Picture;
pub use stones::Motion;

pub fn paint(subject: &Subject, picture: &mut Picture) {
    let painter = &mut Painter::new(subject, picture);
    painter.board();
    on_board(subject, &Motion::at_rest(&subject.session.state::<Gomoku>().position), 0, painter);
}

/// Paints all that lies on the bare board and beside it. `thinking` is the ticks that the running clock has yet to
/// show.
pub fn on_board(subject: &Subject, motion: &Motion, thinking: u32, painter: &mut Painter) {
    let state: &Gomoku = subject.session.state();
    let marks = state.notes().map_or(&[][..], |notes| marks::shown(&notes.marks));
    // An opening rule speaks of moves by their numbers.
    let has_numbers = subject.settings.is_on("numbers") || state.open_procedure().is_some();
    stones::paint(&state.position, marks, has_numbers, motion, painter);
    marks::paint_lines(state.notes().map_or(&[], |notes| &notes.lines), painter);
    for (&point, letter) in state.open_procedure().into_iter().flat_map(Procedure::offers).zip('A'..) {
        painter.ghost(point, Stone::Black, 0.62);
        painter.write(point, letter.into(), 0.48, painter::contrast(painter.colour("black")));
    }
    if state.play != Play::Review {
        player_labels::paint(subject, thinking, painter);
    }
}
