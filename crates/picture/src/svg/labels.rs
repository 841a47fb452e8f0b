//! Labels stay text, which can be selected and read aloud.

use super::document::{Document, escape, fill, length};
use super::shapes;
use crate::typesetting::USUAL_WEIGHT;
use crate::{Align, Colour, Display, Label, LabelStyle, Line};
use arcade_core::text::Text;

/// The font's group has no `style`, which a strict Content-Security-Policy refuses.
pub const FONT: &str = concat!(
    r#"<g font-family="ui-rounded,'SF Pro Rounded',system-ui,sans-serif" font-weight="700" text-anchor="middle""#,
    r#" dominant-baseline="central" xml:space="preserve">"#,
);

pub fn draw(document: &mut Document, labels: &[Label], display: &Display, words: &dyn Fn(&Text) -> String) {
    document.body += FONT;
    for label in labels {
        let (line, backing) = Line::of(label, &display.palette, words);
        for shape in &backing.shapes {
            shapes::draw(document, shape, &backing, display);
        }
        document.body += &text(&line, label.colour, label.style != LabelStyle::Mark);
    }
    document.body += "</g>";
}

/// Gives an element for the group that [`FONT`] opens.
pub fn text(line: &Line, colour: Colour, is_spoken: bool) -> String {
    let [x, y, size] = [line.x, line.y, line.size].map(length);
    let mut element = format!(r#"<text x="{x}" y="{y}" font-size="{size}"{}"#, fill(colour));
    element += match line.align {
        Align::Left => r#" text-anchor="start""#,
        Align::Centre => "",
        Align::Right => r#" text-anchor="end""#,
    };
    if line.weight != USUAL_WEIGHT {
        element += &format!(r#" font-weight="{}""#, line.weight);
    }
    if line.spacing > 0.0 {
        element += &format!(r#" letter-spacing="{}""#, length(line.spacing));
    }
    if let Some(width) = line.fitted_width {
        element += &format!(r#" textLength="{}" lengthAdjust="spacingAndGlyphs""#, length(width));
    }
    if !is_spoken {
        element += r#" aria-hidden="true""#;
    }
    format!("{element}>{}</text>", escape(&line.words))
}
