//! Packs the text pixel art of `assets/sprites` into one image, and writes a `Sprite` constant for each picture.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

const SOURCES: &str = "../../assets/sprites";
const ATLAS_WIDTH: usize = 256;

#[derive(Default)]
struct Art {
    colours: BTreeMap<char, [u8; 4]>,
    /// Rows of colour letters, by name.
    sprites: BTreeMap<String, Vec<String>>,
}

/// A folder holds the sprites of the Cargo feature of its name. Without that they keep their place, but no pixels.
fn read_folder(folder: &Path, is_drawn: bool, art: &mut Art) -> Result<(), Box<dyn Error>> {
    for entry in fs::read_dir(folder)? {
        let (path, name) = entry.map(|own| (own.path(), own.file_name().to_string_lossy().to_uppercase()))?;
        if path.is_dir() {
            read_folder(&path, true, art)?;
        } else if name.ends_with(".TXT") {
            art.read(&fs::read_to_string(&path)?, is_drawn).map_err(|cause| format!("{}: {cause}", path.display()))?;
        }
    }
    Ok(())
}

impl Art {
    fn read(&mut self, text: &str, is_drawn: bool) -> Result<(), Box<dyn Error>> {
        let mut current = String::new();
        for line in text.trim_start_matches('\u{feff}').lines().filter(|line| !line.starts_with('#')) {
            match line.split_whitespace().collect::<Vec<_>>()[..] {
                [] => {}
                [":", letter, rgb, ..] => {
                    let [_, red, green, blue] = u32::from_str_radix(rgb, 16)?.to_be_bytes();
                    self.colours.insert(letter.parse()?, [red, green, blue, 255]);
                }
                ["=", name] => {
                    current = name.into();
                    if self.sprites.insert(name.into(), Vec::new()).is_some() {
                        return Err(format!("two sprites are called {name}").into());
                    }
                }
                [row] => {
                    let rows = self.sprites.get_mut(&current).ok_or("a row comes before any `= name`")?;
                    rows.push(if is_drawn { row.into() } else { ".".repeat(row.len()) });
                }
                _ => return Err(format!("“{line}” is no colour, name or row").into()),
            }
        }
        Ok(())
    }

    /// Writes each pixel as the place of its colour from 1, or 0 where it is transparent.
    fn draw(&self, name: &str, rows: &[String], atlas: &mut [u8]) -> Result<(), String> {
        for (row, pixels) in rows.iter().zip(atlas.chunks_mut(ATLAS_WIDTH)) {
            for (letter, pixel) in row.chars().zip(pixels).filter(|(letter, _)| *letter != '.') {
                let place = self.colours.keys().position(|own| *own == letter);
                *pixel = 1 + place.ok_or_else(|| format!("{name} uses {letter}, which is no colour"))? as u8;
            }
        }
        Ok(())
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={SOURCES}");
    let mut art = Art::default();
    read_folder(Path::new(SOURCES), true, &mut art)?;

    // Shelves, tallest first. The pixel between sprites keeps a filtered edge from sampling its neighbour.
    let mut sprites: Vec<_> = art.sprites.iter().collect();
    sprites.sort_by_key(|(_, rows)| std::cmp::Reverse(rows.len()));
    let mut atlas = vec![0; ATLAS_WIDTH * sprites.iter().map(|(_, rows)| rows.len() + 2).sum::<usize>()];
    let (mut x, mut y, mut bottom) = (1, 1, 0);
    let (mut constants, mut names) = (String::new(), Vec::new());
    for (name, rows) in sprites {
        let (w, h) = (rows.first().map_or(0, String::len), rows.len());
        if !(1..ATLAS_WIDTH - 1).contains(&w) || rows.iter().any(|row| row.len() != w) {
            return Err(format!("the rows of {name} need one length, from 1 to {}", ATLAS_WIDTH - 2).into());
        }
        if x + w >= ATLAS_WIDTH {
            (x, y) = (1, bottom);
        }
        art.draw(name, rows, &mut atlas[y * ATLAS_WIDTH + x..])?;
        let name = name.to_uppercase();
        writeln!(constants, "pub const {name}: Sprite = Sprite {{ x: {x}, y: {y}, w: {w}, h: {h} }};")?;
        names.push(name);
        (x, bottom) = (x + w + 1, bottom.max(y + h + 1));
    }
    writeln!(constants, "pub const ALL: &[Sprite] = &[{}];", names.join(", "))?;
    writeln!(constants, "const SIZE: (u32, u32) = ({ATLAS_WIDTH}, {bottom});")?;
    writeln!(
        constants,
        "const COLOURS: &[[u8; 4]] = &{:?};",
        Vec::from_iter([&[0; 4]].into_iter().chain(art.colours.values()))
    )?;

    let out = PathBuf::from(env::var("OUT_DIR")?);
    // Not as an image file: the wasm is served compressed anyway, and any decoder would be larger than the atlas.
    fs::write(out.join("atlas.bin"), &atlas[..ATLAS_WIDTH * bottom])?;
    Ok(fs::write(out.join("sprites.rs"), constants)?)
}
