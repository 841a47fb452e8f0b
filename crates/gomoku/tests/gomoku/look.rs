//! Who won, and who the computer is, as the picture shows them.

use crate::gomoku::point;
use crate::view::{open, resize};
use arcade_core::text::Text;
use gomoku::paint::layout::{Beside, Layout};
use picture::{Picture, pixels};

fn picture(query: &str) -> (Picture, image::RgbaImage, Layout) {
    let mut tab = open(query);
    resize(&mut tab, 900.0, 600.0);
    tab.wait(50.0);
    let (picture, display) = tab.app.frame();
    (
        picture.clone(),
        pixels(picture, display, &Text::to_string).unwrap(),
        Layout::new(display, 15, true, Beside::Players),
    )
}

#[test]
fn a_five_is_red_and_still_shows_whose_it_is() {
    for (moves, winners) in [("h8a1i8a2j8a3k8a4l8", 0x30), ("a1h8a2i8a3j8a4k8o1l8", 0xf7)] {
        for numbers in [0, 1] {
            let (_, image, layout) = picture(&format!("mode=local&moves={moves}&numbers={numbers}"));
            let (x, y) = layout.at(point("j8"));
            let at = |right: f32, down: f32| {
                image.get_pixel((x + right * layout.spacing) as u32, (y + down * layout.spacing) as u32).0
            };
            let [red, green, blue, _] = at(0.0, -0.55);
            assert!(red > 190 && green < 90 && blue < 90, "{moves}: {red} {green} {blue}");
            for [red, green, blue, _] in [at(-0.33, 0.0), at(0.0, -0.33)] {
                assert!([red, green, blue].into_iter().all(|level| level.abs_diff(winners) < 50), "{moves}");
            }
        }
    }
}

#[test]
fn each_level_has_a_name_and_a_face_of_its_own() {
    let mut faces = Vec::new();
    for (level, name) in (1..).zip(["Sprout", "Pebble", "Pip", "Bones", "Rex"]) {
        let (picture, ..) = picture(&format!("level={level}"));
        assert!(picture.labels.iter().any(|label| label.text.to_string() == name));
        assert!(!faces.contains(&picture.shapes));
        faces.push(picture.shapes);
    }
}
