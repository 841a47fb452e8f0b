//! A thumb that plays Blocks by Tap through its view, and the buttons that it is measured against.

use crate::table::Table;
use arcade_core::{Rules, Session};
use blocks::advice::Placement;
use blocks::handling::Key;
use blocks::paint::layout::Layout;
use blocks::piece::Cells;
use blocks::{Blocks, Event, GAME, Move};
use game_api::PointerPhase::{self, Down, Up};
use game_api::{Device, Request};
use picture::{Colour, Display, Form, Shape};
use std::collections::BTreeSet;

/// This is what a placement fills, in order, and its spin.
pub type Landing = (Cells, u8);

pub fn landing(Placement { piece, spin }: Placement) -> Landing {
    let mut cells = piece.cells();
    cells.sort();
    (cells, spin as u8)
}

/// Gives the canvas of a phone of 390 × 844 pixels, with no touch buttons.
pub fn phone() -> Display {
    Display { width: 390.0, height: 787.0, ratio: 3.0, ..Display::default() }
}

pub fn seated(session: Session, display: Display) -> Table {
    let mut table = Table::resuming(&GAME, session);
    (table.display, table.device) = (display, Device::Touch);
    table.ask(|view, scene, out| view.update(scene, out));
    table
}

pub fn layout(table: &mut Table) -> Layout {
    table.ask(|_, scene, _| Layout::new(scene))
}

/// Gives the rise of a finger to the middle of a rung of the ladder.
pub fn rise_to(rung: usize) -> f32 {
    if rung == 0 { 0.0 } else { 22.0 + 28.0 * rung as f32 }
}

/// Reads the chosen placement from the picture, where its cells have a white edge.
pub fn previewed(table: &mut Table) -> Option<Cells> {
    let layout = layout(table);
    let mut cells = Vec::new();
    let is_white_block = |shape: &Shape| shape.colour == Colour::WHITE && !matches!(shape.form, Form::Sprite(_));
    for shape in table.paint().shapes.into_iter().filter(is_white_block) {
        let (area, (x, y)) = (shape.area, shape.area.centre());
        if (area.w - area.h).abs() < 0.01 && (1.0..1.5).contains(&(area.w / layout.pitch)) {
            let (right, up) = (x - layout.grid.x, layout.grid.y + layout.grid.h - y);
            cells.push(((right / layout.pitch) as i8, (up / layout.pitch) as i8));
        }
    }
    cells.sort();
    cells.try_into().ok()
}

fn locked(events: &[Event]) -> Option<Landing> {
    events.iter().find_map(|event| match event {
        Event::Locked(lock) => Some(landing(Placement { piece: lock.piece, spin: lock.clear.spin })),
        _ => None,
    })
}

/// Lifts the finger, and gives where that put a piece. Under the classic rules it waits for the lock.
pub fn lift(table: &mut Table, (x, y): (f32, f32)) -> Option<Landing> {
    let pieces = Blocks::of(&table.session).position.tally.pieces;
    table.touch(Up, x, y);
    let placed = |table: &Table| Blocks::of(&table.session).position.tally.pieces > pieces;
    for _ in 0..30 {
        table.wait(u32::from(!placed(table) && Blocks::of(&table.session).is_classic()));
    }
    locked(table.session.events::<Blocks>()).filter(|_| placed(table))
}

/// Slides up from the foot of the canvas in every column, and lifts wherever the view clicks.
pub fn by_tap(session: &Session, display: Display) -> BTreeSet<Landing> {
    let (mut found, foot) = (BTreeSet::new(), display.height - 1.0);
    for column in 0..Blocks::of(session).position.board.columns {
        let mut table = seated(session.clone(), display);
        let (x, mut stops) = (layout(&mut table).cell(column, 0.0).centre().0, vec![foot]);
        table.touch(Down, x, foot);
        for y in (0..foot as u16).rev().map(f32::from) {
            table.touch(PointerPhase::Move, x, y);
            stops.extend(table.heard.drain(..).any(|request| matches!(request, Request::Sound(_))).then_some(y));
        }
        for y in stops {
            let mut table = seated(session.clone(), display);
            table.touch(Down, x, foot);
            table.touch(PointerPhase::Move, x, y);
            found.extend(lift(&mut table, (x, y)));
        }
    }
    found
}

/// Tries every button in every state that the rules themselves come to, and shares no search with Tap.
pub fn by_buttons(game: &Blocks) -> BTreeSet<Landing> {
    let (mut found, mut seen, mut open) = (BTreeSet::new(), BTreeSet::new(), vec![game.without_history()]);
    while let Some(game) = open.pop() {
        let (Some(piece), position) = (game.piece(), &game.position) else { continue };
        if !seen.insert((position.can_hold, piece.x, piece.y, piece.turns, position.turn.spin as u8)) {
            continue;
        }
        if game.is_classic() && position.turn.is_grounded(&position.board) {
            found.insert(landing(Placement { piece, spin: position.turn.spin }));
        }
        let others = [Move::Clockwise, Move::Anticlockwise, Move::Flip, Move::Hold, Move::Drop];
        for chosen in Key::ALL.map(Move::Press).into_iter().chain(others) {
            let (mut next, mut events) = (game.clone(), Vec::new());
            match next.act(chosen.action(), &mut events) {
                Ok(()) if chosen == Move::Drop => found.extend(locked(&events)),
                Ok(()) => open.push(next),
                Err(_) => {}
            }
        }
    }
    found
}
