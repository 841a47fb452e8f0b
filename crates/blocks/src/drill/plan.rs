//! A shape that a drill asks for, and the search for a way to fill it with the pieces that are to come.

use crate::advice::Placement;
use crate::board::{Board, EMPTY, GREY};
use crate::piece::{Kind, Piece};
use crate::placements::placements;
use crate::scoring::Spin;
use arcade_core::scatter;

/// Bit `10 × row + column` stands for a cell, so this holds `ROWS` rows.
type Cells = u128;

const WIDTH: u32 = 10;
const ROWS: i8 = 12;
const ROW: Cells = (1 << WIDTH) - 1;
const LEFT_COLUMN: Cells = ((1 << (WIDTH * ROWS as u32)) - 1) / ROW;
/// The search remembers this many dead ends.
const MEMORY: usize = 1 << 12;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    /// Each stage is to be filled before the next, and holds the cells of those before it.
    stages: Vec<Cells>,
    /// These are the usual places of each kind of piece. Any others that fill the shape do as well.
    drawn: [Cells; 7],
    /// The last stage is one T, which has to be spun in.
    ends_in_spin: bool,
}

/// This is how a piece that has just locked leaves a plan.
pub enum Verdict {
    Built,
    /// These placements finish it.
    Open(Vec<Placement>),
    Lost,
}

/// The pieces are the held one, if there is one, and then the queue. Either of the first two can be played.
pub struct Moment<'a> {
    /// The board still has its full rows.
    pub board: &'a Board,
    /// These rows were cleared before.
    pub lines: u32,
    pub spin: Spin,
    pub pieces: &'a [Kind],
}

fn cells_of(board: &Board, is_wanted: &dyn Fn(u8) -> bool) -> Cells {
    board
        .cells()
        .iter()
        .take(ROWS as usize * WIDTH as usize)
        .rfold(0, |cells, value| cells << 1 | Cells::from(is_wanted(*value)))
}

fn filled(board: &Board) -> Cells {
    cells_of(board, &|value| value != EMPTY)
}

/// Gives the cells without their full rows, and the count of those.
fn cleared(mut cells: Cells) -> (Cells, u32) {
    let (mut kept, mut shift, mut lines) = (0, 0, 0);
    while cells != 0 {
        match cells & ROW {
            ROW => lines += 1,
            row => (kept, shift) = (kept | row << shift, shift + WIDTH),
        }
        cells >>= WIDTH;
    }
    (kept, lines)
}

impl Plan {
    /// Each board shows the pieces that its stage adds.
    pub fn opener(stages: &[Board]) -> Self {
        let (mut plan, mut all) = (Self::default(), 0);
        for stage in stages {
            all |= filled(stage);
            plan.stages.push(all);
            plan.ends_in_spin = filled(stage).count_ones() == 4;
            for (colour, drawn) in (1..).zip(&mut plan.drawn) {
                *drawn |= cells_of(stage, &|value| value == colour);
            }
        }
        plan
    }

    pub fn perfect_clear() -> Self {
        Self { stages: vec![(1 << (4 * WIDTH)) - 1], ..Self::default() }
    }

    pub fn first_stage(&self) -> Self {
        Self { stages: self.stages[..1].into(), ends_in_spin: false, ..*self }
    }

    pub fn pieces_after(&self, board: &Board) -> usize {
        (self.stages[self.stages.len() - 1] & !filled(board)).count_ones() as usize / 4
    }

    /// Tells how many pieces the stage in hand still takes.
    pub fn pieces_in_stage(&self, board: &Board, lines: u32) -> usize {
        self.wanted(filled(board), lines).count_ones() as usize / 4
    }

    /// Gives the empty cells of the first stage that is not done. Only a perfect clear has rows go on the way, and its
    /// rows are all alike.
    fn wanted(&self, board: Cells, lines: u32) -> Cells {
        self.stages.iter().map(|stage| stage >> (WIDTH * lines) & !board).find(|wanted| *wanted != 0).unwrap_or(0)
    }

    pub fn judge(&self, Moment { board, lines, spin, pieces }: &Moment) -> Verdict {
        let cells = filled(board);
        let stage = self
            .stages
            .iter()
            .map(|stage| stage >> (WIDTH * lines))
            .find(|stage| stage.count_ones() >= cells.count_ones());
        if board.height() > ROWS || stage.is_none_or(|stage| cells & !stage != 0) {
            return Verdict::Lost;
        }
        if self.wanted(cells, *lines) == 0 {
            return if self.ends_in_spin && *spin != Spin::Full { Verdict::Lost } else { Verdict::Built };
        }
        let mut search = Search { plan: self, dead_ends: vec![Cells::MAX; MEMORY], way: Vec::new() };
        let is_open = pieces.split_first().is_some_and(|(&spare, queue)| search.goes_on(cells, *lines, spare, queue));
        if is_open { Verdict::Open(search.way) } else { Verdict::Lost }
    }
}

struct Search<'a> {
    plan: &'a Plan,
    dead_ends: Vec<Cells>,
    way: Vec<Placement>,
}

impl Search<'_> {
    /// `spare` and the first of `queue` are at hand.
    fn goes_on(&mut self, placed: Cells, lines: u32, spare: Kind, queue: &[Kind]) -> bool {
        if self.plan.wanted(placed, lines) == 0 {
            return true;
        }
        let (board, new_lines) = cleared(placed);
        let (lines, key) = (lines + new_lines, board << 8 | (queue.len() as Cells) << 3 | spare as Cells);
        let (wanted, slot) =
            (self.plan.wanted(board, lines), scatter(key as u64 ^ (key >> 64) as u64) as usize % MEMORY);
        if self.dead_ends[slot] == key || is_split_unevenly(wanted) {
            return false;
        }
        // The deal has a piece more than the plan takes.
        let Some((&next, rest)) = queue.split_first() else { return false };
        for is_usual in [true, false] {
            for (kind, kept) in [(spare, next), (next, spare)] {
                for (piece, cells) in resting_places(kind, board, wanted) {
                    // Whether a piece can get there is the costly question, so it is asked last.
                    if (cells & !self.plan.drawn[kind as usize] == 0) == is_usual
                        && self.goes_on(board | cells, lines, kept, rest)
                    {
                        let needs_spin = self.plan.ends_in_spin && self.way.is_empty();
                        if let Some(placement) = reach(board, piece, needs_spin) {
                            self.way.insert(0, placement);
                            return true;
                        }
                        self.way.clear();
                    }
                }
            }
        }
        self.dead_ends[slot] = key;
        false
    }
}

/// No piece crosses between two columns that have no empty cells side by side, so each side has to take whole pieces.
fn is_split_unevenly(wanted: Cells) -> bool {
    let (mut count, joins) = (0, wanted & wanted >> 1);
    (0..WIDTH - 1).any(|x| {
        count += (wanted & LEFT_COLUMN << x).count_ones();
        count % 4 != 0 && joins & LEFT_COLUMN << x == 0
    })
}

/// Gives each place within `wanted` where the piece would rest on `board` or the floor.
fn resting_places(kind: Kind, board: Cells, wanted: Cells) -> Vec<(Piece, Cells)> {
    let (mut places, mut shapes) = (Vec::new(), [0; 4]);
    for turns in 0..4 {
        let piece = Piece::new(kind).turned(turns);
        let bounds = piece.bounds();
        let piece = piece.moved(-bounds.left, -bounds.bottom);
        let (mut shape, mut fitting, mut resting) = (0, LEFT_COLUMN * (ROW >> (bounds.right - bounds.left)), ROW);
        for (x, y) in piece.cells() {
            let offset = y as u32 * WIDTH + x as u32;
            (shape, fitting, resting) =
                (shape | 1 << offset, fitting & wanted >> offset, resting | board << WIDTH >> offset);
        }
        let mut corners = if shapes.contains(&shape) { 0 } else { fitting & resting };
        shapes[usize::from(turns)] = shape;
        while corners != 0 {
            let corner = corners.trailing_zeros();
            places.push((piece.moved((corner % WIDTH) as i8, (corner / WIDTH) as i8), shape << corner));
            corners &= corners - 1;
        }
    }
    places
}

/// Gives the placement if the buttons can make it, with no spin where it needs none.
fn reach(cells: Cells, piece: Piece, needs_spin: bool) -> Option<Placement> {
    let mut board = Board::modern();
    for index in (0..ROWS * WIDTH as i8).filter(|index| cells >> index & 1 == 1) {
        board.set(index % WIDTH as i8, index / WIDTH as i8, GREY);
    }
    let ways = placements(&board, piece.kind);
    let spins: &[Spin] = if needs_spin { &[Spin::Full] } else { &[Spin::None, Spin::Mini, Spin::Full] };
    let mut wanted = spins.iter().map(|&spin| Placement { piece, spin });
    wanted.find(|wanted| ways.iter().any(|&(piece, spin)| wanted.is_like(Placement { piece, spin })))
}
