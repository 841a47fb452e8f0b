//! These tests cover the pixels, and the SVG beside them, against values worked out from `shapes.frag` and
//! `labels.css`.

use arcade_core::text::Text;
use image::RgbaImage;
use picture::{Align, Area, Colour, Display, LabelStyle, MAX_SIDE, Picture, Sprite, pixels, svg};
use resvg::{tiny_skia, usvg};

const WHITE: [u8; 3] = [255; 3];
const BLACK: [u8; 3] = [0; 3];
const SQUARE: Area = Area::new(20.0, 20.0, 60.0, 60.0);

fn display() -> Display {
    Display { width: 100.0, height: 100.0, ..Display::default() }
}

fn render(display: &Display, paint: impl FnOnce(&mut Picture)) -> RgbaImage {
    let mut picture = Picture::default();
    paint(&mut picture);
    let image = pixels(&picture, display, &Text::to_string).unwrap();
    assert_svg_agrees(&image, &picture, display);
    image
}

/// Only soft edges may differ, and those by little.
fn assert_svg_agrees(image: &RgbaImage, picture: &Picture, display: &Display) {
    let mut options = usvg::Options::default();
    options.fontdb_mut().load_font_data(dejavu::sans::bold().to_vec());
    options.fontdb_mut().set_sans_serif_family("DejaVu Sans");
    let tree = usvg::Tree::from_str(&svg(picture, display, &Text::to_string), &options).unwrap();
    let mut drawn = tiny_skia::Pixmap::new(image.width(), image.height()).unwrap();
    resvg::render(&tree, tiny_skia::Transform::from_scale(display.ratio, display.ratio), &mut drawn.as_mut());
    let differences = Vec::from_iter(image.iter().zip(drawn.data()).map(|(ours, theirs)| ours.abs_diff(*theirs)));
    let (worst, unlike) = (differences.iter().max(), differences.iter().filter(|difference| **difference > 2).count());
    assert!(worst <= Some(&64) && unlike < differences.len() / 20, "{unlike} channels differ, by up to {worst:?}");
}

#[track_caller]
fn assert_near(image: &RgbaImage, tolerance: u8, expected: &[(u32, u32, [u8; 3])]) {
    for &(x, y, colour) in expected {
        let found = image.get_pixel(x, y).0;
        let is_near = (0..3).all(|at| found[at].abs_diff(colour[at]) <= tolerance) && found[3] == 255;
        assert!(is_near, "{found:?} at {x}, {y} is not {colour:?}");
    }
}

/// Gives the left, top, right and bottom edges of all that is dark.
fn ink(image: &RgbaImage) -> [u32; 4] {
    let dark = image.enumerate_pixels().filter(|(.., pixel)| pixel[0] < 128);
    dark.fold([u32::MAX, u32::MAX, 0, 0], |[left, top, right, bottom], (x, y, _)| {
        [left.min(x), top.min(y), right.max(x + 1), bottom.max(y + 1)]
    })
}

#[test]
fn the_image_counts_device_pixels_and_begins_as_paper() {
    let mut display = Display { height: 90.0, ratio: 2.0, ..display() };
    display.palette.paper = Colour::rgb(0xf4eee1);
    let image = render(&display, |picture| _ = picture.rectangle(SQUARE, Colour::BLACK.faded(0.6)));
    assert_eq!((image.dimensions(), ink(&image)), ((200, 180), [40, 40, 160, 160]));
    assert_near(&image, 1, &[(0, 0, [0xf4, 0xee, 0xe1]), (40, 40, [98, 95, 90])]);
}

#[test]
fn an_impossible_size_gives_no_image() {
    for width in [0.0, -1.0, f32::NAN, MAX_SIDE as f32 + 1.0] {
        assert!(pixels(&Picture::default(), &Display { width, ..display() }, &Text::to_string).is_none());
    }
}

#[test]
fn an_outline_lies_inside_the_edge() {
    let image = render(&display(), |picture| _ = picture.rectangle(SQUARE, Colour::BLACK).outline(4.0));
    assert_near(&image, 0, &[(19, 50, WHITE), (20, 20, BLACK), (23, 50, BLACK), (24, 24, WHITE), (79, 79, BLACK)]);
    let image = render(&display(), |picture| _ = picture.ellipse(SQUARE, Colour::BLACK).outline(4.0));
    assert_near(&image, 0, &[(19, 50, WHITE), (21, 50, BLACK), (25, 50, WHITE), (25, 25, WHITE), (30, 30, BLACK)]);
    let image = render(&display(), |picture| _ = picture.ellipse(SQUARE, Colour::BLACK).outline(40.0));
    assert_near(&image, 0, &[(50, 50, BLACK)]);
}

#[test]
fn corners_are_round_however_large_the_radius() {
    let pill = Area::new(10.0, 40.0, 80.0, 20.0);
    let image = render(&display(), |picture| _ = picture.rectangle(pill, Colour::BLACK).rounded(500.0));
    assert_near(&image, 0, &[(11, 41, WHITE), (21, 40, BLACK), (11, 50, BLACK)]);
}

#[test]
fn a_line_is_turned_clockwise_and_has_round_ends() {
    let image = render(&display(), |picture| _ = picture.line((20.0, 30.0), (80.0, 70.0), 10.0, Colour::BLACK));
    assert_eq!(ink(&image), [15, 25, 85, 75]);
    assert_near(&image, 0, &[(20, 30, BLACK), (80, 70, BLACK), (20, 70, WHITE)]);
}

#[test]
fn a_clip_cuts_a_shape() {
    let image = render(&display(), |picture| {
        picture.clip = Some(Area::new(40.0, 0.0, 100.0, 50.0));
        picture.rectangle(SQUARE, Colour::BLACK);
    });
    assert_near(&image, 1, &[(39, 40, WHITE), (40, 40, BLACK), (50, 49, BLACK), (50, 50, WHITE)]);
}

#[test]
fn a_sprite_is_crisp_and_multiplied_by_its_tint_and_a_silhouette_is_the_tint_alone() {
    let colours = [[0; 4], [38, 35, 58, 255], [54, 191, 166, 255], [255; 4]];
    let atlas = std::rc::Rc::new(RgbaImage::from_fn(30, 30, |x, y| colours[(x / 2 + y) as usize % 4].into()));
    let (sprite, tint) = (Sprite { x: 3, y: 2, w: 24, h: 24 }, Colour::rgb(0xff8040).faded(0.8));
    let area = Area::new(0.0, 0.0, f32::from(sprite.w) * 3.0, f32::from(sprite.h) * 2.0);
    let whole = render(&display(), |picture| {
        picture.atlas = Some(atlas.clone());
        picture.sprite(sprite, area, tint);
    });
    let silhouette = render(&display(), |picture| {
        picture.atlas = Some(atlas.clone());
        picture.silhouette(sprite, area, tint);
    });
    for (x, y) in (0..area.w as u32).flat_map(|x| (0..area.h as u32).map(move |y| (x, y))) {
        let texel = atlas.get_pixel(u32::from(sprite.x) + x / 3, u32::from(sprite.y) + y / 2).0;
        for (image, texel) in [(&whole, texel), (&silhouette, [255, 255, 255, texel[3]])] {
            let [texel, tint] = [texel, tint.0].map(|colour| colour.map(|channel| f32::from(channel) / 255.0));
            let shade = |at: usize| (255.0 * (1.0 - texel[3] * tint[3] * (1.0 - texel[at] * tint[at])) + 0.5) as u8;
            assert_near(image, 2, &[(x, y, [0, 1, 2].map(shade))]);
        }
    }
}

#[test]
fn a_label_is_aligned_on_x_and_centred_on_y() {
    for (align, middle) in [(Align::Left, 67), (Align::Centre, 50), (Align::Right, 33)] {
        let label =
            |picture: &mut Picture| _ = picture.label(Text::plain("HH"), 50.0, 40.0, 20.0, Colour::BLACK).align(align);
        let [left, top, right, bottom] = ink(&render(&display(), label));
        assert!((left + right).abs_diff(2 * middle) <= 2 && (top + bottom).abs_diff(80) <= 2, "{align:?}");
        assert!((14..=15).contains(&(bottom - top)));
    }
}

#[test]
fn a_callout_lies_on_a_panel_that_holds_its_words() {
    let mut display = display();
    display.palette.panel = Colour::rgb(0xffee00);
    let image = render(&display, |picture| {
        picture
            .label(Text::plain("HOHO"), 10.0, 50.0, 20.0, Colour::BLACK)
            .align(Align::Left)
            .style(LabelStyle::Callout);
    });
    let ([left, top, right, bottom], panel) = (ink(&image), [0xff, 0xee, 0]);
    // The callout's edge starts where the label does, and is twice as thick below.
    assert_eq!([left, top, bottom], [8, 34, 68]);
    assert_near(&image, 0, &[(11, 50, panel), (right - 4, 50, panel), (40, 36, panel), (40, 63, panel)]);
    assert_near(&image, 0, &[(40, 64, [0x26, 0x23, 0x3a])]);
}
