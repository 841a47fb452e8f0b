//! These tests cover GIFs, decoded again and compared with the pictures that they were made of.

use arcade_core::text::Text;
use picture::{Animation, Area, Colour, ColourCounts, Display, Fonts, Picture, Rasteriser, pixels};

fn display() -> Display {
    Display { width: 120.0, height: 100.0, ..Display::default() }
}

/// Gives each frame's height in the file, and the whole screen after it.
fn played_back(pictures: &[Picture]) -> Vec<(u16, Vec<u8>)> {
    let (mut fonts, mut colours) = (Fonts::default(), ColourCounts::default());
    let mut rasteriser = Rasteriser::new(display(), &Text::to_string, &mut fonts);
    pictures.iter().for_each(|picture| colours.add(&rasteriser.prepare(picture)));
    let mut animation = Animation::new(Vec::new(), 120, 100, colours).unwrap();
    pictures.iter().for_each(|picture| animation.push(rasteriser.prepare(picture), 7).unwrap());
    let bytes = animation.finish().unwrap();

    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let (mut decoder, mut screen, mut frames) =
        (options.read_info(&bytes[..]).unwrap(), vec![0; 120 * 100 * 4], vec![]);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert_eq!((frame.delay, frame.left, frame.width), (7, 0, 120));
        let changed = screen[usize::from(frame.top) * 120 * 4..].chunks_mut(4).zip(frame.buffer.chunks(4));
        changed.filter(|(_, new)| new[3] > 0).for_each(|(shown, new)| shown.copy_from_slice(new));
        frames.push((frame.height, screen.clone()));
    }
    assert_eq!(frames.len(), pictures.len());
    frames
}

fn drawn(picture: &Picture) -> Vec<u8> {
    pixels(picture, &display(), &Text::to_string).unwrap().into_raw()
}

#[test]
fn a_gif_plays_back_flat_colours_exactly_and_holds_only_the_rows_that_change() {
    let pictures = [5.0, 20.0, 20.0, 10.0].map(|width| {
        let mut picture = Picture::default();
        picture.rectangle(display().area(), Colour::rgb(0x14145a));
        picture.rectangle(Area::new(0.0, 36.0, width, 8.0), Colour::rgb(0xc81e1e));
        picture
    });
    let (heights, screens): (Vec<_>, Vec<_>) = played_back(&pictures).into_iter().unzip();
    assert_eq!(heights, [100, 16, 1, 16]);
    assert!(screens.into_iter().eq(pictures.iter().map(drawn)));
}

#[test]
fn soft_edges_and_words_that_come_and_go_stay_close_to_their_colours() {
    let pictures = [("one", 30.0), ("two", 30.0), ("", 50.0), ("two", 70.0)].map(|(words, y)| {
        let mut picture = Picture::default();
        picture.ellipse(Area::around(30.0, y, 40.0, 40.0), Colour::rgb(0x2060c0));
        picture.ellipse(Area::around(50.0, 50.0, 30.0, 30.0), Colour::GOLD.faded(0.5));
        picture.label(Text::plain(words), 90.0, y, 16.0, Colour::INK);
        picture
    });
    for (picture, (_, screen)) in pictures.iter().zip(played_back(&pictures)) {
        let worst = screen.iter().zip(drawn(picture)).map(|(shown, given)| shown.abs_diff(given)).max();
        assert!(worst <= Some(40), "{worst:?}");
    }
}
