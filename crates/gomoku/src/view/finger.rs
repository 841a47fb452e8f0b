//! A finger on a small board. It raises the loupe by resting or by sliding, and then aims until it lifts.

use crate::paint::layout::Layout;
use crate::point::Point;
use game_api::Pointer;

/// A touch is no longer a tap once it has lasted this long, or has moved this many pixels.
const HOLD_MS: f64 = 200.0;
const SLOP: f32 = 8.0;
/// Where the lines are closer than this, the aim is geared down, so that the next line is still this far to slide.
const FINEST_STEP: f32 = 21.0;
/// A finger this many pixels outside the board has left it.
const MARGIN: f32 = 20.0;

pub struct Finger {
    pub at: (f32, f32),
    /// This is the place on the canvas that it means.
    pub aim: (f32, f32),
    landing: Pointer,
    /// This is when the landing was heard of, by the view's clock.
    heard_at: f64,
    has_rested: bool,
    has_slid: bool,
}

fn is_on_board((x, y): (f32, f32), layout: &Layout) -> bool {
    layout.board.inset(-MARGIN).contains(x, y)
}

impl Finger {
    pub fn land(landing: Pointer, now: f64, layout: &Layout) -> Option<Self> {
        let at = (landing.x, landing.y);
        is_on_board(at, layout).then_some(Self {
            at,
            aim: at,
            landing,
            heard_at: now,
            has_rested: false,
            has_slid: false,
        })
    }

    pub fn wait_until(&mut self, now: f64) {
        self.has_rested |= now >= self.heard_at + HOLD_MS;
    }

    /// Gives the milliseconds until it has rested.
    pub fn rests_in(&self, now: f64) -> Option<f64> {
        (!self.has_loupe()).then_some((self.heard_at + HOLD_MS - now).max(0.0))
    }

    pub fn has_rested(&self) -> bool {
        self.has_rested
    }

    pub fn has_loupe(&self) -> bool {
        self.has_rested || self.has_slid
    }

    pub fn slide(&mut self, Pointer { x, y, .. }: Pointer, spacing: f32) {
        let gear = (spacing / FINEST_STEP).min(1.0);
        // On a long slide the aim is towed along, never more than a line behind.
        let follow = |aim: f32, from: f32, to: f32| to + (aim + gear * (to - from) - to).max(-spacing).min(spacing);
        self.aim = (follow(self.aim.0, self.at.0, x), follow(self.aim.1, self.at.1, y));
        self.at = (x, y);
        self.has_slid |= (x - self.landing.x).abs().max((y - self.landing.y).abs()) > SLOP;
    }

    /// Returns whether lifting at this time places a stone. A tap that a busy page hears of late is still a tap.
    pub fn places(&self, lifted_at: f64) -> bool {
        self.has_slid || lifted_at >= self.landing.at + HOLD_MS
    }

    /// Gives `None` while it is off the board.
    pub fn point(&self, layout: &Layout) -> Option<Point> {
        is_on_board(self.at, layout).then(|| layout.nearest(self.aim.0, self.aim.1))
    }
}
