//! Runner's rules are tested through sessions, and its view through a table.

mod adventure;
mod collision;
mod course;
mod explain;
mod fairness;
mod goal;
#[path = "../../../../tests/support/json.rs"]
mod json;
mod jump;
mod levels;
mod look;
mod notation;
mod skin;
#[path = "../../../../tests/support/table.rs"]
mod table;
mod teaching;
mod view;

use arcade_core::Session;
use proptest::test_runner::{Config, RngSeed};
use runner::audit::{self, Pass};
use runner::tuning::Tuning;
use runner::{GAME, Runner};
use table::Table;

fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(14), failure_persistence: None, ..Config::default() }
}

fn start(query: &str) -> Table {
    Table::new(&GAME, query, 7)
}

fn runner(query: &str, seed: u64) -> Runner {
    Runner::new(Tuning::new(&table::settings(&GAME, query)).unwrap(), seed)
}

fn solution(query: &str, seed: u64, ticks: u32) -> Vec<Pass> {
    audit::solve(runner(query, seed), ticks, 6).unwrap()
}

/// Gives a game that has been played well for about `ticks`.
fn survivor(query: &str, ticks: u32) -> Session {
    audit::perform(&table::settings(&GAME, query), 7, &solution(query, 7, ticks), [3, 3]).unwrap()
}

impl Table {
    fn run(&self) -> &Runner {
        self.session.state()
    }
}
