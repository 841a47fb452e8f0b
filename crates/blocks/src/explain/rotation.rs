//! `explain=rotation` shows a piece beside its matrix, and each place that a turn tries.

use super::turn_trace::{TurnTrace, Turning};
use super::well::{self, RIM, Well, button};
use crate::paint::tiles;
use crate::piece::{Kind, Piece};
use crate::rotation::kicks;
use crate::tuning::{ALL_ROWS, COLUMNS};
use arcade_core::address::Address;
use arcade_core::text::{Text, text};
use arcade_core::{Settings, Spec};
use game_api::{Explained, Explorable, Grip, Knob, Parameters, Sketch, unknown_input};
use picture::{Align, Area, Colour};
use serde_json::{Value, json};

const WIDTH: f32 = 384.0;
const FEWEST_ROWS: i8 = 11;
const PITCH: f32 = 22.0;
/// The matrix and the list of tries share a column that starts here.
const COLUMN: f32 = 246.0;
const MATRIX: Area = Area::new(COLUMN, 20.0, 96.0, 96.0);
const LIST_TOP: f32 = 144.0;
const LIST_PITCH: f32 = 21.8;

struct Rotation {
    trace: TurnTrace,
    well: Well,
    /// The reader may choose among these.
    kinds: Vec<Kind>,
}

pub fn open(spec: &'static Spec, address: &Address, inputs: &[&str]) -> Explained {
    let is_classic = Settings::parse(spec, &address.parameters)?.mode.name == "classic";
    let (settings, board) = (well::classic_settings(spec, address)?, well::board_of(address, COLUMNS, ALL_ROWS)?);
    let queue = well::queue_of(address)?;
    let kinds = [Kind::T, Kind::I, Kind::O, Kind::S, Kind::Z, Kind::J, Kind::L];
    let kinds = kinds.into_iter().filter(|kind| queue.is_empty() || queue.contains(kind)).collect();
    let rows = FEWEST_ROWS.max(TurnTrace::start(&board) + 3);
    let well = Well::new(&settings, tiles::colours(false, &settings.palette("palette")), RIM, (COLUMNS, rows), PITCH);
    let mut trace = TurnTrace::new(board, queue.first().copied().unwrap_or(Kind::T), is_classic);
    for input in inputs {
        trace
            .follow(input)
            .ok_or_else(|| unknown_input(input, "cw, ccw, flip, left, right, down, up, drop, T, I, O, S, Z, J, L"))?;
    }
    Ok(Box::new(Rotation { trace, well, kinds }))
}

/// Gives the piece's square as rows of 0 and 1, top first.
fn matrix(piece: Piece) -> Vec<Vec<u8>> {
    let (side, cells) = (piece.kind.side(), Piece { x: 0, y: 0, ..piece }.cells());
    (0..side).rev().map(|y| (0..side).map(|x| cells.contains(&(x, y)).into()).collect()).collect()
}

fn offset_text((right, up): (i8, i8)) -> String {
    let signed = |cells: i8| format!("{}{}", ["−", "", "+"][(cells.signum() + 1) as usize], cells.abs());
    format!("({}, {})", signed(right), signed(up))
}

/// Gives an offset in words, such as "1 left and 2 down".
fn offset_in_words((right, up): (i8, i8)) -> Text {
    let way = |cells: i8, [back, on]: [&str; 2]| {
        text!("explain.rotation.way.{}", if cells < 0 { back } else { on }).arg(cells.abs())
    };
    match (way(right, ["left", "right"]), way(up, ["down", "up"])) {
        (across, _) if up == 0 => across,
        (_, rise) if right == 0 => rise,
        (across, rise) => text!("explain.rotation.way.both").with(across).with(rise),
    }
}

fn pivot(sketch: &mut Sketch, square: Area) {
    let (x, y) = square.centre();
    sketch.picture.ellipse(Area::around(x, y, 9.0, 9.0), Colour::INK);
    sketch.picture.ellipse(Area::around(x, y, 5.5, 5.5), Colour::WHITE);
}

impl Rotation {
    /// Gives the turn that the steps show. Step 0 is before it, and each later one is a try.
    fn turning(&self) -> Option<&Turning> {
        self.trace.turning.as_ref().filter(|_| !self.trace.has_moved)
    }

    /// Gives the try of this step, with its index.
    fn attempt(&self, step: u32) -> Option<(usize, Piece)> {
        let index = (step as usize).checked_sub(1)?;
        Some((index, *self.turning()?.tried.get(index)?))
    }

    /// Gives the piece that the matrix shows at this step.
    fn subject(&self, step: u32) -> Piece {
        self.attempt(step)
            .map(|(_, tried)| tried)
            .or(self.turning().map(|turning| turning.before))
            .unwrap_or(self.trace.piece)
    }

    fn paint_board(&self, step: u32, sketch: &mut Sketch) {
        let (well, board, subject) = (&self.well, &self.trace.board, self.subject(step));
        well.paint(sketch, board, None);
        let before = self.turning().map_or(subject, |turning| turning.before);
        if before != subject {
            for cell in before.cells() {
                sketch.picture.rectangle(well.shown(well.cell(cell)), well.colour(before.colour).faded(0.28));
            }
        }
        match board.fits(subject) {
            true => well.piece(sketch, subject),
            false => well.refusal(sketch, subject, |(x, y)| !board.is_free(x, y)),
        }
        let square = well.square(subject);
        sketch.picture.rectangle(well.shown(square), well.glow().faded(0.6)).outline(1.0);
        let from = well.square(before).centre();
        if from != square.centre() {
            sketch.arrow(from, square.centre(), 9.0, Colour::INK);
            sketch.arrow(from, square.centre(), 6.5, Colour::WHITE);
        } else {
            pivot(sketch, square);
        }
    }

    fn paint_matrix(&self, piece: Piece, sketch: &mut Sketch) {
        let side = piece.kind.side();
        sketch.heading(text!("explain.rotation.matrix").arg(side), (COLUMN, 8.0));
        let pitch = MATRIX.w / f32::from(side);
        for (y, row) in (0_u8..).zip(matrix(piece)) {
            for (x, bit) in (0_u8..).zip(row) {
                let area = Area::new(MATRIX.x + f32::from(x) * pitch, MATRIX.y + f32::from(y) * pitch, pitch, pitch)
                    .inset(1.0);
                let face =
                    if bit == 1 { self.well.colour(piece.colour).mix(Colour::WHITE, 0.25) } else { sketch.ink(0.07) };
                sketch.picture.rectangle(area, face).rounded(4.0);
                let ink = if bit == 0 {
                    sketch.ink(0.55)
                } else if face.is_light() {
                    Colour::INK
                } else {
                    Colour::WHITE
                };
                sketch.words(Text::plain(bit), area.centre(), 15.0, ink);
            }
        }
        // In a matrix of three the pivot is the middle number itself.
        if side == 3 {
            let (x, y) = MATRIX.centre();
            sketch.picture.ellipse(Area::around(x, y, 23.0, 23.0), Colour::INK).outline(1.3);
        } else {
            pivot(sketch, MATRIX);
        }
    }

    fn paint_tries(&self, step: u32, sketch: &mut Sketch) {
        let TurnTrace { piece, is_classic, .. } = self.trace;
        let (offsets, taken): (Vec<(i8, i8)>, _) = match self.turning() {
            Some(turning) if is_classic => (turning.offsets().collect(), turning.taken()),
            None if is_classic => (Vec::new(), None),
            Some(turning @ Turning { before, tried, .. }) => {
                (kicks(*before, (4 + tried[0].turns - before.turns) % 4).collect(), turning.taken())
            }
            None => (kicks(piece, 1).collect(), None),
        };
        let heading = if is_classic { text!("explain.rotation.one_try") } else { text!("explain.rotation.kicks") };
        sketch.heading(heading, (COLUMN, LIST_TOP - 10.0));
        for (index, offset) in (0_u8..).zip(offsets) {
            let row = Area::new(COLUMN, LIST_TOP + f32::from(index) * LIST_PITCH, WIDTH - COLUMN, LIST_PITCH - 2.0);
            let (is_tried, fits, middle) = (u32::from(index) < step, taken == Some(index.into()), row.centre().1);
            match u32::from(index) + 1 == step {
                true => sketch.highlight(row, 6.0, Sketch::verdict_colour(fits)),
                false => sketch.panel(row),
            }
            sketch.aside(Text::plain(index + 1), (row.x + 13.0, middle), 11.0);
            let ink = sketch.ink(if is_tried { 1.0 } else { 0.55 });
            sketch.words(Text::plain(offset_text(offset)), (row.x + 30.0, middle), 13.0, ink).align(Align::Left);
            match (is_tried, fits) {
                (true, true) => sketch.tick((WIDTH - 14.0, middle), 4.5, Sketch::ALLOWED),
                (true, false) => sketch.cross((WIDTH - 14.0, middle), 4.0, Sketch::REFUSED),
                _ => {}
            }
        }
    }
}

impl Explorable for Rotation {
    fn size(&self) -> (f32, f32) {
        (WIDTH, self.well.area.h + 2.0 * RIM)
    }

    /// A turn that fails has one more step, in which the piece stays.
    fn last_step(&self) -> u32 {
        self.turning().map_or(0, |turning| turning.tried.len() as u32 + u32::from(!turning.has_fitted))
    }

    fn paint(&self, step: u32, sketch: &mut Sketch) {
        self.paint_board(step, sketch);
        self.paint_matrix(self.subject(step), sketch);
        self.paint_tries(step, sketch);
    }

    fn remark(&self, step: u32) -> Text {
        let Some(turning) = self.turning() else { return text!("explain.rotation.start") };
        let offset = self.attempt(step).and_then(|(index, _)| turning.offsets().nth(index));
        let fits = turning.has_fitted && step == self.last_step();
        match offset {
            None if turning.tried.is_empty() => text!("explain.rotation.clockwise_only"),
            None if step == 0 => text!("explain.rotation.before"),
            None => text!("explain.rotation.stays"),
            Some((0, 0)) if fits => text!("explain.rotation.fits_in_place"),
            Some((0, 0)) => text!("explain.rotation.blocked_in_place"),
            Some(offset) if fits => text!("explain.rotation.fits").with(offset_in_words(offset)),
            Some(offset) => text!("explain.rotation.blocked").with(offset_in_words(offset)),
        }
    }

    fn description(&self, step: u32) -> Text {
        let piece = self.subject(step);
        let row = |bits: Vec<u8>| bits.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
        let rows: Vec<String> = matrix(piece).into_iter().map(row).collect();
        let whole = text!("explain.rotation.description").arg(piece.kind.letter()).arg(rows.join("; "));
        whole.arg(piece.bounds().left + 1).arg(piece.bounds().bottom + 1).with(well::rows_in_words(&self.trace.board))
    }

    fn verdict(&self) -> Value {
        let TurnTrace { turning, piece, .. } = &self.trace;
        let tried: Vec<[i8; 2]> = turning.iter().flat_map(Turning::offsets).map(Into::into).collect();
        let taken = turning.as_ref().and_then(Turning::taken);
        json!({ "tried": tried, "taken": taken, "piece": piece.detail(), "matrix": matrix(*piece) })
    }

    fn knobs(&self) -> Vec<Vec<Knob>> {
        let choice = |kind: &Kind| {
            Knob::choice(kind.letter().into(), Text::plain(kind.letter()), *kind == self.trace.piece.kind)
        };
        let moves = [("ccw", "↺"), ("cw", "↻"), ("left", "←"), ("down", "↓"), ("right", "→")];
        let moves = moves.into_iter().filter(|(name, _)| *name != "ccw" || !self.trace.is_classic);
        let mut rows = vec![moves.map(|(name, glyph)| button(name, glyph)).chain([Knob::reset()]).collect()];
        rows.extend((self.kinds.len() > 1).then(|| self.kinds.iter().map(choice).collect()));
        rows
    }

    fn grip(&self) -> Option<Grip> {
        Some(self.well.grip(self.trace.piece))
    }

    fn drag(&self, to: (f32, f32)) -> Vec<String> {
        let TurnTrace { board, piece, .. } = &self.trace;
        let (right, up) = self.well.distance(*piece, to);
        let room = (TurnTrace::start(board) - piece.bounds().bottom).max(0);
        well::moves_towards(board, *piece, (right, up.min(room))).0
    }

    fn tap(&self, _: (f32, f32)) -> Vec<String> {
        vec!["cw".into()]
    }

    fn game(&self) -> Parameters {
        let mode = if self.trace.is_classic { "classic" } else { "practice" };
        vec![("mode".into(), mode.into()), ("queue".into(), self.trace.piece.kind.letter().into())]
    }
}
