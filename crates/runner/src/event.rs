//! A run tells its view of these events, which bring sounds and dust.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Jumped,
    Landed,
    Ducked,
    /// The score reached this multiple of `CHIME_POINTS`.
    Milestone(u32),
    Crashed,
}
