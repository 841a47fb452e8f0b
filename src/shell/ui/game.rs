//! What surrounds the canvas while a game is played or replayed.

use super::{button, cards, game_name, mode_name, sheet};
use crate::shell::address::Seed;
use crate::shell::keymap::Key;
use crate::shell::play::Play;
use crate::shell::replay::{Replay, SPEEDS};
use crate::shell::world::World;
use crate::sim::{Button, Pace, Settings, Slot};
use crate::stage::{Control, Phase};
use crate::text::Text;
use jzon::{JsonValue, array, object};

pub fn play(play: &Play, world: &World) -> JsonValue {
    let (scene, view) = (play.scene(world), play.view.borrow());
    let mode = mode_name(&play.settings);
    let subtitle = match (&play.setup.rival, play.setup.seed) {
        (Some(_), _) => Text::key("shell.challenge_of").with(mode),
        (None, Seed::Daily) => Text::key("shell.daily_of").with(mode),
        _ => mode,
    };
    let pause = match scene.phase {
        _ if play.pace() == Pace::Remote => None,
        Phase::Paused => Some(button("resume", "shell.resume", "play")),
        phase => Some(button("pause", "shell.pause", "pause").enabled(phase == Phase::Playing)),
    };
    let pad: Vec<JsonValue> = play.keymap.buttons().filter_map(|button| pad_button(button, play)).collect();
    let mut ui = frame(&play.settings, subtitle, pause, world);
    // A game played with the thumbs keeps the swipes. Any other lets them scroll the page around it.
    ui["keepsSwipes"] = (scene.phase == Phase::Playing && !pad.is_empty()).into();
    ui["pad"] = pad.into();
    ui["count"] = play.beats_left().into();
    ui["status"] = view.status(&scene).into();
    ui["tools"] = view.tools(&scene).into();
    ui["sheet"] = view.sheet(&scene).map(sheet).into();
    ui["card"] = cards::of_play(play, world).into();
    ui
}

pub fn replay(replay: &Replay, world: &World) -> JsonValue {
    let subtitle = Text::key("shell.replay_of").with(mode_name(&replay.settings));
    let toggle = match replay.phase() {
        Phase::Playing => button("pause", "shell.pause", "pause"),
        _ => button("start", "shell.play", "play"),
    };
    let (position, length) = (replay.position(), replay.length());
    // The slider moves four times a second, rather than with every frame.
    let coarse = if replay.is_timed() && replay.phase() == Phase::Playing { position / 15 * 15 } else { position };
    let show = |steps: u32| if replay.is_timed() { Text::time(steps, 0) } else { Text::plain(steps) };
    let progress = Text::key("replay.progress").with(show(position)).with(show(length));
    let speeds = SPEEDS.iter().zip(["¼×", "½×", "1×", "2×", "4×", "8×"]);
    let speeds = speeds.map(|(speed, label)| (speed.to_string(), Text::plain(label))).collect();
    let mut ui = frame(&replay.settings, subtitle, None, world);
    ui["status"] = replay.view.status(&replay.scene(world)).into();
    ui["tools"] = vec![
        toggle.with("key", "toggle").primary(),
        Control::slider("replay:seek", Text::key("replay.position"), coarse, length).with("about", progress),
        Control::choice("replay:speed", Text::key("replay.speed"), speeds, &replay.speed.to_string()),
    ]
    .into();
    ui["card"] = cards::of_replay(replay, world).into();
    ui
}

fn frame(settings: &Settings, subtitle: Text, pause: Option<Control>, world: &World) -> JsonValue {
    let sound = world.is_on("sound");
    let mute = button("preference:sound", "shell.sound", if sound { "sound" } else { "mute" });
    let mut bar = vec![mute.value(if sound { "0" } else { "1" }).pressed(sound).with("key", "sound")];
    bar.extend(super::dialogs::enlarge(world).into_iter().next());
    bar.push(button("show:more", "shell.more", "more"));
    bar.extend(pause.map(|pause| pause.with("key", "toggle")));
    object! {
        screen: "game",
        game: settings.spec.name,
        title: game_name(settings.spec.name),
        subtitle: subtitle,
        bar: bar,
    }
}

pub fn keys(keys: &[Key]) -> JsonValue {
    JsonValue::Array(keys.iter().map(|key| array![key.code.as_str(), key.label.as_str()]).collect())
}

pub fn button_name(button: &Button, play: &Play) -> Text {
    Text::path(&[play.settings.spec.name, "button", button.name])
}

fn pad_button(button: &Button, play: &Play) -> Option<JsonValue> {
    let (side, slot) = match button.slot? {
        Slot::LeftFirst => ("left", "first"),
        Slot::LeftSecond => ("left", "second"),
        Slot::LeftWide => ("left", "wide"),
        Slot::LeftMinor => ("left", "minor"),
        Slot::RightFirst => ("right", "first"),
        Slot::RightSecond => ("right", "second"),
        Slot::RightWide => ("right", "wide"),
        Slot::RightMinor => ("right", "minor"),
    };
    let keys = keys(play.keymap.keys(button));
    Some(object! { name: button.name, label: button_name(button, play), side: side, slot: slot, keys: keys })
}
