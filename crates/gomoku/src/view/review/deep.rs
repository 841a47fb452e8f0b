//! A deep look at the position on the board: its best few moves, or a forced win.

use crate::advice::{Answer, Budget, Evaluation, Goal};
use crate::computer;
use crate::paint::Painter;
use crate::position::{Position, names};
use arcade_core::Session;
use arcade_core::text::{Text, text};
use picture::Colour;

const LINES: u8 = 3;
/// The search goes on in slices of this length, so that the next position never waits long.
const SLICE_MS: u32 = 300;
const SOLVER_NODES: u32 = 1_000_000;
/// This is how many moves of a line show, unless it is a proved win.
const LINE_SHOWN: usize = 7;

pub struct Deep {
    pub position: Position,
    /// This is what is yet to be asked, the next last. A ranking is asked for again and again.
    goals: Vec<Goal>,
    /// This is the goal that the answers are to.
    answered: Goal,
    answers: Vec<Answer>,
    /// The speed is in thousands of nodes a second, in the last slice that searched.
    speed: u32,
}

fn verdict(evaluation: Evaluation) -> Text {
    match evaluation {
        Evaluation::Win(plies) => text!("gomoku.deep.wins").arg(plies.div_ceil(2)),
        Evaluation::Loss(plies) => text!("gomoku.deep.loses").arg(plies.div_ceil(2)),
        Evaluation::Chance(thousandths) => Text::plain(format!("{}%", (thousandths + 5) / 10)),
    }
}

impl Deep {
    pub fn ranking(position: &Position) -> Self {
        Self::proving(position, &[Goal::Rank(LINES)])
    }

    /// Tries each of `goals`, until one finds a win.
    pub fn proving(position: &Position, goals: &[Goal]) -> Self {
        let (answered, goals) = (goals[0], goals.iter().rev().copied().filter(|_| !position.is_decided()).collect());
        Self { position: position.clone(), goals, answered, answers: Vec::new(), speed: 0 }
    }

    pub fn is_proof(&self) -> bool {
        !matches!(self.answered, Goal::Rank(_))
    }

    /// Gives the engine's first choice, once it has one.
    pub fn best(&self) -> Option<&Answer> {
        self.answers.first().filter(|answer| answer.point.is_some())
    }

    pub fn question(&self, session: &Session) -> Option<String> {
        let mut request = computer::request(&self.position, *self.goals.last()?, SLICE_MS, session);
        if self.is_proof() {
            request.budget = Budget::nodes(SOLVER_NODES);
        }
        Some(request.to_string())
    }

    /// Returns false if the answer makes no sense.
    pub fn hear(&mut self, text: &str) -> bool {
        let answers: Option<Vec<Answer>> = text.lines().map(Answer::parse).collect();
        let (Some(answers), Some(&goal)) = (answers.filter(|answers| !answers.is_empty()), self.goals.last()) else {
            return false;
        };
        let Answer { point, nodes, milliseconds, .. } = answers[0];
        match goal {
            Goal::Rank(_) if nodes > 0 => self.speed = nodes / milliseconds.max(1),
            _ if point.is_some() => self.goals.clear(),
            _ => _ = self.goals.pop(),
        }
        (self.answered, self.answers) = (goal, answers);
        true
    }

    /// Gives the findings in words, a line for each move.
    pub fn report(&self) -> Text {
        let side = self.position.to_move().text();
        let by = if self.answered == Goal::Fours { "fours" } else { "threats" };
        match (self.answers.first(), self.best()) {
            _ if self.position.is_decided() => Text::plain(""),
            (_, None) if !self.goals.is_empty() => text!("seat.thinking"),
            (answer, None) => {
                text!("gomoku.deep.none.{}", by).with(side).arg(answer.map_or(0, |answer| answer.depth.div_ceil(2)))
            }
            (_, Some(win)) if self.is_proof() => {
                let moves = win.line.iter().zip(1..).map(|(point, number)| format!("{number}.\u{a0}{point}"));
                text!("gomoku.deep.found.{}", by).with(side).arg(moves.collect::<Vec<_>>().join(" "))
            }
            _ => {
                let depth = self.answers.iter().map(|answer| answer.depth).max().unwrap_or(0);
                let progress = text!("gomoku.deep.progress").with(side).arg(depth).arg(self.speed);
                self.answers.iter().rfold(progress, |rest, Answer { evaluation, line, .. }| {
                    text!("gomoku.deep.line")
                        .with(verdict(*evaluation))
                        .arg(names(&line[..line.len().min(LINE_SHOWN)], " "))
                        .with(rest)
                })
            }
        }
    }

    /// Paints the best line as numbered stones, and the other moves as discs with their values.
    pub fn paint(&self, painter: &mut Painter) {
        let Some(Answer { line, .. }) = self.best() else { return };
        let line = &line[..if self.is_proof() { line.len() } else { line.len().min(LINE_SHOWN) }];
        painter.sequence(&self.position, line);
        for answer in &self.answers {
            let Some(point) = answer.point.filter(|point| !line.contains(point)) else { continue };
            painter.picture.ellipse(painter.layout.spot(point, 0.9), Colour::rgb(0x0b5fa5));
            painter.write(point, format!("{}%", (answer.evaluation.chance() + 5) / 10), 0.34, Colour::WHITE);
        }
    }
}
