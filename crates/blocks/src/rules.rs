//! The course of a game of Blocks, in every mode.

use super::board::Board;
use super::dig::Dig;
use super::drill::{self, Moment, Way};
use super::garbage::{Garbage, attack};
use super::handling::{Grip, Handling, Key};
use super::piece::{Kind, Piece};
use super::scoring::{Clear, Spin, Tally};
use super::setup::{Opening, Setup};
use super::task::Task;
use super::tuning::*;
use super::turn::Turn;
use super::{Event, Lock, Move, dealer, rotation};
use arcade_core::StartError;
use arcade_core::text::Message;
use arcade_core::{Action, Digest, Goal, MOVES_WORTH_KEEPING, Outcome, Rules, Settings};
use serde_json::Value;
use std::collections::VecDeque;
use std::rc::Rc;

/// This is a tick in the unit of `Turn::fall`.
const TICK: u32 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Marathon,
    Classic,
    Sprint,
    Ultra,
    Practice,
    Dig,
    /// This is one board of a match.
    Versus,
}

/// This is all that an undo takes back.
#[derive(Clone)]
pub struct Position {
    pub board: Board,
    pub turn: Turn,
    pub hold: Option<Kind>,
    pub can_hold: bool,
    pub tally: Tally,
    /// In a drill, this is the last way to its goal that there was.
    pub way: Way,
    dealt: u32,
}

impl Position {
    /// Gives the position before the first piece is dealt.
    fn new(opening: &Opening, can_hold: bool) -> Self {
        let (board, turn) = (opening.board.clone(), Turn::new(Piece::new(Kind::O)));
        Self { board, turn, hold: opening.hold, can_hold, tally: Tally::default(), way: Way::default(), dealt: 0 }
    }
}

#[derive(Clone)]
pub struct Blocks {
    pub variant: Variant,
    pub position: Position,
    pub handling: Handling,
    pub setup: Rc<Setup>,
    /// This is the page of the study that play began from, counted from 0.
    pub page: usize,
    pub garbage: Garbage,
    pub dig: Option<Dig>,
    pub ticks: u32,
    seed: u64,
    queue: Vec<Kind>,
    first_level: u32,
    /// This counts the searches of a drill, which no undo takes back.
    searches: u32,
    outcome: Option<Outcome>,
    /// In practice, this holds the position as each recent piece appeared, the present one last.
    history: VecDeque<Position>,
}

impl Blocks {
    pub fn new(settings: &Settings, seed: u64) -> Result<Self, StartError> {
        let variant = match settings.mode.name {
            "classic" => Variant::Classic,
            "sprint" => Variant::Sprint,
            "ultra" => Variant::Ultra,
            "dig" => Variant::Dig,
            "versus" | "online" | "local" => Variant::Versus,
            "practice" | "lessons" | "drill" => Variant::Practice,
            _ => Variant::Marathon,
        };
        let setup = Rc::new(Setup::new(settings, seed)?);
        let mut game = Self {
            variant,
            position: Position::new(&setup.opening(0), setup.has_hold),
            handling: Handling::new(settings, matches!(variant, Variant::Classic | Variant::Practice)),
            setup,
            page: 0,
            garbage: Garbage::default(),
            dig: (variant == Variant::Dig).then(|| Dig::new(settings.number("garbage") as u32, seed)),
            seed,
            queue: Vec::new(),
            first_level: if variant == Variant::Marathon { settings.number("level") as u32 } else { 1 },
            searches: 0,
            ticks: 0,
            outcome: None,
            history: VecDeque::new(),
        };
        game.turn_to(0);
        game.dig.iter_mut().for_each(|dig| _ = dig.refill(&mut game.position.board));
        Ok(game)
    }

    /// Starts a round of a match, with these seeds for its pieces and for the holes of its garbage.
    pub(super) fn deal_again(&mut self, pieces: u64, holes: u64) {
        (self.seed, self.garbage, self.ticks) = (pieces, Garbage::new(holes), 0);
        self.turn_to(0);
    }

    /// Starts again from a page of the study, with nothing to undo.
    pub fn turn_to(&mut self, page: usize) {
        let opening = self.setup.opening(page);
        self.position = Position::new(&opening, self.setup.has_hold);
        (self.page, self.queue, self.outcome) = (page, opening.queue, None);
        self.history.clear();
        self.judge_drill(&opening.board, 0, Spin::None);
        self.deal();
        self.remember();
    }

    /// Gives a copy that is cheap to keep, and cannot undo.
    pub fn without_history(&self) -> Self {
        let Self { position, handling, setup, garbage, dig, queue, .. } = self;
        let (position, handling, setup) = (position.clone(), handling.clone(), setup.clone());
        let (garbage, dig, queue) = (garbage.clone(), dig.clone(), queue.clone());
        Self { position, handling, setup, garbage, dig, queue, history: VecDeque::new(), ..*self }
    }

    fn may_turn_to(&self, page: usize) -> bool {
        let is_study = self.setup.study.is_some() && self.setup.task.is_none();
        is_study && page < self.setup.pages() && (page != self.page || self.step_back().is_some())
    }

    pub fn is_classic(&self) -> bool {
        self.variant == Variant::Classic
    }

    pub fn visible_rows(&self) -> i8 {
        if self.is_classic() { self.position.board.rows } else { VISIBLE_ROWS }
    }

    pub fn level(&self) -> u32 {
        let is_steady = matches!(self.variant, Variant::Classic | Variant::Versus);
        self.first_level + if is_steady { 0 } else { self.position.tally.lines / LINES_A_LEVEL }
    }

    /// Gives the falling piece, until the game ends.
    pub fn piece(&self) -> Option<Piece> {
        self.outcome.is_none().then_some(self.position.turn.piece)
    }

    pub fn previews(&self) -> impl Iterator<Item = Kind> {
        let count = match self.is_finite() {
            _ if self.is_classic() => 0,
            true => PREVIEWS.min(self.queued().len() as u32),
            false => PREVIEWS,
        };
        (0..count).map(|ahead| dealer::modern(self.seed, &self.queue, self.position.dealt + ahead))
    }

    /// Gives what the bag of the last preview has still to deal, in no telling order.
    pub(super) fn rest_of_bag(&self) -> Vec<Kind> {
        let seen = (self.position.dealt + PREVIEWS).saturating_sub(self.queue.len() as u32);
        let bag = dealer::bag(self.seed, seen / 7);
        Kind::ALL
            .into_iter()
            .filter(|kind| !seen.is_multiple_of(7) && bag[seen as usize % 7..].contains(kind))
            .collect()
    }

    /// Gives the part of `queue` that has not been dealt.
    pub fn queued(&self) -> &[Kind] {
        self.queue.get(self.position.dealt as usize..).unwrap_or_default()
    }

    /// Gives what the player's Undo does now: it takes back what was done to this piece, or else the piece before.
    pub fn step_back(&self) -> Option<Move> {
        let (now, appeared) = (&self.position, self.history.back()?);
        if (now.turn.piece, now.can_hold) != (appeared.turn.piece, appeared.can_hold) {
            return Some(Move::Return);
        }
        (self.history.len() > 1 && self.searches < drill::MOST_LOCKS).then_some(Move::Undo)
    }

    /// A task is to be done with the pieces that are given, if any are.
    pub(super) fn is_finite(&self) -> bool {
        self.setup.task.is_some() && !self.queue.is_empty()
    }

    fn is_dealt_out(&self) -> bool {
        self.is_finite() && self.queued().is_empty()
    }

    fn may_hold(&self) -> bool {
        self.position.can_hold && (self.position.hold.is_some() || !self.is_dealt_out())
    }

    /// Returns whether a piece of this kind is in play, or is the one that the hold would bring or has just taken.
    pub(super) fn is_at_hand(&self, kind: Kind) -> bool {
        let swapped = self.position.hold.or(self.previews().next()).filter(|_| self.setup.has_hold);
        self.position.turn.piece.kind == kind || swapped == Some(kind)
    }

    /// Gives a drill's outcome, if `placed` decides it. The next piece has not been dealt yet.
    fn judge_drill(&mut self, placed: &Board, lines: u32, spin: Spin) -> Option<Outcome> {
        let Some(Task::Drill(drill)) = &self.setup.task else { return None };
        let pieces = &[self.position.hold.as_slice(), self.queued()].concat();
        self.searches += 1;
        let Some(way) = drill.judge(&Moment { board: placed, lines, spin, pieces }) else {
            return Some(Outcome::Ended);
        };
        self.position.way = way;
        self.position.way.placements.is_empty().then_some(Outcome::Achieved)
    }

    fn deal(&mut self) {
        if self.is_dealt_out() {
            // The held piece is the last one.
            return match self.position.hold.take() {
                Some(kind) => self.enter(Piece::new(kind)),
                None => self.outcome = Some(Outcome::Ended),
            };
        }
        let index = self.position.dealt;
        self.position.dealt += 1;
        self.enter(if self.is_classic() {
            dealer::classic(self.seed, index)
        } else {
            Piece::new(dealer::modern(self.seed, &self.queue, index))
        });
    }

    /// Puts `piece` at the top, in the middle or just left of it.
    fn enter(&mut self, piece: Piece) {
        let board = &self.position.board;
        let piece = match self.is_classic() {
            true => piece.hanging(board.columns, board.rows),
            false => piece.entering(board.columns, VISIBLE_ROWS),
        };
        if !board.fits(piece) {
            self.outcome = Some(Outcome::Ended);
        }
        self.position.turn = Turn::new(piece);
    }

    fn remember(&mut self) {
        if self.variant == Variant::Practice {
            if self.history.len() > UNDO_DEPTH {
                self.history.pop_front();
            }
            self.history.push_back(self.position.clone());
        }
    }

    /// Goes back to where a piece appeared: this one, or the one `pieces` before it.
    fn undo(&mut self, pieces: usize, events: &mut Vec<Event>) -> Option<()> {
        let index = self.history.len().checked_sub(pieces + 1)?;
        self.history.truncate(index + 1);
        (self.position, self.outcome) = (self.history[index].clone(), None);
        events.push(Event::Undone);
        Some(())
    }

    fn slide(&mut self, key: Key, most: u8, events: &mut Vec<Event>) {
        let steps = self.position.turn.slide(&self.position.board, key.step(), most);
        if key == Key::Down && steps > 0 && !self.is_classic() {
            self.position.turn.presses = None;
            self.position.tally.earn(SOFT_DROP_POINTS * u32::from(steps));
        }
        events.extend((key != Key::Down && steps > 0).then_some(Event::Shifted));
    }

    fn rotate(&mut self, quarters: u8, events: &mut Vec<Event>) -> Option<()> {
        let classic = self.is_classic();
        let Position { board, turn, .. } = &mut self.position;
        let (piece, spin) =
            if classic { rotation::classic(board, turn.piece) } else { rotation::modern(board, turn.piece, quarters) }?;
        turn.go(board, piece, spin, true);
        turn.count_press();
        events.push(Event::Turned(spin));
        Some(())
    }

    fn hold(&mut self, events: &mut Vec<Event>) {
        events.push(Event::Held);
        self.position.can_hold = false;
        match self.position.hold.replace(self.position.turn.piece.kind) {
            Some(kind) => self.enter(Piece::new(kind)),
            None => self.deal(),
        }
    }

    fn hard_drop(&mut self, events: &mut Vec<Event>) {
        let rows = self.position.turn.slide(&self.position.board, Key::Down.step(), u8::MAX);
        if self.setup.drill == Some(drill::FINESSE) && self.position.turn.is_finesse_fault() {
            return self.give_back(events);
        }
        self.position.tally.earn(HARD_DROP_POINTS * u32::from(rows));
        self.lock(Some(rows), events);
    }

    fn give_back(&mut self, events: &mut Vec<Event>) {
        events.push(Event::GivenBack(self.position.turn.piece));
        if let Some(appeared) = self.history.back_mut() {
            appeared.tally.faults += 1;
            self.position = appeared.clone();
        }
    }

    fn lock(&mut self, dropped: Option<u8>, events: &mut Vec<Event>) {
        let (level, classic) = (self.level(), self.is_classic());
        let Position { board, turn, tally, can_hold, .. } = &mut self.position;
        let Turn { piece, spin, .. } = *turn;
        board.place(piece);
        let raised = match &mut self.dig {
            Some(dig) => dig.refill(board),
            None if piece.cells().iter().any(|&(_, y)| board.is_full(y)) => 0,
            None => self.garbage.enter(board, self.ticks),
        };
        let placed = board.clone();
        let lines = board.clear_rows();
        let mut clear = tally.count(lines, spin, lines > 0 && board.height() == 0, self.ticks);
        tally.attack += attack(clear);
        tally.faults += u32::from(!classic && turn.is_finesse_fault());
        if classic {
            clear = Clear { lines: clear.lines, ..Clear::default() };
        }
        let points = if classic { lines } else { clear.points(level) };
        tally.earn(points);
        *can_hold = self.setup.has_hold;
        let sent = if self.variant == Variant::Versus { self.garbage.cancel(attack(clear)) } else { 0 };
        let new_level = Some(self.level()).filter(|new| *new > level);
        let verdict = self.judge_drill(&placed, self.position.tally.lines - lines, spin);
        let lock = Lock { piece, board: placed, raised, sent, clear, points, dropped, new_level, tick: self.ticks };
        events.push(Event::Locked(Box::new(lock)));

        let Position { board, tally, .. } = &self.position;
        let is_solved = self.setup.task.as_ref().is_some_and(|task| task.is_met(piece, clear, tally.lines, board));
        let is_dug = self.dig.as_ref().is_some_and(|dig| dig.dug(board) == dig.total);
        if verdict.is_some() {
            self.outcome = verdict;
        } else if is_solved || is_dug || (self.variant == Variant::Sprint && tally.lines >= SPRINT_LINES) {
            self.outcome = Some(Outcome::Achieved);
        } else if matches!(self.setup.task, Some(Task::Choose(_)))
            || (!classic && lines == 0 && piece.bounds().bottom >= VISIBLE_ROWS)
        {
            self.outcome = Some(Outcome::Ended);
        } else {
            self.deal();
        }
        self.remember();
    }

    /// Gives the time that a row takes, in the unit of `Turn::fall`.
    fn row_time(&self) -> u32 {
        if self.is_classic() {
            return CLASSIC_FALL * TICK;
        }
        MICROSECONDS_A_ROW[(self.level() as usize).min(MICROSECONDS_A_ROW.len()) - 1] * 60
    }

    fn fall(&mut self, events: &mut Vec<Event>) {
        let (row_time, classic) = (self.row_time(), self.is_classic());
        let Position { board, turn, .. } = &mut self.position;
        let locks = if !classic && turn.is_grounded(board) {
            (turn.fall, turn.rested) = (0, turn.rested + 1);
            turn.rested >= LOCK_DELAY
        } else {
            let rows = (turn.fall + TICK) / row_time;
            turn.fall = (turn.fall + TICK) % row_time;
            rows > 0 && turn.slide(board, Key::Down.step(), rows as u8) == 0
        };
        if locks {
            self.lock(None, events);
        }
    }

    fn make(&mut self, chosen: Move, events: &mut Vec<Event>) -> Option<()> {
        match chosen {
            Move::Press(key) => {
                self.handling.follow(chosen)?;
                self.position.turn.count_press();
                self.slide(key, 1, events);
            }
            Move::Charge(_) => {
                self.handling.follow(chosen)?;
                self.position.turn.count_press();
            }
            Move::Keep(_) | Move::Release(_) => self.handling.follow(chosen)?,
            Move::Clockwise => self.rotate(1, events)?,
            _ if self.is_classic() => return None,
            Move::Flip => self.rotate(2, events)?,
            Move::Anticlockwise => self.rotate(3, events)?,
            Move::Drop => self.hard_drop(events),
            Move::Hold if self.may_hold() => self.hold(events),
            Move::Undo if self.searches < drill::MOST_LOCKS => self.undo(1, events)?,
            Move::Return if self.step_back() == Some(Move::Return) => self.undo(0, events)?,
            Move::Page(page) if self.may_turn_to(page.into()) => {
                self.turn_to(page.into());
                events.push(Event::PageTurned);
            }
            _ => return None,
        }
        Some(())
    }
}

/// The action does nothing as the game stands.
#[derive(Clone, Debug, Message)]
#[message("blocks.refused")]
pub struct Refusal;

impl Rules for Blocks {
    type Event = Event;
    type Refusal = Refusal;

    fn act(&mut self, action: Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        Move::of(action).and_then(|chosen| self.make(chosen, events)).ok_or(Refusal)?;
        events.extend(self.outcome.map(Event::Ended));
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        self.ticks += 1;
        for (key, cells) in Key::ALL.into_iter().zip(self.handling.tick()) {
            self.slide(key, cells, events);
        }
        if self.variant != Variant::Practice {
            self.fall(events);
        }
        if self.variant == Variant::Ultra && self.ticks >= ULTRA_TICKS {
            self.outcome = Some(Outcome::Achieved);
        }
        events.extend(self.outcome.map(Event::Ended));
    }

    fn quiet_ticks(&self) -> Option<u32> {
        let Position { board, turn, .. } = &self.position;
        let mut quiet = match self.variant {
            Variant::Practice => u32::MAX,
            _ if !self.is_classic() && turn.is_grounded(board) => LOCK_DELAY.saturating_sub(turn.rested + 1),
            _ => (self.row_time() - 1).saturating_sub(turn.fall) / TICK,
        };
        if matches!(self.variant, Variant::Sprint | Variant::Ultra | Variant::Dig) {
            // Their clock shows seconds.
            quiet = quiet.min(59 - self.ticks % 60);
        }
        quiet = self.garbage.ripens_in(self.ticks).map_or(quiet, |ticks| quiet.min(ticks - 1));
        for key in Key::ALL {
            let moves = self.handling.is_repeating(key) && turn.can_move(board, key.step());
            if moves || self.handling.grip(key) == Grip::Pressed {
                quiet = quiet.min(self.handling.quiet_ticks(key));
            }
        }
        (quiet < u32::MAX).then_some(quiet)
    }

    fn pass_quiet_ticks(&mut self, ticks: u32) {
        if self.quiet_ticks().is_some() {
            return (0..ticks).for_each(|_| self.tick(&mut Vec::new()));
        }
        self.ticks += ticks;
        self.handling.pass(ticks);
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn acts_after_end(&self, action: Action) -> bool {
        matches!(Move::of(action), Some(Move::Undo | Move::Return | Move::Page(_)))
    }

    fn goal(&self) -> Option<Goal> {
        self.setup.task.as_ref().map(|_| match self.outcome {
            None => Goal::Open,
            Some(Outcome::Achieved) => Goal::Solved,
            Some(Outcome::Ended) => Goal::Failed,
        })
    }

    fn is_worth_keeping(&self) -> bool {
        let pieces = self.position.tally.pieces;
        // The deals of a drill would flood the library.
        self.setup.drill.is_none() && (pieces >= MOVES_WORTH_KEEPING || (self.outcome.is_some() && pieces > 0))
    }

    fn score(&self) -> u32 {
        self.position.tally.score
    }

    fn digest(&self, digest: &mut Digest) {
        digest.bytes(&self.seed.to_le_bytes()).number(self.ticks).number(self.level());
        digest.bytes(&[self.variant as u8, self.outcome.map_or(0, |outcome| outcome as u8 + 1)]);
        for kind in &self.queue {
            digest.bytes(&[*kind as u8]);
        }
        if self.setup.study.is_some() {
            digest.number(self.page as u32);
        }
        self.setup.task.iter().for_each(|task| task.digest(digest));
        self.dig.iter().for_each(|dig| dig.digest(digest));
        if self.variant == Variant::Versus {
            self.garbage.digest(digest);
        }
        self.handling.digest(digest);
        for Position { board, turn, hold, can_hold, tally, dealt, .. } in self.history.iter().chain([&self.position]) {
            digest.number(board.columns).bytes(board.cells()).number(*dealt);
            digest.bytes(&[hold.map_or(0, |kind| kind as u8 + 1), u8::from(*can_hold), u8::from(tally.primed)]);
            digest.number(tally.score).number(tally.lines).number(tally.streak);
            turn.digest(digest);
        }
    }

    fn detail(&self) -> Value {
        self.public_state()
    }
}
