//! The editor's canvas: the level, a bar that scrolls it, and the brushes.

use crate::adventure::draft::{Brush, Verdict};
use crate::adventure::hazards::World;
use crate::adventure::paint::atlas::{self, art};
use crate::adventure::paint::ground::Lens;
use crate::adventure::paint::sprites::{GROUND_FILLS, GROUND_TOPS};
use crate::adventure::paint::{backdrop, ground_tint};
use crate::adventure::terrain::{Place, ROWS, TILE, Tile};
use crate::sprites::DINO_CRASH;
use game_api::{Sketch, Subject};
use picture::{Area, Colour, Display, Picture};

/// The hill's brush comes before those of the tiles.
pub const BRUSHES: usize = 1 + Tile::ALL.len();
const BAR: f32 = 30.0;
const SIDE: f32 = TILE as f32;

pub fn brush(index: usize) -> Brush {
    index.checked_sub(1).map_or(Brush::Hill, |tile| Brush::Tile(Tile::ALL[tile].0))
}

pub struct Canvas {
    pub stage: Area,
    pub bar: Area,
    /// A tile is this many CSS pixels.
    tile: f32,
    brush_side: f32,
    brushes_a_row: usize,
}

impl Canvas {
    pub fn new(&Display { width, height, .. }: &Display) -> Self {
        let brushes_a_row = if width < 560.0 { BRUSHES / 2 } else { BRUSHES };
        let brush_side = (width / brushes_a_row as f32).min(52.0).min(height / 7.0);
        let room = height - BAR - brush_side * (BRUSHES / brushes_a_row) as f32;
        let stage = Area::new(0.0, 0.0, width, room);
        Self {
            stage,
            bar: Area::new(0.0, room, width, BAR),
            tile: (room / ROWS as f32).min(width / 11.0),
            brush_side,
            brushes_a_row,
        }
    }

    pub fn columns(&self) -> i32 {
        (self.stage.w / self.tile) as i32
    }

    pub fn brush_area(&self, index: usize) -> Area {
        let (side, left) = (self.brush_side, (self.stage.w - self.brush_side * self.brushes_a_row as f32) / 2.0);
        Area::new(
            left + side * (index % self.brushes_a_row) as f32,
            self.bar.y + BAR + side * (index / self.brushes_a_row) as f32,
            side,
            side,
        )
    }

    /// `first` is the column at the left edge.
    pub fn place_at(&self, first: i32, x: f32, y: f32) -> Place {
        (first + (x / self.tile) as i32, ((self.stage.h - y) / self.tile).floor() as i32)
    }

    /// The bar spans the level, and a screen beyond it to draw in.
    pub fn span(&self, world: &World) -> i32 {
        world.terrain.end() + self.columns()
    }

    pub fn paint(
        &self,
        subject: &Subject,
        world: &World,
        (first, cursor, chosen): (i32, Option<Place>, usize),
        verdict: Verdict,
        picture: &mut Picture,
    ) {
        let (display, stage, scale, terrain) = (subject.display, self.stage, self.tile / SIDE, &*world.terrain);
        let (palette, left) = (display.palette, first * TILE);
        picture.atlas = Some(atlas::of(world, None));
        let rim = backdrop(subject, picture, terrain, left.into(), stage, scale.max(stage.w / 600.0)).light.rim;
        let mut lens =
            Lens { picture, display, stage, scale, left, nudge: 0.0, bottom: 0.0, tint: ground_tint(subject), rim };
        lens.terrain(terrain, true, 0, &|_| false);
        for line in 1..=self.columns().max(ROWS as i32) {
            let (at, colour) = (display.snap(line as f32 * self.tile), Colour::INK.faded(0.1));
            lens.picture.rectangle(Area { x: at, w: 1.0, ..stage }, colour);
            lens.picture.rectangle(Area { y: stage.h - at.min(ROWS as f32 * self.tile), h: 1.0, ..stage }, colour);
        }
        let stuck = match verdict {
            Verdict::Tight(hero) => Some((hero, Sketch::CAUTION)),
            Verdict::Impossible(hero) => Some((hero, Sketch::REFUSED)),
            Verdict::Fair | Verdict::Unknown => None,
        };
        if let Some((hero, colour)) = stuck {
            let area = lens.area(hero.x(), hero.feet().max(0) as f32, 48.0, 48.0);
            lens.picture.ellipse(area.inset(-12.0 * scale), colour.faded(0.6));
            lens.picture.sprite(DINO_CRASH, area, Colour::WHITE);
        }
        if let Some((column, row)) = cursor {
            let area = lens.area(column * TILE, row as f32 * SIDE, SIDE, SIDE);
            lens.picture.rectangle(area.inset(-2.0), Sketch::FOCUS).outline(3.0);
        }
        lens.picture.clip = None;

        let (track, pitch) = (self.bar.inset(4.0), (self.bar.w - 8.0) / self.span(world) as f32);
        let part = |column: i32, columns: i32| Area {
            x: track.x + column as f32 * pitch,
            w: (columns as f32 * pitch).max(3.0),
            ..track
        };
        lens.picture.rectangle(track, palette.panel).rounded(4.0);
        lens.picture.rectangle(part(0, terrain.end()), palette.line).rounded(4.0);
        lens.picture.rectangle(part(first, self.columns()), palette.accent).rounded(4.0).outline(3.0);
        stuck.into_iter().for_each(|(hero, colour)| _ = lens.picture.rectangle(part(hero.x() / TILE, 1), colour));

        let land = terrain.column(first).land;
        for index in 0..BRUSHES {
            let (area, is_chosen) = (self.brush_area(index).inset(1.5), index == chosen);
            lens.picture.plate(
                area,
                Colour::rgb(0xa9d6ee),
                if is_chosen { palette.accent } else { palette.line },
                if is_chosen { 3.0 } else { 1.5 },
            );
            // The lens now looks at one tile in the middle of the brush.
            (lens.scale, lens.left, lens.rim) = (area.w / 60.0, 0, None);
            let (x, y) = area.centre();
            lens.stage = Area::around(
                x,
                y + if brush(index) == Brush::Tile(Tile::Tall) { 6.0 } else { 0.0 },
                SIDE * lens.scale,
                SIDE * lens.scale,
            );
            match brush(index) {
                Brush::Hill => lens.sprite(art(GROUND_TOPS[land as usize]), 0, 0.0, Colour::WHITE),
                Brush::Tile(Tile::Ground) => lens.sprite(art(GROUND_FILLS[land as usize]), 0, 0.0, Colour::WHITE),
                Brush::Tile(Tile::Air) => {
                    Sketch { display: *display, picture: lens.picture }.cross((x, y), area.w / 6.0, Sketch::REFUSED)
                }
                Brush::Tile(tile) => lens.thing(land, (0, 0), tile, 0, false),
            }
        }
    }
}
