//! The page's side of a seat that the game's engine holds.

use super::{Phase, Scene};
use arcade_core::{Action, Session};

pub trait Computer {
    /// Comes first, after any change to the game.
    fn follow(&mut self, scene: &Scene);

    /// Gives what it wants answered now. A change cancels the search under way.
    fn question(&self, scene: &Scene) -> Option<String>;

    /// Takes the answer to the last question. It returns false if it makes no sense.
    fn hear(&mut self, answer: &str, scene: &Scene) -> bool;

    /// Gives the milliseconds until it has something to do, if it knows what.
    fn acts_in(&self, scene: &Scene) -> Option<f64>;

    /// Gives its action once that time has come. It gives `None` if it chooses to wait longer.
    fn action(&mut self, scene: &Scene) -> Option<Action>;
}

/// This is how the engine of a game that takes turns is asked for its move.
pub struct Turns {
    /// This is a move that needs no search, such as the reply that a lesson's author wrote.
    pub book: fn(&Session) -> Option<Action>,
    /// This asks for the move of the seat whose turn it is.
    pub question: fn(&Session) -> String,
    pub action: fn(answer: &str, &Session) -> Option<Action>,
    /// This is the least time from the player's move to the reply, so that the two are seen apart.
    pub pause_ms: fn(&Session) -> f64,
}

impl Turns {
    pub fn computer(&'static self) -> Box<dyn Computer> {
        Box::new(TurnTaker { turns: self, chosen: None, actions: None, changed_at: 0.0 })
    }
}

struct TurnTaker {
    turns: &'static Turns,
    /// This is the engine's move, until it is played.
    chosen: Option<Action>,
    /// The game had this many actions when it was last seen.
    actions: Option<u32>,
    changed_at: f64,
}

impl TurnTaker {
    fn has_to_choose(&self, session: &Session) -> bool {
        self.chosen.is_none() && session.rules().to_move() == Some(session.rules().own_seat().other())
    }
}

impl Computer for TurnTaker {
    fn follow(&mut self, scene: &Scene) {
        let actions = scene.session.log().actions();
        if self.actions.replace(actions).is_some_and(|before| before != actions) {
            (self.chosen, self.changed_at) = (None, scene.now);
        }
        if self.has_to_choose(scene.session) {
            self.chosen = (self.turns.book)(scene.session);
        }
    }

    fn question(&self, scene: &Scene) -> Option<String> {
        (self.has_to_choose(scene.session) && scene.phase != Phase::Ready).then(|| (self.turns.question)(scene.session))
    }

    fn hear(&mut self, answer: &str, scene: &Scene) -> bool {
        self.chosen = (self.turns.action)(answer, scene.session).filter(|&action| scene.session.allows(action));
        self.chosen.is_some()
    }

    fn acts_in(&self, scene: &Scene) -> Option<f64> {
        self.chosen.map(|_| (self.changed_at + (self.turns.pause_ms)(scene.session) - scene.now).max(0.0))
    }

    fn action(&mut self, _scene: &Scene) -> Option<Action> {
        self.chosen.take()
    }
}
