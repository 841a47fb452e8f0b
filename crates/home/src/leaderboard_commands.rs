//! What the leaderboard's controls do, and the ranking that goes on between them.

use super::leaderboard::{Course, Leaderboard};
use crate::Home;
use crate::LeaderboardCommand;
use arcade_core::address::{Address, named_link, record_link};
use arcade_core::link;
use arcade_core::record;
use shell::MOST_GHOSTS;
use shell::{Tab, World};

/// Some hundredths of a second of replaying, after which the page takes input and shows how far it is.
const STEPS_A_FRAME: u32 = 80_000;

/// The table's own address, with its text where that fits.
pub fn link_to(text: &str) -> String {
    let fragment = link::query(&[("text".into(), text.into())]);
    let fits = !text.is_empty() && fragment.len() < record::MAX_CHARACTERS / 2;
    ["?", Leaderboard::PARAMETER, "=1", if fits { "#" } else { "" }, if fits { &fragment } else { "" }].concat()
}

/// A game with an opponent has no room for ghosts, so there the best run is only a result to beat.
pub fn racers(course: &Course) -> usize {
    let mode = course.settings.mode;
    course.runs.len().min(match mode.opponent {
        _ if !mode.can_be_raced() => 0,
        Some(_) => 1,
        None => MOST_GHOSTS,
    })
}

fn race_link(course: &Course) -> Option<String> {
    let mut pairs = Vec::new();
    for run in &course.runs[..racers(course)] {
        pairs.extend([("ghost".into(), run.record.encode()), ("name".into(), run.name.clone())]);
    }
    Some([record_link("challenge", &course.runs.first()?.record), link::query(pairs.get(1..)?)].join("&"))
}

impl Home {
    pub fn rank_some(&mut self, world: &mut World) {
        if let Some(wanted) = self.leaderboard.as_mut().and_then(|table| table.work(world.arcade, STEPS_A_FRAME)) {
            world.fetch(&wanted);
        }
    }

    pub fn leaderboard_command(&mut self, command: LeaderboardCommand, value: &str, tab: &mut Tab) {
        if command == LeaderboardCommand::Rank {
            self.leaderboard = Some(Leaderboard::new(value.trim().into()));
        }
        let seed = tab.world.fresh_seed();
        let Some(table) = &mut self.leaderboard else { return };
        let course = |place: u32| table.courses.get(place as usize);
        let link = match command {
            LeaderboardCommand::Rank | LeaderboardCommand::Show => Some(link_to(&table.text)),
            LeaderboardCommand::Watch { course: place, run } => course(place)
                .and_then(|course| course.runs.get(run as usize))
                .map(|run| named_link("r", &run.record, &run.name)),
            LeaderboardCommand::Race { course: place } => course(place).and_then(race_link),
            LeaderboardCommand::More => return table.pages *= 4,
            LeaderboardCommand::Embed => return table.shows_code ^= true,
            LeaderboardCommand::Names => return table.is_naming ^= true,
            LeaderboardCommand::Contest => {
                return table.contest = (!value.is_empty()).then(|| format!("{value}&seed={seed}"));
            }
            LeaderboardCommand::Rename { course, run } => {
                table.rename(course as usize, run as usize, value);
                let mut address = Address::parse(&link_to(&table.text)).unwrap_or_default();
                address.inherit(&tab.address);
                tab.address = address;
                return tab.rewrite_address();
            }
        };
        link.into_iter().for_each(|link| tab.go(&link));
    }
}
