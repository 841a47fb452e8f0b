//! The bot chooses where pieces go. `docs/bot.md` is its manual.

pub mod dig;
pub mod features;
pub mod field;
pub mod garbage;
pub mod levels;
pub mod network;
mod novice;
pub mod position;
pub mod protocol;
pub mod reach;
pub mod search;
pub mod shapes;
pub mod value;

use arcade_core::{Engine, EngineEntry};
use blocks::advice::{Answer, LEAST_LOSS, Placement, Question, Request, Situation};
use blocks::perfect::Inquiry;
use blocks::tuning::{ALL_ROWS, COLUMNS};
use blocks_perfect::Adviser;
use levels::Level;
use network::Network;
use position::Root;
use reach::Spawn;
use search::{Search, first_moves};
use shapes::Landing;
use value::ROW;

/// A review evaluates this many positions to find the best move, and then again for each of the two moves that are
/// compared.
const JUDGE_NODES: [u32; 2] = [20_000, 10_000];

const NO_MOVE: Answer = Answer { placement: None, loss: 0 };

pub struct Bot {
    network: Network,
    /// The solver of perfect clears shares the bot's Worker.
    adviser: Adviser,
}

/// Searches are bounded by nodes, so the bot needs no clock.
pub static ENGINE: EngineEntry = EngineEntry { game: blocks::SPEC.name, start: |_| Box::<Bot>::default() };

impl Engine for Bot {
    fn reply(&mut self, question: &str) -> Option<String> {
        if let Some(inquiry) = Inquiry::parse(question) {
            return Some(self.adviser.answer(inquiry)?.to_string());
        }
        let question = Question::parse(question)?;
        let answers = match question.request {
            Request::SoundMoves => self.sound_moves(&question.situation),
            _ => vec![self.answer(&question)?],
        };
        Some(Vec::from_iter(answers.iter().map(Answer::to_string)).join("\n"))
    }
}

impl Default for Bot {
    fn default() -> Self {
        Self { network: Network::shipped(), adviser: Adviser::default() }
    }
}

impl Bot {
    /// Gives `None` if the move to be judged is of a piece that is not at hand, or that does not fit.
    pub fn answer(&self, Question { situation, request }: &Question) -> Option<Answer> {
        match *request {
            Request::Play { level, seed } => Some(Answer { placement: self.play(situation, level, seed), loss: 0 }),
            Request::Judge(placement) => self.judge(situation, placement),
            Request::SoundMoves => self.sound_moves(situation).first().copied(),
        }
    }

    pub fn play(&self, situation: &Situation, level: u8, seed: u32) -> Option<Placement> {
        let landing = match Level::numbered(level) {
            Level::Novice(novice) => novice.choose(situation, Spawn::Game, seed.into())?,
            Level::Searcher(searcher) => searcher.start(&self.network, situation, Spawn::Game).run()?.landing,
        };
        Some(landing.placement())
    }

    /// The move need not be one that the bot could make, since a player also has the half turn.
    fn judge(&self, situation: &Situation, played: Placement) -> Option<Answer> {
        let (root, piece) = (Root::of(situation), played.piece);
        let fits = piece.x < COLUMNS && piece.y < ALL_ROWS && situation.board.fits(piece);
        if !fits || root.choices().all(|kind| kind != piece.kind) {
            return None;
        }
        let Some((best, losses)) = self.losses(situation, &[Landing::of(played)]) else { return Some(NO_MOVE) };
        let loss = losses[0]?;
        Some(Answer { placement: Some(if loss == 0 { played } else { best }), loss })
    }

    /// Gives the best move, and then the others that a review would not call a mistake.
    fn sound_moves(&self, situation: &Situation) -> Vec<Answer> {
        let moves = first_moves(&Root::of(situation), Spawn::Game);
        let Some((best, losses)) = self.losses(situation, &moves) else { return vec![NO_MOVE] };
        let mut answers = vec![Answer { placement: Some(best), loss: 0 }];
        for (placement, loss) in moves.iter().map(|landing| landing.placement()).zip(losses) {
            let loss = loss.filter(|loss| *loss < LEAST_LOSS && placement != best);
            answers.extend(loss.map(|loss| Answer { placement: Some(placement), loss }));
        }
        answers
    }

    /// Gives the best move, if there is any, and what each of `moves` loses beside it.
    fn losses(&self, situation: &Situation, moves: &[Landing]) -> Option<(Placement, Vec<Option<u32>>)> {
        let root = Root::of(situation);
        let search = |among: &[Landing], nodes| Search::new(&self.network, &root, Spawn::Game, among, nodes).run();
        let [wide, narrow] = JUDGE_NODES;
        let best = search(&first_moves(&root, Spawn::Game), wide)?.landing;
        // Each move gets a search of its own, as the wide one spends little on a move that looks bad at first.
        let value = |landing: Landing| search(&[landing], narrow).map(|choice| choice.value);
        let (top, unit) = (value(best)?, if situation.to_dig > 0 { dig::A_PIECE } else { ROW });
        let loss = |landing: &Landing| Some((top - value(*landing)?).max(0) as u32 * 100 / unit as u32);
        Some((best.placement(), moves.iter().map(loss).collect()))
    }
}
