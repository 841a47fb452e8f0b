//! SGF's kinds of value, each way: points, colours, text, marks and annotations.

use super::syntax::is_escape;
use crate::board::Stone;
use crate::notation::from_top;
use crate::point::Point;
use arcade_core::study::{Annotation, Symbol};

/// The marks that have no text.
pub const SYMBOLS: [(&str, Symbol); 4] =
    [("TR", Symbol::Triangle), ("SQ", Symbol::Square), ("CR", Symbol::Circle), ("MA", Symbol::Cross)];

/// The marks that join two points, each with whether it is an arrow.
pub const LINES: [(&str, bool); 2] = [("AR", true), ("LN", false)];

/// Each name and value, in the order of [`Annotation::ALL`].
pub const ANNOTATIONS: [(&str, &str); Annotation::ALL.len()] =
    [("TE", "1"), ("TE", "2"), ("BM", "1"), ("BM", "2"), ("IT", ""), ("DO", "")];

pub fn is_setup(name: &str) -> bool {
    ["AB", "AW", "AE"].contains(&name)
}

pub fn is_move(name: &str) -> bool {
    name == "B" || name == "W"
}

pub fn read_colour(letter: &str) -> Stone {
    if letter.trim().starts_with(['W', 'w', '2']) { Stone::White } else { Stone::Black }
}

pub fn write_colour(stone: Stone) -> &'static str {
    if stone == Stone::Black { "B" } else { "W" }
}

pub fn read_point(value: &str, size: u8) -> Option<Point> {
    let index = |letter: u8| u32::from(letter.to_ascii_lowercase().wrapping_sub(b'a'));
    if let [column, row] = *value.trim().as_bytes() { from_top(index(column), index(row), size) } else { None }
}

/// Reads a point or a pass. Older files pass with `tt`, on boards that have no such point.
pub fn read_move(value: &str, size: u8) -> Option<Point> {
    let is_pass = ["", "tt", "pass"].iter().any(|pass| value.trim().eq_ignore_ascii_case(pass));
    read_point(value, size).or(is_pass.then_some(Point::PASS))
}

/// One point, or all those of a rectangle such as `aa:cd`.
pub fn read_points(value: &str, size: u8) -> Option<Vec<Point>> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let (from, to) = (read_point(from, size)?, read_point(to, size)?);
    let span = |one: u8, other: u8| one.min(other)..=one.max(other);
    let column = |column| span(from.row, to.row).map(move |row| Point::new(column, row));
    Some(span(from.column, to.column).flat_map(column).collect())
}

/// A pass is written as nothing.
pub fn write_point(point: Point, size: u8) -> String {
    if point.column.max(point.row) >= size {
        return String::new();
    }
    [point.column, size - 1 - point.row].map(|index| char::from(b'a' + index)).iter().collect()
}

pub fn read_text(value: &str) -> String {
    let (mut text, mut escaped, mut previous) = (String::new(), false, ' ');
    let mut characters = value.chars().peekable();
    while let Some(mut c) = characters.next() {
        if c == '\r' {
            c = characters.next_if_eq(&'\n').unwrap_or('\n');
        }
        // An escaped line break only wraps the file.
        let is_markup = if escaped { c == '\n' } else { c == '\\' };
        if !is_markup {
            text.push(c);
        }
        (escaped, previous) = (!escaped && is_escape(previous, c), c);
    }
    text
}

pub fn write_text(text: &str) -> String {
    let (mut value, mut previous) = (String::new(), ' ');
    for c in text.chars() {
        if c == ']' || c == '\\' {
            value += if is_escape(previous, '\\') { "\\" } else { " \\" };
        }
        value.push(c);
        previous = c;
    }
    value
}
