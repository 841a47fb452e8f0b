//! The multiplier, a level's stars and how far it has come.

use super::atlas::art;
use super::sprites::{SHIELD, STAR, STAR_EMPTY, TIMES};
use crate::adventure::Adventure;
use crate::adventure::scoring::{HEAT_A_STEP, HIGHEST_MULTIPLIER};
use crate::paint::camera::Camera;
use crate::paint::hud::dot_size;
use crate::sprites::digit;
use picture::{Area, Colour};

pub fn paint(camera: &mut Camera, run: &Adventure) {
    let (dot, stage, palette) = (dot_size(camera), camera.stage, camera.subject.display.palette);
    let (picture, multiplier) = (&mut *camera.picture, run.tally.multiplier());
    let at = |x: f32, y: f32, w: f32, h: f32| Area::new(stage.x + x * dot, y * dot, w * dot, h * dot);
    picture.plate(at(4.0, 4.0, 21.0, 17.0), palette.panel, palette.edge(), (dot / 2.0).round().max(2.0));
    let ink = if multiplier > 1 { palette.accent } else { palette.muted };
    picture.sprite(art(TIMES), at(8.0, 7.0, 6.0, 7.0), ink);
    picture.sprite(digit(multiplier as u16), at(15.0, 7.0, 6.0, 7.0), ink);
    let heat = if multiplier == HIGHEST_MULTIPLIER { HEAT_A_STEP } else { run.tally.heat % HEAT_A_STEP };
    picture.rectangle(at(8.0, 15.5, 13.0, 2.0), palette.line);
    picture.rectangle(at(8.0, 15.5, 13.0 * heat as f32 / HEAT_A_STEP as f32, 2.0), Colour::rgb(0xf5a800));

    let stars = (0..run.star_count.min(3)).map(|index| if run.star_bits >> index & 1 == 1 { STAR } else { STAR_EMPTY });
    for (index, sprite) in (0_u8..).zip(stars.chain(run.has_shield.then_some(SHIELD))) {
        picture.sprite(art(sprite), at(28.0 + 14.0 * f32::from(index), 5.5, 13.0, 13.0), Colour::WHITE);
    }
    if let Some(finish) = run.finish() {
        let share = (run.hero.x() as f32 / finish as f32).clamp(0.0, 1.0);
        picture.rectangle(Area::new(stage.x, 2.0, stage.w * share, 2.0 * dot), Colour::GOLD);
    }
}
