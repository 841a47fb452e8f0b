//! The network for digging starts from random weights, and learns the values that searches with it find.

use super::Plan;
use crate::Progress;
use crate::blocks::deals::tuning_deal;
use crate::error::Error;
use arcade_core::Random;
use blocks::dealer;
use blocks::piece::Kind;
use blocks::tuning::{DIG_ROWS, PREVIEWS};
use blocks_bot::dig::features::{self, FEATURES};
use blocks_bot::dig::network::{DigNetwork, LANES, STEPS, USUAL};
use blocks_bot::field::{Field, WIDTH};
use blocks_bot::garbage::Garbage;
use blocks_bot::network::Network;
use blocks_bot::position::{Outlook, Position, Root};
use blocks_bot::reach::Spawn;
use blocks_bot::search::{Choice, Search, first_moves};
use blocks_bot::value::ROW;
use std::array::from_fn;
use std::collections::VecDeque;

const GAME_ROWS: u32 = 60;
/// A game is given up when this much lies on its garbage, so that the first rounds learn from positions that matter.
const HIGHEST_STACK: u32 = 7;
/// The learning rate falls from this in the first round to none.
const RATE: f32 = 0.004;
/// An example is trained on this many times, on average.
const REUSE: usize = 12;
/// The examples that are trained on come from the latest rounds: about one in this many of all so far.
const WINDOW_SHARE: usize = 3;
/// A search meets many poor positions, so this share of the pieces adds an example that follows a worse move.
const STRAY_ODDS: u32 = 2;
/// Poor play takes more pieces than this for 100 rows.
const POOR_PLAY: f32 = 300.0;
const LARGEST: f32 = i8::MAX as f32 / STEPS as f32;

struct Example {
    features: Vec<u16>,
    /// The value is in rows, beyond the usual.
    value: f32,
}

/// There is a row for each feature, and then one for the output.
struct Weights(Vec<[f32; LANES]>);

impl Weights {
    fn new(random: &mut Random) -> Self {
        let mut rows = Vec::from_iter((0..FEATURES).map(|_| from_fn(|_| random.between(-30, 34) as f32 / 1000.0)));
        rows.push(from_fn(|lane| if lane % 4 == 0 { 0.4 } else { -0.4 }));
        Self(rows)
    }

    fn to_bytes(&self) -> Vec<u8> {
        self.0.as_flattened().iter().map(|weight| (weight * STEPS as f32).round() as i8 as u8).collect()
    }

    /// Takes one step of gradient descent, and gives the error before it.
    fn learn(&mut self, Example { features, value }: &Example, rate: f32) -> f32 {
        let (mut sums, output) = ([0.0f32; LANES], self.0[FEATURES]);
        for &feature in features {
            sums.iter_mut().zip(self.0[usize::from(feature)]).for_each(|(sum, weight)| *sum += weight);
        }
        let error = value - sums.iter().zip(output).map(|(sum, weight)| sum.max(0.0) * weight).sum::<f32>();
        let step = rate * error.clamp(-1.0, 1.0);
        let mut adjust = |row: usize, by: [f32; LANES]| {
            self.0[row].iter_mut().zip(by).for_each(|(weight, by)| *weight = (*weight + by).clamp(-LARGEST, LARGEST));
        };
        let through = from_fn(|lane| if sums[lane] > 0.0 { step * output[lane] } else { 0.0 });
        features.iter().for_each(|&feature| adjust(feature.into(), through));
        adjust(FEATURES, sums.map(|sum| 0.1 * step * sum.max(0.0)));
        error
    }
}

/// This is a game of dig, on the bot's own field.
#[derive(Clone, Copy)]
struct Game {
    position: Position,
    seed: u64,
    dealt: u32,
    hole: usize,
}

impl Game {
    fn new(seed: u64, random: &mut Random) -> Self {
        let (spare, garbage) = (Some(dealer::modern(seed, &[], 0)), Some(Garbage { left: GAME_ROWS as u8, shown: 0 }));
        let position = Position { field: Field::default(), spare, streak: 0, primed: false, incoming: 0, garbage };
        Self { position, seed, dealt: 1, hole: 0 }.refilled(random)
    }

    fn left(&self) -> u32 {
        self.position.garbage.map_or(0, |garbage| garbage.left.into())
    }

    fn refilled(mut self, random: &mut Random) -> Self {
        let wanted = self.left().min(DIG_ROWS) as u8;
        while let Some(garbage) = self.position.garbage.as_mut().filter(|garbage| garbage.shown < wanted) {
            garbage.shown += 1;
            self.hole = (self.hole + 1 + random.below(WIDTH as u32 - 1) as usize) % WIDTH;
            self.position.field.raise(1, self.hole);
        }
        self
    }

    fn root(&self) -> Root {
        let queue: [Kind; PREVIEWS as usize + 1] =
            from_fn(|ahead| dealer::modern(self.seed, &[], self.dealt + ahead as u32));
        Root { position: self.position, outlook: Outlook::new(&queue, &[]), can_swap: true }
    }

    /// Gives `None` if the move tops out.
    fn after(mut self, Choice { landing, .. }: Choice, random: &mut Random) -> Option<Self> {
        let locked = self.position.play(landing, dealer::modern(self.seed, &[], self.dealt));
        self.dealt += 1;
        (!locked.is_locked_out).then(|| self.refilled(random))
    }
}

struct Round<'a> {
    network: Network,
    nodes: u32,
    examples: &'a mut VecDeque<Example>,
    pieces: u32,
    rows: u32,
}

impl Round<'_> {
    /// Gives the best move, and keeps its value as an example.
    fn study(&mut self, game: &Game) -> Option<Choice> {
        let (root, Position { field, spare, garbage, .. }) = (game.root(), game.position);
        let garbage = garbage.filter(|garbage| garbage.left > 0)?;
        let best =
            Search::new(&self.network, &root, Spawn::Game, &first_moves(&root, Spawn::Game), self.nodes).run()?;
        let mut example = Example { features: Vec::new(), value: (best.value - USUAL) as f32 / ROW as f32 };
        features::visit(&field, spare, garbage, |feature| example.features.push(feature as u16));
        self.examples.push_back(example);
        Some(best)
    }

    /// Gives the game after the likeliest of a few moves that are picked at random.
    fn strayed(&self, game: &Game, random: &mut Random) -> Option<Game> {
        let mut root = game.root();
        root.outlook = root.outlook.limited_to(1);
        let mut moves = first_moves(&root, Spawn::Game);
        random.shuffle(&mut moves);
        moves.truncate(1 << random.below(6));
        game.after(Search::new(&self.network, &root, Spawn::Game, &moves, 0).run()?, random)
    }

    fn play(&mut self, seed: u64, random: &mut Random) {
        let mut game = Game::new(seed, random);
        while let Some(next) = self.study(&game).and_then(|best| game.after(best, random)) {
            if let Some(strayed) = (random.below(STRAY_ODDS) == 0).then(|| self.strayed(&game, random)).flatten() {
                self.study(&strayed);
            }
            game = next;
            if game.dealt > 5 * GAME_ROWS || game.position.field.used_rows() >> (DIG_ROWS + HIGHEST_STACK) != 0 {
                break;
            }
        }
        (self.pieces, self.rows) = (self.pieces + game.dealt - 1, self.rows + GAME_ROWS - game.left());
    }
}

pub fn run(plan: &Plan, progress: Progress) -> Result<(), Error> {
    let random = &mut Random::new(plan.seed, 0);
    let (mut weights, mut examples, mut games) = (Weights::new(random), VecDeque::new(), 0);
    for index in 0..plan.rounds {
        let done = index as f32 / plan.rounds as f32;
        let network =
            Network::shipped().digging_by(DigNetwork::from_bytes(&weights.to_bytes()).expect("its own weights"));
        let (nodes, before) = ((plan.nodes as f32 * done) as u32, examples.len());
        let mut round = Round { network, nodes, examples: &mut examples, pieces: 0, rows: 0 };
        while round.pieces < plan.pieces {
            round.play(tuning_deal(plan.seed, games), random);
            games += 1;
        }
        let rate = 100.0 * round.pieces as f32 / round.rows.max(1) as f32;
        let fresh = examples.len() - before;
        // Only differences of value count. Until games are finished, nothing else holds all values from drifting down.
        if rate > POOR_PLAY {
            let mean = examples.range(before..).map(|example| example.value).sum::<f32>() / fresh as f32;
            examples.range_mut(before..).for_each(|example| example.value -= mean);
        }
        examples.drain(..examples.len().saturating_sub((1 + index as usize / WINDOW_SHARE) * fresh));
        let learn = |_| weights.learn(&examples[random.below(examples.len() as u32) as usize], RATE * (1.0 - done));
        let squares: f32 = (0..REUSE * fresh).map(learn).map(|error| error * error).sum();
        crate::files::save(&plan.output, &weights.to_bytes())?;
        let error = (squares / (REUSE * fresh) as f32).sqrt();
        progress(format_args!("round {}: {rate:.0} pieces for 100 rows, value error {error:.2} rows", index + 1));
    }
    Ok(())
}
