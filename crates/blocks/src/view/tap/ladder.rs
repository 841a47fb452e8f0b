//! The placements at a column, one above another beside the finger, which slides up to choose among them.

use crate::paint::Painter;
use crate::scoring::Spin;
use crate::targets::Target;
use picture::{Area, Colour, Display};

/// Lengths are CSS pixels, since fingers are the same size on any board. The first step is the longest, so that a tap
/// which slips takes none.
const FIRST_STEP: f32 = 36.0;
const STEP: f32 = 28.0;
const WIDTH: f32 = 38.0;
/// The ladder stands this many cells from the finger's column, clear of the hand and of the widest placement.
const CLEARANCE: f32 = 3.6;

pub struct Ladder {
    /// The rung above the last target calls the touch off.
    pub targets: Vec<Target>,
    pub column: i8,
    pub row: i8,
    /// This is the lowest that the finger has been in this column, from where its slide is measured.
    pub foot: f32,
    pub step: f32,
}

impl Ladder {
    /// The rungs close up where they would not all fit on the canvas.
    pub fn new(targets: Vec<Target>, column: i8, row: i8, foot: f32, display: &Display) -> Self {
        let step = ((display.height - FIRST_STEP - STEP / 2.0) / targets.len() as f32).clamp(1.0, STEP);
        Self { targets, column, row, foot, step }
    }

    pub fn rung(&self, y: f32) -> usize {
        (((self.foot - y - FIRST_STEP) / self.step + 1.0) as usize).min(self.targets.len())
    }

    fn middle(&self, rung: usize) -> f32 {
        self.foot - FIRST_STEP - (rung as f32 - 0.5) * self.step
    }

    /// Moves so that the rung of `target` is at `y`, or the one that calls the touch off if it has none.
    pub fn bring(&mut self, target: Option<Target>, y: f32) {
        let is_it = |known: &Target| target.is_some_and(|target| target.placement.is_like(known.placement));
        self.foot += y - self.middle(self.targets.iter().position(is_it).unwrap_or(self.targets.len()));
    }

    pub fn paint(&self, painter: &mut Painter, chosen: usize) {
        let (layout, display, count) = (painter.layout, painter.subject.display, self.targets.len());
        let finger = layout.cell(self.column, 0.0).centre().0;
        let away =
            if finger < layout.grid.centre().0 { 1.0 } else { -1.0 } * (CLEARANCE * layout.pitch).max(2.0 * WIDTH);
        let x = (finger + away).min(display.width - WIDTH).max(WIDTH);
        // Near an edge it is shown further in, so that the rungs around the chosen one stay in sight.
        let (top, next) = (self.middle(count), self.middle((chosen + 2).min(count)));
        let shift = (STEP - next).max(0.0).min(display.height - STEP - self.middle(0)).max(STEP - self.middle(chosen));
        let rung = |index| Area::around(x, self.middle(index) + shift, WIDTH, self.step);
        let plate = Area { h: self.middle(0) - top + self.step, ..rung(count) }.inset(-3.0);
        let face = painter.screen.mix(painter.glow, 0.1);
        painter.picture.rectangle(plate.inset(-2.0), painter.screen.mix(painter.glow, 0.45)).rounded(9.0);
        painter.picture.rectangle(plate, face).rounded(7.0);
        painter.picture.rectangle(rung(chosen).inset(-2.0), painter.glow).rounded(6.0);
        painter.picture.rectangle(rung(chosen), painter.screen).rounded(4.0);

        let pitch = display.fit(self.step * 0.22);
        for (index, Target { placement, .. }) in self.targets.iter().enumerate() {
            let (piece, bounds, area) = (placement.piece, placement.piece.bounds(), rung(index));
            let left = display.snap(x - f32::from(bounds.left + bounds.right + 1) * pitch / 2.0);
            let top = display.snap(area.centre().1 + f32::from(bounds.bottom + bounds.top - 1) * pitch / 2.0);
            let (colour, side) = (painter.colour(piece.colour), pitch - display.fit(pitch / 7.0));
            for (column, row) in piece.cells() {
                let cell = Area::new(left + f32::from(column) * pitch, top - f32::from(row) * pitch, side, side);
                painter.picture.rectangle(cell, colour);
            }
            if placement.spin != Spin::None {
                painter.picture.ellipse(Area::new(area.x + area.w - 8.0, area.y + 2.0, 6.0, 6.0), Colour::GOLD);
            }
        }
        let ((_, y), arm) = (rung(count).centre(), 0.18 * self.step);
        for slope in [-arm, arm] {
            painter.picture.line((x - arm, y - slope), (x + arm, y + slope), 2.5, face.mix(painter.glow, 0.7));
        }
    }
}
