//! This module holds Runner's sounds. Only the assist's two cues are sine waves, so that they stand out from the rest.

use game_api::Wave::{Noise, Sine, Square, Triangle};
use game_api::{Note, sounds};

sounds! {
    LEAP = [Note::new(Square, 330, 110, 14).glide(700), Note::new(Triangle, 165, 90, 24).glide(350)];
    LAND = [Note::new(Noise, 500, 55, 22).glide(220), Note::new(Triangle, 120, 60, 24).glide(70)];
    CROUCH = [Note::new(Triangle, 330, 70, 26).glide(190), Note::new(Noise, 1400, 70, 10).glide(700)];
    CHIME = [Note::new(Triangle, 988, 90, 36), Note::new(Triangle, 1319, 260, 36).after(85)];
    NEAR_MISS = [Note::new(Noise, 900, 160, 30).glide(4200), Note::new(Square, 1568, 120, 9).after(70)];
    PAST_BEST = [
        Note::new(Square, 784, 90, 14),
        Note::new(Square, 988, 90, 14).after(70),
        Note::new(Square, 1175, 90, 14).after(140),
        Note::new(Triangle, 1568, 380, 38).after(210),
    ];
    CRASH = [
        Note::new(Noise, 900, 200, 55).glide(150),
        Note::new(Triangle, 130, 300, 70).glide(40),
        Note::new(Square, 330, 380, 14).glide(82).after(120),
    ];
    FANFARE = [
        Note::new(Triangle, 784, 140, 40),
        Note::new(Triangle, 1047, 140, 40).after(120),
        Note::new(Triangle, 1568, 400, 40).after(240),
        Note::new(Square, 392, 400, 12).after(240),
    ];
    COIN = [Note::new(Square, 1319, 45, 10), Note::new(Square, 1760, 110, 10).after(45)];
    COOL = [Note::new(Triangle, 494, 140, 22).glide(330)];
    BOUNCE = [Note::new(Triangle, 150, 240, 44).glide(760), Note::new(Square, 110, 90, 9).glide(220)];
    POP = [Note::new(Triangle, 520, 80, 40).glide(1500), Note::new(Noise, 3000, 40, 16)];
    SHATTER = [Note::new(Noise, 5200, 200, 34).glide(1500), Note::new(Triangle, 2093, 140, 18).after(40)];
    JUMP_SOON = [Note::new(Sine, 880, 120, 55)];
    DUCK_SOON = [Note::new(Sine, 294, 80, 65), Note::new(Sine, 294, 80, 65).after(110)];
}
