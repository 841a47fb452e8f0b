//! The interpreter is the bot's side of the protocol.

use super::message::{MAX_LINE, has_bags, read_kind, read_move, read_start, write_move};
use super::refusal::Refusal;
use crate::levels::Level;
use crate::network::Network;
use crate::reach::Spawn;
use crate::search::{MOST_NODES, Search};
use blocks::advice::{Placement, Situation};
use blocks::piece::Kind;
use blocks::scoring::Tally;
use blocks::tuning::DIG_ROWS;
use serde_json::{Value, json};

#[derive(Clone, Copy)]
pub enum Strength {
    /// The bot thinks until it is asked for the move.
    Full,
    /// The bot makes the same move however soon it is asked. The seed decides its slips.
    Fixed { level: Level, seed: u32 },
}

struct Game {
    situation: Situation,
    has_bags: bool,
}

impl Game {
    fn play(&mut self, Placement { piece, spin }: Placement) -> Result<(), Refusal> {
        let Situation { board, queue, hold, streak, primed, to_dig, .. } = &mut self.situation;
        let falling = *queue.first().ok_or(Refusal::EmptyQueue)?;
        if piece.kind != falling && hold.or(queue.get(1).copied()) != Some(piece.kind) {
            return Err(Refusal::NotAtHand(piece.kind));
        }
        if !board.fits(piece) {
            return Err(Refusal::Blocked);
        }
        let drew_another = piece.kind != falling && hold.replace(falling).is_none();
        queue.drain(..=usize::from(drew_another));
        board.place(piece);
        *to_dig -= (0..DIG_ROWS.min(*to_dig) as i8).filter(|&y| board.is_full(y)).count() as u32;
        let mut tally = Tally { streak: (*streak).min(u32::MAX - 1), primed: *primed, ..Tally::default() };
        tally.count(board.clear_rows(), spin, false, 0);
        (*streak, *primed) = (tally.streak, tally.primed);
        Ok(())
    }

    fn deal(&mut self, kind: Kind) {
        let Situation { queue, bag, .. } = &mut self.situation;
        queue.push(kind);
        if self.has_bags && bag.is_empty() {
            bag.extend(Kind::ALL);
        }
        bag.retain(|&other| other != kind);
    }
}

pub struct Interpreter<'a> {
    network: &'a Network,
    strength: Strength,
    game: Option<Game>,
    /// The search is of the game as it stands, and exists once thinking has begun.
    search: Option<Search<'a>>,
    /// Thinking ends once the move for the game as it stands has been given.
    has_answered: bool,
    /// The bot has played this many moves since it was launched.
    moves: u32,
    has_quit: bool,
}

impl<'a> Interpreter<'a> {
    pub fn new(network: &'a Network, strength: Strength) -> Self {
        Self { network, strength, game: None, search: None, has_answered: false, moves: 0, has_quit: false }
    }

    /// Gives what the bot says before it has been told anything.
    pub fn info() -> Value {
        json!({
            "type": "info",
            "name": "Pocket Arcade",
            "version": env!("CARGO_PKG_VERSION"),
            "author": "The Pocket Arcade project",
            "features": ["randomizer", "move_info"],
        })
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Thinks a little more. Gives false if there is nothing to think about.
    pub fn think(&mut self) -> bool {
        let level = match self.strength {
            Strength::Full => Level::with_nodes(MOST_NODES),
            Strength::Fixed { level, .. } => level,
        };
        let (Level::Searcher(searcher), Some(game), false) = (level, &self.game, self.has_answered) else {
            return false;
        };
        self.search.get_or_insert_with(|| searcher.start(self.network, &game.situation, Spawn::Protocol)).widen()
    }

    /// A line that is no known message is ignored. One that cannot be obeyed gets an error, and changes nothing.
    pub fn reply(&mut self, line: &str) -> Option<Value> {
        let line = line.trim_start_matches('\u{feff}');
        let message = serde_json::from_str::<Value>(line).ok().filter(|_| line.len() <= MAX_LINE)?;
        let name = message["type"].as_str()?;
        let error = |cause: Refusal| Some(json!({ "type": "error", "reason": format!("{name}: {cause}") }));
        self.obey(name, &message).unwrap_or_else(error)
    }

    fn obey(&mut self, name: &str, message: &Value) -> Result<Option<Value>, Refusal> {
        match name {
            "rules" => return Ok(Some(json!({ "type": "ready" }))),
            "suggest" => return self.suggest().map(Some),
            "start" => self.game = Some(Game { situation: read_start(message)?, has_bags: has_bags(message) }),
            "play" => {
                self.game()?.play(read_move(&message["move"])?)?;
                self.moves = self.moves.wrapping_add(1);
            }
            "new_piece" => self.game()?.deal(read_kind(&message["piece"], "piece")?),
            "stop" => self.game = None,
            "quit" => self.has_quit = true,
            _ => return Ok(None),
        }
        (self.search, self.has_answered) = (None, false);
        Ok(None)
    }

    fn game(&mut self) -> Result<&mut Game, Refusal> {
        self.game.as_mut().ok_or(Refusal::NoGame)
    }

    fn suggest(&mut self) -> Result<Value, Refusal> {
        self.game()?;
        while self.think() && matches!(self.strength, Strength::Fixed { .. }) {}
        self.has_answered = true;
        let landing = if let Strength::Fixed { level: Level::Novice(novice), seed } = self.strength {
            let seed = (u64::from(seed) << 32) + u64::from(self.moves);
            novice.choose(&self.game()?.situation, Spawn::Protocol, seed)
        } else {
            self.search.as_ref().and_then(Search::best).map(|choice| choice.landing)
        };
        let moves = Vec::from_iter(landing.map(|landing| write_move(landing.placement())));
        let (nodes, depth) = self.search.as_ref().map_or((0, 1), |search| (search.nodes(), search.depth()));
        Ok(json!({ "type": "suggestion", "moves": moves, "move_info": { "nodes": nodes, "depth": depth } }))
    }
}
