//! A level as its author draws it, with the check that it can be finished.

use super::hazards::World;
use super::hero::{Hero, SIDE};
use super::notation::{MOST_CHARACTERS, MOST_COLUMNS, write};
use super::solver::{Node, Solver};
use super::terrain::{Column, Place, ROWS, TILE, Terrain, Tile};
use crate::tuning::WINDOW;

/// A level ends with this many bare columns, and is never shorter than `SHORTEST`.
const RUN_OUT: usize = 8;
const SHORTEST: usize = 24;
/// The check tries at most this many ticks, so that it never holds the editor up for long.
const MOST_WORK: u32 = 250_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// This sets the height of a column's ground.
    Hill,
    /// This places a tile above the ground. Air rubs out: on the surface it digs a gap, and below that it lowers the ground.
    Tile(Tile),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Fair,
    /// It can be finished, but this is as far as a player gets who needs six ticks for each press.
    Tight(Hero),
    Impossible(Hero),
    /// There are too many ways to try.
    Unknown,
}

pub fn check(world: &World) -> Verdict {
    let (start, finish) = (Node { hero: Hero::start(&world.terrain), stars: 0 }, world.terrain.end() * TILE - SIDE / 2);
    let (mut work, mut tight) = (MOST_WORK, None);
    for window in [WINDOW as usize, 1] {
        let mut solver = Solver::new(window, Vec::new(), work);
        if solver.reaches(world, start, finish) {
            return tight.map_or(Verdict::Fair, Verdict::Tight);
        }
        (work, tight) = (solver.work_left, solver.stuck());
        if work == 0 {
            return Verdict::Unknown;
        }
    }
    tight.map_or(Verdict::Unknown, Verdict::Impossible)
}

/// Gives the terrain after a touch of the brush, unless that changes nothing or no longer fits in a link.
pub fn drawn(terrain: &Terrain, brush: Brush, (column, row): Place) -> Option<Terrain> {
    let (column, row) = (usize::try_from(column).ok()?, usize::try_from(row).ok()?);
    (column + RUN_OUT < MOST_COLUMNS && row < ROWS).then_some(())?;
    let (mut columns, end) = (terrain.columns.clone(), terrain.column(terrain.end()));
    columns.resize(columns.len().max(column + 1 + RUN_OUT), end);
    let (depth, tiles) = (columns[column].depth(), &mut columns[column].tiles);
    match brush {
        Brush::Hill => {
            tiles[..depth].fill(Tile::Air);
            tiles[..=row].fill(Tile::Ground);
        }
        Brush::Tile(Tile::Air) if row < depth => {
            let kept = if row + 1 == depth { 0 } else { row };
            // The runner needs ground to start on.
            tiles[kept.max(usize::from(column == 0))..depth].fill(Tile::Air);
        }
        Brush::Tile(_) if row < depth => {}
        Brush::Tile(tile) => tiles[row] = tile,
    }
    let length = columns.iter().rposition(|column| *column != end).map_or(0, |last| last + 1 + RUN_OUT);
    columns.resize(length.clamp(SHORTEST, MOST_COLUMNS).max(terrain.columns.len().min(length + RUN_OUT)), end);
    Some(Terrain { first: 0, columns }).filter(|new| new != terrain && write(new).len() <= MOST_CHARACTERS)
}

/// Gives the terrain with every column changed in this way.
pub fn restyled(terrain: &Terrain, change: &dyn Fn(&mut Column)) -> Terrain {
    let mut changed = terrain.clone();
    changed.columns.iter_mut().for_each(change);
    changed
}
