//! The page and the engine's Worker exchange one line of words each way.
//!
//! The page links this file and nothing else of the engine. Both programs come from one build, so the wording is free
//! to change.

use crate::board::{Board, Rule, Stone};
use crate::point::Point;
use crate::reason::{Deed, Reason};
use crate::rows::Row;
use std::fmt;

/// This level plays at full strength, and the weakest is 1.
pub const TOP_LEVEL: u8 = 5;

/// A search ends at whichever limit comes first; 0 is no limit, and one of the two must be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub milliseconds: u32,
    pub nodes: u32,
}

impl Budget {
    pub const fn milliseconds(milliseconds: u32) -> Self {
        Self { milliseconds, nodes: 0 }
    }

    pub const fn nodes(nodes: u32) -> Self {
        Self { milliseconds: 0, nodes }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The engine moves as a player of this level, from 1 to [`TOP_LEVEL`]: varied by the seed, and at once when
    /// forced.
    Play(u8),
    /// The engine finds the best move and its worth, even when it is forced: the quickest win, or the longest defence.
    Analyse,
    /// The engine analyses this many moves, with an answer each. Asked again, it goes on from where it stopped.
    Rank(u8),
    /// The engine proves a win by an unbroken run of fours. Only the budget's nodes count, here and for `Threats`.
    Fours,
    /// The engine proves a win by fours and threes.
    Threats,
    /// The engine places an early stone of an opening at random.
    Scatter,
    /// The engine leaves the two sides as even as can be.
    Balance,
    /// The engine finds the move that is worst for the side that makes it.
    Worst,
    /// The engine says what each move of `among` does, with no search. A stone that stands there is the last move.
    Explain,
    /// The engine analyses, and explains its own move as well as those.
    Advise,
}

impl Goal {
    const FIRST_RANK: u32 = 100;
    const PLAIN: [Self; 7] =
        [Self::Fours, Self::Threats, Self::Scatter, Self::Balance, Self::Worst, Self::Explain, Self::Advise];
    const FIRST_PLAIN: u32 = 10;

    fn code(self) -> u32 {
        match self {
            Self::Analyse => 0,
            Self::Play(level) => level.into(),
            Self::Rank(count) => Self::FIRST_RANK + u32::from(count),
            _ => Self::FIRST_PLAIN + Self::PLAIN.iter().take_while(|goal| **goal != self).count() as u32,
        }
    }

    fn of(code: u32) -> Option<Self> {
        match code {
            0 => Some(Self::Analyse),
            _ if code <= TOP_LEVEL.into() => Some(Self::Play(code as u8)),
            _ if code > Self::FIRST_RANK => (code - Self::FIRST_RANK).try_into().ok().map(Self::Rank),
            _ => Self::PLAIN.get(code.checked_sub(Self::FIRST_PLAIN)? as usize).copied(),
        }
    }
}

/// A request is written as `freestyle 15 white 7 1000 0 3 h8i9 h9 -`, with a number for the goal and `-` for no points.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub rule: Rule,
    /// The game must not be over yet.
    pub board: Board,
    pub to_move: Stone,
    pub seed: u32,
    pub budget: Budget,
    pub goal: Goal,
    /// `Rank` and the goals of an opening choose from these moves, or from all if the list is empty.
    pub among: Vec<Point>,
}

/// A motif is a move that one reply cannot answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motif {
    Five,
    OpenFour,
    DoubleFour,
    FourThree,
    DoubleThree,
    /// A foul is a four whose block Renju forbids.
    Foul,
}

impl Motif {
    const ALL: [Self; 6] =
        [Self::Five, Self::OpenFour, Self::DoubleFour, Self::FourThree, Self::DoubleThree, Self::Foul];

    pub fn name(self) -> &'static str {
        ["five", "open_four", "double_four", "four_three", "double_three", "foul"][self as usize]
    }
}

/// An evaluation says how things stand for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evaluation {
    /// A chance is the expected score in thousandths, a draw counting half.
    Chance(u16),
    /// The side to move makes five within this many plies, its own move being the first.
    Win(u16),
    /// The opponent makes five within this many plies.
    Loss(u16),
}

impl Evaluation {
    /// Gives the expected score in thousandths.
    pub fn chance(self) -> u16 {
        match self {
            Self::Chance(thousandths) => thousandths,
            Self::Win(_) => 1000,
            Self::Loss(_) => 0,
        }
    }
}

/// An answer is written as `i9 win 5 12 80000 i9g7j10 95 four_three i9`. Several take a line each.
/// Each reason follows a bar, with its rows as runs of ends and keys: `|i9 g9i9j9 - three`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// This is the move to play. There is none only when the side to move has no legal one.
    pub point: Option<Point>,
    pub evaluation: Evaluation,
    pub depth: u8,
    pub nodes: u32,
    /// The line is the play expected of both sides, starting with `point`.
    pub line: Vec<Point>,
    pub milliseconds: u32,
    /// The motif is what a win rests on, and where it is played.
    pub motif: Option<(Motif, Point)>,
    /// A quiet move has no reason.
    pub reasons: Vec<Reason>,
}

impl Request {
    pub fn parse(text: &str) -> Option<Self> {
        let mut words = text.split_ascii_whitespace();
        let rule = Rule::parse(words.next()?)?;
        let mut board = Board::new(number(&mut words)?)?;
        let side = words.next()?;
        let to_move = [Stone::Black, Stone::White].into_iter().find(|stone| stone.name() == side)?;
        let seed = number(&mut words)?;
        let budget = Budget { milliseconds: number(&mut words)?, nodes: number(&mut words)? };
        let goal = Goal::of(number(&mut words)?)?;
        for stone in [Stone::Black, Stone::White] {
            points(words.next()?)?.into_iter().all(|point| board.place(point, stone)).then_some(())?;
        }
        let among = points(words.next().unwrap_or("-"))?;
        let complete = words.next().is_none() && budget != Budget::nodes(0);
        complete.then_some(Self { rule, board, to_move, seed, budget, goal, among })
    }
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { rule, board, to_move, seed, budget: Budget { milliseconds, nodes }, goal, among } = self;
        let goal = goal.code();
        write!(f, "{} {} {} {seed} {milliseconds} {nodes} {goal}", rule.name(), board.size(), to_move.name())?;
        for stone in [Stone::Black, Stone::White] {
            write!(f, " {}", Run(&board.stones(stone).collect::<Vec<_>>()))?;
        }
        write!(f, " {}", Run(among))
    }
}

impl Answer {
    /// Makes an answer of moves that no search has judged.
    pub fn of_line(line: Vec<Point>) -> Self {
        let (point, evaluation) = (line.first().copied(), Evaluation::Chance(500));
        Self { point, evaluation, depth: 0, nodes: 0, line, milliseconds: 0, motif: None, reasons: Vec::new() }
    }

    pub fn reason(&self, point: Point) -> Option<&Reason> {
        self.reasons.iter().find(|reason| reason.point == point)
    }

    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split('|');
        let mut words = parts.next()?.split_ascii_whitespace();
        let point = points(words.next()?)?.pop();
        let evaluation = match (words.next()?, number(&mut words)?) {
            ("chance", thousandths @ 0..=1000) => Evaluation::Chance(thousandths),
            ("win", plies) => Evaluation::Win(plies),
            ("loss", plies) => Evaluation::Loss(plies),
            _ => return None,
        };
        let (depth, nodes) = (number(&mut words)?, number(&mut words)?);
        let (line, milliseconds) = (points(words.next()?)?, number(&mut words).unwrap_or(0));
        let motif = words.next().and_then(|name| Motif::ALL.into_iter().find(|motif| motif.name() == name));
        Some(Self {
            point,
            evaluation,
            depth,
            nodes,
            line,
            milliseconds,
            motif: motif.zip(words.next().and_then(Point::parse)),
            reasons: parts.filter_map(reason).collect(),
        })
    }
}

fn reason(text: &str) -> Option<Reason> {
    let mut words = text.split_ascii_whitespace();
    let point = Point::parse(words.next()?)?;
    let mut rows = || {
        let row = |three: &[Point]| Row { ends: [three[0], three[1]], key: three[2] };
        Some(points(words.next()?)?.chunks_exact(3).map(row).collect())
    };
    let rows = [rows()?, rows()?];
    let deeds = words.filter_map(|name| Deed::ALL.into_iter().find(|deed| deed.name() == name)).collect();
    Some(Reason { point, deeds, rows })
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (kind, amount) = match self.evaluation {
            Evaluation::Chance(thousandths) => ("chance", thousandths),
            Evaluation::Win(plies) => ("win", plies),
            Evaluation::Loss(plies) => ("loss", plies),
        };
        let Self { point, depth, nodes, line, milliseconds, motif, .. } = self;
        write!(f, "{} {kind} {amount} {depth} {nodes} {} {milliseconds}", Run(point.as_slice()), Run(line))?;
        motif.map_or(Ok(()), |(motif, point)| write!(f, " {} {point}", motif.name()))?;
        for Reason { point, deeds, rows } in &self.reasons {
            write!(f, "|{point}")?;
            for rows in rows {
                write!(
                    f,
                    " {}",
                    Run(&Vec::from_iter(rows.iter().flat_map(|row| [row.ends[0], row.ends[1], row.key])))
                )?;
            }
            deeds.iter().try_for_each(|deed| write!(f, " {}", deed.name()))?;
        }
        Ok(())
    }
}

/// A run writes points as one word: their names run together, or `-` for none.
pub struct Run<'a>(pub &'a [Point]);

impl fmt::Display for Run<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.0.is_empty() { f.write_str("-") } else { self.0.iter().try_for_each(|point| point.fmt(f)) }
    }
}

fn points(word: &str) -> Option<Vec<Point>> {
    if word == "-" { Some(Vec::new()) } else { Point::parse_run(word) }
}

/// Every width goes through `u32`, so that the page links one number parser.
fn number<'a, N: TryFrom<u32>>(words: &mut impl Iterator<Item = &'a str>) -> Option<N> {
    words.next()?.parse::<u32>().ok()?.try_into().ok()
}
