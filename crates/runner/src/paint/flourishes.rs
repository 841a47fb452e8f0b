//! This module paints what flies about the runner: dust, the sparkle of a near miss, and the burst of a crash.

use super::camera::{Camera, FLOOR};
use crate::sprites;
use crate::tuning::PLAYER_X;
use arcade_core::text::text;
use picture::{Area, Colour, LabelStyle};

/// A puff of dust lasts while this many pixels are run.
const DUST_LIFE: f32 = 90.0;
const DUST: Colour = Colour::rgb(0xfff6e0);

/// Draws puffs where a foot struck the ground, `since` pixels ago.
pub fn dust(camera: &mut Camera, since: f32) {
    let age = since / DUST_LIFE;
    if !(0.0..1.0).contains(&age) {
        return;
    }
    for (offset, lift) in [(4.0, 18.0), (16.0, 6.0), (30.0, 12.0), (48.0, 4.0)] {
        let side = 9.0 * (1.0 - age);
        let area = camera.area(PLAYER_X as f32 + offset - since * 0.5, FLOOR - side - lift * age, side, side);
        camera.picture.rectangle(area.shifted(0.0, 2.0 * camera.scale), camera.light.shade);
        camera.picture.rectangle(area, DUST);
    }
}

fn star(camera: &mut Camera, (x, y): (f32, f32), side: f32) {
    let area = Area::around(x, y, side * camera.scale, side * camera.scale);
    camera.picture.sprite(sprites::STAR, area.shifted(0.0, area.h / 5.0), Colour::INK);
    camera.picture.sprite(sprites::STAR, area, Colour::GOLD);
}

/// Stars fall behind the `runner`, and a word stands at a place that its jump leaves free.
pub fn near_miss(camera: &mut Camera, runner: Area, progress: f32, (x, y): (f32, f32)) {
    if !camera.subject.display.reduced_motion {
        for (behind, down) in [(0.1, 0.2), (0.5, 0.9), (0.9, 0.5)] {
            let at = (runner.x + runner.w * (0.4 - behind * progress), runner.y + runner.h * (down - 0.4 * progress));
            star(camera, at, 14.0 * (1.0 - progress));
        }
    }
    let (h, colour) = (13.0 * camera.scale, camera.subject.display.palette.accent);
    camera.picture.label(text!("runner.close"), x, y, h.max(12.0), colour).style(LabelStyle::Callout);
}

/// Draws a burst where the runner touched, with chips that fly from there.
pub fn burst(camera: &mut Camera, progress: f32) {
    let (run, scale) = (camera.run(), camera.scale);
    let touch = run.ahead().find_map(|obstacle| obstacle.rectangle(run.scrolled()).overlap(run.body().rectangle()));
    let Some((x, y)) = touch.map(|overlap| camera.part(overlap, overlap.x, 0.0).centre()) else { return };
    let side = (34.0 + 44.0 * (1.0 - progress) * (1.0 - progress)) * scale;
    for (side, colour) in [(side + 4.0 * scale, Colour::INK), (side, Colour::GOLD)] {
        for turn in [(0.966, 0.259), (0.5, 0.866)] {
            camera.picture.rectangle(Area::around(x, y - 10.0 * scale, side, side), colour).turn = turn;
        }
    }
    for (across, lift) in [(-70.0, 150.0), (40.0, 210.0), (95.0, 130.0), (140.0, 170.0)] {
        let (side, drop) = (8.0 * (1.0 - progress) * scale, (190.0 * progress - lift) * progress * scale);
        camera.picture.rectangle(Area::around(x + across * progress * scale, y + drop, side, side), camera.light.shade);
    }
}

/// Draws the stars that the `runner` is left seeing.
pub fn daze(camera: &mut Camera, runner: Area, progress: f32) {
    let (scale, reach) = (camera.scale, 26.0 * progress * (2.0 - progress) * camera.scale);
    for (across, up) in [(-0.8, 0.6), (0.0, 1.0), (0.8, 0.7)] {
        star(camera, (runner.x + runner.w * 0.62 + across * reach, runner.y + 10.0 * scale - up * reach), 10.0);
    }
}
