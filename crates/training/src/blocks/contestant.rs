//! The host of the Tetris Bot Protocol runs a bot, and checks its moves by the game's rules and none of the bot's code.

use super::player::Player;
use super::steering::moves_to;
use crate::error::{Error, Fault};
use blocks::Blocks;
use blocks::advice::Placement;
use blocks_bot::protocol::message::read_move;
use std::time::Duration;

/// A contestant is a bot with its counts over all games so far.
#[derive(Default)]
pub struct Contestant<'a> {
    command: &'a str,
    time: Duration,
    grace: Duration,
    /// The bot was asked for this many moves.
    turns: u32,
    attack: u32,
    /// This is `None` where the system does not tell.
    cpu_time: Option<Duration>,
    /// An illegal move cannot be read, has a piece that is not at hand, or does not rest there.
    illegal: u32,
    /// No shifts, soft drops and quarter turns lead to an unreachable move with its spin.
    unreachable: u32,
    forfeits: u32,
}

impl<'a> Contestant<'a> {
    /// The bot thinks for `time` milliseconds a piece, and may then take `grace` to answer.
    pub fn new(command: &'a str, time: u32, grace: u32) -> Self {
        let [time, grace] = [time, grace].map(|milliseconds| Duration::from_millis(milliseconds.into()));
        Self { command, time, grace, cpu_time: Some(Duration::ZERO), ..Self::default() }
    }

    pub fn start(&self) -> Result<Player, Error> {
        Player::start(self.command).map_err(|cause| Error::Start { command: self.command.into(), cause })
    }

    /// Gives the first of the bot's suggestions that can be played. A fault forfeits the game.
    pub fn choose(&mut self, player: &mut Player, game: &Blocks) -> Result<Placement, Fault> {
        self.turns += 1;
        self.first_playable(player, game).inspect_err(|_| self.forfeits += 1)
    }

    fn first_playable(&mut self, player: &mut Player, game: &Blocks) -> Result<Placement, Fault> {
        let situation = game.situation();
        let (board, at_hand) = (&situation.board, [situation.queue[0], situation.hold.unwrap_or(situation.queue[1])]);
        let is_legal = |&Placement { piece, .. }: &Placement| {
            at_hand.contains(&piece.kind) && board.fits(piece) && !board.fits(piece.moved(0, -1))
        };
        let moves = player.suggest(&situation, self.time, self.grace)?;
        for suggested in &moves {
            match read_move(suggested).ok().filter(is_legal) {
                None => self.illegal += 1,
                Some(placement) if moves_to(game, placement).is_none() => self.unreachable += 1,
                Some(placement) => {
                    player.chosen = Some((situation, placement));
                    return Ok(placement);
                }
            }
        }
        let rows = board.height();
        Err(moves.into_iter().next().map_or(Fault::NoMove { rows }, |first| Fault::Unplayable { first, rows }))
    }

    /// Ends the process of one game.
    pub fn finish(&mut self, player: Player, game: &Blocks) {
        self.attack += game.position.tally.attack;
        self.cpu_time = self.cpu_time.zip(player.thinking_time()).map(|(before, now)| before + now);
    }

    pub fn summary(&self) -> String {
        let Self { turns, illegal, unreachable, forfeits, .. } = self;
        let each = |total: f64| total / f64::from(*turns).max(1.0);
        let cpu_time = self.cpu_time.map(|time| format!("{:.2} ms of CPU time", each(1000.0 * time.as_secs_f64())));
        format!(
            "{turns} pieces, each with {:.3} rows of attack and {}; {illegal} illegal and {unreachable} unreachable \
             suggestions, {forfeits} forfeits",
            each(self.attack.into()),
            cpu_time.as_deref().unwrap_or("an unknown CPU time"),
        )
    }
}
