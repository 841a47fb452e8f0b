//! What a match adds to the picture: the rival's board, each side's garbage and wins, and the word between rounds.

use super::layout::Layout;
use super::well::THREAT;
use super::{Motion, Painter, well};
use crate::Blocks;
use crate::tuning::{READY_TICKS, ROUNDS_TO_WIN, VISIBLE_ROWS};
use crate::versus::{Match, RoundPhase};
use arcade_core::text::{Text, key, text};
use arcade_core::{Rules, Seat};
use picture::{Area, Colour, LabelStyle};

/// Garbage that cannot enter yet has this colour.
const WARNING: Colour = Colour::rgb(0xffb030);

/// Leaves the painter on the rival's board, unless that has a half of the canvas to itself.
pub fn paint<'a>(painter: &mut Painter<'a>, game: &'a Match, rival_motion: Motion) {
    let (subject, own_grid) = (painter.subject, painter.layout.grid);
    if let Some(words) = stage_words(game).filter(|_| game.outcome().is_none()) {
        let (x, y, size) = (own_grid.centre().0, own_grid.y + 0.42 * own_grid.h, (own_grid.w / 11.0).max(11.0));
        painter.picture.label(words, x, y, size, painter.palette.accent).style(LabelStyle::Callout);
    }
    match game.is_shared {
        true => standing(painter, game, Blocks::seat_shown(subject)),
        false => paint_rival(painter, game, Layout::versus(subject.display)[1], rival_motion),
    }
    let Layout { grid, rim, text, .. } = painter.layout;
    let name = match subject.seating.own() {
        _ if game.is_shared => player(game, Blocks::seat_shown(subject)),
        _ if !game.is_online => text!("blocks.setting.level.{}", subject.session.settings().text("level")),
        Some(_) => text!("online.friend"),
        None => player(game, Seat::Second),
    };
    let label = painter.picture.label(name, grid.centre().0, grid.y - rim - 0.75 * text, text, painter.palette.muted);
    // Capitals would be wider than the smallest board.
    label.style(if grid.w < 5.0 * text { LabelStyle::Plain } else { LabelStyle::Caption });
}

/// Paints the rival with the standing of both sides, since the painter comes from the player's board.
pub fn paint_rival<'a>(painter: &mut Painter<'a>, game: &'a Match, layout: Layout, motion: Motion) {
    let seat = game.own_seat();
    standing(painter, game, seat);
    (painter.game, painter.layout, painter.ghost) = (game.board(seat.other()), layout, false);
    well::paint(painter, motion);
    standing(painter, game, seat.other());
}

/// Names a seat, for those who hold both or neither.
pub fn player(game: &Match, seat: Seat) -> Text {
    match game.is_shared {
        true => text!("blocks.local.player").arg(seat as u32 + 1),
        false => Text::key([key!("online.host"), key!("online.guest")][seat as usize]),
    }
}

pub fn stage_words(game: &Match) -> Option<Text> {
    Some(match game.phase {
        RoundPhase::Playing => return None,
        RoundPhase::Ready(left) if left > READY_TICKS / 2 => text!("blocks.round").arg(game.round),
        RoundPhase::Ready(_) => text!("shell.go"),
        RoundPhase::Decided(None, _) => text!("blocks.round.drawn"),
        RoundPhase::Decided(Some(seat), _) if game.viewer.is_none() => {
            text!("blocks.round.goes_to").with(player(game, seat))
        }
        RoundPhase::Decided(Some(seat), _) if seat == game.own_seat() => text!("blocks.round.won"),
        RoundPhase::Decided(..) => text!("blocks.round.lost"),
    })
}

fn standing(painter: &mut Painter, game: &Match, seat: Seat) {
    let (layout, board) = (painter.layout, painter.game);
    let meter = layout.meter();
    painter.picture.rectangle(meter, painter.palette.line);
    for (rows, colour) in [(board.garbage.rows(), WARNING), (board.garbage.ready_rows(board.ticks), THREAT)] {
        let h = rows.min(VISIBLE_ROWS as u32) as f32 * layout.pitch;
        if rows > 0 {
            painter.picture.rectangle(Area { y: meter.y + meter.h - h, h, ..meter }, colour);
        }
    }
    // Left of where pieces appear.
    for round in 0..ROUNDS_TO_WIN {
        let (x, side) = (layout.grid.x + (0.55 + 0.9 * round as f32) * layout.pitch, 0.66 * layout.pitch);
        let colour = if round < game.wins[seat as usize] { Colour::GOLD } else { painter.glow.faded(0.2) };
        painter
            .picture
            .rectangle(Area::around(x, layout.grid.y + 0.6 * layout.pitch, side, side), colour)
            .rounded(side / 2.0);
    }
}
