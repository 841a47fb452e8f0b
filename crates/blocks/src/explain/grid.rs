//! `explain=grid` shows the classic board beside its array, whose row 0 is the top one.

use super::grid_trace::{Frame, GridTrace, Happening};
use super::well::{self, RIM, Well, button};
use crate::board::{CLASSIC_LETTERS, EMPTY};
use crate::paint::tiles;
use crate::piece::Piece;
use arcade_core::Spec;
use arcade_core::address::Address;
use arcade_core::text::{Text, text};
use game_api::{Explained, Explorable, Grip, Knob, Parameters, Sketch, unknown_input};
use picture::{Align, Area, Colour, LabelStyle};
use serde_json::{Value, json};

/// The array holds these names, by the value of a cell. They are code, and so the same in every language.
const NAMES: [&str; 9] = ["null", "amber", "cyan", "red", "blue", "pink", "green", "violet", "grey"];
const PITCH: f32 = 14.0;
const ENTRY_WIDTH: f32 = 25.0;
const TOP: f32 = 34.0;
/// The rows' indices stand in this room between the board and the array.
const GUTTER: f32 = 20.0;
const CODE_HEIGHT: f32 = 26.0;

struct Grid {
    trace: GridTrace,
    well: Well,
    columns: i8,
    rows: i8,
}

pub fn open(spec: &'static Spec, address: &Address, seed: u64, inputs: &[&str]) -> Explained {
    let settings = well::classic_settings(spec, address)?;
    let [columns, rows] = ["cols", "rows"].map(|name| settings.number(name) as i8);
    let mut trace = GridTrace::new(well::board_of(address, columns, rows)?, well::queue_of(address)?, seed);
    for input in inputs {
        trace.follow(input).ok_or_else(|| unknown_input(input, "left, right, down, cw, drop"))?;
    }
    let well = Well::new(&settings, tiles::colours(true, &[]), TOP, (columns, rows), PITCH);
    Ok(Box::new(Grid { trace, well, columns, rows }))
}

impl Grid {
    fn frame(&self, step: u32) -> &Frame {
        &self.trace.frames[step as usize]
    }

    /// The rules count rows from the bottom, and the array from the top.
    fn index(&self, y: i8) -> i8 {
        self.rows - 1 - y
    }

    /// Gives the array's indices of the top left of the piece's square.
    fn place(&self, piece: Piece) -> (i8, i8) {
        (piece.x, self.index(piece.y + piece.kind.side() - 1))
    }

    fn array(&self) -> Area {
        let Area { x, w, .. } = self.well.area;
        Area { x: x + w + RIM + GUTTER, w: f32::from(self.columns) * ENTRY_WIDTH, ..self.well.area }
    }

    fn entry(&self, (x, y): (i8, i8)) -> Area {
        Area { x: self.array().x + f32::from(x) * ENTRY_WIDTH, w: ENTRY_WIDTH, ..self.well.cell((x, y)) }
    }

    fn is_inside(&self, (x, y): (i8, i8)) -> bool {
        (0..self.columns).contains(&x) && (0..self.rows).contains(&y)
    }

    /// Gives the line of JavaScript that this frame stands for, and its colour.
    fn code(&self, frame: &Frame) -> (String, Colour) {
        match frame.happening {
            Happening::Entered | Happening::Moved => {
                ("cells.every(([x, y]) => grid[y][x] === null)".into(), Sketch::ALLOWED)
            }
            Happening::Refused { cell: (x, y), .. } => {
                let found = if self.is_inside((x, y)) {
                    format!("\"{}\"", NAMES[usize::from(frame.board.row(y)[x as usize])])
                } else {
                    "undefined".into()
                };
                let column = if (0..self.rows).contains(&y) { format!("[{x}]") } else { String::new() };
                (format!("grid[{}]{column} === {found}", self.index(y)), Sketch::REFUSED)
            }
            Happening::Locked(piece) => {
                (format!("grid[y][x] = \"{}\"", NAMES[usize::from(piece.colour)]), Sketch::FOCUS)
            }
            Happening::Full(y) => (format!("!grid[{}].includes(null)", self.index(y)), Sketch::CAUTION),
            Happening::Deleted(y) => (format!("grid.splice({}, 1)", self.index(y)), Sketch::REFUSED),
            Happening::Inserted => (format!("grid.unshift(Array({}).fill(null))", self.columns), Sketch::ALLOWED),
            Happening::ToppedOut(_) => ("gameOver()".into(), Sketch::REFUSED),
        }
    }

    fn paint_array(&self, sketch: &mut Sketch, Frame { board, happening, .. }: &Frame) {
        let array = self.array();
        let (deleted, cause) = match *happening {
            Happening::Deleted(y) => (Some(y), None),
            Happening::Refused { cell, .. } => (None, Some(cell)),
            _ => (None, None),
        };
        let index = |sketch: &mut Sketch, index: i8, at: (f32, f32), is_cause: bool| match is_cause {
            true => _ = sketch.words(Text::plain(index), at, 11.0, Sketch::REFUSED),
            false => _ = sketch.aside(Text::plain(index), at, 9.5),
        };
        for x in 0..self.columns {
            index(sketch, x, (self.entry((x, 0)).centre().0, TOP - 8.0), cause.is_some_and(|cell| cell.0 == x));
        }
        for y in (0..self.rows).filter(|y| Some(*y) != deleted) {
            let row = Area { w: array.w, ..self.entry((0, y)) };
            // Once a row is gone, those below it have lower indices.
            let number = self.index(y) - i8::from(deleted.is_some_and(|gone| y < gone));
            index(sketch, number, (array.x - 9.0, row.centre().1), cause.is_some_and(|cell| cell.1 == y));
            sketch.picture.rectangle(row.inset(0.6), sketch.ink(0.06)).rounded(3.0);
            for (x, &value) in (0..).zip(board.row(y)) {
                let (entry, name) = (self.entry((x, y)), Text::plain(NAMES[usize::from(value)]));
                if value == EMPTY {
                    sketch.words(name, entry.centre(), 8.5, sketch.ink(0.55)).style(LabelStyle::Prose);
                } else {
                    sketch
                        .picture
                        .rectangle(entry.inset(0.6), self.well.colour(value).mix(Colour::WHITE, 0.35))
                        .rounded(3.0);
                    sketch.words(name, entry.centre(), 7.4, Colour::INK).style(LabelStyle::Prose);
                }
            }
        }
    }

    /// Outlines what the frame is about, on the board and in the array.
    fn paint_focus(&self, sketch: &mut Sketch, frame: &Frame) {
        let (array, colour) = (self.array(), self.code(frame).1);
        let outline = |sketch: &mut Sketch, area: Area, colour| {
            _ = sketch.picture.rectangle(area, colour).rounded(3.0).outline(1.6)
        };
        let row = |sketch: &mut Sketch, y: i8| {
            sketch.highlight(Area { w: array.w, ..self.entry((0, y)) }, 3.0, colour);
            sketch.highlight(Area { w: self.well.area.w, ..self.well.cell((0, y)) }, 1.0, colour);
        };
        match frame.happening {
            Happening::Refused { wanted, cell } => {
                self.well.refusal(sketch, wanted, |other| other == cell);
                let entry = self.entry(cell).within(array.inset(-3.0));
                sketch.picture.rectangle(entry.inset(-1.0), colour).rounded(3.0).outline(2.5);
            }
            Happening::ToppedOut(piece) => self.well.refusal(sketch, piece, |(x, y)| !frame.board.is_free(x, y)),
            Happening::Locked(piece) => {
                piece.cells().into_iter().for_each(|cell| outline(sketch, self.entry(cell), colour))
            }
            Happening::Full(y) | Happening::Deleted(y) => row(sketch, y),
            Happening::Inserted => row(sketch, self.rows - 1),
            Happening::Entered | Happening::Moved => {}
        }
    }

    fn paint_piece(&self, sketch: &mut Sketch, piece: Piece) {
        let (square, (x, y)) = (self.well.square(piece), self.place(piece));
        sketch.picture.rectangle(self.well.shown(square), self.well.glow().faded(0.45)).outline(0.8);
        self.well.piece(sketch, piece);
        let corner = self.well.shown(square);
        sketch.picture.ellipse(Area::around(corner.x, corner.y, 6.0, 6.0), self.well.glow());
        for cell in piece.cells() {
            sketch.highlight(self.entry(cell), 3.0, self.well.colour(piece.colour));
        }
        sketch
            .words(Text::plain(format!("(x, y) = ({x}, {y})")), (0.0, 12.0), 13.0, sketch.ink(1.0))
            .align(Align::Left);
    }
}

impl Explorable for Grid {
    fn size(&self) -> (f32, f32) {
        let Area { x, y, w, h } = self.array();
        (x + w + 4.0, y + h + RIM + 8.0 + CODE_HEIGHT)
    }

    fn last_step(&self) -> u32 {
        self.trace.frames.len() as u32 - 1
    }

    fn paint(&self, step: u32, sketch: &mut Sketch) {
        let (frame, (width, height)) = (self.frame(step), self.size());
        let deleted = if let Happening::Deleted(y) = frame.happening { Some(y) } else { None };
        self.well.paint(sketch, &frame.board, deleted);
        sketch.words(Text::plain("grid[y][x]"), (self.array().x, 12.0), 13.0, sketch.ink(1.0)).align(Align::Left);
        self.paint_array(sketch, frame);
        frame.piece.into_iter().for_each(|piece| self.paint_piece(sketch, piece));
        self.paint_focus(sketch, frame);
        let ((code, colour), line) = (self.code(frame), Area::new(0.0, height - CODE_HEIGHT, width, CODE_HEIGHT));
        sketch.picture.rectangle(line, colour.faded(0.16)).rounded(6.0);
        sketch
            .words(Text::plain(code), line.centre(), (width / 26.0).min(13.0), sketch.ink(1.0))
            .style(LabelStyle::Prose);
    }

    fn remark(&self, step: u32) -> Text {
        match self.frame(step).happening {
            Happening::Entered if step == 0 => text!("explain.grid.start"),
            Happening::Entered => text!("explain.grid.entered"),
            Happening::Moved => text!("explain.grid.moved"),
            Happening::Refused { cell: (x, y), .. } if self.is_inside((x, y)) => {
                text!("explain.grid.taken").arg(self.index(y)).arg(x)
            }
            Happening::Refused { cell: (x, y), .. } if (0..self.rows).contains(&y) => text!("explain.grid.wall").arg(x),
            Happening::Refused { cell: (_, y), .. } => text!("explain.grid.floor").arg(self.index(y)),
            Happening::Locked(_) => text!("explain.grid.locked"),
            Happening::Full(y) => text!("explain.grid.full").arg(self.index(y)),
            Happening::Deleted(y) => text!("explain.grid.deleted").arg(self.index(y)).arg(self.rows - 1),
            Happening::Inserted => text!("explain.grid.inserted"),
            Happening::ToppedOut(_) => text!("explain.grid.topped_out"),
        }
    }

    fn description(&self, step: u32) -> Text {
        let Frame { board, piece, .. } = self.frame(step);
        let whole = text!("explain.grid.description").arg(self.rows).arg(self.columns).with(well::rows_in_words(board));
        let Some((piece, (x, y))) = piece.map(|piece| (piece, self.place(piece))) else { return whole };
        text!("explain.grid.piece").arg(piece.kind.letter()).arg(x).arg(y).with(whole)
    }

    fn verdict(&self) -> Value {
        let (Frame { board, piece, .. }, mut refused, mut deleted) = (self.trace.end(), None, Vec::new());
        for frame in &self.trace.frames {
            match frame.happening {
                Happening::Refused { cell: (x, y), .. } => refused = Some([x, self.index(y)]),
                Happening::Deleted(y) => deleted.push(self.index(y)),
                _ => {}
            }
        }
        let piece = piece.map(|piece| self.place(piece)).map(|(x, y)| json!({ "x": x, "y": y }));
        json!({ "board": board.to_rows(self.rows, CLASSIC_LETTERS), "piece": piece, "refused": refused, "deleted": deleted })
    }

    fn knobs(&self) -> Vec<Vec<Knob>> {
        let drop = Knob::button("drop", "", text!("explain.grid.drop"));
        vec![vec![
            button("left", "←"),
            button("down", "↓"),
            button("right", "→"),
            button("cw", "↻"),
            drop,
            Knob::reset(),
        ]]
    }

    fn grip(&self) -> Option<Grip> {
        self.trace.end().piece.map(|piece| self.well.grip(piece))
    }

    fn drag(&self, to: (f32, f32)) -> Vec<String> {
        let Frame { board, piece: Some(piece), happening } = self.trace.end() else { return Vec::new() };
        let (right, up) = self.well.distance(*piece, to);
        let (mut moves, refused) = well::moves_towards(board, *piece, (right, up.min(0)));
        // A finger that goes on pushing is refused only once.
        let is_told = moves.is_empty() && matches!(happening, Happening::Refused { .. });
        moves.extend(refused.filter(|_| !is_told));
        moves
    }

    fn tap(&self, (x, y): (f32, f32)) -> Vec<String> {
        Vec::from_iter(self.well.area.contains(x, y).then(|| "cw".into()))
    }

    fn game(&self) -> Parameters {
        [("mode", "classic"), ("board", ""), ("queue", "")].map(|(name, value)| (name.into(), value.into())).into()
    }
}
