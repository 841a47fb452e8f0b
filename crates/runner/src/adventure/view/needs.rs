//! What the adventure asks of the player next.

use crate::adventure::Adventure;
use crate::adventure::terrain::{Tile, tile_at};
use crate::teaching::Skill;

/// This many columns pass in about two seconds.
const LOOK_AHEAD: i32 = 24;

/// Gives what the nearest thing on the runner's own level calls for.
pub fn next(run: &Adventure) -> Option<Skill> {
    let (terrain, here) = (&run.world.terrain, tile_at(run.hero.x()) + 1);
    let level = (here - 4..here).map(|column| terrain.column(column).depth()).max()? as i32;
    (here..here + LOOK_AHEAD).find_map(|column| {
        Some(match [-1, 0, 1].map(|up| terrain.tile((column, level + up))) {
            [Tile::Ice, ..] => Skill::Dive,
            [_, Tile::Tall | Tile::Wide, _] | [_, Tile::Ground, Tile::Ground] => Skill::Leap,
            [_, Tile::Small | Tile::Ground, _] => Skill::Jump,
            [_, _, Tile::Flyer | Tile::Hanging | Tile::Ground] => Skill::Duck,
            _ if terrain.column(column).depth() > 0 => return None,
            _ if terrain.column(column + 3).depth() == 0 => Skill::Leap,
            _ => Skill::Jump,
        })
    })
}
