//! `arcade render` draws a position, a study or a record as SVG, PNG or GIF.

use crate::failure::Failure;
use crate::{input, site_files, terminal};
use arcade_core::address::{Address, parse_step};
use arcade_core::text::{Text, text};
use clap::{Args, ValueEnum};
use figure::{CaptionedLayout, Figure, GifHost, GifPlan, link_of};
use image::codecs::png::PngEncoder;
use picture::{Fonts, Palette, pixels};
use pocket_arcade::ILLUSTRATORS;
use std::error::Error;
use std::io::{BufWriter, Write};
use std::time::SystemTime;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Svg,
    Png,
    Gif,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Theme {
    Light,
    Dark,
}

#[derive(Args)]
pub struct Render {
    /// A file, a link, a record, a fumen, or - for standard input
    #[arg(value_name = "FILE|LINK|-")]
    source: String,
    #[arg(long, value_enum, default_value = "svg")]
    to: Format,
    /// The step to show, or `end`. A GIF stops there
    #[arg(long, value_name = "N")]
    at: Option<String>,
    /// The step at which a GIF starts
    #[arg(long, value_name = "N")]
    from: Option<u32>,
    /// The picture's width, in pixels
    #[arg(long, value_name = "PX")]
    width: Option<String>,
    /// The default is the link's, or else light
    #[arg(long, value_enum)]
    theme: Option<Theme>,
}

type Outcome<T> = Result<T, Box<dyn Error>>;

pub fn run(Render { source, to, at, from, width, theme }: Render) -> Outcome<()> {
    let link = link_of(ILLUSTRATORS, &input::read_source(&source)?, None).ok_or(text!("figure.nothing"))??;
    site_files::attach(Address::parse(&link)?.wanted_file(ILLUSTRATORS.iter().map(|illustrator| &illustrator.spec)));
    let now = SystemTime::UNIX_EPOCH.elapsed()?.as_millis() as u64;
    let mut figure = Figure::open(ILLUSTRATORS, &link, now)?.ok_or(text!("figure.nothing"))?;
    let at = at.map(|text| parse_step("at", &text)).transpose()?;
    at.into_iter().for_each(|at| figure.seek(at));

    let palette = match theme {
        Some(Theme::Light) => Palette::LIGHT,
        Some(Theme::Dark) => Palette::DARK,
        None => figure.palette(false)?,
    };
    let comment = if to == Format::Gif { figure.longest_comment() } else { figure.diagram.comment() };
    let layout = CaptionedLayout::new(&figure, &comment, &width.unwrap_or_default(), palette)?;
    let words = &Text::to_string;
    match to {
        Format::Svg => terminal::print_file(&(layout.svg(&figure, words) + "\n"))?,
        Format::Png => {
            let image = pixels(&layout.paint(&figure), &layout.display, words).ok_or(Failure::LargePicture)?;
            let mut bytes = Vec::new();
            image.write_with_encoder(PngEncoder::new(&mut bytes))?;
            terminal::binary_output()?.write_all(&bytes)?;
        }
        Format::Gif => {
            let mut out = BufWriter::new(terminal::binary_output()?);
            let host = GifHost { words, typesetter: &mut Fonts::default(), out: &mut out, progress: &|_| {} };
            GifPlan::new(&figure, from.map(i64::from), at).write(&mut figure, &layout, host)?;
            out.flush()?;
        }
    }
    Ok(())
}
