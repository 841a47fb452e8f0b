//! Writes what the canvas shows at an address, for `tests/browser/pictures.test.mjs` to compare:
//! `cargo run --example screen LINK WIDTH HEIGHT svg|png`. Labels are left out, since the page sets those.

#[path = "../support/json.rs"]
mod json;
#[path = "../support/tab.rs"]
mod tab;

use arcade_core::text::Text;
use image::codecs::png::PngEncoder;
use picture::{Colour, Palette, Picture, pixels, svg};
use pocket_arcade::{EXTRAS, GAMES};
use shell::boundary::{Colours, Input};

fn main() {
    let [_, link, width, height, format] = Vec::from_iter(std::env::args()).try_into().expect("four arguments");
    let [width, height] = [width, height].map(|side| side.parse().expect("a length"));
    let Palette { paper, panel, line, ink, muted, accent } = Palette::LIGHT;
    let without_alpha = |colour: Colour| colour.css()[..7].to_owned();
    let [paper, panel, line, ink, muted, accent] = [paper, panel, line, ink, muted, accent].map(without_alpha);
    let colours = Colours { paper, panel, line, ink, muted, accent };

    let mut tab = tab::Browser::default().open(&link);
    tab.send(Input::Display { width, height, ratio: 1.0, colours, reduced_motion: true });
    tab.wait(100.0);
    let (shown, display) = tab.app.frame();
    let picture = Picture { labels: Vec::new(), ..shown.clone() };
    if format == "svg" {
        print!("{}", svg(&picture, display, &Text::to_string));
    } else {
        let image = pixels(&picture, display, &Text::to_string).expect("a size that fits");
        image.write_with_encoder(PngEncoder::new(std::io::stdout())).expect("a reader");
    }
}
