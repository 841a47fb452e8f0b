//! A game as a session plays it: which actions each mode allows, and what they lead to.

mod lessons;
mod tournament;

use crate::action::Move;
use crate::board::{Rule, Stone};
use crate::clocks::{Clocks, SECOND};
use crate::course::{self, Exercise};
use crate::opening::{Decision, Procedure};
use crate::point::Point;
use crate::position::{Ending, Position};
use crate::puzzle::Puzzle;
use crate::refusal::Refusal;
use crate::review::{self, Review};
use crate::settings::{self, Play, SetupError};
use arcade_core::study::{AnyReview, Change, Lesson, Notes, Path, Study, StudyError};
use arcade_core::text::{Text, text};
use arcade_core::{Action, Digest, Goal, MOVES_WORTH_KEEPING, Outcome, Rules, Seat, Settings};
use serde_json::Value;
use std::rc::Rc;

/// One session may place this many stones, undone or not. Renju's check is recursive, so this bounds a record's work.
pub const MAX_PLACED: u32 = 10_000;
/// These are the stones of the shortest game: five of the winner's, and four between them.
const FEWEST_TO_DECIDE: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Placed(Point, Stone),
    Lifted(Point, Stone),
    /// The game has ended, with this winner unless it is a draw.
    Ended(Option<Stone>),
    Missed,
    /// A fifth move was offered.
    Offered(Point),
    Decided(Seat, Decision),
    Passed(Stone),
    /// A clock has moved.
    Ticked,
}

impl Event {
    /// Adds what leads from `before` to `after`. Of several new stones only the last is reported as placed.
    pub fn between(before: &Position, after: &Position, events: &mut Vec<Self>) {
        let (old, new) = (before.board(), after.board());
        let gone = before.moves().iter().filter(|&&point| new.get(point).is_none());
        events.extend(gone.filter_map(|&point| Some(Self::Lifted(point, old.get(point)?))));
        let last = after.moves().last().filter(|&&point| old.get(point) != new.get(point));
        events.extend(last.and_then(|&point| Some(Self::Placed(point, new.get(point)?))));
        events.extend(after.ending().filter(|_| before.ending().is_none()).map(|ending| Self::Ended(ending.winner())));
    }
}

#[derive(Clone)]
pub struct Gomoku {
    pub play: Play,
    /// This is where the session began.
    pub opening: Position,
    pub position: Position,
    /// This is the seat that the settings give to this device, where someone else has the other.
    device_seat: Option<Seat>,
    procedure: Option<Procedure>,
    clocks: Option<Clocks>,
    /// A review decides `position`.
    pub review: Option<Review>,
    /// Only a puzzle from a study has a lesson.
    pub lesson: Option<Lesson<Point>>,
    /// This is the position at which a lesson of the course stands.
    pub exercise: Option<Rc<Exercise>>,
    /// Any first move that is no mistake solves the lesson too.
    accepts_sound_moves: bool,
    puzzle: Option<Puzzle>,
    /// This is the number of moves at which a puzzle's defender declared a miss or accepted a move, and which it did.
    ruling: Option<(usize, Goal)>,
    placed: u32,
}

impl Gomoku {
    pub fn new(settings: &Settings, seed: u64) -> Result<Self, SetupError> {
        let (play, mut review, mut lesson) = (Play::of(settings), None, None);
        let mut exercise = None;
        let opening = match play {
            Play::Lessons => exercise.insert(lessons::first_exercise(settings)?).position.clone(),
            Play::Review => {
                let kifu = settings::kifu(settings, seed)?;
                review.insert(Review::new(kifu.start, kifu.study)?).game().clone()
            }
            Play::Puzzle if !settings.text("sgf").is_empty() => {
                let kifu = settings::kifu(settings, seed)?;
                kifu.position(lesson.insert(Lesson::new(kifu.study.clone(), !kifu.start.began_empty())).start)?
            }
            _ => settings::opening(settings, seed)?,
        };
        let accepts_sound_moves = lesson.is_some() && settings::accepts_sound_moves(settings)?;
        let puzzle = settings::puzzle_of(settings, seed)?;
        let device_seat = match play {
            Play::Computer | Play::Online => Some(settings::stone_of(settings, "side")?.seat()),
            Play::Puzzle | Play::Lessons => Some(opening.to_move().seat()),
            _ => None,
        };
        let (position, (procedure, clocks)) = (opening.clone(), tournament::terms(settings, &opening)?);
        Ok(Self {
            play,
            position,
            opening,
            device_seat,
            procedure,
            clocks,
            review,
            lesson,
            exercise,
            accepts_sound_moves,
            puzzle,
            ruling: None,
            placed: 0,
        })
    }

    /// Gives the study behind the game, and the last of its nodes on the way to the position.
    pub fn study(&self) -> Option<(&Study<Point>, Path)> {
        match (&self.review, &self.lesson) {
            (Some(review), _) => Some((review.study(), review.cursor)),
            (_, Some(lesson)) => Some((&lesson.study, lesson.study.follow(self.position.moves()))),
            _ => None,
        }
    }

    /// Gives what the author says about the position.
    pub fn notes(&self) -> Option<&Notes> {
        if let Some(exercise) = &self.exercise {
            return exercise.lines.notes(self.position.moves());
        }
        let (study, node) = self.study()?;
        (node.depth() >= self.position.moves().len()).then(|| study.notes(node))
    }

    pub fn comment(&self) -> String {
        match (&self.lesson, &self.exercise) {
            (Some(lesson), _) => lesson.comment(self.position.moves()),
            (_, Some(exercise)) => {
                course::wordings(exercise.remark(self.position.moves())).first().copied().unwrap_or_default().into()
            }
            _ => self.notes().map(|notes| notes.comment.clone()).unwrap_or_default(),
        }
    }

    /// Gives the public state, with `position` on the board. A review has its game's result at every step.
    pub fn detail_at(&self, position: &Position, comment: String) -> Value {
        let mut detail = position.detail();
        if let Some(review) = &self.review {
            detail["result"] =
                review.study().facts.result.clone().or_else(|| review.game().ending().map(Ending::code)).into();
        }
        detail["comment"] = comment.into();
        self.add_terms(&mut detail);
        self.add_lesson(&mut detail);
        detail
    }

    /// Gives the numbered puzzle, if it is one.
    pub fn puzzle(&self) -> Option<Puzzle> {
        self.puzzle
    }

    /// Gives what a puzzle asks for. An author's need not be a win.
    pub fn task(&self) -> Text {
        let side = self.opening.to_move().text();
        match self.puzzle() {
            Some(Puzzle { theme, length, rule, .. }) => {
                let task = text!("gomoku.puzzle.task.{}", theme.name()).with(side).arg(length);
                // The address does not name the rule, so the bar cannot.
                if rule == Rule::Freestyle { task } else { task.and(text!("gomoku.setting.rule.{}", rule.name())) }
            }
            None if self.lesson.is_some() => text!("gomoku.puzzle.task_best").with(side),
            None => text!("gomoku.puzzle.task").with(side),
        }
    }

    /// Gives the lines that judge the player's moves: an author's, or the course's.
    fn lines(&self) -> Option<&Lesson<Point>> {
        self.lesson.as_ref().or(self.exercise.as_ref().map(|exercise| &exercise.lines))
    }

    /// Tells how a puzzle's author goes on from the position. It is empty off their lines.
    pub fn authors_line(&self) -> Vec<Point> {
        match (self.lines(), self.defence()) {
            (Some(lesson), _) => lesson
                .continuation(self.position.moves())
                .take_while(|&point| self.position.board().is_free(point))
                .collect(),
            (_, Some((answer, None))) => vec![answer],
            _ => Vec::new(),
        }
    }

    /// Gives the only move that holds in a puzzle of defence, and the one that was played.
    fn defence(&self) -> Option<(Point, Option<Point>)> {
        Some((self.puzzle()?.defence?, self.position.moves().get(self.opening.moves().len()).copied()))
    }

    /// Gives the author's move and the solver's, while the defender has to say whether that is sound.
    pub fn moves_to_compare(&self) -> Option<[Point; 2]> {
        self.lesson
            .as_ref()
            .filter(|_| self.accepts_sound_moves && self.ruling.is_none())?
            .rivals(self.position.moves())
    }

    fn has_missed(&self) -> bool {
        matches!(self.ruling, Some((_, Goal::Failed)))
            || self.mistake().is_some()
            || self.defence().is_some_and(|(answer, played)| played.is_some_and(|played| played != answer))
    }

    /// Gives the move that puts a stone on `point`. A game that was opened for review stays its main line, while one
    /// that is entered grows.
    pub fn placing(&self, point: Point) -> Move {
        let is_fixed = self.review.as_ref().is_some_and(|review| !review.is_being_entered());
        if is_fixed { Move::Vary(point) } else { Move::Place(point) }
    }

    fn verdict(&self) -> Goal {
        match (self.lines(), self.defence()) {
            _ if matches!(self.ruling, Some((_, Goal::Solved))) => Goal::Solved,
            (Some(lesson), _) => lesson.verdict(self.position.moves()),
            (_, Some((answer, played))) if played == Some(answer) => Goal::Solved,
            _ => Goal::Open,
        }
    }

    /// Says why the side to move may not play on `point`. A review goes on from a resignation.
    pub fn check(&self, point: Point) -> Result<(), Refusal> {
        if self.review.is_some() { self.position.resumed().check(point) } else { self.position.check(point) }?;
        self.procedure().map_or(Ok(()), |procedure| procedure.check(point, &self.position))
    }

    /// Gives the person's colour, where the computer has the other.
    pub fn player(&self) -> Option<Stone> {
        self.person().map(|seat| self.colour(seat))
    }

    fn person(&self) -> Option<Seat> {
        self.device_seat.filter(|_| self.play != Play::Online)
    }

    /// Tells who would resign: the person against the computer, and on a shared board the side to move.
    pub fn resigner(&self) -> Seat {
        self.person().unwrap_or(self.seat_to_act())
    }

    /// Gives the number of moves that an undo would leave: it takes back a resignation, or else the person's last move.
    pub fn undo_target(&self) -> Option<usize> {
        let game = &self.position;
        match (self.play, game.ending(), self.procedure()) {
            (Play::Online | Play::Review, ..) | (_, Some(Ending::TimedOut(_)), _) => None,
            (Play::Lessons, ..) => self.mistake(),
            (_, Some(Ending::Resigned(_)), _) => Some(game.moves().len()),
            (.., Some(procedure)) => procedure.undo_target(self.person()),
            _ => game
                .last_move_of(self.player().unwrap_or(game.to_move().other()))
                .filter(|&index| index >= self.opening.moves().len()),
        }
    }

    fn make(&mut self, made: Move, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let (is_online, resigner) = (self.play == Play::Online, self.resigner());
        let may_accept = self.moves_to_compare().is_some();
        match (made, &mut self.review) {
            (Move::Place(point), Some(review)) => Ok(review.play(point, true)?),
            (Move::Vary(point), Some(review)) => Ok(review.play(point, false)?),
            (Move::Undo, Some(review)) => {
                let parent = review.study().parent(review.cursor).ok_or(Refusal::NothingToUndo)?;
                Ok(review.apply(Change::Go(parent))?)
            }
            (Move::Place(point), None) if self.play == Play::Lessons => self.play_exercise(point),
            (Move::Next, None) => self.next_exercise(),
            (Move::Resign(_), None) if self.play == Play::Lessons => Err(Refusal::NotNow),
            (Move::Place(_) | Move::Pass | Move::Decide(_) | Move::Spend(_) | Move::Claim, None) => {
                self.take_turn(made, events)
            }
            (Move::Undo, None) => {
                let (moves, person) = (self.undo_target().ok_or(Refusal::NothingToUndo)?, self.person());
                if !self.position.ending().is_some_and(Ending::is_declared) {
                    self.procedure.iter_mut().for_each(|procedure| procedure.undo(person));
                }
                self.position.rewind(moves);
                self.ruling.take_if(|(moves, _)| *moves > self.position.moves().len());
                Ok(())
            }
            (Move::Miss, None) if self.play == Play::Puzzle && self.ruling.is_none() => {
                self.ruling = Some((self.position.moves().len(), Goal::Failed));
                Ok(())
            }
            (Move::Accept, None) if may_accept => {
                self.ruling = Some((self.position.moves().len(), Goal::Solved));
                Ok(())
            }
            (Move::Resign(seat), None) if is_online || seat == resigner => {
                Ok(self.position.end(Ending::Resigned(self.colour(seat)))?)
            }
            (Move::Draw, None) if is_online => Ok(self.position.end(Ending::Agreed)?),
            _ => Err(Refusal::NotNow),
        }
    }

    /// Brings the board to where the review stands, and reports how that differs from `before`.
    fn follow(&mut self, before: &Position, events: &mut Vec<Event>) {
        self.review.iter().for_each(|review| self.position.clone_from(review.position()));
        Event::between(before, &self.position, events);
    }
}

impl Rules for Gomoku {
    type Event = Event;
    type Refusal = Refusal;

    fn act(&mut self, action: Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let made = Move::of(action);
        let places = matches!(made, Some(Move::Place(_) | Move::Vary(_)))
            || self.review.as_ref().is_some_and(|review| review::places_stones(action, review));
        if places && self.placed == MAX_PLACED {
            return Err(Refusal::TooManyStones { limit: MAX_PLACED });
        }
        let before = self.position.clone();
        match made {
            Some(made) => self.make(made, events)?,
            None => review::replay(action, self.review.as_mut().ok_or(Refusal::NotNow)?)?,
        }
        self.placed += u32::from(places);
        self.follow(&before, events);
        match (made, self.verdict()) {
            (Some(Move::Miss), _) => events.push(Event::Missed),
            (_, Goal::Open) => {}
            _ if self.position.ending().is_some() => {}
            (_, verdict) => events.push(Event::Ended(self.player().filter(|_| verdict == Goal::Solved))),
        }
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        if self.ticking().is_some() && self.spend(1).is_ok() {
            events.push(self.position.ending().map_or(Event::Ticked, |ending| Event::Ended(ending.winner())));
        }
    }

    /// A clock shows whole seconds.
    fn quiet_ticks(&self) -> Option<u32> {
        self.ticking().map(|clocks| clocks.left(self.seat_to_act()).saturating_sub(1) % SECOND)
    }

    fn pass_quiet_ticks(&mut self, ticks: u32) {
        if self.ticking().is_some() {
            let _ = self.spend(ticks);
        }
    }

    fn winner(&self) -> Option<Seat> {
        self.outcome().and(self.position.ending())?.winner().map(|stone| self.holder(stone))
    }

    fn to_move(&self) -> Option<Seat> {
        let seat = if self.mistake().is_some() { self.own_seat().other() } else { self.seat_to_act() };
        (self.outcome().is_none() && self.verdict() == Goal::Open).then_some(seat)
    }

    fn seat_of(&self, action: Action) -> Option<Seat> {
        match Move::of(action)? {
            Move::Place(_) | Move::Vary(_) | Move::Pass | Move::Decide(_) | Move::Spend(_) => self.to_move(),
            Move::Claim => self.to_move().map(Seat::other),
            Move::Resign(seat) => Some(seat),
            _ => None,
        }
    }

    fn own_seat(&self) -> Seat {
        self.device_seat.unwrap_or(Seat::First)
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_won = match (self.position.ending(), self.verdict()) {
            // A lesson ends only when its last position is solved.
            (_, verdict) if self.exercise.as_ref().is_some_and(|it| verdict != Goal::Solved || it.number < it.of) => {
                return None;
            }
            (Some(ending), _) => ending.winner().is_some_and(|winner| Some(winner) == self.player()),
            (None, Goal::Open) => return None,
            (None, verdict) => verdict == Goal::Solved,
        };
        Some(if is_won { Outcome::Achieved } else { Outcome::Ended })
    }

    /// A miss does not end the game: the defender may be wrong, and a five still solves.
    fn goal(&self) -> Option<Goal> {
        matches!(self.play, Play::Puzzle | Play::Lessons).then(|| match self.outcome() {
            Some(Outcome::Achieved) => Goal::Solved,
            None if !self.has_missed() => Goal::Open,
            _ => Goal::Failed,
        })
    }

    fn review(&self) -> Option<&dyn AnyReview> {
        Some(self.review.as_ref()?)
    }

    fn revise(&mut self, change: Change, events: &mut Vec<Event>) -> Result<(), StudyError> {
        self.review.as_mut().ok_or(StudyError::Missing)?.apply(change)?;
        self.follow(&self.position.clone(), events);
        Ok(())
    }

    fn moves_shown(&self) -> Option<u32> {
        Some(self.score())
    }

    fn is_worth_keeping(&self) -> bool {
        match &self.review {
            Some(review) => review.has_readers_work(),
            None => self.placed >= MOVES_WORTH_KEEPING || self.outcome().is_some(),
        }
    }

    fn is_given_up_early(&self) -> bool {
        self.position.ending().is_some_and(Ending::is_declared) && self.position.moves().len() < FEWEST_TO_DECIDE
    }

    fn takes_back(&self, action: Action) -> bool {
        self.play == Play::Computer && Move::of(action) == Some(Move::Undo)
    }

    fn acts_after_end(&self, action: Action) -> bool {
        self.review.is_some() || Move::of(action) == Some(Move::Undo)
    }

    fn score(&self) -> u32 {
        self.position.moves().len() as u32
    }

    fn digest(&self, digest: &mut Digest) {
        let (game, board) = (&self.position, self.position.board());
        let colour = |stone: Option<Stone>| stone.map_or(0, |stone| stone as u8 + 1);
        digest.bytes(&[board.size(), game.rule() as u8, game.to_move() as u8, colour(self.player())]);
        digest.bytes(&[game.ending().map_or(0, |ending| 1 + colour(ending.winner()))]);
        for point in board.points() {
            digest.bytes(&[colour(board.get(point))]);
        }
        for point in game.moves() {
            digest.bytes(&[point.column, point.row]);
        }
        self.procedure().into_iter().for_each(|procedure| procedure.digest(digest));
        self.clocks().into_iter().for_each(|clocks| clocks.digest(digest));
    }

    fn detail(&self) -> Value {
        self.detail_at(&self.position, self.comment())
    }

    fn action_named(&self, word: &str) -> Option<Action> {
        let named = match word {
            "undo" => Move::Undo,
            "resign" => Move::Resign(self.resigner()),
            "pass" => Move::Pass,
            "next" => Move::Next,
            "black" | "white" => Move::Decide(Decision::Take(Stone::parse(word)?)),
            "swap" => Move::Decide(Decision::Take(self.colour(self.seat_to_act()).other())),
            "add" | "offer" => Move::Decide(Decision::Extend),
            _ => self.placing(Point::parse(word)?),
        };
        Some(named.action())
    }
}
