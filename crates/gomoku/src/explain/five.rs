//! `explain=five` lets the reader place stones, and shows the test for five in a row at work.

use super::paint::Plan;
use super::scan::{LINE_NAMES, Scan, Verdict};
use crate::board::{Board, Rule, Stone};
use crate::point::Point;
use crate::position::{IllegalMove, Position, names};
use crate::settings;
use arcade_core::address::{Address, page_setting};
use arcade_core::text::{Text, text};
use arcade_core::{Kind, Setting, Settings, Spec};
use game_api::{Explained, Explorable, Knob, Parameters, Reaction, Sketch, unknown_input};
use serde_json::{Map, Value, json};

const INDICES: Setting = page_setting("indices", Kind::Switch, "0");
/// The keyboard aims at this point.
const CURSOR: &str = "cursor";

struct Five {
    /// This is the author's position before its last move, which is the first of `scans`.
    opening: Position,
    scans: Vec<Scan>,
    /// The reader has chosen to place only this colour.
    only: Option<Stone>,
    cursor: Option<Point>,
    plan: Plan,
}

pub fn open(spec: &'static Spec, address: &Address, inputs: &[&str]) -> Explained {
    let settings = Settings::parse(spec, &[&address.parameters[..], &[("mode".into(), "local".into())]].concat())?;
    let given = settings::stones(&settings)?;
    let plan = Plan::new(settings, address.value_of(&INDICES)? == "1", given.board());
    let last = given.moves().last().filter(|point| given.board().contains(**point));
    let opening = given.after(given.moves().len() - usize::from(last.is_some()));
    let cursor = address.get(CURSOR).and_then(Point::parse).filter(|point| given.board().contains(*point));
    let mut five = Five { opening, scans: Vec::new(), only: None, cursor, plan };
    last.into_iter().try_for_each(|point| five.place(*point))?;
    for &input in inputs {
        match (input, Stone::parse(input), Point::parse(input)) {
            ("undo", ..) => _ = five.scans.pop(),
            ("turns", ..) | (_, Some(_), _) => five.only = Stone::parse(input),
            (.., Some(point)) => five.place(point)?,
            _ => return Err(unknown_input(input, "h8, undo, black, white, turns, left, right, up, down, place")),
        }
    }
    let shown: Vec<Point> = five.scans.iter().map(|scan| scan.point).chain(cursor).collect();
    five.plan.make_room(&shown);
    Ok(Box::new(five))
}

impl Five {
    /// Gives the last scan after which play goes on. A stone that wins or is forbidden makes way for the next.
    fn kept(&self) -> Option<&Scan> {
        self.scans.iter().rfind(|scan| scan.verdict == Verdict::Continues)
    }

    fn board(&self) -> &Board {
        self.kept().map_or(self.opening.board(), |scan| &scan.board)
    }

    fn to_move(&self) -> Stone {
        self.only.or(self.kept().map(|scan| scan.stone.other())).unwrap_or(self.opening.to_move())
    }

    fn place(&mut self, point: Point) -> Result<(), IllegalMove> {
        let board = self.board();
        if !board.is_free(point) {
            return Err(if board.contains(point) {
                IllegalMove::Taken(point)
            } else {
                IllegalMove::Outside { point, size: board.size() }
            });
        }
        let scan = Scan::new(board, point, self.to_move(), self.opening.rule());
        self.scans.pop_if(|last| last.verdict != Verdict::Continues);
        self.scans.push(scan);
        Ok(())
    }

    fn aim(&self) -> Point {
        let middle = self.board().size() / 2;
        self.cursor.or(self.scans.last().map(|scan| scan.point)).unwrap_or(Point::new(middle, middle))
    }

    fn conclusion(&self, scan: &Scan) -> Text {
        let longest = scan.counts(usize::MAX).into_iter().flatten().max().unwrap_or(1);
        match &scan.verdict {
            Verdict::Wins(line) => text!("explain.five.wins").arg(line.len()).with(scan.stone.text()),
            Verdict::Forbidden(reason, _) => text!("explain.five.forbidden.{}", reason.name()),
            Verdict::Continues if longest > 5 => text!("explain.five.too_long").arg(longest),
            Verdict::Continues => text!("explain.five.continues").arg(longest),
        }
    }
}

impl Explorable for Five {
    fn size(&self) -> (f32, f32) {
        self.plan.size()
    }

    /// Step 0 places the stone, each later one is a look, and the last is the verdict.
    fn last_step(&self) -> u32 {
        self.scans.last().map_or(0, |scan| scan.looks.len() as u32 + 1)
    }

    fn paint(&self, step: u32, sketch: &mut Sketch) {
        let is_restricted = self.opening.rule() == Rule::Renju && self.to_move() == Stone::Black;
        let marks_forbidden = is_restricted && self.scans.last().is_none_or(|scan| scan.verdict == Verdict::Continues);
        self.plan.paint(
            sketch,
            self.board(),
            self.scans.last().map(|scan| (scan, step as usize)),
            marks_forbidden,
            self.cursor,
        );
    }

    fn remark(&self, step: u32) -> Text {
        let Some(scan) = self.scans.last() else { return text!("explain.five.start") };
        let Some(index) = (step as usize).checked_sub(1) else {
            return text!("explain.five.placed").with(scan.stone.text()).arg(self.plan.name(scan.point));
        };
        let Some(&look) = scan.looks.get(index) else { return self.conclusion(scan) };
        let point = scan.point_of(look);
        let found = match scan.board.get(point) {
            _ if look.counts => "same",
            Some(_) => "other",
            None if scan.board.contains(point) => "empty",
            None => "edge",
        };
        let found = text!("explain.five.found.{}", found).with(text!("explain.five.line.{}", LINE_NAMES[look.line]));
        found.arg(scan.counts(index + 1)[look.line].unwrap_or(1)).arg(self.plan.name(point))
    }

    fn description(&self, _: u32) -> Text {
        let board = self.scans.last().map_or(self.board(), |scan| &scan.board);
        let stones = |stone| names(&board.stones(stone).collect::<Vec<_>>(), " ");
        let whole = text!("explain.five.description").arg(stones(Stone::Black)).arg(stones(Stone::White));
        whole.with(self.to_move().text()).arg(self.aim())
    }

    fn verdict(&self) -> Value {
        let Some(scan) = self.scans.last() else {
            return json!({ "move": null, "counts": null, "winner": null, "forbidden": null });
        };
        let counts: Map<String, Value> = LINE_NAMES
            .into_iter()
            .zip(scan.counts(usize::MAX))
            .map(|(name, count)| (name.into(), count.into()))
            .collect();
        let winner = matches!(scan.verdict, Verdict::Wins(_)).then(|| scan.stone.name());
        let forbidden = if let Verdict::Forbidden(reason, _) = scan.verdict { Some(reason.name()) } else { None };
        json!({ "move": scan.point.to_string(), "counts": Value::Object(counts), "winner": winner, "forbidden": forbidden })
    }

    fn knobs(&self) -> Vec<Vec<Knob>> {
        let colour = |stone: Stone| Knob::choice(stone.name().into(), stone.text(), self.only == Some(stone));
        let turns = Knob::choice("turns".into(), text!("explain.five.turns"), self.only.is_none());
        vec![vec![
            turns,
            colour(Stone::Black),
            colour(Stone::White),
            Knob::button("undo", "↶", text!("gomoku.button.undo")),
            Knob::reset(),
        ]]
    }

    fn react(&self, input: &str, _: u32) -> Reaction {
        let direction = match input {
            "left" => (-1, 0),
            "right" => (1, 0),
            "up" => (0, 1),
            "down" => (0, -1),
            "place" if self.cursor.is_some() && self.board().is_free(self.aim()) => {
                return Reaction::Follow(self.aim().to_string());
            }
            "place" => (0, 0),
            "undo" | "turns" | "black" | "white" => return Reaction::Note(input.into()),
            _ => return Reaction::Follow(input.into()),
        };
        let next = Some(self.aim().step(direction, 1)).filter(|point| self.board().contains(*point));
        Reaction::set(CURSOR, next.unwrap_or(self.aim()))
    }

    fn tap(&self, at: (f32, f32)) -> Vec<String> {
        Vec::from_iter(
            self.plan.point_at(at).filter(|point| self.board().is_free(*point)).map(|point| point.to_string()),
        )
    }

    fn game(&self) -> Parameters {
        let stones = |stone| names(&self.board().stones(stone).collect::<Vec<_>>(), "");
        let parameters = [
            ("mode", "computer".into()),
            ("side", self.to_move().name().into()),
            ("first", self.to_move().name().into()),
            ("setup_black", stones(Stone::Black)),
            ("setup_white", stones(Stone::White)),
            ("moves", String::new()),
            (CURSOR, String::new()),
            (INDICES.name, String::new()),
        ];
        parameters.map(|(name, value)| (name.into(), value)).into()
    }
}
