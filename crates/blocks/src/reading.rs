//! What a game can tell of itself, its study and its task. None of it decides play.

use super::advice::{Placement, Situation};
use super::board::{Board, CLASSIC_LETTERS, MODERN_LETTERS};
use super::fumen::{Fumen, Page};
use super::perfect::{Finding, Inquiry};
use super::piece::{Kind, Piece};
use super::placements::placements;
use super::rules::Position;
use super::scoring::Spin;
use super::setup::{Opening, Setup};
use super::solver::{self, Unsolved};
use super::task::{self, Task};
use super::tuning::{LONGEST_QUEUE, VISIBLE_ROWS};
use super::versus::Match;
use super::{Blocks, Variant};
use arcade_core::{Seat, Session, Step};
use serde_json::{Value, json};
use std::rc::Rc;

/// These rows stay free above the stack, for turning a piece and seeing where it lands.
pub(crate) const HEADROOM: i8 = 3;
const FEWEST_ROWS: i8 = 8;
/// The board makes room for this many pages at once, so that it keeps its size through a bag or two.
const PAGES_AHEAD: usize = 14;

impl Blocks {
    /// Gives the board of whoever opened the game, in any mode.
    pub fn of(session: &Session) -> &Self {
        Self::at(session.rules().own_seat(), session)
    }

    pub fn at(seat: Seat, session: &Session) -> &Self {
        Match::of(session).map_or_else(|| session.state(), |game| game.board(seat))
    }

    pub(super) fn public_state(&self) -> Value {
        let Position { board, hold, tally, .. } = &self.position;
        let letter = |kind: Kind| Value::from(String::from(kind.letter()));
        let letters = if self.is_classic() { CLASSIC_LETTERS } else { MODERN_LETTERS };
        let mut detail = json!({
            "board": board.to_rows(board.height().max(self.visible_rows()), letters),
            "piece": self.piece().map(Piece::detail),
            "next": Value::Array(self.previews().map(letter).collect()),
            "hold": hold.map(letter),
            "lines": tally.lines,
            "level": self.level(),
            "pieces": tally.pieces,
        });
        if let Some(dig) = &self.dig {
            detail["garbage"] = (dig.total - dig.dug(board)).into();
        }
        if let Some(drill) = self.setup.drill {
            (detail["drill"], detail["faults"]) = (drill.into(), tally.faults.into());
        }
        if let Some(lesson) = self.setup.lesson {
            detail["lesson"] = lesson.name.into();
        } else if self.setup.study.is_some() {
            detail["comment"] = self.comment().into();
        }
        detail
    }

    /// Returns whether it is played for points.
    pub fn is_scored(&self) -> bool {
        !matches!(self.variant, Variant::Sprint | Variant::Dig | Variant::Versus)
            && self.setup.task.is_none()
            && self.setup.drill.is_none()
    }

    /// Gives all that the bot may know.
    pub fn situation(&self) -> Situation {
        let Position { board, turn, hold, can_hold, tally, .. } = &self.position;
        Situation {
            board: board.clone(),
            queue: [turn.piece.kind].into_iter().chain(self.previews()).collect(),
            hold: *hold,
            can_hold: *can_hold,
            bag: self.rest_of_bag(),
            streak: tally.streak,
            primed: tally.primed,
            incoming: self.garbage.rows(),
            to_dig: self.dig.as_ref().map_or(0, |dig| dig.total - dig.dug(board)),
        }
    }

    pub fn step(&self) -> Step {
        Step { first: 1, at: self.page as u32 + 1, last: self.setup.pages() as u32 }
    }

    /// Gives the author's words about the page that play began from.
    pub fn comment(&self) -> &str {
        self.setup.study.as_ref().map_or("", |study| study.remark(self.page))
    }

    /// Tells where that page puts its piece, until one is placed. A task keeps it secret.
    pub fn page_piece(&self) -> Option<Piece> {
        let study = self.setup.study.as_ref().filter(|_| self.setup.task.is_none() && self.position.tally.pieces == 0);
        study?.page(self.page).piece
    }

    /// Gives the shape to build next, where the task is to match the study: its next page with a full row, or else its
    /// last.
    pub fn target(&self) -> Option<Board> {
        let study = self.setup.study.as_ref().filter(|_| matches!(self.setup.task, Some(Task::Match(_))))?;
        let (last, placed) = (study.count() - 1, self.page + self.position.tally.pieces as usize);
        let mut coming = study.pages_from(placed.min(last)).take(LONGEST_QUEUE).map(Page::placed);
        let clearing = coming.find(|board| (0..board.rows).any(|y| board.is_full(y)));
        Some(clearing.unwrap_or_else(|| study.page(last).placed()))
    }

    /// Tells how many rows must be shown. A study or a task has no gravity, so the empty rows above its stack say
    /// nothing.
    pub fn rows_in_use(&self) -> i8 {
        let Setup { study, task, given, .. } = &*self.setup;
        if study.is_none() && task.is_none() {
            return VISIBLE_ROWS;
        }
        let pages = study.iter().flat_map(|study| study.pages_from(self.page).take(PAGES_AHEAD));
        let height = self.position.board.height().max(given.board.height());
        (pages.map(|page| page.placed().height()).fold(height, i8::max) + HEADROOM).max(FEWEST_ROWS)
    }

    /// Returns whether its address says more about it than the position in play does: it is a task, or a page not
    /// played from.
    pub fn is_as_set(&self) -> bool {
        self.setup.task.is_some() || (self.setup.study.is_some() && self.position.tally.pieces == 0)
    }

    /// A perfect clear is the Worker's to find, so it is open until that has been `heard`.
    fn search(&self, opening: Opening, task: &Task, heard: Option<Finding>) -> Result<Fumen, Unsolved> {
        let has_hold = self.setup.has_hold;
        let found = match heard {
            Some(Finding::Way(study)) => Ok(study),
            Some(Finding::Impossible) => Err(Unsolved::Impossible),
            Some(_) => Err(Unsolved::GaveUp),
            None if *task == Task::Perfect => {
                let Opening { board, hold, queue, .. } = opening;
                return Err(Unsolved::Open(Inquiry::Way { board, hold, queue, has_hold }.to_string()));
            }
            None => solver::solve(&opening, task, has_hold, solver::BUDGET),
        };
        // With no queue the bags never end, so a search of the first pieces rules nothing out.
        found.map_err(|unsolved| if self.is_finite() { unsolved } else { Unsolved::GaveUp })
    }

    /// Gives the next placement on a way to meet the task. While the board is as the author's pages have it, it is
    /// theirs.
    pub fn next_for_task(&self, task: &Task, heard: Option<Finding>) -> Result<Placement, Unsolved> {
        let Position { board, turn, hold, tally, .. } = &self.position;
        let pages = self.setup.study.iter().flat_map(|study| study.pages_from(tally.pieces as usize).take(1));
        let written = pages.filter(|page| page.board.has_shape_of(board)).find_map(Page::locked_piece);
        let searched = || {
            let coming: Vec<Kind> = if self.is_finite() { self.queued().into() } else { self.previews().collect() };
            let queue = [&[turn.piece.kind], &coming[..]].concat();
            let opening = Opening { board: board.clone(), hold: *hold, queue, is_queue_stated: true };
            let rest = if let Task::Lines(count) = task { &Task::Lines(count - tally.lines) } else { task };
            self.search(opening, rest, heard)?.page(0).piece.ok_or(Unsolved::GaveUp)
        };
        let piece = written.filter(|piece| self.is_at_hand(piece.kind)).map_or_else(searched, Ok)?;
        // A page does not say whether its piece is spun in, so it is if it can be.
        let spun = [Spin::Full, Spin::Mini].map(|spin| Placement { piece, spin });
        let ways = placements(board, piece.kind);
        let is_possible =
            |wanted: &Placement| ways.iter().any(|&(piece, spin)| wanted.is_like(Placement { piece, spin }));
        Ok(spun.into_iter().find(is_possible).unwrap_or(Placement { piece, spin: Spin::None }))
    }

    /// Gives a game whose study solves this one's task, at its first page. The author's pages come before a search.
    pub fn solution(&self, heard: Option<Finding>) -> Result<Self, Unsolved> {
        let mut shown = self.clone();
        shown.turn_to(0);
        let Some(task) = self.setup.task.as_ref().filter(|_| !self.setup.study.as_ref().is_some_and(task::has_moves))
        else {
            return Ok(shown);
        };
        let mut opening = self.setup.opening(0);
        if opening.queue.is_empty() {
            opening.queue.extend([shown.position.turn.piece.kind].into_iter().chain(shown.previews()));
        }
        let study = self.search(opening, task, heard)?;
        shown.setup = Rc::new(Setup { study: Some(study), ..Setup::clone(&self.setup) });
        shown.turn_to(0);
        Ok(shown)
    }
}
