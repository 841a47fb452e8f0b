//! The tiles of a terrain, for a run and for the editor.

use super::atlas::{self, art};
use super::sprites::*;
use crate::adventure::hazards::Hazard;
use crate::adventure::terrain::{Land, Place, ROWS, TILE, Terrain, Tile, tile_at};
use crate::collision::size;
use crate::paint::actors::outlined;
use picture::{Area, Colour, Display, Picture, Sprite};

const SIDE: f32 = TILE as f32;

/// A lens maps the world, whose heights go up, onto the canvas.
pub struct Lens<'a> {
    pub picture: &'a mut Picture,
    pub display: &'a Display,
    pub stage: Area,
    pub scale: f32,
    /// The stage's left edge shows this pixel of the world, and `nudge` more. Its bottom shows the height `bottom`.
    pub left: i32,
    pub nudge: f32,
    pub bottom: f32,
    /// The ground takes this tint, and the actors this rim, as the light fails.
    pub tint: Colour,
    pub rim: Option<Colour>,
}

impl Lens<'_> {
    /// Maps a box by its bottom left. Its edges fall on device pixels, so that tiles meet with no seam.
    pub fn area(&self, x: i32, height: f32, w: f32, h: f32) -> Area {
        let across = |x: f32| self.display.snap(self.stage.x + (x - self.nudge) * self.scale);
        let down = |height: f32| self.display.snap(self.stage.y + self.stage.h - (height - self.bottom) * self.scale);
        let (x, top) = ((x - self.left) as f32, down(height + h));
        Area::new(across(x), top, across(x + w) - across(x), down(height) - top)
    }

    /// Draws a sprite of the atlas at its usual size, by its bottom left.
    pub fn sprite(&mut self, sprite: Sprite, x: i32, height: f32, tint: Colour) {
        let (w, h) = size(sprite);
        let area = self.area(x, height, w as f32, h as f32);
        self.picture.sprite(sprite, area, tint);
    }

    fn ink(&mut self, x: i32, height: f32, w: f32, h: f32) {
        let area = self.area(x, height, w, h);
        self.picture.rectangle(area, Colour::INK);
    }

    fn ground(&mut self, terrain: &Terrain, (column, row): Place, land: usize) {
        let (x, y) = (column * TILE, (row * TILE) as f32);
        let is_open = |right: i32, up: i32| terrain.tile((column + right, row + up)) != Tile::Ground;
        self.sprite(art(if is_open(0, 1) { GROUND_TOPS[land] } else { GROUND_FILLS[land] }), x, y, self.tint);
        // The bottom row goes on down to the edge of the stage, in its own colour but darker.
        let depth = if row == 0 { (8.0 - self.bottom).max(0.0) } else { 0.0 };
        if let Some(atlas) = self.picture.atlas.as_ref().filter(|_| depth > 8.0) {
            let colour =
                Colour(atlas[(u32::from(art(GROUND_FILLS[land]).x), 1)].0).tinted(self.tint).mix(Colour::INK, 0.18);
            self.picture.rectangle(self.area(x, y - depth, SIDE, depth), colour);
            self.sprite(art(GROUND_FILLS[land]), x, y - SIDE, self.tint.mix(Colour::INK, 0.1));
        }
        for (right, edge) in [(-1, x), (1, x + TILE - 2)] {
            if is_open(right, 0) {
                self.ink(edge, y - depth, 2.0, SIDE + depth);
            }
        }
        if is_open(0, -1) {
            self.ink(x, y, SIDE, 2.0);
        }
    }

    /// Draws any tile but ground. Its animation is at `phase`, in pixels run.
    pub fn thing(&mut self, land: Land, place: Place, tile: Tile, phase: i32, is_used: bool) {
        let frame = |length: i32, count: i32| (phase.div_euclid(length) + place.0).rem_euclid(count) as usize;
        let (sprite, share) = match tile {
            Tile::Air | Tile::Ground => return,
            Tile::Bubble if is_used => (BUBBLE_POPPED, 0.5),
            Tile::Mushroom => (MUSHROOM[usize::from(is_used)], 0.0),
            _ if is_used => return,
            Tile::Ledge => (LEDGES[land as usize], 1.0),
            Tile::Ice => (THIN_ICE, 1.0),
            Tile::Thermal => {
                // A pale column shows its extent, and swirls rise through every other tile.
                let (x, y, rise) = (place.0 * TILE, (place.1 * TILE) as f32, phase.div_euclid(5) + TILE / 2);
                self.picture.rectangle(self.area(x, y, SIDE, SIDE), Colour::WHITE.faded(0.26));
                if (place.0 + place.1 - rise.div_euclid(TILE)) & 1 == 0 {
                    self.sprite(
                        art(THERMAL[frame(50, 2)]),
                        x,
                        y + (rise.rem_euclid(TILE) - TILE / 2) as f32,
                        Colour::WHITE.faded(0.8),
                    );
                }
                return;
            }
            Tile::Bubble => (BUBBLE, 0.5),
            Tile::Coin => (COIN[[0, 0, 0, 0, 0, 1, 2, 1][frame(26, 8)]], 0.5),
            Tile::Star => (STAR, 0.5),
            Tile::Shield => (SHIELD, 0.5),
            _ => {
                let Hazard { body, is_in_skin } = Hazard::new(land, place, tile, phase);
                let (w, h) = size(body.sprite);
                let area = self.area(body.x, (-body.y - h) as f32, w as f32, h as f32);
                return outlined(
                    self.picture,
                    if is_in_skin { body.sprite } else { atlas::hazard(body.sprite) },
                    area,
                    self.rim,
                );
            }
        };
        let (w, h) = size(sprite);
        let tint = if tile == Tile::Ledge { self.tint } else { Colour::WHITE };
        self.sprite(
            art(sprite),
            place.0 * TILE + (TILE - w) / 2,
            (place.1 * TILE) as f32 + share * (TILE - h) as f32,
            tint,
        );
    }

    /// Draws all that is on the stage, and the flag at the end of a level.
    pub fn terrain(&mut self, terrain: &Terrain, has_flag: bool, phase: i32, is_used: &dyn Fn(Place) -> bool) {
        let columns = tile_at(self.left) - 1..tile_at(self.left + (self.stage.w / self.scale) as i32) + 2;
        if has_flag && columns.contains(&terrain.end()) {
            let height = terrain.column(terrain.end()).depth() as f32 * SIDE;
            self.sprite(art(FLAG), terrain.end() * TILE, height, Colour::WHITE);
        }
        for is_ground in [true, false] {
            for number in columns.clone() {
                let column = terrain.column(number);
                for (row, &tile) in (0..ROWS as i32).zip(&column.tiles) {
                    match (is_ground, tile) {
                        (true, Tile::Ground) => self.ground(terrain, (number, row), column.land as usize),
                        (true, _) | (false, Tile::Air) => {}
                        _ => self.thing(column.land, (number, row), tile, phase, is_used((number, row))),
                    }
                }
            }
        }
    }
}
