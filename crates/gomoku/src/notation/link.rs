//! Links that hold a game: ours, by their parameters, and those of other sites that spell out the moves.

use super::{Transcript, USUAL_SIZE, plain, read_size, sgf};
use crate::board::{Rule, Stone};
use crate::notation::NotationError;
use crate::point::Point;
use arcade_core::link::{in_prose, parse_query};

/// Whether `input` is one link and nothing else. SGF inside such a link is still escaped.
pub fn is_all_of(input: &str) -> bool {
    let mut words = input.split_whitespace();
    words.next().is_some_and(|word| in_prose(word.split('[').next().unwrap_or(word)).next().is_some())
        && words.next().is_none()
}

/// The game of the first link in `input` that holds one.
pub fn read(input: &str, size: u8) -> Option<Result<Transcript, NotationError>> {
    in_prose(input).find_map(|link| by_parameters(link).or_else(|| Some(Transcript::of_moves(size, spelt_out(link)?))))
}

fn by_parameters(link: &str) -> Option<Result<Transcript, NotationError>> {
    let parameters: Vec<_> = link.split(['?', '#']).skip(1).flat_map(parse_query).collect();
    let value = |name: &str| {
        let (_, value) = parameters.iter().rfind(|(given, _)| given.eq_ignore_ascii_case(name))?;
        Some(value.as_str()).filter(|value| !value.is_empty())
    };
    if let Some(tree) = value("sgf").and_then(|text| sgf::trees(text).first().copied()) {
        return Some(sgf::read(tree));
    }
    ["moves", "setup_black", "setup_white"].into_iter().find_map(value)?;
    let read = || {
        let size = value("size").map_or(Ok(USUAL_SIZE), |size| read_size(size, 'x'))?;
        let points = |name| plain::points(value(name).unwrap_or_default(), size);
        let mut transcript = Transcript::of_moves(size, points("moves")?)?;
        transcript.rule = Some(value("rule").and_then(Rule::parse).unwrap_or_default());
        transcript.first = value("first").and_then(|first| Stone::parse(&first.to_ascii_lowercase()));
        for (name, stone) in [("setup_black", Stone::Black), ("setup_white", Stone::White)] {
            transcript.setup.extend(points(name)?.into_iter().map(|point| (stone, point)));
        }
        Ok(transcript)
    };
    Some(read())
}

/// Points run together at the link's end, as in `#/h8i9j8`. A single point counts only in a fragment, since many a path
/// ends in something like `/a1`.
fn spelt_out(link: &str) -> Option<Vec<Point>> {
    let link = link.trim_end_matches('/');
    let (before, names) = link.rsplit_once(['/', '#', '='])?;
    Point::parse_run(names).filter(|points| points.len() > 1 || before.ends_with('#'))
}
