//! This module draws fair random numbers on quad-rand's generator, whose own ranges and shuffle are biased.

use quad_rand::RandGenerator;

/// The generator cannot be cloned, so rules keep none: they make one for each bag or obstacle from its index.
pub struct Random(RandGenerator);

impl Random {
    pub fn new(seed: u64, index: u64) -> Self {
        let generator = RandGenerator::new();
        generator.srand(scatter(scatter(seed).wrapping_add(index)));
        Self(generator)
    }

    /// Gives each of `0..bound` equally often. `bound` is at least 1.
    pub fn below(&mut self, bound: u32) -> u32 {
        let uneven = bound.wrapping_neg() % bound;
        loop {
            let draw = self.0.rand();
            if draw >= uneven {
                return draw % bound;
            }
        }
    }

    /// Gives each of `low..=high` equally often.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low.wrapping_add_unsigned(self.below(high.abs_diff(low) + 1))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

/// This is SplitMix64's mixing step, which gives neighbouring seeds and indices unrelated streams.
pub fn scatter(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}
