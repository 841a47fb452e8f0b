//! Threats decide some things without a search: short wins, and the only moves that do not lose to one. The order of
//! the checks for wins of up to five plies is known from Rapfi.

use super::cells::{CELLS, Cell, CellSet};
use super::line::Link;
use super::position::Position;
use super::shape::Shape;
use super::threat::{Threat, may_be_forbidden};
use gomoku::board::Stone;
use gomoku::point::{MAX_SIZE, Point};
use std::sync::OnceLock;

const FOURS: [Threat; 4] = [Threat::OpenFour, Threat::FourThree, Threat::BuildingFour, Threat::Four];

/// A standing is what the threats on the board decide for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// This move makes five within so many plies.
    Wins(Cell, i32),
    /// The opponent's next move makes five, whatever is played.
    Lost,
    /// The opponent has a four, and this is the only move.
    MustBlock(Cell),
    /// Nothing is decided without a search.
    Open,
}

/// Defences are the moves that may hold against a threat, and the plies within which every other move loses.
pub struct Defences {
    pub cells: CellSet,
    pub others_lose_in: i32,
}

impl Position {
    pub fn standing(&self) -> Standing {
        let (mover, other) = (self.to_move(), self.to_move().other());
        if let Some(five) = self.first(mover, Threat::Five) {
            return Standing::Wins(five, 1);
        }
        if let Some(block) = self.first(other, Threat::Five) {
            let holds = self.count(other, Threat::Five) == 1 && self.allows(block);
            return if holds { Standing::MustBlock(block) } else { Standing::Lost };
        }
        if let Some(four) = self.first(mover, Threat::OpenFour) {
            return Standing::Wins(four, 3);
        }
        if self.count(mover, Threat::FourThree) > 0
            && let Some(four) =
                self.cells(mover, Threat::FourThree).iter().find(|&four| self.quiet_block(mover, four).is_some())
        {
            return Standing::Wins(four, 5);
        }
        match self.first(mover, Threat::DoubleThree) {
            Some(fork) if !self.has_fours(other) => Standing::Wins(fork, 5),
            _ => Standing::Open,
        }
    }

    pub fn first(&self, stone: Stone, threat: Threat) -> Option<Cell> {
        if self.count(stone, threat) == 0 { None } else { self.cells(stone, threat).iter().next() }
    }

    fn has_fours(&self, stone: Stone) -> bool {
        FOURS.iter().any(|&four| self.count(stone, four) > 0)
    }

    /// Gives the points where a colour would make a four of any kind.
    pub fn fours(&self, stone: Stone) -> CellSet {
        let mut cells = CellSet::default();
        FOURS.iter().for_each(|&four| cells |= self.cells(stone, four));
        cells
    }

    /// Gives the point that would block a four made on `four`.
    fn block(&self, stone: Stone, four: Cell) -> Option<Cell> {
        let spot = self.spot(four);
        let line = (0..4).find(|&line| spot.patterns.shapes.get(stone, line) == Shape::Four)?;
        let mut links = spot.links.along(line);
        Some(links.find(|&link| self.threat_after(four, stone, link, stone) == Threat::Five)?.from(four))
    }

    /// Gives the point that would block a four made on `four`, unless the block would make a four itself.
    fn quiet_block(&self, stone: Stone, four: Cell) -> Option<Cell> {
        self.block(stone, four).filter(|&block| self.threat(stone.other(), block) < Threat::Four)
    }

    /// Tells whether Renju could forbid Black to block White's four on this point.
    pub fn may_force_foul(&self, four: Cell) -> bool {
        let block = self.block(Stone::White, four);
        block.is_some_and(|block| may_be_forbidden(self.spot(block).patterns.shapes.all(Stone::Black)))
    }

    /// Tells whether a four would leave another in line with it that a run of fours can go on with.
    pub fn leads_on(&self, four: Cell) -> bool {
        let (mover, spot) = (self.to_move(), self.spot(four));
        let lines = (0..4).filter(|&line| {
            matches!(spot.patterns.shapes.get(mover, line), Shape::OpenTwo | Shape::Three | Shape::OpenThree)
        });
        let mut links = lines.flat_map(|line| spot.links.within_four().along(line));
        links.any(|link| self.threat_after(link.from(four), mover, link.back(), mover) >= Threat::BuildingFour)
    }

    /// Gives the threat that `stone` would make on `cell` once `added` stands at the end of `link`.
    fn threat_after(&self, cell: Cell, stone: Stone, link: Link, added: Stone) -> Threat {
        let spot = self.spot(cell);
        let shapes = self.lookup().reshape(spot.patterns.shapes, link.line(), spot.keys[link.line()].with(added, link));
        self.lookup().threat(shapes, stone)
    }

    /// Tells whether the opponent may be about to make an open four or a four-three.
    pub fn is_threatened(&self) -> bool {
        let other = self.to_move().other();
        self.count(other, Threat::OpenFour) + self.count(other, Threat::FourThree) > 0
    }

    /// In an [`Standing::Open`] position where passing would lose to an open four or a four-three, this gives every
    /// move that spoils all such points, and every four, as it gains a turn.
    pub fn defences(&self) -> Option<Defences> {
        let (mover, other) = (self.to_move(), self.to_move().other());
        let (threat, others_lose_in) =
            if self.count(other, Threat::OpenFour) > 0 { (Threat::OpenFour, 4) } else { (Threat::FourThree, 6) };
        let mut common: Option<CellSet> = None;
        if self.count(other, threat) == 0 {
            return None;
        }
        for attack in self.cells(other, threat).iter() {
            let mut spoilers = CellSet::default();
            if threat == Threat::FourThree {
                let Some(block) = self.quiet_block(other, attack) else { continue };
                self.collect(&mut spoilers, block, mover, Shape::Three, |made| made >= Threat::Four);
            }
            spoilers.insert(attack);
            self.collect(&mut spoilers, attack, other, Shape::OpenThree, |left| left < threat);
            *common.get_or_insert(spoilers) &= &spoilers;
        }
        let mut cells = common?;
        cells |= &self.fours(mover);
        Some(Defences { cells, others_lose_in })
    }

    /// Adds the moves after which `stone`'s threat on `cell` is `wanted`. Only the lines on which `stone` has the shape
    /// `least` or better are tried, as a move on any other cannot make that difference.
    fn collect(&self, moves: &mut CellSet, cell: Cell, stone: Stone, least: Shape, wanted: impl Fn(Threat) -> bool) {
        let spot = self.spot(cell);
        for line in (0..4).filter(|&line| spot.patterns.shapes.get(stone, line) >= least) {
            for link in spot.links.along(line) {
                if wanted(self.threat_after(cell, stone, link, self.to_move())) {
                    moves.insert(link.from(cell));
                }
            }
        }
    }

    /// Gives the points around all stones, free or not.
    pub fn surroundings(&self) -> CellSet {
        let mut cells = CellSet::default();
        for point in self.board().points().filter(|&point| !self.board().is_free(point)) {
            cells |= around(point.into());
        }
        cells
    }
}

/// Gives the points worth trying near a stone. Up to three away along a line, two stones can make an open two; further
/// off they share one window at most. Up to two away in any direction, they have a neighbour in common.
pub fn around(cell: Cell) -> &'static CellSet {
    static SETS: OnceLock<Vec<CellSet>> = OnceLock::new();
    &SETS.get_or_init(|| neighbourhoods(2, 3))[cell.index()]
}

/// Gives the points that can share a five with a stone.
pub fn lines_through(cell: Cell) -> &'static CellSet {
    static SETS: OnceLock<Vec<CellSet>> = OnceLock::new();
    &SETS.get_or_init(|| neighbourhoods(0, 4))[cell.index()]
}

/// Gives, for each cell, the points within a `square`, or within `reach` along a line.
fn neighbourhoods(square: i8, reach: i8) -> Vec<CellSet> {
    let steps = (-reach..=reach).flat_map(|right| (-reach..=reach).map(move |up| (right, up)));
    let steps =
        steps.filter(|&(right, up)| right.abs().max(up.abs()) <= square || right * up == 0 || right.abs() == up.abs());
    let near = |centre: Point| {
        let points = steps.clone().map(|step| centre.step(step, 1));
        points.filter(|point| point.column < MAX_SIZE && point.row < MAX_SIZE).map(Cell::from).collect()
    };
    (0..CELLS as u16).map(|cell| near(Cell(cell).into())).collect()
}
