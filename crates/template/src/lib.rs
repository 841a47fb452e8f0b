//! A race along a track. Two players take turns to move one counter by one square or two, and whoever brings it to the
//! last square wins. `docs/architecture.md` tells how to make another game of this one.

mod paint;
mod race;

pub use race::Race;
pub use tabletop::SOUNDS;

use arcade_core::{Button, Kind, Scope, Setting, Spec};
use game_api::{Explainer, Extras, Game, Illustrator};
use net::{PeerSeat, Protocol};

const TARGET: Setting = Setting {
    name: "target",
    kind: Kind::Number { min: 3, max: 99, decimals: 0 },
    default: "10",
    scope: Scope::Rules,
    modes: &["local", "review", "online"],
};

const fn advance(name: &'static str, keys: &'static [&'static str], gamepad: &'static [u8], squares: u16) -> Button {
    Button { name, keys, gamepad, press: Some(tabletop::action(squares)), release: None, slot: None, modes: &[] }
}

pub const ONE: Button = advance("one", &["Digit1"], &[0], 1);
pub const TWO: Button = advance("two", &["Digit2"], &[2], 2);

const SPEC: Spec = Spec {
    name: "template",
    modes: tabletop::MODES,
    featured: 0,
    settings: &[TARGET, tabletop::SIDE, tabletop::MOVES, tabletop::LESSON],
    data: &[],
    buttons: &[ONE, TWO, tabletop::UNDO, tabletop::BACK, tabletop::FORWARD],
    rules: &[tabletop::start::<Race>],
};

static PROTOCOL: Protocol =
    Protocol { spec: &GAME.spec, terms: &["target", "side"], later_terms: &[], turns: Some(tabletop::TURN_CODES) };

pub static GAME: Game = Game {
    spec: SPEC,
    offer: game_api::Offer::PLAIN,
    paint: tabletop::paint::<Race>,
    view: |_| tabletop::view::<Race>(),
    computer: None,
};

pub static EXTRAS: Extras = Extras {
    game: SPEC.name,
    remote: Some(|| Box::new(PeerSeat::new(&PROTOCOL))),
    importer: None,
    editor: None,
    today: None,
};

pub static ILLUSTRATOR: Illustrator = tabletop::illustrator::<Race>(SPEC);

pub static EXPLAINERS: &[Explainer] = &[];
