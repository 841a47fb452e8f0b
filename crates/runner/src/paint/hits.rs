//! `debug=hits` shows the rectangles that collision tests, and while they overlap, the two crops enlarged side by side.

use super::camera::Camera;
use crate::collision::{Body, Rectangle};
use crate::obstacle::Obstacle;
use crate::tuning::ZOOM;
use picture::{Area, Colour};

const PLAYER: Colour = Colour::rgb(0x0066ff);
const OBSTACLE: Colour = Colour::rgb(0xff0044);
/// `FRAME` is the least side of each crop's frame, in field pixels.
const FRAME: f32 = 84.0;

pub fn paint(camera: &mut Camera) {
    let (run, player) = (camera.run(), camera.run().body());
    outline(camera, camera.part(player.rectangle(), player.x, 0.0), PLAYER);
    let mut closest = None;
    let bodies = |obstacle: Obstacle| {
        obstacle.bodies(run.ticks, run.scrolled()).map(move |body| (body, obstacle.x - run.scrolled()))
    };
    for (body, anchor) in run.ahead().take(2).flat_map(bodies) {
        outline(camera, camera.part(body.rectangle(), anchor, 0.0), OBSTACLE);
        let overlap = player.rectangle().overlap(body.rectangle());
        if let Some(overlap) = overlap.filter(|_| closest.is_none() || run.skin.masks.touch(player, body)) {
            closest = Some((body, overlap));
        }
    }
    let Some((body, overlap)) = closest else { return };
    for (index, colour) in [PLAYER, OBSTACLE].into_iter().enumerate() {
        // The crops stand above the jump on a tall stage, and ahead of it on a short one.
        let (left, top) = (camera.view.x + if camera.view.y < -FRAME { 8.0 } else { 110.0 }, camera.view.y + 8.0);
        let side = FRAME.max(-top / 4.0).min(2.0 * FRAME);
        let frame = camera.area(left + index as f32 * (side + 8.0), top, side, side);
        camera.picture.rectangle(frame, Colour::WHITE);
        outline(camera, frame, colour);
        crop(camera, [player, body][index], overlap, frame.inset(frame.w / 20.0));
    }
}

fn outline(camera: &mut Camera, area: Area, colour: Colour) {
    camera.picture.rectangle(area, colour).outline(camera.scale.max(1.0));
}

/// Draws the part of `body` within `overlap`, as large as `frame` allows, with its surroundings faint.
fn crop(camera: &mut Camera, body: Body, overlap: Rectangle, frame: Area) {
    let zoom = frame.w / overlap.w.max(overlap.h).max(4 * ZOOM) as f32;
    let ((x, y), whole) = (frame.centre(), body.rectangle());
    let window = Area::around(x, y, overlap.w as f32 * zoom, overlap.h as f32 * zoom);
    let sprite = Area { w: whole.w as f32 * zoom, h: whole.h as f32 * zoom, ..window };
    let sprite = sprite.shifted((whole.x - overlap.x) as f32 * zoom, (whole.y - overlap.y) as f32 * zoom);
    camera.picture.clip = Some(frame);
    camera.picture.sprite(body.sprite, sprite, Colour::WHITE.faded(0.3));
    camera.picture.rectangle(window, Colour::rgb(0xffe066));
    camera.picture.clip = Some(window);
    camera.picture.sprite(body.sprite, sprite, Colour::WHITE);
    camera.picture.clip = None;
}
