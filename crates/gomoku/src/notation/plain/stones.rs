//! A position as a list of each side's stones: `Black: h8 j8`, `White: i9`. The Moves sheet gives one, after the moves
//! in order and before the forbidden points or the winning line.

use super::tokens::{Kind, Token};
use crate::board::{Board, Rule, Stone};
use crate::notation::NotationError;
use crate::notation::{Transcript, bad_size, rule_named};
use crate::point::Point;
use crate::position::{Position, names};
use arcade_core::text::Text;

/// Points that follow one another.
struct List {
    /// The side that is named right before them.
    side: Option<Stone>,
    /// Whether no more than that name stands before them on their line.
    starts_line: bool,
    follows_colon: bool,
    /// The offset in the input at which it starts, in bytes.
    at: usize,
    last_line: usize,
    points: Vec<Point>,
}

/// `None` for a text that lists moves, even if it names each one's side.
pub fn read(input: &str, tokens: &[Token], size: u8) -> Option<Result<Transcript, NotationError>> {
    let lists = lists(input, tokens);
    let start = lists.iter().position(|list| list.side.is_some())?;
    let (sides, later) = lists[start..].split_at(lists[start..].iter().take_while(|list| list.side.is_some()).count());
    let order = lists[..start].last().filter(|list| list.follows_colon);
    let has_several = order.is_some() || sides.iter().any(|list| list.points.len() > 1);
    let is_each_once = match sides {
        [only] => only.follows_colon && only.starts_line,
        [one, other] => one.side != other.side,
        _ => false,
    };
    // Among the stones, a number or a word that is nearly a point may be a mistyped one.
    let has_slip = tokens.iter().any(|token| {
        let is_among = token.at > sides[0].at && token.line <= sides[sides.len() - 1].last_line;
        is_among && matches!(token.kind, Kind::Unknown | Kind::OffBoard | Kind::Number(_))
    });
    if !has_several || !is_each_once || has_slip || later.iter().any(|list| !list.follows_colon) {
        return None;
    }
    let rule = rule_named(&input[..sides[0].at]);
    Some(board(sides, size).and_then(|board| transcript(board, rule, order, later)))
}

fn lists(input: &str, tokens: &[Token]) -> Vec<List> {
    let point = |token: &Token| if let Kind::Move(point) = token.kind { Some(point) } else { None };
    let (mut lists, mut start) = (Vec::new(), 0);
    for run in tokens.chunk_by(|one, next| point(one).is_some() && point(next).is_some()) {
        let (points, Token { at, line, .. }) = (Vec::from_iter(run.iter().filter_map(point)), run[0].clone());
        let mut label = tokens[..start].iter().rev().take_while(|token| token.line == line);
        start += run.len();
        if !points.is_empty() {
            lists.push(List {
                side: label
                    .next()
                    .and_then(|token| if let Kind::Side(stone) = token.kind { Some(stone) } else { None }),
                starts_line: label.next().is_none(),
                follows_colon: input[..at].trim_end().ends_with([':', '：']),
                at,
                last_line: run[run.len() - 1].line,
                points,
            });
        }
    }
    lists
}

fn board(sides: &[List], size: u8) -> Result<Board, NotationError> {
    let mut board = Board::new(size).ok_or_else(|| bad_size(&size.to_string()))?;
    for List { side, points, .. } in sides {
        if let Some(point) = points.iter().find(|&&point| !side.is_some_and(|stone| board.place(point, stone))) {
            return Err(NotationError::SetupPoint { written: Text::plain(point) });
        }
    }
    Ok(board)
}

/// The moves of `order` are played, and the other stones are set up. The `later` lists have to follow from the board.
fn transcript(
    board: Board,
    rule: Option<Rule>,
    order: Option<&List>,
    later: &[List],
) -> Result<Transcript, NotationError> {
    let moves = order.map_or_else(|| winning_move(&board, rule.unwrap_or_default()), |list| list.points.clone());
    let stones = || board.points().filter_map(|point| Some((board.get(point)?, point)));
    let by_count = if board.stones(Stone::Black).count() * 2 > stones().count() { Stone::White } else { Stone::Black };
    let first = moves.iter().enumerate().find_map(|(index, &point)| Some(super::mover(board.get(point)?, index)));
    let mut transcript = Transcript {
        rule,
        setup: stones().filter(|(_, point)| !moves.contains(point)).collect(),
        first: first.or(Some(by_count)),
        ..Transcript::of_moves(board.size(), moves)?
    };
    let misfit = |list: &List| NotationError::Lists { points: Text::quote(&names(&list.points, " ")) };
    let game = transcript.play(rule.unwrap_or_default())?;
    if let Some(list) = order.filter(|_| *game.board() != board) {
        return Err(misfit(list));
    }
    for list in later.iter().filter(|list| list.points.iter().any(|&point| board.get(point).is_none())) {
        if !Position::new(Rule::Renju, board.clone(), Stone::Black).is_ok_and(|game| game.forbidden() == list.points) {
            return Err(misfit(list));
        }
        // Only Renju forbids points, and only while Black is to move.
        (transcript.rule, transcript.first) = (Some(Rule::Renju), first.or(Some(Stone::Black)));
    }
    Ok(transcript)
}

/// No setup may hold five in a row, so one stone of a five becomes the move that made it.
fn winning_move(board: &Board, rule: Rule) -> Vec<Point> {
    let undoes_five = |&point: &Point| {
        let mut before = board.clone();
        before.remove(point);
        Position::new(rule, before, Stone::Black).is_ok()
    };
    Vec::from_iter(board.points().filter(|&point| board.winning_line(point, rule).is_some()).find(undoes_five))
}
