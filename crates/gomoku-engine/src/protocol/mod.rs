//! The engine speaks the Gomocup protocol, with Yixin-Board's basic commands. This module turns lines into lines, and
//! does no I/O of its own.

mod refusal;
mod settings;
mod swap2;

use super::Engine;
use gomoku::advice::{Answer, Budget, Evaluation, Goal, Request, Run};
use gomoku::board::{Board, Rule, Stone};
use gomoku::point::Point;
use gomoku::renju;
pub use refusal::Refusal;
use settings::Settings;

/// No command needs more bytes than this, a folder's path included.
pub const MAX_LINE: usize = 4096;

// The protocol names no colours, so the board holds the engine's stones as these until it has to move.
const OWN: Stone = Stone::Black;
const OPPONENT: Stone = Stone::White;

/// A listing says what the lines up to `DONE` are for.
#[derive(Clone, Copy)]
enum Listing {
    /// After `BOARD`, the engine moves.
    ToMove,
    /// After `YXBOARD`, the engine only keeps the board.
    ToKeep,
    /// After `SWAP2BOARD`, the stones alternate from Black.
    Swap2,
}

/// The interpreter is the engine's side of a conversation with a manager.
pub struct Interpreter {
    engine: Engine,
    level: u8,
    seed: u32,
    settings: Settings,
    board: Option<Board>,
    /// This side is to move on the board: [`OWN`] or [`OPPONENT`].
    next: Stone,
    /// A listing holds the stones that are being listed, or the first fault among them.
    listing: Option<(Listing, Result<Board, Refusal>)>,
    /// The engine's table has this size, once this game has one.
    table_bytes: Option<usize>,
}

impl Interpreter {
    pub fn new(engine: Engine, level: u8, seed: u32) -> Self {
        Self {
            engine,
            level,
            seed,
            settings: Settings::default(),
            board: None,
            next: OWN,
            listing: None,
            table_bytes: None,
        }
    }

    /// Gives the lines that answer one line. The list may be empty, and is `None` for `END`.
    pub fn reply(&mut self, line: &str) -> Option<Vec<String>> {
        let too_long = line.len() > MAX_LINE;
        let line = line.trim_start_matches('\u{feff}').trim();
        let (command, rest) = split_word(line);
        let command = command.to_ascii_uppercase();
        let result = match command.as_str() {
            "INFO" if too_long => {
                self.settings.fault = Some(Refusal::LongInfo);
                Ok(Vec::new())
            }
            _ if too_long => Err(Refusal::LongLine),
            "END" => return None,
            "" => Ok(Vec::new()),
            "DONE" if self.listing.is_some() => match self.listing.take()? {
                (_, Err(refusal)) => Err(refusal),
                (Listing::ToMove, Ok(board)) => self.think(board),
                (Listing::Swap2, Ok(board)) => self.open(board),
                (Listing::ToKeep, Ok(board)) => {
                    // Yixin-Board lists the side to move as the engine.
                    (self.board, self.next) = (Some(board), OWN);
                    Ok(Vec::new())
                }
            },
            _ if self.listing.is_some() => {
                self.listing = self
                    .listing
                    .take()
                    .map(|(kind, board)| (kind, board.and_then(|board| list_stone(kind, board, line))));
                Ok(Vec::new())
            }
            _ => self.execute(&command, rest),
        };
        Some(result.unwrap_or_else(|refusal| vec![format!("ERROR {refusal}")]))
    }

    fn execute(&mut self, command: &str, rest: &str) -> Result<Vec<String>, Refusal> {
        let square = |sides: &str| numbers(sides).and_then(|[width, height]| (width == height).then_some(width));
        let two_sides = square(&rest.replacen(' ', ",", 1)).filter(|_| command == "START");
        self.settings.is_yixin_board |= command.starts_with("YX") || two_sides.is_some();
        let reply = match command {
            "START" => self.start(two_sides.or(rest.parse().ok()))?,
            "RECTSTART" => self.start(square(rest))?,
            "RESTART" => {
                let size = self.board()?.size();
                self.start(Some(size))?
            }
            "INFO" => {
                let (key, value) = split_word(rest);
                self.settings.set(key, value);
                self.prepare();
                return Ok(Vec::new());
            }
            "BEGIN" => {
                let board = self.board()?.clone();
                return self.think(board);
            }
            "TURN" => {
                let mut board = self.board()?.clone();
                place(&mut board, numbers(rest), OPPONENT)?;
                return self.think(board);
            }
            "PLAY" => {
                let board = self.board()?;
                let reply = coordinates(place(board, numbers(rest), OWN)?, board.size());
                self.next = OPPONENT;
                reply
            }
            "BOARD" => return self.begin_listing(Listing::ToMove),
            "YXBOARD" => return self.begin_listing(Listing::ToKeep),
            "SWAP2BOARD" => return self.begin_listing(Listing::Swap2),
            "YXSHOWFORBID" => self.forbidden()?,
            // A search has ended by the time that its stop is read here, and the engine sizes its own table.
            "YXSHOWINFO" | "YXSTOP" | "YXHASHCLEAR" => return Ok(Vec::new()),
            "TAKEBACK" => {
                let board = self.board()?;
                self.next = board.remove(point(board, numbers(rest))?).ok_or(Refusal::NoStone)?;
                "OK".into()
            }
            "ABOUT" => concat!("name=\"Pocket Arcade\", version=\"", env!("CARGO_PKG_VERSION"), "\"").into(),
            _ => "UNKNOWN command".into(),
        };
        Ok(vec![reply])
    }

    fn board(&mut self) -> Result<&mut Board, Refusal> {
        self.board.as_mut().ok_or(Refusal::NotStarted)
    }

    fn start(&mut self, size: Option<u8>) -> Result<String, Refusal> {
        (self.board, self.next) = (Some(empty_board(size)?), OWN);
        self.table_bytes = None;
        self.seed = self.seed.wrapping_add(1);
        self.settings.start_game();
        self.prepare();
        Ok("OK".into())
    }

    /// No clock runs yet, so this costs the first move nothing.
    fn prepare(&mut self) {
        if let Some((rule, board)) = self.settings.rule().zip(self.board.as_ref()) {
            self.engine.prepare(rule, board.size());
        }
    }

    fn begin_listing(&mut self, kind: Listing) -> Result<Vec<String>, Refusal> {
        self.listing = Some((kind, self.board().and_then(|board| empty_board(Some(board.size())))));
        Ok(Vec::new())
    }

    /// Lists Black's forbidden points, each as two pairs of digits. There are none while White is to move.
    fn forbidden(&mut self) -> Result<String, Refusal> {
        let sides = self.board()?.clone();
        let (board, to_move) = coloured(&if self.next == OWN { sides } else { reversed(&sides) });
        let is_restricted = self.settings.rule() == Some(Rule::Renju) && to_move == Stone::Black;
        let points = board.points().filter(|&point| is_restricted && renju::forbidden(&board, point).is_some());
        let digits = points.map(|point| format!("{:02}{:02}", point.column, board.size() - 1 - point.row));
        Ok(format!("FORBID {}.", digits.collect::<String>()))
    }

    /// Gives what to ask the engine about `board`, which is in its true colours.
    fn request(&mut self, board: Board, to_move: Stone) -> Result<Request, Refusal> {
        let (rule, start, bytes) = (self.settings.check()?, (self.engine.clock)(), self.settings.table_bytes());
        if self.table_bytes.replace(bytes) != Some(bytes) {
            self.engine.reset_table(bytes);
        }
        let narrow = |number: u64| u32::try_from(number).unwrap_or(u32::MAX);
        let time = self.settings.thinking_time().map_or(0, |time| time.saturating_sub(self.since(start)).max(1));
        let budget = Budget { milliseconds: narrow(time), nodes: narrow(self.settings.nodes) };
        Ok(Request { rule, board, to_move, seed: self.seed, budget, goal: Goal::Play(self.level), among: Vec::new() })
    }

    fn since(&self, start: f64) -> u64 {
        ((self.engine.clock)() - start).ceil() as u64
    }

    /// Takes a step of Swap2 on `board`, which is in its true colours.
    fn open(&mut self, mut board: Board) -> Result<Vec<String>, Refusal> {
        let stones = count(&board);
        if ![0, 3, 5].contains(&stones) {
            return Err(Refusal::Swap2Stones);
        }
        let (start, request) = ((self.engine.clock)(), self.request(board.clone(), in_turn(&board))?);
        let (added, colour) = swap2::answer(&mut self.engine, request, stones);
        added.iter().for_each(|&point| _ = board.place(point, in_turn(&board)));
        let names: Vec<String> = added.iter().map(|&point| coordinates(point, board.size())).collect();
        (self.board, self.next) = (Some(if colour == OWN { board } else { reversed(&board) }), OPPONENT);
        self.settings.spend(self.since(start));
        Ok(vec![if names.is_empty() { "SWAP".into() } else { names.join(" ") }])
    }

    /// Moves on `board`, which becomes the game's unless the settings are refused.
    fn think(&mut self, board: Board) -> Result<Vec<String>, Refusal> {
        let (start, (true_board, to_move)) = ((self.engine.clock)(), coloured(&board));
        let request = self.request(true_board, to_move)?;
        (self.board, self.next) = (Some(board), OWN);
        let answer = self.engine.answer(&request);
        let point = answer.point.ok_or(Refusal::NoMove)?;
        self.board()?.place(point, OWN);
        self.next = OPPONENT;
        let spent = self.since(start);
        self.settings.spend(spent);
        Ok(vec![report(&answer, spent), coordinates(point, request.board.size())])
    }
}

/// Tells whether `line` asks the engine to move at once. Whoever reads the input has to
/// [interrupt](Engine::is_interrupted) the search, since the interpreter gets the line only after it.
pub fn is_stop(line: &str) -> bool {
    line.trim().eq_ignore_ascii_case("YXSTOP")
}

fn count(board: &Board) -> usize {
    board.points().filter(|&point| !board.is_free(point)).count()
}

/// Gives the colour of the next stone, where they have alternated from Black.
fn in_turn(board: &Board) -> Stone {
    if count(board).is_multiple_of(2) { Stone::Black } else { Stone::White }
}

fn reversed(sides: &Board) -> Board {
    let mut board = sides.clone();
    for point in sides.points() {
        if let Some(stone) = board.remove(point) {
            board.place(point, stone.other());
        }
    }
    board
}

/// Gives the board in its true colours, and the engine's: Black unless it has fewer stones.
fn coloured(sides: &Board) -> (Board, Stone) {
    if sides.stones(OWN).count() >= sides.stones(OPPONENT).count() {
        (sides.clone(), OWN)
    } else {
        (reversed(sides), OPPONENT)
    }
}

fn report(answer: &Answer, milliseconds: u64) -> String {
    let verdict = match answer.evaluation {
        Evaluation::Chance(thousandths) => format!("chance {}%", thousandths / 10),
        Evaluation::Win(plies) => format!("wins in {plies}"),
        Evaluation::Loss(plies) => format!("loses in {plies}"),
    };
    let Answer { depth, nodes, line, .. } = answer;
    format!("MESSAGE depth {depth}, {verdict}, {nodes} nodes, {milliseconds} ms, line {}", Run(line))
}

fn empty_board(size: Option<u8>) -> Result<Board, Refusal> {
    size.and_then(Board::new).ok_or(Refusal::BadSize)
}

fn list_stone(kind: Listing, mut board: Board, line: &str) -> Result<Board, Refusal> {
    let (at, stone) = match (kind, numbers(line)) {
        (Listing::Swap2, _) => (numbers(line), in_turn(&board)),
        (_, Some([x, y, side @ 1..=2])) => (Some([x, y]), if side == 1 { OWN } else { OPPONENT }),
        _ => return Err(Refusal::BadStone),
    };
    place(&mut board, at, stone)?;
    Ok(board)
}

fn place(board: &mut Board, at: Option<[u8; 2]>, stone: Stone) -> Result<Point, Refusal> {
    let point = point(board, at)?;
    if board.place(point, stone) { Ok(point) } else { Err(Refusal::Taken) }
}

/// Gives the point at `x,y`, which count from 0 at the top left.
pub fn point(board: &Board, at: Option<[u8; 2]>) -> Result<Point, Refusal> {
    let inside = at.filter(|at| at.iter().all(|&number| number < board.size()));
    inside.map(|[x, y]| Point::new(x, board.size() - 1 - y)).ok_or(Refusal::BadPoint)
}

pub fn coordinates(point: Point, size: u8) -> String {
    format!("{},{}", point.column, size - 1 - point.row)
}

/// Reads exactly `N` numbers separated by commas.
pub fn numbers<const N: usize>(text: &str) -> Option<[u8; N]> {
    text.split(',').map(|number| number.trim().parse().ok()).collect::<Option<Vec<u8>>>()?.try_into().ok()
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}
