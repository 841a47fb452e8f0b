//! What surrounds the canvas while a game is played or replayed.

use super::{cards, dialogs, modes, names};
use crate::boundary::{CardKind, GameUi, Header, Layout, PadButton};
use crate::play::Play;
use crate::replay::{Replay, SPEEDS};
use crate::world::World;
use arcade_core::address::Seed;
use arcade_core::presentation::ControlSet;
use arcade_core::text::{Text, key, text};
use arcade_core::{Button, Settings};
use game_api::{Command, Control, Device, DialogKind, Icon, Phase, Preference, SeatCommand};

pub fn play(play: &Play, world: &World) -> GameUi {
    // The host of an online game may have chosen other rules than those in the link.
    let variant = names::played(&play.session);
    let subtitle = match (&play.setup.challenge, play.setup.seed, names::daily_date(play.session.seed())) {
        (Some(_), ..) => text!("shell.challenge_of").with(variant),
        (None, Seed::Daily, Some(date)) => text!("shell.daily_of").with(variant).and(date),
        _ if modes::is_by_link(play.settings.mode, world) => {
            names::unusual_rules(play.session.settings()).into_iter().fold(text!("online.mode"), Text::and)
        }
        _ => variant,
    };
    let pause = match play.phase() {
        _ if play.is_lockstep() => {
            Some(Control::tool(Command::Seat(SeatCommand::Link), key!("online.match"), Icon::Flag))
        }
        _ if play.is_remote() => None,
        Phase::Paused => Some(Control::tool(Command::Resume, key!("shell.resume"), Icon::Play)),
        phase => Some(Control::tool(Command::Pause, key!("shell.pause"), Icon::Pause).enabled(phase == Phase::Playing)),
    };
    let pad: Vec<PadButton> =
        play.keymap.buttons().filter(|_| !play.is_watching()).filter_map(|button| pad_button(button, play)).collect();
    let (has_buttons, tip) = (!pad.is_empty(), play.tip(world));
    let taught = play.keymap.buttons().find(|button| tip.as_ref().is_some_and(|tip| tip.button == Some(button.name)));
    let is_bare = world.page.is_touch && !play.view.borrow().wants_pad(&play.scene(world));
    GameUi {
        layout: if has_buttons { Layout::Padded } else { Layout::Board },
        tip_keys: taught
            .filter(|_| world.device == Device::Keys)
            .map_or(Vec::new(), |button| play.keymap.keys(button).into()),
        tip,
        // The first gesture in a game without a clock is a move already.
        keeps_swipes: (has_buttons && play.takes_input()) || play.view.borrow().holds_finger(),
        pad: if is_bare { Vec::new() } else { pad },
        is_wide: play.view.borrow().is_wide(),
        count: play.count(),
        status: play.status(world),
        comment: play.view.borrow().comment(&play.scene(world)),
        tools: play.tools(world),
        card: cards::of_play(play, world),
        ..bare(&play.settings, subtitle, pause, world)
    }
}

pub fn replay(replay: &Replay, player: &str, world: &World) -> GameUi {
    let played = names::played(replay.whole());
    let subtitle =
        text!("shell.replay_of").with(if player.is_empty() { played } else { Text::plain(player).and(played) });
    let toggle = match replay.phase() {
        Phase::Playing => Control::tool(Command::Pause, key!("shell.pause"), Icon::Pause),
        _ => Control::tool(Command::Start, key!("shell.play"), Icon::Play),
    };
    let (position, length) = (replay.position(), replay.length());
    // The slider moves four times a second, rather than with every frame.
    let coarse = if replay.is_timed() && replay.phase() == Phase::Playing { position / 15 * 15 } else { position };
    let show = |steps: u32| if replay.is_timed() { Text::time(steps, 0) } else { Text::plain(steps) };
    let progress = text!("replay.progress").with(show(position)).with(show(length));
    let speeds = SPEEDS.iter().zip(["¼×", "½×", "1×", "2×", "4×", "8×"]);
    let speeds = speeds.map(|(speed, label)| (speed.to_string(), Text::plain(label))).collect();
    GameUi {
        is_wide: replay.view.is_wide(),
        status: replay.view.status(&replay.scene(world)),
        comment: replay.view.comment(&replay.scene(world)),
        tools: vec![
            toggle.identity("toggle").primary(),
            Control::slider(Command::ReplaySeek, text!("replay.position"), coarse, length).about(progress),
            Control::choice(Command::ReplaySpeed, text!("replay.speed"), speeds, &replay.speed().to_string()),
            Control::tool(Command::TakeOver, key!("replay.take_over"), Icon::Hand).enabled(!replay.session().is_over()),
        ],
        card: cards::of_replay(replay, world),
        ..bare(&replay.settings, subtitle, None, world)
    }
}

/// The top bar, and nothing below it.
fn bare(settings: &Settings, subtitle: Text, pause: Option<Control>, world: &World) -> GameUi {
    let (game, sound) = (settings.spec.name, world.is_on(Preference::Sound));
    let mute = Control::tool(
        Command::Prefer(Preference::Sound),
        key!("shell.sound"),
        if sound { Icon::Sound } else { Icon::Mute },
    );
    // The sound is in More too, and the bar has no room for both.
    let mut bar = vec![back_to_figure(world).unwrap_or(mute.value(if sound { "0" } else { "1" }).pressed(sound))];
    bar.extend(dialogs::enlarge(world).into_iter().next());
    bar.push(Control::tool(Command::Show(DialogKind::More), key!("shell.more"), Icon::More));
    bar.extend(pause.map(|pause| pause.identity("toggle")));
    GameUi {
        game,
        layout: Layout::Plain,
        is_wide: false,
        name: names::game(game),
        header: Some(Header {
            menu: Some(Control::tool(Command::Menu, key!("shell.menu"), Icon::Menu)),
            heading: Some(Control::button(Command::Show(DialogKind::Modes), names::game(game)).about(subtitle)),
            bar,
        }),
        status: None,
        comment: None,
        tip: None,
        tip_keys: Vec::new(),
        tools: Vec::new(),
        pad: Vec::new(),
        keeps_swipes: false,
        count: None,
        card: None,
    }
}

fn back_to_figure(world: &World) -> Option<Control> {
    world.page.has_figure.then(|| Control::tool(Command::ShowFigure, key!("figure.return"), Icon::Figure))
}

/// Takes away what an author has asked to be left out.
pub fn pare(game: &mut GameUi, controls: ControlSet, world: &World) {
    let is_any = |control: &Control, commands: &[Command]| {
        control.0.command.as_ref().is_some_and(|command| commands.contains(command))
    };
    game.tip.take_if(|_| controls == ControlSet::None);
    match controls {
        ControlSet::Full => {}
        ControlSet::Minimal => {
            // Only a clock needs a way to pause it.
            let has_clock = game.layout == Layout::Padded && game.tools.is_empty();
            let mut bar = game.header.take().map_or(Vec::new(), |header| header.bar);
            bar.retain(|control| has_clock && is_any(control, &[Command::Pause, Command::Resume]));
            let menu = back_to_figure(world);
            game.header = (menu.is_some() || !bar.is_empty()).then_some(Header { menu, heading: None, bar });
            game.tools.retain(|tool| !is_any(tool, &[Command::ReplaySpeed, Command::TakeOver]));
            game.card.iter_mut().for_each(|card| {
                card.buttons.retain(|button| {
                    button.0.primary || is_any(button, &[Command::Restart]) && card.kind == CardKind::Over
                })
            });
        }
        ControlSet::None => {
            (game.header, game.tools, game.pad, game.layout) = (None, Vec::new(), Vec::new(), Layout::Plain);
            game.card.iter_mut().for_each(|card| card.buttons.clear());
        }
    }
}

fn pad_button(button: &Button, play: &Play) -> Option<PadButton> {
    let (label, keys) = (names::button(play.settings.spec, button), play.keymap.keys(button).into());
    Some(PadButton { name: button.name, label, slot: button.slot?, keys })
}
