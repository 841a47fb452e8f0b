//! A player is a bot's process, spoken to by the Tetris Bot Protocol. It runs only in its own turn.

use super::system::{cpu_time, set_running};
use crate::contest::process::Process;
use crate::error::Fault;
use blocks::advice::{Placement, Situation};
use blocks_bot::protocol::MAX_LINE;
use blocks_bot::protocol::message::{write_kind, write_move, write_start};
use serde_json::{Value, json};
use std::time::Duration;

const START_TIME: Duration = Duration::from_secs(20);

/// Gives the messages that bring a bot from the move that it chose `before` to the situation `now`.
fn news(before: &Situation, placement: Placement, now: &Situation) -> Vec<Value> {
    let mut expected = before.board.clone();
    expected.place(placement.piece);
    expected.clear_rows();
    // The protocol has no word for garbage, or for a piece that locked elsewhere, so the bot is started afresh.
    if expected != now.board {
        return vec![json!({ "type": "stop" }), write_start(now)];
    }
    let drew_another = before.hold.is_none() && placement.piece.kind != before.queue[0];
    let dealt = now.queue[now.queue.len() - 1 - usize::from(drew_another)..].iter();
    let dealt = dealt.map(|&kind| json!({ "type": "new_piece", "piece": write_kind(kind) }));
    [json!({ "type": "play", "move": write_move(placement) })].into_iter().chain(dealt).collect()
}

pub struct Player {
    process: Process,
    /// The bot is told of its last move in its next turn.
    pub chosen: Option<(Situation, Placement)>,
    /// The bot took this CPU time to get ready, which is not thinking.
    launch_time: Option<Duration>,
}

impl Player {
    /// Each game gets a new process, so that nothing carries over.
    pub fn start(command: &str) -> Result<Self, Fault> {
        let process = Process::start(command, MAX_LINE, "{\"type\":\"quit\"}\n")?;
        let mut player = Self { process, chosen: None, launch_time: None };
        player.receive("info", START_TIME)?;
        player.send(&[json!({ "type": "rules", "randomizer": "seven_bag" })])?;
        player.receive("ready", START_TIME)?;
        set_running(player.process.id(), false);
        player.launch_time = cpu_time(player.process.id());
        Ok(player)
    }

    /// Gives the moves that the bot suggests after `time`, best first. It may take `grace` to give them.
    pub fn suggest(&mut self, situation: &Situation, time: Duration, grace: Duration) -> Result<Vec<Value>, Fault> {
        let told = self.chosen.take().map(|(before, placement)| news(&before, placement, situation));
        self.send(&told.unwrap_or_else(|| vec![write_start(situation)]))?;
        set_running(self.process.id(), true);
        std::thread::sleep(time);
        self.send(&[json!({ "type": "suggest" })])?;
        let suggestion = self.receive("suggestion", grace);
        set_running(self.process.id(), false);
        Ok(suggestion?["moves"].as_array().cloned().unwrap_or_default())
    }

    /// Gives the CPU time that the bot has used since it was ready.
    pub fn thinking_time(&self) -> Option<Duration> {
        cpu_time(self.process.id())?.checked_sub(self.launch_time?)
    }

    fn send(&mut self, messages: &[Value]) -> Result<(), Fault> {
        self.process.send(&messages.iter().map(|message| message.to_string() + "\n").collect::<String>())
    }

    fn receive(&self, name: &str, timeout: Duration) -> Result<Value, Fault> {
        let is_answer = |message: &Value| message["type"] == name || message["type"] == "error";
        let message =
            self.process.receive(timeout, |line| serde_json::from_str::<Value>(line).ok().filter(is_answer))?;
        if message["type"] == name { Ok(message) } else { Err(Fault::Reported(message["reason"].clone())) }
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        // The bot has to run to read its `quit`.
        set_running(self.process.id(), true);
    }
}
