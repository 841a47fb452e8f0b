//! What flies and glows over the well after a lock. Each kind of clear has a figure of its own, which grows with its
//! worth. A `progress` runs from 0 to 1.

use crate::Lock;
use crate::garbage::attack;
use crate::paint::Painter;
use crate::scoring::{Clear, Spin};
use arcade_core::Random;
use arcade_core::text::Text;
use picture::{Area, Colour, LabelStyle};

/// Rates a clear from 0 for a single to 1 for the best, by the rows that it would send in a match.
pub fn worth(clear: Clear) -> f32 {
    attack(clear).min(8) as f32 / 8.0
}

fn square(painter: &mut Painter, x: f32, y: f32, cells: f32, colour: Colour) {
    let side = cells * painter.layout.pitch;
    painter.picture.rectangle(Area::around(x, y, side, side), colour);
}

/// Paints puffs to both sides of a piece that was dropped, the further for a longer fall.
pub fn dust(painter: &mut Painter, lock: &Lock, progress: f32) {
    let (bounds, layout) = (lock.piece.bounds(), painter.layout);
    let reach = layout.pitch * (0.6 + progress * (0.5 + f32::from(lock.dropped.unwrap_or(0)) / 14.0));
    for (column, side) in [(bounds.left, -1.0), (bounds.right, 1.0)] {
        let (x, y) = layout.cell(column, f32::from(bounds.bottom) - 0.3).centre();
        for lift in [0.1, 0.5] {
            let (x, y) = (x + side * reach * (1.05 - lift / 2.0), y - lift * reach * progress);
            square(painter, x, y, 0.3 * (1.0 - progress), painter.glow.faded(0.8));
        }
    }
}

/// Each cleared row's cells fly apart, behind a bar of light that thins away as `sweep` falls to 0.
pub fn burst(painter: &mut Painter, lock: &Lock, progress: f32, sweep: f32) {
    let (layout, force) = (painter.layout, 1.0 + worth(lock.clear));
    let light = if lock.clear.is_difficult() { Colour::GOLD } else { painter.glow };
    for row in (0..lock.board.rows).filter(|row| lock.board.is_full(*row)) {
        let (mut random, y) = (Random::new(lock.tick.into(), row as u64), layout.cell(0, row.into()).centre().1);
        for (column, &value) in (0..).zip(lock.board.row(row)) {
            let [across, lift] = [(-20, 20), (20, 70)].map(|(low, high)| random.between(low, high) as f32 / 10.0);
            let x = layout.cell(column, 0.0).centre().0 + force * across * progress * layout.pitch;
            let y = y + force * (6.0 * progress - lift) * progress * layout.pitch;
            square(painter, x, y, 0.7 * (1.0 - progress), painter.colour(value));
        }
        painter.picture.rectangle(Area::around(layout.grid.centre().0, y, layout.grid.w, layout.pitch * sweep), light);
    }
}

/// Paints the figures of a four, a spin and a combo, as far as the lock was each of them.
pub fn honours(painter: &mut Painter, lock: &Lock, progress: f32) {
    let (layout, clear, bounds) = (painter.layout, lock.clear, lock.piece.bounds());
    let (grid, eased, left) = (layout.grid, progress * (2.0 - progress), 1.0 - progress);
    let corner = layout.cell(bounds.left, f32::from(bounds.bottom + bounds.top) / 2.0).centre();
    let (x, y) = (corner.0 + f32::from(bounds.right - bounds.left) * layout.pitch / 2.0, corner.1);
    // Gold bars shoot up the well, one in each column.
    for column in (0..lock.board.columns).filter(|_| clear.lines == 4) {
        let rise = (y - grid.y) * eased * (1.0 - 0.2 * f32::from(column % 3));
        let (x, length) = (layout.cell(column, 0.0).centre().0, layout.pitch * left * (2.0 + 5.0 * worth(clear)));
        painter.picture.rectangle(Area::around(x, y - rise + length / 2.0, 0.3 * layout.pitch, length), Colour::GOLD);
    }
    // Frames whirl out of the piece: one, and one more for each line.
    let mut turn = (1.0 - 0.3 * progress, 0.7 * progress);
    for frame in (0..=clear.lines).filter(|_| clear.spin != Spin::None) {
        let side = layout.pitch * (2.0 + eased * (2.0 + 2.0 * f32::from(frame)));
        let colour = painter.colour(lock.piece.colour).mix(Colour::WHITE, 0.25 * f32::from(frame));
        painter
            .picture
            .rectangle(Area::around(x, y, side, side), colour)
            .outline(0.4 * layout.pitch * left + 0.1)
            .turn = turn;
        turn = (0.92 * turn.0 - 0.39 * turn.1, 0.39 * turn.0 + 0.92 * turn.1);
    }
    // Two lamps climb each wall for every clear in the run.
    for lamp in 0..(2 * clear.combo).min(lock.board.rows as u32) as u8 {
        let y = layout.cell(0, f32::from(lamp) * eased).centre().1;
        for x in [grid.x, grid.x + grid.w] {
            square(painter, x, y, 0.6 * (3.0 * left).min(1.0), painter.colour(lamp / 2 % 7 + 1));
        }
    }
}

/// Paints a fountain of all seven colours from the foot of the well, for a perfect clear or a solved task.
pub fn confetti(painter: &mut Painter, progress: f32) {
    let (grid, mut random) = (painter.layout.grid, Random::new(0, 0));
    for index in 0..70 {
        let (across, lift) = (random.between(-50, 50) as f32 / 100.0, random.between(150, 320) as f32 / 100.0);
        let x = grid.centre().0 + across * progress * (2.0 - progress) * grid.w;
        let y = grid.y + grid.h * (1.0 - lift * progress * (1.0 - 0.8 * progress));
        square(painter, x, y, 0.55 * (1.0 - progress * progress), painter.colour(index % 7 + 1));
    }
}

/// Paints the clear's name on a badge, high on the board where the stack seldom is, with the lesser lines below it.
pub fn callout(painter: &mut Painter, lines: &[Text], worth: f32) {
    let (grid, palette) = (painter.layout.grid, painter.palette);
    let small = (grid.w / 20.0).max(11.0);
    let (x, mut y) = (grid.centre().0, grid.y + grid.h * 0.2);
    for (index, line) in lines.iter().enumerate() {
        let (size, colour) = if index == 0 {
            ((grid.w / (17.0 - 6.0 * worth)).max(small), palette.accent)
        } else {
            (small, palette.ink)
        };
        painter.picture.label(line.clone(), x, y, size, colour).style(LabelStyle::Callout);
        y += size * 0.8 + small + 3.0;
    }
}
