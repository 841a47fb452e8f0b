//! `arcade gomoku match`: two engines, one game at a time.

mod player;
mod referee;

use super::engine::clock;
use super::game::{DEFAULT_SIZE, empty_game};
use super::openings::{self, Balance, Shape};
use crate::contest::{NAMES, PerEngine, Tally};
use crate::terminal;
use arcade_core::Random;
use gomoku::board::{Rule, SIZES};
use gomoku::notation::Format;
use gomoku_engine::Engine;
use player::Limits;
use referee::{End, Referee, Side};
use std::error::Error;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// How far from even a generated opening may be, in thousandths.
const TOLERANCE: u16 = 100;

#[derive(clap::Args)]
pub struct Options {
    /// The command of the engine whose score is printed, such as "arcade gomoku engine"
    first: String,
    /// The command of its opponent
    second: String,
    /// Rounded up to whole pairs; openings from a file repeat as needed
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Milliseconds a move: one number, or FIRST,SECOND
    #[arg(long, default_value = "100", value_name = "MS")]
    time: PerEngine,
    /// Milliseconds that an engine keeps back from its time, and so is given on top: one number, or FIRST,SECOND
    #[arg(long, default_value = "0", value_name = "MS")]
    reserve: PerEngine,
    /// Nodes a move, 0 for no limit: one number, or FIRST,SECOND
    #[arg(long, default_value = "0")]
    nodes: PerEngine,
    /// An engine that is this many milliseconds late forfeits the game
    #[arg(long, default_value_t = 5000, value_name = "MS")]
    grace: u32,
    /// The least time from an engine's answer to its next question, as some drop one that comes at once
    #[arg(long, default_value_t = 10, value_name = "MS")]
    rest: u32,
    /// freestyle, standard or renju
    #[arg(long, default_value = "freestyle", value_parser = |name: &str| Rule::parse(name).ok_or("expected freestyle, standard or renju"))]
    rule: Rule,
    /// Lines each way, from 9 to 20
    #[arg(long, default_value_t = DEFAULT_SIZE, value_parser = clap::value_parser!(u8).range(i64::from(*SIZES.start())..=i64::from(*SIZES.end())))]
    size: u8,
    /// One a line: points, Gomocup's offsets from the centre, or JSON with "moves" [default: generated]
    #[arg(long, value_name = "FILE")]
    openings: Option<String>,
    /// With swap2 the engines make the openings, and take turns to begin
    #[arg(long, default_value = "free", value_parser = ["free", "swap2"], conflicts_with = "openings")]
    opening: String,
    /// For generated openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Nodes of the search that must find a generated opening balanced
    #[arg(long, default_value_t = 10_000, value_name = "NODES", value_parser = clap::value_parser!(u32).range(1..))]
    judge: u32,
    /// Plays each opening once, the first engine moving first
    #[arg(long)]
    unpaired: bool,
    /// Stops once a sequential test tells "this much stronger" from "no stronger"
    #[arg(long, value_name = "ELO", value_parser = clap::value_parser!(u16).range(1..=1000))]
    sprt: Option<u16>,
    /// The folder for the games, an SGF file each [default: match-TIME]
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
}

/// A tally in which the games of one opening are one sample, however often it comes.
#[derive(Default)]
struct Score {
    tally: Tally,
    /// By the number of their samples.
    openings: Vec<Shape>,
}

impl Score {
    fn add(&mut self, opening: &Shape, half_points: usize) {
        let known = self.openings.iter().position(|known| known == opening);
        self.tally.add_to(known.unwrap_or(self.openings.len()), &[half_points]);
        self.openings.extend(known.is_none().then(|| opening.clone()));
    }
}

fn save(folder: &Path, number: u32, referee: &Referee, end: &End) -> Result<(), Box<dyn Error>> {
    let end = match *end {
        End::PlayedOut(winner) => winner.map_or("drawn".into(), |winner| format!("{}-won", NAMES[winner])),
        End::Forfeited(loser, _) => format!("{}-forfeited", NAMES[loser]),
    };
    let file = folder.join(format!("{number:04}-{}-as-black-{end}.sgf", NAMES[referee.black()]));
    let record = Format::Sgf.write(&referee.game)?;
    let saved = std::fs::create_dir_all(folder).and_then(|()| std::fs::write(&file, &record));
    Ok(saved.map_err(|cause| format!("cannot write {}: {cause}", file.display()))?)
}

pub fn run(options: &Options) -> Result<(), Box<dyn Error>> {
    let (empty, is_swap2) = (empty_game(options.rule, options.size), options.opening == "swap2");
    let listed = options.openings.as_deref().map(|path| openings::read(path, &empty)).transpose()?;
    let (mut judge, balance) = (Engine::new(clock), Balance { nodes: options.judge, tolerance: TOLERANCE });
    let mut sides = [0, 1].map(|side| {
        let time = options.time.0[side].saturating_add(options.reserve.0[side]);
        let [time, grace, rest] = [time, options.grace, options.rest].map(|time| Duration::from_millis(time.into()));
        let limits = Limits { time, nodes: options.nodes.0[side], grace, rest };
        Side { command: [&options.first, &options.second][side], limits, times: Vec::new(), forfeits: 0 }
    });
    let now = SystemTime::UNIX_EPOCH.elapsed()?.as_secs();
    let folder = options.save.clone().unwrap_or_else(|| format!("match-{now}").into());
    let per_opening = if options.unpaired { 1 } else { 2 };
    let rounds = options.games.div_ceil(per_opening);
    let (mut played_out, mut with_forfeits) = (Score::default(), Score::default());
    for round in 0..rounds {
        let opening = match &listed {
            _ if is_swap2 => empty.clone(),
            Some(listed) => listed[round as usize % listed.len()].clone(),
            None => openings::generate(&empty, &mut judge, &mut Random::new(options.seed, round.into()), balance),
        };
        for starter in 0..per_opening {
            let mut referee = Referee::new(opening.clone(), &mut sides, starter as usize)?;
            let end = referee.play(is_swap2);
            save(&folder, round * per_opening + starter + 1, &referee, &end)?;
            let shape = openings::shape(&referee.game.after(if is_swap2 { 3 } else { opening.moves().len() }));
            match end {
                End::PlayedOut(winner) => {
                    let half_points = winner.map_or(1, |winner| 2 - 2 * winner);
                    [&mut played_out, &mut with_forfeits].into_iter().for_each(|score| score.add(&shape, half_points));
                }
                End::Forfeited(loser, cause) => {
                    terminal::note(format_args!("the {} engine forfeits: {cause}", NAMES[loser]));
                    with_forfeits.add(&shape, 2 * loser);
                }
            }
        }
        eprintln!("{}/{}: {}", (round + 1) * per_opening, rounds * per_opening, played_out.tally);
        if options.sprt.is_some_and(|elo| played_out.tally.is_decided(elo)) {
            break;
        }
    }
    eprintln!("the games are in {}", folder.display());
    let mut output = std::io::stdout();
    writeln!(output, "{}", played_out.tally)?;
    NAMES.iter().zip(&sides).try_for_each(|(name, side)| writeln!(output, "{name}: {}", side.summary()))?;
    writeln!(output, "different openings: {}", played_out.openings.len())?;
    if sides.iter().any(|side| side.forfeits > 0) {
        writeln!(output, "with forfeits as losses: {}", with_forfeits.tally)?;
    }
    Ok(options.sprt.iter().try_for_each(|&elo| writeln!(output, "{}", played_out.tally.verdict(elo)))?)
}
