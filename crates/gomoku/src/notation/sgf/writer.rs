//! A study as SGF: the header, then the main line, with each variation after the line that it branches from.

use super::values::{ANNOTATIONS, LINES, SYMBOLS, is_move, is_setup, write_colour, write_point, write_text};
use crate::board::Stone;
use crate::notation::rule_named;
use crate::point::Point;
use crate::position::Position;
use arcade_core::study::{Facts, Mark, Notes, Path, Property, Study, Symbol};

enum Piece {
    Node(Path),
    Bracket(char),
}

pub fn write(start: &Position, study: &Study<Point>) -> String {
    let mut writer = Writer { text: String::new(), size: start.board().size() };
    writer.facts(&study.facts);
    writer.setup(start, &study.facts);
    let mut pending = vec![Piece::Node(Path::ROOT)];
    while let Some(piece) = pending.pop() {
        match piece {
            Piece::Bracket(bracket) => writer.text.push(bracket),
            Piece::Node(path) => {
                if let Some(&point) = study.step(path) {
                    writer.step(start.mover(path.depth() - 1), point, study.notes(path));
                }
                writer.notes(study.notes(path));
                match study.children(path) {
                    [only] => pending.push(Piece::Node(*only)),
                    children => {
                        let variation = |&child| [Piece::Bracket(')'), Piece::Node(child), Piece::Bracket('(')];
                        pending.extend(children.iter().rev().flat_map(variation));
                    }
                }
            }
        }
    }
    let body = writer.text;
    format!("(;{}{body})\n", header(start, &study.facts, body.is_ascii()))
}

/// A game with no notes or variations. It stands apart from [`write`], which an iframe's build leaves out.
pub fn write_bare(game: &Position) -> String {
    let size = game.board().size();
    let mut text = format!("(;FF[4]GM[4]SZ[{size}]RU[{}]", game.rule().name());
    let mut add = |name: &str, value: &str| text += &[name, "[", value, "]"].concat();
    game.ending().into_iter().for_each(|ending| add("RE", &ending.code()));
    for (name, stone) in [("AB", Stone::Black), ("AW", Stone::White)] {
        for (index, point) in game.setup(stone).into_iter().enumerate() {
            add(if index == 0 { name } else { "" }, &write_point(point, size));
        }
    }
    if !game.began_empty() {
        add("PL", write_colour(game.mover(0)));
    }
    for (index, &point) in game.moves().iter().enumerate() {
        add([";B", ";W"][game.mover(index) as usize], &write_point(point, size));
    }
    text + ")"
}

/// The properties that [`header`] and [`Writer::setup`] write, whatever the source said.
const RESTATED: [&str; 5] = ["FF", "GM", "CA", "RU", "PL"];

fn stated<'a>(facts: &'a Facts, name: &str) -> Option<&'a str> {
    Some(facts.others.iter().find(|property| property.name == name)?.values.first()?)
}

fn header(start: &Position, facts: &Facts, is_ascii: bool) -> String {
    let [version, game] = ["FF", "GM"].map(|name| stated(facts, name).unwrap_or("4"));
    // The source's name for the rule says more than ours, such as the opening rule, for as long as it is true.
    let rule = stated(facts, "RU").filter(|name| rule_named(name).unwrap_or_default() == start.rule());
    let rule = rule.unwrap_or(start.rule().name());
    let charset = if is_ascii && rule.is_ascii() && stated(facts, "CA").is_none() { "" } else { "CA[UTF-8]" };
    format!("FF[{version}]GM[{game}]{charset}SZ[{}]RU[{rule}]", start.board().size())
}

struct Writer {
    text: String,
    size: u8,
}

impl Writer {
    /// The values are escaped already. With none, nothing is written.
    fn property(&mut self, name: &str, values: &[String]) {
        if !values.is_empty() {
            self.text += &format!("{name}[{}]", values.join("]["));
        }
    }

    fn facts(&mut self, facts: &Facts) {
        let [black, white] = &facts.players;
        for (name, fact) in [("PB", black), ("PW", white), ("DT", &facts.date), ("RE", &facts.result)] {
            self.property(name, fact.as_deref().map(write_text).as_slice());
        }
        let others: Vec<_> =
            facts.others.iter().filter(|property| !RESTATED.contains(&property.name.as_str())).collect();
        // Two parts of one property may have had only restated ones between them.
        for parts in others.chunk_by(|one, next| one.name == next.name) {
            self.property(&parts[0].name, &parts.iter().flat_map(|part| part.values.clone()).collect::<Vec<_>>());
        }
    }

    fn setup(&mut self, start: &Position, facts: &Facts) {
        for (name, stone) in [("AB", Stone::Black), ("AW", Stone::White)] {
            let points: Vec<_> = start.setup(stone).into_iter().map(|point| write_point(point, self.size)).collect();
            self.property(name, &points);
        }
        if !start.began_empty() || stated(facts, "PL").is_some() {
            self.property("PL", &[write_colour(start.mover(0)).into()]);
        }
    }

    /// A node that was no proper move has its own words among its properties.
    fn step(&mut self, stone: Stone, point: Point, notes: &Notes) {
        self.text.push(';');
        let stands_in = |name: &str| is_move(name) || (is_setup(name) && point == Point::PASS);
        if !notes.properties.iter().any(|property| stands_in(&property.name)) {
            self.property(write_colour(stone), &[write_point(point, self.size)]);
        }
    }

    fn notes(&mut self, notes: &Notes) {
        if let Some((name, value)) = notes.annotation.map(|annotation| ANNOTATIONS[annotation as usize]) {
            self.property(name, &[value.into()]);
        }
        for Property { name, values } in &notes.properties {
            self.property(name, values);
        }
        let size = self.size;
        let place = |mark: &Mark| write_point(Point::new(mark.column, mark.row), size);
        let label = |mark: &Mark| match &mark.symbol {
            Symbol::Label(label) => Some(format!("{}:{}", place(mark), write_text(label))),
            _ => None,
        };
        self.property("LB", &notes.marks.iter().filter_map(label).collect::<Vec<_>>());
        for (name, symbol) in SYMBOLS {
            self.property(
                name,
                &notes.marks.iter().filter(|mark| mark.symbol == symbol).map(place).collect::<Vec<_>>(),
            );
        }
        for (name, is_arrow) in LINES {
            let end = |(column, row)| write_point(Point::new(column, row), size);
            let lines = notes.lines.iter().filter(|line| line.is_arrow == is_arrow);
            self.property(name, &lines.map(|line| format!("{}:{}", end(line.from), end(line.to))).collect::<Vec<_>>());
        }
        if !notes.comment.is_empty() {
            self.property("C", &[write_text(&notes.comment)]);
        }
    }
}
