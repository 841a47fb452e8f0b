//! Every game's rules provide what this module declares.

use super::{Digest, Seat};
use crate::ActionError;
use crate::study::{AnyReview, Change, Goal, StudyError};
use crate::text::Text;
use serde_json::Value;
use std::any::Any;

/// An `Action` is something a player did, in the game's own numbering, which records make permanent. Codes below 15
/// take one byte in a record; give them to the frequent actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The player reached the mode's goal.
    Achieved,
    /// The game came to any other end.
    Ended,
}

/// A game that is left before this many pieces, stones or obstacles is not worth keeping.
pub const MOVES_WORTH_KEEPING: u32 = 3;

/// Rules are a game's state and how it changes. They use integers only, and no clock, I/O, floats or hash-map order.
pub trait Rules: Clone + 'static {
    /// An event is something that happened, for sound and animation to follow.
    type Event: Clone;

    /// A refusal says why an action is refused.
    type Refusal: Into<Text>;

    /// Applies an action at once, between two ticks. Any code may arrive, since records come from strangers.
    /// A refusal gives its reason and changes nothing. Refuse the release of a button that is not held.
    fn act(&mut self, action: Action, events: &mut Vec<Self::Event>) -> Result<(), Self::Refusal>;

    /// Advances 1/60 s. It is not called once the game has an outcome.
    fn tick(&mut self, _events: &mut Vec<Self::Event>) {}

    /// Says how many of the coming ticks are sure to change nothing that shows, if no action arrives. The page sleeps
    /// through them. `None` means that nothing will ever happen, and stops the clock.
    fn quiet_ticks(&self) -> Option<u32> {
        None
    }

    /// This does the same as that many calls of `tick`, which `quiet_ticks` has promised to be quiet. A mode in which a
    /// player may sit idle for hours does it in one step, since a short link can ask for those hours.
    fn pass_quiet_ticks(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.tick(&mut Vec::new()));
    }

    fn outcome(&self) -> Option<Outcome>;

    /// Tells whether `action` may follow the end of the game, as an undo does. No other is offered to `act` then.
    fn acts_after_end(&self, _action: Action) -> bool {
        false
    }

    /// Gives the seat that has won. The result is `None` during play, after a draw, and in a game for one.
    fn winner(&self) -> Option<Seat> {
        None
    }

    /// Gives the seat that the game waits for, where players take turns.
    fn to_move(&self) -> Option<Seat> {
        None
    }

    /// Gives the seat that `action` would belong to now. The result is `None` if either may take it.
    fn seat_of(&self, _action: Action) -> Option<Seat> {
        None
    }

    /// Gives the seat that the settings give to the person who opened the game.
    fn own_seat(&self) -> Seat {
        Seat::First
    }

    /// Gives `None` where the player has been set no task.
    fn goal(&self) -> Option<Goal> {
        None
    }

    /// Gives the study, in a mode that goes over one and plays no game.
    fn review(&self) -> Option<&dyn AnyReview> {
        None
    }

    /// Makes a change to that study or its cursor.
    fn revise(&mut self, _change: Change, _events: &mut Vec<Self::Event>) -> Result<(), StudyError> {
        Err(StudyError::Missing)
    }

    /// How many moves are on the board, where a replay's steps are counted in those.
    fn moves_shown(&self) -> Option<u32> {
        None
    }

    /// Tells whether enough has been played, or written, for the game to be added to the library.
    fn is_worth_keeping(&self) -> bool {
        true
    }

    /// Tells whether the player gave up before the game could have been decided, which is not finishing it.
    fn is_given_up_early(&self) -> bool {
        false
    }

    /// Tells whether `action` would take back a move against an opponent who has no say in that.
    fn takes_back(&self, _action: Action) -> bool {
        false
    }

    fn score(&self) -> u32;

    /// Feeds in everything that decides how play goes on. Records pin the result for good.
    fn digest(&self, digest: &mut Digest);

    /// Gives the game's part of the public state.
    fn detail(&self) -> Value;

    /// Gives the action for a word of `arcade play` that is no button, such as a point.
    fn action_named(&self, _word: &str) -> Option<Action> {
        None
    }
}

/// This wraps the [`Rules`] of any game, for code that knows none of them. It keeps the events of the last action or
/// tick.
pub trait AnyRules: Any {
    fn duplicate(&self) -> Box<dyn AnyRules>;
    fn act(&mut self, action: Action) -> Result<(), ActionError>;
    fn tick(&mut self);
    fn quiet_ticks(&self) -> Option<u32>;
    fn pass_quiet_ticks(&mut self, ticks: u32);
    fn outcome(&self) -> Option<Outcome>;
    fn winner(&self) -> Option<Seat>;
    fn to_move(&self) -> Option<Seat>;
    fn seat_of(&self, action: Action) -> Option<Seat>;
    fn own_seat(&self) -> Seat;
    fn goal(&self) -> Option<Goal>;
    fn review(&self) -> Option<&dyn AnyReview>;
    fn revise(&mut self, change: Change) -> Result<(), StudyError>;
    fn moves_shown(&self) -> Option<u32>;
    fn is_worth_keeping(&self) -> bool;
    fn is_given_up_early(&self) -> bool;
    fn takes_back(&self, action: Action) -> bool;
    fn score(&self) -> u32;
    fn digest(&self, digest: &mut Digest);
    fn detail(&self) -> Value;
    fn action_named(&self, word: &str) -> Option<Action>;
}

pub fn boxed<R: Rules>(rules: R) -> Box<dyn AnyRules> {
    Box::new(WithEvents { rules, events: Vec::new() })
}

impl Clone for Box<dyn AnyRules> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

#[derive(Clone)]
pub(super) struct WithEvents<R: Rules> {
    pub rules: R,
    pub events: Vec<R::Event>,
}

impl<R: Rules> AnyRules for WithEvents<R> {
    fn duplicate(&self) -> Box<dyn AnyRules> {
        Box::new(self.clone())
    }

    fn act(&mut self, action: Action) -> Result<(), ActionError> {
        self.events.clear();
        if self.rules.outcome().is_some() && !self.rules.acts_after_end(action) {
            return Err(ActionError::GameOver);
        }
        self.rules.act(action, &mut self.events).map_err(|reason| ActionError::Refused(reason.into()))
    }

    fn tick(&mut self) {
        self.events.clear();
        self.rules.tick(&mut self.events);
    }

    fn quiet_ticks(&self) -> Option<u32> {
        self.rules.quiet_ticks()
    }

    fn pass_quiet_ticks(&mut self, ticks: u32) {
        self.events.clear();
        self.rules.pass_quiet_ticks(ticks);
    }

    fn outcome(&self) -> Option<Outcome> {
        self.rules.outcome()
    }

    fn winner(&self) -> Option<Seat> {
        self.rules.winner()
    }

    fn to_move(&self) -> Option<Seat> {
        self.rules.to_move()
    }

    fn seat_of(&self, action: Action) -> Option<Seat> {
        self.rules.seat_of(action)
    }

    fn own_seat(&self) -> Seat {
        self.rules.own_seat()
    }

    fn goal(&self) -> Option<Goal> {
        self.rules.goal()
    }

    fn review(&self) -> Option<&dyn AnyReview> {
        self.rules.review()
    }

    fn revise(&mut self, change: Change) -> Result<(), StudyError> {
        self.events.clear();
        self.rules.revise(change, &mut self.events)
    }

    fn moves_shown(&self) -> Option<u32> {
        self.rules.moves_shown()
    }

    fn is_worth_keeping(&self) -> bool {
        self.rules.is_worth_keeping()
    }

    fn is_given_up_early(&self) -> bool {
        self.rules.is_given_up_early()
    }

    fn takes_back(&self, action: Action) -> bool {
        self.rules.takes_back(action)
    }

    fn score(&self) -> u32 {
        self.rules.score()
    }

    fn digest(&self, digest: &mut Digest) {
        self.rules.digest(digest);
    }

    fn detail(&self) -> Value {
        self.rules.detail()
    }

    fn action_named(&self, word: &str) -> Option<Action> {
        self.rules.action_named(word)
    }
}
