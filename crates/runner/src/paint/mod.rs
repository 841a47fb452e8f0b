//! This module paints a run as a picture.

mod actors;
mod camera;
pub mod diagram;
mod flourishes;
mod hits;
mod hud;
mod landscape;
mod light;
mod markers;
mod scenery;

pub use actors::Motion;

use camera::Camera;
use game_api::Subject;
use picture::Picture;

pub fn paint(subject: &Subject, motion: Motion, picture: &mut Picture) {
    let camera = &mut Camera::new(subject, picture, motion.crash);
    scenery::paint(camera);
    // The score comes before the markers, so that its label keeps its element while theirs come and go.
    hud::paint(camera);
    markers::paint(camera);
    actors::paint(camera, motion);
    camera.picture.clip = None;
    scenery::frame(camera);
    if subject.settings.text("debug") == "hits" {
        hits::paint(camera);
    }
}
