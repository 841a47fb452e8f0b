//! A shape is what a stone on a free point would make along one line, as far as the search and the rules care.
//!
//! A class exists only where some decision reads it, and its comment names that decision. The network does not use
//! these classes: it takes each line's [`Prospect`] whole.

use super::window::{Line, Prospect};
use gomoku::board::{Rule, Stone};

/// In the examples `*` is the point, `x` an own stone, `o` an opposing one and `.` a free point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// No decision reads this line: even with one more stone it would force nothing.
    Quiet,
    /// `..x*..`: one more stone makes an open three. The solver tries it as the start of a four-three, and it makes a
    /// four on the same point worth following.
    OpenTwo,
    /// `oxx*..`: one more stone makes a four. A run of fours goes on from it, and a defender looks along it for a move
    /// that turns a forced block into a counter-four.
    Three,
    /// `.xx*..`: one more stone makes an open four, so it must be answered. It is half of a four-three or of a double
    /// three, and Renju counts it.
    OpenThree,
    /// `oxxx*.`: one point completes a five, so the reply is known and costs the search almost no depth.
    Four,
    /// `.xxx*.` or `x.x*x.x`: two points complete a five, so it wins unless the opponent has a five to make.
    OpenFour,
    /// The game ends.
    Five,
    /// Renju bars Black from the point because of this line alone, which would hold an overline or two fours.
    Forbidden,
}

impl Shape {
    const ALL: [Self; 1 << SHAPE_BITS] = [
        Self::Quiet,
        Self::OpenTwo,
        Self::Three,
        Self::OpenThree,
        Self::Four,
        Self::OpenFour,
        Self::Five,
        Self::Forbidden,
    ];

    pub fn of(line: Line, rule: Rule, stone: Stone) -> Self {
        let restricted = is_restricted(rule, stone);
        match line.prospect(rule.overline_wins(stone)) {
            _ if restricted && line.row_length() > 5 => Self::Forbidden,
            Some(Prospect { lacks: 0, .. }) => Self::Five,
            Some(Prospect { lacks: 1, forks: 0 }) => Self::Four,
            // Renju counts the two ends of an unbroken row as one four, and any other fork as two.
            Some(Prospect { lacks: 1, .. }) if restricted && line.row_length() < 4 => Self::Forbidden,
            Some(Prospect { lacks: 1, .. }) => Self::OpenFour,
            Some(Prospect { lacks: 2, forks: 0 }) => Self::Three,
            Some(Prospect { lacks: 2, .. }) => Self::OpenThree,
            Some(Prospect { lacks: 3, forks: 1.. }) => Self::OpenTwo,
            _ => Self::Quiet,
        }
    }
}

/// Tells whether a colour has forbidden points.
pub fn is_restricted(rule: Rule, stone: Stone) -> bool {
    rule == Rule::Renju && stone == Stone::Black
}

const SHAPE_BITS: usize = 3;
const COLOUR_BITS: usize = 4 * SHAPE_BITS;

/// Of the shapes of a point's four lines, Black's are in the low bits, then White's.
#[derive(Clone, Copy, Default)]
pub struct Shapes(u32);

/// Both colours' shapes on one line are laid out as the first line of [`Shapes`].
#[derive(Clone, Copy, Default)]
pub struct ShapePair(u16);

impl ShapePair {
    pub const fn new(black: Shape, white: Shape) -> Self {
        Self(black as u16 | (white as u16) << COLOUR_BITS)
    }
}

impl Shapes {
    /// One colour's four lines can be in this many ways.
    pub const COMBINATIONS: usize = 1 << COLOUR_BITS;

    /// Gives the shapes that [`Self::combination`] gives this number.
    pub fn of_combination(combination: usize) -> [Shape; 4] {
        Self(combination as u32).all(Stone::Black)
    }

    pub fn combination(self, stone: Stone) -> usize {
        (self.0 as usize >> (COLOUR_BITS * stone as usize)) % Self::COMBINATIONS
    }

    pub fn get(self, stone: Stone, line: usize) -> Shape {
        Shape::ALL[(self.combination(stone) >> (SHAPE_BITS * line)) % Shape::ALL.len()]
    }

    pub fn all(self, stone: Stone) -> [Shape; 4] {
        [0, 1, 2, 3].map(|line| self.get(stone, line))
    }

    pub fn with(self, line: usize, pair: ShapePair) -> Self {
        const ALL_BITS: ShapePair = ShapePair::new(Shape::Forbidden, Shape::Forbidden);
        let on_line = |pair: ShapePair| u32::from(pair.0) << (SHAPE_BITS * line);
        Self(self.0 & !on_line(ALL_BITS) | on_line(pair))
    }
}
