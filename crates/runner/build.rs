//! This script decodes the stock sheet for the explorables, since a decoder would nearly double their download.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

const SHEET: &str = "../../assets/runner/sheet.png";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={SHEET}");
    let pixels = image::open(SHEET)?.into_rgba8();
    let bytes = [&pixels.width().to_le_bytes()[..], &pixels].concat();
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("sheet.rgba"), bytes)?)
}
