//! The computer opponent has threat tables, a small network and an alpha-beta search. docs/engine.md has the outline.

pub mod cells;
pub mod constants;
mod fours;
mod head;
mod history;
mod levels;
mod line;
mod lookup;
mod motif;
mod moves;
pub mod network;
mod opening;
pub mod pool;
pub mod position;
pub mod protocol;
mod pruning;
mod ranking;
pub mod reasons;
pub mod regions;
mod root;
pub mod score;
mod search;
pub mod shape;
pub mod solver;
mod table;
pub mod tactics;
pub mod threat;
pub mod variant;
pub mod weights;
pub mod window;

use arcade_core::EngineEntry;
use constants::Constants;
use gomoku::advice::{Answer, Budget, Evaluation, Goal, Request};
use gomoku::board::Rule;
use gomoku::point::Point;
use history::History;
use levels::Strategy;
use lookup::Lookup;
use network::Network;
use position::Position;
use ranking::Ranking;
use root::{Choice, RootOptions};
pub use search::Clock;
use search::{Limits, Search};
use solver::{OutOfNodes, Solver};
use table::Table;
use variant::Variant;
use weights::Weights;

/// This size is ample for a search of a few seconds.
pub const DEFAULT_TABLE_BYTES: usize = 16 << 20;

/// Play looks for a quicker end for this many nodes once it has proved one. That is short, so that a won game is played
/// promptly.
const NODES_ONCE_PROVED: u32 = 60_000;

/// The solver looks for wins of up to this many plies.
const LONGEST_BY_FOURS: i32 = 81;
const LONGEST_BY_THREATS: i32 = 41;

pub struct Engine {
    pub constants: Constants,
    /// This is asked now and then during a search, which ends with its best move so far once this is true.
    pub is_interrupted: fn() -> bool,
    weights: Weights,
    /// The network is for the latest request's variant.
    network: Option<Network>,
    table: Table,
    history: History,
    /// This says whether the latest search had its whole budget, as those of the middle levels do not.
    was_unlimited: bool,
    /// A ranking is kept with the latest request for one, without its seed and budget.
    ranking: Option<(Request, Ranking)>,
    clock: Clock,
}

impl Engine {
    pub fn new(clock: Clock) -> Self {
        Self::with(&Weights::shipped(), DEFAULT_TABLE_BYTES, clock)
    }

    pub fn with(weights: &Weights, table_bytes: usize, clock: Clock) -> Self {
        let (constants, table) = (Constants::shipped(), Table::new(table_bytes));
        Self {
            constants,
            is_interrupted: || false,
            weights: weights.clone(),
            network: None,
            table,
            history: History::default(),
            was_unlimited: false,
            ranking: None,
            clock,
        }
    }

    /// Replaces the transposition table with an empty one of at most `bytes`, and forgets all earlier searches.
    pub fn reset_table(&mut self, bytes: usize) {
        // The old table goes first, so that the two never take memory at once.
        self.table = Table::new(0);
        self.table = Table::new(bytes);
        self.history = History::default();
    }

    /// Builds the tables of a rule and a size, which would otherwise take time from the first search.
    pub fn prepare(&mut self, rule: Rule, size: u8) {
        let variant = Variant::of(rule, size);
        self.network.take_if(|network| network.variant != variant);
        self.network.get_or_insert_with(|| Network::new(&self.weights, variant));
        Lookup::of(rule);
    }

    /// Gives the first of the [`Self::answers`].
    pub fn answer(&mut self, request: &Request) -> Answer {
        self.answers(request).swap_remove(0)
    }

    /// There is always one answer, and only [`Goal::Rank`] has more.
    pub fn answers(&mut self, request: &Request) -> Vec<Answer> {
        let start = (self.clock)();
        self.prepare(request.rule, request.board.size());
        let mut answers = match request.goal {
            Goal::Play(_) | Goal::Analyse | Goal::Rank(_) => self.search(request, start),
            Goal::Fours | Goal::Threats => vec![self.prove(request)],
            Goal::Scatter => vec![opening::scatter(request)],
            Goal::Balance => vec![opening::aim_at(500, request, |after| self.answer(after))],
            Goal::Worst => vec![opening::aim_at(0, request, |after| self.answer(after))],
            Goal::Explain => vec![explained(Answer::of_line(request.among.clone()), request)],
            Goal::Advise => vec![explained(self.answer(&Request { goal: Goal::Analyse, ..request.clone() }), request)],
        };
        answers.extend(answers.is_empty().then(|| Answer::of_line(Vec::new())));
        let milliseconds = ((self.clock)() - start) as u32;
        for answer in &mut answers {
            answer.milliseconds = milliseconds;
            if matches!(answer.evaluation, Evaluation::Win(_)) && !matches!(request.goal, Goal::Play(_)) {
                answer.motif = motif::find(request, &answer.line);
            }
        }
        answers
    }

    fn search(&mut self, request: &Request, start: f64) -> Vec<Answer> {
        let (Budget { milliseconds, nodes }, seed) = (request.budget, request.seed);
        let time = if milliseconds == 0 { f64::INFINITY } else { milliseconds.into() };
        let position = Position::of(request);
        let strategy = match request.goal {
            Goal::Play(level) => Strategy::of(level, &position),
            _ => Strategy::Search { nodes: u32::MAX, noise: 0 },
        };
        let most = if let Strategy::Search { nodes, .. } = strategy { nodes } else { u32::MAX };
        // A level would play above itself if it could read what the search for a hint or an opening found.
        if std::mem::replace(&mut self.was_unlimited, most == u32::MAX) && !self.was_unlimited {
            self.reset_table(self.table.bytes());
        }
        let nodes = if nodes == 0 { most } else { nodes.min(most) };
        let limits = Limits { nodes, clock: self.clock, deadline: start + time, is_interrupted: self.is_interrupted };
        let network = self.network.as_ref().expect("a prepared engine");
        let mut search = Search::new(position, network, &self.constants, &mut self.table, &mut self.history, limits);
        let choices: Vec<Choice> = match (request.goal, strategy) {
            (Goal::Rank(count), _) => {
                let key = Request { seed: 0, budget: Budget::nodes(0), ..request.clone() };
                self.ranking.take_if(|(known, _)| *known != key);
                let among =
                    request.among.iter().filter(|&&point| request.board.contains(point)).map(|&point| point.into());
                let fresh = || (key, Ranking::new(&search, count.into(), &among.collect()));
                let (_, ranking) = self.ranking.get_or_insert_with(fresh);
                ranking.deepen(&mut search);
                ranking.choices().collect()
            }
            (_, Strategy::PolicyOnly(player)) => Vec::from_iter(search.choose_by_policy(&player, seed)),
            (goal, Strategy::Search { noise, .. }) => Vec::from_iter(search.choose(RootOptions {
                stop_when_forced: goal != Goal::Analyse,
                nodes_once_proved: if goal == Goal::Analyse { u32::MAX } else { NODES_ONCE_PROVED.min(nodes / 4) },
                noise,
                seed,
            })),
        };
        let answer = |Choice { cell, score, depth }| Answer {
            evaluation: score::evaluation(score),
            depth,
            nodes: search.nodes,
            ..Answer::of_line(search.line(cell))
        };
        choices.into_iter().map(answer).collect()
    }

    /// With no win, the answer has no move, and its depth is the plies within which there is none.
    fn prove(&mut self, request: &Request) -> Answer {
        let (position, budget) = (Position::of(request), request.budget.nodes);
        let (mut solver, longest) = match request.goal {
            Goal::Fours => (Solver::by_fours(position, budget), LONGEST_BY_FOURS),
            _ => (Solver::new(position, budget), LONGEST_BY_THREATS),
        };
        let mut answer = Answer::of_line(Vec::new());
        for plies in (1..=longest).step_by(2) {
            match solver.shortest_win(plies) {
                Ok(None) => answer.depth = plies as u8,
                Ok(Some(_)) => {
                    let nodes = budget - solver.nodes_left();
                    let line = solver.with_nodes(u32::MAX).line(plies).unwrap_or_default();
                    let (evaluation, depth) = (Evaluation::Win(plies as u16), plies as u8);
                    return Answer {
                        evaluation,
                        depth,
                        nodes,
                        ..Answer::of_line(line.into_iter().map(Into::into).collect())
                    };
                }
                Err(OutOfNodes) if request.goal == Goal::Fours || budget == 0 => break,
                // The search reaches much further, since it does not try every attack.
                Err(OutOfNodes) => {
                    let found = self.answer(&Request { goal: Goal::Analyse, ..request.clone() });
                    if matches!(found.evaluation, Evaluation::Win(_)) {
                        return found;
                    }
                    break;
                }
            }
        }
        Answer { nodes: budget - solver.nodes_left(), ..answer }
    }
}

/// Adds the reasons for the answer's move, and for those that the request asks about.
fn explained(answer: Answer, request: &Request) -> Answer {
    let explain = |&point: &Point| {
        let mut board = request.board.clone();
        let stone = board.remove(point).unwrap_or(request.to_move);
        reasons::explain(request.rule, &board, stone, point)
    };
    let points = request.among.iter().chain(answer.point.iter().filter(|point| !request.among.contains(point)));
    Answer { reasons: points.filter_map(explain).collect(), ..answer }
}

pub static ENGINE: EngineEntry =
    EngineEntry { game: gomoku::SPEC.name, start: |stopwatch| Box::new(Engine::new(stopwatch)) };

impl arcade_core::Engine for Engine {
    fn reply(&mut self, question: &str) -> Option<String> {
        Some(self.answers(&Request::parse(question)?).iter().map(Answer::to_string).collect::<Vec<_>>().join("\n"))
    }
}
