//! The points around a free point on one line are encoded as a number that a new stone changes by one addition.
//!
//! An *arm* is the points on one side, outwards, up to the edge. Its code is the count of all shorter arms plus its
//! points as base-3 digits: 0 free, 1 black, 2 white. A line's key holds both arms twice: five points long for the
//! rules, which must see overlines, and four points long for the network.

use super::cells::Cell;
use gomoku::board::{Rule, Stone};
use gomoku::point::{DIRECTIONS, MAX_SIZE};

pub const RULE_REACH: usize = 5;
pub const NETWORK_REACH: usize = 4;
pub const RULE_ARMS: usize = arms(RULE_REACH);
pub const NETWORK_ARMS: usize = arms(NETWORK_REACH);
pub const NETWORK_BITS: u32 = 14;

/// Tells how far a rule needs to see along a line. The fifth point away only tells a five from an overline.
pub fn reach(rule: Rule) -> usize {
    if rule == Rule::Freestyle { RULE_REACH - 1 } else { RULE_REACH }
}

/// Tells how many arms there are of up to `reach` points.
pub const fn arms(reach: usize) -> usize {
    first_arm(reach + 1)
}

/// Gives the code of an arm of `length` free points.
const fn first_arm(length: usize) -> usize {
    3usize.pow(length as u32) / 2
}

/// Gives the points of an arm, outwards.
pub fn arm_points(code: usize) -> impl Iterator<Item = Option<Stone>> {
    let length = (0..RULE_REACH).take_while(|&length| code >= arms(length)).count();
    let digits = code - first_arm(length);
    (0..length as u32).map(move |place| [None, Some(Stone::Black), Some(Stone::White)][digits / 3usize.pow(place) % 3])
}

pub fn arm_code(points: impl Iterator<Item = Option<Stone>>) -> usize {
    let digits = points.map(|point| point.map_or(0, |stone| stone as usize + 1));
    // Each point also adds its share of the count of shorter arms.
    digits.zip(0..).map(|(digit, place)| (digit + 1) * 3usize.pow(place)).sum()
}

#[derive(Clone, Copy, Default)]
pub struct Key(u32);

impl Key {
    /// Makes a line without stones, with this many points before the edge on each side.
    pub fn empty(behind: usize, ahead: usize) -> Self {
        let both = |reach: usize| first_arm(behind.min(reach)) * arms(reach) + first_arm(ahead.min(reach));
        Self::from_parts(both(RULE_REACH), both(NETWORK_REACH))
    }

    pub const fn from_parts(for_rules: usize, for_network: usize) -> Self {
        Self((for_rules << NETWORK_BITS | for_network) as u32)
    }

    pub fn for_rules(self) -> usize {
        (self.0 >> NETWORK_BITS) as usize
    }

    pub fn for_network(self) -> usize {
        self.0 as usize % (1 << NETWORK_BITS)
    }

    pub fn with(self, stone: Stone, at: Link) -> Self {
        Self(self.0 + (KEY_STEPS[at.index()] << stone as u32))
    }

    pub fn without(self, stone: Stone, at: Link) -> Self {
        Self(self.0 - (KEY_STEPS[at.index()] << stone as u32))
    }
}

/// A link is the way from a point to another on one of its lines: 16 × the line, plus 8 if behind, plus the distance
/// less one.
#[derive(Clone, Copy)]
pub struct Link(u32);

impl Link {
    pub fn index(self) -> usize {
        self.0 as usize % 64
    }

    pub fn line(self) -> usize {
        self.index() / 16
    }

    /// Gives the same link, seen from its other end.
    pub fn back(self) -> Self {
        Self(self.0 ^ 8)
    }

    pub fn from(self, cell: Cell) -> Cell {
        Cell(cell.0.wrapping_add_signed(CELL_STEPS[self.index()]))
    }
}

/// A set of links has a bit for each.
#[derive(Clone, Copy, Default)]
pub struct Links(u64);

impl Links {
    /// Adds the links along a line, this far each way.
    pub fn extend(&mut self, line: usize, behind: usize, ahead: usize) {
        self.0 |= (((1 << behind) - 1) << 8 | ((1 << ahead) - 1)) << (16 * line);
    }

    pub fn toggle(&mut self, link: Link) {
        self.0 ^= 1 << link.index();
    }

    pub fn insert_if(&mut self, link: Link, wanted: bool) {
        self.0 |= u64::from(wanted) << link.index();
    }

    /// Keeps the links that are near enough to share a five.
    pub fn within_four(self) -> Self {
        Self(self.0 & 0x0f0f_0f0f_0f0f_0f0f)
    }

    pub fn along(self, line: usize) -> Self {
        Self(self.0 & 0xffff << (16 * line))
    }
}

impl Iterator for Links {
    type Item = Link;

    fn next(&mut self) -> Option<Link> {
        let link = (self.0 != 0).then(|| Link(self.0.trailing_zeros()))?;
        self.0 &= self.0 - 1;
        Some(link)
    }
}

/// A black stone at the end of each link adds this to the key; a white one adds twice that.
const KEY_STEPS: [u32; 64] = {
    let mut steps = [0; 64];
    let mut link = 0;
    while link < 64 {
        let (place, behind) = (link % 8, link & 8 != 0);
        let digit = 3usize.pow(place as u32);
        let rules = if place < RULE_REACH { digit * if behind { RULE_ARMS } else { 1 } } else { 0 };
        let network = if place < NETWORK_REACH { digit * if behind { NETWORK_ARMS } else { 1 } } else { 0 };
        steps[link] = Key::from_parts(rules, network).0;
        link += 1;
    }
    steps
};

const CELL_STEPS: [i16; 64] = {
    let mut steps = [0; 64];
    let mut link = 0;
    while link < 64 {
        let (right, up) = DIRECTIONS[link / 16];
        let distance = (link % 8 + 1) as i16 * if link & 8 != 0 { -1 } else { 1 };
        steps[link] = (up as i16 * MAX_SIZE as i16 + right as i16) * distance;
        link += 1;
    }
    steps
};
