//! A figure can be one picture that stands alone: the diagram, with its caption and comment set below it.

use super::Figure;
use arcade_core::SettingError;
use arcade_core::address::page_setting;
use arcade_core::text::Text;
use arcade_core::{Kind, Setting};
use picture::{Display, LabelStyle, Palette, Picture, svg, titled, wrap};

/// The width is in pixels.
const WIDTH: Setting = page_setting("width", Kind::Number { min: 100, max: 4000, decimals: 0 }, "");
const MOST_LINES: usize = 12;
const LEADING: f32 = 1.35;

/// All the pictures of one figure share this layout.
pub struct CaptionedLayout {
    /// This display covers the whole picture.
    pub display: Display,
    diagram: Display,
    font_size: f32,
}

impl CaptionedLayout {
    /// The layout has room for `comment`. An empty `width` is the diagram's own.
    pub fn new(figure: &Figure, comment: &str, width: &str, palette: Palette) -> Result<Self, SettingError> {
        let (own_width, own_height) = figure.diagram.size();
        let width = if width.is_empty() { None } else { WIDTH.check(width)?.parse::<u16>().ok() };
        let width = width.map_or(own_width.round(), f32::from);
        let height = (width * own_height / own_width).round();
        let diagram = Display { width, height, ratio: 1.0, palette, reduced_motion: true };
        let mut layout = Self { display: diagram, diagram, font_size: (14.0 * width / own_width).max(11.0).round() };
        let lines = layout.lines(&figure.presentation.caption).len() + layout.lines(comment).len();
        if lines > 0 {
            layout.display.height += (layout.font_size * (LEADING * lines as f32 + 0.8)).round();
        }
        Ok(layout)
    }

    fn lines(&self, words: &str) -> Vec<String> {
        let mut lines = wrap(words, self.diagram.width / self.font_size - 1.5);
        if lines.len() > MOST_LINES {
            lines.truncate(MOST_LINES);
            lines[MOST_LINES - 1].push('…');
        }
        lines
    }

    pub fn paint(&self, figure: &Figure) -> Picture {
        let (mut picture, Display { width, height, palette, .. }) = (Picture::default(), self.diagram);
        figure.diagram.paint(&self.diagram, &mut picture);
        let mut y = height + self.font_size * (0.3 + LEADING / 2.0);
        for (words, style) in
            [(&figure.presentation.caption, LabelStyle::Plain), (&figure.diagram.comment(), LabelStyle::Prose)]
        {
            for line in self.lines(words) {
                picture.label(Text::plain(line), width / 2.0, y, self.font_size, palette.ink).style(style);
                y += self.font_size * LEADING;
            }
        }
        picture
    }

    /// The SVG is named by the position in words, for someone who cannot see it.
    pub fn svg(&self, figure: &Figure, words: &dyn Fn(&Text) -> String) -> String {
        titled(&svg(&self.paint(figure), &self.display, words), &words(&figure.diagram.description()))
    }
}
