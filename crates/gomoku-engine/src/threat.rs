//! A threat is what a stone on a free point would threaten, over its four lines together. The classes are known from
//! Rapfi.
//!
//! The position keeps a set of points for each threat, so each class is a question that the search asks often. Two
//! lines meet only at the point itself, so no single reply can block threats on both.

use super::shape::Shape;

/// From [`Threat::Four`] up, the opponent has to reply at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    /// The stone makes nothing that decides a position without a search.
    #[default]
    None,
    /// Two open threes win in five plies if the opponent has no four to play.
    DoubleThree,
    /// This four adds nothing on its other lines. It gains a turn, so it is always among the defences, but a run of
    /// fours tries it only to force a foul.
    Four,
    /// This four's stone can also serve a later threat on another line. Runs of fours are made of these.
    BuildingFour,
    /// A four and an open three win in five plies unless the block makes a four.
    FourThree,
    /// Two points complete a five, on one line or on two, which wins in three plies.
    OpenFour,
    /// The stone wins at once.
    Five,
}

impl Threat {
    pub const COUNT: usize = Self::Five as usize + 1;

    /// The search takes the wins among these on trust, so a `restricted` colour gets one only where no forbidden point
    /// can spoil it. Its other fours are left to the search, which checks each move against the rules.
    pub fn of(shapes: [Shape; 4], restricted: bool) -> Self {
        let lines = |wanted: Shape| shapes.into_iter().filter(|&shape| shape == wanted).count();
        let completions = lines(Shape::Four) + 2 * lines(Shape::OpenFour);
        let open_threes = lines(Shape::OpenThree);
        let builds = open_threes + lines(Shape::Three) + lines(Shape::OpenTwo) > 0;
        match completions {
            _ if lines(Shape::Five) > 0 => Self::Five,
            // It still counts as a four, since one white stone can turn a double four into a single, legal one.
            _ if restricted && is_surely_forbidden(shapes) => Self::Four,
            0 if open_threes > 1 && !restricted => Self::DoubleThree,
            0 => Self::None,
            // The point that would make this three an open four may be forbidden.
            1 if open_threes > 0 && !restricted => Self::FourThree,
            1 if builds => Self::BuildingFour,
            1 => Self::Four,
            _ if restricted && may_be_forbidden(shapes) => Self::BuildingFour,
            _ => Self::OpenFour,
        }
    }
}

/// An overline or a double four is forbidden whatever else the board holds.
fn is_surely_forbidden(shapes: [Shape; 4]) -> bool {
    let fours = shapes.into_iter().filter(|shape| matches!(shape, Shape::Four | Shape::OpenFour));
    shapes.contains(&Shape::Forbidden) || fours.count() > 1
}

/// Tells whether Renju could forbid Black a point with these shapes. Only the whole board tells whether a three is
/// real.
pub fn may_be_forbidden(shapes: [Shape; 4]) -> bool {
    is_surely_forbidden(shapes) || shapes.into_iter().filter(|&shape| shape == Shape::OpenThree).count() > 1
}
