//! These functions read and write moves and situations as the protocol spells them.

use super::refusal::Refusal;
use blocks::advice::{Placement, Situation};
use blocks::board::{Board, EMPTY, GREY};
use blocks::piece::{Kind, Piece};
use blocks::scoring::Spin;
use blocks::tuning::{ALL_ROWS, COLUMNS};
use serde_json::{Value, json};

/// A line may have this many bytes. A `start` takes about 2,200.
pub const MAX_LINE: usize = 1 << 16;
const ORIENTATIONS: [&str; 4] = ["north", "east", "south", "west"];
const SPINS: [(&str, Spin); 3] = [("none", Spin::None), ("mini", Spin::Mini), ("full", Spin::Full)];

/// Gives the cell by which the protocol places a piece. In an I or an O it moves as the piece turns.
fn centre(piece: Piece) -> (i8, i8) {
    let (right, up) = match piece.kind {
        Kind::O => [(0, 0), (0, 1), (1, 1), (1, 0)],
        Kind::I => [(1, 2), (2, 2), (2, 1), (1, 1)],
        _ => [(1, 1); 4],
    }[usize::from(piece.turns)];
    (piece.x + right, piece.y + up)
}

pub fn write_kind(kind: Kind) -> Value {
    String::from(kind.letter()).into()
}

/// An error names the field as `name`.
pub fn read_kind(value: &Value, name: &'static str) -> Result<Kind, Refusal> {
    let kind = Kind::ALL.into_iter().find(|&kind| *value == write_kind(kind));
    kind.ok_or(Refusal::Piece(name))
}

fn write_kinds(kinds: &[Kind]) -> Value {
    Value::Array(kinds.iter().copied().map(write_kind).collect())
}

fn read_kinds(value: &Value, name: &'static str) -> Result<Vec<Kind>, Refusal> {
    let kinds = value.as_array().ok_or(Refusal::Pieces(name))?;
    kinds.iter().map(|kind| read_kind(kind, name)).collect()
}

pub fn write_move(Placement { piece, spin }: Placement) -> Value {
    let ((x, y), orientation) = (centre(piece), ORIENTATIONS[usize::from(piece.turns)]);
    json!({ "location": { "type": write_kind(piece.kind), "orientation": orientation, "x": x, "y": y }, "spin": SPINS[spin as usize].0 })
}

/// The piece's centre is on the board, but it need not fit there.
pub fn read_move(value: &Value) -> Result<Placement, Refusal> {
    let location = &value["location"];
    let kind = read_kind(&location["type"], "location")?;
    let turns = ORIENTATIONS.iter().position(|&name| location["orientation"] == name);
    let piece = Piece::new(kind).turned(turns.ok_or(Refusal::Orientation)? as u8);
    let coordinate = |name: &'static str, count: i8| {
        let number = location[name]
            .as_i64()
            .and_then(|number| i8::try_from(number).ok())
            .filter(|number| (0..count).contains(number));
        number.ok_or(Refusal::Coordinate { name, last: count - 1 })
    };
    let (x, y) = centre(piece);
    let piece = piece.moved(coordinate("x", COLUMNS)? - x, coordinate("y", ALL_ROWS)? - y);
    let spin = SPINS.into_iter().find(|&(name, _)| value["spin"] == name);
    Ok(Placement { piece, spin: spin.ok_or(Refusal::Spin)?.1 })
}

pub fn write_start(Situation { board, queue, hold, bag, streak, primed, to_dig, .. }: &Situation) -> Value {
    let cell = |&value: &u8| match value {
        EMPTY => Value::Null,
        _ => Kind::of_colour(value).map_or("G".into(), write_kind),
    };
    let rows = (0..ALL_ROWS).map(|y| Value::Array(board.row(y).iter().map(cell).collect()));
    let mut start = json!({
        "type": "start",
        "hold": hold.map(write_kind),
        "queue": write_kinds(queue),
        "combo": *streak,
        "back_to_back": *primed,
        "board": Value::Array(rows.collect()),
        "randomizer": { "type": "seven_bag", "bag_state": write_kinds(if bag.is_empty() { &Kind::ALL } else { bag }) },
    });
    if *to_dig > 0 {
        start["dig"] = (*to_dig).into();
    }
    start
}

fn read_board(rows: &Value) -> Result<Board, Refusal> {
    let list = |value: &Value, length: i8| value.as_array().filter(|items| items.len() == length as usize).cloned();
    let rows: Option<Vec<_>> =
        list(rows, ALL_ROWS).and_then(|rows| rows.iter().map(|row| list(row, COLUMNS)).collect());
    let mut board = Board::modern();
    for (y, row) in (0..).zip(rows.ok_or(Refusal::Board)?) {
        for (x, cell) in (0..).zip(row).filter(|(_, cell)| !cell.is_null()) {
            board.set(x, y, cell.as_str().map(|_| GREY).ok_or(Refusal::Cell)?);
        }
    }
    Ok(board)
}

/// Tells whether a `start` says that the pieces come in bags of seven.
pub fn has_bags(start: &Value) -> bool {
    start["randomizer"]["type"] == "seven_bag"
}

/// The situation's queue may be empty.
pub fn read_start(start: &Value) -> Result<Situation, Refusal> {
    let bag = if has_bags(start) { read_kinds(&start["randomizer"]["bag_state"], "bag_state")? } else { Vec::new() };
    let count = |name: &str| start[name].as_u64().and_then(|count| count.try_into().ok());
    Ok(Situation {
        board: read_board(&start["board"])?,
        queue: read_kinds(&start["queue"], "queue")?,
        hold: (!start["hold"].is_null()).then(|| read_kind(&start["hold"], "hold")).transpose()?,
        can_hold: true,
        bag: Kind::ALL.into_iter().filter(|kind| bag.contains(kind)).collect(),
        streak: count("combo").ok_or(Refusal::Combo)?,
        primed: start["back_to_back"].as_bool().ok_or(Refusal::BackToBack)?,
        incoming: 0,
        to_dig: if start["dig"].is_null() { 0 } else { count("dig").ok_or(Refusal::Dig)? },
    })
}
