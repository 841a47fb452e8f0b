//! Positions from self-play become the network's inputs and its training targets.

use super::selfplay::GameRecord;
use crate::gomoku::game::empty_game_of;
use gomoku::board::Stone;
use gomoku_engine::cells::{Cell, CellSet};
use gomoku_engine::position::Position;
use gomoku_engine::tactics::{Standing, around, lines_through};
use gomoku_engine::variant::Variant;
use gomoku_engine::weights::line_index;

/// This much of a position's target comes from later in the game rather than from its own search.
const TD_LAMBDA: f32 = 0.65;

/// An example is a position, by its game and turn, and the expected result that it is trained towards.
pub struct Example {
    record: u32,
    turn: u16,
    chance: f32,
}

pub struct Dataset {
    records: Vec<GameRecord>,
    /// The examples are in the order of their games.
    examples: Vec<Example>,
    /// Each variant has its empty position.
    empty: [Position; Variant::ALL.len()],
}

/// A sample is an example expanded into the network's inputs, which would take too much memory to keep.
pub struct Sample {
    pub variant: Variant,
    pub to_move: Stone,
    /// Each free point that counts is listed with its four lines. The moves that the search would weigh come first.
    pub points: Vec<(Cell, [u16; 4])>,
    /// This many of `points` are moves that the search would weigh.
    pub moves: usize,
    /// This move was best, unless all of them lose.
    pub best: Option<usize>,
    pub chance: f32,
}

impl Dataset {
    pub fn new() -> Self {
        let empty =
            Variant::ALL.map(|variant| Position::new(variant.rule(), empty_game_of(variant).board(), Stone::Black));
        Self { records: Vec::new(), examples: Vec::new(), empty }
    }

    pub fn games(&self) -> usize {
        self.records.len()
    }

    /// Gives the examples of the latest `games`.
    pub fn latest(&self, games: usize) -> &[Example] {
        let first = self.games().saturating_sub(games);
        &self.examples[self.examples.partition_point(|example| (example.record as usize) < first)..]
    }

    /// Examples for which this is the same see the same lines.
    pub fn side(&self, example: &Example) -> (Variant, usize) {
        let record = &self.records[example.record as usize];
        (record.variant, (record.opening.len() + usize::from(example.turn)) % 2)
    }

    pub fn add(&mut self, records: Vec<GameRecord>) {
        for record in records {
            let (index, mut position) = (self.games() as u32, self.empty[record.variant as usize].clone());
            record.moves().for_each(|point| position.play(point.into()));
            let mut later: Option<f32> = None;
            for (number, turn) in record.turns.iter().enumerate().rev() {
                position.undo(turn.played.into());
                let (searched, open) = (f32::from(turn.chance) / 1000.0, position.standing() == Standing::Open);
                let chance = match later.filter(|_| turn.played == turn.best && turn.chance % 1000 != 0) {
                    Some(later) if open => searched + TD_LAMBDA * (1.0 - later - searched),
                    Some(later) => 1.0 - later,
                    None => searched,
                };
                later = Some(chance);
                // The search never asks the network about the others.
                if open {
                    self.examples.push(Example { record: index, turn: number as u16, chance });
                }
            }
            self.records.push(record);
        }
    }

    pub fn sample(&self, example: &Example) -> Sample {
        let record = &self.records[example.record as usize];
        let mut position = self.empty[record.variant as usize].clone();
        let [mut near, mut counted] = [CellSet::default(); 2];
        for cell in record.moves().take(record.opening.len() + usize::from(example.turn)).map(Cell::from) {
            position.play(cell);
            near |= around(cell);
            counted |= lines_through(cell);
        }
        // A point with no stone on its lines adds nothing to the sum over the board.
        counted |= &near;
        counted &= position.free();
        let mut candidates = position.defences().map_or(near, |defences| defences.cells);
        candidates &= position.free();
        counted |= &candidates;
        let candidates = position.allowed(&candidates);
        let (moves, others): (Vec<_>, Vec<_>) = counted.iter().partition(|&cell| candidates.contains(cell));
        let turn = record.turns[usize::from(example.turn)];
        let lines =
            |&cell: &Cell| (cell, std::array::from_fn(|line| line_index(line, position.spot(cell).keys[line]) as u16));
        Sample {
            variant: record.variant,
            to_move: position.to_move(),
            points: moves.iter().chain(&others).map(lines).collect(),
            moves: moves.len(),
            best: moves.iter().position(|&cell| cell == turn.best.into()).filter(|_| turn.chance > 0),
            chance: example.chance,
        }
    }
}
