//! This module holds the markup being written: definitions that are stated once, a body that uses them, and SVG's
//! numbers and text.

use crate::{Area, Colour};
use std::fmt;

/// This character stands for the start of every id until the document is finished. [`escape`] lets no such character
/// through.
const ID_PREFIX: char = '\0';

pub struct Document {
    area: Area,
    /// `definitions` holds each element's name, and all that follows the name.
    definitions: Vec<(&'static str, String)>,
    pub body: String,
}

impl Document {
    pub fn new(area: Area) -> Self {
        Self { area, definitions: Vec::new(), body: String::new() }
    }

    /// Defines `<element rest`, unless the same is defined already, and gives the `#id` that refers to it.
    pub fn define(&mut self, element: &'static str, rest: String) -> String {
        let definition = (element, rest);
        let index = self.definitions.iter().position(|known| *known == definition).unwrap_or_else(|| {
            self.definitions.push(definition);
            self.definitions.len() - 1
        });
        format!("#{ID_PREFIX}{index}")
    }

    /// `later` holds markup that will join the document in a page, and is given the document's ids too.
    pub fn finish(self, later: &mut [String]) -> String {
        let (width, height) = (length(self.area.w), length(self.area.h));
        let mut svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#
        );
        svg += "<defs>";
        for (index, (element, rest)) in self.definitions.iter().enumerate() {
            svg += &format!(r#"<{element} id="{ID_PREFIX}{index}"{rest}"#);
        }
        svg += &format!("</defs>{}</svg>", self.body);
        // Pictures that stand in one page share its ids, so each takes a prefix from its own content (FNV-1a).
        let hash = svg.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        let named = |markup: &str| markup.replace(ID_PREFIX, &format!("p{hash:08x}"));
        later.iter_mut().for_each(|markup| *markup = named(markup));
        named(&svg)
    }
}

/// A `Decimal` is a number as a count of `unit`ths. Writing it as an integer keeps the code that formats floats out of
/// wasm.
#[derive(Clone, Copy)]
pub struct Decimal {
    count: i32,
    unit: u32,
}

pub fn length(pixels: f32) -> Decimal {
    Decimal { count: (pixels * 100.0).round() as i32, unit: 100 }
}

/// A factor multiplies other numbers, and so needs more digits than a length.
pub fn factor(value: f32) -> Decimal {
    Decimal { count: (value * 10_000.0).round() as i32, unit: 10_000 }
}

impl fmt::Display for Decimal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (sign, count) = (if self.count < 0 { "-" } else { "" }, self.count.unsigned_abs());
        // Adding the unit keeps the fraction's leading zeros, behind a 1.
        let fraction = (count % self.unit + self.unit).to_string();
        let fraction = fraction.strip_prefix('1').unwrap_or_default().trim_end_matches('0');
        write!(out, "{sign}{}{}{fraction}", count / self.unit, if fraction.is_empty() { "" } else { "." })
    }
}

/// Gives the attributes that place a rectangle.
pub fn bounds(area: Area) -> String {
    let [x, y, width, height] = [area.x, area.y, area.w, area.h].map(length);
    format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#)
}

pub fn fill(colour: Colour) -> String {
    paint("fill", colour)
}

/// Opacity stands apart, since many programs that read SVG do not know `#rrggbbaa`.
pub fn paint(attribute: &str, colour: Colour) -> String {
    let rgb = match colour.0[..3] == Colour::TEXT.0[..3] {
        true => format!(r#" {attribute}="currentColor""#),
        false => format!(r##" {attribute}="#{:06x}""##, u32::from_be_bytes(colour.0) >> 8),
    };
    match colour.0[3] {
        255 => rgb,
        alpha => format!(r#"{rgb} {attribute}-opacity="{}""#, factor(f32::from(alpha) / 255.0)),
    }
}

/// Writes words as the content of an element. XML has no way to write most control characters, so they become spaces.
pub fn escape(words: &str) -> String {
    let mut escaped = String::new();
    for c in words.chars() {
        match c {
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => escaped.push(' '),
            _ => escaped.push(c),
        }
    }
    escaped
}
