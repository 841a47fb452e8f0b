//! A game's mistakes: why each was one, and the puzzle that it makes.

use super::ReviewView;
use crate::advice::{Answer, Evaluation};
use crate::analysis::Mistake;
use crate::notation::Kifu;
use crate::position::Position;
use crate::reason;
use crate::review::Review;
use crate::settings::Play;
use crate::view::{Command, links};
use arcade_core::study::{Annotation, Path, Study};
use arcade_core::text::{Key, Text, key, text};
use game_api::{Control, GameCommand, Icon, Mistakes, Parameters, Request, Requests, Scene};

/// Gives words such as "a double three at h9", for an answer that wins.
fn win_in(answer: &Answer) -> Option<Text> {
    let ((motif, point), first) = (answer.motif?, answer.point?);
    let blow = text!("gomoku.motif.{}", motif.name()).arg(point);
    Some(if point == first { blow } else { text!("gomoku.review.leads_to").arg(first).with(blow) })
}

impl ReviewView {
    /// Gives the game's mistakes so far. They are final once `Analysis::next` has no position left.
    pub(super) fn found(&self, review: &Review) -> Vec<Mistake> {
        self.analysis.mistakes(review.game())
    }

    /// Gives the mistake that was made from the position on the board, unless the last move is the one that lost.
    pub(super) fn next_mistake(&self, review: &Review) -> Option<Mistake> {
        let moves = review.main_step()?;
        let has_just_lost = self.analysis.losing_move(review.game()).is_some_and(|index| index + 1 == moves);
        self.found(review).into_iter().find(|mistake| mistake.index == moves && !has_just_lost)
    }

    /// Names the move with this index, with what it did.
    pub(super) fn played(&self, index: usize, review: &Review) -> Text {
        let point = review.game().moves()[index];
        reason::named(point, self.analysis.answer(index + 1).and_then(|answer| answer.reason(point)))
    }

    /// Adds a mistake's better move to `words`, with what that does.
    pub(super) fn with_better(&self, words: Text, Mistake { index, better, .. }: Mistake) -> Text {
        let reason = self.analysis.answer(index).and_then(|answer| answer.reason(better));
        text!("gomoku.review.better").with(words).with(reason::named(better, reason))
    }

    /// Gives what the move with this index allowed or missed, where that is a forced win.
    pub(super) fn cost(&self, index: usize) -> Option<Text> {
        let win = |key: Key, moves: usize| Some(Text::key(key).with(win_in(self.analysis.answer(moves)?)?));
        win(key!("gomoku.review.allowed"), index + 1).or_else(|| win(key!("gomoku.review.missed"), index))
    }

    /// Each mistake in words, with a button that goes to it and one that sets it as a puzzle.
    pub(super) fn mistakes(&self, review: &Review) -> Vec<Control> {
        let (game, mut controls) = (review.game(), Vec::new());
        for mistake @ Mistake { index, chances, .. } in self.found(review) {
            let [before, after] = chances.map(|chance| (chance + 5) / 10);
            let cost = self.cost(index).unwrap_or(text!("gomoku.review.fell").arg(before).arg(after));
            let label = text!("gomoku.review.mistake").arg(index + 1).with(game.mover(index).text());
            let label = self.with_better(label.with(self.played(index, review)).with(cost), mistake);
            let buttons = [
                Command::TurningPoint.tool(key!("gomoku.review.show"), Icon::Flag),
                Command::Retry.tool(key!("gomoku.review.retry"), Icon::Restart),
            ];
            controls.extend(controls.is_empty().then(|| Control::heading(text!("gomoku.review.mistakes"))));
            controls.push(Control::paragraph(label));
            controls.push(Control::row(buttons.into_iter().map(|button| button.value(&index.to_string())).collect()));
        }
        controls
    }

    /// Gives what opens the puzzle of the mistake with this index. A win may be found by any way. Otherwise the
    /// move that was played fails, and the engine's move solves it, as does any other that is no mistake.
    fn puzzle(&self, index: usize, game: &Position) -> Option<Parameters> {
        let (answer, &played, before) = (self.analysis.answer(index)?, game.moves().get(index)?, game.after(index));
        if matches!(answer.evaluation, Evaluation::Win(_)) {
            return Some(links::parameters(Play::Puzzle, &before));
        }
        let (better, mut study) = (answer.point?, Study::default());
        for (point, annotation) in [(better, Annotation::Good), (played, Annotation::Mistake)] {
            let node = study.add(Path::ROOT, point).ok()?;
            study.notes_mut(node).annotation = Some(annotation);
        }
        let start = Position::new(before.rule(), before.board().clone(), before.to_move()).ok()?;
        Some(links::sound_move(&Kifu { start, study }))
    }

    /// Opens the puzzle of the mistake whose index is `value`. It joins the practice queue, whoever made it.
    pub fn retry(&self, value: &str, review: &Review, scene: &Scene, out: &mut Requests) {
        let Some(puzzle) = value.parse().ok().and_then(|index| self.puzzle(index, review.game())) else { return };
        let mut queue = Mistakes::of(scene);
        queue.add(&puzzle);
        out.extend([queue.store(), Request::open(links::with_study(puzzle))]);
    }

    /// Adds the reader's own mistakes to the practice queue, once the whole game has been judged.
    pub fn queue_mistakes(&mut self, review: &Review, scene: &Scene, out: &mut Requests) {
        let game = review.game();
        if self.analysis.next(game).is_some() || std::mem::replace(&mut self.has_queued, true) {
            return;
        }
        let mut queue = Mistakes::of(scene);
        for Mistake { index, .. } in self.found(review) {
            if let Some(puzzle) = self.puzzle(index, game).filter(|_| links::is_own(game.mover(index), scene)) {
                queue.add(&puzzle);
                out.push(queue.store());
            }
        }
    }
}
