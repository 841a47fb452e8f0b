//! Gomoku's sounds.

use game_api::Wave::{Noise, Sine, Triangle};
use game_api::{Note, sounds};

sounds! {
    /// This is a click and the board's knock, timed to the stone's fall. Black's is the deeper.
    BLACK = stone(2200, 330);
    WHITE = stone(2900, 410);
    LIFT = [Note::new(Sine, 300, 90, 30).glide(520)];
    PREVIEW = [Note::new(Sine, 700, 30, 18)];
    REFUSAL = [Note::new(Triangle, 170, 130, 45).glide(130)];
    CHIME = [Note::new(Sine, 880, 120, 30), Note::new(Sine, 1319, 220, 30).after(90)];
    WIN = [
        Note::new(Triangle, 523, 160, 45).after(200),
        Note::new(Triangle, 587, 160, 45).after(270),
        Note::new(Triangle, 659, 160, 45).after(340),
        Note::new(Triangle, 784, 160, 45).after(410),
        Note::new(Triangle, 1047, 620, 45).after(480),
        Note::new(Sine, 262, 800, 35).after(480),
    ];
    LOSS = [
        Note::new(Triangle, 392, 200, 40).after(220),
        Note::new(Triangle, 330, 200, 40).after(380),
        Note::new(Triangle, 262, 460, 40).after(540),
        Note::new(Sine, 110, 600, 35).after(540),
    ];
}

const fn stone(click_hz: u16, knock_hz: u16) -> [Note; 3] {
    [
        Note::new(Noise, click_hz, 35, 60).after(110),
        Note::new(Sine, knock_hz, 90, 50).glide(knock_hz * 4 / 7).after(110),
        Note::new(Noise, click_hz, 20, 16).after(165),
    ]
}
