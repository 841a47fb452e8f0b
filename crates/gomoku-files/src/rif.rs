//! renju.net's .rif: XML with lists of rules, players and tournaments, and then games that name those by their ids.

use super::{Progress, sgf_move};
use crate::FileError;
use gomoku::notation::{USUAL_SIZE, sgf};
use gomoku::point::Point;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Error, Reader};
use std::collections::BTreeMap;

/// The root element comes within this many events, after the declaration and any comments.
const PROLOGUE: usize = 20;

/// The encoding of an XML file.
pub fn charset(start: &str) -> Option<&str> {
    let (declaration, _) = start.trim_start().strip_prefix("<?xml")?.split_once("?>")?;
    Some(declaration.split_once("encoding").and_then(|(_, rest)| rest.split(['"', '\'']).nth(1)).unwrap_or("UTF-8"))
}

/// Gives a database as a collection in SGF, without the games that have no moves, and `None` for any other text.
pub fn read(text: &str, progress: Progress) -> Option<Result<String, FileError>> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().allow_dangling_amp = true;
    let mut prologue = std::iter::from_fn(|| reader.read_event().ok()).take(PROLOGUE);
    prologue
        .find_map(|event| if let Event::Start(root) = event { Some(root) } else { None })
        .filter(|root| root.name().0 == b"database")?;
    let (mut database, mut reported) = (Database::default(), 0);
    loop {
        let at = reader.buffer_position() as usize;
        let line = || 1 + text.trim_end().bytes().take(at).filter(|&byte| byte == b'\n').count();
        match database.read_next(&mut reader) {
            Ok(Next::More) => {}
            Ok(Next::End) if database.sgf.is_empty() => return Some(Err(FileError::DatabaseEmpty)),
            Ok(Next::End) => return Some(Ok(database.sgf)),
            Ok(Next::Cut) | Err(_) => return Some(Err(FileError::DatabaseDamaged { line: line() })),
        }
        let percent = at / text.len().div_ceil(100);
        if percent > std::mem::replace(&mut reported, percent) {
            progress(percent);
        }
    }
}

enum Next {
    More,
    End,
    Cut,
}

/// Each entry is SGF's properties for the thing with that id.
#[derive(Default)]
struct Database {
    rules: BTreeMap<String, String>,
    players: BTreeMap<String, String>,
    tournaments: BTreeMap<String, String>,
    /// The facts of the game that is being read.
    facts: String,
    moves: String,
    sgf: String,
}

/// An entity that XML does not define stays as it is written.
fn plain(raw: &str) -> String {
    unescape(raw).unwrap_or(raw.into()).trim().into()
}

fn property(name: &str, value: &str) -> String {
    if value.is_empty() { String::new() } else { [name, "[", &sgf::write_text(value), "]"].concat() }
}

impl Database {
    fn read_next(&mut self, reader: &mut Reader<&[u8]>) -> Result<Next, Error> {
        match reader.read_event()? {
            Event::Start(element) if element.name().0 == b"move" => self.read_moves(&reader.read_text(element.name())?),
            Event::Start(element) if element.name().0 == b"info" => {
                self.facts += &property("GC", &plain(&reader.read_text(element.name())?));
            }
            Event::Start(element) | Event::Empty(element) => self.read_attributes(&element),
            Event::End(element) if element.name().0 == b"game" && !self.moves.is_empty() => {
                self.sgf.extend(["(;", &self.facts, &self.moves, ")\n"]);
            }
            Event::End(element) if element.name().0 == b"database" => return Ok(Next::End),
            Event::Eof => return Ok(Next::Cut),
            _ => {}
        }
        Ok(Next::More)
    }

    fn read_attributes(&mut self, element: &BytesStart) {
        let attributes: Vec<_> = element.attributes().with_checks(false).map_while(Result::ok).collect();
        let value = |name: &str| {
            let attribute = attributes.iter().find(|attribute| attribute.key.0 == name.as_bytes());
            attribute.map_or(String::new(), |attribute| plain(&String::from_utf8_lossy(&attribute.value)))
        };
        let known = |list: &BTreeMap<String, String>, name: &str| list.get(&value(name)).cloned().unwrap_or_default();
        match element.name().0 {
            b"rule" => {
                let is_gomoku = value("name").to_ascii_lowercase().contains("gomoku");
                let rule = format!("{} ({})", if is_gomoku { "Standard" } else { "Renju" }, value("name"));
                self.rules.insert(value("id"), property("RU", &rule));
            }
            b"player" => {
                _ = self.players.insert(value("id"), [value("name"), value("surname")].join(" ").trim().into())
            }
            b"tournament" => {
                let date = Some(value("start")).filter(|date| !date.is_empty()).unwrap_or_else(|| value("year"));
                self.tournaments.insert(value("id"), property("EV", &value("name")) + &property("DT", &date));
            }
            b"game" => {
                let result =
                    [("1", "B+"), ("0", "W+"), ("0.5", "0")].into_iter().find(|(code, _)| *code == value("bresult"));
                self.moves.clear();
                self.facts = [
                    self.rules.get(&value("rule")).cloned().unwrap_or("RU[Renju]".into()),
                    property("PB", &known(&self.players, "black")),
                    property("PW", &known(&self.players, "white")),
                    known(&self.tournaments, "tournament"),
                    property("RO", &value("round")),
                    property("RE", result.map_or("", |(_, code)| code)),
                ]
                .concat();
            }
            _ => {}
        }
    }

    /// A word that is no point stays as it is, so that opening its game names it.
    fn read_moves(&mut self, text: &str) {
        for (index, word) in text.split_whitespace().enumerate() {
            let point = match Point::parse(word).filter(|point| point.column.max(point.row) < USUAL_SIZE) {
                Some(point) => sgf::write_point(point, USUAL_SIZE),
                None if word.starts_with('-') => String::new(),
                None => sgf::write_text(word),
            };
            self.moves += &sgf_move(index, &point);
        }
    }
}
