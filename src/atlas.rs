//! The sprite atlas.

/// A rectangle of the atlas, in pixels. Every sprite has a transparent border of one pixel around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite {
    pub x: u16,
    pub y: u16,
    pub w: u16,
    pub h: u16,
}
