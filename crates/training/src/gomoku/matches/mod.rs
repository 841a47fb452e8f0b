//! Two engines that speak the Gomocup protocol play a match.

mod player;
mod referee;

use super::game::{Game, clock};
use super::openings::{self, Balance, Shape};
use crate::contest::{self, Contest, End, NAMES, Schedule};
use crate::error::{Error, worded};
use crate::{Progress, files};
use arcade_core::Random;
use gomoku::notation::Format;
use gomoku_engine::Engine;
use player::Limits;
use referee::{Referee, Side};
use std::path::PathBuf;
use std::time::Duration;

/// A generated opening may be this many thousandths from even.
const TOLERANCE: u16 = 100;

pub enum Openings {
    /// The engines make each opening.
    Swap2,
    /// The list repeats as often as needed.
    Listed(Vec<Game>),
    /// A search of `judge` nodes must find each opening balanced.
    Generated { seed: u64, judge: u32 },
}

/// A plan holds what `arcade gomoku match` is told, whose help describes the limits. Pairs are by engine.
pub struct Plan {
    pub commands: [String; 2],
    /// An engine's time includes its reserve.
    pub time: [u32; 2],
    pub nodes: [u32; 2],
    pub grace: u32,
    pub rest: u32,
    /// This game gives the rule and the size.
    pub empty: Game,
    pub openings: Openings,
    /// Each game is saved in this folder.
    pub folder: PathBuf,
}

struct Engines<'a> {
    plan: &'a Plan,
    sides: [Side<'a>; 2],
    judge: Engine,
    /// Both games of a round begin from this position.
    opening: Game,
    games: u64,
}

impl Contest for Engines<'_> {
    type Sample = Shape;
    const PLAYER: &'static str = "engine";

    fn play(&mut self, round: u32, starter: usize) -> Result<(Shape, End), Error> {
        let Self { plan, sides, judge, opening, games } = self;
        match &plan.openings {
            Openings::Listed(listed) => *opening = listed[round as usize % listed.len()].clone(),
            &Openings::Generated { seed, judge: nodes } if starter == 0 => {
                let balance = Balance { nodes, tolerance: TOLERANCE };
                *opening = openings::generate(&plan.empty, judge, &mut Random::new(seed, round.into()), balance);
            }
            _ => {}
        }
        let is_swap2 = matches!(plan.openings, Openings::Swap2);
        let mut referee = Referee::new(opening.clone(), sides, starter)?;
        let end = referee.play(is_swap2);
        let result = match end {
            End::Won(winner) => format!("{}-won", NAMES[winner]),
            End::Drawn => "drawn".into(),
            End::Forfeited(loser, _) => format!("{}-forfeited", NAMES[loser]),
        };
        *games += 1;
        let file = plan.folder.join(format!("{games:04}-{}-as-black-{result}.sgf", NAMES[referee.black()]));
        files::make_folder(&plan.folder)?;
        files::save(&file, Format::Sgf.write(&referee.game).map_err(worded(Error::Rules))?.as_bytes())?;
        Ok((openings::shape(&referee.game.after(if is_swap2 { 3 } else { opening.moves().len() })), end))
    }

    fn summary(&self, side: usize) -> String {
        self.sides[side].summary()
    }

    fn variety(&self, samples: usize) -> Option<String> {
        Some(format!("different openings: {samples}"))
    }
}

/// Plays the match, and gives its report.
pub fn run(plan: &Plan, schedule: &Schedule, progress: Progress) -> Result<String, Error> {
    let sides = [0, 1].map(|side| {
        let [time, grace, rest] =
            [plan.time[side], plan.grace, plan.rest].map(|time| Duration::from_millis(time.into()));
        let limits = Limits { time, nodes: plan.nodes[side], grace, rest };
        Side { command: &plan.commands[side], limits, times: Vec::new(), forfeits: 0 }
    });
    let mut engines = Engines { plan, sides, judge: Engine::new(clock), opening: plan.empty.clone(), games: 0 };
    contest::run(&mut engines, schedule, progress)
}
