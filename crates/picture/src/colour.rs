//! This module holds colours, and the theme's share of them.

/// The channels are red, green, blue and opacity, and are not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub const WHITE: Self = Self::rgb(0xffffff);
    pub const BLACK: Self = Self::rgb(0);
    /// `INK` is the outline of every sprite, stone and card.
    pub const INK: Self = Self::rgb(0x26233a);
    /// An SVG draws `TEXT` in the colour of the text around it. Anywhere else it is black to the eye.
    pub const TEXT: Self = Self::rgb(0x010203);
    pub const GOLD: Self = Self::rgb(0xffd23f);

    pub const fn rgb(rgb: u32) -> Self {
        Self([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8, 255])
    }

    /// Gives this colour with its opacity scaled by `opacity`, from 0 to 1.
    pub fn faded(mut self, opacity: f32) -> Self {
        self.0[3] = (f32::from(self.0[3]) * opacity + 0.5) as u8;
        self
    }

    /// Gives the colour `amount` of the way to `other`, from 0 to 1.
    pub fn mix(mut self, other: Self, amount: f32) -> Self {
        for (channel, other) in self.0.iter_mut().zip(other.0) {
            *channel = (f32::from(*channel) * (1.0 - amount) + f32::from(other) * amount + 0.5) as u8;
        }
        self
    }

    /// Multiplies each channel by that of `tint`.
    pub fn tinted(self, tint: Self) -> Self {
        let channel = |at: usize| ((u16::from(self.0[at]) * u16::from(tint.0[at]) + 127) / 255) as u8;
        Self([channel(0), channel(1), channel(2), channel(3)])
    }

    pub fn is_light(self) -> bool {
        let [red, green, blue, _] = self.0.map(u32::from);
        2 * red + 7 * green + blue > 1200
    }

    pub fn css(self) -> String {
        format!("#{:08x}", u32::from_be_bytes(self.0))
    }
}

/// `Palette` holds the style sheet's colours, so that canvas and page always match. `ink`, `muted` and `accent` are
/// readable on both `paper` and `panel`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    /// Paper is the colour of the page, and of the canvas before anything is painted.
    pub paper: Colour,
    /// Cards and wells have this colour.
    pub panel: Colour,
    pub line: Colour,
    pub ink: Colour,
    pub muted: Colour,
    pub accent: Colour,
}

impl Palette {
    /// `LIGHT` holds the themes of `web/styles/boot.css`, for pictures that are made without a page. A test keeps them
    /// alike.
    pub const LIGHT: Self = Self::of([0xf4eee1, 0xfffbf2, 0xd9cfba, 0x26233a, 0x57526d, 0xb8341d]);
    pub const DARK: Self = Self::of([0x171529, 0x242140, 0x3d3963, 0xf4eee1, 0xaaa4c8, 0xff8a66]);

    /// The colours are `0xRRGGBB`, in the order of the fields.
    pub const fn of([paper, panel, line, ink, muted, accent]: [u32; 6]) -> Self {
        Self {
            paper: Colour::rgb(paper),
            panel: Colour::rgb(panel),
            line: Colour::rgb(line),
            ink: Colour::rgb(ink),
            muted: Colour::rgb(muted),
            accent: Colour::rgb(accent),
        }
    }

    /// Gives the palette of a picture that stands in an article. It suits a light page and a dark one.
    pub fn of_article() -> Self {
        let text = |opacity| Colour::TEXT.faded(opacity);
        Self { panel: text(0.06), line: text(0.2), ink: text(1.0), muted: text(0.75), ..Self::LIGHT }
    }

    pub fn is_dark(&self) -> bool {
        !self.paper.is_light()
    }

    /// Gives the style sheets' `--edge`. On a dark page ink would not show.
    pub fn edge(&self) -> Colour {
        match self.ink {
            Colour::TEXT => Colour::TEXT.faded(0.45),
            _ if self.is_dark() => Colour::rgb(0x6f69a8),
            _ => Colour::INK,
        }
    }
}

impl Default for Palette {
    fn default() -> Self {
        let (paper, ink) = (Colour::WHITE, Colour::BLACK);
        Self { paper, panel: paper, line: ink, ink, muted: ink, accent: ink }
    }
}
