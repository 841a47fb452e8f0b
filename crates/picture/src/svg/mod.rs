//! A picture is written as SVG that looks as the canvas and its labels do, and needs no style sheet, font or other
//! file.

mod document;
mod labels;
mod parts;
mod shapes;

pub use parts::{Part, PartWriter};

use super::{Display, Picture};
use arcade_core::text::Text;
use document::{Document, bounds, fill};

/// `words` puts a label's text into the reader's language. The result can be a file, or stand inside an HTML page.
pub fn svg(picture: &Picture, display: &Display, words: &dyn Fn(&Text) -> String) -> String {
    on_ground(format!("<rect {}{}/>", bounds(display.area()), fill(display.palette.paper)), picture, display, words)
}

/// Does as [`svg`], but lets the page show through.
pub fn clear_svg(picture: &Picture, display: &Display, words: &dyn Fn(&Text) -> String) -> String {
    on_ground(String::new(), picture, display, words)
}

fn on_ground(ground: String, picture: &Picture, display: &Display, words: &dyn Fn(&Text) -> String) -> String {
    let mut document = Document::new(display.area());
    document.body = ground;
    for shape in &picture.shapes {
        shapes::draw(&mut document, shape, picture, display);
    }
    labels::draw(&mut document, &picture.labels, display, words);
    document.finish(&mut [])
}

/// Writes one line of words alone, on a clear ground.
#[cfg(not(target_arch = "wasm32"))]
pub fn svg_of_line(line: &super::Line, colour: super::Colour, width: u32, height: u32) -> String {
    let mut document = Document::new(super::Area::new(0.0, 0.0, width as f32, height as f32));
    document.body = format!("{}{}</g>", labels::FONT, labels::text(line, colour, true));
    document.finish(&mut [])
}

/// Gives a result of [`svg`] a title.
pub fn titled(svg: &str, title: &str) -> String {
    svg.replacen('>', &format!("><title>{}</title>", document::escape(title)), 1)
}
