//! Times the turns of an online game. A page charges only its own player, from when it first had the position until
//! they move. So the network costs them nothing, and closing the page gains them nothing.

use super::state;
use crate::clocks::SECOND;
use crate::online;
use arcade_core::Seat;
use game_api::{Phase, Presence, Request, Requests, Scene};

/// After a longer gap between two looks at the clock the page was frozen, and may have missed the opponent's move.
const LONGEST_GAP_MS: f64 = 3000.0;
/// This is how long past the end of their time a silent opponent is waited for.
const GRACE_MS: f64 = 60_000.0;

#[derive(Default)]
pub struct Stopwatch {
    /// This is the turn that is being timed.
    turn: Turn,
    /// This is when this browser first had it, in milliseconds since 1970. It gives `None` for the opponent's turn.
    began_at: Option<u64>,
    milliseconds: f64,
    read_at: f64,
}

/// This is a game's seed and its digest.
type Turn = (u64, u64);

fn turn(scene: &Scene) -> Turn {
    (scene.session.seed(), scene.session.digest())
}

/// Tells where the digest and the start of a seat's turn are kept. A browser may be in several games, or hold both
/// seats.
fn key(seat: Seat, scene: &Scene) -> String {
    format!("gomoku:thinking:{:x}:{}", scene.session.seed(), seat as u8)
}

/// Tells when this browser first had the position, which is now unless an earlier visit had it too.
fn begin_turn(seat: Seat, scene: &Scene, out: &mut Requests) -> u64 {
    let (key, digest) = (key(seat, scene), format!("{:x} ", scene.session.digest()));
    let kept = scene.storage.get(&key).and_then(|text| text.strip_prefix(&digest)?.parse().ok());
    kept.unwrap_or_else(|| {
        out.push(Request::Store { key, value: Some(format!("{digest}{}", scene.time)) });
        scene.time
    })
}

/// Forgets the turn of this device's player once the game no longer waits for them.
fn end_turn(scene: &Scene, out: &mut Requests) {
    let waiting = scene.seating.own().filter(|&seat| scene.session.rules().to_move() != Some(seat));
    let kept = waiting.map(|seat| key(seat, scene)).filter(|key| scene.storage.get(key).is_some());
    out.extend(kept.map(|key| Request::Store { key, value: None }));
}

/// Gives the seat whose clock runs, and its ticks as the turn began. The first step is free, since the host may have
/// gone elsewhere while they waited for a guest.
fn running(scene: &Scene) -> Option<(Seat, u32)> {
    let (clocks, seat) = (state(scene).clocks()?, scene.session.rules().to_move()?);
    let is_running = scene.settings.mode.is_remote() && scene.phase == Phase::Playing && scene.session.has_begun();
    // With no connection, the other's move may have been made long ago.
    let is_seen = scene.seating.is_local(seat)
        || scene.presence[seat as usize].is_some_and(|presence| presence != Presence::Unknown);
    (is_running && is_seen && !scene.replaying).then(|| (seat, clocks.left(seat)))
}

fn milliseconds(ticks: u32) -> f64 {
    f64::from(ticks) * 1000.0 / f64::from(SECOND)
}

/// Gives what puts a time into the log, up to the ticks that were `left`.
fn reports(milliseconds: f64, left: u32) -> impl Iterator<Item = Request> {
    let tenths = ((milliseconds / 100.0) as u32).min((10 * left).div_ceil(SECOND));
    online::reports(tenths).map(|report| Request::Act(report.action()))
}

impl Stopwatch {
    pub fn update(&mut self, scene: &Scene, out: &mut Requests) {
        if state(scene).clocks().is_none() || !scene.settings.mode.is_remote() {
            return;
        }
        if self.turn != turn(scene) {
            *self = Self { turn: turn(scene), read_at: scene.now, ..Self::default() };
        }
        end_turn(scene, out);
        if let Some((seat, left)) = running(scene) {
            let is_own = scene.seating.is_local(seat);
            if is_own != self.began_at.is_some() {
                (self.began_at, self.milliseconds) = (is_own.then(|| begin_turn(seat, scene, out)), 0.0);
            }
            self.milliseconds = self.reading(scene);
            if is_own && self.milliseconds >= milliseconds(left) {
                out.extend(reports(self.milliseconds, left));
            }
        }
        self.read_at = scene.now;
    }

    /// Gives the milliseconds of the turn so far. The page's own clock stands still while a device sleeps, and the
    /// calendar can be set back, so a player is charged by whichever says more.
    fn reading(&self, scene: &Scene) -> f64 {
        let gap = scene.now - self.read_at;
        match self.began_at {
            Some(began_at) => (self.milliseconds + gap).max(scene.time.saturating_sub(began_at) as f64),
            None => self.milliseconds + gap.min(LONGEST_GAP_MS),
        }
    }

    /// Puts the time that this device's player has taken into the log. It goes just before their step.
    pub fn report(&self, scene: &Scene, out: &mut Requests) {
        if let Some((_, left)) = running(scene).filter(|_| self.began_at.is_some() && self.turn == turn(scene)) {
            out.extend(reports(self.reading(scene), left));
        }
    }

    /// Gives what the clock of the seat to act has yet to show.
    pub fn ticks(&self, scene: &Scene) -> u32 {
        let is_timed = running(scene).is_some() && self.turn == turn(scene);
        if is_timed { (self.milliseconds / milliseconds(1)) as u32 } else { 0 }
    }

    /// Gives the milliseconds until the clock shows another second.
    pub fn changes_in(&self, scene: &Scene) -> Option<f64> {
        running(scene).map(|(_, left)| (milliseconds(left) - self.milliseconds).rem_euclid(1000.0) + 1.0)
    }

    pub fn may_claim(&self, scene: &Scene) -> bool {
        let is_late = |(seat, left): (Seat, u32)| {
            scene.seating.is_local(seat.other()) && milliseconds(self.ticks(scene)) >= milliseconds(left) + GRACE_MS
        };
        running(scene).is_some_and(is_late)
    }
}
