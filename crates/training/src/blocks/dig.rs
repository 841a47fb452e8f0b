//! This trial counts the pieces that a bot takes over the dig mode's garbage.

use super::contestant::Contestant;
use super::deals::trial_deal;
use super::player::Player;
use super::steering::moves_to;
use crate::Progress;
use crate::error::{Error, Fault, worded};
use arcade_core::{Outcome, Rules, Settings};
use blocks::{Blocks, Move, SPEC};

/// A game is given up after this many pieces for each row of garbage.
const PATIENCE: u32 = 50;

/// A plan holds what `arcade blocks dig` is told, whose help describes each field.
pub struct Plan {
    pub bot: String,
    pub games: u32,
    pub garbage: u32,
    pub time: u32,
    pub grace: u32,
    pub seed: u64,
}

#[derive(Debug, thiserror::Error)]
enum Unfinished {
    #[error("topped out")]
    ToppedOut,
    #[error("given up after {0} pieces")]
    GivenUp(u32),
    #[error("forfeited, as {0}")]
    Forfeited(#[from] Fault),
}

/// Counts the pieces that the bot takes, up to `most`.
fn play(game: &mut Blocks, bot: &mut Contestant, player: &mut Player, most: u32) -> Result<u32, Unfinished> {
    loop {
        let pieces = game.position.tally.pieces;
        match game.outcome() {
            Some(Outcome::Achieved) => return Ok(pieces),
            Some(Outcome::Ended) => return Err(Unfinished::ToppedOut),
            None if pieces == most => return Err(Unfinished::GivenUp(pieces)),
            None => {}
        }
        for chosen in moves_to(game, bot.choose(player, game)?).into_iter().flatten().chain([Move::Drop]) {
            if game.outcome().is_none() {
                game.act(chosen.action(), &mut Vec::new()).expect("a move of a checked route");
            }
        }
    }
}

/// Plays the games, and gives their report.
pub fn run(plan: &Plan, progress: Progress) -> Result<String, Error> {
    let (mut bot, mut counts) = (Contestant::new(&plan.bot, plan.time, plan.grace), Vec::new());
    let pairs = [("mode".into(), "dig".into()), ("garbage".into(), plan.garbage.to_string())];
    let settings = Settings::parse(&SPEC, &pairs).map_err(worded(Error::Rules))?;
    for index in 0..plan.games {
        let mut game = Blocks::new(&settings, trial_deal(plan.seed, index.into())).map_err(worded(Error::Rules))?;
        let mut player = bot.start()?;
        let end = play(&mut game, &mut bot, &mut player, PATIENCE * plan.garbage);
        bot.finish(player, &game);
        counts.extend(end.iter().map(|&pieces| f64::from(pieces)));
        let end = end.map_or_else(|cause| cause.to_string(), |pieces| format!("{pieces} pieces"));
        progress(format_args!("{}/{}: {end}", index + 1, plan.games));
    }
    let finished = counts.len() as f64;
    let (mut report, mean) = (format!("{finished} of {} finished", plan.games), counts.iter().sum::<f64>() / finished);
    if finished > 0.0 {
        report += &format!(", in {mean:.1} pieces");
    }
    if finished > 1.0 {
        let variance = counts.iter().map(|count| (count - mean).powi(2)).sum::<f64>() / (finished - 1.0);
        report += &format!(" ± {:.1}", 1.96 * (variance / finished).sqrt());
    }
    Ok(format!("{report}\n{}", bot.summary()))
}
