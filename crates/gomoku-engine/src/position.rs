//! On the search's board, each move updates the shapes and threats of the free points in line with it.

use super::cells::{CELLS, Cell, CellSet};
use super::line::{Key, Links, reach};
use super::lookup::{Lookup, boxed};
use super::shape::{Shapes, is_restricted};
use super::threat::{Threat, may_be_forbidden};
use arcade_core::scatter;
use gomoku::advice::Request;
use gomoku::board::{Board, Rule, Stone};
use gomoku::point::{DIRECTIONS, Point};
use gomoku::renju;

/// A spot is what is known about a free point. It is not updated while a stone covers it, and is right again after the
/// undo.
#[derive(Clone, Copy, Default)]
pub struct Spot {
    pub keys: [Key; 4],
    /// The links lead to the free points that are within reach on its lines.
    pub links: Links,
    pub patterns: Patterns,
}

/// Patterns say what each colour would make on a point.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub struct Patterns {
    pub shapes: Shapes,
    threats: [Threat; 2],
}

/// A record holds what a move overwrote, so that it can be undone.
#[derive(Clone)]
struct UndoRecord {
    /// Each link has the patterns that were at its end.
    previous: [Patterns; 64],
    /// The threats of these neighbours changed.
    changed: Links,
}

/// The index lists the free points by the threat that each colour would make there.
#[derive(Clone, Default)]
struct ThreatIndex {
    cells: [[CellSet; Threat::COUNT]; 2],
    counts: [[u16; Threat::COUNT]; 2],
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
    lookup: &'static Lookup,
    board: Board,
    to_move: Stone,
    spots: Box<[Spot; CELLS]>,
    index: ThreatIndex,
    /// Each stone has a record, and spare ones are left from moves that were undone.
    undo_records: Vec<UndoRecord>,
    free: CellSet,
    played: usize,
    hash: u64,
}

impl Position {
    pub fn of(request: &Request) -> Self {
        Self::new(request.rule, &request.board, request.to_move)
    }

    pub fn new(rule: Rule, board: &Board, to_move: Stone) -> Self {
        let mut position = Self {
            rule,
            lookup: Lookup::of(rule),
            board: board.clone(),
            to_move,
            spots: boxed(Spot::default()),
            index: ThreatIndex::default(),
            undo_records: Vec::new(),
            free: board.points().map(Cell::from).collect(),
            played: 0,
            hash: scatter(u64::from(board.size()) << 32 | (rule as u64) << 16),
        };
        board.points().for_each(|point| position.spots[Cell::from(point).index()] = position.empty_spot(point));
        for (point, stone) in board.points().filter_map(|point| Some((point, board.get(point)?))) {
            position.place(point.into(), stone);
        }
        position
    }

    fn empty_spot(&self, point: Point) -> Spot {
        let reach = reach(self.rule);
        let mut spot = Spot::default();
        for (line, direction) in DIRECTIONS.into_iter().enumerate() {
            let free_span =
                |sign| (1..=reach as i8).filter(|n| self.board.contains(point.step(direction, n * sign))).count();
            spot.keys[line] = Key::empty(free_span(-1), free_span(1));
            spot.links.extend(line, free_span(-1), free_span(1));
            spot.patterns.shapes = self.lookup.reshape(spot.patterns.shapes, line, spot.keys[line]);
        }
        spot
    }

    pub fn play(&mut self, cell: Cell) {
        self.board.place(cell.into(), self.to_move);
        self.place(cell, self.to_move);
        self.pass();
    }

    pub fn pass(&mut self) {
        self.to_move = self.to_move.other();
    }

    /// The loop over neighbours has no branch, for speed. The few whose threats change are indexed afterwards.
    fn place(&mut self, cell: Cell, stone: Stone) {
        let Spot { links, patterns, .. } = self.spots[cell.index()];
        let (lookup, spots) = (self.lookup, &mut *self.spots);
        if self.undo_records.len() == self.played {
            self.undo_records.push(UndoRecord { previous: [Patterns::default(); 64], changed: Links::default() });
        }
        let record = &mut self.undo_records[self.played];
        let mut changed = Links::default();
        for link in links {
            let spot = &mut spots[link.from(cell).index()];
            let key = spot.keys[link.line()].with(stone, link.back());
            let (was, shapes) = (spot.patterns, lookup.reshape(spot.patterns.shapes, link.line(), key));
            let threats = [lookup.threat(shapes, Stone::Black), lookup.threat(shapes, Stone::White)];
            (spot.keys[link.line()], spot.patterns) = (key, Patterns { shapes, threats });
            spot.links.toggle(link.back());
            record.previous[link.index()] = was;
            changed.insert_if(link, threats.map(|threat| threat as u8) != was.threats.map(|threat| threat as u8));
        }
        record.changed = changed;
        for link in changed {
            let neighbour = link.from(cell);
            self.index.change(
                neighbour,
                record.previous[link.index()].threats,
                spots[neighbour.index()].patterns.threats,
            );
        }
        self.index.change(cell, patterns.threats, [Threat::None; 2]);
        self.played += 1;
        self.toggle(cell, stone);
    }

    /// Takes back the latest move.
    pub fn undo(&mut self, cell: Cell) {
        self.pass();
        self.played -= 1;
        let Spot { links, patterns, .. } = self.spots[cell.index()];
        let (stone, spots) = (self.to_move, &mut *self.spots);
        let record = &self.undo_records[self.played];
        for link in record.changed {
            let neighbour = link.from(cell);
            self.index.change(
                neighbour,
                spots[neighbour.index()].patterns.threats,
                record.previous[link.index()].threats,
            );
        }
        for link in links {
            let spot = &mut spots[link.from(cell).index()];
            spot.keys[link.line()] = spot.keys[link.line()].without(stone, link.back());
            spot.links.toggle(link.back());
            spot.patterns = record.previous[link.index()];
        }
        self.index.change(cell, [Threat::None; 2], patterns.threats);
        self.toggle(cell, stone);
        self.board.remove(cell.into());
    }

    fn toggle(&mut self, cell: Cell, stone: Stone) {
        self.free.toggle(cell);
        self.hash ^= scatter(u64::from(cell.0) * 2 + stone as u64);
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn lookup(&self) -> &'static Lookup {
        self.lookup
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
        self.played == usize::from(self.board.size()).pow(2)
    }

    pub fn stone_count(&self) -> usize {
        self.played
    }

    pub fn spot(&self, cell: Cell) -> &Spot {
        &self.spots[cell.index()]
    }

    pub fn threat(&self, stone: Stone, cell: Cell) -> Threat {
        self.spot(cell).patterns.threats[stone as usize]
    }

    /// Gives the free points where a colour would make this threat, which is not [`Threat::None`].
    pub fn cells(&self, stone: Stone, threat: Threat) -> &CellSet {
        &self.index.cells[stone as usize][threat as usize]
    }

    pub fn count(&self, stone: Stone, threat: Threat) -> u16 {
        self.index.counts[stone as usize][threat as usize]
    }

    /// Tells whether the side to move may play on a free point.
    #[inline]
    pub fn allows(&self, cell: Cell) -> bool {
        !self.is_restricted(self.to_move) || !self.is_forbidden(cell)
    }

    /// Gives those of the free `cells` that the side to move may play on.
    pub fn allowed(&self, cells: &CellSet) -> CellSet {
        if self.is_restricted(self.to_move) {
            cells.iter().filter(|&cell| !self.is_forbidden(cell)).collect()
        } else {
            *cells
        }
    }

    pub fn is_restricted(&self, stone: Stone) -> bool {
        is_restricted(self.rule, stone)
    }

    fn is_forbidden(&self, cell: Cell) -> bool {
        may_be_forbidden(self.spot(cell).patterns.shapes.all(Stone::Black))
            && renju::forbidden(&self.board, cell.into()).is_some()
    }
}
