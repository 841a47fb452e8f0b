//! A puzzle from a study: where it starts, which of the author's lines the solver is on, and where that leads.

use super::notation::Kifu;
use super::point::Point;
use super::position::Position;
use arcade_core::Goal;
use arcade_core::study::{Annotation, Path};
use std::rc::Rc;

#[derive(Clone)]
pub struct Lesson {
    pub kifu: Rc<Kifu>,
    pub start: Path,
    /// Any first move that is no mistake solves it too.
    accepts_sound_moves: bool,
}

impl Lesson {
    /// It starts from the setup stones. Without any, it starts where the author first comments or gives a choice.
    pub fn new(kifu: Kifu, accepts_sound_moves: bool) -> Self {
        let (study, has_setup) = (&kifu.study, !kifu.start.began_empty());
        let is_posed = |path: Path| study.children(path).len() != 1 || !study.notes(path).comment.is_empty();
        let start = study.line_from(Path::ROOT).find(|&path| has_setup || (path != Path::ROOT && is_posed(path)));
        Self { start: start.unwrap_or_default(), kifu: Rc::new(kifu), accepts_sound_moves }
    }

    /// The author's node after `moves`, unless those have left their lines.
    fn node(&self, moves: &[Point]) -> Option<Path> {
        Some(self.kifu.study.follow(moves)).filter(|path| path.depth() == moves.len())
    }

    /// The moves that the author goes on with from `game`.
    pub fn continuation(&self, game: &Position) -> Vec<Point> {
        let study = &self.kifu.study;
        let line = self.node(game.moves()).into_iter().flat_map(|node| study.line_from(node)).skip(1);
        line.map_while(|node| study.step(node).copied().filter(|&point| game.board().is_free(point))).collect()
    }

    /// The author's first move and the solver's, where the solver has just played another that may be as good.
    pub fn rivals(&self, game: &Position) -> Option<[Point; 2]> {
        let (study, moves) = (&self.kifu.study, game.moves());
        let is_open = self.accepts_sound_moves && moves.len() == self.start.depth() + 1 && self.node(moves).is_none();
        let authors = study.children(self.start).first().filter(|_| is_open)?;
        Some([*study.step(*authors)?, *moves.last()?])
    }

    /// Only the end of a line decides. It fails if the author marked one of the solver's moves on it as a mistake, and
    /// solves if it ends with the solver's move and is the main line, or one that the author marked as good.
    pub fn verdict(&self, game: &Position) -> Goal {
        let study = &self.kifu.study;
        let Some(end) = self.node(game.moves()).filter(|&end| end != self.start && study.children(end).is_empty())
        else {
            return Goal::Open;
        };
        let mut is_right = end.is_on_main_line();
        for (node, _) in study.trail(end).into_iter().skip(self.start.depth()).step_by(2) {
            match study.notes(node).annotation {
                Some(Annotation::Mistake | Annotation::Blunder) => return Goal::Failed,
                Some(Annotation::Good | Annotation::Brilliant) => is_right = true,
                _ => {}
            }
        }
        if is_right && (end.depth() - self.start.depth()) % 2 == 1 { Goal::Solved } else { Goal::Open }
    }

    /// The reply comes too soon to read the words about the solver's move, so those stay, above the reply's own.
    pub fn comment(&self, game: &Position) -> String {
        let (study, moves) = (&self.kifu.study, game.moves());
        let played = moves.len().saturating_sub(self.start.depth());
        let since = moves.len() - usize::from(played > 0 && played.is_multiple_of(2));
        let nodes = (since..=moves.len()).filter_map(|count| self.node(&moves[..count]));
        let comments = nodes.map(|node| study.notes(node).comment.as_str()).filter(|comment| !comment.is_empty());
        comments.collect::<Vec<_>>().join("\n")
    }
}
