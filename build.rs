//! Writes the lists of `src/lib.rs` from the `games` and `engines` features of `Cargo.toml`.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

/// Each list has a feature, and the item that every crate of that feature exports.
const LISTS: [(&str, &str); 6] = [
    ("games", "GAME"),
    ("games", "ILLUSTRATOR"),
    ("games", "EXPLAINERS"),
    ("games", "EXTRAS"),
    ("games", "SOUNDS"),
    ("engines", "ENGINE"),
];

/// The crates of a feature's list that are in this build, in the list's order.
fn linked(manifest: &str, feature: &str) -> Result<Vec<String>, Box<dyn Error>> {
    let list = manifest.lines().find_map(|line| line.strip_prefix(feature)?.strip_prefix(" = "));
    let names: Vec<String> = serde_json::from_str(list.ok_or("the list of games has to stand on one line")?)?;
    let names = names.iter().map(|name| name.replace('-', "_"));
    Ok(names.filter(|name| env::var_os(format!("CARGO_FEATURE_{}", name.to_uppercase())).is_some()).collect())
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=Cargo.toml");
    let (manifest, out) = (fs::read_to_string("Cargo.toml")?, PathBuf::from(env::var("OUT_DIR")?));
    for (feature, item) in LISTS {
        let items: String = linked(&manifest, feature)?.iter().map(|name| format!("&{name}::{item},")).collect();
        fs::write(out.join(format!("{item}.rs")), format!("&[{items}]"))?;
    }
    Ok(())
}
