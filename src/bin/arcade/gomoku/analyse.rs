//! `arcade gomoku analyse` prints the best moves of a position, or its forced win.

use super::source::Source;
use crate::failure::Failure;
use gomoku::advice::{Answer, Budget, Evaluation, Goal, Request};
use gomoku::point::Point;
use gomoku_engine::Engine;
use gomoku_engine::reasons::explain;
use serde_json::{Value, json};
use std::error::Error;
use std::io::Write;
use training::gomoku::game::{clock, request};

/// The solver gets through about this many nodes.
const SOLVER_NODES_A_MILLISECOND: u32 = 2000;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Attacks {
    Fours,
    Threats,
}

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    source: Source,
    /// How many moves to print
    #[arg(long, default_value_t = 3, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    lines: u8,
    /// Milliseconds to think
    #[arg(long, default_value_t = 1000, value_name = "MS", value_parser = clap::value_parser!(u32).range(1..))]
    time: u32,
    /// The position after this many moves [default: the last]
    #[arg(long, value_name = "N")]
    at: Option<usize>,
    /// Looks only for a forced win of this kind
    #[arg(long, value_name = "BY", conflicts_with = "lines")]
    win: Option<Attacks>,
}

fn to_json(answer: &Answer, request: &Request) -> Value {
    let reason = answer.point.and_then(|point| explain(request.rule, &request.board, request.to_move, point));
    let (wins_in, loses_in) = match answer.evaluation {
        Evaluation::Win(plies) => (Some(plies), None),
        Evaluation::Loss(plies) => (None, Some(plies)),
        Evaluation::Chance(_) => (None, None),
    };
    json!({
        "move": answer.point.as_ref().map(Point::to_string),
        "reason": reason.as_ref().map(|reason| reason.text().to_string()),
        "deeds": reason.iter().flat_map(|reason| &reason.deeds).map(|deed| deed.name()).collect::<Vec<_>>(),
        "value": f64::from(answer.evaluation.chance()) / 1000.0,
        "wins_in": wins_in,
        "loses_in": loses_in,
        "line": answer.line.iter().map(Point::to_string).collect::<Vec<_>>(),
        "depth": answer.depth,
        "nodes": answer.nodes,
        "milliseconds": answer.milliseconds,
    })
}

pub fn run(options: &Options) -> Result<(), Box<dyn Error>> {
    let whole = options.source.kifu()?.game()?;
    let (length, at) = (whole.moves().len(), options.at.unwrap_or(whole.moves().len()));
    let game = whole.after(at);
    if at > length {
        return Err(Failure::NoSuchMove { at, length }.into());
    } else if let Some(result) = game.result() {
        return Err(Failure::GameOver(result).into());
    }
    let nodes = options.time.saturating_mul(SOLVER_NODES_A_MILLISECOND);
    let request = match options.win {
        Some(Attacks::Fours) => request(&game, Goal::Fours, nodes, 0),
        Some(Attacks::Threats) => request(&game, Goal::Threats, nodes, 0),
        None => {
            Request { budget: Budget::milliseconds(options.time), ..request(&game, Goal::Rank(options.lines), 0, 0) }
        }
    };
    let answers = Engine::new(clock).answers(&request);
    if options.win.is_some() && answers[0].point.is_none() {
        eprintln!("arcade: {} has no such win within {} plies", game.to_move().name(), answers[0].depth);
    }
    let mut found = answers.iter().filter(|answer| answer.point.is_some());
    Ok(found.try_for_each(|answer| writeln!(std::io::stdout(), "{}", to_json(answer, &request)))?)
}
