//! What the whole arcade has beyond its games: the menu and its tools.

use super::Tab;
use crate::boundary::{GameUi, ScreenUi};
use crate::world::World;
use arcade_core::address::Address;
use arcade_core::text::Text;
use game_api::{Command, DialogKind, Sheet};

/// A page with one game has no home, and hands over to the whole arcade when it needs one.
pub trait Home {
    /// Opens the page of an address that names no game, and gives its phase in the public state. `None` means that
    /// the library has to be read first, after which it is called again.
    fn open(&mut self, address: &Address, world: &mut World) -> Option<&'static str>;

    fn page(&self, world: &World) -> ScreenUi;

    /// Does a frame's share of the page's work.
    fn work(&mut self, world: &mut World);

    /// Gives the milliseconds until the page has work to do, or may change by itself.
    fn wake_in(&self, world: &World) -> Option<f64>;

    /// Returns true once the library has been read for all that `command` needs. Otherwise that is asked for.
    fn fetch_for(&self, command: &Command, value: &str, world: &mut World) -> bool;

    /// Carries out a command for which `is_for_home` holds.
    fn command(&mut self, command: Command, value: &str, tab: &mut Tab) -> Result<(), Text>;

    /// Describes the tool that is open while the tab's dialog is `Dialog::Home`.
    fn sheet(&self, world: &World) -> Option<Sheet>;

    /// Follows every input, once the library has answered.
    fn settle(&mut self, tab: &mut Tab);

    /// Gives a lasting remark about work under way.
    fn note(&self) -> Option<Text>;

    /// Changes what stands around a game that one of its pages has led to.
    fn dress(&self, game: &mut GameUi, tab: &Tab);
}

pub(crate) fn is_for_home(command: &Command) -> bool {
    use DialogKind::{Attachment, Data, Embed, Games, Import, Progress};
    matches!(
        command,
        Command::Import
            | Command::Attach
            | Command::Export
            | Command::Home { .. }
            | Command::Show(Data | Embed | Games | Progress | Attachment | Import)
    )
}
