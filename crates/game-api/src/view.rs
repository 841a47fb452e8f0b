//! A game's live side, as four jobs. A view holds decoration and half-made input; whatever decides a game belongs in
//! its rules.

use super::{Control, Ladder, Opaque, Pointer, Request, Requests, Scene, Sheet, Storage};
use arcade_core::text::Text;
use arcade_core::{Button, Mode, Session, Step};
use picture::Picture;
use serde::Serialize;
use ts_rs::TS;

pub trait View: Animation + Controller + Panel + Advice {}

impl<T: Animation + Controller + Panel + Advice> View for T {}

/// These are motion and sound, which follow the rules' events.
pub trait Animation {
    /// Paints the game's picture, with whatever is in motion over it.
    fn paint(&self, scene: &Scene, picture: &mut Picture);

    /// Gives the milliseconds until the picture changes by itself, apart from what ticks bring; 0 for every frame.
    fn repaint_in(&self, _scene: &Scene) -> Option<f64> {
        None
    }

    /// Follows every accepted action and every tick, whose events the session then holds.
    fn observe(&mut self, _scene: &Scene, _out: &mut Requests) {}

    /// Another session took the place of `before`, as after an online take-back.
    fn replaced(&mut self, _before: &Session, _scene: &Scene, _out: &mut Requests) {}
}

/// This turns input into actions.
pub trait Controller {
    /// A key, touch button or gamepad button went down or up.
    fn button(&mut self, button: &Button, down: bool, _scene: &Scene, out: &mut Requests) {
        out.extend(if down { button.press } else { button.release }.map(Request::Act));
    }

    /// Returns whether it is going over a finished game, so that a press is for that and does not start the next.
    fn is_reviewing(&self) -> bool {
        false
    }

    /// Returns whether the clock waits for "Ready, Go" at the start. A press cuts that short, unless it charges.
    fn starts_with_count(&self, _session: &Session) -> bool {
        false
    }

    /// Returns whether `button` is one to hold through a count-in, such as a direction that repeats.
    fn charges(&self, _button: &Button) -> bool {
        false
    }

    /// Such a button is still down as the count-in ends. Its release comes to `button`.
    fn charge(&mut self, _button: &Button, _out: &mut Requests) {}

    /// Returns whether a touch screen shows the touch buttons. Without them the picture has their room.
    fn wants_pad(&self, _scene: &Scene) -> bool {
        true
    }

    /// Returns whether a finger that slides now is the game's, and must not scroll the page around it.
    fn holds_finger(&self) -> bool {
        false
    }

    fn pointer(&mut self, _pointer: Pointer, _scene: &Scene, _out: &mut Requests) {}

    /// A control with a `Command::Game` was used. `value` is what a field held.
    fn command(&mut self, _command: &Opaque, _value: &str, _scene: &Scene, _out: &mut Requests) {}

    /// Goes to a step within the bounds of `Panel::step`, for an address's `at` or an embedding page.
    fn seek(&mut self, _to: u32, _scene: &Scene, _out: &mut Requests) {}

    /// An action of this view was refused.
    fn refused(&mut self, _reason: Text, _out: &mut Requests) {}

    /// Follows the view's creation, every input and every frame: the place for what it does unprompted.
    fn update(&mut self, _scene: &Scene, _out: &mut Requests) {}
}

/// This is how a finished game went.
pub struct Summary {
    pub title: Text,
    /// This is a breakdown, as names and values. The shell adds the result itself and the best so far.
    pub rows: Vec<(Text, Text)>,
}

/// A tip is a few words over the top of the picture, which teach a control as it is first needed.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Tip {
    pub words: Text,
    /// This button of the game is what it teaches. The shell adds its key, and lights its touch button.
    pub button: Option<&'static str>,
    /// These are a few short buttons under the words. Using one does not pause the game.
    pub choices: Vec<Control>,
}

/// These are the words and buttons around the picture.
pub trait Panel {
    /// Returns whether the picture is much wider than it is high, so that words go below it even on a wide screen.
    fn is_wide(&self) -> bool {
        false
    }

    /// Gives a line beside the board, such as whose turn it is. An engine or a peer in the other seat may add to it.
    fn status(&self, _scene: &Scene) -> Option<Text> {
        None
    }

    /// Tells where the view stands in a study, while it shows one.
    fn step(&self, _scene: &Scene) -> Option<Step> {
        None
    }

    /// Gives an author's words about the position, shown beside the picture. An empty comment keeps its room, so that
    /// the picture does not move from one step of a study to the next.
    fn comment(&self, _scene: &Scene) -> Option<Text> {
        None
    }

    /// Gives what a half-made input still needs. It takes the place of the status.
    fn prompt(&self, _scene: &Scene) -> Option<Text> {
        None
    }

    fn tip(&self, _scene: &Scene) -> Option<Tip> {
        None
    }

    fn tools(&self, _scene: &Scene) -> Vec<Control> {
        Vec::new()
    }

    /// Gives what the player has to decide before play goes on. These take the room of the first tools.
    fn choices(&self, _scene: &Scene) -> Vec<Control> {
        Vec::new()
    }

    /// Gives buttons of the game's own for the start card and the end card. An end card shows three buttons at most:
    /// the main one, then the first of these that is not the main one, then Play again and Share.
    fn card_buttons(&self, _scene: &Scene) -> Vec<Control> {
        Vec::new()
    }

    fn sheet(&self, _scene: &Scene) -> Option<Sheet> {
        None
    }

    fn close_sheet(&mut self) {}

    /// Gives `None` where an end needs no card, as at the last move of a game under review.
    fn summary(&self, scene: &Scene) -> Option<Summary>;

    /// Gives paragraphs for How to play, where the mode's description and the game's usual help would be untrue. The
    /// shell adds the keys or buttons of `Scene::device`, and these tell of fingers on the picture.
    fn help(&self, _scene: &Scene) -> Option<Vec<Text>> {
        None
    }

    /// Gives the courses of the game's own, for Progress. The shell makes the ladder of a computer player's levels.
    fn ladders(&self, _storage: &dyn Storage) -> Vec<Ladder> {
        Vec::new()
    }

    /// Gives the link by which the menu opens `mode`, where the mode's bare address would not suit this player.
    fn entrance(&self, _mode: &Mode, _storage: &dyn Storage) -> Option<String> {
        None
    }

    /// Tells why the settings of the rules cannot be changed for this game, if they cannot.
    fn fixed_rules(&self, _session: &Session) -> Option<Text> {
        None
    }

    /// Gives the link to something that the player is making in place of playing. Share gives it rather than the game.
    fn draft_link(&self, _scene: &Scene) -> Option<String> {
        None
    }

    /// Gives URL parameters, `mode` among them, that open the position or the whole study on screen, for embedding it.
    fn position(&self, _scene: &Scene) -> Option<Vec<(String, String)>> {
        None
    }
}

/// These are hints and analysis from the game's engine, whenever that is not busy holding a seat.
pub trait Advice {
    /// Gives what the view wants answered now. A change cancels the search under way.
    fn question(&mut self, _scene: &Scene) -> Option<String> {
        None
    }

    /// Takes the answer to the last question. It returns false if it makes no sense.
    fn answer(&mut self, _answer: &str, _scene: &Scene, _out: &mut Requests) -> bool {
        false
    }

    /// Hears the answer from which the engine's own seat is about to move.
    fn overhear(&mut self, _answer: &str) {}
}
