//! A game under review: its study, and the reader's place in it. Exploring only adds to the study.

use super::edit::Edit;
use super::notation::Kifu;
use super::point::Point;
use super::position::{Ending, Position};
use arcade_core::MOVES_WORTH_KEEPING;
use arcade_core::study::Path;
use arcade_core::text::{Text, text};
use std::rc::Rc;

/// A method that fails changes nothing.
#[derive(Clone)]
pub struct Review {
    /// Shared, since a replay keeps dozens of copies of the rules and a study may be large.
    kifu: Rc<Kifu>,
    cursor: Path,
    position: Position,
    game: Position,
    /// How many more stones the reader has to add before the study holds work of theirs. Any other edit is enough.
    stones_until_work: u32,
    /// It opened with no moves, or its main line has been cut since. Either way, its author is writing the game.
    is_being_entered: bool,
}

impl Review {
    /// Opens at the end of the main line.
    pub fn new(kifu: Kifu) -> Result<Self, Text> {
        let game = kifu.game()?;
        let cursor = kifu.study.main_path(game.moves().len());
        let is_being_entered = game.moves().is_empty();
        let stones_until_work = if is_being_entered { MOVES_WORTH_KEEPING } else { 1 };
        Ok(Self { kifu: Rc::new(kifu), cursor, position: game.clone(), game, stones_until_work, is_being_entered })
    }

    /// False for a study that has only been read, and for a game whose entry has hardly begun.
    pub fn has_readers_work(&self) -> bool {
        self.stones_until_work == 0
    }

    pub fn is_being_entered(&self) -> bool {
        self.is_being_entered
    }

    pub fn kifu(&self) -> &Kifu {
        &self.kifu
    }

    pub fn cursor(&self) -> Path {
        self.cursor
    }

    /// The board at the cursor.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The end of the main line, with its result.
    pub fn game(&self) -> &Position {
        &self.game
    }

    /// How many of the moves on the board are the main line's.
    pub fn shared_moves(&self) -> usize {
        self.position.moves().iter().zip(self.game.moves()).take_while(|(own, other)| own == other).count()
    }

    /// The number of moves on the board, if they are all the main line's.
    pub fn main_step(&self) -> Option<usize> {
        Some(self.position.moves().len()).filter(|&moves| moves == self.shared_moves())
    }

    /// The nodes that follow the cursor, the main continuation first.
    pub fn branches(&self) -> &[Path] {
        if self.position.is_decided() { &[] } else { self.kifu.study.children(self.cursor) }
    }

    /// Follows the branch that starts on `point`, or adds one. If it `may_grow`, a main line with no result does.
    pub fn place(&mut self, point: Point, may_grow: bool) -> Result<(), Text> {
        let mut position = self.position.resumed();
        position.play(point)?;
        let study = &mut Rc::make_mut(&mut self.kifu).study;
        let is_new = study.children(self.cursor).iter().all(|&node| study.step(node).is_none_or(|step| *step != point));
        self.cursor = if may_grow { study.explore(self.cursor, point) } else { study.vary(self.cursor, point) }?;
        self.stones_until_work = self.stones_until_work.saturating_sub(is_new.into());
        if self.cursor.main_depth() > self.game.moves().len() {
            study.facts.result = position.ending().map(Ending::code).or(study.facts.result.take());
            self.game = position.clone();
        }
        self.show(self.cursor, position);
        Ok(())
    }

    /// Steps into one of the [`Self::branches`], which may start with a pass or a foul.
    pub fn enter(&mut self, branch: usize) -> Result<(), Text> {
        let &node = self.branches().get(branch).ok_or_else(|| text!("seat.not_now"))?;
        let mut position = self.position.resumed();
        self.kifu.advance(&mut position, node)?;
        self.show(node, position);
        Ok(())
    }

    pub fn back(&mut self) -> Result<(), Text> {
        let parent = self.kifu.study.parent(self.cursor).ok_or_else(|| text!("gomoku.fault.no_undo"))?;
        self.show(parent, self.position.after(parent.depth()));
        Ok(())
    }

    /// Removes the move at the cursor with all that follows it, and steps back.
    pub fn prune(&mut self) -> Result<(), Text> {
        let parent = self.kifu.study.parent(self.cursor).ok_or_else(|| text!("seat.not_now"))?;
        if self.cursor.is_on_main_line() {
            self.cut_main_line(parent)?;
        } else {
            Rc::make_mut(&mut self.kifu).study.prune(self.cursor);
        }
        self.stones_until_work = 0;
        self.back()
    }

    /// The first other line from `parent` becomes the game, which loses its result.
    fn cut_main_line(&mut self, parent: Path) -> Result<(), Text> {
        let study = &self.kifu.study;
        let mut others = study.children(parent)[1..].iter().copied();
        // A line that goes on from the game's end repeats its last move, so it follows that move too.
        let twin = others.clone().find(|&other| study.step(other) == study.step(self.cursor));
        let heir = others.find(|&other| Some(other) != twin);
        let mut game = self.position.after(parent.depth());
        heir.into_iter()
            .flat_map(|heir| study.line_from(heir))
            .try_for_each(|node| self.kifu.advance(&mut game, node))?;
        self.game = game;
        let study = &mut Rc::make_mut(&mut self.kifu).study;
        // The main line's own node goes last, since that changes the paths of its heir.
        twin.into_iter().chain([self.cursor]).for_each(|node| _ = study.prune(node));
        study.facts.result = self.game.ending().map(Ending::code);
        self.is_being_entered = true;
        Ok(())
    }

    pub fn edit(&mut self, edit: Edit) -> Result<(), Text> {
        if matches!(edit, Edit::Mark(_, point) if !self.position.board().contains(point)) {
            return Err(text!("seat.not_now"));
        }
        edit.apply(Rc::make_mut(&mut self.kifu).study.notes_mut(self.cursor));
        self.stones_until_work = 0;
        Ok(())
    }

    /// Goes to the main line, after this many moves.
    pub fn seek(&mut self, moves: usize) -> Result<(), Text> {
        if moves > self.game.moves().len() {
            return Err(text!("seat.not_now"));
        }
        self.show(self.kifu.study.main_path(moves), self.game.after(moves));
        Ok(())
    }

    /// The game's last position has the game's result, by whichever way it is reached.
    fn show(&mut self, cursor: Path, position: Position) {
        self.cursor = cursor;
        self.position = if position.moves() == self.game.moves() { self.game.clone() } else { position };
    }
}
