//! Answers the rules' events with motion, sound and words.

use super::{flourishes, sounds, words};
use crate::paint::{Motion, Painter, well};
use crate::scoring::Spin;
use crate::{Blocks, Event, Lock, Variant};
use arcade_core::text::{Text, text};
use arcade_core::{Goal, Outcome};
use game_api::{Request, Requests, Scene};
use picture::{Area, Colour};

/// These times are in milliseconds after a lock. The rules never wait for any of these.
const GLINT_MS: f32 = 90.0;
const DROP_MS: f32 = 130.0;
const RISE_MS: f32 = 160.0;
const SWEEP_MS: f32 = 140.0;
const COLLAPSE_MS: f32 = 240.0;
const BURST_MS: f32 = 480.0;
const CONFETTI_MS: f32 = 1200.0;
const CALLOUT_MS: f64 = 1300.0;

/// A lock sooner than this after a flash has none, so that there are never more than three in a second.
const BETWEEN_FLASHES_MS: f64 = 340.0;

const DROP_GUARD_TICKS: u32 = 15;

struct Callout {
    lines: Vec<Text>,
    worth: f32,
}

#[derive(Default)]
pub struct Effects {
    /// Each with the time at which it happened.
    lock: Option<(Lock, f64)>,
    callout: Option<(Callout, f64)>,
    flashed_at: Option<f64>,
    is_in_danger: bool,
}

impl Effects {
    /// Follows an event of the player's own board. `split` compares a sprint with the best one, where this lock ends a
    /// split.
    pub fn follow(&mut self, event: &Event, split: Option<Text>, scene: &Scene, out: &mut Requests) {
        out.push(Request::Sound(sounds::of_event(event)));
        match event {
            Event::Locked(lock) => self.celebrate(lock, split, scene, out),
            Event::Undone | Event::PageTurned => *self = Self::default(),
            Event::Ended(Outcome::Ended) => out.push(Request::Vibrate(120)),
            _ => {}
        }
        // With gravity, a name for every piece would drown out the clears.
        let game = Blocks::shown(scene);
        if game.variant == Variant::Practice && matches!(event, Event::Locked(_) | Event::Held | Event::Undone) {
            let piece = game.piece().map(|piece| text!("blocks.piece").arg(piece.kind.letter()));
            out.extend(piece.map(Request::Announce));
        }
    }

    /// Follows an event of the rival's board, which is heard only when it threatens or ends the round.
    pub fn follow_rival(&mut self, event: &Event, scene: &Scene, out: &mut Requests) {
        match event {
            Event::Locked(lock) => {
                self.note(lock, scene.now);
                if lock.sent > 0 {
                    let waiting = text!("blocks.incoming").arg(lock.sent);
                    out.extend([Request::Sound(sounds::INCOMING), Request::Announce(waiting)]);
                }
            }
            Event::Ended(_) => out.push(Request::Sound(sounds::FINISH)),
            _ => {}
        }
    }

    fn note(&mut self, lock: &Lock, now: f64) {
        self.lock = Some((lock.clone(), now));
        self.flashed_at = self.flashed_at.filter(|at| now - at < BETWEEN_FLASHES_MS).or(Some(now));
    }

    fn celebrate(&mut self, lock: &Lock, split: Option<Text>, scene: &Scene, out: &mut Requests) {
        self.note(lock, scene.now);
        out.extend(sounds::of_clear(lock.clear).into_iter().flatten().map(Request::Sound));
        let game = Blocks::shown(scene);
        let was_in_danger = std::mem::replace(&mut self.is_in_danger, well::is_in_danger(&game.position.board, game));
        out.extend((self.is_in_danger && !was_in_danger).then_some(Request::Sound(sounds::DANGER)));
        out.extend((lock.raised > 0 && lock.clear.lines == 0).then_some(Request::Sound(sounds::RISE)));
        if lock.clear.lines > 0 || lock.dropped.is_some() {
            out.push(Request::Vibrate(8 + 10 * u16::from(lock.clear.lines)));
        }
        let mut lines = Vec::from_iter(is_solved(scene).then(|| text!("blocks.solved")));
        lines.extend(words::names(lock.clear));
        if lines.is_empty() {
            return;
        }
        // A race, a match and a task are not about points or levels.
        let is_scored = game.is_scored();
        lines.extend(split);
        lines.extend((lock.sent > 0).then(|| text!("blocks.sent").arg(lock.sent)));
        lines.extend(is_scored.then(|| text!("blocks.points").arg(lock.points)));
        if let Some(level) = lock.new_level.filter(|_| is_scored) {
            lines.push(text!("blocks.new_level").arg(level));
            out.push(Request::Sound(sounds::LEVEL));
        }
        let sentence = lines.iter().cloned().reduce(|start, end| text!("blocks.and").with(start).with(end));
        out.extend(sentence.map(Request::Announce));
        self.callout = Some((Callout { lines, worth: flourishes::worth(lock.clear) }, scene.now));
    }

    /// Gives the last lock, and how far it is through an effect of `length`, from 0 to 1, while that runs.
    fn during(&self, scene: &Scene, length: f32) -> Option<(&Lock, f32)> {
        let (lock, at) = self.lock.as_ref()?;
        let progress = (scene.now - at).max(0.0) as f32 / length;
        (progress < 1.0 && !scene.display.reduced_motion).then_some((lock, progress))
    }

    /// Does as `during`, if the last lock may flash.
    fn flash(&self, scene: &Scene, length: f32) -> Option<(&Lock, f32)> {
        self.during(scene, length).filter(|_| self.lock.as_ref().map(|(_, at)| *at) == self.flashed_at)
    }

    fn confetti(&self, scene: &Scene) -> Option<f32> {
        self.during(scene, CONFETTI_MS)
            .filter(|(lock, _)| lock.clear.perfect || is_solved(scene))
            .map(|(_, progress)| progress)
    }

    fn callout(&self, scene: &Scene) -> Option<(&Callout, f64)> {
        let (callout, at) = self.callout.as_ref()?;
        let left = at + CALLOUT_MS - scene.now;
        (left > 0.0).then_some((callout, left))
    }

    pub fn repaint_in(&self, scene: &Scene) -> Option<f64> {
        let motion = self.motion(scene);
        if motion.cheer.is_some() || motion.trail.is_some() || motion.rise > 0.0 || self.confetti(scene).is_some() {
            return Some(0.0);
        }
        let glint = self.flash(scene, GLINT_MS).map(|(_, progress)| f64::from((1.0 - progress) * GLINT_MS));
        glint.or(self.callout(scene).map(|(_, left)| left))
    }

    pub fn motion(&self, scene: &Scene) -> Motion<'_> {
        let trail = self.during(scene, DROP_MS).filter(|(lock, _)| lock.dropped.is_some());
        let collapse_of = self.during(scene, COLLAPSE_MS).filter(|(lock, _)| lock.clear.lines > 0);
        let collapse = collapse_of.map(|(lock, progress)| {
            let fall = (2.0 * progress - 1.0).max(0.0);
            (&lock.board, fall * fall)
        });
        let cheer =
            self.during(scene, BURST_MS).filter(|(lock, _)| lock.clear.lines > 0 || lock.clear.spin != Spin::None);
        let thud = trail.map_or(0.0, |(lock, t)| (0.2 + f32::from(lock.dropped.unwrap_or(0)) / 30.0) * (1.0 - t));
        let jolt = thud + collapse_of.map_or(0.0, |(lock, t)| 8.0 * flourishes::worth(lock.clear) * t * (1.0 - t));
        let cheer = cheer.map(|(_, t)| t);
        let rise = self.during(scene, RISE_MS).map_or(0.0, |(lock, t)| lock.raised as f32 * (1.0 - t) * (1.0 - t));
        Motion { jolt, trail, collapse, rise, cheer }
    }

    /// A hard drop this soon after a piece locked by itself was meant for that piece.
    pub fn has_just_locked(&self, scene: &Scene) -> bool {
        let now = Blocks::shown(scene).ticks;
        let is_recent = |lock: &Lock| lock.dropped.is_none() && now < lock.tick + DROP_GUARD_TICKS;
        self.lock.as_ref().is_some_and(|(lock, _)| is_recent(lock))
    }

    /// Paints what flies and glows over the picture.
    pub fn paint(&self, scene: &Scene, painter: &mut Painter) {
        let layout = painter.layout;
        // One steady glint costs two frames, where a fade would cost six.
        if let Some((lock, _)) = self.flash(scene, GLINT_MS).filter(|(lock, _)| lock.raised == 0) {
            for (x, y) in lock.piece.cells() {
                painter.picture.rectangle(layout.cell(x, y.into()), Colour::WHITE.faded(0.45));
            }
        }
        if let Some((lock, progress)) = self.motion(scene).trail {
            flourishes::dust(painter, lock, progress);
        }
        if let Some((lock, progress)) = self.during(scene, BURST_MS) {
            let sweep = self.flash(scene, SWEEP_MS).map_or(0.0, |(_, progress)| 1.0 - progress);
            flourishes::burst(painter, lock, progress, sweep);
            flourishes::honours(painter, lock, progress);
        }
        self.confetti(scene).into_iter().for_each(|progress| flourishes::confetti(painter, progress));
        if let Some((callout, _)) = self.callout(scene) {
            flourishes::callout(painter, &callout.lines, callout.worth);
        }
    }

    /// Paints a spark for each row that was sent, on its way from the clear to the other board's `meter`.
    pub fn paint_attack(&self, scene: &Scene, painter: &mut Painter, meter: Area) {
        let Some((lock, progress)) = self.during(scene, BURST_MS) else { return };
        let (layout, (column, row)) = (painter.layout, lock.piece.cells()[0]);
        let (from, to) = (layout.cell(column, row.into()).centre(), (meter.centre().0, meter.y + meter.h));
        for spark in 0..lock.sent {
            let way = 1.5 * progress - 0.5 * spark as f32 / lock.sent as f32;
            let (x, y) = (from.0 + (to.0 - from.0) * way, from.1 + (to.1 - from.1) * way);
            let (lift, side) = (meter.h * way * (1.0 - way), layout.pitch.max(14.0) * 0.7);
            if (0.0..1.0).contains(&way) {
                let area = Area::around(x, y - lift, side, side);
                painter.picture.rectangle(area, well::THREAT);
                painter.picture.rectangle(area.inset(side / 5.0), Colour::GOLD);
            }
        }
    }
}

fn is_solved(scene: &Scene) -> bool {
    scene.session.rules().goal() == Some(Goal::Solved)
}
