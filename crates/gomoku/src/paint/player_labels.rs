//! Who has each colour, on two cards beside the board, with their clocks and with the side to act lit.

use super::painter::{Painter, RED};
use crate::board::Stone;
use crate::clocks::SECOND;
use crate::puzzle::Puzzle;
use crate::rules::Gomoku;
use crate::settings::Play;
use arcade_core::Holder;
use arcade_core::text::{Text, text};
use game_api::Subject;
use picture::{Align, Area, Colour};

/// A clock with no more ticks than this turns red.
const LOW_TIME: u32 = 10 * SECOND;
/// A card that is lower than this has one line.
const TWO_LINES: f32 = 40.0;
/// One that is narrower than this has room for a clock only in smaller type.
const NARROW: f32 = 100.0;
/// In a slim column a card is this high, and has its words under its stone.
const UPRIGHT: f32 = 78.0;

/// Gives the level of the computer, if it has `stone` in a game against it.
fn level<'a>(stone: Stone, subject: &Subject<'a>) -> Option<&'a str> {
    let state: &Gomoku = subject.session.state();
    (state.play == Play::Computer && state.player() == Some(stone.other())).then(|| subject.settings.text("level"))
}

/// Gives a player's name, and a word about them.
fn words(stone: Stone, subject: &Subject) -> (Text, Option<Text>) {
    if let Some(level) = level(stone, subject) {
        return (text!("gomoku.setting.level.{}", level), Some(text!("gomoku.opponent.{}.about", level)));
    }
    let state: &Gomoku = subject.session.state();
    let seat = state.holder(stone);
    let name = match (subject.seating.own(), subject.seating.holder(seat)) {
        (Some(viewer), _) if viewer == seat => text!("seat.you"),
        (Some(_), Some(Holder::Peer)) => text!("online.friend"),
        _ if state.player() == Some(stone.other()) => text!("seat.computer"),
        _ if state.procedure().is_some() => text!("gomoku.player").arg(seat as u8 + 1),
        _ => stone.text(),
    };
    let rule = || text!("gomoku.setting.rule.{}", state.position.rule().name());
    let remark = match (state.play, state.player().map(|player| player == stone)) {
        (Play::Online, _) => {
            subject.presence[seat as usize].map(|presence| text!("online.presence.{}", presence.name()))
        }
        (_, None) => Some(rule()),
        (_, Some(true)) => {
            let name = |puzzle: Puzzle| text!("gomoku.puzzle.name").arg(puzzle.number).with(puzzle.grade_text());
            Some(state.puzzle().map_or_else(rule, name))
        }
        _ if state.play == Play::Lessons || state.puzzle().is_some_and(|puzzle| puzzle.defence.is_some()) => {
            Some(rule())
        }
        _ => Some(text!("gomoku.puzzle.defends")),
    };
    (name, remark)
}

/// Gives the same with the time left, rounded up so that 0:00 is the end, in the name's place.
fn lines(stone: Stone, thinking: u32, subject: &Subject) -> (Text, Colour, Option<Text>) {
    let (state, (name, remark)) = (subject.session.state::<Gomoku>(), words(stone, subject));
    let (seat, palette) = (state.holder(stone), subject.display.palette);
    let Some(clocks) = state.clocks() else { return (name, palette.ink, remark) };
    let left = clocks.left(seat).saturating_sub(if seat == state.seat_to_act() { thinking } else { 0 });
    let low = if palette.is_dark() { RED.mix(Colour::WHITE, 0.4) } else { RED };
    (Text::time(left.next_multiple_of(SECOND), 0), if left <= LOW_TIME { low } else { palette.ink }, Some(name))
}

pub fn paint(subject: &Subject, thinking: u32, painter: &mut Painter) {
    let Some(panel) = painter.layout.panel else { return };
    let (scale, muted, state) =
        (painter.layout.scale, subject.display.palette.muted, subject.session.state::<Gomoku>());
    let lit = state.position.ending().map_or(Some(state.colour(state.seat_to_act())), |ending| ending.winner());
    let is_upright = panel.w < NARROW && panel.h > panel.w;
    let (gap, height) = (10.0 * scale, if is_upright { UPRIGHT.min(panel.h / 2.0 - 5.0) } else { 56.0 * scale });
    let (first, right, down) = if !is_upright && panel.h < 2.0 * height + gap {
        let width = (panel.w - gap) / 2.0;
        (Area { w: width, ..panel }, width + gap, 0.0)
    } else {
        (Area { h: height, ..panel }, 0.0, height + gap)
    };
    for stone in [Stone::Black, Stone::White] {
        let (name, ink, remark) = lines(stone, thinking, subject);
        let area = if stone == Stone::Black { first } else { first.shifted(right, down) };
        painter.card(area, lit == Some(stone));
        // With a clock in the name's place, the remark is the name.
        let name_beside_clock = remark.clone().filter(|_| state.clocks().is_some());
        if is_upright {
            let (x, side) = (area.centre().0, 0.33 * area.h);
            emblem(stone, Area::around(x, area.y + 0.3 * area.h, side, side), true, subject, painter);
            let y = area.y + area.h - if name_beside_clock.is_some() { 27.0 } else { 18.0 };
            painter.picture.label(name, x, y, if name_beside_clock.is_some() { 13.0 } else { 11.0 }, ink);
            name_beside_clock.into_iter().for_each(|name| _ = painter.picture.label(name, x, y + 14.0, 11.0, muted));
            continue;
        }
        let (width, middle) = ((26.0 * scale).min(area.h - 10.0), area.centre().1 - scale);
        let (gap, size) = if area.w < NARROW { (0.4 * gap, 12.0 * scale) } else { (gap, 15.0 * scale) };
        let disc = Area::new(area.x + gap, middle - width / 2.0, width, width);
        let x = disc.x + width + gap * 1.2;
        emblem(stone, disc, area.h >= TWO_LINES, subject, painter);
        let remark = remark.filter(|_| area.h >= TWO_LINES);
        let lift = if remark.is_some() { 8.0 * scale } else { 0.0 };
        painter.picture.label(name, x, middle - lift, size, ink).align(Align::Left);
        if let Some(remark) = remark {
            painter.picture.label(remark, x, middle + 9.0 * scale, 11.5 * scale, muted).align(Align::Left);
        } else if let Some(name) = name_beside_clock.filter(|_| area.w > 1.4 * NARROW) {
            painter.picture.label(name, area.x + area.w - 0.8 * gap, middle, 11.0, muted).align(Align::Right);
        }
    }
}

/// Paints a player's stone. Where there is room for the computer's face, the stone is small, at its chin.
fn emblem(stone: Stone, mut disc: Area, has_room: bool, subject: &Subject, painter: &mut Painter) {
    let (display, unit) = (subject.display, disc.w / 26.0);
    if let Some(face) = level(stone, subject).and_then(game_api::face).filter(|_| has_room) {
        face.paint(disc.inset(-5.0 * unit), display, painter.picture);
        disc = disc.inset(6.0 * unit).shifted(14.0 * unit, 11.0 * unit);
    }
    painter.stone(disc, painter.colour(stone.name()), 1.0);
    if display.palette.is_dark() {
        painter.picture.ellipse(disc.inset(-1.0), display.palette.muted.faded(0.6)).outline(1.0);
    }
}
