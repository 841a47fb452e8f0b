//! A game of Blocks as a picture.

pub mod diagram;
pub mod halves;
pub mod layout;
mod match_layout;
mod panels;
mod sprites;
pub mod tiles;
pub mod versus;
pub mod well;

use super::Lock;
use super::board::Board;
use super::versus::Match;
use game_api::Subject;
use picture::Picture;
pub use tiles::Painter;

/// This is what is moving at this moment. The default is a picture at rest.
#[derive(Clone, Copy, Default)]
pub struct Motion<'a> {
    /// This is how far a hard drop has pushed the board down, from 0 to 1.
    pub jolt: f32,
    /// This is the last lock, and how far the streak of its hard drop has faded.
    pub trail: Option<(&'a Lock, f32)>,
    /// This is the board before its rows were cleared, and how far the rows above have come down.
    pub collapse: Option<(&'a Board, f32)>,
    /// This is how many rows the stack has still to rise, after garbage came in.
    pub rise: f32,
    /// This is how far the celebration of a clear has gone.
    pub cheer: Option<f32>,
}

/// Paints the whole game at rest.
pub fn still(subject: &Subject, picture: &mut Picture) {
    match subject.settings.mode.is_shared() {
        true => halves::paint(subject, false, picture, &mut still_board),
        false => still_board(subject, picture),
    }
}

fn still_board(subject: &Subject, picture: &mut Picture) {
    let painter = &mut Painter::new(subject, picture);
    paint(painter, Motion::default());
    Match::of(subject.session).into_iter().for_each(|game| versus::paint(painter, game, Motion::default()));
}

/// Paints one board with its panels.
pub fn paint(painter: &mut Painter, motion: Motion) {
    panels::paint(painter, motion.cheer);
    well::paint(painter, motion);
}
