//! The graph of a review: how each side's chances went, move by move.

use crate::analysis::{for_side, odds};
use crate::board::Stone;
use crate::paint::{Painter, RED};
use arcade_core::text::{Text, text};
use picture::{Align, Area, Colour, LabelStyle};

/// This is the height of the labels' letters, and of a line of them.
const LETTER: f32 = 11.0;
const LINE: f32 = 15.0;
/// This is room for a side's name and its chances, or for the name of the turning point.
const WORDS: f32 = 82.0;
const PADDING: f32 = 6.0;

/// The labels of the two sides stand left of a strip's curve, and above and below a column's.
fn is_strip(panel: Area) -> bool {
    panel.h < 8.0 * LINE || panel.w > 2.0 * panel.h
}

/// A strip this low has room for one line, which names the side that is ahead.
fn is_thin(panel: Area) -> bool {
    panel.h < 3.5 * LINE
}

fn card(panel: Area) -> Area {
    Area { h: panel.h.min(panel.w * 0.7 + 5.0 * LINE), ..panel }
}

/// Gives the part of the panel that the curve covers.
pub fn plot(panel: Area) -> Area {
    let Area { x, y, w, h } = card(panel).inset(PADDING);
    match is_strip(panel) {
        true if is_thin(panel) => Area::new(x + WORDS, y - 2.0, w - WORDS - 2.0, h + 2.0),
        true => Area::new(x + WORDS, y, w - WORDS - 2.0, h - LINE + 1.0),
        false => Area::new(x + 2.0, y + LINE, w - 4.0, h - 4.0 * LINE),
    }
}

fn x_of(moves: f32, plot: Area, chances: &[Option<u16>]) -> f32 {
    plot.x + plot.w * moves / (chances.len() - 1).max(1) as f32
}

/// Names each side by its share, with the one that is ahead in full ink. Then it numbers the moves, and names the
/// turning point.
fn label(panel: Area, chances: &[Option<u16>], shown: usize, lost_at: Option<usize>, painter: &mut Painter) {
    let (plot, palette, is_strip) = (plot(panel), painter.display.palette, is_strip(panel));
    let (left, numbers) = (panel.x + PADDING + 2.0, plot.y + plot.h + LINE / 2.0 - 0.5);
    let mut write = |text: Text, x: f32, y: f32, colour: Colour, align: Align| {
        painter.picture.label(text, x, y, LETTER, colour).align(align).style(LabelStyle::Mark);
    };
    let (top, bottom) = match is_strip {
        true => (plot.y + LINE / 2.0 - 1.0, (plot.y + plot.h - LINE / 2.0).max(plot.y + 1.4 * LINE)),
        false => (plot.y - LINE / 2.0, numbers + LINE),
    };
    for (side, y) in [(Stone::White, top), (Stone::Black, bottom)] {
        let chance = chances[shown].map(|chance| for_side(chance, side));
        let words = chance.map_or(side.text(), |chance| {
            // The two always add up to a hundred.
            let percent = (chance + if chance >= 500 { 5 } else { 4 }) / 10;
            text!("gomoku.review.share").with(side.text()).with(percent)
        });
        if is_thin(panel) {
            if (side == Stone::Black) == (chances[shown].unwrap_or(500) >= 500) {
                return write(words, left, plot.centre().1, palette.ink, Align::Left);
            }
            continue;
        }
        write(words, left, y, if chance > Some(500) { palette.ink } else { palette.muted }, Align::Left);
    }
    let mut taken = 0.0..0.0;
    if let Some(index) = lost_at {
        let (words, red) = (text!("gomoku.review.turning_point"), RED.mix(palette.ink, 0.25));
        let x = x_of(index as f32 + 1.0, plot, chances).min(plot.x + plot.w - WORDS / 2.0).max(plot.x + WORDS / 2.0);
        write(words, x, if is_strip { numbers } else { bottom + LINE }, red, Align::Centre);
        taken = x - WORDS * 0.6..if is_strip { x + WORDS * 0.6 } else { 0.0 };
    }
    let apart = [2, 5, 10, 20, 50].into_iter().find(|&moves| x_of(moves as f32, plot, chances) - plot.x > 26.0);
    for moves in (0..chances.len()).filter(|moves| moves % apart.unwrap_or(100) == 0) {
        let x = x_of(moves as f32, plot, chances).min(plot.x + plot.w - 4.0);
        if !taken.contains(&x) {
            write(moves.into(), x, numbers, palette.muted, Align::Centre);
        }
    }
}

/// Black's share rises from the bottom, and White's hangs from the top. The cursor stands after `shown` moves, and
/// `lost_at` is the index of the losing move.
pub fn paint(panel: Area, chances: &[Option<u16>], shown: usize, lost_at: Option<usize>, painter: &mut Painter) {
    let (plot, display) = (plot(panel), painter.display);
    let x_of = |moves: f32| x_of(moves, plot, chances);
    // The scale is log-odds, since with a free opening the whole game is played above 90 % for Black.
    let below_certainty = |chance: u16| (odds(1000) as f32 / odds(chance) as f32).ln();
    let y_of = |chance: u16| plot.y + plot.h * below_certainty(chance) / below_certainty(0);
    let (black, white) = (painter.colour("black"), painter.colour("white"));
    painter.card(card(panel), false);
    label(panel, chances, shown, lost_at, painter);
    let picture = &mut *painter.picture;
    picture.rectangle(plot, display.palette.line);
    let (black, white) = (black.mix(Colour::WHITE, 0.12), white.mix(Colour::BLACK, 0.05));
    let spans =
        || chances.windows(2).zip(0..).filter_map(|(pair, at)| Some((at as f32, y_of(pair[0]?), y_of(pair[1]?))));
    // The area under the curve is made of thin columns, and the curve itself covers their steps.
    let columns = ((x_of(1.0) - plot.x) / 1.5) as u32 + 1;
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
        let (x, y) = (x_of(index as f32 + 1.0), y_of(500));
        let dot = Area::around(x, y, 17.0, 17.0);
        picture.label((index + 1).into(), x, y, LETTER - 1.0, Colour::WHITE).style(LabelStyle::Mark);
        picture.ellipse(dot.inset(-1.5), Colour::WHITE);
        picture.ellipse(dot, RED);
    }
}
