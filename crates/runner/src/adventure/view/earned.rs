//! What a player has earned: levels, their stars, missions and runners, with the lists that show them.

use crate::adventure::outfits::OUTFITS;
use crate::adventure::terrain::Land;
use crate::adventure::{levels, missions};
use arcade_core::text::{Text, text};
use game_api::{Arrangement, Command, Control, Ladder, Request, Rung, Sheet, Storage};

/// The value is a set of words: `5` for a finished level, `5:0` for its first star, and `m2` for the third mission. An
/// import joins two such sets.
const SOLVED_KEY: &str = "runner:solved";
pub const OUTFIT_KEY: &str = "runner:outfit";
const ADVENTURE_LINK: &str = "?game=runner&mode=adventure";

pub struct Earned(String);

impl Earned {
    pub fn read(storage: &dyn Storage) -> Self {
        Self(storage.get(SOLVED_KEY).unwrap_or_default())
    }

    fn has(&self, word: &str) -> bool {
        self.0.split(' ').any(|known| known == word)
    }

    fn add(&mut self, word: String) {
        if !self.has(&word) {
            self.0 = [&word, " ", &self.0].concat();
        }
    }

    pub fn saved(self) -> Request {
        Request::Store { key: SOLVED_KEY.into(), value: Some(self.0) }
    }

    pub fn finish_level(&mut self, level: u32, star_bits: u32) {
        self.add(level.to_string());
        (0..3).filter(|star| star_bits >> star & 1 == 1).for_each(|star| self.add(format!("{level}:{star}")));
    }

    pub fn finish_mission(&mut self, mission: usize) {
        self.add(format!("m{mission}"));
    }

    fn has_mission(&self, mission: usize) -> bool {
        self.has(&format!("m{mission}"))
    }

    pub fn open_missions(&self) -> Vec<usize> {
        (0..missions::COUNT).filter(|mission| !self.has_mission(*mission)).take(missions::AT_A_TIME).collect()
    }

    fn missions_done(&self) -> usize {
        (0..missions::COUNT).filter(|mission| self.has_mission(*mission)).count()
    }

    /// Gives the number of `OUTFITS` that are unlocked.
    pub fn outfits(&self) -> usize {
        self.missions_done() / missions::AT_A_TIME
    }

    pub fn outfit(&self, storage: &dyn Storage) -> Option<usize> {
        let chosen = storage.get(OUTFIT_KEY)?;
        OUTFITS[..self.outfits()].iter().position(|(name, _)| *name == chosen)
    }

    /// A level that is not finished has no stars, not even empty ones.
    fn level_label(&self, level: u32) -> Text {
        let bits = (0..3).fold(0, |bits, star| bits | u32::from(self.has(&format!("{level}:{star}"))) << star);
        Text::plain(if self.has(&level.to_string()) {
            format!("{level} {}", stars(bits, 3))
        } else {
            level.to_string()
        })
    }

    pub fn ladders(&self) -> Vec<Ladder> {
        let level = |level: u32| Rung {
            label: self.level_label(level),
            link: level_link(level),
            is_done: self.has(&level.to_string()),
        };
        let outfit = |index: usize| Rung {
            label: outfit_name(Some(index)),
            link: ADVENTURE_LINK.into(),
            is_done: index < self.outfits(),
        };
        vec![
            Ladder { mode: "levels", rungs: (1..=levels::COUNT).map(level).collect() },
            Ladder { mode: "adventure", rungs: (0..OUTFITS.len()).map(outfit).collect() },
        ]
    }

    pub fn levels_sheet(&self, shown: Option<u32>) -> Sheet {
        let mut controls = Vec::new();
        for (index, land) in (0..).zip(Land::ALL) {
            let button = |level: u32| {
                Control::button(Command::Open { link: level_link(level) }, self.level_label(level))
                    .current(shown == Some(level))
            };
            let buttons = (1..=levels::IN_A_LAND).map(|level| button(index * levels::IN_A_LAND + level)).collect();
            controls.extend([
                Control::heading(text!("runner.land.{}", land.name())),
                Control::group(Arrangement::Cells, buttons),
            ]);
        }
        Sheet { title: text!("runner.mode.levels"), controls }
    }

    /// `wear` is the command that takes an outfit's name.
    pub fn missions_sheet(&self, worn: Option<usize>, wear: Command) -> Sheet {
        let mut controls: Vec<Control> = self
            .open_missions()
            .into_iter()
            .map(|mission| Control::paragraph(text!("runner.missions.open").with(missions::wording(mission))))
            .collect();
        let button = |outfit: Option<usize>| {
            let button =
                Control::button(wear.clone(), outfit_name(outfit)).value(outfit.map_or("", |index| OUTFITS[index].0));
            button.pressed(outfit == worn).enabled(outfit.is_none_or(|index| index < self.outfits()))
        };
        controls.extend([
            Control::heading(text!("runner.outfits")),
            Control::paragraph(text!("runner.outfits.about").arg(self.missions_done()).arg(missions::COUNT)),
            Control::group(
                Arrangement::Row,
                [None].into_iter().chain((0..OUTFITS.len()).map(Some)).map(button).collect(),
            ),
        ]);
        Sheet { title: text!("runner.missions"), controls }
    }
}

pub fn outfit_name(outfit: Option<usize>) -> Text {
    text!("runner.outfit.{}", outfit.map_or("mint", |index| OUTFITS[index].0))
}

pub fn level_link(level: u32) -> String {
    format!("?game=runner&mode=levels&level={level}")
}

pub fn stars(bits: u32, count: u32) -> String {
    (0..count.min(3)).map(|star| if bits >> star & 1 == 1 { '★' } else { '☆' }).collect()
}
