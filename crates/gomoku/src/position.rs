//! One game of Gomoku: how it was set up, the moves so far and how it ended.

use super::board::{Board, Rule, Stone};
use super::point::Point;
use super::renju::{self, Forbidden};
use arcade_core::text::{Message, Text, text};
use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Message)]
pub enum IllegalMove {
    #[message("error.game_over")]
    GameOver,
    #[message("gomoku.fault.outside")]
    Outside { point: Point, size: u8 },
    #[message("gomoku.fault.taken")]
    Taken(Point),
    #[message("gomoku.forbidden.overline")]
    Overline(Point),
    #[message("gomoku.forbidden.double_four")]
    DoubleFour(Point),
    #[message("gomoku.forbidden.double_three")]
    DoubleThree(Point),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Message)]
pub enum IllegalSetup {
    #[message("gomoku.fault.setup_five")]
    Five(Point),
    #[message("gomoku.fault.setup_overline")]
    Overline(Point),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// These are the winner, and the winning stones.
    Five(Stone, Vec<Point>),
    /// This is the side that gave up.
    Resigned(Stone),
    /// The side to move has no legal point left.
    Full,
    Agreed,
    /// This is the side whose time ran out.
    TimedOut(Stone),
    /// Black's last move was forbidden. Only a game from a file or a link ends so.
    Foul(Forbidden),
    /// Both sides passed, one after the other.
    Passed,
    /// This is the winner that a file names for no stated reason.
    Awarded(Stone),
}

impl Ending {
    pub fn winner(&self) -> Option<Stone> {
        match self {
            Self::Five(stone, _) | Self::Awarded(stone) => Some(*stone),
            Self::Resigned(stone) | Self::TimedOut(stone) => Some(stone.other()),
            Self::Foul(_) => Some(Stone::White),
            Self::Full | Self::Agreed | Self::Passed => None,
        }
    }

    /// Gives the result in SGF's words: `B+R`, `W+`, `0`.
    pub fn code(&self) -> String {
        let how = match self {
            Self::Resigned(_) => "R",
            Self::TimedOut(_) => "T",
            Self::Foul(_) => "F",
            _ => "",
        };
        match self.winner() {
            Some(Stone::Black) => ["B+", how].concat(),
            Some(Stone::White) => ["W+", how].concat(),
            None => "0".into(),
        }
    }

    /// Returns whether people decided it rather than the moves, so that play could have gone on.
    pub fn is_declared(&self) -> bool {
        matches!(self, Self::Resigned(_) | Self::TimedOut(_) | Self::Agreed | Self::Awarded(_))
    }
}

/// Every move in it was legal when it was played, apart from a foul that ended it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    rule: Rule,
    board: Board,
    first: Stone,
    moves: Vec<Point>,
    ending: Option<Ending>,
}

impl Position {
    /// The stones on `board` are setup stones, which belong to no move.
    pub fn new(rule: Rule, board: Board, first: Stone) -> Result<Self, IllegalSetup> {
        if let Some(point) = board.points().find(|&point| board.winning_line(point, rule).is_some()) {
            return Err(IllegalSetup::Five(point));
        }
        let is_overline = |&point: &Point| renju::is_overline(&board, point);
        if let Some(point) = board.stones(Stone::Black).filter(|_| rule == Rule::Renju).find(is_overline) {
            return Err(IllegalSetup::Overline(point));
        }
        let mut position = Self { rule, board, first, moves: Vec::new(), ending: None };
        position.ending = position.is_blocked().then_some(Ending::Full);
        Ok(position)
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// A pass is [`Point::PASS`].
    pub fn moves(&self) -> &[Point] {
        &self.moves
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    /// Tells who plays the move with this index, from 0.
    pub fn mover(&self, index: usize) -> Stone {
        if index.is_multiple_of(2) { self.first } else { self.first.other() }
    }

    pub fn to_move(&self) -> Stone {
        self.mover(self.moves.len())
    }

    pub fn setup(&self, stone: Stone) -> Vec<Point> {
        self.board.stones(stone).filter(|point| !self.moves.contains(point)).collect()
    }

    /// Returns whether it began as games do, with Black to move on an empty board.
    pub fn began_empty(&self) -> bool {
        self.first == Stone::Black && self.setup(Stone::Black).is_empty() && self.setup(Stone::White).is_empty()
    }

    pub fn winning_line(&self) -> &[Point] {
        if let Some(Ending::Five(_, line)) = &self.ending { line } else { &[] }
    }

    /// Tells how the game ended, for people.
    pub fn result(&self) -> Option<Text> {
        Some(match self.ending()? {
            Ending::Five(stone, _) | Ending::Awarded(stone) => text!("gomoku.wins").with(stone.text()),
            Ending::Resigned(stone) => text!("gomoku.resigned").with(stone.other().text()).with(stone.text()),
            Ending::TimedOut(stone) => text!("gomoku.timed_out").with(stone.other().text()),
            Ending::Full => text!("gomoku.full"),
            Ending::Agreed => text!("gomoku.agreed"),
            Ending::Foul(_) => text!("gomoku.foul").arg(self.moves.last()?),
            Ending::Passed => text!("gomoku.passed"),
        })
    }

    fn is_restricted(&self) -> bool {
        self.rule == Rule::Renju && self.to_move() == Stone::Black && self.ending.is_none()
    }

    /// Tells why the side to move may not play on this free point.
    pub fn forbids(&self, point: Point) -> Option<Forbidden> {
        self.is_restricted().then(|| renju::forbidden(&self.board, point)).flatten()
    }

    /// Gives the points forbidden to the side to move.
    pub fn forbidden(&self) -> Vec<Point> {
        self.board.points().filter(|&point| self.forbids(point).is_some()).collect()
    }

    fn is_blocked(&self) -> bool {
        if self.is_restricted() { !renju::has_allowed_point(&self.board) } else { self.board.is_full() }
    }

    /// Says why the side to move may not play on `point`.
    pub fn check(&self, point: Point) -> Result<(), IllegalMove> {
        if self.ending.is_some() {
            Err(IllegalMove::GameOver)
        } else if !self.board.contains(point) {
            Err(IllegalMove::Outside { point, size: self.board.size() })
        } else if !self.board.is_free(point) {
            Err(IllegalMove::Taken(point))
        } else {
            match self.forbids(point) {
                None => Ok(()),
                Some(Forbidden::Overline) => Err(IllegalMove::Overline(point)),
                Some(Forbidden::DoubleFour) => Err(IllegalMove::DoubleFour(point)),
                Some(Forbidden::DoubleThree) => Err(IllegalMove::DoubleThree(point)),
            }
        }
    }

    /// Plays as a player on screen may, who cannot take a forbidden point.
    pub fn play(&mut self, point: Point) -> Result<(), IllegalMove> {
        self.check(point)?;
        self.push(point, None);
        Ok(())
    }

    /// Plays as tournaments do, and so files: a side may pass, and a forbidden move is played and loses.
    pub fn play_recorded(&mut self, point: Point) -> Result<(), IllegalMove> {
        if point == Point::PASS && self.ending.is_none() {
            self.push(point, (self.moves.last() == Some(&point)).then_some(Ending::Passed));
        } else if let Some(why) = self.forbids(point) {
            self.push(point, Some(Ending::Foul(why)));
        } else {
            self.play(point)?;
        }
        Ok(())
    }

    fn push(&mut self, point: Point, ending: Option<Ending>) {
        let stone = self.to_move();
        self.board.place(point, stone);
        self.moves.push(point);
        let five = self.board.winning_line(point, self.rule).map(|line| Ending::Five(stone, line));
        self.ending = ending.or(five).or_else(|| self.is_blocked().then_some(Ending::Full));
    }

    /// Ends the game without a move.
    pub fn end(&mut self, ending: Ending) -> Result<(), IllegalMove> {
        if self.ending.is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.ending = Some(ending);
        Ok(())
    }

    /// Goes back to just after the first `moves` moves, undoing a declared ending too.
    pub fn rewind(&mut self, moves: usize) {
        if moves < self.moves.len() || self.ending().is_some_and(Ending::is_declared) {
            self.ending = None;
        }
        for point in self.moves.split_off(moves.min(self.moves.len())) {
            self.board.remove(point);
        }
    }

    /// Gives the game as it stood after the first `moves` moves.
    pub fn after(&self, moves: usize) -> Self {
        let mut earlier = self.clone();
        earlier.rewind(moves);
        earlier
    }

    /// Returns whether the moves have ended the game, so that not even a review can go on from here.
    pub fn is_decided(&self) -> bool {
        self.ending().is_some_and(|ending| !ending.is_declared())
    }

    /// Gives the game as it stood before a resignation or another declared ending.
    pub fn resumed(&self) -> Self {
        self.after(self.moves.len())
    }

    /// Gives the index of the last move that `stone` played.
    pub fn last_move_of(&self, stone: Stone) -> Option<usize> {
        self.moves.len().checked_sub(if self.to_move() == stone { 2 } else { 1 })
    }

    /// Gives the URL parameters that set this position up, leaving out defaults.
    pub fn parameters(&self) -> Vec<(String, String)> {
        let mut parameters = Vec::new();
        for (name, value, default) in [
            ("size", self.board.size().to_string(), "15"),
            ("rule", self.rule.name().into(), Rule::default().name()),
            ("setup_black", names(&self.setup(Stone::Black), ""), ""),
            ("setup_white", names(&self.setup(Stone::White), ""), ""),
            ("first", self.first.name().into(), Stone::Black.name()),
            ("moves", names(&self.moves, ""), ""),
        ] {
            if value != default {
                parameters.push((name.into(), value));
            }
        }
        parameters
    }

    pub fn detail(&self) -> Value {
        let list = |points: &[Point]| Value::Array(points.iter().map(|point| point.to_string().into()).collect());
        let stones = |stone| list(&self.board.stones(stone).collect::<Vec<_>>());
        json!({
            "size": self.board.size(),
            "rule": self.rule.name(),
            "moves": list(&self.moves),
            "black": stones(Stone::Black),
            "white": stones(Stone::White),
            "to_move": self.to_move().name(),
            "winner": self.ending().map(|ending| ending.winner().map_or("draw", Stone::name)),
            "result": self.ending().map(Ending::code),
            "line": list(self.winning_line()),
            "forbidden": list(&self.forbidden()),
        })
    }
}

/// Gives the points' names with `separator` between them.
pub fn names(points: &[Point], separator: &str) -> String {
    points.iter().map(Point::to_string).collect::<Vec<_>>().join(separator)
}
