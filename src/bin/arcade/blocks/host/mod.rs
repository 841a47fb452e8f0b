//! The host's side of the Tetris Bot Protocol: it runs a bot, and checks and counts its moves.

mod player;
mod referee;
mod system;

use blocks::advice::{Placement, Situation};
use blocks_bot::protocol::message::read_move;
use player::Player;
use referee::Fault;
use std::time::Duration;

/// A bot, with its counts over all games so far.
#[derive(Default)]
pub struct Contestant<'a> {
    command: &'a str,
    time: Duration,
    /// The moves that it was asked for.
    turns: u32,
    pub attack: u32,
    /// `None` where the system does not tell.
    cpu_time: Option<Duration>,
    /// By kind of fault.
    faults: [u32; 2],
    pub forfeits: u32,
}

impl<'a> Contestant<'a> {
    pub fn new(command: &'a str, milliseconds: u32) -> Self {
        Self {
            command,
            time: Duration::from_millis(milliseconds.into()),
            cpu_time: Some(Duration::ZERO),
            ..Self::default()
        }
    }

    pub fn start(&self) -> Result<Player, String> {
        Player::start(self.command).map_err(|cause| format!("cannot start \"{}\": {cause}", self.command))
    }

    /// The first of its suggestions that can be played. An error forfeits the game.
    pub fn choose(&mut self, player: &mut Player, situation: &Situation, grace: Duration) -> Result<Placement, String> {
        self.turns += 1;
        self.first_playable(player, situation, grace).inspect_err(|_| self.forfeits += 1)
    }

    fn first_playable(
        &mut self,
        player: &mut Player,
        situation: &Situation,
        grace: Duration,
    ) -> Result<Placement, String> {
        let moves = player.suggest(situation, self.time, grace)?;
        for suggested in moves.as_array().into_iter().flatten() {
            match read_move(suggested).or(Err(Fault::Illegal)).and_then(|read| referee::check(situation, read)) {
                Ok(placement) => return Ok(placement),
                Err(fault) => self.faults[fault as usize] += 1,
            }
        }
        Err(moves
            .as_array()
            .into_iter()
            .flatten()
            .next()
            .map_or("it suggested no move".into(), |first| format!("{first} cannot be played")))
    }

    /// Ends the process of one game.
    pub fn finish(&mut self, player: Player) {
        self.cpu_time = self.cpu_time.zip(player.thinking_time()).map(|(before, now)| before + now);
    }

    pub fn summary(&self) -> String {
        let Self { turns, faults: [illegal, unreachable], forfeits, .. } = self;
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
