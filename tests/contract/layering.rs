//! The rules of `docs/architecture.md` that Cargo does not hold.

use crate::sources::{read, words};
use pocket_arcade::GAMES;
use std::collections::{BTreeMap, BTreeSet};

fn forbid(files: &[(String, String)], forbidden: &[&str]) {
    assert!(!files.is_empty());
    for (path, text) in files {
        let found = words(text).find(|word| forbidden.iter().any(|banned| banned.eq_ignore_ascii_case(word)));
        assert_eq!(found, None, "in {path}");
    }
}

fn sources_of(crates: impl IntoIterator<Item = &'static str>) -> Vec<(String, String)> {
    crates.into_iter().flat_map(|name| read(&format!("crates/{name}/src"))).collect()
}

#[test]
fn rules_are_pure() {
    // What shows a game, paces it or hands it to the shell is no part of its rules.
    let others = [
        "/view",
        "/paint",
        "/explain",
        "/finger.rs",
        "/sounds.rs",
        "/diagram.rs",
        "/computer.rs",
        "/importer.rs",
        "/offer.rs",
        "/today.rs",
        "/teaching.rs",
        "/lib.rs",
        "core/src/clock.rs",
        "/presentation.rs",
    ];
    let mut rules = sources_of(GAMES.iter().map(|game| game.spec.name).chain(["core"]));
    rules.retain(|(path, _)| !others.iter().any(|part| path.contains(part)));
    forbid(&rules, &["f32", "f64", "HashMap", "HashSet", "Instant", "SystemTime", "fs", "io", "game_api"]);
}

#[test]
fn nothing_shared_names_a_game() {
    let mut shared = sources_of(["core", "picture", "game-api", "net", "shell", "home", "figure", "tabletop"]);
    shared.extend(["boot", "host", "ui", "styles", "services"].iter().flat_map(|name| read(&format!("web/{name}"))));
    forbid(&shared, &Vec::from_iter(GAMES.iter().map(|game| game.spec.name)));
}

/// A graph holds the parts that each part imports.
type Graph = BTreeMap<String, BTreeSet<String>>;

/// Gives what is left once every part that imports nothing still in the graph has been taken out.
fn cycles(mut graph: Graph) -> Graph {
    loop {
        let before = graph.clone();
        graph.retain(|name, imports| imports.iter().any(|other| other != name && before.contains_key(other)));
        if graph.len() == before.len() {
            return graph;
        }
    }
}

/// Gives the first name of each path that follows `prefix`, as `a` and `c` in `prefix{a::b, c}`.
fn names_after<'a>(text: &'a str, prefix: &str) -> impl Iterator<Item = &'a str> {
    text.split(prefix).skip(1).flat_map(|rest| {
        let list =
            rest.strip_prefix('{').map_or(vec![rest], |list| list.split(';').next().unwrap().split(',').collect());
        list.into_iter().filter_map(|path| words(path.trim_start()).next())
    })
}

/// Gives the imports among a crate's top modules. A name that its root exports stands for the module that defines it.
fn rust_imports(folder: &str) -> Graph {
    let files = read(folder);
    let root = &files.iter().find(|(path, _)| *path == format!("{folder}/lib.rs")).unwrap().1;
    let exports = root.split("pub use ").skip(1).map(|rest| Vec::from_iter(words(rest.split(';').next().unwrap())));
    let homes = BTreeMap::from_iter(exports.flat_map(|path| Vec::from_iter(path.iter().map(|name| (*name, path[0])))));
    let mut graph = Graph::new();
    for (path, text) in &files {
        let parts =
            Vec::from_iter(path[folder.len() + 1..].trim_end_matches(".rs").trim_end_matches("/mod").split('/'));
        let upwards = "super::".repeat(parts.len());
        let imports = names_after(text, "crate::").chain(names_after(text, &upwards));
        graph
            .entry(parts[0].into())
            .or_default()
            .extend(imports.map(|name| homes.get(name).unwrap_or(&name).to_string()));
    }
    graph
}

#[test]
fn a_cycle_is_found_however_it_is_written() {
    let graph = |last: &str| {
        let files = [("a", "use crate::{b::X, c};"), ("b", "crate::c::f()"), ("c", last)];
        files.map(|(name, text)| (name.into(), names_after(text, "crate::").map(String::from).collect())).into()
    };
    assert_eq!([cycles(graph("use crate::c::Y;")).len(), cycles(graph("use crate::{d, a};")).len()], [0, 3]);
}

#[test]
fn no_modules_import_each_other() {
    assert!(rust_imports("crates/shell/src")["ui"].contains("tab"));
    assert!(rust_imports("crates/core/src")["session"].contains("spec"));
    for entry in std::fs::read_dir("crates").unwrap().flatten().filter(|entry| entry.path().is_dir()) {
        let folder = format!("crates/{}/src", entry.file_name().display());
        assert_eq!(cycles(rust_imports(&folder)), Graph::new(), "in {folder}");
    }
}

#[test]
fn no_files_of_the_host_import_each_other() {
    let resolve = |file: &str, relative: &str| {
        let mut path: Vec<&str> = file.split('/').collect();
        path.truncate(path.len() - 1 - relative.matches("../").count());
        format!("{}/{}", path.join("/"), relative.trim_start_matches(['.', '/']))
    };
    let mut graph = Graph::new();
    for (path, text) in read("web") {
        let imports = text.split('"').filter(|part| part.starts_with("./") || part.starts_with("../"));
        let imports = imports.filter(|part| part.ends_with(".ts") || part.ends_with(".tsx"));
        graph.insert(path.clone(), imports.map(|relative| resolve(&path, relative)).collect());
    }
    assert!(graph["web/host/run.ts"].contains("web/protocol.ts"));
    assert_eq!(cycles(graph), Graph::new());
}
