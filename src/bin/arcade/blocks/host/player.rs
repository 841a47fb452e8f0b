//! A bot's process, spoken to by the Tetris Bot Protocol. It runs only in its own turn.

use super::system::{cpu_time, set_running};
use crate::contest::Process;
use blocks::advice::{Placement, Situation};
use blocks_bot::protocol::MAX_LINE;
use blocks_bot::protocol::message::{write_kind, write_move, write_start};
use serde_json::{Value, json};
use std::time::Duration;

const START_TIME: Duration = Duration::from_secs(20);

/// What has happened on a bot's board since it last had its turn.
#[derive(Clone, Copy)]
enum News {
    NewGame,
    Played {
        placement: Placement,
        new_pieces: usize,
    },
    /// The protocol has no word for garbage, so the bot is started afresh.
    Garbage,
}

pub struct Player {
    process: Process,
    news: News,
    /// What it took to get ready, which is not thinking.
    launch_time: Option<Duration>,
}

impl Player {
    /// A new process for each game, so that nothing carries over.
    pub fn start(command: &str) -> Result<Self, String> {
        let process = Process::start(command, MAX_LINE, "{\"type\":\"quit\"}\n")?;
        let mut player = Self { process, news: News::NewGame, launch_time: None };
        player.receive("info", START_TIME)?;
        player.send(&[json!({ "type": "rules", "randomizer": "seven_bag" })])?;
        player.receive("ready", START_TIME)?;
        set_running(player.process.id(), false);
        player.launch_time = cpu_time(player.process.id());
        Ok(player)
    }

    /// The moves that it suggests after `time`, best first. It may take `grace` to give them.
    pub fn suggest(&mut self, situation: &Situation, time: Duration, grace: Duration) -> Result<Value, String> {
        self.send(&match self.news {
            News::NewGame => vec![write_start(situation)],
            News::Garbage => vec![json!({ "type": "stop" }), write_start(situation)],
            News::Played { placement, new_pieces } => {
                let dealt = situation.queue[situation.queue.len() - new_pieces..].iter();
                let dealt = dealt.map(|&kind| json!({ "type": "new_piece", "piece": write_kind(kind) }));
                [json!({ "type": "play", "move": write_move(placement) })].into_iter().chain(dealt).collect()
            }
        })?;
        set_running(self.process.id(), true);
        std::thread::sleep(time);
        self.send(&[json!({ "type": "suggest" })])?;
        let suggestion = self.receive("suggestion", grace);
        set_running(self.process.id(), false);
        Ok(suggestion?["moves"].take())
    }

    /// Notes the move that it made in `situation`, to tell it in its next turn.
    pub fn note(&mut self, situation: &Situation, placement: Placement, took_garbage: bool) {
        let drew_another = situation.hold.is_none() && placement.piece.kind != situation.queue[0];
        let new_pieces = 1 + usize::from(drew_another);
        self.news = if took_garbage { News::Garbage } else { News::Played { placement, new_pieces } };
    }

    /// The CPU time that it has used since it was ready.
    pub fn thinking_time(&self) -> Option<Duration> {
        cpu_time(self.process.id())?.checked_sub(self.launch_time?)
    }

    fn send(&mut self, messages: &[Value]) -> Result<(), String> {
        self.process.send(&messages.iter().map(|message| message.to_string() + "\n").collect::<String>())
    }

    fn receive(&self, name: &str, timeout: Duration) -> Result<Value, String> {
        let is_answer = |message: &Value| message["type"] == name || message["type"] == "error";
        let message =
            self.process.receive(timeout, |line| serde_json::from_str::<Value>(line).ok().filter(is_answer))?;
        if message["type"] == name {
            Ok(message)
        } else {
            Err(format!("it gave the error {}", message["reason"].to_string()))
        }
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        // It has to run to read its `quit`.
        set_running(self.process.id(), true);
    }
}
