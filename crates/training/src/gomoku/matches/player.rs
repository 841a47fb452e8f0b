//! A player is an engine's process, spoken to by the Gomocup protocol.

use crate::contest::process::Process;
use crate::error::Fault;
use crate::gomoku::game::Game;
use gomoku::board::{Rule, Stone};
use gomoku::point::Point;
use gomoku_engine::protocol;
use std::time::{Duration, Instant};

const START_TIME: Duration = Duration::from_secs(20);
/// This is the protocol's word for a match with no time limit. It goes before every move, since some engines wait for
/// it.
const UNLIMITED_TIME: &str = "INFO time_left 2147483647\n";

#[derive(Clone, Copy)]
pub struct Limits {
    /// The time includes whatever is added for the engine's reserve.
    pub time: Duration,
    /// A limit of 0 nodes is no limit.
    pub nodes: u32,
    /// An engine is waited for this long past its time.
    pub grace: Duration,
    pub rest: Duration,
}

pub struct Player {
    process: Process,
    limits: Limits,
    last_move: Option<Instant>,
    /// The engine has been given the whole board, so the opponent's last move is all that it lacks.
    knows_board: bool,
}

fn read_point(reply: &str, game: &Game) -> Result<Point, Fault> {
    protocol::point(game.board(), protocol::numbers(reply)).map_err(|_| Fault::Unreadable(reply.into()))
}

impl Player {
    /// Each game gets a new process, so that nothing carries over.
    pub fn start(command: &str, limits: Limits, game: &Game) -> Result<Self, Fault> {
        let process = Process::start(command, protocol::MAX_LINE, "END\n")?;
        let mut player = Self { process, limits, last_move: None, knows_board: false };
        let reply = player.ask(&format!("START {}\n", game.board().size()), START_TIME)?;
        if !reply.eq_ignore_ascii_case("OK") {
            return Err(Fault::NotStarted(reply));
        }
        let rule = match game.rule() {
            Rule::Freestyle => 0,
            Rule::Standard => 1,
            Rule::Renju => 4,
        };
        let mut settings =
            format!("INFO timeout_match 0\nINFO timeout_turn {}\nINFO rule {rule}\n", limits.time.as_millis());
        if limits.nodes > 0 {
            settings += &format!("INFO max_node {}\n", limits.nodes);
        }
        // The answer shows that the settings have been taken in, before any clock runs.
        player.ask(&(settings + "ABOUT\n"), START_TIME)?;
        Ok(player)
    }

    /// Gives the engine's move, and how long it took.
    pub fn choose(&mut self, game: &Game) -> Result<(Point, Duration), Fault> {
        let name = |point: &Point| protocol::coordinates(*point, game.board().size());
        let question = match game.moves().last() {
            None if game.began_empty() => "BEGIN\n".into(),
            Some(last) if self.knows_board => format!("TURN {}\n", name(last)),
            _ => {
                let side = |point: &Point| if game.board().get(*point) == Some(game.to_move()) { 1 } else { 2 };
                let stones = [&game.setup(Stone::Black)[..], &game.setup(Stone::White), game.moves()].concat();
                let stones: String = stones.iter().map(|point| format!("{},{}\n", name(point), side(point))).collect();
                format!("BOARD\n{stones}DONE\n")
            }
        };
        self.knows_board = true;
        let (reply, time) = self.ask_on_the_clock(&question)?;
        Ok((read_point(&reply, game)?, time))
    }

    /// Gives the stones that the engine adds in a step of Swap2, and how long it took. Adding none takes Black.
    pub fn open(&mut self, game: &Game) -> Result<(Vec<Point>, Duration), Fault> {
        let stones = game.moves().iter().map(|&point| protocol::coordinates(point, game.board().size()) + "\n");
        let (reply, time) = self.ask_on_the_clock(&format!("SWAP2BOARD\n{}DONE\n", stones.collect::<String>()))?;
        let words = reply.split_whitespace().filter(|_| !reply.eq_ignore_ascii_case("SWAP"));
        Ok((words.map(|word| read_point(word, game)).collect::<Result<_, _>>()?, time))
    }

    fn ask_on_the_clock(&mut self, question: &str) -> Result<(String, Duration), Fault> {
        std::thread::sleep(
            self.last_move.map_or(Duration::ZERO, |then| self.limits.rest.saturating_sub(then.elapsed())),
        );
        let start = Instant::now();
        let reply = self.ask(&[UNLIMITED_TIME, question].concat(), self.limits.time + self.limits.grace)?;
        self.last_move = Some(Instant::now());
        Ok((reply, start.elapsed()))
    }

    fn ask(&mut self, question: &str, timeout: Duration) -> Result<String, Fault> {
        let is_answer = |word: &str| !["MESSAGE", "DEBUG"].contains(&word);
        self.process.send(question)?;
        self.process
            .receive(timeout, |line| line.split_whitespace().next().is_some_and(is_answer).then(|| line.trim().into()))
    }
}
