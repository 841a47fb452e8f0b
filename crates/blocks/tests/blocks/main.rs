//! Blocks: its rules through sessions, and its view through a table.

mod classic;
mod coach;
mod controls;
mod diagram;
mod dig;
mod drills;
mod editor;
mod explain;
mod feel;
mod fumen;
mod garbage;
mod garbled;
mod goals;
#[path = "../../../../tests/support/json.rs"]
mod json;
mod lessons;
mod mistakes;
mod modern;
mod perfect;
mod player;
mod practice;
mod practised;
#[path = "../../../../tests/support/public_data.rs"]
mod public_data;
mod scoring;
mod shared;
mod study;
#[path = "../../../../tests/support/tab.rs"]
mod tab;
#[path = "../../../../tests/support/table.rs"]
mod table;
mod tap;
#[path = "../../../../tests/support/thumb.rs"]
mod thumb;
mod versus;
mod view;

use crate::json::Json;
use arcade_core::Session;
use blocks::piece::Piece;
use blocks::{Blocks, Event, GAME, Lock};
use table::Table;

fn start(query: &str) -> Table {
    Table::new(&GAME, query, 7)
}

fn practice(board: &str, queue: &str) -> Table {
    start(&format!("mode=practice&board={board}&queue={queue}"))
}

fn rows(session: &Session) -> Vec<String> {
    session.rules().detail()["board"].members().map(Json::text).collect()
}

impl Table {
    fn game(&self) -> &Blocks {
        Blocks::of(&self.session)
    }

    fn piece(&self) -> Piece {
        self.game().position.turn.piece
    }

    fn column(&self) -> i8 {
        self.piece().bounds().left
    }

    fn row(&self) -> i8 {
        self.piece().bounds().bottom
    }

    fn pieces(&self) -> u32 {
        self.game().position.tally.pieces
    }

    fn score(&self) -> u32 {
        self.session.rules().score()
    }

    /// Taps buttons within one tick. `left*3` taps three times.
    fn tap(&mut self, script: &str) {
        for word in script.split_whitespace() {
            let (name, times) = word.split_once('*').unwrap_or((word, "1"));
            (0..times.parse().unwrap()).for_each(|_: u32| self.hold(name, 0));
        }
    }

    /// Gives the lock of the last action or tick.
    fn last_lock(&self) -> &Lock {
        let mut events = self.session.events::<Blocks>().iter();
        events.find_map(|event| if let Event::Locked(lock) = event { Some(lock) } else { None }).unwrap()
    }

    fn help(&mut self) -> String {
        self.ask(|view, scene, _| view.help(scene)).unwrap().iter().map(ToString::to_string).collect()
    }

    fn command(&mut self, name: &str, value: &str) {
        self.ask(|view, scene, out| view.command(&game_api::Opaque::of(&name), value, scene, out));
    }
}

static EXTRAS: &[&game_api::Extras] = &[&::blocks::EXTRAS];
static GAMES: &[&game_api::Game] = &[&::blocks::GAME];
static ENGINES: &[&arcade_core::EngineEntry] = &[&blocks_bot::ENGINE];
