//! The rules by brute force, to check reasons against. Of the product it takes only the names of rules and colours.

use gomoku::board::{Rule, Stone};
use std::collections::{BTreeSet, HashSet};

pub type At = (i32, i32);
/// These are stones in one line, in order.
pub type Stones = Vec<At>;

pub const LINES: [At; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Clone)]
pub struct Grid {
    pub rule: Rule,
    pub size: i32,
    cells: Vec<Option<Stone>>,
}

pub fn along((x, y): At, (right, up): At, steps: i32) -> At {
    (x + right * steps, y + up * steps)
}

impl Grid {
    pub fn new(rule: Rule, size: i32) -> Self {
        Self { rule, size, cells: vec![None; (size * size) as usize] }
    }

    fn index(&self, (x, y): At) -> Option<usize> {
        ((0..self.size).contains(&x) && (0..self.size).contains(&y)).then(|| (y * self.size + x) as usize)
    }

    pub fn get(&self, at: At) -> Option<Stone> {
        self.cells[self.index(at)?]
    }

    fn is_empty(&self, at: At) -> bool {
        self.index(at).is_some_and(|index| self.cells[index].is_none())
    }

    pub fn points(&self) -> impl Iterator<Item = At> + use<> {
        let size = self.size;
        (0..size * size).map(move |index| (index % size, index / size))
    }

    pub fn with(&self, at: At, stone: Stone) -> Self {
        let mut grid = self.clone();
        grid.cells[self.index(at).unwrap()] = Some(stone);
        grid
    }

    /// Gives the first and the last step of the unbroken stones that one on `at` would join.
    fn reach(&self, at: At, line: At, stone: Stone) -> (i32, i32) {
        let count = |sign: i32| (1..).take_while(|n| self.get(along(at, line, sign * n)) == Some(stone)).count() as i32;
        (-count(-1), count(1))
    }

    fn joined(&self, at: At, line: At, stone: Stone) -> Stones {
        let (first, last) = self.reach(at, line, stone);
        (first..=last).map(|steps| along(at, line, steps)).collect()
    }

    fn wins_along(&self, at: At, line: At, stone: Stone) -> bool {
        let (first, last) = self.reach(at, line, stone);
        match (self.rule, stone) {
            (Rule::Standard, _) | (Rule::Renju, Stone::Black) => last - first == 4,
            _ => last - first >= 4,
        }
    }

    pub fn wins(&self, at: At, stone: Stone) -> bool {
        self.is_empty(at) && LINES.iter().any(|&line| self.wins_along(at, line, stone))
    }

    pub fn winning_points(&self, stone: Stone) -> Vec<At> {
        self.points().filter(|&at| self.wins(at, stone)).collect()
    }

    /// Gives the empty points of a line that could share a five with `at`.
    fn near(&self, at: At, line: At) -> impl Iterator<Item = At> {
        (-5..=5).map(move |steps| along(at, line, steps)).filter(|&other| self.is_empty(other))
    }

    /// Gives the points of one line that win with the stone on `at`.
    pub fn completions(&self, at: At, line: At) -> Vec<At> {
        let stone = self.get(at).unwrap();
        let completes = |&key: &At| self.wins_along(key, line, stone) && self.joined(key, line, stone).contains(&at);
        self.near(at, line).filter(completes).collect()
    }

    pub fn has_open_four(&self, at: At, line: At) -> bool {
        self.joined(at, line, self.get(at).unwrap()).len() == 4 && self.completions(at, line).len() == 2
    }

    /// Gives the stones of each open three of one line that the stone on `at` is among.
    pub fn threes(&self, at: At, line: At) -> BTreeSet<Stones> {
        let stone = self.get(at).unwrap();
        let three = |key: At| {
            let mut four = self.joined(key, line, stone);
            let opens = four.len() == 4 && four.contains(&at) && self.with(key, stone).has_open_four(key, line);
            four.retain(|&other| other != key);
            (opens && !self.wins(key, stone) && self.allows(key, stone)).then_some(four)
        };
        self.near(at, line).filter(|_| self.completions(at, line).is_empty()).filter_map(three).collect()
    }

    pub fn all_threes(&self, stone: Stone) -> BTreeSet<Stones> {
        let stones = self.points().filter(|&at| self.get(at) == Some(stone));
        stones.flat_map(|at| LINES.map(|line| self.threes(at, line))).flatten().collect()
    }

    /// An open four counts once, though it has two completions.
    pub fn count_fours(&self, at: At) -> usize {
        LINES.iter().map(|&line| if self.has_open_four(at, line) { 1 } else { self.completions(at, line).len() }).sum()
    }

    pub fn count_threes(&self, at: At) -> usize {
        LINES.iter().filter(|&&line| !self.threes(at, line).is_empty()).count()
    }

    pub fn allows(&self, at: At, stone: Stone) -> bool {
        if !self.is_empty(at) || (self.rule, stone) != (Rule::Renju, Stone::Black) || self.wins(at, stone) {
            return self.is_empty(at);
        }
        let (after, is_overline) = (self.with(at, stone), |&line: &At| self.joined(at, line, stone).len() > 5);
        // Two threes need two lines with two more stones each, and asking that first ends the recursion.
        let is_manned = |&&line: &&At| (-3..=3).filter(|&n| self.get(along(at, line, n)) == Some(stone)).count() > 1;
        let has_two_threes = || LINES.iter().filter(is_manned).count() > 1 && after.count_threes(at) > 1;
        !(LINES.iter().any(is_overline) || after.count_fours(at) > 1 || has_two_threes())
    }

    /// Tells whether one more allowed stone on this line makes the stone on `at` part of what is `wanted`.
    pub fn grows(&self, at: At, line: At, wanted: fn(&Self, At, At) -> bool) -> bool {
        let stone = self.get(at).unwrap();
        !wanted(self, at, line)
            && self.near(at, line).any(|next| self.allows(next, stone) && wanted(&self.with(next, stone), at, line))
    }

    /// Tells whether `stone`, to move, wins if each of its moves has to threaten a five.
    pub fn wins_by_fours(&self, stone: Stone) -> bool {
        self.attacks(stone, &mut HashSet::new())
    }

    /// Tells whether the same holds with the other side to move.
    pub fn keeps_winning_by_fours(&self, stone: Stone) -> bool {
        self.defends_in_vain(stone, &mut HashSet::new())
    }

    fn attacks(&self, stone: Stone, tried: &mut HashSet<Vec<u8>>) -> bool {
        if !self.winning_points(stone).is_empty() {
            return true;
        }
        let has_company = |&at: &At| {
            LINES.iter().any(|&line| (-4..=4).filter(|&n| self.get(along(at, line, n)) == Some(stone)).count() >= 3)
        };
        let mut moves = self.points().filter(|&at| self.is_empty(at)).filter(has_company);
        tried.insert(self.cells.iter().map(|cell| cell.map_or(2, |stone| stone as u8)).collect())
            && moves.any(|at| self.allows(at, stone) && self.with(at, stone).defends_in_vain(stone, tried))
    }

    fn defends_in_vain(&self, stone: Stone, tried: &mut HashSet<Vec<u8>>) -> bool {
        let (blocks, defender) = (self.winning_points(stone), stone.other());
        !blocks.is_empty()
            && self.winning_points(defender).is_empty()
            && blocks.iter().all(|&at| !self.allows(at, defender) || self.with(at, defender).attacks(stone, tried))
    }
}
