//! This module paints the runner, the ghosts of its rivals, and the obstacles.

use super::camera::{Camera, FLOOR, moment};
use super::flourishes;
use crate::Runner;
use crate::collision::size;
use crate::sprites;
use crate::tuning::PLAYER_X;
use game_api::Phase;
use picture::Sprite;
use picture::{Area, Colour, Picture};

pub const GHOST_TINTS: [u32; 4] = [0xc9b8ff, 0xffb0c8, 0xffe08a, 0x9fd0ff];
/// The runner springs back to its shape within this many pixels after a take-off or a landing.
const SQUASH_LIFE: f32 = 44.0;

/// A `Motion` is what is moving at this moment, apart from the run itself. The default is a picture at rest.
#[derive(Clone, Copy, Default)]
pub struct Motion {
    /// `crash` says how far the jolt of a crash has gone, from 0 to 1.
    pub crash: Option<f32>,
    /// This many pixels had been run when a foot last left or struck the ground.
    pub footfall: Option<i32>,
    /// `near_miss` says how far the cheer for a near miss has gone.
    pub near_miss: Option<f32>,
}

pub fn paint(camera: &mut Camera, motion: Motion) {
    let (subject, run) = (camera.subject, camera.run());
    let (whole, fraction) = (camera.scrolled as i32, (camera.scrolled - camera.scrolled.floor()) as f32);
    if run.crashed {
        flourishes::burst(camera, motion.crash.unwrap_or(1.0));
    }
    for obstacle in &run.course.obstacles {
        let place = obstacle.rectangle(whole);
        shadow(camera, camera.part(place, place.x, -fraction), obstacle.lift as f32);
        for body in obstacle.bodies(run.ticks, whole) {
            actor(camera, body.sprite, camera.part(body.rectangle(), place.x, -fraction));
        }
    }

    // In a crowd each ghost is fainter, so that the player still finds their own.
    let opacity = if subject.ghosts.len() > 3 { 0.3 } else { 0.5 };
    for (ghost, tint) in subject.ghosts.iter().zip(GHOST_TINTS.iter().cycle()) {
        // A rival who crashed is left behind where they fell.
        let rival: &Runner = ghost.playback.session().state();
        let ((scrolled, height), sprite) = (moment(rival, subject.between), pose(rival, subject.phase));
        let area = place(camera, sprite, (scrolled - camera.scrolled) as f32, height);
        if area.x + area.w > camera.stage.x {
            camera.picture.sprite(sprite, area, Colour::rgb(*tint).faded(opacity));
        }
    }

    let (height, sprite) = (moment(run, subject.between).1, pose(run, subject.phase));
    let mut area = place(camera, sprite, 0.0, height);
    shadow(camera, area.inset(area.w / 10.0), height);
    let since_footfall = motion.footfall.map(|at| (camera.scrolled - f64::from(at)) as f32);
    if let Some(since) = since_footfall.filter(|_| !subject.display.reduced_motion && !run.crashed) {
        flourishes::dust(camera, since);
        let amount = if run.player.is_airborne() { -0.14 } else { 0.22 };
        area = squashed(area, amount * (1.0 - since.max(0.0) / SQUASH_LIFE).max(0.0));
    }
    if run.crashed {
        // The runner bounces off, and comes back to the pixels that touched.
        let recoil = motion.crash.map_or(0.0, |t| 4.0 * t * (1.0 - t));
        area = squashed(area, -0.12 * recoil).shifted(-16.0 * recoil * camera.scale, -12.0 * recoil * camera.scale);
        flourishes::daze(camera, area, motion.crash.unwrap_or(1.0));
    }
    actor(camera, sprite, area);
    let Area { x, y, .. } = camera.area(92.0, 22.0, 0.0, 0.0);
    motion.near_miss.into_iter().for_each(|progress| flourishes::near_miss(camera, area, progress, (x, y)));
}

/// Gives the area of a runner that is `ahead` of the player's place, and `height` above the ground.
fn place(camera: &Camera, sprite: Sprite, ahead: f32, height: f32) -> Area {
    let (w, h) = size(sprite);
    camera.area(PLAYER_X as f32 + ahead, FLOOR - height - h as f32, w as f32, h as f32)
}

/// Makes an area lower and wider by the share `amount`, on the same feet.
pub fn squashed(area: Area, amount: f32) -> Area {
    let (wider, lower) = (area.w * amount, area.h * amount);
    Area::new(area.x - wider / 2.0, area.y + lower, area.w + wider, area.h - lower)
}

fn actor(camera: &mut Camera, sprite: Sprite, area: Area) {
    outlined(camera.picture, sprite, area, camera.light.rim);
}

/// Draws a sprite, with a rim around it if there is one.
pub fn outlined(picture: &mut Picture, sprite: Sprite, area: Area, rim: Option<Colour>) {
    if let Some(rim) = rim {
        let width = (0.6 * area.w / f32::from(sprite.w)).max(1.0);
        for (right, down) in [(-width, 0.0), (width, 0.0), (0.0, -width), (0.0, width)] {
            picture.silhouette(sprite, area.shifted(right, down), rim);
        }
    }
    picture.sprite(sprite, area, Colour::WHITE);
}

fn pose(run: &Runner, phase: Phase) -> Sprite {
    let upright = !run.player.is_airborne() && !run.player.is_ducking();
    match phase {
        _ if run.crashed && run.player.is_ducking() => sprites::DINO_DUCK_CRASH,
        _ if run.crashed => sprites::DINO_CRASH,
        _ if run.ticks == 0 => sprites::DINO_STAND,
        Phase::Paused if upright => sprites::DINO_BLINK,
        _ => run.body().sprite,
    }
}

/// A shadow is smaller and fainter under something higher, which helps to judge a landing.
fn shadow(camera: &mut Camera, above: Area, height: f32) {
    let (size, ground) = (1.0 - height / 220.0, camera.area(0.0, FLOOR - 2.0, 6.0, 4.0));
    let area = Area::around(above.centre().0, ground.centre().1, above.w * size + ground.w, ground.h);
    camera.picture.rectangle(area, Colour::INK.faded(0.2 * size));
}
