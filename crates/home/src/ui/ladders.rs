//! Levels and lessons as ladders, with the next step marked.

use arcade_core::text::text;
use arcade_core::{Mode, Settings, Spec};
use game_api::{Arrangement, Command, Control, Icon, Ladder, Rung};
use shell::World;
use shell::levels::{LEVEL, levels, link_to};
use shell::library::settings_at;
use shell::names;

/// A level is beaten once it has a best, since only a win counts as one.
fn of_levels(spec: &'static Spec, mode: &'static Mode, beaten: &[Settings], world: &World) -> Option<Ladder> {
    let rung = |level: &&str| {
        let is_own =
            |beaten: &Settings| beaten.spec.name == spec.name && beaten.mode == mode && beaten.text(LEVEL) == *level;
        let (label, link) =
            (text!("{}.setting.{}.{}", spec.name, LEVEL, level), link_to(level, world.store.options(spec, mode))?);
        Some(Rung { label, link, is_done: beaten.iter().any(is_own) })
    };
    let rungs: Vec<Rung> = levels(spec, mode).iter().filter_map(rung).collect();
    (!rungs.is_empty()).then_some(Ladder { mode: mode.name, rungs })
}

/// Of every game, the shortest first.
pub fn controls(world: &World) -> Vec<Control> {
    let settings = |rules: &String| settings_at(world.arcade, rules);
    let beaten: Vec<Settings> = world.store.best_rules().iter().filter_map(settings).collect();
    let mut ladders = Vec::new();
    for game in world.arcade.games {
        let levels = game.spec.modes.iter().filter_map(|mode| of_levels(&game.spec, mode, &beaten, world));
        for ladder in levels.chain((game.view)(&game.spec.modes[0]).ladders(&world.store)) {
            let place = ladders.partition_point(|(_, other): &(_, Ladder)| other.rungs.len() <= ladder.rungs.len());
            ladders.insert(place, (game.spec.name, ladder));
        }
    }
    let section = |(game, Ladder { mode, rungs })| {
        let count = text!("progress.count").arg(rungs.iter().filter(|rung| rung.is_done).count()).arg(rungs.len());
        let title = names::game(game).and(text!("{}.mode.{}", game, mode)).and(count);
        [Control::heading(title), Control::group(Arrangement::Ladder, steps(rungs))]
    };
    ladders.into_iter().flat_map(section).collect()
}

/// The next step is the first open one above the highest that is done, or else the lowest that was skipped.
fn steps(rungs: Vec<Rung>) -> Vec<Control> {
    let above = rungs.iter().rposition(|rung| rung.is_done).map_or(0, |highest| highest + 1);
    let next = Some(above).filter(|above| *above < rungs.len()).or(rungs.iter().position(|rung| !rung.is_done));
    let step = |(index, Rung { label, link, is_done })| match Control::button(Command::Open { link }, label) {
        button if is_done => button.icon(Icon::Check).badge(Some(text!("today.done"))),
        button if Some(index) == next => button.icon(Icon::Play).badge(Some(text!("progress.next"))).current(true),
        button => button,
    };
    rungs.into_iter().enumerate().map(step).collect()
}
