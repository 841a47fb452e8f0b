//! Labels as `web/styles/labels.css` sets them. They stay text, which can be selected and read aloud.

use super::document::{Document, escape, fill, length};
use super::shapes;
use crate::picture::lettering::estimate_width;
use crate::picture::{Align, Area, Display, Label, LabelStyle, Picture};
use crate::text::Text;

/// It has no `style`, which a strict Content-Security-Policy refuses.
const FONT: &str = concat!(
    r#"<g font-family="ui-rounded,'SF Pro Rounded',system-ui,sans-serif" font-weight="700" text-anchor="middle""#,
    r#" dominant-baseline="central" xml:space="preserve">"#,
);

pub fn draw(document: &mut Document, labels: &[Label], display: &Display, words: &dyn Fn(&Text) -> String) {
    document.body += FONT;
    for label in labels {
        let (mut words, mut x, mut align) = (words(&label.text), label.x, label.align);
        let style = match label.style {
            LabelStyle::Caption => {
                // Unicode's tables of letter case are 4 kB, so one game's figure leaves this to `figure.css`.
                if cfg!(feature = "tools") {
                    words = words.to_uppercase();
                }
                format!(r#" letter-spacing="{}""#, length(0.06 * label.size))
            }
            LabelStyle::Figure => r#" font-weight="800""#.into(),
            LabelStyle::Callout => {
                // The reader's font is unknown, so the words are fitted to the plate.
                let width = estimate_width(&words) * label.size;
                (x, align) = (plate(document, label, width, display), Align::Centre);
                format!(r#" font-weight="900" textLength="{}" lengthAdjust="spacingAndGlyphs""#, length(width))
            }
            LabelStyle::Mark => r#" aria-hidden="true""#.into(),
            LabelStyle::Prose => r#" font-weight="500""#.into(),
            LabelStyle::Plain => String::new(),
        };
        let anchor = match align {
            Align::Left => r#" text-anchor="start""#,
            Align::Centre => "",
            Align::Right => r#" text-anchor="end""#,
        };
        let [x, y, size] = [x, label.y, label.size].map(length);
        let (fill, words) = (fill(label.colour), escape(&words));
        document.body += &format!(r#"<text x="{x}" y="{y}" font-size="{size}"{fill}{anchor}{style}>{words}</text>"#);
    }
    document.body += "</g>";
}

/// Draws the panel behind a callout whose words are `width` wide, and gives the `x` of its middle.
fn plate(document: &mut Document, label: &Label, width: f32, display: &Display) -> f32 {
    let (em, width) = (label.size, width + label.size);
    let x = match label.align {
        Align::Left => label.x + width / 2.0,
        Align::Centre => label.x,
        Align::Right => label.x - width / 2.0,
    };
    let (area, mut plate) = (Area::around(x, label.y + 1.0, width + 4.0, 1.4 * em + 6.0), Picture::default());
    plate.plate(area, display.palette.panel, display.palette.edge(), 2.0);
    for shape in &plate.shapes {
        shapes::draw(document, shape, &plate, display);
    }
    x
}
