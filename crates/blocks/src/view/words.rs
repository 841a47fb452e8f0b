//! The names of clears, the help and the end card.

use super::gestures;
use super::scheme::Scheme;
use crate::drill::FINESSE;
use crate::paint::versus::player;
use crate::scoring::{Clear, Spin};
use crate::versus::{Match, Totals};
use crate::{Blocks, Variant, rates};
use arcade_core::text::{Key, Text, key, text};
use arcade_core::{Outcome, Rules};
use game_api::{Device, Scene, Summary};

const LINES: [Key; 4] =
    [key!("blocks.clear.single"), key!("blocks.clear.double"), key!("blocks.clear.triple"), key!("blocks.clear.quad")];
const COUNTS: [Key; 4] = [key!("blocks.singles"), key!("blocks.doubles"), key!("blocks.triples"), key!("blocks.quads")];

/// Gives the clear's name, then its bonuses. Empty for a piece that only landed.
pub fn names(clear: Clear) -> Vec<Text> {
    let lines = clear.lines.checked_sub(1).map(|index| Text::key(LINES[usize::from(index)]));
    let spin = match clear.spin {
        Spin::None => None,
        Spin::Mini => Some(text!("blocks.clear.mini")),
        Spin::Full => Some(text!("blocks.clear.spin")),
    };
    let name = match (spin, lines) {
        (Some(spin), Some(lines)) => Some(text!("blocks.clear.spin_lines").with(spin).with(lines)),
        (spin, lines) => spin.or(lines),
    };
    let mut names = Vec::new();
    names.extend(clear.perfect.then(|| text!("blocks.clear.perfect")));
    names.extend(name);
    names.extend(clear.back_to_back.then(|| text!("blocks.clear.back_to_back")));
    names.extend((clear.combo > 0).then(|| text!("blocks.clear.combo").arg(clear.combo)));
    names
}

/// Only what is true of this mode under these settings.
pub fn help(scene: &Scene) -> Vec<Text> {
    let game = Blocks::of(scene.session);
    let mut words = vec![text!("blocks.mode.{}.about", scene.settings.mode.name), text!("blocks.help")];
    words.extend((!game.is_classic() && game.is_scored()).then(|| text!("blocks.help.scoring")));
    words.extend((game.variant == Variant::Versus).then(|| text!("blocks.help.versus")));
    match Scheme::on_board(scene) {
        Scheme::Tap => {
            words.push(text!("blocks.help.tap"));
            words.extend((game.setup.has_hold && !game.is_classic()).then(|| text!("blocks.help.tap_hold")));
        }
        Scheme::Gestures if scene.device == Device::Touch => {
            let key =
                if game.is_classic() { key!("blocks.help.classic_gestures") } else { key!("blocks.help.gestures") };
            words.push(Text::key(key));
            words.extend(gestures::turns_both_ways(scene).then(|| text!("blocks.help.turn_left")));
        }
        _ => {}
    }
    words
}

pub fn match_summary(game: &Match) -> Summary {
    let seats = [game.own_seat(), game.own_seat().other()];
    let row = |key: Key, figure: fn(Totals) -> Text| {
        (
            Text::key(key),
            seats.map(|seat| figure(game.totals(seat))).into_iter().fold(text!("blocks.against"), Text::with),
        )
    };
    let rows = vec![
        row(key!("blocks.attack"), |totals| Text::plain(totals.attack)),
        row(key!("blocks.apm"), |totals| rates::attack_a_minute(totals.attack, totals.ticks)),
        row(key!("blocks.pps"), |totals| rates::pieces_a_second(totals.pieces, totals.ticks)),
    ];
    Summary { title: verdict(game), rows }
}

fn verdict(game: &Match) -> Text {
    let Some(winner) = game.winner() else { return text!("blocks.over.abandoned") };
    let (side, first) = match game.viewer {
        Some(viewer) => (if viewer == winner { "won" } else { "lost" }, viewer),
        None => ("watched", winner),
    };
    let words = match game.walkover {
        Some(walkover) => text!("blocks.over.{}.{}", side, walkover.name()),
        None => text!("blocks.over.{}", side),
    };
    let wins = [first, first.other()].map(|seat| game.wins[seat as usize]);
    words.arg(wins[0]).arg(wins[1]).with(player(game, winner)).with(player(game, winner.other()))
}

pub fn summary(game: &Blocks, is_tapped: bool, splits: Vec<(Text, Text)>) -> Summary {
    let (tally, ticks) = (&game.position.tally, game.ticks);
    let title = match (game.outcome(), game.variant) {
        (Some(Outcome::Achieved), Variant::Dig) => key!("blocks.over.dig"),
        (Some(Outcome::Achieved), Variant::Sprint) => key!("blocks.over.sprint"),
        (Some(Outcome::Achieved), _) => key!("blocks.over.ultra"),
        _ => key!("blocks.over.top_out"),
    };
    let mut rows = Vec::new();
    // Practice's clock runs only while a key repeats.
    if game.variant != Variant::Practice {
        rows.push((text!("blocks.time"), Text::time(ticks, 2)));
    }
    if game.variant == Variant::Sprint {
        rows.push((text!("blocks.rate"), rates::pieces_a_second(tally.pieces, ticks)));
    }
    rows.extend(splits);
    let mut count = |key: Key, count: u32, always: bool| {
        if always || count > 0 {
            rows.push((Text::key(key), Text::plain(count)));
        }
    };
    count(key!("blocks.pieces"), tally.pieces, true);
    count(key!("blocks.lines"), tally.lines, true);
    if (game.variant == Variant::Sprint && !is_tapped) || game.setup.drill == Some(FINESSE) {
        count(key!("blocks.finesse_faults"), tally.faults, true);
    }
    if game.variant == Variant::Marathon {
        count(key!("blocks.level"), game.level(), true);
    }
    for (key, clears) in COUNTS.into_iter().zip(tally.clears) {
        count(key, clears, false);
    }
    if !game.is_classic() {
        count(key!("blocks.spins"), tally.spins, false);
        count(key!("blocks.back_to_backs"), tally.back_to_backs, false);
        count(key!("blocks.longest_combo"), tally.longest_combo, false);
        count(key!("blocks.perfects"), tally.perfects, false);
    }
    Summary { title: Text::key(title), rows }
}
