//! A drill on screen: its guides, its verdicts, the next deal and the list of drills.

use super::tries::{Guide, Tries};
use super::{Command, hint};
use crate::board::GREY;
use crate::drill::{FINESSE, NAMES, PERFECT};
use crate::finesse::fewest_presses;
use crate::paint::{Painter, well};
use crate::piece::Piece;
use crate::{Blocks, Event};
use arcade_core::text::{Key, Text, key, text};
use arcade_core::{Goal, Outcome, Rules, scatter};
use game_api::{Arrangement, Control, GameCommand, Icon, Ladder, Request, Requests, Rung, Scene, Sheet, Storage};

/// A solved deal stays on screen for this long.
const APPLAUSE_MS: f64 = 1300.0;
/// These follow the order of `Stroke`.
const STROKES: [Key; 6] = [
    key!("blocks.button.left"),
    key!("blocks.button.right"),
    key!("blocks.drill.left_wall"),
    key!("blocks.drill.right_wall"),
    key!("blocks.button.cw"),
    key!("blocks.button.ccw"),
];

pub struct DrillView {
    name: &'static str,
    guide: Guide,
    /// This is the piece that lost the goal or was given back, where it landed.
    slip: Option<Piece>,
    next_deal_at: Option<f64>,
    pub shows_list: bool,
}

fn title(name: &str) -> Text {
    text!("blocks.setting.drill.{}", name)
}

fn link(name: &str) -> String {
    ["?game=blocks&mode=drill&drill=", name].concat()
}

fn rate(name: &str, storage: &dyn Storage) -> Option<Text> {
    let (successes, tries) = Tries::read(name, storage).rate();
    (tries > 0).then(|| text!("blocks.drill.rate").arg(successes).arg(tries))
}

fn strokes(piece: Piece) -> Text {
    let words = fewest_presses(piece).iter().map(|stroke| Text::key(STROKES[*stroke as usize]));
    words.rfold(text!("blocks.button.drop"), |rest, first| text!("blocks.and").with(first).with(rest))
}

/// A drill is done once its guides have gone.
pub fn ladder(storage: &dyn Storage) -> Ladder {
    let rung = |name: &&str| Rung {
        label: title(name),
        link: link(name),
        is_done: Tries::read(name, storage).guide() == Guide::None,
    };
    Ladder { mode: "drill", rungs: NAMES.iter().map(rung).collect() }
}

impl DrillView {
    pub fn of(scene: &Scene) -> Option<Self> {
        let name = Blocks::of(scene.session).setup.drill?;
        let guide = Tries::read(name, scene.storage).guide();
        Some(Self { name, guide, slip: None, next_deal_at: None, shows_list: false })
    }

    fn note(&self, is_success: bool, scene: &Scene, out: &mut Requests) {
        // In finesse each piece is a try.
        let piece = if self.name == FINESSE {
            Blocks::of(scene.session).position.tally.pieces - u32::from(is_success)
        } else {
            0
        };
        let deal = scatter(scene.session.seed()).wrapping_add(piece.into());
        out.extend(Tries::read(self.name, scene.storage).note(deal, is_success));
    }

    pub fn follow(&mut self, event: &Event, scene: &Scene, out: &mut Requests) {
        let game = Blocks::of(scene.session);
        match event {
            Event::GivenBack(piece) => {
                self.slip = Some(*piece);
                self.note(false, scene, out);
                out.extend([Request::Vibrate(60), Request::Announce(self.comment(scene))]);
            }
            Event::Locked(_) if self.name == FINESSE => {
                self.slip = None;
                self.note(true, scene, out);
            }
            Event::Locked(lock) if game.goal() == Some(Goal::Failed) => {
                self.slip = (lock.clear.lines == 0).then_some(lock.piece);
                self.note(false, scene, out);
            }
            Event::Ended(Outcome::Achieved) => {
                self.note(true, scene, out);
                self.next_deal_at = Some(scene.now + APPLAUSE_MS);
            }
            Event::Undone => (self.slip, self.next_deal_at) = (None, None),
            _ => {}
        }
    }

    /// Asking for the way counts as a miss, unless it is on show anyway.
    pub fn show_way(&mut self, scene: &Scene, out: &mut Requests) {
        if self.offers_hint(Blocks::of(scene.session)) {
            self.note(false, scene, out);
            self.guide = Guide::Piece;
        }
    }

    fn offers_hint(&self, game: &Blocks) -> bool {
        self.guide != Guide::Piece && game.goal() == Some(Goal::Open)
    }

    pub fn update(&mut self, scene: &Scene, out: &mut Requests) {
        if self.name == FINESSE {
            self.guide = Tries::read(FINESSE, scene.storage).guide();
        }
        if self.next_deal_at.take_if(|at| scene.now >= *at).is_some() && !self.shows_list {
            out.push(Request::Command(game_api::Command::Restart));
        }
    }

    pub fn repaint_in(&self, scene: &Scene) -> Option<f64> {
        self.next_deal_at.map(|at| (at - scene.now).max(0.0))
    }

    pub fn paint(&self, painter: &mut Painter) {
        let (game, way) = (painter.game, &painter.game.position.way);
        let mut board = game.position.board.clone();
        for placement in way.placements.iter().take(way.in_stage).filter(|_| game.piece().is_some()) {
            let colour = match self.guide {
                Guide::Piece | Guide::Colours => placement.piece.colour,
                Guide::Shape if self.name != PERFECT => GREY,
                _ => break,
            };
            placement.piece.cells().into_iter().for_each(|(x, y)| well::dot(painter, x, y, colour));
            // The later pieces belong to the board as it is once this row has gone.
            board.place(placement.piece);
            if board.highest_full_row().is_some() {
                break;
            }
        }
        let is_marked = self.slip.is_some() || (self.guide == Guide::Piece && game.piece().is_some());
        self.slip.into_iter().for_each(|piece| well::mark(painter, piece, well::THREAT));
        if let Some(next) = way.placements.first().filter(|_| is_marked) {
            well::mark(painter, next.piece, painter.glow);
        }
    }

    pub fn status(&self, scene: &Scene) -> Text {
        let words = match Blocks::of(scene.session).goal() {
            Some(Goal::Solved) => text!("blocks.solved"),
            Some(Goal::Failed) => text!("blocks.missed"),
            _ => return rate(self.name, scene.storage).into_iter().fold(title(self.name), Text::and),
        };
        rate(self.name, scene.storage).into_iter().fold(words, Text::and)
    }

    pub fn comment(&self, scene: &Scene) -> Text {
        let game = Blocks::of(scene.session);
        match (game.goal(), self.slip, game.piece(), game.position.way.placements.first()) {
            (None, Some(slip), ..) => text!("blocks.drill.fault").with(strokes(slip)),
            (None, _, Some(piece), _) if self.guide != Guide::None && game.position.tally.pieces > 0 => {
                text!("blocks.drill.fewest").with(strokes(piece))
            }
            (Some(Goal::Failed), Some(slip), ..) => text!("blocks.drill.lost.piece").arg(slip.kind.letter()),
            (Some(Goal::Failed), ..) => text!("blocks.drill.lost"),
            (Some(Goal::Open), .., Some(next))
                if self.guide == Guide::Piece
                    && (game.step_back().is_some() || next.piece.kind != game.position.turn.piece.kind) =>
            {
                hint::directions(*next, game)
            }
            _ => text!("blocks.drill.{}.about", self.name),
        }
    }

    pub fn tools(&self, game: &Blocks, undo: Control) -> Vec<Control> {
        let next = Control::tool(game_api::Command::Restart, key!("blocks.drill.next"), Icon::Right);
        let mut tools = vec![undo];
        tools.extend(self.offers_hint(game).then(|| Command::Hint.tool(key!("blocks.button.hint"), Icon::Hint)));
        tools.extend(game.goal().filter(|goal| *goal != Goal::Open).map(|_| next.primary()));
        tools.push(Command::Drills.tool(key!("blocks.mode.drill"), Icon::List));
        tools
    }

    pub fn sheet(&self, storage: &dyn Storage) -> Option<Sheet> {
        let entry = |name: &&str| {
            let button = Control::button(game_api::Command::Open { link: link(name) }, title(name));
            button.badge(rate(name, storage)).current(*name == self.name)
        };
        let grid = |names: &[&str]| Control::group(Arrangement::Grid, names.iter().map(entry).collect());
        let (skills, openers) = NAMES.split_at(2);
        self.shows_list.then(|| Sheet {
            title: text!("blocks.mode.drill"),
            controls: vec![grid(skills), Control::heading(text!("blocks.chapter.openers")), grid(openers)],
        })
    }
}
