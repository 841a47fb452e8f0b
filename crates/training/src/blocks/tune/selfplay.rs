//! The bot plays against itself, and each piece gives an example.

use crate::blocks::bot_match::{BotMatch, EVEN_PACE, Intakes};
use arcade_core::Random;
use blocks::piece::Kind;
use blocks::tuning::DIG_ROWS;
use blocks_bot::field::{Field, WIDTH};
use blocks_bot::network::{Lanes, Network};
use blocks_bot::position::{Outlook, Position, Root};
use blocks_bot::reach::Spawn;
use blocks_bot::search::{Search, TOPPED_OUT, estimate, first_moves};
use blocks_bot::shapes::Landing;
use blocks_bot::value::{DISCOUNT, ROW};

const SPAWN: Spawn = Spawn::Game;
/// A game is left unfinished after this many pieces each.
const LONGEST_GAME: u32 = 300;
/// One move is compared from each of these ranges of ranks, by the network's first impression. The poor ones teach it
/// the positions that it should avoid.
const RANKS: [(u32, u32); 4] = [(0, 0), (1, 2), (3, 7), (8, 30)];
/// One game in this many starts on garbage like that of the dig mode.
const BURIED_ODDS: u32 = 3;
/// Each buried hole adds this many rows of attack to the risk. Without it the bot is content to build over the last
/// few.
const HOLE_COST: f32 = 0.1;

/// A target is a position with the outputs that the network should give, in rows of attack.
pub struct Target {
    pub position: Position,
    pub value: f32,
    pub risk: f32,
}

/// An example holds the positions after several moves from one, with the same pieces to come.
pub struct Example {
    pub outlook: Outlook,
    pub targets: Vec<Target>,
}

impl Example {
    /// Turns the example into its mirror image, which is as good as a new example: the rules are all but symmetric.
    pub fn mirror(&mut self) {
        let mirrored = |kind: Kind| match kind {
            Kind::S => Kind::Z,
            Kind::Z => Kind::S,
            Kind::J => Kind::L,
            Kind::L => Kind::J,
            symmetric => symmetric,
        };
        let queue = Vec::from_iter(self.outlook.queue().iter().copied().map(mirrored));
        self.outlook = Outlook::new(&queue, &Vec::from_iter(self.outlook.bag().map(mirrored)));
        for Target { position, .. } in &mut self.targets {
            position.field.0.reverse();
            position.spare = position.spare.map(mirrored);
        }
    }
}

#[derive(Default)]
pub struct Statistics {
    pub games: u32,
    pub pieces: u32,
    pub attack: u32,
    /// This is the sum of the values of the positions that were played into.
    pub value: f32,
    intakes: Intakes,
}

pub struct SelfPlay<'a> {
    pub network: &'a Network,
    pub nodes: u32,
    /// The statistics of the round before say how much garbage to expect.
    pub earlier: &'a Statistics,
    pub statistics: Statistics,
}

/// A move does not top out at once.
struct Move {
    landing: Landing,
    position: Position,
    /// The gain is the move's attack less its risk, and the impression is the network's value of its position.
    gain: f32,
    impression: f32,
}

impl Move {
    fn worth(&self, value: f32) -> f32 {
        self.gain + in_rows(DISCOUNT) * value
    }
}

fn in_rows(value: i32) -> f32 {
    value as f32 / ROW as f32
}

/// Counts the gaps that have a cell over them and on both sides.
fn buried_holes(Field(columns): &Field) -> u32 {
    let beside = |x: usize| columns.get(x).copied().unwrap_or(u64::MAX);
    (0..WIDTH).map(|x| (!columns[x] & columns[x] >> 1 & beside(x.wrapping_sub(1)) & beside(x + 1)).count_ones()).sum()
}

impl SelfPlay<'_> {
    /// Gives the moves with the best first, by the network alone.
    fn ranked_moves(&self, root: &Root, later: &Outlook, context: &Lanes) -> Vec<Move> {
        let weigh = |landing: Landing| {
            let mut position = root.position;
            let locked = position.play(landing, root.outlook.queue()[0]);
            let estimate = estimate(self.network, &position, later.queue().first().copied(), context, SPAWN)?;
            let gain = locked.attack as f32 - if position.streak == 0 { in_rows(estimate.risk) } else { 0.0 };
            (!locked.is_locked_out).then_some(Move { landing, position, gain, impression: in_rows(estimate.value) })
        };
        let mut moves: Vec<Move> = first_moves(root, SPAWN).into_iter().filter_map(weigh).collect();
        moves.sort_by(|a, b| b.worth(b.impression).total_cmp(&a.worth(a.impression)));
        moves
    }

    fn target(&self, tried: &Move, outlook: Outlook, context: &Lanes, random: &mut Random) -> Target {
        let root = Root { position: tried.position, outlook, can_swap: true };
        let best = Search::new(self.network, &root, SPAWN, &first_moves(&root, SPAWN), self.nodes).run();
        let mut loss_under = |rows: u8| {
            let mut raised = tried.position;
            raised.field.raise(rows, random.below(WIDTH as u32) as usize);
            let estimate = estimate(self.network, &raised, outlook.queue().first().copied(), context, SPAWN);
            tried.impression - in_rows(estimate.map_or(TOPPED_OUT, |estimate| estimate.value))
        };
        let intakes = self.earlier.intakes;
        let losses = (1..).zip(&intakes[1..]).map(|(rows, &times)| times as f32 * loss_under(rows));
        let risk = losses.sum::<f32>() / intakes.iter().sum::<u32>().max(1) as f32;
        let risk = risk + HOLE_COST * buried_holes(&tried.position.field) as f32;
        Target { position: tried.position, value: in_rows(best.map_or(TOPPED_OUT, |best| best.value)), risk }
    }

    /// Plays a game, and adds an example for each piece.
    pub fn play(&mut self, deal: u64, random: &mut Random, examples: &mut Vec<Example>) {
        let mut bots = BotMatch::new(deal, [EVEN_PACE; 2], LONGEST_GAME);
        if random.below(BURIED_ODDS) == 0 {
            bots.bury(1 + random.below(DIG_ROWS), random);
        }
        self.statistics.games += 1;
        while let Some(seat) = bots.next_to_choose() {
            let mut root = Root::of(&bots.game.board(seat).situation());
            // The network learns what garbage to expect when it is not told.
            root.position.incoming = 0;
            let outlook = root.outlook.after(1);
            let context = self.network.context(&outlook);
            let moves = self.ranked_moves(&root, &outlook, &context);
            let pick = |(low, high): (u32, u32)| moves.get((low + random.below(high - low + 1)) as usize);
            let tried: Vec<&Move> = RANKS.into_iter().filter_map(pick).collect();
            let targets: Vec<Target> =
                tried.iter().map(|candidate| self.target(candidate, outlook, &context, random)).collect();
            let worth = |index: usize| tried[index].worth(targets[index].value);
            let Some(best) = (0..tried.len()).max_by(|&a, &b| worth(a).total_cmp(&worth(b))) else { break };

            bots.choose(seat, tried[best].landing.placement());
            self.statistics.pieces += 1;
            self.statistics.value += targets[best].value;
            examples.push(Example { outlook, targets });
        }
        self.statistics.attack += bots.game.boards.iter().map(|seat| seat.position.tally.attack).sum::<u32>();
        self.statistics.intakes.iter_mut().zip(bots.intakes).for_each(|(sum, times)| *sum += times);
    }
}
