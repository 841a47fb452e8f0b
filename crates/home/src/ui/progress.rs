//! Progress: the history of each mode as a plot, and the ladders.

use super::{ladders, mistakes};
use crate::HomeCommand;
use arcade_core::record::TAP;
use arcade_core::text::{Text, text};
use arcade_core::{Ranking, Settings};
use game_api::{Control, Widget};
use shell::World;
use shell::library::{Best, GameResult, settings_at, split_seed};
use shell::names;
use std::collections::BTreeMap;

/// How many of the latest games the plot shows, and how many the mean is of.
const PLOTTED: usize = 60;
const RECENT: usize = 10;
/// The worst game's bar, out of 100.
const LOWEST_BAR: u64 = 6;

/// The finished games under one set of rules.
struct History {
    settings: Settings,
    best: Best,
    /// The newest result comes first.
    results: Vec<u32>,
}

/// The one that was last played first.
fn histories(world: &World) -> Vec<History> {
    let mut histories: Vec<History> = Vec::new();
    // Reading an address is slow, and thousands of results share a few of them, apart from their seeds.
    let mut places: BTreeMap<(&str, bool), Option<usize>> = BTreeMap::new();
    let results = Vec::from_iter(world.store.results());
    for GameResult { address, result, is_tapped } in results.iter().rev() {
        let (rules, _) = split_seed(address);
        let place = places.entry((rules, *is_tapped)).or_insert_with(|| {
            let mut settings = settings_at(world.arcade, rules).filter(|settings| !settings.has_position())?;
            is_tapped.then(|| settings.set(TAP.0, TAP.1)).transpose().ok()?;
            let best = Best::under(settings.spec.latest_version(), &settings);
            histories.iter().position(|history| history.best.rules == best.rules).or_else(|| {
                histories.push(History { settings, best, results: Vec::new() });
                Some(histories.len() - 1)
            })
        });
        place.iter().for_each(|&place| histories[place].results.push(*result));
    }
    histories.retain(|history| !history.results.is_empty());
    histories
}

/// `chosen` are the rules whose history to show.
pub fn controls(chosen: &str, world: &World) -> Vec<Control> {
    let histories = histories(world);
    let mut controls = match histories.iter().find(|history| history.best.rules == chosen).or(histories.first()) {
        None => vec![Control::paragraph(text!("progress.empty"))],
        Some(history) => {
            let option = |history: &History| {
                let name = names::game(history.settings.spec.name).and(names::variant(&history.settings));
                (
                    history.best.rules.clone(),
                    names::tapped(history.settings.has_tap()).into_iter().fold(name, Text::and),
                )
            };
            let options = histories.iter().map(option).collect();
            let choice =
                Control::choice(HomeCommand::History.sent(), text!("progress.history"), options, &history.best.rules);
            let plot =
                if history.results.len() > 1 { plot(history) } else { Control::paragraph(text!("progress.one")) };
            vec![choice, plot, table(history, world)]
        }
    };
    controls.extend(mistakes::progress(world));
    controls.extend(ladders::controls(world));
    controls
}

/// A higher bar is a better game, even where that is a shorter time.
fn plot(History { settings, best, results }: &History) -> Control {
    let shown = &results[..results.len().min(PLOTTED)];
    let (least, most) =
        shown.iter().fold((u32::MAX, 0), |(least, most), result| (least.min(*result), most.max(*result)));
    let (worst, top) = if settings.mode.ranking == Ranking::HighestScore { (least, most) } else { (most, least) };
    let height = |result: &u32| {
        let share = ((100 - LOWEST_BAR) * u64::from(result.abs_diff(worst))).checked_div((most - least).into());
        share.map_or(100, |share| LOWEST_BAR + share) as u32
    };
    let words = text!("progress.plot").arg(shown.len()).with(best.show(worst)).with(best.show(top));
    Control::new(Widget::Plot { heights: shown.iter().rev().map(height).collect() }, words)
}

fn table(History { best, results, .. }: &History, world: &World) -> Control {
    let recent = &results[..results.len().min(RECENT)];
    let mean = recent.iter().copied().map(u64::from).sum::<u64>() / recent.len() as u64;
    let mut rows = Vec::from_iter(best.text(&world.store).map(|shown| (text!("library.best"), shown)));
    rows.push((text!("progress.latest"), best.show(results[0])));
    rows.extend((recent.len() > 1).then(|| (text!("progress.mean").arg(recent.len()), best.show(mean as u32))));
    Control::new(Widget::Table { rows }, Text::plain(""))
}
