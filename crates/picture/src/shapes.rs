//! A picture is one frame as data: shapes for the canvas and labels for the page to set over it, in CSS pixels. A frame
//! is drawn only when its shapes differ from the last one's.

use super::Colour;
use arcade_core::text::Text;
use image::RgbaImage;
use serde::Serialize;
use std::rc::Rc;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Area {
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self { x, y, w, h }
    }

    pub fn around(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self::new(x - w / 2.0, y - h / 2.0, w, h)
    }

    /// The area shrinks by `margin` on every side, and grows if that is negative.
    pub fn inset(self, margin: f32) -> Self {
        Self::new(self.x + margin, self.y + margin, self.w - 2.0 * margin, self.h - 2.0 * margin)
    }

    pub fn shifted(self, right: f32, down: f32) -> Self {
        Self { x: self.x + right, y: self.y + down, ..self }
    }

    pub fn scaled(self, ratio: f32) -> Self {
        Self::new(self.x * ratio, self.y * ratio, self.w * ratio, self.h * ratio)
    }

    /// Gives the part that lies in `clip`. It is this very area if `clip` holds all of it.
    pub fn within(self, clip: Self) -> Self {
        let [left, top, right, bottom] =
            [clip.x - self.x, clip.y - self.y, self.x + self.w - clip.x - clip.w, self.y + self.h - clip.y - clip.h]
                .map(|cut| cut.max(0.0));
        Self::new(self.x + left, self.y + top, self.w - left - right, self.h - top - bottom)
    }

    pub fn centre(self) -> (f32, f32) {
        (self.x + self.w / 2.0, self.y + self.h / 2.0)
    }

    pub fn contains(self, x: f32, y: f32) -> bool {
        (self.x..self.x + self.w).contains(&x) && (self.y..self.y + self.h).contains(&y)
    }
}

/// A pane is a part of the canvas with coordinates of its own, perhaps turned upside down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pane {
    pub area: Area,
    pub is_turned: bool,
}

impl Pane {
    /// Tells where an area of the pane is on the canvas.
    pub fn place(self, inner: Area) -> Area {
        self.turned(inner).shifted(self.area.x, self.area.y)
    }

    /// Tells where an area of the canvas is in the pane.
    pub fn find(self, outer: Area) -> Area {
        self.turned(outer.shifted(-self.area.x, -self.area.y))
    }

    fn turned(self, area: Area) -> Area {
        let (x, y) = (self.area.w - area.x - area.w, self.area.h - area.y - area.h);
        if self.is_turned { Area { x, y, ..area } } else { area }
    }
}

/// A `Sprite` is a rectangle of a picture's atlas, in pixels. It needs a transparent border of one pixel, which its
/// soft edge samples.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite {
    pub x: u16,
    pub y: u16,
    pub w: u16,
    pub h: u16,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Rectangle {
        radius: f32,
    },
    Ellipse,
    /// A sprite is stretched over the area with crisp pixels at any scale, and multiplied by the colour.
    Sprite(Sprite),
    /// A silhouette is a sprite's outline, filled with the colour.
    Silhouette(Sprite),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub form: Form,
    pub area: Area,
    pub colour: Colour,
    /// `stroke` is the width of an outline inside the edge; 0 fills the shape.
    pub stroke: f32,
    /// The shape turns clockwise about its centre, by the angle of this cosine and sine.
    pub turn: (f32, f32),
    pub clip: Option<Area>,
}

impl Shape {
    pub fn rounded(&mut self, radius: f32) -> &mut Self {
        self.form = Form::Rectangle { radius };
        self
    }

    pub fn outline(&mut self, width: f32) -> &mut Self {
        self.stroke = width;
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// `web/styles/labels.css` has a class for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum LabelStyle {
    Plain,
    Caption,
    Figure,
    Callout,
    /// Prose is an author's sentences.
    Prose,
    /// A mark is a coordinate or a move's number, which screen readers skip.
    Mark,
}

/// A `Label` is one line of text. `y` is the line's middle, and `align` says which part of it is at `x`.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub text: Text,
    pub x: f32,
    pub y: f32,
    pub size: f32,
    pub colour: Colour,
    pub align: Align,
    pub style: LabelStyle,
    /// On a page it is upside down, for a reader at the far side of the screen.
    pub is_turned: bool,
}

impl Label {
    pub fn align(&mut self, align: Align) -> &mut Self {
        self.align = align;
        self
    }

    pub fn style(&mut self, style: LabelStyle) -> &mut Self {
        self.style = style;
        self
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    /// The shapes go from back to front.
    pub shapes: Vec<Shape>,
    pub labels: Vec<Label>,
    /// The clip cuts the shapes that are added while it is set, apart from lines.
    pub clip: Option<Area>,
    /// Sprites are cut from this image, in which each pixel is opaque or all zeros. A game keeps the one `Rc`, since
    /// the canvas knows its textures by that.
    pub atlas: Option<Rc<RgbaImage>>,
}

impl Picture {
    pub fn clear(&mut self) {
        self.shapes.clear();
        self.labels.clear();
        (self.clip, self.atlas) = (None, None);
    }

    /// Enlarges all that has been painted, about the top left.
    pub fn scale(&mut self, ratio: f32) {
        for shape in &mut self.shapes {
            (shape.area, shape.clip) = (shape.area.scaled(ratio), shape.clip.map(|clip| clip.scaled(ratio)));
            shape.stroke *= ratio;
            if let Form::Rectangle { radius } = &mut shape.form {
                *radius *= ratio;
            }
        }
        for label in &mut self.labels {
            (label.x, label.y, label.size) = (label.x * ratio, label.y * ratio, label.size * ratio);
        }
    }

    /// Adds what was painted for `pane` as if that were a canvas.
    pub fn insert(&mut self, part: Self, pane: Pane) {
        self.atlas = part.atlas;
        for mut shape in part.shapes {
            (shape.area, shape.clip) = (pane.place(shape.area), shape.clip.map(|clip| pane.place(clip)));
            // Every other form is the same upside down.
            if pane.is_turned && matches!(shape.form, Form::Sprite(_) | Form::Silhouette(_)) {
                shape.turn = (-shape.turn.0, -shape.turn.1);
            }
            self.shapes.push(shape);
        }
        for label in part.labels {
            let Area { x, y, .. } = pane.place(Area::new(label.x, label.y, 0.0, 0.0));
            self.labels.push(Label { x, y, is_turned: pane.is_turned, ..label });
        }
    }

    pub fn rectangle(&mut self, area: Area, colour: Colour) -> &mut Shape {
        self.add(Form::Rectangle { radius: 0.0 }, area, colour)
    }

    pub fn ellipse(&mut self, area: Area, colour: Colour) -> &mut Shape {
        self.add(Form::Ellipse, area, colour)
    }

    pub fn sprite(&mut self, sprite: Sprite, area: Area, tint: Colour) -> &mut Shape {
        self.add(Form::Sprite(sprite), area, tint)
    }

    pub fn silhouette(&mut self, sprite: Sprite, area: Area, colour: Colour) {
        self.add(Form::Silhouette(sprite), area, colour);
    }

    /// Draws a raised card, as the style sheets draw one: an `edge` all round that is `width` wide, and twice that
    /// below.
    pub fn plate(&mut self, area: Area, face: Colour, edge: Colour, width: f32) {
        self.rectangle(area, edge).rounded(3.0 * width);
        self.rectangle(Area { h: area.h - 3.0 * width, ..area.inset(width) }, face).rounded(2.0 * width);
    }

    /// Draws a line with round ends.
    pub fn line(&mut self, from: (f32, f32), to: (f32, f32), width: f32, colour: Colour) -> &mut Shape {
        let (run, rise) = (to.0 - from.0, to.1 - from.1);
        let length = (run * run + rise * rise).sqrt();
        let area = Area::around(from.0 + run / 2.0, from.1 + rise / 2.0, length + width, width);
        let shape = self.rectangle(area, colour).rounded(width / 2.0);
        shape.clip = None;
        if length > 0.0 {
            shape.turn = (run / length, rise / length);
        }
        shape
    }

    /// Draws a label centred on (`x`, `y`).
    pub fn label(&mut self, text: Text, x: f32, y: f32, size: f32, colour: Colour) -> &mut Label {
        let (align, style) = (Align::Centre, LabelStyle::Plain);
        self.labels.push(Label { text, x, y, size, colour, align, style, is_turned: false });
        self.labels.last_mut().expect("just added")
    }

    fn add(&mut self, form: Form, area: Area, colour: Colour) -> &mut Shape {
        let clip = self.clip;
        self.shapes.push(Shape { form, area, colour, stroke: 0.0, turn: (1.0, 0.0), clip });
        self.shapes.last_mut().expect("just added")
    }
}
