//! Play by pointing. The finger's column picks a few placements, sliding up steps through them, and lifting sends the
//! piece there by the moves that buttons would make.

mod ladder;
mod preview;

use super::sounds;
use crate::paint::Painter;
use crate::paint::layout::Layout;
use crate::piece::Piece;
use crate::targets::{Target, Targets};
use crate::versus::Match;
use crate::{Blocks, Event, Move};
use game_api::{Pointer, PointerPhase, Request, Requests, Scene};
use ladder::Ladder;

/// A column keeps the finger until it is this many cells from the middle, so that a lift cannot shake it off. A thumb
/// swings sideways as it slides up, so the column holds on longer then.
const GRIP: f32 = 0.6;
const SLIDING_GRIP: f32 = 1.1;
/// A finger this many cells beyond a wall still means the column at that wall.
const BEYOND_WALL: f32 = 1.2;
/// A quick tap is over before this, so the ladder does not flash at it.
const LADDER_DELAY_MS: f64 = 180.0;

#[derive(Default)]
pub struct Tap {
    finger: Option<Finger>,
    /// The piece has been sent, and has not locked yet. In Classic that takes a moment, and a finger that comes down
    /// meanwhile is for the next piece.
    pub has_sent: bool,
}

struct Finger {
    id: i32,
    at: (f32, f32),
    since: f64,
    /// The search holds while the falling piece and the hold are as they were for it.
    search: Option<((Piece, bool), Targets)>,
    /// There is none while the finger is beside the well.
    ladder: Option<Ladder>,
}

/// This is what a lifted finger asks for.
pub struct Order {
    pub moves: Vec<Move>,
    pub places: bool,
    pub has_slid: bool,
}

impl Tap {
    pub fn follow(&mut self, pointer: Pointer, scene: &Scene, out: &mut Requests) -> Option<Order> {
        let at = (pointer.x, pointer.y);
        // A finger that only rests beside the well gives way to another.
        let is_free = self.finger.as_ref().is_none_or(|finger| finger.id == pointer.id || finger.ladder.is_none());
        if pointer.phase == PointerPhase::Down && is_free {
            self.finger = Some(Finger { id: pointer.id, at, since: scene.now, search: None, ladder: None });
        }
        let finger = self.finger.as_mut().filter(|finger| finger.id == pointer.id)?;
        let before = finger.chosen();
        finger.at = at;
        self.update(scene);
        if matches!(pointer.phase, PointerPhase::Up | PointerPhase::Cancel) {
            return self.finger.take().filter(|_| pointer.phase == PointerPhase::Up)?.lift(scene);
        }
        if before.is_some() && self.chosen().is_some_and(|chosen| Some(chosen) != before) {
            out.extend([Request::Sound(sounds::STEP), Request::Vibrate(4)]);
        }
        None
    }

    /// A touch never carries over to a piece that it was not meant for.
    pub fn observe(&mut self, event: &Event) {
        let is_new_piece = matches!(event, Event::Locked(_) | Event::Undone | Event::PageTurned);
        if is_new_piece && !std::mem::take(&mut self.has_sent) {
            self.finger = None;
        }
    }

    /// Keeps up with the finger, and with the piece as it falls.
    pub fn update(&mut self, scene: &Scene) {
        self.has_sent &= Blocks::shown(scene).is_classic();
        let is_in_play = Match::of(scene.session).is_none_or(|game| game.is_in_play(Blocks::seat_shown(scene)));
        match &mut self.finger {
            Some(finger) if is_in_play && !self.has_sent => finger.aim(scene),
            Some(finger) => (finger.search, finger.ladder) = (None, None),
            None => {}
        }
    }

    pub fn chosen(&self) -> Option<Target> {
        self.finger.as_ref()?.chosen()
    }

    pub fn repaint_in(&self, scene: &Scene) -> Option<f64> {
        Some(self.finger.as_ref()?.since + LADDER_DELAY_MS - scene.now).filter(|left| *left > 0.0)
    }

    pub fn paint(&self, scene: &Scene, painter: &mut Painter) {
        let Some(Finger { ladder: Some(ladder), at, .. }) = &self.finger else { return };
        let rung = ladder.rung(at.1);
        preview::paint(painter, ladder.targets.get(rung..).unwrap_or_default());
        if rung > 0 || self.repaint_in(scene).is_none() {
            ladder.paint(painter, rung);
        }
    }
}

impl Finger {
    fn chosen(&self) -> Option<Target> {
        let ladder = self.ladder.as_ref()?;
        ladder.targets.get(ladder.rung(self.at.1)).copied()
    }

    fn is_on_hold(&self, layout: &Layout) -> bool {
        layout.hold().contains(self.at.0, self.at.1)
    }

    fn aim(&mut self, scene: &Scene) {
        let (game, layout, (x, y)) = (Blocks::shown(scene), Layout::new(scene), self.at);
        let (board, piece) = (&game.position.board, game.position.turn.piece);
        let across = (x - layout.cell(0, 0.0).centre().0) / layout.pitch;
        let nearest = (across.round() as i8).clamp(0, board.columns - 1);
        let rung = self.ladder.as_ref().map_or(0, |ladder| ladder.rung(y));
        if (across - f32::from(nearest)).abs() > 0.5 + BEYOND_WALL || (rung == 0 && self.is_on_hold(&layout)) {
            self.ladder = None;
            return;
        }

        // High above the stack, a fall takes no placement away.
        let state = (Piece { y: piece.y.min(board.height() + 2), ..piece }, game.position.can_hold);
        let (chosen, is_stale) = (self.chosen(), self.search.take_if(|(searched, _)| *searched != state).is_some());
        let (_, targets) = self.search.get_or_insert_with(|| (state, Targets::of(game)));
        let grip = if rung > 0 { SLIDING_GRIP } else { GRIP };
        let is_kept = |ladder: &Ladder| ladder.column == nearest || (across - f32::from(ladder.column)).abs() < grip;
        let kept = self.ladder.take().filter(is_kept);
        let (column, foot) = kept.as_ref().map_or((nearest, y), |ladder| (ladder.column, ladder.foot.max(y)));
        let row = ((layout.grid.y + layout.grid.h - foot) / layout.pitch).floor() as i8;
        let row = kept.as_ref().filter(|_| rung > 0).map_or(row, |ladder| ladder.row);
        self.ladder = Some(match kept {
            Some(ladder) if !is_stale && ladder.row == row => Ladder { foot, ..ladder },
            kept => {
                let mut ladder = Ladder::new(targets.at(column, row), column, row, foot, scene.display);
                // What the finger has slid to stays under it as the piece falls, for as long as it can be reached.
                if kept.is_some() && rung > 0 {
                    ladder.bring(chosen, y);
                }
                ladder
            }
        });
    }

    fn lift(self, scene: &Scene) -> Option<Order> {
        let (game, Some(ladder)) = (Blocks::shown(scene), &self.ladder) else {
            let hold = Order { moves: vec![Move::Hold], places: false, has_slid: false };
            return self.is_on_hold(&Layout::new(scene)).then_some(hold);
        };
        // The way is sought anew, since it starts from the very row that the piece is in.
        let moves = self.chosen()?.moves(game)?;
        Some(Order { moves, places: true, has_slid: ladder.rung(self.at.1) > 0 })
    }
}
