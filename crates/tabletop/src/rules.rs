//! A game as a session plays it, in each mode.

use crate::line::Line;
use crate::notation;
use crate::table::{Ending, Move, Tabletop};
use arcade_core::study::{AnyReview, Change, Lesson, Notes, Path, Playable, Review, StudyError};
use arcade_core::text::{Message, Text, text};
use arcade_core::{Action, ActionError, AnyRules, Digest, Goal, Holder, Outcome, Rules, Seat, SettingError};
use arcade_core::{Settings, StartError, boxed};
use serde_json::Value;

pub const TAKE_BACK: Action = Action(0);
pub const RESIGN: [Action; 2] = [Action(1), Action(2)];
pub const DRAW: Action = Action(3);
const FIRST_MOVE: u32 = 4;

pub const fn action(made: Move) -> Action {
    Action(FIRST_MOVE + made as u32)
}

pub fn move_of(Action(code): Action) -> Option<Move> {
    code.checked_sub(FIRST_MOVE)?.try_into().ok()
}

#[derive(Clone, Debug, Message)]
pub enum Refusal {
    #[message(transparent)]
    Move(ActionError),
    #[message(transparent)]
    Study(StudyError),
    #[message("seat.not_now")]
    NotNow,
}

#[derive(Clone)]
pub struct Match<T: Tabletop> {
    pub start: Line<T>,
    pub line: Line<T>,
    /// The players have ended the game this way, by resigning or by agreeing.
    declared: Option<Ending>,
    own_seat: Seat,
    is_shared: bool,
    pub review: Option<Review<Line<T>>>,
    pub lesson: Option<Lesson<Move>>,
}

/// Starts a game of any mode, for `Spec::rules`.
pub fn start<T: Tabletop>(settings: &Settings, _seed: u64) -> Result<Box<dyn AnyRules>, StartError> {
    Match::<T>::new(settings).map(boxed)
}

fn lesson_text<T: Tabletop>(settings: &Settings) -> Result<&str, SettingError> {
    let (name, given) = (settings.text("lesson"), settings.text("moves"));
    let named = || notation::lesson::<T>(name).map(|(_, study)| study);
    Some(given).filter(|given| !given.is_empty()).or_else(named).ok_or_else(|| {
        let names = Vec::from_iter(notation::lessons::<T>().map(|(name, _)| name));
        SettingError::new("lesson", name, text!("accepts.choice").arg(names.join(", ")))
    })
}

impl<T: Tabletop> Match<T> {
    pub fn new(settings: &Settings) -> Result<Self, StartError> {
        let start = Line { table: T::new(settings), moves: Vec::new() };
        let own_seat = if settings.text("side") == "second" { Seat::Second } else { Seat::First };
        let is_shared = settings.mode.opponent == Some(Holder::Device);
        let mut game =
            Self { line: start.clone(), start, declared: None, own_seat, is_shared, review: None, lesson: None };
        let read = |text| notation::read::<T>(text).map_err(Text::from);
        match settings.mode.name {
            "review" => {
                let review = Review::new(game.start.clone(), read(settings.text("moves"))?).map_err(Text::from)?;
                game.line = game.review.insert(review).position().clone();
            }
            "lessons" => {
                let study = read(lesson_text::<T>(settings)?)?;
                let is_posed_at_once =
                    study.children(Path::ROOT).len() > 1 || !study.notes(Path::ROOT).comment.is_empty();
                let lesson = game.lesson.insert(Lesson::new(study, is_posed_at_once));
                let opening = Vec::from_iter(lesson.study.steps(lesson.start).into_iter().copied());
                game.line = game.start.after(&opening).map_err(Text::from)?;
                game.own_seat = game.line.to_move();
            }
            _ => {}
        }
        Ok(game)
    }

    pub fn ending(&self) -> Option<Ending> {
        self.declared.or(self.line.table.ending())
    }

    pub fn notes(&self) -> Option<&Notes> {
        self.review.as_ref().map(|review| review.notes()).or_else(|| self.lesson.as_ref()?.notes(&self.line.moves))
    }

    pub fn comment(&self) -> String {
        let plain = || self.notes().map(|notes| notes.comment.clone()).unwrap_or_default();
        self.lesson.as_ref().map_or_else(plain, |lesson| lesson.comment(&self.line.moves))
    }

    /// Gives the number of moves that a take-back would leave. In a lesson it takes the author's reply too.
    pub fn take_back_to(&self) -> Option<usize> {
        let last = self.line.moves.len().checked_sub(1).filter(|_| self.is_shared)?;
        let Some(lesson) = &self.lesson else { return Some(last) };
        Some(last - last.checked_sub(lesson.start.depth())? % 2)
    }

    fn play(&mut self, made: Move) -> Result<(), Refusal> {
        match &mut self.review {
            Some(review) => review.play(made, review.is_being_entered())?,
            None => self.line.play(made)?,
        }
        if let Some(reply) = self.lesson.as_ref().and_then(|lesson| lesson.continuation(&self.line.moves).next()) {
            // A reply that the rules refuse is not made, and the lesson is then missed.
            let _ = self.line.play(reply);
        }
        Ok(())
    }

    fn follow_review(&mut self) {
        self.review.iter().for_each(|review| self.line.clone_from(review.position()));
    }
}

impl<T: Tabletop> Rules for Match<T> {
    /// The one event is a move that was made.
    type Event = Move;
    type Refusal = Refusal;

    fn act(&mut self, action: Action, events: &mut Vec<Move>) -> Result<(), Refusal> {
        match (move_of(action), self.take_back_to(), &mut self.review) {
            (Some(made), ..) => self.play(made).map(|()| events.push(made))?,
            (_, Some(moves), Some(review)) if action == TAKE_BACK => review.apply(Change::Go(review.along(moves)))?,
            (_, Some(moves), None) if action == TAKE_BACK => self.line = self.start.after(&self.line.moves[..moves])?,
            _ if action == TAKE_BACK || self.is_shared => return Err(Refusal::NotNow),
            _ if action == DRAW => self.declared = Some(Ending::Drawn),
            _ if RESIGN.contains(&action) => self.declared = self.seat_of(action).map(|seat| Ending::Won(seat.other())),
            _ => return Err(Refusal::NotNow),
        }
        self.follow_review();
        Ok(())
    }

    fn acts_after_end(&self, action: Action) -> bool {
        action == TAKE_BACK
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_won = match self.goal() {
            Some(Goal::Open) => return None,
            Some(goal) => goal == Goal::Solved,
            None => self.ending()? == Ending::Won(self.own_seat),
        };
        Some(if is_won { Outcome::Achieved } else { Outcome::Ended })
    }

    /// With no engine to defend, a lesson is missed once the author has no more to say.
    fn goal(&self) -> Option<Goal> {
        let (lesson, moves) = (self.lesson.as_ref()?, &self.line.moves);
        let goes_on = self.line.to_move() == self.own_seat && lesson.continuation(moves).next().is_some();
        Some(match lesson.verdict(moves) {
            Goal::Open if !goes_on => Goal::Failed,
            verdict => verdict,
        })
    }

    fn review(&self) -> Option<&dyn AnyReview> {
        Some(self.review.as_ref()?)
    }

    fn revise(&mut self, change: Change, _events: &mut Vec<Move>) -> Result<(), StudyError> {
        self.review.as_mut().ok_or(StudyError::Missing)?.apply(change)?;
        self.follow_review();
        Ok(())
    }

    fn winner(&self) -> Option<Seat> {
        if let Ending::Won(seat) = self.ending()? { Some(seat) } else { None }
    }

    fn to_move(&self) -> Option<Seat> {
        self.outcome().is_none().then(|| self.line.to_move())
    }

    fn seat_of(&self, action: Action) -> Option<Seat> {
        let resigning = Seat::BOTH.into_iter().find(|&seat| RESIGN[seat as usize] == action);
        resigning.or(move_of(action).and(self.to_move()))
    }

    fn own_seat(&self) -> Seat {
        self.own_seat
    }

    fn moves_shown(&self) -> Option<u32> {
        Some(self.line.moves.len() as u32)
    }

    fn is_worth_keeping(&self) -> bool {
        self.review.as_ref().is_none_or(Review::has_readers_work)
    }

    fn score(&self) -> u32 {
        self.line.table.score()
    }

    fn digest(&self, digest: &mut Digest) {
        let winner = self.winner().map_or(-1, |seat| seat as i32);
        digest.number(self.score()).number(self.ending().is_some()).number(winner);
        self.line.moves.iter().for_each(|&made| _ = digest.number(made));
    }

    fn detail(&self) -> Value {
        self.line.detail(self.ending(), &self.comment())
    }

    fn action_named(&self, word: &str) -> Option<Action> {
        T::parse(word).map(action)
    }
}
