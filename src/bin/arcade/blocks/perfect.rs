//! `arcade blocks perfect` counts the queues of a pattern for which a board has a perfect clear.

use crate::terminal;
use arcade_core::text::Text;
use blocks::board::Board;
use blocks::fumen;
use blocks::perfect::{MOST_LINES, Pattern, Problem, Terms};
use blocks_perfect::{MOST_SOLUTIONS, Report, Survey};
use serde_json::json;
use std::error::Error;
use std::io::{self, IsTerminal};

/// Progress is shown after each slice of this much fuel, which is about a tenth of a second.
const SLICE: u64 = 2_000_000;

#[derive(clap::Args)]
pub struct Options {
    /// Rows of 10 cells from the top, parted by slashes, or a fumen whose first page has the board
    #[arg(value_name = "BOARD|FUMEN")]
    board: String,
    /// The queues, such as 'I,*p4': letters, [TSZ]p2, [^I], *p4 and *!, parted by commas
    #[arg(long, value_name = "PATTERN")]
    pieces: String,
    /// The most lines that the clear may take
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u8).range(1..=i64::from(MOST_LINES)))]
    lines: u8,
    /// Allows half turns
    #[arg(long)]
    flip: bool,
    /// Also prints a fumen of each distinct solution, those that solve the most queues first
    #[arg(long)]
    solutions: bool,
}

#[derive(Debug, thiserror::Error)]
enum Refusal {
    #[error("“{0}” is neither a fumen nor a board: up to 20 rows of 10 cells, each a dot, an x or a piece's letter")]
    Board(Text),
    #[error("--pieces: {0}")]
    Pattern(Text),
    #[error("there are more than {MOST_SOLUTIONS} solutions. Leave out --solutions, or name more of the pieces")]
    Solutions,
}

fn read_board(source: &str) -> Result<Board, Box<dyn Error>> {
    Ok(match fumen::find(source).transpose()? {
        Some(code) => fumen::read(&code)?.page(0).board.clone(),
        None => {
            Board::parse(source.trim_start_matches('\u{feff}')).ok_or_else(|| Refusal::Board(Text::quote(source)))?
        }
    })
}

fn survey(problem: &Problem, wants_solutions: bool) -> Result<Report, Box<dyn Error>> {
    let (mut survey, is_watched) = (Survey::new(problem, wants_solutions)?, io::stderr().is_terminal());
    let mut is_shown = false;
    while !survey.advance(SLICE) && survey.is_listing() == wants_solutions {
        if is_watched {
            eprint!("\rsearching: {} %", survey.percent());
            is_shown = true;
        }
    }
    if is_shown {
        eprint!("\r{:16}\r", "");
    }
    if survey.is_listing() == wants_solutions { Ok(survey.finish()) } else { Err(Refusal::Solutions.into()) }
}

pub fn run(options: &Options) -> Result<(), Box<dyn Error>> {
    let pattern = Pattern::parse(&options.pieces).map_err(|fault| Refusal::Pattern(fault.into()))?;
    let terms = Terms { has_half_turns: options.flip, ..Terms::within(options.lines) };
    let problem = Problem { board: read_board(&options.board)?, pattern, terms };
    let report = survey(&problem, options.solutions)?;
    if let Some(obstacle) = problem.obstacle() {
        terminal::note(format_args!("arcade: {obstacle}"));
    }
    let mut result = json!({ "solved": report.solved, "of": report.of });
    if let Some(solutions) = &report.solutions {
        let codes = solutions.iter().map(|solution| fumen::write(&report.steps(&problem, solution)?));
        result["solutions"] = codes.collect::<Result<Vec<String>, _>>()?.into();
    }
    Ok(terminal::print_json(&result)?)
}
