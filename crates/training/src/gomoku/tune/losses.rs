//! Losses say how wrong the network's outputs are. Adding a loss gives its gradient by the outputs.

use std::fmt;
use std::ops::AddAssign;

/// Log-odds past this count as decided.
const DECIDED: f32 = 5.0;
/// A larger swing counts as this one, so that the few sudden wins do not outweigh all else.
const MOST_SWING: f32 = 2.5;

#[derive(Clone, Copy, Default)]
struct Mean {
    sum: f64,
    count: f64,
}

impl Mean {
    fn add(&mut self, item: f32) {
        *self = Self { sum: self.sum + f64::from(item), count: self.count + 1.0 };
    }
}

/// Losses are cross-entropies for the value and the policy, and squared errors for the swings.
#[derive(Clone, Copy, Default)]
pub struct Losses {
    value: Mean,
    policy: Mean,
    swing: Mean,
}

impl Losses {
    pub fn add_value(&mut self, log_odds: f32, target: f32) -> f32 {
        let chance = 1.0 / (1.0 + (-log_odds).exp());
        self.value.add(-(target * (chance + 1e-6).ln() + (1.0 - target) * (1.0 - chance + 1e-6).ln()));
        chance - target
    }

    pub fn add_policy(&mut self, mut scores: Vec<f32>, best: usize) -> Vec<f32> {
        let top = scores.iter().copied().fold(f32::MIN, f32::max);
        scores.iter_mut().for_each(|score| *score = (*score - top).max(-30.0).exp());
        let total: f32 = scores.iter().sum();
        scores.iter_mut().for_each(|odds| *odds /= total);
        self.policy.add(-scores[best].ln());
        scores[best] -= 1.0;
        scores
    }

    /// `rise` should be how far the target lies above the value, and `fall` how far below it.
    pub fn add_swings(&mut self, [rise, fall]: [f32; 2], log_odds: f32, target: f32) -> [f32; 2] {
        let swing = ((target / (1.0 - target)).ln()).clamp(-DECIDED, DECIDED) - log_odds.clamp(-DECIDED, DECIDED);
        let errors = [rise - swing.clamp(0.0, MOST_SWING), fall - (-swing).clamp(0.0, MOST_SWING)];
        errors.iter().for_each(|error| self.swing.add(error * error));
        errors
    }
}

impl AddAssign for Losses {
    fn add_assign(&mut self, other: Self) {
        let pairs = [(&mut self.value, other.value), (&mut self.policy, other.policy), (&mut self.swing, other.swing)];
        for (mean, other) in pairs {
            *mean = Mean { sum: mean.sum + other.sum, count: mean.count + other.count };
        }
    }
}

impl fmt::Display for Losses {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [value, policy, swing] = [self.value, self.policy, self.swing].map(|mean| mean.sum / mean.count.max(1.0));
        write!(f, "value loss {value:.4}, policy loss {policy:.4}, swing loss {swing:.4}")
    }
}
