//! `arcade blocks show` reads a fumen, and prints its pages or converts it.

use crate::{input, terminal};
use blocks::fumen::{self, Fumen};
use blocks::{study_link, study_parameters};
use clap::ValueEnum;
use serde_json::{Value, json};
use std::error::Error;
use std::io::Write;
use std::path::Path;

#[derive(clap::Args)]
pub struct Options {
    /// A file, a code, a link that holds one, or - for standard input
    #[arg(value_name = "FILE|CODE|LINK|-")]
    source: String,
    /// Prints the study in this format instead
    #[arg(long, ignore_case = true, value_name = "FORMAT")]
    to: Option<Format>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Fumen,
    Link,
}

pub fn run(Options { source, to }: Options) -> Result<(), Box<dyn Error>> {
    let is_inline = ["@", "%40", "?", "://"].iter().any(|sign| source.contains(sign)) && !Path::new(&source).exists();
    let text = if is_inline { source } else { input::read_text(&source)? };
    let study = fumen::read(&fumen::find(&text).transpose()?.unwrap_or_default())?;
    let line = match to {
        None => return Ok(terminal::print_json(&pages(&study))?),
        Some(Format::Fumen) => fumen::write(&study)?,
        Some(Format::Link) => study_link(study_parameters(&fumen::write(&study)?)),
    };
    Ok(writeln!(std::io::stdout(), "{line}")?)
}

fn pages(study: &Fumen) -> Value {
    let page = |index| {
        let mut page = study.page(index).detail();
        page["comment"] = study.comment(index).into();
        page
    };
    json!({ "pages": Value::Array((0..study.count()).map(page).collect()) })
}
