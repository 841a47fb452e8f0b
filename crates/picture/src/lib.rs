//! Pictures are data. A game paints one from its state, and it then goes to the canvas, to SVG or to pixels.

mod animation;
mod colour;
mod display;
#[cfg(not(target_arch = "wasm32"))]
mod fonts;
mod lettering;
mod pixel_art;
#[cfg(not(target_arch = "wasm32"))]
mod pixels;
mod raster;
mod shapes;
mod svg;
mod typesetting;

pub use animation::{Animation, ColourCounts};
pub use colour::{Colour, Palette};
pub use display::Display;
#[cfg(not(target_arch = "wasm32"))]
pub use fonts::Fonts;
pub use image::RgbaImage;
pub use lettering::wrap;
pub use pixel_art::{PixelArt, Run};
#[cfg(not(target_arch = "wasm32"))]
pub use pixels::{MAX_SIDE, pixels};
pub use raster::{Raster, Rasteriser};
pub use shapes::{Align, Area, Form, Label, LabelStyle, Pane, Picture, Shape, Sprite};
pub use svg::{Part, PartWriter, clear_svg, svg, titled};
pub use typesetting::{Line, Typesetter};
