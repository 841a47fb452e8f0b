//! The seven pieces. Columns count from the left and rows from the bottom.

use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    O,
    Z,
    S,
    T,
    J,
    L,
    I,
}

pub type Cells = [(i8, i8); 4];

impl Kind {
    pub const ALL: [Self; 7] = [Self::O, Self::Z, Self::S, Self::T, Self::J, Self::L, Self::I];

    pub fn letter(self) -> char {
        b"OZSTJLI"[self as usize].into()
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.letter() == letter.to_ascii_uppercase())
    }

    pub fn letters(kinds: &[Self]) -> String {
        kinds.iter().map(|kind| kind.letter()).collect()
    }

    /// Gives the kind whose modern colour is this value of a cell.
    pub fn of_colour(value: u8) -> Option<Self> {
        Self::ALL.get(usize::from(value).checked_sub(1)?).copied()
    }

    /// Gives the side of the square that it turns in.
    pub fn side(self) -> i8 {
        self.shape().0
    }

    /// Gives the side of the square that it turns in, and its cells there when it lies flat.
    fn shape(self) -> (i8, Cells) {
        match self {
            Self::O => (2, [(0, 0), (1, 0), (0, 1), (1, 1)]),
            Self::Z => (3, [(1, 1), (2, 1), (0, 2), (1, 2)]),
            Self::S => (3, [(0, 1), (1, 1), (1, 2), (2, 2)]),
            Self::T => (3, [(0, 1), (1, 1), (2, 1), (1, 2)]),
            Self::J => (3, [(0, 1), (1, 1), (2, 1), (0, 2)]),
            Self::L => (3, [(0, 1), (1, 1), (2, 1), (2, 2)]),
            Self::I => (4, [(0, 2), (1, 2), (2, 2), (3, 2)]),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub kind: Kind,
    /// This is what it leaves in the board's cells, from 1 to 7.
    pub colour: u8,
    /// These are the clockwise quarter turns from lying flat, from 0 to 3.
    pub turns: u8,
    /// This is the bottom left of the square that it turns in.
    pub x: i8,
    pub y: i8,
}

/// This is the outermost columns and rows that a piece covers.
pub struct Bounds {
    pub left: i8,
    pub right: i8,
    pub bottom: i8,
    pub top: i8,
}

impl Piece {
    /// The piece lies flat, in its kind's own colour.
    pub fn new(kind: Kind) -> Self {
        Self { kind, colour: kind as u8 + 1, turns: 0, x: 0, y: 0 }
    }

    pub fn cells(self) -> Cells {
        let (side, mut cells) = self.kind.shape();
        for cell in &mut cells {
            for _ in 0..self.turns {
                *cell = (cell.1, side - 1 - cell.0);
            }
            *cell = (self.x + cell.0, self.y + cell.1);
        }
        cells
    }

    pub fn bounds(self) -> Bounds {
        let mut bounds = Bounds { left: i8::MAX, right: i8::MIN, bottom: i8::MAX, top: i8::MIN };
        for (x, y) in self.cells() {
            let Bounds { left, right, bottom, top } = bounds;
            bounds = Bounds { left: left.min(x), right: right.max(x), bottom: bottom.min(y), top: top.max(y) };
        }
        bounds
    }

    /// Returns whether the two fill the same cells.
    pub fn covers(self, other: Self) -> bool {
        let cells = other.cells();
        self.cells().iter().all(|cell| cells.contains(cell))
    }

    pub fn moved(self, right: i8, up: i8) -> Self {
        Self { x: self.x + right, y: self.y + up, ..self }
    }

    /// The piece enters in the middle of `columns` or just left of it, with its lowest cells in row `bottom`.
    pub fn entering(self, columns: i8, bottom: i8) -> Self {
        let bounds = self.bounds();
        self.moved((columns - 1 - (bounds.right - bounds.left)) / 2 - bounds.left, bottom - bounds.bottom)
    }

    /// The piece enters as in Classic, with its highest cells in the top row.
    pub fn hanging(self, columns: i8, rows: i8) -> Self {
        let bounds = self.bounds();
        self.entering(columns, rows - 1 - (bounds.top - bounds.bottom))
    }

    pub fn turned(self, quarters: u8) -> Self {
        Self { turns: (self.turns + quarters) % 4, ..self }
    }

    pub fn detail(self) -> Value {
        let cells = self.cells().map(|(x, y)| json!([x, y]));
        json!({ "kind": String::from(self.kind.letter()), "cells": Value::Array(cells.into()) })
    }
}
