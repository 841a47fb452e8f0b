//! The numbers of Blocks. Durations are in ticks. Records depend on all of them.

pub const CLASSIC_FALL: u32 = 30;

pub const COLUMNS: i8 = 10;
pub const VISIBLE_ROWS: i8 = 20;
/// Kicks can lift a piece well above the visible rows.
pub const ALL_ROWS: i8 = 40;
pub const PREVIEWS: u32 = 5;

pub const LOCK_DELAY: u32 = 30;
pub const LOCK_RESETS: u8 = 15;

pub const LINES_A_LEVEL: u32 = 10;
/// A row takes (0.8 − 0.007 × (level − 1)) ^ (level − 1) seconds. Later levels keep the last.
pub const MICROSECONDS_A_ROW: [u32; 20] = [
    1000000, 793000, 617796, 472729, 355197, 262004, 189677, 134735, 93882, 64152, 42976, 28218, 18153, 11439, 7059,
    4264, 2520, 1457, 824, 455,
];

/// The points go by the number of lines.
pub const LINE_POINTS: [u32; 5] = [0, 100, 300, 500, 800];
pub const MINI_POINTS: [u32; 3] = [100, 200, 400];
pub const SPIN_POINTS: [u32; 4] = [400, 800, 1200, 1600];
pub const PERFECT_POINTS: [u32; 5] = [0, 800, 1200, 1800, 2000];
pub const BACK_TO_BACK_PERCENT: u32 = 150;
pub const COMBO_POINTS: u32 = 50;
/// These points are for each row.
pub const SOFT_DROP_POINTS: u32 = 1;
pub const HARD_DROP_POINTS: u32 = 2;

/// The rows of garbage that are sent go by the number of lines.
pub const LINE_ATTACK: [u32; 5] = [0, 0, 1, 2, 4];
pub const MINI_ATTACK: [u32; 3] = [0, 0, 1];
pub const SPIN_ATTACK: [u32; 4] = [0, 2, 4, 6];
pub const BACK_TO_BACK_ATTACK: u32 = 1;
/// The bonus goes by the clears in the unbroken run before this one. Longer runs keep the last.
pub const COMBO_ATTACK: [u32; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
/// A perfect clear sends this many rows in all, with no bonus.
pub const PERFECT_ATTACK: u32 = 10;
/// This many ticks pass from an attack's arrival until it may enter.
pub const GARBAGE_DELAY: u32 = 20;
/// This is the most rows that enter after one piece.
pub const GARBAGE_CAP: u32 = 8;

pub const ROUNDS_TO_WIN: u32 = 3;
/// This is how long a round's last boards stand, and then the next round's first.
pub const ROUND_END_TICKS: u32 = 130;
pub const READY_TICKS: u32 = 80;

/// Online, a board runs at most this far ahead of the agreed match. It is shorter than a break, so nobody is still
/// playing one round when the next begins.
pub const ONLINE_LEAD: u32 = 150;
/// Online, an attack that its receiver has not taken within this time loses the match.
pub const TAKE_WITHIN: u32 = ONLINE_LEAD + 2;

/// This is the most rows of garbage on the board at once.
pub const DIG_ROWS: u32 = 9;

pub const SPRINT_LINES: u32 = 40;
pub const LINES_A_SPLIT: u32 = 10;
pub const ULTRA_TICKS: u32 = 2 * 60 * 60;

/// Practice can take back this many pieces, which bounds its memory.
pub const UNDO_DEPTH: usize = 500;
pub const LONGEST_QUEUE: usize = 200;
