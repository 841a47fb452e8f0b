//! This module paints sky and ground, in layers that pass at their own speeds. A tall stage gets more of both.

use super::camera::{Camera, FLOOR};
use super::landscape::Passage;
use crate::sprites;
use crate::tuning::{FIELD_HEIGHT, FIELD_WIDTH};
use picture::{Area, Colour};

/// The actors stand a little in front of the horizon.
pub const HORIZON: f32 = FLOOR - 6.0;
const SKY_BANDS: u8 = 5;

pub fn paint(camera: &mut Camera) {
    backdrop(camera);
    ground(camera);
}

/// Paints all that lies above the horizon.
pub fn backdrop(camera: &mut Camera) {
    // Distant things grow with the sky, in whole steps so that their pixels stay even.
    let zoom = (2.0 + (-camera.view.y / 110.0).floor()).min(5.0);
    sky(camera, zoom);
    let (light, Passage { land, depth, .. }) = (camera.light, camera.passage);
    let far = if zoom > 2.0 { zoom } else { 1.5 };
    layer(camera, 0.025, 200.0 * far, 0, &mut |camera, x, _| {
        camera.sprite(land.far, x, HORIZON, far, light.far.faded(depth));
    });
    let near = zoom.min(3.0);
    layer(camera, 0.07, 112.0 * near, 1, &mut |camera, x, chance| {
        let sprite = land.near[usize::from(chance[0] > 0.55)];
        camera.sprite(sprite, x + chance[1] * 16.0 * near, HORIZON, near, light.near.faded(depth));
    });
    layer(camera, 0.2, 260.0, 2, &mut |camera, x, chance| {
        camera.sprite(sprites::DUNE, x + chance[0] * 60.0, HORIZON + 1.0 + chance[1] * 7.0, 2.0, light.dune);
    });
}

/// Draws the edge that every picture of the arcade has. A stage as wide as the canvas has none at its sides.
pub fn frame(camera: &mut Camera) {
    let (stage, colour) = (camera.stage, camera.subject.display.palette.edge());
    let sides = if stage.x > 0.0 { 2.0 } else { 0.0 };
    for (x, y) in [(0.0, 0.0), (stage.w - sides, stage.h - 2.0)] {
        camera.picture.rectangle(Area { y, h: 2.0, ..stage }, colour);
        camera.picture.rectangle(Area { x: stage.x + x, w: sides, ..stage }, colour);
    }
}

/// Calls `draw` for each slot of `spacing` in sight, with its left edge and two numbers from 0 to 1 that are its own.
fn layer(camera: &mut Camera, speed: f32, spacing: f32, salt: u32, draw: &mut dyn FnMut(&mut Camera, f32, [f32; 2])) {
    // With reduced motion only the ground passes.
    let speed = if camera.subject.display.reduced_motion && speed != 1.0 { 0.0 } else { speed };
    let slots = camera.scrolled * f64::from(speed) / f64::from(spacing);
    let (mut slot, mut x) = (slots as u32, -(slots - slots.floor()) as f32 * spacing);
    while x < FIELD_WIDTH as f32 {
        draw(camera, x, chance(slot, salt));
        (slot, x) = (slot + 1, x + spacing);
    }
}

/// Neighbouring slots get numbers far apart, so that a layer never clumps.
fn chance(slot: u32, salt: u32) -> [f32; 2] {
    let index = slot.wrapping_add(salt * 37);
    [0xc13f_a9a9_u32, 0x9e37_79b9].map(|step| (index.wrapping_mul(step) >> 16) as f32 / 65536.0)
}

fn sky(camera: &mut Camera, zoom: f32) {
    let (light, view) = (camera.light, camera.view);
    let height = HORIZON - view.y;
    // The bands narrow towards the horizon. The first starts above the stage, which a crash shakes.
    let edge = |band: u8| match f32::from(band) / f32::from(SKY_BANDS) {
        0.0 => view.y - 8.0,
        share => view.y + height * share * (1.5 - 0.5 * share),
    };
    for band in 0..SKY_BANDS {
        let colour = light.zenith.mix(light.horizon, f32::from(band) / f32::from(SKY_BANDS - 1));
        camera.band(edge(band), edge(band + 1) + 2.0, colour);
    }

    // The sun sets behind the hills as the moon comes out.
    let rest = view.y + height * 0.16 + 14.0 * zoom;
    if light.night < 1.0 {
        let bottom = rest + (HORIZON + 18.0 * zoom - rest) * light.night;
        camera.sprite(sprites::SUN, view.x + view.w * 0.3, bottom, zoom, light.sun.faded(1.0 - light.night));
    }
    if light.night > 0.0 {
        for star in 0..12 {
            let ([across, down], size) = (chance(star, 3), zoom / (2 + star % 2) as f32);
            let (x, bottom) = (view.x + across * view.w, view.y + 10.0 + down * height * 0.6);
            camera.sprite(sprites::STAR, x, bottom, size, light.sun.faded(light.night * (1.0 - 0.7 * down)));
        }
        camera.sprite(sprites::MOON, view.x + view.w * 0.42, rest - 8.0, zoom, light.sun.faded(light.night));
    }

    let rows = (height / 170.0).clamp(1.0, 3.0) as u32;
    for row in 0..rows {
        let size = 2.0 + (rows - 1 - row) as f32;
        layer(camera, 0.04 + 0.04 * size, 115.0 * size, 4 + row, &mut |camera, x, chance| {
            let sprite = if chance[0] < 0.5 { sprites::CLOUD_LARGE } else { sprites::CLOUD_SMALL };
            let bottom = view.y + 22.0 * size + (row as f32 + chance[1] * 0.8) * height * 0.5 / rows as f32;
            camera.sprite(sprite, x + chance[0] * 78.0 * size, bottom, size, light.cloud);
        });
    }
}

fn ground(camera: &mut Camera) {
    // The ground ends below the stage, which a crash shakes.
    let (light, bottom) = (camera.light, camera.view.y + camera.view.h + 8.0);
    let depth = bottom - 8.0 - FIELD_HEIGHT as f32;
    camera.band(HORIZON, bottom, light.ground);
    camera.band(HORIZON, HORIZON + 2.0, light.ground.mix(light.shade, 0.6));
    layer(camera, 1.0, 200.0, 8, &mut |camera, x, chance| {
        let [left, right] = [x, x + 200.0].map(|edge| camera.recede(edge).0);
        let area = camera.area(left, FIELD_HEIGHT as f32 - 21.0 - chance[0] * 2.0, right - left, 20.0);
        camera.picture.sprite(sprites::GRIT, area, light.shade);
    });

    // Each nearer ridge is larger, darker and faster than the one behind it.
    let ridges = (depth / 55.0 + 0.6).min(3.0) as u32;
    for ridge in 0..ridges {
        let near = (ridge + 1) as f32;
        let (zoom, base) = (2.0 + near, FIELD_HEIGHT as f32 + 12.0 + depth * near / (ridges as f32 + 0.6));
        let colour = light.ground.mix(light.shade, 0.25 + 0.25 * near);
        layer(camera, 1.0 + 0.12 * near, 100.0 * zoom, 9 + ridge, &mut |camera, x, chance| {
            camera.sprite(sprites::TUFT, x + (2.0 + 8.0 * chance[1]) * zoom, base, zoom, colour.mix(Colour::INK, 0.25));
            camera.sprite(sprites::DUNE, x, base + (1.0 + 3.0 * chance[0]) * zoom, zoom, colour);
        });
        if base < bottom {
            camera.band(base, bottom, colour);
        }
    }
}
