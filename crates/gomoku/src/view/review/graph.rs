//! The graph of a review: how each side's chances went, move by move.

use crate::analysis::odds;
use crate::paint::{Painter, RED};
use picture::{Area, Colour};

/// Gives the part of the panel that the curve covers.
pub fn plot(panel: Area) -> Area {
    let panel = Area { h: panel.h.min(panel.w * 0.9), ..panel };
    panel.inset((panel.h * 0.12).min(10.0))
}

/// Black's share rises from the bottom, and White's hangs from the top. The cursor stands after `shown` moves, and
/// `lost_at` is the index of the losing move.
pub fn paint(plot: Area, chances: &[Option<u16>], shown: usize, lost_at: Option<usize>, painter: &mut Painter) {
    let (display, gaps) = (painter.display, (chances.len() - 1).max(1) as f32);
    let x_of = |moves: f32| plot.x + plot.w * moves / gaps;
    // The scale is log-odds, since with a free opening the whole game is played above 90 % for Black.
    let below_certainty = |chance: u16| (odds(1000) as f32 / odds(chance) as f32).ln();
    let y_of = |chance: u16| plot.y + plot.h * below_certainty(chance) / below_certainty(0);
    let (black, white) = (painter.colour("black"), painter.colour("white"));
    painter.card(plot.inset(-(plot.h * 0.15).min(10.0)), false);
    let picture = &mut *painter.picture;
    picture.rectangle(plot, display.palette.line);
    let (black, white) = (black.mix(Colour::WHITE, 0.12), white.mix(Colour::BLACK, 0.05));
    let spans =
        || chances.windows(2).zip(0..).filter_map(|(pair, at)| Some((at as f32, y_of(pair[0]?), y_of(pair[1]?))));
    // The area under the curve is made of thin columns, and the curve itself covers their steps.
    let columns = (plot.w / gaps / 1.5) as u32 + 1;
    for (at, from, to) in spans() {
        let edge = |column: u32| display.snap(x_of(at + column as f32 / columns as f32));
        picture.rectangle(Area::new(edge(0), plot.y, edge(columns) - edge(0), plot.h), white);
        for column in 0..columns {
            let top = from + (to - from) * (column as f32 + 0.5) / columns as f32;
            picture
                .rectangle(Area::new(edge(column), top, edge(column + 1) - edge(column), plot.y + plot.h - top), black);
        }
    }
    for (at, from, to) in spans() {
        picture.line((x_of(at), from), (x_of(at + 1.0), to), 2.0, black.mix(white, 0.35));
    }
    picture.rectangle(Area::new(plot.x, display.snap(y_of(500)), plot.w, 1.0), Colour::rgb(0x8f8aa0));
    let x = x_of(shown as f32);
    picture.line((x, plot.y - 2.0), (x, plot.y + plot.h + 2.0), 3.0, Colour::rgb(0x2f8fe0));
    if let Some(index) = lost_at {
        let dot = Area::around(x_of(index as f32 + 1.0), y_of(500), 11.0, 11.0);
        picture.ellipse(dot.inset(-1.5), Colour::WHITE);
        picture.ellipse(dot, RED);
    }
}
