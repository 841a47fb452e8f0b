//! Gomoku's sounds.

use crate::stage::Wave::{Noise, Sine, Triangle};
use crate::stage::{Note, Sound};

/// A click and the board's knock, timed to the stone's fall. Black's is the deeper.
pub const STONE: [Sound; 2] = [
    &[Note::new(Noise, 2200, 35, 70).after(90), Note::new(Sine, 330, 80, 55).glide(190).after(90)],
    &[Note::new(Noise, 2900, 35, 70).after(90), Note::new(Sine, 410, 80, 55).glide(240).after(90)],
];
pub const LIFT: Sound = &[Note::new(Sine, 300, 90, 30).glide(520)];
pub const PREVIEW: Sound = &[Note::new(Sine, 700, 30, 18)];
pub const REFUSAL: Sound = &[Note::new(Triangle, 170, 130, 45).glide(130)];
pub const CHIME: Sound = &[Note::new(Sine, 880, 120, 30), Note::new(Sine, 1319, 220, 30).after(90)];
pub const WIN: Sound = &[
    Note::new(Triangle, 523, 160, 45).after(200),
    Note::new(Triangle, 587, 160, 45).after(270),
    Note::new(Triangle, 659, 160, 45).after(340),
    Note::new(Triangle, 784, 160, 45).after(410),
    Note::new(Triangle, 1047, 520, 50).after(480),
];
pub const LOSS: Sound = &[
    Note::new(Triangle, 392, 200, 40).after(220),
    Note::new(Triangle, 330, 200, 40).after(380),
    Note::new(Triangle, 262, 460, 40).after(540),
];
