//! What every game's rules provide.

use super::Digest;
use crate::text::Text;
use jzon::JsonValue;
use std::any::Any;

/// Something a player did, in the game's own numbering, which records make permanent.
/// Codes below 15 take one byte in a record; give them to the frequent actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The player reached the mode's goal.
    Achieved,
    /// Any other end.
    Ended,
}

/// A game's state and how it changes. Integers only: no clock, I/O, floats or hash-map order.
/// The session calls neither `act` nor `tick` after `outcome` is set, unless `acts_after_end` says so.
pub trait Rules: Any {
    /// Applies an action at once, between two ticks. Any code may arrive, since records come from strangers.
    /// A refusal gives its reason and changes nothing. Refuse the release of a button that is not held.
    fn act(&mut self, action: Action) -> Result<(), Text>;

    /// Advances 1/60 s.
    fn tick(&mut self) {}

    /// How many of the coming ticks are sure to change nothing that shows, if no action arrives. The page
    /// sleeps through them. `None` means that nothing will ever happen, and stops the clock.
    fn quiet_ticks(&self) -> Option<u32> {
        None
    }

    fn outcome(&self) -> Option<Outcome>;

    /// Whether `action` may follow the end of the game, as an undo does.
    fn acts_after_end(&self, _action: Action) -> bool {
        false
    }

    fn score(&self) -> u32;

    /// Feeds in everything that decides how play goes on. Records pin the result for good.
    fn digest(&self, digest: &mut Digest);

    /// The game's part of the public state.
    fn detail(&self) -> JsonValue;

    /// The action for a word of `arcade play` that is no button, such as a point.
    fn action_named(&self, _word: &str) -> Option<Action> {
        None
    }
}
