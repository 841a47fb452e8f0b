//! The touch buttons as the player has arranged them. Each game keeps its own under `pad:GAME`, as a query string.

use crate::boundary::{Pad, PadButton};
use crate::library::Store;
use crate::names;
use crate::play::Play;
use crate::world::World;
use arcade_core::text::{key, text};
use arcade_core::{Button, Settings, Slot};
use game_api::{Command, Control, Icon, PadChange, Storage, Widget};
use std::ops::RangeInclusive;

/// Sizes are in hundredths of the usual one.
const SIZES: RangeInclusive<u32> = 75..=150;
/// A moved button's middle stays within these thousandths of the screen, so that it can always be reached.
const PLACES: RangeInclusive<u16> = 40..=960;

fn storage_key(play: &Play) -> String {
    ["pad:", play.settings.spec.name].concat()
}

fn place_name(button: &str, is_sideways: bool) -> String {
    [if is_sideways { "sideways." } else { "upright." }, button].concat()
}

/// Few players want this button, and a thumb is better off without it.
fn spare(play: &Play) -> Option<&'static Button> {
    play.keymap.buttons().find(|button| button.slot == Some(Slot::RightMinor))
}

impl Pad {
    pub fn of(play: &Play, world: &World) -> Self {
        // Where there is a mouse, the buttons are the legend of the keys.
        let pairs = if world.page.is_touch { world.store.pairs(&storage_key(play)) } else { Vec::new() };
        let get = |name: &str| Settings::given(&pairs, name);
        let place = |button: &Button, is_sideways| {
            let (x, y) = get(&place_name(button.name, is_sideways))?.split_once('-')?;
            let [x, y] = [x, y].map(|part| part.parse().ok().filter(|part| PLACES.contains(part)));
            x.zip(y)
        };
        let has_spare = !world.page.is_touch || get("spare") == Some("1");
        let shown = |button: &Button| {
            Some(PadButton {
                name: button.name,
                label: names::button(play.settings.spec, button),
                slot: button.slot.filter(|slot| has_spare || *slot != Slot::RightMinor)?,
                keys: play.keymap.keys(button).into(),
                repeats: button.release.is_some(),
                places: [false, true].map(|is_sideways| place(button, is_sideways)),
            })
        };
        Self {
            buttons: play.keymap.buttons().filter_map(shown).collect(),
            size: get("size").and_then(|size| size.parse().ok()).filter(|size| SIZES.contains(size)).unwrap_or(100),
            is_mirrored: get("mirror") == Some("1"),
            is_being_arranged: false,
        }
    }

    /// Gives the controls that arrange it.
    pub fn tools(&self, play: &Play) -> Vec<Control> {
        let toggle = |change, label, is_on| {
            Control::button(Command::Pad(change), label).pressed(is_on).value(if is_on { "0" } else { "1" })
        };
        let size = Widget::Slider { min: *SIZES.start(), max: *SIZES.end() };
        let mut tools = vec![
            Control::field(size, Command::Pad(PadChange::Size), text!("pad.size")).value(&self.size.to_string()),
            toggle(PadChange::Mirror, text!("pad.mirror"), self.is_mirrored).icon(Icon::Mirror),
        ];
        tools.extend(spare(play).map(|spare| {
            let is_shown = self.buttons.iter().any(|button| button.name == spare.name);
            toggle(PadChange::Spare, names::button(play.settings.spec, spare), is_shown).icon(Icon::Plus)
        }));
        tools.push(Control::tool(Command::Pad(PadChange::Reset), key!("pad.reset"), Icon::Restart));
        tools.push(Control::tool(Command::Close, key!("study.done"), Icon::Check).primary());
        tools
    }
}

pub fn change(change: &PadChange, value: &str, play: &Play, store: &mut Store) {
    let key = storage_key(play);
    match change {
        PadChange::Size => store.set_pair(&key, "size", value),
        PadChange::Spare => store.set_pair(&key, "spare", value),
        PadChange::Mirror => store.set_pair(&key, "mirror", value),
        PadChange::Move { button, is_sideways, to } => {
            let [x, y] = [to.0, to.1].map(|part| part.clamp(*PLACES.start(), *PLACES.end()));
            store.set_pair(&key, &place_name(button, *is_sideways), &format!("{x}-{y}"));
        }
        PadChange::Reset => store.remove(&key),
    }
}
