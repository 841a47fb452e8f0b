//! What a review adds to the board: the branches, the engine's choice, its best line and the move that lost.

use super::{ReviewView, graph};
use crate::paint::{Painter, RED};
use crate::point::Point;
use crate::review::Review;
use game_api::study::MAX_BRANCHES;
use picture::Colour;

/// The reader's own moves have a badge of this colour, which no mark of an author or the engine has.
const READERS: Colour = Colour::rgb(0x2fbf71);

fn paint_badge(point: Point, offset: f32, painter: &mut Painter) {
    let shift = painter.layout.spacing * offset;
    let badge = painter.layout.spot(point, 0.36).shifted(shift, -shift);
    painter.picture.ellipse(badge, READERS);
    painter.picture.ellipse(badge, Colour::INK).outline((badge.w / 9.0).max(1.0));
}

/// A small stone stands for each line that goes on from a fork, unless the author has marked its point.
fn paint_lines(review: &Review, painter: &mut Painter) {
    let (study, position) = (review.study(), review.position());
    for &node in review.branches().iter().take(MAX_BRANCHES).filter(|_| review.branches().len() > 1) {
        let is_bare =
            |point: &&Point| review.notes().marks.iter().all(|mark| Point::new(mark.column, mark.row) != **point);
        let Some(&point) = study.step(node).filter(is_bare).filter(|&&point| position.board().is_free(point)) else {
            continue;
        };
        painter.stone(painter.layout.spot(point, 0.4), painter.colour(position.to_move().name()), 0.9);
        if review.is_readers(node) {
            paint_badge(point, 0.2, painter);
        }
    }
    for &point in review.readers_from().iter().flat_map(|&from| &position.moves()[from..]) {
        paint_badge(point, 0.32, painter);
    }
}

impl ReviewView {
    pub fn paint(&self, review: &Review, painter: &mut Painter) {
        paint_lines(review, painter);
        if !painter.settings.is_on("engine") {
            return;
        }
        let (game, position) = (review.game(), review.position());
        let lost_at = self.analysis.losing_move(game);
        if let Some(index) = lost_at.filter(|&index| game.moves()[index] != Point::PASS) {
            let (point, is_next) = (game.moves()[index], review.main_step() == Some(index));
            if is_next && self.deep().is_none() {
                painter.ghost(point, game.mover(index), 0.45);
            }
            if is_next || index < review.shared_steps() {
                painter.ring(point, 1.06, RED);
            }
        }
        match (self.deep(), self.answer(review).and_then(|answer| answer.point)) {
            (Some(deep), _) if deep.position == *position => deep.paint(painter),
            (None, Some(best)) => painter.ring(best, 0.6, painter.accent()),
            _ => {}
        }
        if let Some(panel) = painter.layout.panel {
            graph::paint(panel, &self.analysis.chances(game), review.shared_steps(), lost_at, painter);
        }
    }
}
