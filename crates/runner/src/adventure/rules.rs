//! A run of the adventure: the hero, what it picks up, and how it ends.

use super::dealer::Dealer;
use super::hazards::World;
use super::hero::{Deed, Hero, Mishap, SIDE};
use super::scoring::Tally;
use super::terrain::{Place, ROWS, TILE, Tile, tile_at};
use super::{levels, notation};
use crate::collision::Body;
use crate::rules::Refusal;
use crate::skin::Skin;
use crate::tuning::PIXELS_A_POINT;
use arcade_core::text::Text;
use arcade_core::{Action, Digest, Goal, MOVES_WORTH_KEEPING, Outcome, Rules, Settings, StartError};
use serde_json::{Value, json};
use std::rc::Rc;

/// A flight that would have touched a hazard if it were this many pixels off is a near miss.
const HAIR: i32 = 5;
/// This many columns behind the runner are kept, for the picture.
const BEHIND: i32 = 12;
const EMPTY_COURSE: &str = "24X/./.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Did(Deed),
    PickedUp(Place, Tile),
    NearMiss,
    Multiplier { has_risen: bool },
    ShieldBroke,
    Crashed(Mishap),
    Finished,
}

#[derive(Clone)]
pub struct Adventure {
    pub world: World,
    pub hero: Hero,
    /// This is the hero a tick ago, for a display that is faster than the ticks.
    pub before: Hero,
    pub ticks: u32,
    pub tally: Tally,
    pub has_shield: bool,
    /// These pickups, bubbles and sheets of ice near the runner are gone.
    pub used: Vec<Place>,
    /// A level has a bit here for each of its stars that was taken, the first lowest.
    pub star_bits: u32,
    pub star_count: u32,
    pub mishap: Option<Mishap>,
    /// A level was drawn by someone. Any other course is dealt from the seed, with or without an end.
    pub is_level: bool,
    /// The editor shows a terrain, and nothing runs on it.
    is_still: bool,
    /// Only the endless adventure has a dealer.
    dealer: Option<Dealer>,
    /// The runner has come within a hair of a hazard in this column, which is not behind it yet.
    grazed: Option<i32>,
}

impl Adventure {
    pub fn new(settings: &Settings, seed: u64, skin: Rc<Skin>) -> Result<Self, StartError> {
        let (dealer, terrain) = match (settings.mode.name, settings.text("course")) {
            ("adventure", _) => match settings.number("length") {
                0 => (Some(Dealer::new(seed)), Dealer::start()),
                metres => (None, Dealer::new(seed).course(metres * PIXELS_A_POINT as i32)),
            },
            ("editor", "") => (None, notation::read(EMPTY_COURSE).map_err(Text::from)?),
            (_, course) => {
                let course = if course.is_empty() { levels::course(settings.number("level") as u32)? } else { course };
                (None, notation::read(course).map_err(Text::from)?)
            }
        };
        let (hero, world) = (Hero::start(&terrain), World::new(terrain, skin, settings.is_on("slow")));
        let is_level = settings.mode.name != "adventure";
        let mut run = Self {
            star_count: if is_level { world.terrain.stars().len() as u32 } else { 0 },
            is_level,
            is_still: settings.mode.name == "editor",
            world,
            hero,
            before: hero,
            ticks: 0,
            tally: Tally::default(),
            has_shield: false,
            used: Vec::new(),
            star_bits: 0,
            mishap: None,
            dealer,
            grazed: None,
        };
        run.deal();
        Ok(run)
    }

    /// Gives the pixel of the finish line, which the endless adventure lacks.
    pub fn finish(&self) -> Option<i32> {
        self.dealer.is_none().then(|| self.world.terrain.end() * TILE)
    }

    /// A metre is as long as a point of the other modes.
    pub fn metres(&self) -> u32 {
        (self.hero.x().max(0) / PIXELS_A_POINT as i32) as u32
    }

    fn deal(&mut self) {
        let x = self.hero.x();
        while let Some(dealer) = self.dealer.as_mut().filter(|_| Dealer::is_short(&self.world.terrain, x)) {
            let terrain = Rc::make_mut(&mut self.world.terrain);
            dealer.deal(terrain);
            let forgotten = (tile_at(x) - BEHIND - terrain.first).max(0);
            terrain.columns.drain(..forgotten as usize);
            terrain.first += forgotten;
        }
    }

    fn count(&mut self, deeds: Vec<Deed>, events: &mut Vec<Event>) {
        for deed in deeds {
            let (tally, mut uncounted) = (&mut self.tally, 0);
            *match deed {
                Deed::Jumped => &mut tally.jumps,
                Deed::Dived => &mut tally.dives,
                Deed::Lifted => &mut tally.lifts,
                Deed::Bounced(_) => &mut tally.bounces,
                Deed::Popped(_) => &mut tally.bubbles,
                Deed::BrokeIce(_) => &mut tally.broken_ice,
                Deed::Landed | Deed::Ducked => &mut uncounted,
            } += 1;
            if let Deed::Popped(place) | Deed::BrokeIce(place) = deed {
                self.used.push(place);
            }
            events.push(Event::Did(deed));
        }
    }

    /// Takes what the runner reaches, and notes each coin that it has just left behind.
    fn gather(&mut self, events: &mut Vec<Event>) {
        let (terrain, x, passed) = (self.world.terrain.clone(), self.hero.x(), tile_at(self.before.x()) - 1);
        terrain.find([passed * TILE, x + SIDE + TILE], [0, ROWS as i32 * TILE], &mut |place, tile| {
            if !tile.is_pickup() || self.used.contains(&place) {
            } else if self.hero.reaches(place) {
                self.used.push(place);
                self.tally.pick_up(tile);
                self.has_shield |= tile == Tile::Shield;
                if tile == Tile::Star && self.is_level {
                    self.star_bits |= 1 << terrain.stars().iter().take_while(|star| **star != place).count().min(31);
                }
                events.push(Event::PickedUp(place, tile));
            } else if tile == Tile::Coin && place.0 == passed && tile_at(x) - 1 > passed {
                self.tally.miss_coin();
            }
            false
        });
        self.used.retain(|place| place.0 > passed - BEHIND);
    }

    fn watch_for_near_miss(&mut self, events: &mut Vec<Event>) {
        let (body, x) = (self.hero.body(), self.hero.x());
        if self.grazed.take_if(|column| (*column + 2) * TILE <= x).is_some() {
            self.tally.near_miss();
            events.push(Event::NearMiss);
        }
        if self.hero.grace > 0 {
            self.grazed = None;
        } else if !self.hero.is_grounded() {
            let touched = |(right, down)| self.world.touched(Body { x: body.x + right, y: body.y + down, ..body }, x);
            let near = [(HAIR, 0), (-HAIR, 0), (0, HAIR), (0, -HAIR)].into_iter().find_map(touched);
            self.grazed = near.map(|place| place.0).or(self.grazed);
        }
    }
}

impl Rules for Adventure {
    type Event = Event;
    type Refusal = Refusal;

    fn act(&mut self, action: Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let mut deeds = Vec::new();
        (!self.is_still && self.hero.act(action, &self.world.terrain, &mut deeds)).then_some(()).ok_or(Refusal)?;
        self.count(deeds, events);
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        if self.is_still {
            return;
        }
        let (multiplier, metres, mut deeds) = (self.tally.multiplier(), self.metres(), Vec::new());
        (self.before, self.ticks) = (self.hero, self.ticks + 1);
        let mishap = self.hero.tick(&self.world, &mut deeds).err();
        self.count(deeds, events);
        match mishap {
            Some(mishap) if self.hero.grace > 0 || std::mem::take(&mut self.has_shield) => {
                events.extend((self.hero.grace == 0).then_some(Event::ShieldBroke));
                self.hero.rescue(mishap, &self.world.terrain);
                self.tally.heat = 0;
            }
            Some(mishap) => {
                self.mishap = Some(mishap);
                return events.push(Event::Crashed(mishap));
            }
            None => {}
        }
        self.tally.earn(self.metres() - metres, 0);
        self.gather(events);
        self.watch_for_near_miss(events);
        self.deal();
        events.extend(
            Some(self.tally.multiplier())
                .filter(|now| *now != multiplier)
                .map(|now| Event::Multiplier { has_risen: now > multiplier }),
        );
        events.extend(self.outcome().map(|_| Event::Finished));
    }

    fn quiet_ticks(&self) -> Option<u32> {
        (!self.is_still).then_some(0)
    }

    fn outcome(&self) -> Option<Outcome> {
        let has_finished = self.finish().is_some_and(|finish| self.hero.x() + SIDE / 2 >= finish);
        self.mishap.map(|_| Outcome::Ended).or(has_finished.then_some(Outcome::Achieved))
    }

    fn goal(&self) -> Option<Goal> {
        self.finish().filter(|_| !self.is_still).map(|_| match self.outcome() {
            None => Goal::Open,
            Some(Outcome::Achieved) => Goal::Solved,
            Some(Outcome::Ended) => Goal::Failed,
        })
    }

    /// A level is tried dozens of times, so only a finish is kept.
    fn is_worth_keeping(&self) -> bool {
        match self.is_level {
            true => self.goal() == Some(Goal::Solved),
            false => self.outcome().is_some() || self.tally.jumps >= MOVES_WORTH_KEEPING,
        }
    }

    fn score(&self) -> u32 {
        self.tally.score
    }

    fn digest(&self, digest: &mut Digest) {
        for number in self.hero.numbers() {
            digest.number(number);
        }
        let Tally { score, heat, coins, .. } = self.tally;
        digest.number(self.ticks).number(score).number(heat).number(coins).number(self.star_bits);
        digest.bytes(&[self.has_shield.into(), self.mishap.is_some().into(), self.world.is_slow.into()]);
        digest.number(self.world.terrain.end()).number(self.grazed.unwrap_or(-1));
    }

    fn detail(&self) -> Value {
        let (Self { hero, tally, .. }, terrain) = (self, &self.world.terrain);
        let here = tile_at(hero.x());
        let row = |row: i32| -> String {
            (here..here + 12).map(|column| char::from(Tile::ALL[terrain.tile((column, row)) as usize].1)).collect()
        };
        json!({
            "land": terrain.column(here).land.name(),
            "x": hero.x(),
            "y": hero.feet(),
            "ahead": Value::Array((0..ROWS as i32).rev().map(|number| row(number).into()).collect()),
            "multiplier": tally.multiplier(),
            "coins": tally.coins,
            "stars": tally.stars,
            "near_misses": tally.near_misses,
            "shield": self.has_shield,
        })
    }
}
