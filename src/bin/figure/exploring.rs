//! The exports that answer an explorable's reader.

use super::bridge::answer;
use figure::Gesture;

#[unsafe(no_mangle)]
extern "C" fn explorable_input() {
    answer(&|service, input| service.input(input));
}

/// The text names the gesture.
#[unsafe(no_mangle)]
extern "C" fn explorable_gesture(across: f32, down: f32) {
    answer(&|service, name| {
        let gesture = match name {
            "grab" => Gesture::Grab,
            "drag" => Gesture::Drag,
            _ => Gesture::Tap,
        };
        service.gesture(gesture, across, down)
    });
}
