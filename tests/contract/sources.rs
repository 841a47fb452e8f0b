//! The project's own source, for the tests that read it.

use std::fs;

/// Each file below `folder` with its text, less comments and its own unit tests.
pub fn read(folder: &str) -> Vec<(String, String)> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path().to_str().unwrap().replace('\\', "/");
        match fs::read_to_string(&path) {
            Ok(text) => {
                let code = text.split("#[cfg(test)]\nmod ").next().unwrap().lines();
                files.push((path, code.filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join("\n")));
            }
            Err(_) => files.extend(read(&path)),
        }
    }
    assert!(!files.is_empty(), "{folder} is empty");
    files
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}
