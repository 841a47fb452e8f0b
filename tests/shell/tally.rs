//! Tally, a game with what the template lacks: a clock, a computer player and two versions of its rules.
//!
//! In a dash, one player presses as often as they can before the time is up. A duel is the template's race.

use arcade_core::text::Text;
use arcade_core::*;
use game_api::*;
use net::{PeerSeat, Protocol};
use picture::{Area, Colour, Picture};
use serde_json::{Value, json};
use template::{ONE, Race, TWO};

const PRESS: Action = Action(0);
const RELEASE: Action = Action(1);

const DUELS: &[&str] = &["computer", "local", "online"];
const CLICK: Sound = &[Note::new(Wave::Sine, 440, 50, 50)];

pub const SPEC: Spec = Spec {
    name: "tally",
    modes: &[
        Mode { name: "dash", pace: Pace::Live, ranking: Ranking::HighestScore, seeded: true, opponent: None },
        duel("computer", Holder::Engine),
        duel("local", Holder::Device),
        duel("online", Holder::Peer),
    ],
    featured: 0,
    settings: &[
        rule("seconds", Kind::Number { min: 1, max: 600, decimals: 0 }, "10", &["dash"]),
        rule("target", Kind::Number { min: 3, max: 99, decimals: 0 }, "10", DUELS),
        rule("side", Kind::Choice(&["first", "second"]), "first", &["computer", "online"]),
        Setting { scope: Scope::Look, ..rule("ink", Kind::Colour, "#000000", &[]) },
    ],
    data: &[],
    buttons: &[
        Button {
            name: "count",
            keys: &["Space", "ArrowUp"],
            gamepad: &[0],
            press: Some(PRESS),
            release: Some(RELEASE),
            slot: Some(Slot::RightWide),
            modes: &["dash"],
        },
        Button { modes: DUELS, gamepad: &[], ..ONE },
        Button { modes: DUELS, gamepad: &[], ..TWO },
    ],
    // Version 1 counted a release as well as a press.
    rules: &[|settings, _| start(settings, true), |settings, _| start(settings, false)],
};

pub static GAME: Game = Game {
    spec: SPEC,
    offer: game_api::Offer::PLAIN,
    paint,
    view: |_| Box::new(Bars),
    computer: Some(|| TURNS.computer()),
};

pub static EXTRAS: Extras = Extras {
    game: SPEC.name,
    remote: Some(|| Box::new(PeerSeat::new(&PROTOCOL))),
    importer: None,
    editor: None,
    today: None,
};

static TURNS: Turns = Turns {
    book: |_| None,
    question: |session| (session.settings().number("target") as u32 - session.rules().score()).to_string(),
    action: |answer, _| answer.parse().ok().map(tabletop::action),
    pause_ms: |_| 300.0,
};

pub static ENGINES: &[&EngineEntry] = &[&EngineEntry { game: "tally", start: |_| Box::new(LeavesThrees) }];

static PROTOCOL: Protocol =
    Protocol { spec: &GAME.spec, terms: &["target", "side"], later_terms: &[], turns: Some(tabletop::TURN_CODES) };

const fn duel(name: &'static str, opponent: Holder) -> Mode {
    Mode { name, pace: Pace::Patient, ranking: Ranking::Unranked, seeded: false, opponent: Some(opponent) }
}

const fn rule(name: &'static str, kind: Kind, default: &'static str, modes: &'static [&'static str]) -> Setting {
    Setting { name, kind, default, scope: Scope::Rules, modes }
}

fn start(settings: &Settings, counts_releases: bool) -> Result<Box<dyn AnyRules>, StartError> {
    if settings.mode.opponent.is_some() {
        return tabletop::start::<Race>(settings, 0);
    }
    Ok(boxed(Dash { counts_releases, ticks_left: settings.number("seconds") as u32 * 60, count: 0, held: false }))
}

#[derive(Clone)]
struct Dash {
    counts_releases: bool,
    ticks_left: u32,
    count: u32,
    held: bool,
}

#[derive(Clone)]
struct Counted;

impl Rules for Dash {
    type Event = Counted;
    type Refusal = Text;

    fn act(&mut self, action: Action, events: &mut Vec<Counted>) -> Result<(), Text> {
        if action != if self.held { RELEASE } else { PRESS } {
            return Err(Text::unchecked("tally.refused"));
        }
        self.held = !self.held;
        if self.held || self.counts_releases {
            self.count += 1;
            events.push(Counted);
        }
        Ok(())
    }

    fn tick(&mut self, _: &mut Vec<Counted>) {
        self.ticks_left -= 1;
    }

    fn quiet_ticks(&self) -> Option<u32> {
        Some(self.ticks_left.saturating_sub(1))
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.ticks_left == 0).then_some(Outcome::Achieved)
    }

    fn score(&self) -> u32 {
        self.count
    }

    fn digest(&self, digest: &mut Digest) {
        digest.number(self.ticks_left).number(self.count).number(self.held);
    }

    fn detail(&self) -> Value {
        json!({ "held": self.held })
    }
}

/// Whoever is left a multiple of three to go loses.
struct LeavesThrees;

impl Engine for LeavesThrees {
    fn reply(&mut self, missing: &str) -> Option<String> {
        Some((missing.parse::<u32>().ok()? % 3).max(1).to_string())
    }
}

/// Paints a bar as long as the tally with its number, and below it the ghost's.
fn paint(subject: &Subject, picture: &mut Picture) {
    let ink = Colour::rgb(subject.settings.colour("ink").unwrap_or_default());
    for (row, session) in
        std::iter::once(subject.session).chain(subject.ghosts.iter().map(|ghost| ghost.playback.session())).enumerate()
    {
        let (count, top) = (session.rules().score(), row as f32 * 20.0);
        picture.rectangle(Area::new(0.0, top, count as f32, 20.0), ink);
        picture.label(Text::plain(count), 120.0, top + 10.0, 16.0, ink);
    }
}

struct Bars;

impl Animation for Bars {
    fn paint(&self, scene: &Scene, picture: &mut Picture) {
        paint(scene, picture);
    }

    fn observe(&mut self, scene: &Scene, out: &mut Requests) {
        if scene.settings.mode.opponent.is_none() {
            out.extend(scene.session.events::<Dash>().iter().map(|Counted| Request::Sound(CLICK)));
        }
    }
}

impl Controller for Bars {
    fn refused(&mut self, reason: Text, out: &mut Requests) {
        out.push(Request::Notify(reason));
    }
}

impl Panel for Bars {
    fn summary(&self, _: &Scene) -> Option<Summary> {
        Some(Summary { title: Text::unchecked("tally.over"), rows: Vec::new() })
    }
}

impl Advice for Bars {}
