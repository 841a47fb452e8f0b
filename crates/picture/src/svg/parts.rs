//! A picture can be written as a row of parts, each one element with no children. A page then shows another picture of
//! the same figure by adding some parts and taking others away.

use super::document::{Document, length};
use super::{labels, shapes};
use crate::{Area, Display, Form, Label, LabelStyle, Line, Picture, Shape};
use arcade_core::text::Text;

/// A shape is small if this many fit across the picture.
const SMALL: f32 = 5.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    /// This is one shape, or a small one with those that lie on it, such as a stone.
    Shapes(Vec<Shape>),
    Label(Label),
}

impl Part {
    /// Gives the picture's parts from back to front.
    pub fn all_of(picture: &Picture, display: &Display) -> Vec<Self> {
        let (mut parts, mut rest) = (Vec::new(), picture.shapes.as_slice());
        while let Some(Shape { area, .. }) = rest.first() {
            let is_small = area.w.max(area.h) * SMALL <= display.width;
            let lies_on = |shape: &&Shape| is_small && shape.area.within(area.inset(-0.01)) == shape.area;
            let (group, after) = rest.split_at(1 + rest[1..].iter().take_while(lies_on).count());
            parts.push(Self::Shapes(group.to_vec()));
            rest = after;
        }
        parts.extend(picture.labels.iter().cloned().map(Self::Label));
        parts
    }
}

pub struct PartWriter<'a> {
    document: Document,
    /// The picture lends its atlas.
    picture: &'a Picture,
    display: &'a Display,
    words: &'a dyn Fn(&Text) -> String,
}

impl<'a> PartWriter<'a> {
    pub fn new(picture: &'a Picture, display: &'a Display, words: &'a dyn Fn(&Text) -> String) -> Self {
        Self { document: Document::new(display.area()), picture, display, words }
    }

    fn markup(&mut self, group: impl Iterator<Item = Shape>) -> String {
        group.for_each(|shape| shapes::draw(&mut self.document, &shape, self.picture, self.display));
        std::mem::take(&mut self.document.body)
    }

    /// All groups of one look share a definition. Places are snapped, which makes them short and often alike.
    fn placed(&mut self, markup: &str, (x, y): (f32, f32)) -> String {
        let id = self.document.define("g", format!(">{markup}</g>"));
        format!(r#"<use href="{id}" x="{}" y="{}"/>"#, length(self.display.snap(x)), length(self.display.snap(y)))
    }

    /// Gives the part's element.
    pub fn element(&mut self, part: &Part) -> String {
        match part {
            Part::Shapes(group) => {
                let is_plain = matches!(group[..], [Shape { form: Form::Rectangle { .. }, .. }]);
                let plain = if is_plain { self.markup(group.iter().copied()) } else { String::new() };
                if !plain.is_empty() {
                    return plain;
                }
                let Shape { form, area, .. } = group[0];
                let (x, y) = if form == Form::Ellipse { area.centre() } else { (area.x, area.y) };
                let moved = |area: Area| area.shifted(-x, -y);
                let around_origin =
                    |shape: &Shape| Shape { area: moved(shape.area), clip: shape.clip.map(moved), ..*shape };
                let markup = self.markup(group.iter().map(around_origin));
                self.placed(&markup, (x, y))
            }
            Part::Label(label) => {
                let (mut line, backing) = Line::of(label, &self.display.palette, self.words);
                (line.x, line.y) = (self.display.snap(line.x), self.display.snap(line.y));
                let text = labels::text(&line, label.colour, label.style != LabelStyle::Mark);
                match self.markup(backing.shapes.into_iter()) {
                    backing if backing.is_empty() => text,
                    backing => self.placed(&(backing + &text), (0.0, 0.0)),
                }
            }
        }
    }

    /// Gives an SVG whose last child is a group of the `shown` elements. It also defines what the `later` ones use.
    pub fn finish(mut self, shown: &str, later: &mut [String]) -> String {
        self.document.body = format!("{}{shown}</g>", labels::FONT);
        self.document.finish(later)
    }
}
