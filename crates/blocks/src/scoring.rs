//! Modern points, and the counts behind the end screen.

use super::tuning::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spin {
    #[default]
    None,
    Mini,
    Full,
}

/// This is what one piece achieved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clear {
    /// There are at most four, even where a practice board began with full rows.
    pub lines: u8,
    pub spin: Spin,
    pub back_to_back: bool,
    /// This is how many pieces in a row cleared lines before this one.
    pub combo: u32,
    pub perfect: bool,
}

impl Clear {
    pub fn is_difficult(&self) -> bool {
        self.lines == 4 || (self.lines > 0 && self.spin != Spin::None)
    }

    pub fn points(&self, level: u32) -> u32 {
        let lines = usize::from(self.lines);
        let table: &[u32] = match self.spin {
            Spin::None => &LINE_POINTS,
            Spin::Mini => &MINI_POINTS,
            Spin::Full => &SPIN_POINTS,
        };
        let percent = if self.back_to_back { BACK_TO_BACK_PERCENT } else { 100 };
        let base = table[lines.min(table.len() - 1)] * percent / 100;
        let perfect = if self.perfect { PERFECT_POINTS[lines] } else { 0 };
        (base + COMBO_POINTS * self.combo + perfect).saturating_mul(level)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub score: u32,
    pub lines: u32,
    pub pieces: u32,
    /// These count the clears of one to four lines.
    pub clears: [u32; 4],
    pub spins: u32,
    pub back_to_backs: u32,
    pub perfects: u32,
    pub longest_combo: u32,
    /// This counts the rows, whether they were sent or cancelled garbage.
    pub attack: u32,
    /// These are the pieces that took more presses than they needed.
    pub faults: u32,
    /// This is the tick of the last lock, and the ticks at which a sprint's splits were reached.
    pub locked_at: u32,
    pub splits: [Option<u32>; (SPRINT_LINES / LINES_A_SPLIT) as usize],
    /// These are the pieces in a row that cleared lines.
    pub streak: u32,
    /// The last clear was difficult, so another would be back-to-back.
    pub primed: bool,
}

impl Tally {
    pub fn earn(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
    }

    /// Counts a locked piece.
    pub fn count(&mut self, lines: u32, spin: Spin, perfect: bool, tick: u32) -> Clear {
        let mut clear = Clear { lines: lines.min(4) as u8, spin, perfect, ..Clear::default() };
        self.pieces += 1;
        self.lines += lines;
        self.locked_at = tick;
        for split in self.splits.iter_mut().take((self.lines / LINES_A_SPLIT) as usize) {
            split.get_or_insert(tick);
        }
        self.spins += u32::from(spin != Spin::None);
        if lines == 0 {
            self.streak = 0;
            return clear;
        }
        clear.combo = self.streak;
        clear.back_to_back = self.primed && clear.is_difficult();
        self.streak += 1;
        self.primed = clear.is_difficult();
        self.clears[usize::from(clear.lines) - 1] += 1;
        self.back_to_backs += u32::from(clear.back_to_back);
        self.perfects += u32::from(perfect);
        self.longest_combo = self.longest_combo.max(clear.combo);
        clear
    }
}
