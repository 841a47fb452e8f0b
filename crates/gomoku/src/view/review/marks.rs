//! What a review adds to the board: the branches, the engine's choice, its best line and the move that lost.

use super::{MAX_BRANCHES, ReviewView, graph};
use crate::paint::{Painter, RED};
use crate::point::Point;
use crate::review::Review;

/// A small stone for each line that goes on from a fork, unless the author has marked its point.
fn paint_branches(review: &Review, painter: &mut Painter) {
    let (study, position) = (&review.kifu().study, review.position());
    let marks = &study.notes(review.cursor()).marks;
    let starts = review.branches().iter().take(MAX_BRANCHES).filter_map(|&node| study.step(node));
    for &point in starts.filter(|&&point| review.branches().len() > 1 && position.board().is_free(point)) {
        if !marks.iter().any(|mark| Point::new(mark.column, mark.row) == point) {
            painter.stone(painter.layout.spot(point, 0.4), painter.colour(position.to_move().name()), 0.9);
        }
    }
}

impl ReviewView {
    pub fn paint(&self, review: &Review, painter: &mut Painter) {
        paint_branches(review, painter);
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
            if is_next || index < review.shared_moves() {
                painter.ring(point, 1.06, RED);
            }
        }
        match (self.deep(), self.answer(review).and_then(|answer| answer.point)) {
            (Some(deep), _) if deep.position == *position => deep.paint(painter),
            (None, Some(best)) => painter.ring(best, 0.6, painter.accent()),
            _ => {}
        }
        if let Some(panel) = painter.layout.panel {
            graph::paint(graph::plot(panel), &self.analysis.chances(game), review.shared_moves(), lost_at, painter);
        }
    }
}
