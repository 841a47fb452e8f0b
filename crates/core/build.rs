//! This script gathers the English messages for the command line. In a browser the host translates, so a wasm holds
//! none.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|architecture| architecture == "wasm32") {
        return Ok(());
    }
    // A new game's messages arrive with a change to the list of games.
    println!("cargo::rerun-if-changed=../../Cargo.toml");
    let assets = PathBuf::from("../../assets");
    let folders = fs::read_dir(&assets)?.flatten().map(|entry| entry.path()).chain([assets]);
    let mut files = Vec::new();
    for file in folders.map(|folder| folder.join("lang/en.json")).filter(|file| file.is_file()) {
        println!("cargo::rerun-if-changed={}", file.display());
        files.push(fs::read_to_string(file)?);
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("english.json"), format!("[{}]", files.join(",")))
}
