//! This module paints the score, and what there is to beat.

use super::camera::Camera;
use crate::sprites;
use crate::tuning::CHIME_POINTS;
use arcade_core::text::text;
use game_api::{Ghost, Phase};
use picture::Area;

const LEAST_DIGITS: u32 = 5;
/// For this many points after a chime, the score is in the accent colour.
const GLOW_POINTS: u32 = 10;

/// Gives the size of a pixel of the score's digits.
pub fn dot_size(&Camera { subject, stage, .. }: &Camera) -> f32 {
    subject.display.fit((stage.w / 330.0).max(stage.w.min(stage.h) / 140.0).max(2.0))
}

/// The score changes a dozen times a second, so it is drawn: as a label it would lay the page out each time.
pub fn paint(camera: &mut Camera, score: u32, goal: Option<u32>, has_chimes: bool) {
    let (subject, stage) = (camera.subject, camera.stage);
    let (display, palette) = (subject.display, subject.display.palette);
    let target = match subject.ghosts {
        [Ghost { playback, .. }] if playback.is_at_end() => {
            Some(text!("runner.rival").arg(playback.session().rules().score()))
        }
        [_] => Some(text!("runner.racing")),
        ghosts @ [_, ..] => {
            let ahead = ghosts.iter().filter(|ghost| ghost.result > Some(score)).count();
            Some(text!("runner.place").arg(ahead + 1).arg(ghosts.len() + 1))
        }
        _ => match goal {
            Some(target) => Some(text!("runner.goal").arg(target)),
            None => subject.best.map(|best| text!("runner.best").with(best.clone())),
        },
    };

    let dot = dot_size(camera);
    let places = LEAST_DIGITS.max(score.checked_ilog10().unwrap_or(0) + 1);
    let text = (4.0 * dot).max(11.0);
    let (w, h) = ((7 * places + 7) as f32 * dot, 14.0 * dot + if target.is_some() { 1.2 * text } else { 0.0 });
    let card = Area::new(display.snap(stage.x + stage.w - w - 4.0 * dot), 4.0 * dot, w, h);
    camera.picture.plate(card, palette.panel, palette.edge(), display.fit(dot / 2.0).max(2.0));

    let glowing = has_chimes && score >= CHIME_POINTS && score % CHIME_POINTS < GLOW_POINTS;
    let ink = if glowing && subject.phase == Phase::Playing { palette.accent } else { palette.ink };
    let mut rest = score;
    for place in (0..places).rev() {
        let area = Area::new(card.x + (4 + 7 * place) as f32 * dot, card.y + 3.0 * dot, 6.0 * dot, 7.0 * dot);
        let colour = if rest == 0 && place + 1 < places { palette.line } else { ink };
        camera.picture.sprite(sprites::digit((rest % 10) as u16), area, colour);
        rest /= 10;
    }
    if let Some(target) = target {
        camera.picture.label(target, card.centre().0, card.y + 10.8 * dot + 0.6 * text, text, palette.muted);
    }
}
