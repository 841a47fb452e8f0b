//! The bot's hands in a match. It asks the bot where each piece should go, and takes it there by real button presses,
//! at the pace of its level.

use super::advice::{Answer, Placement, Question, Request};
use super::handling::{Grip, Key};
use super::route::{Press, next_press};
use super::versus::{Match, RoundPhase};
use super::{Blocks, MatchMove, Move};
use arcade_core::{Action, Random, Seat, Session, TICK_MS};
use game_api::{Computer, Scene};

const SEAT: Seat = Seat::Second;

/// A pace is measured in ticks.
struct Pace {
    /// This is the least time that a piece takes, and how much more it may take by chance.
    piece: u32,
    dawdling: u32,
    /// These are the times from a piece's appearance to the first press, and from each press to the next.
    thought: u32,
    press: u32,
}

/// Each level has one pace. The last is three pieces a second.
const PACES: [Pace; 5] = [
    Pace { piece: 110, dawdling: 70, thought: 50, press: 13 },
    Pace { piece: 66, dawdling: 36, thought: 28, press: 8 },
    Pace { piece: 44, dawdling: 14, thought: 16, press: 5 },
    Pace { piece: 29, dawdling: 5, thought: 9, press: 3 },
    Pace { piece: 20, dawdling: 0, thought: 4, press: 1 },
];

#[derive(Default)]
pub struct Rival {
    /// This is the round, and the number of the piece in hand.
    turn: Option<(u32, u32)>,
    /// It stays as it was first put, since another would cancel the search.
    question: Option<String>,
    goal: Option<Placement>,
    /// This time is in the ticks of its board.
    next_press_at: u32,
    drop_at: u32,
    is_lowering: bool,
}

fn level(session: &Session) -> u8 {
    session.settings().number("level") as u8
}

fn pace(session: &Session) -> &'static Pace {
    &PACES[usize::from(level(session)) - 1]
}

impl Rival {
    /// Gives `None` when it is time to drop, or the goal has gone out of reach.
    fn next_move(&mut self, board: &Blocks) -> Option<Move> {
        let (position, goal) = (&board.position, self.goal?);
        if goal.piece.kind != position.turn.piece.kind {
            return position.can_hold.then_some(Move::Hold);
        }
        let from = Placement { piece: position.turn.piece, spin: position.turn.spin };
        let press = next_press(&position.board, from, goal)?;
        self.is_lowering = press == Press::Lower;
        Some(match press {
            Press::Once(chosen) => chosen,
            Press::Lower => Move::Press(Key::Down),
        })
    }
}

impl Computer for Rival {
    fn follow(&mut self, scene: &Scene) {
        let (session, game) = (scene.session, scene.session.state::<Match>());
        let (board, pace) = (game.board(SEAT), pace(session));
        let turn = board.piece().map(|_| (game.round, board.position.tally.pieces));
        if turn != self.turn {
            let mut random = Random::new(session.seed(), game.totals(SEAT).pieces.into());
            let request = Request::Play { level: level(session), seed: random.below(u32::MAX) };
            *self = Self {
                turn,
                question: turn.map(|_| Question { situation: board.situation(), request }.to_string()),
                next_press_at: board.ticks + pace.thought,
                drop_at: board.ticks + pace.piece + random.below(pace.dawdling + 1),
                ..Self::default()
            };
        }
    }

    fn question(&self, _scene: &Scene) -> Option<String> {
        self.question.clone()
    }

    fn hear(&mut self, answer: &str, _scene: &Scene) -> bool {
        let Some(answer) = Answer::parse(answer) else { return false };
        (self.question, self.goal) = (None, answer.placement);
        true
    }

    fn acts_in(&self, scene: &Scene) -> Option<f64> {
        let game: &Match = scene.session.state();
        let ticks = self.next_press_at.saturating_sub(game.board(SEAT).ticks);
        (game.phase == RoundPhase::Playing && self.question.is_none()).then_some(f64::from(ticks) * TICK_MS)
    }

    fn action(&mut self, scene: &Scene) -> Option<Action> {
        let board = scene.session.state::<Match>().board(SEAT);
        let chosen = if std::mem::take(&mut self.is_lowering) {
            self.next_press_at = board.ticks + pace(scene.session).press;
            Move::Keep(Key::Down)
        } else if board.handling.grip(Key::Down) == Grip::Kept {
            Move::Release(Key::Down)
        } else if let Some(chosen) = self.next_move(board) {
            self.next_press_at = board.ticks + if self.is_lowering { 0 } else { pace(scene.session).press };
            chosen
        } else if board.ticks < self.drop_at {
            self.next_press_at = self.drop_at;
            return None;
        } else {
            Move::Drop
        };
        Some(MatchMove::Play(SEAT, chosen).action())
    }
}
