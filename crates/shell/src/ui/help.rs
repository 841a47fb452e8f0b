//! How to play: the game's own words, then the controls of the device in hand.

use super::dialogs::opener;
use super::{modes, names};
use crate::boundary::Pad;
use crate::play::Play;
use crate::world::World;
use arcade_core::text::{Text, key, text};
use arcade_core::{Button, Seat, Settings};
use game_api::{Arrangement, Control, Device, DialogKind, Icon, KeyCap, Widget};

/// These are the buttons of the standard gamepad, as most have them printed.
const GAMEPAD: [&str; 16] =
    ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "L3", "R3", "↑", "↓", "←", "→"];

/// Gives what presses `button` on the device in hand.
pub fn keys(button: &'static Button, play: &Play, world: &World) -> Vec<KeyCap> {
    let cap = |index: &u8| KeyCap { code: String::new(), label: GAMEPAD[usize::from(*index)].into() };
    match world.device {
        Device::Keys => play.keymap.keys(button).into(),
        Device::Gamepad => button.gamepad.iter().map(cap).collect(),
        Device::Touch => Vec::new(),
    }
}

fn legend(play: &Play, world: &World) -> Vec<Control> {
    let entry = |button: &Button| Control::new(Widget::Legend, names::button(play.settings.spec, button));
    if world.device == Device::Touch {
        let shown = Pad::of(play, world).buttons.into_iter().filter(|_| play.shows_pad(world));
        return shown.map(|button| Control::output(Widget::Legend, button.name, button.label, "")).collect();
    }
    let bound = play.keymap.all_buttons().map(|button| (button, keys(button, play, world)));
    bound.filter(|(_, keys)| !keys.is_empty()).map(|(button, keys)| entry(button).keys(&keys)).collect()
}

/// Two at one keyboard have to know their keys before they start. Each entry has the first player's, then the second's.
pub fn for_two(play: &Play, world: &World) -> Option<Control> {
    let entry = |first: &Button| {
        let pair = play.keymap.buttons().filter(|button| button.role() == first.role());
        let keys = Vec::from_iter(pair.flat_map(|button| play.keymap.keys(button)).cloned());
        let role = text!("{}.button.{}", play.settings.spec.name, first.role());
        (!keys.is_empty()).then(|| Control::new(Widget::Legend, role).keys(&keys))
    };
    let entries =
        Vec::from_iter(play.keymap.buttons().filter(|button| button.seat() == Some(Seat::First)).filter_map(entry));
    (world.device == Device::Keys && !entries.is_empty()).then(|| Control::group(Arrangement::Grid, entries))
}

pub fn controls(settings: &Settings, play: Option<&Play>, world: &World) -> Vec<Control> {
    let games_own = play.and_then(|play| play.view.borrow().help(&play.scene(world)));
    let about = names::about(settings.spec, settings.mode);
    let words = games_own.unwrap_or_else(|| vec![about.clone(), text!("{}.help", settings.spec.name)]);
    // A mode may be another thing on this site.
    let here = |words: Text| if words == about { modes::about(settings.spec, settings.mode, world) } else { words };
    let mut controls = Vec::from_iter(words.into_iter().map(here).map(Control::paragraph));
    let pausing = match world.device {
        Device::Keys => Some(if play.is_some() { key!("keys.escape") } else { key!("replay.help") }),
        Device::Gamepad => play.map(|_| key!("keys.gamepad")),
        Device::Touch => None,
    };
    let legend = play.map(|play| legend(play, world)).filter(|legend| !legend.is_empty());
    controls.extend(legend.map(|legend| Control::group(Arrangement::Grid, legend)));
    controls.extend(pausing.filter(|_| !play.is_some_and(Play::is_remote)).map(Text::key).map(Control::paragraph));
    if play.is_some() && world.device == Device::Keys {
        controls.push(opener(DialogKind::Keys, key!("keys.title"), Icon::Keys));
    }
    controls
}
