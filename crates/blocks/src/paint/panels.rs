//! What stands around the board: the held piece, the coming ones and the figures.

use super::sprites;
use super::tiles::Painter;
use crate::task::Task;
use crate::tuning::{LINES_A_LEVEL, SPRINT_LINES, ULTRA_TICKS};
use crate::{Blocks, Variant, rates};
use arcade_core::text::{Key, Text, key, text};
use arcade_core::{Outcome, Rules};
use game_api::Phase;
use picture::LabelStyle;
use picture::{Align, Area, Colour};

/// This is the height that a caption and its value need, and the one at which they touch.
const LEAST_ROW: f32 = 28.0;
const TIGHTEST_ROW: f32 = 23.0;

/// This is a caption's key and its value.
type Figure = (Key, Text);

pub fn paint(painter: &mut Painter, cheer: Option<f32>) {
    if painter.game.is_classic() {
        return footer(painter);
    }
    let (layout, position) = (painter.layout, &painter.game.position);
    let (pitch, heading) = (layout.preview_pitch(), layout.heading());
    let slot = |panel: Area, index: f32| (panel.centre().0, panel.y + heading + (1.4 + 2.8 * index) * pitch);

    let hold = layout.hold();
    painter.titled_panel(hold, if painter.game.setup.has_hold { key!("blocks.hold") } else { key!("blocks.no_hold") });
    if let Some(kind) = position.hold {
        painter.preview(kind, slot(hold, 0.0), pitch, if position.can_hold { 0.0 } else { 0.8 });
    }
    let next = layout.next();
    painter.titled_panel(next, key!("blocks.next"));
    for (index, kind) in painter.game.previews().enumerate() {
        painter.preview(kind, slot(next, index as f32), pitch, 0.0);
    }

    // The rival's board has the rest of a single column.
    if painter.game.variant == Variant::Versus && layout.has_one_column() && !painter.subject.settings.mode.is_shared()
    {
        return;
    }
    let ((mut figures, progress), [left, right]) = (figures(painter), layout.below_pieces());
    let target = target(painter);
    if let Some(target) = target.clone().filter(|_| layout.has_one_column()) {
        if left.h < 4.3 * LEAST_ROW {
            figures.remove(1);
        }
        figures.insert(0, target);
    }
    while left.h < (figures.len() as f32 + 0.3) * TIGHTEST_ROW {
        figures.remove(figures.len() / 2);
        if figures.is_empty() {
            return;
        }
    }
    let row = (left.h / (figures.len() as f32 + 0.3)).min(4.0 * layout.text);
    let taken = card(painter, left, row, &figures, progress);
    mascot(painter, Area { h: left.h - taken, ..left }, cheer);
    let mut others = [further_figures(painter), Vec::from_iter(target)].concat();
    others.drain(..others.len().saturating_sub((right.h / row - 0.1) as usize));
    if !others.is_empty() && !layout.has_one_column() {
        card(painter, right, row, &others, None);
    }
}

/// Gives a sprint's finesse faults, where there is room for them. Tap chooses its own presses.
fn further_figures(painter: &Painter) -> Vec<Figure> {
    let counts = painter.game.variant == Variant::Sprint && !painter.subject.session.is_tapped();
    Vec::from_iter(counts.then(|| (key!("blocks.faults"), Text::plain(painter.game.position.tally.faults))))
}

/// Gives the rates as of the last lock, so that the picture stands still in between.
fn rates(game: &Blocks) -> [Figure; 2] {
    let tally = &game.position.tally;
    [
        (key!("blocks.pps"), rates::pieces_a_second(tally.pieces, tally.locked_at)),
        (key!("blocks.apm"), rates::attack_a_minute(tally.attack, tally.locked_at)),
    ]
}

/// The arcade's dinosaur watches from the foot of `room`, if it fits there, and cheers for a clear.
fn mascot(painter: &mut Painter, room: Area, cheer: Option<f32>) {
    let subject = painter.subject;
    let sprite = match painter.game.outcome() {
        Some(Outcome::Ended) => sprites::CRASHED,
        Some(Outcome::Achieved) => sprites::JUMPING,
        None if cheer.is_some() => sprites::JUMPING,
        None if subject.phase == Phase::Paused => sprites::BLINKING,
        None if super::well::is_in_danger(&painter.game.position.board, painter.game) => sprites::DUCKING,
        None => sprites::STANDING,
    };
    let dot = subject.display.fit(room.w.min(room.h) / 34.0);
    let (w, h) = (f32::from(sprite.w) * dot, f32::from(sprite.h) * dot);
    let hop = cheer.map_or(0.0, |t| 40.0 * dot * t * (1.0 - t));
    if room.h >= 34.0 {
        let area = Area::new(subject.display.snap(room.centre().0 - w / 2.0), room.y + room.h - h + dot - hop, w, h);
        painter.picture.sprite(sprite, area, Colour::WHITE);
    }
}

/// Gives the mode's figures, the least needed in the middle, and how far it is to its next goal.
fn figures(painter: &Painter) -> (Vec<Figure>, Option<f32>) {
    let (game, tick) = (painter.game, painter.game.ticks);
    if let Some(task) = &game.setup.task {
        return task_figures(game, task);
    }
    let tally = &game.position.tally;
    let score = (key!("blocks.score"), Text::plain(tally.score));
    let lines = (key!("blocks.lines"), Text::plain(tally.lines));
    let pieces = (key!("blocks.pieces"), Text::plain(tally.pieces));
    let (time, [pace, _]) = ((key!("blocks.time"), Text::time(tick, 0)), rates(game));
    let to_next_level = (tally.lines % LINES_A_LEVEL) as f32 / LINES_A_LEVEL as f32;
    let (figures, progress) = match game.variant {
        Variant::Sprint => {
            let lines = (key!("blocks.lines"), text!("blocks.out_of").arg(tally.lines).arg(SPRINT_LINES));
            ([time, pace, lines], tally.lines as f32 / SPRINT_LINES as f32)
        }
        Variant::Dig => {
            let (dug, total) = game.dig.as_ref().map_or((0, 1), |dig| (dig.dug(&game.position.board), dig.total));
            (
                [time, pieces, (key!("blocks.dug"), text!("blocks.out_of").arg(dug).arg(total))],
                dug as f32 / total as f32,
            )
        }
        Variant::Versus => return (rates(game).into(), None),
        Variant::Ultra => {
            let left = ULTRA_TICKS.saturating_sub(tick / 60 * 60);
            ([score, lines, (key!("blocks.time"), Text::time(left, 0))], left as f32 / ULTRA_TICKS as f32)
        }
        _ if game.setup.drill.is_some() => {
            return (vec![pieces, (key!("blocks.faults"), Text::plain(tally.faults))], None);
        }
        Variant::Practice => ([score, pieces, lines], to_next_level),
        _ => ([score, lines, (key!("blocks.level"), Text::plain(game.level()))], to_next_level),
    };
    (figures.into(), Some(progress))
}

/// A task is not about points.
fn task_figures(game: &Blocks, task: &Task) -> (Vec<Figure>, Option<f32>) {
    let tally = &game.position.tally;
    let (lines, progress) = match *task {
        Task::Lines(count) => {
            (text!("blocks.out_of").arg(tally.lines).arg(count), Some(tally.lines as f32 / count as f32))
        }
        _ => (Text::plain(tally.lines), None),
    };
    (
        vec![(key!("blocks.pieces"), Text::plain(tally.pieces + game.page as u32)), (key!("blocks.lines"), lines)],
        progress,
    )
}

/// Gives what there is to beat: the rival as they stood at this moment, the place among several, or the best result.
fn target(painter: &Painter) -> Option<Figure> {
    let mut rivals = painter.subject.ghosts.iter().map(|ghost| standing(Blocks::of(ghost.playback.session())));
    Some(match rivals.len() {
        0 => (key!("blocks.best"), painter.subject.best.filter(|_| painter.game.variant != Variant::Versus)?.clone()),
        count @ 2.. => {
            let ahead = rivals.filter(|rival| *rival > standing(painter.game)).count();
            (key!("blocks.place"), text!("blocks.out_of").arg(ahead + 1).arg(count + 1))
        }
        _ => match rivals.next()? {
            (done, Some(total)) => (key!("blocks.rival"), text!("blocks.out_of").arg(done).arg(total)),
            (score, None) => (key!("blocks.rival"), Text::plain(score)),
        },
    })
}

/// Gives the score, or in a race how much is done and out of what.
fn standing(game: &Blocks) -> (u32, Option<u32>) {
    match (game.variant, &game.dig) {
        (_, Some(dig)) => (dig.dug(&game.position.board), Some(dig.total)),
        (Variant::Sprint, _) => (game.position.tally.lines.min(SPRINT_LINES), Some(SPRINT_LINES)),
        _ => (game.position.tally.score, None),
    }
}

/// Paints figures one above another at the foot of `column`, each `row` high, and perhaps a bar under them. Gives its
/// height.
fn card(painter: &mut Painter, column: Area, row: f32, figures: &[Figure], progress: Option<f32>) -> f32 {
    let height = (row * (figures.len() as f32 + if progress.is_some() { 0.3 } else { 0.1 })).round();
    let area = Area { y: column.y + column.h - height, h: height, ..column };
    painter.panel(area);
    let (x, palette) = (area.centre().0, painter.palette);
    for (index, (caption, value)) in figures.iter().enumerate() {
        let top = area.y + index as f32 * row;
        let letters = value.as_plain().map_or(5, |digits| digits.len().max(5));
        let size = (row * 0.44).min(area.w * 1.4 / letters as f32).max(11.0);
        painter.caption(*caption, x, top + row * 0.3);
        painter.picture.label(value.clone(), x, top + row * 0.7, size, palette.ink).style(LabelStyle::Figure);
    }
    if let Some(progress) = progress {
        let track = Area::around(x, area.y + height - row * 0.25, area.w * 0.7, row * 0.1);
        painter.picture.rectangle(track, palette.line);
        if progress > 0.0 {
            let done = Area { w: (track.w * progress.min(1.0)).max(track.h), ..track };
            painter.picture.rectangle(done, palette.accent);
        }
    }
    height
}

/// Paints Classic's score, below the board.
fn footer(painter: &mut Painter) {
    let (layout, palette) = (painter.layout, painter.palette);
    let (middle, y) = (layout.grid.centre().0, layout.grid.y + layout.grid.h + layout.rim + 1.4 * layout.text);
    let score = (key!("blocks.score"), Text::plain(painter.game.position.tally.score));
    let target = target(painter);
    let spread = if target.is_some() { 4.2 * layout.text } else { 0.0 };
    for (figure, x) in [(Some(score), middle - spread), (target, middle + spread)] {
        let Some((caption, value)) = figure else { continue };
        let (x, text) = (x + 0.7 * layout.text, layout.text);
        painter
            .picture
            .label(Text::key(caption), x, y, text, palette.muted)
            .align(Align::Right)
            .style(LabelStyle::Caption);
        painter
            .picture
            .label(value, x + 0.6 * text, y, 1.6 * text, palette.ink)
            .align(Align::Left)
            .style(LabelStyle::Figure);
    }
}
