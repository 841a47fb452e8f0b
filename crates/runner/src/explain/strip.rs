//! A few obstacles as a strip, with the way past them or the one that comes furthest.

use super::attempt::Track;
use super::desert;
use crate::collision::Body;
use crate::obstacle::Obstacle;
use crate::sprites;
use crate::tuning::GROUND;
use arcade_core::text::Text;
use game_api::Sketch;
use picture::{Align, Area, Colour};

/// The sand at the bottom is this deep, and holds the gaps' lengths.
const SAND: f32 = 17.0;
const TICKS_A_DOT: usize = 3;

pub struct Strip {
    pub area: Area,
    /// This place of the course lies at the left edge, and a pixel of it is `scale` large.
    pub from: i32,
    pub scale: f32,
}

impl Strip {
    fn across(&self, x: i32) -> f32 {
        self.area.x + self.scale * (x - self.from) as f32
    }

    fn place(&self, body: Body) -> Area {
        let (rectangle, ground) = (body.rectangle(), self.area.y + self.area.h - SAND);
        let size = Area::new(0.0, (body.y - GROUND) as f32, rectangle.w as f32, rectangle.h as f32).scaled(self.scale);
        size.shifted(self.across(body.x), ground)
    }

    pub fn paint(&self, sketch: &mut Sketch, heading: Text, track: &Track, obstacles: &[Obstacle]) {
        let (attempt, bottom) = (track.attempt(obstacles), self.area.y + self.area.h);
        desert::paint(sketch, self.area, bottom - SAND);
        sketch.words(heading, (8.0, self.area.y + 10.0), 11.0, Colour::INK).align(Align::Left);
        sketch.picture.clip = Some(self.area);
        for body in obstacles.iter().flat_map(|obstacle| obstacle.bodies(0, 0)) {
            sketch.picture.sprite(body.sprite, self.place(body), Colour::WHITE);
        }
        for pair in obstacles.windows(2) {
            let middle = self.across((pair[0].end() + pair[1].x) / 2);
            sketch.words(
                Text::plain(pair[1].x - pair[0].end()),
                (middle, bottom - SAND / 2.0),
                10.5,
                Colour::INK.faded(0.8),
            );
        }
        let is_deadly = attempt.survives == Some(false);
        for (index, player) in attempt.path.iter().enumerate() {
            let body = Body { x: track.place_at(attempt.start + index), ..player.body(0) };
            let area = self.place(body);
            let dot = Area::around(area.centre().0, area.y + area.h - 1.0, 2.0, 2.0);
            if index + 1 == attempt.path.len() {
                let crash = if player.is_ducking() { sprites::DINO_DUCK_CRASH } else { sprites::DINO_CRASH };
                if is_deadly {
                    sketch.picture.ellipse(area.inset(-7.0), Sketch::REFUSED.faded(0.35));
                }
                sketch.picture.sprite(if is_deadly { crash } else { body.sprite }, area, Colour::WHITE);
            } else if player.is_airborne() && index % TICKS_A_DOT == 0 && self.area.inset(2.0).contains(dot.x, dot.y) {
                sketch.picture.rectangle(dot, Colour::INK.faded(0.55));
            }
        }
        sketch.picture.clip = None;
        let corner = (self.area.w - 13.0, self.area.y + 11.0);
        match attempt.survives {
            Some(true) => sketch.tick(corner, 4.5, Sketch::ALLOWED),
            Some(false) => sketch.cross(corner, 4.5, Sketch::REFUSED),
            None => {}
        }
    }
}
