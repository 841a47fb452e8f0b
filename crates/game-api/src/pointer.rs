//! Fingers and the mouse.

use serde::Deserialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum PointerPhase {
    Down,
    /// A mouse also moves while it is up.
    Move,
    Up,
    /// The browser took the touch, the mouse left, or the game lost the focus.
    Cancel,
}

/// This is a finger or the mouse on the canvas, in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, TS)]
pub struct Pointer {
    pub id: i32,
    pub phase: PointerPhase,
    pub x: f32,
    pub y: f32,
    pub touch: bool,
    /// This is when it happened, in milliseconds. A busy page handles events late and in bursts, so gestures go by
    /// this.
    pub at: f64,
}
