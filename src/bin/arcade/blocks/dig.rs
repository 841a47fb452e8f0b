//! `arcade blocks dig`: how many pieces a bot takes over the dig mode's garbage.

use super::deals::trial_deal;
use super::host::Contestant;
use crate::terminal;
use arcade_core::{Outcome, Rules, Settings};
use blocks::advice::Placement;
use blocks::{Blocks, Event, GAME, Move};
use std::error::Error;
use std::io::Write;
use std::time::Duration;

/// A game is given up after this many pieces for each row of garbage.
const PATIENCE: u32 = 50;

#[derive(clap::Args)]
pub struct Options {
    /// The bot's command, such as "arcade blocks engine"
    bot: String,
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Rows to dig in each game
    #[arg(long, default_value_t = 18, value_parser = clap::value_parser!(u32).range(1..=100))]
    garbage: u32,
    /// Milliseconds to think about a piece
    #[arg(long, default_value_t = 20, value_name = "MS")]
    time: u32,
    /// A bot that takes this many milliseconds to answer forfeits the game
    #[arg(long, default_value_t = 5000, value_name = "MS")]
    grace: u32,
    /// For the deals
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Locks a legal placement, and says whether garbage rose.
fn lock(game: &mut Blocks, Placement { piece, spin }: Placement) -> bool {
    let mut events = Vec::new();
    if piece.kind != game.position.turn.piece.kind {
        game.act(Move::Hold.action(), &mut events).expect("a piece may be held as it appears");
    }
    if game.outcome().is_none() {
        (game.position.turn.piece, game.position.turn.spin) = (piece, spin);
        game.act(Move::Drop.action(), &mut events).expect("a falling piece may be dropped");
    }
    events.iter().any(|event| matches!(event, Event::Locked(lock) if lock.raised > 0))
}

/// The pieces that it took, or why it did not finish.
fn play(mut game: Blocks, bot: &mut Contestant, options: &Options) -> Result<Result<u32, String>, String> {
    let mut player = bot.start()?;
    let end = loop {
        let (situation, pieces) = (game.situation(), game.position.tally.pieces);
        match game.outcome() {
            Some(Outcome::Achieved) => break Ok(pieces),
            Some(Outcome::Ended) => break Err("topped out".into()),
            None if pieces == PATIENCE * options.garbage => break Err(format!("given up after {pieces} pieces")),
            None => {}
        }
        match bot.choose(&mut player, &situation, Duration::from_millis(options.grace.into())) {
            Ok(placement) => player.note(&situation, placement, lock(&mut game, placement)),
            Err(cause) => break Err(format!("forfeited, as {cause}")),
        }
    };
    bot.attack += game.position.tally.attack;
    bot.finish(player);
    Ok(end)
}

pub fn run(options: &Options) -> Result<(), Box<dyn Error>> {
    let (mut bot, mut counts) = (Contestant::new(&options.bot, options.time), Vec::new());
    let pairs = [("mode".into(), "dig".into()), ("garbage".into(), options.garbage.to_string())];
    let settings = Settings::parse(&GAME.spec, &pairs)?;
    for game in 0..options.games {
        let end = play(Blocks::new(&settings, trial_deal(options.seed, game.into()))?, &mut bot, options)?;
        counts.extend(end.iter().map(|&pieces| f64::from(pieces)));
        terminal::note(format_args!(
            "{}/{}: {}",
            game + 1,
            options.games,
            end.map_or_else(|cause| cause, |pieces| format!("{pieces} pieces"))
        ));
    }
    let (mut output, finished) = (std::io::stdout(), counts.len() as f64);
    write!(output, "{finished} of {} finished", options.games)?;
    let mean = counts.iter().sum::<f64>() / finished;
    if finished > 0.0 {
        write!(output, ", in {mean:.1} pieces")?;
    }
    if finished > 1.0 {
        let variance = counts.iter().map(|count| (count - mean).powi(2)).sum::<f64>() / (finished - 1.0);
        write!(output, " ± {:.1}", 1.96 * (variance / finished).sqrt())?;
    }
    Ok(writeln!(output, "\n{}", bot.summary())?)
}
