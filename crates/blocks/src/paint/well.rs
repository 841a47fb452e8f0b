//! The board, with its stack and the falling piece.

use super::Motion;
use super::tiles::Painter;
use crate::board::{Board, EMPTY};
use crate::piece::Piece;
use crate::tuning::{COLUMNS, VISIBLE_ROWS};
use crate::{Blocks, Lock};
use arcade_core::{Outcome, Rules};
use picture::{Area, Colour};

pub const THREAT: Colour = Colour::rgb(0xff4a3d);
/// A stack this close to the top turns the limit red.
const DANGER_ROWS: i8 = 4;

pub fn paint(painter: &mut Painter, motion: Motion) {
    let (subject, game) = (painter.subject, painter.game);
    painter.layout.grid.y += subject.display.snap(motion.jolt * painter.layout.rim);
    let (layout, board) = (painter.layout, &game.position.board);
    backdrop(painter, board);

    painter.picture.clip = Some(layout.grid.inset(-layout.rim));
    if let Some((lock, progress)) = motion.trail {
        trail(painter, lock, progress);
    }
    let dull = if game.outcome() == Some(Outcome::Ended) { 0.6 } else { 0.0 };
    let (rimmed, grid) = (painter.picture.clip.replace(layout.grid), layout.grid);
    painter.layout.grid.y += motion.rise * layout.pitch;
    match motion.collapse {
        Some((before, fallen)) => stack(painter, before, Some(fallen), dull),
        None => stack(painter, board, None, dull),
    }
    (painter.picture.clip, painter.layout.grid) = (rimmed, grid);
    target(painter);
    if let Some(piece) = game.piece() {
        if !game.is_classic() && painter.ghost {
            let colour = painter.colour(piece.colour);
            for (x, y) in piece.moved(0, -board.room_below(piece)).cells() {
                let (area, edge) = (layout.cell(x, y.into()), subject.display.fit(layout.pitch / 13.0));
                painter.picture.rectangle(area, colour.faded(0.16));
                painter.picture.rectangle(area, colour.faded(0.75)).outline(edge);
            }
        }
        for (x, y) in piece.moved(0, -layout.lowering(piece)).cells() {
            painter.tile(layout.cell(x, y.into()), piece.colour, 0.0);
        }
    }
    game.page_piece().into_iter().for_each(|piece| highlight(painter, piece));
    painter.picture.clip = None;
}

/// Paints the streak that a hard drop leaves behind the stack.
fn trail(painter: &mut Painter, lock: &Lock, progress: f32) {
    let (cells, colour) = (lock.piece.cells(), painter.colour(lock.piece.colour));
    let length = f32::from(lock.dropped.unwrap_or(0).min(10)) * painter.layout.pitch * (1.0 - 0.6 * progress);
    for (x, y) in cells.into_iter().filter(|(x, y)| length > 0.0 && !cells.contains(&(*x, y + 1))) {
        let cell = painter.layout.cell(x, y.into());
        for length in [length, length / 2.0] {
            let streak = Area { y: cell.y - length, h: length + cell.h / 2.0, ..cell };
            painter.picture.rectangle(streak, colour.faded(0.2 * (1.0 - progress)));
        }
    }
}

/// The stack is near the top, or will be once the waiting garbage is in.
pub fn is_in_danger(board: &Board, game: &Blocks) -> bool {
    board.height() as u32 + game.garbage.rows() > (VISIBLE_ROWS - DANGER_ROWS) as u32
}

/// Paints the screen and its empty grid.
pub fn backdrop(painter: &mut Painter, board: &Board) {
    let layout = painter.layout;
    let is_in_danger = !painter.game.is_classic() && is_in_danger(board, painter.game);
    screen(painter, layout.grid, is_in_danger);
    if painter.game.is_classic() {
        for y in 0..board.rows {
            for x in 0..board.columns {
                let area = layout.cell(x, y.into());
                painter.picture.rectangle(area, lit(painter));
            }
        }
        return;
    }
    let field = grid(painter, layout.rows);
    let limit = if is_in_danger { THREAT } else { painter.screen.mix(painter.glow, 0.3) };
    // The top rows turn red, and stay so: a warning that pulsed would flash.
    for rows in (1..=DANGER_ROWS).filter(|_| is_in_danger) {
        painter.picture.rectangle(Area { h: f32::from(rows) * layout.pitch, ..field }, THREAT.faded(0.09));
    }
    painter.picture.rectangle(Area { y: field.y - layout.gap, h: layout.gap, ..field }, limit);
}

fn lit(painter: &Painter) -> Colour {
    painter.screen.mix(Colour::rgb(0x8f82f0), 0.15)
}

/// Paints the plate around `cells`.
pub fn screen(painter: &mut Painter, cells: Area, is_in_danger: bool) {
    let edge = if is_in_danger { THREAT } else { painter.palette.edge() };
    painter.plate(cells.inset(-painter.layout.rim), painter.screen, edge);
}

/// Paints the lowest `rows` empty, and gives their area. Lines over one rectangle take a seventh of the shapes that
/// cells would.
pub fn grid(painter: &mut Painter, rows: i8) -> Area {
    let (layout, lit, screen, picture) = (painter.layout, lit(painter), painter.screen, &mut *painter.picture);
    let top = layout.cell(0, (rows - 1).into()).y;
    let field = Area { y: top, h: layout.grid.y + layout.grid.h - top, ..layout.grid };
    picture.rectangle(field, lit);
    for line in 1..rows.max(COLUMNS) {
        let offset = f32::from(line) * layout.pitch - layout.gap;
        if line < rows {
            picture.rectangle(Area { y: top + offset, h: layout.gap, ..field }, screen);
        }
        if line < COLUMNS {
            picture.rectangle(Area { x: field.x + offset, w: layout.gap, ..field }, screen);
        }
    }
    field
}

/// Paints a page's piece, with a bright edge that sets it apart from the stack.
pub fn highlight(painter: &mut Painter, piece: Piece) {
    let layout = painter.layout;
    let edge = layout.gap + painter.subject.display.fit(layout.pitch / 14.0);
    let areas = piece.cells().map(|(x, y)| layout.cell(x, y.into()));
    for (margin, colour) in [(edge + layout.gap, painter.screen), (edge, painter.glow)] {
        for area in areas {
            painter.picture.rectangle(area.inset(-margin), colour);
        }
    }
    for area in areas {
        painter.tile(area, piece.colour, 0.0);
    }
}

/// Marks where a piece should go, or should not have gone. The mark is hollow, so that it does not pass for a part of
/// the stack.
pub fn mark(painter: &mut Painter, piece: Piece, edge: Colour) {
    let (layout, fill) = (painter.layout, painter.colour(piece.colour).faded(0.45));
    for (x, y) in piece.cells() {
        let (area, width) = (layout.cell(x, y.into()), painter.subject.display.fit(layout.pitch / 7.0));
        painter.picture.rectangle(area, fill);
        painter.picture.rectangle(area, edge).outline(width);
    }
}

/// Paints the cells that the task still wants filled.
pub fn target(painter: &mut Painter) {
    let game = painter.game;
    let Some(target) = game.target().filter(|_| game.outcome().is_none()) else { return };
    for y in 0..target.height() {
        for (x, &value) in (0..).zip(target.row(y)) {
            if value != EMPTY && game.position.board.is_free(x, y) {
                dot(painter, x, y, value);
            }
        }
    }
}

pub fn dot(painter: &mut Painter, x: i8, y: i8, value: u8) {
    let (area, colour) = (painter.layout.cell(x, y.into()).inset(painter.layout.pitch * 0.27), painter.colour(value));
    painter.picture.rectangle(area, colour.faded(0.8));
}

/// Paints the settled cells. While rows collapse, the full ones are left out and the rest have `fallen` part of their
/// way.
pub fn stack(painter: &mut Painter, board: &Board, fallen: Option<f32>, dull: f32) {
    let mut sunk = 0.0;
    for y in 0..board.height() {
        if let Some(fallen) = fallen.filter(|_| board.is_full(y)) {
            sunk += fallen;
            continue;
        }
        for (x, &value) in (0..).zip(board.row(y)) {
            if value != EMPTY {
                painter.tile(painter.layout.cell(x, f32::from(y) - sunk), value, dull);
            }
        }
    }
}
