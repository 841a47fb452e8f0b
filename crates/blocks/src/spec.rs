//! The modes, settings and buttons of Blocks.

use super::handling::Key;
use super::setup::{BOARD, FUMEN, GOAL, HOLD, LESSON, QUEUE};
use super::versus::Match;
use super::{Blocks, MatchMove, Move};
use arcade_core::link;
use arcade_core::{Action, Button, Holder, Kind, Mode, Pace, Ranking, Scope, Seat, Setting, Slot, Spec, boxed};

const ALL: &[&str] = &[];
const CLASSIC: &[&str] = &["classic"];
const MODES: &[&str] =
    &["classic", "marathon", "sprint", "ultra", "dig", "versus", "online", "practice", "lessons", "drill", "local"];
const MODERN: &[&str] = MODES.split_at(1).1;
/// These have one player at the device.
const ALONE: &[&str] = MODES.split_at(MODES.len() - 1).0;
const MODERN_ALONE: &[&str] = ALONE.split_at(1).1;
const UNHURRIED: &[&str] = &["practice", "lessons", "drill"];

const LEFT: Button = repeating("left", &["ArrowLeft"], &[14], Key::Left, Slot::LeftFirst);
const RIGHT: Button = repeating("right", &["ArrowRight"], &[15], Key::Right, Slot::LeftSecond);
const DOWN: Button = repeating("down", &["ArrowDown"], &[13], Key::Down, Slot::LeftWide);
/// No direction of a D-pad drops the piece, since a rolling thumb brushes them all.
const DROP: Button = single("drop", &["Space"], &[3, 7], Move::Drop, Some(Slot::RightWide), MODERN_ALONE);
const CW: Button = single("cw", &["ArrowUp", "KeyX"], &[1, 12], Move::Clockwise, Some(Slot::RightSecond), ALONE);
const CCW: Button = single("ccw", &["KeyZ"], &[0], Move::Anticlockwise, Some(Slot::RightFirst), MODERN_ALONE);
const FLIP: Button = single("flip", &["KeyA"], &[2], Move::Flip, Some(Slot::RightMinor), MODERN_ALONE);
const HOLD_PIECE: Button = single("hold", &["KeyC"], &[4, 5], Move::Hold, Some(Slot::LeftMinor), MODERN_ALONE);

pub const SPEC: Spec = Spec {
    name: "blocks",
    modes: &[
        live("marathon", Ranking::HighestScore),
        live("classic", Ranking::HighestScore),
        live("sprint", Ranking::ShortestTime),
        live("ultra", Ranking::HighestScore),
        live("dig", Ranking::ShortestTime),
        Mode { opponent: Some(Holder::Engine), ..live("versus", Ranking::ShortestTime) },
        Mode { opponent: Some(Holder::Peer), ..live("online", Ranking::Unranked) },
        Mode { opponent: Some(Holder::Device), ..live("local", Ranking::Unranked) },
        Mode { name: "practice", pace: Pace::Patient, ranking: Ranking::Unranked, seeded: true, opponent: None },
        Mode { name: "lessons", pace: Pace::Patient, ranking: Ranking::Unranked, seeded: false, opponent: None },
        Mode { name: "drill", pace: Pace::Patient, ranking: Ranking::Unranked, seeded: true, opponent: None },
    ],
    featured: 0,
    settings: &[
        setting("level", whole(1, 20), "1", Scope::Rules, &["marathon"]),
        setting("level", Kind::Choice(&["1", "2", "3", "4", "5"]), "2", Scope::Rules, &["versus"]),
        setting("garbage", whole(1, 100), "18", Scope::Rules, &["dig"]),
        setting("cols", whole(4, 20), "10", Scope::Rules, CLASSIC),
        setting("rows", whole(8, 30), "15", Scope::Rules, CLASSIC),
        setting("gap", whole(0, 10), "2", Scope::Look, CLASSIC),
        BOARD,
        QUEUE,
        HOLD,
        FUMEN,
        GOAL,
        LESSON,
        crate::drill::DRILL,
        setting("delay", Kind::Ticks { min: 1, max: 60 }, "10", Scope::Handling, ALL),
        setting("repeat", Kind::Ticks { min: 0, max: 60 }, "2", Scope::Handling, ALL),
        setting("soft_drop", Kind::Ticks { min: 0, max: 30 }, "2", Scope::Handling, ALL),
        setting("ghost", Kind::Switch, "1", Scope::Look, MODERN),
        setting("patterns", Kind::Switch, "0", Scope::Look, ALL),
        setting("palette", Kind::Palette { most: 8 }, "", Scope::Look, ALL),
        // Dark in every theme, like a handheld's screen, so that the pieces glow.
        setting("well", Kind::Colour, "#1b1833", Scope::Look, ALL),
        setting("gestures", Kind::Switch, "1", Scope::Look, ALL),
        // Until a scheme is chosen there are buttons, with the gestures that `gestures` allows.
        setting("touch", Kind::Choice(&["tap", "gestures", "buttons"]), "", Scope::Look, ALL),
    ],
    data: &[&crate::lesson::COURSE, &crate::drill::SHAPES],
    buttons: &[
        LEFT,
        RIGHT,
        DOWN,
        DROP,
        CW,
        CCW,
        FLIP,
        HOLD_PIECE,
        single("undo", &["KeyU", "Backspace"], &[6], Move::Undo, None, UNHURRIED),
        for_view("hint", &["KeyH"]),
        for_view("back", &["PageUp"]),
        for_view("forward", &["PageDown"]),
        of_seat(Seat::First, "p1-left", &["KeyA"], LEFT),
        of_seat(Seat::First, "p1-right", &["KeyD"], RIGHT),
        of_seat(Seat::First, "p1-down", &["KeyS"], DOWN),
        of_seat(Seat::First, "p1-drop", &["Space"], DROP),
        of_seat(Seat::First, "p1-cw", &["KeyW"], CW),
        of_seat(Seat::First, "p1-ccw", &["KeyQ"], CCW),
        of_seat(Seat::First, "p1-flip", &[], FLIP),
        of_seat(Seat::First, "p1-hold", &["KeyE"], HOLD_PIECE),
        of_seat(Seat::Second, "p2-left", &["ArrowLeft"], LEFT),
        of_seat(Seat::Second, "p2-right", &["ArrowRight"], RIGHT),
        of_seat(Seat::Second, "p2-down", &["ArrowDown"], DOWN),
        of_seat(Seat::Second, "p2-drop", &["Enter"], DROP),
        of_seat(Seat::Second, "p2-cw", &["ArrowUp"], CW),
        of_seat(Seat::Second, "p2-ccw", &["Period"], CCW),
        of_seat(Seat::Second, "p2-flip", &[], FLIP),
        of_seat(Seat::Second, "p2-hold", &["Slash"], HOLD_PIECE),
    ],
    rules: &[|settings, seed| match settings.mode.opponent {
        Some(_) => Match::new(settings, seed).map(boxed),
        None => Blocks::new(settings, seed).map(boxed),
    }],
};

pub fn study_parameters(code: &str) -> Vec<(String, String)> {
    vec![("mode".into(), "practice".into()), (FUMEN.name.into(), code.into())]
}

/// Gives the link that opens `parameters`. Its fumen stands in the fragment, since servers limit the length of a query.
pub fn study_link(mut parameters: Vec<(String, String)>) -> String {
    let Some(at) = parameters.iter().position(|(name, _)| name == FUMEN.name) else {
        return link::to_game(SPEC.name, &parameters);
    };
    let code = parameters.remove(at).1.replace('?', "").replace('+', "%2B");
    format!("{}#{}={code}", link::to_game(SPEC.name, &parameters), FUMEN.name)
}

type Names = &'static [&'static str];

const fn live(name: &'static str, ranking: Ranking) -> Mode {
    Mode { name, pace: Pace::Live, ranking, seeded: true, opponent: None }
}

const fn whole(min: i32, max: i32) -> Kind {
    Kind::Number { min, max, decimals: 0 }
}

const fn setting(name: &'static str, kind: Kind, default: &'static str, scope: Scope, modes: Names) -> Setting {
    Setting { name, kind, default, scope, modes }
}

const fn single(
    name: &'static str,
    keys: Names,
    gamepad: &'static [u8],
    press: Move,
    slot: Option<Slot>,
    modes: Names,
) -> Button {
    Button { name, keys, gamepad, press: Some(press.action()), release: None, slot, modes }
}

/// Gives one of two players at a device their own copy of `button`.
const fn of_seat(seat: Seat, name: &'static str, keys: Names, button: Button) -> Button {
    const fn moved(action: Option<Action>, seat: Seat) -> Option<Action> {
        if let Some(action) = action { Some(MatchMove::for_seat(seat, action)) } else { None }
    }
    let (press, release) = (moved(button.press, seat), moved(button.release, seat));
    Button { name, keys, press, release, slot: None, modes: &["local"], ..button }
}

/// A hint and a solution's pages are no part of the rules.
const fn for_view(name: &'static str, keys: Names) -> Button {
    Button { name, keys, gamepad: &[], press: None, release: None, slot: None, modes: UNHURRIED }
}

const fn repeating(name: &'static str, keys: Names, gamepad: &'static [u8], key: Key, slot: Slot) -> Button {
    Button {
        release: Some(Move::Release(key).action()),
        ..single(name, keys, gamepad, Move::Press(key), Some(slot), ALONE)
    }
}
