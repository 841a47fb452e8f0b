//! Pennants mark where the best run and each rival's ended.

use super::actors::GHOST_TINTS;
use super::camera::Camera;
use super::scenery::HORIZON;
use crate::tuning::{FIELD_WIDTH, PIXELS_A_POINT, PLAYER_X};
use arcade_core::text::{Text, text};
use picture::{Area, Colour, LabelStyle};

pub fn paint(camera: &mut Camera) {
    let subject = camera.subject;
    for (index, ghost) in subject.ghosts.iter().enumerate().filter(|(_, ghost)| !ghost.name.is_empty()) {
        // Pennants fly at several heights, since close results would hide each other's names.
        let (colour, top) = (Colour::rgb(GHOST_TINTS[index % 4]), 44.0 + 17.0 * (index % 4) as f32);
        ghost.result.into_iter().for_each(|score| pennant(camera, score, top, colour, &|| Text::plain(&ghost.name)));
    }
    if let Some(score) = subject.best_before {
        pennant(camera, score, 56.0, Colour::GOLD, &|| text!("runner.best").arg(score));
    }
}

/// A pennant has no ink and stands on the horizon, so that nobody takes it for an obstacle.
fn pennant(camera: &mut Camera, score: u32, top: f32, colour: Colour, words: &dyn Fn() -> Text) {
    let x = ((i64::from(score) * PIXELS_A_POINT) as f64 - camera.scrolled) as f32 + PLAYER_X as f32;
    if !(camera.view.x..FIELD_WIDTH as f32).contains(&x) {
        return;
    }
    let x = camera.recede(x).0;
    let pole = camera.area(x, top, 2.0, HORIZON - top);
    camera.picture.rectangle(pole, Colour::WHITE.faded(0.8));
    for step in 0..3_u8 {
        let inset = 3.0 * f32::from(step);
        camera.picture.rectangle(camera.area(x + 2.0, top + inset, 8.0 + 2.5 * inset, 16.0 - 2.0 * inset), colour);
    }
    let (Area { x, y, .. }, size) = (pole, (9.0 * camera.scale).max(11.0));
    camera
        .picture
        .label(words(), x, y - 1.1 * size, size, camera.subject.display.palette.ink)
        .style(LabelStyle::Callout);
}
