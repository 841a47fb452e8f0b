//! An author's marks on the points of any board. `square` is always the room that one point has.

use arcade_core::study::Symbol;
use arcade_core::text::Text;
use picture::{Area, Colour, LabelStyle, Picture};

/// No more characters of a label are legible on one point.
const LABEL_LENGTH: usize = 3;

/// Writes a few characters that are `height` of the square high, or as high as fits.
pub fn write_on_point(text: String, square: Area, height: f32, ink: Colour, picture: &mut Picture) {
    let width: f32 = text.chars().map(|letter| if letter.is_ascii() { 0.62 } else { 1.0 }).sum();
    let ((x, y), size) = (square.centre(), (square.w * height).max(11.0).min(square.w * 0.78 / width.max(1.0)));
    picture.label(Text::plain(text), x, y, size, ink).style(LabelStyle::Mark);
}

pub fn paint_mark(symbol: &Symbol, square: Area, ink: Colour, picture: &mut Picture) {
    let ((x, y), side) = (square.centre(), square.w);
    let stroke: &[(f32, f32)] = match symbol {
        Symbol::Label(label) => {
            return write_on_point(label.trim().chars().take(LABEL_LENGTH).collect(), square, 0.62, ink, picture);
        }
        Symbol::Circle => {
            picture.ellipse(Area::around(x, y, side * 0.56, side * 0.56), ink).outline((side * 0.075).max(1.5));
            return;
        }
        Symbol::Triangle => &[(0.0, -0.29), (0.25, 0.16), (-0.25, 0.16), (0.0, -0.29)],
        Symbol::Square => &[(-0.2, -0.2), (0.2, -0.2), (0.2, 0.2), (-0.2, 0.2), (-0.2, -0.2)],
        Symbol::Cross => &[(-0.2, -0.2), (0.2, 0.2), (0.0, 0.0), (0.2, -0.2), (-0.2, 0.2)],
    };
    let at = |(right, down): (f32, f32)| (x + right * side, y + down * side);
    for ends in stroke.windows(2) {
        picture.line(at(ends[0]), at(ends[1]), (side * 0.07).max(1.3), ink);
    }
}
