//! A run as a picture.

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

use camera::Camera;
use game_api::Subject;
use picture::Picture;

/// What is moving at this moment, apart from the run itself. The default is a picture at rest.
#[derive(Clone, Copy, Default)]
pub struct Motion {
    /// How far the jolt of a crash has gone, from 0 to 1.
    pub crash: Option<f32>,
    /// The pixels run when a foot last left or struck the ground.
    pub footfall: Option<i32>,
    /// How far the cheer for a near miss has gone.
    pub near_miss: Option<f32>,
}

pub fn paint(subject: &Subject, motion: Motion, picture: &mut Picture) {
    let camera = &mut Camera::new(subject, picture, motion.crash);
    scenery::paint(camera);
    // Before the markers, so that its label keeps its element while theirs come and go.
    hud::paint(camera);
    markers::paint(camera);
    actors::paint(camera, motion);
    camera.picture.clip = None;
    scenery::frame(camera);
    if subject.settings.text("debug") == "hits" {
        hits::paint(camera);
    }
}
