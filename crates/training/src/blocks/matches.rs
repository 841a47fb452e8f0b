//! Two bots that speak the protocol play a match of Blocks.

use super::bot_match::BotMatch;
use super::contestant::Contestant;
use super::deals::trial_deal;
use crate::Progress;
use crate::contest::{self, Contest, End, Schedule};
use crate::error::Error;
use arcade_core::Seat;

/// A plan holds what `arcade blocks match` is told, whose help describes each field. Pairs are by bot.
pub struct Plan {
    pub commands: [String; 2],
    pub time: [u32; 2],
    pub pace: [u32; 2],
    pub grace: u32,
    pub pieces: u32,
    pub seed: u64,
}

struct Bots<'a> {
    plan: &'a Plan,
    sides: [Contestant<'a>; 2],
}

impl Contest for Bots<'_> {
    type Sample = u32;
    const PLAYER: &'static str = "bot";

    fn play(&mut self, round: u32, starter: usize) -> Result<(u32, End), Error> {
        let (Self { plan, sides }, side_at) = (self, |seat: Seat| (starter + seat as usize) % 2);
        let paces = Seat::BOTH.map(|seat| plan.pace[side_at(seat)]);
        let mut bots = BotMatch::new(trial_deal(plan.seed, round.into()), paces, plan.pieces);
        let mut players = [sides[starter].start()?, sides[1 - starter].start()?];
        let end = loop {
            let Some(seat) = bots.next_to_choose() else {
                break bots.winner().map(side_at).map_or(End::Drawn, End::Won);
            };
            match sides[side_at(seat)].choose(&mut players[seat as usize], bots.game.board(seat)) {
                Ok(placement) => bots.choose(seat, placement),
                Err(fault) => break End::Forfeited(side_at(seat), fault),
            }
        };
        for (seat, player) in Seat::BOTH.into_iter().zip(players) {
            sides[side_at(seat)].finish(player, bots.game.board(seat));
        }
        Ok((round, end))
    }

    fn summary(&self, side: usize) -> String {
        self.sides[side].summary()
    }
}

/// Plays the match, and gives its report.
pub fn run(plan: &Plan, schedule: &Schedule, progress: Progress) -> Result<String, Error> {
    let sides = [0, 1].map(|side| Contestant::new(&plan.commands[side], plan.time[side], plan.grace));
    contest::run(&mut Bots { plan, sides }, schedule, progress)
}
