//! These tests cover what the markup promises, apart from how it looks.

use arcade_core::text::Text;
use picture::{Area, Colour, Display, LabelStyle, Picture, pixels, svg};

fn write(picture: &Picture) -> String {
    svg(picture, &Display::default(), &Text::to_string)
}

fn stones(count: u8, colour: Colour) -> Picture {
    let mut picture = Picture::default();
    for index in 0..count {
        let area = Area::new(f32::from(index) * 20.3, 0.5, 20.0, 20.0);
        picture.clip = Some(Area { h: 10.0, ..area.inset(-5.0) });
        picture.ellipse(area, colour);
    }
    picture
}

fn after<'a>(svg: &'a str, start: &'a str) -> Vec<&'a str> {
    svg.split(start).skip(1).map(|rest| rest.split(['"', ')']).next().unwrap()).collect()
}

#[test]
fn cut_shapes_of_one_look_share_their_definitions() {
    let (one, many) = (write(&stones(1, Colour::WHITE)), write(&stones(20, Colour::WHITE)));
    assert_eq!(after(&many, " id=\"").len(), after(&one, " id=\"").len());
    assert!(many.len() - one.len() < 19 * 50);
    assert!(many.contains(r#" x="30.3" y="10.5"/>"#));
}

#[test]
fn two_pictures_in_one_page_refer_only_to_their_own_ids() {
    let [white, black] = [Colour::WHITE, Colour::BLACK].map(|colour| write(&stones(2, colour)));
    let ids = after(&white, " id=\"");
    let references = [after(&white, "url(#"), after(&white, "href=\"#")].concat();
    assert_eq!((ids.len(), references.len()), (2, 3));
    assert!(references.iter().all(|reference| ids.contains(reference)));
    assert!(ids.iter().all(|id| !black.contains(id)));
}

#[test]
fn a_label_stays_text_whatever_it_holds() {
    let mut picture = Picture::default();
    picture.label(Text::plain("</text><b>&amp;\0\u{1b}\u{ffff}五"), -0.05, 7.0, 12.5, Colour::rgb(0x0a0b0c));
    let expected =
        r##"<text x="-0.05" y="7" font-size="12.5" fill="#0a0b0c">&lt;/text&gt;&lt;b&gt;&amp;amp;   五</text>"##;
    assert!(write(&picture).contains(expected));
    assert!(pixels(&picture, &Display::default(), &Text::to_string).is_some());
}

#[test]
fn the_caller_gives_the_words_and_the_style_sets_them() {
    let mut picture = Picture::default();
    picture.label(Text::unchecked("any"), 0.0, 0.0, 10.0, Colour::BLACK).style(LabelStyle::Caption);
    picture.label(Text::unchecked("any"), 0.0, 0.0, 10.0, Colour::BLACK).style(LabelStyle::Mark);
    let svg = svg(&picture, &Display::default(), &|_| "Höhe".into());
    assert!(svg.contains(r#" letter-spacing="0.6">HÖHE<"#) && svg.contains(r#" aria-hidden="true">Höhe<"#));
}

#[test]
fn what_the_canvas_skips_is_left_out() {
    let mut picture = Picture::default();
    picture.rectangle(Area::new(0.0, 0.0, -5.0, 5.0), Colour::BLACK);
    picture.clip = Some(Area::new(50.0, 50.0, 10.0, 10.0));
    picture.rectangle(Area::new(0.0, 0.0, 5.0, 5.0), Colour::BLACK);
    assert_eq!(write(&picture), write(&Picture::default()));
}
