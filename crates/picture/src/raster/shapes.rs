//! Shapes are drawn here as the canvas's shader draws them. The shader works out every pixel. Here each answer also
//! says how far along the row it holds, so that flat fills cost little.

use super::span::{self, Pixel};
use crate::{Area, Colour, Display, Form, Shape, Sprite};
use image::RgbaImage;
use std::ops::Range;

const CLEAR: Colour = Colour([0; 4]);

/// A `Run` is a colour, and for how many pixels more it is sure to last.
type Run = (Colour, f32);

/// A `PlacedShape` is a shape in device pixels.
#[derive(PartialEq)]
pub struct PlacedShape {
    pub rows: Range<u32>,
    columns: Range<u32>,
    form: Form,
    colour: Colour,
    stroke: f32,
    centre: (f32, f32),
    half: (f32, f32),
    turn: (f32, f32),
    /// `shown` is what the clip leaves of the shape and its soft edge, measured from the centre before the turn.
    shown: Area,
}

impl PlacedShape {
    /// Gives `None` for a shape of which nothing shows.
    pub fn new(shape: &Shape, display: &Display) -> Option<Self> {
        let ratio = display.ratio;
        let Area { x, y, w, h } = shape.area.scaled(ratio);
        let (centre, (cos, sin)) = ((x + w / 2.0, y + h / 2.0), shape.turn);
        let (form, soft_edge) = match shape.form {
            Form::Rectangle { radius } => {
                (Form::Rectangle { radius: (radius * ratio).min(w.min(h) / 2.0).max(0.0) }, 0.5)
            }
            Form::Ellipse => (shape.form, 0.5),
            Form::Sprite(_) | Form::Silhouette(_) => (shape.form, 0.0),
        };
        let extent = Area::around(0.0, 0.0, w, h).inset(-soft_edge);
        let shown = shape.clip.map_or(extent, |clip| extent.within(clip.scaled(ratio).shifted(-centre.0, -centre.1)));
        let (across, down) = shown.centre();
        let bounds = Area::around(
            centre.0 + across * cos - down * sin,
            centre.1 + across * sin + down * cos,
            shown.w * cos.abs() + shown.h * sin.abs(),
            shown.w * sin.abs() + shown.h * cos.abs(),
        );
        let (columns, rows) = span::covered(bounds, display);
        let (&Shape { colour, turn, .. }, stroke, half) = (shape, shape.stroke * ratio, (w / 2.0, h / 2.0));
        let is_shown = w > 0.0 && h > 0.0 && shown.w > 0.0 && shown.h > 0.0 && !columns.is_empty();
        is_shown.then_some(Self { rows, columns, form, colour, stroke, centre, half, turn, shown })
    }

    pub fn draw(&self, y: u32, row: &mut [Pixel], atlas: Option<&RgbaImage>) {
        let (mut x, end) = (self.columns.start as usize, self.columns.end as usize);
        let (down, (cos, sin)) = (y as f32 + 0.5 - self.centre.1, self.turn);
        let is_upright = self.turn == (1.0, 0.0);
        while x < end {
            let across = x as f32 + 0.5 - self.centre.0;
            let (colour, more) = if is_upright {
                self.run_from(across, down, atlas)
            } else {
                // A row crosses a turned shape at a slant, so each pixel is worked out.
                let (across, down) = (across * cos + down * sin, down * cos - across * sin);
                (if self.shown.contains(across, down) { self.run_from(across, down, atlas).0 } else { CLEAR }, 0.0)
            };
            let next = x + 1 + (more as usize).min(end - x - 1);
            span::paint(&mut row[x..next], colour);
            x = next;
        }
    }

    /// Gives the run that starts at a point of the shape, measured from its centre, and goes right.
    fn run_from(&self, x: f32, y: f32, atlas: Option<&RgbaImage>) -> Run {
        match self.form {
            Form::Rectangle { radius } => self.rectangle(x, y, radius),
            Form::Ellipse => self.ellipse(x, y),
            Form::Sprite(sprite) | Form::Silhouette(sprite) => {
                self.texels(x, y, sprite, atlas.expect("sprites have an atlas"))
            }
        }
    }

    fn rectangle(&self, x: f32, y: f32, radius: f32) -> Run {
        let (across, down) = (x.abs() - self.half.0 + radius, y.abs() - self.half.1 + radius);
        let outside = if across > 0.0 && down > 0.0 { length(across, down) } else { across.max(down) } - radius;
        let (colour, more) = self.at_distance(outside);
        // Between the corners and the sides, only the height decides.
        let straight = self.half.0 - radius.max(self.stroke) - 1.0;
        (colour, if x.abs() < straight { straight - x } else { more })
    }

    fn ellipse(&self, x: f32, y: f32) -> Run {
        let (wide, high) = self.half;
        let (across, down) = ((x.abs() + 0.001) / wide, (y.abs() + 0.001) / high);
        let radii = length(across, down);
        let (colour, more) = self.at_distance((radii - 1.0) * radii / length(across / wide, down / high));
        // The distance is exact only for a circle.
        (colour, if wide == high { more } else { 0.0 })
    }

    /// Gives the run of a point that lies `outside` the edge by so much, or inside it if that is negative.
    fn at_distance(&self, outside: f32) -> Run {
        let outside = if self.stroke > 0.0 { outside.max(-outside - self.stroke) } else { outside };
        (self.colour.faded((0.5 - outside).clamp(0.0, 1.0)), outside.abs() - 0.5)
    }

    fn texels(&self, x: f32, y: f32, sprite: Sprite, atlas: &RgbaImage) -> Run {
        let (left, top) = (x + self.half.0, y + self.half.1);
        let (wide, high) = (2.0 * self.half.0 / f32::from(sprite.w), 2.0 * self.half.1 / f32::from(sprite.h));
        let width = usize::from(sprite.w);
        let (column, row) = (((left / wide) as usize).min(width - 1), ((top / high) as u16).min(sprite.h - 1));
        let start = usize::from(sprite.y + row) * atlas.width() as usize + usize::from(sprite.x);
        let texels: &[[u8; 4]] = &atlas.as_raw().as_chunks().0[start..start + width];
        let texel = texels[column];
        let mut end = column + 1;
        while end < width && u32::from_ne_bytes(texels[end]) == u32::from_ne_bytes(texel) {
            end += 1;
        }
        let colour = match self.form {
            _ if texel[3] == 0 => CLEAR,
            Form::Silhouette(_) => self.colour,
            _ => Colour(texel).tinted(self.colour),
        };
        // A pixel whose centre is on the far edge belongs to the next texel.
        (colour, (end as f32 * wide - left).ceil() - 1.0)
    }
}

fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}
