//! Points by name, run together or parted, perhaps numbered: `1. h8 i9 2. j10`. A title, tags, remarks in brackets and
//! a result may stand around them. Any other word among the moves is refused, since it may be a mistyped move.

mod stones;
mod tokens;

use super::{MAX_MOVES, Transcript, USUAL_SIZE, move_fault, off_board, read_size, result, rule_named};
use crate::board::Stone;
use crate::notation::MoveFault;
use crate::notation::NotationError;
use crate::point::Point;
use crate::position::{Ending, Position, names};
use arcade_core::study::{Path, Study};
use tokens::{Kind, Token, tokens};

/// A bare list of moves, as a setting holds. Records store such lists, so one that was read once must always read
/// the same.
pub fn points(list: &str, size: u8) -> Result<Vec<Point>, NotationError> {
    let tokens = tokens(list, false);
    Ok(read_moves(&tokens, stated_size(&tokens)?.unwrap_or(size), Stone::Black)?.main_line().copied().collect())
}

pub fn read(input: &str, size: u8) -> Result<Transcript, NotationError> {
    let mut tokens = tokens(input, true);
    if are_moves_bracketed(&tokens) {
        tokens = self::tokens(input, false);
    }
    let Some(last) = tokens.iter().rposition(Token::is_point) else { return Err(NotationError::NoMoves) };
    let size = stated_size(&tokens)?.unwrap_or(size);
    if let Some(position) = stones::read(input, &tokens, size) {
        return position;
    }
    let (rest, tail) = tokens.split_at(tail_start(&tokens, last));
    let (heading, moves) = rest.split_at(heading_length(rest));
    let first = first_side(moves);
    let study = read_moves(moves, size, first)?;
    let mut transcript = Transcript { size, first: Some(first), study, ..Transcript::default() };
    read_heading(&input[..moves[0].at], heading, &mut transcript)?;
    let to_move = mover(first, transcript.study.main_line().count());
    if let Some(ending) = read_result(tail, to_move) {
        transcript.study.facts.result = Some(Ending::code(&ending));
    }
    Ok(transcript)
}

/// Whether the first point stands in brackets with nothing but moves, as in a JSON array.
fn are_moves_bracketed(outer: &[Token]) -> bool {
    let first = outer.iter().find(|token| match token.kind {
        Kind::Aside(inside) => {
            let inside = tokens(inside, false);
            inside.iter().any(Token::is_point) && inside.iter().all(|token| token.kind != Kind::Prose)
        }
        _ => token.is_point(),
    });
    first.is_some_and(|token| !token.is_point())
}

fn is_wordy(token: &Token) -> bool {
    // No game has a thousandth move, but a date has a year.
    matches!(token.kind, Kind::Prose | Kind::Size(_) | Kind::Number(MAX_MOVES..))
}

/// How many tokens stand before the moves: the lines of a title, or words such as “Moves:” on the moves' own line.
fn heading_length(tokens: &[Token]) -> usize {
    let is_move_one = |at: &usize| {
        let mut rest = tokens[at + 1..].iter().filter(|token| !matches!(token.kind, Kind::Side(_)));
        tokens[*at].kind == Kind::Number(1) && rest.next().is_some_and(Token::is_point)
    };
    // A title may hold something like a point, as in “Opening D4”. Only a numbered first move shows that it is none.
    let numbered = (0..tokens.len()).find(is_move_one).filter(|&at| tokens[..at].iter().any(is_wordy));
    let first = numbered.or(tokens.iter().position(Token::is_point)).unwrap_or_default();
    let line = tokens[first].line;
    let Some(last_word) = tokens[..first].iter().rposition(is_wordy) else {
        return tokens.iter().take_while(|token| matches!(token.kind, Kind::Aside(_))).count();
    };
    let points_on_line = tokens[first..].iter().filter(|token| token.line == line && token.is_point()).count();
    match tokens[last_word].line {
        heading_line if heading_line < line => {
            tokens.iter().take_while(|token| token.line <= heading_line || is_tag(token)).count()
        }
        _ if numbered.is_some() => first,
        _ if points_on_line > 1 || tokens[last_word].kind != Kind::Prose => last_word + 1,
        _ => tokens.iter().take_while(|token| token.line < line).count(),
    }
}

/// Finds where the moves end: at a result after the `last` point, or at a later line of words.
fn tail_start(tokens: &[Token], last: usize) -> usize {
    let is_result = |token: &Token| matches!(token.kind, Kind::Score(_) | Kind::Wins | Kind::Resigns);
    let after = || (last + 1..tokens.len()).map(|at| (at, &tokens[at]));
    let end = after().find(|(_, token)| is_result(token) || (token.line > tokens[last].line && is_wordy(token)));
    let Some((end, first)) = end else { return tokens.len() };
    // What leads up to it belongs to it, as in “5. White resigns”.
    let leads_up = |token: &&Token| match token.kind {
        Kind::Side(_) | Kind::Number(_) => true,
        Kind::Move(_) => false,
        _ => token.line == first.line && token.line > tokens[last].line,
    };
    end - tokens[last + 1..end].iter().rev().take_while(leads_up).count()
}

fn stated_size(tokens: &[Token]) -> Result<Option<u8>, NotationError> {
    let size = tokens.iter().find_map(|token| if let Kind::Size(size) = &token.kind { Some(size) } else { None });
    size.map(|size| read_size(size, 'x')).transpose()
}

/// Black, unless the moves name both sides and White first. One name alone may be the end of a title.
fn first_side(moves: &[Token]) -> Stone {
    let (before, rest) = moves.split_at(moves.iter().take_while(|token| !matches!(token.kind, Kind::Move(_))).count());
    let names = |tokens: &[Token], stone| tokens.iter().any(|token| token.kind == Kind::Side(stone));
    if names(before, Stone::White) && names(rest, Stone::Black) { Stone::White } else { Stone::Black }
}

fn mover(first: Stone, index: usize) -> Stone {
    if index.is_multiple_of(2) { first } else { first.other() }
}

fn read_moves(tokens: &[Token], size: u8, first: Stone) -> Result<Study<Point>, NotationError> {
    let (mut study, mut path) = (Study::default(), Path::ROOT);
    for Token { kind, written, .. } in tokens {
        let index = path.depth();
        let fault = |reason| Err(move_fault(index, written, reason));
        match *kind {
            _ if index == MAX_MOVES => break,
            Kind::Move(point) => path = study.add(path, point)?,
            // A number that counts neither moves nor pairs is a slip, such as 19 for i9, or shows a missing move.
            Kind::Number(number) if number == index + 1 || number == index / 2 + 1 => {}
            Kind::Side(stone) if stone == mover(first, index) => {}
            Kind::Side(_) => return fault(MoveFault::OutOfTurn { to_move: mover(first, index).text() }),
            Kind::Glyph(annotation) => study.notes_mut(path).annotation = Some(annotation).filter(|_| index > 0),
            Kind::Aside(number) if number.bytes().all(|byte| byte.is_ascii_digit()) => {}
            Kind::Aside(remark) => study.notes_mut(path).add_comment(remark),
            Kind::Size(_) => {}
            Kind::OffBoard => return Err(off_board(index, written, size)),
            _ => return fault(MoveFault::NoPoint),
        }
    }
    Ok(study)
}

/// The name and value of a tag such as `[Black "Ann"]`.
fn tag<'a>(token: &Token<'a>) -> Option<(&'a str, &'a str)> {
    let Kind::Aside(inside) = token.kind else { return None };
    let (name, value) = inside.strip_suffix('"')?.split_once('"')?;
    Some((name.trim(), value))
}

fn is_tag(token: &Token) -> bool {
    tag(token).is_some()
}

/// Known tags become facts. The rest of the heading becomes the first comment, and may name the rule and the size.
fn read_heading(text: &str, heading: &[Token], transcript: &mut Transcript) -> Result<(), NotationError> {
    let Transcript { size, rule, study, .. } = transcript;
    let (mut title, mut copied) = (String::new(), 0);
    for token in heading {
        let mut is_taken = matches!(token.kind, Kind::Size(_)) && token.written.contains('=');
        if let Some((name, value)) = tag(token) {
            is_taken = true;
            match name.to_ascii_lowercase().as_str() {
                "black" => study.facts.players[0] = Some(value.into()),
                "white" => study.facts.players[1] = Some(value.into()),
                "date" => study.facts.date = Some(value.into()),
                "result" => {
                    study.facts.result =
                        result::read(result::respelt(value).unwrap_or(value)).as_ref().map(Ending::code)
                }
                "size" | "boardsize" => *size = read_size(&value.to_ascii_lowercase(), 'x')?,
                "rule" | "rules" if rule_named(value).is_some() => *rule = rule_named(value),
                _ => is_taken = false,
            }
        } else if let Kind::Aside(inside) = token.kind {
            *size = stated_size(&tokens(inside, false))?.unwrap_or(*size);
        }
        if is_taken {
            title += &text[copied..token.at];
            copied = token.at + token.written.len();
        }
    }
    title += &text[copied..];
    *rule = rule.or(rule_named(&title));
    let lines: Vec<_> = title.split(['\n', '\r']).map(|line| line.trim_start_matches('\u{feff}').trim()).collect();
    let lines: Vec<_> = lines.into_iter().filter(|line| line.contains(char::is_alphabetic)).collect();
    let notes = study.notes_mut(Path::ROOT);
    let remark = std::mem::replace(&mut notes.comment, lines.join("\n"));
    notes.add_comment(&remark);
    Ok(())
}

/// The first result among the tokens. A resignation that names no side is by the one that is to move.
fn read_result(tail: &[Token], to_move: Stone) -> Option<Ending> {
    let mut side = None;
    tail.iter().find_map(|token| match token.kind {
        Kind::Side(stone) => {
            side = Some(stone);
            None
        }
        Kind::Score(score) => result::read(score),
        Kind::Wins => Some(Ending::Awarded(side?)),
        Kind::Resigns => Some(Ending::Resigned(side.unwrap_or(to_move))),
        _ => None,
    })
}

pub fn write(game: &Position) -> String {
    let (size, moves) = (game.board().size(), names(game.moves(), " "));
    if size == USUAL_SIZE && !moves.is_empty() { moves + "\n" } else { format!("size={size}\n{moves}\n") }
}
