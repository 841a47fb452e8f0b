//! The board as the search needs it: each move updates the shapes and threats of the free points that see it.

use super::cells::{CELLS, Cell, CellSet};
use super::line::{Key, Links, NETWORK_REACH, RULE_REACH};
use super::shape::{Shape, Shapes, THREATS, Tables, Threat, boxed};
use crate::games::gomoku::board::{Board, Rule, Stone};
use crate::games::gomoku::point::{DIRECTIONS, Point};
use crate::games::gomoku::renju;

/// What is known about a free point. Under a stone it goes stale, and is right again once that move is undone.
#[derive(Clone, Copy, Default)]
pub struct Spot {
    pub keys: [Key; 4],
    /// To the free points that it sees.
    pub links: Links,
    pub shapes: Shapes,
    pub threats: [Threat; 2],
}

/// The free points by the threat that each colour would make there.
#[derive(Clone, Default)]
struct ThreatIndex {
    cells: [[CellSet; THREATS]; 2],
    counts: [[u16; THREATS]; 2],
}

impl ThreatIndex {
    fn change(&mut self, cell: Cell, from: [Threat; 2], to: [Threat; 2]) {
        for colour in 0..2 {
            let (from, to) = (from[colour] as usize, to[colour] as usize);
            self.cells[colour][from].toggle(cell);
            self.cells[colour][to].toggle(cell);
            self.counts[colour][from] = self.counts[colour][from].wrapping_sub(1);
            self.counts[colour][to] = self.counts[colour][to].wrapping_add(1);
        }
    }
}

#[derive(Clone)]
pub struct Position {
    rule: Rule,
    tables: &'static Tables,
    board: Board,
    to_move: Stone,
    spots: Box<[Spot; CELLS]>,
    index: ThreatIndex,
    free: CellSet,
    free_count: u16,
    hash: u64,
}

impl Position {
    pub fn new(rule: Rule, board: &Board, to_move: Stone) -> Self {
        let mut position = Self {
            rule,
            tables: Tables::of(rule),
            board: board.clone(),
            to_move,
            spots: boxed(Spot::default()),
            index: ThreatIndex::default(),
            free: board.points().map(Cell::from).collect(),
            free_count: u16::from(board.size()).pow(2),
            hash: scramble(u64::from(board.size()) << 32 | (rule as u64) << 16),
        };
        board.points().for_each(|point| position.spots[Cell::from(point).index()] = position.empty_spot(point));
        for (point, stone) in board.points().filter_map(|point| Some((point, board.get(point)?))) {
            position.change::<true>(point.into(), stone);
        }
        position
    }

    fn empty_spot(&self, point: Point) -> Spot {
        // Where overlines win, the fifth point away never matters.
        let reach = if self.rule == Rule::Freestyle { NETWORK_REACH } else { RULE_REACH };
        let mut spot = Spot::default();
        for (line, direction) in DIRECTIONS.into_iter().enumerate() {
            let room =
                |sign| (1..=reach as i8).filter(|n| self.board.contains(point.step(direction, n * sign))).count();
            spot.keys[line] = Key::empty(room(-1), room(1));
            spot.links.extend(line, room(-1), room(1));
            spot.shapes = self.tables.reshape(spot.shapes, line, spot.keys[line]);
        }
        spot
    }

    pub fn play(&mut self, cell: Cell) {
        self.board.place(cell.into(), self.to_move);
        self.change::<true>(cell, self.to_move);
        self.pass();
    }

    /// Takes back the latest move.
    pub fn undo(&mut self, cell: Cell) {
        self.pass();
        self.change::<false>(cell, self.to_move);
        self.board.remove(cell.into());
    }

    pub fn pass(&mut self) {
        self.to_move = self.to_move.other();
    }

    fn change<const PLACE: bool>(&mut self, cell: Cell, stone: Stone) {
        let Spot { links, threats, .. } = self.spots[cell.index()];
        let tables = self.tables;
        for link in links {
            let (neighbour, line) = (link.from(cell), link.line());
            let spot = &mut self.spots[neighbour.index()];
            let key = spot.keys[line];
            let key = if PLACE { key.with(stone, link.back()) } else { key.without(stone, link.back()) };
            let shapes = tables.reshape(spot.shapes, line, key);
            (spot.keys[line], spot.shapes) = (key, shapes);
            spot.links.toggle(link.back());
            let threats = [tables.threat(shapes, Stone::Black), tables.threat(shapes, Stone::White)];
            if threats != spot.threats {
                self.index.change(neighbour, spot.threats, threats);
                spot.threats = threats;
            }
        }
        if PLACE {
            self.index.change(cell, threats, [Threat::None; 2]);
            self.free_count -= 1;
        } else {
            self.index.change(cell, [Threat::None; 2], threats);
            self.free_count += 1;
        }
        self.free.toggle(cell);
        self.hash ^= scramble(u64::from(cell.0) * 2 + stone as u64);
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn tables(&self) -> &'static Tables {
        self.tables
    }

    pub fn to_move(&self) -> Stone {
        self.to_move
    }

    pub fn hash(&self) -> u64 {
        self.hash ^ (self.to_move as u64).wrapping_neg()
    }

    pub fn free(&self) -> &CellSet {
        &self.free
    }

    pub fn is_full(&self) -> bool {
        self.free_count == 0
    }

    pub fn stone_count(&self) -> u16 {
        u16::from(self.board.size()).pow(2) - self.free_count
    }

    pub fn spot(&self, cell: Cell) -> &Spot {
        &self.spots[cell.index()]
    }

    pub fn threat(&self, stone: Stone, cell: Cell) -> Threat {
        self.spot(cell).threats[stone as usize]
    }

    /// The free points where a colour would make this threat, which is not [`Threat::None`].
    pub fn cells(&self, stone: Stone, threat: Threat) -> &CellSet {
        &self.index.cells[stone as usize][threat as usize]
    }

    pub fn count(&self, stone: Stone, threat: Threat) -> u16 {
        self.index.counts[stone as usize][threat as usize]
    }

    /// Whether the side to move may play on a free point.
    #[inline]
    pub fn allows(&self, cell: Cell) -> bool {
        self.rule != Rule::Renju || self.to_move == Stone::White || !self.is_forbidden(cell)
    }

    fn is_forbidden(&self, cell: Cell) -> bool {
        let shapes = self.spot(cell).shapes.all(Stone::Black);
        let suspect = shapes.contains(&Shape::Foul)
            || shapes.iter().filter(|shape| shape.is_four()).count() > 1
            || shapes.iter().filter(|shape| shape.is_open_three()).count() > 1;
        suspect && renju::forbidden(&self.board, cell.into()).is_some()
    }
}

/// Spreads a number over all 64 bits (the SplitMix64 finaliser), for hashes and seeded choices.
pub fn scramble(number: u64) -> u64 {
    let mixed = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}
