//! The cards that show while no game is running: before the start, in a pause and at the end.

use super::{button, mode_name};
use crate::link;
use crate::shell::address::game_parameters;
use crate::shell::best::Best;
use crate::shell::play::Play;
use crate::shell::replay::Replay;
use crate::shell::world::World;
use crate::sim::{Pace, Scope, Session};
use crate::stage::{Control, Phase, Summary};
use crate::text::Text;
use jzon::{JsonValue, object};

struct Card {
    kind: &'static str,
    title: Text,
    /// The result, in large figures.
    figure: Option<Text>,
    remark: Option<Text>,
    rows: Vec<(Text, Text)>,
    buttons: Vec<Control>,
}

impl Card {
    fn new(kind: &'static str, title: Text, buttons: Vec<Control>) -> Self {
        Self { kind, title, figure: None, remark: None, rows: Vec::new(), buttons }
    }

    fn ended(summary: Summary, session: &Session, buttons: Vec<Control>) -> Self {
        let best = Best::of(session.settings());
        let figure = best.result(session);
        Self {
            figure: figure.map(|value| best.show(value)),
            rows: summary.rows,
            ..Self::new("over", summary.title, buttons)
        }
    }

    /// A card lies over a live game. Any other game's board stays in view, and its card sits beside it.
    fn describe(self, pace: Pace) -> JsonValue {
        object! {
            kind: self.kind,
            docked: pace != Pace::Live,
            title: self.title,
            figure: self.figure,
            remark: self.remark,
            table: (!self.rows.is_empty()).then(|| Control::table(self.rows)),
            buttons: self.buttons,
        }
    }
}

pub fn of_play(play: &Play, world: &World) -> Option<JsonValue> {
    let card = match (play.phase(), play.pace()) {
        (Phase::Ready, Pace::Live) => ready(play),
        (Phase::Paused, _) => paused(),
        (Phase::Over, _) => over(play, world)?,
        _ => return None,
    };
    Some(card.describe(play.pace()))
}

fn ready(play: &Play) -> Card {
    let settings = &play.settings;
    let buttons = vec![
        button("start", "shell.start", "play").primary(),
        button("show:modes", "shell.modes", "list"),
        button("show:help", "shell.help", "help"),
        button("show:settings", "shell.settings", "settings"),
    ];
    let remark = match play.setup.rival_result {
        Some(result) => Text::key("challenge.to_beat").with(Best::of(settings).show(result)),
        None => Text::path(&[settings.spec.name, "mode", settings.mode.name, "about"]),
    };
    Card { remark: Some(remark), ..Card::new("ready", mode_name(settings), buttons) }
}

fn paused() -> Card {
    let buttons = vec![
        button("resume", "shell.resume", "play").primary(),
        button("restart", "shell.restart", "restart"),
        button("show:help", "shell.help", "help"),
        button("show:settings", "shell.settings", "settings"),
    ];
    Card::new("paused", Text::key("shell.paused"), buttons)
}

fn over(play: &Play, world: &World) -> Option<Card> {
    let summary = play.view.borrow().summary(&play.scene(world))?;
    let mut buttons = Vec::new();
    buttons.extend((play.pace() != Pace::Remote).then(|| button("restart", "shell.again", "restart").primary()));
    buttons.extend([button("share", "shell.share", "share"), button("watch", "shell.watch", "play")]);
    let best = Best::of(&play.settings);
    let remark = match play.setup.rival_result {
        Some(theirs) => {
            let key = match best.result(&play.session) {
                Some(own) if own == theirs => "challenge.tied",
                Some(own) if best.beats(own, Some(theirs)) => "challenge.won",
                _ => "challenge.lost",
            };
            Some(Text::key(key).with(best.show(theirs)))
        }
        None if play.is_new_best => Some(Text::key("shell.new_best")),
        None => play.best.clone().map(|best| Text::key("shell.best_is").with(best)),
    };
    Some(Card { remark, ..Card::ended(summary, &play.session, buttons) })
}

pub fn of_replay(replay: &Replay, world: &World) -> Option<JsonValue> {
    if replay.phase() != Phase::Over {
        return None;
    }
    let (settings, whole) = (&replay.settings, &replay.whole);
    let summary = whole.is_over().then(|| replay.view.summary(&replay.scene(world))).flatten();
    let summary = summary.unwrap_or_else(|| Summary { title: Text::key("replay.end"), rows: Vec::new() });
    let mut buttons = vec![button("restart", "shell.watch", "play").primary()];
    buttons.push(if settings.mode.seeded {
        button("record:challenge", "challenge.take", "flag").primary()
    } else {
        button("open", "shell.play", "flag")
            .value(&link::to_game(settings.spec.name, &game_parameters(settings, &[Scope::Rules])))
    });
    buttons.push(button("share", "shell.share", "share"));
    Some(
        Card { remark: Some(Text::key("replay.verified")), ..Card::ended(summary, whole, buttons) }
            .describe(settings.mode.pace),
    )
}
