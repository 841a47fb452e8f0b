//! Both networks learn by AdamW, which moves the weights against each batch's gradient.

/// Every step pulls each weight towards zero by this share of it, times the learning rate.
const WEIGHT_DECAY: f32 = 0.02;
/// The average of the gradient keeps this share of itself at each step.
const MOMENTUM: f32 = 0.9;
/// This term keeps an unused weight's averages from sinking into subnormal numbers, which are slow.
const TINY: f32 = 1e-20;

pub struct Optimiser {
    smoothing: f32,
    damping: f32,
    means: Vec<f32>,
    squares: Vec<f32>,
    steps: i32,
}

impl Optimiser {
    /// The average of the gradient's square keeps the share `smoothing` of itself at each step. A gradient far below
    /// `damping` hardly moves its weight.
    pub fn new(parameters: usize, smoothing: f32, damping: f32) -> Self {
        Self { smoothing, damping, means: vec![0.0; parameters], squares: vec![0.0; parameters], steps: 0 }
    }

    pub fn step(&mut self, weights: &mut [f32], gradient: &[f32], rate: f32) {
        self.steps += 1;
        let Self { smoothing, damping, steps, .. } = *self;
        let step_size = rate * (1.0 - smoothing.powi(steps)).sqrt() / (1.0 - MOMENTUM.powi(steps));
        let averages = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, (mean, square)), slope) in weights.iter_mut().zip(averages).zip(gradient) {
            *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * slope + TINY;
            *square = smoothing * *square + (1.0 - smoothing) * slope * slope + TINY;
            *weight -= step_size * *mean / (square.sqrt() + damping) + rate * WEIGHT_DECAY * *weight;
        }
    }
}
