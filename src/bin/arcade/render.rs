//! `arcade render` draws a position, a study or a record as SVG, PNG or GIF.

use crate::failure::Failure;
use crate::{input, site_files, terminal};
use arcade_core::address::{Address, parse_step};
use arcade_core::text::{Text, text};
use clap::{Args, ValueEnum};
use figure::{CaptionedLayout, Explored, Figure, GifHost, GifPlan, link_of};
use image::codecs::png::PngEncoder;
use picture::{Fonts, Palette, pixels};
use pocket_arcade::{EXPLAINERS, ILLUSTRATORS};
use std::error::Error;
use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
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
    /// The default is the ending of --output, or else svg
    #[arg(long, value_enum, ignore_case = true)]
    to: Option<Format>,
    /// Writes this file, in place of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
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

#[derive(Debug, thiserror::Error)]
enum OutputError {
    #[error("--output cannot end in “.{0}”: the formats are svg, png and gif")]
    UnknownEnding(String),
    #[error("--to does not fit a file that ends in “.{0}”")]
    OtherEnding(String),
    #[error("a terminal cannot show this picture: add --output FILE")]
    Terminal,
    #[error("{0} is the file to draw: give the picture another name")]
    Source(PathBuf),
    #[error("cannot write {0}: {1}")]
    Unwritable(PathBuf, io::Error),
}

fn format_of(to: Option<Format>, output: Option<&Path>) -> Result<Format, OutputError> {
    let Some(ending) = output.and_then(Path::extension).map(|ending| ending.display().to_string()) else {
        return Ok(to.unwrap_or(Format::Svg));
    };
    match (to, Format::from_str(&ending, true).ok()) {
        (Some(asked), Some(implied)) if asked != implied => Err(OutputError::OtherEnding(ending)),
        (asked, implied) => asked.or(implied).ok_or(OutputError::UnknownEnding(ending)),
    }
}

/// Replaces a file whole or not at all.
fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    // A device or a pipe has to stay what it is.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, bytes);
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    let draft = path.with_extension(format!("{}.part", std::process::id()));
    fs::write(&draft, bytes)
        .and_then(|()| old.map_or(Ok(()), |old| fs::set_permissions(&draft, old.permissions())))
        .and_then(|()| fs::rename(&draft, path))
        .inspect_err(|_| _ = fs::remove_file(&draft))
}

pub fn run(mut options: Render) -> Outcome<()> {
    let output = options.output.take().filter(|path| path != Path::new("-"));
    let format = format_of(options.to, output.as_deref())?;
    let Some(path) = output else {
        let out = if format == Format::Svg {
            io::stdout().lock()
        } else {
            terminal::binary_output().or(Err(OutputError::Terminal))?
        };
        return draw(options, format, &mut BufWriter::new(out));
    };
    if path.canonicalize().is_ok_and(|path| fs::canonicalize(&options.source).is_ok_and(|source| source == path)) {
        return Err(OutputError::Source(path).into());
    }
    let mut bytes = Vec::new();
    draw(options, format, &mut bytes)?;
    Ok(save(&path, &bytes).map_err(|cause| OutputError::Unwritable(path, cause))?)
}

fn draw(Render { source, at, from, width, theme, .. }: Render, to: Format, out: &mut impl Write) -> Outcome<()> {
    let link = link_of(ILLUSTRATORS, &input::read_source(&source)?, None).ok_or(text!("figure.nothing"))??;
    site_files::attach(Address::parse(&link)?.wanted_file(ILLUSTRATORS.iter().map(|illustrator| &illustrator.spec)));
    let now = SystemTime::UNIX_EPOCH.elapsed()?.as_millis() as u64;
    let mut figure = match Explored::open(EXPLAINERS, &link, now, Text::to_string)? {
        Some(explored) => explored.figure()?,
        None => Figure::open(ILLUSTRATORS, &link, now)?.ok_or(text!("figure.nothing"))?,
    };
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
        // A control character of a comment could command a terminal.
        Format::Svg => writeln!(out, "{}", layout.svg(&figure, words).replace(char::is_control, " "))?,
        Format::Png => {
            let image = pixels(&layout.paint(&figure), &layout.display, words).ok_or(Failure::LargePicture)?;
            image.write_with_encoder(PngEncoder::new(&mut *out))?;
        }
        Format::Gif => {
            let host = GifHost { words, typesetter: &mut Fonts::default(), out, progress: &|_| {} };
            GifPlan::new(&figure, from.map(i64::from), at).write(&mut figure, &layout, host)?;
        }
    }
    Ok(out.flush()?)
}
