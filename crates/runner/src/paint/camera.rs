//! The camera maps the field onto the canvas, at the moment between two ticks that the display shows.
//!
//! An upright stage is too narrow for the whole field at a good size. There the ground near the player is shown large,
//! and the rest recedes to the right. An obstacle still comes into sight at the same tick as on any other stage.

use super::landscape::Passage;
use super::light::{Light, night_at};
use crate::Runner;
use crate::collision::Rectangle;
use crate::tuning::{FIELD_HEIGHT, FIELD_WIDTH, FINE, GROUND};
use game_api::Subject;
use picture::Sprite;
use picture::{Area, Colour, Picture};

pub const FLOOR: f32 = GROUND as f32;
const WIDTH: f32 = FIELD_WIDTH as f32;
/// `SKY_SHARE` is the share of a tall stage's spare height that becomes sky. The rest is ground.
const SKY_SHARE: f32 = 0.62;

/// A stage is upright from this height for each pixel of its width.
const UPRIGHT: f32 = 0.7;
/// An upright stage shows this many field pixels at the player's scale, unless that would make the player needlessly
/// large.
const UPRIGHT_WIDTH: f32 = 415.0;
const LARGEST_UPRIGHT_SCALE: f32 = 0.96;
/// An upright stage may leave out this much of the room behind the player.
const BEHIND: f32 = 28.0;
/// Up to here nothing recedes, so that a jump is judged, and a touch shown, at one scale.
const NEAR: f32 = 170.0;

pub struct Camera<'a> {
    pub subject: &'a Subject<'a>,
    pub passage: Passage,
    pub picture: &'a mut Picture,
    pub light: Light,
    /// `stage` is the part of the canvas that is painted: no more than the field's width, so that nobody sees further.
    pub stage: Area,
    /// A field pixel near the player is this many CSS pixels.
    pub scale: f32,
    /// The view is the stage in field pixels, at the player's scale.
    pub view: Area,
    /// This counts the pixels run, hours of which outgrow an `f32`.
    pub scrolled: f64,
    /// Each field pixel beyond `NEAR` puts a thing this much further away.
    recession: f32,
    origin: (f32, f32),
}

impl<'a> Camera<'a> {
    /// `crash` is the progress of the jolt that ends a run.
    pub fn new(subject: &'a Subject<'a>, picture: &'a mut Picture, crash: Option<f32>) -> Self {
        let (display, run) = (subject.display, subject.session.state::<Runner>());
        let mut scale = (display.width / WIDTH).min(display.height / FIELD_HEIGHT as f32);
        if display.height >= UPRIGHT * display.width {
            scale = scale.max((display.width / UPRIGHT_WIDTH).min(LARGEST_UPRIGHT_SCALE));
        }
        let (w, h) = ((display.width / scale).min(WIDTH), display.height / scale);
        let view = Area::new((WIDTH - w).min(BEHIND), (FIELD_HEIGHT as f32 - h) * SKY_SHARE, w, h);
        let recession = 1.0 / (view.x + w - NEAR) - 1.0 / (WIDTH - NEAR);

        let stage = Area::new(display.snap((display.width - w * scale) / 2.0), 0.0, w * scale, display.height);
        let shake = |beats: f32| crash.map_or(0.0, |t| (1.0 - 1.6 * t).max(0.0) * (2.0 * (t * beats).fract() - 1.0));
        let floor = display.snap((FLOOR - view.y + 5.0 * shake(5.0)) * scale);
        let origin = (stage.x + (8.0 * shake(7.0) - view.x) * scale, floor - FLOOR * scale);
        let scrolled = moment(run, subject.between).0;
        let (passage, night) = (Passage::at(scrolled), if run.tuning.endless { night_at(scrolled) } else { 0.0 });
        let light = Light::new(passage, night, display.palette.is_dark());
        picture.clip = Some(stage);
        picture.atlas = Some(run.skin.atlas());
        Self { subject, passage, picture, light, stage, scale, view, scrolled, recession, origin }
    }

    /// Gives a camera by day in which nothing recedes, for a backdrop that shows `view` on `stage`.
    pub fn level(
        subject: &'a Subject<'a>,
        picture: &'a mut Picture,
        stage: Area,
        view: Area,
        scrolled: f64,
        passage: Passage,
    ) -> Self {
        let (scale, light) = (stage.w / view.w, Light::new(passage, 0.0, subject.display.palette.is_dark()));
        picture.clip = Some(stage);
        let origin = (stage.x, stage.y - view.y * scale);
        Self { subject, passage, picture, light, stage, scale, view, scrolled, recession: 0.0, origin }
    }

    /// Only a run on the flat has this.
    pub fn run(&self) -> &'a Runner {
        self.subject.session.state()
    }

    /// Gives where in the view something at `x` of the field stands, and how large it is there, up to 1.
    pub fn recede(&self, x: f32) -> (f32, f32) {
        let beyond = (x - NEAR).max(0.0);
        let size = 1.0 / (1.0 + beyond * self.recession);
        (x - beyond * (1.0 - size), size)
    }

    /// Maps an area of the view onto the canvas.
    pub fn area(&self, x: f32, y: f32, w: f32, h: f32) -> Area {
        Area::new(self.origin.0 + x * self.scale, self.origin.1 + y * self.scale, w * self.scale, h * self.scale)
    }

    /// Maps a rectangle of the field onto the canvas, as a part of something whose left edge is at `anchor`.
    pub fn part(&self, Rectangle { x, y, w, h }: Rectangle, anchor: i32, shift: f32) -> Area {
        let (left, size) = self.recede(anchor as f32 + shift);
        let [across, up, w, h] = [x - anchor, GROUND - y, w, h].map(|length| length as f32 * size);
        self.area(left + across, FLOOR - up, w, h)
    }

    /// Draws a sprite by its bottom left, with `zoom` pixels of the view to each of its own.
    pub fn sprite(&mut self, sprite: Sprite, x: f32, bottom: f32, zoom: f32, tint: Colour) {
        let (w, h) = (f32::from(sprite.w) * zoom, f32::from(sprite.h) * zoom);
        if x < self.view.x + self.view.w && x + w > self.view.x {
            self.picture.sprite(sprite, self.area(x, bottom - h, w, h), tint);
        }
    }

    /// Draws a band across the stage between two heights of the view.
    pub fn band(&mut self, top: f32, bottom: f32, colour: Colour) {
        let area = Area { x: self.stage.x, ..self.area(0.0, top, self.view.w, bottom - top) };
        self.picture.rectangle(area, colour);
    }
}

/// Gives the pixels run and the player's height, `between` the last two ticks. A crash shows the pixels that touched.
pub fn moment(run: &Runner, between: f32) -> (f64, f32) {
    if run.crashed {
        return (run.scrolled().into(), (run.player.height / FINE) as f32);
    }
    let blend = |from: f64, to: f64| (from + (to - from) * f64::from(between)) / f64::from(FINE);
    (blend(run.before.0 as f64, run.distance as f64), blend(run.before.1.into(), run.player.height.into()) as f32)
}
