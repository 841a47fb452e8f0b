//! A manager's `INFO` lines decide the engine's rule, time and memory.

use super::refusal::Refusal;
use gomoku::board::Rule;

const DEFAULT_TURN_MILLISECONDS: u64 = 1000;
/// The process needs this much beside the search's table.
const BASE_BYTES: u64 = 16 << 20;
const MAX_TABLE_BYTES: u64 = 256 << 20;
/// A move may take one part in this many of the match time left.
const MOVES_TO_PLAN_FOR: u64 = 20;

/// Settings are in milliseconds and bytes, and 0 is no limit.
#[derive(Default)]
pub struct Settings {
    /// The manager has used a command that only Yixin-Board has.
    pub is_yixin_board: bool,
    /// This is the rule's number, where -1 stands for any other word.
    rule: i64,
    /// This holds what was wrong with an `INFO` line, until that has been reported.
    pub fault: Option<Refusal>,
    turn: Option<u64>,
    whole_match: Option<u64>,
    /// The manager has said, since the engine last moved, that this much time is left.
    stated_left: Option<u64>,
    /// The engine counts the time left too, for a manager that does not say.
    counted_left: Option<u64>,
    increment: u64,
    memory: u64,
    pub nodes: u64,
}

impl Settings {
    pub fn set(&mut self, key: &str, value: &str) {
        // A manager sends a negative time when the clock has run out.
        let number = value.parse::<i64>().ok().map(|number| number.max(0) as u64);
        match (key.to_ascii_lowercase().as_str(), number) {
            ("timeout_turn", Some(_)) => self.turn = number,
            ("timeout_match", Some(_)) => (self.whole_match, self.counted_left) = (number, number),
            ("time_left", Some(_)) => self.stated_left = number,
            ("time_increment", Some(time)) => self.increment = time,
            ("max_memory", Some(bytes)) => self.memory = bytes,
            ("max_node", Some(nodes)) => self.nodes = nodes,
            ("timeout_turn" | "timeout_match" | "time_left" | "max_memory" | "max_node", None) => {
                self.fault = Some(Refusal::BadLimit);
            }
            ("rule", _) => self.rule = value.parse().unwrap_or(-1),
            _ => {}
        }
    }

    /// Gives `None` while the manager asks for a rule that the engine does not play.
    pub fn rule(&self) -> Option<Rule> {
        match self.rule {
            0 => Some(Rule::Freestyle),
            1 => Some(Rule::Standard),
            4 | 5 => Some(Rule::Renju),
            // To Gomocup's managers it is a continuous game.
            2 if self.is_yixin_board => Some(Rule::Renju),
            _ => None,
        }
    }

    /// Gives the rule for the move that is asked for, or the refusal to give in its place. A manager reads no answer to
    /// `INFO`, so this is the first chance to object to one.
    pub fn check(&mut self) -> Result<Rule, Refusal> {
        let rule = self.rule().ok_or(Refusal::BadRule)?;
        self.fault.take().map_or(Ok(rule), Err)
    }

    /// Yixin-Board states the time that is left and only then sends `START`, before every move, so that time stays.
    pub fn start_game(&mut self) {
        self.counted_left = self.whole_match;
    }

    pub fn spend(&mut self, milliseconds: u64) {
        (self.counted_left, self.stated_left) = (self.left().map(|left| left.saturating_sub(milliseconds)), None);
    }

    /// Gives `None` in a match with no limit.
    fn left(&self) -> Option<u64> {
        self.stated_left.or(self.counted_left).filter(|_| self.whole_match != Some(0))
    }

    fn turn(&self) -> Option<u64> {
        self.turn.or((self.nodes == 0).then_some(DEFAULT_TURN_MILLISECONDS))
    }

    /// Gives the time to think, less a reserve for the answer to reach the manager.
    pub fn thinking_time(&self) -> Option<u64> {
        let share = |left: u64| left / MOVES_TO_PLAN_FOR + self.increment.min(left / 2);
        let share = self.left().map(share);
        let limit = self.turn().into_iter().chain(share).min()?;
        Some(limit.saturating_sub((4 + limit / 32).min(100)))
    }

    /// The table holds a few moves' searches. A larger one only costs time to clear, which a clock that is running out
    /// lacks.
    pub fn table_bytes(&self) -> usize {
        let time = self.turn().map(|turn| turn.min(self.left().unwrap_or(turn)));
        let nodes =
            time.map(|time| time.saturating_mul(1000)).into_iter().chain((self.nodes > 0).then_some(self.nodes));
        let wanted = nodes.min().unwrap_or(0).saturating_mul(64).clamp(1 << 16, MAX_TABLE_BYTES);
        (if self.memory == 0 { wanted } else { wanted.min(self.memory.saturating_sub(BASE_BYTES)) }) as usize
    }
}
