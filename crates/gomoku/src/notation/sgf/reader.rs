//! From SGF's nodes to a study, which has a node for each move. Whatever a study has no place for stays among its
//! properties, so that it is written back.

use super::values::{self, ANNOTATIONS, LINES, SYMBOLS, is_move, is_setup};
use super::{MAX_VALUES, mending, syntax, too_many_values};
use crate::board::Stone;
use crate::notation::MoveFault;
use crate::notation::NotationError;
use crate::notation::{Transcript, USUAL_SIZE, move_fault, off_board, read_size, rule_named};
use crate::point::{MAX_SIZE, Point};
use crate::position::Position;
use arcade_core::study::{Annotation, Line, Mark, Notes, Path, Property, Symbol};
use arcade_core::text::Text;

type Entry<'a> = &'a (String, &'a str);

/// Reads the tree of one game from a file.
pub fn read(game: &str) -> Result<Transcript, NotationError> {
    mending::check_brackets(game)?;
    read_unmended(&mending::mend(game))
}

/// Reads the first game in `text` to the letter.
pub fn read_unmended(text: &str) -> Result<Transcript, NotationError> {
    read_first_game(text, false)
}

/// Reads a puzzle unmended. One without setup stones starts at its first comment, and records pin that start. So the
/// words before its very first move stay on the empty board, where they pose nothing.
pub fn read_puzzle(text: &str) -> Result<Transcript, NotationError> {
    read_first_game(text, true)
}

fn read_first_game(text: &str, is_puzzle: bool) -> Result<Transcript, NotationError> {
    let game = syntax::spans(text).next().ok_or(NotationError::NoSgf)?;
    let tree = syntax::parse(&text[game])?;
    let value_of =
        |name: &str| tree.main_line().flatten().find(|(property, _)| property == name).map(|(_, value)| *value);
    let size = value_of("SZ").map_or(Ok(USUAL_SIZE), |size| read_size(size, ':'))?;
    let transcript = Transcript { size, rule: value_of("RU").and_then(rule_named), ..Transcript::default() };
    let mut reader = Reader { transcript, marks: 0 };

    // Nodes still to read, the next one last. Each has the position before it, and any notes handed down to it.
    let mut pending: Vec<(Path, Path, Vec<Entry>)> = vec![(Path::ROOT, Path::ROOT, Vec::new())];
    while let Some((node, mut path, mut entries)) = pending.pop() {
        let of_node = tree.step(node).map_or(&[][..], Vec::as_slice);
        entries.extend(of_node);
        let is_header = path == Path::ROOT && node.is_on_main_line();
        let has_setup = of_node.iter().any(|(name, _)| is_setup(name));
        let step = of_node.iter().find(|(name, _)| is_move(name));
        let children = tree.children(node);
        // Words at the head of a variation are about its first move, not about the position that it branches from.
        let is_in_fork =
            tree.parent(node).is_some_and(|parent| parent != Path::ROOT && tree.children(parent).len() > 1);
        let is_later_line = !node.is_on_main_line() && !reader.transcript.study.children(path).is_empty();
        let would_pose = is_puzzle && is_header && reader.transcript.setup.is_empty();
        let heads_variation = (is_in_fork && !would_pose) || is_later_line || entries.len() > of_node.len();
        if let Some(step) = step {
            path = reader.add_move(path, step)?;
        } else if has_setup && !is_header {
            path = reader.transcript.study.add(path, Point::PASS)?;
        }
        let hands_down = heads_variation && step.is_none() && !has_setup && !children.is_empty();
        // Who moves first has to be known before that move is read.
        for (name, value) in entries.extract_if(.., |(name, _)| !hands_down || (name == "PL" && !is_later_line)) {
            if !is_move(name) {
                reader.take(path, name, value)?;
            }
        }
        pending.extend(children.iter().skip(1).rev().map(|&child| (child, path, Vec::new())));
        pending.extend(children.first().map(|&child| (child, path, entries)));
    }
    Ok(reader.finish())
}

/// Refuses a node that was kept as written because it is no move that `game` can go on with.
pub fn check_node(notes: &Notes, point: Point, game: &Position) -> Result<(), NotationError> {
    let (index, size) = (game.moves().len(), game.board().size());
    for Property { name, values } in &notes.properties {
        let value = values.concat();
        if is_setup(name) {
            return Err(NotationError::LateSetup { after_move: index + usize::from(point != Point::PASS) });
        } else if is_move(name) && values::read_move(&value, size).is_none() {
            return Err(off_board(index, &format!("{name}[{value}]"), size));
        } else if is_move(name) && game.ending().is_none() && game.board().get(point).is_none() {
            let reason = MoveFault::OutOfTurn { to_move: game.to_move().text() };
            return Err(move_fault(index, &point.to_string(), reason));
        }
    }
    Ok(())
}

struct Reader {
    transcript: Transcript,
    /// Counted, since a few bytes can mark a whole board.
    marks: usize,
}

impl Reader {
    /// A move that is out of turn or off the board also keeps its property, for [`check_node`] and for the writer.
    fn add_move(&mut self, parent: Path, (name, value): Entry) -> Result<Path, NotationError> {
        let Transcript { size, first, study, .. } = &mut self.transcript;
        let (stone, point) = (values::read_colour(name), values::read_move(value, *size));
        let first = *first.get_or_insert(stone);
        let path = study.add(parent, point.unwrap_or(Point::PASS))?;
        if point.is_none() || (stone == first) != parent.depth().is_multiple_of(2) {
            keep(&mut study.notes_mut(path).properties, name, value);
        }
        Ok(path)
    }

    fn take(&mut self, path: Path, name: &str, value: &str) -> Result<(), NotationError> {
        let Transcript { size, first, study, .. } = &mut self.transcript;
        let (size, is_root) = (*size, path == Path::ROOT);
        let fact = match name {
            "SZ" => return Ok(()),
            _ if is_root && is_setup(name) => return self.set_up(name, value),
            "PL" if is_root && study.children(path).is_empty() => {
                *first = Some(values::read_colour(value));
                None
            }
            "PB" => Some(&mut study.facts.players[0]),
            "PW" => Some(&mut study.facts.players[1]),
            "DT" => Some(&mut study.facts.date),
            "RE" => Some(&mut study.facts.result),
            _ => None,
        };
        if let Some(fact) = fact.filter(|fact| fact.is_none() && path.is_on_main_line()) {
            *fact = Some(values::read_text(value));
            return Ok(());
        }

        let notes = study.notes_mut(path);
        let annotation = ANNOTATIONS.iter().position(|&known| known == (name, value));
        if name == "C" {
            notes.add_comment(&values::read_text(value));
        } else if let Some(marks) = marks(name, value, size) {
            self.marks += marks.len();
            notes.marks.extend(marks);
        } else if let Some(line) = line(name, value, size) {
            notes.lines.push(line);
        } else if let Some(index) = annotation.filter(|_| !is_root && notes.annotation.is_none()) {
            notes.annotation = Some(Annotation::ALL[index]);
        } else {
            keep(if is_root { &mut study.facts.others } else { &mut study.notes_mut(path).properties }, name, value);
        }
        if self.marks > MAX_VALUES { Err(too_many_values()) } else { Ok(()) }
    }

    fn set_up(&mut self, name: &str, value: &str) -> Result<(), NotationError> {
        let Transcript { size, setup, .. } = &mut self.transcript;
        let points = values::read_points(value, *size);
        let points = points.ok_or_else(|| NotationError::SetupPoint { written: Text::quote(value) })?;
        if name == "AE" {
            setup.retain(|(_, point)| points.binary_search(point).is_err());
        } else if setup.len() <= usize::from(MAX_SIZE).pow(2) {
            // With more stones than points, two already share one, and the rules will say which.
            setup.extend(
                points.into_iter().map(|point| (if name == "AB" { Stone::Black } else { Stone::White }, point)),
            );
        }
        Ok(())
    }

    fn finish(mut self) -> Transcript {
        let Transcript { setup, first, .. } = &mut self.transcript;
        let black = setup.iter().filter(|(stone, _)| *stone == Stone::Black).count();
        first.get_or_insert(if black * 2 > setup.len() { Stone::White } else { Stone::Black });
        self.transcript
    }
}

/// `None` unless the property is a mark, and lies on the board.
fn marks(name: &str, value: &str, size: u8) -> Option<Vec<Mark>> {
    let mark = |Point { column, row }, symbol| Mark { column, row, symbol };
    if name == "LB" {
        let (point, label) = value.split_once(':')?;
        return Some(vec![mark(values::read_point(point, size)?, Symbol::Label(values::read_text(label)))]);
    }
    let (_, symbol) = SYMBOLS.into_iter().find(|(property, _)| *property == name)?;
    Some(values::read_points(value, size)?.into_iter().map(|point| mark(point, symbol.clone())).collect())
}

/// `None` unless the property is a line or an arrow between two points of the board.
fn line(name: &str, value: &str, size: u8) -> Option<Line> {
    let (_, is_arrow) = LINES.into_iter().find(|(known, _)| *known == name)?;
    let end = |value| values::read_point(value, size).map(|Point { column, row }| (column, row));
    let (from, to) = value.split_once(':')?;
    Some(Line { from: end(from)?, to: end(to)?, is_arrow }).filter(|line| line.from != line.to)
}

fn keep(properties: &mut Vec<Property>, name: &str, value: &str) {
    match properties.last_mut() {
        Some(last) if last.name == name => last.values.push(value.into()),
        _ => properties.push(Property { name: name.into(), values: vec![value.into()] }),
    }
}
