//! This module says what each of the network's parameters means, and reads and writes their file.
//!
//! A line through a free point, as one colour sees it, is the sum of a few *rows* of [`CHANNELS`] numbers. A point is
//! the sum of its four lines with negatives cut to zero, from both colours' views side by side. Its last channels are
//! squared, so that they tell two strong lines on one point from two apart.
//!
//! The *head* reads the sum over all free points, and how far the first channels' sums over [regions](super::regions)
//! pass a threshold. Its first layer gives the weights that score each point as a move, and with its second the value.
//!
//! All [variants](Variant) share most of it, so that each learns from the others' games. Every role adds a few rows of
//! its own, and its own corrections to the head's biases.

use super::line::{Key, NETWORK_ARMS, NETWORK_REACH, arm_code, arm_points, arms};
use super::variant::{ROLES, Variant};
use super::window::{Line, Prospect};
use gomoku::board::Stone;
use std::ops::Range;

pub const CHANNELS: usize = 32;
/// The lanes are the side to move's channels, then the opponent's.
pub const LANES: usize = 2 * CHANNELS;
/// Numbers are worked on eight at a time.
pub const VECTORS: usize = LANES / 8;
/// The `REGIONAL` vectors of a point are summed over regions, and the `SQUARED` ones are squared.
pub const REGIONAL: [usize; 2] = [0, VECTORS / 2];
pub const SQUARED: [usize; 2] = [VECTORS / 2 - 1, VECTORS - 1];
/// A lane is cut to this many [`ROW_STEPS`] before it is squared, so that the square fits in 16 bits.
pub const MOST_SQUARED: i16 = 180;
pub const REGION_LANES: usize = 8 * REGIONAL.len();
/// The inputs are the board's lanes, then the regions'.
pub const INPUTS: usize = LANES + REGION_LANES;
pub const FIRST: usize = 64;
pub const SECOND: usize = 32;
/// Two of the second layer's units also learn how far a search is expected to raise the value, and to lower it.
pub const RISE_UNIT: usize = 0;
pub const FALL_UNIT: usize = 1;
/// The sum over the board is divided by this on its way into the head. The regions overlap, and have twice as much.
pub const POOLING: f32 = 16.0;
/// A move's score has the mean of the regions that hold its point.
pub const REGIONS_A_POINT: usize = 4;
/// Rows are stored as bytes in this many steps to 1.0.
pub const ROW_STEPS: f32 = 64.0;
/// The other parameters are stored as 16 bits in this many steps to 1.0.
pub const HEAD_STEPS: f32 = 512.0;
/// A role's corrections are multiplied by this. They then learn more slowly than the head that they correct.
pub const CORRECTION: f32 = 0.25;

const fn after(previous: Range<usize>, length: usize) -> Range<usize> {
    previous.end..previous.end + length
}

/// A line with no stones has this one row. It stays at or below zero, so that empty space adds nothing on any board.
pub const BLANK_ROW: Range<usize> = 0..1;
/// These rows are for the viewer's prospects and then the opponent's: first as all roles see them, then for each role.
const PROSPECT_ROWS: Range<usize> = after(BLANK_ROW, (1 + ROLES) * 2 * Prospect::COUNT);
/// Arms and pairs of prospects have rows for straight lines and for diagonals.
pub const ARM_ROWS: Range<usize> = after(PROSPECT_ROWS, 2 * NETWORK_ARMS);
const PROSPECT_PAIR_ROWS: Range<usize> = after(ARM_ROWS, 2 * Prospect::COUNT * Prospect::COUNT);
/// These rows are for three points on one side with two on the other.
const NEAR_ROWS: Range<usize> = after(PROSPECT_PAIR_ROWS, arms(3) * arms(2));

pub const ROWS: Range<usize> = 0..NEAR_ROWS.end * CHANNELS;
pub const SHARED_PROSPECTS: Range<usize> = CHANNELS..(1 + 2 * Prospect::COUNT) * CHANNELS;
pub const SHARED_HEAD: Range<usize> = after(ROWS, HEAD);
/// Each role has its corrections.
pub const CORRECTIONS: Range<usize> = after(SHARED_HEAD, ROLES * CORRECTED);
pub const PARAMETERS: usize = CORRECTIONS.end;

// The ranges below are the parts of a head.
pub const FIRST_BIASES: Range<usize> = 0..FIRST;
pub const SECOND_BIASES: Range<usize> = after(FIRST_BIASES, SECOND);
pub const POLICY_BIASES: Range<usize> = after(SECOND_BIASES, INPUTS);
pub const THRESHOLDS: Range<usize> = after(POLICY_BIASES, REGION_LANES);
/// The value's weights are for the first layer's units, then the second's.
pub const VALUE_WEIGHTS: Range<usize> = after(THRESHOLDS, FIRST + SECOND);
/// Only the first of a whole vector is used.
pub const VALUE_BIAS: Range<usize> = after(VALUE_WEIGHTS, 8);
/// Roles correct the parts up to here.
pub const CORRECTED: usize = VALUE_BIAS.end;
/// Each matrix goes by input, then by output.
pub const FIRST_WEIGHTS: Range<usize> = after(VALUE_BIAS, INPUTS * FIRST);
pub const SECOND_WEIGHTS: Range<usize> = after(FIRST_WEIGHTS, FIRST * SECOND);
pub const POLICY_WEIGHTS: Range<usize> = after(SECOND_WEIGHTS, FIRST * INPUTS);
pub const HEAD: usize = POLICY_WEIGHTS.end;

#[derive(Clone)]
pub struct Weights(pub Vec<f32>);

impl Weights {
    pub fn shipped() -> Self {
        Self::from_bytes(include_bytes!("../../../assets/gomoku/weights.bin")).expect("weights for this network")
    }

    /// Reads a file of the right length.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (rows, head) = bytes.split_at_checked(ROWS.end)?;
        let rows = rows.iter().map(|&byte| f32::from(byte as i8) / ROW_STEPS);
        let head = head.chunks_exact(2).map(|pair| f32::from(i16::from_le_bytes([pair[0], pair[1]])) / HEAD_STEPS);
        (bytes.len() == 2 * PARAMETERS - ROWS.end).then(|| Self(rows.chain(head).collect()))
    }

    /// Gives the head of the side that has this role and is to move.
    pub fn head(&self, role: usize) -> Vec<f32> {
        let (mut head, corrections) = (self.0[SHARED_HEAD].to_vec(), &self.0[CORRECTIONS][role * CORRECTED..]);
        head[..CORRECTED].iter_mut().zip(corrections).for_each(|(shared, change)| *shared += CORRECTION * change);
        // An empty region then adds nothing, on any board.
        head[THRESHOLDS].iter_mut().for_each(|threshold| *threshold = threshold.max(0.0));
        head
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let (rows, head) = self.0.split_at(ROWS.end);
        let rows = rows.iter().map(|weight| (weight * ROW_STEPS).round() as i8 as u8);
        rows.chain(head.iter().flat_map(|weight| ((weight * HEAD_STEPS).round() as i16).to_le_bytes())).collect()
    }
}

/// Calls `visit` with each line (see [`line_index`]), each colour, and the rows that make up its view of that line.
pub fn for_each_line(variant: Variant, mut visit: impl FnMut(usize, Stone, &[usize])) {
    for view in [Stone::Black, Stone::White] {
        let as_black =
            move |point: Option<Stone>| point.map(|stone| if view == Stone::Black { stone } else { stone.other() });
        let cut = |arm, reach| arm_code(arm_points(arm).map(as_black).take(reach));
        let cuts: Vec<_> = (0..NETWORK_ARMS).map(|arm| [2, 3, NETWORK_REACH].map(|reach| cut(arm, reach))).collect();
        let sides = [view, view.other()].map(|stone| (stone, Line::halves(NETWORK_ARMS, stone)));
        let [shared, of_role] = [0, 1 + variant.role(view)].map(|set| PROSPECT_ROWS.start + set * 2 * Prospect::COUNT);
        let blank: Vec<_> = (0..NETWORK_ARMS).map(|arm| arm_points(arm).all(|point| point.is_none())).collect();
        for (key, diagonal) in (0..NETWORK_ARMS * NETWORK_ARMS).flat_map(|key| [(key, 0), (key, 1)]) {
            let (behind, ahead) = (key / NETWORK_ARMS, key % NETWORK_ARMS);
            let index = line_index(2 * diagonal, Key::from_parts(0, key));
            if blank[behind] && blank[ahead] {
                visit(index, view, &[BLANK_ROW.start]);
                continue;
            }
            // The network sees four points each way, so it misses an overline that the fifth would make.
            let [viewer, other] = sides.each_ref().map(|(stone, halves)| {
                Prospect::index(halves[behind][0].join(halves[ahead][1]).prospect(variant.rule().overline_wins(*stone)))
            });
            let (behind, ahead) = (cuts[behind], cuts[ahead]);
            let rows = [
                shared + viewer,
                shared + Prospect::COUNT + other,
                of_role + viewer,
                of_role + Prospect::COUNT + other,
                PROSPECT_PAIR_ROWS.start + (diagonal * Prospect::COUNT + viewer) * Prospect::COUNT + other,
                ARM_ROWS.start + diagonal * NETWORK_ARMS + behind[2],
                ARM_ROWS.start + diagonal * NETWORK_ARMS + ahead[2],
                NEAR_ROWS.start + behind[1] * arms(2) + ahead[0],
                NEAR_ROWS.start + ahead[1] * arms(2) + behind[0],
            ];
            visit(index, view, &rows);
        }
    }
}

pub const LINES: usize = 2 << super::line::NETWORK_BITS;

/// Numbers a line by its stones and by whether it is a diagonal.
pub fn line_index(line: usize, key: Key) -> usize {
    (line / 2 % 2) * (LINES / 2) + key.for_network()
}
