//! This module paints a run as a picture.

pub mod actors;
pub mod camera;
pub mod flourishes;
mod hits;
pub mod hud;
pub mod landscape;
mod light;
mod markers;
pub mod scenery;

pub use actors::Motion;

use arcade_core::Rules;
use camera::Camera;
use game_api::Subject;
use picture::Picture;

pub fn paint(subject: &Subject, motion: Motion, picture: &mut Picture) {
    let camera = &mut Camera::new(subject, picture, motion.crash);
    scenery::paint(camera);
    // The score comes before the markers, so that its label keeps its element while theirs come and go.
    let run = camera.run();
    hud::paint(camera, run.score(), run.target, run.tuning.endless);
    markers::paint(camera);
    actors::paint(camera, motion);
    camera.picture.clip = None;
    scenery::frame(camera);
    if subject.settings.text("debug") == "hits" {
        hits::paint(camera);
    }
}
