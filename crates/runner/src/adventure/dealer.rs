//! The endless adventure is dealt from designed pieces. Each starts and ends on level ground of one height, so any may
//! follow any other. Nothing here depends on what the player does: a seed is one course.

use super::terrain::{Column, Land, TILE, Terrain, Tile};
use super::{levels, notation};
use arcade_core::Random;
use std::rc::Rc;

/// A piece's heading has its land or `any`, its tier and its name. Records depend on this text.
const PIECES: &str = include_str!("../../../../assets/runner/pieces.txt");

/// These are numbers of columns. A land lasts about this long.
const LAND_LENGTH: i32 = 200;
/// The tiers from 2 up start at these columns.
const TIER_STARTS: [i32; 3] = [100, 500, 1700];
/// The pace gains a tenth of a pixel this often, and so goes on rising for more than five minutes.
const PACE_STEP: i32 = 150;
pub const TOP_PACE: u8 = 90;
/// The level ground between pieces starts this long, and loses a column every `REST_STEP`.
const LONGEST_REST: i32 = 4;
const REST_STEP: i32 = 1000;
/// A piece's shield is there one time in this many, and not in the first minute. Otherwise it is a coin.
const SHIELD_ONE_IN: u32 = 3;
const SHIELDS_FROM: i32 = 800;

pub struct Piece {
    pub name: &'static str,
    pub land: Option<Land>,
    /// Tier 0 shows a land's mechanic alone and safely. The others go from 1 to 4.
    pub tier: usize,
    pub terrain: Terrain,
}

thread_local! {
    static READ: Rc<Vec<Piece>> = Rc::new(levels::entries(PIECES).filter_map(piece).collect());
}

fn piece((heading, course): (&'static str, &str)) -> Option<Piece> {
    let (land, rest) = heading.trim().split_once(' ')?;
    let (tier, name) = rest.split_once(' ')?;
    Some(Piece { name, land: Land::parse(land), tier: tier.parse().ok()?, terrain: notation::read(course).ok()? })
}

pub fn pieces() -> Rc<Vec<Piece>> {
    READ.with(Rc::clone)
}

#[derive(Clone)]
pub struct Dealer {
    seed: u64,
    dealt: u32,
    /// This many lands have been left, and the present one began at the column `border`.
    lands: usize,
    border: i32,
    /// These are the indices of the last pieces, which do not come again yet.
    recent: [usize; 3],
}

impl Dealer {
    pub fn new(seed: u64) -> Self {
        Self { seed, dealt: 0, lands: 0, border: 0, recent: [usize::MAX; 3] }
    }

    /// Gives the level ground that every course starts with.
    pub fn start() -> Terrain {
        Terrain { first: 0, columns: vec![pieces()[0].terrain.columns[0].bare()] }
    }

    /// Deals whole pieces up to this pixel, and a stretch of level ground to finish on.
    pub fn course(mut self, end: i32) -> Terrain {
        let mut terrain = Self::start();
        while terrain.end() * TILE < end {
            self.deal(&mut terrain);
        }
        terrain.columns.extend([terrain.column(terrain.end()); LONGEST_REST as usize]);
        terrain
    }

    /// Adds the next piece, and gives its index.
    pub fn deal(&mut self, terrain: &mut Terrain) -> usize {
        let (pieces, at, mut random) = (pieces(), terrain.end(), Random::new(self.seed, self.dealt.into()));
        let is_new_land = at >= self.border + LAND_LENGTH;
        if is_new_land {
            (self.lands, self.border) = (self.lands + 1, at);
        }
        let land = Land::ALL[self.lands % Land::ALL.len()];
        // The desert's mechanic waits until the player has jumped twice.
        let is_lesson = if self.lands == 0 { self.dealt == 2 } else { is_new_land && self.lands < Land::ALL.len() };
        let tier = 1 + TIER_STARTS.iter().filter(|start| at >= **start).count();
        let weight = |index: usize| match &pieces[index] {
            piece if piece.land.is_some_and(|own| own != land || self.dealt < 2) || self.recent.contains(&index) => 0,
            piece if is_lesson || piece.tier == 0 => u32::from(is_lesson && piece.tier == 0),
            piece => {
                (3 * u32::from(piece.tier == tier) + u32::from(piece.tier + 1 == tier))
                    << u32::from(piece.land.is_some())
            }
        };
        let (mut roll, mut index) = (random.below((0..pieces.len()).map(weight).sum()), 0);
        while roll >= weight(index) {
            (roll, index) = (roll - weight(index), index + 1);
        }
        let has_shield = random.below(SHIELD_ONE_IN) == 0 && at >= SHIELDS_FROM;
        let columns = &pieces[index].terrain.columns;
        let rest = std::iter::repeat_n(columns[0].bare(), (LONGEST_REST - at / REST_STEP).max(0) as usize);
        for column in rest.chain(columns.iter().copied()) {
            let pace = (i32::from(notation::USUAL_PACE) + terrain.end() / PACE_STEP).min(TOP_PACE.into()) as u8;
            let tiles = column.tiles.map(|tile| if tile == Tile::Shield && !has_shield { Tile::Coin } else { tile });
            terrain.columns.push(Column { tiles, land, pace, is_chase: false });
        }
        (self.dealt, self.recent) = (self.dealt + 1, [index, self.recent[0], self.recent[1]]);
        index
    }

    /// Returns whether the terrain ends too soon after this pixel for the widest stage.
    pub fn is_short(terrain: &Terrain, x: i32) -> bool {
        terrain.end() * TILE < x + 32 * TILE
    }
}
