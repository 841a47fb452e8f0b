//! This module paints a run of the adventure.

pub mod atlas;
pub mod ground;
mod hud;
pub mod sprites;

use super::Adventure;
use super::hero::{Hero, SIDE};
use super::terrain::{Place, SIGHT, TILE, Terrain, Tile, tile_at};
use crate::collision::size;
use crate::paint::actors::{GHOST_TINTS, outlined, squashed};
use crate::paint::camera::{Camera, FLOOR};
use crate::paint::landscape::Passage;
use crate::paint::{flourishes, scenery};
use crate::sprites as dino;
use crate::tuning::{FIELD_WIDTH, FINE};
use arcade_core::Rules;
use atlas::art;
use game_api::{Phase, Subject};
use ground::Lens;
use picture::{Area, Colour, Picture, Sprite};

/// The narrowest stage has this much of the world behind the runner, and a wide one `MOST_BEHIND`.
const LEAST_BEHIND: f32 = 40.0;
const MOST_BEHIND: f32 = 116.0;
const LEAST_WIDTH: f32 = LEAST_BEHIND + (SIDE + SIGHT) as f32;
const LEAST_HEIGHT: f32 = 280.0;
/// A stage of this height shows every row, and so need not follow the ground up and down.
const WHOLE_HEIGHT: f32 = 470.0;

/// A spark flies from a place of the world, which the runner had come to at `x`.
#[derive(Clone, Copy)]
pub struct Spark {
    pub place: Place,
    pub tile: Tile,
    pub x: i32,
}

/// A spark lasts while this many pixels are run.
pub const SPARK_LIFE: i32 = 130;

/// A `Motion` is what is moving at this moment, apart from the run itself. The default is a picture at rest.
#[derive(Clone, Default)]
pub struct Motion {
    /// These say how far the jolt of a crash and the cheer for a near miss have gone, from 0 to 1.
    pub crash: Option<f32>,
    pub near_miss: Option<f32>,
    /// The runner was at this pixel when a foot last left or struck the ground.
    pub footfall: Option<i32>,
    pub sparks: Vec<Spark>,
    pub outfit: Option<usize>,
}

/// Gives the hero's pixel, the share of one beyond that, and its height, `between` the last two ticks.
fn moment(run: &Adventure, between: f32) -> (i32, f32, f32) {
    if run.mishap.is_some() {
        return (run.hero.x(), 0.0, run.hero.feet() as f32);
    }
    let (Hero { tenths, y, .. }, hero) = (run.before, run.hero);
    let ahead = (tenths.rem_euclid(10) as f32 + (hero.tenths - tenths) as f32 * between) / 10.0;
    (run.before.x() + ahead as i32, ahead.fract(), (y as f32 + (hero.y - y) as f32 * between) / FINE as f32)
}

/// Gives the height of the ground around this pixel, smoothed so that the camera glides.
fn lie_of_land(terrain: &Terrain, x: i32) -> f32 {
    let (mut sum, mut weights) = (3.0 * 0.01, 0.01);
    for column in tile_at(x) - 6..tile_at(x) + 13 {
        let weight = (9.0 * TILE as f32 - (column * TILE - x - 3 * TILE).abs() as f32).max(0.0);
        if let depth @ 1.. = terrain.column(column).depth() {
            (sum, weights) = (sum + weight * depth as f32, weights + weight);
        }
    }
    sum / weights * TILE as f32
}

/// Paints the sky and the far land for this pixel of a terrain, and gives the camera.
pub fn backdrop<'a>(
    subject: &'a Subject<'a>,
    picture: &'a mut Picture,
    terrain: &Terrain,
    x: f64,
    stage: Area,
    scale: f32,
) -> Camera<'a> {
    let here = x as i32 / TILE + 6;
    let land = terrain.column(here).land;
    let border = (1..6).flat_map(|away| [here - away, here + away]).find(|column| terrain.column(*column).land != land);
    let depth =
        border.map_or(1.0, |column| ((x as f32 / TILE as f32 + 5.5 - column as f32).abs() - 0.5).clamp(0.0, 5.0) / 5.0);
    let passage =
        Passage::between(land as usize, border.map_or(land, |column| terrain.column(column).land) as usize, depth);
    let (w, h) = (stage.w / scale, stage.h / scale);
    let mut camera =
        Camera::level(subject, picture, stage, Area::new(0.0, FLOOR - 0.74 * h, w, h), x + 1000.0, passage);
    scenery::backdrop(&mut camera);
    // Below the horizon it darkens, so that a gap reads as a drop.
    for band in 0..4_u8 {
        let (top, colour) = (scenery::HORIZON + 0.075 * h * f32::from(band), camera.light.dune);
        camera.band(top, top + 0.1 * h, colour.mix(Colour::INK, 0.12 + 0.22 * f32::from(band)));
    }
    camera
}

/// Gives the tint of the ground in this light.
pub fn ground_tint(subject: &Subject) -> Colour {
    if subject.display.palette.is_dark() { Colour::rgb(0xc0a4cc) } else { Colour::WHITE }
}

fn pose(run: &Adventure, phase: Phase) -> Sprite {
    match run.mishap {
        Some(_) if run.hero.is_ducking() => dino::DINO_DUCK_CRASH,
        Some(_) => dino::DINO_CRASH,
        None if run.ticks == 0 || (phase == Phase::Over && run.hero.is_grounded()) => dino::DINO_STAND,
        None => run.hero.body().sprite,
    }
}

fn runner_area(lens: &Lens, run: &Adventure, sprite: Sprite, between: f32) -> Area {
    let ((x, beyond, height), (w, h)) = (moment(run, between), size(sprite));
    lens.area(x, height, w as f32, h as f32).shifted(lens.display.snap(beyond * lens.scale), 0.0)
}

fn sparks(lens: &mut Lens, motion: &Motion, x: i32) {
    for &Spark { place: (column, row), tile, x: since } in &motion.sparks {
        let age = (x - since).max(0) as f32 / SPARK_LIFE as f32;
        let (colour, reach) = match tile {
            Tile::Coin => (Colour::GOLD, 26.0),
            Tile::Star | Tile::Shield => (Colour::GOLD, 70.0),
            _ => (Colour::WHITE, 40.0),
        };
        for (across, up) in [(1.0, 0.3), (0.3, 1.0), (-0.7, 0.8), (1.6, -0.5)] {
            let (side, flown) = ((6.0 + reach / 8.0) * (1.0 - age).max(0.0), reach * age * (2.0 - age));
            let area = lens.area(
                column * TILE + 12 + (across * flown) as i32,
                (row * TILE + 12) as f32 + up * flown,
                side,
                side,
            );
            lens.picture.sprite(dino::STAR, area, colour);
        }
    }
}

fn pursuer(lens: &mut Lens, run: &Adventure, x: i32) {
    let terrain = &run.world.terrain;
    // It closes in over the first columns of the chase, and falls back at the flag.
    let chased = (0..8).take_while(|back| terrain.column(tile_at(x) - back).is_chase).count() as i32;
    let way = if chased < 8 { (chased - 1) * TILE + x.rem_euclid(TILE) } else { 7 * TILE };
    if chased > 0 {
        let behind = if run.mishap.is_some() {
            -14
        } else {
            2 + (7 * TILE - way) / 2 + (x - terrain.end() * TILE + 4 * TILE).max(0)
        };
        let sprite = art(sprites::PURSUER[(x.div_euclid(44) & 1) as usize]);
        let area = lens.area(x - behind - size(sprite).0, lie_of_land(terrain, x - 4 * TILE) - 2.0, 112.0, 112.0);
        outlined(lens.picture, sprite, area, lens.rim);
    }
}

pub fn paint(subject: &Subject, motion: &Motion, picture: &mut Picture) {
    let (display, run) = (subject.display, subject.session.state::<Adventure>());
    let ((x, beyond, height), terrain) = (moment(run, subject.between), &*run.world.terrain);
    let scale = (display.width / LEAST_WIDTH).min(display.height / LEAST_HEIGHT).min((display.width / 540.0).max(1.25));
    let (w, h) = ((display.width / scale).min(FIELD_WIDTH as f32), display.height / scale);
    let stage = Area::new(display.snap((display.width - w * scale) / 2.0), 0.0, w * scale, display.height);
    picture.atlas = Some(atlas::of(&run.world, motion.outfit));
    let mut camera = backdrop(subject, picture, terrain, f64::from(x) + f64::from(beyond), stage, scale);

    // The camera follows the ground, and leaves that only to keep the runner in sight.
    let level = (lie_of_land(terrain, x) - 0.25 * h).min((WHOLE_HEIGHT - h).max(-0.16 * h)).max(-0.16 * h);
    let bottom = level.min(height.max(40.0) - 40.0).max(height + 96.0 - h);
    let shake = motion.crash.map_or(0.0, |t| (1.0 - 1.6 * t).max(0.0) * (2.0 * (t * 6.0).fract() - 1.0) * 6.0);
    let left = x - (LEAST_BEHIND + (w - LEAST_WIDTH) * 0.45).min(MOST_BEHIND) as i32;
    let (tint, rim) = (ground_tint(subject), camera.light.rim);
    let lens =
        &mut Lens { picture: camera.picture, display, stage, scale, left, nudge: beyond + shake, bottom, tint, rim };
    let is_bouncing = |place| motion.sparks.iter().any(|spark| spark.place == place && x - spark.x < 50);
    lens.terrain(terrain, run.finish().is_some(), x, &|place| run.used.contains(&place) || is_bouncing(place));

    for (ghost, tint) in subject.ghosts.iter().zip(GHOST_TINTS.iter().cycle()) {
        let rival: &Adventure = ghost.playback.session().state();
        let area = runner_area(lens, rival, pose(rival, subject.phase), subject.between);
        lens.picture.sprite(pose(rival, subject.phase), area, Colour::rgb(*tint).faded(0.5));
    }
    let sprite = pose(run, subject.phase);
    let mut area = runner_area(lens, run, sprite, subject.between);
    if !display.reduced_motion {
        sparks(lens, motion, x);
        let spring = motion
            .footfall
            .filter(|_| run.mishap.is_none())
            .map_or(0.0, |at| (1.0 - (x - at) as f32 / 44.0).clamp(0.0, 1.0));
        area = squashed(area, spring * if run.hero.is_grounded() { 0.22 } else { -0.14 });
    }
    if run.has_shield || run.hero.grace > 0 {
        let (fading, (x, y)) =
            (if run.has_shield { 1.0 } else { f32::from(run.hero.grace).min(200.0) / 200.0 }, area.centre());
        let globe = Area::around(x, y, 72.0 * scale, 72.0 * scale);
        lens.picture.ellipse(globe, Colour::rgb(0x8fd8ff).faded(0.35 * fading));
        lens.picture.ellipse(globe, Colour::WHITE.faded(fading)).outline(2.0 * scale);
    }
    outlined(lens.picture, sprite, area, rim);
    pursuer(lens, run, x);
    if run.mishap.is_some() {
        flourishes::daze(&mut camera, area, motion.crash.unwrap_or(1.0));
    }
    if let Some(progress) = motion.near_miss {
        flourishes::near_miss(&mut camera, area, progress, (stage.x + stage.w * 0.4, 0.22 * stage.h));
    }
    crate::paint::hud::paint(&mut camera, run.score(), None, false);
    hud::paint(&mut camera, run);
    camera.picture.clip = None;
    scenery::frame(&mut camera);
}
