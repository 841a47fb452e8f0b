//! What lifting the finger would do, shown in the well.

use crate::paint::{Painter, well};
use crate::piece::Piece;
use crate::targets::Target;
use picture::Area;

/// This many of the placements after the chosen one are outlined.
const OUTLINED: usize = 3;

/// The first of `targets` is the chosen one.
pub fn paint(painter: &mut Painter, targets: &[Target]) {
    let Some((chosen, later)) = targets.split_first() else { return };
    let (layout, piece) = (painter.layout, chosen.placement.piece);
    let (grid, bounds) = (layout.grid, piece.bounds());
    if chosen.holds {
        let edge = painter.subject.display.fit(layout.rim / 2.0);
        painter.picture.rectangle(layout.hold(), painter.palette.accent).rounded(2.0 * edge).outline(edge);
    }
    painter.picture.clip = Some(grid.inset(-layout.rim));
    // A finger may hide the placement, but not the beam that falls on it.
    for (x, y) in piece.cells().into_iter().filter(|(x, y)| !piece.cells().contains(&(*x, y + 1))) {
        let cell = layout.cell(x, y.into());
        let beam = Area { y: grid.y, h: (cell.y - grid.y).max(0.0), ..cell };
        painter.picture.rectangle(beam, painter.colour(piece.colour).faded(0.14));
    }
    let mut board = painter.game.position.board.clone();
    board.place(piece);
    for y in (bounds.bottom..=bounds.top).filter(|y| board.is_full(*y)) {
        painter.picture.rectangle(Area { w: grid.w, ..layout.cell(0, y.into()) }, painter.glow.faded(0.4));
    }
    for (index, target) in later.iter().enumerate().take(OUTLINED).rev() {
        outline(painter, target.placement.piece, index as f32);
    }
    well::highlight(painter, piece);
    painter.picture.clip = None;
}

/// Each later outline is fainter and further in, so that those which share an edge can be told apart.
fn outline(painter: &mut Painter, piece: Piece, depth: f32) {
    let (layout, cells) = (painter.layout, piece.cells());
    let width = painter.subject.display.fit(layout.pitch / 14.0);
    let colour = painter.screen.mix(painter.colour(piece.colour), 0.95 - 0.2 * depth);
    let reach = (layout.pitch - layout.gap - width) / 2.0 - 1.75 * depth * width;
    for (x, y) in cells {
        let (middle, has) = (layout.cell(x, y.into()).centre(), |right, up| cells.contains(&(x + right, y + up)));
        for (right, up) in [(1, 0), (0, 1), (-1, 0), (0, -1)].into_iter().filter(|(right, up)| !has(*right, *up)) {
            // An edge ends at an outer corner, runs on into the next cell's, or reaches round an inner corner.
            let end = |along: i8| {
                let (across, rise) = (along * up, along * right);
                let length = match (has(across, rise), has(across + right, rise + up)) {
                    (false, _) => reach,
                    (true, false) => layout.pitch / 2.0,
                    (true, true) => layout.pitch - reach,
                };
                let offset = |out: i8, on: i8| f32::from(out) * reach + f32::from(on) * length;
                (middle.0 + offset(right, across), middle.1 - offset(up, rise))
            };
            painter.picture.line(end(-1), end(1), width, colour);
        }
    }
}
