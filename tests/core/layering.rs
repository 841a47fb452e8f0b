//! The rules of `docs/architecture.md` that the compiler does not hold.

use crate::sources::{read, words};
use pocket_arcade::games::GAMES;

fn forbid<'a>(files: impl IntoIterator<Item = &'a (String, String)>, forbidden: &[&str]) {
    let mut count = 0;
    for (path, text) in files {
        let found = words(text).find(|word| forbidden.iter().any(|own| own.eq_ignore_ascii_case(word)));
        assert_eq!(found, None, "in {path}");
        count += 1;
    }
    assert!(count > 0);
}

#[test]
fn rules_are_pure() {
    let is_rules = |path: &str| !["/view", "/engine/", "/spec.rs", "/clock.rs"].iter().any(|part| path.contains(part));
    let files = [read("src/sim"), read("src/games")].concat();
    let rules = files.iter().filter(|(path, _)| is_rules(path) && !path.ends_with("/mod.rs"));
    forbid(rules, &["f32", "f64", "HashMap", "HashSet", "Instant", "SystemTime", "fs", "io", "stage", "shell"]);
}

#[test]
fn only_the_platform_knows_the_browser() {
    let files = read("src");
    let outside = files.iter().filter(|(path, _)| !path.starts_with("src/platform/") && path != "src/main.rs");
    forbid(outside, &["unsafe", "unsafe_code", "extern", "macroquad", "miniquad"]);
}

#[test]
fn only_one_file_touches_the_generator() {
    forbid(read("src").iter().filter(|(path, _)| path != "src/sim/random.rs"), &["quad_rand"]);
}

#[test]
fn games_know_neither_each_other_nor_the_shell() {
    for game in GAMES {
        let mut others: Vec<&str> = GAMES.iter().map(|other| other.spec.name).collect();
        others.retain(|name| *name != game.spec.name);
        others.extend(["shell", "platform"]);
        for (path, text) in read(&format!("src/games/{}", game.spec.name)) {
            assert_eq!(others.iter().find(|other| text.contains(&format!("{other}::"))), None, "in {path}");
        }
    }
}

#[test]
fn nothing_shared_names_a_game() {
    let names: Vec<&str> = GAMES.iter().map(|game| game.spec.name).collect();
    for folder in ["src/sim", "src/stage", "src/shell", "src/platform/", "web/boot", "web/host", "web/ui", "web/styles"]
    {
        forbid(read(folder).iter().filter(|(path, _)| !path.ends_with("worker.rs")), &names);
    }
}
