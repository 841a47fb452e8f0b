//! Shapes are written as the canvas's shader draws them. A sprite, or a shape that is cut or turned, is defined around
//! its own centre and then placed, so that all of one look share a definition. A plain shape is written in its place,
//! since a browser keeps a whole copy for each use of a definition.

use super::document::{Document, bounds, factor, fill, length, paint};
use crate::{Area, Colour, Display, Form, Picture, Shape, Sprite};
use image::RgbaImage;

pub fn draw(document: &mut Document, shape: &Shape, picture: &Picture, display: &Display) {
    let (x, y) = shape.area.centre();
    let area = Area::around(0.0, 0.0, shape.area.w, shape.area.h);
    // The extent includes the soft edge.
    let extent = area.inset(-0.5 / display.ratio);
    let shown = shape.clip.map_or(extent, |clip| extent.within(clip.shifted(-x, -y)));
    if area.w <= 0.0 || area.h <= 0.0 || shown.w <= 0.0 || shown.h <= 0.0 {
        return;
    }

    let (mut element, mut rest) = match shape.form {
        Form::Sprite(sprite) | Form::Silhouette(sprite) => {
            ("g", texels(picture.atlas.as_deref().expect("sprites have an atlas"), sprite, shape))
        }
        _ if shown == extent && shape.turn == (1.0, 0.0) => {
            let (element, rest) = geometry(shape, shape.area);
            return document.body += &format!("<{element}{rest}");
        }
        _ => geometry(shape, area),
    };

    // The canvas cuts a shape before it turns it.
    let mut outer = String::new();
    if shown != extent {
        let clip = document.define("clipPath", format!("><rect {}/></clipPath>", bounds(shown)));
        outer += &format!(r#" clip-path="url({clip})""#);
    }
    if shape.turn != (1.0, 0.0) {
        let (cos, sin) = shape.turn;
        outer += &format!(r#" transform="matrix({0} {1} {2} {0} 0 0)""#, factor(cos), factor(sin), factor(-sin));
    }
    if !outer.is_empty() {
        (element, rest) = ("g", format!("{outer}><{element}{rest}</g>"));
    }
    let id = document.define(element, rest);
    document.body += &format!(r#"<use href="{id}" x="{}" y="{}"/>"#, length(x), length(y));
}

/// Gives a rectangle's or an ellipse's element, and all that follows its name.
fn geometry(shape: &Shape, area: Area) -> (&'static str, String) {
    let half = area.w.min(area.h) / 2.0;
    // A stroke lies across its path, and ours lies inside the edge.
    let (inset, colour) = match shape.stroke > 0.0 && shape.stroke < half {
        true => {
            let stroke =
                format!(r#" fill="none" stroke-width="{}"{}"#, length(shape.stroke), paint("stroke", shape.colour));
            (shape.stroke / 2.0, stroke)
        }
        false => (0.0, fill(shape.colour)),
    };
    let area = area.inset(inset);
    match shape.form {
        Form::Rectangle { radius } if radius > inset => {
            ("rect", format!(r#" {} rx="{}"{colour}/>"#, bounds(area), length(radius.min(half) - inset)))
        }
        Form::Rectangle { .. } => ("rect", format!(" {}{colour}/>", bounds(area))),
        _ => {
            let [x, y, rx, ry] = [area.centre().0, area.centre().1, area.w / 2.0, area.h / 2.0].map(length);
            ("ellipse", format!(r#" cx="{x}" cy="{y}" rx="{rx}" ry="{ry}"{colour}/>"#))
        }
    }
}

/// Gives the rest of a group with one path for each of the sprite's colours. Unlike an image, paths stay crisp in every
/// viewer and can be tinted without a filter.
fn texels(atlas: &RgbaImage, sprite: Sprite, shape: &Shape) -> String {
    let Area { w, h, .. } = shape.area;
    let (across, down) = (w / f32::from(sprite.w), h / f32::from(sprite.h));
    let mut rest = format!(
        r#" transform="matrix({} 0 0 {} {} {})" shape-rendering="crispEdges">"#,
        factor(across),
        factor(down),
        length(-w / 2.0),
        length(-h / 2.0),
    );
    let texel = |x: u16, y: u16| {
        let drawn = Colour(atlas.get_pixel((sprite.x + x).into(), (sprite.y + y).into()).0);
        let is_flat = matches!(shape.form, Form::Silhouette(_)) && drawn.0[3] > 0;
        if is_flat { shape.colour } else { drawn.tinted(shape.colour) }
    };
    for (colour, data) in paths_by_colour(sprite, &texel) {
        rest += &format!(r#"<path{} d="{data}"/>"#, fill(colour));
    }
    rest + "</g>"
}

/// Gives path data that covers each colour's texels, as a rectangle for each run of them along a row.
fn paths_by_colour(sprite: Sprite, texel: &dyn Fn(u16, u16) -> Colour) -> Vec<(Colour, String)> {
    let mut paths: Vec<(Colour, String)> = Vec::new();
    for y in 0..sprite.h {
        let mut x = 0;
        while x < sprite.w {
            let colour = texel(x, y);
            let run = (x..sprite.w).take_while(|&x| texel(x, y) == colour).count() as u16;
            let rectangle = format!("M{x} {y}h{run}v1h-{run}");
            match paths.iter_mut().find(|(known, _)| *known == colour) {
                Some((_, data)) => *data += &rectangle,
                None if colour.0[3] > 0 => paths.push((colour, rectangle)),
                None => {}
            }
            x += run;
        }
    }
    paths
}
