//! The sounds of Blocks. Lines climb a major chord, and each honour adds a voice of its own.

use crate::Event;
use crate::scoring::{Clear, Spin};
use arcade_core::Outcome;
use game_api::Wave::{Noise, Sine, Square, Triangle};
use game_api::{Note, Sound, sounds};

sounds! {
    STEP = [Note::new(Triangle, 330, 30, 22)];
    TURN = [Note::new(Triangle, 480, 45, 22).glide(640)];
    TWIST = [Note::new(Square, 700, 70, 14).glide(1250)];
    HOLD = [Note::new(Sine, 620, 60, 28).glide(420), Note::new(Sine, 420, 70, 24).glide(700).after(50)];
    LOCK = [Note::new(Triangle, 190, 70, 40).glide(120), Note::new(Noise, 2400, 20, 14)];
    DROP = [Note::new(Triangle, 210, 130, 60).glide(55), Note::new(Noise, 1100, 70, 34).glide(300)];
    GO = [Note::new(Sine, 990, 140, 35), Note::new(Triangle, 495, 140, 25)];
    LEVEL = [chime(784, 320), chime(1047, 400), chime(1568, 480)];
    DANGER = [Note::new(Square, 147, 160, 18).after(90), Note::new(Square, 139, 260, 18).after(250)];
    INCOMING = [Note::new(Square, 260, 80, 16).glide(200), Note::new(Square, 260, 80, 16).glide(200).after(110)];
    RISE = [Note::new(Noise, 180, 170, 45).glide(420), Note::new(Triangle, 70, 170, 55).glide(120)];
    FINISH = [chime(523, 200), chime(784, 320), chime(659, 440), chime(1047, 560), chime(1319, 560)];
    TOP_OUT = [chime(392, 100), chime(311, 260), chime(262, 420), Note::new(Triangle, 196, 500, 45).glide(98).after(580)];
    CLIMB = [chime(523, 0), chime(659, 55), chime(784, 110), chime(1047, 165), chime(1319, 220), chime(1568, 275)];
    FOUR = [Note::new(Sine, 131, 480, 50).glide(65).after(40), Note::new(Noise, 500, 380, 26).glide(5000)];
    SPIN = [whirl(392, 0), whirl(523, 70), whirl(659, 140), whirl(784, 210)];
    COMBO = [blip(880, 0), blip(1047, 1), blip(1175, 2), blip(1319, 3), blip(1568, 4), blip(1760, 5), blip(2093, 6)];
    PERFECT = [bell(1047, 330), bell(1319, 400), bell(1568, 470), bell(2093, 540), bell(2637, 610)];
}

const fn whirl(hz: u16, start_ms: u16) -> Note {
    Note::new(Square, hz, 120, 14).glide(2 * hz).after(start_ms)
}

const fn blip(hz: u16, place: u16) -> Note {
    Note::new(Square, hz, 60, 11).after(130 + 45 * place)
}

const fn bell(hz: u16, start_ms: u16) -> Note {
    Note::new(Sine, hz, 700, 24).after(start_ms)
}

const fn chime(hz: u16, start_ms: u16) -> Note {
    Note::new(Triangle, hz, 200, 40).after(start_ms)
}

pub fn of_event(event: &Event) -> Sound {
    match event {
        Event::Shifted | Event::PageTurned => STEP,
        Event::Turned(Spin::None) => TURN,
        Event::Turned(_) => TWIST,
        Event::Held | Event::Undone => HOLD,
        Event::GivenBack(_) => DANGER,
        Event::Locked(lock) if lock.dropped.is_some() => DROP,
        Event::Locked(_) => LOCK,
        Event::Ended(Outcome::Achieved) => FINISH,
        Event::Ended(Outcome::Ended) => TOP_OUT,
    }
}

pub fn of_clear(clear: Clear) -> [Option<Sound>; 5] {
    let lines = usize::from(clear.lines);
    [
        (lines > 0).then(|| &CLIMB[..1 + lines + usize::from(clear.back_to_back)]),
        (lines == 4).then_some(FOUR),
        (clear.spin != Spin::None).then(|| &SPIN[..SPIN.len().min(1 + lines)]),
        (clear.combo > 0).then(|| &COMBO[..COMBO.len().min(clear.combo as usize)]),
        clear.perfect.then_some(PERFECT),
    ]
}
